### English for code.html, and for its hand-ins in marks.html. What stands between backticks is shown as code.

## The tasks

counting-title = Count the neighbours
counting-text = `board` is a list of rows. `board[y][x]` is 1 if the cell in row `y` and column `x` is alive, and 0 if it is dead. Both count from 0, at the top left.
  In JavaScript, return how many of the eight cells around this one are alive. Beyond the edge of the board, everything is dead.
counting-todo = Add 1 to count for each live neighbour.
counting-hint-1 = Begin with one neighbour. The one to the right is `board[y][x + 1]`. If it is 1, do `count = count + 1`. Where are the other seven?
counting-hint-2 = A loop saves typing: `for (let row = y - 1; row <= y + 1; row++)` visits three rows. A second loop inside it can visit three columns. One of those nine cells is no neighbour.
counting-hint-3 = Before you read a cell, ask with `if` whether it is on the board. Rows go from 0 to `height - 1`, and columns from 0 to `width - 1`. `&&` means “and”.
next-state-title = Live or die
next-state-text = A live cell with 2 or 3 live neighbours survives; otherwise it dies. A dead cell with exactly 3 is born; otherwise it stays dead.
  `alive` is 1 or 0, and `neighbours` is the count. Return 1 if the cell is alive in the next generation, and 0 if it is dead.
next-state-todo = Return 1 for alive and 0 for dead, in place of the line below.
next-state-hint-1 = There are two cases: the cell is alive now, or it is dead now. `if (alive === 1) {"{"} … {"}"} else {"{"} … {"}"}` tells them apart.
next-state-hint-2 = `===` asks whether two values are equal. `||` means “or”, and `&&` means “and”. Each side needs a whole question, as in `day === 6 || day === 7`.
next-state-hint-3 = `return` ends the function at once. So you can return 1 in each case where the cell lives, and return 0 in the last line.
torus-title = Join the edges
torus-text = Now the board wraps around: left of the first column lies the last one, and above the top row lies the bottom one. Such a board is called a torus.
  Count the live neighbours again. This time every cell has all eight, even in a corner.
torus-hint-1 = Take your code from task 1. Where it leaves out a place beyond the edge, look at the other side instead. Keep that row and column in new variables, so that your loops go on as before.
torus-hint-2 = On a board with 10 columns, column 10 must become 0, and column -1 must become 9. You can do that with `if`, and likewise for the rows.
torus-hint-3 = Or use `%`, the remainder of a division: `10 % 10` is 0, and `13 % 10` is 3. But `-1 % 10` is -1. What could you add first that changes no remainder?
generation-title = A whole generation
generation-text = Return the board as it is one generation later, on a torus: a list of rows, each a list of 1s and 0s. All cells change at once.
  You can call your `countOnTorus(board, x, y)` and `nextState(alive, neighbours)` from tasks 3 and 2.
generation-todo = Fill next with the rows of the next generation.
generation-hint-1 = Visit every cell with two loops: one for `y`, and inside it one for `x`. For each cell, first count, then decide.
generation-hint-2 = You need two boards. Only read from `board`, and only write into `next`. Then each cell still sees its neighbours as they were.
generation-hint-3 = `next` has no rows yet. `const row = []` makes an empty one, `row.push(value)` adds a cell to it, and `next.push(row)` adds the row to the board.
own-rule-title = A rule of your own
own-rule-text = Conway tried many rules before he chose his. Invent another: return 1 or 0 as in task 2, but for other numbers of neighbours.
  Press Random and Play to watch it beside Conway’s. Any rule passes that differs from his, depends on the neighbours and leaves nothing to chance.
own-rule-hint-1 = Take your code from task 2, and change one number. Does the board die out, fill up or stay lively?
own-rule-hint-2 = What if cells were also born with 6 neighbours? What if they survived with anything from 1 to 5? One of the two grows mazes.

## The page

your-code = Your code
our-code = Our code
conways-rule = Conway’s rule
show-hint = Hint
hint-number = Hint { $number } of { $count }:
copy-earlier-task = Copy my task { $number }
back-to-my-solution = Back to my solution
editor-keys = Ctrl+Enter or ⌘+Enter checks. Tab leaves the editor.
check-help = Check tries your code on hundreds of boards. What you print with `console.log(x)` is shown, too.
check-all = Check all my code
code-too-long = That is too long: the code of one task may have up to { $max } characters.
cannot-run-code = Code cannot be run here: the file code-worker.js has not arrived, or the browser has blocked it. Check the connection and try again. Your code is not lost.
cell-highlighted = Marked.
boards-idle = Press Play or Step to let your code drive its board.
boards-outdated = The code has changed, and the boards are from before that. Press Play or Step to run it.
boards-running = Your code is running…
boards-stuck = Your board cannot go on, since the code gives no usable result for some cell.
boards-agree = Generation { $generation }: both boards are the same.
boards-differ = Generation { $generation }: { $count ->
    [one] the marked cell differs
   *[other] the { $count } marked cells differ
  }.
rule-boards-help = Filled cells are alive. Choose a cell to change it on both boards.
counting-boards-help = Filled cells are alive. The number in a cell counts its live neighbours. Choose a cell to change it on both boards.
log-of-generation = `console.log`, for your board in this generation
log-of-counterexample = `console.log`, in this call
log-of-last-board = `console.log`, for the last board that was tried
log-lines-dropped = Further lines that are not shown: { $count }

## Links and files

program-link-help = The link holds your code of all tasks as it is now, and not your name.
program-link-is-local = This link leads to a file on this computer. For another computer, use Download, and there “Continue from a file” under Hand in.
code-from-link = This code came with a link or a file, and is kept apart from your own. It runs only when you ask.
open-own-code = Go to my own code
program-damaged = This link is damaged or cut short, so you see your own code. Ask for the link again, and copy all of it.
program-newer = That code is from a newer version. Update the app’s files to open it.
neither-program-nor-hand-in = This is neither a hand-in nor a file from Download. If it holds code, paste that into the editor.

## Grading, in marks.html

code-answers-not-run = Answers that are code, and have not been run: { $count }. The code is cut off from this page, your files and the network.
run-and-grade = Run and mark
grade-not-run = not run yet
open-in-code-editor = Open in the editor, and run it on a board

## The report of a check

report-outdated = Before your change:
check-undecided = Not decided.
timeout-help = The code may be right: perhaps the device was busy or asleep. Try again. If the time runs out again, look for a part of the code that does far too much work.
too-much-logging = The code may be right, but it prints many thousands of lines, and that takes time. Take `console.log` out of the loops, and try again.
right-on-all-boards = The code is right for all 512 neighbourhoods, at edges and corners, and on boards of many shapes.
right-in-all-cases = The code is right for live and dead cells, with any number of neighbours.
your-rule-is = This rule is called `{ $rule }`: B lists the counts with which a cell is born, and S those with which it survives.
rule-maybe-unintended = But is it the rule that you meant?
open-on-large-board = See it on a large board
calls-unsolved-task = This code calls `{ $name }`, which is not right yet. Solve task { $number } first.
trace-counterexample = Follow your code by hand for the example below. `console.log` shows what your variables hold.
smallest-board = The smallest board on which it goes wrong ({ $width } wide, { $height } high)
caption-board = Board
caption-before = Before
caption-actual = Your result
caption-expected = Right result
highlighted-cell-state = The marked cell, at x { $x } and y { $y }, is { $state }.
call-returns = returns `{ $value }`.
call-sets-cell = turns it into `{ $value }`.
call-throws = stops with an error.
call-returns-no-board = returns `{ $value }`, which is no list of rows.
call-returns-no-rows = returns an empty list, without any rows.
call-returns-wrong-size = returns a board that is { $width } wide and { $height } high.
expected-value = The right value is `{ $value }`.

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
