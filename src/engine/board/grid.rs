//! One generation of a board, one bit a cell.

use crate::geometry::Size;
use std::ops::Range;

/// Rows of words inside a border, as drawn in [`super::tile`]. Between steps, the words of a row
/// and the word after them hold no bit past the last column.
pub struct Grid {
    pub width: usize,
    pub height: usize,
    /// Words from one row to the next.
    pub stride: usize,
    pub words: Vec<u64>,
}

impl Grid {
    pub fn new(size: Size) -> Grid {
        let (width, height) = (size.width as usize, size.height as usize);
        let stride = 2 * width.div_ceil(128) + 2;
        Grid { width, height, stride, words: vec![0; stride * (height + 2) + 2] }
    }

    /// The index of a row's first word.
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

    /// Brings up to 16 cells to life, from x eastwards. Those beside the board are dropped.
    #[inline(always)]
    pub fn paint(&mut self, x: i64, y: usize, bits: u16) {
        let (x, bits) = (x.max(0) as usize, u64::from(bits) >> -x.min(0));
        let bits = bits & !(!0 << (self.width - x).min(16));
        *self.word_mut(x, y) |= bits << (x % 64);
        if x % 64 > 48 {
            *self.word_mut(x + 64, y) |= bits >> (64 - x % 64);
        }
    }

    /// Copies the first and the last row into the border beyond the opposite edge.
    pub fn wrap_rows(&mut self) {
        let (first, last, length) = (self.start(0), self.start(self.height - 1), self.stride - 2);
        self.words.copy_within(first..first + length, last + self.stride);
        self.words.copy_within(last..last + length, first - self.stride);
    }

    /// Does the same for the first and the last column, in some rows and the two next to them.
    pub fn wrap_columns(&mut self, rows: Range<usize>) {
        let (last, beyond) = (self.width - 1, self.width);
        let mut start = self.start(rows.start) - self.stride;
        for _ in 0..rows.len() + 2 {
            self.words[start - 1] = self.words[start + last / 64] << (63 - last % 64);
            self.words[start + beyond / 64] |= (self.words[start] & 1) << (beyond % 64);
            start += self.stride;
        }
    }

    /// Removes the copy of the first column, which may share a word with real cells.
    pub fn unwrap_columns(&mut self, rows: Range<usize>) {
        let mut index = self.start(rows.start) - self.stride + self.width / 64;
        for _ in 0..rows.len() + 2 {
            self.words[index] &= !(1 << (self.width % 64));
            index += self.stride;
        }
    }
}

/// The 64 cells of a row from x eastwards; dead where the row has none.
#[inline(always)]
pub fn window(row: &[u64], x: i32) -> u64 {
    let word = |index: i32| row.get(index as usize).copied().unwrap_or(0);
    word(x >> 6) >> (x & 63) | word((x >> 6) + 1) << 1 << (63 - (x & 63))
}
