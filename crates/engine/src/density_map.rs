//! A window onto squares of cells, one byte a pixel: what the engines hand to the renderer where
//! cells share a pixel.

use patterns::{LEAF_LEVEL, Leaf, population};

/// Some pixels on their way into a greymap.
pub type Patch = [[u8; 16]; 16];

#[derive(Clone, Debug, Default)]
pub struct Greymap {
    pub width: usize,
    pub height: usize,
    pub bytes: Vec<u8>,
}

impl Greymap {
    /// The density of a square whose cells all live.
    pub const FULL: u8 = 15;

    /// The densities of eight squares of 2x2 cells, one to a byte.
    #[inline(always)]
    pub fn of_two_rows(upper: u16, lower: u16) -> u64 {
        static PAIRS: [u32; 256] = {
            let (mut pairs, mut cell) = ([0; 256], 0);
            while cell < 256 * 8 {
                pairs[cell / 8] += ((cell / 8) as u32 >> (cell % 8) & 1) << (cell % 8 / 2 * 8);
                cell += 1;
            }
            pairs
        };
        let (upper, lower) = (usize::from(upper), usize::from(lower));
        let counts = u64::from(PAIRS[upper & 255] + PAIRS[lower & 255])
            | u64::from(PAIRS[upper >> 8] + PAIRS[lower >> 8]) << 32;
        // From 0, 1, 2, 3, 4 to 0, 4, 8, 12, 15.
        4 * counts - (counts >> 2 & 0x0101_0101_0101_0101)
    }

    /// The density of so many cells in a square 2^shift wide.
    #[inline(always)]
    pub fn density(count: u128, shift: u32) -> u8 {
        ((count * u128::from(Greymap::FULL) + (1 << (2 * shift)) - 1) >> (2 * shift)) as u8
    }

    /// Copies a square from a patch's corner to pixel x,y on. It must touch the greymap.
    #[inline(always)]
    pub fn paste(&mut self, patch: &Patch, side: i64, x: i64, y: i64) {
        let (left, right) = (x.max(0) as usize, (x + side).min(self.width as i64) as usize);
        for row in y.max(0)..(y + side).min(self.height as i64) {
            let (source, target) =
                (&patch[(row - y) as usize], &mut self.row_mut(row as usize)[left..right]);
            let source = &source[(left as i64 - x) as usize..];
            // With a known length, the copy is one instruction and no call.
            match target.len() {
                16 => target[..16].copy_from_slice(&source[..16]),
                8 => target[..8].copy_from_slice(&source[..8]),
                4 => target[..4].copy_from_slice(&source[..4]),
                length => target.copy_from_slice(&source[..length]),
            }
        }
    }

    /// Empties the greymap and gives it a new size, keeping its allocation.
    pub fn reset(&mut self, width: usize, height: usize) {
        (self.width, self.height) = (width, height);
        self.bytes.clear();
        self.bytes.resize(width * height, 0);
    }

    #[inline(always)]
    pub fn row(&self, y: usize) -> &[u8] {
        &self.bytes[y * self.width..][..self.width]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, y: usize) -> &mut [u8] {
        &mut self.bytes[y * self.width..][..self.width]
    }
}

/// Draws a leaf in squares of 2, 4, 8 or 16 cells each way.
#[inline(always)]
pub fn shrink(leaf: &Leaf, shift: u32, patch: &mut Patch, x: usize, y: usize) {
    if shift == 1 {
        for row in 0..8 {
            let pixels = Greymap::of_two_rows(leaf[2 * row], leaf[2 * row + 1]);
            patch[(y + row) % 16].as_chunks_mut().0[x / 8 % 2] = pixels.to_le_bytes();
        }
        return;
    }
    if shift == LEAF_LEVEL {
        patch[y % 16][x % 16] = Greymap::density(population(leaf).into(), shift);
        return;
    }
    // A word holds four rows.
    let words = bytemuck::cast::<Leaf, [u64; 4]>(*leaf);
    let columns: u64 = if shift == 2 { 0x000f_000f_000f_000f } else { 0x00ff_00ff_00ff_00ff };
    for row in 0..16 >> shift {
        let (upper, lower) = if shift == 2 {
            (words[row % 4], 0)
        } else {
            (words[2 * row % 4], words[2 * row % 4 + 1])
        };
        for column in 0..16 >> shift {
            let square = columns << (column << shift);
            let count = (upper & square).count_ones() + (lower & square).count_ones();
            let parts = count * u32::from(Greymap::FULL) + (1 << (2 * shift)) - 1;
            patch[(y + row) % 16][(x + column) % 16] = (parts >> (2 * shift)) as u8;
        }
    }
}

#[cfg(test)]
mod oracle {
    use super::Greymap;
    use rules::geometry::{Point, rect};
    use std::collections::BTreeSet;

    impl Greymap {
        /// The densities of some squares, counted cell by cell.
        pub fn of_cells(
            cells: &BTreeSet<Point>,
            corner: Point,
            side: i64,
            width: usize,
            height: usize,
        ) -> Vec<u8> {
            let view = rect(corner.x, corner.y, side * width as i64, side * height as i64);
            let mut counts = vec![0u128; width * height];
            for at in cells.iter().filter(|&&cell| view.contains(cell)).map(|&cell| cell - corner) {
                counts[(at.y / side) as usize * width + (at.x / side) as usize] += 1;
            }
            counts.iter().map(|count| (15 * count).div_ceil((side as u128).pow(2)) as u8).collect()
        }
    }
}
