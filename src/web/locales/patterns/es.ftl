### Spanish, model-translated. ../en.ftl explains the file.

## Rules and boards that are refused. A reason follows a colon.

unsupported-rule = No se admite la regla «{ $text }»: { $cause }.
unknown-rule = solo sirven reglas de dos estados, escritas como B3/S23 o con un nombre como HighLife, y no tablas de reglas
generations-rule = es una regla de tipo Generations, con más de dos estados
rule-table = necesita una tabla de reglas, como ocurre con las de más de dos estados
larger-than-life = es una regla de tipo Larger than Life, con una vecindad más amplia
hexagonal-letters = tiene letras para disposiciones en hexágonos
misspelt-rule = La regla «{ $text }» tiene un error: { $cause }.
stray-character = «{ $character }» no puede ir después de «{ $after }»
missing-list = necesita los números para nacer y para sobrevivir, como en B3/S23
repeated-list = { $letter } aparece dos veces
too-many-neighbours = incluye el { $count }, pero una célula tiene como máximo { $most } vecinas
unknown-letter = no existe la disposición { $count }{ $letter }; las letras para { $count } son { $letters }
needless-letter = no existe la disposición { $count }{ $letter }; el { $count } no lleva letra
repeated-count = el { $count } aparece dos veces en una lista, con significados distintos
letters-with-suffix = no se admiten letras junto con una { $suffix } final
map-length = después de MAP deben ir 86, 22 o 6 caracteres, no { $length }
wolfram-number = necesita un número par de 0 a 254, porque uno impar llenaría todo el espacio vacío
unsupported-board = No se admite la cuadrícula «{ $text }»: { $cause }.
unknown-board = debe ser como :T80,50 (toro), :P80,50 (bordes muertos), :K80*,50 (botella de Klein), :C80,50 (plano proyectivo) o :S50 (esfera)
board-sides = cada lado debe medir de 3 a 8192 células
tube = es un tubo infinito, pero cada lado debe medir de 3 a 8192 células
strip = es una franja infinita, pero cada lado debe medir de 3 a 8192 células
misplaced-twist = un toro puede tener un desfase, como en :T80+5,50, y una botella de Klein, un asterisco seguido de un desfase, como en :K80*+1,50
oblong-sphere = una esfera usa un tablero cuadrado, como en :S50
outside-board = Algunas células quedan fuera del tablero del propio patrón, de { $width } × { $height } células.

## Files that are refused

file-too-large = El archivo es demasiado grande: el límite es de { $mebibytes } MiB una vez descomprimido.
too-many-cells = El patrón es demasiado grande: el límite es de 100 millones de células vivas, salvo en archivos Macrocell.
too-intricate = El patrón es demasiado grande: superaría el límite de memoria.
too-far = Un número es demasiado grande: el límite para coordenadas y generaciones es 2^52.
too-large-to-write = El patrón es demasiado grande para este formato. Macrocell es el de mayor capacidad.
damaged-gzip = El archivo gzip está dañado o incompleto.
empty-file = El archivo o el texto está vacío.
no-pattern = No se reconoció ningún patrón. Los formatos son RLE, texto plano, Life 1.05 y 1.06, Macrocell, apgcode y cuadrículas de 0 y 1.
only-comments = Hay comentarios, pero ningún patrón. Puede que el archivo esté incompleto.
is-image = Esto es una imagen, no un archivo de patrón.
is-web-page = Esto es una página web (HTML), no un archivo de patrón. Copia de ella el texto del patrón.
is-document = Esto es un archivo comprimido (como un ZIP) o un documento de oficina, no un archivo de patrón. Descomprímelo o guárdalo como texto plano o CSV.
is-binary = Esto son datos binarios, no un archivo de patrón.
is-script = Esto es un script, no un archivo de patrón. Ejecútalo en Golly y guarda el resultado como RLE.
is-mcell = No se admite el formato MCell. Golly puede guardar el patrón como RLE.
is-rule-table = Esto es una tabla de reglas, no un patrón. No se admiten tablas de reglas.
at-line = Línea { $line }: { $cause }
unexpected = «{ $text }» no puede ir en este patrón en formato { $format }.
bad-header = No se puede leer el encabezado «{ $text }».
cut-short = El patrón está incompleto: le falta el final.
many-states = «{ $text }» es un estado de célula distinto de viva y muerta, y eso no se admite.
boundary-cell = «F» es la célula de frontera de LifeHistory, que no se admite. Quita esas células para ejecutar el patrón sin su frontera.
not-a-cell = «{ $text }» no es una célula. Escribe «.» o «0» para una célula muerta, y «O» o «1» para una viva.
mixed-marks = Se usan tanto «{ $one }» como «{ $other }», así que no está claro qué células viven. Escribe «.» y «O», o bien «0» y «1».
unclear-spaces = No está claro qué significan los espacios o las líneas vacías. Escribe una fila por línea, con «.» para cada célula muerta.
uneven-row = Esta fila tiene { $cells } { $cells ->
    [one] célula
   *[other] células
  }, pero la primera tiene { $first }. Puede que la cuadrícula esté incompleta.
wrapped-rows = Parece que las filas se partieron en varias líneas. Escribe cada fila en una sola línea.
wrong-size = El tamaño indicado es { $one } × { $other }, pero las filas contienen { $width } × { $height } células. Corrige o quita el tamaño.
unclear-ellipsis = No está claro cuántos puntos representa «…». Es probable que un editor los haya sustituido: vuelve a escribir cada punto o usa RLE.
repeat-counts = Los números de repetición en las filas solo se leen en un archivo dblife, que empieza por una línea con «!». Añade esa línea, escribe todas las células o usa RLE.
flat-list = Esta lista no tiene filas, así que el ancho no está claro. Pon cada fila entre sus propios corchetes.
number-pairs = Estos pares de números pueden ser coordenadas. Escribe un par por línea debajo de «#Life 1.06» o dibuja las filas con «.» y «O».
several-arrays = Hay más de una matriz, así que no está claro cuál es el patrón. Deja solo una.
bad-reference = Este nodo de Macrocell remite al nodo { $node }, que no es un nodo anterior de la mitad de su tamaño.
apgcode-without-cells = El apgcode «{ $text }» es solo un nombre y no contiene células.
apgcode-population = El apgcode está dañado o incompleto: indica { $named } { $named ->
    [one] célula
   *[other] células
  }, pero contiene { $found }.
