//! Exercises: functions of a board, with no interface in them.

mod destiny;
mod flaws;
mod goal;
mod grading;
mod limits;
mod prediction;
#[cfg(test)]
mod tests;
mod wording;

pub use flaws::{Flaw, find_flaw};
pub use goal::{Goal, GoalError};
pub use grading::{Effort, Grade, MOST_TASK_CELLS, Submission, TaskSetup, grade};
pub use limits::{LimitError, Limits};
pub use prediction::{Answer, Guess, Prediction, PredictionError, Score};
pub use wording::GoalDescription;
