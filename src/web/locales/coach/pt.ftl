### Portuguese, model-translated. en.ftl explains the file.

## Mistakes that show in what the code does. Each id is a variant of `Mistake` in crates/coach.

missing-return = A função não retorna nada. O resultado deve vir depois de `return`; imprimi-lo não basta.
return-only-sometimes = Em alguns casos, a função não retorna nada. Ela chega ao fim sem um `return`, ou retorna uma variável que ainda não tem valor?
invalid-count = { $codeLanguage ->
    [python] O resultado não é um número inteiro. A função retorna um texto, uma lista ou `True` em vez da contagem?
   *[javascript] O resultado não é um número inteiro. Se for `NaN`, foi somado algo sem valor: uma variável que nunca recebeu um, ou uma célula que não existe.
  }
invalid-state = Uma célula deve passar a ser 1, se viva, ou 0, se morta, e nada mais.
constant-result = O resultado é sempre o mesmo, sejam quais forem as células vivas.
nondeterministic = A mesma pergunta recebe respostas diferentes. Há algo aleatório no código, ou uma variável fora da função que mantém o valor de uma chamada para a outra?
mutates-board = A função altera o tabuleiro, mas deveria apenas lê-lo.
counts-itself = A própria célula também é contada. Ela não é vizinha de si mesma.
counts-only-itself = O código olha só para a própria célula, e para nenhuma das vizinhas. Que célula cada `board[…][…]` lê?
always-subtracts-one = Para uma célula morta, a contagem dá 1 a menos. Você subtrai a própria célula mesmo quando ela não foi contada?
counts-dead-cells = São contadas as vizinhas mortas, em vez das vivas.
counts-all-cells = As vizinhas mortas também são contadas: a contagem é a mesma, não importa quais células estejam vivas. Pergunte se uma vizinha é 1 antes de contá-la.
wrong-initial-count = Em um tabuleiro sem nenhuma célula viva, a contagem é { $count }, e não 0.
never-above-one = A contagem fica em 1, mesmo com oito vizinhas vivas. Ela recebe 1 em vez de somar 1, ou a contagem termina na primeira?
depends-on-position = Mesmo longe das bordas, o código conta de modo diferente de uma célula para outra. Olhe cada lugar em que ele usa `x` ou `y`: é o certo dos dois, e é necessário ali?
no-diagonals = As vizinhas na diagonal não são contadas. Células que se tocam por um canto também são vizinhas.
misses-neighbours = O código conta só { $count } das oito vizinhas. Compare, nos dois tabuleiros, os números ao redor de uma célula viva isolada para ver quais faltam.
stops-one-short = { $codeLanguage ->
    [python] As vizinhas da direita, ou as de baixo, nunca são contadas. Um `range` ou uma fatia termina antes do segundo número: `range(2, 5)` dá `2, 3, 4`.
   *[javascript] As vizinhas da direita, ou as de baixo, nunca são contadas. Algum laço termina um passo cedo demais?
  }
counts-twice = Alguma vizinha é contada mais de uma vez.
reaches-too-far = São contadas células que não tocam nesta. Uma vizinha fica no máximo a um passo de `x` e de `y`.
swaps-coordinates = { $codeLanguage ->
    [other] x e y estão trocados em algum lugar. A linha e a coluna vêm na mesma ordem sempre que o programa lê, conta e imprime?
   *[javascript] x e y estão trocados em algum lugar. Compare a ordem deles em cada `board[…][…]` e em cada chamada com o texto da tarefa.
  }
only-square-boards = Funciona em tabuleiros quadrados, mas não nos outros. A largura e a altura estão trocadas em algum lugar?
hard-coded-size = Funciona no tabuleiro desta página, mas não em tabuleiros de outros tamanhos. Há um número fixo onde deveria estar `width` ou `height`?
reads-out-of-bounds = O código lê uma posição fora do tabuleiro { $sides }.
off-by-one = { $codeLanguage ->
    [python] A contagem falha { $sides }. Algum limite está errado por uma unidade? Olhe cada `<`, `<=`, `>` e `>=`: a primeira linha e a primeira coluna têm o número 0. Um `range` ou uma fatia termina antes do segundo número: `range(2, 5)` dá `2, 3, 4`.
   *[javascript] A contagem falha { $sides }. Algum limite está errado por uma unidade? Olhe cada `<`, `<=`, `>` e `>=`: a primeira linha e a primeira coluna têm o número 0.
  }
wrong-at-edges = Algo falha só { $sides }. Siga o seu código à mão para uma célula dali: que posições ele lê?
wrong-in-corners = As bordas funcionam, mas os cantos não. Neles, uma vizinha pode estar além de duas bordas ao mesmo tempo.
wraps-around = São contadas células da borda oposta. Nesta tarefa, tudo o que está além da borda está morto.
negative-index = São contadas células da borda oposta { $sides }. O índice `-1` não dá erro, e sim a última linha ou célula. Pergunte se um índice é menor que 0 antes de usá-lo.
does-not-wrap = As bordas do tabuleiro não estão unidas. Uma célula numa borda também tem vizinhas na borda oposta.
negative-remainder = { $codeLanguage ->
    [python] A passagem para o lado oposto só falha { $sides }, onde um número fica negativo. Esse número é pulado, alterado ou usado como início de uma fatia? O `%` o leva à borda oposta: `-1 % 10` é 9.
   *[javascript] A passagem para o lado oposto só falha { $sides }, onde um número fica negativo. Se você usa `%`: em JavaScript, `-1 % 10` é -1, e não 9.
  }
ignores-alive = As células vivas e as mortas são tratadas do mesmo modo, mas a regra é diferente para cada caso.
inverted-rule = Todas as respostas estão ao contrário: 1 significa viva, e 0 significa morta.
lonely-cell-lives = Uma célula viva com vizinhas de menos sobrevive.
crowded-cell-lives = Uma célula viva com vizinhas demais sobrevive.
survivor-dies = Uma célula viva que deveria sobreviver morre.
no-birth = Uma célula morta que deveria nascer continua morta.
wrong-birth = Uma célula morta que deveria continuar morta nasce.
still-conway = Esta ainda é a regra de Conway. Mude algo para que ela seja sua.
ignores-neighbours = Por enquanto, o número de vizinhas não faz diferença no resultado.
updates-in-place = { $codeLanguage ->
    [python] O tabuleiro muda enquanto ainda está sendo lido, por isso as células seguintes contam vizinhas que já são novas. Depois de `new_board = board`, `board.copy()` ou `board[:]`, os dois tabuleiros ainda usam as mesmas linhas. Cada linha precisa da sua própria cópia.
    [other] O tabuleiro muda enquanto ainda está sendo lido, por isso as células seguintes contam vizinhas que já são novas. Escreva os novos estados em um segundo tabuleiro, sem nenhuma linha em comum com o primeiro.
   *[javascript] O tabuleiro muda enquanto ainda está sendo lido, por isso as células seguintes contam vizinhas que já são novas. Note que `next = board`, ou uma cópia só da lista externa, continua a usar as mesmas linhas de `board`.
  }
shared-rows = { $codeLanguage ->
    [python] Todas as linhas do resultado são iguais. A mesma lista é usada para todas as linhas? `[[0] * width] * height` repete uma única linha. Crie uma linha nova em cada volta de um laço.
   *[javascript] Todas as linhas do resultado são iguais. A mesma lista é usada para todas as linhas?
  }
nothing-changes = { $codeLanguage ->
    [other] O tabuleiro volta sem mudanças. Você guarda os novos estados e imprime o novo tabuleiro?
   *[javascript] O tabuleiro volta sem mudanças. Você guarda os novos estados e retorna o novo tabuleiro?
  }
wrong-result-shape = O resultado não corresponde ao tabuleiro. Ele precisa do mesmo número de linhas, com o mesmo comprimento, e de um 1 ou um 0 em cada célula.
skips-edges = { $codeLanguage ->
    [python] O meio do tabuleiro está certo, mas não as células { $sides }. Os laços chegam até elas? Um `range` ou uma fatia termina antes do segundo número: `range(2, 5)` dá `2, 3, 4`.
   *[javascript] O meio do tabuleiro está certo, mas não as células { $sides }. Os laços chegam até elas?
  }
left-edge = na borda esquerda
right-edge = na borda direita
top-edge = na borda superior
bottom-edge = na borda inferior

## Lint warnings

lint-assignment-in-condition = { $codeLanguage ->
    [python] Um `=` sozinho guarda um valor e não pergunta nada. Para perguntar se dois valores são iguais, o Python tem `==`.
   *[javascript] Um `=` sozinho guarda um valor e não pergunta nada. Para perguntar se dois valores são iguais, o JavaScript tem `===`.
  }
lint-boolean-comparison = As células são os números 1 e 0. Para `===`, um número nunca é igual a `true` nem a `false`.
lint-number-as-condition = { $codeLanguage ->
    [python] Há um número sozinho depois de `or` ou `and`, onde qualquer número diferente de 0 sempre conta como “sim”. Cada lado precisa de uma pergunta inteira, como em `day == 6 or day == 7`.
   *[javascript] Há um número sozinho depois de `||` ou `&&`, onde qualquer número diferente de 0 sempre conta como “sim”. Cada lado precisa de uma pergunta inteira, como em `day === 6 || day === 7`.
  }
lint-chained-comparison = O JavaScript não lê `a < b < c` como na matemática. Faça duas perguntas e junte-as com `&&`.
lint-stray-semicolon = Um `;` logo depois do `)` encerra imediatamente o `if` ou o laço. O que vem depois já não faz parte dele.
lint-unused-result = Aqui algo é calculado, mas não é guardado. Para guardar um valor, use um só `=`, como em `a = a + 1`.
lint-in-array = Em JavaScript, `in` não pergunta se uma lista contém um valor. Quem faz isso é `[6, 7].includes(day)`.
lint-misspelt-variable = Você quis dizer `{ $meant }`? Nenhuma variável ou função foi declarada como `{ $word }`. A grafia e as maiúsculas devem ser iguais em toda parte.
lint-shared-variable = `{ $name }` está sem `let`, aqui e em outra função. Por isso as duas usam a mesma variável, e uma a altera para a outra. Declare-a com `let`.
lint-parameter-order = Os parâmetros estão trocados. A função recebe os valores nesta ordem: `{ $name }({ $parameters })`
lint-helper-without-return = { $codeLanguage ->
    [python] `{ $name }` não retorna nada, pois não tem um `return` com um valor. O código que usa o resultado recebe `None`.
   *[javascript] `{ $name }` não retorna nada, pois não tem um `return` com um valor. O código que usa o resultado recebe `undefined`.
  }
lint-callback-without-return = Falta o `return` da função interna que começa aqui, então cada linha ou valor que ela deveria dar é `undefined`. Uma função com `{"{"} {"}"}` precisa do seu próprio `return`.
lint-returns-undefined = O resultado deste `return` pode ser `undefined`. Isso vem de uma posição além do fim de uma lista, ou de uma variável ou chamada sem valor.
lint-newline-after-return = Um `return` sozinho na linha não retorna nada. O resultado deve começar na mesma linha.
lint-return-in-loop = { $codeLanguage ->
    [python] Este `return` está dentro de um laço, então a função termina antes de o laço acabar. Para vir depois do laço, ele deve ter o mesmo recuo que o `for` ou `while` mais externo.
   *[javascript] Este `return` está dentro de um laço, então a função termina antes de o laço acabar. O lugar dele é depois da `{"}"}` do laço?
  }
lint-loop-off-by-one = { $codeLanguage ->
    [python] Com `+ 1`, este laço dá um passo a mais. Linhas e colunas são numeradas a partir de 0, então `range(3)` já dá as três: `0, 1, 2`.
   *[javascript] Com `<=`, este laço dá um passo a mais. Linhas e colunas são numeradas a partir de 0, então o número da última é a quantidade delas menos 1.
  }
lint-wrong-arguments = Aqui é chamado `{ $name }({ $values })`, mas a função recebe `{ $parameters }`, nesta ordem. { $kind ->
    [state] Primeiro vem o estado da célula, 1 ou 0, e depois o número de vizinhas vivas.
   *[board] Primeiro vem o tabuleiro inteiro, e depois a coluna e a linha, como números inteiros.
  }
lint-text-for-number = As células e as contagens são números. Entre aspas, `"1"` é um texto e nunca é igual ao número `1`.
lint-needless-quotes = Entre aspas, `{ $word }` é só um texto. Tire as aspas: `{ $meant }`
lint-remainder-before-sum = `%` é calculado antes de `+` e `-`, por isso aqui só vale para a última parte da soma. Ponha a soma entre parênteses: `{ $meant }`
lint-negative-slice = Na borda do tabuleiro, esta fatia começa em `-1`. Isso significa o fim da lista, então a fatia perde as suas células. `max(0, …)` impede que um número fique abaixo de 0.
lint-broken-sum = Esta linha começa com `+`, mas não continua a de cima. Ponha toda a soma entre parênteses `( )`.
lint-overwritten-variable = Este laço sobrescreve `{ $name }`, cujo valor antigo ainda é necessário. Dê à variável do laço um nome próprio.
lint-code-after-return = A função termina neste `return`, então as linhas abaixo dele nunca são executadas. O lugar dele é depois delas?
lint-indent-more = Esta linha só é executada depois do laço ou do `if` acima dela. O lugar dela é lá dentro? Então aumente o recuo.
lint-indent-less = Esta linha faz parte do laço ou do `if` acima dela. O lugar dela é depois dele? Então diminua o recuo.
lint-defined-twice = `{ $name }` é definida aqui pela segunda vez, e só uma das duas é verificada. Deixe um único `def` com esse nome.

## Syntax errors

syntax-unclosed-bracket = Este `{ $bracket }` nunca é fechado. Falta um `{ $closer }`.
syntax-unopened-bracket = Este `{ $bracket }` não fecha nada. Ele está a mais, ou falta o sinal que o abre.
syntax-invalid-assignment = { $codeLanguage ->
    [python] Não é possível guardar nada no que está à esquerda de `=`. Para perguntar se dois valores são iguais, o Python tem `==`.
   *[javascript] Não é possível guardar nada no que está à esquerda de `=`. Para perguntar se dois valores são iguais, o JavaScript tem `===`.
  }
syntax-unterminated-text = Um texto ou um comentário começa aqui e nunca termina.
syntax-return-outside-function = { $codeLanguage ->
    [python] Este `return` está fora da função. Cada linha de uma função deve ter um recuo maior que o do seu `def`.
   *[javascript] Este `return` está fora da função. Algum `{"}"}` acima dele vem cedo demais?
  }
syntax-malformed-for = { $codeLanguage ->
    [python] Em Python, um laço é assim, com `in` e dois-pontos: `for i in range(3):`
   *[javascript] Em JavaScript, um laço é assim, com parênteses e dois sinais de ponto e vírgula: `for (let i = 0; i < 3; i++) {"{"} … {"}"}`
  }
syntax-missing-brackets = Em JavaScript, isso se escreve assim, com parênteses e chaves: `{ $word } (a === 1) {"{"} … {"}"}`
syntax-else-with-condition = { $codeLanguage ->
    [python] `else` não leva condição. Para fazer outra pergunta, escreva `elif …:`.
   *[javascript] `else` não leva condição. Para fazer outra pergunta, escreva `else if (…)`.
  }
syntax-declared-twice = `{ $name }` já existe. Escolha outro nome, ou tire o `let` ou o `const` daqui.
did-you-mean = { $codeLanguage ->
    [python] Você quis dizer `{ $meant }`? O Python não entende `{ $word }` dessa forma.
   *[javascript] Você quis dizer `{ $meant }`? O JavaScript não entende `{ $word }` dessa forma.
  }
syntax-lookalike-character = { $codeLanguage ->
    [python] Você quis dizer `{ $meant }`? `{ $word }` é parecido, mas é outro caractere, que o Python não conhece.
   *[javascript] Você quis dizer `{ $meant }`? `{ $word }` é parecido, mas é outro caractere, que o JavaScript não conhece.
  }
syntax-invisible-character = Esta linha contém um caractere invisível, talvez de um texto colado. Apague a linha e digite-a de novo.
syntax-unexpected-end = O código termina no meio de alguma coisa.
syntax-unexpected-token = { $codeLanguage ->
    [python] O Python não espera `{ $word }` aqui. Procure um sinal ausente ou mal digitado logo antes.
   *[javascript] O JavaScript não espera `{ $word }` aqui. Procure um sinal ausente ou mal digitado logo antes.
  }
syntax-missing-colon = Uma linha que começa com `{ $word }` deve terminar com dois-pontos: `:`
syntax-missing-indent = Este `{ $word }` não contém nada. Depois dele deve vir pelo menos uma linha de código, com quatro espaços a mais de recuo.
syntax-unexpected-indent = Esta linha tem recuo demais. Só depois de uma linha que termina com `:` a seguinte pode começar mais à direita.
syntax-inconsistent-indent = Esta linha não está alinhada com nenhum bloco acima dela. Linhas do mesmo bloco devem começar com exatamente o mesmo número de espaços.
syntax-mixed-tabs = Algumas linhas são recuadas com tabulações e outras com espaços. Parecem iguais, mas o Python as conta de forma diferente. Recue esta linha do mesmo jeito que as outras.
syntax-unmatched-else = Este `{ $word }` não continua nada. Ele deve ficar alinhado com o seu `if`, e todas as linhas entre os dois devem ter um recuo maior.
syntax-outside-loop = `{ $word }` só funciona dentro de um laço. Esta linha tem recuo suficiente? Para terminar a função, use `return`.
syntax-needless-word = O Python não precisa de `{ $word }` aqui. Remova-o.
syntax-braces = O Python não usa `{"{"} {"}"}` em volta de um bloco. Termine esta linha com `:` e recue as linhas que pertencem a ela.
syntax-incomplete-comparison = Cada lado de `{ $word }` precisa de uma pergunta inteira, como em `day == 6 or day == 7`.
syntax-comma-between-values = Uma vírgula sozinha não oferece uma escolha de valores. Para comparar com vários valores de uma vez, escreva: `{ $meant }`
syntax-comma-between-questions = Uma vírgula não une duas perguntas. Escreva `and` se as duas devem ser verdadeiras. Escreva `or` se basta uma.
syntax-incomplete-line = Falta algo no fim desta linha. Para continuar na linha seguinte, ponha toda a expressão entre parênteses `( )`.
syntax-other-language = { $codeLanguage ->
    [python] Isto parece JavaScript, mas o editor está em Python.
   *[javascript] Isto parece Python, mas o editor está em JavaScript.
  }

## Runtime errors

runtime-missing-function = Não há nenhuma função chamada `{ $name }`. O nome dela deve ficar como estava, inclusive as maiúsculas.
runtime-unknown-function = Aqui não existe uma função chamada `{ $name }`. Escreva-a você, acima da função desta tarefa.
runtime-browser-global = { $codeLanguage ->
    [python] `{ $name }` não existe aqui. O seu código não tem página, armazenamento nem rede. Para ver um valor, use `print`.
   *[javascript] `{ $name }` não existe aqui. O seu código não tem página, armazenamento nem rede. Para ver um valor, use `console.log`.
  }
runtime-unknown-name = { $codeLanguage ->
    [python] O nome `{ $name }` não é conhecido aqui. Verifique a grafia e as maiúsculas. Uma variável deve receber um valor com `=` antes de ser usada, e só é conhecida na sua própria função.
   *[javascript] O nome `{ $name }` não é conhecido aqui. Verifique a grafia e as maiúsculas. Uma variável criada com `let` só é conhecida dentro das suas `{"{"} {"}"}`.
  }
runtime-uninitialized = A variável `{ $name }` é usada antes da linha que a cria.
runtime-assigns-constant = A variável `{ $name }` foi criada com `const`, por isso não pode mudar. Uma variável que muda precisa de `let`.
runtime-reads-undefined = `{ $subject }` não existe, então nada pode ser lido dali. É uma linha acima ou abaixo do tabuleiro, ou uma que ainda não foi criada?
runtime-undefined-object = `{ $subject }` é `undefined` aqui, então não tem linhas, células nem comprimento. Veja de onde o valor deveria vir.
runtime-writes-undefined = { $codeLanguage ->
    [python] O código escreve em algo que não existe. Uma lista não cresce sozinha: acrescente cada linha e cada célula com `append`, ou comece com um tabuleiro do tamanho completo.
   *[javascript] O código escreve em algo que não existe. É preciso criar uma linha antes de pôr uma célula nela.
  }
runtime-not-callable = { $codeLanguage ->
    [python] Algo que não é uma função é chamado com `( )`. Verifique a grafia. Para escolher uma linha ou uma célula, use `[ ]`. Alguma variável tem o nome de uma função, como `sum`, ou falta uma vírgula?
   *[javascript] Algo que não é uma função é chamado com `( )`. Verifique a grafia. Para escolher uma linha ou uma célula, use `[ ]`.
  }
runtime-not-iterable = { $codeLanguage ->
    [python] Aqui é necessária uma lista, mas o valor não é uma lista. Para contar até um número, escreva `for i in range(…)`. Para acrescentar um valor a uma lista, use `append`.
   *[javascript] Aqui é necessária uma lista, mas o valor não é uma lista.
  }
runtime-loop-over-number = `for` precisa de uma lista ou de um `range`, mas `{ $value }` é um único número. Para contar de 0 até logo antes dele, escreva `range({ $value })`.
runtime-missing-import = É preciso importar `{ $name }` primeiro. Escreva isto acima da função: `{ $statement }`
runtime-missing-module = `{ $name }` não existe no Python desta página, ou está mal escrito. Listas comuns bastam para todas as tarefas, e você pode importar `copy`, `itertools`, `collections`, `math` e `random`.
runtime-no-input = Aqui ninguém pode responder a `input()`. A página chama a sua função e lhe passa os valores como os parâmetros da linha `def`.
runtime-failed-assertion = O que este `assert` afirma não é verdade. O erro está na função ou no teste? Com um `#` antes da linha, a verificação continua sem ela.
runtime-none-value = Um valor nesta linha é `None`. É o que dá uma função que não chega a nenhum `return`, e também `append`: escreva `row.append(…)` sem `row =` antes.
runtime-number-as-list = Aqui um único número é usado como uma lista. `board[y]` é uma linha, e `board[y][x]` já é uma célula, sem partes nem comprimento.
runtime-needs-whole-number = { $kind ->
    [float] Um índice ou um `range` precisa de um número inteiro, mas aqui recebe um valor do tipo `{ $kind }`. `/` sempre dá um número decimal. `//` dá um inteiro, e `%` dá o resto.
    [list] Um índice ou um `range` precisa de um número inteiro, mas aqui recebe um valor do tipo `{ $kind }`. `for y in board` dá as próprias linhas, e `for y in range(len(board))` dá os números delas.
   *[other] Um índice ou um `range` precisa de um número inteiro, mas aqui recebe um valor do tipo `{ $kind }`.
  }
runtime-square-call = Aqui há uma função antes de `[ ]`. Para chamá-la, use parênteses: `( )`
runtime-mixed-types = O Python não pode calcular nem comparar `{ $left }` e `{ $right }` dessa forma. Um `int` é um número inteiro, uma `list` pode ser uma linha inteira, e um `str` é um texto.
runtime-text-plus-value = `+` só pode juntar um texto a outro texto. No `print`, use uma vírgula no lugar: `print("n:", n)`. Ou transforme antes o valor em texto: `"n: " + str(n)`
runtime-argument-count = Esta chamada dá a `{ $name }` valores a mais ou a menos. É preciso um para cada parâmetro da sua linha `def`.
runtime-wrong-parameters = A função tem parâmetros a mais ou a menos. A primeira linha dela deve ser: `def { $name }({ $parameters }):`
runtime-unassigned-local = Uma variável desta linha ainda não tem valor. Dê um a ela mais acima, dentro da função e em todos os caminhos que chegam aqui, como em `count = 0`.
runtime-unassigned-variable = `{ $name }` ainda não tem valor nesta linha. Dê um valor a essa variável mais acima, dentro da função e em todos os caminhos que chegam aqui, como em `{ $name } = 0`.
runtime-index-outside = Um índice desta linha fica fora da sua lista. Linhas e colunas são numeradas a partir de 0, então o número da última é a quantidade delas menos 1.
runtime-stack-overflow = Uma função chama a si mesma repetidamente, sem fim.
runtime-out-of-memory = { $codeLanguage ->
    [python] O código foi interrompido, pois precisa de mais de { $mebibytes } MiB de memória. Alguma lista cresce sem fim? Ou algum laço nunca termina?
   *[javascript] O código foi interrompido, pois precisa de mais de { $mebibytes } MiB de memória. Alguma lista cresce sem fim?
  }
runtime-other-error = O código termina com este erro: `{ $error }`
runtime-timeout = O código foi interrompido após { $seconds } segundos.
runtime-endless-loop = Este laço não termina e foi interrompido após { $rounds } voltas. A variável dele avança em direção ao fim, ou alguma linha dentro do laço a faz recuar?
runtime-too-many-iterations = Este laço é longo demais e foi interrompido. Máximo de voltas de um laço: { $rounds }.
