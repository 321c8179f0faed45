### Spanish, model-translated. ../en.ftl explains the file.

## My boards

my-boards = Mis tableros
boards-help = Se guardan solo en este navegador, y un navegador puede borrarlos. Descárgalos por si acaso.
no-boards = Aún no hay nada. Cada tablero que dibujes o cambies se guarda aquí automáticamente.
untitled = Tablero sin título
title = Título
rename = Renombrar
duplicate = Duplicar
copy-of = Copia de { $title }
board-is-back = Se recuperó «{ $title }».
board-gone = Otra pestaña ha cambiado o eliminado ese tablero.
not-stored = Sin guardar: descárgalo
on-screen = Ahora en pantalla
changed-in-generations = Con cambios en { $count } { $count ->
    [one] generación
   *[other] generaciones
  }
download-all = Descargar todos los tableros
bring-back = Importar una descarga
archive-read = Tableros importados: { $added }.{ $known ->
    [0] {""}
   *[other] {" "}Ya estaban aquí: { $known }.
  }{ $damaged ->
    [0] {""}
   *[other] {" "}Omitidos por estar dañados: { $damaged }.
  }
not-an-archive = Esto no es una descarga de «Mis tableros». Para abrir un archivo de patrón, suéltalo sobre el tablero.
archive-damaged = Esta descarga está dañada o incompleta. No se importó nada.
archive-newer = Esta descarga es de una versión más reciente. Actualiza los archivos de la aplicación para importarla.
unreadable-drawings = Algunos de tus dibujos anteriores están dañados o son de una versión más reciente, y no se pueden mostrar. Se conservan y se incluyen en la descarga.
storage-refused = Este navegador no pudo guardar tu tablero: su almacenamiento está lleno o desactivado. Descarga tus tableros antes de salir de esta página.
too-large-to-keep = Este tablero es demasiado grande para «Mis tableros». Para conservarlo, descárgalo en «Más», «Archivos e imágenes».
damaged-board = Este tablero guardado está dañado y no se puede abrir.
moved-to-the-bin = Ahora en la papelera: «{ $title }»
bin = Papelera ({ $count })
earlier-version = versión anterior
restore = Recuperar
empty-the-bin = Vaciar la papelera
emptying-is-final = Después no se podrá recuperar nada de esta lista.
delete-for-good = Eliminar para siempre
storage-unreadable = Este navegador no muestra lo que tiene guardado: su almacenamiento está desactivado o es de una versión más nueva de la aplicación. No se ha eliminado nada.
