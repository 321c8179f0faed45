### Japanese, model-translated. ../en.ftl explains the file.

## Rules and boards that are refused. A reason follows a colon.

unsupported-rule = ルール「{ $text }」には対応していません。{ $cause }。
unknown-rule = 使えるのは、B3/S23のような表記かHighLifeのような名前で指定した、状態が2つのルールだけで、ルールテーブルは使えません
generations-rule = 状態が3つ以上あるGenerationsルールです
rule-table = 状態が3つ以上あるルールと同じように、ルールテーブルが必要です
larger-than-life = より広い範囲のセルを数えるLarger than Lifeルールです
hexagonal-letters = 六角形の配置を表す英字が含まれています
misspelt-rule = ルール「{ $text }」に誤りがあります。{ $cause }。
stray-character = 「{ $after }」のあとに「{ $character }」は書けません
missing-list = B3/S23のように、誕生する数と生存する数が必要です
repeated-list = { $letter }が2回書かれています
too-many-neighbours = { $count }が指定されていますが、周りのセルは最大{ $most }個です
unknown-letter = { $count }{ $letter }という配置はありません。{ $count }に付けられる英字は{ $letters }です
needless-letter = { $count }{ $letter }という配置はありません。{ $count }に英字は付きません
repeated-count = 1つのリストに、{ $count }が違う意味で2回書かれています
letters-with-suffix = 末尾が{ $suffix }のルールでは、配置の英字は使えません
map-length = MAPのあとは、{ $length }文字ではなく、86文字、22文字、6文字のいずれかにしてください
wolfram-number = 奇数では何もない場所がすべて埋まってしまうため、0から254までの偶数が必要です
unsupported-board = 盤面「{ $text }」には対応していません。{ $cause }。
unknown-board = :T80,50（トーラス）、:P80,50（端の外は死）、:K80*,50（クラインの壺）、:C80,50（射影平面）、:S50（球面）のように書いてください
board-sides = 各辺の長さは3～8192セルにしてください
tube = 無限に続く筒になっていますが、各辺の長さは3～8192セルにしてください
strip = 無限に続く帯になっていますが、各辺の長さは3～8192セルにしてください
misplaced-twist = トーラスには :T80+5,50 のようにずれを1つ、クラインの壺には :K80*+1,50 のようにアスタリスク1つと、そのあとにずれを指定できます
oblong-sphere = 球面は :S50 のように正方形です
outside-board = 一部のセルが、パターンに指定された{ $width } × { $height }セルの盤面の外にあります。

## Files that are refused

file-too-large = ファイルが大きすぎます。上限は展開後で{ $mebibytes } MiBです。
too-many-cells = パターンが大きすぎます。Macrocellファイル以外では、生きたセルの上限は1億個です。
too-intricate = パターンが大きすぎて、メモリの上限を超えてしまいます。
too-far = 数が大きすぎます。座標と世代の上限は2^52です。
too-large-to-write = パターンが大きすぎて、この形式にできません。最も多く収められるのはMacrocellです。
damaged-gzip = gzipファイルが壊れているか、途中で切れています。
empty-file = ファイルまたはテキストが空です。
no-pattern = パターンを認識できませんでした。使える形式は、RLE、Plaintext、Life 1.05と1.06、Macrocell、apgcode、0と1のマス目です。
only-comments = コメントだけで、パターンがありません。ファイルが途中で切れている可能性があります。
is-image = これは画像で、パターンファイルではありません。
is-web-page = これはウェブページ（HTML）で、パターンファイルではありません。ページからパターンのテキストをコピーしてください。
is-document = これは圧縮ファイル（ZIPなど）かオフィス文書で、パターンファイルではありません。展開するか、プレーンテキストまたはCSVで保存してください。
is-binary = これはバイナリデータで、パターンファイルではありません。
is-script = これはスクリプトで、パターンファイルではありません。Gollyで実行し、結果をRLEで保存してください。
is-mcell = MCell形式には対応していません。Gollyを使うと、パターンをRLEで保存できます。
is-rule-table = これはルールテーブルで、パターンではありません。ルールテーブルには対応していません。
at-line = { $line }行目：{ $cause }
unexpected = 「{ $text }」は、この{ $format }パターンには書けません。
bad-header = ヘッダー「{ $text }」を読み取れません。
cut-short = パターンが途中で切れていて、終わりの部分がありません。
many-states = 「{ $text }」は生と死以外のセルの状態で、対応していません。
boundary-cell = 「F」はLifeHistoryの境界セルで、対応していません。境界なしでパターンを動かすには、このセルを取り除いてください。
not-a-cell = 「{ $text }」はセルではありません。死んだセルは「.」か「0」、生きたセルは「O」か「1」で書いてください。
mixed-marks = 「{ $one }」と「{ $other }」の両方が使われていて、どれが生きたセルかわかりません。「.」と「O」、または「0」と「1」で書いてください。
unclear-spaces = スペースや空行の意味がわかりません。盤面の1行をテキストの1行にし、死んだセルはすべて「.」で書いてください。
uneven-row = この行は{ $cells }セルですが、最初の行は{ $first }セルです。マス目が途中で切れている可能性があります。
wrapped-rows = 行が途中で折り返されているようです。各行を折り返さずに書いてください。
wrong-size = サイズの指定は{ $one } × { $other }ですが、実際には{ $width } × { $height }セルあります。サイズを直すか、削除してください。
unclear-ellipsis = 「…」がいくつの点を表すのかわかりません。おそらくエディターが置き換えたものです。点を1つずつ書き直すか、RLEを使ってください。
repeat-counts = 行の繰り返し回数は、「!」の行で始まるdblifeファイルでのみ読み込めます。その行を加えるか、すべてのセルを書き出すか、RLEを使ってください。
flat-list = このリストには行の区切りがないため、幅がわかりません。1行ずつかっこで囲んでください。
number-pairs = これらの数の組は、座標かもしれません。「#Life 1.06」の下に1行に1組ずつ書くか、各行を「.」と「O」で描いてください。
several-arrays = 配列が複数あるため、どれがパターンかわかりません。1つだけ残してください。
bad-reference = このMacrocellのノードはノード{ $node }を参照していますが、それは前に定義された半分の大きさのノードではありません。
apgcode-without-cells = apgcode「{ $text }」は名前だけで、セルを含んでいません。
apgcode-population = apgcodeが壊れているか、途中で切れています。{ $named }セルと書かれていますが、実際には{ $found }セルです。
