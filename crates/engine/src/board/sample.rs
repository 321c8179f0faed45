//! Draws a board as pixels: one for each cell, or one for the density of each square of cells.

#![allow(clippy::needless_range_loop, reason = "iterators cost calls when optimised for size")]

use super::Board;
use super::grid::{Grid, word_at};
use crate::density_map::DensityMap;
use crate::kernel::simd::Bits128;
use crate::read::SampleCells;
use patterns::Bitmap;
use rules::geometry::{Point, rect};
use std::ops::Range;

/// The populations of 64 columns, as binary numbers with one digit in each word.
type ColumnSums = [u64; 4];
const MAX_ROWS_PER_SUM: usize = 15;
/// The precision of the fixed-point factor that replaces a division.
const FRACTION_BITS: u32 = 56;

impl SampleCells for Board {
    fn sample(&self, corner: Point, bitmap: &mut Bitmap) {
        let view = rect(corner.x, corner.y, bitmap.width as i64, bitmap.height as i64);
        let Some(area) = view.intersection(self.size.rect()) else { return };
        for y in area.y..area.bottom() {
            let (row, mut x) = (self.current.grid.row(y as usize), area.x);
            while x < area.right() {
                bitmap.paint(x - corner.x, y - corner.y, word_at(row, x as i32));
                x += 64;
            }
        }
    }

    fn sample_densities(&self, corner: Point, side: u64, map: &mut DensityMap) {
        // Squares larger than any board all look the same.
        let scale = side.min(1 << 15) as usize;
        let (grid, left) = (&self.current.grid, corner.x as usize);
        let right = (left + scale * map.width).min(grid.width);
        let first_word = left / 128 * 2;
        let mut sums = vec![ColumnSums::default(); right.div_ceil(128) * 2 - first_word];
        let mut counts = vec![0; map.width];
        for y in 0..map.height {
            let top = corner.y as usize + y * scale;
            let (bottom, pixels) = ((top + scale).min(grid.height), map.row_mut(y));
            if scale == 2 && bottom == top + 2 {
                sample_2x2(grid.row(top), grid.row(top + 1), left, pixels);
                continue;
            }
            counts.fill(0);
            for top in (top..bottom).step_by(MAX_ROWS_PER_SUM) {
                let rows = top..bottom.min(top + MAX_ROWS_PER_SUM);
                if sum_rows(grid, rows, first_word, &mut sums) {
                    sum_squares(&sums, left % 128, scale, &mut counts, pixels);
                }
            }
        }
    }
}

/// Sums each column of `rows` from `first_word` on, and returns whether any cell is alive.
#[inline(never)]
fn sum_rows(grid: &Grid, rows: Range<usize>, first_word: usize, out: &mut [ColumnSums]) -> bool {
    let (pairs, stride) = (grid.words.as_chunks::<2>().0, grid.stride / 2);
    let (sums, mut any) = (out.as_chunks_mut::<2>().0, Bits128::NONE);
    let (start, end) = (grid.start(rows.start) / 2, grid.start(rows.end) / 2);
    for column in 0..sums.len() {
        let [mut ones, mut twos, mut fours, mut eights] = [Bits128::NONE; 4];
        let mut row = start;
        while row < end {
            let cells = Bits128::load(&pairs[row + first_word / 2 + column]);
            let carry = ones & cells;
            eights = eights | fours & twos & carry;
            (ones, twos, fours) = (ones ^ cells, twos ^ carry, fours ^ twos & carry);
            row += stride;
        }
        any = any | ones | twos | fours | eights;
        let (a, b, c, d) = (ones.to_words(), twos.to_words(), fours.to_words(), eights.to_words());
        sums[column] = [[a[0], b[0], c[0], d[0]], [a[1], b[1], c[1], d[1]]];
    }
    any.any()
}

/// Adds each run of `scale` columns from `left` on to its pixel's count, and sets its density.
#[inline(never)]
fn sum_squares(sums: &[ColumnSums], left: usize, scale: usize, counts: &mut [u32], row: &mut [u8]) {
    let factor = (u64::from(DensityMap::FULL) << FRACTION_BITS) / (scale as u64 * scale as u64);
    let (counts, mut x) = (&mut counts[..row.len()], 0);
    // `end` is where the pixel ends, and `before` counts the cells left of it. Both are relative to
    // the start of the current word.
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
        let max_end = if word + 1 == sums.len() { 63 + scale } else { 64 };
        while end <= max_end && x < row.len() {
            let total = up_to(end.min(64));
            counts[x] += total.wrapping_sub(before);
            row[x] = (u64::from(counts[x]) * factor).div_ceil(1 << FRACTION_BITS) as u8;
            (x, end, before) = (x + 1, end + scale, total);
        }
        (end, before) = (end.saturating_sub(64), before.wrapping_sub(up_to(64)));
    }
}

/// Draws a row of 2x2 squares. This size gives the most pixels, so it does eight at a time.
#[inline(never)]
fn sample_2x2(upper: &[u64], lower: &[u64], left: usize, row: &mut [u8]) {
    let mut x = 0;
    while x < row.len() {
        let cell = (left + 2 * x) as i32;
        let (upper, lower) = (word_at(upper, cell), word_at(lower, cell));
        if upper | lower != 0 {
            let eight = |from: u32| {
                DensityMap::densities_2x2((upper >> from) as u16, (lower >> from) as u16)
            };
            let pixels: [u8; 32] = bytemuck::cast([eight(0), eight(16), eight(32), eight(48)]);
            match &mut row[x..] {
                rest if rest.len() < 32 => rest.copy_from_slice(&pixels[..rest.len()]),
                rest => rest[..32].copy_from_slice(&pixels),
            }
        }
        x += 32;
    }
}
