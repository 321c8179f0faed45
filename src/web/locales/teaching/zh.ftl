### Simplified Chinese, model-translated. en.ftl explains the file.

## The pupil

tasks = 任务
task-number = 任务 { $number }
task-number-solved = 任务 { $number }，已完成
task-of = 任务 { $number }（共 { $count } 个）
solved-of = 已完成 { $solved }/{ $count }
task-keys = 棋盘上的按键：方向键移动，回车键改变细胞，C 键检查。
rule-and-words = 规则和术语
life-in-short = 活细胞有 2 个或 3 个活邻居就能存活，否则就会死亡。死细胞恰好有 3 个活邻居就会诞生。每个细胞有八个邻居，所有细胞同时变化。
life-words = 静物永远不变。振荡器经过若干代会恢复原来的形状，这个代数就是它的周期。飞船会在另一个位置恢复原来的形状。
whose-work = 这是{ $name }的作业。
that-is-me = 是我本人
someone-else = 不是我
next-task = 下一个任务
to-the-hand-in = 前往“提交”
hand-in = 提交
all-solved = 你已完成全部任务。
still-open = 尚未完成：任务 { $numbers }。你仍然可以提交。
your-name = 你的姓名
name-first = 请先输入姓名。
hand-in-help = 把文件或提交码交给老师，任选一种即可。两者都包含你的姓名和答案。本页面不会发送任何内容。
code-needs-a-name = 输入姓名后，就会显示提交码。
save-as-a-file = 保存为文件
file-saved = 文件已存入下载文件夹。请把它交给老师。
code = 提交码
copy-code = 复制提交码
other-tablet = 你是在另一台设备上开始做的吗？请在那台设备上保存文件，再在这里打开。
go-on-from-a-file = 从文件继续
start-afresh = 下一位学生
afresh-deletes = 这会从此浏览器中删除姓名和这份任务单的全部答案。如果还没有提交，请先提交。
delete-and-go-on = 删除并从头开始
delete-and-open = 删除并打开文件
work-not-stored = 此浏览器无法保存你的作业。关闭或刷新本页面前，请先提交。
work-unreadable = 你以前的作业已损坏或来自较新的版本，无法显示。
platform-help = 你做任务时，学习平台会随时收到你的成绩。做完后请按“结束”。只有老师要求时，才需要使用文件或提交码。
finish = 结束
sent-to-the-platform = 平台已收到你的成绩。你可以关闭本页面了。
platform-refused = 学习平台没有接收你的作业。请到“提交”中把它保存为文件。
platform-is-full = 平台已收到你的成绩，但存不下你最大的那些棋盘。要保留它们，请到“提交”中保存文件。
boards-lost = 平台保留了你的成绩，但没有保留以下任务的棋盘：{ $numbers }。只有现在重新完成这些任务，文件或提交码中才会有这些棋盘。
