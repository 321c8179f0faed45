//! Draws blocks as pixels, one for the density of each square of cells.

use super::Blocks;
use crate::density_map::{DensityMap, Patch, draw_leaf};
use kernel::chunk::{Chunk, HEIGHT, WIDTH};
use patterns::{LEAF_LEVEL, Leaf, leaf_population};
use rules::geometry::{Point, point, rect};
use rustc_hash::FxHashMap;

/// Densities are drawn in squares of 2x2 leaves, which fill a patch at the closest zoom.
const SQUARE_SIDE: i64 = 32;

impl Blocks {
    /// As in HashLife, the squares follow the pattern's grid, so a cell may land one pixel early.
    pub(super) fn draw_densities(&self, from: Point, side: u64, map: &mut DensityMap) {
        let shift = side.ilog2();
        let (offset, mask) = (from - self.chunks.origin, (1 << shift) - 1);
        let from = from + point(-offset.x & mask, -offset.y & mask);
        let view = rect(from.x, from.y, (map.width as i64) << shift, (map.height as i64) << shift);
        let mut counts: FxHashMap<Point, u128> = FxHashMap::default();
        let mut patch = Patch::default();
        self.visit(view, &mut |corner, chunk| {
            for index in 0..WIDTH * HEIGHT / SQUARE_SIDE.pow(2) {
                let within = point(index % 4, index / 4) * SQUARE_SIDE;
                let (at, leaves) = (corner + within, self.leaves_of(chunk, within));
                let population: u32 = leaves.iter().map(leaf_population).sum();
                let square = rect(at.x, at.y, SQUARE_SIDE, SQUARE_SIDE);
                if population == 0 || square.intersection(view).is_none() {
                    continue;
                }
                let pixel = point((at.x - from.x) >> shift, (at.y - from.y) >> shift);
                if shift > LEAF_LEVEL {
                    *counts.entry(pixel).or_default() += u128::from(population);
                    continue;
                }
                let half = 1 << (LEAF_LEVEL - shift);
                for (quarter, leaf) in leaves.iter().enumerate() {
                    draw_leaf(leaf, shift, &mut patch, quarter % 2 * half, quarter / 2 * half);
                }
                map.paste(&patch, 2 * half as i64, pixel.x, pixel.y);
            }
        });
        for (pixel, count) in counts {
            map.row_mut(pixel.y as usize)[pixel.x as usize] = DensityMap::density(count, shift);
        }
    }

    /// Returns the four leaves of a square within a chunk.
    fn leaves_of(&self, chunk: &Chunk, within: Point) -> [Leaf; 4] {
        let mut leaves = [Leaf::default(); 4];
        for (quarter, leaf) in (0..).zip(&mut leaves) {
            *leaf = self.leaf_of(chunk, within + point(quarter % 2, quarter / 2) * 16);
        }
        leaves
    }
}
