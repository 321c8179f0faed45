### German, model-translated. ../en.ftl explains the file.

## Rules and boards that are refused. A reason follows a colon.

unsupported-rule = Die Regel „{ $text }“ wird nicht unterstützt: { $cause }.
unknown-rule = Möglich sind Regeln mit zwei Zuständen, geschrieben wie B3/S23 oder benannt wie HighLife, aber keine Regeltabellen
generations-rule = Sie ist eine Generations-Regel mit mehr als zwei Zuständen
rule-table = Sie braucht eine Regeltabelle, wie Regeln mit mehr als zwei Zuständen
larger-than-life = Sie ist eine Larger-than-Life-Regel mit größerer Nachbarschaft
hexagonal-letters = Sie enthält Buchstaben für Anordnungen auf Sechsecken
misspelt-rule = Die Regel „{ $text }“ hat einen Fehler: { $cause }.
stray-character = Auf „{ $after }“ kann kein „{ $character }“ folgen
missing-list = Sie braucht die Anzahlen für Geburt und Überleben, wie in B3/S23
repeated-list = { $letter } steht zweimal darin
too-many-neighbours = Sie zählt { $count }, aber eine Zelle hat höchstens { $most } Nachbarn
unknown-letter = Die Anordnung { $count }{ $letter } gibt es nicht; zu { $count } gehören die Buchstaben { $letters }
needless-letter = Die Anordnung { $count }{ $letter } gibt es nicht; zu { $count } gehört kein Buchstabe
repeated-count = { $count } steht zweimal in einer Liste, mit verschiedener Bedeutung
letters-with-suffix = Buchstaben werden zusammen mit einem { $suffix } am Ende nicht unterstützt
map-length = Auf MAP müssen 86, 22 oder 6 Zeichen folgen, nicht { $length }
wolfram-number = Sie braucht eine gerade Zahl von 0 bis 254, denn eine ungerade würde den ganzen leeren Raum füllen
unsupported-board = Das Spielfeld „{ $text }“ wird nicht unterstützt: { $cause }.
unknown-board = Möglich sind :T80,50 (Torus), :P80,50 (tote Ränder), :K80*,50 (Kleinsche Flasche), :C80,50 (Kreuzhaube) und :S50 (Kugel)
board-sides = Jede Seite muss 3 bis 8192 Zellen lang sein
tube = Es ist eine endlose Röhre, aber jede Seite muss 3 bis 8192 Zellen lang sein
strip = Es ist ein endloser Streifen, aber jede Seite muss 3 bis 8192 Zellen lang sein
misplaced-twist = Ein Torus darf einen Versatz haben, wie in :T80+5,50, und eine Kleinsche Flasche einen Stern mit einem Versatz dahinter, wie in :K80*+1,50
oblong-sphere = Eine Kugel ist quadratisch, wie in :S50
outside-board = Einige Zellen liegen außerhalb des Spielfelds von { $width } × { $height } Zellen, das das Muster nennt.

## Files that are refused

file-too-large = Die Datei ist zu groß: Die Grenze liegt bei { $mebibytes } MiB nach dem Entpacken.
too-many-cells = Das Muster ist zu groß: Die Grenze liegt bei 100 Millionen lebenden Zellen, außer in Macrocell-Dateien.
too-intricate = Das Muster ist zu groß: Es würde die Speichergrenze überschreiten.
too-far = Eine Zahl ist zu groß: Die Grenze für Koordinaten und Generationen liegt bei 2^52.
too-large-to-write = Das Muster ist zu groß für dieses Format. Macrocell fasst am meisten.
damaged-gzip = Die gzip-Datei ist beschädigt oder unvollständig.
empty-file = Die Datei oder der Text ist leer.
no-pattern = Kein Muster erkannt. Die Formate sind RLE, Plaintext, Life 1.05 und 1.06, Macrocell, apgcode und Tabellen aus 0 und 1.
only-comments = Es gibt Kommentare, aber kein Muster. Vielleicht ist die Datei unvollständig.
is-image = Das ist ein Bild, keine Musterdatei.
is-web-page = Das ist eine Webseite (HTML), keine Musterdatei. Kopiere den Text des Musters daraus.
is-document = Das ist ein Archiv (etwa ZIP) oder ein Office-Dokument, keine Musterdatei. Entpacke es oder speichere es als reinen Text oder CSV.
is-binary = Das sind Binärdaten, keine Musterdatei.
is-script = Das ist ein Skript, keine Musterdatei. Führe es in Golly aus und speichere das Ergebnis als RLE.
is-mcell = Das MCell-Format wird nicht unterstützt. Golly kann das Muster als RLE speichern.
is-rule-table = Das ist eine Regeltabelle, kein Muster. Regeltabellen werden nicht unterstützt.
at-line = Zeile { $line }: { $cause }
unexpected = „{ $text }“ gehört nicht in dieses { $format }-Muster.
bad-header = Die Kopfzeile „{ $text }“ ist nicht lesbar.
cut-short = Das Muster ist unvollständig: Sein Ende fehlt.
many-states = „{ $text }“ ist ein anderer Zustand als tot und lebendig und wird nicht unterstützt.
boundary-cell = „F“ ist die Grenzzelle von LifeHistory und wird nicht unterstützt. Entferne diese Zellen, um das Muster ohne seine Grenze laufen zu lassen.
not-a-cell = „{ $text }“ ist keine Zelle. Schreibe . oder 0 für eine tote Zelle, O oder 1 für eine lebende.
mixed-marks = „{ $one }“ und „{ $other }“ kommen beide vor, daher ist unklar, welche Zellen leben. Schreibe . und O oder 0 und 1.
unclear-spaces = Es ist unklar, was die Leerzeichen oder Leerzeilen bedeuten. Schreibe eine Reihe pro Zeile, mit . für jede tote Zelle.
uneven-row = Diese Reihe hat { $cells } { $cells ->
    [one] Zelle
   *[other] Zellen
  }, die erste aber { $first }. Vielleicht ist die Tabelle unvollständig.
wrapped-rows = Die Reihen wurden anscheinend umbrochen. Schreibe jede Reihe in eine Zeile.
wrong-size = Als Größe ist { $one } × { $other } angegeben, aber die Reihen enthalten { $width } × { $height } Zellen. Korrigiere oder entferne die Größe.
unclear-ellipsis = Es ist unklar, für wie viele Punkte „…“ steht. Wahrscheinlich hat ein Editor sie ersetzt: Schreibe jeden Punkt wieder aus oder verwende RLE.
repeat-counts = Wiederholungszahlen in Reihen werden nur in einer dblife-Datei gelesen, die mit einer „!“-Zeile beginnt. Füge eine solche Zeile hinzu, schreibe jede Zelle aus oder verwende RLE.
flat-list = Diese Liste hat keine Reihen, daher ist die Breite unklar. Setze jede Reihe in eigene Klammern.
number-pairs = Diese Zahlenpaare könnten Koordinaten sein. Schreibe ein Paar pro Zeile unter „#Life 1.06“ oder zeichne die Reihen mit . und O.
several-arrays = Es gibt mehr als ein Array, daher ist unklar, welches das Muster ist. Behalte nur eines.
bad-reference = Dieser Macrocell-Knoten verweist auf Knoten { $node }, der kein früherer Knoten halber Größe ist.
apgcode-without-cells = Der apgcode „{ $text }“ ist nur ein Name und enthält keine Zellen.
apgcode-population = Der apgcode ist beschädigt oder unvollständig: Er nennt { $named } Zellen, enthält aber { $found }.
