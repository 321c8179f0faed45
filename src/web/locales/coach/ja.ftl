### Japanese, model-translated. en.ftl explains the file.

## Mistakes that show in what the code does. Each id is a variant of `Mistake` in crates/coach.

missing-return = 関数が何も返していません。結果は`return`のあとに書きます。出力するだけでは足りません。
return-only-sometimes = 関数が何も返さない場合があります。`return`を通らずに最後まで進んだり、まだ値のない変数を返したりしていませんか？
invalid-count = { $codeLanguage ->
    [python] 結果が整数ではありません。個数の代わりに、文字列やリスト、`True`を返していませんか？
   *[javascript] 結果が整数ではありません。`NaN`の場合は、値を入れていない変数や存在しないセルなど、値のないものを足しています。
  }
invalid-state = セルは、生なら1、死なら0にします。ほかの値は使えません。
constant-result = どのセルが生きていても、結果がいつも同じです。
nondeterministic = 同じ入力なのに、違う答えが返ってきます。コードに乱数があったり、次の呼び出しまで値が残る変数が関数の外にあったりしませんか？
mutates-board = 関数が盤面を書き換えています。盤面は読むだけにしてください。
counts-itself = そのセル自身も数えています。自分自身は周りのセルに入りません。
counts-only-itself = そのセル自身だけを見ていて、周りのセルを1個も見ていません。それぞれの`board[…][…]`は、どのセルを読んでいますか？
always-subtracts-one = 死んだセルでは、数が1少なくなっています。そのセル自身を数えていないときにも、その分を引いていませんか？
counts-dead-cells = 周りの生きたセルではなく、死んだセルを数えています。
counts-all-cells = 周りの死んだセルも数えています。どのセルが生きていても数が同じです。数える前に、そのセルが1かどうかを確かめましょう。
wrong-initial-count = 生きたセルが1つもない盤面で、数が0ではなく{ $count }になります。
never-above-one = 周りの8セルがすべて生きていても、数が1のままです。1を足す代わりに1を代入したり、最初の1つで数えるのをやめたりしていませんか？
depends-on-position = 端から離れた場所でも、セルによって数え方が違います。`x`や`y`を使っている所を1つずつ確かめましょう。取り違えていませんか？そこに必要ですか？
no-diagonals = 斜めのセルを数えていません。角で接するセルも、周りのセルです。
misses-neighbours = 周りの8個のうち、{ $count }個しか数えていません。生きたセルを1個だけにして、その周りの数字を2つの盤面で比べると、どれが抜けているかわかります。
stops-one-short = { $codeLanguage ->
    [python] 右側、または下側のセルを数えていません。`range`やスライスは、2つ目の数の手前で終わります。`range(2, 5)`は`2, 3, 4`になります。
   *[javascript] 右側、または下側のセルを数えていません。ループが1回早く終わっていませんか？
  }
counts-twice = 周りのセルのどれかを、2回以上数えています。
reaches-too-far = このセルに接していないセルも数えています。周りのセルは、`x`との差も`y`との差も1以下です。
swaps-coordinates = { $codeLanguage ->
    [other] どこかでxとyが逆になっています。読み込み、数え上げ、出力のどこでも、行と列の順序は同じですか？
   *[javascript] どこかでxとyが逆になっています。それぞれの`board[…][…]`と関数の呼び出しで、順序を課題の文章と比べてください。
  }
only-square-boards = 正方形の盤面では動きますが、ほかの形では動きません。どこかで幅と高さを取り違えていませんか？
hard-coded-size = このページの盤面では動きますが、ほかのサイズの盤面では動きません。`width`や`height`を使うところに、決まった数を書いていませんか？
reads-out-of-bounds = { $sides }で、盤面の外を読んでいます。
off-by-one = { $codeLanguage ->
    [python] { $sides }で、数え方が間違っています。範囲が1つずれていませんか？`<`、`<=`、`>`、`>=`を1つずつ確かめましょう。最初の行と列の番号は0です。`range`やスライスは、2つ目の数の手前で終わります。`range(2, 5)`は`2, 3, 4`になります。
   *[javascript] { $sides }で、数え方が間違っています。範囲が1つずれていませんか？`<`、`<=`、`>`、`>=`を1つずつ確かめましょう。最初の行と列の番号は0です。
  }
wrong-at-edges = { $sides }でだけ起きる間違いがあります。そこにあるセルで、コードの動きを手で追ってみましょう。どの位置を読んでいますか？
wrong-in-corners = 端では正しく動きますが、角では動きません。角では、周りのセルが2つの端を同時に越えた先にあることがあります。
wraps-around = 反対側の端のセルを数えています。この課題では、端の外はすべて死んだセルです。
negative-index = { $sides }で、反対側の端のセルを数えています。インデックス`-1`はエラーにならず、最後の行やセルを指します。使う前に、インデックスが0より小さくないか調べましょう。
does-not-wrap = 盤面の端がつながっていません。端のセルでは、反対側の端のセルも周りのセルに入ります。
negative-remainder = { $codeLanguage ->
    [python] 数が負になる{ $sides }でだけ、うまくつながっていません。その数を飛ばしたり、変えたり、スライスの始まりに使ったりしていませんか？`%`を使うと反対側の端に移ります。`-1 % 10`は9です。
   *[javascript] 数が負になる{ $sides }でだけ、うまくつながっていません。`%`を使っている場合、JavaScriptでは`-1 % 10`は9ではなく-1になります。
  }
ignores-alive = 生きたセルと死んだセルを同じように扱っていますが、ルールはそれぞれ異なります。
inverted-rule = 答えがすべて逆です。1が生、0が死です。
lonely-cell-lives = 周りの生きたセルが少なすぎるのに、セルが生存しています。
crowded-cell-lives = 周りの生きたセルが多すぎるのに、セルが生存しています。
survivor-dies = 生存するはずのセルが死んでいます。
no-birth = 誕生するはずのセルが、死んだままです。
wrong-birth = 死んだままのはずのセルが、誕生しています。
still-conway = まだコンウェイのルールのままです。どこかを変えて、自分のルールにしましょう。
ignores-neighbours = 今のところ、周りの生きたセルの数が結果に影響していません。
updates-in-place = { $codeLanguage ->
    [python] 盤面を読んでいる途中で書き換えているため、あとのセルは、すでに新しくなった周りのセルを数えています。`new_board = board`、`board.copy()`、`board[:]`では、2つの盤面が行を共有したままです。行ごとにコピーが必要です。
    [other] 盤面を読んでいる途中で書き換えているため、あとのセルは、すでに新しくなった周りのセルを数えています。新しい状態は、元の盤面と行を共有しない、2つ目の盤面に書き込みましょう。
   *[javascript] 盤面を読んでいる途中で書き換えているため、あとのセルは、すでに新しくなった周りのセルを数えています。`next = board`としたり、外側の配列だけをコピーしたりしても、行は`board`と共有されたままなので注意してください。
  }
shared-rows = { $codeLanguage ->
    [python] 結果の行がすべて同じです。すべての行に、同じ1つのリストを使っていませんか？`[[0] * width] * height`は、同じ1つの行を繰り返します。ループの1回ごとに、新しい行を作りましょう。
   *[javascript] 結果の行がすべて同じです。すべての行に、同じ1つの配列を使っていませんか？
  }
nothing-changes = { $codeLanguage ->
    [other] 盤面が変化しないまま返されています。新しい状態を保存し、新しい盤面を出力していますか？
   *[javascript] 盤面が変化しないまま返されています。新しい状態を保存し、新しい盤面を返していますか？
  }
wrong-result-shape = 結果が盤面と合っていません。行の数も各行の長さも盤面と同じにして、すべてのセルに1か0を入れてください。
skips-edges = { $codeLanguage ->
    [python] 盤面の中央は正しいですが、{ $sides }のセルが違います。ループはそこまで届いていますか？`range`やスライスは、2つ目の数の手前で終わります。`range(2, 5)`は`2, 3, 4`になります。
   *[javascript] 盤面の中央は正しいですが、{ $sides }のセルが違います。ループはそこまで届いていますか？
  }
left-edge = 左端
right-edge = 右端
top-edge = 上端
bottom-edge = 下端

## Lint warnings

lint-assignment-in-condition = { $codeLanguage ->
    [python] `=`が1つだと値の代入になり、何も調べません。Pythonでは、2つの値が等しいかは`==`で調べます。
   *[javascript] `=`が1つだと値の代入になり、何も調べません。JavaScriptでは、2つの値が等しいかは`===`で調べます。
  }
lint-boolean-comparison = セルは数値の1と0です。`===`では、数値が`true`や`false`と等しくなることはありません。
lint-number-as-condition = { $codeLanguage ->
    [python] `or`か`and`のあとに、数だけが書かれています。ここでは、0以外の数はいつも「はい」として扱われます。`day == 6 or day == 7`のように、両側に条件を省略せずに書きます。
   *[javascript] `||`か`&&`のあとに、数だけが書かれています。ここでは、0以外の数はいつも「はい」として扱われます。`day === 6 || day === 7`のように、両側に条件を省略せずに書きます。
  }
lint-chained-comparison = JavaScriptは、`a < b < c`を数学と同じようには読みません。2つの条件に分けて、`&&`でつないでください。
lint-stray-semicolon = `)`のすぐあとに`;`があると、`if`やループはそこで終わります。そのあとの部分は、中身として扱われません。
lint-unused-result = ここでは計算をしていますが、結果を保存していません。値を保存するには、`a = a + 1`のように`=`を1つ使います。
lint-in-array = JavaScriptの`in`では、配列に値が含まれるかは調べられません。`[6, 7].includes(day)`なら調べられます。
lint-misspelt-variable = `{ $meant }`のつもりでしたか？`{ $word }`という変数や関数は宣言されていません。つづりと大文字・小文字は、どこでも同じにしてください。
lint-shared-variable = `{ $name }`には、ここでも別の関数でも`let`がありません。そのため両方が同じ変数を使い、互いに書き換えてしまいます。`let`で宣言してください。
lint-parameter-order = 引数の順番が入れ替わっています。この関数は、次の順で値を受け取ります：`{ $name }({ $parameters })`
lint-helper-without-return = { $codeLanguage ->
    [python] `{ $name }`には値を返す`return`がないため、何も返しません。その結果を使うコードは`None`を受け取ります。
   *[javascript] `{ $name }`には値を返す`return`がないため、何も返しません。その結果を使うコードは`undefined`を受け取ります。
  }
lint-callback-without-return = ここから始まる内側の関数に`return`がないため、返すはずの行や値がすべて`undefined`になります。`{"{"} {"}"}`のある関数には、それ自身の`return`が必要です。
lint-returns-undefined = この`return`の結果が`undefined`になることがあります。リストの末尾より先の位置や、値のない変数・呼び出しが原因です。
lint-newline-after-return = 行に`return`だけがあると、何も返しません。結果は同じ行から書き始めてください。
lint-return-in-loop = { $codeLanguage ->
    [python] この`return`はループの中にあるため、ループが終わる前に関数が終わってしまいます。ループの後に実行するには、いちばん外側の`for`や`while`とインデントをそろえます。
   *[javascript] この`return`はループの中にあるため、ループが終わる前に関数が終わってしまいます。ループの`{"}"}`の後に置くべきではありませんか？
  }
lint-loop-off-by-one = { $codeLanguage ->
    [python] `+ 1`のため、このループは1回多く進みます。行と列の番号は0から始まるので、`range(3)`で`0, 1, 2`の3つすべてになります。
   *[javascript] `<=`のため、このループは1回多く進みます。行と列の番号は0から始まるので、最後の番号は個数より1小さくなります。
  }
lint-wrong-arguments = `{ $name }({ $values })`と呼び出していますが、この関数は`{ $parameters }`をこの順に受け取ります。{ $kind ->
    [state] 最初がセルの状態（1か0）、次が周りの生きたセルの数です。
   *[board] 最初が盤面全体、次が列と行の番号（整数）です。
  }
lint-text-for-number = セルも個数も数です。引用符で囲んだ`"1"`は文字列なので、数の`1`と等しくなることはありません。
lint-needless-quotes = 引用符で囲んだ`{ $word }`は、ただの文字列です。引用符を外して`{ $meant }`と書きましょう。
lint-remainder-before-sum = `%`は`+`や`-`より先に計算されるので、ここでは式の最後の部分にしかかかりません。`{ $meant }`のように、かっこで囲みましょう。
lint-negative-slice = 盤面の端では、このスライスが`-1`から始まります。これはリストの末尾を指すため、必要なセルが入りません。`max(0, …)`を使うと、数が0より小さくなりません。
lint-broken-sum = この行は`+`で始まっていますが、上の行の続きにはなりません。足し算の全体を`( )`で囲みましょう。
lint-overwritten-variable = このループは、元の値がまだ必要な`{ $name }`を上書きしています。ループの変数には別の名前を付けましょう。
lint-code-after-return = 関数はこの`return`で終わるため、その下の行は実行されません。それらの後に置くべきではありませんか？
lint-indent-more = この行は、上のループや`if`が終わってから実行されます。中に入れるのなら、インデントを深くしましょう。
lint-indent-less = この行は、上のループや`if`の中に入っています。その後で実行するのなら、インデントを浅くしましょう。
lint-defined-twice = `{ $name }`がここでもう一度定義されていて、チェックされるのは片方だけです。この名前の`def`は1つだけにしてください。

## Syntax errors

syntax-unclosed-bracket = この`{ $bracket }`が閉じられていません。`{ $closer }`が足りません。
syntax-unopened-bracket = この`{ $bracket }`には、閉じる相手がありません。余分か、開きかっこが足りないかのどちらかです。
syntax-invalid-assignment = { $codeLanguage ->
    [python] `=`の左にあるものには、値を代入できません。Pythonでは、2つの値が等しいかは`==`で調べます。
   *[javascript] `=`の左にあるものには、値を代入できません。JavaScriptでは、2つの値が等しいかは`===`で調べます。
  }
syntax-unterminated-text = ここで始まる文字列かコメントが、閉じられていません。
syntax-return-outside-function = { $codeLanguage ->
    [python] この`return`は関数の外にあります。関数の中の行はすべて、`def`より深くインデントします。
   *[javascript] この`return`は関数の外にあります。上にある`{"}"}`の位置が早すぎませんか？
  }
syntax-malformed-for = { $codeLanguage ->
    [python] Pythonのループは、`in`とコロンを使って、次のように書きます：`for i in range(3):`
   *[javascript] JavaScriptのループは、かっこと2つのセミコロンを使って、次のように書きます：`for (let i = 0; i < 3; i++) {"{"} … {"}"}`
  }
syntax-missing-brackets = JavaScriptでは、2種類のかっこを使って、次のように書きます：`{ $word } (a === 1) {"{"} … {"}"}`
syntax-else-with-condition = { $codeLanguage ->
    [python] `else`には条件を付けられません。別の条件を調べるには、`elif …:`と書きます。
   *[javascript] `else`には条件を付けられません。別の条件を調べるには、`else if (…)`と書きます。
  }
syntax-declared-twice = `{ $name }`はすでにあります。別の名前にするか、ここの`let`や`const`を省いてください。
did-you-mean = { $codeLanguage ->
    [python] `{ $meant }`のつもりでしたか？Pythonでは、`{ $word }`はその意味になりません。
   *[javascript] `{ $meant }`のつもりでしたか？JavaScriptでは、`{ $word }`はその意味になりません。
  }
syntax-lookalike-character = { $codeLanguage ->
    [python] 半角の`{ $meant }`のつもりでしたか？`{ $word }`は似ていますが別の文字で、Pythonでは使えません。
   *[javascript] 半角の`{ $meant }`のつもりでしたか？`{ $word }`は似ていますが別の文字で、JavaScriptでは使えません。
  }
syntax-invisible-character = この行に見えない文字があります。貼り付けたときに入ったのかもしれません。行を消して、入力し直してください。
syntax-unexpected-end = コードが途中で終わっています。
syntax-unexpected-token = { $codeLanguage ->
    [python] Pythonでは、ここに`{ $word }`は書けません。すぐ前に、記号の抜けや打ち間違いがないか確かめてください。
   *[javascript] JavaScriptでは、ここに`{ $word }`は書けません。すぐ前に、記号の抜けや打ち間違いがないか確かめてください。
  }
syntax-missing-colon = `{ $word }`で始まる行の終わりには、コロン`:`が必要です。
syntax-missing-indent = この`{ $word }`には中身がありません。次に、スペース4つ分深くインデントしたコードが1行以上必要です。
syntax-unexpected-indent = この行はインデントが深すぎます。前の行より右から始められるのは、`:`で終わる行の次だけです。
syntax-inconsistent-indent = この行は、上のどのブロックとも位置がそろっていません。同じブロックの行は、同じ数のスペースで始めます。
syntax-mixed-tabs = タブでインデントした行と、スペースでインデントした行が混ざっています。見た目は同じでも、Pythonでは数え方が違います。この行をほかの行と同じ方法でインデントしてください。
syntax-unmatched-else = この`{ $word }`には対応する`if`がありません。両者の位置をそろえ、間の行はすべて、それより深くインデントします。
syntax-outside-loop = `{ $word }`はループの中でしか使えません。この行のインデントは足りていますか？関数を終えるには`return`を使います。
syntax-needless-word = Pythonでは、ここに`{ $word }`は要りません。消してください。
syntax-braces = Pythonでは、ブロックを`{"{"} {"}"}`で囲みません。この行を`:`で終え、中に入る行をインデントします。
syntax-incomplete-comparison = `{ $word }`の両側には、`day == 6 or day == 7`のように、条件を省略せずに書きます。
syntax-comma-between-values = カンマで並べるだけでは「どれか」という意味になりません。複数の値と一度に比べるには、`{ $meant }`と書きます。
syntax-comma-between-questions = カンマでは2つの条件をつなげません。両方が成り立つ必要があるなら`and`、片方でよいなら`or`と書きます。
syntax-incomplete-line = この行の終わりに、何かが足りません。次の行に続けるには、式全体を`( )`で囲みます。
syntax-other-language = { $codeLanguage ->
    [python] これはJavaScriptのようですが、エディターはPythonに設定されています。
   *[javascript] これはPythonのようですが、エディターはJavaScriptに設定されています。
  }

## Runtime errors

runtime-missing-function = `{ $name }`という関数がありません。関数の名前は、大文字・小文字も含めて元のままにしてください。
runtime-unknown-function = ここには`{ $name }`という関数がありません。この課題の関数の上に、自分で書いてください。
runtime-browser-global = { $codeLanguage ->
    [python] `{ $name }`はここにはありません。あなたのコードからは、ページ、保存領域、ネットワークを使えません。値を見るには、`print`を使ってください。
   *[javascript] `{ $name }`はここにはありません。あなたのコードからは、ページ、保存領域、ネットワークを使えません。値を見るには、`console.log`を使ってください。
  }
runtime-unknown-name = { $codeLanguage ->
    [python] `{ $name }`は、ここでは見つかりません。つづりと大文字・小文字を確かめてください。変数は、使う前に`=`で値を入れる必要があり、その関数の中でしか使えません。
   *[javascript] `{ $name }`は、ここでは見つかりません。つづりと大文字・小文字を確かめてください。`let`で作った変数は、その`{"{"} {"}"}`の中でしか使えません。
  }
runtime-uninitialized = `{ $name }`を、それを作る行より前で使っています。
runtime-assigns-constant = `{ $name }`は`const`で作られているため、変更できません。値が変わる変数には`let`を使います。
runtime-reads-undefined = `{ $subject }`は存在しないため、そこから読み取れません。盤面より上や下の行、またはまだ作っていない行ではありませんか？
runtime-undefined-object = ここでは`{ $subject }`が`undefined`なので、行もセルも長さもありません。どこで値が入るはずかを確かめましょう。
runtime-writes-undefined = { $codeLanguage ->
    [python] 存在しないものに書き込もうとしています。リストは自動では伸びません。行やセルを`append`で追加するか、最初から同じ大きさの盤面を用意しましょう。
   *[javascript] 存在しないものに書き込もうとしています。セルを入れる前に、行を作る必要があります。
  }
runtime-not-callable = { $codeLanguage ->
    [python] 関数でないものを`( )`で呼び出しています。つづりを確かめてください。行やセルを取り出すには、`[ ]`を使います。`sum`など関数と同じ名前の変数を作ったり、カンマを忘れたりしていませんか？
   *[javascript] 関数でないものを`( )`で呼び出しています。つづりを確かめてください。行やセルを取り出すには、`[ ]`を使います。
  }
runtime-not-iterable = { $codeLanguage ->
    [python] ここにはリストが必要ですが、値がリストではありません。ある数まで数えるには`for i in range(…)`と書きます。リストに値を1つ加えるには`append`を使います。
   *[javascript] ここには配列が必要ですが、値が配列ではありません。
  }
runtime-loop-over-number = `for`にはリストか`range`が必要ですが、`{ $value }`は1つの数です。0からその数の手前まで数えるには、`range({ $value })`と書きます。
runtime-missing-import = `{ $name }`は、先にインポートする必要があります。関数の上に次のように書きます：`{ $statement }`
runtime-missing-module = `{ $name }`はこのページのPythonにないか、つづりが違います。どの課題も普通のリストで解けます。`copy`、`itertools`、`collections`、`math`、`random`はインポートできます。
runtime-no-input = ここでは`input()`に入力できません。ページがあなたの関数を呼び出し、`def`の行の引数として値を渡します。
runtime-failed-assertion = この`assert`の条件が成り立ちません。間違っているのは関数でしょうか、テストでしょうか？行の先頭に`#`を付けると、この行なしでチェックを続けられます。
runtime-none-value = この行の値の1つが`None`です。`return`を通らない関数や、`append`の結果がこの値になります。`row.append(…)`の前に`row =`は付けません。
runtime-number-as-list = ここでは、1つの数をリストのように使っています。`board[y]`は行で、`board[y][x]`はもうセルなので、要素も長さもありません。
runtime-needs-whole-number = { $kind ->
    [float] インデックスや`range`には整数が必要ですが、ここでは`{ $kind }`が渡されています。`/`の結果はいつも小数です。`//`は整数、`%`は余りになります。
    [list] インデックスや`range`には整数が必要ですが、ここでは`{ $kind }`が渡されています。`for y in board`では行そのものが、`for y in range(len(board))`では行の番号が得られます。
   *[other] インデックスや`range`には整数が必要ですが、ここでは`{ $kind }`が渡されています。
  }
runtime-square-call = 関数の後ろに`[ ]`が書かれています。関数を呼び出すには、丸かっこ`( )`を使います。
runtime-mixed-types = Pythonでは、`{ $left }`と`{ $right }`をこのように計算したり比べたりできません。`int`は整数、`list`は行全体などのリスト、`str`は文字列です。
runtime-text-plus-value = `+`で文字列につなげられるのは、文字列だけです。`print`では、`print("n:", n)`のようにカンマを使いましょう。または、`"n: " + str(n)`のように、先に値を文字列に変えます。
runtime-argument-count = この呼び出しでは、`{ $name }`に渡す値が多すぎるか、足りません。`def`の行の引数1つにつき、値が1つ必要です。
runtime-wrong-parameters = 関数の引数が多すぎるか、足りません。最初の行は次のようにします：`def { $name }({ $parameters }):`
runtime-unassigned-local = この行の変数に、まだ値がありません。関数の中のもっと上で、どの分岐を通っても値が入るように、`count = 0`のように書きましょう。
runtime-unassigned-variable = この行では、`{ $name }`にまだ値がありません。関数の中のもっと上で、どの分岐を通っても値が入るように、`{ $name } = 0`のように書きましょう。
runtime-index-outside = この行のインデックスが、リストの範囲を超えています。行と列の番号は0から始まるので、最後の番号は個数より1小さくなります。
runtime-stack-overflow = 関数が、自分自身を終わりなく呼び出し続けています。
runtime-out-of-memory = { $codeLanguage ->
    [python] 必要なメモリが{ $mebibytes } MiBを超えたため、コードを止めました。配列が限りなく大きくなっていませんか？または、終わらないループはありませんか？
   *[javascript] 必要なメモリが{ $mebibytes } MiBを超えたため、コードを止めました。配列が限りなく大きくなっていませんか？
  }
runtime-other-error = コードは次のエラーで止まります：`{ $error }`
runtime-timeout = { $seconds }秒たったため、コードを止めました。
runtime-endless-loop = このループは終わらないため、{ $rounds }回繰り返したところで止めました。ループの変数は終わりに近づいていますか？ループの中で、値を戻している行はありませんか？
runtime-too-many-iterations = このループは長すぎるため、止めました。ループで繰り返せるのは{ $rounds }回までです。
