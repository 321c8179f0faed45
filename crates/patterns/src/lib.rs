//! Patterns while they are not running: the [`Tree`] that stores their cells, the file formats, and
//! the [`library`] of examples.
//!
//! # The quadtree
//!
//! A pattern may be five cells, a dense soup of millions, or a few gliders 2^52 cells apart. A
//! bitmap cannot hold the last, and a list of points is slow for the soup. So files, undo steps
//! and checkpoints all keep their cells in a quadtree. A square of side 2^level is split into four
//! quadrants, and so on down to a [`Leaf`] of 16x16 bits. This square has level 6, so 64x64 cells:
//!
//! ```text
//! +---+---+-------+      root:      node 3, level 6, corner 0,0
//! | A |   |       |
//! +---+---+       |      nodes[3]:  level 6, children [1, 0, 0, 2]     NW, NE, SW, SE
//! |   | B |       |      nodes[2]:  level 5, children [0, 0, 1, 0]
//! +---+---+---+---+      nodes[1]:  level 5, children [1, 0, 0, 2]
//! |       |   |   |
//! |       +---+---+      leaves[2]: B
//! |       | A |   |      leaves[1]: A, stored once and used twice
//! +-------+---+---+
//! ```
//!
//! - Id 0 is [`EMPTY`] at every level, so empty space takes no memory.
//! - Equal squares may share an entry, so a repetitive pattern can be far larger than memory.
//! - Only the root has a position, so moving a pattern costs nothing.
//! - Under a rule with more than two states, each leaf also has a byte for each cell.
//! - Children are indices into two vectors, so a tree is cheap to copy and to serialise.
//!
//! The engine's HashLife has the same shape, and shares the queries of the [`Quadtree`] trait.
//!
//! # Files
//!
//! [`parse`] detects the format of a text and reads it into a [`Pattern`], and [`parse_bytes`] does
//! so for a file. [`serialize`] writes a pattern in any [`Format`]. A file may have 64 MiB and the
//! page has one thread, so these are `async fn`s that [`pausable`] can suspend. [`parse_blocking`]
//! and [`serialize_blocking`] do the same without pausing.
//!
//! ```
//! use patterns::{Format, parse, serialize};
//! use pausable::block_on;
//! use rules::geometry::point;
//!
//! let glider = block_on(parse("#N Glider\nx = 3, y = 3\nbo$2bo$3o!".into()))?;
//! assert_eq!(glider.name, "Glider");
//! assert_eq!(glider.cells.population(), 5);
//! assert_eq!(glider.cells.as_quadtree().state(point(1, 0)), 1);
//!
//! let text = block_on(serialize(&glider, Format::Plaintext))?;
//! assert_eq!(text, "!Name: Glider\n.O.\n..O\nOOO\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bitmap;
mod error;
pub mod leaf;
pub mod library;
mod quadtree;
mod read;
pub mod round_trip;
mod tree;
mod viewer_scripts;
mod write;

pub use bitmap::Bitmap;
pub use error::{ReadError, SurfaceError, WriteError};
pub use leaf::{LEAF_LEVEL, Leaf, StateLeaf, leaf_population};
pub use quadtree::{Axis, EMPTY, NodeId, Quadtree, Square};
pub use read::{
    ArchivedFile, Contents, ReadOptions, decode, parse, parse_blocking, parse_bytes, read_archive,
    read_bytes,
};
pub use tree::{Node, Tree, WORK_PER_STATE_LEAF};
pub use viewer_scripts::strip_viewer_scripts;
pub use write::{
    Format, apgcode, exceeds_golly_range, rule_appendix, serialize, serialize_blocking,
    serialize_without_rule_file,
};

use rules::geometry::{Point, Rect, Surface};
use rules::{Rule, Transition};

/// The size of the largest file that is read or written, after unpacking.
pub const MAX_FILE_BYTES: usize = 64 << 20;
pub const FILE_TOO_LARGE: ReadError = ReadError::FileTooLarge { mebibytes: MAX_FILE_BYTES >> 20 };
pub const MAX_ARCHIVED_FILES: usize = 1000;

/// The largest population in a file of any format but macrocell.
const MAX_CELLS: u64 = 100_000_000;

/// Returns the cell that files call 0,0. Golly counts from the middle of a bounded surface.
pub fn file_origin(surface: Option<Surface>) -> Point {
    surface.and_then(Surface::size).map_or(Point::default(), |size| size.rect().centre())
}

/// The contents of a pattern file. An `Option` is `None` if the file does not say.
#[derive(Clone, Debug, Default)]
pub struct Pattern {
    /// On a bounded surface, 0,0 is its top-left cell. Otherwise the cells lie where the file says,
    /// or else with the top-left of the file's data at 0,0.
    pub cells: Tree,
    pub rule: Option<Rule>,
    pub surface: Option<Surface>,
    /// The rectangle that the file draws, dead margins included, if it holds all the cells.
    pub frame: Option<Rect>,
    pub generation: u64,
    pub name: String,
    /// The comment lines, joined by `\n`.
    pub comments: String,
}

impl Pattern {
    /// Creates a pattern in generation 0, or in 1 if that is needed to keep a B0 rule's parity.
    pub fn from_transition(transition: &Transition, cells: Tree) -> Pattern {
        let generation = transition.is_odd().into();
        Pattern { cells, rule: Some(transition.rule().clone()), generation, ..Pattern::default() }
    }

    /// Returns the rule as it applies to the pattern's generation.
    pub fn transition(&self) -> Option<Transition> {
        self.rule.as_ref().map(|rule| rule.transition_at(self.generation))
    }
}
