//! A window onto squares of cells, one byte a pixel: what the engines hand to the renderer where
//! cells share a pixel.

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

#[cfg(test)]
mod oracle {
    use super::Greymap;
    use crate::geometry::{Point, rect};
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
