//! A rule file is read on its own or after a pattern, and one that is missing is asked for.

use super::pasted_text::CHANGES;
use super::*;

const PATTERN: &str = "x = 3, y = 2, rule = Drift\n.AB$C!\n";

fn read(bytes: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Contents, ReadError> {
    block_on(read_bytes(bytes.as_ref(), options))
}

fn names(contents: &Contents) -> Vec<&str> {
    contents.rule_files.iter().map(|file| &*file.name).collect()
}

#[test]
fn a_missing_rule_is_asked_for_and_then_opens_the_pattern() {
    let mut options = ReadOptions::default();
    let texts = [PATTERN, "[M2]\n#R Drift:T9,9\n1 0 1 2 3", "#MCell\n#GOLLY Drift\n#L .AB$C"];
    for text in texts {
        assert_eq!(read(text, &options).err().unwrap().missing_rule(), Some("Drift"));
        assert_error(text, "Open or drop its file, Drift.rule");
    }
    let contents = read(DRIFT, &options).unwrap();
    assert_eq!((names(&contents), contents.pattern.is_none()), (vec!["Drift"], true));
    options.rule_files.add(contents.rule_files[0].clone());
    for text in texts {
        let pattern = read(text, &options).unwrap().pattern.unwrap();
        assert_eq!(Vec::from_iter(states_of(&pattern).iter().map(|cell| cell.state)), [1, 2, 3]);
    }
    assert_error(DRIFT, "a rule file without a pattern");
}

#[test]
fn what_cannot_run_is_refused_by_name_and_not_asked_for() {
    for (rule, expected) in [
        ("JvN29", "von Neumann"),
        ("Nobili32:T20,20", "von Neumann"),
        ("B4/S12L", "triangles"),
        ("R2,C2,S3,B4,NL", "triangles"),
        ("M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", "Margolus"),
        ("/2/3:T0,68", "tube"),
    ] {
        let text = format!("x = 1, y = 1, rule = {rule}\nA!");
        assert_eq!(parse_blocking(&text).unwrap_err().missing_rule(), None);
        assert_error(text, expected);
    }
}

#[test]
fn rle_is_written_with_its_rule_unless_that_is_built_in() {
    let text = format!("{PATTERN}{DRIFT}");
    assert_eq!(serialize_blocking(&open(&text).unwrap(), Format::Rle), Ok(text));
    let text = PATTERN.replace("Drift", "WireWorld");
    assert_eq!(serialize_blocking(&open(&text).unwrap(), Format::Rle), Ok(text));
}

#[test]
fn a_pattern_with_its_rule_survives_saving_and_pasting() {
    // Golly's keywords have their case, and a greeting cannot be told from a broken line.
    let changes = CHANGES.iter().filter(|it| !matches!(it.0, "capitals" | "lower case"));
    let table = DRIFT.split("@NAMES").next().unwrap();
    for (name, change) in changes {
        for rule in [DRIFT, table].into_iter().take(if *name == "greeting" { 1 } else { 2 }) {
            for pattern in [PATTERN, &format!("#C A comment\n{PATTERN}"), ""] {
                let contents = read(change(&format!("{pattern}{rule}")), &ReadOptions::default());
                let contents = contents.unwrap_or_else(|error| panic!("{name}: {error}"));
                assert_eq!(names(&contents), ["Drift"], "{name}");
                let expected = (!pattern.is_empty()).then(|| state_picture(".12 3"));
                assert_eq!(contents.pattern.as_ref().map(states_of), expected, "{name}");
                let transition = Rule::File(contents.rule_files[0].clone()).transition_at(0);
                assert_eq!(transition.next_state(&|at| (at.x + 2) as State), 1, "{name}");
                contents.pattern.iter().for_each(round_trip::check_pattern);
            }
        }
    }
}

#[test]
fn only_a_heading_starts_a_rule() {
    let comments = "#C See below! @RULE Other\n#C @RULE Other\n".repeat(200);
    let description = "Look! @RULE Other is similar.\n@RULES\n";
    let rule = DRIFT.replace("@TABLE", &format!("{description}@TABLE"));
    let colours = "@RULE Life\n@COLORS\n1 255 0 0\n";
    let second = DRIFT.replace("Drift", "Second");
    let text = format!("{comments}{} {rule}{colours}{second}", PATTERN.trim_end());
    let contents = read(text, &ReadOptions::default()).unwrap();
    assert_eq!(names(&contents), ["Drift", "Second"]);
    assert_eq!(contents.rule_files[0].source(), rule.trim_end());
}

#[test]
fn an_error_counts_lines_from_the_top_of_the_whole_file() {
    let text = format!("{PATTERN}{DRIFT}{}", DRIFT.replace("var c={a}", "var c={z}"));
    for line_end in ["\n", "\r\n", "\r", "\r\r\n"] {
        assert_error(text.replace('\n', line_end), "“Drift” has a mistake in line 28: “z”");
    }
}

#[test]
fn many_rules_are_read_with_pauses_up_to_the_limit() {
    let rule = format!("{DRIFT}{}\n", "#".repeat(10_000));
    let (pattern, progress) =
        run_with_pauses(parse(PATTERN.to_string() + &rule.repeat(100)), 1_000_000);
    assert!(pattern.is_ok() && progress.len() > 10);
    assert_error(DRIFT.repeat(101), "too many rules: the limit is 100");
}
