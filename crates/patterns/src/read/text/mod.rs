//! Cleans up saved and pasted text.

pub mod comments;
pub mod joined_lines;
pub mod lines;
pub mod markup;
pub mod scanner;
