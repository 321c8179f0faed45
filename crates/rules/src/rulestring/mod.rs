//! The spellings of rules.

pub mod count_lists;
pub mod error;
pub mod hensel;
pub mod hexagonal;
pub mod map;
pub mod names;
pub mod unsupported;
pub mod von_neumann;
pub mod wolfram;
