### Portuguese, model-translated. ../en.ftl explains the file.

## Rules and boards that are refused. A reason follows a colon.

unsupported-rule = A regra “{ $text }” não é suportada: { $cause }.
unknown-rule = só funcionam regras de dois estados, escritas como B3/S23 ou com um nome como HighLife, e não tabelas de regras
generations-rule = é uma regra Generations, com mais de dois estados
rule-table = precisa de uma tabela de regras, como as regras com mais de dois estados
larger-than-life = é uma regra Larger than Life, com uma vizinhança mais ampla
hexagonal-letters = ela tem letras para arranjos em hexágonos
misspelt-rule = A regra “{ $text }” tem um erro: { $cause }.
stray-character = “{ $character }” não pode vir depois de “{ $after }”
missing-list = são necessários os números para nascer e para sobreviver, como em B3/S23
repeated-list = { $letter } aparece duas vezes
too-many-neighbours = ela conta { $count }, mas uma célula tem no máximo { $most } vizinhas
unknown-letter = não existe o arranjo { $count }{ $letter }; as letras para { $count } são { $letters }
needless-letter = não existe o arranjo { $count }{ $letter }; { $count } não leva letra
repeated-count = { $count } aparece duas vezes na mesma lista, com significados diferentes
letters-with-suffix = não é possível usar letras junto com um { $suffix } final
map-length = depois de MAP devem vir 86, 22 ou 6 caracteres, e não { $length }
wolfram-number = é preciso um número par de 0 a 254, pois um ímpar preencheria todo o espaço vazio
unsupported-board = A grade “{ $text }” não é suportada: { $cause }.
unknown-board = deve ser como :T80,50 (toro), :P80,50 (bordas mortas), :K80*,50 (garrafa de Klein), :C80,50 (plano projetivo) ou :S50 (esfera)
board-sides = cada lado deve ter de 3 a 8192 células
tube = é um tubo sem fim, mas cada lado deve ter de 3 a 8192 células
strip = é uma faixa sem fim, mas cada lado deve ter de 3 a 8192 células
misplaced-twist = um toro pode ter um deslocamento, como em :T80+5,50, e uma garrafa de Klein, um asterisco seguido de um deslocamento, como em :K80*+1,50
oblong-sphere = uma esfera é quadrada, como em :S50
outside-board = Algumas células ficam fora do tabuleiro do próprio padrão, de { $width } × { $height } células.

## Files that are refused

file-too-large = O arquivo é grande demais: o limite é de { $mebibytes } MiB depois de descompactado.
too-many-cells = O padrão é grande demais: o limite é de 100 milhões de células vivas, exceto em arquivos Macrocell.
too-intricate = O padrão é grande demais: passaria do limite de memória.
too-far = Um número é grande demais: o limite para coordenadas e gerações é 2^52.
too-large-to-write = O padrão é grande demais para este formato. O Macrocell é o de maior capacidade.
damaged-gzip = O arquivo gzip está danificado ou incompleto.
empty-file = O arquivo ou texto está vazio.
no-pattern = Nenhum padrão foi reconhecido. Os formatos são RLE, plaintext, Life 1.05 e 1.06, Macrocell, apgcode e grades de 0 e 1.
only-comments = Há comentários, mas nenhum padrão. O arquivo pode estar incompleto.
is-image = Isto é uma imagem, não um arquivo de padrão.
is-web-page = Isto é uma página web (HTML), não um arquivo de padrão. Copie dela o texto do padrão.
is-document = Isto é um arquivo compactado (como ZIP) ou um documento do tipo Office, não um arquivo de padrão. Descompacte-o, ou salve-o como texto simples ou CSV.
is-binary = Isto são dados binários, não um arquivo de padrão.
is-script = Isto é um script, não um arquivo de padrão. Execute-o no Golly e salve o resultado como RLE.
is-mcell = O formato MCell não é suportado. O Golly pode salvar o padrão como RLE.
is-rule-table = Isto é uma tabela de regras, não um padrão. Tabelas de regras não são suportadas.
at-line = Linha { $line }: { $cause }
unexpected = “{ $text }” não deveria estar neste padrão { $format }.
bad-header = Não é possível ler o cabeçalho “{ $text }”.
cut-short = O padrão está incompleto: falta o final.
many-states = “{ $text }” é um estado de célula diferente de morta e viva, o que não é suportado.
boundary-cell = “F” é a célula de fronteira do LifeHistory, que não é suportada. Remova essas células para executar o padrão sem a fronteira.
not-a-cell = “{ $text }” não é uma célula. Escreva . ou 0 para uma célula morta, O ou 1 para uma viva.
mixed-marks = Aparecem tanto “{ $one }” como “{ $other }”, por isso não fica claro quais células estão vivas. Escreva . e O, ou 0 e 1.
unclear-spaces = Não fica claro o que significam os espaços ou as linhas vazias. Escreva uma linha do padrão por linha de texto, com . para cada célula morta.
uneven-row = Esta linha tem { $cells } { $cells ->
    [1] célula
   *[other] células
  }, mas a primeira tem { $first }. A grade pode estar incompleta.
wrapped-rows = As linhas parecem ter sido quebradas. Escreva cada linha do padrão numa só linha de texto.
wrong-size = O tamanho indicado é { $one } × { $other }, mas as linhas contêm { $width } × { $height } células. Corrija ou remova o tamanho.
unclear-ellipsis = Não fica claro quantos pontos “…” representa. Provavelmente um editor os substituiu: escreva cada ponto de novo ou use RLE.
repeat-counts = Números de repetição nas linhas só são lidos em um arquivo dblife, que começa com uma linha “!”. Acrescente essa linha, escreva todas as células ou use RLE.
flat-list = Esta lista não tem linhas, por isso a largura não fica clara. Ponha cada linha entre os seus próprios colchetes.
number-pairs = Estes pares de números podem ser coordenadas. Escreva um par por linha abaixo de “#Life 1.06” ou desenhe as linhas com . e O.
several-arrays = Há mais de uma matriz, por isso não fica claro qual é o padrão. Deixe só uma.
bad-reference = Este nó Macrocell remete ao nó { $node }, que não é um nó anterior com metade do seu tamanho.
apgcode-without-cells = O apgcode “{ $text }” é só um nome e não contém células.
apgcode-population = O apgcode está danificado ou incompleto: indica { $named } { $named ->
    [1] célula
   *[other] células
  }, mas contém { $found }.
