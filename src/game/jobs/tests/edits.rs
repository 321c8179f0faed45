//! Large changes pause and resume, keep their order, and can be cancelled.

use crate::game::testing::*;

/// In the units of a time budget, which are about nanoseconds.
const MAX_UNPAUSED_WORK: u64 = 15_000_000;

fn large(edges: &str) -> Game {
    game(
        &[("size", "2048x1024"), ("edges", edges), ("density", "10"), ("controls", "full")],
        "random",
    )
}

/// Gives a user's command, and returns how many of the shortest turns of work it takes.
fn turns_of(game: &mut Game, name: &str, value: impl Serialize) -> u32 {
    dispatch(game, command(name, value), Origin::User).unwrap();
    let mut turns = 0;
    while game.is_busy() {
        let budget = &mut TimeBudget::until(&|| true);
        work(game, budget);
        assert!(budget.spent() < MAX_UNPAUSED_WORK, "{name}: {}", budget.spent());
        turns += 1;
    }
    turns
}

#[test]
fn a_large_selection_is_turned_with_pauses_on_either_engine() {
    let cells = soup(&mut rand::SeedableRng::seed_from_u64(1), rect(0, 0, 700, 700), 0.3);
    let cells = &cells | &Cells::from([point(0, 0), point(699, 699)]);
    for surface in [Surface::Plane, Surface::Walled(Size { width: 700, height: 700 })] {
        let mut game = game_of(&cells, Rule::LIFE, surface);
        game.user("selection", "all");
        assert!(turns_of(&mut game, "selection", "rotate") > 10);
        assert!(game.alive() == cells.iter().map(|cell| point(699 - cell.y, cell.x)).collect());
        game.user("undo", NOTHING);
        assert!(game.alive() == cells);
    }
}

#[test]
fn new_starts_and_new_surfaces_come_with_pauses() {
    let mut game = game(&[("controls", "full")], "empty");
    assert_eq!(turns_of(&mut game, "randomize", json!({})), 0, "a small board needs no job");
    assert!(turns_of(&mut game, "size", [8192, 2048]) > 3);
    assert!(turns_of(&mut game, "randomize", json!({"count": 100_000})) > 10);
    assert!(turns_of(&mut game, "edges", "infinite") > 10);
    assert!(turns_of(&mut game, "undo", NOTHING) > 0);
    assert_eq!(game.run().stats().population, 100_000);
}

#[test]
fn cancel_leaves_the_board_as_it_was() {
    let mut game = large("wrap");
    let before = game.everything();
    dispatch(&mut game, command("size", [8192, 8192]), Origin::User).unwrap();
    while game.shown("/status/progress").is_null() {
        work(&mut game, &mut TimeBudget::until(&|| true));
    }
    assert_eq!(game.shown("/status/progress/0"), "preparing");
    game.user("cancel", NOTHING);
    assert!(game.everything() == before && !game.history.can_undo());
}

#[test]
fn commands_wait_behind_a_change_and_a_script_can_finish_it() {
    let mut game = game(&[], "empty");
    game.set_attribute("size", Some("4096x4096"));
    dispatch(&mut game, command("set-cell", ([4000, 4000], true)), Origin::Script).unwrap();
    assert!(game.report().has_pending_script_edit);
    dispatch(&mut game, command("finish-edit", NOTHING), Origin::Script).unwrap();
    assert_eq!(
        (game.report().has_pending_script_edit, game.alive()),
        (false, Cells::from([point(4000, 4000)]))
    );
}

#[test]
fn an_export_holds_the_board_of_its_moment_whatever_follows() {
    for edges in ["wrap", "infinite"] {
        let mut game = large(edges);
        game.user("step", 1);
        let cells = game.alive();
        game.script("write", (json!({"file": "rle"}), json!({})));
        work(&mut game, &mut TimeBudget::until(&|| true));
        game.toggle(point(5, 5));
        game.user("step", 2);
        let text = String::from_utf8(game.take_file()).unwrap();
        assert!(cells_of(&patterns::parse_blocking(&text).unwrap().cells) == cells);
        assert_eq!(game.run().stats().generation, 3);
    }
}
