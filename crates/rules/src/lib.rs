//! Geometry, surfaces, and rules with their spellings.

pub mod geometry;
mod quote;
mod rule;

pub use quote::Quote;
pub use rule::*;
