//! Exercises: functions of a board, with no interface in them.

mod prediction;

pub use prediction::{Answer, Prediction, PredictionError, Score};
