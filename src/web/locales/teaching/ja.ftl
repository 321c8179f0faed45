### Japanese, model-translated. en.ftl explains the file.

## The pupil

tasks = 課題
task-number = 課題{ $number }
task-number-solved = 課題{ $number }、正解
task-of = 課題{ $number }（全{ $count }問）
solved-of = { $count }問中{ $solved }問正解
task-keys = 盤面でのキー操作：矢印キーで移動、Enterでセルを変更、Cで判定。
rule-and-words = ルールと用語
life-in-short = 生きたセルは、周りに生きたセルが2個か3個あれば生存し、それ以外は死にます。死んだセルは、ちょうど3個あれば誕生します。各セルの周りには8個のセルがあり、すべてのセルが同時に変化します。
life-words = 固定物体は変化しません。振動子は何世代かたつと元の形に戻り、その世代数を周期といいます。宇宙船は別の場所で元の形に戻ります。
whose-work = これは{ $name }さんの解答です。
that-is-me = 本人です
someone-else = 別の人です
next-task = 次の課題
to-the-hand-in = 「提出」へ進む
hand-in = 提出
all-solved = すべての課題に正解しました。
still-open = まだ正解していない課題：{ $numbers }。このまま提出することもできます。
your-name = あなたの名前
name-first = 先に名前を入力してください。
hand-in-help = ファイルか提出コードのどちらかを先生に渡してください。どちらにも、あなたの名前と解答が入っています。このページからは何も送信されません。
code-needs-a-name = 名前を入力すると、提出コードが表示されます。
save-as-a-file = ファイルに保存
file-saved = ファイルはダウンロードフォルダーにあります。先生に渡してください。
code = 提出コード
copy-code = 提出コードをコピー
other-tablet = 別の端末で始めましたか？その端末でファイルに保存し、ここで開いてください。
go-on-from-a-file = ファイルから再開
start-afresh = 次の生徒
afresh-deletes = 名前と、このワークシートのすべての解答を、このブラウザーから削除します。まだ提出していない場合は、先に提出してください。
delete-and-go-on = 削除して新しく始める
delete-and-open = 削除してファイルを開く
work-not-stored = このブラウザーには解答を保存できません。ページを閉じたり再読み込みしたりする前に、提出してください。
work-unreadable = 以前の解答は、壊れているか、より新しいバージョンのものであるため、表示できません。
platform-help = 成績は、解くたびに学習プラットフォームに送られます。終わったら「終了」を押してください。ファイルや提出コードは、先生に言われたときだけ使ってください。
finish = 終了
sent-to-the-platform = 成績がプラットフォームに届きました。このページは閉じてかまいません。
platform-refused = 学習プラットフォームが解答を受け付けませんでした。「提出」でファイルに保存してください。
platform-is-full = 成績はプラットフォームに届きましたが、特に大きい盤面は容量不足で保存できません。残すには、「提出」でファイルに保存してください。
boards-lost = プラットフォームに成績は残っていますが、次の課題の盤面は残っていません：{ $numbers }。ファイルや提出コードに盤面を含めるには、今もう一度解く必要があります。
