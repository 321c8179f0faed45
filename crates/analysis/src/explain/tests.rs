//! Checks fates and next states against the naive oracle, and the reasons that are given.

use super::*;
use oracle::*;
use rand::RngExt;
use rules::Rule;
use rules::geometry::{Size, Surface, point};

#[test]
fn every_fate_is_what_the_oracle_then_does() {
    let size = Size { width: 7, height: 3 };
    for_each_seed(60, |random| {
        for surface in bounded_surfaces(random, size).into_iter().chain([Surface::Plane]) {
            let area = surface.size().unwrap_or(size).rect();
            let (rule, cells) = (random_transition(random), soup(random, area, 0.4));
            let universe = Universe::build_blocking(&tree_of(&cells), rule.clone(), surface);
            let next = naive_step(&cells, rule, surface);
            for cell in soup(random, area, 1.0) {
                let expected = match (cells.contains(&cell), next.contains(&cell)) {
                    (false, true) => Fate::Born,
                    (true, true) => Fate::Survives,
                    (true, false) => Fate::Dies,
                    (false, false) => Fate::StaysDead,
                };
                assert_eq!(explain(&universe, cell).fate, expected);
            }
        }
    });
}

#[test]
fn the_sentence_names_an_arrangement_only_where_it_decides() {
    for (rule, rows, sentence) in [
        ("B2-a/S12", "..O ..O", "2 live neighbours in the arrangement 2a, so it stays dead."),
        ("B2-a/S12", ".O. ... .O.", "2 live neighbours in the arrangement 2i, so it is born."),
        ("B2-a/S12", ".O. .O. .O.", "2 live neighbours, so it survives."),
        ("B2/S34H", "O.O ... O.O", "2 live neighbours, so it is born."),
        ("B1/SV", "OOO ... O.O", "1 live neighbour, so it is born."),
        ("W30", ".OO ... OOO", "2 live neighbours in the arrangement 011, so it is born."),
        ("MAPAACAAA", ".O.", "1 live neighbour in the arrangement ↑, so it is born."),
        ("B03/S23", "O..", "1 live neighbour, so it is born."),
    ] {
        let rule = Rule::parse(rule).unwrap();
        let universe = Universe::build_blocking(&tree_of(&picture(rows)), rule, Surface::Plane);
        let message = english(&explain(&universe, point(1, 1)).reason());
        assert!(message.ends_with(sentence), "{message}");
    }
}

#[test]
fn a_death_gets_the_reason_that_holds_under_the_rule() {
    let reason = |rows: &str, survival: u16| {
        let rule = totalistic(1 << 3, survival);
        let universe = Universe::build_blocking(&tree_of(&picture(rows)), rule, Surface::Plane);
        explain(&universe, point(1, 1)).reason()
    };
    assert_eq!(reason("O.. .O.", 0b1100), FateReason::DiesOfLoneliness { neighbours: 1 });
    assert_eq!(reason("OOO OO.", 0b1100), FateReason::DiesOfOvercrowding { neighbours: 4 });
    assert_eq!(reason("OO. .O.", 0b1010), FateReason::DiesByRule { neighbours: 2 });
    assert_eq!(reason("O.. .O.", 0), FateReason::DiesByRule { neighbours: 1 });
}

#[test]
fn every_next_state_is_what_the_oracle_then_gives() {
    let size = Size { width: 9, height: 6 };
    for_each_seed(20, |random| {
        for family in Family::ALL {
            let rule = family.random_rule(random);
            let boards = family.bounded_surfaces(random, size);
            for surface in [Surface::Plane, boards[random.random_range(0..boards.len())]] {
                let area = surface.size().unwrap_or(size).rect();
                let (cells, generation) = (rule.soup(random, area, 0.5), random.random_range(0..2));
                let transition = rule.parse().transition_at(generation);
                let universe =
                    Universe::build_blocking(&tree_of_states(&cells), transition, surface);
                let next = rule.step(&cells, generation, surface);
                for cell in positions(area) {
                    let found = explain(&universe, cell);
                    let expected = [&cells, &next].map(|all| all.get(&cell).copied().unwrap_or(0));
                    assert_eq!([found.state, found.next], expected);
                    let message = english(&found.reason());
                    let says_it_changes = message.starts_with("Now: ");
                    let changes = rule.states > 2 && expected[0] != expected[1];
                    assert_eq!(says_it_changes, changes, "{message}");
                }
            }
        }
    });
}

/// Returns the reason for the cell at 1,1.
fn reason_under(rule: Rule, rows: &str) -> FateReason {
    let cells = tree_of_states(&state_picture(rows));
    explain(&Universe::build_blocking(&cells, rule, Surface::Plane), point(1, 1)).reason()
}

fn assert_changes(rule: &Rule, rows: &str, next: State, reason: FateReason) {
    let state = state_picture(rows).get(&point(1, 1)).copied().unwrap_or(0);
    let (from, to, reason) = (rule.state_name(state), rule.state_name(next), reason.into());
    let expected = match state == next {
        true => FateReason::KeepsState { state: from, reason },
        false => FateReason::ChangesState { from, to, reason },
    };
    assert_eq!(reason_under(rule.clone(), rows), expected, "{rule} {rows}");
}

#[test]
fn a_change_of_state_gets_the_reason_of_its_family() {
    use FateReason::*;
    for (rule, rows, next, reason) in [
        ("Brian's Brain", "AAB", 1, IsBorn { neighbours: 2 }),
        ("Brian's Brain", "AB.", 0, StaysDead { neighbours: 1 }),
        ("Brian's Brain", "A.. .A.", 2, DiesByRule { neighbours: 1 }),
        ("Brian's Brain", "AA. .B.", 0, KeepsDying),
        ("Star Wars", "AAA .A.", 1, Survives { neighbours: 3 }),
        ("Star Wars", "AA. .B.", 3, KeepsDying),
        ("LifeHistory", "ACE BDB", 3, IsBorn { neighbours: 3 }),
        ("LifeHistory", "ABB .E.", 4, DiesOfLoneliness { neighbours: 1 }),
        ("LifeHistory", "AAF .A.", 2, TouchesWall),
        ("LifeHistory", "AAA .F.", 6, NeverChangesState),
        ("LifeHistory", "AAA F..", 1, IsBorn { neighbours: 3 }),
        ("LifeSuper", "F.. .P.", 0, TouchesWall),
        ("WireWorld", "AA.", 0, NeverChangesState),
        ("WireWorld", "... .A.", 2, AlwaysChangesState),
        ("WireWorld", "... .B.", 3, AlwaysChangesState),
        ("WireWorld", "AAB .C.", 1, BesideHeads { heads: 2 }),
        ("WireWorld", "AAA .C.", 3, BesideHeads { heads: 3 }),
        ("Langton's ant", "... .B.", 1, AntTurnsRight),
        ("Langton's ant", "... .F.", 0, AntTurnsLeft),
        ("Langton's ant", "... B..", 3, AntArrives),
        ("Langton's ant", "... .AB", 1, NoAntArrives),
    ] {
        assert_changes(&Rule::parse(rule).unwrap(), rows, next, reason);
    }
}

#[test]
fn a_rule_file_is_quoted_where_it_has_a_table() {
    let file = |text: &str| Rule::File(RuleFile::parse(text, 1).unwrap().into());
    let table = file(
        "@RULE Spread\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n\
         var a={1,2}\n0,2,0,0,0,1\n0,a,0,0,0,2",
    );
    let quoted = |text| FateReason::ByTransition { text: Quote::new(text) };
    assert_changes(&table, "... B..", 1, quoted("0,2,0,0,0,1"));
    assert_changes(&table, "... A..", 2, quoted("0,a,0,0,0,2"));
    assert_changes(&table, "... AA.", 1, FateReason::NoTransition);

    let tree = file(
        "@RULE Swap\n@TREE\nnum_states=3\nnum_neighbors=4\nnum_nodes=5\n\
         1 0 2 1\n2 0 0 0\n3 1 1 1\n4 2 2 2\n5 3 3 3",
    );
    assert_changes(&tree, "... .A.", 2, FateReason::ByTree);
}

#[test]
fn larger_than_life_gives_the_count_as_its_rule_is_written() {
    for (rule, rows, count, counts, fate) in [
        ("R2,C0,M1,S4..6,B3..3,NM", "AA.A .A..", 4, "4–6", Fate::Survives),
        ("R2,C0,M0,S4..6,B3..3,NM", "AA.A .A..", 3, "4–6", Fate::Dies),
        ("R2,C0,S4-6,B3,7-8", "AA.A ....A", 3, "3, 7–8", Fate::Born),
        ("R2,C0,S4-6,B3,7-8,NN", "AA.A", 2, "3, 7–8", Fate::StaysDead),
    ] {
        let expected = FateReason::ByCount { count, range: 2, counts: counts.into(), fate };
        assert_eq!(reason_under(Rule::parse(rule).unwrap(), rows), expected, "{rule}");
    }
}

#[test]
fn an_odd_one_dimensional_rule_decides_only_in_the_next_row() {
    let surface = Surface::Torus(Size { width: 7, height: 5 });
    let rule = Rule::parse("W45").unwrap();
    let universe = Universe::build_blocking(&tree_of(&picture("...O")), rule, surface);
    let row = naive_next_row(45, &Vec::from_iter((0..7).map(|x| x == 3)), true);
    for (x, is_born) in (0..).zip(row) {
        assert_eq!(explain(&universe, point(x, 1)).fate == Fate::Born, is_born);
        let later = explain(&universe, point(x, 2));
        assert_eq!((later.fate, later.reason()), (Fate::StaysDead, FateReason::NotInNextRow));
    }
}
