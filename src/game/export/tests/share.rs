//! What is shared opens as it was seen.

use crate::game::testing::*;

#[test]
fn cells_caption_counters_and_looks_come_along() {
    let mut seen =
        game(&[("speed", "2.5")], "#N Mine\n#C If a<b\nx=3,y=3,rule=B36/S23:P9,7\nbo$2bo$3o!");
    seen.user("theme", "dark");
    seen.user("colour", ("alive", "#FF8800"));
    seen.user("mode", "explain");
    seen.user("switch", "counts");
    seen.user("switch", "trail");
    seen.user("step", 3);
    let mut opened = seen.received();
    assert_eq!(opened.everything(), seen.everything());
    for part in ["/settings", "/caption", "/counters", "/lesson"] {
        assert_eq!(opened.shown(part), seen.shown(part), "{part}");
    }
    opened.user("step", 2);
    opened.user("reset", NOTHING);
    assert_eq!(opened.everything(), seen.everything());
}

#[test]
fn the_view_comes_along_and_reset_returns_to_it() {
    for pattern in ["collision", "gosper-gun"] {
        let mut seen = game(&[], pattern);
        seen.zoom(3.0, Pair(Some(150.0), Some(120.0)));
        let mut opened = seen.received();
        let middle = |game: &Game| game.viewport.camera().visible_area().centre();
        let offset = middle(&opened) - middle(&seen);
        assert!(offset.x.abs() <= 1 && offset.y.abs() <= 1, "{offset:?}");
        let [there, here] = [&opened, &seen].map(|game| game.viewport.camera().pixels_per_cell);
        assert!((here..=here * 9 / 8).contains(&there), "{there} for {here}");

        let start = opened.cell_rect(point(0, 0));
        opened.user("fit", NOTHING);
        assert_ne!(opened.cell_rect(point(0, 0)), start);
        opened.user("reset", NOTHING);
        assert_eq!(opened.cell_rect(point(0, 0)), start);
    }
    let mut seen = game(&[], GLIDER);
    seen.user("follow", NOTHING);
    assert_eq!(seen.received().shown("/isFollowing"), true);
}

#[test]
fn a_bad_list_names_its_attribute_and_what_it_takes() {
    for (name, value, hint) in [
        ("colours", "red", "three colours"),
        ("view", "1 2 0 4", "10 5 40 25"),
        ("counters", "1 2", "six whole numbers"),
        ("show", "counts ages", "counts, changes, trail"),
    ] {
        let said = game(&[(name, value)], "empty").notice_text();
        assert!(said.starts_with(&format!("Attribute {name}:")) && said.contains(hint), "{said}");
    }
}
