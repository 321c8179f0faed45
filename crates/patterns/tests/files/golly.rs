//! Golly reads the files that we write, and we read the files that Golly writes.

use super::*;

fn convert(text: &str, options: &[&str]) -> String {
    bgolly::convert("HashLife", text, options)
}

#[test]
fn golly_reads_what_we_write() {
    if bgolly::find_collection("Golly reading our files").is_none() {
        return;
    }
    for_each_seed(40, |random| {
        let mut pattern = any_pattern(random, 1 << 28);
        // Only Golly's HashLife writes macrocell, and it rejects rules that alternate.
        pattern.rule = pattern.rule.filter(|rule| !rule.alternates()).or(Some(Rule::LIFE));
        for format in FORMATS {
            let text = serialize_blocking(&pattern, format).unwrap();
            let again = open(convert(&text, &["-m", "0"])).unwrap();
            assert_eq!(shape(&again), shape(&pattern), "{text}");
            if format != Format::Plaintext {
                assert_eq!(cells_of(&again.cells), cells_of(&pattern.cells), "{text}");
                assert_eq!(again.rule, pattern.rule, "{text}");
                assert_eq!(again.surface.or(Some(Surface::Plane)), pattern.surface, "{text}");
            }
            if matches!(format, Format::Rle | Format::Macrocell) {
                assert_eq!(again.generation, pattern.generation, "{text}");
            }
        }
    });
}

#[test]
fn timeline_opens_at_last_generation_unless_truncated() {
    if bgolly::find_collection("Golly's timelines").is_none() {
        return;
    }
    // The blinker comes back to an earlier frame, and the pair of cells dies.
    for cells in ["b2o$2o$bo!", "3o!", "2o!"] {
        for (step, end) in [("1", "2"), ("1", "3"), ("4", "40")] {
            let text = format!("x = 3, y = 3\n{cells}\n");
            let plain = open(convert(&text, &["-i", step, "-m", end])).unwrap();
            let timeline = convert(&text, &["-t", "-i", step, "-m", end]);
            let contents = |it: Pattern| (cells_of(&it.cells), it.generation, it.comments);
            assert_eq!(open(&timeline).map(contents), Ok(contents(plain)), "{timeline}");
            let truncated = &timeline[..timeline.rfind("#FRAME ").unwrap()];
            assert!(open(truncated).unwrap_err().contains("cut short"), "{truncated}");
        }
    }
}

#[test]
fn we_know_which_files_golly_misplaces() {
    if bgolly::find_collection("Golly's coordinates").is_none() {
        return;
    }
    let max = i64::from(i32::MAX);
    for cells in [
        [point(max, max), point(-max, -max)],
        [point(max + 1, 0), point(max, 0)],
        [point(0, max + 2), point(0, max)],
        [point(0, -max - 1), point(0, 0)],
        [point(-max - 2, 0), point(0, 0)],
    ] {
        let pattern = Pattern { cells: tree_of(&Cells::from(cells)), ..Pattern::default() };
        for format in [Format::Rle, Format::Life106, Format::Macrocell] {
            let again = convert(&serialize_blocking(&pattern, format).unwrap(), &["-m", "0"]);
            let is_misplaced = cells_of(&open(again).unwrap().cells) != cells_of(&pattern.cells);
            assert_eq!(exceeds_golly_range(&pattern, format), is_misplaced, "{format:?} {cells:?}");
        }
    }
}
