//! Geometry, surfaces, and rules with their spellings.

mod cases;
pub mod geometry;
mod neighbourhood;
mod quote;
mod rule;
mod rulestring;
mod table;
mod totalistic;
mod transition;

pub use neighbourhood::{Lattice, Neighbourhood};
pub use quote::Quote;
pub use rule::Rule;
pub use rulestring::error::RuleError;
pub use table::Table;
pub use totalistic::Totalistic;
pub use transition::Transition;
