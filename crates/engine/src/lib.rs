//! Computes generations. Other crates see one type, [`Universe`], which picks an engine.
//!
//! ```
//! use engine::Universe;
//! use patterns::Tree;
//! use pausable::{TimeBudget, block_on};
//! use rules::Rule;
//! use rules::geometry::{Surface, point, rect};
//!
//! let blinker = block_on(Tree::from_points(&mut [point(0, 1), point(1, 1), point(2, 1)]));
//! let mut universe = Universe::build_blocking(&blinker, Rule::LIFE, Surface::Plane);
//! let counts = universe.step(&mut TimeBudget::unlimited()).unwrap().unwrap();
//! assert_eq!((counts.born, counts.survived, counts.died), (2, 1, 2));
//! assert_eq!(universe.bounds(), Some(rect(1, 0, 1, 3)));
//! ```
//!
//! # The engines
//!
//! All engines implement the trait in `engine.rs`, which also chooses among them.
//!
//! | Rule | On a board | On the plane |
//! | --- | --- | --- |
//! | Two states on 3x3 cells | `board/`, made of `blocks/` | `blocks/` or `hashlife/` with bits |
//! | Generations | the same, with layers | the same, with layers or with bytes |
//! | History, Super, rule files | `tiles/` | `tiles/` or `hashlife/` with bytes |
//! | Larger than Life | `tiles/` | `tiles/` |
//!
//! Blocks hold one bit for each cell, and compute 128 cells at once with the loops that `stepper/`
//! has for their rule. Tiles hold a byte for each cell. HashLife is a quadtree with a cache.
//!
//! On the plane no engine wins for every pattern: blocks and tiles are best for chaos, and HashLife
//! can skip billions of generations of anything that repeats. So `plane/` uses whichever is faster.
//! Cells enter and leave every engine as a [`patterns::Tree`].
//!
//! # Pausing
//!
//! All this runs on a browser's main thread, so long work must pause. Such work is an `async fn`
//! that awaits [`pausable::spend`]. Stepping is the one exception: it is the hot path, and the
//! cells must stay readable and editable in mid-step. So it takes a [`pausable::TimeBudget`], keeps
//! its position in the engine, and returns `None` until it has finished. Functions and constants
//! with `work` in their name count in that budget's unit, roughly a nanosecond.
//!
//! # Speed
//!
//! The release build is optimised for size. That is why the hot loops use `#[inline(always)]`,
//! macros that unroll, and indices instead of iterators. Run `./dev bench` after changing one.

mod blocks;
mod board;
mod density_map;
mod engine;
mod hashlife;
mod heap;
#[cfg(test)]
mod many_states_tests;
mod plane;
pub mod random;
mod read;
mod rows;
mod step;
mod stepper;
#[cfg(test)]
mod testing;
mod tiles;
mod universe;

pub use density_map::DensityMap;
pub use rows::NextRow;
pub use step::{StepCounts, StepError, StepResult};
pub use universe::Universe;
