### Simplified Chinese, model-translated. en.ftl explains the file.

## Mistakes that show in what the code does. Each id is a variant of `Mistake` in crates/coach.

missing-return = 函数没有返回任何值。结果必须写在 `return` 后面，只把它输出是不够的。
return-only-sometimes = 在某些情况下，函数没有返回任何值。它是不是运行到末尾也没遇到 `return`，或者返回了一个还没有值的变量？
invalid-count = { $codeLanguage ->
    [python] 结果不是整数。函数返回的是不是字符串、列表或 `True`，而不是个数？
   *[javascript] 结果不是整数。如果结果是 `NaN`，说明加上了某个没有值的东西：从未赋值的变量，或者不存在的细胞。
  }
invalid-state = 细胞只能变成 1（活）或 0（死），不能是别的值。
constant-result = 无论哪些细胞是活的，结果总是一样。
nondeterministic = 同样的问题得到了不同的答案。代码里是不是有随机因素，或者函数外面有某个变量把值保留到了下一次调用？
mutates-board = 函数改动了棋盘，但它应该只读取棋盘。
counts-itself = 细胞本身也被数进去了。它不是自己的邻居。
counts-only-itself = 代码只查看了细胞本身，没有查看任何邻居。每个 `board[…][…]` 读取的是哪个细胞？
always-subtracts-one = 对于死细胞，计数少了 1。你是不是在没有数到细胞本身时，也把它减掉了？
counts-dead-cells = 数的是死邻居，而不是活邻居。
counts-all-cells = 死邻居也被数进去了：无论哪些细胞活着，计数都一样。计数之前，先判断这个邻居是不是 1。
wrong-initial-count = 在没有任何活细胞的棋盘上，计数是 { $count }，而不是 0。
never-above-one = 即使八个邻居都活着，计数也停在 1。是不是把它设成了 1 而不是加 1，或者数到第一个就结束了？
depends-on-position = 即使远离边界，代码对不同细胞的数法也不一样。检查每一处用到 `x` 或 `y` 的地方：用的是对的那一个吗？那里需要它吗？
no-diagonals = 对角线上的邻居没有数进去。在角上相接的细胞也是邻居。
misses-neighbours = 八个邻居中，代码只数了 { $count } 个。比较两个棋盘上单独一个活细胞周围的数字，看看漏了哪些。
stops-one-short = { $codeLanguage ->
    [python] 右边的邻居或下方的邻居从来没有被数到。`range` 和切片都在第二个数之前结束：`range(2, 5)` 给出 `2, 3, 4`。
   *[javascript] 右边的邻居或下方的邻居从来没有被数到。是不是某个循环提前一步结束了？
  }
counts-twice = 有的邻居被数了不止一次。
reaches-too-far = 与这个细胞不相接的细胞也被数进去了。邻居的位置与 `x` 和 `y` 都最多相差一格。
swaps-coordinates = { $codeLanguage ->
    [other] 某处的 x 和 y 写反了。程序在读取、计数和输出时，行和列的顺序都一致吗？
   *[javascript] 某处的 x 和 y 写反了。对照任务说明，检查它们在每个 `board[…][…]` 和每次调用中的顺序。
  }
only-square-boards = 代码在正方形棋盘上正确，在其他棋盘上却不对。是不是某处把宽度和高度弄混了？
hard-coded-size = 代码在本页的棋盘上正确，在其他尺寸的棋盘上却不对。是不是在该用 `width` 或 `height` 的地方写了固定的数？
reads-out-of-bounds = 在{ $sides }处，代码读取了不在棋盘上的位置。
off-by-one = { $codeLanguage ->
    [python] 在{ $sides }处，计数出错了。是不是某个界限差了一？检查每个 `<`、`<=`、`>` 和 `>=`：第一行和第一列的编号都是 0。`range` 和切片都在第二个数之前结束：`range(2, 5)` 给出 `2, 3, 4`。
   *[javascript] 在{ $sides }处，计数出错了。是不是某个界限差了一？检查每个 `<`、`<=`、`>` 和 `>=`：第一行和第一列的编号都是 0。
  }
wrong-at-edges = 有一处错误只出现在{ $sides }处。请选那里的一个细胞，手动推演你的代码：它读取了哪些位置？
wrong-in-corners = 边界上是对的，角上却不对。在角上，邻居可能同时越过两条边界。
wraps-around = 对侧边界上的细胞也被数进去了。在这个任务中，边界之外的细胞都是死的。
negative-index = 在{ $sides }处，对侧边界上的细胞也被数进去了。索引 `-1` 不会报错，而是取到最后一行或最后一个细胞。使用索引之前，先判断它是否小于 0。
does-not-wrap = 棋盘没有环绕。边界上的细胞在对侧边界上也有邻居。
negative-remainder = { $codeLanguage ->
    [python] 环绕只在{ $sides }处出错，那里有一个数变成了负数。这个数是不是被跳过、被改动，或者被用作切片的起点了？`%` 会把它带到对侧边界：`-1 % 10` 是 9。
   *[javascript] 环绕只在{ $sides }处出错，那里有一个数变成了负数。如果你用了 `%`，请注意：在 JavaScript 中，`-1 % 10` 是 -1，而不是 9。
  }
ignores-alive = 代码没有区分活细胞和死细胞，但两者的规则并不相同。
inverted-rule = 所有答案都反了：1 表示活，0 表示死。
lonely-cell-lives = 邻居太少的活细胞却存活了。
crowded-cell-lives = 邻居太多的活细胞却存活了。
survivor-dies = 本该存活的活细胞却死亡了。
no-birth = 本该诞生的死细胞却仍是死的。
wrong-birth = 不该诞生的死细胞却诞生了。
still-conway = 这仍然是康威的规则。改动一下，让它成为你的规则。
ignores-neighbours = 到目前为止，邻居数对结果没有任何影响。
updates-in-place = { $codeLanguage ->
    [python] 棋盘还没读完就被改动了，所以后面的细胞数到的是已经更新过的邻居。写了 `new_board = board`、`board.copy()` 或 `board[:]` 之后，两个棋盘仍然共用各行。每一行都需要单独复制。
    [other] 棋盘还没读完就被改动了，所以后面的细胞数到的是已经更新过的邻居。请把新的状态写进第二个棋盘，它不能与第一个共用任何一行。
   *[javascript] 棋盘还没读完就被改动了，所以后面的细胞数到的是已经更新过的邻居。注意：写 `next = board`，或者只复制最外层的列表，各行仍然是与 `board` 共用的。
  }
shared-rows = { $codeLanguage ->
    [python] 结果中的每一行都一样。是不是每一行都用了同一个列表？`[[0] * width] * height` 只是重复同一行。请在循环的每一轮都新建一行。
   *[javascript] 结果中的每一行都一样。是不是每一行都用了同一个列表？
  }
nothing-changes = { $codeLanguage ->
    [other] 返回的棋盘没有变化。你保存新的状态并输出新的棋盘了吗？
   *[javascript] 返回的棋盘没有变化。你保存新的状态并返回新的棋盘了吗？
  }
wrong-result-shape = 结果与棋盘不匹配。行数和每行的长度都要与棋盘相同，而且每个细胞都必须是 1 或 0。
skips-edges = { $codeLanguage ->
    [python] 棋盘中间是对的，但{ $sides }上的细胞不对。循环遍历到它们了吗？`range` 和切片都在第二个数之前结束：`range(2, 5)` 给出 `2, 3, 4`。
   *[javascript] 棋盘中间是对的，但{ $sides }上的细胞不对。循环遍历到它们了吗？
  }
left-edge = 左边界
right-edge = 右边界
top-edge = 上边界
bottom-edge = 下边界

## Lint warnings

lint-assignment-in-condition = { $codeLanguage ->
    [python] 单个 `=` 是赋值，不作任何判断。要判断两个值是否相等，在 Python 中要用 `==`。
   *[javascript] 单个 `=` 是赋值，不作任何判断。要判断两个值是否相等，在 JavaScript 中要用 `===`。
  }
lint-boolean-comparison = 细胞是数字 1 和 0。用 `===` 比较时，数字永远不等于 `true` 或 `false`。
lint-number-as-condition = { $codeLanguage ->
    [python] `or` 或 `and` 后面只有一个数字，而在这里，只要不是 0，就总会被当作“是”。两边都要写出完整的判断，例如 `day == 6 or day == 7`。
   *[javascript] `||` 或 `&&` 后面只有一个数字，而在这里，只要不是 0，就总会被当作“是”。两边都要写出完整的判断，例如 `day === 6 || day === 7`。
  }
lint-chained-comparison = JavaScript 对 `a < b < c` 的理解与数学不同。请写成两个判断，再用 `&&` 连接。
lint-stray-semicolon = `;` 紧跟在 `)` 后面，会立即结束 `if` 或循环。后面的内容就不再属于它了。
lint-unused-result = 这里算出了一个结果，却没有保存。要保存一个值，请用单个 `=`，例如 `a = a + 1`。
lint-in-array = 在 JavaScript 中，`in` 并不判断列表是否包含某个值。`[6, 7].includes(day)` 才可以。
lint-misspelt-variable = 你是想写 `{ $meant }` 吗？没有声明过名为 `{ $word }` 的变量或函数。各处的拼写和大小写必须一致。
lint-shared-variable = `{ $name }` 在这里和另一个函数中都没有 `let`，所以两者用的是同一个变量，会互相改动。请用 `let` 声明它。
lint-parameter-order = 参数的位置被调换了。函数按这个顺序接收值：`{ $name }({ $parameters })`
lint-helper-without-return = { $codeLanguage ->
    [python] `{ $name }` 没有带值的 `return`，所以什么也不返回。使用它的结果的代码得到的是 `None`。
   *[javascript] `{ $name }` 没有带值的 `return`，所以什么也不返回。使用它的结果的代码得到的是 `undefined`。
  }
lint-callback-without-return = 从这里开始的内层函数缺少 `return`，所以它本该给出的每一行或每个值都是 `undefined`。带 `{"{"} {"}"}` 的函数需要自己的 `return`。
lint-returns-undefined = 这个 `return` 的结果可能是 `undefined`。它来自列表末尾之后的位置，或者没有值的变量或调用。
lint-newline-after-return = 单独占一行的 `return` 不返回任何值。结果必须从同一行开始写。
lint-return-in-loop = { $codeLanguage ->
    [python] 这个 `return` 在循环里面，所以循环还没做完，函数就结束了。要在循环之后执行，它的缩进必须与最外层的 `for` 或 `while` 对齐。
   *[javascript] 这个 `return` 在循环里面，所以循环还没做完，函数就结束了。它是不是应该放在循环的 `{"}"}` 之后？
  }
lint-loop-off-by-one = { $codeLanguage ->
    [python] 用了 `+ 1`，这个循环多走了一步。行和列从 0 开始编号，所以 `range(3)` 已经给出全部三个：`0, 1, 2`。
   *[javascript] 用了 `<=`，这个循环多走了一步。行和列从 0 开始编号，所以最后一个的编号比总数小 1。
  }
lint-wrong-arguments = 这里调用了 `{ $name }({ $values })`，但函数的参数依次是 `{ $parameters }`。{ $kind ->
    [state] 先是细胞的状态（1 或 0），然后是它的活邻居个数。
   *[board] 先是整个棋盘，然后是列号和行号，两者都是整数。
  }
lint-text-for-number = 细胞和个数都是数字。加了引号的 `"1"` 是字符串，永远不等于数字 `1`。
lint-needless-quotes = 加了引号的 `{ $word }` 只是字符串。请去掉引号：`{ $meant }`
lint-remainder-before-sum = `%` 比 `+` 和 `-` 先计算，所以这里它只作用于算式的最后一项。请给求和的部分加上括号：`{ $meant }`
lint-negative-slice = 在棋盘边缘，这个切片从 `-1` 开始。它表示列表的末尾，所以切片取不到该取的细胞。`max(0, …)` 可以让一个数不小于 0。
lint-broken-sum = 这一行以 `+` 开头，但它并不会接续上一行。请用括号 `( )` 包住整个求和式。
lint-overwritten-variable = 这个循环覆盖了 `{ $name }`，而它原来的值还要用到。请给循环变量另起一个名字。
lint-code-after-return = 函数在这个 `return` 处就结束了，所以下面的行永远不会执行。它是不是应该放在那些行之后？
lint-indent-more = 这一行要等上面的循环或 `if` 结束后才执行。它是不是应该在里面？如果是，请增加缩进。
lint-indent-less = 这一行属于上面的循环或 `if`。它是不是应该在那之后？如果是，请减少缩进。
lint-defined-twice = `{ $name }` 在这里被第二次定义，而只有其中一个会被检查。这个名字的 `def` 请只保留一个。

## Syntax errors

syntax-unclosed-bracket = 这个 `{ $bracket }` 没有闭合，缺少一个 `{ $closer }`。
syntax-unopened-bracket = 这个 `{ $bracket }` 没有可配对的括号。要么它是多余的，要么缺少对应的左括号。
syntax-invalid-assignment = { $codeLanguage ->
    [python] 无法给 `=` 左边的内容赋值。要判断两个值是否相等，在 Python 中要用 `==`。
   *[javascript] 无法给 `=` 左边的内容赋值。要判断两个值是否相等，在 JavaScript 中要用 `===`。
  }
syntax-unterminated-text = 一段字符串或注释从这里开始，却一直没有结束。
syntax-return-outside-function = { $codeLanguage ->
    [python] 这个 `return` 在函数外面。函数里的每一行都必须比它的 `def` 缩进得更深。
   *[javascript] 这个 `return` 在函数外面。是不是上面的某个 `{"}"}` 出现得太早了？
  }
syntax-malformed-for = { $codeLanguage ->
    [python] 在 Python 中，循环要这样写，带有 `in` 和冒号：`for i in range(3):`
   *[javascript] 在 JavaScript 中，循环要这样写，带有括号和两个分号：`for (let i = 0; i < 3; i++) {"{"} … {"}"}`
  }
syntax-missing-brackets = 在 JavaScript 中要这样写，两种括号都要有：`{ $word } (a === 1) {"{"} … {"}"}`
syntax-else-with-condition = { $codeLanguage ->
    [python] `else` 后面不带条件。要再作一个判断，请写 `elif …:`。
   *[javascript] `else` 后面不带条件。要再作一个判断，请写 `else if (…)`。
  }
syntax-declared-twice = `{ $name }` 已经存在。请换一个名字，或去掉这里的 `let` 或 `const`。
did-you-mean = { $codeLanguage ->
    [python] 你是想写 `{ $meant }` 吗？Python 不会把 `{ $word }` 理解成这个意思。
   *[javascript] 你是想写 `{ $meant }` 吗？JavaScript 不会把 `{ $word }` 理解成这个意思。
  }
syntax-lookalike-character = { $codeLanguage ->
    [python] 你是想写半角的 `{ $meant }` 吗？`{ $word }` 看起来相似，却是另一个字符，Python 不认识它。
   *[javascript] 你是想写半角的 `{ $meant }` 吗？`{ $word }` 看起来相似，却是另一个字符，JavaScript 不认识它。
  }
syntax-invisible-character = 这一行含有看不见的字符，可能是粘贴时带进来的。请删除这一行，重新输入。
syntax-unexpected-end = 代码写到一半就结束了。
syntax-unexpected-token = { $codeLanguage ->
    [python] 按照 Python 的语法，这里不应出现 `{ $word }`。看看它前面是不是漏写或写错了符号。
   *[javascript] 按照 JavaScript 的语法，这里不应出现 `{ $word }`。看看它前面是不是漏写或写错了符号。
  }
syntax-missing-colon = 以 `{ $word }` 开头的行必须以冒号 `:` 结尾。
syntax-missing-indent = 这个 `{ $word }` 下面没有内容。它后面至少要有一行代码，并且多缩进四个空格。
syntax-unexpected-indent = 这一行缩进太多了。只有在以 `:` 结尾的行之后，下一行才能更靠右开始。
syntax-inconsistent-indent = 这一行没有与上面的任何代码块对齐。同一个代码块的各行，开头的空格数必须完全相同。
syntax-mixed-tabs = 有的行用制表符缩进，有的行用空格缩进。它们看起来一样，但 Python 的算法不同。请让这一行与其他行用同样的方式缩进。
syntax-unmatched-else = 这个 `{ $word }` 没有可以接续的语句。它必须与对应的 `if` 对齐，而且两者之间的所有行都要缩进得更深。
syntax-outside-loop = `{ $word }` 只能用在循环里。这一行的缩进够吗？要结束函数，请用 `return`。
syntax-needless-word = 在 Python 中，这里不需要 `{ $word }`。请把它删掉。
syntax-braces = Python 不用 `{"{"} {"}"}` 包住代码块。请以 `:` 结束这一行，并缩进属于它的各行。
syntax-incomplete-comparison = `{ $word }` 的两边都要写出完整的判断，例如 `day == 6 or day == 7`。
syntax-comma-between-values = 只用逗号不能表示“其中之一”。要同时与几个值比较，请写：`{ $meant }`
syntax-comma-between-questions = 逗号不能连接两个判断。如果两个都必须成立，请写 `and`。如果一个成立就够了，请写 `or`。
syntax-incomplete-line = 这一行的末尾缺了点什么。要在下一行接着写，请用括号 `( )` 包住整个表达式。
syntax-other-language = { $codeLanguage ->
    [python] 这看起来是 JavaScript，但编辑器设置的是 Python。
   *[javascript] 这看起来是 Python，但编辑器设置的是 JavaScript。
  }

## Runtime errors

runtime-missing-function = 没有名为 `{ $name }` 的函数。函数名必须保持原样，大小写也不能变。
runtime-unknown-function = 这里没有名为 `{ $name }` 的函数。请在本任务的函数上方自己写一个。
runtime-browser-global = { $codeLanguage ->
    [python] 这里没有 `{ $name }`。你的代码无法使用页面、存储和网络。要查看某个值，请用 `print`。
   *[javascript] 这里没有 `{ $name }`。你的代码无法使用页面、存储和网络。要查看某个值，请用 `console.log`。
  }
runtime-unknown-name = { $codeLanguage ->
    [python] 这里无法识别 `{ $name }`。请检查拼写和大小写。变量必须先用 `=` 赋值才能使用，而且只在它所在的函数内有效。
   *[javascript] 这里无法识别 `{ $name }`。请检查拼写和大小写。用 `let` 声明的变量只在它所在的 `{"{"} {"}"}` 内有效。
  }
runtime-uninitialized = `{ $name }` 在声明它的那一行之前就被使用了。
runtime-assigns-constant = `{ $name }` 是用 `const` 声明的，所以不能改变。会改变的变量要用 `let`。
runtime-reads-undefined = `{ $subject }` 不存在，所以无法从中读取。它是不是棋盘上方或下方的一行，或者还没有创建的一行？
runtime-undefined-object = `{ $subject }` 在这里是 `undefined`，所以没有行、细胞或长度。看看它本该在哪里得到值。
runtime-writes-undefined = { $codeLanguage ->
    [python] 代码向不存在的东西写入了内容。列表不会自己变长：请用 `append` 添加每一行和每个细胞，或者一开始就建好完整大小的棋盘。
   *[javascript] 代码向不存在的东西写入了内容。必须先创建一行，才能把细胞放进去。
  }
runtime-not-callable = { $codeLanguage ->
    [python] 用 `( )` 调用的东西不是函数。请检查拼写。要取出一行或一个细胞，请用 `[ ]`。是不是某个变量用了函数的名字，例如 `sum`，或者漏了逗号？
   *[javascript] 用 `( )` 调用的东西不是函数。请检查拼写。要取出一行或一个细胞，请用 `[ ]`。
  }
runtime-not-iterable = { $codeLanguage ->
    [python] 这里需要一个列表，但这个值不是列表。要数到某个数，请写 `for i in range(…)`。要向列表添加一个值，请用 `append`。
   *[javascript] 这里需要一个列表，但这个值不是列表。
  }
runtime-loop-over-number = `for` 需要列表或 `range`，但 `{ $value }` 只是一个数。要从 0 数到它的前一个数，请写 `range({ $value })`。
runtime-missing-import = 必须先导入 `{ $name }`。请在函数上方写：`{ $statement }`
runtime-missing-module = 本页的 Python 中没有 `{ $name }`，或者它拼写有误。每个任务用普通列表就够了，你还可以导入 `copy`、`itertools`、`collections`、`math` 和 `random`。
runtime-no-input = 这里没有人能回答 `input()`。页面会调用你的函数，并通过 `def` 那一行的参数把值传给它。
runtime-failed-assertion = 这个 `assert` 的断言不成立。是函数错了，还是测试错了？在这一行前面加上 `#`，检查就会跳过它继续进行。
runtime-none-value = 这一行中有一个值是 `None`。没有执行到 `return` 的函数会给出它，`append` 也是：请写 `row.append(…)`，前面不要加 `row =`。
runtime-number-as-list = 这里把一个数当成列表来用了。`board[y]` 是一行，而 `board[y][x]` 已经是一个细胞，没有元素，也没有长度。
runtime-needs-whole-number = { $kind ->
    [float] 索引或 `range` 需要整数，但这里得到的是 `{ $kind }`。`/` 的结果总是小数。`//` 得到整数，`%` 得到余数。
    [list] 索引或 `range` 需要整数，但这里得到的是 `{ $kind }`。`for y in board` 给出的是各行本身，`for y in range(len(board))` 给出的才是行号。
   *[other] 索引或 `range` 需要整数，但这里得到的是 `{ $kind }`。
  }
runtime-square-call = 这里在函数后面用了 `[ ]`。要调用函数，请用圆括号 `( )`。
runtime-mixed-types = Python 不能这样计算或比较 `{ $left }` 和 `{ $right }`。`int` 是整数，`list` 可能是一整行，`str` 是字符串。
runtime-text-plus-value = `+` 只能把字符串和另一个字符串连起来。在 `print` 中请改用逗号：`print("n:", n)`。或者先把值转换成字符串：`"n: " + str(n)`
runtime-argument-count = 这次调用传给 `{ $name }` 的值太多或太少。它的 `def` 那一行里每个参数都需要一个值。
runtime-wrong-parameters = 函数的参数太多或太少。它的第一行必须是：`def { $name }({ $parameters }):`
runtime-unassigned-local = 这一行中有一个变量还没有值。请在函数内更靠前的地方给它赋值，例如 `count = 0`，并且通向这里的每条路径都要赋值。
runtime-unassigned-variable = 在这一行，`{ $name }` 还没有值。请在函数内更靠前的地方给它赋值，例如 `{ $name } = 0`，并且通向这里的每条路径都要赋值。
runtime-index-outside = 这一行中有一个索引超出了列表的范围。行和列从 0 开始编号，所以最后一个的编号比总数小 1。
runtime-stack-overflow = 有一个函数在不断调用自己，永不停止。
runtime-out-of-memory = { $codeLanguage ->
    [python] 代码需要的内存超过了 { $mebibytes } MiB，已被停止。是不是有列表在无限增长？或者某个循环永远不会结束？
   *[javascript] 代码需要的内存超过了 { $mebibytes } MiB，已被停止。是不是有列表在无限增长？
  }
runtime-other-error = 代码因以下错误而停止：`{ $error }`
runtime-timeout = 代码运行 { $seconds } 秒后被停止了。
runtime-endless-loop = 这个循环不会结束，已在 { $rounds } 轮后被停止。循环变量是在向终点靠近，还是被循环里的某一行改回去了？
runtime-too-many-iterations = 这个循环太长，已被停止。一个循环最多可以有 { $rounds } 轮。
