//! The infinite plane. It keeps its cells in [`Blocks`] or in [`HashLife`], whichever is faster.
//!
//! ```text
//!  current engine --copy--> Tree --> other engine, run for a while --faster?--> current engine
//! ```
//!
//! Which one is faster cannot be told from a pattern's looks, so now and then the other engine is
//! benchmarked on a copy. [`selector`] decides when, and [`rebuild`] does it.

mod engine;
mod rebuild;
mod selector;
#[cfg(test)]
mod tests;

pub use engine::PlaneEngine;

use crate::blocks::{Blocks, ChunkLimitError};
use crate::hashlife::{DEFAULT_MEMORY_CAP, HashLife};
use crate::heap::grow_heap;
use crate::step::{StepError, StepResult};
use patterns::Tree;
use pausable::TimeBudget;
use rebuild::RebuildJob;
use rules::Transition;
use rules::geometry::Point;
use selector::EngineSelector;
use std::rc::Rc;

/// A pattern starts on blocks, unless it would need more chunks than a tree without repetition.
const NODES_PER_CHUNK: usize = 2;
const ALWAYS_ALLOWED_CHUNKS: usize = 64;
/// This is enough for the blocks, checkpoints and chart of a small pattern's run.
const INITIAL_HEAP_BYTES: usize = 4 << 20;

pub struct Plane {
    /// It is shared only with `rebuild`, which reads it between pauses.
    engine: Rc<PlaneEngine>,
    memory_cap: usize,
    selector: EngineSelector,
    rebuild: Option<RebuildJob>,
}

impl Plane {
    pub async fn new(tree: &Tree, transition: Transition) -> Plane {
        grow_heap(INITIAL_HEAP_BYTES);
        let max_chunks = (tree.nodes.len() / NODES_PER_CHUNK + ALWAYS_ALLOWED_CHUNKS)
            .min(Blocks::max_for_bytes(DEFAULT_MEMORY_CAP));
        let engine = match Blocks::new(tree, transition, max_chunks).await {
            Some(blocks) => PlaneEngine::Blocks(blocks),
            None => PlaneEngine::HashLife(HashLife::new(tree, transition).await),
        };
        Plane {
            engine: Rc::new(engine),
            memory_cap: DEFAULT_MEMORY_CAP,
            selector: EngineSelector::default(),
            rebuild: None,
        }
    }

    #[inline(always)]
    pub fn engine(&self) -> &PlaneEngine {
        &self.engine
    }

    /// Cancels any rebuild, whose copy would be out of date.
    #[inline(always)]
    fn engine_mut(&mut self) -> &mut PlaneEngine {
        if self.rebuild.is_some() {
            self.rebuild = None;
        }
        Rc::get_mut(&mut self.engine).expect("only a rebuild shares the engine")
    }

    pub fn set(&mut self, cell: Point, alive: bool) {
        self.selector = EngineSelector::default();
        match self.engine_mut() {
            PlaneEngine::Blocks(blocks) => blocks.set(cell, alive),
            PlaneEngine::HashLife(hashlife) => hashlife.set(cell, alive),
        }
    }

    pub fn set_rule(&mut self, transition: Transition) {
        self.selector = EngineSelector::default();
        match self.engine_mut() {
            PlaneEngine::Blocks(blocks) => blocks.set_rule(transition),
            PlaneEngine::HashLife(hashlife) => hashlife.set_rule(transition),
        }
    }

    pub fn bytes(&self) -> usize {
        self.engine.bytes() + self.rebuild.as_ref().map_or(0, RebuildJob::bytes)
    }

    /// Sets the cap, which takes effect with the next step or jump.
    pub fn set_memory_cap(&mut self, bytes: usize) {
        self.memory_cap = bytes;
    }

    /// Returns `false` if another call is needed.
    pub fn free_caches(&mut self) -> bool {
        match self.engine_mut() {
            PlaneEngine::Blocks(_) => true,
            PlaneEngine::HashLife(hashlife) => hashlife.free_caches(),
        }
    }

    /// Runs from 1 to `distance` generations. Returns `Ok(None)` if the budget ran out first.
    pub fn advance(
        &mut self,
        distance: u64,
        budget: &mut TimeBudget,
    ) -> Result<Option<StepResult>, StepError> {
        if self.rebuild.as_ref().is_some_and(|rebuild| rebuild.distance != distance) {
            self.rebuild = None;
        }
        if self.rebuild.is_none() && self.selector.may_be_due(distance) {
            self.start_benchmark_if_due(distance);
        }
        loop {
            if self.rebuild.is_some() && !self.continue_rebuild(budget) {
                return Ok(None);
            }
            let (cap, spent) = (self.memory_cap, budget.spent());
            let result = match self.engine_mut() {
                PlaneEngine::HashLife(hashlife) => {
                    hashlife.set_memory_cap(cap);
                    advance_hashlife(hashlife, distance, budget)?
                }
                PlaneEngine::Blocks(blocks) => {
                    match blocks.step_on_plane(Blocks::max_for_bytes(cap), budget) {
                        Ok(changes) => changes.map(StepResult::from),
                        Err(ChunkLimitError) => {
                            self.rebuild =
                                Some(RebuildJob::move_to_hashlife(self.engine.clone(), distance));
                            continue;
                        }
                    }
                }
            };
            let generations = result.map_or(0, |result| result.generations);
            self.selector.record_work(budget.spent() - spent, generations);
            return Ok(result);
        }
    }

    #[cold]
    fn start_benchmark_if_due(&mut self, distance: u64) {
        if let Some(limits) = self.selector.benchmark_if_due(&self.engine, distance) {
            let free_bytes = self.memory_cap.saturating_sub(self.engine.bytes());
            self.rebuild =
                Some(RebuildJob::benchmark(self.engine.clone(), distance, free_bytes, limits));
        }
    }

    /// Returns whether the rebuild has ended.
    #[cold]
    fn continue_rebuild(&mut self, budget: &mut TimeBudget) -> bool {
        let Some(winner) = self.rebuild.as_mut().and_then(|rebuild| rebuild.advance(budget)) else {
            return false;
        };
        self.rebuild = None;
        if let Some(engine) = winner {
            self.engine = Rc::new(engine);
        }
        true
    }
}

/// Covers `distance` in powers of two, the short ones first, while the pattern is still small. An
/// odd generation comes last, as a single step with counts.
fn advance_hashlife(
    hashlife: &mut HashLife,
    distance: u64,
    budget: &mut TimeBudget,
) -> Result<Option<StepResult>, StepError> {
    if distance == 1 {
        return Ok(hashlife.step(budget)?.map(StepResult::from));
    }
    let exponent = (distance & !1).trailing_zeros();
    let is_finished = hashlife.jump(exponent, budget)?;
    Ok(is_finished.then_some(StepResult { generations: 1 << exponent, changes: None }))
}
