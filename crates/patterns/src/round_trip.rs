//! Checks that must hold for any input. The tests and the fuzzer in `fuzz/` share them.

use crate::{
    Format, Pattern, ReadOptions, parse_blocking, read_archive, read_bytes, rule_appendix,
    serialize_without_rule_file,
};
use pausable::block_on;
use rules::geometry::{Rect, Surface};
use rules::{Rule, State};

/// Larger patterns take too long to write many times a second.
const MAX_CELLS: usize = 20_000;
const MAX_LOOKUPS: usize = 100;
const MAX_PLAINTEXT_SIDE: i64 = 500;

/// Checks that reading does not panic, and that what it accepts passes [`check_pattern`].
pub fn check_bytes(bytes: &[u8]) {
    let Ok(contents) = block_on(read_bytes(bytes, &ReadOptions::default())) else { return };
    contents.pattern.iter().for_each(check_pattern);
    // The file's own bytes serve as cells, so that a fuzzer also explores the search in its table.
    for rule in contents.rule_files.into_iter().map(Rule::File) {
        let (transition, states) = (rule.transition_at(0), rule.states());
        for cells in bytes.as_chunks::<9>().0.iter().take(MAX_LOOKUPS) {
            let around = cells.map(|byte| (usize::from(byte) % states) as State);
            assert!(usize::from(transition.next_state_around(&around, &mut 0)) < states);
        }
    }
}

/// Does the same for an archive. The bytes from the first `@` on are its rule file, and those before
/// are its pattern.
pub fn check_archive(bytes: &[u8]) {
    let Some(middle) = bytes.iter().position(|&byte| byte == b'@') else { return };
    let files = [("pattern.rle", &bytes[..middle]), ("its.rule", &bytes[middle..])];
    if let Ok(contents) = block_on(read_archive(&files, &ReadOptions::default())) {
        contents.pattern.iter().for_each(check_pattern);
    }
}

/// Checks that the pattern is unchanged after writing and reading it in every format.
pub fn check_pattern(pattern: &Pattern) {
    if pattern.cells.population() > MAX_CELLS as u128 {
        return;
    }
    let contents = |it: &Pattern| {
        let cells = it.cells.list_cells(Rect::EVERYWHERE, MAX_CELLS);
        let (rule, surface) =
            (it.rule.clone().unwrap_or(Rule::LIFE), it.surface.unwrap_or(Surface::Plane));
        (cells, rule, surface, it.generation, it.name.clone(), it.comments.clone())
    };
    let expected = contents(pattern);
    let area = pattern.frame.or(pattern.cells.as_quadtree().bounds()).unwrap_or_default();
    for format in [Format::Rle, Format::Macrocell, Format::Life106, Format::Plaintext] {
        let lacks_states =
            matches!(format, Format::Life106 | Format::Plaintext) && pattern.cells.has_states();
        if lacks_states
            || format == Format::Plaintext && area.width.max(area.height) > MAX_PLAINTEXT_SIDE
        {
            continue;
        }
        let text = block_on(serialize_without_rule_file(pattern, format));
        let mut text = text.expect("a small pattern can be written");
        text.extend(pattern.rule.as_ref().and_then(rule_appendix));
        let again = parse_blocking(&text).unwrap_or_else(|error| panic!("{error:?}\n{text}"));
        assert_eq!(contents(&again), expected, "{text}");
        if format == Format::Rle && pattern.frame.is_some() {
            assert_eq!(again.frame, pattern.frame, "{text}");
        }
    }
}
