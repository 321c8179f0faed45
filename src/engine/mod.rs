//! Cells in motion. The rest of the crate sees a [`Universe`]; its engines share one adder kernel.

mod board;
mod greymap;
mod hashlife;
mod kernel;
mod lanes;
mod outcome;
pub mod random;
mod universe;

#[cfg(test)]
pub use board::tests::collision;
pub use greymap::Greymap;
pub use outcome::{Changes, StepError};
pub use universe::Universe;
