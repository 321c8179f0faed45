//! The memory budgets that all games of a page share, because WebAssembly memory never shrinks.

use crate::game::Game;
use crate::game::document::reserved_bytes;
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

const PLANE_BUDGET: usize = 512 << 20;
/// The docs promise 64 MiB. The rest is room for taking a snapshot of the largest board.
const HISTORY_BUDGET: usize = 48 << 20;

struct Member {
    game: Weak<RefCell<Game>>,
    /// Remembering this keeps the page from dropping the same caches over and over.
    bytes_without_caches: Cell<usize>,
}

pub struct SharedMemory {
    members: Vec<Member>,
    pub(in crate::game) plane_budget: usize,
    pub(in crate::game) history_budget: usize,
}

impl SharedMemory {
    pub const fn new() -> SharedMemory {
        SharedMemory {
            members: Vec::new(),
            plane_budget: PLANE_BUDGET,
            history_budget: HISTORY_BUDGET,
        }
    }

    pub fn add(&mut self, game: Game) -> Rc<RefCell<Game>> {
        let game = Rc::new(RefCell::new(game));
        self.members.retain(|member| member.game.strong_count() > 0);
        self.members.push(Member { game: Rc::downgrade(&game), bytes_without_caches: 0.into() });
        game
    }

    /// Call this before a game computes. Its planes may use what the other games leave, and idle
    /// games drop their caches once they hold an eighth of the budget.
    pub fn make_room_for(&self, game: &Rc<RefCell<Game>>) {
        if game.borrow().universe().surface().is_bounded() && game.borrow().queue.is_empty() {
            return;
        }
        let mut left = self.plane_budget;
        for member in &self.members {
            let Some(other) = member.game.upgrade().filter(|other| !Rc::ptr_eq(other, game)) else {
                member.bytes_without_caches.set(0);
                continue;
            };
            let other = &mut other.borrow_mut();
            if self.plane_budget - left + plane_bytes(other) > self.plane_budget / 8 {
                drop_caches_if_idle(other, &member.bytes_without_caches);
            }
            left = left.saturating_sub(plane_bytes(other));
        }
        set_limits(&mut game.borrow_mut(), left);
    }

    /// Call this after a game has changed. The game with the largest history loses some of it first.
    pub fn trim_history(&self) {
        if reserved_bytes() <= self.history_budget {
            return;
        }
        let mut games: Vec<_> =
            self.members.iter().filter_map(|member| member.game.upgrade()).collect();
        while reserved_bytes() > self.history_budget {
            let bytes = |&index: &usize| games[index].borrow().history.estimated_bytes();
            let Some(largest) = (0..games.len()).max_by_key(bytes) else { return };
            if !games[largest].borrow_mut().history.free_some_memory() {
                games.remove(largest);
            }
        }
    }
}

fn plane_bytes(game: &Game) -> usize {
    let copies: usize = game.queue.memory_uses().map(|memory| memory.bytes.get()).sum();
    copies + if game.universe().surface().is_bounded() { 0 } else { game.universe().bytes() }
}

fn drop_caches_if_idle(game: &mut Game, bytes_without_caches: &Cell<usize>) {
    let is_idle = !game.playback.is_playing() && !game.is_busy();
    let has_caches = game.universe().bytes() > bytes_without_caches.get();
    if is_idle && has_caches && game.history.drop_caches() {
        bytes_without_caches.set(game.universe().bytes());
    }
}

/// Lets the run, and each copy of it, grow by what is spare of `bytes`.
fn set_limits(game: &mut Game, bytes: usize) {
    let spare = bytes.saturating_sub(plane_bytes(game));
    for memory in game.queue.memory_uses() {
        memory.limit.set(memory.bytes.get() + spare);
    }
    game.history.set_memory_cap(game.universe().bytes() + spare);
}
