### Japanese, model-translated. ../en.ftl explains the file.

## Marks

add-mark = 注釈を追加
add-mark-help = セルを枠で囲み、それが何かを書きます。
mark-number = 注釈{ $number }
label = ラベル
mark-cells = x y 幅 高さ
mark-generations = 表示する世代
span-example = 例：0-40
add-arrow = 矢印を追加
remove-arrow = 矢印を削除
remove-mark = 注釈を削除
caption = 盤面の下の説明文
opens-in = 開始する世代
stop-at = 停止する世代
keep-view = この表示範囲で開始
forget-view = 解除
view-kept = 「リセット」と「共有」で、選んだ表示範囲が使われるようになりました。
marks-help = 「共有」には、これらすべてと、色、「学習」で盤面に表示している内容が引き継がれます。
mark-at = x { DIGITS($x) }、y { DIGITS($y) }の注釈：
a-glider = グライダー
a-spaceship = 軽量級宇宙船
an-oscillator = 振動子のペンタデカスロン
they-collide = 衝突！

## Rule section

rule = ルール
born-with = 周りがこの数なら誕生
survives-with = 周りがこの数なら生存
neighbours = 周りのセル
moore = 周囲の8個
hexagonal = 六角形で6個
von-neumann = 上下左右の4個
by-arrangements = 周りのセルの配置で選ぶ
letters-help = それぞれの図は、回転したものや鏡写しにしたものも表します。押すとオン・オフが切り替わります。
rows-help = オンにした並びの下に、セルが誕生します。
b0-help = 0を選ぶと、何もない場所のセルがすべて誕生します。点滅を避けるため、盤面ではその背景と異なるセルを表示して数えます。
spellings = B2-a/S12（英字付き）、B2/S34H（六角形）、B13/S012V（周りが4個）、W30（1行ずつ）、MAPルールも入力できます。ライブラリには、それぞれのパターンがあります。

## Share

controls = 操作ボタン
full = すべて
basic = 基本
none = なし
autoplay = 自動再生
readonly = 編集不可
preview = プレビュー
address = アプリを公開しているアドレス
address-help = リンクや埋め込みコードを作るには、アプリを公開しているウェブアドレスを https:// から入力してください。ローカルのファイルは、ほかの人には開けません。ダウンロードにはアドレスは不要です。
link = リンク
iframe = iframeの埋め込みコード
tag = タグの埋め込みコード
shortcode = ショートコード（WordPressのGame of Lifeプラグイン用）
page = 1つのウェブページとしてダウンロード
shared-opens-in = 共有した盤面は第{ $generation }世代で開きます。
shared-with-edits = 最初の盤面と、その後のすべての変更が共有されます。
shared-without-edits = ほかの世代での変更は大きすぎるため、共有されません。
long-link = このリンクはとても長いため、ソフトによっては途中で切れます。ダウンロードのほうが確実です。
too-long-to-show = 長すぎて表示できません。「コピー」を使ってください。
too-long-for-a-link = この盤面は大きすぎて、リンクや埋め込みコードにできません。ブラウザーは2 MBを超えるアドレスを開けません。ダウンロードを使ってください。
no-script-hosted = タグの埋め込みコードにはgame-of-life.jsが必要ですが、ここでは単体のページしか公開されていません。iframeの埋め込みコードを使ってください。

## Questions and notices over the board

would-cut-off = 新しい盤面では、生きたセル{ $count }個が切り捨てられます。
has-cut-off = 新しい盤面で、生きたセル{ $count }個が切り捨てられました。「元に戻す」（Ctrl+Z）で戻せます。
other-rule = このパターンはルール{ $rule }用です。盤面は別のルールで動いています。
other-turn = このルールでは、奇数の世代と偶数の世代で動きが異なります。このパターンは、1世代あとに置かないと本来の動きをしません。
would-cut-off-the-start = 新しい盤面では、「リセット」を押した時点で、初期パターンの生きたセル{ $count }個が切り捨てられます。
dropped-edits = リセットにより、第{ $generation }世代以降に描いた内容は破棄されました。
replaced-edits = この変更は、第{ $generation }世代以降に行った変更を置き換えます。
later-edits = この盤面は、第{ $generation }世代でも変更されています。そこへ進むには、再生するか、タイムラインを動かしてください。
now-wraps = 盤面の大きさが有限になり、端がつながりました。
now-square = 球面には正方形の盤面が必要なため、{ DIGITS($side) } × { DIGITS($side) }にしました。
marks-stay = 新しい盤面に合わせてセルを移動しました。注釈のxとyは変わりません。
torn-at-the-edge = 端をまたいで近くにあったセルが、新しい盤面では離れました。
dropped-counts = 周りのセルが少ないため、届かない個数がルールからなくなりました。ルールを変える前に元の周りのセルを選ぶと、元に戻ります。
removed-mark = 注釈を削除しました。
beyond-golly = この形式では、Gollyはこれほど大きな座標を読み込めません。Gollyで使うには、Macrocellを選んでください。
golly-needs-rle = Gollyは、このB0ルールのMacrocellファイルを開けません。Golly用にはRLEを選んでください。
gif-rounded = きれいにループするよう、GIFは周期{ $period }の整数倍の{ $frames }世代にしました。
gif-slowed = 点滅を避けるため、GIFは盤面より遅く動きます。
fullscreen-refused = このページでは全画面表示が許可されていないため、ウィンドウまたはフレームいっぱいに表示します。
zoom-in-to-draw = 描くには拡大してください。
