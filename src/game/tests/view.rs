//! The view and the labels, which the templates bind to.

use super::*;
use crate::text::labels;
use std::collections::BTreeSet;

/// Each `t.key` in the element's markup and scripts.
fn labels_named_by_the_element() -> BTreeSet<String> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/web/element");
    let files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let text: String = files.filter_map(|path| std::fs::read_to_string(path).ok()).collect();
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '.');
    words.filter(|word| word.starts_with("t.")).map(String::from).collect()
}

#[test]
fn every_label_that_the_element_names_exists_and_none_is_unused() {
    let named = labels_named_by_the_element();
    for language in [Language::English, Language::German] {
        let known: BTreeSet<String> = labels::all(language).map(|(key, _)| key.into()).collect();
        assert_eq!(&named - &known, BTreeSet::new(), "missing");
        assert_eq!(&known - &named, BTreeSet::new(), "unused");
        assert!(labels::all(language).all(|(_, text)| !text.is_empty()));
    }
}

#[test]
fn the_view_is_json_whatever_the_user_types() {
    const PIECES: [&str; 16] = [
        "\"", "\\", "\n", "\0", "\u{1f}", "\t", "{0}", "ä", "😀", "\u{2028}", "1", "9", "x", ".",
        "^", "e",
    ];
    const COMMANDS: [&str; 13] = [
        "search",
        "rule",
        "size",
        "speed",
        "speed-stop",
        "rule-case",
        "back",
        "fill",
        "randomize",
        "open",
        "stamp",
        "mode",
        "nonsense",
    ];
    for_each_seed(200, |random| {
        let length = random.random_range(0..12);
        let text: String = (0..length).map(|_| PIECES[random.random_range(0..16)]).collect();
        let mut game =
            game(&[("controls", "full"), ("lang", "de")], &format!("#N {text}\n#C {text}\no!"));
        for attribute in ["size", "rule", "density", "seed", "theme", "controls"] {
            game.set_attribute(attribute, Some(&text));
        }
        for name in COMMANDS {
            let _ = game.command(name, &text, Origin::User);
            parsed(&game.view());
        }
        for section in &Group::ALL[Group::Modes as usize..] {
            game.user("section", section.name());
            parsed(&game.view());
        }
        parsed(&game.take_events().unwrap());
    });
}

#[test]
fn a_files_name_and_comments_are_shown_as_they_are() {
    let game = game(&[], "#N <x>\"A\\B\"</x>\n#C one\n#C {0}\no!");
    assert_eq!(game.shown("title"), "<x>\"A\\B\"</x>");
    assert_eq!(game.shown("about"), "one\n{0}");
}

#[test]
fn the_bands_of_a_large_canvas_join_up_to_the_whole_picture() {
    for_each_seed(12, |random| {
        let mut game = any_game(random);
        game.resize_canvas(1500, random.random_range(800..900), 1.0);
        game.zoom(2f64.powi(random.random_range(-6..2)), Pixel { x: 700.0, y: 400.0 });
        let (mut joined, mut bands) = (Vec::new(), 0);
        game.paint(&mut Default::default(), &mut |band| {
            assert_eq!(band.top as usize * 1500, joined.len());
            joined.extend_from_slice(band.shown());
            bands += 1;
        });
        let mut whole = crate::render::Frame::default();
        whole.paint(&game.run.universe, &game.camera, &game.palette, None);
        assert!(bands > 1 && joined == whole.shown());
    });
}
