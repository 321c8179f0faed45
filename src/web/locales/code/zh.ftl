### Simplified Chinese, model-translated. en.ftl explains the file.

## The tasks

counting-title = 数一数邻居
counting-text = `board` 是由各行组成的列表。如果第 `y` 行、第 `x` 列的细胞是活的，`board[y][x]` 就是 1；如果是死的，就是 0。行和列都从左上角的 0 开始数。
  请返回这个细胞周围八个细胞中活细胞的个数。棋盘边界之外的细胞都是死的。
counting-todo = 每有一个活邻居，就给 count 加 1。
counting-hint-1 = 先从一个邻居开始。右边的邻居是 `board[y][x + 1]`。如果它是 1，就执行 `count = count + 1`。另外七个在哪里？
counting-hint-2 = 用循环可以少打些字：{ $codeLanguage ->
    [python] `for row in range(y - 1, y + 2):`
   *[javascript] `for (let row = y - 1; row <= y + 1; row++)`
  } 会遍历三行。在里面再写一个循环，就能遍历三列。这九个细胞中有一个不是邻居。
counting-hint-3 = 读取一个细胞之前，先用 `if` 判断它是否在棋盘上。行号从 0 到 `height - 1`，列号从 0 到 `width - 1`。{ $codeLanguage ->
    [python] 注意：`board[-1]` 不会报错，它表示最后一行。
   *[javascript] `&&` 表示“并且”。
  }
next-state-title = 是生是死
next-state-text = 活细胞有 2 个或 3 个活邻居就能存活，否则就会死亡。死细胞恰好有 3 个活邻居就会诞生，否则仍是死的。
  `alive` 是 1 或 0，`neighbours` 是活邻居数。如果细胞在下一代是活的，就返回 1；如果是死的，就返回 0。
next-state-todo = 替换下面这一行：活的返回 1，死的返回 0。
next-state-hint-1 = 有两种情况：细胞现在是活的，或者现在是死的。用 { $codeLanguage ->
    [python] `if alive == 1: … else: …`
   *[javascript] `if (alive === 1) {"{"} … {"}"} else {"{"} … {"}"}`
  } 可以区分它们。
next-state-hint-2 = { $codeLanguage ->
    [python] `==` 判断两个值是否相等。`or`（或者）和 `and`（并且）用来连接两个判断。两边都要写出完整的判断，例如 `day == 6 or day == 7`。
   *[javascript] `===` 判断两个值是否相等。`||` 表示“或者”，`&&` 表示“并且”。两边都要写出完整的判断，例如 `day === 6 || day === 7`。
  }
next-state-hint-3 = `return` 会立即结束函数。所以你可以在细胞能活的每种情况下返回 1，再在最后一行返回 0。
torus-title = 把边界连起来
torus-text = 现在棋盘是环绕的：第一列的左边是最后一列，最上面一行的上方是最下面一行。这样的棋盘叫作环面。
  请返回 `board[y][x]` 的活邻居数。活细胞的值是 1，死细胞的值是 0。在这里，每个细胞都有完整的八个邻居，在角上也一样。
torus-hint-1 = 从你任务 1 的代码改起。原来跳过边界之外位置的地方，现在改为查看另一侧。把那里的行号和列号存进新的变量，这样循环就能照常进行。
torus-hint-2 = 在有 10 列的棋盘上，列号 10 要变成 0，列号 -1 要变成 9。这可以用 `if` 做到，行也一样。
torus-hint-3 = 也可以用 `%` 求除法的余数：`10 % 10` 是 0，`13 % 10` 是 3。{ $codeLanguage ->
    [python] 而 `-1 % 10` 是 9。
   *[javascript] 但 `-1 % 10` 是 -1。可以先加上什么数，又不会改变余数呢？
  }
generation-title = 完整的一代
generation-text = 返回环面（边界相连的棋盘）上经过一代之后的棋盘。和 `board` 一样，结果是由各行组成的列表，每一行又是由 1 和 0 组成的列表。所有细胞同时变化。
may-call = 你可以调用自己在前面的任务中写的 { $functions }。
generation-todo = 把下一代的各行填入 { $codeLanguage ->
    [python] new_board
   *[javascript] next
  }。
generation-hint-1 = 用两个循环遍历每个细胞：外层遍历 `y`，内层遍历 `x`。对每个细胞，先数邻居，再判断生死。
generation-hint-2 = 你需要两个棋盘。只从 `board` 读取，只向 { $codeLanguage ->
    [python] `new_board`
   *[javascript] `next`
  } 写入。这样，每个细胞看到的就仍是邻居原来的状态。
generation-hint-3 = { $codeLanguage ->
    [python] `new_board` 中还没有任何行。`row = []` 创建一个空行，`row.append(value)` 向这一行添加一个细胞，`new_board.append(row)` 把这一行添加到棋盘中。
   *[javascript] `next` 中还没有任何行。`const row = []` 创建一个空行，`row.push(value)` 向这一行添加一个细胞，`next.push(row)` 把这一行添加到棋盘中。
  }
own-rule-title = 你自己的规则
own-rule-text = 康威试过许多规则，才选定现在这一种。请你另外发明一种：`alive` 是 1 或 0，`neighbours` 是活邻居数。如果细胞在下一代是活的，就返回 1；如果是死的，就返回 0。
  按“检查”，就能在整个棋盘上观察你的规则。只要规则与康威的不同、取决于邻居，并且不含随机因素，就能通过。
own-rule-hint-1 = 从你任务 2 的代码改起，改动一个数字。棋盘上的细胞会消亡、填满棋盘，还是一直保持活跃？
own-rule-hint-2 = 如果有 6 个邻居时细胞也能诞生，会怎样？如果有 1 到 5 个邻居时都能存活，又会怎样？其中一种会长出迷宫。

## The page

your-code = 你的代码
our-code = 我们的代码
conways-rule = 康威的规则
programming-language = 编程语言
other-programming-language = Java、C 或其他语言
switch-code-language = 保留这段代码，改用 { $name }
indent-more = 增加缩进
indent-less = 减少缩进
copy-earlier-task = 复制我任务 { $number } 的代码
back-to-my-solution = 回到我的解法
editor-keys = 按 Ctrl+回车或 ⌘+回车进行检查。{ $codeLanguage ->
    [python] 按 Tab 缩进。先按 Esc 再按 Tab 离开编辑器。
   *[javascript] 按 Tab 离开编辑器。
  }
check-help = “检查”会在数百个棋盘上测试你的代码。你用 { $codeLanguage ->
    [python] `print(x)`
   *[javascript] `console.log(x)`
  } 输出的内容也会显示出来。
check-all = 检查我的全部代码
code-too-long = 太长了：每个任务的代码最多 { $max } 个字符。
cannot-run-code = 这里无法运行代码：{ $file } 文件未能加载，或者被浏览器拦截了。请检查网络连接后重试。你的代码没有丢失。
cell-highlighted = 已标记。
boards-idle = 按“播放”或“单步”，让你的代码驱动它的棋盘。
boards-outdated = 代码已经改变，棋盘还是改变之前的。按“播放”或“单步”来运行它。
boards-running = 你的代码正在运行……
boards-stuck = 你的棋盘无法继续，因为代码对某个细胞没有给出可用的结果。
boards-agree = 第 { $generation } 代：两个棋盘相同。
boards-differ = 第 { $generation } 代：标记出的 { $count } 个细胞不一致。
rule-boards-help = 实心的是活细胞。选择一个细胞，即可在两个棋盘上同时改变它。
counting-boards-help = 实心的是活细胞。细胞里的数字是它的活邻居数。选择一个细胞，即可在两个棋盘上同时改变它。
log-of-generation = 你的棋盘在这一代的输出
log-of-counterexample = 本次调用的输出
log-of-last-board = 最后测试的棋盘的输出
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
too-much-logging = 代码可能是对的，但它输出了成千上万行，这很费时间。请把 { $codeLanguage ->
    [python] `print`
   *[javascript] `console.log`
  } 从循环中去掉，再试一次。
right-on-all-boards = 对于全部 512 种邻域、边界和角落，以及多种形状的棋盘，代码都是正确的。
right-in-all-cases = 对于活细胞和死细胞，无论有几个邻居，代码都是正确的。
your-rule-is = 这种规则叫作 `{ $rule }`：B 后面列出的是让细胞诞生的邻居数，S 后面是让细胞存活的邻居数。
rule-maybe-unintended = 不过，这是你想要的规则吗？
open-on-large-board = 在应用中打开
calls-unsolved-task = 这段代码调用了 `{ $name }`，而它还不正确。请先完成任务 { $number }。
trace-counterexample = 请用下面的例子，手动推演一遍你的代码。{ $codeLanguage ->
    [python] `print`
   *[javascript] `console.log`
  } 可以显示变量的值。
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
