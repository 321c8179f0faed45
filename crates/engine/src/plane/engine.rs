//! Reads the plane's cells, whichever engine has them.

use crate::density_map::Greymap;
use crate::hashlife::HashLife;
use crate::tiles::Tiles;
use patterns::{Bitmap, Leaf, Quadtree, Tree};
use rules::Transition;
use rules::geometry::{Point, Rect};

#[allow(clippy::large_enum_variant, reason = "a plane has only one")]
pub enum Either {
    Tiles(Tiles),
    HashLife(HashLife),
}

impl Either {
    pub fn transition(&self) -> &Transition {
        match self {
            Either::Tiles(tiles) => tiles.transition(),
            Either::HashLife(tree) => tree.transition(),
        }
    }

    pub fn get(&self, cell: Point) -> bool {
        match self {
            Either::Tiles(tiles) => tiles.get(cell),
            Either::HashLife(tree) => <dyn Quadtree>::get(tree, cell),
        }
    }

    pub fn leaf_at(&self, corner: Point) -> Leaf {
        match self {
            Either::Tiles(tiles) => tiles.leaf_at(corner),
            Either::HashLife(tree) => <dyn Quadtree>::leaf_at(tree, corner),
        }
    }

    #[inline(always)]
    pub fn population(&self) -> u128 {
        match self {
            Either::Tiles(tiles) => tiles.population().into(),
            Either::HashLife(tree) => tree.population(),
        }
    }

    pub fn bounds(&self) -> Option<Rect> {
        match self {
            Either::Tiles(tiles) => tiles.bounds(),
            Either::HashLife(tree) => <dyn Quadtree>::bounds(tree),
        }
    }

    pub async fn snapshot(&self) -> Tree {
        match self {
            Either::Tiles(tiles) => tiles.snapshot().await,
            Either::HashLife(tree) => tree.snapshot().await,
        }
    }

    pub fn snapshot_work(&self) -> u64 {
        match self {
            Either::Tiles(tiles) => tiles.snapshot_work(),
            Either::HashLife(tree) => tree.snapshot_work(),
        }
    }

    pub fn list(&self, area: Rect, most: usize) -> Option<Vec<Point>> {
        match self {
            Either::Tiles(tiles) => tiles.list(area, most),
            Either::HashLife(tree) => <dyn Quadtree>::list(tree, area, most),
        }
    }

    pub fn sample(&self, corner: Point, bitmap: &mut Bitmap) {
        match self {
            Either::Tiles(tiles) => tiles.sample(corner, bitmap),
            Either::HashLife(tree) => tree.sample(corner, bitmap),
        }
    }

    pub fn sample_densities(&self, corner: Point, shift: u32, greymap: &mut Greymap) {
        match self {
            Either::Tiles(tiles) => tiles.sample_densities(corner, shift, greymap),
            Either::HashLife(tree) => tree.sample_densities(corner, shift, greymap),
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            Either::Tiles(tiles) => tiles.bytes(),
            Either::HashLife(tree) => tree.bytes(),
        }
    }

    pub fn tiles(&self) -> usize {
        match self {
            Either::Tiles(tiles) => tiles.len(),
            Either::HashLife(_) => 0,
        }
    }

    pub fn generations_under_way(&self) -> u64 {
        match self {
            Either::Tiles(_) => 0,
            Either::HashLife(tree) => tree.generations_under_way(),
        }
    }
}
