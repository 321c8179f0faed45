//! Cells in motion: a bounded board or the infinite plane, both on one adder kernel.

mod board;
mod kernel;
mod lanes;
pub mod random;

pub use board::Board;
mod plane;

pub use plane::Plane;

/// What one generation did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub born: u64,
    pub survived: u64,
    pub died: u64,
}
