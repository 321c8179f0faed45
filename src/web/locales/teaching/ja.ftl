### Japanese, model-translated. en.ftl explains the file.

## The pupil

tasks = 課題
task-number = 課題{ $number }
task-number-solved = 課題{ $number }、正解
task-of = 課題{ $number }（全{ $count }問）
solved-of = { $count }問中{ $solved }問正解
task-keys = 盤面でのキー操作：矢印キーで移動、Enterでセルを変更、Cで判定。
rule-help = ルールと用語
life-rule-summary = 生きたセルは、周りに生きたセルが2個か3個あれば生存し、それ以外は死にます。死んだセルは、ちょうど3個あれば誕生します。各セルの周りには8個のセルがあり、すべてのセルが同時に変化します。
life-glossary = 固定物体は変化しません。振動子は何世代かたつと元の形に戻り、その世代数を周期といいます。宇宙船は別の場所で元の形に戻ります。
work-owner = これは{ $name }さんの解答です。
work-owner-unknown = この端末で、だれかがこの課題を始めています。
no-name = 名前なし
confirm-owner = 本人です
deny-owner = 別の人です
next-task = 次の課題
go-to-hand-in = 「提出」へ進む
hand-in = 提出
all-solved = すべての課題に正解しました。
unsolved-tasks = まだ正解していない課題：{ $numbers }。このまま提出することもできます。
your-name = あなたの名前
name-required = 先に名前を入力してください。
hand-in-help = ファイルか提出コードのどちらかを先生に渡してください。どちらにも、あなたの名前と解答が入っています。
sends-nothing = このページからは何も送信されません。
code-needs-name = 名前を入力すると、提出コードが表示されます。
save-hand-in-file = ファイルに保存
file-saved = ファイルはダウンロードフォルダーにあります。先生に渡してください。
code = 提出コード
copy-code = 提出コードをコピー
other-device-help = 別の端末で始めましたか？その端末でファイルに保存し、ここで開いてください。
continue-from-file = ファイルから再開
switch-pupil = 次の生徒
switch-pupil-warning = 名前とすべての解答をごみ箱に入れます。あとでここから取り出せます。まだ提出していない場合は、先に提出してください。
confirm-switch-pupil = 削除して新しく始める
work-not-stored = このブラウザーには解答を保存できません。ページを閉じたり再読み込みしたりする前に、提出してください。
work-unreadable = 以前の解答は、壊れているか、より新しいバージョンのものであるため、表示できません。
platform-help = 成績は、解くたびに学習プラットフォームに送られます。やめる前に「終了」を押してください。別の日に続きができます。
finish = 終了
sending = 送信中…
sent-to-platform = 成績がプラットフォームに届きました。このページは閉じてかまいません。
platform-rejected = 学習プラットフォームが解答を受け付けませんでした。「提出」でファイルに保存してください。
platform-unreachable = 接続がないため、最新の解答が学習プラットフォームに届いていません。このページは送信を試し続けます。やめるときは、「提出」でファイルに保存してください。
platform-read-only = これはプレビューか見直しです。いま解いても、学習プラットフォームには何も残りません。成績にするには、プラットフォームで受験を始めるか、「提出」でファイルに保存してください。
platform-full = 成績はプラットフォームに届きましたが、特に大きい盤面は容量不足で保存できません。残すには、「提出」でファイルに保存してください。
boards-lost = プラットフォームに成績は残っていますが、次の課題の盤面は残っていません：{ $numbers }。ファイルや提出コードに盤面を含めるには、今もう一度解く必要があります。
changed-copy = これは、リンクかファイルのコードを変更したコピーです。
show-original = 元のコードを見る
open-changed-copy = 変更したコピーで続ける
open-other-code = リンクかファイルの別のコードで続ける
more-copies = ほかのコピー（{ $count }）

## Errors in sheets and hand-ins

sheet-damaged = このワークシートは壊れているか、途中で切れています。もう一度送ってもらってください。リンクの場合は、全体をコピーしてください。
sheet-newer = このワークシートは、より新しいバージョンのものです。開くには、アプリのファイルを更新してください。
sheet-field-invalid = このワークシートは壊れています。「{ $place }」の値がないか、長すぎるか、使えない値です。
sheet-not-json = このワークシートのファイルは正しいJSONではありません。手で編集した場合は、余分なカンマやコメント、引用符の抜けがないか確認してください。
sheet-field-too-long = このワークシートは上限を超えています。「{ $field }」の長さは{ $count }ですが、上限は{ $max }です。
sheet-not-utf8 = このワークシートはUTF-8で保存されていないため、読めない文字があります。テキストエディターで開き、文字コードをUTF-8にして保存してください。
not-sheet = これは課題のワークシートではありません。提出物は「成績」のページで開いてください。
name-and-cause = { $name }：{ $cause }
hand-in-damaged = この提出物は壊れているか、途中で切れています。
hand-in-newer = この提出物は、より新しいバージョンのものです。開くには、アプリのファイルを更新してください。
hand-in-for-other-sheet = { $name }さんの提出物は、別のワークシート「{ $title }」のものです。
hand-in-duplicate = { $name }さんのまったく同じ提出物がすでにあります。1件として数えます。
neither-sheet-nor-hand-in = ワークシートも提出物も含まれていません。生徒は「提出」でファイルか提出コードを受け取れます。提出コードは「handin」で始まります。
too-many-hand-ins = 1つの表に入る提出物は{ $max }件までです。これ以降の提出物は除かれます。
in-task = 課題{ $number }：{ $cause }

## My sheets

grades = 成績
course = コース
my-sheets = マイワークシート
composer-help = 先生向け：課題のワークシートを作り、リンク、ページ、SCORMパッケージ、紙のいずれかで配布できます。提出物は「成績」で採点できます。
new-sheet = 新しいワークシート
copy-course = 付属のコースをコピー
open-sheet-file = ファイルを開く
untitled-sheet = 無題のワークシート
task-count = 課題{ $count }問
sheets-help = ワークシートはこのブラウザーにだけ保存され、ブラウザーが消去することもあります。念のため、それぞれファイルに保存しておいてください。
sheet-not-stored = このブラウザーの保存領域がいっぱいか無効のため、ワークシートを保存できませんでした。このページを離れる前に、ファイルに保存してください。
sheets-unreadable = 壊れているか、より新しいバージョンのものであるため表示できないワークシート：{ $count }件。これらは保存されたままです。

## Composing

save-sheet-file = ファイルに保存
preview-as-pupil = 生徒として試す
close-preview = ワークシートに戻る
hand-out = 配布
add-task = 課題を追加
add-text = 文章を追加
autosave-help = 変更はすべてこのブラウザーに保存されます。
sheet-is-full = ワークシートに入る課題と文章は、合わせて{ $max }個までです。
field-is-full = この欄はいっぱいです。入力できるのは{ $max }文字までです。
text = 文章
text-for-pupils = 文章（次の課題と一緒に表示されます）
move-up = { $name }を上へ移動
move-down = { $name }を下へ移動
goal = 目標：生徒のパターンが満たすべき条件
goal-required = 目標を選んでください。
choose = 選択…
add-condition = さらに…
condition-number = 条件{ $number }
condition-operator = 条件{ $number }の比べ方
condition-value = 条件{ $number }の数値
remove-condition = 条件{ $number }を削除
condition-value-invalid = 条件{ $number }には{ $min }から{ $max }までの整数を入力してください。
conditions-conflict = 条件{ $one }と条件{ $other }は同時には成り立ちません。どちらかを変更するか削除してください。
choice-is-still = 固定物体である
choice-is-oscillator = 振動子である
choice-is-spaceship = 宇宙船である
choice-ends-empty = 死滅する
choice-ends-still = 最後に固定物体になる
choice-ends-oscillator = 最後に振動子になる
choice-cells = 生きたセルの数が…
choice-period = 最終的な周期が…
choice-lasts = 寿命（世代数）が…
choice-spaceships = 最後に残る宇宙船の数が…
choice-predictions = 生徒が予想に正解する回数：
operator-exactly = ちょうど
operator-at-least = 最低でも
operator-at-most = 最大でも
task-instructions = 生徒が読む問題文（空欄なら目標を文にしたもの）
max-edits-label = 生徒が変更できるセルの数
max-edits-invalid = 生徒が変更できるセルの数には、3のような整数を入力するか、空欄のままにしてください。
any-number = 制限なし
editable-area-label = 生徒がセルを変更できる場所
anywhere = どこでも
outline-area = 範囲を囲む
start-pattern = 初期パターン
model-answer = 模範解答
pattern-help = 生徒が最初に使うパターンを描くか、空のままにしてください。盤面のサイズ、ルール、ライブラリは「その他」にあります。
outline-help = 盤面をドラッグして、生徒が変更できるセルを囲んでください。
model-help = ここで課題を解いてください。その盤面が模範解答として記録されます。生徒に渡ることはありません。
model-recorded = 模範解答を記録しました。別の正解を描くと、それに置き換わります。
model-fails = この模範解答では正解になりません。{ $reasons }
already-solved = 初期パターンがすでに目標を満たしているため、生徒のすることがありません。正解は「模範解答」に描いてください。
nothing-to-predict = 開始パターンのどのセルも変化しないため、予想するものがなく、誰も正解できません。
comes-to-rest = 第{ $generation }世代からは何も変化しないため、予想する変化がすぐになくなります。変化し続けるパターンを選ぶか、予想の回数を減らしてください。
no-edits-allowed = 生徒が変更できるセルが0個のため、誰も正解できません。
area-off-the-board = 囲んだ範囲が盤面の外にあるため、誰も正解できません。範囲を囲み直してください。
population-out-of-reach = 生徒が変更できるセルだけでは、目標が求める生きたセルの数にできません。
pattern-too-long = 大きすぎてワークシートに入りません。各パターンはRLEで{ $max }文字までです。
pattern-rejected = 課題のパターンは前のままです。{ $cause }

## Handing out

fix-errors-first = このワークシートはまだ配布できません：
hand-out-help = どの方法でも、模範解答は生徒に渡りません。変更したあとは、ワークシートを配布し直してください。
link-help = ワークシート全体がリンクに入っています。
copy-link = リンクをコピー
local-link = このリンクはお使いのコンピューター上のファイルを指しているため、生徒は開けません。オフラインページを使ってください。
sheet-too-long = このワークシートは大きすぎて、リンクにできません。ブラウザーは2 MBを超えるアドレスを開けません。
offline-page = オフラインページ
offline-help = インターネットなしで使える1つのファイルです。
download-offline-page = ページをダウンロード
scorm-package = SCORM 1.2
scorm-help = Moodleなどの学習プラットフォーム用です。得点はプラットフォームに集まります。
download-package = パッケージをダウンロード
paper = 紙
paper-help = ワークシートには空のマス目が付きます。解答集は、答えが載った先生用のものです。
print-sheet = ワークシートを印刷
print-answer-key = 解答集を印刷
grading-link-help = 生徒はファイルか提出コードを提出します。それを次のページで開いてください：

## On paper

answer-key-title = 解答集：{ $title }
pupil-name = 名前
generation-number = 第{ $generation }世代
your-answer = 解答欄
scratch-grid = 下書き用
edits-on-paper = 変更できるセルの数：{ $max }
area-on-paper = 破線の枠の中のみ
predict-on-paper = 変化するセルに点を付けてから、次の世代を次のマス目に描きましょう
too-large-for-paper = この盤面は大きすぎて、紙に収まりません。マス目は1辺{ $max }セルまでです。
no-model = 模範解答は記録されていません。

## Grading

grades-help = すべての解答を、お使いのコンピューター上で改めて採点します。付属のコース、「ルールをプログラミングしよう」、このブラウザーで作ったワークシートの場合は、ワークシートを追加する必要はありません。
drop-here = ワークシートと提出物を、個別に、またはZIPにまとめて、ここにドロップしてください。
choose-files = ファイルを選択
paste-codes = または、提出コードかワークシートのリンクを貼り付け
add-codes = 追加
pasted-text = 貼り付けたテキスト
reading-files = 読み込み中…
sheet-is-missing = これまでの提出物：{ $count }件。次に、ワークシート「{ $title }」のファイル、リンク、オフラインページのいずれかを追加してください。
hand-ins-are-missing = ワークシートを読み込みました。次に、提出物を追加してください。
grading-in-progress = 未採点の解答：{ $count }件
all-graded = { $count }件の提出物を採点しました。
some-undecided = 判定に時間がかかり、今のところ正解に数えていない解答：{ $count }件。ほかはすべて採点済みです。
continue-grading = 採点を続ける
sheet-from = ワークシートの読み込み元：{ $source }
other-sheets = ほかに選べるワークシートと版
made-on-this-sheet = この版で作成された提出物：{ $total }件中{ $count }件
grade-by-this-sheet = このワークシートで採点
sheet-among-hand-ins = これは提出物ではなくワークシートです。
skipped = スキップ：{ $count }件
download-csv = CSVをダウンロード
csv-separator-choice = 列の区切り文字
csv-with-commas = カンマ区切りのCSV
csv-with-semicolons = セミコロン区切りのCSV
clear-class = 内容を消去
class-summary = { $title }（提出物{ $count }件）
other-classes = このブラウザーにあるほかのクラス
table-help = 解答を選ぶと、内容を見られます。
terms-changed = 一部の生徒は、課題{ $numbers }の目標または制限が異なっていました。成績はすべて、上に示したワークシートに基づいています。別の版で採点するには、その版を選ぶか、リンクかページを追加してください。
class-not-stored = この表は、タブを閉じると消えます。提出物を保管するか、CSVをダウンロードしてください。
class-stored = 提出物は生徒の名前とともにこのブラウザーに残ります。共用のコンピューターでは、終わったらこのページを消去し、ごみ箱を空にしてください。
grade-solved = 正解
grade-unsolved = 不正解
grade-missing = 解答なし
grade-outdated = 初期パターンが異なるため未採点
grade-waiting = 採点中
grade-undecided = 未判定
nth-hand-in = 提出物{ $nth }（全{ $count }件）
solved-tasks = 正解数
solved-by = 正解率
handed-in = 提出日時
folder = フォルダー
hand-in-number = この名前での提出番号
is-latest = 採用（1 = 最新）
hardest-first = 課題（難しい順）
task-statistics = { $count }人中{ $solved }人が正解、{ $tried }人が挑戦。平均判定回数：{ $checks }
attempt-count = 判定{ $count }回
prediction-legend = 生徒の予想です。点は正しい印、バツは誤った印、破線の輪は見落とした変化を表します。
prediction-counts = 正解：{ $found }、見落とし：{ $missed }、誤り：{ $extra }
graded-answer = 採点された解答
latest-draft = 最新の作業（採点対象外）
previous-pupil = 前の生徒
next-pupil = 次の生徒
previous-task = 前の課題

## The course

course-title = 2回の授業で学ぶライフゲーム
course-rules = 1回目の授業です。各セルは生きているか死んでいるかのどちらかで、周りには8個のセルがあります。生きたセルは、周りに生きたセルが2個か3個あれば生存し、それ以外は死にます。死んだセルは、ちょうど3個あれば誕生します。すべてのセルは同時に変化します。これが1世代です。
course-one-step = 誕生するセルと死ぬセルのすべてに印を付けましょう。各世代とも、1回目の解答だけが有効です。
course-two-steps = 変化するセルに印を付けましょう。2世代続けて正解してください。
course-walk = 3世代続けて予想しましょう。この形はあとでまた使うので、覚えておいてください。
course-stillness = まったく変化しないパターンを固定物体といいます。固定物体では、どの生きたセルの周りにも生きたセルが2個か3個あり、どの死んだセルの周りでも、生きたセルがちょうど3個にはなりません。
course-mend = これは、あと少しで固定物体です。セルを1個変更して、固定物体にしましょう。
course-still = ちょうど6個のセルで固定物体を作りましょう。
course-rhythm = 振動子は変化しますが、何度でも元の形に戻ります。課題1の3個のセルが、最も小さい振動子です。
course-oscillator = 4個以上のセルで振動子を作りましょう。
course-second-lesson = 2回目の授業です。正体がわかるまでに時間がかかるパターンもあります。「再生」や「進む」で先の様子を見られます。自分のパターンは消えずに残ります。
course-fade = 死滅するけれど、それまでに3世代以上かかるパターンを作りましょう。
course-ships = 宇宙船は、別の場所で元の形に戻ります。最も小さいものはセルが5個で、グライダーと呼ばれます。課題3に出てきた形です。
course-spaceship = 宇宙船を作りましょう。
course-repair = この大きめの宇宙船は、セルが1個欠けています。足して直しましょう。
course-crashes = グライダーは、何かにぶつからない限り飛び続けます。進路に置くものは、グライダーが来るまで残っていなければなりません。
course-stop = 緑の枠の中に4個以下のセルを置いて、グライダーを止めましょう。宇宙船を1個も逃がしてはいけません。
course-vanish = 今度は、緑の枠の中に3個以下のセルを置いて、すべてを消しましょう。
course-long-lives = 小さなパターンのほとんどは、すぐに安定します。中には何百世代も変化し続けるものもありますが、どれがそうかは、見ただけでは誰にもわかりません。たくさん試しましょう！
course-long-life = セルが7個以下で、安定するまでに100世代以上かかる初期パターンを見つけましょう。
course-end = 固定物体、振動子、宇宙船、長寿型。これらはすべて、最初に学んだたった1つのルールから生まれます。
after-course = JavaScriptを少し書けますか？それなら、こちらへ進みましょう：
code-page-title = ルールをプログラミングしよう
