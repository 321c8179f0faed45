//! The board's hot loop, which computes one generation of the awake tiles in a band.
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
use crate::kernel::simd::{Bits128, count_ones, read_volatile};
use crate::kernel::{Kernel, RowSum, add_bits};

pub const WIDTH: usize = 128;
pub const HEIGHT: usize = 16;

/// A row of a tile with the word on either side of it.
type Source = [u64; 4];
type Target = [u64; 2];

/// Returns a row's western neighbours, its cells, and its eastern neighbours.
#[inline(always)]
fn west_cells_east(words: &Source) -> [Bits128; 3] {
    let ([west @ .., _, _], [_, middle @ .., _], [_, _, east @ ..]) = (words, words, words);
    let cells = Bits128::load(middle);
    [cells.west_neighbours(Bits128::load(west)), cells, cells.east_neighbours(Bits128::load(east))]
}

/// Returns the cells of a row, and their sums with their neighbours in that row.
#[inline(always)]
fn read_row(words: &Source) -> (Bits128, RowSum) {
    let [west, cells, east] = west_cells_east(words);
    (cells, add_bits(west, east, cells))
}

/// Selects the columns of a tile that belong to the board, and the last of those.
pub struct ColumnMask {
    inside: Bits128,
    east_edge: Bits128,
}

impl ColumnMask {
    pub fn new(width: usize) -> ColumnMask {
        let to_bits = |bits: u128| Bits128::from_words([bits as u64, (bits >> 64) as u64]);
        let inside = u128::MAX >> (WIDTH - width);
        ColumnMask { inside: to_bits(inside), east_edge: to_bits(inside ^ inside >> 1) }
    }
}

/// One row of tiles, with its counts for the loop to update.
pub struct Band<'a> {
    pub top: usize,
    /// The number of rows of cells, from 1 to [`HEIGHT`].
    pub rows: usize,
    /// The masks for a whole tile, and for the last one.
    pub masks: &'a [ColumnMask; 2],
    pub populations: &'a mut [u16],
    pub survivors: &'a mut [u16],
}

#[derive(Default)]
pub struct BandResult {
    /// By how much the band's two counts have grown.
    pub population: i32,
    pub survivors: i32,
    /// One bit for each tile that differs from two generations ago: anywhere, and on each edge.
    pub changed: u64,
    pub north: u64,
    pub south: u64,
    pub west: u64,
    pub east: u64,
}

/// The hot loop. It is called through `dyn`, so that no optimiser can merge it into its callers:
/// browsers switch to a function's optimised code between calls, never during one.
pub trait Stepper {
    /// Overwrites the previous generation with the next in the tiles that are awake.
    fn step(&self, input: &Grid, output: &mut [u64], band: Band, awake: u64) -> BandResult;
}

impl<K: Kernel> Stepper for K {
    fn step(&self, input: &Grid, output: &mut [u64], band: Band, mut awake: u64) -> BandResult {
        let (start, stride, last) =
            (input.start(band.top), input.stride, band.populations.len() - 1);
        let length = band.rows * stride;
        // Bounds are checked once for the band, not for each row.
        assert!(
            band.rows > 0
                && awake >> last <= 1
                && 2 * last + 4 <= stride
                && band.survivors.len() > last
        );
        let sources = input.words[start - stride - 1..start + length + stride].as_ptr();
        let targets = output[start..start + length + stride].as_mut_ptr();
        let mut result = BandResult::default();
        while awake != 0 {
            let column = awake.trailing_zeros() as usize;
            awake &= awake - 1;
            let mask = &band.masks[usize::from(column == last)];
            let (mut population, mut survivors, mut changed) = (0, 0, Bits128::NONE);
            // SAFETY: both pointers move by whole rows, and stop within the slices above.
            unsafe {
                let (mut source, top) = (sources.add(2 * column), targets.add(2 * column));
                let (mut target, end) = (top, top.add(length));
                let old_top = Bits128::load(&*top.cast());
                self.prepare::<HEIGHT>(
                    #[inline(always)]
                    |row| west_cells_east(&*source.add(row.min(band.rows + 1) * stride).cast()),
                );
                let (_, mut above) = read_row(&*source.cast());
                source = source.add(stride);
                let (mut alive, mut middle) = read_row(&*source.cast());
                let mut changed_bottom;
                let mut index = 0;
                macro_rules! step_row {
                    ($below:ident => $($sum:ident),*) => {
                        let (was, row) = (&*source.cast::<Source>(), &mut *target.cast::<Target>());
                        (source, target) = (source.add(stride), target.add(stride));
                        let (alive_below, $below) = read_row(&*source.cast());
                        let next = self.next(index, alive, $($sum),*) & mask.inside;
                        changed_bottom = next ^ Bits128::load(row);
                        changed = changed | changed_bottom;
                        next.store(row);
                        // Counting from memory uses the integer units, which are otherwise idle.
                        let (left, right) = (read_volatile(&row[0]), read_volatile(&row[1]));
                        population += count_ones(left, right);
                        let old = (read_volatile(&was[1]), read_volatile(&was[2]));
                        survivors += count_ones(left & old.0, right & old.1);
                        if target == end {
                            break;
                        }
                        (alive, index) = (alive_below, index + 1);
                    };
                }
                // Two rows share two of their three sums, and so the first half of their additions.
                loop {
                    step_row!(below => middle, below, above);
                    step_row!(beyond => middle, below, beyond);
                    (above, middle) = (below, beyond);
                }
                let changed_top = old_top ^ Bits128::load(&*top.cast());
                let gain = |count: &mut u16, new: u64| {
                    new as i32 - i32::from(std::mem::replace(count, new as u16))
                };
                result.population += gain(band.populations.get_unchecked_mut(column), population);
                result.survivors += gain(band.survivors.get_unchecked_mut(column), survivors);
                result.changed |= u64::from(changed.any()) << column;
                result.north |= u64::from(changed_top.any()) << column;
                result.south |= u64::from(changed_bottom.any()) << column;
                result.west |= (changed.to_words()[0] & 1) << column;
                result.east |= u64::from((changed & mask.east_edge).any()) << column;
            }
        }
        result
    }
}
