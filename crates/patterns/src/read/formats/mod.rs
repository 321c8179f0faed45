//! One parser for each file format, and the trait that they share.

pub mod apgcode;
pub mod array;
pub mod life106;
pub mod macrocell;
pub mod mcell;
pub mod picture;
pub mod rle;
mod timeline;

use super::metadata::Metadata;
use super::text::lines::Line;
use super::tree_builder::TreeBuilder;
use crate::{ReadError, Tree};

/// What a [`FormatParser`] fills in.
#[derive(Default)]
pub struct Output {
    pub metadata: Metadata,
    pub cells: TreeBuilder,
    /// A macrocell file is a tree already, and sets this instead of adding to `cells`.
    pub tree: Option<Tree>,
}

/// Reads the cells of one format. It gets each line from the pattern's start on that is neither a
/// comment nor prose, first in `parse_header` and then in `parse_cells`.
pub trait FormatParser {
    /// Returns whether the parser wants this trimmed line even if it looks like a comment or prose.
    fn accepts(&self, _text: &str) -> bool {
        false
    }

    /// Reads any header at the front of the line, and returns the rest.
    fn parse_header<'a>(&mut self, line: Line<'a>, _: &mut Metadata) -> Result<&'a str, ReadError> {
        Ok(line.text)
    }

    fn parse_cells(&mut self, line: Line, output: &mut Output) -> Result<(), ReadError>;

    /// Returns whether the cells have ended, so that the rest of the file is comments.
    fn is_done(&self) -> bool {
        false
    }

    /// Checks at the end of the file that the pattern is complete.
    fn finish(&mut self, output: &mut Output) -> Result<(), ReadError>;

    /// Returns the error for text that does not belong in this format.
    fn unexpected(&self, text: &str) -> ReadError;
}
