//! Questions about a universe.

mod experiment;
mod explain;
mod identify;
mod series;
mod settling;

pub use experiment::{Experiment, Trial};
pub use explain::{Fate, Reason, explain};
pub use identify::{HORIZON, Identification, Kind, Verdict};
pub use series::{Row, Series};
pub use settling::Settling;
