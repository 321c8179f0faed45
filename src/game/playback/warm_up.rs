//! Browsers compile a function when it is first called, and optimise it only after it has run for a
//! while. On a page that has just opened, that makes a short run about a fifth slower.

use super::movement::run_ahead;
use crate::game::Game;
use crate::game::document::{Document, DocumentInfo, Snapshot};
use engine::random::{Amount, random_soup};
use pausable::{block_on, run_while};
use rules::Rule;
use rules::geometry::{Size, Surface};
use std::cell::RefCell;

const SIZE: Size = Size { width: 192, height: 192 };
const MAX_RANGE: i64 = 50;
const GENERATIONS: u64 = 400;
/// A rule under which the soup explodes has had enough practice by then.
const MAX_WORK: u64 = 2_000_000;

thread_local! {
    static LAST_WARMED_UP: RefCell<Option<(Rule, Surface)>> = const { RefCell::new(None) };
}

/// Steps a soup under the game's rule, and throws it away. The page calls this while it is idle.
pub fn warm_up(game: &Game) {
    let is_bounded = game.universe().surface().is_bounded();
    let surface = if is_bounded { Surface::Torus(SIZE) } else { Surface::Plane };
    let rule = game.universe().rule().clone();
    let subject = Some((rule.clone(), surface));
    // A wide range would wrap around the small torus so often that a single step took long.
    if rule.range() <= MAX_RANGE && LAST_WARMED_UP.replace(subject.clone()) != subject {
        let soup = block_on(random_soup(SIZE.width, SIZE.height, Amount::Density(350_000), 0));
        let document =
            Document::new(Snapshot::new(soup, rule, surface, 0), DocumentInfo::default());
        block_on(run_while(run_ahead(document, GENERATIONS), |spent| spent < MAX_WORK));
    }
}
