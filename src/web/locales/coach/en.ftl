### English for what a check finds wrong with a pupil's code. What stands between backticks is shown as code.
### Every message here and in ../code/ may select by $codeLanguage: javascript, python, or other for a program's output.

## Mistakes that show in what the code does. Each id is a variant of `Mistake` in crates/coach.

missing-return = The function returns nothing. Its result must come after `return`; printing it is not enough.
return-only-sometimes = In some cases the function returns nothing. Does it reach its end without a `return`, or return a variable that has no value yet?
invalid-count = { $codeLanguage ->
    [python] The result is not a whole number. Does the function return a text, a list or `True` in place of its count?
   *[javascript] The result is not a whole number. If it is `NaN`, something without a value was added: a variable that was never set, or a cell that does not exist.
  }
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
stops-one-short = { $codeLanguage ->
    [python] The neighbours to the right, or those below, are never counted. A `range` or a slice ends before its second number: `range(2, 5)` gives `2, 3, 4`.
   *[javascript] The neighbours to the right, or those below, are never counted. Does a loop end one step too early?
  }
counts-twice = Some neighbour is counted more than once.
reaches-too-far = Cells are counted that do not touch this one. A neighbour is at most one step from `x` and from `y`.
swaps-coordinates = { $codeLanguage ->
    [other] x and y are swapped somewhere. Do the row and the column come in the same order wherever the program reads, counts and prints?
   *[javascript] x and y are swapped somewhere. Compare their order in each `board[…][…]` and in each call with the task’s text.
  }
only-square-boards = It works on square boards, but not on others. Are width and height mixed up somewhere?
hard-coded-size = It works on the board on this page, but not on boards of other sizes. Is there a fixed number where `width` or `height` belongs?
reads-out-of-bounds = At { $sides }, the code reads a place that is not on the board.
off-by-one = { $codeLanguage ->
    [python] The count goes wrong at { $sides }. Is a limit off by one? Look at each `<`, `<=`, `>` and `>=`: the first row and column are number 0. A `range` or a slice ends before its second number: `range(2, 5)` gives `2, 3, 4`.
   *[javascript] The count goes wrong at { $sides }. Is a limit off by one? Look at each `<`, `<=`, `>` and `>=`: the first row and column are number 0.
  }
wrong-at-edges = Something goes wrong only at { $sides }. Follow your code by hand for a cell there: which places does it read?
wrong-in-corners = The edges work, but the corners do not. There a neighbour can lie beyond two edges at once.
wraps-around = Cells from the opposite edge are counted. In this task, everything beyond the edge is dead.
negative-index = At { $sides }, cells from the opposite edge are counted. The index `-1` gives no error, but the last row or cell. Ask whether an index is below 0 before you use it.
does-not-wrap = The board does not wrap around. A cell at an edge has neighbours at the opposite edge, too.
negative-remainder = { $codeLanguage ->
    [python] Wrapping fails only at { $sides }, where a number becomes negative. Is that number skipped, changed, or used as the start of a slice? `%` takes it to the opposite edge: `-1 % 10` is 9.
   *[javascript] Wrapping fails only at { $sides }, where a number becomes negative. If you use `%`: in JavaScript, `-1 % 10` is -1, and not 9.
  }
ignores-alive = Live and dead cells are treated alike, but the rule differs for them.
inverted-rule = Every answer is the wrong way round: 1 means alive, and 0 means dead.
lonely-cell-lives = A live cell with too few neighbours survives.
crowded-cell-lives = A live cell with too many neighbours survives.
survivor-dies = A live cell dies that should survive.
no-birth = A dead cell that should be born stays dead.
wrong-birth = A dead cell is born that should stay dead.
still-conway = This is still Conway’s rule. Change something, to make it yours.
ignores-neighbours = The number of neighbours makes no difference to the result so far.
updates-in-place = { $codeLanguage ->
    [python] The board changes while it is still being read, so later cells count neighbours that are already new. After `new_board = board`, `board.copy()` or `board[:]`, both boards still share their rows. Each row needs a copy of its own.
    [other] The board changes while it is still being read, so later cells count neighbours that are already new. Write the new states into a second board, which shares no row with the first.
   *[javascript] The board changes while it is still being read, so later cells count neighbours that are already new. Note that `next = board`, or a copy of the outer list alone, still shares its rows with `board`.
  }
shared-rows = { $codeLanguage ->
    [python] All rows of the result are alike. Is one and the same list used for every row? `[[0] * width] * height` repeats a single row. Make a new row in each round of a loop.
   *[javascript] All rows of the result are alike. Is one and the same list used for every row?
  }
nothing-changes = { $codeLanguage ->
    [other] The board comes back unchanged. Do you store the new states, and print the new board?
   *[javascript] The board comes back unchanged. Do you store the new states, and return the new board?
  }
wrong-result-shape = The result does not fit the board. It needs as many rows, each as long, and a 1 or a 0 in every cell.
skips-edges = { $codeLanguage ->
    [python] The middle of the board is right, but not the cells at { $sides }. Do the loops reach them? A `range` or a slice ends before its second number: `range(2, 5)` gives `2, 3, 4`.
   *[javascript] The middle of the board is right, but not the cells at { $sides }. Do the loops reach them?
  }
left-edge = the left edge
right-edge = the right edge
top-edge = the top edge
bottom-edge = the bottom edge

## Lint warnings

lint-assignment-in-condition = { $codeLanguage ->
    [python] A single `=` stores a value, and asks nothing. To ask whether two values are equal, Python has `==`.
   *[javascript] A single `=` stores a value, and asks nothing. To ask whether two values are equal, JavaScript has `===`.
  }
lint-boolean-comparison = Cells are the numbers 1 and 0. For `===`, a number is never equal to `true` or `false`.
lint-number-as-condition = { $codeLanguage ->
    [python] A number stands alone after `or` or `and`, where any but 0 always counts as “yes”. Each side needs a whole question, as in `day == 6 or day == 7`.
   *[javascript] A number stands alone after `||` or `&&`, where any but 0 always counts as “yes”. Each side needs a whole question, as in `day === 6 || day === 7`.
  }
lint-chained-comparison = JavaScript does not read `a < b < c` as mathematics does. Ask two questions, and join them with `&&`.
lint-stray-semicolon = A `;` right after the `)` ends the `if` or the loop at once. What follows does not belong to it any more.
lint-unused-result = Something is worked out here, but not stored. To store a value, use a single `=`, as in `a = a + 1`.
lint-in-array = In JavaScript, `in` does not ask whether a list holds a value. `[6, 7].includes(day)` does.
lint-misspelt-variable = Did you mean `{ $meant }`? No variable or function was declared as `{ $word }`. Spelling and capitals must be the same everywhere.
lint-shared-variable = `{ $name }` has no `let`, here and in another function. So both use one and the same variable, and each changes it for the other. Declare it with `let`.
lint-parameter-order = The parameters have changed places. The function gets its values in this order: `{ $name }({ $parameters })`
lint-helper-without-return = { $codeLanguage ->
    [python] `{ $name }` returns nothing, since it has no `return` with a value. The code that uses its result gets `None`.
   *[javascript] `{ $name }` returns nothing, since it has no `return` with a value. The code that uses its result gets `undefined`.
  }
lint-callback-without-return = The inner function that begins here lacks its `return`, so each row or value that it should give is `undefined`. A function with `{"{"} {"}"}` needs a `return` of its own.
lint-returns-undefined = The result of this `return` can be `undefined`. That comes from a place past the end of a list, or from a variable or a call without a value.
lint-newline-after-return = A `return` that stands alone on its line returns nothing. Its result must begin on the same line.
lint-return-in-loop = { $codeLanguage ->
    [python] This `return` stands inside a loop, so the function ends before the loop is done. To run after the loop, it must be indented only as far as the outermost `for` or `while`.
   *[javascript] This `return` stands inside a loop, so the function ends before the loop is done. Does it belong after the loop’s `{"}"}`?
  }
lint-loop-off-by-one = { $codeLanguage ->
    [python] With `+ 1`, this loop goes one step too far. Rows and columns count from 0, so `range(3)` already gives all three: `0, 1, 2`.
   *[javascript] With `<=`, this loop goes one step too far. Rows and columns count from 0, so the last one is 1 less than their number.
  }
lint-wrong-arguments = This calls `{ $name }({ $values })`, but the function takes `{ $parameters }`, in this order. { $kind ->
    [state] First comes the cell’s state, 1 or 0, and then the number of its live neighbours.
   *[board] First comes the whole board, and then the column and the row, as whole numbers.
  }
lint-text-for-number = Cells and counts are numbers. In quotes, `"1"` is a text, and never equal to the number `1`.
lint-needless-quotes = In quotes, `{ $word }` is only a text. Leave out the quotes: `{ $meant }`
lint-remainder-before-sum = `%` is worked out before `+` and `-`, so here it applies only to the last part of the sum. Put brackets around the sum: `{ $meant }`
lint-negative-slice = At the edge of the board, this slice begins at `-1`. That means the end of the list, so the slice misses its cells. `max(0, …)` keeps a number from going below 0.
lint-broken-sum = This line begins with `+`, but does not continue the one above it. Put brackets `( )` around the whole sum.
lint-overwritten-variable = This loop overwrites `{ $name }`, whose old value is still needed. Give the loop’s variable a name of its own.
lint-code-after-return = The function ends at this `return`, so the lines below it never run. Does it belong after them?
lint-indent-more = This line runs only after the loop or the `if` above it. Does it belong inside? Then indent it further.
lint-indent-less = This line is part of the loop or the `if` above it. Does it belong after that? Then indent it less.
lint-defined-twice = `{ $name }` is defined here for the second time, and only one of the two is checked. Keep a single `def` of that name.

## Syntax errors

syntax-unclosed-bracket = This `{ $bracket }` is never closed. A `{ $closer }` is missing.
syntax-unopened-bracket = This `{ $bracket }` closes nothing. It is one too many, or its opening bracket is missing.
syntax-invalid-assignment = { $codeLanguage ->
    [python] Nothing can be stored in what stands left of `=`. To ask whether two values are equal, Python has `==`.
   *[javascript] Nothing can be stored in what stands left of `=`. To ask whether two values are equal, JavaScript has `===`.
  }
syntax-unterminated-text = A text or a comment begins here, and never ends.
syntax-return-outside-function = { $codeLanguage ->
    [python] This `return` stands outside the function. Every line of a function must be indented further than its `def`.
   *[javascript] This `return` stands outside the function. Does a `{"}"}` above it come too early?
  }
syntax-malformed-for = { $codeLanguage ->
    [python] In Python, a loop looks like this, with `in` and a colon: `for i in range(3):`
   *[javascript] In JavaScript, a loop looks like this, with brackets and two semicolons: `for (let i = 0; i < 3; i++) {"{"} … {"}"}`
  }
syntax-missing-brackets = In JavaScript, it looks like this, with both kinds of brackets: `{ $word } (a === 1) {"{"} … {"}"}`
syntax-else-with-condition = { $codeLanguage ->
    [python] `else` takes no condition. To ask another question, write `elif …:`.
   *[javascript] `else` takes no condition. To ask another question, write `else if (…)`.
  }
syntax-declared-twice = `{ $name }` already exists. Choose another name, or leave out `let` or `const` here.
did-you-mean = { $codeLanguage ->
    [python] Did you mean `{ $meant }`? Python does not understand `{ $word }` that way.
   *[javascript] Did you mean `{ $meant }`? JavaScript does not understand `{ $word }` that way.
  }
syntax-lookalike-character = { $codeLanguage ->
    [python] Did you mean `{ $meant }`? `{ $word }` looks similar, but is another character, which Python does not know.
   *[javascript] Did you mean `{ $meant }`? `{ $word }` looks similar, but is another character, which JavaScript does not know.
  }
syntax-invisible-character = This line holds an invisible character, perhaps from pasting. Delete the line, and type it again.
syntax-unexpected-end = The code ends in the middle of something.
syntax-unexpected-token = { $codeLanguage ->
    [python] Python does not expect `{ $word }` here. Look for a missing or mistyped sign just before it.
   *[javascript] JavaScript does not expect `{ $word }` here. Look for a missing or mistyped sign just before it.
  }
syntax-missing-colon = A line that begins with `{ $word }` must end with a colon: `:`
syntax-missing-indent = Nothing belongs to this `{ $word }`. At least one line of code must follow it, indented four spaces further.
syntax-unexpected-indent = This line is indented too far. Only after a line that ends with `:` may the next one begin further right.
syntax-inconsistent-indent = This line is not lined up with any block above it. Lines that belong together must begin with exactly as many spaces.
syntax-mixed-tabs = Some lines are indented with tabs and others with spaces. They look alike, but Python counts them differently. Indent this line in the same way as the others.
syntax-unmatched-else = This `{ $word }` continues nothing. It must stand exactly below its `if`, and all lines between them must be indented further.
syntax-outside-loop = `{ $word }` works only inside a loop. Is this line indented far enough? To end the function, use `return`.
syntax-needless-word = Python needs no `{ $word }` here. Leave it out.
syntax-braces = Python has no `{"{"} {"}"}` around a block. End this line with `:`, and indent the lines that belong to it.
syntax-incomplete-comparison = Each side of `{ $word }` needs a whole question, as in `day == 6 or day == 7`.
syntax-comma-between-values = A comma alone does not offer a choice of values. To compare with several values at once, write: `{ $meant }`
syntax-comma-between-questions = A comma does not join two questions. Write `and` if both must be true. Write `or` if one is enough.
syntax-incomplete-line = Something is missing at the end of this line. To go on in the next line, put brackets `( )` around the whole expression.
syntax-other-language = { $codeLanguage ->
    [python] This looks like JavaScript, but the editor is set to Python.
   *[javascript] This looks like Python, but the editor is set to JavaScript.
  }

## Runtime errors

runtime-missing-function = There is no function called `{ $name }`. Its name must stay as it was, capitals included.
runtime-unknown-function = There is no function called `{ $name }` here. Write it yourself, above the function of this task.
runtime-browser-global = { $codeLanguage ->
    [python] `{ $name }` does not exist here. Your code has no page, storage or network. To see a value, use `print`.
   *[javascript] `{ $name }` does not exist here. Your code has no page, storage or network. To see a value, use `console.log`.
  }
runtime-unknown-name = { $codeLanguage ->
    [python] `{ $name }` is not known here. Check its spelling and capitals. A variable must get a value with `=` before it is used, and is known only in its own function.
   *[javascript] `{ $name }` is not known here. Check its spelling and capitals. A variable made with `let` is known only inside its `{"{"} {"}"}`.
  }
runtime-uninitialized = `{ $name }` is used before the line that makes it.
runtime-assigns-constant = `{ $name }` was made with `const`, so it cannot change. A variable that changes needs `let`.
runtime-reads-undefined = `{ $subject }` does not exist, so nothing can be read from it. Is it a row above or below the board, or one that has not been made yet?
runtime-undefined-object = `{ $subject }` is `undefined` here, so it has no rows, cells or length. Look at where it should get its value.
runtime-writes-undefined = { $codeLanguage ->
    [python] The code writes into something that does not exist. A list does not grow by itself: add each row and each cell with `append`, or begin with a board of the full size.
   *[javascript] The code writes into something that does not exist. A row must be made before a cell can go into it.
  }
runtime-not-callable = { $codeLanguage ->
    [python] Something is called with `( )` that is no function. Check its spelling. To pick a row or a cell, use `[ ]`. Does a variable have the name of a function, such as `sum`, or is a comma missing?
   *[javascript] Something is called with `( )` that is no function. Check its spelling. To pick a row or a cell, use `[ ]`.
  }
runtime-not-iterable = { $codeLanguage ->
    [python] A list is needed here, but this value is not a list. To count up to a number, write `for i in range(…)`. To add one value to a list, use `append`.
   *[javascript] A list is needed here, but this value is not a list.
  }
runtime-loop-over-number = `for` needs a list or a `range`, but `{ $value }` is a single number. To count from 0 to just below it, write `range({ $value })`.
runtime-missing-import = `{ $name }` must be imported first. Write this above the function: `{ $statement }`
runtime-missing-module = `{ $name }` is missing from the Python on this page, or is misspelt. Plain lists are enough for every task, and you can import `copy`, `itertools`, `collections`, `math` and `random`.
runtime-no-input = Nobody can answer `input()` here. The page calls your function, and gives it its values as the parameters in the `def` line.
runtime-failed-assertion = What this `assert` claims is not true. Is the function wrong, or the test? With a `#` before the line, the check goes on without it.
runtime-none-value = A value in this line is `None`. That is what a function gives when it reaches no `return`, and what `append` gives: write `row.append(…)` without `row =` before it.
runtime-number-as-list = A single number is used like a list here. `board[y]` is a row, and `board[y][x]` is already a cell, with no parts and no length.
runtime-needs-whole-number = { $kind ->
    [float] An index or a `range` needs a whole number, but gets a `{ $kind }` here. `/` always gives a decimal number. `//` gives a whole one, and `%` the remainder.
    [list] An index or a `range` needs a whole number, but gets a `{ $kind }` here. `for y in board` gives the rows themselves, and `for y in range(len(board))` their numbers.
   *[other] An index or a `range` needs a whole number, but gets a `{ $kind }` here.
  }
runtime-square-call = A function stands before `[ ]` here. To call it, use round brackets: `( )`
runtime-mixed-types = Python cannot calculate with, or compare, `{ $left }` and `{ $right }` in this way. An `int` is a whole number, a `list` may be a whole row, and a `str` is a text.
runtime-text-plus-value = `+` can join a text only to another text. In `print`, use a comma instead: `print("n:", n)`. Or turn the value into a text first: `"n: " + str(n)`
runtime-argument-count = This call gives `{ $name }` too many or too few values. It needs one for each parameter in its `def` line.
runtime-wrong-parameters = The function has too many or too few parameters. Its first line must be: `def { $name }({ $parameters }):`
runtime-unassigned-local = A variable in this line has no value yet. Give it one further up, inside the function and on every path that leads here, as in `count = 0`.
runtime-unassigned-variable = `{ $name }` has no value yet in this line. Give it one further up, inside the function and on every path that leads here, as in `{ $name } = 0`.
runtime-index-outside = An index in this line lies outside its list. Rows and columns count from 0, so the last one is 1 less than their number.
runtime-stack-overflow = A function calls itself again and again, without an end.
runtime-out-of-memory = { $codeLanguage ->
    [python] The code was stopped, since it needs more than { $mebibytes } MiB of memory. Does a list grow without an end? Or does a loop never end?
   *[javascript] The code was stopped, since it needs more than { $mebibytes } MiB of memory. Does a list grow without an end?
  }
runtime-other-error = The code stops with this error: `{ $error }`
runtime-timeout = The code was stopped after { $seconds } seconds.
runtime-endless-loop = This loop does not end, and was stopped after { $rounds } rounds. Does its variable move towards the end, or does a line inside the loop set it back?
runtime-too-many-iterations = This loop is too long, and was stopped. A loop may have up to { $rounds } rounds.
