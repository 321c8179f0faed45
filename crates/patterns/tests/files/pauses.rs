//! The writers pause often, whatever the pattern's shape.

use super::*;

/// Returns the result, and the progress at each pause.
fn write_with_pauses(pattern: &Pattern, format: Format) -> (Result<String, WriteError>, Vec<u32>) {
    let pattern = pattern.clone();
    run_with_pauses(async move { serialize(&pattern, format).await }, 1_000_000)
}

#[test]
fn soup_is_written_with_pauses_and_progress() {
    for_each_seed(1, |random| {
        let cells = block_on(Tree::from_leaves(rect(0, 0, 512, 512), &mut |_| random.random()));
        let pattern = Pattern { cells, ..Pattern::default() };
        for format in FORMATS {
            let (text, progress) = write_with_pauses(&pattern, format);
            let text = text.unwrap();
            assert!(progress.len() > text.len() / 40_000, "{format:?}");
            assert!(progress.is_sorted() && progress.iter().any(|done| (30..70).contains(done)));
            let cells =
                |pattern: &Pattern| pattern.cells.as_quadtree().list(Rect::EVERYWHERE, 1 << 18);
            assert!(cells(&open(text).unwrap()) == cells(&pattern), "{format:?}");
        }
    });
}

#[test]
fn long_rows_wide_gaps_and_shared_squares_pause() {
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
fn oversized_file_pauses_until_it_fails() {
    let pattern = open("#CXRLE Pos=4000000000000000,4000000000000000\n2000000o!").unwrap();
    let (result, progress) = write_with_pauses(&pattern, Format::Life106);
    assert_eq!(result, Err(WriteError::TooLargeToWrite));
    assert!(progress.len() > MAX_FILE_BYTES / 40_000);
}
