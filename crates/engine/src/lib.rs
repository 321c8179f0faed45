//! Cells in motion. The rest of the crate sees a [`Universe`]; its engines share their kernels.

mod board;
mod density_map;
mod hashlife;
mod heap;
mod kernel;
mod plane;
pub mod random;
mod step;
mod tiles;
mod universe;

pub use density_map::Greymap;
pub use step::{StepCounts, StepError, StepResult};
pub use universe::Universe;
