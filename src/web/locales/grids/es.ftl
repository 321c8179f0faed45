### Spanish for grids.html, model-translated.

grids-title = Comprueba un programa en cualquier lenguaje
grids-write = 1. Escribe tu programa
grids-task = Usa Java, C, Pascal o cualquier otro lenguaje. Tu programa debe leer un tablero, calcular su siguiente generación e imprimirla, con una fila en cada línea.
grids-rule = Una célula viva con 2 o 3 vecinas vivas sobrevive. Una célula muerta con exactamente 3 nace. Todas las demás quedan muertas. Elige los bordes que pide tu tarea:
grids-dead-edges = Bordes muertos
grids-joined-edges = Bordes unidos
grids-dead-help = Más allá de los bordes, todo está muerto.
grids-joined-help = A la izquierda de la primera columna está la última, y encima de la fila superior está la inferior.
grids-run = 2. Ejecútalo con los tableros de prueba
grids-format = Cada tablero empieza con su número de filas y su número de columnas. Luego vienen las células: 1 es viva y 0 es muerta.
grids-redirect = Pega un tablero en tu programa en marcha, o pásale el archivo, como en `{ $command }`.
grids-test-boards = Tableros de prueba
grids-test-board = El tablero de prueba como texto
grids-board = Tablero { $number }
grids-download-one = Descargar { $name }
grids-download-zip = Todos en un ZIP
grids-download-joined = Todos en un archivo
grids-paste = 3. Pega lo que imprime
grids-paste-help = Pega la salida de un tablero o de varios, o suelta aquí sus archivos. Los títulos y otros textos pueden quedarse, y también sirven signos como . y *.

grids-all-right = Correcto en todos los tableros de prueba.
grids-right-so-far = Correcto hasta ahora.
grids-some-wrong = Tableros incorrectos: { $wrong } de { $count }
grids-partly-read = Una parte de la salida no se puede comprobar.
grids-not-read = La salida no se puede comprobar.
grids-missing = Tableros aún sin resultado: { $numbers }.
grids-board-right = El tablero { $number } es correcto
grids-board-wrong = El tablero { $number } es incorrecto
grids-differences = Las células rellenas están vivas. Las que difieren están marcadas: { $count } en total.
grids-no-differences = Las células rellenas están vivas. Todas son correctas.
grids-several-results = La salida tiene varios resultados para el tablero { $number }. Solo se comprueba el primero, desde la línea { $line }.

grids-unchanged = Este es el propio tablero de prueba, sin cambios. Pega lo que imprime tu programa. Si ya lo hiciste: ¿guarda los estados nuevos e imprime el tablero solo después?
grids-later-generation = Esta es la generación { $generation }. El programa debe calcular una sola generación y luego imprimir el tablero.
grids-other-edges = Con la otra opción de bordes, estos resultados son correctos. ¿Qué bordes pide tu tarea?
grids-needs-soups = Estos resultados no bastan para nombrar el error. Pega también la salida del tablero 5 o 6, o mejor la de todos.
grids-unknown-mistake = No es ninguno de los errores habituales. Toma una célula marcada, cuenta sus vecinas en el tablero de antes y sigue tu programa a mano para ella.

grids-too-long = Es demasiado largo: la salida puede tener hasta { $max } caracteres. Imprime una sola generación de cada tablero.
grids-no-board = No se encontró ningún tablero en este texto. Ejecuta tu programa con un tablero de prueba y haz que imprima cada fila en su propia línea, con 1 y 0 para las células.
grids-wrong-size = La cuadrícula desde la línea { $line } no tiene el tamaño de ningún tablero de prueba (filas: { $rows }, columnas: { $columns }). ¿Lee tu programa el tamaño, y llegan sus bucles a todas las filas y columnas?
grids-swapped-size = La cuadrícula desde la línea { $line } tiene el tamaño del tablero { $number }, pero con filas y columnas intercambiadas. El número de filas va primero.
grids-uneven-row = La fila de la línea { $line } no mide lo mismo que la de arriba (células: { $cells } y { $above }). Imprime un signo por cada célula, viva o muerta.
grids-unclear-symbols = En la cuadrícula desde la línea { $line } no está claro qué células están vivas. Imprime solo 1 para viva y 0 para muerta. Otro número puede venir de una célula que nunca recibió un valor.
grids-unclear-spaces = La cuadrícula desde la línea { $line } usa espacios para las células muertas, y su tamaño no está claro. Imprime un punto o un 0 por cada célula muerta.
grids-java-address = La línea { $line } tiene la dirección de un array, y no sus células. Imprime las células con dos bucles, o usa `Arrays.deepToString`.
