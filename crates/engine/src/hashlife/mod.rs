//! HashLife, the plane's engine for order: equal squares are stored once, and each remembers
//! its future, so repetition in space and in time costs nothing.
//!
//! ```text
//!  index of nodes     nodes, 32 bytes each                             leaves, 32 bytes each
//! +------+-----+     +-------------+--------+-----+------------+      +---------------------+
//! | hash | id -+---> | nw ne sw se | result | tag | two counts |  +-> | 16 rows of 16 cells |
//! +------+-----+     +--+----------+---+----+-----+------------+  |   +---------------------+
//!                       +--------------+--> smaller nodes, or ----+    (with an index too)
//! ```
//!
//! - Cache misses set the pace, so leaves are large: the SIMD kernel runs 32x32 cells for eight
//!   generations in the time of a few misses, and the two most crowded levels of the tree vanish.
//! - A result's tag names its rule and its step size, so changing either needs no clearing.
//! - Running, counting and collecting are all recursions that leave their answers in the nodes. To
//!   pause, they unwind; to resume, they start from the root again and find their way back at once.
//!   `root` changes only when a generation is complete, so the plane can always be read.
//! - The tree keeps the grid of the pattern that it came from: the root grows and shrinks around a
//!   middle that may lie anywhere.

mod block;
mod convert;
mod counter;
mod density;
mod gc;
mod interner;
mod memory;
mod recursion;
mod sample;
mod store;
#[cfg(test)]
mod tests;

use super::step::{StepCounts, StepError};
use crate::kernel::compiled_rule::Logic;
use counter::Headcount;
use gc::Collection;
use memory::AGE_PER_STEP;
use patterns::{Id, Leaf, Quadtree, Square, Tree};
use pausable::TimeBudget;
use pausable::{block_on, run_budgeted};
use recursion::{Milestone, Suspension};
use rules::Transition;
use rules::geometry::{LIMIT, Point, Rect};
use store::{LAST_RULE_NUMBER, Store};

pub const DEFAULT_MEMORY_CAP: usize = 512 << 20;
/// A jump gives up when this many collections bring it not one percent further.
const MOST_FUTILE_COLLECTIONS: u32 = 16;

const WORK_PER_CALL: u64 = 1000;

/// Why work ended early.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    SliceOver,
    Full,
}

/// What is known of a jump between its slices.
#[derive(Default)]
struct Jump {
    exponent: Option<u32>,
    milestones: Vec<Milestone>,
    percent: u32,
    futile_collections: u32,
    /// The new pattern and its births, while its cells are still being counted.
    arrival: Option<(Square, u128)>,
}

pub struct HashLife {
    store: Store,
    root: Square,
    logic: Logic,
    /// How often the rule has changed.
    rule_number: u32,
    population: u128,
    headcount: Headcount,
    jump: Jump,
    memory_cap: usize,
    collection: Option<Collection>,
    collections: u32,
    store_age: u32,
}

impl Quadtree for HashLife {
    fn root(&self) -> Square {
        self.root
    }

    fn children(&self, id: Id) -> [Id; 4] {
        self.store.children(id)
    }

    fn leaf(&self, id: Id) -> &Leaf {
        self.store.leaves.get(id)
    }
}

impl HashLife {
    pub async fn new(tree: &Tree, transition: Transition) -> HashLife {
        let (mut store, root) = convert::import(tree).await;
        let mut headcount = Headcount::new();
        let population = run_budgeted(|budget| headcount.count(&mut store, root, budget)).await;
        HashLife {
            store,
            root,
            logic: Logic::new(transition),
            rule_number: 0,
            population,
            headcount,
            jump: Jump::default(),
            memory_cap: DEFAULT_MEMORY_CAP,
            collection: None,
            collections: 0,
            store_age: 0,
        }
    }

    pub fn population(&self) -> u128 {
        self.population
    }

    pub async fn snapshot(&self) -> Tree {
        convert::export(&self.store, self.root, self.headcount.tree_size).await
    }

    /// Roughly what [`HashLife::snapshot`] costs, in the units of a [`TimeBudget`].
    pub fn snapshot_work(&self) -> u64 {
        WORK_PER_CALL + self.headcount.tree_size as u64 * convert::WORK_PER_ENTRY
    }

    pub fn transition(&self) -> &Transition {
        self.logic.transition()
    }

    pub fn set_rule(&mut self, transition: Transition) {
        (self.logic, self.jump) = (Logic::new(transition), Jump::default());
        self.rule_number += 1;
        // A number that came round again would bring back the results of another rule.
        if self.rule_number > LAST_RULE_NUMBER {
            *self = block_on(HashLife::new(&block_on(self.snapshot()), transition));
        }
    }

    /// Cells past [`LIMIT`] stay dead.
    pub fn set(&mut self, cell: Point, alive: bool) {
        if !Rect::EVERYWHERE.contains(cell) || (self as &dyn Quadtree).get(cell) == alive {
            return;
        }
        self.jump = Jump::default();
        // Each edit leaves garbage, so it does a little of the upkeep. It cannot be refused.
        self.store_age = self.store_age.saturating_add(AGE_PER_STEP);
        _ = self.make_room(&mut TimeBudget::until(&|| true));
        while !self.root.rect().contains(cell) {
            self.root = self.store.padded(self.root);
        }
        self.root.id = self.store.inverted(self.root.id, self.root.level, cell - self.root.corner);
        self.population = if alive { self.population + 1 } else { self.population - 1 };
    }

    /// Runs one generation. `None` means that the slice is over: call again.
    pub fn step(&mut self, budget: &mut TimeBudget) -> Result<Option<StepCounts>, StepError> {
        let before = self.population;
        Ok(self.advance(0, budget)?.map(|born| {
            let survived = self.population - born;
            let clamp = |count: u128| count.min(u64::MAX.into()) as u64;
            StepCounts {
                born: clamp(born),
                survived: clamp(survived),
                died: clamp(before - survived),
            }
        }))
    }

    /// Runs 2^exponent generations, all or none. False means that the slice is over: call again.
    pub fn jump(&mut self, exponent: u32, budget: &mut TimeBudget) -> Result<bool, StepError> {
        Ok(self.advance(exponent, budget)?.is_some())
    }

    /// Does the work of a jump, and so remembers its results, but stays where it is.
    pub fn foresee(&mut self, exponent: u32, budget: &mut TimeBudget) -> Result<bool, StepError> {
        self.take_up_jump(exponent);
        match self.find_future(exponent, budget) {
            Err(Stop::Full) => Err(StepError::OutOfMemory),
            outcome => Ok(outcome.is_ok()),
        }
    }

    /// Roughly how many generations the suspended jump has come. It never goes back.
    pub fn generations_under_way(&self) -> u64 {
        (u64::from(self.jump.percent) << self.jump.exponent.unwrap_or(0)) / 100
    }

    fn take_up_jump(&mut self, exponent: u32) {
        if self.jump.exponent != Some(exponent) {
            self.jump = Jump { exponent: Some(exponent), ..Jump::default() };
        }
    }

    /// Once it has arrived, gives the number of births if the exponent is 0.
    fn advance(
        &mut self,
        exponent: u32,
        budget: &mut TimeBudget,
    ) -> Result<Option<u128>, StepError> {
        self.take_up_jump(exponent);
        let spent_before = budget.spent();
        let outcome = self.jump.arrival.map_or_else(|| self.find_future(exponent, budget), Ok);
        budget.spend(WORK_PER_CALL);
        self.headcount.note_work(budget.spent() - spent_before);
        let (future, born) = match outcome {
            Ok(found) => found,
            Err(Stop::SliceOver) => return Ok(None),
            Err(Stop::Full) => {
                self.jump = Jump::default();
                return Err(StepError::OutOfMemory);
            }
        };
        let Some(population) = self.headcount.count(&mut self.store, future, budget) else {
            self.jump.arrival = Some((future, born));
            return Ok(None);
        };
        self.jump = Jump::default();
        let present = std::mem::replace(&mut self.root, future);
        if !self.is_within_limits() {
            self.root = present;
            return Err(StepError::EndOfThePlane { limit: LIMIT });
        }
        self.population = population;
        if exponent == 0 {
            self.logic.take_turns();
        }
        let ageing = if exponent == 0 { AGE_PER_STEP } else { 1 };
        self.store_age = self.store_age.saturating_add(ageing);
        Ok(Some(born))
    }

    fn find_future(
        &mut self,
        exponent: u32,
        budget: &mut TimeBudget,
    ) -> Result<(Square, u128), Stop> {
        loop {
            self.make_room(budget)?;
            let (limit, rule) = (self.store_limit(), (&self.logic, self.rule_number));
            let Suspension { reason, milestones, percent } =
                match recursion::run(&mut self.store, self.root, rule, exponent, limit, budget) {
                    Ok(found) => return Ok(found),
                    Err(suspension) => suspension,
                };
            let jump = &mut self.jump;
            jump.milestones = milestones;
            if percent > jump.percent {
                (jump.percent, jump.futile_collections) = (percent, 0);
            }
            if reason == Stop::SliceOver || jump.futile_collections >= MOST_FUTILE_COLLECTIONS {
                return Err(reason);
            }
            self.begin_collection(exponent > 0);
        }
    }

    fn is_within_limits(&self) -> bool {
        Rect::EVERYWHERE.covers(self.root.rect())
            || (self as &dyn Quadtree).bounds().is_none_or(|cells| Rect::EVERYWHERE.covers(cells))
    }
}
