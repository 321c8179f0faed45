### Portuguese, model-translated. ../en.ftl explains the file.

## Marks

add-mark = Adicionar anotação
add-mark-help = Contorne algumas células e diga o que são.
mark-number = Anotação { $number }
label = Rótulo
mark-cells = x y largura altura
mark-generations = Nas gerações
span-example = ex.: 0-40
add-arrow = Adicionar seta
remove-arrow = Remover a seta
remove-mark = Remover a anotação
caption = Legenda sob o tabuleiro
opens-in = Começar na geração
stop-at = Pausar na geração
keep-view = Começar com esta vista
forget-view = Esquecer a vista
view-kept = Reiniciar e Partilhar agora usam a vista que você escolheu.
marks-help = Partilhar conserva tudo isto, além das cores e do que Aprender mostra no tabuleiro.
mark-at = Anotação em x { DIGITS($x) }, y { DIGITS($y) }:
a-glider = Planador
a-spaceship = Nave leve
an-oscillator = Pentadecatlo, um oscilador
they-collide = Eles colidem!

## Rule section

rule = Regra
born-with = Nasce com este número de vizinhas
survives-with = Sobrevive com este número de vizinhas
neighbours = Vizinhas
moore = 8 ao redor
hexagonal = 6 hexagonais
von-neumann = 4 nos lados
by-arrangements = Escolher pela posição das vizinhas
letters-help = Cada figura vale também girada e espelhada. Pressione uma para ativá-la ou desativá-la.
rows-help = Uma célula nasce debaixo das linhas que estão ativadas.
b0-help = Com 0, todo o espaço vazio ganha vida. Para não piscar, o tabuleiro mostra e conta as células que diferem desse fundo.
spellings = Você também pode digitar B2-a/S12 (letras), B2/S34H (hexágonos), B13/S012V (quatro vizinhas), W30 (uma linha) ou uma regra MAP. A biblioteca tem padrões para cada caso.

## Share

controls = Controles
full = Todos
basic = Básicos
none = Nenhum
autoplay = Iniciar automaticamente
readonly = Sem edição
preview = Pré-visualização
address = Endereço onde o aplicativo está hospedado
address-help = Para obter um link ou um trecho de código, digite o endereço web onde o aplicativo está hospedado, começando por https://. Outras pessoas não podem abrir um arquivo local. O download não precisa de endereço.
link = Link
iframe = Trecho com iframe
tag = Trecho com tag
shortcode = Shortcode, para WordPress com o plugin Game of Life
page = Baixar como uma só página web
shared-opens-in = O tabuleiro compartilhado abre na geração { $generation }.
shared-with-edits = O início e todas as alterações posteriores são compartilhados.
shared-without-edits = As alterações de outras gerações são grandes demais para compartilhar, por isso ficam de fora.
long-link = Este link é muito longo, e alguns programas vão cortá-lo. O download é mais seguro.
too-long-to-show = Longo demais para mostrar. Use Copiar.
too-long-for-a-link = Este tabuleiro é grande demais para um link ou um trecho de código: os navegadores não abrem endereços com mais de 2 MB. Use o download.
no-script-hosted = O trecho com tag precisa de game-of-life.js, e aqui só está hospedada a página única. Use o trecho com iframe.

## Questions and notices over the board

would-cut-off = O novo tabuleiro cortaria { $count } { $count ->
    [1] célula viva
   *[other] células vivas
  }.
has-cut-off = O novo tabuleiro cortou { $count } { $count ->
    [1] célula viva
   *[other] células vivas
  }. Use Desfazer (Ctrl+Z) para { $count ->
    [1] recuperá-la
   *[other] recuperá-las
  }.
other-rule = Este padrão foi feito para a regra { $rule }. O tabuleiro usa outra regra.
other-turn = Com esta regra, as gerações pares e as ímpares são diferentes. Este padrão só se comporta como deve se for colocado um passo depois.
would-cut-off-the-start = O novo tabuleiro cortaria { $count } { $count ->
    [1] célula viva
   *[other] células vivas
  } do padrão inicial assim que você pressionasse Reiniciar.
dropped-edits = Reiniciar descartou o que você desenhou a partir da geração { $generation }.
replaced-edits = Esta alteração substitui as que você fez a partir da geração { $generation }.
later-edits = Você alterou este tabuleiro de novo na geração { $generation }. Para chegar lá, pressione Iniciar ou deslize a linha do tempo.
now-wraps = Agora o tabuleiro tem um tamanho, e as bordas estão unidas.
now-square = Uma esfera precisa de um tabuleiro quadrado, por isso este agora tem { DIGITS($side) } × { DIGITS($side) }.
marks-stay = As células foram movidas para caber no novo tabuleiro. As anotações mantêm o x e o y.
torn-at-the-edge = Algumas células estavam próximas através de uma borda. No novo tabuleiro elas ficaram separadas.
dropped-counts = A regra perdeu os números que tão poucas vizinhas não alcançam. Eles voltam se você escolher as vizinhas de antes sem alterar a regra.
removed-mark = A anotação foi removida.
beyond-golly = O Golly não lê coordenadas tão grandes neste formato. Para o Golly, escolha Macrocell.
golly-needs-rle = O Golly não abre um arquivo Macrocell com esta regra B0. Para o Golly, escolha RLE.
gif-rounded = O GIF tem { $frames } { $frames ->
    [1] geração
   *[other] gerações
  }, um número inteiro de períodos de { $period }, para se repetir sem saltos.
gif-slowed = O GIF é mais lento que o tabuleiro, para não piscar.
fullscreen-refused = Esta página não pode usar a tela cheia, por isso o jogo preenche a janela ou o quadro em que está.
zoom-in-to-draw = Amplie para desenhar.
