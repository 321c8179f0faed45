//! The hot loop: one generation of the tiles that are awake in a band.
//!
//! ```text
//!          border   tile column 0     tile column 1    border
//!         +------+--------+--------+--------+--------+------+
//! border  |      |        |        |        |        |      |   Rows are 64-bit words, lowest
//! row 0   |      | 0..63  | ..127  | ..191  | ..255  |      |   bit leftmost. The border is
//! row 1   |      |        |        |        |        |      |   dead, or else a copy
//!  ...           \----- cells -----/                            of the joined edge, so the
//!         \- words west --/                                     loop knows no edges.
//!                         \-- words east ---/
//! ```
//!
//! A tile is two words wide. Three overlapping loads give each cell its western and eastern
//! neighbour. The loop walks down the tile and keeps the last two row sums in registers.

use super::grid::Grid;
use crate::kernel::simd::{Lanes, count, reload};
use crate::kernel::{Kernel, RowSum, add};

pub const WIDTH: usize = 128;
pub const HEIGHT: usize = 16;

/// A row of a tile with the word on either side of it.
type Source = [u64; 4];
type Target = [u64; 2];

#[inline(always)]
fn west_cells_east(words: &Source) -> [Lanes; 3] {
    let ([west @ .., _, _], [_, middle @ .., _], [_, _, east @ ..]) = (words, words, words);
    let cells = Lanes::load(middle);
    [cells.west(Lanes::load(west)), cells, cells.east(Lanes::load(east))]
}

/// The cells of a row, and their sums with their neighbours in that row.
#[inline(always)]
fn read(words: &Source) -> (Lanes, RowSum) {
    let [west, cells, east] = west_cells_east(words);
    (cells, add(west, east, cells))
}

/// The columns of a tile that belong to the board, and the last of them.
pub struct Span {
    inside: Lanes,
    east_edge: Lanes,
}

impl Span {
    pub fn new(width: usize) -> Span {
        let lanes = |bits: u128| Lanes::from_words([bits as u64, (bits >> 64) as u64]);
        let inside = u128::MAX >> (WIDTH - width);
        Span { inside: lanes(inside), east_edge: lanes(inside ^ inside >> 1) }
    }
}

/// One row of tiles, from its top row of cells and its first tile on.
pub struct Band<'a> {
    pub top: usize,
    /// From 1 to [`HEIGHT`].
    pub rows: usize,
    /// For a whole tile, and for the last one.
    pub spans: &'a [Span; 2],
    pub populations: &'a mut [u16],
    pub survivors: &'a mut [u16],
}

#[derive(Default)]
pub struct Outcome {
    /// What the sums of the band's counts have gained.
    pub population: i32,
    pub survivors: i32,
    /// The tiles that differ from two generations ago: at all, and along each of their edges.
    pub stirred: u64,
    pub north: u64,
    pub south: u64,
    pub west: u64,
    pub east: u64,
}

/// Called through `dyn`, so that no optimiser can merge the hot loop into its callers: browsers
/// switch to a function's fast code between its calls, not during one.
pub trait Stepper {
    /// Overwrites the previous generation with the next in the tiles that are awake.
    fn step(&self, now: &Grid, other: &mut [u64], band: Band, awake: u64) -> Outcome;
}

impl<K: Kernel> Stepper for K {
    fn step(&self, now: &Grid, other: &mut [u64], band: Band, mut awake: u64) -> Outcome {
        let (start, stride, last) = (now.start(band.top), now.stride, band.populations.len() - 1);
        let length = band.rows * stride;
        // Bounds are checked once for the band, not for each row.
        assert!(
            band.rows > 0
                && awake >> last <= 1
                && 2 * last + 4 <= stride
                && band.survivors.len() > last
        );
        let sources = now.words[start - stride - 1..start + length + stride].as_ptr();
        let targets = other[start..start + length + stride].as_mut_ptr();
        let mut outcome = Outcome::default();
        while awake != 0 {
            let column = awake.trailing_zeros() as usize;
            awake &= awake - 1;
            let span = &band.spans[usize::from(column == last)];
            let (mut population, mut survivors, mut stirred) = (0, 0, Lanes::NONE);
            // SAFETY: both pointers move by whole rows, and stop within the slices above.
            unsafe {
                let (mut source, top) = (sources.add(2 * column), targets.add(2 * column));
                let (mut target, end) = (top, top.add(length));
                let old_top = Lanes::load(&*top.cast());
                self.prepare::<HEIGHT>(
                    #[inline(always)]
                    |row| west_cells_east(&*source.add(row.min(band.rows + 1) * stride).cast()),
                );
                let (_, mut above) = read(&*source.cast());
                source = source.add(stride);
                let (mut alive, mut level) = read(&*source.cast());
                let mut stirred_bottom;
                let mut index = 0;
                macro_rules! step_row {
                ($below:ident => $($sum:ident),*) => {
                    let (was, row) = (&*source.cast::<Source>(), &mut *target.cast::<Target>());
                    (source, target) = (source.add(stride), target.add(stride));
                    let (alive_below, $below) = read(&*source.cast());
                    let next = self.next(index, alive, $($sum),*) & span.inside;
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
                    (alive, index) = (alive_below, index + 1);
                };
            }
                // Two rows share two of their three sums, and so the first half of their additions.
                loop {
                    step_row!(below => level, below, above);
                    step_row!(beyond => level, below, beyond);
                    (above, level) = (below, beyond);
                }
                let stirred_top = old_top ^ Lanes::load(&*top.cast());
                let gain = |count: &mut u16, new: u64| {
                    new as i32 - i32::from(std::mem::replace(count, new as u16))
                };
                outcome.population += gain(band.populations.get_unchecked_mut(column), population);
                outcome.survivors += gain(band.survivors.get_unchecked_mut(column), survivors);
                outcome.stirred |= u64::from(stirred.any()) << column;
                outcome.north |= u64::from(stirred_top.any()) << column;
                outcome.south |= u64::from(stirred_bottom.any()) << column;
                outcome.west |= (stirred.words()[0] & 1) << column;
                outcome.east |= u64::from((stirred & span.east_edge).any()) << column;
            }
        }
        outcome
    }
}
