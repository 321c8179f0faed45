//! A gesture does the job of the chosen tool and no other, by mouse, finger and keyboard alike.

use crate::game::testing::*;

const TOOLS: [&str; 5] = ["invert", "draw", "erase", "select", "pan"];
const ROW: [Point; 2] = [point(38, 25), point(42, 25)];

/// With every second cell of `ROW` alive, and more board than the view shows.
fn zoomed_in() -> Game {
    let cells = moved(&picture(".O.O."), ROW[0]);
    let mut game = game_of(&cells, Rule::LIFE, Surface::Torus(Size::DEFAULT));
    game.user("zoom", "in");
    game
}

fn drag(game: &mut Game, contact: Contact, [from, to]: [Point; 2]) {
    let [from, to] = [from, to].map(|cell| game.middle_of(cell));
    game.press(1, from, contact);
    game.move_to(1, to);
    game.release(1);
}

/// The cells of the row, whether something is selected, and whether the view has moved.
fn effect(game: &Game) -> (Cells, bool, bool) {
    let has_moved = game.cell_rect(ROW[0]) != zoomed_in().cell_rect(ROW[0]);
    (moved(&game.alive(), Point::default() - ROW[0]), game.editor.selection().is_some(), has_moved)
}

#[test]
fn a_drag_does_the_tools_job_whatever_came_before() {
    let rows = ["O.O.O", "OOOOO", ".....", ".O.O.", ".O.O."];
    for (tool, row) in TOOLS.into_iter().zip(rows) {
        for contact in [Contact::Mouse, Contact::Touch] {
            for before in [&[][..], &["play", "pause", "reset"], &["play"]] {
                let mut game = zoomed_in();
                game.user("tool", tool);
                before.iter().for_each(|name| game.user(name, NOTHING));
                drag(&mut game, contact, ROW);
                let expected = (picture(row), tool == "select", tool == "pan");
                assert_eq!(effect(&game), expected, "{tool} by {contact:?} after {before:?}");
            }
        }
    }
}

#[test]
fn enter_does_what_a_click_does() {
    for tool in TOOLS {
        for cell in [ROW[0], ROW[0] + point(1, 0)] {
            let [mut clicked, mut typed] = [zoomed_in(), zoomed_in()];
            clicked.user("tool", tool);
            clicked.stroke(&[cell]);
            typed.user("tool", tool);
            typed.move_to(1, typed.middle_of(cell));
            typed.type_key("Enter");
            assert_eq!(effect(&typed), effect(&clicked), "{tool}");
            assert!(!["select", "pan"].contains(&tool) || effect(&typed) == effect(&zoomed_in()));
        }
    }
}

#[test]
fn a_click_on_a_running_board_only_pauses() {
    let mut game = zoomed_in();
    game.user("play", NOTHING);
    game.stroke(&ROW[..1]);
    assert_eq!((game.is_running(), effect(&game)), (false, effect(&zoomed_in())));
}

#[test]
fn a_finger_without_a_tool_moves_a_view_that_has_more_to_show() {
    let mut game = zoomed_in();
    assert_eq!([game.shown("/capturesTouch"), game.shown("/status/showsPanHint")], [true, true]);
    drag(&mut game, Contact::Touch, ROW);
    assert_eq!(effect(&game), (picture(".O.O."), false, true));
}

#[test]
fn after_a_tap_an_upward_swipe_is_still_the_pages() {
    let mut game = game(&[], "empty");
    drag(&mut game, Contact::Scroller, [point(5, 5); 2]);
    assert_eq!((game.alive().len(), game.shown("/capturesTouch")), (1, json!(false)));
    drag(&mut game, Contact::Scroller, [point(9, 20), point(10, 10)]);
    assert_eq!(game.alive().len(), 1);
    drag(&mut game, Contact::Scroller, ROW);
    assert_eq!(game.alive().len(), 6);
    game.user("stop-editing", NOTHING);
    assert_eq!(game.shown("/settings/mode"), "watch");
}

#[test]
fn a_floating_part_goes_back_when_the_mouse_leaves_for_the_buttons() {
    let mut game = game(&[], "empty");
    game.user("stamp", "glider");
    let place = game.editor.floating().unwrap().area;
    for y in 30..50 {
        game.move_to(1, game.middle_of(point(70, y)));
    }
    assert_eq!(game.editor.floating().unwrap().area.centre(), point(70, 49));
    handle_input(&mut game, Input::Leave(0.0));
    game.user("selection", "place");
    assert_eq!(game.alive(), moved(&picture(DESIGN), place.corner()));
}

#[test]
fn a_floating_part_stays_where_the_mouse_has_rested() {
    let mut game = game(&[], "empty");
    game.user("stamp", "glider");
    for (y, time) in [(10, 5000.0), (11, 5020.0), (30, 6000.0), (49, 6020.0)] {
        let to = game.middle_of(point(11, y));
        handle_input(&mut game, Input::Move { id: 1, to, time });
    }
    handle_input(&mut game, Input::Leave(6040.0));
    game.user("selection", "place");
    assert_eq!(game.alive(), moved(&picture(DESIGN), point(10, 10)));
}

#[test]
fn a_double_click_places_a_part_and_adds_no_cell_and_no_selection() {
    let mut game = game(&[], "empty");
    game.user("stamp", "glider");
    for time in [1e9, 1e9 + 150.0] {
        let at = game.middle_of(point(11, 11));
        handle_input(&mut game, Input::Press { id: 1, at, contact: Contact::Mouse, time });
        game.release(1);
    }
    assert_eq!(
        (game.alive(), game.editor.selection()),
        (moved(&picture(DESIGN), point(10, 10)), None)
    );
}

#[test]
fn a_drag_moves_a_selection_that_was_made_under_another_tool() {
    let mut game = design();
    game.key("a", false, true);
    game.stroke(&[point(5, 5), point(8, 5)]);
    assert_eq!(game.alive(), moved(&picture(DESIGN), point(3, 0)));
    game.type_key("Escape");
    assert_eq!(game.shown("/tool"), "invert");
}

#[test]
fn a_second_stamp_appears_beside_the_first() {
    let mut game = game(&[], "empty");
    game.user("stamp", "glider");
    drag(&mut game, Contact::Touch, [point(20, 20); 2]);
    game.user("stamp", "glider");
    game.user("selection", "place");
    let cells = game.alive();
    assert_eq!(after(cells.clone(), 4, Rule::LIFE, game.surface()), moved(&cells, point(1, 1)));
    assert_eq!(cells.len(), 10);
}

#[test]
fn shortcuts_work_without_latin_letters() {
    let mut game = design();
    let mut press = |key: &str, code: &str, command| {
        let was_ours = handle_input(
            &mut game,
            Input::Key { key: key.into(), code: code.into(), shift: false, command },
        );
        game.finish();
        (was_ours, game.run().stats().generation, game.alive().len())
    };
    assert_eq!(press("я", "KeyZ", true), (true, 0, 4));
    assert_eq!(press("ى", "KeyN", false).1, 1);
    // Dvorak: the letter counts, not its place.
    assert_eq!(press("b", "KeyN", false), (true, 0, 4));
}

#[test]
fn a_round_of_predict_scores_once() {
    let mut game = game(&[("mode", "predict")], "blinker");
    game.user("predict", "next");
    game.user("predict", "check");
    for (name, value) in
        [("mode", json!("watch")), ("mode", json!("predict")), ("predict", json!("check"))]
    {
        game.user(name, value);
    }
    assert_eq!((game.run().stats().generation, game.shown("/lesson/score/rounds")), (0, json!(1)));
    game.user("predict", "next");
    game.user("predict", "next");
    game.user("predict", "check");
    assert_eq!((game.run().stats().generation, game.shown("/lesson/score/rounds")), (1, json!(2)));
}
