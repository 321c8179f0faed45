### Portuguese, model-translated. en.ftl explains the file.

## The tasks

counting-title = Conte as vizinhas
counting-text = `board` é uma lista de linhas. `board[y][x]` é 1 se a célula na linha `y` e na coluna `x` está viva, e 0 se está morta. Linhas e colunas contam a partir de 0, no canto superior esquerdo.
  Retorne quantas das oito células ao redor desta estão vivas. Além da borda do tabuleiro, tudo está morto.
counting-todo = Some 1 a count para cada vizinha viva.
counting-hint-1 = Comece com uma vizinha. A da direita é `board[y][x + 1]`. Se ela for 1, faça `count = count + 1`. Onde estão as outras sete?
counting-hint-2 = Com um laço você escreve menos: { $codeLanguage ->
    [python] `for row in range(y - 1, y + 2):`
   *[javascript] `for (let row = y - 1; row <= y + 1; row++)`
  } percorre três linhas. Um segundo laço dentro dele pode percorrer três colunas. Uma dessas nove células não é vizinha.
counting-hint-3 = Antes de ler uma célula, pergunte com `if` se ela está no tabuleiro. As linhas vão de 0 a `height - 1`, e as colunas, de 0 a `width - 1`. { $codeLanguage ->
    [python] Cuidado: `board[-1]` não é um erro, e sim a última linha.
   *[javascript] `&&` significa “e”.
  }
next-state-title = Viver ou morrer
next-state-text = Uma célula viva com 2 ou 3 vizinhas vivas sobrevive; caso contrário, morre. Uma célula morta com exatamente 3 nasce; caso contrário, continua morta.
  `alive` é 1 ou 0, e `neighbours` é a contagem. Retorne 1 se a célula estiver viva na próxima geração, e 0 se estiver morta.
next-state-todo = Retorne 1 para viva e 0 para morta, no lugar da linha abaixo.
next-state-hint-1 = Há dois casos: a célula está viva agora ou está morta agora. { $codeLanguage ->
    [python] `if alive == 1: … else: …`
   *[javascript] `if (alive === 1) {"{"} … {"}"} else {"{"} … {"}"}`
  } separa um do outro.
next-state-hint-2 = { $codeLanguage ->
    [python] `==` pergunta se dois valores são iguais. `or` (“ou”) e `and` (“e”) ligam duas perguntas. Cada lado precisa de uma pergunta inteira, como em `day == 6 or day == 7`.
   *[javascript] `===` pergunta se dois valores são iguais. `||` significa “ou”, e `&&` significa “e”. Cada lado precisa de uma pergunta inteira, como em `day === 6 || day === 7`.
  }
next-state-hint-3 = `return` encerra a função imediatamente. Assim, você pode retornar 1 em cada caso em que a célula vive, e retornar 0 na última linha.
torus-title = Una as bordas
torus-text = Agora as bordas do tabuleiro estão unidas: à esquerda da primeira coluna fica a última, e acima da primeira linha fica a última linha. Um tabuleiro assim se chama toro.
  Retorne o número de vizinhas vivas de `board[y][x]`. Uma célula viva vale 1, e uma morta, 0. Aqui, toda célula tem as oito vizinhas, mesmo num canto.
torus-hint-1 = Use o seu código da tarefa 1. Onde ele ignora uma posição além da borda, passe a olhar para o lado oposto. Guarde essa linha e essa coluna em variáveis novas, para que os seus laços continuem como antes.
torus-hint-2 = Num tabuleiro com 10 colunas, a coluna 10 deve passar a ser 0, e a coluna -1 deve passar a ser 9. Você pode fazer isso com `if`, e o mesmo vale para as linhas.
torus-hint-3 = Ou use `%`, o resto da divisão: `10 % 10` é 0, e `13 % 10` é 3. { $codeLanguage ->
    [python] E `-1 % 10` é 9.
   *[javascript] Mas `-1 % 10` é -1. O que você poderia somar antes, sem mudar nenhum resto?
  }
generation-title = Uma geração inteira
generation-text = Retorne o tabuleiro como ele fica uma geração depois, num toro, cujas bordas são unidas. Assim como `board`, o resultado é uma lista de linhas, em que cada linha é uma lista de valores 1 e 0. Todas as células mudam ao mesmo tempo.
may-call = Você pode chamar o seu próprio código de tarefas anteriores: { $functions }.
generation-todo = Preencha { $codeLanguage ->
    [python] new_board
   *[javascript] next
  } com as linhas da próxima geração.
generation-hint-1 = Percorra todas as células com dois laços: um para `y` e, dentro dele, um para `x`. Para cada célula, primeiro conte, depois decida.
generation-hint-2 = Você precisa de dois tabuleiros. Leia só de `board` e escreva só em { $codeLanguage ->
    [python] `new_board`
   *[javascript] `next`
  }. Assim, cada célula ainda vê as vizinhas como elas eram.
generation-hint-3 = { $codeLanguage ->
    [python] `new_board` ainda não tem linhas. `row = []` cria uma linha vazia, `row.append(value)` adiciona uma célula a ela, e `new_board.append(row)` adiciona a linha ao tabuleiro.
   *[javascript] `next` ainda não tem linhas. `const row = []` cria uma linha vazia, `row.push(value)` adiciona uma célula a ela, e `next.push(row)` adiciona a linha ao tabuleiro.
  }
own-rule-title = Uma regra só sua
own-rule-text = Conway testou muitas regras antes de escolher a dele. Invente outra: `alive` é 1 ou 0, e `neighbours` é o número de vizinhas vivas. Retorne 1 se a célula estiver viva na próxima geração, e 0 se estiver morta.
  Pressione Verificar para ver a sua regra num tabuleiro inteiro. Vale qualquer regra que seja diferente da de Conway, dependa das vizinhas e não deixe nada ao acaso.
own-rule-hint-1 = Use o seu código da tarefa 2 e mude um número. O tabuleiro fica vazio, fica cheio ou continua movimentado?
own-rule-hint-2 = E se as células também nascessem com 6 vizinhas? E se sobrevivessem com qualquer número de 1 a 5? Uma das duas regras faz crescer labirintos.

## The page

your-code = Seu código
our-code = Nosso código
conways-rule = Regra de Conway
programming-language = Linguagem de programação
other-programming-language = Java, C ou outra linguagem
switch-code-language = Continuar em { $name } com este código
indent-more = Aumentar recuo
indent-less = Diminuir recuo
copy-earlier-task = Copiar a minha tarefa { $number }
back-to-my-solution = Voltar à minha solução
editor-keys = Ctrl+Enter ou ⌘+Enter verifica. { $codeLanguage ->
    [python] Tab aumenta o recuo. Esc e depois Tab sai do editor.
   *[javascript] Tab sai do editor.
  }
check-help = Verificar testa o seu código em centenas de tabuleiros. O que você imprimir com { $codeLanguage ->
    [python] `print(x)`
   *[javascript] `console.log(x)`
  } também aparece.
check-all = Verificar todo o meu código
code-too-long = Isso é longo demais: o código de uma tarefa pode ter até { $max } caracteres.
cannot-run-code = Não é possível executar código aqui: o arquivo { $file } não chegou, ou o navegador o bloqueou. Verifique a conexão e tente de novo. O seu código não se perdeu.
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
log-of-generation = Saída para o seu tabuleiro nesta geração
log-of-counterexample = Saída desta chamada
log-of-last-board = Saída para o último tabuleiro testado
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
too-much-logging = O código pode estar certo, mas imprime muitos milhares de linhas, e isso leva tempo. Tire o { $codeLanguage ->
    [python] `print`
   *[javascript] `console.log`
  } dos laços e tente de novo.
right-on-all-boards = O código está certo para todas as 512 vizinhanças, nas bordas e nos cantos, e em tabuleiros de muitos formatos.
right-in-all-cases = O código está certo para células vivas e mortas, com qualquer número de vizinhas.
your-rule-is = Esta regra se chama `{ $rule }`: B lista os números de vizinhas com que uma célula nasce, e S, aqueles com que ela sobrevive.
rule-maybe-unintended = Mas é essa a regra que você queria?
open-on-large-board = Abrir no aplicativo
calls-unsolved-task = Este código chama a função `{ $name }`, que ainda não está certa. Resolva primeiro a tarefa { $number }.
trace-counterexample = Siga o seu código à mão com o exemplo abaixo. { $codeLanguage ->
    [python] `print`
   *[javascript] `console.log`
  } mostra o que há nas suas variáveis.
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
