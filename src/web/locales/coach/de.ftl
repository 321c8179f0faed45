### German for what a check finds wrong with a pupil's code, model-translated.

## Mistakes that show in what the code does. Each id is a variant of `Mistake` in crates/coach.

missing-return = Die Funktion gibt nichts zurück. Ihr Ergebnis muss hinter `return` stehen; es auszugeben genügt nicht.
return-only-sometimes = In manchen Fällen gibt die Funktion nichts zurück. Erreicht sie ihr Ende ohne ein `return`, oder gibt sie eine Variable zurück, die noch keinen Wert hat?
invalid-count = { $codeLanguage ->
    [python] Das Ergebnis ist keine ganze Zahl. Gibt die Funktion einen Text, eine Liste oder `True` statt der Anzahl zurück?
   *[javascript] Das Ergebnis ist keine ganze Zahl. Ist es `NaN`, wurde etwas ohne Wert addiert: eine nie gesetzte Variable oder eine Zelle, die es nicht gibt.
  }
invalid-state = Eine Zelle muss 1 für lebend oder 0 für tot werden, und nichts anderes.
constant-result = Das Ergebnis ist immer dasselbe, egal welche Zellen leben.
nondeterministic = Dieselbe Frage bekommt verschiedene Antworten. Steckt Zufall im Code, oder eine Variable außerhalb der Funktion, die ihren Wert von Aufruf zu Aufruf behält?
mutates-board = Die Funktion verändert das Spielfeld, soll es aber nur lesen.
counts-itself = Die Zelle selbst wird mitgezählt. Sie ist aber nicht ihr eigener Nachbar.
counts-only-itself = Der Code sieht nur die Zelle selbst an und keinen ihrer Nachbarn. Welche Zelle liest jedes `board[…][…]`?
always-subtracts-one = Bei einer toten Zelle ist die Zahl um 1 zu klein. Ziehst du die Zelle selbst auch dann ab, wenn sie gar nicht mitgezählt wurde?
counts-dead-cells = Es werden die toten Nachbarn gezählt statt der lebenden.
counts-all-cells = Auch tote Nachbarn werden gezählt: Die Anzahl ist gleich, egal welche Zellen leben. Frage, ob ein Nachbar 1 ist, bevor du ihn zählst.
wrong-initial-count = Auf einem Spielfeld ohne lebende Zelle ist die Anzahl { $count } und nicht 0.
never-above-one = Die Anzahl bleibt bei 1, selbst bei acht lebenden Nachbarn. Wird sie auf 1 gesetzt, statt 1 zu addieren, oder endet das Zählen beim ersten?
depends-on-position = Auch fern der Ränder zählt der Code von Zelle zu Zelle verschieden. Sieh dir jede Stelle mit `x` oder `y` an: Ist es das richtige von beiden, und gehört es dorthin?
no-diagonals = Die schrägen Nachbarn werden nicht gezählt. Auch Zellen, die sich an einer Ecke berühren, sind Nachbarn.
misses-neighbours = Der Code zählt nur { $count } der acht Nachbarn. Vergleiche auf beiden Spielfeldern die Zahlen um eine einzelne lebende Zelle, um zu sehen, welche fehlen.
stops-one-short = { $codeLanguage ->
    [python] Die Nachbarn rechts oder die darunter werden nie gezählt. Ein `range` oder ein Slice endet vor seiner zweiten Zahl: `range(2, 5)` liefert `2, 3, 4`.
   *[javascript] Die Nachbarn rechts oder die darunter werden nie gezählt. Endet eine Schleife einen Schritt zu früh?
  }
counts-twice = Ein Nachbar wird mehr als einmal gezählt.
reaches-too-far = Es werden Zellen gezählt, die diese gar nicht berühren. Ein Nachbar ist höchstens einen Schritt von `x` und von `y` entfernt.
swaps-coordinates = { $codeLanguage ->
    [other] Irgendwo sind x und y vertauscht. Stehen Zeile und Spalte beim Einlesen, Zählen und Ausgeben überall in derselben Reihenfolge?
   *[javascript] Irgendwo sind x und y vertauscht. Vergleiche ihre Reihenfolge in jedem `board[…][…]` und in jedem Aufruf mit dem Aufgabentext.
  }
only-square-boards = Auf quadratischen Spielfeldern klappt es, auf anderen nicht. Sind Breite und Höhe irgendwo verwechselt?
hard-coded-size = Auf dem Spielfeld dieser Seite klappt es, auf anderen Größen nicht. Steht eine feste Zahl, wo `width` oder `height` hingehört?
reads-out-of-bounds = Der Code liest { $sides } eine Stelle, die nicht auf dem Spielfeld liegt.
off-by-one = { $codeLanguage ->
    [python] Das Zählen geht { $sides } schief. Liegt eine Grenze um eins daneben? Sieh dir jedes `<`, `<=`, `>` und `>=` an: Die erste Zeile und Spalte haben die Nummer 0. Ein `range` oder ein Slice endet vor seiner zweiten Zahl: `range(2, 5)` liefert `2, 3, 4`.
   *[javascript] Das Zählen geht { $sides } schief. Liegt eine Grenze um eins daneben? Sieh dir jedes `<`, `<=`, `>` und `>=` an: Die erste Zeile und Spalte haben die Nummer 0.
  }
wrong-at-edges = Etwas geht nur { $sides } schief. Geh deinen Code für eine Zelle dort von Hand durch: Welche Stellen liest er?
wrong-in-corners = An den Rändern klappt es, in den Ecken nicht. Dort kann ein Nachbar jenseits zweier Ränder zugleich liegen.
wraps-around = Es werden Zellen vom gegenüberliegenden Rand gezählt. In dieser Aufgabe ist jenseits des Randes alles tot.
negative-index = Es werden { $sides } Zellen vom gegenüberliegenden Rand gezählt. Der Index `-1` ergibt keinen Fehler, sondern die letzte Zeile oder Zelle. Frage, ob ein Index unter 0 liegt, bevor du ihn benutzt.
does-not-wrap = Die Ränder sind nicht verbunden. Eine Zelle am Rand hat auch Nachbarn am gegenüberliegenden Rand.
negative-remainder = { $codeLanguage ->
    [python] Das Verbinden scheitert nur { $sides }, wo eine Zahl negativ wird. Wird diese Zahl übersprungen, verändert oder als Anfang eines Slice benutzt? `%` bringt sie an den anderen Rand: `-1 % 10` ist 9.
   *[javascript] Das Verbinden scheitert nur { $sides }, wo eine Zahl negativ wird. Falls du `%` benutzt: In JavaScript ist `-1 % 10` gleich -1 und nicht 9.
  }
ignores-alive = Lebende und tote Zellen werden gleich behandelt, aber die Regel ist für sie verschieden.
inverted-rule = Jede Antwort ist genau verkehrt: 1 heißt lebend, und 0 heißt tot.
lonely-cell-lives = Eine lebende Zelle mit zu wenigen Nachbarn überlebt.
crowded-cell-lives = Eine lebende Zelle mit zu vielen Nachbarn überlebt.
survivor-dies = Eine lebende Zelle stirbt, die überleben sollte.
no-birth = Eine tote Zelle, die geboren werden sollte, bleibt tot.
wrong-birth = Eine tote Zelle wird geboren, die tot bleiben sollte.
still-conway = Das ist noch die Regel von Conway. Ändere etwas, damit sie deine wird.
ignores-neighbours = Die Zahl der Nachbarn ändert bisher nichts am Ergebnis.
updates-in-place = { $codeLanguage ->
    [python] Das Spielfeld ändert sich, während es noch gelesen wird. Spätere Zellen zählen also Nachbarn, die schon neu sind. Nach `new_board = board`, `board.copy()` oder `board[:]` teilen sich beide Spielfelder noch die Zeilen. Jede Zeile braucht eine eigene Kopie.
    [other] Das Spielfeld ändert sich, während es noch gelesen wird. Spätere Zellen zählen also Nachbarn, die schon neu sind. Schreibe die neuen Zustände in ein zweites Spielfeld, das keine Zeile mit dem ersten teilt.
   *[javascript] Das Spielfeld ändert sich, während es noch gelesen wird. Spätere Zellen zählen also Nachbarn, die schon neu sind. Auch `next = board` oder eine Kopie nur der äußeren Liste teilt die Zeilen noch mit `board`.
  }
shared-rows = { $codeLanguage ->
    [python] Alle Zeilen des Ergebnisses sind gleich. Wird ein und dieselbe Liste für jede Zeile benutzt? `[[0] * width] * height` wiederholt eine einzige Zeile. Lege in jeder Runde einer Schleife eine neue Zeile an.
   *[javascript] Alle Zeilen des Ergebnisses sind gleich. Wird ein und dieselbe Liste für jede Zeile benutzt?
  }
nothing-changes = { $codeLanguage ->
    [other] Das Spielfeld kommt unverändert zurück. Speicherst du die neuen Zustände, und gibst du das neue Spielfeld aus?
   *[javascript] Das Spielfeld kommt unverändert zurück. Speicherst du die neuen Zustände, und gibst du das neue Spielfeld zurück?
  }
wrong-result-shape = Das Ergebnis passt nicht zum Spielfeld. Es braucht gleich viele Zeilen, jede gleich lang, und in jeder Zelle eine 1 oder 0.
skips-edges = { $codeLanguage ->
    [python] Die Mitte des Spielfelds stimmt, aber nicht die Zellen { $sides }. Kommen die Schleifen bis dorthin? Ein `range` oder ein Slice endet vor seiner zweiten Zahl: `range(2, 5)` liefert `2, 3, 4`.
   *[javascript] Die Mitte des Spielfelds stimmt, aber nicht die Zellen { $sides }. Kommen die Schleifen bis dorthin?
  }
left-edge = am linken Rand
right-edge = am rechten Rand
top-edge = am oberen Rand
bottom-edge = am unteren Rand

## Lint warnings

lint-assignment-in-condition = { $codeLanguage ->
    [python] Ein einzelnes `=` speichert einen Wert und fragt nichts. Ob zwei Werte gleich sind, fragt man in Python mit `==`.
   *[javascript] Ein einzelnes `=` speichert einen Wert und fragt nichts. Ob zwei Werte gleich sind, fragt man in JavaScript mit `===`.
  }
lint-boolean-comparison = Zellen sind die Zahlen 1 und 0. Für `===` ist eine Zahl nie gleich `true` oder `false`.
lint-number-as-condition = { $codeLanguage ->
    [python] Hinter `or` oder `and` steht eine Zahl allein, und dort gilt jede außer 0 immer als „ja“. Jede Seite braucht eine ganze Frage, wie in `tag == 6 or tag == 7`.
   *[javascript] Hinter `||` oder `&&` steht eine Zahl allein, und dort gilt jede außer 0 immer als „ja“. Jede Seite braucht eine ganze Frage, wie in `tag === 6 || tag === 7`.
  }
lint-chained-comparison = JavaScript liest `a < b < c` nicht wie die Mathematik. Stelle zwei Fragen, und verbinde sie mit `&&`.
lint-stray-semicolon = Ein `;` gleich nach der `)` beendet das `if` oder die Schleife sofort. Was danach kommt, gehört nicht mehr dazu.
lint-unused-result = Hier wird etwas ausgerechnet, aber nicht gespeichert. Zum Speichern dient ein einzelnes `=`, wie in `a = a + 1`.
lint-in-array = In JavaScript fragt `in` nicht, ob eine Liste einen Wert enthält. Das tut `[6, 7].includes(tag)`.
lint-misspelt-variable = Meintest du `{ $meant }`? Keine Variable und keine Funktion wurde als `{ $word }` angelegt. Die Schreibweise muss überall gleich sein, auch groß und klein.
lint-shared-variable = `{ $name }` hat kein `let`, weder hier noch in einer anderen Funktion. Darum benutzen beide dieselbe Variable, und jede verändert sie für die andere. Lege sie mit `let` an.
lint-parameter-order = Die Parameter sind vertauscht. Die Funktion bekommt ihre Werte in dieser Reihenfolge: `{ $name }({ $parameters })`
lint-helper-without-return = { $codeLanguage ->
    [python] `{ $name }` gibt nichts zurück, denn es fehlt ein `return` mit einem Wert. Der Code, der das Ergebnis benutzt, bekommt `None`.
   *[javascript] `{ $name }` gibt nichts zurück, denn es fehlt ein `return` mit einem Wert. Der Code, der das Ergebnis benutzt, bekommt `undefined`.
  }
lint-callback-without-return = Der inneren Funktion, die hier beginnt, fehlt ihr `return`. Darum ist jede Zeile und jeder Wert, den sie liefern soll, `undefined`. Eine Funktion mit `{"{"} {"}"}` braucht ein eigenes `return`.
lint-returns-undefined = Das Ergebnis dieses `return` kann `undefined` sein. Das kommt von einer Stelle hinter dem Ende einer Liste oder von einer Variablen oder einem Aufruf ohne Wert.
lint-newline-after-return = Ein `return`, das allein in seiner Zeile steht, gibt nichts zurück. Das Ergebnis muss in derselben Zeile beginnen.
lint-return-in-loop = { $codeLanguage ->
    [python] Dieses `return` steht in einer Schleife, darum endet die Funktion, bevor die Schleife fertig ist. Damit es nach der Schleife kommt, darf es nur so weit eingerückt sein wie das äußerste `for` oder `while`.
   *[javascript] Dieses `return` steht in einer Schleife, darum endet die Funktion, bevor die Schleife fertig ist. Gehört es hinter die `{"}"}` der Schleife?
  }
lint-loop-off-by-one = { $codeLanguage ->
    [python] Mit `+ 1` geht diese Schleife einen Schritt zu weit. Zeilen und Spalten zählen ab 0, also liefert `range(3)` schon alle drei: `0, 1, 2`.
   *[javascript] Mit `<=` geht diese Schleife einen Schritt zu weit. Zeilen und Spalten zählen ab 0, also ist die Nummer der letzten um 1 kleiner als ihre Anzahl.
  }
lint-wrong-arguments = Hier wird `{ $name }({ $values })` aufgerufen, aber die Funktion erwartet `{ $parameters }`, in dieser Reihenfolge. { $kind ->
    [state] Zuerst kommt der Zustand der Zelle, 1 oder 0, dann die Zahl ihrer lebenden Nachbarn.
   *[board] Zuerst kommt das ganze Spielfeld, dann Spalte und Zeile als ganze Zahlen.
  }
lint-text-for-number = Zellen und Anzahlen sind Zahlen. In Anführungszeichen ist `"1"` ein Text und nie gleich der Zahl `1`.
lint-needless-quotes = In Anführungszeichen ist `{ $word }` nur ein Text. Lass die Anführungszeichen weg: `{ $meant }`
lint-remainder-before-sum = `%` wird vor `+` und `-` berechnet und gilt hier deshalb nur für den letzten Teil der Summe. Setze die Summe in Klammern: `{ $meant }`
lint-negative-slice = Am Rand des Spielfelds beginnt dieser Slice bei `-1`. Das bedeutet das Ende der Liste, also verfehlt er seine Zellen. `max(0, …)` hält eine Zahl bei mindestens 0.
lint-broken-sum = Diese Zeile beginnt mit `+`, setzt aber die Zeile darüber nicht fort. Setze Klammern `( )` um die ganze Summe.
lint-overwritten-variable = Diese Schleife überschreibt `{ $name }`, obwohl der alte Wert noch gebraucht wird. Gib der Variablen der Schleife einen eigenen Namen.
lint-code-after-return = Die Funktion endet bei diesem `return`, darum laufen die Zeilen darunter nie. Gehört es hinter sie?
lint-indent-more = Diese Zeile läuft erst nach der Schleife oder dem `if` darüber. Gehört sie hinein? Dann rücke sie weiter ein.
lint-indent-less = Diese Zeile gehört zur Schleife oder zum `if` darüber. Soll sie erst danach kommen? Dann rücke sie weniger ein.
lint-defined-twice = `{ $name }` wird hier zum zweiten Mal definiert, und nur eine der beiden Funktionen wird geprüft. Behalte ein einziges `def` mit diesem Namen.

## Syntax errors

syntax-unclosed-bracket = Diese Klammer `{ $bracket }` wird nie geschlossen. Es fehlt ein `{ $closer }`.
syntax-unopened-bracket = Diese Klammer `{ $bracket }` schließt nichts. Sie ist zu viel, oder ihre öffnende Klammer fehlt.
syntax-invalid-assignment = { $codeLanguage ->
    [python] In dem, was links vom `=` steht, lässt sich nichts speichern. Ob zwei Werte gleich sind, fragt man in Python mit `==`.
   *[javascript] In dem, was links vom `=` steht, lässt sich nichts speichern. Ob zwei Werte gleich sind, fragt man in JavaScript mit `===`.
  }
syntax-unterminated-text = Hier beginnt ein Text oder ein Kommentar, der nie endet.
syntax-return-outside-function = { $codeLanguage ->
    [python] Dieses `return` steht außerhalb der Funktion. Jede Zeile einer Funktion muss weiter eingerückt sein als ihr `def`.
   *[javascript] Dieses `return` steht außerhalb der Funktion. Kommt eine `{"}"}` darüber zu früh?
  }
syntax-malformed-for = { $codeLanguage ->
    [python] In Python sieht eine Schleife so aus, mit `in` und einem Doppelpunkt: `for i in range(3):`
   *[javascript] In JavaScript sieht eine Schleife so aus, mit Klammern und zwei Semikolons: `for (let i = 0; i < 3; i++) {"{"} … {"}"}`
  }
syntax-missing-brackets = In JavaScript sieht das so aus, mit beiden Arten von Klammern: `{ $word } (a === 1) {"{"} … {"}"}`
syntax-else-with-condition = { $codeLanguage ->
    [python] Zu `else` gehört keine Bedingung. Für eine weitere Frage schreibe `elif …:`.
   *[javascript] Zu `else` gehört keine Bedingung. Für eine weitere Frage schreibe `else if (…)`.
  }
syntax-declared-twice = `{ $name }` gibt es schon. Wähle einen anderen Namen, oder lass hier `let` oder `const` weg.
did-you-mean = { $codeLanguage ->
    [python] Meintest du `{ $meant }`? Python versteht `{ $word }` nicht so.
   *[javascript] Meintest du `{ $meant }`? JavaScript versteht `{ $word }` nicht so.
  }
syntax-lookalike-character = { $codeLanguage ->
    [python] Meintest du `{ $meant }`? `{ $word }` sieht ähnlich aus, ist aber ein anderes Zeichen, das Python nicht kennt.
   *[javascript] Meintest du `{ $meant }`? `{ $word }` sieht ähnlich aus, ist aber ein anderes Zeichen, das JavaScript nicht kennt.
  }
syntax-invisible-character = Diese Zeile enthält ein unsichtbares Zeichen, vielleicht vom Einfügen. Lösche die Zeile und tippe sie neu.
syntax-unexpected-end = Der Code hört mittendrin auf.
syntax-unexpected-token = { $codeLanguage ->
    [python] Python erwartet hier kein `{ $word }`. Suche kurz davor nach einem fehlenden oder vertippten Zeichen.
   *[javascript] JavaScript erwartet hier kein `{ $word }`. Suche kurz davor nach einem fehlenden oder vertippten Zeichen.
  }
syntax-missing-colon = Eine Zeile, die mit `{ $word }` beginnt, muss mit einem Doppelpunkt enden: `:`
syntax-missing-indent = Zu diesem `{ $word }` gehört nichts. Es muss mindestens eine Codezeile folgen, die vier Leerzeichen weiter eingerückt ist.
syntax-unexpected-indent = Diese Zeile ist zu weit eingerückt. Nur nach einer Zeile, die mit `:` endet, darf die nächste weiter rechts beginnen.
syntax-inconsistent-indent = Diese Zeile steht mit keinem Block darüber auf einer Linie. Zeilen, die zusammengehören, müssen mit genau gleich vielen Leerzeichen beginnen.
syntax-mixed-tabs = Manche Zeilen sind mit Tabulatoren eingerückt, andere mit Leerzeichen. Das sieht gleich aus, aber Python zählt es verschieden. Rücke diese Zeile so ein wie die anderen.
syntax-unmatched-else = Dieses `{ $word }` setzt nichts fort. Es muss genau unter seinem `if` stehen, und alle Zeilen dazwischen müssen weiter eingerückt sein.
syntax-outside-loop = `{ $word }` geht nur in einer Schleife. Ist diese Zeile weit genug eingerückt? Die Funktion beendest du mit `return`.
syntax-needless-word = Python braucht hier kein `{ $word }`. Lass es weg.
syntax-braces = Python hat keine `{"{"} {"}"}` um einen Block. Beende diese Zeile mit `:` und rücke die Zeilen ein, die dazugehören.
syntax-incomplete-comparison = Jede Seite von `{ $word }` braucht eine ganze Frage, wie in `tag == 6 or tag == 7`.
syntax-comma-between-values = Ein Komma allein stellt keine Werte zur Wahl. Um mit mehreren Werten auf einmal zu vergleichen, schreibe: `{ $meant }`
syntax-comma-between-questions = Ein Komma verbindet keine zwei Fragen. Schreibe `and`, wenn beide zutreffen müssen. Schreibe `or`, wenn eine genügt.
syntax-incomplete-line = Am Ende dieser Zeile fehlt etwas. Soll es in der nächsten Zeile weitergehen, setze Klammern `( )` um den ganzen Ausdruck.
syntax-other-language = { $codeLanguage ->
    [python] Das sieht nach JavaScript aus, aber der Editor ist auf Python eingestellt.
   *[javascript] Das sieht nach Python aus, aber der Editor ist auf JavaScript eingestellt.
  }

## Runtime errors

runtime-missing-function = Es gibt keine Funktion namens `{ $name }`. Ihr Name muss so bleiben, wie er war, auch in der Großschreibung.
runtime-unknown-function = Eine Funktion namens `{ $name }` gibt es hier nicht. Schreibe sie selbst, über der Funktion dieser Aufgabe.
runtime-browser-global = { $codeLanguage ->
    [python] `{ $name }` gibt es hier nicht. Dein Code hat weder Seite noch Speicher noch Netz. Einen Wert zeigt dir `print`.
   *[javascript] `{ $name }` gibt es hier nicht. Dein Code hat weder Seite noch Speicher noch Netz. Einen Wert zeigt dir `console.log`.
  }
runtime-unknown-name = { $codeLanguage ->
    [python] `{ $name }` ist hier unbekannt. Prüfe die Schreibweise, auch groß und klein. Eine Variable muss mit `=` einen Wert bekommen, bevor sie benutzt wird, und gilt nur in ihrer eigenen Funktion.
   *[javascript] `{ $name }` ist hier unbekannt. Prüfe die Schreibweise, auch groß und klein. Eine Variable mit `let` gilt nur innerhalb ihrer `{"{"} {"}"}`.
  }
runtime-uninitialized = `{ $name }` wird benutzt, bevor die Zeile kommt, die es anlegt.
runtime-assigns-constant = `{ $name }` wurde mit `const` angelegt und kann sich darum nicht ändern. Eine Variable, die sich ändert, braucht `let`.
runtime-reads-undefined = `{ $subject }` gibt es nicht, also lässt sich nichts daraus lesen. Ist es eine Zeile über oder unter dem Spielfeld oder eine, die noch nicht angelegt wurde?
runtime-undefined-object = `{ $subject }` ist hier `undefined`, hat also keine Zeilen, Zellen oder Länge. Sieh nach, woher der Wert kommen soll.
runtime-writes-undefined = { $codeLanguage ->
    [python] Der Code schreibt in etwas, das es nicht gibt. Eine Liste wächst nicht von selbst: Hänge jede Zeile und jede Zelle mit `append` an, oder beginne mit einem Spielfeld in voller Größe.
   *[javascript] Der Code schreibt in etwas, das es nicht gibt. Eine Zeile muss angelegt sein, bevor eine Zelle hineinkann.
  }
runtime-not-callable = { $codeLanguage ->
    [python] Hier wird etwas mit `( )` aufgerufen, das keine Funktion ist. Prüfe die Schreibweise. Eine Zeile oder Zelle wählst du mit `[ ]`. Heißt eine Variable wie eine Funktion, etwa `sum`, oder fehlt ein Komma?
   *[javascript] Hier wird etwas mit `( )` aufgerufen, das keine Funktion ist. Prüfe die Schreibweise. Eine Zeile oder Zelle wählst du mit `[ ]`.
  }
runtime-not-iterable = { $codeLanguage ->
    [python] Hier wird eine Liste gebraucht, aber der Wert ist keine. Um bis zu einer Zahl zu zählen, schreibe `for i in range(…)`. Einen Wert hängst du mit `append` an eine Liste.
   *[javascript] Hier wird eine Liste gebraucht, aber der Wert ist keine.
  }
runtime-loop-over-number = `for` braucht eine Liste oder ein `range`, aber `{ $value }` ist eine einzelne Zahl. Um von 0 bis kurz vor diese Zahl zu zählen, schreibe `range({ $value })`.
runtime-missing-import = `{ $name }` muss erst importiert werden. Schreibe das über die Funktion: `{ $statement }`
runtime-missing-module = `{ $name }` fehlt im Python dieser Seite oder ist falsch geschrieben. Einfache Listen reichen für jede Aufgabe, und du kannst `copy`, `itertools`, `collections`, `math` und `random` importieren.
runtime-no-input = Auf `input()` kann hier niemand antworten. Die Seite ruft deine Funktion auf und übergibt ihr die Werte als Parameter in der Zeile mit `def`.
runtime-failed-assertion = Was dieses `assert` behauptet, stimmt nicht. Ist die Funktion falsch oder der Test? Mit einem `#` vor der Zeile geht die Prüfung ohne sie weiter.
runtime-none-value = Ein Wert in dieser Zeile ist `None`. Das liefert eine Funktion, die kein `return` erreicht, und auch `append`: Schreibe `row.append(…)` ohne `row =` davor.
runtime-number-as-list = Hier wird eine einzelne Zahl wie eine Liste benutzt. `board[y]` ist eine Zeile, und `board[y][x]` ist schon eine Zelle, ohne Teile und ohne Länge.
runtime-needs-whole-number = { $kind ->
    [float] Ein Index oder ein `range` braucht eine ganze Zahl, bekommt hier aber einen Wert vom Typ `{ $kind }`. `/` ergibt immer eine Kommazahl. `//` ergibt eine ganze Zahl und `%` den Rest.
    [list] Ein Index oder ein `range` braucht eine ganze Zahl, bekommt hier aber einen Wert vom Typ `{ $kind }`. `for y in board` liefert die Zeilen selbst, `for y in range(len(board))` ihre Nummern.
   *[other] Ein Index oder ein `range` braucht eine ganze Zahl, bekommt hier aber einen Wert vom Typ `{ $kind }`.
  }
runtime-square-call = Hier steht eine Funktion vor `[ ]`. Zum Aufrufen brauchst du runde Klammern: `( )`
runtime-mixed-types = Python kann `{ $left }` und `{ $right }` so nicht verrechnen oder vergleichen. Ein `int` ist eine ganze Zahl, eine `list` vielleicht eine ganze Zeile und ein `str` ein Text.
runtime-text-plus-value = `+` kann einen Text nur mit einem anderen Text verbinden. Nimm in `print` stattdessen ein Komma: `print("n:", n)`. Oder mache aus dem Wert zuerst einen Text: `"n: " + str(n)`
runtime-argument-count = Dieser Aufruf gibt `{ $name }` zu viele oder zu wenige Werte. Die Funktion braucht einen für jeden Parameter in ihrer Zeile mit `def`.
runtime-wrong-parameters = Die Funktion hat zu viele oder zu wenige Parameter. Ihre erste Zeile muss lauten: `def { $name }({ $parameters }):`
runtime-unassigned-local = Eine Variable in dieser Zeile hat noch keinen Wert. Gib ihr weiter oben einen, innerhalb der Funktion und auf jedem Weg hierher, wie in `count = 0`.
runtime-unassigned-variable = `{ $name }` hat in dieser Zeile noch keinen Wert. Gib der Variablen weiter oben einen, innerhalb der Funktion und auf jedem Weg hierher, wie in `{ $name } = 0`.
runtime-index-outside = Ein Index in dieser Zeile liegt außerhalb seiner Liste. Zeilen und Spalten zählen ab 0, also ist die Nummer der letzten um 1 kleiner als ihre Anzahl.
runtime-stack-overflow = Eine Funktion ruft sich immer wieder selbst auf, ohne Ende.
runtime-out-of-memory = { $codeLanguage ->
    [python] Der Code wurde angehalten, weil er mehr als { $mebibytes } MiB Speicher braucht. Wächst eine Liste ohne Ende? Oder endet eine Schleife nie?
   *[javascript] Der Code wurde angehalten, weil er mehr als { $mebibytes } MiB Speicher braucht. Wächst eine Liste ohne Ende?
  }
runtime-other-error = Der Code bricht mit diesem Fehler ab: `{ $error }`
runtime-timeout = Der Code wurde nach { $seconds } Sekunden angehalten.
runtime-endless-loop = Diese Schleife endet nicht und wurde nach { $rounds } Runden angehalten. Läuft ihre Variable auf das Ende zu, oder setzt eine Zeile in der Schleife sie zurück?
runtime-too-many-iterations = Diese Schleife ist zu lang und wurde angehalten. So viele Runden darf eine Schleife höchstens haben: { $rounds }.
