//! A board as pixels: cell by cell, or as the density of each square of cells.

#![allow(clippy::needless_range_loop, reason = "iterators cost calls when optimised for size")]

use super::Board;
use super::grid::{Grid, window};
use crate::density_map::Greymap;
use crate::kernel::simd::Lanes;
use patterns::Bitmap;
use rules::geometry::{Point, rect};
use std::ops::Range;

/// The live cells in each of 64 columns, as binary numbers with one digit to a word.
type ColumnSums = [u64; 4];
const MOST_ROWS_IN_A_SUM: usize = 15;
/// The binary places of the factor that stands in for a division.
const PLACES: u32 = 56;

impl Board {
    pub fn sample(&self, corner: Point, bitmap: &mut Bitmap) {
        let view = rect(corner.x, corner.y, bitmap.width as i64, bitmap.height as i64);
        let Some(area) = view.intersection(self.size.rect()) else { return };
        for y in area.y..area.bottom() {
            let (row, mut x) = (self.now.grid.row(y as usize), area.x);
            while x < area.right() {
                bitmap.paint(x - corner.x, y - corner.y, window(row, x as i32));
                x += 64;
            }
        }
    }

    /// `corner` must lie on the board, and every pixel must reach it.
    pub fn sample_densities(&self, corner: Point, scale: usize, greymap: &mut Greymap) {
        let (grid, left) = (&self.now.grid, corner.x as usize);
        let right = (left + scale * greymap.width).min(grid.width);
        let first_word = left / 128 * 2;
        let mut sums = vec![ColumnSums::default(); right.div_ceil(128) * 2 - first_word];
        let mut counts = vec![0; greymap.width];
        for y in 0..greymap.height {
            let top = corner.y as usize + y * scale;
            let (bottom, pixels) = ((top + scale).min(grid.height), greymap.row_mut(y));
            if scale == 2 && bottom == top + 2 {
                halve(grid.row(top), grid.row(top + 1), left, pixels);
                continue;
            }
            counts.fill(0);
            for top in (top..bottom).step_by(MOST_ROWS_IN_A_SUM) {
                let rows = top..bottom.min(top + MOST_ROWS_IN_A_SUM);
                if add_down(grid, rows, first_word, &mut sums) {
                    add_across(&sums, left % 128, scale, &mut counts, pixels);
                }
            }
        }
    }
}

/// Sums some rows from a word on, and says whether they hold any live cell.
#[inline(never)]
fn add_down(grid: &Grid, rows: Range<usize>, first_word: usize, sums: &mut [ColumnSums]) -> bool {
    let (pairs, stride) = (grid.words.as_chunks::<2>().0, grid.stride / 2);
    let (sums, mut any) = (sums.as_chunks_mut::<2>().0, Lanes::NONE);
    let (start, end) = (grid.start(rows.start) / 2, grid.start(rows.end) / 2);
    for column in 0..sums.len() {
        let [mut ones, mut twos, mut fours, mut eights] = [Lanes::NONE; 4];
        let mut row = start;
        while row < end {
            let cells = Lanes::load(&pairs[row + first_word / 2 + column]);
            let carry = ones & cells;
            eights = eights | fours & twos & carry;
            (ones, twos, fours) = (ones ^ cells, twos ^ carry, fours ^ twos & carry);
            row += stride;
        }
        any = any | ones | twos | fours | eights;
        let (a, b, c, d) = (ones.words(), twos.words(), fours.words(), eights.words());
        sums[column] = [[a[0], b[0], c[0], d[0]], [a[1], b[1], c[1], d[1]]];
    }
    any.any()
}

/// Adds each run of `scale` columns from `left` on to its pixel's count, and sets its density.
#[inline(never)]
fn add_across(sums: &[ColumnSums], left: usize, scale: usize, counts: &mut [u32], row: &mut [u8]) {
    let factor = (u64::from(Greymap::FULL) << PLACES) / (scale as u64 * scale as u64);
    let (counts, mut x) = (&mut counts[..row.len()], 0);
    // Counted from the start of the word at hand: where the pixel ends, and the cells before it.
    let (mut end, mut before) = (left + scale, 0u32);
    for word in 0..sums.len() {
        let [ones, twos, fours, eights] = sums[word];
        let up_to = |columns: usize| {
            let count = |digit: u64| (digit << (64 - columns)).count_ones();
            count(ones) + 2 * count(twos) + 4 * (count(fours) + 2 * count(eights))
        };
        if 64 * word < left {
            before = before.wrapping_add(up_to((left - 64 * word).min(64)));
        }
        // The board may end within the last pixel.
        let reach = if word + 1 == sums.len() { 63 + scale } else { 64 };
        while end <= reach && x < row.len() {
            let total = up_to(end.min(64));
            counts[x] += total.wrapping_sub(before);
            row[x] = (u64::from(counts[x]) * factor).div_ceil(1 << PLACES) as u8;
            (x, end, before) = (x + 1, end + scale, total);
        }
        (end, before) = (end.saturating_sub(64), before.wrapping_sub(up_to(64)));
    }
}

/// Squares of 2x2 give the most pixels, so they are counted eight at a time.
#[inline(never)]
fn halve(upper: &[u64], lower: &[u64], left: usize, row: &mut [u8]) {
    let mut x = 0;
    while x < row.len() {
        let cell = (left + 2 * x) as i32;
        let (upper, lower) = (window(upper, cell), window(lower, cell));
        if upper | lower != 0 {
            let eight =
                |from: u32| Greymap::of_two_rows((upper >> from) as u16, (lower >> from) as u16);
            let pixels: [u8; 32] = bytemuck::cast([eight(0), eight(16), eight(32), eight(48)]);
            match &mut row[x..] {
                rest if rest.len() < 32 => rest.copy_from_slice(&pixels[..rest.len()]),
                rest => rest[..32].copy_from_slice(&pixels),
            }
        }
        x += 32;
    }
}
