//! The spellings and neighbourhoods of Larger than Life. The canonical forms, the limits and the
//! pictures are Golly 5's.

use super::*;

#[test]
fn each_spelling_has_gollys_canonical_form() {
    let bosco = "R5,C0,M1,S34..58,B34..45,NM";
    for (spelling, canonical) in [
        (bosco, bosco),
        ("r5, c2, m1, s34..58, b34..45", bosco),
        ("5,34,45,34,58", bosco),
        ("Bosco's Rule", bosco),
        ("R5,C1,M1,S34..58,B34..45,NN", "R5,C0,M1,S34..58,B34..45,NN"),
        ("R2,C2,S6-9,B7-8,NM", "R2,C0,S6-9,B7-8"),
        ("R2,C3,S9,6,7,8,B7,8,12,NN", "R2,C3,S6-9,B7-8,12,NN"),
        ("R2,C2,S,B", "R2,C0,S,B"),
        ("R2,C2,S24,B0", "R2,C0,S24,B0"),
        ("R2,C2,M1,S25..25,B25..25,NM", "R2,C0,M1,S25..25,B25..25,NM"),
        ("R2,C2,S2,B3,N@abcdefH", "R2,C0,S2,B3,N@ABCDEFH"),
        ("R1,C2,S19,B19,NW123401323", "R1,C0,S19,B19,NW123401323"),
        ("R1,C2,S2,B3,NW0810080a850a081008", "R1,C0,S2,B3,NW0810080A850A081008"),
        ("R1,C4,S80,B3,NW111101111,012aH", "R1,C4,S80,B3,NW111101111,012AH"),
        ("R50,C2,S2,B3,NG", "R50,C0,S2,B3,NG"),
        ("R500,C256,S2,B3", "R500,C256,S2,B3"),
        // Golly cannot read an M beside lists, so these are written without it.
        ("R2,C2,M0,S2-3,5,B3,NM", "R2,C0,S2-3,5,B3"),
        ("R2,C2,M1,S0,2-3,5,B3,NM", "R2,C0,S1-2,4,B3"),
        ("R2,C2,M1,S,B3,NM", "R2,C0,S,B3"),
    ] {
        assert_eq!(canonical_form(spelling), canonical);
        assert_eq!(Rule::parse(canonical), Rule::parse(spelling));
    }
}

#[test]
fn mistakes_and_limits_are_named() {
    for (spellings, words) in [
        ("R0,C2,S2,B3 R501,C2,S2,B3 R99999999999999999999,C2,S2,B3 501,3,3,3,4", "1 to 500"),
        ("R51,C2,S2,B3,NG", "1 to 50."),
        ("R2,C257,S2,B3", "2 to 256 states"),
        ("R2,C2,S25,B3 R2,C2,S2,B25 R2,C2,M0,S25..25,B3..3,NM", "25, but a cell has at most 24"),
        ("R2,C2,S9,B8,N@891891", "at most 8"),
        ("R1,C2,S20,B19,NW123401323", "at most 19"),
        ("R1,C2,S17,B16,NG", "at most 16"),
        ("R2,C3,S2,B0", "all empty space"),
        ("R2,C2,S2 R2,S2,B3 R2,C2,S5..3,B3 R2,C2,M2,S2..3,B3..3,NM R2,C2,S2,B3,X", "written like"),
        ("R2,C2,S2,B3,NZ R2,C2,S2,B3,N@abcde R2,C2,S2,B3,NW123401323", "neighbourhood after N"),
        ("R1,C4,S2,B3,NW111101111,012 R1,C2,S2,B3,N@FF,01", "neighbourhood after N"),
    ] {
        assert_refused(spellings, words);
    }
}

/// Returns the next generation of a single cell, moved so that its bounds start at 0,0.
fn after_one_cell(rule: &str) -> Cells {
    let transition = Rule::parse(rule).unwrap().transition_at(0);
    let lives = |&cell: &Point| transition.next_state(&|at| (cell + at == point(0, 0)).into()) == 1;
    let all = (-5..=5).flat_map(|y| (-5..=5).map(move |x| point(x, y)));
    let cells = Cells::from_iter(all.filter(lives));
    moved(&cells, point(0, 0) - tree_of(&cells).as_quadtree().bounds().unwrap_or_default().corner())
}

#[test]
fn a_single_cell_draws_each_neighbourhood_as_in_golly() {
    for (rule, cells) in [
        ("R3,C0,S,B1,NM", "7o$7o$7o$3ob3o$7o$7o$7o!"),
        ("R3,C0,S,B1,NN", "3bo$2b3o$b5o$3ob3o$b5o$2b3o$3bo!"),
        ("R3,C0,S,B1,NC", "2b3o$b5o$7o$3ob3o$7o$b5o$2b3o!"),
        ("R3,C0,S,B1,N2", "3bo$b5o$b5o$3ob3o$b5o$b5o$3bo!"),
        ("R3,C0,S,B1,NB", "bobobo$obobobo$bobobo$obobobo$bobobo$obobobo$bobobo!"),
        ("R3,C0,S,B1,ND", "obobobo$bobobo$obobobo$bo3bo$obobobo$bobobo$obobobo!"),
        ("R3,C0,S,B1,N+", "3bo$3bo$3bo$3ob3o$3bo$3bo$3bo!"),
        ("R3,C0,S,B1,NX", "o5bo$bo3bo$2bobo2$2bobo$bo3bo$o5bo!"),
        ("R3,C0,S,B1,N*", "o2bo2bo$bobobo$2b3o$3ob3o$2b3o$bobobo$o2bo2bo!"),
        ("R3,C0,S,B1,N#", "2bobo$2bobo$7o$2bobo$7o$2bobo$2bobo!"),
        ("R3,C0,S,B1,NH", "4o$5o$6o$3ob3o$b6o$2b5o$3b4o!"),
        ("R3,C0,S,B1,NA", "o2bo$bobo$2b2o$3ob3o$3b2o$3bobo$3bo2bo!"),
        ("R3,C0,S,B1,N3", "o$bo$2bo$4b3o$3bo$3bo$3bo!"),
        ("R2,C0,S,B3,NG", "2bo2$o3bo2$2bo!"),
        ("R2,C0,S,B1,N@E40000", "2bo$3o!"),
        ("R1,C0,S,B2,NW221200000", "bo$2o!"),
    ] {
        assert_eq!(after_one_cell(rule), cells_of(&parse_blocking(cells).unwrap().cells), "{rule}");
    }
}

#[test]
fn weights_have_a_sign_and_are_multiplied_by_those_of_the_states() {
    // These weights are the example in Golly's help: 8 16 8, 10 -5 10, 8 16 8.
    let rule = "R1,C4,S2,B3,NW0810080a850a081008,012A";
    let Ok(Rule::LargerThanLife(rule)) = Rule::parse(rule) else { panic!() };
    let around: Around = [1, 2, 0, 0, 1, 3, 0, 0, 0];
    let sum = rule.sum(&|at| around[(3 * at.y + at.x + 4) as usize]);
    assert_eq!(sum, 8 + 16 * 2 - 5 + 10 * 10);
}

#[test]
fn range_one_can_spell_life() {
    for spelling in [
        "1,3,3,3,4",
        "R1,C0,M0,S2..3,B3..3,NM",
        "R1,C0,S2-3,B3",
        "R1,C0,S2-3,B3,N@FF",
        "R1,C0,S2-3,B3,NW111101111",
    ] {
        let rule = Rule::parse(spelling).unwrap();
        for cells in Neighbourhood::all() {
            let lives = next_state(&rule, states_around(&|at| cells.has(at).into())) == 1;
            assert_eq!(lives, cells.count() == 3 || cells.count() == 2 && cells.is_alive());
        }
    }
}
