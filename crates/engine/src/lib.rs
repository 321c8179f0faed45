//! Cells in motion. The rest of the crate sees a [`Universe`]; its engines share their kernels.

mod board;
mod circuit;
mod greymap;
mod hashlife;
mod heap;
mod kernel;
mod lanes;
mod logic;
mod outcome;
mod plane;
pub mod random;
mod shuffle;
mod tiles;
mod universe;

pub use greymap::Greymap;
pub use outcome::{StepCounts, StepError, StepResult};
pub use universe::Universe;
