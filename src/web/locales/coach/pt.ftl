### Portuguese, model-translated. en.ftl explains the file.

## Mistakes that show in what the code does. Each id is a variant of `Mistake` in crates/coach.

missing-return = A função não retorna nada. O resultado deve vir depois de `return`; imprimi-lo não basta.
return-only-sometimes = Em alguns casos, a função não retorna nada. Ela chega ao fim sem um `return`, ou retorna uma variável que ainda não tem valor?
invalid-count = O resultado não é um número inteiro. Se for `NaN`, foi somado algo sem valor: uma variável que nunca recebeu um, ou uma célula que não existe.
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
counts-twice = Alguma vizinha é contada mais de uma vez.
reaches-too-far = São contadas células que não tocam nesta. Uma vizinha fica no máximo a um passo de `x` e de `y`.
swaps-coordinates = x e y estão trocados em algum lugar. Compare a ordem deles em cada `board[…][…]` e em cada chamada com o texto da tarefa.
only-square-boards = Funciona em tabuleiros quadrados, mas não nos outros. A largura e a altura estão trocadas em algum lugar?
hard-coded-size = Funciona no tabuleiro desta página, mas não em tabuleiros de outros tamanhos. Há um número fixo onde deveria estar `width` ou `height`?
reads-out-of-bounds = O código lê uma posição fora do tabuleiro { $sides }.
off-by-one = A contagem falha { $sides }. Algum limite está errado por uma unidade? Olhe cada `<`, `<=`, `>` e `>=`: a primeira linha e a primeira coluna têm o número 0.
wrong-at-edges = Algo falha só { $sides }. Siga o seu código à mão para uma célula dali: que posições ele lê?
wrong-in-corners = As bordas funcionam, mas os cantos não. Neles, uma vizinha pode estar além de duas bordas ao mesmo tempo.
wraps-around = São contadas células da borda oposta. Nesta tarefa, tudo o que está além da borda está morto.
does-not-wrap = As bordas do tabuleiro não estão unidas. Uma célula numa borda também tem vizinhas na borda oposta.
negative-remainder = A passagem para o lado oposto só falha { $sides }, onde um número fica negativo. Se você usa `%`: em JavaScript, `-1 % 10` é -1, e não 9.
ignores-alive = As células vivas e as mortas são tratadas do mesmo modo, mas a regra é diferente para cada caso.
inverted-rule = Todas as respostas estão ao contrário: 1 significa viva, e 0 significa morta.
lonely-cell-lives = Uma célula viva com vizinhas de menos sobrevive.
crowded-cell-lives = Uma célula viva com vizinhas demais sobrevive.
survivor-dies = Uma célula viva que deveria sobreviver morre.
no-birth = Uma célula morta que deveria nascer continua morta.
wrong-birth = Uma célula morta que deveria continuar morta nasce.
still-conway = Esta ainda é a regra de Conway. Mude algo para que ela seja sua.
ignores-neighbours = Por enquanto, o número de vizinhas não faz diferença no resultado.
updates-in-place = O tabuleiro muda enquanto ainda está sendo lido, por isso as células seguintes contam vizinhas que já são novas. Note que `next = board`, ou uma cópia só da lista externa, continua a usar as mesmas linhas de `board`.
shared-rows = Todas as linhas do resultado são iguais. A mesma lista é usada para todas as linhas?
nothing-changes = O tabuleiro volta sem mudanças. Você guarda os novos estados e retorna o novo tabuleiro?
wrong-result-shape = O resultado não corresponde ao tabuleiro. Ele precisa do mesmo número de linhas, com o mesmo comprimento, e de um 1 ou um 0 em cada célula.
skips-edges = O meio do tabuleiro está certo, mas não as células { $sides }. Os laços chegam até elas?
left-edge = na borda esquerda
right-edge = na borda direita
top-edge = na borda superior
bottom-edge = na borda inferior

## Lint warnings

lint-assignment-in-condition = Um `=` sozinho guarda um valor e não pergunta nada. Para perguntar se dois valores são iguais, o JavaScript tem `===`.
lint-boolean-comparison = As células são os números 1 e 0. Para `===`, um número nunca é igual a `true` nem a `false`.
lint-number-as-condition = Há um número sozinho depois de `||` ou `&&`, onde qualquer número diferente de 0 sempre conta como “sim”. Cada lado precisa de uma pergunta inteira, como em `day === 6 || day === 7`.
lint-chained-comparison = O JavaScript não lê `a < b < c` como na matemática. Faça duas perguntas e junte-as com `&&`.
lint-stray-semicolon = Um `;` logo depois do `)` encerra imediatamente o `if` ou o laço. O que vem depois já não faz parte dele.
lint-unused-result = Aqui algo é calculado, mas não é guardado. Para guardar um valor, use um só `=`, como em `a = a + 1`.
lint-in-array = Em JavaScript, `in` não pergunta se uma lista contém um valor. Quem faz isso é `[6, 7].includes(day)`.
lint-misspelt-variable = Você quis dizer `{ $meant }`? Nenhuma variável ou função foi declarada como `{ $word }`. A grafia e as maiúsculas devem ser iguais em toda parte.
lint-shared-variable = `{ $name }` está sem `let`, aqui e em outra função. Por isso as duas usam a mesma variável, e uma a altera para a outra. Declare-a com `let`.
lint-parameter-order = Os parâmetros estão trocados. A função recebe os valores nesta ordem: `{ $name }({ $parameters })`
lint-helper-without-return = `{ $name }` não retorna nada, pois não tem um `return` com um valor. O código que usa o resultado recebe `undefined`.
lint-callback-without-return = Falta o `return` da função interna que começa aqui, então cada linha ou valor que ela deveria dar é `undefined`. Uma função com `{"{"} {"}"}` precisa do seu próprio `return`.
lint-returns-undefined = O resultado deste `return` pode ser `undefined`. Isso vem de uma posição além do fim de uma lista, ou de uma variável ou chamada sem valor.
lint-newline-after-return = Um `return` sozinho na linha não retorna nada. O resultado deve começar na mesma linha.
lint-return-in-loop = Este `return` está dentro de um laço, então a função termina antes de o laço acabar. O lugar dele é depois da `{"}"}` do laço?
lint-loop-off-by-one = Com `<=`, este laço dá um passo a mais. Linhas e colunas são numeradas a partir de 0, então o número da última é a quantidade delas menos 1.
lint-wrong-arguments = Aqui é chamado `{ $name }({ $values })`, mas a função recebe `{ $parameters }`, nesta ordem. Posições e contagens devem ser números.

## Syntax errors

syntax-unclosed-bracket = Este `{ $bracket }` nunca é fechado. Falta um `{ $closer }`.
syntax-unopened-bracket = Este `{ $bracket }` não fecha nada. Ele está a mais, ou falta o sinal que o abre.
syntax-invalid-assignment = Não é possível guardar nada no que está à esquerda de `=`. Para perguntar se dois valores são iguais, o JavaScript tem `===`.
syntax-unterminated-text = Um texto ou um comentário começa aqui e nunca termina.
syntax-return-outside-function = Este `return` está fora da função. Algum `{"}"}` acima dele vem cedo demais?
syntax-malformed-for = Em JavaScript, um laço é assim, com parênteses e dois sinais de ponto e vírgula: `for (let i = 0; i < 3; i++) {"{"} … {"}"}`
syntax-missing-brackets = Em JavaScript, isso se escreve assim, com parênteses e chaves: `{ $word } (a === 1) {"{"} … {"}"}`
syntax-else-with-condition = `else` não leva condição. Para fazer outra pergunta, escreva `else if (…)`.
syntax-declared-twice = `{ $name }` já existe. Escolha outro nome, ou tire o `let` ou o `const` daqui.
did-you-mean = Você quis dizer `{ $meant }`? O JavaScript não entende `{ $word }` dessa forma.
syntax-lookalike-character = Você quis dizer `{ $meant }`? `{ $word }` é parecido, mas é outro caractere, que o JavaScript não conhece.
syntax-invisible-character = Esta linha contém um caractere invisível, talvez de um texto colado. Apague a linha e digite-a de novo.
syntax-unexpected-end = O código termina no meio de alguma coisa.
syntax-unexpected-token = O JavaScript não espera `{ $word }` aqui. Procure um sinal ausente ou mal digitado logo antes.

## Runtime errors

runtime-missing-function = Não há nenhuma função chamada `{ $name }`. O nome dela deve ficar como estava, inclusive as maiúsculas.
runtime-unknown-function = Aqui não existe uma função chamada `{ $name }`. Escreva-a você, acima da função desta tarefa.
runtime-browser-global = `{ $name }` não existe aqui. O seu código não tem página, armazenamento nem rede. Para ver um valor, use `console.log`.
runtime-unknown-name = O nome `{ $name }` não é conhecido aqui. Verifique a grafia e as maiúsculas. Uma variável criada com `let` só é conhecida dentro das suas `{"{"} {"}"}`.
runtime-uninitialized = A variável `{ $name }` é usada antes da linha que a cria.
runtime-assigns-constant = A variável `{ $name }` foi criada com `const`, por isso não pode mudar. Uma variável que muda precisa de `let`.
runtime-reads-undefined = `{ $subject }` não existe, então nada pode ser lido dali. É uma linha acima ou abaixo do tabuleiro, ou uma que ainda não foi criada?
runtime-undefined-object = `{ $subject }` é `undefined` aqui, então não tem linhas, células nem comprimento. Veja de onde o valor deveria vir.
runtime-writes-undefined = O código escreve em algo que não existe. É preciso criar uma linha antes de pôr uma célula nela.
runtime-not-callable = Algo que não é uma função é chamado com `( )`. Verifique a grafia. Para escolher uma linha ou uma célula, use `[ ]`.
runtime-not-iterable = Aqui é necessária uma lista, mas o valor não é uma lista.
runtime-stack-overflow = Uma função chama a si mesma repetidamente, sem fim.
runtime-out-of-memory = O código foi interrompido, pois precisa de mais de { $mebibytes } MiB de memória. Alguma lista cresce sem fim?
runtime-other-error = O código termina com este erro: `{ $error }`
runtime-timeout = O código foi interrompido após { $seconds } segundos.
runtime-endless-loop = Este laço não termina e foi interrompido após { $rounds } voltas. A variável dele avança em direção ao fim, ou alguma linha dentro do laço a faz recuar?
runtime-too-many-iterations = Este laço é longo demais e foi interrompido. Máximo de voltas de um laço: { $rounds }.
