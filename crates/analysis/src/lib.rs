//! Questions about a universe.

mod census;
mod experiment;
mod explain;
mod identify;
mod series;
mod settling;
mod soups;
pub mod task;

pub use census::{
    Ash, Census, CensusError, ClusterCache, ObjectClass, ObjectName, Species, common_period,
};
pub use experiment::{Experiment, Trial};
pub use explain::{Explanation, Fate, Reason, explain};
pub use identify::{HORIZON, Identification, Kind, Verdict};
pub use series::{Row, Series};
pub use settling::SettleDetector;
pub use soups::{FoundObject, SOUP_AMOUNT, SOUP_SIZE, SoupSearch};
