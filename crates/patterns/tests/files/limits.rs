//! Reading takes time and memory in proportion to the file's length, and stops at the limits.

use super::*;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// Returns the pattern, and the progress at each pause.
fn read_with_pauses(text: &str) -> (Pattern, Vec<u32>) {
    let (result, progress) = run_with_pauses(parse(text.into()), 5_000_000);
    (result.unwrap(), progress)
}

#[test]
fn long_line_is_read_with_pauses_and_progress() {
    for (text, population) in [
        (format!("x = 1, y = 1 {}!", "2o11bo$".repeat(70_000)), 210_000),
        (".OO".repeat(150_000), 300_000),
        ("O.O ".repeat(120_000), 240_000),
        ("1,0,".repeat(120_000), 120_000),
        (format!("xp2_{}", "3".repeat(400_000)), 800_000),
        (format!("#C {}\nOO", "o".repeat(400_000)), 2),
        (format!("{}OO", " ".repeat(400_000)), 2),
    ] {
        let (pattern, progress) = read_with_pauses(&text);
        assert_eq!(pattern.cells.population(), population);
        assert!(progress.is_sorted() && progress.iter().any(|percent| (40..60).contains(percent)));
    }
}

#[test]
fn long_runs_and_wide_gaps_cost_little() {
    let stairs: String = (0..2000).map(|row| format!("{row}2b40000o16$")).collect();
    for (text, population, max_bytes) in [
        ("99999999o!".into(), 99_999_999, 10_000),
        ("10000o$".repeat(10_000) + "!", 100_000_000, 10_000),
        ("o4000000000000000bo4000000000000000$o!".into(), 3, 10_000),
        (stairs + "!", 80_000_000, 500_000),
        (filled_macrocell(52), 1 << 104, 10_000),
    ] {
        let (pattern, progress) = read_with_pauses(&text);
        assert_eq!(pattern.cells.population(), population);
        assert!(pattern.cells.bytes() < max_bytes, "{}", pattern.cells.bytes());
        assert!(progress.len() < 2 + text.len() / 50, "{}", progress.len());
        assert!(pattern.cells.root.level <= 55);
    }
}

#[test]
fn exceeding_any_limit_is_error() {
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
        assert_error(text, expected);
    }
    assert_eq!(parse_blocking(&"O".repeat(MAX_FILE_BYTES + 1)).err(), Some(FILE_TOO_LARGE));
}

#[test]
fn only_macrocell_holds_huge_pattern() {
    let mut huge = open(filled_macrocell(40)).unwrap();
    huge.cells = huge.cells.translate(point(12_345_678_901, -987_654_321));
    for format in [Format::Rle, Format::Plaintext, Format::Life106] {
        assert_eq!(serialize_blocking(&huge, format), Err(WriteError::TooLargeToWrite));
    }
    let text = serialize_blocking(&huge, Format::Macrocell).unwrap();
    let again = open(&text).unwrap();
    assert!(text.len() < 10_000);
    assert_eq!(again.cells.population(), 1 << 80);
    assert_eq!(again.cells.as_quadtree().bounds(), huge.cells.as_quadtree().bounds());
}

#[test]
fn plaintext_rejects_wide_or_tall_pattern() {
    for text in ["o20000bo!", "o99999999$o!"] {
        let error = serialize_blocking(&open(text).unwrap(), Format::Plaintext);
        assert_eq!(error, Err(WriteError::TooLargeToWrite));
    }
}

#[test]
fn grid_rejects_long_side_or_large_area() {
    for text in ["o8190bo!", "o99999999$o!", "x = 1, y = 1, rule = B3/S23:T6000,5001\no!"] {
        let error = serialize_blocking(&open(text).unwrap(), Format::Grid);
        assert_eq!(error, Err(WriteError::GridTooLarge { side: 8192, cells: 30_000_000 }));
    }
}
