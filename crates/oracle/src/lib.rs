//! What the tests share: a naive oracle over a set of cells, pictures, and seeded randomness.

#[cfg(not(target_arch = "wasm32"))]
pub mod declarations;
mod english;
mod naive;
mod random;
#[cfg(not(target_arch = "wasm32"))]
mod wcag;

pub use english::english;
pub use naive::{history, joined, oracle};
pub use random::*;
#[cfg(not(target_arch = "wasm32"))]
pub use wcag::Recording;

use patterns::Tree;
use pausable::block_on;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rules::geometry::{Point, Rect, point};
use std::collections::BTreeSet;

pub type Cells = BTreeSet<Point>;
pub type Random = Xoshiro256PlusPlus;

/// Rows apart by white space, `O` for a live cell, the top-left at 0,0.
pub fn picture(rows: &str) -> Cells {
    let row = |(y, row): (usize, &str)| -> Vec<Point> {
        row.match_indices('O').map(|(x, _)| point(x as i64, y as i64)).collect()
    };
    rows.split_whitespace().enumerate().flat_map(row).collect()
}

pub fn moved(cells: &Cells, by: Point) -> Cells {
    cells.iter().map(|&cell| cell + by).collect()
}

/// A glider, a lightweight spaceship and a pentadecathlon.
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
    tree.view().list(Rect::EVERYWHERE, usize::MAX).unwrap().into_iter().collect()
}

pub fn soup(random: &mut Random, area: Rect, density: f64) -> Cells {
    (area.y..area.bottom())
        .flat_map(|y| (area.x..area.right()).map(move |x| point(x, y)))
        .filter(|_| random.random_bool(density))
        .collect()
}

/// Checks a property for seeds 0 to `count`. A failure's output ends with its seed.
pub fn for_each_seed(count: u64, mut property: impl FnMut(&mut Random)) {
    for seed in 0..count {
        println!("seed {seed}");
        property(&mut Random::seed_from_u64(seed));
    }
}
