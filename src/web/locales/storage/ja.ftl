### Japanese, model-translated. ../en.ftl explains the file.

## My boards

my-boards = マイ盤面
boards-help = 盤面はこのブラウザーにだけ保存され、ブラウザーが消去することもあります。念のためダウンロードしておいてください。
no-boards = まだ何もありません。描いたり変更したりした盤面は、すべてここに自動で保存されます。
untitled = 無題の盤面
title = タイトル
rename = 名前を変更
duplicate = 複製
copy-of = { $title }のコピー
board-is-back = 「{ $title }」を元に戻しました。
board-gone = その盤面は、別のタブで変更または削除されました。
not-stored = 未保存：ダウンロードしてください
on-screen = 表示中
changed-in-generations = { $count }個の世代で変更あり
download-all = すべての盤面をダウンロード
bring-back = ダウンロードしたものを取り込む
archive-read = 取り込んだ盤面：{ $added }件。{ $known ->
    [0] {""}
   *[other] すでにある盤面：{ $known }件。
  }{ $damaged ->
    [0] {""}
   *[other] 壊れていたため除いた盤面：{ $damaged }件。
  }
not-an-archive = これは「マイ盤面」からダウンロードしたファイルではありません。パターンファイルを開くには、盤面にドロップしてください。
archive-damaged = このファイルは壊れているか、途中で切れています。何も取り込んでいません。
archive-newer = このファイルは、より新しいバージョンのものです。取り込むには、アプリのファイルを更新してください。
unreadable-drawings = 以前に描いた盤面の一部は、壊れているか、より新しいバージョンのものであるため、表示できません。それらも保存されていて、ダウンロードに含まれます。
storage-refused = このブラウザーの保存領域がいっぱいか無効のため、盤面を保存できませんでした。このページを離れる前に、盤面をダウンロードしてください。
too-large-to-keep = この盤面は大きすぎて、「マイ盤面」に保存できません。残すには、「その他」の「ファイルと画像」からダウンロードしてください。
damaged-board = 保存されたこの盤面は壊れているため、開けません。
moved-to-the-bin = 「{ $title }」をごみ箱に入れました。
bin = ごみ箱（{ $count }）
earlier-version = 以前の版
restore = 取り出す
empty-the-bin = ごみ箱を空にする
emptying-is-final = この一覧のものは、二度と取り出せなくなります。
delete-for-good = 完全に削除
storage-unreadable = このブラウザーに保存したものを表示できません。保存領域が無効か、アプリの新しいバージョンのものです。何も削除されていません。
