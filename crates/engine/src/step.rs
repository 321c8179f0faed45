//! What comes of a step, on any engine.

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// What one generation did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct StepCounts {
    pub born: u64,
    pub survived: u64,
    pub died: u64,
}

/// One step with its counts, or a jump without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepResult {
    pub generations: u64,
    pub changes: Option<StepCounts>,
}

impl From<StepCounts> for StepResult {
    #[inline(always)]
    fn from(changes: StepCounts) -> StepResult {
        StepResult { generations: 1, changes: Some(changes) }
    }
}

/// Why the plane stops. Its cells stay as they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum StepError {
    #[error("out of memory")]
    OutOfMemory,
    #[error("a cell would pass {limit}")]
    EndOfThePlane { limit: i64 },
}

#[cfg(test)]
pub fn changes_between(before: &oracle::Cells, after: &oracle::Cells) -> StepCounts {
    StepCounts {
        born: after.difference(before).count() as u64,
        survived: after.intersection(before).count() as u64,
        died: before.difference(after).count() as u64,
    }
}
