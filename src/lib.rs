//! The core of the `<game-of-life>` element. The element is the public interface, so every module
//! here is private. Imports point left only:
//!
//! ```text
//! geometry, quote, slice <- pausable, rule <- pattern <- engine <- analysis <- render, lesson
//!     <- game <- web
//! ```

mod analysis;
mod engine;
mod game;
mod geometry;
mod lesson;
mod pattern;
mod pausable;
mod quote;
mod render;
mod rule;
mod slice;
#[cfg(test)]
mod testing;
mod web;

#[cfg(fuzzing)]
pub use pattern::round_trip::check_bytes;
