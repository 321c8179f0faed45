### German, model-translated. ../en.ftl explains the file.

## Marks

add-mark = Markierung hinzufügen
add-mark-help = Umrahme einige Zellen und sage, was sie sind.
mark-number = Markierung { $number }
label = Beschriftung
mark-cells = x y Breite Höhe
mark-generations = In Generationen
span-example = z. B. 0-40
add-arrow = Pfeil hinzufügen
remove-arrow = Pfeil entfernen
remove-mark = Markierung entfernen
caption = Text unter dem Spielfeld
opens-in = Start in Generation
stop-at = Pause in Generation
keep-view = Mit diesem Ausschnitt beginnen
forget-view = Vergessen
view-kept = Anfang und Teilen zeigen den gemerkten Ausschnitt.
marks-help = Teilen behält all das, samt den Farben und dem, was Lernen auf dem Spielfeld zeigt.
mark-at = Markierung bei x { DIGITS($x) }, y { DIGITS($y) }:
a-glider = Gleiter
a-spaceship = Leichtes Raumschiff
an-oscillator = Pentadecathlon, ein Oszillator
they-collide = Sie stoßen zusammen!

## Rule section

rule = Regel
born-with = Geboren bei so vielen Nachbarn
survives-with = Überlebt bei so vielen Nachbarn
neighbours = Nachbarn
moore = 8 ringsum
hexagonal = 6 bei Sechsecken
von-neumann = 4 an den Seiten
by-arrangements = Nach der Lage der Nachbarn wählen
letters-help = Jedes Bild gilt auch gedreht und gespiegelt. Drücke eines, um es ein- oder auszuschalten.
rows-help = Unter den eingeschalteten Reihen wird eine Zelle geboren.
b0-help = Mit 0 wird der ganze leere Raum lebendig. Damit er nicht blinkt, zeigt und zählt das Spielfeld die Zellen, die von diesem Hintergrund abweichen.
spellings = Du kannst auch B2-a/S12 (Buchstaben), B2/S34H (Sechsecke), B13/S012V (vier Nachbarn), W30 (eine Reihe) oder eine MAP-Regel eingeben. Die Bibliothek hat Muster für jede Art.

## Share

controls = Bedienelemente
full = Alle
basic = Einfach
none = Keine
autoplay = Sofort starten
readonly = Nicht veränderbar
preview = Vorschau
address = Adresse, unter der die App liegt
address-help = Gib für Link und Code die Webadresse ein, unter der die App liegt, beginnend mit https://. Eine lokale Datei können andere nicht öffnen. Der Download braucht keine Adresse.
link = Link
iframe = Iframe-Code
tag = Tag-Code
shortcode = Shortcode, für WordPress mit dem Plugin Game of Life
page = Als einzelne Webseite herunterladen
shared-opens-in = Das geteilte Spielfeld öffnet sich in Generation { $generation }.
shared-with-edits = Geteilt werden der Anfang und alle späteren Änderungen.
shared-without-edits = Die Änderungen in anderen Generationen sind zu groß zum Teilen und fehlen deshalb.
long-link = Dieser Link ist sehr lang, und manche Programme kürzen ihn. Der Download ist sicherer.
too-long-to-show = Zu lang zum Anzeigen. Nimm „Kopieren“.
too-long-for-a-link = Dieses Spielfeld ist zu groß für einen Link oder Einbettungscode: Browser öffnen keine Adresse über 2 MB. Nimm den Download.
no-script-hosted = Der Tag-Code braucht game-of-life.js, hier liegt aber nur die einzelne Seite. Nimm den Iframe-Code.

## Questions and notices over the board

would-cut-off = Das neue Spielfeld würde { $count } lebende { $count ->
    [one] Zelle
   *[other] Zellen
  } abschneiden.
has-cut-off = Das neue Spielfeld hat { $count } lebende { $count ->
    [one] Zelle
   *[other] Zellen
  } abgeschnitten. Rückgängig (Strg+Z) holt sie zurück.
other-rule = Dieses Muster ist für die Regel { $rule } gemacht. Auf dem Spielfeld gilt eine andere Regel.
other-turn = Unter dieser Regel unterscheiden sich gerade und ungerade Generationen. Dieses Muster verhält sich nur wie gedacht, wenn es einen Schritt später gesetzt wird.
would-cut-off-the-start = { $count } lebende { $count ->
    [one] Zelle des Startmusters würde
   *[other] Zellen des Startmusters würden
  } vom neuen Spielfeld abgeschnitten, sobald du zum Anfang gehst.
dropped-edits = „Zum Anfang“ hat verworfen, was du ab Generation { $generation } gezeichnet hast.
replaced-edits = Diese Änderung ersetzt deine Änderungen ab Generation { $generation }.
later-edits = Du hast dieses Spielfeld in Generation { $generation } noch einmal geändert. Starte es oder schiebe die Zeitleiste, um dorthin zu kommen.
now-wraps = Das Spielfeld hat jetzt eine Größe, und seine Ränder sind verbunden.
now-square = Eine Kugel braucht ein quadratisches Spielfeld, deshalb hat es jetzt { DIGITS($side) } × { DIGITS($side) } Zellen.
marks-stay = Die Zellen wurden auf das neue Spielfeld verschoben. Die Markierungen behalten ihr x und y.
torn-at-the-edge = Einige Zellen lagen über einen Rand hinweg nah beieinander. Auf dem neuen Spielfeld sind sie getrennt.
dropped-counts = Die Regel hat die Zahlen verloren, die so wenige Nachbarn nicht erreichen. Sie kommen zurück, wenn du die vorigen Nachbarn wählst, bevor du die Regel änderst.
removed-mark = Die Markierung wurde entfernt.
beyond-golly = Golly liest in diesem Format keine so großen Koordinaten. Wähle für Golly Macrocell.
golly-needs-rle = Golly kann keine Macrocell-Datei mit dieser B0-Regel öffnen. Wähle für Golly RLE.
gif-rounded = Das GIF hat { $frames } Generationen, also ganze Perioden von { $period }, damit es ohne Sprung von vorn beginnt.
gif-slowed = Das GIF läuft langsamer als das Spielfeld, weil es sonst flackert.
fullscreen-refused = Diese Seite darf nicht den ganzen Bildschirm nutzen. Das Spiel füllt deshalb sein Fenster oder seinen Rahmen.
zoom-in-to-draw = Vergrößere die Ansicht, um zu zeichnen.
