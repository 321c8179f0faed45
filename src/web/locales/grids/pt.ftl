### Portuguese for grids.html, model-translated.

grids-title = Verifique um programa em qualquer linguagem
grids-write = 1. Escreva seu programa
grids-task = Use Java, C, Pascal ou qualquer outra linguagem. Seu programa deve ler um tabuleiro, calcular a próxima geração e imprimi-la, linha por linha.
grids-rule = Uma célula viva com 2 ou 3 vizinhas vivas sobrevive. Uma célula morta com exatamente 3 nasce. Todas as outras ficam mortas. Escolha as bordas que sua tarefa pede:
grids-dead-edges = Bordas mortas
grids-joined-edges = Bordas unidas
grids-dead-help = Além das bordas, tudo está morto.
grids-joined-help = À esquerda da primeira coluna fica a última, e acima da linha de cima fica a de baixo.
grids-run = 2. Execute-o com os tabuleiros de teste
grids-format = Cada tabuleiro começa com seu número de linhas e seu número de colunas. Depois vêm as células: 1 é viva e 0 é morta.
grids-redirect = Cole um tabuleiro no seu programa em execução, ou passe o arquivo a ele, como em `{ $command }`.
grids-test-boards = Tabuleiros de teste
grids-test-board = O tabuleiro de teste como texto
grids-board = Tabuleiro { $number }
grids-download-one = Baixar { $name }
grids-download-zip = Todos em um ZIP
grids-download-joined = Todos em um arquivo
grids-paste = 3. Cole o que ele imprime
grids-paste-help = Cole a saída de um tabuleiro ou de vários, ou solte os arquivos aqui. Títulos e outros textos podem ficar, e sinais como . e * também servem.

grids-all-right = Certo em todos os tabuleiros de teste.
grids-right-so-far = Certo até aqui.
grids-some-wrong = Tabuleiros errados: { $wrong } de { $count }
grids-partly-read = Uma parte da saída não pode ser verificada.
grids-not-read = A saída não pode ser verificada.
grids-missing = Tabuleiros ainda sem resultado: { $numbers }.
grids-board-right = O tabuleiro { $number } está certo
grids-board-wrong = O tabuleiro { $number } está errado
grids-differences = As células preenchidas estão vivas. As que diferem estão marcadas: { $count } no total.
grids-no-differences = As células preenchidas estão vivas. Todas estão certas.
grids-several-results = A saída tem vários resultados para o tabuleiro { $number }. Só o primeiro é verificado, a partir da linha { $line }.

grids-unchanged = Este é o próprio tabuleiro de teste, sem mudanças. Cole o que seu programa imprime. Se já fez isso: ele guarda os novos estados e só depois imprime o tabuleiro?
grids-later-generation = Esta é a geração { $generation }. O programa deve calcular só uma geração e então imprimir o tabuleiro.
grids-other-edges = Com a outra opção de bordas, estes resultados estão certos. Que bordas sua tarefa pede?
grids-needs-soups = Estes resultados não bastam para apontar o erro. Cole também a saída do tabuleiro 5 ou 6, ou melhor, de todos.
grids-unknown-mistake = Não é nenhum dos erros comuns. Pegue uma célula marcada, conte as vizinhas dela no tabuleiro de antes e siga seu programa à mão para ela.

grids-too-long = É longo demais: a saída pode ter até { $max } caracteres. Imprima só uma geração de cada tabuleiro.
grids-no-board = Nenhum tabuleiro foi encontrado neste texto. Execute seu programa com um tabuleiro de teste e faça-o imprimir cada linha separadamente, com 1 e 0 para as células.
grids-wrong-size = A grade a partir da linha { $line } não tem o tamanho de nenhum tabuleiro de teste (linhas: { $rows }, colunas: { $columns }). Seu programa lê o tamanho, e os laços chegam a todas as linhas e colunas?
grids-swapped-size = A grade a partir da linha { $line } tem o tamanho do tabuleiro { $number }, mas com linhas e colunas trocadas. O número de linhas vem primeiro.
grids-uneven-row = A linha { $line } não tem o comprimento da linha de cima (células: { $cells } e { $above }). Imprima um sinal para cada célula, viva ou morta.
grids-unclear-symbols = Na grade a partir da linha { $line }, não está claro quais células estão vivas. Imprima só 1 para viva e 0 para morta. Outro número pode vir de uma célula que nunca recebeu um valor.
grids-unclear-spaces = A grade a partir da linha { $line } usa espaços para as células mortas, e seu tamanho não está claro. Imprima um ponto ou um 0 para cada célula morta.
grids-java-address = A linha { $line } tem o endereço de um array, e não suas células. Imprima as células com dois laços, ou use `Arrays.deepToString`.
