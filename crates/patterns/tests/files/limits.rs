//! Work and memory follow the file's length, and stop at the limits.

use super::*;
use pausable::TimeBudget;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// Reads in the shortest possible slices. Gives the pattern and the progress after each slice.
fn read_in_slices(text: &str) -> (Pattern, Vec<u32>) {
    let (mut reader, mut progress) = (Reader::new(text.into()), Vec::new());
    loop {
        let mut budget = TimeBudget::until(&|| true);
        let outcome = reader.advance(&mut budget);
        assert!(budget.spent() < 5_000_000);
        match outcome {
            Some(outcome) => return (outcome.unwrap(), progress),
            None => progress.push(reader.percent()),
        }
    }
}

/// A macrocell square of side 2^level with every cell alive.
pub fn filled_macrocell(level: u32) -> String {
    let node = |level: u32| format!("{level}{}\n", format!(" {}", level - 3).repeat(4));
    format!("[M2]\n{}\n{}", "********$".repeat(8), (4..=level).map(node).collect::<String>())
}

#[test]
fn a_long_line_is_read_in_slices_with_progress() {
    for (text, population) in [
        (format!("x = 1, y = 1 {}!", "2o11bo$".repeat(70_000)), 210_000),
        (".OO".repeat(150_000), 300_000),
        ("O.O ".repeat(120_000), 240_000),
        ("1,0,".repeat(120_000), 120_000),
        (format!("xp2_{}", "3".repeat(400_000)), 800_000),
        (format!("#C {}\nOO", "o".repeat(400_000)), 2),
        (format!("{}OO", " ".repeat(400_000)), 2),
    ] {
        let (pattern, progress) = read_in_slices(&text);
        assert_eq!(pattern.cells.population(), population);
        assert!(progress.is_sorted() && progress.iter().any(|percent| (40..60).contains(percent)));
    }
}

#[test]
fn long_runs_and_wide_gaps_cost_little() {
    let stairs: String = (0..2000).map(|row| format!("{row}2b40000o16$")).collect();
    for (text, population, most_bytes) in [
        ("99999999o!".into(), 99_999_999, 10_000),
        ("10000o$".repeat(10_000) + "!", 100_000_000, 10_000),
        ("o4000000000000000bo4000000000000000$o!".into(), 3, 10_000),
        (stairs + "!", 80_000_000, 500_000),
        (filled_macrocell(52), 1 << 104, 10_000),
    ] {
        let (pattern, progress) = read_in_slices(&text);
        assert_eq!(pattern.cells.population(), population);
        assert!(pattern.cells.bytes() < most_bytes, "{}", pattern.cells.bytes());
        assert!(progress.len() < 2 + text.len() / 50, "{}", progress.len());
        assert!(pattern.cells.root.level <= 55);
    }
}

#[test]
fn what_passes_a_limit_is_refused() {
    let lone_cell: String = (5..70).map(|level| format!("{level} {} 0 0 0\n", level - 3)).collect();
    for (text, expected) in [
        ("100000001o!", "100 million"),
        ("18446744073709551619o!", "100 million"),
        ("4503599627370497bo!", "2^52"),
        ("99999999999999999999$o!", "2^52"),
        ("#CXRLE Pos=-4503599627370497,0\nx = 1, y = 1\no!", "2^52"),
        ("#CXRLE Gen=4503599627370497\nx = 1, y = 1\no!", "2^52"),
        ("#Life 1.06\n0 -99999999999999999999", "2^52"),
        (&filled_macrocell(54), "2^52"),
        (&format!("[M2]\n*$\n4 1 0 0 0\n{lone_cell}"), "2^52"),
    ] {
        let error = open(text).map(drop).expect_err(text);
        assert!(error.contains(expected), "{error}");
    }
    assert_eq!(read(&"O".repeat(MAX_FILE_BYTES + 1)).err(), Some(FILE_TOO_LARGE));
}

#[test]
fn only_macrocell_holds_a_vast_pattern_wherever_it_lies() {
    let mut vast = open(filled_macrocell(40)).unwrap();
    vast.cells = vast.cells.moved(point(12_345_678_901, -987_654_321));
    for format in [Format::Rle, Format::Plaintext, Format::Life106] {
        assert_eq!(write(&vast, format), Err(WriteError::TooLargeToWrite));
    }
    let text = write(&vast, Format::Macrocell).unwrap();
    let again = open(&text).unwrap();
    assert!(text.len() < 10_000);
    assert_eq!(again.cells.population(), 1 << 80);
    assert_eq!(again.cells.view().bounds(), vast.cells.view().bounds());
}

#[test]
fn plaintext_refuses_a_wide_or_tall_pattern() {
    for text in ["o20000bo!", "o99999999$o!"] {
        let error = write(&open(text).unwrap(), Format::Plaintext);
        assert_eq!(error, Err(WriteError::TooLargeToWrite));
    }
}
