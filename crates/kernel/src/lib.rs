//! The engines' hot loops. They compute 128 cells at once: each bit of a [`Bits128`] is one cell,
//! and bitwise operations play the part of the adders that count its neighbours.
//!
//! ```
//! use kernel::{Bits128, Conway, Kernel, Row};
//!
//! // In all 128 places, the row above is full, and the other two are empty.
//! let (full, empty) = (Row::new([Bits128::ALL; 3]), Row::new([Bits128::NONE; 3]));
//! assert_eq!(Conway.next([full, empty, empty]).to_words(), [!0, !0]);
//! ```
//!
//! A [`Kernel`] is a rule. The two loops, in [`chunk`] and [`square`], are written once for all
//! kernels. Life's copy of them is compiled with the app. For any other rule, the `engine` crate
//! fills the rule's gates into a copy at run time. Its build script compiles this crate alone to
//! get those copies, so this crate must have no dependencies.

pub mod chunk;
mod rule;
pub mod shuffle;
mod simd;
pub mod square;
#[cfg(stencils)]
mod stencils;

pub use rule::{Conway, Kernel, NEIGHBOUR_SIGNALS, Row, SIGNAL_COUNT, TOTAL_SIGNALS, signals};
pub use simd::Bits128;
