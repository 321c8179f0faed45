//! Cleans up text that was saved or pasted, and splits it into lines and words.

pub mod comments;
pub mod joined_lines;
pub mod lines;
mod markup;
pub mod scanner;
