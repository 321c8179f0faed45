//! The memory that the games of a page share.

use crate::game::document::reserved_bytes;
use crate::game::testing::*;
use std::cell::RefCell;
use std::rc::Rc;

fn work_within(page: &SharedMemory, game: &Rc<RefCell<Game>>, generations: u64) {
    game.borrow_mut().script("step", generations);
    while !game.borrow().queue.is_empty() {
        page.make_room_for(game);
        work(&mut game.borrow_mut(), &mut TimeBudget::until(&|| true));
    }
}

#[test]
fn planes_share_one_budget_and_stay_exact() {
    let mut page = SharedMemory::new();
    page.plane_budget = 6 << 20;
    let games = [(); 5].map(|()| page.add(game(&[("edges", "infinite")], "acorn")));
    for game in &games {
        work_within(&page, game, 5206);
        assert_eq!(game.borrow().run().stats().population, 633);
        let bytes: usize = games.iter().map(|game| game.borrow().universe().bytes()).sum();
        assert!(bytes <= page.plane_budget, "{bytes}");
    }
}

#[test]
fn a_pattern_that_outgrows_the_budget_stops_intact() {
    let attributes = [("edges", "infinite"), ("size", "900x900"), ("density", "35"), ("seed", "1")];
    let mut page = SharedMemory::new();
    page.plane_budget = 1 << 18;
    let shared = page.add(game(&attributes, "random"));
    work_within(&page, &shared, 64);

    let (stopped, mut free) = (shared.borrow(), game(&attributes, "random"));
    assert!(stopped.notice_text().contains("memory"));
    free.user("step", stopped.run().stats().generation);
    assert!(stopped.alive() == free.alive());
}

#[test]
fn undo_steps_of_a_large_board_stay_within_the_history_budget() {
    let mut page = SharedMemory::new();
    page.history_budget = 1 << 20;
    let shared = page.add(game(&[("size", "512x512")], "random"));
    for seed in 0..60 {
        shared.borrow_mut().user("randomize", json!({"seed": seed}));
        page.trim_history();
        assert!(reserved_bytes() <= page.history_budget);
    }
    shared.borrow_mut().user("undo", NOTHING);
    let before = game(&[("size", "512x512"), ("seed", "58")], "random");
    assert!(shared.borrow().alive() == before.alive());
}
