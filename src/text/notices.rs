//! Refusals and questions.

use super::Message;

super::phrases! {
    BAD_ATTRIBUTE: "Attribute {0}: {1}", "Attribut {0}: {1}";
    BAD_PATTERN_ATTRIBUTE:
        "Attribute {0}: {1} It takes random, empty, a library id such as glider, or pattern text.",
        "Attribut {0}: {1} Erlaubt sind random, empty, ein Name aus der Bibliothek wie glider oder der Text eines Musters.";
    BAD_RULE: "{0} Rules such as B3/S23 or HighLife work.", "{0} Möglich sind Regeln wie B3/S23 oder HighLife.";
    BAD_WORD: "“{0}” is not allowed. Use one of: {1}.", "„{0}“ ist nicht erlaubt. Möglich sind: {1}.";
    BAD_CONTROLS:
        "“{0}” is not allowed. Use full, basic, none, or a list of: {1}.",
        "„{0}“ ist nicht erlaubt. Möglich sind full, basic, none oder eine Liste aus: {1}.";
    BAD_WHOLE_NUMBER:
        "“{0}” is not allowed. Use a whole number from {1} to {2}.",
        "„{0}“ ist nicht erlaubt. Möglich ist eine ganze Zahl von {1} bis {2}.";
    BAD_DENSITY:
        "“{0}” is not allowed. Use a percentage from 0 to 100.",
        "„{0}“ ist nicht erlaubt. Möglich ist ein Prozentsatz von 0 bis 100.";
    BAD_DENSITIES:
        "Enter 1 to {0} percentages, such as 10, 30, 50.", "Gib 1 bis {0} Prozentsätze ein, zum Beispiel 10, 30, 50.";
    BAD_SIZE:
        "“{0}” is not allowed. Use a size such as 80x50, each side from 3 to 8192.",
        "„{0}“ ist nicht erlaubt. Möglich ist eine Größe wie 80x50, jede Seite von 3 bis 8192.";
    BAD_SPEED:
        "“{0}” is not allowed. Use slow, normal, fast, max, or 0.01 to 1,000,000 generations a second.",
        "„{0}“ ist nicht erlaubt. Möglich sind slow, normal, fast, max oder 0,01 bis 1.000.000 Generationen pro Sekunde.";
    BAD_COORDINATES:
        "A cell’s x and y must be whole numbers from -2^52 to 2^52.",
        "x und y einer Zelle müssen ganze Zahlen von -2^52 bis 2^52 sein.";
    UNKNOWN_COMMAND: "“{0}” is unknown.", "„{0}“ ist unbekannt.";
    OFF_THE_BOARD: "The cell {0} is outside the board.", "Die Zelle {0} liegt außerhalb des Spielfelds.";
    TOO_MANY_FOR_THE_BOARD:
        "{0} cells are too many. This board takes 0 to {1}.", "{0} Zellen sind zu viele. Auf dieses Spielfeld passen 0 bis {1}.";
    TOO_MANY_TO_LIST: "There are too many cells to list: the limit is {0}.", "Das sind zu viele Zellen für eine Liste: Die Grenze ist {0}.";
    DOES_NOT_FIT:
        "The pattern is {0} × {1} cells and does not fit on the board of {2} × {3}.",
        "Das Muster ist {0} × {1} Zellen groß und passt nicht auf das Spielfeld von {2} × {3}.";
    WOULD_CUT_OFF:
        "{0} live {0|cell|cells} would be cut off by the new board.",
        "Das neue Spielfeld würde {0} lebende {0|Zelle|Zellen} abschneiden.";
    HAS_CUT_OFF:
        "The new board cut off {0} live {0|cell|cells}. Undo (Ctrl+Z) brings {0|it|them} back.",
        "Das neue Spielfeld hat {0} lebende {0|Zelle|Zellen} abgeschnitten. Rückgängig (Strg+Z) holt sie zurück.";
    OTHER_RULE:
        "This pattern is made for the rule {0}. The board runs another rule.",
        "Dieses Muster ist für die Regel {0} gemacht. Auf dem Spielfeld gilt eine andere Regel.";
    LAST_GENERATION: "The game stops at its limit, generation {0} (2^52).", "Das Spiel endet an seiner Grenze, Generation {0} (2^52).";
    BEFORE_THE_TIMELINE: "This run goes back only to generation {0}.", "Dieser Lauf reicht nur bis Generation {0} zurück.";
    NOTHING_SELECTED: "Select some cells first.", "Wähle zuerst Zellen aus.";
    SELECTION_TOO_LARGE:
        "The selection is too large: the limit is {0} live cells.", "Die Auswahl ist zu groß: Die Grenze sind {0} lebende Zellen.";
    ZOOM_IN_TO_DRAW: "Zoom in to draw.", "Vergrößere die Ansicht, um zu zeichnen.";
    CANCELLED: "This was cancelled before it was finished.", "Das wurde abgebrochen, bevor es fertig war.";
    DAMAGED_LINK:
        "This link is damaged or cut short. Ask for it again, and copy all of it.",
        "Dieser Link ist beschädigt oder unvollständig. Lass ihn dir noch einmal geben und kopiere ihn ganz.";
    NEWER_LINK:
        "This link is damaged, or was made by a newer version. Update the app’s files to open it.",
        "Dieser Link ist beschädigt oder stammt von einer neueren Version. Aktualisiere die Dateien der App.";
    NOT_FETCHED:
        "“{0}” could not be loaded. Check the address, and put the file on the same web server as this page, or paste its text into the tag.",
        "„{0}“ konnte nicht geladen werden. Prüfe die Adresse und lege die Datei auf denselben Webserver wie diese Seite, oder füge ihren Text in das Tag ein.";
    NOT_A_SOURCE: "A pattern must be a string, a Blob or a Uint8Array.", "Ein Muster muss ein String, ein Blob oder ein Uint8Array sein.";
    NOT_READ: "The file could not be read.", "Die Datei konnte nicht gelesen werden.";
}

/// Whoever opens a link did not write its `pattern` attribute.
pub fn is_about_a_link(message: &Message) -> bool {
    [&DAMAGED_LINK, &NEWER_LINK].contains(&message.phrase)
}

pub fn is_about_room(message: &Message) -> bool {
    message.phrase == &DOES_NOT_FIT
}
