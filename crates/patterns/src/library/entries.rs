//! The library's entries, grouped by category in the order in which the page lists them.
//! `crates/engine/tests/pattern_files/library/` runs each one against its description.

use super::Category::*;
use super::{Category, Entry};

const fn entry(
    id: &'static str,
    category: Category,
    discoverer: &'static str,
    rle: &'static str,
) -> Entry {
    Entry { id, category, discoverer, rle, pictured_generation: 0 }
}

impl Entry {
    const fn pictured_in(self, pictured_generation: u16) -> Entry {
        Entry { pictured_generation, ..self }
    }
}

#[rustfmt::skip]
pub static ENTRIES: &[Entry] = &[
    entry("block", StillLifes, "",
        "x=2,y=2,rule=Life:T12,12 2o$2o!"),
    entry("beehive", StillLifes, "",
        "x=4,y=3,rule=Life:T12,12 b2o$o2bo$b2o!"),
    entry("loaf", StillLifes, "",
        "x=4,y=4,rule=Life:T12,12 b2o$o2bo$bobo$2bo!"),
    entry("boat", StillLifes, "",
        "x=3,y=3,rule=Life:T12,12 2o$obo$bo!"),
    entry("tub", StillLifes, "",
        "x=3,y=3,rule=Life:T12,12 bo$obo$bo!"),
    entry("eater", StillLifes, "",
        "x=4,y=4,rule=Life:T12,12 2o$obo$2bo$2b2o!"),

    entry("blinker", Oscillators, "John Conway, 1970",
        "x=3,y=1,rule=Life:T12,12 3o!"),
    entry("toad", Oscillators, "Simon Norton, 1970",
        "x=4,y=2,rule=Life:T12,12 b3o$3o!"),
    entry("beacon", Oscillators, "John Conway, 1970",
        "x=4,y=4,rule=Life:T12,12 2o$o$3bo$2b2o!"),
    entry("clock", Oscillators, "Simon Norton, 1970",
        "x=4,y=4,rule=Life:T12,12 2bo$obo$bobo$bo!"),
    entry("pulsar", Oscillators, "John Conway, 1970",
        "x=13,y=13,rule=Life:T32,20 2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$\
        o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!"),
    entry("octagon", Oscillators, "Sol Goodman, Arthur Taber, 1971",
        "x=8,y=8,rule=Life:T32,20 3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o!"),
    entry("galaxy", Oscillators, "Jan Kok, 1971",
        "x=9,y=9,rule=Life:T32,20 6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o!"),
    entry("tumbler", Oscillators, "George Collins, 1970",
        "x=9,y=5,rule=Life:T32,20 bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!"),
    entry("pentadecathlon", Oscillators, "John Conway, 1970",
        "x=10,y=3,rule=Life:T32,20 2bo4bo$2ob4ob2o$2bo4bo!"),
    entry("queen-bee-shuttle", Oscillators, "Bill Gosper, 1970",
        "x=22,y=7,rule=Life:T32,20 9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!"),

    entry("glider", Spaceships, "Richard Guy, 1970",
        "x=3,y=3,rule=Life:T32,20 bo$2bo$3o!"),
    entry("lwss", Spaceships, "John Conway, 1970",
        "x=5,y=4,rule=Life:T32,20 bo2bo$o$o3bo$4o!"),
    entry("mwss", Spaceships, "John Conway, 1970",
        "x=6,y=5,rule=Life:T32,20 3bo$bo3bo$o$o4bo$5o!"),
    entry("hwss", Spaceships, "John Conway, 1970",
        "x=7,y=5,rule=Life:T32,20 3b2o$bo4bo$o$o5bo$6o!"),
    entry("loafer", Spaceships, "Josh Ball, 2013",
        "x=9,y=9,rule=Life:T32,20 b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!"),
    entry("copperhead", Spaceships, "zdr, 2016",
        "x=8,y=12,rule=Life:T48,30 b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!"),
    entry("weekender", Spaceships, "David Eppstein, 2000",
        "x=16,y=11,rule=Life:T48,30 bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$\
        2b4o4b4o2$4bo6bo$5b2o2b2o!"),

    entry("gosper-gun", Guns, "Bill Gosper, 1970",
        "x=36,y=9 24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$\
        10bo5bo7bo$11bo3bo$12b2o!"),
    entry("simkin-gun", Guns, "Michael Simkin, 2015",
        "x=33,y=21 2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$\
        20b2o$20bo$21b3o$23bo!"),

    entry("puffer-train", Puffers, "Bill Gosper",
        "x=5,y=18 3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o!"),
    entry("blinker-puffer", Puffers, "Robert Wainwright, 1984",
        "x=9,y=18 3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o!"),
    entry("switch-engine", Puffers, "Charles Corderman, 1971",
        "x=8,y=6 6bo$4bob2o$4bobo$4bo$2bo$obo!"),

    entry("r-pentomino", LongLived, "",
        "x=3,y=3 b2o$2o$bo!"),
    entry("pi-heptomino", LongLived, "",
        "x=3,y=3,rule=Life:T80,50 3o$obo$obo!"),
    entry("thunderbird", LongLived, "",
        "x=3,y=5,rule=Life:T80,50 3o2$bo$bo$bo!"),
    entry("diehard", LongLived, "",
        "x=8,y=3,rule=Life:T80,50 6bo$2o$bo3b3o!"),
    entry("acorn", LongLived, "Charles Corderman",
        "x=7,y=3 bo$3bo$2o2b3o!"),
    entry("rabbits", LongLived, "Andrew Trevorrow, 1986",
        "x=7,y=3 o3b3o$3o2bo$bo!"),

    entry("collision", Collisions, "",
        "x=44,y=40,rule=Life:T80,50 bo$2bo$3o15$40bo2bo$39bo$39bo3bo$39b4o17$32bo4bo$30b2ob4ob2o$\
        32bo4bo!"),
    entry("annihilation", Collisions, "",
        "x=19,y=5,rule=Life:T48,30 17bo$16bo$bo14b3o$2bo$3o!"),
    entry("honey-farm", Collisions, "",
        "x=19,y=5,rule=Life:T48,30 bo$2bo$3o13bobo$16b2o$17bo!"),
    entry("kickback", Collisions, "",
        "x=19,y=8,rule=Life:T48,30 bo$2bo$3o3$16bobo$16b2o$17bo!"),

    entry("replicator", OtherRules, "Nathan Thompson, 1994",
        "x=5,y=5,rule=HighLife 2b3o$bo2bo$o3bo$o2bo$3o!"),
    entry("copies", OtherRules, "",
        "x=4,y=5,rule=Replicator 4o$o$3o$o$o!"),
    entry("seeds-ship", OtherRules, "",
        "x=4,y=2,rule=Seeds:T32,20 b2o$o2bo!"),
    entry("maze", OtherRules, "",
        "x=7,y=3,rule=Maze:T80,50 7o$o5bo$o2b4o!"),

    entry("friends-ship", HenselRules, "",
        "x=2,y=3,rule=B2-a/S12:T32,20 2o2$bo!"),
    entry("friends-oscillator", HenselRules, "",
        "x=3,y=4,rule=B2-a/S12:T14,14 b2o2$o$o!"),
    entry("t-ship", HenselRules, "",
        "x=3,y=2,rule=B3/S2-i34q:T32,20 bo$3o!"),

    entry("snowflake", HexagonalRules, "",
        "x=1,y=1,rule=B1/S0123456H:P35,35 o!"),
    entry("hex-clock", HexagonalRules, "",
        "x=4,y=5,rule=B2/S34H:T14,14 o$2bo2$3bo$b2o!"),
    entry("hex-dance", HexagonalRules, "",
        "x=4,y=6,rule=B2/S34H:T20,20 2o2$b2o$2bo2$3bo!"),
    entry("hex-ship", HexagonalRules, "",
        "x=4,y=5,rule=B2o/S2m34H:T32,20 2bo$3bo$o2bo$3bo$3bo!"),

    entry("ulam", VonNeumannRules, "",
        "x=1,y=1,rule=B1/S01234V:P63,63 o!"),
    entry("four-copies", VonNeumannRules, "",
        "x=4,y=5,rule=B13/S13V:T80,50 4o$o$3o$o$o!"),
    entry("four-oscillator", VonNeumannRules, "",
        "x=3,y=5,rule=B2/S013V:T14,14 o2$2bo$o$2o!"),

    entry("rule-30", WolframRules, "",
        "x=1,y=50,rule=W30:P101,50 o!").pictured_in(15),
    entry("rule-45", WolframRules, "",
        "x=1,y=32,rule=W45:T63,32 o!").pictured_in(31),
    entry("rule-90", WolframRules, "",
        "x=1,y=32,rule=W90:P65,32 o!"),
    entry("rule-110", WolframRules, "",
        "x=51,y=50,rule=W110:P55,50 50bo!"),

    entry("map-ship", MapRules, "",
        "x=3,y=5,rule=MAPAP8A/w:T32,20 3o$o$2o$o$o!"),
    entry("traffic", MapRules, "",
        "x=10,y=1,rule=MAPA/MD8w:T32,7 10o!"),
    entry("toom", MapRules, "",
        "x=10,y=10,rule=MAPAwM/Pw:T32,20 10o$10o$10o$10o$10o$10o$10o$10o$10o$10o!"),

    entry("anti-glider", B0Rules, "",
        "x=3,y=3,rule=B0123478/S01234678:T32,20 bo$2bo$3o!"),
    entry("b0-ship", B0Rules, "",
        "x=4,y=2,rule=B026/S1:T32,20 3bo$obo!"),
    entry("b0-oscillator", B0Rules, "",
        "x=7,y=1,rule=B026/S1:T24,20 o2bo2bo!"),

    entry("brain-soup", GenerationsRules, "",
        "x=4,y=4,rule=/2/3:T80,50 A2.A3$2A!").pictured_in(16),
    entry("brain-ship", GenerationsRules, "",
        "x=2,y=2,rule=/2/3:T32,20 BA$BA!"),
    entry("brain-oscillator", GenerationsRules, "",
        "x=4,y=4,rule=/2/3:T12,12 2.B$B2A$.2AB$.B!"),
    entry("star-wars-orbit", GenerationsRules, "",
        "x=4,y=3,rule=345/2/4:T12,12 A.A$B3A$C.A!"),

    entry("bosco-bug", LargerThanLifeRules, "",
        "x=10,y=9,rule=Bosco:T64,40 3b4o$2b7o$b2ob6o$2o3b5o$2o4b4o$2o3b5o$b2ob6o$2b7o$3b4o!"),
    entry("majority", LargerThanLifeRules, "",
        "x=24,y=16,rule=R2,C0,M1,S13..25,B13..25,NM:T24,16 b2obobo2b3o8b4o$2ob5obo6b2o2b4o$\
        2bobobob2o3b7ob3o$2ob2o4b2o3b3o3bob2o$2bo2b2o2bob2o3b2o3bobo$2b2o2b2obobob3ob2o2bobo$\
        bo4bobo2bo3b2o3bo2bo$o2b2o7b2o3bobo$2b3ob2ob4obo3b6o$obob4o2b3o4b2o3b2o$\
        obob3o3b2ob2o2bo2b4o$b3ob2obob2ob2ob4ob2o$b5o3b2obo2b4o2b2o$2ob4obobobo3b2ob3o$\
        3b2obo5bo3bobo3bo$bo2bob2obob2ob6o!"),

    entry("glider-trail", HistoryRules, "",
        "x=24,y=17,rule=LifeHistory:T32,20 .E$2.E$3E14$4.20F!").pictured_in(32),

    entry("wire-clock", Wireworld, "",
        "x=16,y=3,rule=WireWorld:P20,12 .CBA$C3.12C$.3C!"),
    entry("wire-diodes", Wireworld, "",
        "x=22,y=9,rule=WireWorld:P26,16 .CBA8.2C$C3.9C.8C$.3C8.2C4$.CBA8.2C$C3.8C.9C$.3C8.2C!"),
    entry("or-gate", Wireworld, "",
        "x=42,y=11,rule=WireWorld:P44,20 5.5CBA$4.C7.12C$5.7C12.C$25.C$26.C$25.17C$26.C$25.C$\
        .9CBA12.C$C11.12C$.11C!"),
    entry("xor-gate", Wireworld, "",
        "x=42,y=11,rule=WireWorld:P44,20 5.5CBA$4.C7.12C$5.7C12.C$25.C$24.4C$24.C2.15C$24.4C$25.C$\
        .9CBA12.C$C11.12C$.11C!"),
    entry("and-gate", Wireworld, "",
        "x=42,y=11,rule=WireWorld:P44,20 5.5CBA$4.C7.12C4.2C.2C$5.7C12.C2.C2.C2.C$24.C2.C.3C.C$\
        24.C2.C2.C2.C$25.3C.C4.8C$28.C$27.3C$.9CBA16.C$C11.16C$.11C!"),

    entry("langtons-ant", Ants, "Christopher Langton, 1986",
        "x=1,y=1,rule=Langtons-Ant:T100,80 B!").pictured_in(200),

    entry("klein-glider", Surfaces, "",
        "x=3,y=3,rule=Life:K24,16* bo$2bo$3o!"),
    entry("sphere-glider", Surfaces, "",
        "x=13,y=3,rule=Life:S20 bo$2bo$3o!"),
];
