//! The hot loop: one generation of one tile.
//!
//! ```text
//!          border   tile column 0     tile column 1    border
//!         +------+--------+--------+--------+--------+------+
//! border  |      |        |        |        |        |      |   Rows are 64-bit words, lowest
//! row 0   |      | 0..63  | ..127  | ..191  | ..255  |      |   bit leftmost. The border is
//! row 1   |      |        |        |        |        |      |   dead, or on a torus a copy
//!  ...           \----- cells -----/                            of the opposite edge, so the
//!         \- words west --/                                     loop knows no edges.
//!                         \-- words east ---/
//! ```
//!
//! A tile is two words wide. Three overlapping loads give each cell its western and eastern
//! neighbour. The loop walks down the tile and keeps the last two row sums in registers.

use super::grid::Grid;
use crate::engine::kernel::{Kernel, RowSum, add};
use crate::engine::lanes::{Lanes, Tally};

pub const WIDTH: usize = 128;
pub const HEIGHT: usize = 16;

/// Where a tile lies in both grids.
#[derive(Clone, Copy)]
pub struct Tile {
    /// The index of its first word.
    pub start: usize,
    pub rows: usize,
    /// The columns that belong to the board.
    pub inside: Lanes,
}

pub struct Outcome {
    pub population: u16,
    /// Cells that were born or died.
    pub flips: u16,
    /// The columns that differ from two generations ago: in any row, the first, and the last.
    pub stirred: Lanes,
    pub stirred_top: Lanes,
    pub stirred_bottom: Lanes,
}

/// The cells of one row of a tile, and their sums with their neighbours in that row.
#[inline(always)]
fn read(words: &[u64], start: usize) -> (Lanes, RowSum) {
    let words = &words[start - 1..start + 3];
    let load = |at: usize| Lanes::load(words[at..].first_chunk().unwrap());
    let cells = load(1);
    (cells, add(cells.west(load(0)), cells.east(load(2)), cells))
}

/// Overwrites the previous generation with the next.
#[inline(always)]
pub fn step(kernel: &impl Kernel, now: &Grid, other: &mut [u64], tile: Tile) -> Outcome {
    let (words, stride, mut at) = (&now.words[..], now.stride, tile.start);
    let (_, mut above) = read(words, at - stride);
    let (mut alive, mut level) = read(words, at);
    let (mut population, mut flips) = (Tally::new(), Tally::new());
    let old_top = Lanes::load(other[at..].first_chunk().unwrap());
    let [mut stirred, mut stirred_bottom] = [Lanes::from_words([0; 2]); 2];
    for _ in 0..tile.rows {
        let (alive_below, below) = read(words, at + stride);
        let next = kernel.next(alive, above, level, below) & tile.inside;
        let target = other[at..at + 2].first_chunk_mut().unwrap();
        stirred_bottom = next ^ Lanes::load(target);
        stirred = stirred | stirred_bottom;
        next.store(target);
        population.add(next);
        flips.add(next ^ (alive & tile.inside));
        (alive, above, level, at) = (alive_below, level, below, at + stride);
    }
    let stirred_top = old_top ^ Lanes::load(other[tile.start..].first_chunk().unwrap());
    let (population, flips) = (population.total(), flips.total());
    Outcome { population, flips, stirred, stirred_top, stirred_bottom }
}
