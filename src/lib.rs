//! The core of the `<game-of-life>` element. The element is the public interface, so every module
//! here is private. Imports point left only:
//!
//! ```text
//! text, slice <- geometry, rule <- pattern <- engine <- analysis, render <- game <- web
//! ```

mod analysis;
mod engine;
mod game;
mod geometry;
mod pattern;
mod render;
mod rule;
mod slice;
#[cfg(test)]
mod testing;
mod text;

#[cfg(fuzzing)]
pub use pattern::round_trip::check_bytes;
mod web;
