### Japanese, model-translated. en.ftl explains the file.

## Mistakes that show in what the code does. Each id is a variant of `Mistake` in crates/coach.

missing-return = 関数が何も返していません。結果は`return`のあとに書きます。出力するだけでは足りません。
return-only-sometimes = 関数が何も返さない場合があります。`return`を通らずに最後まで進んだり、まだ値のない変数を返したりしていませんか？
invalid-count = 結果が整数ではありません。`NaN`の場合は、値を入れていない変数や存在しないセルなど、値のないものを足しています。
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
counts-twice = 周りのセルのどれかを、2回以上数えています。
reaches-too-far = このセルに接していないセルも数えています。周りのセルは、`x`との差も`y`との差も1以下です。
swaps-coordinates = どこかでxとyが逆になっています。それぞれの`board[…][…]`と関数の呼び出しで、順序を課題の文章と比べてください。
only-square-boards = 正方形の盤面では動きますが、ほかの形では動きません。どこかで幅と高さを取り違えていませんか？
hard-coded-size = このページの盤面では動きますが、ほかのサイズの盤面では動きません。`width`や`height`を使うところに、決まった数を書いていませんか？
reads-out-of-bounds = { $sides }で、盤面の外を読んでいます。
off-by-one = { $sides }で、数え方が間違っています。範囲が1つずれていませんか？`<`、`<=`、`>`、`>=`を1つずつ確かめましょう。最初の行と列の番号は0です。
wrong-at-edges = { $sides }でだけ起きる間違いがあります。そこにあるセルで、コードの動きを手で追ってみましょう。どの位置を読んでいますか？
wrong-in-corners = 端では正しく動きますが、角では動きません。角では、周りのセルが2つの端を同時に越えた先にあることがあります。
wraps-around = 反対側の端のセルを数えています。この課題では、端の外はすべて死んだセルです。
does-not-wrap = 盤面の端がつながっていません。端のセルでは、反対側の端のセルも周りのセルに入ります。
negative-remainder = 数が負になる{ $sides }でだけ、うまくつながっていません。`%`を使っている場合、JavaScriptでは`-1 % 10`は9ではなく-1になります。
ignores-alive = 生きたセルと死んだセルを同じように扱っていますが、ルールはそれぞれ異なります。
inverted-rule = 答えがすべて逆です。1が生、0が死です。
lonely-cell-lives = 周りの生きたセルが少なすぎるのに、セルが生存しています。
crowded-cell-lives = 周りの生きたセルが多すぎるのに、セルが生存しています。
survivor-dies = 生存するはずのセルが死んでいます。
no-birth = 誕生するはずのセルが、死んだままです。
wrong-birth = 死んだままのはずのセルが、誕生しています。
still-conway = まだコンウェイのルールのままです。どこかを変えて、自分のルールにしましょう。
ignores-neighbours = 今のところ、周りの生きたセルの数が結果に影響していません。
updates-in-place = 盤面を読んでいる途中で書き換えているため、あとのセルは、すでに新しくなった周りのセルを数えています。`next = board`としたり、外側の配列だけをコピーしたりしても、行は`board`と共有されたままなので注意してください。
shared-rows = 結果の行がすべて同じです。すべての行に、同じ1つの配列を使っていませんか？
nothing-changes = 盤面が変化しないまま返されています。新しい状態を保存し、新しい盤面を返していますか？
wrong-result-shape = 結果が盤面と合っていません。行の数も各行の長さも盤面と同じにして、すべてのセルに1か0を入れてください。
skips-edges = 盤面の中央は正しいですが、{ $sides }のセルが違います。ループはそこまで届いていますか？
left-edge = 左端
right-edge = 右端
top-edge = 上端
bottom-edge = 下端

## Lint warnings

lint-assignment-in-condition = `=`が1つだと値の代入になり、何も調べません。JavaScriptでは、2つの値が等しいかは`===`で調べます。
lint-boolean-comparison = セルは数値の1と0です。`===`では、数値が`true`や`false`と等しくなることはありません。
lint-number-as-condition = `||`か`&&`のあとに、数だけが書かれています。ここでは、0以外の数はいつも「はい」として扱われます。`day === 6 || day === 7`のように、両側に条件を省略せずに書きます。
lint-chained-comparison = JavaScriptは、`a < b < c`を数学と同じようには読みません。2つの条件に分けて、`&&`でつないでください。
lint-stray-semicolon = `)`のすぐあとに`;`があると、`if`やループはそこで終わります。そのあとの部分は、中身として扱われません。
lint-unused-result = ここでは計算をしていますが、結果を保存していません。値を保存するには、`a = a + 1`のように`=`を1つ使います。
lint-in-array = JavaScriptの`in`では、配列に値が含まれるかは調べられません。`[6, 7].includes(day)`なら調べられます。
lint-misspelt-variable = `{ $meant }`のつもりでしたか？`{ $word }`という変数や関数は宣言されていません。つづりと大文字・小文字は、どこでも同じにしてください。
lint-shared-variable = `{ $name }`には、ここでも別の関数でも`let`がありません。そのため両方が同じ変数を使い、互いに書き換えてしまいます。`let`で宣言してください。
lint-parameter-order = 引数の順番が入れ替わっています。この関数は、次の順で値を受け取ります：`{ $name }({ $parameters })`
lint-helper-without-return = `{ $name }`には値を返す`return`がないため、何も返しません。その結果を使うコードは`undefined`を受け取ります。
lint-callback-without-return = ここから始まる内側の関数に`return`がないため、返すはずの行や値がすべて`undefined`になります。`{"{"} {"}"}`のある関数には、それ自身の`return`が必要です。
lint-returns-undefined = この`return`の結果が`undefined`になることがあります。リストの末尾より先の位置や、値のない変数・呼び出しが原因です。
lint-newline-after-return = 行に`return`だけがあると、何も返しません。結果は同じ行から書き始めてください。
lint-return-in-loop = この`return`はループの中にあるため、ループが終わる前に関数が終わってしまいます。ループの`{"}"}`の後に置くべきではありませんか？
lint-loop-off-by-one = `<=`のため、このループは1回多く進みます。行と列の番号は0から始まるので、最後の番号は個数より1小さくなります。
lint-wrong-arguments = `{ $name }({ $values })`と呼び出していますが、この関数は`{ $parameters }`をこの順に受け取ります。位置や個数は数値にしてください。

## Syntax errors

syntax-unclosed-bracket = この`{ $bracket }`が閉じられていません。`{ $closer }`が足りません。
syntax-unopened-bracket = この`{ $bracket }`には、閉じる相手がありません。余分か、開きかっこが足りないかのどちらかです。
syntax-invalid-assignment = `=`の左にあるものには、値を代入できません。JavaScriptでは、2つの値が等しいかは`===`で調べます。
syntax-unterminated-text = ここで始まる文字列かコメントが、閉じられていません。
syntax-return-outside-function = この`return`は関数の外にあります。上にある`{"}"}`の位置が早すぎませんか？
syntax-malformed-for = JavaScriptのループは、かっこと2つのセミコロンを使って、次のように書きます：`for (let i = 0; i < 3; i++) {"{"} … {"}"}`
syntax-missing-brackets = JavaScriptでは、2種類のかっこを使って、次のように書きます：`{ $word } (a === 1) {"{"} … {"}"}`
syntax-else-with-condition = `else`には条件を付けられません。別の条件を調べるには、`else if (…)`と書きます。
syntax-declared-twice = `{ $name }`はすでにあります。別の名前にするか、ここの`let`や`const`を省いてください。
did-you-mean = `{ $meant }`のつもりでしたか？JavaScriptでは、`{ $word }`はその意味になりません。
syntax-lookalike-character = 半角の`{ $meant }`のつもりでしたか？`{ $word }`は似ていますが別の文字で、JavaScriptでは使えません。
syntax-invisible-character = この行に見えない文字があります。貼り付けたときに入ったのかもしれません。行を消して、入力し直してください。
syntax-unexpected-end = コードが途中で終わっています。
syntax-unexpected-token = JavaScriptでは、ここに`{ $word }`は書けません。すぐ前に、記号の抜けや打ち間違いがないか確かめてください。

## Runtime errors

runtime-missing-function = `{ $name }`という関数がありません。関数の名前は、大文字・小文字も含めて元のままにしてください。
runtime-unknown-function = ここには`{ $name }`という関数がありません。この課題の関数の上に、自分で書いてください。
runtime-browser-global = `{ $name }`はここにはありません。あなたのコードからは、ページ、保存領域、ネットワークを使えません。値を見るには、`console.log`を使ってください。
runtime-unknown-name = `{ $name }`は、ここでは見つかりません。つづりと大文字・小文字を確かめてください。`let`で作った変数は、その`{"{"} {"}"}`の中でしか使えません。
runtime-uninitialized = `{ $name }`を、それを作る行より前で使っています。
runtime-assigns-constant = `{ $name }`は`const`で作られているため、変更できません。値が変わる変数には`let`を使います。
runtime-reads-undefined = `{ $subject }`は存在しないため、そこから読み取れません。盤面より上や下の行、またはまだ作っていない行ではありませんか？
runtime-undefined-object = ここでは`{ $subject }`が`undefined`なので、行もセルも長さもありません。どこで値が入るはずかを確かめましょう。
runtime-writes-undefined = 存在しないものに書き込もうとしています。セルを入れる前に、行を作る必要があります。
runtime-not-callable = 関数でないものを`( )`で呼び出しています。つづりを確かめてください。行やセルを取り出すには、`[ ]`を使います。
runtime-not-iterable = ここには配列が必要ですが、値が配列ではありません。
runtime-stack-overflow = 関数が、自分自身を終わりなく呼び出し続けています。
runtime-out-of-memory = 必要なメモリが{ $mebibytes } MiBを超えたため、コードを止めました。配列が限りなく大きくなっていませんか？
runtime-other-error = コードは次のエラーで止まります：`{ $error }`
runtime-timeout = { $seconds }秒たったため、コードを止めました。
runtime-endless-loop = このループは終わらないため、{ $rounds }回繰り返したところで止めました。ループの変数は終わりに近づいていますか？ループの中で、値を戻している行はありませんか？
runtime-too-many-iterations = このループは長すぎるため、止めました。ループで繰り返せるのは{ $rounds }回までです。
