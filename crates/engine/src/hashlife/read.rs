//! Reads HashLife's cells with the methods that all quadtrees share.

use super::HashLife;
use crate::read::ReadCells;
use patterns::{Leaf, NodeId, Quadtree, Square};
use rules::geometry::{Point, Rect};

impl Quadtree for HashLife {
    fn root(&self) -> Square {
        self.root
    }

    fn children(&self, id: NodeId) -> [NodeId; 4] {
        self.store.children(id)
    }

    fn leaf(&self, id: NodeId) -> &Leaf {
        self.store.leaves.get(id)
    }
}

impl ReadCells for HashLife {
    fn get(&self, cell: Point) -> bool {
        <dyn Quadtree>::get(self, cell)
    }

    fn leaf_at(&self, corner: Point) -> Leaf {
        <dyn Quadtree>::leaf_at(self, corner)
    }

    fn bounds(&self) -> Option<Rect> {
        <dyn Quadtree>::bounds(self)
    }

    fn list(&self, area: Rect, max: usize) -> Option<Vec<Point>> {
        <dyn Quadtree>::list(self, area, max)
    }
}
