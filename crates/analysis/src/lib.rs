//! Questions about a universe.

mod census;
mod experiment;
mod explain;
mod identify;
mod series;
mod settle_detector;
mod soup_search;
pub mod task;

pub use census::{
    Ash, Census, CensusError, ClusterCache, ObjectClass, ObjectName, Species, census, common_period,
};
pub use experiment::{Experiment, Trial};
pub use explain::{Explanation, Fate, Reason, explain};
pub use identify::{HORIZON, Identification, Kind, MemoryUse, Verdict, identify};
pub use series::{Row, Series};
pub use settle_detector::SettleDetector;
pub use soup_search::{FoundObject, SOUP_AMOUNT, SOUP_SIZE, SoupSearch};
