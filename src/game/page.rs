//! The games of one page. WebAssembly memory never shrinks, so they share their budgets.

use super::Game;
use super::history::bytes_held;
use std::cell::RefCell;
use std::rc::{Rc, Weak};

const PLANE_BUDGET: usize = 512 << 20;
/// The promise is 64 MiB; the rest is room for the snapshot of the largest board being taken.
const HISTORY_BUDGET: usize = 48 << 20;

pub struct Page {
    games: Vec<Weak<RefCell<Game>>>,
    pub(super) plane_budget: usize,
    pub(super) history_budget: usize,
}

impl Page {
    pub const fn new() -> Page {
        Page { games: Vec::new(), plane_budget: PLANE_BUDGET, history_budget: HISTORY_BUDGET }
    }

    pub fn add(&mut self, game: Game) -> Rc<RefCell<Game>> {
        let game = Rc::new(RefCell::new(game));
        self.games.retain(|other| other.strong_count() > 0);
        self.games.push(Rc::downgrade(&game));
        game
    }

    fn games(&self) -> impl Iterator<Item = Rc<RefCell<Game>>> {
        self.games.iter().filter_map(Weak::upgrade)
    }

    /// Call before a game computes: its planes may have what the other games leave. Resting games
    /// give up their caches once they hold a good part of the budget.
    pub fn make_room_for(&self, game: &Rc<RefCell<Game>>) {
        if game.borrow().surface().is_bounded() && !game.borrow().has_jobs() {
            return;
        }
        let mut left = self.plane_budget;
        for other in self.games().filter(|other| !Rc::ptr_eq(other, game)) {
            let mut other = other.borrow_mut();
            if self.plane_budget - left + other.plane_bytes() > self.plane_budget / 8 {
                other.shed_if_resting();
            }
            left = left.saturating_sub(other.plane_bytes());
        }
        game.borrow_mut().share_out(left);
    }

    /// Call after a game has changed. What is missed least goes first, from the heaviest game.
    pub fn trim_history(&self) {
        let sacrifices: [fn(&mut Game) -> bool; 4] = [
            |game| game.undo.drop_a_timeline(),
            |game| game.run.timeline.drop_a_shortcut(game.run.stats.generation),
            |game| game.undo.drop_a_step(),
            |game| game.run.timeline.drop_the_oldest(game.run.stats.generation),
        ];
        let weight = |game: &Rc<RefCell<Game>>| {
            game.borrow().undo.weight() + game.borrow().run.timeline.weight()
        };
        let mut spent: Vec<Rc<RefCell<Game>>> = Vec::new();
        while bytes_held() > self.history_budget {
            let others =
                self.games().filter(|game| !spent.iter().any(|other| Rc::ptr_eq(game, other)));
            let Some(heaviest) = others.max_by_key(weight) else { return };
            if !sacrifices.iter().any(|sacrifice| sacrifice(&mut heaviest.borrow_mut())) {
                spent.push(heaviest);
            }
        }
    }
}

impl Game {
    fn plane_bytes(&mut self) -> usize {
        let copies: usize =
            self.jobs.identifications().map(|identification| identification.bytes()).sum();
        copies + if self.surface().is_bounded() { 0 } else { self.run.universe.bytes() }
    }

    fn shed_if_resting(&mut self) {
        let is_resting = !self.playing && !self.has_jobs();
        let plane = &mut self.run.universe;
        if is_resting && plane.bytes() > self.bytes_after_shedding && plane.shed() {
            self.bytes_after_shedding = plane.bytes();
        }
    }

    fn share_out(&mut self, budget: usize) {
        let spare = budget.saturating_sub(self.plane_bytes());
        self.bytes_after_shedding = 0;
        for identification in self.jobs.identifications() {
            identification.set_memory_cap(identification.bytes() + spare);
        }
        self.run.universe.set_memory_cap(self.run.universe.bytes() + spare);
    }
}
