//! The results of stepping, which are the same for every engine.

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// How many cells were born, survived and died in one generation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct StepCounts {
    pub born: u64,
    pub survived: u64,
    pub died: u64,
}

impl StepCounts {
    /// Derives births and deaths from the populations before and after a step.
    #[inline(always)]
    pub(crate) fn from_populations(before: u32, after: u32, survived: u32) -> StepCounts {
        let (born, died) = (after - survived, before - survived);
        StepCounts { born: born.into(), survived: survived.into(), died: died.into() }
    }
}

/// How far a universe has advanced: by one generation with its counts, or by a jump without them.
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

/// Why the plane cannot be stepped further. Its cells stay as they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum StepError {
    #[error("out of memory")]
    OutOfMemory,
    #[error("a cell would pass {limit}")]
    CoordinateLimit { limit: i64 },
}
