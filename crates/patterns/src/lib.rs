//! Cells at rest: the tree that holds them, the file formats and the library.

mod bitmap;
mod error;
pub mod library;
mod quadtree;
mod read;
pub mod round_trip;
mod tree;
mod viewer_scripts;
mod write;

pub use bitmap::Bitmap;
pub use error::{ReadError, WriteError};
pub use quadtree::{EMPTY, Id, LEAF_LEVEL, Leaf, Quadtree, Square, population};
pub use read::{Reader, parse, read};
pub use tree::{Node, Tree};
pub use viewer_scripts::prose;
pub use write::write;
pub use write::{Format, apgcode, is_beyond_golly, serialize};

use rules::geometry::{Point, Rect, Surface};
use rules::{Rule, Transition};

/// The largest file that is read or written, after unpacking.
pub const MAX_FILE_BYTES: usize = 64 << 20;
pub const FILE_TOO_LARGE: ReadError = ReadError::FileTooLarge { mebibytes: MAX_FILE_BYTES >> 20 };
/// The most live cells in a file of any format but macrocell.
const MAX_CELLS: u64 = 100_000_000;

/// The cell that files call 0,0: Golly counts from the middle of a bounded board.
pub fn file_origin(surface: Option<Surface>) -> Point {
    surface.and_then(Surface::size).map_or(Point::default(), |size| size.rect().centre())
}

/// What a file says.
#[derive(Clone, Debug, Default)]
pub struct Pattern {
    /// On a bounded surface 0,0 is its top-left cell. Otherwise the cells lie where the file says,
    /// or else with the top-left of the file's data at 0,0.
    pub cells: Tree,
    pub rule: Option<Rule>,
    pub surface: Option<Surface>,
    /// The rectangle that the file draws, dead margins included, if it holds all the cells.
    pub frame: Option<Rect>,
    pub generation: u64,
    pub name: String,
    /// Lines joined by `\n`.
    pub comments: String,
}

impl Pattern {
    /// Cells without their history. Only under B0 may it matter that their generation is odd.
    pub fn under(transition: Transition, cells: Tree) -> Pattern {
        let (rule, generation) = (Some(*transition.rule()), transition.is_odd().into());
        Pattern { cells, rule, generation, ..Pattern::default() }
    }

    pub fn transition(&self) -> Option<Transition> {
        self.rule.map(|rule| rule.in_generation(self.generation))
    }
}
