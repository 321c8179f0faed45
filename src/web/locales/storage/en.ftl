### English. ../en.ftl explains the file.

## My boards

my-boards = My boards
boards-help = These are kept in this browser only, and a browser may clear them. Download them to be safe.
no-boards = Nothing here yet. Every board that you draw on or change is kept here by itself.
untitled = Untitled board
title = Title
rename = Rename
duplicate = Duplicate
copy-of = Copy of { $title }
board-is-back = “{ $title }” is back.
board-gone = Another tab has changed or deleted that board.
not-stored = Not stored: download it
on-screen = On the screen now
changed-in-generations = Changed in { $count } generations
download-all = Download all boards
bring-back = Import a download
archive-read = Boards imported: { $added }.{ $known ->
    [0] {""}
   *[other] {" "}Already here: { $known }.
  }{ $damaged ->
    [0] {""}
   *[other] {" "}Damaged, and left out: { $damaged }.
  }
not-an-archive = This is no download of My boards. To open a pattern file, drop it on the board.
archive-damaged = This download is damaged or cut short. Nothing was imported.
archive-newer = This download is from a newer version. Update the app’s files to import it.
unreadable-drawings = Some of your earlier drawings are damaged or from a newer version, and cannot be shown. They are kept, and go into the download.
storage-refused = This browser could not store your board: its storage is full or switched off. Download your boards before you leave this page.
too-large-to-keep = This board is too large for My boards. To keep it, download it under More, Files and pictures.
damaged-board = This stored board is damaged, and cannot be opened.
moved-to-the-bin = Now in the bin: “{ $title }”
bin = Bin ({ $count })
earlier-version = earlier version
restore = Bring back
empty-the-bin = Empty the bin
emptying-is-final = Nothing in this list can be brought back after that.
delete-for-good = Delete for good
storage-unreadable = This browser does not show what it has stored: its storage is switched off, or belongs to a newer version of the app. Nothing has been deleted.
