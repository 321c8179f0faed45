### Spanish, model-translated. en.ftl explains the file.

## The tasks

counting-title = Cuenta las vecinas
counting-text = `board` es una lista de filas. `board[y][x]` vale 1 si la célula de la fila `y` y la columna `x` está viva, y 0 si está muerta. Ambas se cuentan desde 0, empezando arriba a la izquierda.
  Devuelve cuántas de las ocho células que rodean a esta están vivas. Más allá del borde del tablero, todo está muerto.
counting-todo = Suma 1 a count por cada vecina viva.
counting-hint-1 = Empieza por una vecina. La de la derecha es `board[y][x + 1]`. Si vale 1, haz `count = count + 1`. ¿Dónde están las otras siete?
counting-hint-2 = Con un bucle escribes menos: { $codeLanguage ->
    [python] `for row in range(y - 1, y + 2):`
   *[javascript] `for (let row = y - 1; row <= y + 1; row++)`
  } recorre tres filas. Un segundo bucle dentro de él puede recorrer tres columnas. Una de esas nueve células no es una vecina.
counting-hint-3 = Antes de leer una célula, pregunta con `if` si está en el tablero. Las filas van de 0 a `height - 1`, y las columnas, de 0 a `width - 1`. { $codeLanguage ->
    [python] Cuidado: `board[-1]` no es un error, sino la última fila.
   *[javascript] `&&` significa «y».
  }
next-state-title = Vivir o morir
next-state-text = Una célula viva con 2 o 3 vecinas vivas sobrevive; si no, muere. Una célula muerta con exactamente 3 nace; si no, sigue muerta.
  `alive` vale 1 o 0, y `neighbours` es el número de vecinas vivas. Devuelve 1 si la célula está viva en la siguiente generación, y 0 si está muerta.
next-state-todo = Devuelve 1 para viva y 0 para muerta, en lugar de la línea de abajo.
next-state-hint-1 = Hay dos casos: la célula ahora está viva o ahora está muerta. { $codeLanguage ->
    [python] `if alive == 1: … else: …`
   *[javascript] `if (alive === 1) {"{"} … {"}"} else {"{"} … {"}"}`
  } los distingue.
next-state-hint-2 = { $codeLanguage ->
    [python] `==` pregunta si dos valores son iguales. `or` («o») y `and` («y») unen dos preguntas. Cada lado necesita una pregunta completa, como en `day == 6 or day == 7`.
   *[javascript] `===` pregunta si dos valores son iguales. `||` significa «o», y `&&` significa «y». Cada lado necesita una pregunta completa, como en `day === 6 || day === 7`.
  }
next-state-hint-3 = `return` termina la función de inmediato. Así que puedes devolver 1 en cada caso en que la célula vive, y devolver 0 en la última línea.
torus-title = Une los bordes
torus-text = Ahora los bordes del tablero están unidos: a la izquierda de la primera columna está la última, y encima de la fila superior está la inferior. Un tablero así se llama toro.
  Devuelve el número de vecinas vivas de `board[y][x]`. Una célula viva vale 1, y una muerta, 0. Aquí cada célula tiene sus ocho vecinas, incluso en una esquina.
torus-hint-1 = Toma tu código de la tarea 1. Donde se salta una posición que está más allá del borde, mira en el lado opuesto. Guarda esa fila y esa columna en variables nuevas, para que tus bucles sigan como antes.
torus-hint-2 = En un tablero de 10 columnas, la columna 10 debe convertirse en la 0, y la columna -1, en la 9. Puedes hacerlo con `if`, y lo mismo con las filas.
torus-hint-3 = O usa `%`, el resto de una división: `10 % 10` es 0, y `13 % 10` es 3. { $codeLanguage ->
    [python] Y `-1 % 10` es 9.
   *[javascript] Pero `-1 % 10` es -1. ¿Qué podrías sumar antes que no cambie ningún resto?
  }
generation-title = Una generación entera
generation-text = Devuelve el tablero tal como queda una generación después, en un toro, es decir, con los bordes unidos. Igual que `board`, el resultado es una lista de filas, cada una de ellas una lista de unos y ceros. Todas las células cambian a la vez.
may-call = Puedes llamar a tu propio código de tareas anteriores: { $functions }.
generation-todo = Llena { $codeLanguage ->
    [python] new_board
   *[javascript] next
  } con las filas de la siguiente generación.
generation-hint-1 = Recorre todas las células con dos bucles: uno para `y` y, dentro de él, otro para `x`. En cada célula, primero cuenta y luego decide.
generation-hint-2 = Necesitas dos tableros. Lee solo de `board` y escribe solo en { $codeLanguage ->
    [python] `new_board`
   *[javascript] `next`
  }. Así cada célula sigue viendo a sus vecinas tal como estaban.
generation-hint-3 = { $codeLanguage ->
    [python] `new_board` aún no tiene filas. `row = []` crea una vacía, `row.append(value)` le añade una célula y `new_board.append(row)` añade la fila al tablero.
   *[javascript] `next` aún no tiene filas. `const row = []` crea una vacía, `row.push(value)` le añade una célula y `next.push(row)` añade la fila al tablero.
  }
own-rule-title = Tu propia regla
own-rule-text = Conway probó muchas reglas antes de elegir la suya. Inventa otra: `alive` vale 1 o 0, y `neighbours` es el número de vecinas vivas. Devuelve 1 si la célula está viva en la siguiente generación, y 0 si está muerta.
  Pulsa «Comprobar» para ver tu regla en un tablero completo. Vale cualquier regla que sea distinta de la de Conway, dependa de las vecinas y no deje nada al azar.
own-rule-hint-1 = Toma tu código de la tarea 2 y cambia un número. ¿El tablero se vacía, se llena o sigue en movimiento?
own-rule-hint-2 = ¿Y si las células también nacieran con 6 vecinas? ¿Y si sobrevivieran con cualquier número de 1 a 5? Una de las dos reglas forma laberintos.

## The page

your-code = Tu código
our-code = Nuestro código
conways-rule = Regla de Conway
programming-language = Lenguaje de programación
other-programming-language = Java, C u otro lenguaje
switch-code-language = Seguir en { $name } con este código
indent-more = Aumentar sangría
indent-less = Reducir sangría
copy-earlier-task = Copiar mi tarea { $number }
back-to-my-solution = Volver a mi solución
editor-keys = Ctrl+Enter o ⌘+Enter comprueba. { $codeLanguage ->
    [python] Tab añade sangría. Esc y luego Tab sale del editor.
   *[javascript] Tab sale del editor.
  }
check-help = «Comprobar» prueba tu código en cientos de tableros. También se muestra lo que imprimas con { $codeLanguage ->
    [python] `print(x)`
   *[javascript] `console.log(x)`
  }.
check-all = Comprobar todo mi código
code-too-long = Es demasiado largo: el código de una tarea puede tener hasta { $max } caracteres.
cannot-run-code = Aquí no se puede ejecutar código: el archivo { $file } no ha llegado o el navegador lo ha bloqueado. Comprueba la conexión y vuelve a intentarlo. Tu código no se ha perdido.
cell-highlighted = Marcada.
boards-idle = Pulsa «Iniciar» o «Paso» para que tu código haga avanzar su tablero.
boards-outdated = El código ha cambiado, y los tableros son de antes. Pulsa «Iniciar» o «Paso» para ejecutarlo.
boards-running = Tu código se está ejecutando…
boards-stuck = Tu tablero no puede avanzar, porque el código no da un resultado válido para alguna célula.
boards-agree = Generación { $generation }: los dos tableros son iguales.
boards-differ = Generación { $generation }: { $count ->
    [one] la célula marcada no coincide
   *[other] las { $count } células marcadas no coinciden
  }.
rule-boards-help = Las células rellenas están vivas. Elige una célula para cambiarla en los dos tableros.
counting-boards-help = Las células rellenas están vivas. El número de cada célula indica cuántas vecinas vivas tiene. Elige una célula para cambiarla en los dos tableros.
log-of-generation = Salida para tu tablero en esta generación
log-of-counterexample = Salida de esta llamada
log-of-last-board = Salida para el último tablero que se probó
log-lines-dropped = Otras líneas que no se muestran: { $count }

## Links and files

program-link-help = El enlace contiene tu código de todas las tareas tal como está ahora, pero no tu nombre.
program-link-is-local = Este enlace lleva a un archivo de este equipo. Para otro equipo, usa «Descargar» y, allí, «Continuar desde un archivo» en «Entregar».
code-from-link = Este código llegó con un enlace o un archivo, y se mantiene aparte del tuyo. Solo se ejecuta cuando lo pides.
open-own-code = Ir a mi propio código
program-damaged = Este enlace está dañado o incompleto, así que ves tu propio código. Pide el enlace otra vez y cópialo entero.
program-newer = Ese código es de una versión más reciente. Actualiza los archivos de la aplicación para abrirlo.
neither-program-nor-hand-in = Esto no es una entrega ni un archivo obtenido con «Descargar». Si contiene código, pégalo en el editor.

## Grading, in marks.html

code-answers-not-run = Respuestas que son código y no se han ejecutado: { $count }. El código está aislado de esta página, de tus archivos y de la red.
run-and-grade = Ejecutar y corregir
grade-not-run = aún sin ejecutar
open-in-code-editor = Abrir en el editor y ejecutar en un tablero

## The report of a check

report-outdated = Antes de tu cambio:
check-undecided = Sin decidir.
timeout-help = Puede que el código esté bien: quizá el dispositivo estaba ocupado o en reposo. Inténtalo de nuevo. Si el tiempo vuelve a agotarse, busca una parte del código que haga demasiado trabajo.
too-much-logging = Puede que el código esté bien, pero imprime muchos miles de líneas, y eso lleva tiempo. Quita { $codeLanguage ->
    [python] `print`
   *[javascript] `console.log`
  } de los bucles e inténtalo de nuevo.
right-on-all-boards = El código es correcto para las 512 vecindades, en bordes y esquinas, y en tableros de muchas formas.
right-in-all-cases = El código es correcto para células vivas y muertas, con cualquier número de vecinas.
your-rule-is = Esta regla se llama `{ $rule }`: B indica con cuántas vecinas nace una célula, y S, con cuántas sobrevive.
rule-maybe-unintended = Pero ¿es la regla que querías?
open-on-large-board = Abrirla en la aplicación
calls-unsolved-task = Este código llama a `{ $name }`, que todavía no está bien. Resuelve primero la tarea { $number }.
trace-counterexample = Sigue tu código a mano con el ejemplo de abajo. { $codeLanguage ->
    [python] `print`
   *[javascript] `console.log`
  } muestra lo que contienen tus variables.
smallest-board = El tablero más pequeño en el que falla ({ $width } de ancho, { $height } de alto)
caption-board = Tablero
caption-before = Antes
caption-actual = Tu resultado
caption-expected = Resultado correcto
highlighted-cell-state = La célula marcada, en x { $x }, y { $y }, está { $state }.
call-returns = devuelve `{ $value }`.
call-sets-cell = la convierte en `{ $value }`.
call-throws = se detiene con un error.
call-returns-no-board = devuelve `{ $value }`, que no es una lista de filas.
call-returns-no-rows = devuelve una lista vacía, sin ninguna fila.
call-returns-wrong-size = devuelve un tablero de { $width } de ancho y { $height } de alto.
expected-value = El valor correcto es `{ $value }`.
