//! The writers pause often, whatever the pattern's shape.

use super::limits::filled_macrocell;
use super::*;
use pausable::TimeBudget;
use pausable::{Pausable, block_on};

/// Writes in the shortest possible slices. Gives the outcome and the progress after each slice.
fn write_with_pauses(pattern: &Pattern, format: Format) -> (Result<String, WriteError>, Vec<u32>) {
    let pattern = pattern.clone();
    let mut work = Pausable::new(async move { serialize(&pattern, format).await });
    let mut progress = Vec::new();
    loop {
        let mut budget = TimeBudget::until(&|| true);
        let outcome = work.advance(&mut budget);
        assert!(budget.spent() < 1_000_000, "{format:?}: {}", budget.spent());
        match outcome {
            Some(outcome) => return (outcome, progress),
            None => progress.push(work.percent()),
        }
    }
}

#[test]
fn a_soup_is_written_in_slices_with_progress() {
    for_each_seed(1, |random| {
        let cells = block_on(Tree::from_leaves(rect(0, 0, 512, 512), &mut |_| random.random()));
        let pattern = Pattern { cells, ..Pattern::default() };
        for format in FORMATS {
            let (text, progress) = write_with_pauses(&pattern, format);
            let text = text.unwrap();
            assert!(progress.len() > text.len() / 40_000, "{format:?}");
            assert!(progress.is_sorted() && progress.iter().any(|done| (30..70).contains(done)));
            let cells = |pattern: &Pattern| pattern.cells.view().list(Rect::EVERYWHERE, 1 << 18);
            assert!(cells(&open(text).unwrap()) == cells(&pattern), "{format:?}");
        }
    });
}

#[test]
fn long_rows_wide_gaps_and_shared_squares_bring_pauses_too() {
    for (text, format, length) in [
        ("9000000o!".into(), Format::Rle, 27),
        ("400000o!".into(), Format::Life106, 3_088_900),
        ("o2000000$o!".into(), Format::Plaintext, 2_000_001),
        ("19999o$".repeat(100) + "!", Format::Plaintext, 1_999_900),
        (filled_macrocell(11), Format::Rle, 12_328),
    ] {
        let (text, progress) = write_with_pauses(&open(text).unwrap(), format);
        assert_eq!(text.unwrap().lines().map(str::len).sum::<usize>(), length, "{format:?}");
        assert!(progress.len() > 10, "{format:?}: {}", progress.len());
    }
}

#[test]
fn a_file_that_outgrows_the_limit_pauses_until_it_is_refused() {
    let pattern = open("#CXRLE Pos=4000000000000000,4000000000000000\n2000000o!").unwrap();
    let (outcome, progress) = write_with_pauses(&pattern, Format::Life106);
    assert_eq!(outcome, Err(WriteError::TooLargeToWrite));
    assert!(progress.len() > MAX_FILE_BYTES / 40_000);
}
