### Spanish, model-translated. en.ftl explains the file.

## The tasks

counting-title = Cuenta las vecinas
counting-text = `board` es una lista de filas. `board[y][x]` vale 1 si la célula de la fila `y` y la columna `x` está viva, y 0 si está muerta. Ambas se cuentan desde 0, empezando arriba a la izquierda.
  En JavaScript, devuelve cuántas de las ocho células que rodean a esta están vivas. Más allá del borde del tablero, todo está muerto.
counting-todo = Suma 1 a count por cada vecina viva.
counting-hint-1 = Empieza por una vecina. La de la derecha es `board[y][x + 1]`. Si vale 1, haz `count = count + 1`. ¿Dónde están las otras siete?
counting-hint-2 = Con un bucle escribes menos: `for (let row = y - 1; row <= y + 1; row++)` recorre tres filas. Un segundo bucle dentro de él puede recorrer tres columnas. Una de esas nueve células no es una vecina.
counting-hint-3 = Antes de leer una célula, pregunta con `if` si está en el tablero. Las filas van de 0 a `height - 1`, y las columnas, de 0 a `width - 1`. `&&` significa «y».
next-state-title = Vivir o morir
next-state-text = Una célula viva con 2 o 3 vecinas vivas sobrevive; si no, muere. Una célula muerta con exactamente 3 nace; si no, sigue muerta.
  `alive` vale 1 o 0, y `neighbours` es el número de vecinas vivas. Devuelve 1 si la célula está viva en la siguiente generación, y 0 si está muerta.
next-state-todo = Devuelve 1 para viva y 0 para muerta, en lugar de la línea de abajo.
next-state-hint-1 = Hay dos casos: la célula ahora está viva o ahora está muerta. `if (alive === 1) {"{"} … {"}"} else {"{"} … {"}"}` los distingue.
next-state-hint-2 = `===` pregunta si dos valores son iguales. `||` significa «o», y `&&` significa «y». Cada lado necesita una pregunta completa, como en `day === 6 || day === 7`.
next-state-hint-3 = `return` termina la función de inmediato. Así que puedes devolver 1 en cada caso en que la célula vive, y devolver 0 en la última línea.
torus-title = Une los bordes
torus-text = Ahora los bordes del tablero están unidos: a la izquierda de la primera columna está la última, y encima de la fila superior está la inferior. Un tablero así se llama toro.
  Vuelve a contar las vecinas vivas. Esta vez cada célula tiene sus ocho vecinas, incluso en una esquina.
torus-hint-1 = Toma tu código de la tarea 1. Donde se salta una posición que está más allá del borde, mira en el lado opuesto. Guarda esa fila y esa columna en variables nuevas, para que tus bucles sigan como antes.
torus-hint-2 = En un tablero de 10 columnas, la columna 10 debe convertirse en la 0, y la columna -1, en la 9. Puedes hacerlo con `if`, y lo mismo con las filas.
torus-hint-3 = O usa `%`, el resto de una división: `10 % 10` es 0, y `13 % 10` es 3. Pero `-1 % 10` es -1. ¿Qué podrías sumar antes que no cambie ningún resto?
generation-title = Una generación entera
generation-text = Devuelve el tablero tal como queda una generación después, en un toro: una lista de filas, cada una de ellas una lista de unos y ceros. Todas las células cambian a la vez.
  Puedes llamar a tus funciones `countOnTorus(board, x, y)` y `nextState(alive, neighbours)` de las tareas 3 y 2.
generation-todo = Llena next con las filas de la siguiente generación.
generation-hint-1 = Recorre todas las células con dos bucles: uno para `y` y, dentro de él, otro para `x`. En cada célula, primero cuenta y luego decide.
generation-hint-2 = Necesitas dos tableros. Lee solo de `board` y escribe solo en `next`. Así cada célula sigue viendo a sus vecinas tal como estaban.
generation-hint-3 = `next` aún no tiene filas. `const row = []` crea una vacía, `row.push(value)` le añade una célula y `next.push(row)` añade la fila al tablero.
own-rule-title = Tu propia regla
own-rule-text = Conway probó muchas reglas antes de elegir la suya. Inventa otra: devuelve 1 o 0 como en la tarea 2, pero con otros números de vecinas.
  Pulsa «Al azar» e «Iniciar» para verla junto a la de Conway. Vale cualquier regla que sea distinta de la suya, dependa de las vecinas y no deje nada al azar.
own-rule-hint-1 = Toma tu código de la tarea 2 y cambia un número. ¿El tablero se vacía, se llena o sigue en movimiento?
own-rule-hint-2 = ¿Y si las células también nacieran con 6 vecinas? ¿Y si sobrevivieran con cualquier número de 1 a 5? Una de las dos reglas forma laberintos.

## The page

your-code = Tu código
our-code = Nuestro código
conways-rule = Regla de Conway
show-hint = Pista
hint-number = Pista { $number } de { $count }:
copy-earlier-task = Copiar mi tarea { $number }
back-to-my-solution = Volver a mi solución
editor-keys = Ctrl+Enter o ⌘+Enter comprueba. Tab sale del editor.
check-help = «Comprobar» prueba tu código en cientos de tableros. También se muestra lo que imprimas con `console.log(x)`.
check-all = Comprobar todo mi código
code-too-long = Es demasiado largo: el código de una tarea puede tener hasta { $max } caracteres.
cannot-run-code = Aquí no se puede ejecutar código: el archivo code-worker.js no ha llegado o el navegador lo ha bloqueado. Comprueba la conexión y vuelve a intentarlo. Tu código no se ha perdido.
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
log-of-generation = `console.log`, para tu tablero en esta generación
log-of-counterexample = `console.log`, en esta llamada
log-of-last-board = `console.log`, para el último tablero que se probó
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
too-much-logging = Puede que el código esté bien, pero imprime muchos miles de líneas, y eso lleva tiempo. Quita `console.log` de los bucles e inténtalo de nuevo.
right-on-all-boards = El código es correcto para las 512 vecindades, en bordes y esquinas, y en tableros de muchas formas.
right-in-all-cases = El código es correcto para células vivas y muertas, con cualquier número de vecinas.
your-rule-is = Esta regla se llama `{ $rule }`: B indica con cuántas vecinas nace una célula, y S, con cuántas sobrevive.
rule-maybe-unintended = Pero ¿es la regla que querías?
open-on-large-board = Verla en un tablero grande
calls-unsolved-task = Este código llama a `{ $name }`, que todavía no está bien. Resuelve primero la tarea { $number }.
trace-counterexample = Sigue tu código a mano con el ejemplo de abajo. `console.log` muestra lo que contienen tus variables.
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

## Mistakes that show in what the code does. Each id is a variant of `Mistake` in crates/coach.

missing-return = La función no devuelve nada. Su resultado debe ir después de `return`; no basta con imprimirlo.
return-only-sometimes = En algunos casos la función no devuelve nada. ¿Llega al final sin un `return`, o devuelve una variable que aún no tiene valor?
invalid-count = El resultado no es un número entero. Si es `NaN`, se sumó algo que no tiene valor: una variable a la que nunca se le asignó uno o una célula que no existe.
invalid-state = Una célula debe pasar a ser 1 (viva) o 0 (muerta), y nada más.
constant-result = El resultado es siempre el mismo, sin importar qué células estén vivas.
nondeterministic = La misma pregunta recibe respuestas distintas. ¿Hay azar en el código, o una variable fuera de la función que conserva su valor de una llamada a otra?
mutates-board = La función cambia el tablero, pero solo debería leerlo.
counts-itself = También se cuenta la propia célula. No es vecina de sí misma.
counts-only-itself = El código solo mira la propia célula, y ninguna de sus vecinas. ¿Qué célula lee cada `board[…][…]`?
always-subtracts-one = Con una célula muerta, la cuenta da 1 de menos. ¿Restas la propia célula incluso cuando no se había contado?
counts-dead-cells = Se cuentan las vecinas muertas en lugar de las vivas.
counts-all-cells = También se cuentan las vecinas muertas: la cuenta es la misma, sean cuales sean las células vivas. Pregunta si una vecina es 1 antes de contarla.
wrong-initial-count = En un tablero sin ninguna célula viva, la cuenta es { $count } y no 0.
never-above-one = La cuenta se queda en 1, incluso con ocho vecinas vivas. ¿Se le asigna 1 en lugar de sumarle 1, o se deja de contar en la primera?
depends-on-position = Incluso lejos de los bordes, el código cuenta de forma distinta de una célula a otra. Revisa cada lugar donde usa `x` o `y`: ¿es la correcta de las dos, y hace falta ahí?
no-diagonals = No se cuentan las vecinas en diagonal. Las células que se tocan por una esquina también son vecinas.
misses-neighbours = El código solo cuenta { $count } de las ocho vecinas. Para ver cuáles faltan, compara en los dos tableros los números que rodean a una sola célula viva.
counts-twice = Alguna vecina se cuenta más de una vez.
reaches-too-far = Se cuentan células que no tocan a esta. Una vecina está como máximo a un paso de `x` y de `y`.
swaps-coordinates = En algún lugar, x e y están intercambiadas. Compara su orden en cada `board[…][…]` y en cada llamada con el enunciado de la tarea.
only-square-boards = Funciona en tableros cuadrados, pero no en los demás. ¿Se confunden el ancho y el alto en algún lugar?
hard-coded-size = Funciona en el tablero de esta página, pero no en tableros de otros tamaños. ¿Hay un número fijo donde debería ir `width` o `height`?
reads-out-of-bounds = En { $sides }, el código lee una posición que no está en el tablero.
off-by-one = La cuenta falla en { $sides }. ¿Algún límite se pasa o se queda corto por uno? Revisa cada `<`, `<=`, `>` y `>=`: la primera fila y la primera columna llevan el número 0.
wrong-at-edges = Algo falla solo en { $sides }. Sigue tu código a mano con una célula de ahí: ¿qué posiciones lee?
wrong-in-corners = Los bordes funcionan, pero las esquinas no. Allí una vecina puede estar más allá de dos bordes a la vez.
wraps-around = Se cuentan células del borde opuesto. En esta tarea, todo lo que hay más allá del borde está muerto.
does-not-wrap = Los bordes del tablero no quedan unidos. Una célula de un borde también tiene vecinas en el borde opuesto.
negative-remainder = La unión de los bordes solo falla en { $sides }, donde un número se vuelve negativo. Si usas `%`: en JavaScript, `-1 % 10` es -1, y no 9.
ignores-alive = Las células vivas y las muertas se tratan igual, pero la regla es distinta para unas y otras.
inverted-rule = Todas las respuestas están al revés: 1 significa viva, y 0, muerta.
lonely-cell-lives = Sobrevive una célula viva que no tiene suficientes vecinas.
crowded-cell-lives = Sobrevive una célula viva que tiene demasiadas vecinas.
survivor-dies = Muere una célula viva que debería sobrevivir.
no-birth = Una célula muerta que debería nacer sigue muerta.
wrong-birth = Nace una célula que debería seguir muerta.
still-conway = Esta sigue siendo la regla de Conway. Cambia algo para hacerla tuya.
ignores-neighbours = Por ahora, el número de vecinas no influye en el resultado.
updates-in-place = El tablero cambia mientras aún se está leyendo, así que las células posteriores cuentan vecinas que ya son nuevas. Ten en cuenta que `next = board`, o una copia solo de la lista exterior, sigue compartiendo sus filas con `board`.
shared-rows = Todas las filas del resultado son iguales. ¿Se usa una misma lista para todas las filas?
nothing-changes = El tablero vuelve sin cambios. ¿Guardas los nuevos estados y devuelves el nuevo tablero?
wrong-result-shape = El resultado no encaja con el tablero. Necesita el mismo número de filas, igual de largas, y un 1 o un 0 en cada célula.
skips-edges = El centro del tablero está bien, pero no las células que están en { $sides }. ¿Llegan los bucles hasta ellas?
left-edge = el borde izquierdo
right-edge = el borde derecho
top-edge = el borde superior
bottom-edge = el borde inferior

## Lint warnings

lint-assignment-in-condition = Un solo `=` guarda un valor y no pregunta nada. Para preguntar si dos valores son iguales, JavaScript tiene `===`.
lint-boolean-comparison = Las células son los números 1 y 0. Para `===`, un número nunca es igual a `true` ni a `false`.
lint-number-as-condition = Hay un número suelto después de `||` o `&&`, donde cualquiera que no sea 0 cuenta siempre como «sí». Cada lado necesita una pregunta completa, como en `day === 6 || day === 7`.
lint-chained-comparison = JavaScript no lee `a < b < c` como en matemáticas. Haz dos preguntas y únelas con `&&`.
lint-stray-semicolon = Un `;` justo después del `)` termina el `if` o el bucle de inmediato. Lo que sigue ya no forma parte de él.
lint-unused-result = Aquí se calcula algo, pero no se guarda. Para guardar un valor, usa un solo `=`, como en `a = a + 1`.
lint-in-array = En JavaScript, `in` no pregunta si una lista contiene un valor. `[6, 7].includes(day)` sí lo hace.
lint-misspelt-variable = ¿Querías decir `{ $meant }`? No se ha declarado ninguna variable ni función como `{ $word }`. El nombre debe escribirse igual en todas partes, también las mayúsculas.
lint-shared-variable = `{ $name }` no lleva `let`, ni aquí ni en otra función. Por eso las dos usan la misma variable, y cada una se la cambia a la otra. Declárala con `let`.
lint-parameter-order = Los parámetros están cambiados de sitio. La función recibe sus valores en este orden: `{ $name }({ $parameters })`
lint-helper-without-return = `{ $name }` no devuelve nada, porque no tiene un `return` con un valor. El código que usa su resultado recibe `undefined`.
lint-callback-without-return = A la función interior que empieza aquí le falta su `return`, así que cada fila o valor que debería dar es `undefined`. Una función con `{"{"} {"}"}` necesita su propio `return`.
lint-returns-undefined = El resultado de este `return` puede ser `undefined`. Eso viene de una posición más allá del final de una lista, o de una variable o una llamada sin valor.
lint-newline-after-return = Un `return` que está solo en su línea no devuelve nada. El resultado debe empezar en la misma línea.
lint-return-in-loop = Este `return` está dentro de un bucle, así que la función termina antes de que el bucle acabe. ¿Debería ir después de la `{"}"}` del bucle?
lint-loop-off-by-one = Con `<=`, este bucle da un paso de más. Las filas y las columnas se numeran desde 0, así que el número de la última es su cantidad menos 1.
lint-wrong-arguments = Aquí se llama a `{ $name }({ $values })`, pero la función recibe `{ $parameters }`, en este orden. Las posiciones y las cantidades deben ser números.

## Syntax errors

syntax-unclosed-bracket = Este `{ $bracket }` nunca se cierra. Falta un `{ $closer }`.
syntax-unopened-bracket = Este `{ $bracket }` no cierra nada. O sobra, o falta su signo de apertura.
syntax-invalid-assignment = No se puede guardar nada en lo que hay a la izquierda de `=`. Para preguntar si dos valores son iguales, JavaScript tiene `===`.
syntax-unterminated-text = Aquí empieza un texto o un comentario que nunca termina.
syntax-return-outside-function = Este `return` está fuera de la función. ¿Hay más arriba un `{"}"}` puesto antes de tiempo?
syntax-malformed-for = En JavaScript, un bucle se escribe así, con paréntesis, llaves y dos signos de punto y coma: `for (let i = 0; i < 3; i++) {"{"} … {"}"}`
syntax-missing-brackets = En JavaScript se escribe así, con paréntesis y llaves: `{ $word } (a === 1) {"{"} … {"}"}`
syntax-else-with-condition = `else` no lleva condición. Para hacer otra pregunta, escribe `else if (…)`.
syntax-declared-twice = `{ $name }` ya existe. Elige otro nombre o quita aquí `let` o `const`.
did-you-mean = ¿Querías decir `{ $meant }`? JavaScript no entiende `{ $word }` de esa manera.
syntax-lookalike-character = ¿Querías decir `{ $meant }`? `{ $word }` se parece, pero es otro carácter, que JavaScript no conoce.
syntax-invisible-character = Esta línea contiene un carácter invisible, quizá por haber pegado texto. Borra la línea y escríbela de nuevo.
syntax-unexpected-end = El código termina dejando algo a medias.
syntax-unexpected-token = JavaScript no espera `{ $word }` aquí. Mira si justo antes falta un signo o hay uno mal escrito.

## Runtime errors

runtime-missing-function = No hay ninguna función llamada `{ $name }`. Su nombre debe quedar como estaba, incluidas las mayúsculas.
runtime-browser-global = `{ $name }` no existe aquí. Tu código no tiene página, almacenamiento ni red. Para ver un valor, usa `console.log`.
runtime-unknown-name = `{ $name }` no se conoce aquí. Revisa cómo está escrito, también las mayúsculas. Una variable creada con `let` solo se conoce dentro de sus `{"{"} {"}"}`.
runtime-uninitialized = `{ $name }` se usa antes de la línea donde se crea.
runtime-assigns-constant = `{ $name }` se creó con `const`, así que no puede cambiar. Una variable que cambia necesita `let`.
runtime-reads-undefined = `{ $subject }` no existe, así que no se puede leer nada de ahí. ¿Es una fila por encima o por debajo del tablero, o una que aún no se ha creado?
runtime-undefined-object = `{ $subject }` es `undefined` aquí, así que no tiene filas, células ni longitud. Revisa dónde debería recibir su valor.
runtime-writes-undefined = El código escribe en algo que no existe. Hay que crear una fila antes de poner una célula en ella.
runtime-not-callable = Se llama con `( )` a algo que no es una función. Revisa cómo está escrito. Para elegir una fila o una célula, usa `[ ]`.
runtime-not-iterable = Aquí hace falta una lista, pero el valor no lo es.
runtime-stack-overflow = Una función se llama a sí misma una y otra vez, sin fin.
runtime-out-of-memory = El código se detuvo porque necesita más de { $mebibytes } MiB de memoria. ¿Hay una lista que crece sin fin?
runtime-other-error = El código se detiene con este error: `{ $error }`
runtime-timeout = El código se detuvo tras { $seconds } { $seconds ->
    [one] segundo
   *[other] segundos
  }.
runtime-endless-loop = Este bucle no termina, así que se interrumpió tras { $rounds } vueltas. ¿Su variable avanza hacia el final, o hay una línea dentro del bucle que la hace retroceder?
runtime-too-many-iterations = Este bucle es demasiado largo, y se interrumpió. Máximo de vueltas de un bucle: { $rounds }.
