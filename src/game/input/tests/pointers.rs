//! Drawing and moving the view.

use crate::game::testing::*;

#[test]
fn each_tool_treats_every_cell_of_a_stroke_once() {
    for (tool, expected) in [("invert", "O.O.O"), ("draw", "OOOOO"), ("erase", ".....")] {
        let mut game = game_of(&picture(".O.O."), Rule::LIFE, Surface::Torus(Size::DEFAULT));
        game.user("tool", tool);
        game.stroke(&[point(0, 0), point(4, 0), point(1, 0)]);
        assert_eq!(game.alive(), picture(expected), "{tool}");
    }
}

#[test]
fn the_first_finger_of_a_pinch_leaves_no_cell() {
    let mut game = game(&[("mode", "edit")], "empty");
    let width = game.cell_rect(point(0, 0)).width;
    game.press(1, game.middle_of(point(30, 25)), Contact::Touch);
    game.press(2, game.middle_of(point(40, 25)), Contact::Touch);
    game.move_to(2, game.middle_of(point(50, 25)));
    game.release(1);
    game.release(2);
    assert_eq!((game.alive(), game.history.can_undo()), (Cells::new(), false));
    assert_eq!(game.cell_rect(point(0, 0)).width, 2 * width);
}

#[test]
fn dragging_over_a_pattern_too_small_for_a_grid_moves_the_view() {
    let mut game = game(&[], "o2000$2000bo!");
    let (cells, before) = (game.alive(), game.cell_rect(point(0, 0)));
    game.stroke(&[point(0, 0), point(1024, 0)]);
    assert_eq!(game.alive(), cells);
    assert_eq!(game.cell_rect(point(-1024, 0)), before);
}

#[test]
fn the_plane_keeps_its_zoom_when_the_canvas_changes_during_editing() {
    let mut game = game(&[("edges", "infinite")], "empty");
    game.stroke(&[point(3, 3)]);
    let before = game.cell_rect(point(3, 3));
    game.resize_canvas(641, 381, 1.0);
    assert_eq!(game.cell_rect(point(3, 3)), before.translate(point(0, -10)));
}

#[test]
fn follow_keeps_the_pattern_in_view_until_the_user_zooms_into_it() {
    let mut game = game(&[("edges", "infinite")], "gosper-gun");
    game.user("follow", NOTHING);
    for _ in 0..20 {
        game.user("step", 100);
        game.paint(&mut Frame::default(), &mut |_| {});
        assert!(
            game.alive().iter().all(|&cell| game.viewport.camera().visible_area().contains(cell))
        );
    }
    game.zoom(16.0, Pair(Some(0.0), Some(0.0)));
    let closer = game.cell_rect(point(0, 0));
    game.paint(&mut Frame::default(), &mut |_| {});
    assert_eq!((game.cell_rect(point(0, 0)), game.shown("/isFollowing")), (closer, json!(false)));
}

#[test]
fn any_input_at_any_zoom_can_be_painted() {
    const KEYS: [&str; 16] = [
        "+",
        "-",
        "f",
        "w",
        "d",
        "e",
        "p",
        "c",
        "n",
        "b",
        "t",
        "m",
        "Enter",
        "ArrowUp",
        "ArrowLeft",
        "Escape",
    ];
    const COMMANDS: [(&str, &str); 8] = [
        ("switch", "trail"),
        ("mode", "explain"),
        ("switch", "counts"),
        ("switch", "changes"),
        ("tool", "select"),
        ("tool", "invert"),
        ("stamp", "glider"),
        ("mode", "watch"),
    ];
    for_each_seed(60, |random| {
        let (mut game, mut frame) = (any_game(random), Frame::default());
        if random.random() {
            game.user("follow", NOTHING);
        }
        game.resize_canvas(random.random_range(0..150), random.random_range(0..150), 2.0);
        for _ in 0..80 {
            let [x, y] = [(); 2].map(|()| random.random_range(-50.0..200.0));
            let (id, at) = (random.random_range(1..3), Pair(Some(x), Some(y)));
            match random.random_range(0..8) {
                0 => game.press(
                    id,
                    at,
                    if random.random() { Contact::Touch } else { Contact::Mouse },
                ),
                1 => game.move_to(id, at),
                2 => game.release(id),
                3 => _ = handle_input(&mut game, Input::Cancel(id)),
                4 => game.zoom(2f64.powi(random.random_range(-40..50)), at),
                5 => {
                    let (name, value) = COMMANDS[random.random_range(0..COMMANDS.len())];
                    game.try_user(name, value).unwrap();
                }
                _ => drop(game.type_key(KEYS[random.random_range(0..KEYS.len())])),
            }
            game.paint(&mut frame, &mut |_| {});
            assert_eq!(game.alive().len() as u128, game.run().stats().population);
        }
    });
}
