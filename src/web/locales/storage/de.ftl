### German, model-translated. ../en.ftl explains the file.

## My boards

my-boards = Meine Spielfelder
boards-help = Sie liegen nur in diesem Browser, und ein Browser kann sie löschen. Lade sie zur Sicherheit herunter.
no-boards = Hier ist noch nichts. Jedes Spielfeld, auf dem du zeichnest oder das du änderst, wird hier von selbst aufbewahrt.
untitled = Spielfeld ohne Titel
title = Titel
rename = Umbenennen
duplicate = Duplizieren
copy-of = Kopie von { $title }
board-is-back = „{ $title }“ ist wieder da.
board-gone = Ein anderer Tab hat dieses Spielfeld geändert oder gelöscht.
not-stored = Nicht gespeichert: bitte herunterladen
on-screen = Gerade geöffnet
changed-in-generations = In { $count } Generationen geändert
download-all = Alle herunterladen
bring-back = Download importieren
archive-read = Importierte Spielfelder: { $added }.{ $known ->
    [0] {""}
   *[other] {" "}Schon vorhanden: { $known }.
  }{ $damaged ->
    [0] {""}
   *[other] {" "}Beschädigt und ausgelassen: { $damaged }.
  }
not-an-archive = Das ist kein Download von „Meine Spielfelder“. Eine Musterdatei öffnest du, indem du sie auf das Spielfeld ziehst.
archive-damaged = Dieser Download ist beschädigt oder unvollständig. Es wurde nichts importiert.
archive-newer = Dieser Download stammt von einer neueren Version. Aktualisiere die Dateien der App, um ihn zu importieren.
unreadable-drawings = Einige deiner früheren Zeichnungen sind beschädigt oder von einer neueren Version und lassen sich nicht zeigen. Sie bleiben erhalten und kommen mit in den Download.
storage-refused = Der Browser konnte dein Spielfeld nicht speichern: Sein Speicher ist voll oder abgeschaltet. Lade deine Spielfelder herunter, bevor du die Seite verlässt.
too-large-to-keep = Dieses Spielfeld ist zu groß für „Meine Spielfelder“. Um es zu behalten, lade es unter Mehr, Dateien und Bilder herunter.
damaged-board = Dieses gespeicherte Spielfeld ist beschädigt und lässt sich nicht öffnen.
moved-to-the-bin = Jetzt im Papierkorb: „{ $title }“
bin = Papierkorb ({ $count })
earlier-version = frühere Fassung
restore = Zurückholen
empty-the-bin = Papierkorb leeren
emptying-is-final = Danach lässt sich nichts aus dieser Liste zurückholen.
delete-for-good = Endgültig löschen
storage-unreadable = Dieser Browser zeigt nicht, was er gespeichert hat: Sein Speicher ist abgeschaltet oder gehört zu einer neueren Version der App. Gelöscht wurde nichts.
