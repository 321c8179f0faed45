//! Who may give which command.

use crate::game::testing::*;

#[test]
fn nothing_that_a_user_does_changes_a_readonly_board() {
    let mut game = game(&[("readonly", ""), ("controls", "full"), ("mode", "edit")], "glider");
    game.toggle(point(0, 0));
    game.script("selection", "all");
    let before = game.everything();
    game.stroke(&[point(1, 1), point(5, 5)]);
    for key in ["a", "z", "Enter", "Delete", "t", "ArrowLeft", "m", "h"] {
        for (shift, command) in [(false, true), (true, false), (false, false)] {
            game.key(key, shift, command);
        }
    }
    let commands = json!([
        "clear", "classroom", "undo", {"randomize": {}}, {"open": "block"}, {"stamp": "block"},
        {"size": [9, 9]}, {"edges": "dead"}, {"rule": "Seeds"}, {"selection": "delete"},
        {"set-cell": [[3, 3], true]}, {"attribute": ["readonly", null]},
    ]);
    let mut commands = commands_of(&commands);
    commands
        .push(Command::Pointer(PointerCommand::Paint { cells: vec![point(3, 3)], begins: true }));
    for command in commands {
        assert_eq!(dispatch(&mut game, command.clone(), Origin::User), Ok(false), "{command:?}");
    }
    game.open_file("3o!", LoadPurpose::Paste);
    assert_eq!(game.everything(), before);

    game.script("clear", NOTHING);
    assert_eq!(game.alive(), Cells::new());
}

#[test]
fn a_key_works_only_where_its_control_is_offered() {
    for (key, group) in [
        (" ", "play"),
        ("n", "step"),
        ("b", "timeline"),
        ("r", "reset"),
        ("e", "modes"),
        ("?", "help"),
    ] {
        assert!(!game(&[("controls", "none")], "glider").type_key(key), "{key}");
        assert!(game(&[("controls", group)], "glider").type_key(key), "{key}");
    }
}

#[test]
fn whoever_stops_the_game_by_a_click_can_go_on() {
    let mut game = game(&[("controls", "none")], "glider");
    game.set_attribute("autoplay", Some(""));
    game.stroke(&[point(1, 1)]);
    assert!(!game.is_running() && game.type_key(" ") && game.is_running());
}
