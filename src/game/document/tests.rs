//! What reads the document finds the user's work, whatever the run has done since.

use crate::game::testing::*;

#[test]
fn playing_replays_a_change_of_rule_or_edges() {
    let mut game = game(&[("speed", "max")], "collision");
    let (start, torus) = (game.alive(), game.surface());
    game.user("step", 60);
    game.user("rule", "HighLife");
    game.user("step", 20);
    game.user("edges", "dead");
    game.user("back", 80);
    game.user("play", NOTHING);
    tick(&mut game, 0.0, &mut TimeBudget::until(&|| true));

    let (now, high_life) = (game.run().stats().generation, Rule::parse("B36/S23").unwrap());
    let cells = after(after(start, 60, Rule::LIFE, torus), 20, high_life.clone(), torus);
    assert_eq!(game.alive(), after(cells, now - 80, high_life, Surface::Walled(Size::DEFAULT)));
}

#[test]
fn a_jump_stops_at_an_edit() {
    let mut game = game(&[], GLIDER);
    let block = moved(&picture("OO OO"), point(0, 500));
    game.user("step", 1001);
    block.iter().for_each(|&cell| game.toggle(cell));
    game.user("back", 1001);
    game.user("step", 4_000_000);
    assert_eq!(game.alive(), &block | &moved(&picture(DESIGN), point(1_000_000, 1_000_000)));
    game.user("go-to", 1000);
    assert_eq!(game.alive(), moved(&picture(DESIGN), point(250, 250)));
}

#[test]
fn undo_brings_back_the_edits_that_an_earlier_one_replaced() {
    let mut game = design();
    game.user("step", 8);
    game.stroke(&[point(10, 2), point(12, 2)]);
    let edited = game.everything();
    game.user("back", 4);
    game.toggle(point(15, 15));
    game.user("undo", NOTHING);
    game.user("step", 4);
    assert_eq!(game.everything(), edited);
}

#[test]
fn a_detached_game_keeps_the_opened_pattern_the_score_and_the_camera() {
    let mut game = game(&[("mode", "predict")], "glider");
    let opened = game.alive();
    game.toggle(point(0, 0));
    game.user("predict", "check");
    game.user("zoom", "in");

    let mut again = Game::new(|| 0);
    restore_state(&mut again, &save_state(&game, true));
    assert_eq!(again.shown("/lesson/score"), json!({"won": 0, "rounds": 1}));
    assert_eq!(again.cell_rect(point(3, 3)), game.cell_rect(point(3, 3)));
    again.script("reset", NOTHING);
    assert_eq!(again.alive(), opened);
}

#[test]
fn a_recovered_game_has_the_edits_of_later_generations() {
    let mut game = design();
    game.user("step", 8);
    game.stroke(&[point(10, 2), point(12, 2)]);

    let mut recovered = Game::new(|| 0);
    restore_state(&mut recovered, &save_state(&game, false));
    assert_eq!(recovered.alive(), picture(DESIGN));
    recovered.user("step", 8);
    assert_eq!(recovered.everything(), game.everything());
}

#[test]
fn short_of_memory_the_start_and_the_latest_edit_stay() {
    let mut page = SharedMemory::new();
    page.history_budget = 0;
    let shared = page.add(design());
    for column in 8..18 {
        shared.borrow_mut().user("step", 1);
        shared.borrow_mut().toggle(point(column, 15));
        page.trim_history();
    }
    let game = &mut shared.borrow_mut();
    assert_eq!(game.run().document().edit_after(0).map(|edit| edit.generation), Some(10));
    game.user("reset", NOTHING);
    assert_eq!(game.alive(), picture(DESIGN));
}

#[test]
fn a_new_edit_in_the_past_says_what_it_replaces() {
    let mut game = design();
    game.user("step", 8);
    game.stroke(&[point(10, 2), point(12, 2)]);
    let edited = game.everything();
    game.user("back", 4);
    assert_eq!(game.notice_text(), "");
    game.stroke(&[point(15, 15), point(17, 15)]);
    assert_eq!(
        game.notice_text(),
        "This change replaces those that you made in generation 8 and later."
    );
    assert_eq!(game.shown("/status/offersUndo"), true);
    game.user("undo", NOTHING);
    game.user("go-to", 8);
    assert_eq!((game.everything(), game.notice_text()), (edited, String::new()));
}

#[test]
fn the_offer_to_undo_ends_with_the_next_step() {
    let mut game = design();
    game.user("step", 8);
    game.stroke(&[point(10, 2)]);
    game.user("reset", NOTHING);
    assert_eq!(game.shown("/status/offersUndo"), true);
    game.type_key("Enter");
    assert_eq!(game.shown("/status/offersUndo"), false);
}

#[test]
fn the_reset_button_keeps_what_was_drawn_at_the_start_and_the_method_does_not() {
    let mut game = game(&[], "glider");
    let opened = game.alive();
    game.toggle(point(0, 0));
    let drawn = game.alive();
    game.user("step", 4);
    game.user("reset", NOTHING);
    game.user("reset", NOTHING);
    assert_eq!((game.alive(), game.notice_text()), (drawn, String::new()));
    game.script("reset", NOTHING);
    assert_eq!(game.alive(), opened);
}

#[test]
fn the_reset_button_says_that_it_drops_a_later_drawing() {
    let mut game = design();
    game.user("step", 30);
    game.stroke(&[point(15, 2), point(17, 2)]);
    let edited = game.everything();
    game.user("reset", NOTHING);
    game.user("reset", NOTHING);
    assert_eq!(game.notice_text(), "Reset has dropped what you drew in generation 30 and later.");
    game.user("undo", NOTHING);
    assert_eq!(game.everything(), edited);
}

#[test]
fn a_smaller_board_asks_before_it_cuts_the_start_pattern() {
    let mut game = game(&[("size", "60x20"), ("edges", "dead")], "2o38bo$2o!");
    game.user("step", 1);
    game.user("size", [25, 25]);
    assert!(game.notice_text().starts_with("1 live cell of the start pattern would be cut off"));
    assert_eq!(game.surface().size(), Size::new(60, 20));
    game.user("confirm", NOTHING);
    game.user("reset", NOTHING);
    assert!(game.notice_text().starts_with("The new board cut off 1 live cell"));
}
