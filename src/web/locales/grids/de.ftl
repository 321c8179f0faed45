### German for grids.html, model-translated.

grids-title = Ein Programm in jeder Sprache prüfen
grids-write = 1. Schreibe dein Programm
grids-task = Nimm Java, C, Pascal oder eine andere Sprache. Dein Programm soll ein Spielfeld einlesen, die nächste Generation berechnen und sie Zeile für Zeile ausgeben.
grids-rule = Eine lebende Zelle mit 2 oder 3 lebenden Nachbarn überlebt. Eine tote Zelle mit genau 3 wird geboren. Alle anderen Zellen sind danach tot. Wähle die Ränder, die deine Aufgabe verlangt:
grids-dead-edges = Tote Ränder
grids-joined-edges = Verbundene Ränder
grids-dead-help = Jenseits der Ränder ist alles tot.
grids-joined-help = Links von der ersten Spalte liegt die letzte, und über der obersten Zeile liegt die unterste.
grids-run = 2. Starte es mit den Testfeldern
grids-format = Jedes Feld beginnt mit der Zahl seiner Zeilen und der Zahl seiner Spalten. Dann folgen die Zellen: 1 ist lebendig, 0 ist tot.
grids-redirect = Füge ein Feld in dein laufendes Programm ein, oder gib ihm die Datei, etwa mit `{ $command }`.
grids-test-boards = Testfelder
grids-test-board = Das Testfeld als Text
grids-board = Feld { $number }
grids-download-one = { $name } herunterladen
grids-download-zip = Alle als ZIP
grids-download-joined = Alle in einer Datei
grids-paste = 3. Füge die Ausgabe ein
grids-paste-help = Füge die Ausgabe für ein Feld oder für mehrere ein, oder ziehe ihre Dateien hierher. Überschriften und anderer Text dürfen bleiben, und Zeichen wie . und * gehen auch.

grids-all-right = Auf allen Testfeldern richtig.
grids-right-so-far = Bis hierher richtig.
grids-some-wrong = Falsche Felder: { $wrong } von { $count }
grids-partly-read = Ein Teil der Ausgabe lässt sich nicht prüfen.
grids-not-read = Die Ausgabe lässt sich nicht prüfen.
grids-missing = Felder, deren Ergebnis noch fehlt: { $numbers }.
grids-board-right = Feld { $number } ist richtig
grids-board-wrong = Feld { $number } ist falsch
grids-differences = Gefüllte Zellen leben. Die abweichenden Zellen sind markiert: insgesamt { $count }.
grids-no-differences = Gefüllte Zellen leben. Jede Zelle stimmt.
grids-several-results = Die Ausgabe enthält mehrere Ergebnisse für Feld { $number }. Geprüft wird nur das erste, ab Zeile { $line }.

grids-unchanged = Das ist das Testfeld selbst, unverändert. Füge ein, was dein Programm ausgibt. Falls du das getan hast: Speichert es die neuen Zustände, und gibt es das Feld erst danach aus?
grids-later-generation = Das ist Generation { $generation }. Das Programm soll nur eine Generation berechnen und dann das Feld ausgeben.
grids-other-edges = Mit den anderen Rändern sind diese Ergebnisse richtig. Welche Ränder verlangt deine Aufgabe?
grids-needs-soups = Diese Ergebnisse reichen nicht, um den Fehler zu nennen. Füge auch die Ausgabe für Feld 5 oder 6 ein, am besten für alle Felder.
grids-unknown-mistake = Das ist keiner der üblichen Fehler. Nimm eine markierte Zelle, zähle ihre Nachbarn im Feld davor und gehe dein Programm für sie von Hand durch.

grids-too-long = Das ist zu lang: Die Ausgabe darf bis zu { $max } Zeichen haben. Gib von jedem Feld nur eine Generation aus.
grids-no-board = In diesem Text wurde kein Feld gefunden. Starte dein Programm mit einem Testfeld, und lass es jede Zeile einzeln ausgeben, mit 1 und 0 für die Zellen.
grids-wrong-size = Das Raster ab Zeile { $line } hat nicht die Größe eines Testfelds (Zeilen: { $rows }, Spalten: { $columns }). Liest dein Programm die Größe ein, und erreichen seine Schleifen jede Zeile und Spalte?
grids-swapped-size = Das Raster ab Zeile { $line } hat die Größe von Feld { $number }, aber Zeilen und Spalten sind vertauscht. Die Zahl der Zeilen kommt zuerst.
grids-uneven-row = Zeile { $line } ist nicht so lang wie die darüber (Zellen: { $cells } und { $above }). Gib für jede Zelle ein Zeichen aus, ob tot oder lebendig.
grids-unclear-symbols = Im Raster ab Zeile { $line } ist unklar, welche Zellen leben. Gib nur 1 für lebendig und 0 für tot aus. Eine andere Zahl kann von einer Zelle stammen, die nie einen Wert bekommen hat.
grids-unclear-spaces = Das Raster ab Zeile { $line } hat Leerzeichen für tote Zellen, und seine Größe ist unklar. Gib für jede tote Zelle einen Punkt oder eine 0 aus.
grids-java-address = Zeile { $line } enthält die Adresse eines Arrays und nicht seine Zellen. Gib die Zellen mit zwei Schleifen aus, oder nimm `Arrays.deepToString`.
