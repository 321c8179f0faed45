//! Why a file or a rule is refused.

super::phrases! {
    UNSUPPORTED_RULE: "The rule “{0}” is not supported: {1}.",
        "Die Regel „{0}“ wird nicht unterstützt: {1}.";
    RULE_UNKNOWN: "only rules with two states work, written like B3/S23 or named like HighLife",
        "Möglich sind Regeln mit zwei Zuständen, geschrieben wie B3/S23 oder benannt wie HighLife";
    RULE_NINE: "a cell has at most 8 neighbours", "Eine Zelle hat höchstens 8 Nachbarn";
    RULE_B0: "with B0, all empty space would come alive",
        "Mit B0 würde der ganze leere Raum lebendig";
    RULE_GENERATIONS: "it is a Generations rule, with more than two states",
        "Sie ist eine Generations-Regel mit mehr als zwei Zuständen";
    RULE_MANY_STATES: "it has more than two states", "Sie hat mehr als zwei Zustände";
    RULE_NON_TOTALISTIC: "it is non-totalistic, so it depends on where the neighbours are",
        "Sie ist nicht totalistisch, hängt also von der Lage der Nachbarn ab";
    RULE_HEXAGONAL: "it is for a hexagonal grid", "Sie gilt für ein Gitter aus Sechsecken";
    RULE_VON_NEUMANN: "it counts only the four von Neumann neighbours",
        "Sie zählt nur die vier Von-Neumann-Nachbarn";
    RULE_LARGER: "it is a Larger than Life rule, with a wider neighbourhood",
        "Sie ist eine Larger-than-Life-Regel mit größerer Nachbarschaft";
    RULE_ONE_DIMENSION: "it is one-dimensional", "Sie ist eindimensional";

    UNSUPPORTED_BOARD: "The grid “{0}” is not supported: {1}.",
        "Das Spielfeld „{0}“ wird nicht unterstützt: {1}.";
    BOARD_UNKNOWN: "only a torus like :T80,50 or dead edges like :P80,50 work",
        "Möglich sind ein Torus wie :T80,50 und tote Ränder wie :P80,50";
    BOARD_SIDES: "each side must be 3 to 8192 cells long",
        "Jede Seite muss 3 bis 8192 Zellen lang sein";
    BOARD_KLEIN: "it is a Klein bottle", "Es ist eine Kleinsche Flasche";
    BOARD_CROSS: "it is a cross-surface", "Es ist eine Kreuzhaube";
    BOARD_SPHERE: "it is a sphere", "Es ist eine Kugel";
    BOARD_SHIFTED: "its edges are shifted", "Seine Ränder sind versetzt";
    OUTSIDE_BOARD: "Some cells lie outside the pattern’s own board of {0} × {1} cells.",
        "Einige Zellen liegen außerhalb des Spielfelds von {0} × {1} Zellen, das das Muster nennt.";

    TOO_LARGE: "The file is too large: the limit is 64 MiB after unpacking.",
        "Die Datei ist zu groß: Die Grenze liegt bei 64 MiB nach dem Entpacken.";
    TOO_MANY_CELLS: "The pattern is too large: the limit is 100 million live cells, except in macrocell files.",
        "Das Muster ist zu groß: Die Grenze liegt bei 100 Millionen lebenden Zellen, außer in Macrocell-Dateien.";
    TOO_INTRICATE: "The pattern is too large: it would pass the memory limit.",
        "Das Muster ist zu groß: Es würde die Speichergrenze überschreiten.";
    TOO_FAR: "A number is too large: the limit for coordinates and generations is 2^52.",
        "Eine Zahl ist zu groß: Die Grenze für Koordinaten und Generationen liegt bei 2^52.";
    TOO_LARGE_TO_WRITE: "The pattern is too large for this format. Macrocell holds the most.",
        "Das Muster ist zu groß für dieses Format. Macrocell fasst am meisten.";

    DAMAGED_GZIP: "The gzip file is damaged or cut short.",
        "Die gzip-Datei ist beschädigt oder unvollständig.";
    EMPTY_FILE: "The file or text is empty.", "Die Datei oder der Text ist leer.";
    NO_PATTERN: "No pattern was recognised. The formats are RLE, plaintext, Life 1.05 and 1.06, macrocell, apgcode and grids of 0 and 1.",
        "Kein Muster erkannt. Die Formate sind RLE, Plaintext, Life 1.05 und 1.06, Macrocell, apgcode und Tabellen aus 0 und 1.";
    ONLY_COMMENTS: "There are comments but no pattern. The file may be cut short.",
        "Es gibt Kommentare, aber kein Muster. Vielleicht ist die Datei unvollständig.";
    IMAGE: "This is an image, not a pattern file.", "Das ist ein Bild, keine Musterdatei.";
    WEB_PAGE: "This is a web page (HTML), not a pattern file. Copy the pattern’s text from it.",
        "Das ist eine Webseite (HTML), keine Musterdatei. Kopiere den Text des Musters daraus.";
    DOCUMENT: "This is an archive (such as ZIP) or an office document, not a pattern file. Unpack it, or save it as plain text or CSV.",
        "Das ist ein Archiv (etwa ZIP) oder ein Office-Dokument, keine Musterdatei. Entpacke es oder speichere es als reinen Text oder CSV.";
    BINARY: "This is binary data, not a pattern file.", "Das sind Binärdaten, keine Musterdatei.";
    SCRIPT: "This is a script, not a pattern file. Run it in Golly and save the result as RLE.",
        "Das ist ein Skript, keine Musterdatei. Führe es in Golly aus und speichere das Ergebnis als RLE.";
    MCELL: "The MCell format is not supported. Golly can save the pattern as RLE.",
        "Das MCell-Format wird nicht unterstützt. Golly kann das Muster als RLE speichern.";

    AT_LINE: "Line {0}: {1}", "Zeile {0}: {1}";
    UNEXPECTED: "“{0}” does not belong in this {1} pattern.",
        "„{0}“ gehört nicht in dieses {1}-Muster.";
    BAD_HEADER: "The header “{0}” cannot be read.", "Die Kopfzeile „{0}“ ist nicht lesbar.";
    CUT_SHORT: "The pattern is cut short: its end is missing.",
        "Das Muster ist unvollständig: Sein Ende fehlt.";
    MANY_STATES: "“{0}” is a cell state other than dead and alive, which is not supported.",
        "„{0}“ ist ein anderer Zustand als tot und lebendig und wird nicht unterstützt.";
    NOT_A_CELL: "“{0}” is not a cell. Write . or 0 for a dead cell, O or 1 for a live one.",
        "„{0}“ ist keine Zelle. Schreibe . oder 0 für eine tote Zelle, O oder 1 für eine lebende.";
    MIXED_MARKS: "Both “{0}” and “{1}” are used, so it is unclear which cells live. Write . and O, or 0 and 1.",
        "„{0}“ und „{1}“ kommen beide vor, daher ist unklar, welche Zellen leben. Schreibe . und O oder 0 und 1.";
    UNCLEAR_SPACES: "It is unclear what the spaces or empty lines mean. Write one row a line, with . for each dead cell.",
        "Es ist unklar, was die Leerzeichen oder Leerzeilen bedeuten. Schreibe eine Reihe pro Zeile, mit . für jede tote Zelle.";
    UNEVEN_ROW: "This row has {0} {0|cell|cells}, but the first has {1}. The grid may be cut short.",
        "Diese Reihe hat {0} {0|Zelle|Zellen}, die erste aber {1}. Vielleicht ist die Tabelle unvollständig.";
    WRAPPED_ROWS: "The rows seem to have been wrapped. Write each row on one line.",
        "Die Reihen wurden anscheinend umbrochen. Schreibe jede Reihe in eine Zeile.";
    BAD_REFERENCE: "This macrocell node refers to node {0}, which is not an earlier node of half its size.",
        "Dieser Macrocell-Knoten verweist auf Knoten {0}, der kein früherer Knoten halber Größe ist.";
    APGCODE_WITHOUT_CELLS: "The apgcode “{0}” is only a name and holds no cells.",
        "Der apgcode „{0}“ ist nur ein Name und enthält keine Zellen.";
    APGCODE_POPULATION: "The apgcode is damaged or cut short: it names {0} cells but holds {1}.",
        "Der apgcode ist beschädigt oder unvollständig: Er nennt {0} Zellen, enthält aber {1}.";
}
