//! Cells at rest: the tree that holds them, the file formats and the library.

mod bitmap;
mod quadtree;
mod tree;

pub use bitmap::Bitmap;
pub use quadtree::{EMPTY, Id, LEAF_LEVEL, Leaf, Quadtree, Square};
pub use tree::{Node, Tree};

use crate::geometry::{Rect, Surface};
use crate::rule::Rule;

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
