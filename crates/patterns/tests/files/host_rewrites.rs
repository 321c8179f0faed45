//! Text that a host page has rewritten gives the right cells or an error, never other cells.

use super::*;

/// Replaces runs of dots as markdown-it's typographer does.
fn apply_smart_punctuation(text: &str) -> String {
    let mut text = text.replace("..", "…");
    while text.contains("……") || text.contains("….") {
        text = text.replace("……", "…").replace("….", "…");
    }
    text
}

#[test]
fn ellipsis_is_read_only_if_unambiguous() {
    for (text, rows) in [
        (".O.\n…O\nOOO", ".O. ..O OOO"),
        (".O. …O OOO", ".O. ..O OOO"),
        ("!Name: Glider .O. …O OOO", ".O. ..O OOO"),
        ("O…O\n.OOOO.\n…\nO…", "O....O .OOOO . O"),
        ("…O…\nOO.O.", "..O OO.O"),
        ("O….O\n…O\n..O", "O....O ...O ..O"),
        ("O…\nOO", "O OO"),
    ] {
        assert_shape(text, &picture(rows));
    }
    for text in [".O\n…O\nOOO", "…O\nOOO", "…O…\nOO.O.O.", "O…\n…O", "[\".O.\", \"…O\"]"]
    {
        assert_error(text, "how many dots");
    }
}

#[test]
fn replaced_dots_never_give_other_cells() {
    for_each_seed(500, |random| {
        let area = rect(0, 0, random.random_range(3..8), 4);
        let mut cells = soup(random, area, 0.5);
        cells.insert(point(0, 0));
        let filled = draw(&cells, [".", "O"], "");
        for text in [apply_smart_punctuation(&filled), filled.replace("...", "…")] {
            match open(&text) {
                Ok(pattern) => assert_eq!(shape(&pattern), cells, "\n{text}"),
                Err(error) => assert!(error.contains("how many dots"), "{error}\n{text}"),
            }
        }
    });
}

#[test]
fn our_files_survive_being_joined_into_one_line() {
    for_each_seed(40, |random| {
        let pattern = Pattern {
            cells: tree_of(&any_shape(random)).translate(point(-7, 5)),
            rule: Some(random_transition(random).rule().clone()),
            name: "Ship 1".into(),
            comments: "Take #2.\nFound in 1970.".into(),
            ..Pattern::default()
        };
        let contents = |it: &Pattern| {
            let rule = it.rule.clone().unwrap_or(Rule::LIFE);
            (cells_of(&it.cells), rule, it.name.clone(), it.comments.clone())
        };
        for format in FORMATS {
            let text = serialize_blocking(&pattern, format).unwrap().replace('\n', " ");
            let keeps_its_rows = matches!(format, Format::Rle | Format::Plaintext);
            let expected = keeps_its_rows.then(|| contents(&pattern));
            assert_eq!(open(&text).ok().as_ref().map(contents), expected, "{text}");
        }
    });
}

#[test]
fn rows_after_comment_are_read_only_if_unambiguous() {
    for text in [
        "!Name: Glider .O. ..O OOO",
        " !Name: Take 1 .O ..O OOO ",
        "#C text x = 3, y = 3 bo$2bo$3o!",
    ] {
        assert_shape(text, &picture(".O. ..O OOO"));
    }
    for text in ["!Name: Big O .O. ..O OOO", "!Name: A .O? ..O OOO", "!Wait ...", "!a OO OO\n!b"] {
        assert_error(text, "no pattern");
    }
}
