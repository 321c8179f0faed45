//! Puts a copy of the cells into another engine, mostly to try it. The pattern stays where it is,
//! so a trial that fails, or is dropped, loses no counts.

use super::engine::Either;
use super::selector::Bid;
use crate::hashlife::HashLife;
use crate::tiles::Tiles;
use patterns::Tree;
use pausable::TimeBudget;
use pausable::{Pausable, run_budgeted};
use rules::Transition;
use std::cell::Cell;
use std::rc::Rc;

/// HashLife runs its smallest blocks 2^3 generations at once.
const FIRST_EXPONENT: u32 = 3;

pub struct Trial {
    /// The way ahead that it is meant for.
    pub distance: u64,
    bytes: Rc<Cell<usize>>,
    work: Pausable<Option<Either>>,
}

struct Candidate {
    cells: Tree,
    transition: Transition,
    bid: Bid,
    /// The bytes that it may take, and those that it has taken.
    room: usize,
    bytes: Rc<Cell<usize>>,
}

impl Trial {
    pub fn new(engine: Rc<Either>, distance: u64, room: usize, bid: Bid) -> Trial {
        let taken = Rc::new(Cell::new(0));
        let bytes = taken.clone();
        let work = Pausable::new(async move {
            let cells = engine.snapshot().await;
            let room = room.checked_sub(cells.bytes())?;
            let candidate = Candidate { cells, transition: *engine.transition(), bid, room, bytes };
            match *engine {
                Either::Tiles(_) => candidate.in_hashlife(distance).await.map(Either::HashLife),
                Either::HashLife(_) => candidate.on_tiles().await.map(Either::Tiles),
            }
        });
        Trial { distance, bytes: taken, work }
    }

    /// For a pattern that tiles cannot hold: HashLife wins without a race.
    pub fn hand_over(engine: Rc<Either>, distance: u64) -> Trial {
        let work = Pausable::new(async move {
            Some(Either::HashLife(
                HashLife::new(&engine.snapshot().await, *engine.transition()).await,
            ))
        });
        Trial { distance, bytes: Rc::default(), work }
    }

    /// The same tiles again, with neighbours close to each other in memory.
    pub fn tidy(engine: Rc<Either>, distance: u64, room: usize) -> Trial {
        let work = Pausable::new(async move {
            Tiles::new(&engine.snapshot().await, *engine.transition(), Tiles::most_within(room))
                .await
                .map(Either::Tiles)
        });
        Trial { distance, bytes: Rc::default(), work }
    }

    pub fn bytes(&self) -> usize {
        self.bytes.get()
    }

    /// Once it has ended, gives the same cells in the other engine if that is to take over.
    pub fn advance(&mut self, budget: &mut TimeBudget) -> Option<Option<Either>> {
        self.work.advance(budget)
    }
}

impl Candidate {
    /// Looks ever further ahead. Each look reuses the one before it, and so pays for its second half.
    async fn in_hashlife(self, distance: u64) -> Option<HashLife> {
        // An import cannot be refused half-way.
        self.room.checked_sub(2 * self.cells.bytes())?;
        let mut tree = HashLife::new(&self.cells, self.transition).await;
        tree.set_memory_cap(self.room);
        let mut left = self.bid.allowance;
        for exponent in FIRST_EXPONENT..=distance.ilog2() {
            let before = left;
            let has_seen = run_budgeted(|budget| {
                let outcome = tree.foresee(exponent, budget);
                left = left.saturating_sub(budget.spent());
                self.bytes.set(self.cells.bytes() + tree.bytes());
                (outcome != Ok(false) || left == 0).then_some(outcome == Ok(true) && left > 0)
            });
            if !has_seen.await {
                break;
            }
            if (before - left) >> (exponent - 1) < self.bid.to_beat {
                return Some(tree);
            }
        }
        None
    }

    /// After two steps, the tiles that will sleep have fallen asleep.
    async fn on_tiles(self) -> Option<Tiles> {
        let fitting = Tiles::most_within(self.room);
        let most = fitting.min(Tiles::most_for(self.bid.allowance));
        let mut tiles = Tiles::new(&self.cells, self.transition, most).await?;
        self.bytes.set(self.cells.bytes() + tiles.bytes());
        for _ in 0..2 {
            run_budgeted(|budget| tiles.step(fitting, budget).transpose()).await.ok()?;
        }
        let is_faster = tiles.step_work() < self.bid.to_beat;
        drop(tiles);
        if is_faster { Tiles::new(&self.cells, self.transition, most).await } else { None }
    }
}
