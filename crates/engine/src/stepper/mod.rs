//! Gives the engines the `kernel` crate's hot loops for any rule.
//!
//! ```text
//!  Life ------------------------------------> the loops as they were compiled with the app
//!  any other rule --synthesis--> a circuit --> jit: the loops with its gates filled in
//! ```
//!
//! Native code cannot load WebAssembly, so there the same loops interpret the circuit.
//!
//! Cells of one byte have two loops of their own: [`RangeSums`] for Larger than Life, and
//! [`StateCache`] for any rule of range 1.

mod circuit;
mod compiled_rule;
#[cfg(target_arch = "wasm32")]
mod jit;
mod range_sums;
mod state_cache;
mod synthesis;
#[cfg(test)]
mod tests;

pub use compiled_rule::CompiledRule;
pub use range_sums::RangeSums;
pub use state_cache::{Rows, StateCache};

use kernel::Kernel;
use kernel::chunk::{self, EVEN, ODD, World};
use kernel::square::{self, Square};

/// The hot loops for one rule. They are called through `dyn`, so that no optimiser can merge them
/// into their callers: browsers switch to a function's optimised code between calls, never in one.
pub trait Stepper {
    /// See [`chunk::step`].
    fn step_chunks(&self, parity: usize, world: &mut World, max_blocks: u32);
    /// The same for chunks with layers.
    fn step_layers(&self, parity: usize, world: &mut World, max_blocks: u32);
    /// See [`square::step`].
    fn step_square(&self, square: &mut Square, generations: u32);
}

impl<K: Kernel> Stepper for K {
    fn step_chunks(&self, parity: usize, world: &mut World, max_blocks: u32) {
        match parity {
            EVEN => chunk::step::<EVEN, false>(self, world, max_blocks),
            _ => chunk::step::<ODD, false>(self, world, max_blocks),
        }
    }

    fn step_layers(&self, parity: usize, world: &mut World, max_blocks: u32) {
        match parity {
            EVEN => chunk::step::<EVEN, true>(self, world, max_blocks),
            _ => chunk::step::<ODD, true>(self, world, max_blocks),
        }
    }

    fn step_square(&self, square: &mut Square, generations: u32) {
        square::step::<true>(self, square, generations);
    }
}
