//! What reads the document finds the user's work, whatever the run has done since.

use super::*;
use crate::pattern::read;

const DESIGN: &str = ".O. ..O OOO";

/// A glider, drawn on an empty board.
fn design() -> Game {
    let mut game = game(&[("size", "20x20"), ("controls", "full")], "empty");
    picture(DESIGN).into_iter().for_each(|cell| game.stroke(&[cell]));
    game
}

/// The cells that the main page would keep.
fn kept(game: &Game) -> Option<Cells> {
    let drawing = export::drawing(game, None).filter(|drawing| drawing.is_drawn)?;
    Some(cells_of(&read(&drawing.text?).unwrap().cells))
}

fn after(cells: Cells, generations: u64, rule: Rule, surface: Surface) -> Cells {
    (0..generations).fold(cells, |cells, _| oracle(&cells, rule, surface))
}

#[test]
fn the_drawing_is_kept_and_not_the_debris_of_its_run() {
    let mut game = design();
    game.user("step", 71);
    assert_eq!(kept(&game), Some(picture(DESIGN)));
    game.user("undo", NOTHING);
    game.user("redo", NOTHING);
    assert_eq!((game.run().stats().generation, kept(&game)), (71, Some(picture(DESIGN))));

    game.stroke(&[point(9, 9)]);
    assert_eq!(kept(&game), Some(game.alive()));
    game.user("reset", NOTHING);
    assert_eq!(kept(&game), Some(picture(DESIGN)));
}

#[test]
fn returning_to_an_untouched_start_gives_nothing_to_keep() {
    let mut game = design();
    game.user("randomize", json!({}));
    game.user("open", "collision");
    game.user("undo", NOTHING);
    assert_eq!(export::drawing(&game, None), None);
}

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
    tick(&mut game, 0.0, &mut Slice::until(&|| true));

    let (now, high_life) = (game.run().stats().generation, Rule::parse("B36/S23").unwrap());
    let cells = after(after(start, 60, Rule::LIFE, torus), 20, high_life, torus);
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
    unpack(&mut again, &pack(&mut game, true));
    assert_eq!(again.shown("/lesson/score"), json!({"won": 0, "rounds": 1}));
    assert_eq!(again.cell_rect(point(3, 3)), game.cell_rect(point(3, 3)));
    again.user("reset", NOTHING);
    assert_eq!(again.alive(), opened);
}

#[test]
fn a_recovered_game_has_the_edits_of_later_generations() {
    let mut game = design();
    game.user("step", 8);
    game.stroke(&[point(10, 2), point(12, 2)]);

    let mut recovered = Game::new(|| 0);
    unpack(&mut recovered, &pack(&mut game, false));
    assert_eq!(recovered.alive(), picture(DESIGN));
    recovered.user("step", 8);
    assert_eq!(recovered.everything(), game.everything());
}

#[test]
fn short_of_memory_the_start_and_the_latest_edit_stay() {
    let mut page = Page::new();
    page.history_budget = 0;
    let shared = page.add(design());
    for column in 8..18 {
        shared.borrow_mut().user("step", 1);
        shared.borrow_mut().toggle(point(column, 15));
        page.trim_history();
    }
    let game = &mut shared.borrow_mut();
    assert_eq!(kept(game), Some(game.alive()));
    assert_eq!(game.run().document().edit_after(0).map(|edit| edit.generation), Some(10));
    game.user("reset", NOTHING);
    assert_eq!(game.alive(), picture(DESIGN));
}

#[test]
fn what_is_shared_opens_as_it_was_seen() {
    let looks = [("theme", "dark"), ("speed", "2.5"), ("mode", "explain")];
    let mut seen = game(&looks, "#N Mine\n#C A comment\nx=3,y=3,rule=B36/S23:P9,7\nbo$2bo$3o!");
    seen.user("step", 3);
    let shared = export::share(&seen, None).unwrap();
    let attributes: Vec<(&str, &str)> =
        shared.attributes.iter().map(|(name, value)| (name.into(), value.as_str())).collect();
    assert_eq!(attributes, looks);

    let opened = game(&attributes, &shared.text);
    assert_eq!((opened.alive(), opened.surface()), (seen.alive(), seen.surface()));
    for part in ["/settings", "/caption", "/counters/generation", "/lesson"] {
        assert_eq!(opened.shown(part), seen.shown(part), "{part}");
    }
}
