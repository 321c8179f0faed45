//! The plane's cells as bits. They are gathered in blocks one word wide.

#![allow(clippy::needless_range_loop, reason = "iterators cost calls when optimised for size")]

use super::HashLife;
use super::store::Store;
use patterns::{Bitmap, EMPTY, Id, LEAF_LEVEL};
use rules::geometry::Point;

impl HashLife {
    pub fn sample(&self, corner: Point, bitmap: &mut Bitmap) {
        let Point { x, y } = self.root.corner - corner;
        let mut picture = Picture { store: &self.store, bitmap, block: [0; 64] };
        picture.draw(self.root.id, self.root.level, x, y);
    }
}

struct Picture<'a> {
    store: &'a Store,
    bitmap: &'a mut Bitmap,
    block: [u64; 64],
}

impl Picture<'_> {
    /// Draws a square from pixel x,y of the bitmap on.
    fn draw(&mut self, id: Id, level: u32, x: i64, y: i64) {
        let side = 1 << level;
        let (width, height) = (self.bitmap.width as i64, self.bitmap.height as i64);
        if id == EMPTY || x >= width || y >= height || x + side < 0 || y + side < 0 {
            return;
        }
        if side > 64 {
            for quarter in 0..4 {
                let (x, y) = (x + (quarter & 1) * side / 2, y + (quarter >> 1) * side / 2);
                self.draw(self.store.children(id)[quarter as usize], level - 1, x, y);
            }
            return;
        }
        self.gather(id, level, 0, 0);
        for row in 0..64 {
            if self.block[row] != 0 {
                self.bitmap.paint(x, y + row as i64, self.block[row]);
                self.block[row] = 0;
            }
        }
    }

    /// Draws a square with live cells from pixel x,y of the block on.
    fn gather(&mut self, id: Id, level: u32, x: usize, y: usize) {
        if level == LEAF_LEVEL {
            let rows = self.store.leaves.get(id);
            for row in 0..16 {
                self.block[(y + row) % 64] |= u64::from(rows[row]) << x;
            }
            return;
        }
        let (children, half) = (self.store.children(id), 1 << (level - 1));
        for quarter in 0..4 {
            if children[quarter] != EMPTY {
                let (x, y) = (x + quarter % 2 * half, y + quarter / 2 * half);
                self.gather(children[quarter], level - 1, x, y);
            }
        }
    }
}
