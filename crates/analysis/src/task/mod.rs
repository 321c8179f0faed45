//! Exercises: functions of a board, with no interface in them.

mod destiny;
mod flaws;
mod goal;
mod limits;
mod marking;
mod prediction;
#[cfg(test)]
mod tests;
mod wording;

pub use flaws::{Flaw, find_flaw};
pub use goal::{Goal, GoalError};
pub use limits::{Breach, Limits};
pub use marking::{Effort, MOST_TASK_CELLS, Marking, Setup, Submission, mark};
pub use prediction::{Answer, Guess, Prediction, PredictionError, Score};
pub use wording::Wording;
