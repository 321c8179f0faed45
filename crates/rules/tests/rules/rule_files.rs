//! A rule file's colours and names, its errors and its limits.

use super::*;

const TABLE: &str = "@RULE Test\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:none\n";
const TREE: &str = "@RULE Test\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n";
const NODES: &str = "1 0 1\n2 0 0\n3 1 1\n4 2 2\n5 3 3\n";

fn parse(text: &str) -> RuleFile {
    RuleFile::parse(text, 1).unwrap()
}

#[track_caller]
fn assert_error(text: &str, line: usize, words: &str) {
    let message = english(&RuleFile::parse(text, 1).expect_err(text));
    assert!(message.contains(&format!("line {line}: ")) && message.contains(words), "{message}");
}

#[test]
fn colours_and_names_belong_to_their_states() {
    let file = parse(&format!(
        "{TABLE}@COLORS\n0 1 2 3 dark\n2,255,128,0\n3 256 0 0\n4 9 9 9\nwords\n\
        @NAMES\n1 electron head # comment\n3\tKöder\n4 missing\nwords"
    ));
    assert_eq!(file.colours, [Some(0x010203), None, Some(0xff8000), None]);
    assert_eq!(file.state_names, [None, Some("electron head".into()), None, Some("Köder".into())]);
    let rule = Rule::File(file.into());
    assert_eq!([1, 2].map(|state| english(&rule.state_name(state))), ["electron head", "state 2"]);
}

#[test]
fn two_colours_are_a_gradient_over_the_live_states() {
    let file = parse(&format!("{TABLE}@COLORS\n0 200 16 100 0 16"));
    assert_eq!(file.colours, [None, Some(0x00c810), Some(0x326410), Some(0x640010)]);
    let file = parse(&format!("{TREE}{NODES}@COLORS\n0 200 16 100 0 16"));
    assert_eq!(file.colours, [None, Some(0x00c810)]);
}

#[test]
fn icons_and_unknown_sections_are_ignored() {
    let icons = "@ICONS\nXPM\n/* width height */\n\"7 7 2 1\"\n\"A c #FFFFFF\"\n";
    let rest = "@NOTES\nanything: at all\n@NAMES\n1 one";
    let file = parse(&format!("A title\n{TABLE}0,1,0,0,0,2\n{icons}{rest}\n\n"));
    assert_eq!(file.source(), format!("{TABLE}0,1,0,0,0,2\n{rest}"));
    assert_eq!(next_state(&Rule::File(file.into()), [0, 1, 0, 0, 0, 0, 0, 0, 0]), 2);
}

#[test]
fn a_file_wins_over_a_built_in_rule_and_over_an_earlier_file() {
    let mut files = RuleFiles::default();
    assert_eq!(files.parse("Test"), Err(RuleError::MissingRuleFile { name: "Test".into() }));
    for text in [TABLE.into(), format!("{TREE}{NODES}"), TABLE.replace("Test", "Seeds")] {
        files.add(parse(&text).into());
    }
    let states =
        ["Test", " test ", "Seeds", "/2/3"].map(|name| files.parse(name).unwrap().states());
    assert_eq!((states, files.all().len()), ([2, 2, 4, 3], 2));
}

#[test]
fn an_error_in_a_table_names_its_line() {
    for (text, line, words) in [
        ("\n@RULE\n@TABLE".into(), 2, "followed by the rule’s name"),
        ("@RULE a:b\n@TABLE".into(), 1, "followed by the rule’s name"),
        ("@RULE Test\n@COLORS\n1 2 3 4".into(), 1, "neither a @TABLE nor a @TREE"),
        ("@RULE Test\n@TABLE".into(), 2, "n_states must be set"),
        (TABLE.replace(":4", ":1"), 3, "2 to 256 states"),
        (TABLE.replace(":4", ":257"), 3, "2 to 256 states"),
        (TABLE.replace("neighborhood", "#"), 5, "neighborhood must be set"),
        (TABLE.replace("symmetries", "#") + "0,0,0,0,0,0", 6, "symmetries must be set"),
        (TABLE.replace("vonNeumann", "Margolus"), 4, "“Margolus” is none of: vonNeumann, Moore"),
        (TABLE.replace("vonNeumann", "triangularMoore"), 4, "“triangularMoore” is none of"),
        (TABLE.replace("none", "rotate8"), 5, "“rotate8” is none of: none, rotate4,"),
        (format!("{TABLE}speed:3"), 6, "“speed:3” cannot be read"),
        (format!("{TABLE}var a={{1}}\nn_states:2"), 7, "“n_states:2” cannot be read"),
        (format!("{TABLE}var a={{}}"), 6, "cannot be read"),
        (format!("{TABLE}var a={{1,4}}"), 6, "“4” is neither a variable nor a state from 0 to 3"),
        (format!("{TABLE}\n# comment\n0,x,0,0,0,1"), 8, "“x” is neither"),
        (format!("{TABLE}0,1,0,0,0,-1"), 6, "“-1” is neither"),
        (format!("{TABLE}0,1,0,0,1"), 6, "is 5, but must be 6"),
        (format!("{TABLE}var a={{1,2}}\n0,1,0,0,0,a"), 7, "the new state “a” is a variable"),
        (format!("{TABLE}0,0,0,0,0,1"), 2, "all empty space"),
    ] {
        for line_end in ["\n", "\r\n", "\r", "\r\r\n"] {
            assert_error(&text.replace('\n', line_end), line, words);
        }
    }
    assert_eq!(RuleFile::parse("@TABLE\nn_states:2", 1), Err(RuleError::NotARuleFile));
}

#[test]
fn an_error_in_a_tree_names_its_line() {
    for (old, new, line, words) in [
        ("num_states=2", "num_states=257", 3, "2 to 256 states"),
        ("num_states=2", "num_states=two", 3, "cannot be read"),
        ("num_neighbors=4", "num_neighbors=6", 4, "is none of: 4, 8"),
        ("num_nodes=5", "", 6, "num_nodes must be set"),
        ("num_nodes=5", "num_nodes=4", 10, "does not fit"),
        ("num_nodes=5", "num_nodes=4000000000", 10, "the tree is cut short"),
        ("num_neighbors=4", "num_neighbors=8", 10, "the tree is cut short"),
        ("1 0 1", "1 0 2", 6, "“2” is neither"),
        ("1 0 1", "1 0", 6, "is 2, but must be 3"),
        ("1 0 1", "1 0 x", 6, "cannot be read"),
        ("1 0 1", "1 1 1", 2, "all empty space"),
        ("3 1 1", "3 1 2", 8, "does not fit"),
        ("3 1 1", "3 1 0", 8, "does not fit"),
    ] {
        assert_error(&format!("{TREE}{NODES}").replace(old, new), line, words);
    }
}

#[test]
fn limits_are_reached_and_not_passed() {
    for (line, limit) in [("110002\n", 100_000), ("var a={1}\n", 10_000)] {
        let full = TABLE.to_string() + &line.repeat(limit);
        assert_eq!(parse(&full).states, 4);
        assert_error(&(full + line), limit + 6, "100000 transitions and 10000 variables");
    }
    let error = RuleFile::parse(&(TABLE.to_string() + &" ".repeat(8 << 20)), 1).err();
    assert_eq!(error, Some(RuleError::RuleFileTooLarge { mebibytes: 8 }));
}

#[test]
fn wireworld_follows_its_published_definition() {
    let rule = Rule::parse("Wireworld").unwrap();
    for_each_seed(1, |random| {
        for _ in 0..5000 {
            let around: Around = std::array::from_fn(|_| random.random_range(0..4));
            let heads = around.iter().filter(|&&state| state == 1).count();
            let wire = if matches!(heads, 1 | 2) { 1 } else { 3 };
            assert_eq!(next_state(&rule, around), [0, 2, 3, wire][usize::from(around[4])]);
        }
    });
}
