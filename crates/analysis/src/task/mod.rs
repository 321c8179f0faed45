//! Pupils' tasks: their goals, their limits, and the grading of submissions.
//!
//! A teacher's [`TaskSetup`] has a pattern, a [`Goal`] and [`Limits`] on edits. A pupil's
//! [`Submission`] holds only edits and predictions, never a result. [`grade`] replays it, so a grade
//! cannot be forged and is the same on every machine.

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
pub use grading::{CellStates, Effort, Grade, MAX_TASK_CELLS, Submission, TaskSetup, grade};
pub use limits::{LimitError, Limits};
pub use messages::GoalDescription;
pub use prediction::{Guess, Prediction, PredictionError, PredictionResult, Score, can_predict};
pub use validation::{TaskSetupError, find_setup_error};
