### Spanish, model-translated. en.ftl explains the file.

## Mistakes that show in what the code does. Each id is a variant of `Mistake` in crates/coach.

missing-return = La función no devuelve nada. Su resultado debe ir después de `return`; no basta con imprimirlo.
return-only-sometimes = En algunos casos la función no devuelve nada. ¿Llega al final sin un `return`, o devuelve una variable que aún no tiene valor?
invalid-count = { $codeLanguage ->
    [python] El resultado no es un número entero. ¿La función devuelve un texto, una lista o `True` en lugar de la cuenta?
   *[javascript] El resultado no es un número entero. Si es `NaN`, se sumó algo que no tiene valor: una variable a la que nunca se le asignó uno o una célula que no existe.
  }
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
stops-one-short = { $codeLanguage ->
    [python] Las vecinas de la derecha, o las de abajo, nunca se cuentan. Un `range` o un corte de lista termina antes de su segundo número: `range(2, 5)` da `2, 3, 4`.
   *[javascript] Las vecinas de la derecha, o las de abajo, nunca se cuentan. ¿Algún bucle termina un paso antes de tiempo?
  }
counts-twice = Alguna vecina se cuenta más de una vez.
reaches-too-far = Se cuentan células que no tocan a esta. Una vecina está como máximo a un paso de `x` y de `y`.
swaps-coordinates = { $codeLanguage ->
    [other] En algún lugar, x e y están intercambiadas. ¿La fila y la columna van en el mismo orden siempre que el programa lee, cuenta e imprime?
   *[javascript] En algún lugar, x e y están intercambiadas. Compara su orden en cada `board[…][…]` y en cada llamada con el enunciado de la tarea.
  }
only-square-boards = Funciona en tableros cuadrados, pero no en los demás. ¿Se confunden el ancho y el alto en algún lugar?
hard-coded-size = Funciona en el tablero de esta página, pero no en tableros de otros tamaños. ¿Hay un número fijo donde debería ir `width` o `height`?
reads-out-of-bounds = En { $sides }, el código lee una posición que no está en el tablero.
off-by-one = { $codeLanguage ->
    [python] La cuenta falla en { $sides }. ¿Algún límite se pasa o se queda corto por uno? Revisa cada `<`, `<=`, `>` y `>=`: la primera fila y la primera columna llevan el número 0. Un `range` o un corte de lista termina antes de su segundo número: `range(2, 5)` da `2, 3, 4`.
   *[javascript] La cuenta falla en { $sides }. ¿Algún límite se pasa o se queda corto por uno? Revisa cada `<`, `<=`, `>` y `>=`: la primera fila y la primera columna llevan el número 0.
  }
wrong-at-edges = Algo falla solo en { $sides }. Sigue tu código a mano con una célula de ahí: ¿qué posiciones lee?
wrong-in-corners = Los bordes funcionan, pero las esquinas no. Allí una vecina puede estar más allá de dos bordes a la vez.
wraps-around = Se cuentan células del borde opuesto. En esta tarea, todo lo que hay más allá del borde está muerto.
negative-index = En { $sides } se cuentan células del borde opuesto. El índice `-1` no da un error, sino la última fila o célula. Pregunta si un índice es menor que 0 antes de usarlo.
does-not-wrap = Los bordes del tablero no quedan unidos. Una célula de un borde también tiene vecinas en el borde opuesto.
negative-remainder = { $codeLanguage ->
    [python] La unión de los bordes solo falla en { $sides }, donde un número se vuelve negativo. ¿Ese número se salta, se cambia o se usa como inicio de un corte de lista? `%` lo lleva al borde opuesto: `-1 % 10` es 9.
   *[javascript] La unión de los bordes solo falla en { $sides }, donde un número se vuelve negativo. Si usas `%`: en JavaScript, `-1 % 10` es -1, y no 9.
  }
ignores-alive = Las células vivas y las muertas se tratan igual, pero la regla es distinta para unas y otras.
inverted-rule = Todas las respuestas están al revés: 1 significa viva, y 0, muerta.
lonely-cell-lives = Sobrevive una célula viva que no tiene suficientes vecinas.
crowded-cell-lives = Sobrevive una célula viva que tiene demasiadas vecinas.
survivor-dies = Muere una célula viva que debería sobrevivir.
no-birth = Una célula muerta que debería nacer sigue muerta.
wrong-birth = Nace una célula que debería seguir muerta.
still-conway = Esta sigue siendo la regla de Conway. Cambia algo para hacerla tuya.
ignores-neighbours = Por ahora, el número de vecinas no influye en el resultado.
updates-in-place = { $codeLanguage ->
    [python] El tablero cambia mientras aún se está leyendo, así que las células posteriores cuentan vecinas que ya son nuevas. Después de `new_board = board`, `board.copy()` o `board[:]`, los dos tableros siguen compartiendo sus filas. Cada fila necesita su propia copia.
    [other] El tablero cambia mientras aún se está leyendo, así que las células posteriores cuentan vecinas que ya son nuevas. Escribe los nuevos estados en un segundo tablero que no comparta ninguna fila con el primero.
   *[javascript] El tablero cambia mientras aún se está leyendo, así que las células posteriores cuentan vecinas que ya son nuevas. Ten en cuenta que `next = board`, o una copia solo de la lista exterior, sigue compartiendo sus filas con `board`.
  }
shared-rows = { $codeLanguage ->
    [python] Todas las filas del resultado son iguales. ¿Se usa una misma lista para todas las filas? `[[0] * width] * height` repite una sola fila. Crea una fila nueva en cada vuelta de un bucle.
   *[javascript] Todas las filas del resultado son iguales. ¿Se usa una misma lista para todas las filas?
  }
nothing-changes = { $codeLanguage ->
    [other] El tablero vuelve sin cambios. ¿Guardas los nuevos estados e imprimes el nuevo tablero?
   *[javascript] El tablero vuelve sin cambios. ¿Guardas los nuevos estados y devuelves el nuevo tablero?
  }
wrong-result-shape = El resultado no encaja con el tablero. Necesita el mismo número de filas, igual de largas, y un 1 o un 0 en cada célula.
skips-edges = { $codeLanguage ->
    [python] El centro del tablero está bien, pero no las células que están en { $sides }. ¿Llegan los bucles hasta ellas? Un `range` o un corte de lista termina antes de su segundo número: `range(2, 5)` da `2, 3, 4`.
   *[javascript] El centro del tablero está bien, pero no las células que están en { $sides }. ¿Llegan los bucles hasta ellas?
  }
left-edge = el borde izquierdo
right-edge = el borde derecho
top-edge = el borde superior
bottom-edge = el borde inferior

## Lint warnings

lint-assignment-in-condition = { $codeLanguage ->
    [python] Un solo `=` guarda un valor y no pregunta nada. Para preguntar si dos valores son iguales, Python tiene `==`.
   *[javascript] Un solo `=` guarda un valor y no pregunta nada. Para preguntar si dos valores son iguales, JavaScript tiene `===`.
  }
lint-boolean-comparison = Las células son los números 1 y 0. Para `===`, un número nunca es igual a `true` ni a `false`.
lint-number-as-condition = { $codeLanguage ->
    [python] Hay un número suelto después de `or` o `and`, donde cualquiera que no sea 0 cuenta siempre como «sí». Cada lado necesita una pregunta completa, como en `day == 6 or day == 7`.
   *[javascript] Hay un número suelto después de `||` o `&&`, donde cualquiera que no sea 0 cuenta siempre como «sí». Cada lado necesita una pregunta completa, como en `day === 6 || day === 7`.
  }
lint-chained-comparison = JavaScript no lee `a < b < c` como en matemáticas. Haz dos preguntas y únelas con `&&`.
lint-stray-semicolon = Un `;` justo después del `)` termina el `if` o el bucle de inmediato. Lo que sigue ya no forma parte de él.
lint-unused-result = Aquí se calcula algo, pero no se guarda. Para guardar un valor, usa un solo `=`, como en `a = a + 1`.
lint-in-array = En JavaScript, `in` no pregunta si una lista contiene un valor. `[6, 7].includes(day)` sí lo hace.
lint-misspelt-variable = ¿Querías decir `{ $meant }`? No se ha declarado ninguna variable ni función como `{ $word }`. El nombre debe escribirse igual en todas partes, también las mayúsculas.
lint-shared-variable = `{ $name }` no lleva `let`, ni aquí ni en otra función. Por eso las dos usan la misma variable, y cada una se la cambia a la otra. Declárala con `let`.
lint-parameter-order = Los parámetros están cambiados de sitio. La función recibe sus valores en este orden: `{ $name }({ $parameters })`
lint-helper-without-return = { $codeLanguage ->
    [python] `{ $name }` no devuelve nada, porque no tiene un `return` con un valor. El código que usa su resultado recibe `None`.
   *[javascript] `{ $name }` no devuelve nada, porque no tiene un `return` con un valor. El código que usa su resultado recibe `undefined`.
  }
lint-callback-without-return = A la función interior que empieza aquí le falta su `return`, así que cada fila o valor que debería dar es `undefined`. Una función con `{"{"} {"}"}` necesita su propio `return`.
lint-returns-undefined = El resultado de este `return` puede ser `undefined`. Eso viene de una posición más allá del final de una lista, o de una variable o una llamada sin valor.
lint-newline-after-return = Un `return` que está solo en su línea no devuelve nada. El resultado debe empezar en la misma línea.
lint-return-in-loop = { $codeLanguage ->
    [python] Este `return` está dentro de un bucle, así que la función termina antes de que el bucle acabe. Para ejecutarse después del bucle, debe tener la misma sangría que el `for` o `while` más exterior.
   *[javascript] Este `return` está dentro de un bucle, así que la función termina antes de que el bucle acabe. ¿Debería ir después de la `{"}"}` del bucle?
  }
lint-loop-off-by-one = { $codeLanguage ->
    [python] Con `+ 1`, este bucle da un paso de más. Las filas y las columnas se numeran desde 0, así que `range(3)` ya da las tres: `0, 1, 2`.
   *[javascript] Con `<=`, este bucle da un paso de más. Las filas y las columnas se numeran desde 0, así que el número de la última es su cantidad menos 1.
  }
lint-wrong-arguments = Aquí se llama a `{ $name }({ $values })`, pero la función recibe `{ $parameters }`, en este orden. { $kind ->
    [state] Primero va el estado de la célula, 1 o 0, y después el número de sus vecinas vivas.
   *[board] Primero va el tablero entero, y después la columna y la fila, como números enteros.
  }
lint-text-for-number = Las células y las cuentas son números. Entre comillas, `"1"` es un texto y nunca es igual al número `1`.
lint-needless-quotes = Entre comillas, `{ $word }` es solo un texto. Quita las comillas: `{ $meant }`
lint-remainder-before-sum = `%` se calcula antes que `+` y `-`, así que aquí solo se aplica a la última parte de la suma. Pon la suma entre paréntesis: `{ $meant }`
lint-negative-slice = En el borde del tablero, este corte de lista empieza en `-1`. Eso significa el final de la lista, así que se pierde sus células. `max(0, …)` impide que un número baje de 0.
lint-broken-sum = Esta línea empieza con `+`, pero no continúa la de arriba. Pon toda la suma entre paréntesis `( )`.
lint-overwritten-variable = Este bucle sobrescribe `{ $name }`, cuyo valor anterior aún hace falta. Dale a la variable del bucle un nombre propio.
lint-code-after-return = La función termina en este `return`, así que las líneas de debajo nunca se ejecutan. ¿Debería ir después de ellas?
lint-indent-more = Esta línea solo se ejecuta después del bucle o del `if` de arriba. ¿Debería ir dentro? Entonces dale más sangría.
lint-indent-less = Esta línea forma parte del bucle o del `if` de arriba. ¿Debería ir después? Entonces dale menos sangría.
lint-defined-twice = `{ $name }` se define aquí por segunda vez, y solo se comprueba una de las dos. Deja un solo `def` con ese nombre.

## Syntax errors

syntax-unclosed-bracket = Este `{ $bracket }` nunca se cierra. Falta un `{ $closer }`.
syntax-unopened-bracket = Este `{ $bracket }` no cierra nada. O sobra, o falta su signo de apertura.
syntax-invalid-assignment = { $codeLanguage ->
    [python] No se puede guardar nada en lo que hay a la izquierda de `=`. Para preguntar si dos valores son iguales, Python tiene `==`.
   *[javascript] No se puede guardar nada en lo que hay a la izquierda de `=`. Para preguntar si dos valores son iguales, JavaScript tiene `===`.
  }
syntax-unterminated-text = Aquí empieza un texto o un comentario que nunca termina.
syntax-return-outside-function = { $codeLanguage ->
    [python] Este `return` está fuera de la función. Cada línea de una función debe tener más sangría que su `def`.
   *[javascript] Este `return` está fuera de la función. ¿Hay más arriba un `{"}"}` puesto antes de tiempo?
  }
syntax-malformed-for = { $codeLanguage ->
    [python] En Python, un bucle se escribe así, con `in` y dos puntos: `for i in range(3):`
   *[javascript] En JavaScript, un bucle se escribe así, con paréntesis, llaves y dos signos de punto y coma: `for (let i = 0; i < 3; i++) {"{"} … {"}"}`
  }
syntax-missing-brackets = En JavaScript se escribe así, con paréntesis y llaves: `{ $word } (a === 1) {"{"} … {"}"}`
syntax-else-with-condition = { $codeLanguage ->
    [python] `else` no lleva condición. Para hacer otra pregunta, escribe `elif …:`.
   *[javascript] `else` no lleva condición. Para hacer otra pregunta, escribe `else if (…)`.
  }
syntax-declared-twice = `{ $name }` ya existe. Elige otro nombre o quita aquí `let` o `const`.
did-you-mean = { $codeLanguage ->
    [python] ¿Querías decir `{ $meant }`? Python no entiende `{ $word }` de esa manera.
   *[javascript] ¿Querías decir `{ $meant }`? JavaScript no entiende `{ $word }` de esa manera.
  }
syntax-lookalike-character = { $codeLanguage ->
    [python] ¿Querías decir `{ $meant }`? `{ $word }` se parece, pero es otro carácter, que Python no conoce.
   *[javascript] ¿Querías decir `{ $meant }`? `{ $word }` se parece, pero es otro carácter, que JavaScript no conoce.
  }
syntax-invisible-character = Esta línea contiene un carácter invisible, quizá por haber pegado texto. Borra la línea y escríbela de nuevo.
syntax-unexpected-end = El código termina dejando algo a medias.
syntax-unexpected-token = { $codeLanguage ->
    [python] Python no espera `{ $word }` aquí. Mira si justo antes falta un signo o hay uno mal escrito.
   *[javascript] JavaScript no espera `{ $word }` aquí. Mira si justo antes falta un signo o hay uno mal escrito.
  }
syntax-missing-colon = Una línea que empieza con `{ $word }` debe terminar con dos puntos: `:`
syntax-missing-indent = Este `{ $word }` no contiene nada. Debe seguirle al menos una línea de código con cuatro espacios más de sangría.
syntax-unexpected-indent = Esta línea tiene demasiada sangría. Solo después de una línea que termina en `:` puede la siguiente empezar más a la derecha.
syntax-inconsistent-indent = Esta línea no está alineada con ningún bloque de arriba. Las líneas que van juntas deben empezar exactamente con los mismos espacios.
syntax-mixed-tabs = Unas líneas tienen sangría de tabuladores y otras de espacios. Se ven iguales, pero Python los cuenta de forma distinta. Haz la sangría de esta línea igual que la de las demás.
syntax-unmatched-else = Este `{ $word }` no continúa nada. Debe estar justo debajo de su `if`, y todas las líneas intermedias deben tener más sangría.
syntax-outside-loop = `{ $word }` solo funciona dentro de un bucle. ¿Tiene esta línea suficiente sangría? Para terminar la función, usa `return`.
syntax-needless-word = Python no necesita `{ $word }` aquí. Quítalo.
syntax-braces = Python no lleva `{"{"} {"}"}` alrededor de un bloque. Termina esta línea con `:` y da sangría a las líneas que le pertenecen.
syntax-incomplete-comparison = Cada lado de `{ $word }` necesita una pregunta completa, como en `day == 6 or day == 7`.
syntax-comma-between-values = Una coma sola no da a elegir entre valores. Para comparar con varios valores a la vez, escribe: `{ $meant }`
syntax-comma-between-questions = Una coma no une dos preguntas. Escribe `and` si deben cumplirse las dos. Escribe `or` si basta con una.
syntax-incomplete-line = Falta algo al final de esta línea. Para seguir en la línea siguiente, pon toda la expresión entre paréntesis `( )`.
syntax-other-language = { $codeLanguage ->
    [python] Esto parece JavaScript, pero el editor está en Python.
   *[javascript] Esto parece Python, pero el editor está en JavaScript.
  }

## Runtime errors

runtime-missing-function = No hay ninguna función llamada `{ $name }`. Su nombre debe quedar como estaba, incluidas las mayúsculas.
runtime-unknown-function = Aquí no hay ninguna función llamada `{ $name }`. Escríbela tú, encima de la función de esta tarea.
runtime-browser-global = { $codeLanguage ->
    [python] `{ $name }` no existe aquí. Tu código no tiene página, almacenamiento ni red. Para ver un valor, usa `print`.
   *[javascript] `{ $name }` no existe aquí. Tu código no tiene página, almacenamiento ni red. Para ver un valor, usa `console.log`.
  }
runtime-unknown-name = { $codeLanguage ->
    [python] `{ $name }` no se conoce aquí. Revisa cómo está escrito, también las mayúsculas. Una variable debe recibir un valor con `=` antes de usarse, y solo se conoce en su propia función.
   *[javascript] `{ $name }` no se conoce aquí. Revisa cómo está escrito, también las mayúsculas. Una variable creada con `let` solo se conoce dentro de sus `{"{"} {"}"}`.
  }
runtime-uninitialized = `{ $name }` se usa antes de la línea donde se crea.
runtime-assigns-constant = `{ $name }` se creó con `const`, así que no puede cambiar. Una variable que cambia necesita `let`.
runtime-reads-undefined = `{ $subject }` no existe, así que no se puede leer nada de ahí. ¿Es una fila por encima o por debajo del tablero, o una que aún no se ha creado?
runtime-undefined-object = `{ $subject }` es `undefined` aquí, así que no tiene filas, células ni longitud. Revisa dónde debería recibir su valor.
runtime-writes-undefined = { $codeLanguage ->
    [python] El código escribe en algo que no existe. Una lista no crece sola: añade cada fila y cada célula con `append`, o empieza con un tablero del tamaño completo.
   *[javascript] El código escribe en algo que no existe. Hay que crear una fila antes de poner una célula en ella.
  }
runtime-not-callable = { $codeLanguage ->
    [python] Se llama con `( )` a algo que no es una función. Revisa cómo está escrito. Para elegir una fila o una célula, usa `[ ]`. ¿Hay una variable con el nombre de una función, como `sum`, o falta una coma?
   *[javascript] Se llama con `( )` a algo que no es una función. Revisa cómo está escrito. Para elegir una fila o una célula, usa `[ ]`.
  }
runtime-not-iterable = { $codeLanguage ->
    [python] Aquí hace falta una lista, pero el valor no lo es. Para contar hasta un número, escribe `for i in range(…)`. Para añadir un valor a una lista, usa `append`.
   *[javascript] Aquí hace falta una lista, pero el valor no lo es.
  }
runtime-loop-over-number = `for` necesita una lista o un `range`, pero `{ $value }` es un solo número. Para contar desde 0 hasta justo antes de él, escribe `range({ $value })`.
runtime-missing-import = Primero hay que importar `{ $name }`. Escribe esto encima de la función: `{ $statement }`
runtime-missing-module = `{ $name }` no está en el Python de esta página, o está mal escrito. Las listas normales bastan para todas las tareas, y puedes importar `copy`, `itertools`, `collections`, `math` y `random`.
runtime-no-input = Aquí nadie puede responder a `input()`. La página llama a tu función y le da sus valores como los parámetros de la línea `def`.
runtime-failed-assertion = Lo que afirma este `assert` no es cierto. ¿Está mal la función o la prueba? Con un `#` delante de la línea, la comprobación sigue sin ella.
runtime-none-value = Un valor de esta línea es `None`. Eso es lo que da una función que no llega a ningún `return`, y también `append`: escribe `row.append(…)` sin `row =` delante.
runtime-number-as-list = Aquí se usa un solo número como si fuera una lista. `board[y]` es una fila, y `board[y][x]` ya es una célula, sin partes ni longitud.
runtime-needs-whole-number = { $kind ->
    [float] Un índice o un `range` necesita un número entero, pero aquí recibe un valor de tipo `{ $kind }`. `/` siempre da un número decimal. `//` da uno entero, y `%` el resto.
    [list] Un índice o un `range` necesita un número entero, pero aquí recibe un valor de tipo `{ $kind }`. `for y in board` da las filas mismas, y `for y in range(len(board))` sus números.
   *[other] Un índice o un `range` necesita un número entero, pero aquí recibe un valor de tipo `{ $kind }`.
  }
runtime-square-call = Aquí hay una función delante de `[ ]`. Para llamarla, usa paréntesis: `( )`
runtime-mixed-types = Python no puede operar ni comparar así `{ $left }` y `{ $right }`. Un `int` es un número entero, una `list` puede ser toda una fila y un `str` es un texto.
runtime-text-plus-value = `+` solo puede unir un texto con otro texto. En `print`, usa una coma en su lugar: `print("n:", n)`. O convierte antes el valor en texto: `"n: " + str(n)`
runtime-argument-count = Esta llamada da a `{ $name }` valores de más o de menos. Necesita uno por cada parámetro de su línea `def`.
runtime-wrong-parameters = La función tiene parámetros de más o de menos. Su primera línea debe ser: `def { $name }({ $parameters }):`
runtime-unassigned-local = Una variable de esta línea aún no tiene valor. Dale uno más arriba, dentro de la función y en todos los caminos que llevan aquí, como en `count = 0`.
runtime-unassigned-variable = `{ $name }` aún no tiene valor en esta línea. Dale uno más arriba, dentro de la función y en todos los caminos que llevan aquí, como en `{ $name } = 0`.
runtime-index-outside = Un índice de esta línea queda fuera de su lista. Las filas y las columnas se numeran desde 0, así que el número de la última es su cantidad menos 1.
runtime-stack-overflow = Una función se llama a sí misma una y otra vez, sin fin.
runtime-out-of-memory = { $codeLanguage ->
    [python] El código se detuvo porque necesita más de { $mebibytes } MiB de memoria. ¿Hay una lista que crece sin fin? ¿O hay un bucle que nunca termina?
   *[javascript] El código se detuvo porque necesita más de { $mebibytes } MiB de memoria. ¿Hay una lista que crece sin fin?
  }
runtime-other-error = El código se detiene con este error: `{ $error }`
runtime-timeout = El código se detuvo tras { $seconds } { $seconds ->
    [one] segundo
   *[other] segundos
  }.
runtime-endless-loop = Este bucle no termina, así que se interrumpió tras { $rounds } vueltas. ¿Su variable avanza hacia el final, o hay una línea dentro del bucle que la hace retroceder?
runtime-too-many-iterations = Este bucle es demasiado largo, y se interrumpió. Máximo de vueltas de un bucle: { $rounds }.
