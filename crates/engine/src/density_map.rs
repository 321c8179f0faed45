//! A zoomed-out picture for the renderer, in which each pixel stands for a square of cells.

use patterns::{LEAF_LEVEL, Leaf, leaf_population};
use rules::geometry::{Point, Rect, rect};

/// A buffer of 16x16 pixels, which is drawn into and then pasted into a [`DensityMap`].
pub type Patch = [[u8; 16]; 16];

/// One byte per pixel: the live share of its square, from 0 to [`Self::FULL`]. It is rounded up, so
/// that a single cell stays visible. [`crate::Universe::sample_states`] puts a state there instead.
#[derive(Clone, Debug, Default)]
pub struct DensityMap {
    pub width: usize,
    pub height: usize,
    pub bytes: Vec<u8>,
}

impl DensityMap {
    /// The density of a square whose cells all live.
    pub const FULL: u8 = 15;

    /// Returns the densities of the eight 2x2 squares in two rows of cells, one in each byte.
    #[inline(always)]
    pub(crate) fn densities_2x2(upper: u16, lower: u16) -> u64 {
        // For each eight cells, this holds the populations of their four pairs, one in each byte.
        static PAIR_COUNTS: [u32; 256] = {
            let (mut pairs, mut cell) = ([0; 256], 0);
            while cell < 256 * 8 {
                pairs[cell / 8] += ((cell / 8) as u32 >> (cell % 8) & 1) << (cell % 8 / 2 * 8);
                cell += 1;
            }
            pairs
        };
        let (upper, lower) = (usize::from(upper), usize::from(lower));
        let counts = u64::from(PAIR_COUNTS[upper & 255] + PAIR_COUNTS[lower & 255])
            | u64::from(PAIR_COUNTS[upper >> 8] + PAIR_COUNTS[lower >> 8]) << 32;
        // This maps the counts 0, 1, 2, 3, 4 to the densities 0, 4, 8, 12, 15.
        4 * counts - (counts >> 2 & 0x0101_0101_0101_0101)
    }

    /// Returns the density of `count` cells in a square that is 2^`shift` wide.
    #[inline(always)]
    pub(crate) fn density(count: u128, shift: u32) -> u8 {
        ((count * u128::from(DensityMap::FULL) + (1 << (2 * shift)) - 1) >> (2 * shift)) as u8
    }

    /// Copies a patch's top-left `side` x `side` pixels to `x`, `y`. They must overlap the map.
    #[inline(always)]
    pub(crate) fn paste(&mut self, patch: &Patch, side: i64, x: i64, y: i64) {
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

    /// Returns the cells that the map shows from `corner` on, with `side` of them to a pixel's side.
    pub(crate) fn area(&self, corner: Point, side: u64) -> Rect {
        rect(corner.x, corner.y, self.width as i64 * side as i64, self.height as i64 * side as i64)
    }

    /// Clears the map and gives it a new size, keeping its allocation.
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

/// Draws a leaf at `x`, `y` of a patch, with 2^`shift` cells to a pixel's side. `shift` is 1 to 4.
#[inline(always)]
pub fn draw_leaf(leaf: &Leaf, shift: u32, patch: &mut Patch, x: usize, y: usize) {
    if shift == 1 {
        for row in 0..8 {
            let pixels = DensityMap::densities_2x2(leaf[2 * row], leaf[2 * row + 1]);
            patch[(y + row) % 16].as_chunks_mut().0[x / 8 % 2] = pixels.to_le_bytes();
        }
        return;
    }
    if shift == LEAF_LEVEL {
        patch[y % 16][x % 16] = DensityMap::density(leaf_population(leaf).into(), shift);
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
            let parts = count * u32::from(DensityMap::FULL) + (1 << (2 * shift)) - 1;
            patch[(y + row) % 16][(x + column) % 16] = (parts >> (2 * shift)) as u8;
        }
    }
}
