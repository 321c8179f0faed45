//! The infinite plane. It keeps its cells in an engine that computes every generation, or in HashLife,
//! whichever is faster.
//!
//! ```text
//!  current engine --copy--> Tree --> other engine, run for a while --faster?--> current engine
//! ```
//!
//! Which one is faster cannot be told from a pattern's looks, so now and then the other engine is
//! benchmarked on a copy. [`selector`] decides when, and [`rebuild`] does it.

mod rebuild;
mod selector;
#[cfg(test)]
mod tests;

use crate::engine::{self, Engine, runs_on_blocks};
use crate::hashlife::{self, DEFAULT_MEMORY_CAP};
use crate::heap::grow_heap;
use crate::step::{StepError, StepResult};
use patterns::Tree;
use pausable::TimeBudget;
use rebuild::RebuildJob;
use rules::Transition;
use selector::EngineSelector;
use std::rc::Rc;

/// A pattern starts on blocks, unless it would need more chunks than a tree without repetition.
const NODES_PER_CHUNK: usize = 2;
const ALWAYS_ALLOWED_CHUNKS: usize = 64;

/// This is enough for the blocks, checkpoints and chart of a small pattern's run.
const INITIAL_HEAP_BYTES: usize = 4 << 20;

/// Returns the engine that a pattern starts in.
pub async fn first_engine(tree: &Tree, transition: &Transition) -> Box<dyn Engine> {
    grow_heap(INITIAL_HEAP_BYTES);
    let max_chunks = match transition.rule() {
        rule if runs_on_blocks(rule) => tree.nodes.len() / NODES_PER_CHUNK + ALWAYS_ALLOWED_CHUNKS,
        // Tiles go cell by cell under these rules, so HashLife is nearly always the faster.
        rule if hashlife::can_run(rule) => return engine::jumping(tree, transition).await,
        _ => usize::MAX,
    };
    match engine::stepping(tree, transition, max_chunks, DEFAULT_MEMORY_CAP).await {
        Some(engine) => engine,
        None => engine::jumping(tree, transition).await,
    }
}

/// Runs the plane's engine, and replaces it when the other one is faster or has more room.
#[derive(Default)]
pub struct EngineSwitch {
    selector: EngineSelector,
    rebuild: Option<RebuildJob>,
}

impl EngineSwitch {
    /// Lets go of the engine, so that it can be changed.
    pub fn cancel(&mut self) {
        self.rebuild = None;
    }

    pub fn bytes(&self) -> usize {
        self.rebuild.as_ref().map_or(0, RebuildJob::bytes)
    }

    /// Runs from 1 to `distance` generations. Returns `Ok(None)` if the budget ran out first.
    pub fn advance(
        &mut self,
        engine: &mut Rc<dyn Engine>,
        transition: &Transition,
        memory_cap: usize,
        distance: u64,
        budget: &mut TimeBudget,
    ) -> Result<Option<StepResult>, StepError> {
        let has_choice = hashlife::can_run(transition.rule());
        self.rebuild.take_if(|rebuild| rebuild.distance != distance);
        if has_choice
            && self.rebuild.is_none()
            && self.selector.may_be_due(distance)
            && let Some(limits) = self.selector.benchmark_if_due(&**engine, distance)
        {
            let free_bytes = memory_cap.saturating_sub(engine.bytes());
            self.rebuild =
                Some(RebuildJob::benchmark(engine, transition, distance, free_bytes, limits));
        }
        loop {
            if self.rebuild.is_some() && !self.continue_rebuild(engine, budget) {
                return Ok(None);
            }
            let (current, spent) =
                (Rc::get_mut(engine).expect("no rebuild is left"), budget.spent());
            current.set_memory_cap(memory_cap);
            match current.advance(distance, budget) {
                Err(_) if has_choice && !current.can_jump() => {
                    self.rebuild = Some(RebuildJob::move_to_hashlife(engine, transition, distance));
                }
                result => {
                    let generations = result?.map_or(0, |result| result.generations);
                    self.selector.record_work(budget.spent() - spent, generations);
                    return result;
                }
            }
        }
    }

    /// Returns whether the rebuild has ended.
    #[cold]
    fn continue_rebuild(&mut self, engine: &mut Rc<dyn Engine>, budget: &mut TimeBudget) -> bool {
        let Some(winner) = self.rebuild.as_mut().and_then(|rebuild| rebuild.advance(budget)) else {
            return false;
        };
        self.rebuild = None;
        if let Some(winner) = winner {
            *engine = winner.into();
        }
        true
    }
}
