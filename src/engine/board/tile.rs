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

use super::grid::{Grid, reload};
use crate::engine::kernel::{Conway, Kernel, NamedRule, RowSum, add};
use crate::engine::lanes::Lanes;
use crate::rule::Rule;
use std::ops::Range;

pub const WIDTH: usize = 128;
pub const HEIGHT: usize = 16;

/// Where a tile lies in both grids.
#[derive(Clone, Copy)]
pub struct Tile {
    /// The index of its first word.
    pub start: usize,
    /// From 1 to [`HEIGHT`].
    pub rows: usize,
    /// The columns that belong to the board.
    pub inside: Lanes,
}

pub struct Outcome {
    pub population: u16,
    pub survivors: u16,
    /// The columns that differ from two generations ago: in any row, the first, and the last.
    pub stirred: Lanes,
    pub stirred_top: Lanes,
    pub stirred_bottom: Lanes,
}

/// A row of a tile with the word on either side of it.
type Source = [u64; 4];
type Target = [u64; 2];

/// The cells of a row, and their sums with their neighbours in that row.
#[inline(always)]
fn read(words: &Source) -> (Lanes, RowSum) {
    let ([west @ .., _, _], [_, middle @ .., _], [_, _, east @ ..]) = (words, words, words);
    let cells = Lanes::load(middle);
    (cells, add(cells.west(Lanes::load(west)), cells.east(Lanes::load(east)), cells))
}

#[inline(always)]
fn count(left: u64, right: u64) -> u64 {
    u64::from(left.count_ones()) + u64::from(right.count_ones())
}

/// Called through `dyn`, so that no optimiser can merge the hot loop into its callers: browsers
/// switch to a function's fast code between its calls, not during one.
pub trait Stepper {
    /// Overwrites the tile's previous generation with the next.
    fn step(&self, now: &Grid, other: &mut [u64], tile: Tile) -> Outcome;
}

/// The rules that have a name get a loop of their own, which costs about a third less time.
pub fn named_stepper(rule: Rule) -> Option<&'static dyn Stepper> {
    macro_rules! steppers {
        ($($index:literal)*) => { [&Conway, $(&NamedRule::<$index>),*] };
    }
    const STEPPERS: [&dyn Stepper; Rule::NAMED.len()] = steppers!(1 2 3 4 5 6 7 8 9 10 11 12 13);
    Rule::NAMED.iter().position(|named| named.1 == rule).map(|index| STEPPERS[index])
}

impl<K: Kernel> Stepper for K {
    fn step(&self, now: &Grid, other: &mut [u64], tile: Tile) -> Outcome {
        assert!(tile.rows > 0);
        let (start, stride, end) = (tile.start, now.stride, tile.start + tile.rows * now.stride);
        // Bounds are checked once for the tile, not for each row.
        let mut source = now.words[start - stride - 1..end + 3].as_ptr();
        let Range { start: top, end } = other[start..end].as_mut_ptr_range();
        let mut target = top;
        let (mut population, mut survivors, mut stirred) = (0, 0, Lanes::NONE);
        // SAFETY: both pointers move by whole rows, and stop at the ends of the slices above.
        unsafe {
            let old_top = Lanes::load(&*top.cast());
            let (_, mut above) = read(&*source.cast());
            source = source.add(stride);
            let (mut alive, mut level) = read(&*source.cast());
            let mut stirred_bottom;
            macro_rules! step_row {
                ($below:ident => $($sum:ident),*) => {
                    let (was, row) = (&*source.cast::<Source>(), &mut *target.cast::<Target>());
                    (source, target) = (source.add(stride), target.add(stride));
                    let (alive_below, $below) = read(&*source.cast());
                    let next = self.next(alive, $($sum),*) & tile.inside;
                    stirred_bottom = next ^ Lanes::load(row);
                    stirred = stirred | stirred_bottom;
                    next.store(row);
                    // From memory, counting runs on the integer units, which are otherwise idle.
                    let (left, right) = (reload(&row[0]), reload(&row[1]));
                    population += count(left, right);
                    survivors += count(left & reload(&was[1]), right & reload(&was[2]));
                    if target == end {
                        break;
                    }
                    alive = alive_below;
                };
            }
            // Two rows share two of their three sums, and so the first half of their additions.
            loop {
                step_row!(below => level, below, above);
                step_row!(beyond => level, below, beyond);
                (above, level) = (below, beyond);
            }
            let stirred_top = old_top ^ Lanes::load(&*top.cast());
            let (population, survivors) = (population as u16, survivors as u16);
            Outcome { population, survivors, stirred, stirred_top, stirred_bottom }
        }
    }
}
