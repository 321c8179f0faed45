//! Questions about a universe.

mod experiment;
mod identify;
mod settling;

pub use experiment::{Experiment, Trial};
pub use identify::{Identification, Kind, Verdict};
pub use settling::Settling;
