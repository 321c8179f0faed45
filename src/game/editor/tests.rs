//! The selection and the stamp, against a model that wraps each cell on its own.

use crate::game::testing::*;

/// A soup on a torus, with a selection that often reaches across the seams.
fn selected_soup(random: &mut Random) -> (Game, Rect) {
    let size = Size { width: random.random_range(8..16), height: random.random_range(8..16) };
    let mut game = game_of(&soup(random, size.rect(), 0.4), Rule::LIFE, Surface::Torus(size));
    let from = any_cell(random, size.rect());
    let to = from + point(random.random_range(1..8), -random.random_range(0..8i64));
    game.user("tool", "select");
    game.stroke(&[from, to]);
    (game, Rect::from_corners(from, to))
}

/// The live cells outside an area, and those inside it by their place in it.
fn split(game: &Game, area: Rect) -> (Cells, Cells) {
    let (mut outside, mut inside) = (game.alive(), Cells::new());
    for place in (0..area.height).flat_map(|y| (0..area.width).map(move |x| point(x, y))) {
        if outside.remove(&game.surface().locate(area.corner() + place).unwrap()) {
            inside.insert(place);
        }
    }
    (outside, inside)
}

fn wrapped(game: &Game, cells: &Cells, corner: Point) -> Cells {
    cells.iter().map(|&cell| game.surface().locate(corner + cell).unwrap()).collect()
}

#[test]
fn a_selection_is_flipped_rotated_and_deleted_across_the_seam() {
    for_each_seed(100, |random| {
        for key in ["h", "v", "t", "Delete"] {
            let (mut game, area) = selected_soup(random);
            let ((outside, inside), Rect { width, height, .. }) = (split(&game, area), area);
            let turn = |&Point { x, y }: &Point| match key {
                "h" => Some(point(width - 1 - x, y)),
                "v" => Some(point(x, height - 1 - y)),
                "t" => Some(point(height - 1 - y + (width - height) / 2, x - (width - height) / 2)),
                _ => None,
            };
            let turned = wrapped(&game, &inside.iter().filter_map(turn).collect(), area.corner());
            assert!(game.type_key(key));
            assert_eq!(game.alive(), &outside | &turned, "{key}");
        }
    });
}

#[test]
fn a_selection_is_dragged_across_the_seam() {
    for_each_seed(100, |random| {
        let (mut game, area) = selected_soup(random);
        let (outside, inside) = split(&game, area);
        let grip = game.surface().locate(any_cell(random, area)).unwrap();
        let to = any_cell(random, game.surface().rect());
        game.press(1, game.middle_of(grip), Contact::Mouse);
        game.move_to(1, game.middle_of(to));
        assert_eq!(game.shown("/status/isPlacing"), false, "a new bar would move the board");
        game.release(1);
        assert_eq!(game.alive(), &outside | &wrapped(&game, &inside, area.corner() + to - grip));
    });
}

#[test]
fn a_copy_from_across_the_seam_is_pasted_in_one_piece() {
    for_each_seed(50, |random| {
        let (mut game, area) = selected_soup(random);
        let at_origin = |cells: Cells| {
            moved(
                &cells,
                Point::default()
                    - tree_of(&cells).as_quadtree().bounds().unwrap_or_default().corner(),
            )
        };
        let mut other = game_of(&Cells::new(), Rule::LIFE, Surface::Plane);
        other.user("mode", "edit");
        other.open_file(&game.copy(), LoadPurpose::Paste);
        other.user("selection", "place");
        assert_eq!(at_origin(other.alive()), at_origin(split(&game, area).1));
    });
}

#[test]
fn a_random_fill_changes_only_the_selection() {
    for_each_seed(30, |random| {
        let (mut game, area) = selected_soup(random);
        let (outside, _) = split(&game, area);
        game.set_attribute("density", Some("100"));
        game.user("selection", "fill");
        let (after, inside) = split(&game, area);
        assert_eq!((after, inside.len() as i64), (outside, area.width * area.height));
    });
}

#[test]
fn a_stamp_changes_nothing_until_it_is_placed_and_dead_edges_cut_nothing_off() {
    let mut game = game(&[("size", "10x10"), ("edges", "dead")], "empty");
    game.user("stamp", "glider");
    game.move_to(1, game.middle_of(point(9, 0)));
    assert_eq!((game.shown("/status/isPlacing"), game.alive()), (json!(true), Cells::new()));
    game.stroke(&[point(9, 0)]);
    assert_eq!(game.alive(), moved(&picture(".O. ..O OOO"), point(7, 0)));
}

#[test]
fn pasting_an_empty_selection_leaves_the_board_alone() {
    let mut game = game(&[("controls", "tools")], "collision");
    let before = game.everything();
    game.user("tool", "select");
    game.stroke(&[point(0, 0), point(1, 1)]);
    let copied = game.copy();
    game.open_file(&copied, LoadPurpose::Paste);
    assert_eq!(game.everything(), before);
}

#[test]
fn four_turns_over_a_neighbour_or_against_a_wall_give_the_same_board() {
    for edges in ["wrap", "dead"] {
        for top in [0, 21] {
            let mut game = game(&[("edges", edges), ("controls", "full")], "empty");
            let cells = moved(
                &picture("..O....O.. OO.OOOO.OO ..O....O.. .......... ....OO.... ....OO...."),
                point(26, top),
            );
            cells.iter().for_each(|&cell| game.toggle(cell));
            game.user("tool", "select");
            game.stroke(&[point(26, top), point(35, top + 2)]);
            game.user("selection", "rotate");
            assert_ne!(game.alive(), cells);
            (0..3).for_each(|_| game.user("selection", "rotate"));
            assert_eq!(game.alive(), cells, "{edges} {top}");
        }
    }
}

#[test]
fn a_copied_piece_floats_after_a_run_and_a_reset() {
    let mut game = design();
    game.user("selection", "all");
    let copied = game.copy();
    game.user("play", NOTHING);
    game.user("step", 2);
    game.user("reset", NOTHING);
    game.open_file(&copied, LoadPurpose::Paste);
    assert_eq!((game.shown("/status/isPlacing"), game.alive()), (json!(true), picture(DESIGN)));
}

#[test]
fn playing_places_what_floats() {
    let mut game = game(&[("controls", "full")], "random");
    game.user("clear", NOTHING);
    game.open_file(GLIDER, LoadPurpose::Paste);
    game.user("play-or-pause", NOTHING);
    assert_eq!((game.alive().len(), game.is_running()), (5, true));
}

#[test]
fn undo_drops_what_floats_and_nothing_else() {
    let mut game = design();
    game.user("stamp", "block");
    game.key("z", false, true);
    assert_eq!((game.shown("/status/isPlacing"), game.alive()), (json!(false), picture(DESIGN)));
}
