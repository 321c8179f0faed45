//! What must hold for any bytes at all. The tests and the fuzzer share it.

use super::{Format, Pattern, read, write};
use rules::Rule;
use rules::geometry::{Rect, Surface};

/// Larger patterns take too long to write many times a second.
const MOST_CELLS: usize = 20_000;

/// Reading does not panic, and whatever it accepts can be written and read again.
pub fn check_bytes(bytes: &[u8]) {
    if let Ok(pattern) = read(&String::from_utf8_lossy(bytes)) {
        check_pattern(&pattern);
    }
}

/// Every format gives the pattern back.
pub fn check_pattern(pattern: &Pattern) {
    let cells = |pattern: &Pattern| pattern.cells.view().list(Rect::EVERYWHERE, MOST_CELLS);
    let facts = |pattern: &Pattern| {
        let surface = pattern.surface.unwrap_or(Surface::Plane);
        let rule = pattern.rule.unwrap_or(Rule::LIFE);
        (rule, surface, pattern.generation, pattern.name.clone(), pattern.comments.clone())
    };
    let population = pattern.cells.population();
    let area = pattern.frame.or(pattern.cells.view().bounds()).unwrap_or_default();
    for format in [Format::Rle, Format::Macrocell, Format::Life106, Format::Plaintext] {
        let is_vast = format == Format::Plaintext && area.width.max(area.height) > 500;
        if is_vast || population > MOST_CELLS as u128 {
            continue;
        }
        let text = write(pattern, format).expect("a small pattern can be written");
        let again = read(&text).unwrap_or_else(|error| panic!("{error:?}\n{text}"));
        assert_eq!(cells(&again), cells(pattern), "{text}");
        assert_eq!(facts(&again), facts(pattern), "{text}");
        if format == Format::Rle && pattern.frame.is_some() {
            assert_eq!(again.frame, pattern.frame, "{text}");
        }
    }
}
