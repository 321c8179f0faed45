//! Jobs that copy the plane's cells into a new engine. The current engine is untouched until a job
//! succeeds, so one that fails or is dropped loses nothing.

use super::selector::Limits;
use crate::blocks::Blocks;
use crate::engine::{self, Engine};
use patterns::Tree;
use pausable::{Pausable, TimeBudget, run_budgeted};
use rules::Transition;
use std::cell::Cell;
use std::rc::Rc;

/// HashLife runs its smallest blocks 2^3 generations at once.
const FIRST_EXPONENT: u32 = 3;

pub struct RebuildJob {
    /// The number of generations that the caller wanted to go when the job started.
    pub distance: u64,
    bytes: Rc<Cell<usize>>,
    work: Pausable<Option<Box<dyn Engine>>>,
}

struct Benchmark {
    cells: Tree,
    transition: Transition,
    limits: Limits,
    /// The memory that the benchmark may take. It reports what it has taken in `bytes`.
    free_bytes: usize,
    bytes: Rc<Cell<usize>>,
}

impl RebuildJob {
    /// Tries the other engine, which takes over if it succeeds within the limits.
    #[cold]
    pub fn benchmark(
        engine: &Rc<dyn Engine>,
        transition: &Transition,
        distance: u64,
        free_bytes: usize,
        limits: Limits,
    ) -> RebuildJob {
        let shared_bytes = Rc::new(Cell::new(0));
        let (engine, transition, bytes) =
            (engine.clone(), transition.clone(), shared_bytes.clone());
        let work = Pausable::new(async move {
            let cells = engine.to_tree().await;
            let free_bytes = free_bytes.checked_sub(cells.bytes())?;
            let benchmark = Benchmark { cells, transition, limits, free_bytes, bytes };
            match engine.can_jump() {
                true => benchmark.try_stepping().await,
                false => benchmark.try_hashlife(distance).await,
            }
        });
        RebuildJob { distance, bytes: shared_bytes, work }
    }

    /// Moves a pattern that the other engine cannot hold to HashLife, without a benchmark.
    pub fn move_to_hashlife(
        engine: &Rc<dyn Engine>,
        transition: &Transition,
        distance: u64,
    ) -> RebuildJob {
        let (engine, transition) = (engine.clone(), transition.clone());
        let work = Pausable::new(async move {
            let cells = engine.to_tree().await;
            Some(engine::jumping(&cells, &transition).await)
        });
        RebuildJob { distance, bytes: Rc::default(), work }
    }

    pub fn bytes(&self) -> usize {
        self.bytes.get()
    }

    /// Returns `None` while the job is unfinished, and then the engine that takes over, if any.
    pub fn advance(&mut self, budget: &mut TimeBudget) -> Option<Option<Box<dyn Engine>>> {
        self.work.advance(budget)
    }
}

impl Benchmark {
    /// Computes ever longer jumps. Each reuses the one before, so it pays only for its second half.
    async fn try_hashlife(self, distance: u64) -> Option<Box<dyn Engine>> {
        // An import cannot stop halfway for lack of memory.
        if self.free_bytes < 2 * self.cells.bytes() {
            return None;
        }
        let mut hashlife = engine::jumping(&self.cells, &self.transition).await;
        hashlife.set_memory_cap(self.free_bytes);
        let mut work_left = self.limits.max_work;
        for exponent in FIRST_EXPONENT..=distance.ilog2() {
            let before = work_left;
            let has_finished = run_budgeted(|budget| {
                let outcome = hashlife.prepare_jump(exponent, budget);
                work_left = work_left.saturating_sub(budget.spent());
                self.bytes.set(self.cells.bytes() + hashlife.bytes());
                match outcome {
                    Ok(false) if work_left > 0 => None,
                    _ => Some(outcome == Ok(true) && work_left > 0),
                }
            });
            if !has_finished.await {
                break;
            }
            if (before - work_left) >> (exponent - 1) < self.limits.work_to_beat {
                return Some(hashlife);
            }
        }
        None
    }

    /// Measures the third step, because blocks take two steps to fall asleep.
    async fn try_stepping(self) -> Option<Box<dyn Engine>> {
        let max_chunks = Blocks::max_for_work(self.limits.max_work);
        let build = || engine::stepping(&self.cells, &self.transition, max_chunks, self.free_bytes);
        let mut trial = build().await?;
        self.bytes.set(self.cells.bytes() + trial.bytes());
        for _ in 0..2 {
            run_budgeted(|budget| trial.advance(1, budget).transpose()).await.ok()?;
        }
        let is_faster = trial.step_work() < self.limits.work_to_beat;
        drop(trial);
        if is_faster { build().await } else { None }
    }
}
