### Simplified Chinese, model-translated. ../en.ftl explains the file.

## Rules and boards that are refused. A reason follows a colon.

unsupported-rule = 不支持规则“{ $text }”：{ $cause }。
unknown-rule = 只支持双状态规则（写法如 B3/S23，名称如 HighLife），不支持规则表
generations-rule = 它是 Generations 规则，状态多于两种
rule-table = 它和状态多于两种的规则一样，需要规则表
larger-than-life = 它是 Larger than Life 规则，邻域更大
hexagonal-letters = 它含有表示六边形排列的字母
misspelt-rule = 规则“{ $text }”有误：{ $cause }。
stray-character = “{ $character }”不能跟在“{ $after }”后面
missing-list = 需要写出诞生和存活所需的邻居数，如 B3/S23
repeated-list = { $letter } 出现了两次
too-many-neighbours = 其中的邻居数为 { $count }，但一个细胞最多只有 { $most } 个邻居
unknown-letter = 没有 { $count }{ $letter } 这种排列；{ $count } 可用的字母是 { $letters }
needless-letter = 没有 { $count }{ $letter } 这种排列；{ $count } 后面不带字母
repeated-count = { $count } 在同一个列表中出现了两次，且含义不同
letters-with-suffix = 字母不能与末尾的 { $suffix } 同时使用
map-length = MAP 后面必须有 86、22 或 6 个字符，而不是 { $length } 个
wolfram-number = 需要 0 到 254 的偶数，因为奇数会填满所有空白处
unsupported-board = 不支持网格“{ $text }”：{ $cause }。
unknown-board = 应写成 :T80,50（环面）、:P80,50（死边界）、:K80*,50（克莱因瓶）、:C80,50（交叉曲面）或 :S50（球面）这样的形式
board-sides = 每边的长度必须是 3 到 8192 格
tube = 它是一根无限长的管子，但每边的长度必须是 3 到 8192 格
strip = 它是一条无限长的带子，但每边的长度必须是 3 到 8192 格
misplaced-twist = 环面可以有一处错位，如 :T80+5,50；克莱因瓶可以有一个星号，错位写在星号后面，如 :K80*+1,50
oblong-sphere = 球面的棋盘必须是正方形，如 :S50
outside-board = 有些细胞位于图案自带的 { $width } × { $height } 格棋盘之外。

## Files that are refused

file-too-large = 文件太大：解压后不能超过 { $mebibytes } MiB。
too-many-cells = 图案太大：除 Macrocell 文件外，最多 1 亿个活细胞。
too-intricate = 图案太大：会超出内存上限。
too-far = 有一个数太大：坐标和代数的上限是 2^52。
too-large-to-write = 图案太大，无法使用这种格式。Macrocell 的容量最大。
damaged-gzip = 这个 gzip 文件已损坏或不完整。
empty-file = 文件或文本是空的。
no-pattern = 没有识别出图案。支持的格式有 RLE、Plaintext、Life 1.05 和 1.06、Macrocell、apgcode 以及由 0 和 1 组成的网格。
only-comments = 只有注释，没有图案。文件可能不完整。
is-image = 这是图片，不是图案文件。
is-web-page = 这是网页（HTML），不是图案文件。请从中复制图案的文本。
is-document = 这是压缩包（如 ZIP）或办公文档，不是图案文件。请先解压，或另存为纯文本或 CSV。
is-binary = 这是二进制数据，不是图案文件。
is-script = 这是脚本，不是图案文件。请在 Golly 中运行它，再把结果保存为 RLE。
is-mcell = 不支持 MCell 格式。可以用 Golly 把图案保存为 RLE。
is-rule-table = 这是规则表，不是图案。不支持规则表。
at-line = 第 { $line } 行：{ $cause }
unexpected = “{ $text }”不应出现在这个 { $format } 图案中。
bad-header = 无法读取文件头“{ $text }”。
cut-short = 图案不完整：缺少结尾。
many-states = “{ $text }”是死和活以外的细胞状态，不受支持。
boundary-cell = “F”是 LifeHistory 的边界细胞，不受支持。删除这些细胞，即可在没有边界的情况下运行图案。
not-a-cell = “{ $text }”不是细胞。死细胞请写 . 或 0，活细胞请写 O 或 1。
mixed-marks = 同时使用了“{ $one }”和“{ $other }”，无法确定哪些细胞是活的。请使用 . 和 O，或者 0 和 1。
unclear-spaces = 无法确定空格或空行的含义。请每行文本写一行细胞，每个死细胞都用 . 表示。
uneven-row = 这一行有 { $cells } 个细胞，而第一行有 { $first } 个。网格可能不完整。
wrapped-rows = 各行似乎被自动换行了。请把每行细胞写在同一行文本里。
wrong-size = 给出的尺寸是 { $one } × { $other }，但各行实际共有 { $width } × { $height } 个细胞。请更正或删除尺寸。
unclear-ellipsis = 无法确定“…”代表几个点。这些点很可能被编辑器替换了：请重新写出每个点，或使用 RLE。
repeat-counts = 只有以“!”行开头的 dblife 文件才能在行中使用重复次数。请加上这样一行，或写出每个细胞，或使用 RLE。
flat-list = 这个列表没有分行，无法确定宽度。请把每一行单独放在一对方括号里。
number-pairs = 这些数对可能是坐标。请在“#Life 1.06”下面每行写一对，或用 . 和 O 画出各行。
several-arrays = 数组不止一个，无法确定哪个是图案。请只保留一个。
bad-reference = 这个 Macrocell 节点引用了节点 { $node }，但后者并不是位于它之前、尺寸为它一半的节点。
apgcode-without-cells = apgcode“{ $text }”只是一个名称，不包含细胞。
apgcode-population = 这个 apgcode 已损坏或不完整：它标明有 { $named } 个细胞，实际却有 { $found } 个。
