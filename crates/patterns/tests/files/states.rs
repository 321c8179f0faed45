//! RLE and macrocell hold cells with many states.

use super::*;
use patterns::round_trip::check_pattern;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[test]
fn rle_letters_are_gollys_states() {
    let pattern = open("x = 9, y = 1, rule = /2/256\nAX2pA.pXqAx\nXyO!").unwrap();
    let found = Vec::from_iter(states_of(&pattern).iter().map(|cell| (cell.at.x, cell.state)));
    assert_eq!(found, [(0, 1), (1, 24), (2, 25), (3, 25), (5, 48), (6, 49), (7, 240), (8, 255)]);
    let text = serialize_blocking(&pattern, Format::Rle).unwrap();
    assert_eq!(text, "x = 9, y = 1, rule = /2/256\nAX2pA.pXqAxXyO!\n");
}

#[test]
fn two_state_spellings_are_read_under_many_states() {
    for (text, rows) in [
        ("x = 3, y = 2, rule = /2/3\nboB$o!", ".12 1"),
        ("x = 3, y = 1, rule = wireworld\nabc!", "1.3"),
        ("!Rule: /2/3\n.O\nO.", ".1 1"),
    ] {
        assert_eq!(states_of(&open(text).unwrap()), state_picture(rows), "{text}");
    }
}

#[test]
fn macrocell_has_states_at_level_one() {
    // The top-left cell of the root's south-east quadrant lies at 0,1.
    for (nodes, corner, rows) in [
        ("1 0 1 2 3", point(-1, 0), ".1 23"),
        ("1 0 1 2 3\n1 3 0 0 0\n2 1 0 0 2", point(-2, -1), ".1 23 ..3"),
        (".*$*$\n1 2 0 0 0\n2 2 0 0 0\n3 3 0 0 0\n4 1 4 0 0", point(-8, -7), ".1......2 1"),
    ] {
        let mut pattern = open(format!("[M2]\n#R 345/2/4\n{nodes}\n")).unwrap();
        pattern.cells = pattern.cells.translate(point(0, 0) - corner);
        assert_eq!(states_of(&pattern), state_picture(rows), "{nodes}");
    }
}

#[test]
fn a_state_that_the_rule_lacks_is_an_error() {
    for (text, expected) in [
        (
            "x = 2, y = 2, rule = /2/3\nAB$\nC!",
            "Line 3: “C” is no state of the rule /2/3, which has 3",
        ),
        ("x = 1, y = 1, rule = /2/256\nyP!", "“yP” is no state"),
        ("x = 1, y = 1, rule = LifeSuper\npB!", "“pB” is no state"),
        ("x = 1, y = 1, rule = /2/99\np2A!", "“2” does not belong"),
        ("x = 1, y = 1, rule = /2/99\nAp!", "“!” does not belong"),
        ("x = 1, y = 1, rule = /2/99\nAp", "cut short"),
        ("[M2]\n#R /2/3\n1 0 3 0 0", "Line 3: “3” is no state"),
        ("[M2]\n#R /2/256\n1 0 256 0 0", "Line 3: “256” is no state"),
    ] {
        assert_error(text, expected);
    }
}

#[test]
fn cells_without_a_rule_take_their_states_from_the_default_rule() {
    let options = ReadOptions { default_rule: Rule::parse("Wireworld").ok(), ..Default::default() };
    for text in ["x = 3, y = 2\n.AB$C!", ".AB$C!"] {
        let pattern = block_on(read_bytes(text.as_bytes(), &options)).unwrap().pattern.unwrap();
        assert_eq!((states_of(&pattern), pattern.rule), (state_picture(".12 3"), None));
    }
}

#[test]
fn every_family_round_trips() {
    let rules = "/2/3 345/2/256 2m34/2o/30H //3 LifeHistory B36/S23Super WireWorld Langtons-Ant \
        R2,C5,S6-9,B7-8,N# R1,C4,S2,B3,NW111101111,012AH R5,C0,M1,S34..58,B34..45,NC";
    let mut rules = Vec::from_iter(rules.split(' ').map(|rule| Rule::parse(rule).unwrap()));
    rules.push(Rule::File(RuleFile::parse(DRIFT, 1).unwrap().into()));
    for_each_seed(200, |random| {
        check_pattern(&any_pattern_with_states(random, &rules, LIMIT - 90))
    });
}

#[test]
fn long_runs_keep_their_states() {
    let pattern = open("x = 0, y = 0, rule = /2/99\n3.100000A100000pB$200003B!").unwrap();
    let counts = pattern.cells.as_quadtree().state_counts();
    assert_eq!([counts[1], counts[2], counts[26]], [100_000, 200_003, 100_000]);
    let again = open(serialize_blocking(&pattern, Format::Macrocell).unwrap()).unwrap();
    let text = serialize_blocking(&again, Format::Rle).unwrap();
    assert_eq!(text, "x = 200003, y = 2, rule = /2/99\n3.100000A100000pB$200003B!\n");
}

#[test]
fn formats_with_two_states_take_only_what_loses_nothing_but_markings() {
    let marked = open("x = 5, y = 1, rule = B36/S23History\nABCDE!").unwrap();
    for format in [Format::Plaintext, Format::Life106, Format::Grid] {
        let again = open(serialize_blocking(&marked, format).unwrap()).unwrap();
        assert_eq!((shape(&again), again.rule), (picture("O.O.O"), Rule::parse("B36/S23").ok()));
        for text in ["rule = LifeHistory\nAF!", "rule = /2/3\nAB!"] {
            let result =
                serialize_blocking(&open(format!("x = 2, y = 1, {text}")).unwrap(), format);
            assert_eq!(result, Err(WriteError::FormatLacksStates));
        }
    }
}
