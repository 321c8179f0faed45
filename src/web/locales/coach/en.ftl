### English for what a check finds wrong with a pupil's code. What stands between backticks is shown as code.
### Every message here and in ../code/ may select by $codeLanguage: javascript, python, or other for a program's output.

## Mistakes that show in what the code does. Each id is a variant of `Mistake` in crates/coach.

missing-return = The function returns nothing. Its result must come after `return`; printing it is not enough.
return-only-sometimes = In some cases the function returns nothing. Does it reach its end without a `return`, or return a variable that has no value yet?
invalid-count = The result is not a whole number. If it is `NaN`, something without a value was added: a variable that was never set, or a cell that does not exist.
invalid-state = A cell must become 1 for alive or 0 for dead, and nothing else.
constant-result = The result is always the same, whichever cells are alive.
nondeterministic = The same question gets different answers. Is there chance in the code, or a variable outside the function that keeps its value from one call to the next?
mutates-board = The function changes the board, but should only read it.
counts-itself = The cell itself is counted too. It is not its own neighbour.
counts-only-itself = The code looks only at the cell itself, and at none of its neighbours. Which cell does each `board[…][…]` read?
always-subtracts-one = The count is 1 too low for a dead cell. Do you take off the cell itself even when it was never counted?
counts-dead-cells = The dead neighbours are counted, in place of the live ones.
counts-all-cells = Dead neighbours are counted too: the count is the same whichever cells are alive. Ask whether a neighbour is 1 before you count it.
wrong-initial-count = On a board without any live cell, the count is { $count } and not 0.
never-above-one = The count stays at 1, even among eight live neighbours. Is it set to 1 where 1 should be added, or does the counting end at the first one?
depends-on-position = Even away from the edges, the code counts differently from one cell to another. Look at each place where it uses `x` or `y`: is it the right one of the two, and is it needed there?
no-diagonals = The diagonal neighbours are not counted. Cells that touch at a corner are neighbours too.
misses-neighbours = The code counts only { $count } of the eight neighbours. Compare the numbers around a single live cell on both boards to see which are missing.
counts-twice = Some neighbour is counted more than once.
reaches-too-far = Cells are counted that do not touch this one. A neighbour is at most one step from `x` and from `y`.
swaps-coordinates = x and y are swapped somewhere. Compare their order in each `board[…][…]` and in each call with the task’s text.
only-square-boards = It works on square boards, but not on others. Are width and height mixed up somewhere?
hard-coded-size = It works on the board on this page, but not on boards of other sizes. Is there a fixed number where `width` or `height` belongs?
reads-out-of-bounds = At { $sides }, the code reads a place that is not on the board.
off-by-one = The count goes wrong at { $sides }. Is a limit off by one? Look at each `<`, `<=`, `>` and `>=`: the first row and column are number 0.
wrong-at-edges = Something goes wrong only at { $sides }. Follow your code by hand for a cell there: which places does it read?
wrong-in-corners = The edges work, but the corners do not. There a neighbour can lie beyond two edges at once.
wraps-around = Cells from the opposite edge are counted. In this task, everything beyond the edge is dead.
does-not-wrap = The board does not wrap around. A cell at an edge has neighbours at the opposite edge, too.
negative-remainder = Wrapping fails only at { $sides }, where a number becomes negative. If you use `%`: in JavaScript, `-1 % 10` is -1, and not 9.
ignores-alive = Live and dead cells are treated alike, but the rule differs for them.
inverted-rule = Every answer is the wrong way round: 1 means alive, and 0 means dead.
lonely-cell-lives = A live cell with too few neighbours survives.
crowded-cell-lives = A live cell with too many neighbours survives.
survivor-dies = A live cell dies that should survive.
no-birth = A dead cell that should be born stays dead.
wrong-birth = A dead cell is born that should stay dead.
still-conway = This is still Conway’s rule. Change something, to make it yours.
ignores-neighbours = The number of neighbours makes no difference to the result so far.
updates-in-place = The board changes while it is still being read, so later cells count neighbours that are already new. Note that `next = board`, or a copy of the outer list alone, still shares its rows with `board`.
shared-rows = All rows of the result are alike. Is one and the same list used for every row?
nothing-changes = The board comes back unchanged. Do you store the new states, and return the new board?
wrong-result-shape = The result does not fit the board. It needs as many rows, each as long, and a 1 or a 0 in every cell.
skips-edges = The middle of the board is right, but not the cells at { $sides }. Do the loops reach them?
left-edge = the left edge
right-edge = the right edge
top-edge = the top edge
bottom-edge = the bottom edge

## Lint warnings

lint-assignment-in-condition = A single `=` stores a value, and asks nothing. To ask whether two values are equal, JavaScript has `===`.
lint-boolean-comparison = Cells are the numbers 1 and 0. For `===`, a number is never equal to `true` or `false`.
lint-number-as-condition = A number stands alone after `||` or `&&`, where any but 0 always counts as “yes”. Each side needs a whole question, as in `day === 6 || day === 7`.
lint-chained-comparison = JavaScript does not read `a < b < c` as mathematics does. Ask two questions, and join them with `&&`.
lint-stray-semicolon = A `;` right after the `)` ends the `if` or the loop at once. What follows does not belong to it any more.
lint-unused-result = Something is worked out here, but not stored. To store a value, use a single `=`, as in `a = a + 1`.
lint-in-array = In JavaScript, `in` does not ask whether a list holds a value. `[6, 7].includes(day)` does.
lint-misspelt-variable = Did you mean `{ $meant }`? No variable or function was declared as `{ $word }`. Spelling and capitals must be the same everywhere.
lint-shared-variable = `{ $name }` has no `let`, here and in another function. So both use one and the same variable, and each changes it for the other. Declare it with `let`.
lint-parameter-order = The parameters have changed places. The function gets its values in this order: `{ $name }({ $parameters })`
lint-helper-without-return = `{ $name }` returns nothing, since it has no `return` with a value. The code that uses its result gets `undefined`.
lint-callback-without-return = The inner function that begins here lacks its `return`, so each row or value that it should give is `undefined`. A function with `{"{"} {"}"}` needs a `return` of its own.
lint-returns-undefined = The result of this `return` can be `undefined`. That comes from a place past the end of a list, or from a variable or a call without a value.
lint-newline-after-return = A `return` that stands alone on its line returns nothing. Its result must begin on the same line.
lint-return-in-loop = This `return` stands inside a loop, so the function ends before the loop is done. Does it belong after the loop’s `{"}"}`?
lint-loop-off-by-one = With `<=`, this loop goes one step too far. Rows and columns count from 0, so the last one is 1 less than their number.
lint-wrong-arguments = This calls `{ $name }({ $values })`, but the function takes `{ $parameters }`, in this order. Positions and counts must be numbers.

## Syntax errors

syntax-unclosed-bracket = This `{ $bracket }` is never closed. A `{ $closer }` is missing.
syntax-unopened-bracket = This `{ $bracket }` closes nothing. It is one too many, or its opening bracket is missing.
syntax-invalid-assignment = Nothing can be stored in what stands left of `=`. To ask whether two values are equal, JavaScript has `===`.
syntax-unterminated-text = A text or a comment begins here, and never ends.
syntax-return-outside-function = This `return` stands outside the function. Does a `{"}"}` above it come too early?
syntax-malformed-for = In JavaScript, a loop looks like this, with brackets and two semicolons: `for (let i = 0; i < 3; i++) {"{"} … {"}"}`
syntax-missing-brackets = In JavaScript, it looks like this, with both kinds of brackets: `{ $word } (a === 1) {"{"} … {"}"}`
syntax-else-with-condition = `else` takes no condition. To ask another question, write `else if (…)`.
syntax-declared-twice = `{ $name }` already exists. Choose another name, or leave out `let` or `const` here.
did-you-mean = Did you mean `{ $meant }`? JavaScript does not understand `{ $word }` that way.
syntax-lookalike-character = Did you mean `{ $meant }`? `{ $word }` looks similar, but is another character, which JavaScript does not know.
syntax-invisible-character = This line holds an invisible character, perhaps from pasting. Delete the line, and type it again.
syntax-unexpected-end = The code ends in the middle of something.
syntax-unexpected-token = JavaScript does not expect `{ $word }` here. Look for a missing or mistyped sign just before it.

## Runtime errors

runtime-missing-function = There is no function called `{ $name }`. Its name must stay as it was, capitals included.
runtime-unknown-function = There is no function called `{ $name }` here. Write it yourself, above the function of this task.
runtime-browser-global = `{ $name }` does not exist here. Your code has no page, storage or network. To see a value, use `console.log`.
runtime-unknown-name = `{ $name }` is not known here. Check its spelling and capitals. A variable made with `let` is known only inside its `{"{"} {"}"}`.
runtime-uninitialized = `{ $name }` is used before the line that makes it.
runtime-assigns-constant = `{ $name }` was made with `const`, so it cannot change. A variable that changes needs `let`.
runtime-reads-undefined = `{ $subject }` does not exist, so nothing can be read from it. Is it a row above or below the board, or one that has not been made yet?
runtime-undefined-object = `{ $subject }` is `undefined` here, so it has no rows, cells or length. Look at where it should get its value.
runtime-writes-undefined = The code writes into something that does not exist. A row must be made before a cell can go into it.
runtime-not-callable = Something is called with `( )` that is no function. Check its spelling. To pick a row or a cell, use `[ ]`.
runtime-not-iterable = A list is needed here, but the value is none.
runtime-stack-overflow = A function calls itself again and again, without an end.
runtime-out-of-memory = The code was stopped, since it needs more than { $mebibytes } MiB of memory. Does a list grow without an end?
runtime-other-error = The code stops with this error: `{ $error }`
runtime-timeout = The code was stopped after { $seconds } seconds.
runtime-endless-loop = This loop does not end, and was stopped after { $rounds } rounds. Does its variable move towards the end, or does a line inside the loop set it back?
runtime-too-many-iterations = This loop is too long, and was stopped. A loop may have up to { $rounds } rounds.
