//! Which of attribute, pattern and default wins, and changes of board.

use crate::game::testing::*;

const ON_A_TORUS: &str = "x=3,y=3,rule=B36/S23:T20,10\nbo$2bo$3o!";

fn board(game: &Game) -> Value {
    let size = game.surface().size();
    let (rule, edges) = (game.universe().rule().to_string(), Edges::of(game.surface()));
    json!([rule, edges, size.map(|size| size.width), size.map(|size| size.height)])
}

#[test]
fn an_attribute_wins_over_the_pattern_and_the_pattern_over_the_default() {
    let cases = [
        (&[][..], "random", json!(["B3/S23", "wrap", 80, 50])),
        (&[], GLIDER, json!(["B3/S23", "infinite", null, null])),
        (&[], ON_A_TORUS, json!(["B36/S23", "wrap", 20, 10])),
        (&[("rule", " seeds ")], ON_A_TORUS, json!(["B2/S", "wrap", 20, 10])),
        (&[("edges", "DEAD")], ON_A_TORUS, json!(["B36/S23", "dead", 20, 10])),
        (&[("size", "9x9")], ON_A_TORUS, json!(["B36/S23", "wrap", 9, 9])),
        (&[("edges", "dead")], GLIDER, json!(["B3/S23", "dead", 80, 50])),
        (
            &[("edges", "infinite"), ("size", "9x9")],
            "glider",
            json!(["B3/S23", "infinite", null, null]),
        ),
    ];
    for (attributes, pattern, expected) in cases {
        assert_eq!(board(&game(attributes, pattern)), expected, "{attributes:?} {pattern}");
    }
    assert_eq!(game(&[("density", "90"), ("count", "17")], "random").alive().len(), 17);
}

#[test]
fn a_pattern_is_centred_on_the_authors_board_or_refused() {
    let mut game = game(&[("size", "9x7")], GLIDER);
    assert_eq!(game.alive(), moved(&picture(".O. ..O OOO"), point(3, 2)));
    let before = game.everything();
    game.open_file("10o!", LoadPurpose::Load);
    assert!(game.notice_text().contains("10 × 1 cells and does not fit"));
    assert_eq!(game.everything(), before);
}

#[test]
fn a_bad_value_is_named_until_it_is_corrected() {
    let mut game = game(&[("edges", "round")], "glider");
    assert!(game.notice_text().starts_with("Attribute edges: “round”"));
    game.set_attribute("edges", Some("dead"));
    assert_eq!((game.notice_text(), game.shown("/isRunning")), (String::new(), json!(false)));
}

#[test]
fn switching_edges_keeps_the_cells() {
    for_each_seed(20, |random| {
        let surface = random_bounded_surface(random);
        let cells = soup(random, arena(surface), 0.3);
        let mut game = game_of(&cells, Rule::LIFE, surface);
        for edges in [Edges::Infinite, Edges::Dead, Edges::Wrap] {
            game.user("edges", edges);
            let expected = edges.to_surface(surface.size().unwrap(), Surface::Plane);
            assert_eq!((game.surface(), &game.alive()), (expected, &cells));
        }
    });
}

#[test]
fn the_user_is_asked_before_cells_are_cut_off() {
    let mut game = game(&[], "100o!");
    game.user("edges", "dead");
    assert_eq!(game.notice_text(), "20 live cells would be cut off by the new board.");
    game.user("dismiss", NOTHING);
    game.user("confirm", NOTHING);
    assert_eq!((game.surface(), game.alive().len()), (Surface::Plane, 100));
    game.user("edges", "dead");
    game.user("confirm", NOTHING);
    assert_eq!((game.surface(), game.alive().len()), (Surface::Walled(Size::DEFAULT), 80));
}

#[test]
fn a_count_may_be_set_before_the_size_that_has_room_for_it() {
    let mut game = game(&[], "random");
    game.set_attribute("count", Some("5000"));
    game.set_attribute("size", Some("90x50"));
    assert_eq!(game.outbox.markup_errors().count(), 1);
    game.set_attribute("size", Some("100x100"));
    assert_eq!((game.run().stats().population, game.outbox.markup_errors().count()), (5000, 0));
}
