### Japanese for grids.html, model-translated.

grids-title = どの言語のプログラムでもチェック
grids-write = 1. プログラムを書く
grids-task = Java、C、Pascalなど、どの言語でもかまいません。盤面を読み込み、次の世代を計算して、1行ずつ出力するプログラムを書いてください。
grids-rule = 生きたセルは、周りに生きたセルが2つか3つあれば生き残ります。死んだセルは、ちょうど3つあれば誕生します。それ以外のセルは死んだセルになります。課題に合う端を選んでください。
grids-dead-edges = 端の外は死
grids-joined-edges = 端をつなぐ
grids-dead-help = 端の外はすべて死んだセルです。
grids-joined-help = 最初の列の左には最後の列があり、一番上の行の上には一番下の行があります。
grids-run = 2. テスト盤面で実行する
grids-format = 各盤面の最初には、行数と列数があります。その後にセルが続きます。1は生、0は死です。
grids-redirect = 実行中のプログラムに盤面を貼り付けるか、`{ $command }`のようにファイルを渡してください。
grids-test-boards = テスト盤面
grids-test-board = テスト盤面のテキスト
grids-board = 盤面{ $number }
grids-download-one = { $name }をダウンロード
grids-download-zip = すべてをZIPで
grids-download-joined = すべてを1つのファイルで
grids-paste = 3. 出力を貼り付ける
grids-paste-help = 1つまたは複数の盤面の出力を貼り付けるか、そのファイルをここにドロップしてください。見出しなどの文字は残したままでよく、「.」や「*」などの記号も使えます。

grids-all-right = すべてのテスト盤面で正解です。
grids-right-so-far = ここまでは正解です。
grids-some-wrong = 間違っている盤面：{ $count }個中{ $wrong }個
grids-partly-read = 出力の一部をチェックできません。
grids-not-read = 出力をチェックできません。
grids-missing = まだ結果がない盤面：{ $numbers }
grids-board-right = 盤面{ $number }は正解
grids-board-wrong = 盤面{ $number }は不正解
grids-differences = 塗られたセルは生きています。違うセルには印が付いています（全部で{ $count }個）。
grids-no-differences = 塗られたセルは生きています。すべてのセルが正解です。
grids-several-results = 出力には盤面{ $number }の結果が複数あります。{ $line }行目からの最初の結果だけをチェックしました。

grids-unchanged = これはテスト盤面そのままです。プログラムの出力を貼り付けてください。これが出力なら、新しい状態を保存し、その後で盤面を出力していますか？
grids-later-generation = これは第{ $generation }世代です。1世代だけ計算してから、盤面を出力してください。
grids-other-edges = もう一方の端を選ぶと、この結果は正解になります。課題の端はどちらですか？
grids-needs-soups = この結果だけでは、間違いを特定できません。盤面5か6の出力も、できればすべての盤面の出力を貼り付けてください。
grids-unknown-mistake = よくある間違いには当てはまりません。印の付いたセルを1つ選び、元の盤面で周りのセルを数えて、プログラムを手で追ってみてください。

grids-too-long = 長すぎます。出力は{ $max }文字までです。各盤面について1世代だけ出力してください。
grids-no-board = このテキストには盤面が見つかりません。テスト盤面でプログラムを実行し、セルを1と0で表して、1行ずつ改行して出力してください。
grids-wrong-size = { $line }行目からのマス目は、どのテスト盤面とも大きさが違います（{ $rows }行、{ $columns }列）。プログラムは大きさを読み込んでいますか？ループはすべての行と列に届いていますか？
grids-swapped-size = { $line }行目からのマス目は盤面{ $number }の大きさですが、行と列が逆です。先に書かれているのは行数です。
grids-uneven-row = { $line }行目は、その上の行と長さが違います（セルは{ $cells }個と{ $above }個）。生死にかかわらず、セルごとに記号を1つ出力してください。
grids-unclear-symbols = { $line }行目からのマス目では、どのセルが生きているのか分かりません。生は1、死は0だけを出力してください。ほかの数は、値を入れていないセルから来ているかもしれません。
grids-unclear-spaces = { $line }行目からのマス目は死んだセルが空白なので、大きさが分かりません。死んだセルには点か0を出力してください。
grids-java-address = { $line }行目にあるのは配列のアドレスで、セルではありません。二重ループでセルを出力するか、`Arrays.deepToString`を使ってください。
