//! A small board, as a pupil's program gets it.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

/// The x and y of a cell, counted from the top left.
pub type Cell = (usize, usize);
pub type Offset = (isize, isize);

/// The offsets of a cell itself and of its eight neighbours.
pub fn neighbourhood() -> impl Iterator<Item = Offset> {
    (-1..=1).flat_map(|dy| (-1..=1).map(move |dx| (dx, dy)))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Board {
    pub width: usize,
    pub height: usize,
    /// Whether each cell is alive, row by row.
    pub cells: Vec<bool>,
}

/// An edge of a board. Its JSON name is the id of a message.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Side {
    #[serde(rename = "left-edge")]
    Left,
    #[serde(rename = "right-edge")]
    Right,
    #[serde(rename = "top-edge")]
    Top,
    #[serde(rename = "bottom-edge")]
    Bottom,
}

impl Side {
    pub const ALL: [Side; 4] = [Side::Left, Side::Right, Side::Top, Side::Bottom];

    pub fn all_where(test: impl Fn(Side) -> bool) -> Vec<Side> {
        Side::ALL.into_iter().filter(|&side| test(side)).collect()
    }
}

impl Board {
    pub fn new(width: usize, height: usize, mut is_alive: impl FnMut(Cell) -> bool) -> Board {
        let cells = (0..width * height).map(|index| is_alive((index % width, index / width)));
        Board { width, height, cells: cells.collect() }
    }

    pub fn soup(width: usize, height: usize, seed: u64) -> Board {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        Board::new(width, height, |_| random.random_ratio(2, 5))
    }

    pub fn index(&self, (x, y): Cell) -> usize {
        y * self.width + x
    }

    pub fn is_alive(&self, cell: Cell) -> bool {
        self.cells[self.index(cell)]
    }

    pub fn positions(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.cells.len()).map(move |index| (index % width, index / width))
    }

    pub fn population(&self) -> usize {
        self.cells.iter().filter(|&&is_alive| is_alive).count()
    }

    /// Returns the cell at `offset` from a cell, or `None` beyond an edge that does not wrap.
    pub fn neighbour(&self, (x, y): Cell, (dx, dy): Offset, wraps: bool) -> Option<Cell> {
        let shift = |from: usize, by: isize, size: usize| {
            let (to, size) = (from as isize + by, size as isize);
            (wraps || (0..size).contains(&to)).then(|| to.rem_euclid(size) as usize)
        };
        Some((shift(x, dx, self.width)?, shift(y, dy, self.height)?))
    }

    pub fn touches(&self, (x, y): Cell, side: Side) -> bool {
        match side {
            Side::Left => x == 0,
            Side::Right => x + 1 == self.width,
            Side::Top => y == 0,
            Side::Bottom => y + 1 == self.height,
        }
    }
}
