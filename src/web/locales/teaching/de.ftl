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
nameless-work = Jemand hat diese Aufgaben auf diesem Gerät begonnen.
without-a-name = Ohne Namen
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
hand-in-help = Gib deiner Lehrkraft entweder die Datei oder den Abgabecode. Beide enthalten deinen Namen und deine Antworten.
sends-nothing = Diese Seite verschickt nichts.
code-needs-a-name = Der Abgabecode erscheint, sobald du deinen Namen eingegeben hast.
save-as-a-file = Als Datei speichern
file-saved = Die Datei liegt in deinen Downloads. Gib sie deiner Lehrkraft.
code = Abgabecode
copy-code = Abgabecode kopieren
other-tablet = Hast du auf einem anderen Gerät angefangen? Speichere dort die Datei und öffne sie hier.
go-on-from-a-file = Mit einer Datei weitermachen
start-afresh = Nächste Person
afresh-deletes = Das legt den Namen und alle Antworten in den Papierkorb. Hier lassen sie sich zurückholen. Sind sie noch nicht abgegeben, dann tu das zuerst.
delete-and-go-on = Löschen und neu beginnen
work-not-stored = Dieser Browser kann deine Arbeit nicht speichern. Gib sie ab, bevor du die Seite schließt oder neu lädst.
work-unreadable = Deine frühere Arbeit ist beschädigt oder stammt aus einer neueren Version und kann nicht gezeigt werden.
platform-help = Die Lernplattform bekommt deine Punkte laufend. Drücke Abschließen, bevor du gehst. Du kannst an einem anderen Tag weitermachen.
finish = Abschließen
sending = Wird gesendet …
sent-to-the-platform = Die Plattform hat deine Punkte. Du kannst diese Seite schließen.
platform-refused = Die Lernplattform hat deine Arbeit nicht angenommen. Speichere sie unter Abgeben als Datei.
platform-unreachable = Es gibt keine Verbindung, darum fehlt der Lernplattform deine letzte Arbeit. Diese Seite versucht es weiter. Wenn du gehen musst, speichere unter Abgeben eine Datei.
platform-keeps-nothing = Das ist nur eine Vorschau oder Rückschau: Die Lernplattform behält nichts, was du jetzt tust. Für Punkte starte dort einen Versuch, oder speichere unter Abgeben eine Datei.
platform-is-full = Die Plattform hat deine Punkte, aber keinen Platz für deine größten Spielfelder. Um sie zu behalten, speichere unter Abgeben eine Datei.
boards-lost = Die Plattform hat bei diesen Aufgaben deine Punkte behalten, aber nicht deine Spielfelder: { $numbers }. Datei und Code enthalten sie nur, wenn du sie jetzt noch einmal löst.
changed-copy = Das ist eine geänderte Kopie von Code aus einem Link oder einer Datei.
to-the-original = Original zeigen
to-my-changed-copy = Mit der geänderten Kopie weitermachen
to-other-code = Mit anderem Code aus einem Link oder einer Datei weitermachen
more-copies = Weitere Kopien ({ $count })
