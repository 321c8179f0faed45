//! MCell's files are read. `golly_states.rs` compares them with Golly's reading.

use super::pasted_text::CHANGES;
use super::*;

const BRAIN: &str = "#MCell 4.20\n#GAME Generations\n#RULE /2/3\n#SPEED 20\n#D A comment\n\
    #L .2B$.2A2$1\n#L 2.A\n";

#[test]
fn cells_rule_and_comments_survive_saving_and_pasting() {
    assert_eq!(open(BRAIN).unwrap().comments, "A comment");
    // Small letters stand before the states from 25 on, so the cells have their case.
    for (name, change) in CHANGES.iter().filter(|change| change.0 != "lower case") {
        let pattern = open(change(BRAIN)).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(states_of(&pattern), state_picture(".22 .11 . ............1"), "{name}");
        assert_eq!((pattern.rule, pattern.surface), (Rule::parse("/2/3").ok(), None), "{name}");
    }
}

#[test]
fn high_states_have_a_prefix_and_missing_ones_become_state_one() {
    let pattern = open("#MCell\n#GAME Generations\n#RULE /2/250\n#L XaAbXjIjJ").unwrap();
    let states = Vec::from_iter(states_of(&pattern).iter().map(|cell| cell.state));
    assert_eq!(states, [24, 25, 72, 249, 1]);
}

#[test]
fn board_is_a_torus_only_if_it_wraps() {
    let size = Size::new(10, 7).unwrap();
    for (wrap, surface) in [("0", Surface::Walled(size)), ("1", Surface::Torus(size))] {
        let pattern = open(format!("#MCell\n#BOARD 10x7\n#WRAP {wrap}\n#L 3A")).unwrap();
        assert_eq!((pattern.rule.clone(), pattern.surface), (Some(Rule::LIFE), Some(surface)));
        assert_eq!(cells_of(&pattern.cells), moved(&picture("OOO"), point(4, 3)));
    }
}

#[test]
fn a_rules_table_runs_like_the_rule_that_it_spells() {
    for (table, rule) in [
        ("1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1", "B3/S23"),
        ("1,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,1", "B3/S23"),
        ("2,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1", "B1/S2V"),
        ("1,0,0,0,0,1,0,0,0,0,0,0,0,\n#RULE 2,2,2,2,2,2,2,2,2", "/2/3"),
    ] {
        let pattern = open(format!("#MCell\n#GAME Rules table\n#RULE {table}\n#L A")).unwrap();
        let (found, expected) = (pattern.transition().unwrap(), Rule::parse(rule).unwrap());
        assert_eq!(found.rule().states(), expected.states());
        for_each_seed(300, |random| {
            let around =
                std::array::from_fn(|_| random.random_range(0..expected.states()) as State);
            let next = |rule: &Transition| rule.next_state_around(&around, &mut 0);
            assert_eq!(next(&found), next(&expected.transition_at(0)), "{table}");
        });
        round_trip::check_pattern(&pattern);
    }
}

#[test]
fn error_names_cause_and_line() {
    for (text, expected) in [
        ("#GAME Weighted Life\n#RULE NW1\n#L A", "“Weighted Life” is not supported"),
        ("#GAME Life\n#RULE 23/39\n#L A", "Line 3: The rule “23/39”"),
        ("#GAME Rules table\n#RULE 1,0,0,x\n#L A", "The header “1,0,0,x”"),
        ("#BOARD 9000x9000\n#L A", "3 to 8192"),
        ("#BOARD 5x5\n#L 6A", "outside"),
        ("#L A\n#L 2Z", "Line 3: “Z” does not belong in this MCell pattern"),
        ("#L a2A", "Line 2: “2”"),
        ("#L A12", "cut short"),
        ("#L Aa", "cut short"),
        ("#GAME Life\n#RULE 23/3", "cut short"),
        ("#L 100000001A", "100 million"),
    ] {
        assert_error(format!("#MCell 4.20\n{text}"), expected);
    }
}
