//! The infinite plane. Its cells are on tiles or in HashLife, whichever is faster just now, and
//! a trial finds out which that is.

mod engine;
mod rebuild;
mod selector;
#[cfg(test)]
mod tests;

pub use engine::Either;

use super::hashlife::{DEFAULT_MEMORY_CAP, HashLife};
use super::heap::grow_heap;
use super::step::{StepError, StepResult};
use super::tiles::{Outgrown, Tiles};
use patterns::Tree;
use pausable::TimeBudget;
use rebuild::Trial;
use rules::Transition;
use rules::geometry::Point;
use selector::Ledger;
use std::rc::Rc;

/// A pattern begins on tiles unless its tree shares so much that it is far smaller than they.
const TILES_PER_NODE: usize = 2;
const FEW_TILES: usize = 256;
/// New tiles go to the end of the lists. Past so many, that has the steps wait for memory.
const CACHED_TILES: usize = 3000;
/// Enough for the tiles, checkpoints and chart of a small pattern's run.
const FIRST_ROOM: usize = 4 << 20;

pub struct Plane {
    /// Shared only with the trial, which reads it across slices.
    engine: Rc<Either>,
    memory_cap: usize,
    ledger: Ledger,
    trial: Option<Trial>,
    /// How many tiles there were when they last lay in order.
    tidy_tiles: usize,
}

impl Plane {
    pub async fn new(tree: &Tree, transition: Transition) -> Plane {
        grow_heap(FIRST_ROOM);
        let most = (TILES_PER_NODE * tree.nodes.len() + FEW_TILES)
            .min(Tiles::most_within(DEFAULT_MEMORY_CAP));
        let engine = match Tiles::new(tree, transition, most).await {
            Some(tiles) => Either::Tiles(tiles),
            None => Either::HashLife(HashLife::new(tree, transition).await),
        };
        Plane {
            tidy_tiles: engine.tiles(),
            engine: Rc::new(engine),
            memory_cap: DEFAULT_MEMORY_CAP,
            ledger: Ledger::default(),
            trial: None,
        }
    }

    #[inline(always)]
    pub fn cells(&self) -> &Either {
        &self.engine
    }

    /// Ends a trial.
    #[inline(always)]
    fn engine_mut(&mut self) -> &mut Either {
        self.trial = None;
        Rc::get_mut(&mut self.engine).expect("only a trial shares the engine")
    }

    pub fn set(&mut self, cell: Point, alive: bool) {
        self.ledger = Ledger::default();
        match self.engine_mut() {
            Either::Tiles(tiles) => tiles.set(cell, alive),
            Either::HashLife(tree) => tree.set(cell, alive),
        }
    }

    pub fn set_rule(&mut self, transition: Transition) {
        self.ledger = Ledger::default();
        match self.engine_mut() {
            Either::Tiles(tiles) => tiles.set_rule(transition),
            Either::HashLife(tree) => tree.set_rule(transition),
        }
    }

    pub fn bytes(&self) -> usize {
        self.engine.bytes() + self.trial.as_ref().map_or(0, Trial::bytes)
    }

    /// Takes effect with the next step or jump.
    pub fn set_memory_cap(&mut self, bytes: usize) {
        self.memory_cap = bytes;
    }

    /// Frees what is only kept for speed. False means that it has not finished: call again.
    pub fn shed(&mut self) -> bool {
        match self.engine_mut() {
            Either::Tiles(_) => true,
            Either::HashLife(tree) => tree.shed(),
        }
    }

    /// Goes at least one generation and at most `distance`. `None` means that the slice is over.
    pub fn advance(
        &mut self,
        distance: u64,
        budget: &mut TimeBudget,
    ) -> Result<Option<StepResult>, StepError> {
        self.trial.take_if(|trial| trial.distance != distance);
        if self.trial.is_none() && self.ledger.may_be_due(distance) {
            self.consider_a_trial(distance);
        }
        loop {
            if self.trial.is_some() && !self.go_on_with_the_trial(budget) {
                return Ok(None);
            }
            let (cap, spent) = (self.memory_cap, budget.spent());
            let stride = match self.engine_mut() {
                Either::HashLife(tree) => {
                    tree.set_memory_cap(cap);
                    leap(tree, distance, budget)?
                }
                Either::Tiles(tiles) => match tiles.step(Tiles::most_within(cap), budget) {
                    Ok(changes) => changes.map(StepResult::from),
                    Err(Outgrown) => {
                        self.trial = Some(Trial::hand_over(self.engine.clone(), distance));
                        continue;
                    }
                },
            };
            self.ledger.book(budget.spent() - spent, stride.map_or(0, |stride| stride.generations));
            return Ok(stride);
        }
    }

    #[cold]
    fn consider_a_trial(&mut self, distance: u64) {
        let room = self.memory_cap.saturating_sub(self.engine.bytes());
        if self.engine.tiles() > CACHED_TILES.max(self.tidy_tiles / 4 * 5) {
            self.tidy_tiles = self.engine.tiles();
            self.trial = Some(Trial::tidy(self.engine.clone(), distance, room));
        } else if let Some(bid) = self.ledger.bid(&self.engine, distance) {
            self.trial = Some(Trial::new(self.engine.clone(), distance, room, bid));
        }
    }

    /// Says whether it has ended.
    #[cold]
    fn go_on_with_the_trial(&mut self, budget: &mut TimeBudget) -> bool {
        let Some(winner) = self.trial.as_mut().and_then(|trial| trial.advance(budget)) else {
            return false;
        };
        self.trial = None;
        if let Some(engine) = winner {
            self.tidy_tiles = engine.tiles();
            self.engine = Rc::new(engine);
        }
        true
    }
}

/// Short jumps first, while the pattern is small. An odd step goes last, and is counted.
fn leap(
    tree: &mut HashLife,
    distance: u64,
    budget: &mut TimeBudget,
) -> Result<Option<StepResult>, StepError> {
    if distance == 1 {
        return Ok(tree.step(budget)?.map(StepResult::from));
    }
    let exponent = (distance & !1).trailing_zeros();
    Ok(tree
        .jump(exponent, budget)?
        .then_some(StepResult { generations: 1 << exponent, changes: None }))
}
