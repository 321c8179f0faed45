//! Shrinks a board to pixels, a word at a time, without losing lone cells.

use super::Board;
use super::grid::window;
use crate::geometry::Point;
use crate::pattern::Bitmap;

/// Turns each field of `width` bits in a word into one bit, which is set if any of them is.
struct Squeeze {
    width: u32,
    /// Whole fields in a word.
    fields: u32,
    /// The highest bit of each field, and its other bits.
    high: u64,
    low: u64,
    /// Each round joins neighbouring runs of result bits. These are the places of the joined runs.
    rounds: Vec<u64>,
}

impl Squeeze {
    fn new(width: u32) -> Squeeze {
        let fields = 64 / width;
        let runs = |length: u32| {
            let place = |field: u32| 1 << (field / length * length * width + field % length);
            (0..fields).fold(0u64, |mask, field| mask | place(field))
        };
        let mut rounds = Vec::new();
        while width > 1 && 1 << rounds.len() < fields {
            rounds.push(runs(2 << rounds.len()));
        }
        let high = runs(1) << (width - 1);
        Squeeze { width, fields, high, low: high - runs(1), rounds }
    }

    #[inline(always)]
    fn apply(&self, word: u64) -> u64 {
        let mut distance = self.width - 1;
        let mut bits = ((((word & self.low) + self.low) | word) & self.high) >> distance;
        for mask in &self.rounds {
            bits = (bits | bits >> distance) & mask;
            distance *= 2;
        }
        bits
    }
}

impl Board {
    pub fn sample(&self, corner: Point, cells_per_pixel: u64, bitmap: &mut Bitmap) {
        let grid = &self.now.grid;
        let scale = cells_per_pixel.clamp(1, 1 << 60) as i64;
        let squeeze = Squeeze::new(scale.min(64) as u32);
        // The first pixel that may reach the board, and its first cell.
        let first = |corner: i64| {
            let pixel = -corner.min(0) / scale;
            (pixel, corner + pixel * scale)
        };
        let ((first_x, left), (mut y, mut top)) = (first(corner.x), first(corner.y));
        let width = grid.width as i64;
        let right = corner.x.saturating_add(scale.saturating_mul(bitmap.width as i64)).min(width);
        if right <= left.max(0) {
            return;
        }
        let words = left.max(0) as usize / 64..(right as usize).div_ceil(64);
        let mut merged = vec![0; words.end];
        while y < bitmap.height as i64 && top < grid.height as i64 {
            let rows = top.max(0) as usize..(top + scale).min(grid.height as i64) as usize;
            let mut row = grid.row(rows.start);
            if rows.len() > 1 {
                merged.copy_from_slice(&row[..words.end]);
                for y in rows.start + 1..rows.end {
                    let others = &grid.row(y)[words.clone()];
                    for (word, other) in merged[words.start..].iter_mut().zip(others) {
                        *word |= other;
                    }
                }
                row = &merged;
            }
            let (mut x, mut cell) = (first_x, left);
            while cell < right {
                let end = cell + scale * i64::from(squeeze.fields);
                let bits = match scale {
                    ..=64 => squeeze.apply(window(row, cell as i32)),
                    _ => any_alive(row, cell.max(0) as i32, end.min(right) as i32).into(),
                };
                bitmap.paint(x, y, bits);
                (x, cell) = (x + i64::from(squeeze.fields), end);
            }
            (y, top) = (y + 1, top + scale);
        }
    }
}

fn any_alive(row: &[u64], mut x: i32, end: i32) -> bool {
    while x < end && window(row, x) << (x + 64 - end).max(0) == 0 {
        x += 64;
    }
    x < end
}
