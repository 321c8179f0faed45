//! Undo, redo and saved states.

use crate::game::testing::*;

/// Anything that a user can do to the board, but for running it. Refusals are part of that.
fn change_anything(game: &mut Game, random: &mut Random) {
    let commands = json!([
        "clear", "reset", {"randomize": {"density": 30}}, {"open": "collision"}, {"open": "acorn"},
        {"size": [9, 7]}, {"size": [30, 12]}, "confirm",
        {"edges": "wrap"}, {"edges": "dead"}, {"edges": "infinite"},
        {"rule": "Seeds"}, {"rule-case": {"alive": false, "neighbours": 6}}, {"stamp": "lwss"},
        {"tool": "invert"}, {"tool": "draw"}, {"tool": "erase"}, {"tool": "select"},
        {"selection": "all"}, {"selection": "delete"}, {"selection": "fill"}, {"selection": "move"},
        {"selection": "place"}, {"selection": "rotate"}, {"selection": "flip"}, "undo", "redo",
    ]);
    let commands = commands_of(&commands);
    match random.random_range(0..10) {
        0..3 => game.stroke(&[(); 2].map(|()| any_cell(random, arena(game.surface())))),
        3 => game.open_file(
            GLIDER,
            if random.random() { LoadPurpose::Paste } else { LoadPurpose::Load },
        ),
        _ => {
            let _ = dispatch(
                game,
                commands[random.random_range(0..commands.len())].clone(),
                Origin::User,
            );
        }
    }
}

#[test]
fn any_commands_undone_give_the_start_and_redone_give_the_end() {
    for_each_seed(150, |random| {
        let mut game = any_game(random);
        game.user("step", random.random_range(0..3));
        let start = game.everything();
        for _ in 0..40 {
            change_anything(&mut game, random);
            game.paint(&mut Default::default(), &mut |_| {});
        }
        game.user("selection", "none");
        let end = game.everything();
        let mut steps = 0;
        while game.history.can_undo() {
            game.user("undo", NOTHING);
            steps += 1;
        }
        assert_eq!(game.everything(), start);
        (0..steps).for_each(|_| game.user("redo", NOTHING));
        assert_eq!(game.everything(), end);
    });
}

#[test]
fn two_hundred_strokes_and_random_starts_are_undone_one_by_one() {
    let mut page = SharedMemory::new();
    let shared = page.add(game(&[], "random"));
    let mut boards = Vec::new();
    for step in 0..200 {
        boards.push(shared.borrow().alive());
        match step % 2 {
            0 => shared.borrow_mut().stroke(&[point(0, step / 4), point(70, step / 4)]),
            _ => shared.borrow_mut().user("randomize", json!({"seed": step})),
        }
        page.trim_history();
    }
    while let Some(board) = boards.pop() {
        shared.borrow_mut().user("undo", NOTHING);
        assert_eq!(shared.borrow().alive(), board);
    }
}

#[test]
fn undoing_a_clear_brings_back_the_run_with_its_timeline() {
    let mut game = game(&[], "collision");
    game.user("step", 20);
    let earlier = game.everything();
    game.user("step", 30);
    game.user("clear", NOTHING);
    game.user("undo", NOTHING);
    game.user("back", 30);
    assert_eq!(game.everything(), earlier);
}

#[test]
fn reset_takes_back_the_run_and_then_the_edits_but_never_a_whole_drawing() {
    for pattern in ["glider", "empty"] {
        let mut game = game(&[], pattern);
        let opened = game.alive();
        game.stroke(&[point(1, 1), point(3, 1)]);
        let edited = game.alive();
        game.user("step", 3);
        game.user("reset", NOTHING);
        assert_eq!(game.alive(), edited);
        game.script("reset", NOTHING);
        assert_eq!(&game.alive(), if opened.is_empty() { &edited } else { &opened });
        game.user("undo", NOTHING);
        assert_eq!(game.alive(), edited);
    }
}

#[test]
fn a_saved_state_holds_the_board_and_its_start() {
    for_each_seed(60, |random| {
        let mut game = any_game(random);
        for _ in 0..10 {
            change_anything(&mut game, random);
        }
        game.user("selection", "none");
        game.user("reset", NOTHING);
        let start = game.everything();
        game.user("step", random.random_range(1..9));
        game.toggle(point(1, 1));

        let (mut whole, mut rescued) = (Game::new(|| 0), Game::new(|| 0));
        restore_state(&mut whole, &save_state(&game, true));
        assert_eq!(whole.everything(), game.everything());
        assert_eq!(whole.write(json!({"file": "rle"})), game.write(json!({"file": "rle"})));
        whole.user("reset", NOTHING);
        assert_eq!(whole.everything(), start);
        restore_state(&mut rescued, &save_state(&game, false));
        assert_eq!(rescued.everything(), start);
    });
}
