### Spanish, model-translated. ../en.ftl explains the file.

## Marks

add-mark = Añadir una anotación
add-mark-help = Enmarca algunas células y di qué son.
mark-number = Anotación { $number }
label = Rótulo
mark-cells = x y ancho alto
mark-generations = En generaciones
span-example = p. ej., 0-40
add-arrow = Añadir una flecha
remove-arrow = Quitar la flecha
remove-mark = Quitar la anotación
caption = Leyenda bajo el tablero
opens-in = Empezar en la generación
stop-at = Pausar en la generación
keep-view = Empezar con esta vista
forget-view = Olvidarla
view-kept = «Reiniciar» y «Compartir» usan ahora la vista que elegiste.
marks-help = «Compartir» conserva todo esto, junto con los colores y lo que «Aprender» muestra en el tablero.
mark-at = Anotación en x { DIGITS($x) }, y { DIGITS($y) }:
a-glider = Planeador
a-spaceship = Nave ligera
an-oscillator = Pentadecatlón, un oscilador
they-collide = ¡Chocan!

## Rule section

rule = Regla
born-with = Nace con este número de vecinas
survives-with = Sobrevive con este número de vecinas
neighbours = Vecinas
moore = 8 alrededor
hexagonal = 6 hexagonales
von-neumann = 4 a los lados
by-arrangements = Elegir según dónde estén las vecinas
letters-help = Cada imagen vale también girada y reflejada. Pulsa una para activarla o desactivarla.
rows-help = Una célula nace debajo de las filas que están activadas.
b0-help = Con 0, todo el espacio vacío cobra vida. Para evitar destellos, el tablero muestra y cuenta las células que difieren de ese fondo.
spellings = También puedes escribir B2-a/S12 (letras), B2/S34H (hexágonos), B13/S012V (cuatro vecinas), W30 (una fila) o una regla MAP. La biblioteca tiene patrones para cada tipo.

## Share

controls = Controles
full = Todos
basic = Básicos
none = Ninguno
autoplay = Autoiniciar
readonly = Sin edición
preview = Vista previa
address = Dirección donde está alojada la aplicación
address-help = Para un enlace o un fragmento, escribe la dirección web donde está alojada la aplicación, empezando por https://. Otras personas no pueden abrir un archivo local. La descarga no necesita dirección.
link = Enlace
iframe = Fragmento con iframe
tag = Fragmento con etiqueta
shortcode = Shortcode, para WordPress con el plugin Game of Life
page = Descargar como una sola página web
shared-opens-in = El tablero compartido se abre en la generación { $generation }.
shared-with-edits = Se comparten el inicio y todos los cambios posteriores.
shared-without-edits = Los cambios de otras generaciones son demasiado grandes para compartirlos, así que quedan fuera.
long-link = Este enlace es muy largo y algunos programas lo cortarán. La descarga es más segura.
too-long-to-show = Es demasiado largo para mostrarlo. Usa «Copiar».
too-long-for-a-link = Este tablero es demasiado grande para un enlace o un fragmento: los navegadores no abren direcciones de más de 2 MB. Usa la descarga.
no-script-hosted = El fragmento con etiqueta necesita game-of-life.js, y aquí solo está alojada la página única. Usa el fragmento con iframe.

## Questions and notices over the board

would-cut-off = El nuevo tablero recortaría { $count } { $count ->
    [one] célula viva
   *[other] células vivas
  }.
has-cut-off = El nuevo tablero recortó { $count } { $count ->
    [one] célula viva
   *[other] células vivas
  }. «Deshacer» (Ctrl+Z) { $count ->
    [one] la
   *[other] las
  } recupera.
other-rule = Este patrón está hecho para la regla { $rule }. El tablero usa otra regla.
other-turn = Con esta regla, las generaciones pares e impares son distintas. Este patrón solo se comporta como debe si se coloca un paso después.
would-cut-off-the-start = El nuevo tablero recortaría { $count } { $count ->
    [one] célula viva
   *[other] células vivas
  } del patrón inicial en cuanto pulses «Reiniciar».
dropped-edits = «Reiniciar» descartó lo que dibujaste a partir de la generación { $generation }.
replaced-edits = Este cambio sustituye a los que hiciste a partir de la generación { $generation }.
later-edits = Volviste a cambiar este tablero en la generación { $generation }. Para llegar allí, pulsa «Iniciar» o desliza la línea de tiempo.
now-wraps = Ahora el tablero tiene un tamaño y sus bordes están unidos.
now-square = Una esfera necesita un tablero cuadrado, así que este mide ahora { DIGITS($side) } × { DIGITS($side) }.
marks-stay = Las células se movieron para caber en el nuevo tablero. Las anotaciones conservan sus coordenadas x e y.
torn-at-the-edge = Algunas células estaban juntas a través de un borde. En el nuevo tablero están separadas.
dropped-counts = La regla ha perdido los números que no se alcanzan con tan pocas vecinas. Volverán si eliges las vecinas de antes sin cambiar la regla.
removed-mark = Se quitó la anotación.
beyond-golly = Golly no puede leer coordenadas tan grandes en este formato. Para Golly, elige Macrocell.
golly-needs-rle = Golly no puede abrir un archivo Macrocell con esta regla B0. Para Golly, elige RLE.
gif-rounded = El GIF tiene { $frames } { $frames ->
    [one] generación
   *[other] generaciones
  }, un número entero de periodos de { $period }, para que se repita sin saltos.
gif-slowed = El GIF va más lento que el tablero, porque si no daría destellos.
fullscreen-refused = Esta página no tiene permiso para usar toda la pantalla, así que el juego ocupa su ventana o su marco.
zoom-in-to-draw = Acerca la vista para dibujar.
