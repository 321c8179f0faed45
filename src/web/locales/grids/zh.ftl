### Chinese for grids.html, model-translated.

grids-title = 检查任何语言的程序
grids-write = 1. 编写程序
grids-task = 可以用 Java、C、Pascal 或任何其他语言。你的程序要读入一个棋盘，算出它的下一代，再逐行输出。
grids-rule = 有 2 个或 3 个活邻居的活细胞会存活。恰好有 3 个活邻居的死细胞会诞生。其他细胞之后都是死的。请选择你的作业要求的边界：
grids-dead-edges = 死边界
grids-joined-edges = 相连的边界
grids-dead-help = 边界之外的细胞都是死的。
grids-joined-help = 第一列的左边是最后一列，最上一行的上面是最下一行。
grids-run = 2. 用测试棋盘运行
grids-format = 每个棋盘的开头是行数和列数，然后是各个细胞：1 表示活，0 表示死。
grids-redirect = 把棋盘粘贴到正在运行的程序里，或者把文件交给它，例如 `{ $command }`。
grids-test-boards = 测试棋盘
grids-test-board = 测试棋盘的文本
grids-board = 棋盘 { $number }
grids-download-one = 下载 { $name }
grids-download-zip = 全部打包为 ZIP
grids-download-joined = 全部放在一个文件中
grids-paste = 3. 粘贴程序的输出
grids-paste-help = 粘贴一个或多个棋盘的输出，或者把输出文件拖到这里。标题和其他文字可以保留，也可以用 . 和 * 之类的符号。

grids-all-right = 所有测试棋盘都正确。
grids-right-so-far = 到目前为止都正确。
grids-some-wrong = 错误的棋盘：{ $count } 个中有 { $wrong } 个
grids-partly-read = 有一部分输出无法检查。
grids-not-read = 无法检查这份输出。
grids-missing = 还没有结果的棋盘：{ $numbers }。
grids-board-right = 棋盘 { $number } 正确
grids-board-wrong = 棋盘 { $number } 错误
grids-differences = 涂色的细胞是活的。不同的细胞已标出，共 { $count } 个。
grids-no-differences = 涂色的细胞是活的。每个细胞都正确。
grids-several-results = 输出中有棋盘 { $number } 的多个结果。只检查了从第 { $line } 行开始的第一个。

grids-unchanged = 这就是测试棋盘本身，没有变化。请粘贴程序的输出。如果这就是输出：程序是否保存了新状态，并且在那之后才输出棋盘？
grids-later-generation = 这是第 { $generation } 代。程序应当只计算一代，然后输出棋盘。
grids-other-edges = 如果选择另一种边界，这些结果就是正确的。你的作业要求哪种边界？
grids-needs-soups = 这些结果太少，还不能指出错误。请再粘贴棋盘 5 或 6 的输出，最好是所有棋盘的输出。
grids-unknown-mistake = 这不是常见的错误。选一个标出的细胞，在原来的棋盘上数一数它的邻居，再针对它手动推演一遍程序。

grids-too-long = 太长了：输出最多可以有 { $max } 个字符。每个棋盘只输出一代即可。
grids-no-board = 这段文本中没有找到棋盘。请用测试棋盘运行程序，让它把每一行单独输出，并用 1 和 0 表示细胞。
grids-wrong-size = 从第 { $line } 行开始的网格与所有测试棋盘的大小都不同（{ $rows } 行，{ $columns } 列）。程序读入大小了吗？循环遍历到每一行和每一列了吗？
grids-swapped-size = 从第 { $line } 行开始的网格是棋盘 { $number } 的大小，但行和列颠倒了。行数在前。
grids-uneven-row = 第 { $line } 行与上一行的长度不同（分别有 { $cells } 个和 { $above } 个细胞）。无论死活，每个细胞都要输出一个符号。
grids-unclear-symbols = 在从第 { $line } 行开始的网格中，看不出哪些细胞是活的。请只用 1 表示活，用 0 表示死。其他数字可能来自从未赋值的细胞。
grids-unclear-spaces = 从第 { $line } 行开始的网格用空格表示死细胞，因此无法确定大小。请为每个死细胞输出一个点或 0。
grids-java-address = 第 { $line } 行是数组的地址，而不是其中的细胞。请用两层循环输出细胞，或者使用 `Arrays.deepToString`。
