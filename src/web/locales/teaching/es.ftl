### Spanish, model-translated. en.ftl explains the file.

## The pupil

tasks = Tareas
task-number = Tarea { $number }
task-number-solved = Tarea { $number }, resuelta
task-of = Tarea { $number } de { $count }
solved-of = Resueltas: { $solved }/{ $count }
task-keys = Teclas en el tablero: las flechas mueven, Enter cambia una célula, C comprueba.
rule-and-words = Regla y vocabulario
life-in-short = Una célula viva con 2 o 3 vecinas vivas sobrevive; si no, muere. Una célula muerta con exactamente 3 nace. Cada célula tiene ocho vecinas, y todas las células cambian a la vez.
life-words = Una vida estática nunca cambia. Un oscilador recupera su forma tras cierto número de generaciones, que es su periodo. Una nave espacial recupera su forma en otro lugar.
whose-work = Este es el trabajo de { $name }.
nameless-work = Alguien ha empezado estas tareas en este dispositivo.
without-a-name = Sin nombre
that-is-me = Soy yo
someone-else = Soy otra persona
next-task = Siguiente tarea
to-the-hand-in = Ir a «Entregar»
hand-in = Entregar
all-solved = Has resuelto todas las tareas.
still-open = Aún sin resolver: { $count ->
    [one] tarea
   *[other] tareas
  } { $numbers }. Puedes entregar de todos modos.
your-name = Tu nombre
name-first = Escribe primero tu nombre.
hand-in-help = Dale a tu docente el archivo o el código de entrega. Ambos contienen tu nombre y tus respuestas.
sends-nothing = Esta página no envía nada.
code-needs-a-name = El código de entrega aparece cuando escribes tu nombre.
save-as-a-file = Guardar como archivo
file-saved = El archivo está en tus descargas. Dáselo a tu docente.
code = Código de entrega
copy-code = Copiar el código de entrega
other-tablet = ¿Empezaste en otro dispositivo? Guarda allí el archivo y ábrelo aquí.
go-on-from-a-file = Continuar desde un archivo
start-afresh = Otra persona
afresh-deletes = Esto manda el nombre y todas las respuestas a la papelera. Se pueden recuperar aquí. Si aún no se han entregado, entrégalas primero.
delete-and-go-on = Eliminar y empezar de cero
work-not-stored = Este navegador no puede guardar tu trabajo. Entrégalo antes de cerrar o recargar esta página.
work-unreadable = Tu trabajo anterior está dañado o es de una versión más reciente, y no se puede mostrar.
platform-help = La plataforma educativa recibe tus notas a medida que avanzas. Pulsa «Terminar» antes de irte. Puedes seguir otro día.
finish = Terminar
sending = Enviando…
sent-to-the-platform = La plataforma ya tiene tus notas. Puedes cerrar esta página.
platform-refused = La plataforma educativa no ha aceptado tu trabajo. Guárdalo como archivo en «Entregar».
platform-unreachable = No hay conexión, así que a la plataforma educativa le falta tu último trabajo. Esta página lo sigue intentando. Si tienes que irte, guarda un archivo en «Entregar».
platform-keeps-nothing = Esto es solo una vista previa o una revisión: la plataforma educativa no guarda nada de lo que hagas ahora. Para tener nota, empieza allí un intento o guarda un archivo en «Entregar».
platform-is-full = La plataforma tiene tus notas, pero no le caben tus tableros más grandes. Para conservarlos, guarda un archivo en «Entregar».
boards-lost = La plataforma conservó tus notas, pero no tus tableros de estas tareas: { $numbers }. Un archivo o un código solo los incluirá si vuelves a resolverlas ahora.
changed-copy = Esta es una copia modificada del código de un enlace o un archivo.
to-the-original = Ver el original
to-my-changed-copy = Seguir con la copia modificada
to-other-code = Seguir con otro código de un enlace o un archivo
more-copies = Más copias ({ $count })
