//! Draws tiles as pixels: one for each cell, or one for the density of each square of cells.

use super::Tiles;
use super::tile::{LEVEL, SIDE};
use crate::density_map::{DensityMap, Patch, draw_leaf};
use crate::read::SampleCells;
use patterns::{Bitmap, LEAF_LEVEL};
use rules::geometry::{Point, point, rect};
use rustc_hash::FxHashMap;

impl SampleCells for Tiles {
    fn sample(&self, from: Point, bitmap: &mut Bitmap) {
        let view = rect(from.x, from.y, bitmap.width as i64, bitmap.height as i64);
        self.visit(view, &mut |corner, tile, _| {
            let Point { x, y } = corner - from;
            for row in 0..SIDE {
                bitmap.paint(x, y + row, tile.row(row as usize).into());
            }
        });
    }

    /// As in HashLife, the squares follow the pattern's grid, so a cell may land one pixel early.
    fn sample_densities(&self, from: Point, side: u64, map: &mut DensityMap) {
        let shift = side.ilog2();
        let (offset, mask) = (from - self.index.origin, (1 << shift) - 1);
        let from = from + point(-offset.x & mask, -offset.y & mask);
        let view = rect(from.x, from.y, (map.width as i64) << shift, (map.height as i64) << shift);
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
                draw_leaf(leaf, shift, &mut patch, quarter % 2 * half, quarter / 2 * half);
            }
            map.paste(&patch, 2 * half as i64, pixel.x, pixel.y);
        });
        for (pixel, count) in counts {
            map.row_mut(pixel.y as usize)[pixel.x as usize] = DensityMap::density(count, shift);
        }
    }
}
