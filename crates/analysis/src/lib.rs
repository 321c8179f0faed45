//! Questions about a universe.

mod census;
mod experiment;
mod explain;
mod identify;
mod series;
mod settling;
mod soups;
pub mod task;

pub use census::{Ash, Census, Doubt, Known, Name, Sort, Species, common_period};
pub use experiment::{Experiment, Trial};
pub use explain::{Explanation, Fate, Reason, explain};
pub use identify::{HORIZON, Identification, Kind, Verdict};
pub use series::{Row, Series};
pub use settling::Settling;
pub use soups::{Find, SOUP_AMOUNT, SOUP_SIZE, SoupSearch};
