### Simplified Chinese, model-translated. ../en.ftl explains the file.

## Marks

add-mark = 添加标注
add-mark-help = 框出一些细胞，并说明它们是什么。
mark-number = 标注 { $number }
label = 标注文字
mark-cells = x y 宽 高
mark-generations = 在哪些代显示
span-example = 例如 0-40
add-arrow = 添加箭头
remove-arrow = 删除箭头
remove-mark = 删除标注
caption = 棋盘下方的说明
opens-in = 从第几代开始
stop-at = 在第几代暂停
keep-view = 以当前视图开始
forget-view = 不再使用
view-kept = “重置”和“分享”现在会使用你选定的视图。
marks-help = “分享”会保留以上全部内容，连同颜色以及“学习”在棋盘上显示的内容。
mark-at = 位于 x { DIGITS($x) }，y { DIGITS($y) } 的标注：
a-glider = 滑翔机
a-spaceship = 轻型飞船
an-oscillator = 十五项全能，一种振荡器
they-collide = 它们相撞了！

## Rule section

rule = 规则
born-with = 诞生所需的邻居数
survives-with = 存活所需的邻居数
neighbours = 邻居
moore = 周围 8 个
hexagonal = 六边形 6 个
von-neumann = 上下左右 4 个
by-arrangements = 按邻居的位置选择
letters-help = 每张图也代表它旋转和翻转后的样子。点按一张图，即可开启或关闭它。
rows-help = 在已开启的这些行的下方，会有细胞诞生。
b0-help = 选了 0，所有空白处都会活过来。为避免闪烁，棋盘显示和统计的是与这一背景不同的细胞。
spellings = 也可以输入 B2-a/S12（带字母）、B2/S34H（六边形）、B13/S012V（四个邻居）、W30（单行）或 MAP 规则。每一种在图案库里都有相应的图案。

## Share

controls = 控件
full = 全部
basic = 基本
none = 无
autoplay = 自动播放
readonly = 禁止编辑
preview = 预览
address = 应用所在的网址
address-help = 要生成链接或嵌入代码，请输入应用所在的网址，以 https:// 开头。别人打不开本地文件。下载则不需要网址。
link = 链接
iframe = iframe 嵌入代码
tag = 标签嵌入代码
shortcode = 简码，用于装有生命游戏插件的 WordPress
page = 下载为单个网页
shared-opens-in = 分享的棋盘将从第 { $generation } 代打开。
shared-with-edits = 分享内容包含起始棋盘和之后的所有改动。
shared-without-edits = 其他各代的改动太大，无法分享，因此未包含在内。
long-link = 这个链接很长，有些程序会把它截断。下载更稳妥。
too-long-to-show = 内容太长，无法显示。请使用“复制”。
too-long-for-a-link = 这个棋盘太大，无法放进链接或嵌入代码：浏览器打不开超过 2 MB 的网址。请改用下载。
no-script-hosted = 标签嵌入代码需要 game-of-life.js，而这里只托管了单个网页。请使用 iframe 嵌入代码。

## Questions and notices over the board

would-cut-off = 新棋盘会裁掉 { $count } 个活细胞。
has-cut-off = 新棋盘裁掉了 { $count } 个活细胞。用“撤销”（Ctrl+Z）可以恢复。
other-rule = 这个图案是为规则 { $rule } 设计的，而棋盘使用的是另一种规则。
other-turn = 在这种规则下，奇数代和偶数代有所不同。这个图案要晚一步放置，才能正常演化。
would-cut-off-the-start = 一旦按下“重置”，新棋盘就会裁掉初始图案中的 { $count } 个活细胞。
dropped-edits = “重置”丢弃了你在第 { $generation } 代及以后绘制的内容。
replaced-edits = 这次改动会取代你在第 { $generation } 代及以后所做的改动。
later-edits = 你在第 { $generation } 代又改动过这个棋盘。播放或拖动时间轴即可到达那一代。
now-wraps = 棋盘现在有了固定的尺寸，并采用环绕边界。
now-square = 球面需要正方形的棋盘，所以棋盘已改为 { DIGITS($side) } × { DIGITS($side) }。
marks-stay = 为了放进新棋盘，细胞已经移动。标注的 x 和 y 保持不变。
torn-at-the-edge = 有些细胞原本隔着边界彼此靠近，在新棋盘上被分开了。
dropped-counts = 邻居变少后，规则中达不到的数目已被去掉。在修改规则之前选回原来的邻域，它们就会恢复。
removed-mark = 标注已删除。
beyond-golly = Golly 无法读取这种格式中如此大的坐标。要在 Golly 中使用，请选择 Macrocell。
golly-needs-rle = Golly 无法打开使用这条 B0 规则的 Macrocell 文件。如需用于 Golly，请选择 RLE。
gif-rounded = 这个 GIF 有 { $frames } 代，是周期 { $period } 的整数倍，因此可以无缝循环。
gif-slowed = 为避免闪烁，GIF 播放得比棋盘慢。
fullscreen-refused = 本页面无权使用全屏，所以游戏改为填满所在的窗口或框架。
zoom-in-to-draw = 放大后才能绘制。
