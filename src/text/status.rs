//! The lines under the board, what screen readers hear, and the headers of CSV files.

use super::Phrase;

super::phrases! {
    SLOW: "slow", "langsam";
    NORMAL: "normal", "normal";
    FAST: "fast", "schnell";
    MAX: "max", "maximal";
    RATE: "{0}/s", "{0}/s";
    SEED: "Random start, seed {0}", "Zufallsstart, Startwert {0}";
    SETTLED: "Settled: {0}.", "Zur Ruhe gekommen: {0}.";

    HINT_RUNNING: "Click the board to pause and draw.", "Klicke aufs Feld, um zu zeichnen.";
    HINT_PAUSED: "Click a cell to change it.", "Klicke auf eine Zelle, um sie zu ändern.";
    HINT_INVERT: "Click or drag to change cells.", "Klicke oder ziehe, um Zellen zu ändern.";
    HINT_DRAW: "Click or drag to draw.", "Klicke oder ziehe, um zu zeichnen.";
    HINT_ERASE: "Click or drag to erase.", "Klicke oder ziehe, um zu radieren.";
    HINT_SELECT: "Drag to select, or to move the selection.", "Ziehe, um auszuwählen oder zu verschieben.";
    HINT_PAN: "Drag to move the view.", "Ziehe, um die Ansicht zu bewegen.";
    HINT_FLOATING: "Click to place it. Keys: arrows, T to rotate, Enter.", "Setze es mit einem Klick. Tasten: Pfeile, T zum Drehen, Eingabe.";
    HINT_EXPLAIN: "Point at a cell.", "Zeige auf eine Zelle.";
    HINT_PREDICT: "Mark the cells that will change.", "Markiere die Zellen, die sich ändern.";

    LOADING: "Loading", "Lädt";
    COMPUTING: "Computing", "Rechnet";
    IDENTIFYING: "Looking ahead", "Schaut voraus";
    ANIMATING: "Making the GIF", "Erstellt das GIF";
    EXPERIMENTING: "Experimenting", "Experiment läuft";

    SUMMARY: "Generation {0}: {1} live {1|cell|cells}.", "Generation {0}: {1} lebende {1|Zelle|Zellen}.";
    SUMMARY_WITH_CHANGES:
        "Generation {0}: {1} live {1|cell|cells}, {2} born, {3} died.",
        "Generation {0}: {1} lebende {1|Zelle|Zellen}, {2} geboren, {3} gestorben.";
    ALIVE: "alive", "lebt";
    DEAD: "dead", "tot";
    CELL: "x {0}, y {1}: {2}.", "x {0}, y {1}: {2}.";
    CELL_MARKED: "x {0}, y {1}: {2}, marked.", "x {0}, y {1}: {2}, markiert.";
    CELL_EXPLAINED: "x {0}, y {1}: {2}. {3}", "x {0}, y {1}: {2}. {3}";

    SERIES_HEADER: "generation,population,born,survived,died", "Generation;Population;geboren;überlebt;gestorben";
    THINNED:
        "# This long run was thinned: {0} of {1} generations are listed.",
        "# Dieser lange Lauf wurde ausgedünnt: {0} von {1} Generationen sind aufgeführt.";
    EXPERIMENT_HEADER:
        "density,seed,start population,final population,settled after",
        "Dichte;Startwert;Population am Anfang;Population am Ende;Ruhe nach";
}

/// In the order of the tools.
pub static HINTS_FOR_TOOLS: [&Phrase; 5] =
    [&HINT_INVERT, &HINT_DRAW, &HINT_ERASE, &HINT_SELECT, &HINT_PAN];
