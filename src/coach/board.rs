//! A small board, as a pupil's program gets it.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

/// Its x and y.
pub type Cell = (usize, usize);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Board {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub cells: Vec<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    LeftEdge,
    RightEdge,
    TopEdge,
    BottomEdge,
}

impl Side {
    pub const ALL: [Side; 4] = [Side::LeftEdge, Side::RightEdge, Side::TopEdge, Side::BottomEdge];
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

    /// Row by row.
    pub fn places(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.cells.len()).map(move |index| (index % width, index / width))
    }

    pub fn population(&self) -> usize {
        self.cells.iter().filter(|&&is_alive| is_alive).count()
    }

    pub fn touches(&self, (x, y): Cell, side: Side) -> bool {
        match side {
            Side::LeftEdge => x == 0,
            Side::RightEdge => x + 1 == self.width,
            Side::TopEdge => y == 0,
            Side::BottomEdge => y + 1 == self.height,
        }
    }
}
