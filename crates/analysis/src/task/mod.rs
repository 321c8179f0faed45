//! Exercises: functions of a board, with no interface in them.

mod goal;
mod grading;
mod limits;
mod messages;
mod outcome;
mod prediction;
#[cfg(test)]
mod tests;
mod validation;

pub use goal::{Goal, GoalError};
pub use grading::{Effort, Grade, MOST_TASK_CELLS, Submission, TaskSetup, grade};
pub use limits::{LimitError, Limits};
pub use messages::GoalDescription;
pub use prediction::{Answer, Guess, Prediction, PredictionError, Score};
pub use validation::{Flaw, find_flaw};
