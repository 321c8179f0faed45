### Simplified Chinese, model-translated. en.ftl explains the file.

## The tasks

counting-title = 数一数邻居
counting-text = `board` 是由各行组成的列表。如果第 `y` 行、第 `x` 列的细胞是活的，`board[y][x]` 就是 1；如果是死的，就是 0。行和列都从左上角的 0 开始数。
  请用 JavaScript 返回这个细胞周围八个细胞中活细胞的个数。棋盘边界之外的细胞都是死的。
counting-todo = 每有一个活邻居，就给 count 加 1。
counting-hint-1 = 先从一个邻居开始。右边的邻居是 `board[y][x + 1]`。如果它是 1，就执行 `count = count + 1`。另外七个在哪里？
counting-hint-2 = 用循环可以少打些字：`for (let row = y - 1; row <= y + 1; row++)` 会遍历三行。在里面再写一个循环，就能遍历三列。这九个细胞中有一个不是邻居。
counting-hint-3 = 读取一个细胞之前，先用 `if` 判断它是否在棋盘上。行号从 0 到 `height - 1`，列号从 0 到 `width - 1`。`&&` 表示“并且”。
next-state-title = 是生是死
next-state-text = 活细胞有 2 个或 3 个活邻居就能存活，否则就会死亡。死细胞恰好有 3 个活邻居就会诞生，否则仍是死的。
  `alive` 是 1 或 0，`neighbours` 是活邻居数。如果细胞在下一代是活的，就返回 1；如果是死的，就返回 0。
next-state-todo = 替换下面这一行：活的返回 1，死的返回 0。
next-state-hint-1 = 有两种情况：细胞现在是活的，或者现在是死的。用 `if (alive === 1) {"{"} … {"}"} else {"{"} … {"}"}` 可以区分它们。
next-state-hint-2 = `===` 判断两个值是否相等。`||` 表示“或者”，`&&` 表示“并且”。两边都要写出完整的判断，例如 `day === 6 || day === 7`。
next-state-hint-3 = `return` 会立即结束函数。所以你可以在细胞能活的每种情况下返回 1，再在最后一行返回 0。
torus-title = 把边界连起来
torus-text = 现在棋盘是环绕的：第一列的左边是最后一列，最上面一行的上方是最下面一行。这样的棋盘叫作环面。
  再数一次活邻居。这一次，每个细胞都有完整的八个邻居，在角上也一样。
torus-hint-1 = 从你任务 1 的代码改起。原来跳过边界之外位置的地方，现在改为查看另一侧。把那里的行号和列号存进新的变量，这样循环就能照常进行。
torus-hint-2 = 在有 10 列的棋盘上，列号 10 要变成 0，列号 -1 要变成 9。这可以用 `if` 做到，行也一样。
torus-hint-3 = 也可以用 `%` 求除法的余数：`10 % 10` 是 0，`13 % 10` 是 3。但 `-1 % 10` 是 -1。可以先加上什么数，又不会改变余数呢？
generation-title = 完整的一代
generation-text = 返回环面上经过一代之后的棋盘：它是由各行组成的列表，每一行又是由 1 和 0 组成的列表。所有细胞同时变化。
  你可以调用自己在任务 3 中写的 `countOnTorus(board, x, y)` 和在任务 2 中写的 `nextState(alive, neighbours)`。
generation-todo = 把下一代的各行填入 next。
generation-hint-1 = 用两个循环遍历每个细胞：外层遍历 `y`，内层遍历 `x`。对每个细胞，先数邻居，再判断生死。
generation-hint-2 = 你需要两个棋盘。只从 `board` 读取，只向 `next` 写入。这样，每个细胞看到的就仍是邻居原来的状态。
generation-hint-3 = `next` 中还没有任何行。`const row = []` 创建一个空行，`row.push(value)` 向这一行添加一个细胞，`next.push(row)` 把这一行添加到棋盘中。
own-rule-title = 你自己的规则
own-rule-text = 康威试过许多规则，才选定现在这一种。请你另外发明一种：像任务 2 那样返回 1 或 0，但换用别的邻居数。
  按“随机”和“播放”，把它和康威的规则并排观察。只要规则与康威的不同、取决于邻居，并且不含随机因素，就能通过。
own-rule-hint-1 = 从你任务 2 的代码改起，改动一个数字。棋盘上的细胞会消亡、填满棋盘，还是一直保持活跃？
own-rule-hint-2 = 如果有 6 个邻居时细胞也能诞生，会怎样？如果有 1 到 5 个邻居时都能存活，又会怎样？其中一种会长出迷宫。

## The page

your-code = 你的代码
our-code = 我们的代码
conways-rule = 康威的规则
show-hint = 提示
hint-number = 提示 { $number }（共 { $count } 条）：
copy-earlier-task = 复制我任务 { $number } 的代码
back-to-my-solution = 回到我的解法
editor-keys = 按 Ctrl+回车或 ⌘+回车进行检查。按 Tab 离开编辑器。
check-help = “检查”会在数百个棋盘上测试你的代码。你用 `console.log(x)` 输出的内容也会显示出来。
check-all = 检查我的全部代码
code-too-long = 太长了：每个任务的代码最多 { $max } 个字符。
cannot-run-code = 这里无法运行代码：code-worker.js 文件未能加载，或者被浏览器拦截了。请检查网络连接后重试。你的代码没有丢失。
cell-highlighted = 已标记。
boards-idle = 按“播放”或“单步”，让你的代码驱动它的棋盘。
boards-outdated = 代码已经改变，棋盘还是改变之前的。按“播放”或“单步”来运行它。
boards-running = 你的代码正在运行……
boards-stuck = 你的棋盘无法继续，因为代码对某个细胞没有给出可用的结果。
boards-agree = 第 { $generation } 代：两个棋盘相同。
boards-differ = 第 { $generation } 代：标记出的 { $count } 个细胞不一致。
rule-boards-help = 实心的是活细胞。选择一个细胞，即可在两个棋盘上同时改变它。
counting-boards-help = 实心的是活细胞。细胞里的数字是它的活邻居数。选择一个细胞，即可在两个棋盘上同时改变它。
log-of-generation = `console.log` 的输出（你的棋盘的这一代）
log-of-counterexample = `console.log` 的输出（本次调用）
log-of-last-board = `console.log` 的输出（最后测试的棋盘）
log-lines-dropped = 另有 { $count } 行未显示

## Links and files

program-link-help = 链接包含你所有任务当前的代码，不包含你的姓名。
program-link-is-local = 这个链接指向这台电脑上的文件。要在另一台电脑上使用，请先“下载”，再在那台电脑的“提交”中选择“从文件继续”。
code-from-link = 这些代码来自链接或文件，与你自己的代码分开保存。只有你要求时，它们才会运行。
open-own-code = 前往我自己的代码
program-damaged = 这个链接已损坏或不完整，所以显示的是你自己的代码。请重新索取链接，并完整复制。
program-newer = 这些代码来自较新的版本。请先更新应用的文件，再打开。
neither-program-nor-hand-in = 这既不是提交的作业，也不是通过“下载”得到的文件。如果其中有代码，请把代码粘贴到编辑器中。

## Grading, in marks.html

code-answers-not-run = 有 { $count } 个答案是代码，尚未运行。这些代码与本页面、你的文件和网络相互隔离。
run-and-grade = 运行并批改
grade-not-run = 尚未运行
open-in-code-editor = 在编辑器中打开，并在棋盘上运行

## The report of a check

report-outdated = 在你修改之前：
check-undecided = 未能判定。
timeout-help = 代码可能是对的：也许设备刚才很忙或处于休眠状态。请再试一次。如果再次超时，请找一找代码中工作量过大的部分。
too-much-logging = 代码可能是对的，但它输出了成千上万行，这很费时间。请把 `console.log` 从循环中去掉，再试一次。
right-on-all-boards = 对于全部 512 种邻域、边界和角落，以及多种形状的棋盘，代码都是正确的。
right-in-all-cases = 对于活细胞和死细胞，无论有几个邻居，代码都是正确的。
your-rule-is = 这种规则叫作 `{ $rule }`：B 后面列出的是让细胞诞生的邻居数，S 后面是让细胞存活的邻居数。
rule-maybe-unintended = 不过，这是你想要的规则吗？
open-on-large-board = 在大棋盘上看看
calls-unsolved-task = 这段代码调用了 `{ $name }`，而它还不正确。请先完成任务 { $number }。
trace-counterexample = 请用下面的例子，手动推演一遍你的代码。`console.log` 可以显示变量的值。
smallest-board = 会出错的最小棋盘（宽 { $width }，高 { $height }）
caption-board = 棋盘
caption-before = 之前
caption-actual = 你的结果
caption-expected = 正确结果
highlighted-cell-state = 标记出的细胞位于 x { $x }，y { $y }，是{ $state }。
call-returns = 返回 `{ $value }`。
call-sets-cell = 把它变成了 `{ $value }`。
call-throws = 因出错而停止。
call-returns-no-board = 返回 `{ $value }`，这不是由各行组成的列表。
call-returns-no-rows = 返回一个空列表，里面一行也没有。
call-returns-wrong-size = 返回一个宽 { $width }、高 { $height } 的棋盘。
expected-value = 正确的值是 `{ $value }`。

## Mistakes that show in what the code does. Each id is a variant of `Mistake` in crates/coach.

missing-return = 函数没有返回任何值。结果必须写在 `return` 后面，只把它输出是不够的。
return-only-sometimes = 在某些情况下，函数没有返回任何值。它是不是运行到末尾也没遇到 `return`，或者返回了一个还没有值的变量？
invalid-count = 结果不是整数。如果结果是 `NaN`，说明加上了某个没有值的东西：从未赋值的变量，或者不存在的细胞。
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
counts-twice = 有的邻居被数了不止一次。
reaches-too-far = 与这个细胞不相接的细胞也被数进去了。邻居的位置与 `x` 和 `y` 都最多相差一格。
swaps-coordinates = 某处的 x 和 y 写反了。对照任务说明，检查它们在每个 `board[…][…]` 和每次调用中的顺序。
only-square-boards = 代码在正方形棋盘上正确，在其他棋盘上却不对。是不是某处把宽度和高度弄混了？
hard-coded-size = 代码在本页的棋盘上正确，在其他尺寸的棋盘上却不对。是不是在该用 `width` 或 `height` 的地方写了固定的数？
reads-out-of-bounds = 在{ $sides }处，代码读取了不在棋盘上的位置。
off-by-one = 在{ $sides }处，计数出错了。是不是某个界限差了一？检查每个 `<`、`<=`、`>` 和 `>=`：第一行和第一列的编号都是 0。
wrong-at-edges = 有一处错误只出现在{ $sides }处。请选那里的一个细胞，手动推演你的代码：它读取了哪些位置？
wrong-in-corners = 边界上是对的，角上却不对。在角上，邻居可能同时越过两条边界。
wraps-around = 对侧边界上的细胞也被数进去了。在这个任务中，边界之外的细胞都是死的。
does-not-wrap = 棋盘没有环绕。边界上的细胞在对侧边界上也有邻居。
negative-remainder = 环绕只在{ $sides }处出错，那里有一个数变成了负数。如果你用了 `%`，请注意：在 JavaScript 中，`-1 % 10` 是 -1，而不是 9。
ignores-alive = 代码没有区分活细胞和死细胞，但两者的规则并不相同。
inverted-rule = 所有答案都反了：1 表示活，0 表示死。
lonely-cell-lives = 邻居太少的活细胞却存活了。
crowded-cell-lives = 邻居太多的活细胞却存活了。
survivor-dies = 本该存活的活细胞却死亡了。
no-birth = 本该诞生的死细胞却仍是死的。
wrong-birth = 不该诞生的死细胞却诞生了。
still-conway = 这仍然是康威的规则。改动一下，让它成为你的规则。
ignores-neighbours = 到目前为止，邻居数对结果没有任何影响。
updates-in-place = 棋盘还没读完就被改动了，所以后面的细胞数到的是已经更新过的邻居。注意：写 `next = board`，或者只复制最外层的列表，各行仍然是与 `board` 共用的。
shared-rows = 结果中的每一行都一样。是不是每一行都用了同一个列表？
nothing-changes = 返回的棋盘没有变化。你保存新的状态并返回新的棋盘了吗？
wrong-result-shape = 结果与棋盘不匹配。行数和每行的长度都要与棋盘相同，而且每个细胞都必须是 1 或 0。
skips-edges = 棋盘中间是对的，但{ $sides }上的细胞不对。循环遍历到它们了吗？
left-edge = 左边界
right-edge = 右边界
top-edge = 上边界
bottom-edge = 下边界

## Lint warnings

lint-assignment-in-condition = 单个 `=` 是赋值，不作任何判断。要判断两个值是否相等，在 JavaScript 中要用 `===`。
lint-boolean-comparison = 细胞是数字 1 和 0。用 `===` 比较时，数字永远不等于 `true` 或 `false`。
lint-number-as-condition = `||` 或 `&&` 后面只有一个数字，而在这里，只要不是 0，就总会被当作“是”。两边都要写出完整的判断，例如 `day === 6 || day === 7`。
lint-chained-comparison = JavaScript 对 `a < b < c` 的理解与数学不同。请写成两个判断，再用 `&&` 连接。
lint-stray-semicolon = `;` 紧跟在 `)` 后面，会立即结束 `if` 或循环。后面的内容就不再属于它了。
lint-unused-result = 这里算出了一个结果，却没有保存。要保存一个值，请用单个 `=`，例如 `a = a + 1`。
lint-in-array = 在 JavaScript 中，`in` 并不判断列表是否包含某个值。`[6, 7].includes(day)` 才可以。
lint-misspelt-variable = 你是想写 `{ $meant }` 吗？没有声明过名为 `{ $word }` 的变量或函数。各处的拼写和大小写必须一致。
lint-shared-variable = `{ $name }` 在这里和另一个函数中都没有 `let`，所以两者用的是同一个变量，会互相改动。请用 `let` 声明它。
lint-parameter-order = 参数的位置被调换了。函数按这个顺序接收值：`{ $name }({ $parameters })`
lint-helper-without-return = `{ $name }` 没有带值的 `return`，所以什么也不返回。使用它的结果的代码得到的是 `undefined`。
lint-callback-without-return = 从这里开始的内层函数缺少 `return`，所以它本该给出的每一行或每个值都是 `undefined`。带 `{"{"} {"}"}` 的函数需要自己的 `return`。
lint-returns-undefined = 这个 `return` 的结果可能是 `undefined`。它来自列表末尾之后的位置，或者没有值的变量或调用。
lint-newline-after-return = 单独占一行的 `return` 不返回任何值。结果必须从同一行开始写。
lint-return-in-loop = 这个 `return` 在循环里面，所以循环还没做完，函数就结束了。它是不是应该放在循环的 `{"}"}` 之后？
lint-loop-off-by-one = 用了 `<=`，这个循环多走了一步。行和列从 0 开始编号，所以最后一个的编号比总数小 1。
lint-wrong-arguments = 这里调用了 `{ $name }({ $values })`，但函数的参数依次是 `{ $parameters }`。位置和个数都必须是数字。

## Syntax errors

syntax-unclosed-bracket = 这个 `{ $bracket }` 没有闭合，缺少一个 `{ $closer }`。
syntax-unopened-bracket = 这个 `{ $bracket }` 没有可配对的括号。要么它是多余的，要么缺少对应的左括号。
syntax-invalid-assignment = 无法给 `=` 左边的内容赋值。要判断两个值是否相等，在 JavaScript 中要用 `===`。
syntax-unterminated-text = 一段字符串或注释从这里开始，却一直没有结束。
syntax-return-outside-function = 这个 `return` 在函数外面。是不是上面的某个 `{"}"}` 出现得太早了？
syntax-malformed-for = 在 JavaScript 中，循环要这样写，带有括号和两个分号：`for (let i = 0; i < 3; i++) {"{"} … {"}"}`
syntax-missing-brackets = 在 JavaScript 中要这样写，两种括号都要有：`{ $word } (a === 1) {"{"} … {"}"}`
syntax-else-with-condition = `else` 后面不带条件。要再作一个判断，请写 `else if (…)`。
syntax-declared-twice = `{ $name }` 已经存在。请换一个名字，或去掉这里的 `let` 或 `const`。
did-you-mean = 你是想写 `{ $meant }` 吗？JavaScript 不会把 `{ $word }` 理解成这个意思。
syntax-lookalike-character = 你是想写半角的 `{ $meant }` 吗？`{ $word }` 看起来相似，却是另一个字符，JavaScript 不认识它。
syntax-invisible-character = 这一行含有看不见的字符，可能是粘贴时带进来的。请删除这一行，重新输入。
syntax-unexpected-end = 代码写到一半就结束了。
syntax-unexpected-token = 按照 JavaScript 的语法，这里不应出现 `{ $word }`。看看它前面是不是漏写或写错了符号。

## Runtime errors

runtime-missing-function = 没有名为 `{ $name }` 的函数。函数名必须保持原样，大小写也不能变。
runtime-browser-global = 这里没有 `{ $name }`。你的代码无法使用页面、存储和网络。要查看某个值，请用 `console.log`。
runtime-unknown-name = 这里无法识别 `{ $name }`。请检查拼写和大小写。用 `let` 声明的变量只在它所在的 `{"{"} {"}"}` 内有效。
runtime-uninitialized = `{ $name }` 在声明它的那一行之前就被使用了。
runtime-assigns-constant = `{ $name }` 是用 `const` 声明的，所以不能改变。会改变的变量要用 `let`。
runtime-reads-undefined = `{ $subject }` 不存在，所以无法从中读取。它是不是棋盘上方或下方的一行，或者还没有创建的一行？
runtime-undefined-object = `{ $subject }` 在这里是 `undefined`，所以没有行、细胞或长度。看看它本该在哪里得到值。
runtime-writes-undefined = 代码向不存在的东西写入了内容。必须先创建一行，才能把细胞放进去。
runtime-not-callable = 用 `( )` 调用的东西不是函数。请检查拼写。要取出一行或一个细胞，请用 `[ ]`。
runtime-not-iterable = 这里需要一个列表，但这个值不是列表。
runtime-stack-overflow = 有一个函数在不断调用自己，永不停止。
runtime-out-of-memory = 代码需要的内存超过了 { $mebibytes } MiB，已被停止。是不是有列表在无限增长？
runtime-other-error = 代码因以下错误而停止：`{ $error }`
runtime-timeout = 代码运行 { $seconds } 秒后被停止了。
runtime-endless-loop = 这个循环不会结束，已在 { $rounds } 轮后被停止。循环变量是在向终点靠近，还是被循环里的某一行改回去了？
runtime-too-many-iterations = 这个循环太长，已被停止。一个循环最多可以有 { $rounds } 轮。
