//! Tests boards whose cells have many states: drawing, undo, rewind, the clipboard and storage.

use crate::game::testing::*;

/// An electron at the left end of a wire of six cells.
const WIRE: &str = "x = 6, y = 1, rule = WireWorld\nBA4C!";

fn full(pattern: &str) -> Game {
    game(&[("controls", "full"), ("size", "12x12")], pattern)
}

/// The states of the cells, without their places.
fn row(game: &Game) -> Vec<i64> {
    game.states().iter().map(|cell| cell[2]).collect()
}

fn first_cell(game: &Game) -> Point {
    point(game.states()[0][0], game.states()[0][1])
}

#[test]
fn the_pen_draws_its_state_and_undo_brings_back_the_one_before() {
    let mut game = full(WIRE);
    let start = first_cell(&game);
    game.user("pen", 1);
    game.stroke(&[start + point(3, 0), start + point(4, 0)]);
    assert_eq!(row(&game), [2, 1, 3, 1, 1, 3]);
    game.user("undo", NOTHING);
    assert_eq!(row(&game), [2, 1, 3, 3, 3, 3]);
    game.user("redo", NOTHING);
    assert_eq!(row(&game), [2, 1, 3, 1, 1, 3]);
    game.user("pen", 0);
    game.stroke(&[start]);
    assert_eq!(row(&game), [1, 3, 1, 1, 3]);
}

#[test]
fn a_state_that_the_rule_lacks_is_refused() {
    let mut game = full(WIRE);
    let error = dispatch(&mut game, command("set-state", ([0, 0], 4)), Origin::Script).unwrap_err();
    assert!(english(&error).contains("from 0 to 3"), "{}", english(&error));
    assert_eq!(row(&game), [2, 1, 3, 3, 3, 3]);
}

#[test]
fn rewind_and_links_keep_an_edit_of_a_later_generation() {
    let mut game = full(WIRE);
    let start = first_cell(&game);
    game.user("step", 2);
    game.script("set-state", ([start.x, start.y], 1));
    game.user("step", 1);
    for mut game in [game.received(), game] {
        assert_eq!(row(&game), [2, 1, 3, 2, 1, 3]);
        game.user("back", 1);
        assert_eq!(row(&game), [1, 3, 2, 1, 3, 3]);
        game.user("back", 1);
        assert_eq!(row(&game), [3, 2, 1, 3, 3, 3]);
    }
}

#[test]
fn the_selection_and_the_clipboard_keep_states() {
    let mut game = full(WIRE);
    game.user("selection", "all");
    game.user("selection", "mirror");
    game.user("selection", "place");
    assert_eq!(row(&game), [3, 3, 3, 3, 1, 2]);
    game.user("selection", "all");
    let copy = game.copy();
    game.user("selection", "delete");
    assert!(game.states().is_empty());
    game.open_file(&copy, LoadPurpose::Paste);
    game.user("selection", "place");
    assert_eq!(row(&game), [3, 3, 3, 3, 1, 2]);
}

#[test]
fn a_change_to_fewer_states_says_so_and_can_be_undone() {
    let mut game = full(WIRE);
    game.user("rule", "Life");
    assert_eq!(row(&game), [1; 6]);
    assert_eq!(game.notice_text(), "The new rule lacks some states, so 5 cells have changed.");
    game.user("undo", NOTHING);
    assert_eq!((row(&game), game.rule().states()), (vec![2, 1, 3, 3, 3, 3], 4));
}

#[test]
fn history_counts_only_live_cells_and_keeps_markings_and_walls() {
    let mut game = full("x = 9, y = 1, rule = LifeHistory\n3A2.D2.F!");
    game.user("step", 1);
    let states = game.received().states();
    assert_eq!(Vec::from_iter(states.iter().map(|cell| cell[2])), [1, 2, 1, 2, 4, 6, 1]);
    let state = game.ask("state", NOTHING);
    assert_eq!((&state["population"], &state["last"]["born"]), (&json!(3), &json!(2)));
    assert_eq!(game.alive().len(), 3);
}

#[test]
fn what_has_no_meaning_is_neither_counted_nor_offered() {
    let mut game = full(WIRE);
    game.user("step", 1);
    let state = game.ask("state", NOTHING);
    assert_eq!(json!([state["population"], state["sums"], state["last"]]), json!([6, null, null]));
    game.set_attribute("mode", Some("predict"));
    assert_eq!(game.shown("/settings/mode"), "watch");
    assert_eq!(game.shown("/boardInfo/hasCensus"), false);
    game.user("census", NOTHING);
    assert!(game.notice_text().starts_with("Objects are counted only"), "{}", game.notice_text());
}

#[test]
fn the_csv_has_a_column_for_each_state() {
    let mut game = full("x = 2, y = 1, rule = /2/3\n2A!");
    game.user("step", 1);
    assert_eq!(game.ask("export", "csv")["rows"], json!([[0, 2, 2, 0], [1, 6, 4, 2]]));
}

#[test]
fn a_pictured_rule_opens_its_pattern_if_the_library_is_offered() {
    let mut drawn = design();
    drawn.user("pictured-rule", "wire-clock");
    assert!(row(&drawn).contains(&3));
    drawn.user("undo", NOTHING);
    assert_eq!((drawn.alive(), drawn.rule()), (picture(DESIGN), Rule::LIFE));

    drawn.set_attribute("controls", Some("rule"));
    dispatch(&mut drawn, command("pictured-rule", "brain-soup"), Origin::User).unwrap();
    drawn.finish();
    assert_eq!((drawn.alive(), drawn.rule().to_string()), (picture(DESIGN), "/2/3".into()));
}
