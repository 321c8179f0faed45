//! Cells in motion: a bounded board or the infinite plane, both on one adder kernel.

mod board;
mod kernel;
mod lanes;
mod plane;
pub mod random;

pub use board::Board;
#[cfg(test)]
pub use board::tests::collision;
pub use plane::Plane;

use crate::geometry::{Point, Rect, Surface};
use crate::pattern::{Bitmap, Quadtree, Tree};
use crate::rule::Rule;
use crate::slice::Slice;
use crate::text::Message;

/// What one generation did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub born: u64,
    pub survived: u64,
    pub died: u64,
}

/// Cells, their rule and the surface that they live on.
#[allow(clippy::large_enum_variant, reason = "a game has only one")]
pub enum Universe {
    Board(Board),
    Plane(Plane, Rule),
}

impl Universe {
    /// Cells outside a bounded surface are dropped.
    pub fn new(cells: &Tree, rule: Rule, surface: Surface) -> Universe {
        match surface {
            Surface::Torus(size) => Universe::Board(Board::new(cells, rule, size, true)),
            Surface::Walled(size) => Universe::Board(Board::new(cells, rule, size, false)),
            Surface::Plane => Universe::Plane(Plane::new(cells, rule), rule),
        }
    }

    pub fn rule(&self) -> Rule {
        match self {
            Universe::Board(board) => board.rule(),
            Universe::Plane(_, rule) => *rule,
        }
    }

    pub fn set_rule(&mut self, rule: Rule) {
        match self {
            Universe::Board(board) => board.set_rule(rule),
            Universe::Plane(plane, current) => {
                plane.set_rule(rule);
                *current = rule;
            }
        }
    }

    pub fn surface(&self) -> Surface {
        match self {
            Universe::Board(board) => board.surface(),
            Universe::Plane(..) => Surface::Plane,
        }
    }

    /// False outside the surface, also on a torus.
    pub fn get(&self, cell: Point) -> bool {
        match self {
            Universe::Board(board) => board.get(cell),
            Universe::Plane(plane, _) => <dyn Quadtree>::get(plane, cell),
        }
    }

    /// Does nothing outside the surface.
    pub fn set(&mut self, cell: Point, alive: bool) {
        match self {
            Universe::Board(board) => board.set(cell, alive),
            Universe::Plane(plane, _) => plane.set(cell, alive),
        }
    }

    pub fn population(&self) -> u128 {
        match self {
            Universe::Board(board) => board.population().into(),
            Universe::Plane(plane, _) => plane.population(),
        }
    }

    /// The smallest rectangle around the live cells.
    pub fn bounds(&self) -> Option<Rect> {
        match self {
            Universe::Board(board) => board.bounds(),
            Universe::Plane(plane, _) => <dyn Quadtree>::bounds(plane),
        }
    }

    pub fn snapshot(&self) -> Tree {
        match self {
            Universe::Board(board) => board.snapshot(),
            Universe::Plane(plane, _) => plane.snapshot(),
        }
    }

    /// Roughly what [`Universe::snapshot`] costs, in the units of a [`Slice`].
    pub fn snapshot_work(&self) -> u64 {
        match self {
            Universe::Board(board) => board.snapshot_work(),
            Universe::Plane(plane, _) => plane.snapshot_work(),
        }
    }

    /// The live cells in `area` by row, then column; `None` if there are more than `most`.
    pub fn list(&self, area: Rect, most: usize) -> Option<Vec<Point>> {
        match self {
            Universe::Board(board) => board.list(area, most),
            Universe::Plane(plane, _) => <dyn Quadtree>::list(plane, area, most),
        }
    }

    /// Marks each pixel whose square holds a live cell. Pixel 0,0 starts at `corner`. On the plane,
    /// `cells_per_pixel` must be a power of two.
    pub fn sample(&self, corner: Point, cells_per_pixel: u64, bitmap: &mut Bitmap) {
        match self {
            Universe::Board(board) => board.sample(corner, cells_per_pixel, bitmap),
            Universe::Plane(plane, _) => {
                plane.sample(corner, cells_per_pixel.max(1).ilog2(), bitmap)
            }
        }
    }

    /// Runs one generation. `None`, only on the plane, means that the slice is over: call again.
    pub fn step(&mut self, slice: &mut Slice) -> Result<Option<Changes>, Message> {
        match self {
            Universe::Board(board) => Ok(Some(board.step(slice))),
            Universe::Plane(plane, _) => plane.step(slice),
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            Universe::Board(board) => board.bytes(),
            Universe::Plane(plane, _) => plane.bytes(),
        }
    }

    pub fn plane(&self) -> Option<&Plane> {
        match self {
            Universe::Board(_) => None,
            Universe::Plane(plane, _) => Some(plane),
        }
    }

    /// For jumps and memory. The rule is changed through [`Universe::set_rule`].
    pub fn plane_mut(&mut self) -> Option<&mut Plane> {
        match self {
            Universe::Board(_) => None,
            Universe::Plane(plane, _) => Some(plane),
        }
    }
}
