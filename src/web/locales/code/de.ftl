### German for code.html, model-translated.

## The tasks

counting-title = Die Nachbarn zählen
counting-text = `board` ist eine Liste von Zeilen. `board[y][x]` ist 1, wenn die Zelle in Zeile `y` und Spalte `x` lebt, und 0, wenn sie tot ist. Beide zählen ab 0, von links oben.
  Gib zurück, wie viele der acht Zellen um diese herum leben. Jenseits des Randes ist alles tot.
counting-todo = Erhöhe count für jeden lebenden Nachbarn um 1.
counting-hint-1 = Fang mit einem Nachbarn an. Der rechte ist `board[y][x + 1]`. Ist er 1, dann rechne `count = count + 1`. Wo liegen die anderen sieben?
counting-hint-2 = Eine Schleife spart Tipparbeit: { $codeLanguage ->
    [python] `for row in range(y - 1, y + 2):`
   *[javascript] `for (let row = y - 1; row <= y + 1; row++)`
  } besucht drei Zeilen. Eine zweite Schleife darin kann drei Spalten besuchen. Eine dieser neun Zellen ist kein Nachbar.
counting-hint-3 = Frage mit `if`, ob eine Zelle auf dem Spielfeld liegt, bevor du sie liest. Die Zeilen gehen von 0 bis `height - 1`, die Spalten von 0 bis `width - 1`. { $codeLanguage ->
    [python] Vorsicht: `board[-1]` ist kein Fehler, sondern die letzte Zeile.
   *[javascript] `&&` heißt „und“.
  }
next-state-title = Leben oder sterben
next-state-text = Eine lebende Zelle mit 2 oder 3 lebenden Nachbarn überlebt, sonst stirbt sie. Eine tote Zelle mit genau 3 wird geboren, sonst bleibt sie tot.
  `alive` ist 1 oder 0, und `neighbours` ist die Zahl der lebenden Nachbarn. Gib 1 zurück, wenn die Zelle in der nächsten Generation lebt, und 0, wenn sie tot ist.
next-state-todo = Gib statt der Zeile unten 1 für lebend und 0 für tot zurück.
next-state-hint-1 = Es gibt zwei Fälle: Die Zelle lebt jetzt, oder sie ist jetzt tot. { $codeLanguage ->
    [python] `if alive == 1: … else: …`
   *[javascript] `if (alive === 1) {"{"} … {"}"} else {"{"} … {"}"}`
  } trennt sie.
next-state-hint-2 = { $codeLanguage ->
    [python] `==` fragt, ob zwei Werte gleich sind. `or` (oder) und `and` (und) verbinden zwei Fragen. Jede Seite braucht eine ganze Frage, wie in `day == 6 or day == 7`.
   *[javascript] `===` fragt, ob zwei Werte gleich sind. `||` heißt „oder“, und `&&` heißt „und“. Jede Seite braucht eine ganze Frage, wie in `day === 6 || day === 7`.
  }
next-state-hint-3 = `return` beendet die Funktion sofort. Du kannst also in jedem Fall, in dem die Zelle lebt, 1 zurückgeben, und in der letzten Zeile 0.
torus-title = Die Ränder verbinden
torus-text = Jetzt sind die Ränder verbunden: Links von der ersten Spalte liegt die letzte, und über der obersten Zeile die unterste. So ein Spielfeld heißt Torus.
  Gib die Zahl der lebenden Nachbarn von `board[y][x]` zurück. Eine lebende Zelle hat den Wert 1, eine tote 0. Hier hat jede Zelle alle acht Nachbarn, auch in einer Ecke.
torus-hint-1 = Nimm deinen Code aus Aufgabe 1. Wo er eine Stelle jenseits des Randes auslässt, sieh stattdessen auf der anderen Seite nach. Nimm für diese Zeile und Spalte neue Variablen, damit deine Schleifen weiterlaufen wie bisher.
torus-hint-2 = Auf einem Spielfeld mit 10 Spalten muss aus Spalte 10 die 0 werden und aus Spalte -1 die 9. Das geht mit `if`, und für die Zeilen genauso.
torus-hint-3 = Oder nimm `%`, den Rest einer Division: `10 % 10` ist 0, und `13 % 10` ist 3. { $codeLanguage ->
    [python] Und `-1 % 10` ist 9.
   *[javascript] Aber `-1 % 10` ist -1. Was könntest du vorher addieren, das keinen Rest ändert?
  }
generation-title = Eine ganze Generation
generation-text = Gib das Spielfeld zurück, wie es eine Generation später aussieht, und zwar auf einem Torus, dessen Ränder verbunden sind. Wie `board` ist das Ergebnis eine Liste von Zeilen, jede eine Liste aus 1 und 0. Alle Zellen ändern sich gleichzeitig.
may-call = Du kannst deinen eigenen Code aus früheren Aufgaben aufrufen: { $functions }.
generation-todo = Fülle { $codeLanguage ->
    [python] new_board
   *[javascript] next
  } mit den Zeilen der nächsten Generation.
generation-hint-1 = Besuche jede Zelle mit zwei Schleifen: einer für `y` und darin einer für `x`. Für jede Zelle gilt: erst zählen, dann entscheiden.
generation-hint-2 = Du brauchst zwei Spielfelder. Lies nur aus `board`, und schreibe nur in { $codeLanguage ->
    [python] `new_board`
   *[javascript] `next`
  }. Dann sieht jede Zelle ihre Nachbarn noch so, wie sie waren.
generation-hint-3 = { $codeLanguage ->
    [python] `new_board` hat noch keine Zeilen. `row = []` macht eine leere, `row.append(value)` hängt eine Zelle an, und `new_board.append(row)` hängt die Zeile an das Spielfeld.
   *[javascript] `next` hat noch keine Zeilen. `const row = []` macht eine leere, `row.push(value)` hängt eine Zelle an, und `next.push(row)` hängt die Zeile an das Spielfeld.
  }
own-rule-title = Deine eigene Regel
own-rule-text = Conway hat viele Regeln ausprobiert, bevor er seine wählte. Erfinde eine andere: `alive` ist 1 oder 0, und `neighbours` ist die Zahl der lebenden Nachbarn. Gib 1 zurück, wenn die Zelle in der nächsten Generation lebt, und 0, wenn sie tot ist.
  Drücke Prüfen, um deine Regel auf einem ganzen Spielfeld zu sehen. Jede Regel gilt, die anders ist als seine, von den Nachbarn abhängt und nichts dem Zufall überlässt.
own-rule-hint-1 = Nimm deinen Code aus Aufgabe 2, und ändere eine Zahl. Stirbt das Spielfeld aus, läuft es voll, oder bleibt es in Bewegung?
own-rule-hint-2 = Was wäre, wenn Zellen auch bei 6 Nachbarn geboren würden? Und wenn sie bei 1 bis 5 überlebten? Eine der beiden Regeln lässt Labyrinthe wachsen.

## The page

your-code = Dein Code
our-code = Unser Code
conways-rule = Conways Regel
programming-language = Programmiersprache
other-programming-language = Java, C oder eine andere Sprache
switch-code-language = Mit diesem Code in { $name } weitermachen
indent-more = Mehr einrücken
indent-less = Weniger einrücken
copy-earlier-task = Meine Aufgabe { $number } kopieren
back-to-my-solution = Zurück zu meiner Lösung
editor-keys = Strg+Enter oder ⌘+Enter prüft. { $codeLanguage ->
    [python] Tab rückt ein. Mit Esc und dann Tab verlässt du den Editor.
   *[javascript] Tab verlässt den Editor.
  }
check-help = Prüfen testet deinen Code auf Hunderten von Spielfeldern. Was du mit { $codeLanguage ->
    [python] `print(x)`
   *[javascript] `console.log(x)`
  } ausgibst, wird auch angezeigt.
check-all = Meinen ganzen Code prüfen
code-too-long = Das ist zu lang: Der Code einer Aufgabe darf bis zu { $max } Zeichen haben.
cannot-run-code = Hier lässt sich kein Code ausführen: Die Datei { $file } ist nicht angekommen, oder der Browser hat sie blockiert. Prüfe die Verbindung und versuche es noch einmal. Der Code selbst bleibt erhalten.
cell-highlighted = Markiert.
boards-idle = Drücke Start oder Schritt, damit dein Code sein Spielfeld steuert.
boards-outdated = Der Code hat sich geändert, die Spielfelder sind noch von vorher. Drücke Start oder Schritt, um ihn auszuführen.
boards-running = Dein Code läuft …
boards-stuck = Dein Spielfeld kommt nicht weiter, weil der Code für eine Zelle kein brauchbares Ergebnis liefert.
boards-agree = Generation { $generation }: Beide Spielfelder sind gleich.
boards-differ = Generation { $generation }: { $count ->
    [one] Die markierte Zelle weicht
   *[other] Die { $count } markierten Zellen weichen
  } ab.
rule-boards-help = Gefüllte Zellen leben. Wähle eine Zelle, um sie auf beiden Spielfeldern zu ändern.
counting-boards-help = Gefüllte Zellen leben. Die Zahl in einer Zelle zählt ihre lebenden Nachbarn. Wähle eine Zelle, um sie auf beiden Spielfeldern zu ändern.
log-of-generation = Ausgabe für dein Spielfeld in dieser Generation
log-of-counterexample = Ausgabe in diesem Aufruf
log-of-last-board = Ausgabe für das zuletzt getestete Spielfeld
log-lines-dropped = Weitere Zeilen, die nicht angezeigt werden: { $count }

## Links and files

program-link-help = Der Link enthält deinen Code aller Aufgaben, wie er jetzt ist, aber nicht deinen Namen.
program-link-is-local = Dieser Link führt zu einer Datei auf diesem Rechner. Für einen anderen Rechner nimm Herunterladen, und öffne die Datei dort unter Abgeben.
code-from-link = Dieser Code kam mit einem Link oder einer Datei und bleibt von deinem eigenen getrennt. Er läuft erst, wenn du ihn startest.
open-own-code = Zu meinem eigenen Code
program-damaged = Dieser Link ist beschädigt oder abgeschnitten, darum siehst du deinen eigenen Code. Bitte noch einmal um den Link, und kopiere ihn ganz.
program-newer = Dieser Code stammt aus einer neueren Version. Aktualisiere die Dateien der App, um ihn zu öffnen.
neither-program-nor-hand-in = Das ist weder eine Abgabe noch eine Datei von Herunterladen. Wenn Code darin steht, füge ihn in den Editor ein.

## Grading, in marks.html

code-answers-not-run = Antworten, die Code sind und noch nicht ausgeführt wurden: { $count }. Der Code ist von dieser Seite, deinen Dateien und dem Netz abgeschnitten.
run-and-grade = Ausführen und bewerten
grade-not-run = noch nicht ausgeführt
open-in-code-editor = Im Editor öffnen und auf einem Spielfeld ausführen

## The report of a check

report-outdated = Vor deiner Änderung:
check-undecided = Nicht entschieden.
timeout-help = Der Code kann richtig sein: Vielleicht war das Gerät beschäftigt oder im Ruhezustand. Versuch es noch einmal. Reicht die Zeit wieder nicht, suche eine Stelle im Code, die viel zu viel arbeitet.
too-much-logging = Der Code kann richtig sein, aber er gibt viele tausend Zeilen aus, und das kostet Zeit. Nimm { $codeLanguage ->
    [python] `print`
   *[javascript] `console.log`
  } aus den Schleifen heraus und versuch es noch einmal.
right-on-all-boards = Der Code stimmt für alle 512 Nachbarschaften, an Rändern und Ecken und auf Spielfeldern vieler Formen.
right-in-all-cases = Der Code stimmt für lebende und tote Zellen, bei jeder Zahl von Nachbarn.
your-rule-is = Diese Regel heißt `{ $rule }`: Nach B stehen die Nachbarzahlen, bei denen eine Zelle geboren wird, nach S die, bei denen sie überlebt.
rule-maybe-unintended = Aber ist es die Regel, die du meintest?
open-on-large-board = In der App öffnen
calls-unsolved-task = Dieser Code ruft `{ $name }` auf, und das stimmt noch nicht. Löse zuerst Aufgabe { $number }.
trace-counterexample = Geh deinen Code für das Beispiel unten von Hand durch. { $codeLanguage ->
    [python] `print`
   *[javascript] `console.log`
  } zeigt, was in deinen Variablen steht.
smallest-board = Das kleinste Spielfeld, auf dem es schiefgeht ({ $width } breit, { $height } hoch)
caption-board = Spielfeld
caption-before = Vorher
caption-actual = Dein Ergebnis
caption-expected = Richtig
highlighted-cell-state = Markiert ist die Zelle bei x { $x } und y { $y } ({ $state }).
call-returns = gibt `{ $value }` zurück.
call-sets-cell = macht daraus `{ $value }`.
call-throws = bricht mit einem Fehler ab.
call-returns-no-board = gibt `{ $value }` zurück, und das ist keine Liste von Zeilen.
call-returns-no-rows = gibt eine leere Liste zurück, ganz ohne Zeilen.
call-returns-wrong-size = gibt ein Spielfeld zurück, das { $width } breit und { $height } hoch ist.
expected-value = Richtig ist `{ $value }`.
