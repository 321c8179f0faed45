### Portuguese, model-translated. en.ftl explains the file.

## The tasks

counting-title = Conte as vizinhas
counting-text = `board` é uma lista de linhas. `board[y][x]` é 1 se a célula na linha `y` e na coluna `x` está viva, e 0 se está morta. Linhas e colunas contam a partir de 0, no canto superior esquerdo.
  Em JavaScript, retorne quantas das oito células ao redor desta estão vivas. Além da borda do tabuleiro, tudo está morto.
counting-todo = Some 1 a count para cada vizinha viva.
counting-hint-1 = Comece com uma vizinha. A da direita é `board[y][x + 1]`. Se ela for 1, faça `count = count + 1`. Onde estão as outras sete?
counting-hint-2 = Com um laço você escreve menos: `for (let row = y - 1; row <= y + 1; row++)` percorre três linhas. Um segundo laço dentro dele pode percorrer três colunas. Uma dessas nove células não é vizinha.
counting-hint-3 = Antes de ler uma célula, pergunte com `if` se ela está no tabuleiro. As linhas vão de 0 a `height - 1`, e as colunas, de 0 a `width - 1`. `&&` significa “e”.
next-state-title = Viver ou morrer
next-state-text = Uma célula viva com 2 ou 3 vizinhas vivas sobrevive; caso contrário, morre. Uma célula morta com exatamente 3 nasce; caso contrário, continua morta.
  `alive` é 1 ou 0, e `neighbours` é a contagem. Retorne 1 se a célula estiver viva na próxima geração, e 0 se estiver morta.
next-state-todo = Retorne 1 para viva e 0 para morta, no lugar da linha abaixo.
next-state-hint-1 = Há dois casos: a célula está viva agora ou está morta agora. `if (alive === 1) {"{"} … {"}"} else {"{"} … {"}"}` separa um do outro.
next-state-hint-2 = `===` pergunta se dois valores são iguais. `||` significa “ou”, e `&&` significa “e”. Cada lado precisa de uma pergunta inteira, como em `day === 6 || day === 7`.
next-state-hint-3 = `return` encerra a função imediatamente. Assim, você pode retornar 1 em cada caso em que a célula vive, e retornar 0 na última linha.
torus-title = Una as bordas
torus-text = Agora as bordas do tabuleiro estão unidas: à esquerda da primeira coluna fica a última, e acima da primeira linha fica a última linha. Um tabuleiro assim se chama toro.
  Conte de novo as vizinhas vivas. Desta vez, toda célula tem as oito vizinhas, mesmo num canto.
torus-hint-1 = Use o seu código da tarefa 1. Onde ele ignora uma posição além da borda, passe a olhar para o lado oposto. Guarde essa linha e essa coluna em variáveis novas, para que os seus laços continuem como antes.
torus-hint-2 = Num tabuleiro com 10 colunas, a coluna 10 deve passar a ser 0, e a coluna -1 deve passar a ser 9. Você pode fazer isso com `if`, e o mesmo vale para as linhas.
torus-hint-3 = Ou use `%`, o resto da divisão: `10 % 10` é 0, e `13 % 10` é 3. Mas `-1 % 10` é -1. O que você poderia somar antes, sem mudar nenhum resto?
generation-title = Uma geração inteira
generation-text = Retorne o tabuleiro como ele fica uma geração depois, num toro: uma lista de linhas, em que cada linha é uma lista de valores 1 e 0. Todas as células mudam ao mesmo tempo.
  Você pode chamar as suas funções `countOnTorus(board, x, y)` e `nextState(alive, neighbours)`, das tarefas 3 e 2.
generation-todo = Preencha next com as linhas da próxima geração.
generation-hint-1 = Percorra todas as células com dois laços: um para `y` e, dentro dele, um para `x`. Para cada célula, primeiro conte, depois decida.
generation-hint-2 = Você precisa de dois tabuleiros. Leia só de `board` e escreva só em `next`. Assim, cada célula ainda vê as vizinhas como elas eram.
generation-hint-3 = `next` ainda não tem linhas. `const row = []` cria uma linha vazia, `row.push(value)` adiciona uma célula a ela, e `next.push(row)` adiciona a linha ao tabuleiro.
own-rule-title = Uma regra só sua
own-rule-text = Conway testou muitas regras antes de escolher a dele. Invente outra: retorne 1 ou 0 como na tarefa 2, mas para outros números de vizinhas.
  Pressione Sortear e Iniciar para vê-la ao lado da de Conway. Vale qualquer regra que seja diferente da dele, dependa das vizinhas e não deixe nada ao acaso.
own-rule-hint-1 = Use o seu código da tarefa 2 e mude um número. O tabuleiro fica vazio, fica cheio ou continua movimentado?
own-rule-hint-2 = E se as células também nascessem com 6 vizinhas? E se sobrevivessem com qualquer número de 1 a 5? Uma das duas regras faz crescer labirintos.

## The page

your-code = Seu código
our-code = Nosso código
conways-rule = Regra de Conway
show-hint = Dica
hint-number = Dica { $number } de { $count }:
copy-earlier-task = Copiar a minha tarefa { $number }
back-to-my-solution = Voltar à minha solução
editor-keys = Ctrl+Enter ou ⌘+Enter verifica. Tab sai do editor.
check-help = Verificar testa o seu código em centenas de tabuleiros. O que você imprimir com `console.log(x)` também aparece.
check-all = Verificar todo o meu código
code-too-long = Isso é longo demais: o código de uma tarefa pode ter até { $max } caracteres.
cannot-run-code = Não é possível executar código aqui: o arquivo code-worker.js não chegou, ou o navegador o bloqueou. Verifique a conexão e tente de novo. O seu código não se perdeu.
cell-highlighted = Marcada.
boards-idle = Pressione Iniciar ou Passo para o seu código comandar o tabuleiro dele.
boards-outdated = O código mudou, e os tabuleiros são de antes disso. Pressione Iniciar ou Passo para executá-lo.
boards-running = O seu código está em execução…
boards-stuck = O seu tabuleiro não pode avançar, pois o código não dá um resultado válido para alguma célula.
boards-agree = Geração { $generation }: os dois tabuleiros são iguais.
boards-differ = Geração { $generation }: { $count ->
    [1] a célula marcada é diferente
   *[other] as { $count } células marcadas são diferentes
  }.
rule-boards-help = As células preenchidas estão vivas. Escolha uma célula para mudá-la nos dois tabuleiros.
counting-boards-help = As células preenchidas estão vivas. O número em cada célula indica quantas vizinhas vivas ela tem. Escolha uma célula para mudá-la nos dois tabuleiros.
log-of-generation = `console.log`, para o seu tabuleiro nesta geração
log-of-counterexample = `console.log`, nesta chamada
log-of-last-board = `console.log`, para o último tabuleiro testado
log-lines-dropped = Outras linhas, não mostradas: { $count }

## Links and files

program-link-help = O link contém o seu código de todas as tarefas, como está agora, mas não o seu nome.
program-link-is-local = Este link leva a um arquivo neste computador. Para outro computador, use Baixar e, lá, “Continuar de um arquivo”, em Entregar.
code-from-link = Este código veio de um link ou de um arquivo e fica separado do seu. Ele só é executado quando você pedir.
open-own-code = Ir para o meu código
program-damaged = Este link está danificado ou incompleto, por isso você vê o seu próprio código. Peça o link de novo e copie-o inteiro.
program-newer = Esse código é de uma versão mais recente. Atualize os arquivos do aplicativo para abri-lo.
neither-program-nor-hand-in = Isto não é uma entrega nem um arquivo obtido com Baixar. Se contiver código, cole-o no editor.

## Grading, in marks.html

code-answers-not-run = Respostas que são código e não foram executadas: { $count }. O código fica isolado desta página, dos seus arquivos e da rede.
run-and-grade = Executar e corrigir
grade-not-run = ainda não executada
open-in-code-editor = Abrir no editor e executar num tabuleiro

## The report of a check

report-outdated = Antes da sua alteração:
check-undecided = Sem decisão.
timeout-help = O código pode estar certo: talvez o dispositivo estivesse ocupado ou em repouso. Tente de novo. Se o tempo acabar outra vez, procure uma parte do código que trabalha demais.
too-much-logging = O código pode estar certo, mas imprime muitos milhares de linhas, e isso leva tempo. Tire o `console.log` dos laços e tente de novo.
right-on-all-boards = O código está certo para todas as 512 vizinhanças, nas bordas e nos cantos, e em tabuleiros de muitos formatos.
right-in-all-cases = O código está certo para células vivas e mortas, com qualquer número de vizinhas.
your-rule-is = Esta regra se chama `{ $rule }`: B lista os números de vizinhas com que uma célula nasce, e S, aqueles com que ela sobrevive.
rule-maybe-unintended = Mas é essa a regra que você queria?
open-on-large-board = Ver num tabuleiro grande
calls-unsolved-task = Este código chama a função `{ $name }`, que ainda não está certa. Resolva primeiro a tarefa { $number }.
trace-counterexample = Siga o seu código à mão com o exemplo abaixo. `console.log` mostra o que há nas suas variáveis.
smallest-board = O menor tabuleiro em que o código falha (largura { $width }, altura { $height })
caption-board = Tabuleiro
caption-before = Antes
caption-actual = Seu resultado
caption-expected = Resultado certo
highlighted-cell-state = A célula marcada, em x { $x } e y { $y }, está { $state }.
call-returns = retorna `{ $value }`.
call-sets-cell = transforma-a em `{ $value }`.
call-throws = termina com um erro.
call-returns-no-board = retorna `{ $value }`, que não é uma lista de linhas.
call-returns-no-rows = retorna uma lista vazia, sem nenhuma linha.
call-returns-wrong-size = retorna um tabuleiro de largura { $width } e altura { $height }.
expected-value = O valor certo é `{ $value }`.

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
