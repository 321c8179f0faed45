//! Holds what the tests of all crates share. None of it is part of the app.
//!
//! An oracle is a second implementation that is slow but obviously right. [`naive_step()`]
//! computes a generation straight from the rule's definition, [`NaiveRule`] does so for many states,
//! and `Recording` measures flashes at every pixel. The tests compare the engines and the flash filter
//! with them.
//!
//! ```text
//! picture, soup --> Cells -----naive_step----> Cells
//!                     |                          ^ equal?
//!                  tree_of --> code under test --> cells_of
//! ```
//!
//! A pattern is a plain set of points, [`Cells`]. Random inputs come from [`for_each_seed`], so a
//! failure can be repeated. [`english()`] turns a message into the sentence that users read, and
//! `declarations` checks the generated TypeScript.
//!
//! The tests of `rules` and `patterns` use this crate, so a change in those rebuilds it. Keep it
//! small, and do not let it depend on any higher crate.
//!
//! # Example
//!
//! ```
//! use oracle::{naive_generations, moved, picture};
//! use rules::Rule;
//! use rules::geometry::{Surface, point};
//!
//! let glider = picture(".O. ..O OOO");
//! let fourth = naive_generations(glider.clone(), Rule::LIFE, Surface::Plane).nth(4).unwrap();
//! assert_eq!(fourth, moved(&glider, point(1, 1)));
//! ```

mod colour;
#[cfg(not(target_arch = "wasm32"))]
pub mod declarations;
mod english;
mod many_states;
mod naive;
mod random;
mod rows;
mod wcag;

pub use colour::colour_difference;
pub use english::english;
pub use many_states::*;
pub use naive::{naive_generations, naive_locate, naive_step};
pub use random::*;
pub use rows::naive_next_row;
pub use wcag::{Recording, luminance};

use patterns::Tree;
use pausable::block_on;
use rules::geometry::{Point, Rect, point};
use std::collections::BTreeSet;

/// The live cells of a pattern.
pub type Cells = BTreeSet<Point>;

/// Parses rows that are separated by white space. `O` is a live cell, and the top left is 0,0.
pub fn picture(rows: &str) -> Cells {
    let mut cells = Cells::new();
    for (y, row) in rows.split_whitespace().enumerate() {
        cells.extend(row.match_indices('O').map(|(x, _)| point(x as i64, y as i64)));
    }
    cells
}

pub fn moved(cells: &Cells, by: Point) -> Cells {
    cells.iter().map(|&cell| cell + by).collect()
}

/// Returns the collision example: a glider, a lightweight spaceship and a pentadecathlon.
pub fn collision() -> Cells {
    let glider = picture(".O. ..O OOO");
    let spaceship = moved(&picture(".O..O O.... O...O OOOO."), point(39, 17));
    let pentadecathlon = moved(&picture("..O....O.. OO.OOOO.OO ..O....O.."), point(30, 37));
    [glider, spaceship, pentadecathlon].into_iter().flatten().collect()
}

pub fn tree_of(cells: &Cells) -> Tree {
    block_on(Tree::from_points(&mut Vec::from_iter(cells.iter().copied())))
}

pub fn cells_of(tree: &Tree) -> Cells {
    tree.as_quadtree().list(Rect::EVERYWHERE, usize::MAX).unwrap().into_iter().collect()
}
