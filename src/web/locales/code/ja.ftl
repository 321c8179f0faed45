### Japanese, model-translated. en.ftl explains the file.

## The tasks

counting-title = 周りのセルを数える
counting-text = `board`は、行を並べた配列です。`board[y][x]`は、`y`行`x`列のセルが生きていれば1、死んでいれば0です。どちらも左上を0として数えます。
  このセルの周りの8個のうち、生きたセルの数を返しましょう。盤面の端の外は、すべて死んだセルです。
counting-todo = 周りの生きたセル1個につき、countに1を足します。
counting-hint-1 = まず、周りのセル1個から始めましょう。右隣は`board[y][x + 1]`です。それが1なら、`count = count + 1`を実行します。残りの7個はどこでしょう？
counting-hint-2 = ループを使うと短く書けます。{ $codeLanguage ->
    [python] `for row in range(y - 1, y + 2):`
   *[javascript] `for (let row = y - 1; row <= y + 1; row++)`
  }で、3つの行を順に調べられます。その中にもう1つループを入れると、3つの列を調べられます。この9個のうち1個は、周りのセルではありません。
counting-hint-3 = セルを読む前に、それが盤面の中にあるかを`if`で確かめましょう。行は0から`height - 1`まで、列は0から`width - 1`までです。{ $codeLanguage ->
    [python] 注意：`board[-1]`はエラーにならず、最後の行を指します。
   *[javascript] `&&`は「かつ」という意味です。
  }
next-state-title = 生きるか死ぬか
next-state-text = 生きたセルは、周りに生きたセルが2個か3個あれば生存し、それ以外は死にます。死んだセルは、ちょうど3個あれば誕生し、それ以外は死んだままです。
  `alive`は1か0で、`neighbours`は周りの生きたセルの数です。次の世代でセルが生きていれば1を、死んでいれば0を返しましょう。
next-state-todo = 下の行を書き換えて、生なら1、死なら0を返します。
next-state-hint-1 = セルが今生きている場合と、今死んでいる場合の2通りがあります。{ $codeLanguage ->
    [python] `if alive == 1: … else: …`
   *[javascript] `if (alive === 1) {"{"} … {"}"} else {"{"} … {"}"}`
  }で場合分けできます。
next-state-hint-2 = { $codeLanguage ->
    [python] `==`は、2つの値が等しいかを調べます。`or`（または）と`and`（かつ）は、2つの条件をつなぎます。`day == 6 or day == 7`のように、両側に条件を省略せずに書きます。
   *[javascript] `===`は、2つの値が等しいかを調べます。`||`は「または」、`&&`は「かつ」という意味です。`day === 6 || day === 7`のように、両側に条件を省略せずに書きます。
  }
next-state-hint-3 = `return`を実行すると、関数はすぐに終わります。そのため、セルが生きる場合ごとに1を返し、最後の行で0を返すという書き方ができます。
torus-title = 端をつなげる
torus-text = 今度は盤面の端がつながっています。最初の列の左には最後の列があり、いちばん上の行の上にはいちばん下の行があります。このような盤面をトーラスといいます。
  `board[y][x]`の周りの生きたセルの数を返しましょう。生きたセルの値は1、死んだセルの値は0です。ここでは、角のセルも含めて、どのセルの周りにも8個のセルがあります。
torus-hint-1 = 課題1のコードを使いましょう。端の外だからと飛ばしていたところで、代わりに反対側を見ます。ループが今までどおり動くよう、その行と列は新しい変数に入れてください。
torus-hint-2 = 10列の盤面では、列10は0に、列-1は9にする必要があります。これは`if`でできます。行も同じです。
torus-hint-3 = 割り算の余りを求める`%`も使えます。`10 % 10`は0、`13 % 10`は3です。{ $codeLanguage ->
    [python] そして、`-1 % 10`は9です。
   *[javascript] ただし、`-1 % 10`は-1です。先に足しておいても余りが変わらない数は何でしょう？
  }
generation-title = 盤面全体を1世代進める
generation-text = トーラス（端がつながった盤面）で1世代進めたあとの盤面を返しましょう。結果は`board`と同じく行の配列で、各行は1と0の配列です。すべてのセルは同時に変化します。
may-call = 前の課題で自分が作った{ $functions }を呼び出せます。
generation-todo = { $codeLanguage ->
    [python] new_board
   *[javascript] next
  }に、次の世代の行を入れます。
generation-hint-1 = `y`のループの中に`x`のループを入れて、すべてのセルを調べましょう。セルごとに、まず数え、次に生死を決めます。
generation-hint-2 = 盤面は2つ必要です。`board`は読むだけ、{ $codeLanguage ->
    [python] `new_board`
   *[javascript] `next`
  }は書くだけにします。そうすれば、どのセルからも、周りのセルが変化する前の状態で見えます。
generation-hint-3 = { $codeLanguage ->
    [python] `new_board`にはまだ行がありません。`row = []`で空の行を作り、`row.append(value)`でその行にセルを追加し、`new_board.append(row)`で行を盤面に追加します。
   *[javascript] `next`にはまだ行がありません。`const row = []`で空の行を作り、`row.push(value)`でその行にセルを追加し、`next.push(row)`で行を盤面に追加します。
  }
own-rule-title = 自分だけのルール
own-rule-text = コンウェイは、たくさんのルールを試してから自分のルールを選びました。別のルールを考えましょう。`alive`は1か0で、`neighbours`は周りの生きたセルの数です。次の世代でセルが生きていれば1を、死んでいれば0を返しましょう。
  「判定」を押すと、自分のルールの動きを盤面全体で見られます。コンウェイのルールと異なり、周りのセルによって結果が変わり、偶然に左右されないルールなら、どれでも正解です。
own-rule-hint-1 = 課題2のコードを使い、数を1つ変えてみましょう。盤面は死滅するでしょうか、埋めつくされるでしょうか、それとも動き続けるでしょうか？
own-rule-hint-2 = 周りが6個でも誕生するとしたら、どうなるでしょう？1個から5個までなら生存するとしたら？どちらか一方では、迷路ができます。

## The page

your-code = あなたのコード
our-code = お手本のコード
conways-rule = コンウェイのルール
programming-language = プログラミング言語
other-programming-language = Java、Cなどほかの言語
switch-code-language = このコードのまま{ $name }で続ける
indent-more = インデントを増やす
indent-less = インデントを減らす
copy-earlier-task = 課題{ $number }の解答をコピー
back-to-my-solution = 自分の正解に戻す
editor-keys = Ctrl+Enterか⌘+Enterで判定します。{ $codeLanguage ->
    [python] Tabでインデントします。Escの次にTabを押すと、エディターから出ます。
   *[javascript] Tabでエディターから出ます。
  }
check-help = 「判定」を押すと、何百もの盤面でコードを試します。{ $codeLanguage ->
    [python] `print(x)`
   *[javascript] `console.log(x)`
  }で出力した内容も表示されます。
check-all = 自分のコードをすべて判定
code-too-long = 長すぎます。1つの課題のコードは{ $max }文字までです。
cannot-run-code = ここではコードを実行できません。ファイル{ $file }を読み込めなかったか、ブラウザーにブロックされています。接続を確認して、もう一度試してください。コード自体は失われていません。
cell-highlighted = 印あり。
boards-idle = 「再生」か「進む」を押すと、あなたのコードで盤面が動きます。
boards-outdated = コードが変更されました。盤面は変更前のものです。「再生」か「進む」を押すと実行します。
boards-running = コードを実行しています…
boards-stuck = 使える結果が返らないセルがあるため、あなたの盤面は先に進めません。
boards-agree = 第{ $generation }世代：2つの盤面は同じです。
boards-differ = 第{ $generation }世代：印の付いた{ $count }個のセルが異なります。
rule-boards-help = 塗られたセルは生きています。セルを選ぶと、両方の盤面で変更されます。
counting-boards-help = 塗られたセルは生きています。セルの中の数字は、その周りの生きたセルの数です。セルを選ぶと、両方の盤面で変更されます。
log-of-generation = 出力（この世代のあなたの盤面）
log-of-counterexample = 出力（この呼び出し）
log-of-last-board = 出力（最後に試した盤面）
log-lines-dropped = 表示されていない残りの行：{ $count }行

## Links and files

program-link-help = リンクには、すべての課題の現在のコードが入っています。名前は入っていません。
program-link-is-local = このリンクは、このコンピューター上のファイルを指しています。別のコンピューターで使うには、「ダウンロード」してから、そちらで「提出」の「ファイルから再開」を使ってください。
code-from-link = このコードはリンクかファイルから読み込んだもので、あなたのコードとは別に扱われます。あなたが操作したときだけ実行されます。
open-own-code = 自分のコードへ
program-damaged = このリンクは壊れているか、途中で切れているため、あなた自身のコードを表示しています。リンクをもう一度送ってもらい、全体をコピーしてください。
program-newer = そのコードは、より新しいバージョンのものです。開くには、アプリのファイルを更新してください。
neither-program-nor-hand-in = これは提出物でも、「ダウンロード」で保存したファイルでもありません。コードが入っている場合は、エディターに貼り付けてください。

## Grading, in marks.html

code-answers-not-run = まだ実行していないコードの解答：{ $count }件。コードは、このページ、あなたのファイル、ネットワークから隔離されています。
run-and-grade = 実行して採点
grade-not-run = 未実行
open-in-code-editor = エディターで開き、盤面で実行

## The report of a check

report-outdated = 変更前の結果：
check-undecided = 判定できませんでした。
timeout-help = コードは正しいかもしれません。端末が混み合っていたか、スリープしていた可能性があります。もう一度試してください。また時間切れになる場合は、処理が多すぎる部分を探しましょう。
too-much-logging = コードは正しいかもしれませんが、何千行も出力しているため時間がかかっています。ループから{ $codeLanguage ->
    [python] `print`
   *[javascript] `console.log`
  }を取り除いて、もう一度試してください。
right-on-all-boards = このコードは、セルとその周りの全512通りの状態でも、端や角でも、さまざまな形の盤面でも正しく動きます。
right-in-all-cases = このコードは、生きたセルでも死んだセルでも、周りの生きたセルがいくつでも正しく動きます。
your-rule-is = このルールは`{ $rule }`と呼ばれます。Bのあとはセルが誕生する数、Sのあとは生存する数です。
rule-maybe-unintended = でも、これは考えていたとおりのルールですか？
open-on-large-board = アプリで開く
calls-unsolved-task = このコードは`{ $name }`を呼び出していますが、それがまだ正しくありません。先に課題{ $number }を解いてください。
trace-counterexample = 下の例で、コードの動きを手で追ってみましょう。変数の中身は{ $codeLanguage ->
    [python] `print`
   *[javascript] `console.log`
  }で確かめられます。
smallest-board = 間違いが起きる最も小さい盤面（幅{ $width }、高さ{ $height }）
caption-board = 盤面
caption-before = 変化前
caption-actual = あなたの結果
caption-expected = 正しい結果
highlighted-cell-state = 印の付いたセル（x { $x }、y { $y }）は{ $state }。
call-returns = は`{ $value }`を返します。
call-sets-cell = はそのセルを`{ $value }`にします。
call-throws = はエラーで止まります。
call-returns-no-board = は`{ $value }`を返しますが、これは行の配列ではありません。
call-returns-no-rows = は、行が1つもない空の配列を返します。
call-returns-wrong-size = は、幅{ $width }、高さ{ $height }の盤面を返します。
expected-value = 正しい値は`{ $value }`です。
