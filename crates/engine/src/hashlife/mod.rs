//! HashLife, the plane's engine for regular patterns. It is a quadtree that stores equal squares
//! once and caches each one's future, so repetition in space and in time costs nothing.
//!
//! ```text
//!  index of nodes     nodes, 32 bytes each                             leaves, 32 bytes each
//! +------+-----+     +-------------+--------+-----+------------+      +---------------------+
//! | hash | id -+---> | nw ne sw se | result | tag | two counts |  +-> | 16 rows of 16 cells |
//! +------+-----+     +--+----------+---+----+-----+------------+  |   +---------------------+
//!                       +--------------+--> smaller nodes, or ----+    (with an index too)
//! ```
//!
//! - A node's *result* is its central half, some generations later. [`recursion`] computes it.
//! - A result's *tag* names its rule and its step size, so changing either clears nothing.
//! - Cache misses set the pace, so leaves are large: the SIMD kernel runs 32x32 cells for eight
//!   generations in the time of a few misses, and the two most crowded levels of the tree vanish.
//! - With more than two states, a leaf has a byte for each of its cells, and is smaller.
//! - Running, counting and garbage collection are all recursions that leave their answers in the
//!   nodes. To pause, they unwind. To resume, they start from the root again and skip what is done.
//!   `root` changes only when a jump is complete, so the cells can always be read.
//! - The tree keeps the grid of the pattern that it came from: the root grows and shrinks around a
//!   middle that may lie anywhere.

mod bit_leaf;
mod byte_leaf;
mod convert;
mod counter;
mod density;
mod gc;
mod interner;
mod leaf;
mod memory;
mod read;
mod recursion;
mod sample;
mod store;
#[cfg(test)]
mod tests;

pub use byte_leaf::ByteLeaf;

use crate::engine::Engine;
use crate::read::ReadCells;
use crate::step::{StepCounts, StepError, StepResult};
use counter::PopulationCounter;
use gc::Collector;
use leaf::LeafKind;
use memory::AGE_PER_STEP;
use patterns::{Quadtree, Square, Tree};
use pausable::{BoxFuture, TimeBudget, block_on, run_budgeted};
use recursion::{PartialResult, Suspension};
use rules::geometry::{LIMIT, Point, Rect};
use rules::{Rule, State, Transition};
use store::{MAX_RULE_NUMBER, NodeStore};

pub const DEFAULT_MEMORY_CAP: usize = 512 << 20;
/// A jump fails when this many garbage collections bring it not one percent further.
const MAX_STALLED_COLLECTIONS: u32 = 16;

const WORK_PER_CALL: u64 = 1000;

/// Returns whether HashLife can compute generations under a rule.
pub fn can_run(rule: &Rule) -> bool {
    !matches!(rule, Rule::LargerThanLife(_))
}

/// Why work ended early.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Interrupt {
    OutOfTime,
    OutOfMemory,
}

/// The state of a paused jump. A single step is a jump with the exponent 0.
#[derive(Default)]
struct Jump {
    exponent: Option<u32>,
    partials: Vec<PartialResult>,
    percent: u32,
    stalled_collections: u32,
    /// The new root and its births, while its population is still being counted.
    uncounted_result: Option<(Square, u128)>,
}

pub struct HashLife<L: LeafKind> {
    store: NodeStore<L>,
    root: Square,
    rule: L::Rule,
    /// Larger than Life does not run here, but a pattern that is too large for tiles is kept here.
    can_step: bool,
    /// Counts the changes of rule. It is part of every result's tag.
    rule_number: u32,
    population: u128,
    counter: PopulationCounter,
    jump: Jump,
    memory_cap: usize,
    collection: Option<Collector<L>>,
    gc_count: u32,
    store_age: u32,
}

impl<L: LeafKind> HashLife<L> {
    pub async fn new(tree: &Tree, transition: &Transition) -> HashLife<L> {
        let (mut store, root) = convert::import(tree).await;
        let mut counter = PopulationCounter::new(transition.rule().live_bits());
        let population = run_budgeted(|budget| counter.count(&mut store, root, budget)).await;
        HashLife {
            store,
            root,
            rule: L::compile(transition),
            can_step: can_run(transition.rule()),
            rule_number: 0,
            population,
            counter,
            jump: Jump::default(),
            memory_cap: DEFAULT_MEMORY_CAP,
            collection: None,
            gc_count: 0,
            store_age: 0,
        }
    }

    /// Runs one generation. Returns `Ok(None)` if the budget ran out first; call again to continue.
    pub fn step(&mut self, budget: &mut TimeBudget) -> Result<Option<StepCounts>, StepError> {
        let before = self.population;
        Ok(self.run_jump(0, budget)?.map(|born| {
            let survived = self.population - born;
            let clamp = |count: u128| count.min(u64::MAX.into()) as u64;
            StepCounts {
                born: clamp(born),
                survived: clamp(survived),
                died: clamp(before - survived),
            }
        }))
    }

    /// Runs 2^`exponent` generations, all or none. Returns `Ok(false)` if the budget ran out first.
    pub fn jump(&mut self, exponent: u32, budget: &mut TimeBudget) -> Result<bool, StepError> {
        Ok(self.run_jump(exponent, budget)?.is_some())
    }

    fn start_or_resume_jump(&mut self, exponent: u32) {
        if self.jump.exponent != Some(exponent) {
            self.jump = Jump { exponent: Some(exponent), ..Jump::default() };
        }
    }

    /// Continues a jump. Once it is complete, returns the births, which only single steps count.
    fn run_jump(
        &mut self,
        exponent: u32,
        budget: &mut TimeBudget,
    ) -> Result<Option<u128>, StepError> {
        self.start_or_resume_jump(exponent);
        let spent_before = budget.spent();
        let outcome = match self.jump.uncounted_result {
            Some(found) => Ok(found),
            None => self.compute_root_result(exponent, budget),
        };
        budget.spend(WORK_PER_CALL);
        self.counter.record_work(budget.spent() - spent_before);
        let (new_root, born) = match outcome {
            Ok(found) => found,
            Err(Interrupt::OutOfTime) => return Ok(None),
            Err(Interrupt::OutOfMemory) => {
                self.jump = Jump::default();
                return Err(StepError::OutOfMemory);
            }
        };
        let Some(population) = self.counter.count(&mut self.store, new_root, budget) else {
            self.jump.uncounted_result = Some((new_root, born));
            return Ok(None);
        };
        self.jump = Jump::default();
        let old_root = std::mem::replace(&mut self.root, new_root);
        if !self.is_within_limits() {
            self.root = old_root;
            return Err(StepError::CoordinateLimit { limit: LIMIT });
        }
        self.population = population;
        if exponent == 0 {
            L::advance_phase(&mut self.rule);
        }
        let ageing = if exponent == 0 { AGE_PER_STEP } else { 1 };
        self.store_age = self.store_age.saturating_add(ageing);
        Ok(Some(born))
    }

    /// Runs the recursion from the root, and collects garbage whenever the store is full.
    fn compute_root_result(
        &mut self,
        exponent: u32,
        budget: &mut TimeBudget,
    ) -> Result<(Square, u128), Interrupt> {
        if !self.can_step {
            return Err(Interrupt::OutOfMemory);
        }
        loop {
            self.make_room(budget)?;
            let (limit, rule) = (self.store_limit(), (&mut self.rule, self.rule_number));
            let Suspension { reason, partials, percent } =
                match recursion::run(&mut self.store, self.root, rule, exponent, limit, budget) {
                    Ok(found) => return Ok(found),
                    Err(suspension) => suspension,
                };
            let jump = &mut self.jump;
            jump.partials = partials;
            if percent > jump.percent {
                jump.percent = percent;
                jump.stalled_collections = 0;
            }
            if reason == Interrupt::OutOfTime || jump.stalled_collections >= MAX_STALLED_COLLECTIONS
            {
                return Err(reason);
            }
            self.begin_collection(exponent > 0);
        }
    }

    fn is_within_limits(&self) -> bool {
        Rect::EVERYWHERE.covers(self.root.rect())
            || <dyn Quadtree>::bounds(self).is_none_or(|cells| Rect::EVERYWHERE.covers(cells))
    }
}

impl<L: LeafKind> Engine for HashLife<L> {
    fn population(&self) -> u128 {
        self.population
    }

    fn set(&mut self, cell: Point, state: State) {
        let old = self.state(cell);
        if old == state {
            return;
        }
        self.jump = Jump::default();
        // Each edit leaves garbage, so it collects a little. It goes ahead even without room.
        self.store_age = self.store_age.saturating_add(AGE_PER_STEP);
        _ = self.make_room(&mut TimeBudget::until(&|| true));
        while !self.root.rect().contains(cell) {
            self.root = self.store.pad(self.root);
        }
        let Square { id, level, corner } = self.root;
        self.root.id = self.store.set_cell(id, level, cell - corner, state);
        let count = |state: State| u128::from(state & self.counter.live_bits != 0);
        self.population = self.population + count(state) - count(old);
    }

    fn set_binary_rule(&mut self, transition: &Transition) {
        self.rule = L::compile(transition);
        self.jump = Jump::default();
        self.rule_number += 1;
        // A reused number would bring back the results of another rule, so start afresh.
        if self.rule_number > MAX_RULE_NUMBER {
            *self = block_on(HashLife::new(&block_on(self.to_tree()), transition));
        }
    }

    /// It covers `distance` in powers of two, the short ones first, while the pattern is still small.
    /// An odd generation comes last, as a single step with counts.
    fn advance(
        &mut self,
        distance: u64,
        budget: &mut TimeBudget,
    ) -> Result<Option<StepResult>, StepError> {
        if distance == 1 {
            return Ok(self.step(budget)?.map(StepResult::from));
        }
        let exponent = (distance & !1).trailing_zeros();
        let is_finished = self.jump(exponent, budget)?;
        Ok(is_finished.then_some(StepResult { generations: 1 << exponent, changes: None }))
    }

    fn can_jump(&self) -> bool {
        true
    }

    fn prepare_jump(&mut self, exponent: u32, budget: &mut TimeBudget) -> Result<bool, StepError> {
        self.start_or_resume_jump(exponent);
        match self.compute_root_result(exponent, budget) {
            Err(Interrupt::OutOfMemory) => Err(StepError::OutOfMemory),
            outcome => Ok(outcome.is_ok()),
        }
    }

    fn jump_progress(&self) -> u64 {
        (u64::from(self.jump.percent) << self.jump.exponent.unwrap_or(0)) / 100
    }

    fn to_tree(&self) -> BoxFuture<'_, Tree> {
        Box::pin(convert::export(&self.store, self.root, self.counter.tree_size))
    }

    fn to_tree_work(&self) -> u64 {
        WORK_PER_CALL + self.counter.tree_size as u64 * convert::WORK_PER_ENTRY
    }

    fn bytes(&self) -> usize {
        self.store.bytes() + self.collection.as_ref().map_or(0, |copy| copy.store.bytes())
    }

    fn set_memory_cap(&mut self, bytes: usize) {
        self.memory_cap = bytes;
    }

    fn free_caches(&mut self) -> bool {
        self.keep_only_pattern()
    }
}
