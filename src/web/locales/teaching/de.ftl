### German for the pages of tasks and marks, model-translated.

## The pupil

tasks = Aufgaben
task-number = Aufgabe { $number }
task-number-solved = Aufgabe { $number }, gelöst
task-of = Aufgabe { $number } von { $count }
solved-of = { $solved } von { $count } gelöst
task-keys = Tasten auf dem Spielfeld: Pfeile bewegen, Eingabe ändert eine Zelle, C prüft.
rule-and-words = Regel und Begriffe
life-in-short = Eine lebende Zelle mit 2 oder 3 lebenden Nachbarn überlebt, sonst stirbt sie. Eine tote Zelle mit genau 3 wird geboren. Jede Zelle hat acht Nachbarn, und alle Zellen ändern sich gleichzeitig.
life-words = Ein Stillleben ändert sich nie. Ein Oszillator kehrt nach einigen Generationen, seiner Periode, zu seiner Form zurück. Ein Raumschiff kehrt an einem anderen Ort zu seiner Form zurück.
whose-work = Das ist die Arbeit von { $name }.
that-is-me = Das bin ich
someone-else = Ich bin jemand anderes
next-task = Nächste Aufgabe
to-the-hand-in = Zur Abgabe
hand-in = Abgeben
all-solved = Du hast alle Aufgaben gelöst.
still-open = Noch nicht gelöst: { $count ->
    [one] Aufgabe
   *[other] Aufgaben
  } { $numbers }. Du kannst trotzdem abgeben.
your-name = Dein Name
name-first = Gib zuerst deinen Namen ein.
hand-in-help = Gib deiner Lehrkraft entweder die Datei oder den Abgabecode. Beide enthalten deinen Namen und deine Antworten. Diese Seite verschickt nichts.
code-needs-a-name = Der Abgabecode erscheint, sobald du deinen Namen eingegeben hast.
save-as-a-file = Als Datei speichern
file-saved = Die Datei liegt in deinen Downloads. Gib sie deiner Lehrkraft.
code = Abgabecode
copy-code = Abgabecode kopieren
other-tablet = Hast du auf einem anderen Gerät angefangen? Speichere dort die Datei und öffne sie hier.
go-on-from-a-file = Mit einer Datei weitermachen
start-afresh = Nächste Person
afresh-deletes = Das löscht den Namen und alle Antworten zu diesem Blatt aus diesem Browser. Sind sie noch nicht abgegeben, dann tu das zuerst.
delete-and-go-on = Löschen und neu beginnen
delete-and-open = Löschen und Datei öffnen
work-not-stored = Dieser Browser kann deine Arbeit nicht speichern. Gib sie ab, bevor du die Seite schließt oder neu lädst.
work-unreadable = Deine frühere Arbeit ist beschädigt oder stammt aus einer neueren Version und kann nicht gezeigt werden.
platform-help = Die Lernplattform bekommt deine Punkte laufend. Drücke Abschließen, wenn du fertig bist. Datei oder Code brauchst du nur, wenn deine Lehrkraft danach fragt.
finish = Abschließen
sent-to-the-platform = Die Plattform hat deine Punkte. Du kannst diese Seite schließen.
platform-refused = Die Lernplattform hat deine Arbeit nicht angenommen. Speichere sie unter Abgeben als Datei.
platform-is-full = Die Plattform hat deine Punkte, aber keinen Platz für deine größten Spielfelder. Um sie zu behalten, speichere unter Abgeben eine Datei.
boards-lost = Die Plattform hat bei diesen Aufgaben deine Punkte behalten, aber nicht deine Spielfelder: { $numbers }. Datei und Code enthalten sie nur, wenn du sie jetzt noch einmal löst.
