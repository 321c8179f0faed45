//! Shrinks the plane to pixels. They are gathered in blocks one word wide, and within those in
//! patches of 16x16. A patch shows one node, so a node that comes again is drawn from memory.

#![allow(clippy::needless_range_loop, reason = "iterators cost calls when optimised for size")]

use super::HashLife;
use super::store::Store;
use crate::geometry::Point;
use crate::pattern::{Bitmap, EMPTY, Id, LEAF_LEVEL, Leaf};

const REMEMBERED_PATCHES: usize = 1024;

impl HashLife {
    /// Marks each pixel that holds a live cell. Pixel 0,0 starts at `corner` and covers 2^shift
    /// cells each way. Nodes are never split, so zoomed out a cell may land one pixel early.
    pub fn sample(&self, corner: Point, shift: u32, bitmap: &mut Bitmap) {
        let Point { x, y } = self.root.corner - corner;
        let patches = &mut vec![(EMPTY, Leaf::default()); REMEMBERED_PATCHES];
        let mut picture = Picture { store: &self.store, shift, bitmap, patches, block: [0; 64] };
        picture.draw(self.root.id, self.root.level, x >> shift, y >> shift);
    }
}

struct Picture<'a> {
    store: &'a Store,
    shift: u32,
    bitmap: &'a mut Bitmap,
    patches: &'a mut [(Id, Leaf)],
    block: [u64; 64],
}

impl Picture<'_> {
    /// Draws a square from pixel x,y of the bitmap on.
    fn draw(&mut self, id: Id, level: u32, x: i64, y: i64) {
        let side = 1 << level >> self.shift;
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
        if level <= self.shift {
            return self.mark(x, y, 1);
        }
        let (side, slot) = (1 << (level - self.shift), id as usize % REMEMBERED_PATCHES);
        if side == 16 && (level == LEAF_LEVEL || self.patches[slot].0 == id) {
            let rows =
                if level == LEAF_LEVEL { self.store.leaves.get(id) } else { &self.patches[slot].1 };
            for row in 0..16 {
                self.block[(y + row) % 64] |= u64::from(rows[row]) << x;
            }
            return;
        }
        if level == LEAF_LEVEL {
            return self.gather_shrunk(self.store.leaves.get(id), x, y);
        }
        let children = self.store.children(id);
        for quarter in 0..4 {
            if children[quarter] != EMPTY {
                let (x, y) = (x + quarter % 2 * side / 2, y + quarter / 2 * side / 2);
                self.gather(children[quarter], level - 1, x, y);
            }
        }
        if side == 16 {
            self.patches[slot].0 = id;
            for row in 0..16 {
                self.patches[slot].1[row] = (self.block[(y + row) % 64] >> x) as u16;
            }
        }
    }

    /// Narrows four rows at a time, by merging each pair of neighbouring bits into one.
    #[inline(always)]
    fn gather_shrunk(&mut self, leaf: &Leaf, x: usize, y: usize) {
        let words = bytemuck::cast::<Leaf, [u64; 4]>(*leaf);
        for word in 0..4 {
            let mut bits = words[word];
            for _ in 0..self.shift {
                bits = (bits | bits >> 1) & 0x5555_5555_5555_5555;
                bits = (bits | bits >> 1) & 0x3333_3333_3333_3333;
                bits = (bits | bits >> 2) & 0x0f0f_0f0f_0f0f_0f0f;
                bits = (bits | bits >> 4) & 0x00ff_00ff_00ff_00ff;
            }
            // At least two rows share a pixel.
            bits |= bits >> 16;
            self.mark(x, y + ((4 * word) >> self.shift), bits as u16);
            self.mark(x, y + ((4 * word + 2) >> self.shift), (bits >> 32) as u16);
        }
    }

    #[inline(always)]
    fn mark(&mut self, x: usize, y: usize, bits: u16) {
        self.block[y % 64] |= u64::from(bits) << x;
    }
}
