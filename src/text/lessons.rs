//! Explanations, predictions, verdicts and charts.

use super::Phrase;

super::phrases! {
    IS_BORN:
        "This dead cell has {0} live {0|neighbour|neighbours}, so it is born.",
        "Diese tote Zelle hat {0} {0|lebenden|lebende} Nachbarn, also wird sie geboren.";
    STAYS_DEAD:
        "This dead cell has {0} live {0|neighbour|neighbours}, so it stays dead.",
        "Diese tote Zelle hat {0} {0|lebenden|lebende} Nachbarn, also bleibt sie tot.";
    SURVIVES:
        "This cell has {0} live {0|neighbour|neighbours}, so it survives.",
        "Diese Zelle hat {0} {0|lebenden|lebende} Nachbarn, also überlebt sie.";
    DIES_OF_LONELINESS:
        "This cell has {0} live {0|neighbour|neighbours}, so it dies of loneliness.",
        "Diese Zelle hat {0} {0|lebenden|lebende} Nachbarn, also stirbt sie an Einsamkeit.";
    DIES_OF_OVERCROWDING:
        "This cell has {0} live {0|neighbour|neighbours}, so it dies of overcrowding.",
        "Diese Zelle hat {0} {0|lebenden|lebende} Nachbarn, also stirbt sie an Überbevölkerung.";
    DIES_BY_THE_RULE:
        "This cell has {0} live {0|neighbour|neighbours}, and under this rule it dies with that number.",
        "Diese Zelle hat {0} {0|lebenden|lebende} Nachbarn, und bei dieser Regel stirbt sie mit dieser Anzahl.";
    ZOOM_IN_FOR_OVERLAYS: "Zoom in to see the numbers and signs.", "Vergrößere die Ansicht, um Zahlen und Zeichen zu sehen.";

    MARKED: "{0} {0|cell|cells} marked.", "{0} {0|Zelle|Zellen} markiert.";
    ALL_CORRECT: "Correct! {0} {0|cell changes|cells change}.", "Richtig! {0} {0|Zelle ändert|Zellen ändern} sich.";
    NOT_YET_CORRECT: "Not yet: {0} found, {1} missed, {2} wrongly marked.", "Noch nicht: {0} gefunden, {1} übersehen, {2} falsch markiert.";
    MISSED: "Missed at x {0}, y {1}: {2}", "Übersehen bei x {0}, y {1}: {2}";
    WRONGLY_MARKED: "Wrongly marked at x {0}, y {1}: {2}", "Falsch markiert bei x {0}, y {1}: {2}";
    SCORE: "Score: {0} of {1}", "Punkte: {0} von {1}";
    TOO_MANY_TO_PREDICT: "Predictions can be checked for up to {0} live cells.", "Vorhersagen lassen sich für bis zu {0} lebende Zellen prüfen.";

    DIED_OUT: "died out", "ausgestorben";
    STILL_LIFE: "a still life", "ein Stillleben";
    OSCILLATOR: "an oscillator of period {0}", "ein Oszillator mit Periode {0}";
    SPACESHIP:
        "a spaceship that moves {1} {1|cell|cells} {2} in {0} {0|generation|generations} (speed {3})",
        "ein Raumschiff, das in {0} {0|Generation|Generationen} {1} {1|Zelle|Zellen} nach {2} fliegt (Tempo {3})";
    UNKNOWN: "Unknown: no repetition was found in 10,000 generations.", "Unbekannt: In 10.000 Generationen wurde keine Wiederholung gefunden.";
    VERDICT_NOW: "Right now: {0}.", "Schon jetzt: {0}.";
    VERDICT_LATER:
        "After {1} {1|generation|generations}, from generation {2} on: {0}.",
        "Nach {1} {1|Generation|Generationen}, ab Generation {2}: {0}.";
    UP_LEFT: "up and left", "links oben";
    UP: "up", "oben";
    UP_RIGHT: "up and right", "rechts oben";
    LEFT: "left", "links";
    RIGHT: "right", "rechts";
    DOWN_LEFT: "down and left", "links unten";
    DOWN: "down", "unten";
    DOWN_RIGHT: "down and right", "rechts unten";

    GENERATION: "Generation", "Generation";
    CELLS: "Cells", "Zellen";
    DENSITY: "Live cells at the start (%)", "Lebende Zellen am Anfang (%)";
    FINAL_POPULATION: "Final population", "Population am Ende";
    TIME_TO_SETTLE: "Generations to settle", "Generationen bis zur Ruhe";
    READOUT: "Generation {0}: population {1}, {2} born, {3} died", "Generation {0}: Population {1}, {2} geboren, {3} gestorben";
    READOUT_AFTER_JUMP: "Generation {0}: population {1}", "Generation {0}: Population {1}";
    EXPERIMENT_SUMMARY:
        "{0} {0|run|runs} on {1} × {2}, rule {3}, seed {4}; {5} not settled after 10,000 generations. Dots are runs, the line is their mean.",
        "{0} {0|Lauf|Läufe} auf {1} × {2}, Regel {3}, Startwert {4}; {5} nach 10.000 Generationen nicht in Ruhe. Punkte sind Läufe, die Linie ist ihr Mittelwert.";
}

/// By row and column of a 3x3 square. A spaceship never stays in its middle.
pub static DIRECTIONS: [&Phrase; 9] =
    [&UP_LEFT, &UP, &UP_RIGHT, &LEFT, &UP, &RIGHT, &DOWN_LEFT, &DOWN, &DOWN_RIGHT];
