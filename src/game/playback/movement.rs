//! A move through time that is not paced by the clock: Step, Back, or going to a generation.

use crate::game::document::Document;
use crate::game::history::{History, Run, RunState};
use crate::game::protocol::GameError;
use pausable::{TimeBudget, progress, run_budgeted};

/// Up to these the plane takes single steps, which keep the counters. Beyond them it may jump.
const MAX_COUNTED_STEPS: u64 = 4096;
const MAX_COUNTED_CELLS: u128 = 10_000;

pub enum Movement {
    Steps {
        total: u64,
        left: u64,
        /// This is decided when the steps begin, by the population at that time.
        may_jump: Option<bool>,
    },
    /// Goes back by so many generations from wherever the run is when its turn comes.
    Back(u64),
    /// Goes to a generation of the timeline.
    Seek(u64),
}

impl Movement {
    pub fn steps(total: u64) -> Movement {
        Movement::Steps { total, left: total, may_jump: None }
    }

    /// Returns whether it has arrived. Otherwise the budget is over.
    pub fn advance(
        &mut self,
        history: &mut History,
        budget: &mut TimeBudget,
    ) -> Result<bool, GameError> {
        let now = history.run().stats();
        match self {
            Movement::Back(generations) => {
                *self = Movement::Seek(now.generation.saturating_sub(*generations));
                self.advance(history, budget)
            }
            Movement::Seek(target) => history.seek(*target, budget),
            Movement::Steps { total, left, may_jump } => {
                let is_long = *total > MAX_COUNTED_STEPS || now.population > MAX_COUNTED_CELLS;
                let (may_jump, end) = (*may_jump.get_or_insert(is_long), now.generation + *left);
                while *left > 0 && !budget.is_over() {
                    history.advance(if may_jump { *left } else { 1 }, budget)?;
                    *left = end - history.run().stats().generation;
                }
                Ok(*left == 0)
            }
        }
    }

    pub fn percent(&self, history: &History) -> u32 {
        let (done, total) = match *self {
            Movement::Steps { total, left, .. } => {
                (total - left + history.universe().jump_progress().min(left), total)
            }
            Movement::Back(target) | Movement::Seek(target) => {
                (history.run().stats().generation, target)
            }
        };
        (done as f64 * 100.0 / total.max(1) as f64) as u32
    }
}

/// Returns the board and the counters as Step would leave them, for the `generation` attribute.
pub async fn run_ahead(document: Document, generations: u64) -> Result<RunState, GameError> {
    let mut history = History::of(Run::at_reset_generation(document).await);
    let (start, mut steps) = (history.run().stats().generation, Movement::steps(generations));
    run_budgeted(|budget| {
        progress(history.run().stats().generation - start, generations);
        Some(steps.advance(&mut history, budget)).filter(|has_arrived| *has_arrived != Ok(false))
    })
    .await?;
    let stats = history.run().stats();
    Ok(RunState { board: history.run().live().snapshot(stats.generation).await, stats })
}
