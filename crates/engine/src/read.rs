//! The ways to read cells that every engine offers. Each implements them in its `read.rs` and
//! `sample.rs`, and the [`crate::Universe`] methods of the same names describe them.

use crate::density_map::DensityMap;
use patterns::{Bitmap, Leaf};
use rules::geometry::{Point, Rect};

pub trait ReadCells {
    fn get(&self, cell: Point) -> bool;
    fn leaf_at(&self, corner: Point) -> Leaf;
    fn bounds(&self) -> Option<Rect>;
    fn list(&self, area: Rect, max: usize) -> Option<Vec<Point>>;
}

pub trait SampleCells {
    fn sample(&self, corner: Point, bitmap: &mut Bitmap);
    fn sample_densities(&self, corner: Point, side: u64, map: &mut DensityMap);
}
