//! Checks that must hold for any input. The tests and the fuzzer in `fuzz/` share them.

use crate::{Format, Pattern, parse_blocking, parse_bytes, serialize_blocking};
use rules::Rule;
use rules::geometry::{Rect, Surface};

/// Larger patterns take too long to write many times a second.
const MAX_CELLS: usize = 20_000;
const MAX_PLAINTEXT_SIDE: i64 = 500;

/// Checks that reading does not panic, and that what it accepts passes [`check_pattern`].
pub fn check_bytes(bytes: &[u8]) {
    if let Ok(pattern) = pausable::block_on(parse_bytes(bytes.into())) {
        check_pattern(&pattern);
    }
}

/// Checks that the pattern is unchanged after writing and reading it in every format.
pub fn check_pattern(pattern: &Pattern) {
    if pattern.cells.population() > MAX_CELLS as u128 {
        return;
    }
    let contents = |it: &Pattern| {
        let cells = it.cells.as_quadtree().list(Rect::EVERYWHERE, MAX_CELLS);
        let (rule, surface) = (it.rule.unwrap_or(Rule::LIFE), it.surface.unwrap_or(Surface::Plane));
        (cells, rule, surface, it.generation, it.name.clone(), it.comments.clone())
    };
    let expected = contents(pattern);
    let area = pattern.frame.or(pattern.cells.as_quadtree().bounds()).unwrap_or_default();
    for format in [Format::Rle, Format::Macrocell, Format::Life106, Format::Plaintext] {
        if format == Format::Plaintext && area.width.max(area.height) > MAX_PLAINTEXT_SIDE {
            continue;
        }
        let text = serialize_blocking(pattern, format).expect("a small pattern can be written");
        let again = parse_blocking(&text).unwrap_or_else(|error| panic!("{error:?}\n{text}"));
        assert_eq!(contents(&again), expected, "{text}");
        if format == Format::Rle && pattern.frame.is_some() {
            assert_eq!(again.frame, pattern.frame, "{text}");
        }
    }
}
