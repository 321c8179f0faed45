//! The view, and the picture on the canvas.

use crate::game::testing::*;
use render::paint_border;
use strum::VariantArray;

#[test]
fn whatever_the_user_types_can_be_said() {
    const PIECES: [&str; 16] = [
        "\"", "\\", "\n", "\0", "\u{1f}", "\t", "{0}", "ä", "😀", "\u{2028}", "1", "9", "x", ".",
        "^", "e",
    ];
    for_each_seed(200, |random| {
        let length = random.random_range(0..12);
        let text: String = (0..length).map(|_| PIECES[random.random_range(0..16)]).collect();
        let mut game = game(&[("controls", "full")], &format!("#N {text}\n#C {text}\no!"));
        for attribute in ["size", "rule", "density", "seed", "theme", "controls"] {
            game.set_attribute(attribute, Some(&text));
        }
        for name in ["rule", "speed", "back", "open", "stamp"] {
            let _ = game.try_user(name, &text);
            assert!(game.notice_text().contains("Attribute theme") || text.trim().is_empty());
        }
        for section in &Group::VARIANTS[Group::Modes as usize..] {
            game.set_attribute("controls", Some("full"));
            game.user("section", section);
            assert_eq!(game.shown("/section/group"), json!(section));
        }
    });
}

#[test]
fn a_files_name_and_comments_are_shown_as_they_are() {
    let game = game(&[], "#N <x>\"A\\B\"</x>\n#C one\n#C {0}\no!");
    assert_eq!(game.shown("/caption/title"), "<x>\"A\\B\"</x>");
    assert_eq!(game.shown("/caption/comments"), "one\n{0}");
}

#[test]
fn the_bands_of_a_large_canvas_join_up_to_the_whole_picture() {
    for_each_seed(12, |random| {
        let mut game = any_game(random);
        game.resize_canvas(1500, random.random_range(800..900), 1.0);
        game.zoom(2f64.powi(random.random_range(-6..2)), Pair(Some(700.0), Some(400.0)));
        let (mut joined, mut bands) = (Vec::new(), 0);
        game.paint(&mut Default::default(), &mut |band| {
            assert_eq!(band.top as usize * 1500, joined.len());
            joined.extend_from_slice(band.pixels());
            bands += 1;
        });
        let mut whole = Frame::default();
        whole.paint(game.universe(), game.viewport.camera(), game.viewport.palette(), None);
        paint_border(
            &mut whole,
            game.viewport.camera(),
            game.surface(),
            game.viewport.palette(),
            false,
        );
        assert!(bands > 1 && joined == whole.pixels());
    });
}
