//! The full grid: writing it, and opening a grid that states its size.

use crate::game::testing::*;

const GLIDER: &str = "4 5\n0 0 0 0 0\n0 0 0 1 0\n0 0 0 0 1\n0 0 1 1 1\n";

fn glider() -> Cells {
    picture("..... ...O. ....O ..OOO")
}

fn size(width: u32, height: u32) -> Size {
    Size { width, height }
}

fn grid_of(game: &mut Game) -> String {
    game.write(json!({"file": "grid"}))
}

#[test]
fn a_grid_has_its_size_and_every_cell() {
    assert_eq!(grid_of(&mut game_of(&glider(), Rule::LIFE, Surface::Torus(size(5, 4)))), GLIDER);
    let walled = grid_of(&mut game_of(&glider(), Rule::LIFE, Surface::Walled(size(5, 4))));
    assert_eq!(walled, format!("{GLIDER}!Rule: B3/S23:P5,4\n"));
    let plane = grid_of(&mut game_of(&picture("OO"), Rule::LIFE, Surface::Plane));
    assert_eq!(plane, "3 4\n0 0 0 0\n0 1 1 0\n0 0 0 0\n!Pos=-1,-1\n");
}

#[test]
fn a_grid_opens_again_as_the_same_board() {
    let check = |mut original: Game| {
        let text = grid_of(&mut original);
        let opened = game(&[], &text);
        let board =
            |game: &Game| (game.alive(), game.surface(), game.rule(), game.next_by_oracle());
        assert_eq!(board(&opened), board(&original), "{text}");
    };
    for_each_seed(60, |random| {
        let mut original = any_game(random);
        original.user("step", 1);
        check(original);
    });
    check(game(&[("rule", "B03/S23"), ("size", "9x7"), ("generation", "1")], "glider"));
    // A size such as `10 11` looks like a row of cells.
    let sides = [3, 10, 11, 101];
    let sizes = sides.into_iter().flat_map(|width| sides.map(|height| size(width, height)));
    for size in sizes.chain([size(1000, 10), size(8192, 3), size(10, 1111)]) {
        check(game_of(&Cells::new(), Rule::LIFE, Surface::Torus(size)));
        check(game_of(&picture("O.O"), Rule::LIFE, Surface::Walled(size)));
    }
    check(game_of(&Cells::new(), Rule::LIFE, Surface::Plane));
}

#[test]
fn a_stated_size_is_the_board_however_the_grid_arrives() {
    for purpose in [LoadPurpose::Load, LoadPurpose::Paste, LoadPurpose::Text] {
        let mut game = game(&[], "pulsar");
        game.open_file(GLIDER, purpose);
        assert_eq!((game.alive(), game.surface()), (glider(), Surface::Torus(size(5, 4))));
    }
}

#[test]
fn the_attributes_win_over_a_stated_size() {
    let walled = game(&[("edges", "dead")], GLIDER);
    assert_eq!((walled.alive(), walled.surface()), (glider(), Surface::Walled(size(5, 4))));
    let larger = game(&[("size", "9x8")], GLIDER);
    let centred = moved(&glider(), point(2, 2));
    assert_eq!((larger.alive(), larger.surface()), (centred, Surface::Torus(size(9, 8))));
}

#[test]
fn a_grid_below_the_smallest_board_opens_on_the_plane() {
    let game = game(&[], "2 4\n0 1 1 0\n0 1 1 0\n");
    assert_eq!((game.alive(), game.surface()), (picture(".OO .OO"), Surface::Plane));
}

#[test]
fn a_grid_that_is_pasted_while_editing_leaves_the_board_as_it_is() {
    let mut game = game(&[("controls", "full")], "empty");
    game.user("mode", "edit");
    game.open_file(GLIDER, LoadPurpose::Paste);
    game.user("selection", "place");
    assert_eq!((game.alive().len(), game.surface()), (5, Surface::Torus(Size::DEFAULT)));
}
