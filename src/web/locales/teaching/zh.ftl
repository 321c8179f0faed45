### Simplified Chinese, model-translated. en.ftl explains the file.

## The pupil

tasks = 任务
task-number = 任务 { $number }
task-number-solved = 任务 { $number }，已完成
task-of = 任务 { $number }（共 { $count } 个）
solved-of = 已完成 { $solved }/{ $count }
task-keys = 棋盘上的按键：方向键移动，回车键改变细胞，C 键检查。
rule-help = 规则和术语
life-rule-summary = 活细胞有 2 个或 3 个活邻居就能存活，否则就会死亡。死细胞恰好有 3 个活邻居就会诞生。每个细胞有八个邻居，所有细胞同时变化。
life-glossary = 静物永远不变。振荡器经过若干代会恢复原来的形状，这个代数就是它的周期。飞船会在另一个位置恢复原来的形状。
work-owner = 这是{ $name }的作业。
work-owner-unknown = 有人已在这台设备上开始做这些任务。
no-name = 未填姓名
confirm-owner = 是我本人
deny-owner = 不是我
next-task = 下一个任务
go-to-hand-in = 前往“提交”
hand-in = 提交
all-solved = 你已完成全部任务。
unsolved-tasks = 尚未完成：任务 { $numbers }。你仍然可以提交。
your-name = 你的姓名
name-required = 请先输入姓名。
hand-in-help = 把文件或提交码交给老师，任选一种即可。两者都包含你的姓名和答案。
sends-nothing = 本页面不会发送任何内容。
code-needs-name = 输入姓名后，就会显示提交码。
save-hand-in-file = 保存为文件
file-saved = 文件已存入下载文件夹。请把它交给老师。
code = 提交码
copy-code = 复制提交码
other-device-help = 你是在另一台设备上开始做的吗？请在那台设备上保存文件，再在这里打开。
continue-from-file = 从文件继续
switch-pupil = 下一位学生
switch-pupil-warning = 这会把姓名和全部答案移至回收站。以后可以在这里恢复。如果还没有提交，请先提交。
confirm-switch-pupil = 删除并从头开始
work-not-stored = 此浏览器无法保存你的作业。关闭或刷新本页面前，请先提交。
work-unreadable = 你以前的作业已损坏或来自较新的版本，无法显示。
platform-help = 你做任务时，学习平台会随时收到你的成绩。离开前请按“结束”。你可以改天继续。
finish = 结束
sending = 正在发送……
sent-to-platform = 平台已收到你的成绩。你可以关闭本页面了。
platform-rejected = 学习平台没有接收你的作业。请到“提交”中把它保存为文件。
platform-unreachable = 没有网络连接，学习平台还没有收到你最新的作业。本页面会继续尝试。如果必须离开，请到“提交”中保存文件。
platform-read-only = 这只是预览或回顾：学习平台不会保存你现在做的任何内容。要获得成绩，请在平台上开始一次作答，或到“提交”中保存文件。
platform-full = 平台已收到你的成绩，但存不下你最大的那些棋盘。要保留它们，请到“提交”中保存文件。
boards-lost = 平台保留了你的成绩，但没有保留以下任务的棋盘：{ $numbers }。只有现在重新完成这些任务，文件或提交码中才会有这些棋盘。
changed-copy = 这是链接或文件中代码的一份已修改的副本。
show-original = 查看原始代码
open-changed-copy = 继续使用已修改的副本
open-other-code = 继续使用来自链接或文件的其他代码
more-copies = 更多副本（{ $count }）

## Errors in sheets and hand-ins

sheet-damaged = 这份任务单已损坏或不完整。请重新索取；如果是链接，请完整复制。
sheet-newer = 这份任务单来自较新的版本。请先更新应用的文件，再打开。
sheet-field-invalid = 这份任务单已损坏：“{ $place }”的值缺失、太长或无效。
sheet-not-json = 这份任务单的文件不是有效的 JSON。如果曾手动编辑，请检查是否有多余的逗号、注释或缺少引号。
sheet-field-too-long = 这份任务单超出了限制：“{ $field }”的长度为 { $count }，上限是 { $max }。
sheet-not-utf8 = 这份任务单没有以 UTF-8 保存，部分文字无法读取。请用文本编辑器打开，并以 UTF-8 编码保存。
not-sheet = 这不是任务单。作业请添加到“成绩”页面。
name-and-cause = { $name }：{ $cause }
hand-in-damaged = 这份作业已损坏或不完整。
hand-in-newer = 这份作业来自较新的版本。请先更新应用的文件，再打开。
hand-in-for-other-sheet = { $name }的作业属于另一份任务单：“{ $title }”。
hand-in-duplicate = { $name }的同一份作业出现了第二次，只计一次。
neither-sheet-nor-hand-in = 其中既没有任务单，也没有作业。学生可以在“提交”中获取文件或提交码，提交码以“handin”开头。
too-many-hand-ins = 一张表最多容纳 { $max } 份作业。这一份及之后的作业未被收入。
in-task = 任务 { $number }：{ $cause }

## My sheets

grades = 成绩
course = 课程
my-sheets = 我的任务单
composer-help = 供教师使用：编写任务单，再以链接、网页、SCORM 包或纸质形式发给学生。收到的作业可在“成绩”中批改。
new-sheet = 新建任务单
copy-course = 复制现成课程
open-sheet-file = 打开文件
untitled-sheet = 未命名任务单
task-count = { $count } 个任务
sheets-help = 任务单只保存在此浏览器中，可能会被浏览器清除。为保险起见，请把每份都保存为文件。
sheet-not-stored = 此浏览器无法保存你的任务单：存储空间已满或已被禁用。离开本页面前，请先把它保存为文件。
sheets-unreadable = 有 { $count } 份任务单已损坏或来自较新的版本，无法显示。它们仍会保留。

## Composing

save-sheet-file = 保存为文件
preview-as-pupil = 以学生身份试做
close-preview = 返回任务单
hand-out = 发放
add-task = 添加任务
add-text = 添加文字
autosave-help = 每次改动都会保存在此浏览器中。
sheet-is-full = 一份任务单中，任务和文字合计最多 { $max } 项。
field-is-full = 这一栏已满：最多 { $max } 个字符。
text = 文字
text-for-pupils = 文字，与其后的任务一起显示
move-up = 上移“{ $name }”
move-down = 下移“{ $name }”
goal = 目标：学生的图案必须做到什么
goal-required = 请选择目标。
choose = 请选择…
add-condition = 并且…
condition-number = 条件 { $number }
condition-operator = 条件 { $number } 的比较方式
condition-value = 条件 { $number } 的数值
remove-condition = 删除条件 { $number }
condition-value-invalid = 条件 { $number } 需要一个 { $min } 到 { $max } 之间的整数。
conditions-conflict = 条件 { $one } 和条件 { $other } 不能同时成立。请修改或删除其中一个。
choice-is-still = 是静物
choice-is-oscillator = 是振荡器
choice-is-spaceship = 是飞船
choice-ends-empty = 最终消亡
choice-ends-still = 最终成为静物
choice-ends-oscillator = 最终成为振荡器
choice-cells = 活细胞数…
choice-period = 最终周期…
choice-lasts = 寿命（代数）…
choice-spaceships = 最终的飞船数…
choice-predictions = 学生预测正确的次数：
operator-exactly = 恰好为
operator-at-least = 至少为
operator-at-most = 至多为
task-instructions = 学生看到的说明（留空则显示目标的文字描述）
max-edits-label = 学生可以改动多少个细胞
max-edits-invalid = 学生可以改动的细胞数请填写整数（如 3），或者留空。
any-number = 不限数量
editable-area-label = 学生可以改动哪里的细胞
anywhere = 不限位置
outline-area = 框出一个区域
start-pattern = 初始图案
model-answer = 参考答案
pattern-help = 绘制学生开始时的图案，也可以留空。棋盘尺寸、规则和图案库都在“更多”中。
outline-help = 现在请在棋盘上拖动，框出学生可以改动的细胞。
model-help = 请在这里完成任务。你的棋盘会被记录为参考答案，它绝不会发给学生。
model-recorded = 参考答案已记录。如果你画出另一种解法，就会取代它。
model-fails = 参考答案没能完成任务。{ $reasons }
already-solved = 初始图案已经达到目标，学生无事可做。解法应放在“参考答案”中。
nothing-to-predict = 初始图案中没有细胞会变化，没有什么可预测，所以没人能完成这个任务。
comes-to-rest = 从第 { $generation } 代起不再有变化，学生很快就没有变化可预测。请选择会持续变化的图案，或减少预测次数。
no-edits-allowed = 学生可以改动 0 个细胞，所以没人能完成这个任务。
area-off-the-board = 框出的区域在棋盘之外，所以没人能完成这个任务。请重新框选。
population-out-of-reach = 只改动允许的细胞，学生无法达到目标要求的活细胞数。
pattern-too-long = 图案太大，无法放进任务单：每个图案的 RLE 最多 { $max } 个字符。
pattern-rejected = 任务仍保留原来的图案。{ $cause }

## Handing out

fix-errors-first = 任务单还不能发放：
hand-out-help = 无论用哪种方式，学生都不会得到参考答案。修改后，请重新发放任务单。
link-help = 整份任务单都包含在链接中。
copy-link = 复制链接
local-link = 这个链接指向你电脑上的文件，学生打不开。请使用离线网页。
sheet-too-long = 这份任务单太大，无法放进链接：浏览器打不开超过 2 MB 的网址。
offline-page = 离线网页
offline-help = 只有一个文件，无需联网。
download-offline-page = 下载网页
scorm-package = SCORM 1.2
scorm-help = 用于 Moodle 等学习平台，由平台收集得分。
download-package = 下载 SCORM 包
paper = 纸质版
paper-help = 任务单上是空白网格。答案页上有答案，供你使用。
print-sheet = 打印任务单
print-answer-key = 打印答案页
grading-link-help = 学生会提交文件或提交码。请把它们添加到：

## On paper

answer-key-title = 答案页：{ $title }
pupil-name = 姓名
generation-number = 第 { $generation } 代
your-answer = 你的答案
scratch-grid = 草稿区
edits-on-paper = 可改动的细胞数：{ $max }
area-on-paper = 仅限虚线框内
predict-on-paper = 在每个将要变化的细胞上画一个点，再把下一代画在下一个网格里
too-large-for-paper = 这个棋盘太大，无法印在纸上：网格每边最多 { $max } 格。
no-model = 没有记录参考答案。

## Grading

grades-help = 每个答案都会在这里重新批改，批改在你自己的电脑上进行。如果任务单是现成课程或“编程实现规则”，或者是你在此浏览器中编写的，就不必添加。
drop-here = 把任务单和作业拖到这里，单个文件或 zip 压缩包都可以。
choose-files = 选择文件
paste-codes = 也可以粘贴提交码或任务单的链接
add-codes = 添加
pasted-text = 粘贴的文本
reading-files = 正在读取…
sheet-is-missing = 目前有 { $count } 份作业。现在请添加任务单“{ $title }”：它的文件、链接或离线网页都可以。
hand-ins-are-missing = 任务单已就绪。现在请添加作业。
grading-in-progress = 待批改的答案：{ $count } 个
all-graded = 已批改 { $count } 份作业。
some-undecided = 有 { $count } 个答案判定较慢，暂不算完成。其余的都已批改。
continue-grading = 继续批改
sheet-from = 任务单来源：{ $source }
other-sheets = 可选的其他任务单和版本
made-on-this-sheet = 正是用这个版本完成的作业：{ $total } 份中有 { $count } 份
grade-by-this-sheet = 用这份任务单批改
sheet-among-hand-ins = 这是任务单，不是作业。
skipped = 已跳过：{ $count } 项
download-csv = 下载 CSV
csv-separator-choice = 列分隔符
csv-with-commas = 逗号分隔的 CSV
csv-with-semicolons = 分号分隔的 CSV
clear-class = 清空本页
class-summary = { $title }（作业 { $count } 份）
other-classes = 此浏览器中的其他班级
table-help = 选择一个答案即可查看。
terms-changed = 部分学生的目标或限制不同。涉及的任务：{ $numbers }。所有成绩都按上方所示的任务单评定。要按其他版本评定，请选择该版本，或添加它的链接或网页。
class-not-stored = 关闭标签页后，这张表就会消失。请保留作业，或下载 CSV。
class-stored = 作业会连同学生姓名一起保留在此浏览器中。在公用电脑上，用完后请清空本页和回收站。
grade-solved = 已完成
grade-unsolved = 未完成
grade-missing = 未作答
grade-outdated = 基于另一个初始图案作答，未批改
grade-waiting = 正在批改
grade-undecided = 尚未判定
nth-hand-in = 第 { $nth } 份作业（共 { $count } 份）
solved-tasks = 完成数
solved-by = 完成率
handed-in = 提交时间
folder = 文件夹
hand-in-number = 该姓名下的第几份作业
is-latest = 是否计入（1 = 最新）
hardest-first = 任务按从难到易排列
task-statistics = { $count } 人中有 { $solved } 人完成，{ $tried } 人尝试过。平均检查次数：{ $checks }
attempt-count = 检查了 { $count } 次
prediction-legend = 学生的预测。圆点表示标对，叉表示标错，虚线圆圈表示遗漏的变化。
prediction-counts = 正确：{ $found }，遗漏：{ $missed }，错误：{ $extra }
graded-answer = 已批改的答案
latest-draft = 最新草稿（不计分）
previous-pupil = 上一位学生
next-pupil = 下一位学生
previous-task = 上一个任务

## The course

course-title = 两节课学会生命游戏
course-rules = 第 1 课。每个细胞要么是活的，要么是死的，周围都有八个邻居。活细胞有 2 个或 3 个活邻居就能存活，否则就会死亡。死细胞恰好有 3 个活邻居就会诞生。所有细胞同时变化一次，就是一代。
course-one-step = 标记每一个将要诞生或死亡的细胞。每一代只有第一次尝试才算数。
course-two-steps = 标记将会变化的细胞。要连续答对两代。
course-walk = 连续预测三代。记住这个形状：后面还会用到它。
course-stillness = 永远不变的图案叫作静物。它的每个细胞都有 2 个或 3 个活邻居，而且没有哪个死细胞恰好有 3 个活邻居。
course-mend = 这个图案差一点就是静物了。改动一个细胞，让它成为静物。
course-still = 构造一个恰好有 6 个细胞的静物。
course-rhythm = 振荡器会变化，但会一次又一次地恢复原来的形状。任务 1 中的三个细胞就是最小的振荡器。
course-oscillator = 构造一个至少有 4 个细胞的振荡器。
course-second-lesson = 第 2 课。有些图案要过一阵子才显出真面目。用“播放”和“单步”可以看到之后的变化，你自己的图案不会丢失。
course-fade = 构造一个会消亡的图案，但它至少要经过 3 代才消亡。
course-ships = 飞船会恢复原来的形状，但位置变了。最小的飞船有 5 个细胞，叫作滑翔机。你在任务 3 中见过它。
course-spaceship = 构造一艘飞船。
course-repair = 这艘较大的飞船少了一个细胞。把它补回去。
course-crashes = 只要不撞上东西，滑翔机就会一直飞下去。你用来挡路的东西，必须能坚持到它飞来。
course-stop = 在绿框内最多用 4 个细胞拦住滑翔机。不能让任何飞船飞走。
course-vanish = 现在，在绿框内最多用 3 个细胞，让一切都消失。
course-long-lives = 大多数小图案很快就会稳定下来。少数图案会持续变化几百代，而光靠看，谁也分辨不出是哪些。多试一试吧！
course-long-life = 找出一个最多有 7 个细胞的初始图案，它至少要经过 100 代才稳定下来。
course-end = 静物、振荡器、飞船和长寿图案：它们全都来自你一开始学的那一条规则。
after-course = 你会写一点 JavaScript 吗？那就从这里继续：
code-page-title = 编程实现规则
