//! Tiles as pixels: cell by cell, or as the density of each square of cells.

use super::Tiles;
use super::tile::{LEVEL, SIDE};
use crate::density_map::{Greymap, Patch, shrink};
use patterns::{Bitmap, LEAF_LEVEL};
use rules::geometry::{Point, point, rect};
use rustc_hash::FxHashMap;

impl Tiles {
    pub fn sample(&self, from: Point, bitmap: &mut Bitmap) {
        let view = rect(from.x, from.y, bitmap.width as i64, bitmap.height as i64);
        self.visit(view, &mut |corner, tile, _| {
            let Point { x, y } = corner - from;
            for row in 0..SIDE {
                bitmap.paint(x, y + row, tile.row(row as usize).into());
            }
        });
    }

    /// Pixel 0,0 starts at `from` and covers 2^shift cells each way. As in HashLife, the pixels
    /// follow the pattern's grid, so a cell may land one pixel early.
    pub fn sample_densities(&self, from: Point, shift: u32, greymap: &mut Greymap) {
        let (offset, within) = (from - self.atlas.origin, (1 << shift) - 1);
        let from = from + point(-offset.x & within, -offset.y & within);
        let view =
            rect(from.x, from.y, (greymap.width as i64) << shift, (greymap.height as i64) << shift);
        let mut counts: FxHashMap<Point, u128> = FxHashMap::default();
        let mut patch = Patch::default();
        self.visit(view, &mut |corner, tile, population| {
            let pixel = point((corner.x - from.x) >> shift, (corner.y - from.y) >> shift);
            if shift > LEAF_LEVEL {
                *counts.entry(pixel).or_default() += u128::from(population);
                return;
            }
            let half = 1 << (LEVEL - 1 - shift);
            for (quarter, leaf) in tile.leaves().iter().enumerate() {
                shrink(leaf, shift, &mut patch, quarter % 2 * half, quarter / 2 * half);
            }
            greymap.paste(&patch, 2 * half as i64, pixel.x, pixel.y);
        });
        for (pixel, count) in counts {
            greymap.row_mut(pixel.y as usize)[pixel.x as usize] = Greymap::density(count, shift);
        }
    }
}
