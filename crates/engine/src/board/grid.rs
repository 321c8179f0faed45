//! Stores one generation of a board, one bit per cell.

use crate::kernel::simd::read_volatile;
use patterns::Leaf;
use rules::geometry::{Point, Size, Surface, point};
use std::ops::Range;

/// Rows of words inside a border, as drawn in [`super::stepper`]. Between steps, no tile has a bit
/// set past the last column.
pub struct Grid {
    pub width: usize,
    pub height: usize,
    /// The number of words from one row to the next.
    pub stride: usize,
    pub words: Vec<u64>,
}

impl Grid {
    pub fn new(size: Size) -> Grid {
        let (width, height) = (size.width as usize, size.height as usize);
        let stride = 2 * width.div_ceil(128) + 2;
        Grid { width, height, stride, words: vec![0; stride * (height + 2) + 2] }
    }

    /// Returns the index of a row's first word.
    #[inline(always)]
    pub fn start(&self, y: usize) -> usize {
        (y + 1) * self.stride + 2
    }

    #[inline(always)]
    pub fn row(&self, y: usize) -> &[u64] {
        &self.words[self.start(y)..][..self.width.div_ceil(64)]
    }

    #[inline(always)]
    pub fn word_mut(&mut self, x: usize, y: usize) -> &mut u64 {
        let index = self.start(y) + x / 64;
        &mut self.words[index]
    }

    /// Sets a leaf's live cells. The leaf must overlap the board, and what lies outside is dropped.
    pub fn paint(&mut self, corner: Point, leaf: &Leaf) {
        let (x, clipped_columns) = (corner.x.max(0) as usize, -corner.x.min(0));
        let (top, clipped_rows) = (corner.y.max(0) as usize, -corner.y.min(0) as usize);
        let inside = !(!0 << (self.width - x).min(16));
        let mut index = self.start(top) + x / 64;
        for &bits in &leaf[clipped_rows..(clipped_rows + self.height - top).min(16)] {
            let bits = u64::from(bits) >> clipped_columns & inside;
            self.words[index] |= bits << (x % 64);
            if x % 64 > 48 {
                self.words[index + 1] |= bits >> (64 - x % 64);
            }
            index += self.stride;
        }
    }

    /// Touches each cache line of some rows, in the order that the processor reads fastest.
    pub fn prefetch(&self, rows: Range<usize>) {
        let words = &self.words[self.start(rows.start)..self.start(rows.end)];
        for line in words.as_chunks::<8>().0 {
            read_volatile(&line[0]);
        }
    }

    /// Copies the first and the last row into the border beyond the opposite edge.
    pub fn wrap_rows(&mut self) {
        let (first, last, length) = (self.start(0), self.start(self.height - 1), self.stride - 2);
        self.words.copy_within(first..first + length, last + self.stride);
        self.words.copy_within(last..last + length, first - self.stride);
    }

    /// Copies the first and the last column into the opposite border, in `rows` and one row beyond
    /// each end of them.
    pub fn wrap_columns(&mut self, rows: Range<usize>) {
        let (last, beyond, stride) = (self.width - 1, self.width, self.stride);
        let (mut start, end) = (self.start(rows.start) - stride, self.start(rows.end + 1));
        let words = self.words.as_mut_slice();
        while start < end {
            words[start - 1] = words[start + last / 64] << (63 - last % 64);
            let east = words[start + beyond / 64] & !(1 << (beyond % 64));
            words[start + beyond / 64] = east | (words[start] & 1) << (beyond % 64);
            start += stride;
        }
    }

    /// Fills the whole border cell by cell, which works for any way of joining the edges.
    pub fn fill_border(&mut self, surface: Surface) {
        let (width, height) = (self.width as i64, self.height as i64);
        let (origin, stride) = (64 * self.start(0) as i64, 64 * self.stride as i64);
        let bit = |Point { x, y }| (origin + y * stride + x) as usize;
        let rows = (-1..=width).flat_map(|x| [point(x, -1), point(x, height)]);
        for position in rows.chain((0..height).flat_map(|y| [point(-1, y), point(width, y)])) {
            let (from, to) = (bit(surface.locate(position).unwrap_or_default()), bit(position));
            let cell = self.words[from / 64] >> (from % 64) & 1;
            self.words[to / 64] = self.words[to / 64] & !(1 << (to % 64)) | cell << (to % 64);
        }
    }

    /// Clears the border cells past the last column, if they lie within a tile.
    pub fn unwrap_columns(&mut self, rows: Range<usize>) {
        if !self.width.is_multiple_of(128) {
            let mut index = self.start(rows.start) - self.stride + self.width / 64;
            for _ in 0..rows.len() + 2 {
                self.words[index] &= !(1 << (self.width % 64));
                index += self.stride;
            }
        }
    }
}

/// Returns the 64 cells of a row from `x` eastwards. Those outside the row are dead.
#[inline(always)]
pub fn word_at(row: &[u64], x: i32) -> u64 {
    let word = |index: i32| row.get(index as usize).copied().unwrap_or(0);
    word(x >> 6) >> (x & 63) | word((x >> 6) + 1) << 1 << (63 - (x & 63))
}
