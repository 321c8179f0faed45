//! The right pattern is chosen among an archive's files, and opens with the rules beside it.

use super::*;

const PATTERN: &str = "x = 3, y = 2, rule = Drift\n.AB$C!";

fn read(files: &[(&str, &str)]) -> Result<Contents, ReadError> {
    let files = Vec::from_iter(files.iter().map(|&(path, text)| (path, text.as_bytes())));
    block_on(read_archive(&files, &ReadOptions::default()))
}

#[test]
fn a_pattern_opens_with_its_rule_among_other_files() {
    let contents = read(&[
        ("README", "Open the pattern with Golly."),
        ("a.txt", "3o!"),
        ("__MACOSX/._drift.rle", "\0\u{5}\u{16}"),
        ("folder/", ""),
        ("folder/drift.RLE", PATTERN),
        ("script.lua", "local g = golly()"),
        ("rules/Life.rule", "@RULE Life\n@COLORS\n1 255 0 0"),
        ("rules/Drift.rule", DRIFT),
    ])
    .unwrap();
    let pattern = contents.pattern.unwrap();
    assert_eq!(states_of(&pattern), state_picture(".12 3"));
    assert_eq!(pattern.rule.unwrap().to_string(), "Drift");
    assert_eq!((contents.rule_files.len(), contents.chosen), (1, None));
}

#[test]
fn the_first_by_name_nearest_to_the_top_is_chosen_and_named() {
    for (nested, top) in [("a/a.rle", "y.rle.gz"), ("a\\a.rle", "y.rle")] {
        let contents = read(&[(nested, "o!"), ("z.rle", "2o!"), (top, "3o!")]).unwrap();
        assert_eq!(shape(&contents.pattern.unwrap()), picture("OOO"));
        assert_eq!(contents.chosen, Some(Quote::new(top)));
    }
}

#[test]
fn a_text_file_is_a_pattern_only_if_it_reads_as_one() {
    let contents = read(&[("a.txt", "Just some words."), ("b.txt", "3o!")]).unwrap();
    assert_eq!(shape(&contents.pattern.unwrap()), picture("OOO"));
}

#[test]
fn rules_may_come_without_a_pattern() {
    let contents = read(&[("Drift.rule", DRIFT), ("README.txt", "Just some words.")]).unwrap();
    assert_eq!((contents.pattern.is_none(), &*contents.rule_files[0].name), (true, "Drift"));
}

#[test]
fn an_error_names_its_file() {
    let broken = DRIFT.replace("n_states:4", "n_states:400");
    for (files, expected) in [
        (&[("a.rle", "x = 3, y = 3\n3o$")][..], "In “a.rle”: Line 2: The pattern is cut short"),
        (&[("a.rle", PATTERN), ("Drift.rule", &broken)], "“Drift” has a mistake in line 6"),
        (&[("a.rle", PATTERN), ("Drift.rule", "")], "In “Drift.rule”: The file or text is empty"),
        (&[("word/document.xml", "<?xml")], "office document"),
        (&[], "archive"),
    ] {
        let message = english(&read(files).err().unwrap());
        assert!(message.contains(expected), "{message}");
    }
    for path in ["a.rle", "a.txt"] {
        assert_eq!(read(&[(path, PATTERN)]).err().unwrap().missing_rule(), Some("Drift"));
    }
}
