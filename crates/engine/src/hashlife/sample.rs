//! Draws HashLife's cells with one pixel each. They are gathered in blocks one word wide.

#![allow(clippy::needless_range_loop, reason = "iterators cost calls when optimised for size")]

use super::store::NodeStore;
use patterns::{Bitmap, EMPTY, LEAF_LEVEL, Leaf, NodeId, Square};
use rules::geometry::Point;

/// The bitmap's top-left pixel is the cell at `corner`.
pub fn draw(store: &NodeStore<Leaf>, root: Square, corner: Point, bitmap: &mut Bitmap) {
    let Point { x, y } = root.corner - corner;
    Painter { store, bitmap, block: [0; 64] }.draw(root.id, root.level, x, y);
}

struct Painter<'a> {
    store: &'a NodeStore<Leaf>,
    bitmap: &'a mut Bitmap,
    block: [u64; 64],
}

impl Painter<'_> {
    /// Draws a square with its top left at pixel `x`, `y` of the bitmap.
    fn draw(&mut self, id: NodeId, level: u32, x: i64, y: i64) {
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

    /// Draws a non-empty square with its top left at pixel `x`, `y` of the block.
    fn gather(&mut self, id: NodeId, level: u32, x: usize, y: usize) {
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
