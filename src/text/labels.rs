//! The fixed words of the widget's template, which names them as `t.key`.

use super::{Language, Phrase};

/// Three long strings cost far fewer bytes than a table of short ones.
macro_rules! labels {
    ($($key:ident: $english:literal, $german:literal;)*) => {
        const KEYS: &str = concat!($("t.", stringify!($key), "\0"),*);
        static TEXTS: Phrase = Phrase(concat!($($english, "\0"),*), concat!($($german, "\0"),*));
    };
}

pub fn all(language: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
    KEYS.split('\0').zip(TEXTS.say(language).split('\0')).filter(|(key, _)| !key.is_empty())
}

/// The panel's headings, in the order of their control groups.
pub static SECTIONS: Phrase = Phrase(
    "Learn|Tools|Library|Board|Rule|Colours|Chart|Experiment|Files and pictures|Help and keys",
    "Lernen|Werkzeuge|Bibliothek|Spielfeld|Regel|Farben|Diagramm|Experiment|Dateien und Bilder|Hilfe und Tasten",
);

labels! {
    board:
        "Game of Life board. Arrow keys move the cursor, Enter changes a cell, Space plays and pauses.",
        "Spielfeld des Game of Life. Pfeiltasten bewegen den Cursor, Eingabe ändert eine Zelle, die Leertaste startet und pausiert.";
    play: "Play", "Start";
    pause: "Pause", "Pause";
    step: "Step", "Schritt";
    back: "Back", "Zurück";
    reset: "Reset", "Zum Anfang";
    example: "Example", "Beispiel";
    random: "Random", "Zufall";
    clear: "Clear", "Leeren";
    speed: "Speed", "Tempo";
    share: "Share", "Teilen";
    more: "More", "Mehr";
    fullscreen: "Fullscreen", "Vollbild";
    zoomIn: "Zoom in", "Vergrößern";
    zoomOut: "Zoom out", "Verkleinern";
    fit: "Fit", "Einpassen";
    follow: "Follow", "Folgen";
    timeline: "Timeline", "Zeitleiste";
    loading: "Loading", "Lädt";
    close: "Close", "Schließen";
    cancel: "Cancel", "Abbrechen";
    cutOff: "Cut them off", "Abschneiden";
    apply: "Apply", "Übernehmen";

    generation: "Generation", "Generation";
    population: "Population", "Population";
    born: "Born", "Geboren";
    survived: "Survived", "Überlebt";
    died: "Died", "Gestorben";
    sumAndLast: "In all, and in the last step", "Insgesamt und im letzten Schritt";

    mode: "Mode", "Modus";
    watch: "Watch", "Zusehen";
    edit: "Edit", "Bearbeiten";
    editMode: "Edit mode", "Bearbeiten";
    explain: "Explain", "Erklären";
    predict: "Predict", "Vorhersagen";
    counts: "Neighbour counts", "Nachbarn zählen";
    changes: "Coming changes", "Kommende Änderungen";
    willBeBorn: "is born", "wird geboren";
    willDie: "dies", "stirbt";
    ruleCaption: "Live neighbours; filled means alive next", "Lebende Nachbarn; gefüllt heißt: lebt danach";
    deadCell: "Dead cell", "Tote Zelle";
    liveCell: "Live cell", "Lebende Zelle";
    check: "Check", "Prüfen";
    retry: "Try again", "Noch einmal";
    next: "Next generation", "Nächste Generation";
    found: "found", "gefunden";
    missed: "missed", "übersehen";
    wronglyMarked: "wrongly marked", "falsch markiert";
    mistakes: "Mistakes", "Fehler";
    identify: "Identify", "Bestimmen";
    identifyHelp: "What becomes of this pattern?", "Was wird aus diesem Muster?";
    trail: "Trail: colour by age, and show where life has been", "Spur: nach Alter färben und zeigen, wo Leben war";
    goTo: "Go to generation", "Gehe zu Generation";
    go: "Go", "Los";
    rate: "Generations a second", "Generationen pro Sekunde";

    tool: "Tool", "Werkzeug";
    invert: "Invert", "Umkehren";
    draw: "Draw", "Zeichnen";
    erase: "Erase", "Radieren";
    select: "Select", "Auswählen";
    pan: "Pan", "Ansicht bewegen";
    undo: "Undo", "Rückgängig";
    redo: "Redo", "Wiederholen";
    selection: "Selection", "Auswahl";
    selectAll: "Select all", "Alles auswählen";
    cut: "Cut", "Ausschneiden";
    copy: "Copy", "Kopieren";
    paste: "Paste", "Einfügen";
    move: "Move", "Verschieben";
    place: "Place", "Setzen";
    rotate: "Rotate", "Drehen";
    mirror: "Flip ↔", "Spiegeln ↔";
    flip: "Flip ↕", "Spiegeln ↕";
    delete: "Delete", "Löschen";
    fill: "Fill at random", "Zufällig füllen";

    search: "Search", "Suchen";
    noEntries: "No pattern matches.", "Kein Muster passt.";
    open: "Open", "Öffnen";
    stamp: "Stamp", "Stempeln";

    classroom: "Classroom board", "Schul-Spielfeld";
    classroomHelp: "50 × 50, dead edges, 500 cells", "50 × 50, toter Rand, 500 Zellen";
    width: "Width", "Breite";
    height: "Height", "Höhe";
    edges: "Edges", "Rand";
    wrap: "Wrap", "Verbunden";
    dead: "Dead", "Tot";
    infinite: "Infinite", "Unendlich";
    randomStart: "Random start", "Zufallsstart";
    density: "Percent alive", "Prozent lebend";
    count: "Number of cells", "Anzahl Zellen";
    seed: "Seed (optional)", "Startwert (optional)";
    scatter: "Fill the board", "Spielfeld füllen";

    rule: "Rule", "Regel";
    bornWith: "Born with this many neighbours", "Geboren bei so vielen Nachbarn";
    survivesWith: "Survives with this many neighbours", "Überlebt bei so vielen Nachbarn";

    theme: "Colour scheme", "Farbschema";
    classic: "Classic", "Klassisch";
    school: "School", "Schule";
    dark: "Dark", "Dunkel";
    contrast: "Contrast", "Kontrast";
    fieldColour: "Field", "Feld";
    cellColour: "Cell", "Zelle";
    gridColour: "Grid", "Gitter";

    chart: "Population, births and deaths by generation", "Population, Geburten und Tode je Generation";
    chartHelp: "Point at the chart, or use the arrow keys, to read its numbers.", "Zeige auf das Diagramm oder nutze die Pfeiltasten, um die Zahlen abzulesen.";
    csv: "Download CSV", "CSV herunterladen";
    experimentHelp:
        "Does a fuller start leave more life? Each run is a random start on this board, played until it settles.",
        "Bleibt von einem volleren Start mehr Leben übrig? Jeder Lauf ist ein Zufallsstart auf diesem Spielfeld, gespielt bis zur Ruhe.";
    densities: "Densities (%)", "Dichten (%)";
    runs: "Runs of each", "Läufe je Dichte";
    runExperiment: "Run the experiment", "Experiment starten";
    finalPopulation: "Final population", "Population am Ende";
    timeToSettle: "Generations to settle", "Generationen bis zur Ruhe";

    openFile: "Open a file", "Datei öffnen";
    openHelp:
        "Or drop a file on the board. RLE, plaintext, Life 1.05 and 1.06, macrocell, apgcodes and spreadsheet grids all work.",
        "Oder ziehe eine Datei auf das Spielfeld. RLE, Plaintext, Life 1.05 und 1.06, Macrocell, Apgcodes und Tabellen funktionieren.";
    patternText: "Pattern text", "Text eines Musters";
    format: "Format", "Format";
    download: "Download", "Herunterladen";
    png: "Picture (PNG)", "Bild (PNG)";
    gif: "Animation (GIF)", "Animation (GIF)";
    frames: "Generations", "Generationen";
    print: "Print", "Drucken";
    comments: "About this pattern", "Über dieses Muster";
    copied: "Copied.", "Kopiert.";
    copyByHand: "This page may not use the clipboard. Select the text and copy it.", "Diese Seite darf die Zwischenablage nicht nutzen. Markiere den Text und kopiere ihn.";
    pasteByHand: "This page may not read the clipboard. Paste the pattern here.", "Diese Seite darf die Zwischenablage nicht lesen. Füge das Muster hier ein.";
    saveByHand: "If no download began, copy this text and save it as", "Falls kein Download begonnen hat, kopiere diesen Text und speichere ihn als";
    savePicture: "If no download began, save this picture from its menu as", "Falls kein Download begonnen hat, speichere dieses Bild über sein Menü als";

    controls: "Controls", "Bedienelemente";
    full: "All", "Alle";
    basic: "Basic", "Einfach";
    none: "None", "Keine";
    autoplay: "Start playing", "Sofort starten";
    readonly: "No editing", "Nicht veränderbar";
    preview: "Preview", "Vorschau";
    address: "Address where the app is hosted", "Adresse, unter der die App liegt";
    addressHelp:
        "For a link or a snippet, enter the web address where the app is hosted, starting with https://. Others cannot open a local file. The download needs no address.",
        "Gib für Link und Code die Webadresse ein, unter der die App liegt, beginnend mit https://. Eine lokale Datei können andere nicht öffnen. Der Download braucht keine Adresse.";
    link: "Link", "Link";
    iframe: "Iframe snippet", "Iframe-Code";
    tag: "Tag snippet", "Tag-Code";
    page: "Download as one web page", "Als einzelne Webseite herunterladen";
    longLink: "This link is very long, and some programs will cut it. The download is safer.", "Dieser Link ist sehr lang, und manche Programme kürzen ihn. Der Download ist sicherer.";

    rules:
        "Each cell has eight neighbours. In Conway’s Life a dead cell with exactly 3 live neighbours is born, and a live cell with 2 or 3 survives. With fewer it dies of loneliness, with more of overcrowding.",
        "Jede Zelle hat acht Nachbarn. In Conways Spiel wird eine tote Zelle mit genau 3 lebenden Nachbarn geboren, und eine lebende mit 2 oder 3 überlebt. Mit weniger stirbt sie an Einsamkeit, mit mehr an Überbevölkerung.";
    keysHelp: "These keys work while the board has the focus. On a Mac, Ctrl is ⌘.", "Diese Tasten gelten, solange das Spielfeld den Fokus hat. Am Mac ist Strg die Taste ⌘.";
    keys:
"Space=Play, pause
N, B, R=Next generation, back, reset
Arrows=Move the cursor
Enter=Invert, mark or place
+, -, F=Zoom in, zoom out, fit
W, A, S, D=Move the view
E, P, C=Explain, predict, check
Shift+Arrows=Select
Ctrl+A=Select all
Ctrl+X, C, V=Cut, copy, paste
M, T, H, V=Move, rotate, flip ↔, flip ↕
Delete=Empty the selection
Esc=Drop the selection
Ctrl+Z, Y=Undo, redo
?=This list",
"Leertaste=Start, Pause
N, B, R=Nächste Generation, zurück, zum Anfang
Pfeile=Cursor bewegen
Eingabe=Umkehren, markieren oder setzen
+, -, F=Vergrößern, verkleinern, einpassen
W, A, S, D=Ansicht bewegen
E, P, C=Erklären, vorhersagen, prüfen
Umschalt+Pfeile=Auswählen
Strg+A=Alles auswählen
Strg+X, C, V=Ausschneiden, kopieren, einfügen
M, T, H, V=Verschieben, drehen, spiegeln ↔, spiegeln ↕
Entf=Auswahl leeren
Esc=Auswahl aufheben
Strg+Z, Y=Rückgängig, wiederholen
?=Diese Liste";
}
