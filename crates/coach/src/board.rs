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
            Side::Left => x == 0,
            Side::Right => x + 1 == self.width,
            Side::Top => y == 0,
            Side::Bottom => y + 1 == self.height,
        }
    }
}
