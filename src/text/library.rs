//! The names of the library's groups and entries, and a sentence about each entry.
//! The library's tests check every number in these sentences.

super::phrases! {
    STILL_LIFES: "Still lifes", "Stillleben";
    BLOCK: "Block", "Block";
    ABOUT_BLOCK: "Each of its 4 cells has three neighbours, so nothing ever changes.",
        "Jede der 4 Zellen hat drei Nachbarn, darum ändert sich nie etwas.";
    BEEHIVE: "Beehive", "Bienenstock";
    ABOUT_BEEHIVE: "A ring of 6 cells that never changes.",
        "Ein Ring aus 6 Zellen, der sich nie ändert.";
    LOAF: "Loaf", "Brotlaib";
    ABOUT_LOAF: "A loaf of 7 cells that never changes.",
        "Ein Laib aus 7 Zellen, der sich nie ändert.";
    BOAT: "Boat", "Boot";
    ABOUT_BOAT: "A boat of 5 cells that never changes.",
        "Ein Boot aus 5 Zellen, das sich nie ändert.";
    TUB: "Tub", "Wanne";
    ABOUT_TUB: "Its 4 cells touch only at the corners, and still all survive.",
        "Die 4 Zellen berühren sich nur an den Ecken und überleben doch alle.";
    EATER: "Eater", "Fresser";
    ABOUT_EATER: "A hook of 7 cells that never changes on its own, and can swallow a glider.",
        "Ein Haken aus 7 Zellen, der sich allein nie ändert und einen Gleiter schlucken kann.";

    OSCILLATORS: "Oscillators", "Oszillatoren";
    BLINKER: "Blinker", "Blinker";
    ABOUT_BLINKER: "It lies down and stands up again every 2 generations.",
        "Er legt sich alle 2 Generationen hin und steht wieder auf.";
    TOAD: "Toad", "Kröte";
    ABOUT_TOAD: "It puffs itself up every 2 generations.",
        "Sie bläht sich alle 2 Generationen auf.";
    BEACON: "Beacon", "Leuchtfeuer";
    ABOUT_BEACON: "Its middle flashes every 2 generations.",
        "Seine Mitte blinkt alle 2 Generationen auf.";
    CLOCK: "Clock", "Uhr";
    ABOUT_CLOCK: "It ticks to and fro every 2 generations.",
        "Sie tickt alle 2 Generationen hin und her.";
    PULSAR: "Pulsar", "Pulsar";
    ABOUT_PULSAR: "A star that pulses every 3 generations.",
        "Ein Stern, der alle 3 Generationen pulsiert.";
    OCTAGON: "Octagon", "Oktagon";
    ABOUT_OCTAGON: "It draws together and opens again every 5 generations.",
        "Es zieht sich alle 5 Generationen zusammen und öffnet sich wieder.";
    GALAXY: "Kok’s galaxy", "Koks Galaxie";
    ABOUT_GALAXY: "Its arms seem to whirl, and repeat every 8 generations.",
        "Ihre Arme scheinen zu wirbeln und wiederholen sich alle 8 Generationen.";
    TUMBLER: "Tumbler", "Tümmler";
    ABOUT_TUMBLER: "It turns upside down and back every 14 generations.",
        "Er stellt sich alle 14 Generationen auf den Kopf und wieder zurück.";
    PENTADECATHLON: "Pentadecathlon", "Pentadecathlon";
    ABOUT_PENTADECATHLON: "It swells and shrinks, and repeats every 15 generations.",
        "Es schwillt an, schrumpft und wiederholt sich alle 15 Generationen.";
    QUEEN_BEE_SHUTTLE: "Queen bee shuttle", "Bienenkönigin";
    ABOUT_QUEEN_BEE_SHUTTLE: "The queen flies to and fro between two blocks every 30 generations.",
        "Die Königin fliegt alle 30 Generationen zwischen zwei Blöcken hin und her.";

    SPACESHIPS: "Spaceships", "Raumschiffe";
    GLIDER: "Glider", "Gleiter";
    ABOUT_GLIDER: "It moves 1 cell diagonally every 4 generations.",
        "Er wandert alle 4 Generationen 1 Zelle schräg weiter.";
    LWSS: "Lightweight spaceship", "Leichtes Raumschiff";
    ABOUT_LWSS: "It moves 2 cells every 4 generations.",
        "Es fliegt alle 4 Generationen 2 Zellen weiter.";
    MWSS: "Middleweight spaceship", "Mittleres Raumschiff";
    ABOUT_MWSS: "Longer than the lightweight, it also moves 2 cells every 4 generations.",
        "Es ist länger als das leichte und fliegt auch alle 4 Generationen 2 Zellen weiter.";
    HWSS: "Heavyweight spaceship", "Schweres Raumschiff";
    ABOUT_HWSS: "The longest of its family moves 2 cells every 4 generations.",
        "Das längste seiner Familie fliegt alle 4 Generationen 2 Zellen weiter.";
    LOAFER: "Loafer", "Bummler";
    ABOUT_LOAFER: "It pushes a loaf along, 1 cell every 7 generations.",
        "Er schiebt einen Brotlaib vor sich her, alle 7 Generationen 1 Zelle weiter.";
    COPPERHEAD: "Copperhead", "Kupferkopf";
    ABOUT_COPPERHEAD: "It creeps 1 cell every 10 generations.",
        "Er kriecht alle 10 Generationen 1 Zelle weiter.";
    WEEKENDER: "Weekender", "Weekender";
    ABOUT_WEEKENDER: "It moves 2 cells every 7 generations.",
        "Er fliegt alle 7 Generationen 2 Zellen weiter.";

    GUNS: "Guns", "Kanonen";
    GOSPER_GUN: "Gosper glider gun", "Gospers Gleiterkanone";
    ABOUT_GOSPER_GUN: "The first pattern known to grow for ever: it fires a glider every 30 generations.",
        "Das erste bekannte Muster, das ewig wächst: Es feuert alle 30 Generationen einen Gleiter ab.";
    SIMKIN_GUN: "Simkin glider gun", "Simkins Gleiterkanone";
    ABOUT_SIMKIN_GUN: "It fires a glider every 120 generations.",
        "Sie feuert alle 120 Generationen einen Gleiter ab.";

    PUFFERS: "Puffers", "Puffer";
    PUFFER_TRAIN: "Puffer train", "Dampflok";
    ABOUT_PUFFER_TRAIN: "It moves 10 cells every 20 generations and leaves thick smoke behind.",
        "Sie fährt alle 20 Generationen 10 Zellen weiter und hinterlässt dichten Rauch.";
    BLINKER_PUFFER: "Blinker puffer", "Blinker-Puffer";
    ABOUT_BLINKER_PUFFER: "It moves 4 cells and drops a blinker every 8 generations.",
        "Er fliegt alle 8 Generationen 4 Zellen weiter und lässt einen Blinker zurück.";
    SWITCH_ENGINE: "Block-laying switch engine", "Blockleger";
    ABOUT_SWITCH_ENGINE: "These few cells become an engine that lays 8 blocks every 288 generations.",
        "Aus diesen wenigen Zellen wird eine Maschine, die alle 288 Generationen 8 Blöcke legt.";

    LONG_LIVED: "Long-lived starts", "Langlebige Anfänge";
    R_PENTOMINO: "R-pentomino", "R-Pentomino";
    ABOUT_R_PENTOMINO: "Its 5 cells settle only in generation 1103, as 116 cells.",
        "Seine 5 Zellen kommen erst in Generation 1103 zur Ruhe, als 116 Zellen.";
    PI_HEPTOMINO: "Pi-heptomino", "Pi-Heptomino";
    ABOUT_PI_HEPTOMINO: "Its 7 cells stay symmetric and settle in generation 173, as 55 cells.",
        "Seine 7 Zellen bleiben symmetrisch und kommen in Generation 173 zur Ruhe, als 55 Zellen.";
    THUNDERBIRD: "Thunderbird", "Donnervogel";
    ABOUT_THUNDERBIRD: "Its 6 cells spread their wings and settle in generation 243, as 46 cells.",
        "Seine 6 Zellen breiten die Flügel aus und kommen in Generation 243 zur Ruhe, als 46 Zellen.";
    DIEHARD: "Diehard", "Diehard";
    ABOUT_DIEHARD: "Its 7 cells hold out for a long time, but in generation 130 none is left.",
        "Seine 7 Zellen halten lange durch, doch in Generation 130 ist keine mehr übrig.";
    ACORN: "Acorn", "Eichel";
    ABOUT_ACORN: "Its 7 cells settle only in generation 5206, as 633 cells.",
        "Ihre 7 Zellen kommen erst in Generation 5206 zur Ruhe, als 633 Zellen.";
    RABBITS: "Rabbits", "Kaninchen";
    ABOUT_RABBITS: "Its 9 cells multiply and settle only in generation 17331, as 1744 cells.",
        "Die 9 Zellen vermehren sich und kommen erst in Generation 17331 zur Ruhe, als 1744 Zellen.";

    COLLISIONS: "Collisions", "Zusammenstöße";
    COLLISION: "Collision", "Zusammenstoß";
    ABOUT_COLLISION: "Watch the glider and the lightweight spaceship: they meet in generation 52, beside a pentadecathlon.",
        "Achte auf den Gleiter und das leichte Raumschiff: Sie treffen sich in Generation 52, neben einem Pentadecathlon.";
    ANNIHILATION: "Annihilation", "Auslöschung";
    ABOUT_ANNIHILATION: "Two gliders destroy each other: in generation 32 nothing is left.",
        "Zwei Gleiter vernichten einander: In Generation 32 ist nichts mehr übrig.";
    HONEY_FARM: "Building a honey farm", "Bau einer Honigfarm";
    ABOUT_HONEY_FARM: "Two gliders collide, and by generation 45 have built 4 beehives.",
        "Zwei Gleiter stoßen zusammen und haben bis Generation 45 4 Bienenstöcke gebaut.";
    KICKBACK: "Kickback", "Rückstoß";
    ABOUT_KICKBACK: "Two gliders collide: one vanishes, and the other flies back the way it came.",
        "Zwei Gleiter stoßen zusammen: Einer verschwindet, der andere fliegt zurück.";

    OTHER_RULES: "Other rules", "Andere Regeln";
    REPLICATOR: "HighLife replicator", "HighLife-Replikator";
    ABOUT_REPLICATOR: "After 12 generations there are 2 copies of it.",
        "Nach 12 Generationen gibt es 2 Kopien davon.";
    COPIES: "Endless copies", "Endlose Kopien";
    ABOUT_COPIES: "Under this rule every drawing copies itself: after 8 generations there are 8 copies of the letter.",
        "Unter dieser Regel kopiert sich jede Zeichnung: Nach 8 Generationen gibt es 8 Kopien des Buchstabens.";
    SEEDS_SHIP: "Seeds spaceship", "Seeds-Raumschiff";
    ABOUT_SEEDS_SHIP: "No cell ever survives, yet the shape moves 1 cell in every generation.",
        "Keine Zelle überlebt, und doch wandert die Form in jeder Generation 1 Zelle weiter.";
    MAZE: "Maze", "Labyrinth";
    ABOUT_MAZE: "A maze grows over the whole board and is finished in generation 156.",
        "Ein Labyrinth wächst über das Spielfeld und ist in Generation 156 fertig.";
}
