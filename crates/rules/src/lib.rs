//! Rules, their written forms, and the geometry that cells live in.
//!
//! **Conway's rule** is [`conway::is_alive_next`], in `conway.rs`: a live cell survives with two or
//! three live neighbours, and a dead cell is born with three.
//!
//! ```
//! use rules::{BinaryRule, Neighbourhood, Rule};
//!
//! assert_eq!(Rule::parse("B3/S23"), Ok(Rule::LIFE));
//! let three_above = Neighbourhood::from_fn(|_, y| y == -1);
//! assert!(BinaryRule::LIFE.is_alive_next(three_above));
//! assert_eq!(Rule::parse("HighLife").unwrap().to_string(), "B36/S23");
//! assert_eq!(Rule::parse("Brian's Brain").unwrap().states(), 3);
//! ```
//!
//! Under a [`BinaryRule`], a cell's next state depends only on which of the 3x3 cells around it are
//! alive. Those are nine bits, so it is a [`Table`] of 512 answers, whichever way it was written:
//!
//! ```text
//!  Neighbourhood      its bits             Table: is the centre alive next?
//!     O O O            8 7 6               index  0   1   ...  448  ...  511
//!     . . .            5 4 3    = 448  ->         no  no       yes       no
//!     . . .            2 1 0
//! ```
//!
//! A [`Rule`] is such a rule, or one of the families with more states or a wider neighbourhood:
//! [`Generations`], [`History`], [`LargerThanLife`] and [`RuleFile`]. The engines run a
//! [`Transition`], which adapts rules that fill empty space. [`geometry`] has points, rectangles,
//! and surfaces such as the torus.

mod binary;
mod cases;
pub mod conway;
mod generations;
pub mod geometry;
mod history;
mod larger_than_life;
mod neighbourhood;
mod quote;
mod rule;
mod rule_file;
mod rulestring;
mod state_name;
mod table;
mod totalistic;
mod transition;

pub use binary::BinaryRule;
pub use generations::Generations;
pub use history::{History, WALL};
pub use larger_than_life::LargerThanLife;
pub use neighbourhood::{Lattice, Neighbourhood};
pub use quote::Quote;
pub use rule::{Around, MAX_STATES, Rule, State, index_around, states_around};
pub use rule_file::{BuiltIn, RuleFile, RuleFileError, RuleFiles};
pub use rulestring::MAX_RULESTRING_LEN;
pub use rulestring::error::RuleError;
pub use state_name::StateName;
pub use table::Table;
pub use totalistic::Totalistic;
pub use transition::Transition;
