//! Rules, their written forms, and the geometry that cells live in.
//!
//! **Conway's rule** is [`conway::is_alive_next`], in `conway.rs`: a live cell survives with two or
//! three live neighbours, and a dead cell is born with three.
//!
//! ```
//! use rules::{Neighbourhood, Rule};
//!
//! let rule = Rule::parse("B3/S23").unwrap();
//! assert_eq!(rule, Rule::LIFE);
//! let three_above = Neighbourhood::from_fn(|_, y| y == -1);
//! assert!(rule.is_alive_next(three_above));
//! assert_eq!(Rule::parse("HighLife").unwrap().to_string(), "B36/S23");
//! ```
//!
//! A cell's next state depends only on the 3x3 cells around it. Those are nine bits, so every
//! [`Rule`] is a [`Table`] of 512 answers, whichever way it was written:
//!
//! ```text
//!  Neighbourhood      its bits             Table: is the centre alive next?
//!     O O O            8 7 6               index  0   1   ...  448  ...  511
//!     . . .            5 4 3    = 448  ->         no  no       yes       no
//!     . . .            2 1 0
//! ```
//!
//! So the engines need to know only tables, and a new family of rules needs only a parser and a
//! formatter in `rulestring/`. They run a [`Transition`], which adapts rules that fill empty space.
//! [`geometry`] has points, rectangles, and surfaces such as the torus.

mod cases;
pub mod conway;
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
