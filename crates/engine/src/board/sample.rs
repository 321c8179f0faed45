//! Draws a board as pixels, one for the density of each square of cells.

#![allow(clippy::needless_range_loop, reason = "iterators cost calls when optimised for size")]

use super::Board;
use crate::density_map::DensityMap;
use kernel::Bits128;
use kernel::chunk::{HEIGHT, WIDTH};
use rules::geometry::{Point, point, rect};
use std::ops::Range;

/// The populations of 64 columns, as binary numbers with one digit in each word.
type ColumnSums = [u64; 4];
const BAND_HEIGHT: usize = HEIGHT as usize;
const MAX_ROWS_PER_SUM: usize = 15;
/// The precision of the fixed-point factor that replaces a division.
const FRACTION_BITS: u32 = 56;

/// The rows of one row of chunks, each as pairs of words.
struct Band {
    pairs: Vec<[u64; 2]>,
    stride: usize,
}

impl Band {
    #[inline(always)]
    fn row(&self, y: usize) -> &[u64] {
        self.pairs[y * self.stride..][..self.stride].as_flattened()
    }
}

impl Board {
    pub(super) fn draw_densities(&self, corner: Point, side: u64, map: &mut DensityMap) {
        // Squares larger than any board all look the same.
        let scale = side.min(1 << 15) as usize;
        // From here on, positions count from the corner of the first chunk in view.
        let first = self.blocks.chunks.corner_at(corner);
        let (left, top) = ((corner.x - first.x) as usize, (corner.y - first.y) as usize);
        let right = (left + scale * map.width).min((self.size.rect().right() - first.x) as usize);
        let bottom = (top + scale * map.height).min((self.size.rect().bottom() - first.y) as usize);
        let stride = right.div_ceil(WIDTH as usize);
        let mut band = Band { pairs: vec![[0; 2]; stride * BAND_HEIGHT], stride };
        let mut sums = vec![ColumnSums::default(); 2 * stride];
        let mut counts = vec![0; map.width];
        let mut y = top;
        while y < bottom {
            let (row, within_square) = (y % BAND_HEIGHT, (y - top) % scale);
            if y == top || row == 0 {
                self.read_band(first + point(0, (y - row) as i64), &mut band);
            }
            let height = (scale - within_square).min(BAND_HEIGHT - row).min(MAX_ROWS_PER_SUM);
            let pixels = map.row_mut((y - top) / scale);
            y += height;
            if scale == 2 && height == 2 {
                sample_2x2(band.row(row), band.row(row + 1), left, pixels);
                continue;
            }
            if within_square == 0 {
                counts.fill(0);
            }
            if sum_rows(&band, row..row + height, &mut sums) {
                sum_squares(&sums, left, scale, &mut counts, pixels);
            }
        }
    }

    fn read_band(&self, first: Point, band: &mut Band) {
        band.pairs.fill([0; 2]);
        let view = rect(first.x, first.y, band.stride as i64 * WIDTH, HEIGHT);
        self.blocks.visit(view, &mut |corner, chunk| {
            let (column, rows) =
                (((corner.x - first.x) / WIDTH) as usize, self.blocks.rows_of(chunk));
            for y in 0..BAND_HEIGHT {
                band.pairs[y * band.stride + column] = rows[y];
            }
        });
    }
}

/// Sums each column of `rows`, and returns whether any cell is alive.
#[inline(never)]
fn sum_rows(band: &Band, rows: Range<usize>, out: &mut [ColumnSums]) -> bool {
    let (pairs, stride) = (band.pairs.as_slice(), band.stride);
    let (sums, mut any) = (out.as_chunks_mut::<2>().0, Bits128::NONE);
    for column in 0..sums.len() {
        let [mut ones, mut twos, mut fours, mut eights] = [Bits128::NONE; 4];
        let mut row = rows.start * stride;
        while row < rows.end * stride {
            let cells = Bits128::from_words(pairs[row + column]);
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

/// Returns the 64 cells of a row from `x` eastwards. Those outside the row are dead.
#[inline(always)]
fn word_at(row: &[u64], x: i32) -> u64 {
    let word = |index: i32| row.get(index as usize).copied().unwrap_or(0);
    word(x >> 6) >> (x & 63) | word((x >> 6) + 1) << 1 << (63 - (x & 63))
}
