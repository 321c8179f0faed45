//! The games of one page. WebAssembly memory never shrinks, so they share their budgets.

use crate::game::document::reserved_bytes;
use crate::game::parts::Game;
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

const PLANE_BUDGET: usize = 512 << 20;
/// The promise is 64 MiB; the rest is room for the snapshot of the largest board being taken.
const HISTORY_BUDGET: usize = 48 << 20;

struct Tenant {
    game: Weak<RefCell<Game>>,
    /// Keeps the page from clearing the same cache over and over.
    bytes_after_shedding: Cell<usize>,
}

pub struct SharedMemory {
    tenants: Vec<Tenant>,
    pub plane_budget: usize,
    pub history_budget: usize,
}

impl SharedMemory {
    pub const fn new() -> SharedMemory {
        SharedMemory {
            tenants: Vec::new(),
            plane_budget: PLANE_BUDGET,
            history_budget: HISTORY_BUDGET,
        }
    }

    pub fn add(&mut self, game: Game) -> Rc<RefCell<Game>> {
        let game = Rc::new(RefCell::new(game));
        self.tenants.retain(|tenant| tenant.game.strong_count() > 0);
        self.tenants
            .push(Tenant { game: Rc::downgrade(&game), bytes_after_shedding: Cell::new(0) });
        game
    }

    /// Call before a game computes: its planes may have what the other games leave. Resting games
    /// give up their caches once they hold a good part of the budget.
    pub fn make_room_for(&self, game: &Rc<RefCell<Game>>) {
        if game.borrow().universe().surface().is_bounded() && game.borrow().jobs.is_empty() {
            return;
        }
        let mut left = self.plane_budget;
        for tenant in &self.tenants {
            let Some(other) = tenant.game.upgrade().filter(|other| !Rc::ptr_eq(other, game)) else {
                tenant.bytes_after_shedding.set(0);
                continue;
            };
            let other = &mut other.borrow_mut();
            if self.plane_budget - left + plane_bytes(other) > self.plane_budget / 8 {
                shed_if_resting(other, &tenant.bytes_after_shedding);
            }
            left = left.saturating_sub(plane_bytes(other));
        }
        share_out(&mut game.borrow_mut(), left);
    }

    /// Call after a game has changed. The heaviest game gives up history first.
    pub fn trim_history(&self) {
        if reserved_bytes() <= self.history_budget {
            return;
        }
        let mut games: Vec<_> =
            self.tenants.iter().filter_map(|tenant| tenant.game.upgrade()).collect();
        while reserved_bytes() > self.history_budget {
            let weight = |&index: &usize| games[index].borrow().history.estimated_bytes();
            let Some(heaviest) = (0..games.len()).max_by_key(weight) else { return };
            if !games[heaviest].borrow_mut().history.free_some_memory() {
                games.remove(heaviest);
            }
        }
    }
}

fn plane_bytes(game: &mut Game) -> usize {
    let copies: usize =
        game.jobs.identifications().map(|identification| identification.bytes()).sum();
    copies + if game.universe().surface().is_bounded() { 0 } else { game.universe().bytes() }
}

fn shed_if_resting(game: &mut Game, bytes_after_shedding: &Cell<usize>) {
    let is_resting = !game.playback.is_playing() && !game.is_busy();
    if is_resting
        && game.universe().bytes() > bytes_after_shedding.get()
        && game.history.drop_caches()
    {
        bytes_after_shedding.set(game.universe().bytes());
    }
}

fn share_out(game: &mut Game, bytes: usize) {
    let spare = bytes.saturating_sub(plane_bytes(game));
    for identification in game.jobs.identifications() {
        identification.set_memory_cap(identification.bytes() + spare);
    }
    game.history.set_memory_cap(game.universe().bytes() + spare);
}
