//! A link carries the whole timeline of edits.

use crate::game::testing::*;

fn blinker() -> Cells {
    moved(&picture("OOO"), point(15, 2))
}

/// A glider in generation 0, a blinker beside it in 10, and HighLife from 20 on.
fn edited_twice() -> Game {
    let mut game = design();
    game.user("step", 10);
    game.stroke(&[point(15, 2), point(17, 2)]);
    game.user("step", 10);
    game.user("rule", "HighLife");
    game
}

fn in_generation_ten(surface: Surface) -> Cells {
    &after(picture(DESIGN), 10, Rule::LIFE, surface) | &blinker()
}

fn hints(game: &mut Game) -> Vec<String> {
    game.ask("share", NOTHING)["hints"].as_array().unwrap().iter().map(english).collect()
}

#[test]
fn a_link_that_starts_before_an_edit_plays_it() {
    let mut sender = edited_twice();
    sender.user("note", json!({"opens-in": "0"}));
    sender.user("step", 3);
    let mut opened = sender.received();
    assert_eq!((opened.alive(), opened.notice_text()), (picture(DESIGN), String::new()));
    opened.user("step", 10);
    assert_eq!(opened.alive(), in_generation_ten(opened.surface()));
    assert_eq!(
        hints(&mut sender),
        ["The shared board opens in generation 0.", "The start and all later changes are shared."]
    );
}

#[test]
fn wherever_a_link_opens_it_has_every_generation_of_its_sender() {
    for_each_seed(60, |random| {
        let mut sender = any_game(random);
        sender.user("tool", "invert");
        let mut seen = Vec::new();
        for _ in 0..20 {
            match random.random_range(0..12) {
                0 | 1 => sender.toggle(any_cell(random, arena(sender.surface()))),
                2 => sender.user("rule", random_rule(random).to_string()),
                3 => sender.script("size", [(); 2].map(|()| random.random_range(6..24))),
                _ => {}
            }
            seen.push((sender.alive(), sender.rule(), sender.surface()));
            sender.user("step", 1);
        }
        sender.user("go-to", random.random_range(0..20));
        if random.random() {
            sender.user("note", json!({"opens-in": random.random_range(0..20).to_string()}));
        }
        let mut opened = sender.received().received();
        assert_eq!(opened.everything(), sender.everything());
        let has_timeline = sender.run().document().edit_after(0).is_some();
        let first = if has_timeline { 0 } else { opened.run().stats().generation as usize };
        for (generation, board) in seen.iter().enumerate().skip(first) {
            opened.user("go-to", generation);
            assert_eq!(&(opened.alive(), opened.rule(), opened.surface()), board);
        }
        opened.user("reset", NOTHING);
        assert_eq!(opened.alive(), sender.alive());
        assert_eq!(opened.run().stats().generation, sender.run().stats().generation);
    });
}

#[test]
fn reset_takes_back_a_stray_click_and_brings_back_the_edits_of_the_link() {
    let mut sender = edited_twice();
    sender.user("go-to", 4);
    let (mut opened, start) = (sender.received(), sender.everything());
    opened.user("step", 2);
    opened.toggle(point(0, 19));
    let mut recovered = Game::new(|| 0);
    restore_state(&mut recovered, &save_state(&opened, true));
    sender.user("go-to", 25);
    for mut game in [opened, recovered] {
        game.user("reset", NOTHING);
        assert_eq!(game.everything(), start);
        game.user("step", 21);
        assert_eq!(game.everything(), sender.everything());
        game.user("reset", NOTHING);
        assert_eq!(game.everything(), start);
    }
}

#[test]
fn reset_keeps_what_was_drawn_where_the_link_opens_and_a_rule_that_was_chosen() {
    let mut sender = edited_twice();
    sender.user("go-to", 12);
    let mut opened = sender.received();
    opened.toggle(point(0, 19));
    let drawn = opened.alive();
    opened.user("step", 3);
    opened.user("rule", "Seeds");
    opened.user("reset", NOTHING);
    assert_eq!((opened.alive(), opened.universe().rule().to_string()), (drawn, "B2/S".into()));
    opened.script("reset", NOTHING);
    assert_eq!((opened.alive(), opened.run().stats().generation), (sender.alive(), 12));
}

#[test]
fn attributes_win_over_every_board_of_a_link() {
    let mut sender = edited_twice();
    sender.user("go-to", 0);
    let mut opened = Game::new(|| 7);
    let attributes = [("size", "60x60"), ("rule", "Life"), ("generation", "15")];
    opened.open_link(&attributes, &sender.write_link());
    let (torus, later) = (opened.surface(), opened.alive());
    opened.user("step", 10);
    assert_eq!((opened.rule(), opened.surface()), (Rule::LIFE, torus));
    opened.user("go-to", 0);
    let shift = opened.universe().bounds().unwrap().corner();
    assert_eq!(later, after(moved(&in_generation_ten(torus), shift), 5, Rule::LIFE, torus));
}

#[test]
fn a_link_that_is_made_at_the_stop_opens_at_the_start() {
    let mut sender = design();
    assert_eq!(hints(&mut sender), [""; 0]);
    sender.user("note", json!({"stop-at": "8"}));
    assert_eq!(sender.play_for(500), 8);
    assert_eq!(hints(&mut sender), ["The shared board opens in generation 0."]);
    let mut opened = sender.received();
    assert_eq!(opened.alive(), picture(DESIGN));
    opened.play_for(500);
    assert_eq!(opened.everything(), sender.everything());
    sender.user("step", 1);
    assert_eq!(hints(&mut sender), ["The shared board opens in generation 9."]);
}

#[test]
fn edits_that_are_too_large_are_not_left_out_silently() {
    let mut sender = game(&[("size", "4096x4096"), ("density", "30")], "random");
    for _ in 0..4 {
        sender.user("step", 1);
        sender.toggle(point(0, 0));
    }
    assert!(hints(&mut sender)[1].contains("too large to share"));
}

#[test]
fn a_form_feed_in_a_title_does_not_split_a_link() {
    let mut sender = design();
    sender.script("write-link", json!({"name": "a\u{c}b", "about": "c\u{c}d"}));
    sender.finish();
    let mut opened = Game::new(|| 7);
    opened.open_link(&[], &String::from_utf8(sender.take_file()).unwrap());
    assert_eq!(opened.alive(), picture(DESIGN));
}

#[test]
fn a_timeline_that_is_out_of_order_or_lacks_its_opening_is_refused() {
    let [first, later] = ["x=1,y=1\no!", "#CXRLE Gen=5\nx=2,y=1\n2o!"];
    for parts in [
        vec!["0"],
        vec![first],
        vec!["2", first, later],
        vec!["0", later, first],
        vec!["0", first, first],
        vec!["0", first, "?"],
    ] {
        let mut game = design();
        game.open_link(&[], &parts.join("\u{c}"));
        assert!(game.notice_text().starts_with("This link is damaged"), "{parts:?}");
        assert_eq!(game.alive(), picture(DESIGN));
    }
}

#[test]
fn a_task_on_a_link_is_about_the_board_at_which_it_opens() {
    let mut sender = edited_twice();
    sender.user("go-to", 10);
    let mut opened = sender.received();
    opened.report();
    opened.set_attribute("goal", Some("is=still"));
    assert!(opened.report().events.contains(&crate::game::protocol::Event::Reopen));
    opened.open_shared(&mut sender);
    opened.user("step", 15);
    opened.user("task", "restart");
    assert_eq!(opened.alive(), in_generation_ten(opened.surface()));
}
