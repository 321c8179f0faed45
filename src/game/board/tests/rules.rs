//! Every family of rules and every surface, through all that a user can do.

use crate::game::testing::*;
use patterns::parse_blocking;
use rules::geometry::{Seam, Twist};

fn any_world(random: &mut Random) -> (Cells, Rule, Surface) {
    let size = Size { width: random.random_range(6..16), height: random.random_range(6..16) };
    let surface = if random.random_ratio(1, 4) {
        Surface::Plane
    } else {
        oracle::random_bounded_surface(random, size)
    };
    (soup(random, arena(surface), 0.3), random_rule(random), surface)
}

#[test]
fn steps_rewinds_files_and_predictions_follow_the_oracle() {
    for_each_seed(60, |random| {
        let (cells, rule, surface) = any_world(random);
        let truth =
            Vec::from_iter(naive_generations(cells.clone(), rule.clone(), surface).take(12));
        let (mut game, back) = (game_of(&cells, rule.clone(), surface), random.random_range(1..7));
        game.user("step", 7);
        game.user("back", back);
        assert_eq!(game.alive(), truth[7 - back]);

        let files = ["rle", "cells", "life106", "mc"]
            .map(|file| crate::game::testing::game(&[], &game.write(json!({"file": file}))));
        for mut other in files.into_iter().chain([game.received()]) {
            other.user("step", 3);
            let (cells, _, other_rule, other_surface) = other.everything();
            assert_eq!((&cells, &other_rule, other_surface), (&truth[10 - back], &rule, surface));
        }

        game.user("mode", "predict");
        let changing = Vec::from_iter(&truth[7 - back] ^ &truth[8 - back]);
        game.script("resume-prediction", changing);
        game.user("predict", "check");
        assert!(game.prediction.result().unwrap().is_correct());
    });
}

#[test]
fn under_b0_a_new_rule_a_new_surface_and_undo_keep_the_turn() {
    let (mut game, rule) = (design(), Rule::parse("B03/S23").unwrap());
    game.user("step", 1);
    game.user("rule", "B03/S23");
    game.user("edges", "cross");
    let (cells, surface) = (game.alive(), game.surface());
    game.toggle(point(9, 9));
    game.user("undo", NOTHING);
    game.user("step", 1);
    assert_eq!(game.alive(), naive_step(&cells, rule.transition_at(1), surface));
}

#[test]
fn under_b0_a_piece_from_the_other_turn_gets_a_warning() {
    let mut game = game(&[("controls", "full")], "b0-ship");
    game.user("selection", "all");
    let even = game.copy();
    game.open_file(&even, LoadPurpose::Paste);
    assert_eq!(game.notice_text(), "");
    game.user("selection", "none");
    game.user("step", 1);
    game.user("selection", "all");
    assert_eq!(parse_blocking(&game.copy()).unwrap().generation, 1);
    game.open_file(&even, LoadPurpose::Paste);
    assert!(game.notice_text().contains("one step later"), "{}", game.notice_text());
}

#[test]
fn goals_are_judged_under_the_boards_rule_and_on_its_surface() {
    for (pattern, goal, is_solved) in [
        ("friends-ship", "is=spaceship", true),
        ("hex-clock", "is=oscillator", true),
        ("b0-ship", "is=spaceship", true),
        ("x=3,y=3,rule=Life:K20*,20 bo$2bo$3o!", "is=spaceship period=4", true),
        ("x=3,y=3,rule=Life:K20*,20 bo$2bo$3o!", "spaceships=1 lasts=0", true),
        // Its cells seem to stay, but all the plane around them blinks.
        ("x=1,y=1,rule=B012345678/S o!", "is=still", false),
        ("x=1,y=1,rule=B012345678/S o!", "period=2", true),
    ] {
        let mut game = game(&[("goal", goal)], pattern);
        game.user("task", "check");
        assert_eq!(game.ask("work", NOTHING)["isSolved"], is_solved, "{pattern} {goal}");
    }
}

#[test]
fn the_panel_and_the_attributes_reach_every_surface() {
    let size = Size { width: 20, height: 12 };
    let mut game = game(&[("size", "20x12"), ("edges", "Klein")], GLIDER);
    assert_eq!(game.surface(), Surface::Twisted(size, Twist::Klein(Seam::LeftAndRight, 0)));
    game.user("twist", ("top-and-bottom", "1"));
    game.user("size", (22, 12));
    assert!(game.write(json!({"file": "rle"})).contains("B3/S23:K22*+1,12\n"));
    game.user("edges", "wrap");
    game.user("twist", ("left-and-right", "−5"));
    assert!(game.write(json!({"file": "rle"})).contains("B3/S23:T22,12-5\n"));
    game.try_user("twist", ("left-and-right", "a few")).unwrap_err();
    game.user("twist", ("left-and-right", ""));
    assert_eq!(game.surface(), Surface::Torus(Size { width: 22, height: 12 }));
    game.user("edges", "sphere");
    assert!(game.notice_text().contains("22 × 22") && game.alive().len() == 5);

    let mut game = crate::game::testing::game(&[("edges", "sphere"), ("size", "20x12")], GLIDER);
    assert_eq!(game.ask("state", NOTHING)["size"], json!({"width": 20, "height": 20}));
    game.set_attribute("edges", Some("cross"));
    assert_eq!(game.surface(), Surface::Twisted(size, Twist::Cross));
    let game = crate::game::testing::game(&[("rule", "B3/S23:K20*,12")], "random");
    assert_eq!(game.surface(), Surface::Twisted(size, Twist::Klein(Seam::TopAndBottom, 0)));
}

#[test]
fn hexagons_are_clicked_and_turned_as_hexagons() {
    let mut game = game(&[("size", "30x30"), ("rule", "B2/S34H"), ("controls", "full")], "empty");
    let [above, below] = [10, 12].map(|y| game.cell_rect(point(10, y)));
    assert_eq!(above.x - below.x, above.width);
    let drawing = moved(&picture("OOO O.. ..O"), point(12, 12));
    drawing.iter().for_each(|&cell| game.stroke(&[cell]));
    assert_eq!(game.alive(), drawing);

    let life = |cells: Cells| {
        let run = naive_generations(cells, Rule::parse("B2/S34H").unwrap(), Surface::Plane);
        Vec::from_iter(run.take(8).map(|cells| cells.len()))
    };
    let mut seen = std::collections::BTreeSet::new();
    game.user("selection", "all");
    for action in ["rotate"; 6].into_iter().chain(["mirror", "flip"]) {
        game.user("selection", action);
        let cells = game.alive();
        seen.insert(moved(&cells, *cells.first().unwrap() * -1));
        assert_eq!(life(cells), life(drawing.clone()));
    }
    // A mirror and a flip together are half a turn.
    assert_eq!(seen.len(), 7);

    game.user("rule", "Life");
    assert_eq!(game.cell_rect(point(10, 10)).x, game.cell_rect(point(10, 12)).x);
}

#[test]
fn a_lesson_says_what_differs_from_life() {
    for (pattern, words) in [
        ("glider", ""),
        ("hex-clock", "Of 6 neighbours, it takes 2 to be born and 3, 4 to survive."),
        ("t-ship", "it takes 3 to be born and 2a, 2c, 2e, 2k, 2n, 3, 4q to survive."),
        ("anti-glider", "follow B3/S23 in this step."),
        ("sphere-glider", "own neighbour."),
        ("traffic", ""),
    ] {
        let said = game(&[("mode", "predict")], pattern).shown("/boardInfo/ruleNotes");
        let said = Vec::from_iter(said.as_array().unwrap().iter().map(english)).join(" ");
        assert!(said.ends_with(words) && said.is_empty() == words.is_empty(), "{pattern}: {said}");
    }
    let mut game = game(&[], "sphere-glider");
    let mut caveats =
        |cell: [i64; 2]| game.ask("explain", cell)["caveats"].as_array().unwrap().len();
    assert_eq!([[0, 0], [19, 0], [1, 0]].map(&mut caveats), [1, 1, 0]);
}

#[test]
fn other_neighbours_say_when_they_cost_the_letters() {
    let mut game = game(&[], "friends-ship");
    game.user("lattice", "hexagonal");
    assert!(
        game.notice_text().contains("arrangements") && game.shown("/status/offersUndo") == true
    );
    game.user("lattice", "moore");
    assert_eq!(
        (game.notice_text(), game.universe().rule().to_string()),
        ("".into(), "B2-a/S12".into())
    );
}

#[test]
fn a_patterns_header_tells_its_rule_and_size_in_any_spelling() {
    let mut game = game(&[], "empty");
    let size = json!({"width": 12, "height": 9});
    for (rle, is_life, size) in [
        ("#N x\nx = 3, y = 1, rule = B3/S23:T12,9\n3o!", true, size.clone()),
        ("x = 3, y = 1, rule = 23/3:P12,9\r\n3o!", true, size),
        ("x = 3, y = 1, rule = B36/S23\n3o!", false, NOTHING),
        ("x = 3, y = 1, rule = nonsense\n3o!", false, NOTHING),
    ] {
        assert_eq!(game.ask("pattern-header", rle), json!({"isLife": is_life, "size": size}));
    }
}
