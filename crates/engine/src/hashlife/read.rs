//! Reads HashLife's cells, mostly with the methods that all quadtrees share.

use super::leaf::LeafKind;
use super::{HashLife, density, sample};
use crate::density_map::DensityMap;
use crate::read::{ReadCells, lowest_state, sample_bits, sample_leaves};
use patterns::{Bitmap, EMPTY, LEAF_LEVEL, Leaf, NodeId, Quadtree, Square, StateLeaf};
use rules::State;
use rules::geometry::{Point, Rect};
use std::any::Any;

const CACHED_STATES: usize = 4096;

impl<L: LeafKind> Quadtree for HashLife<L> {
    fn root(&self) -> Square {
        self.root
    }

    fn children(&self, id: NodeId) -> [NodeId; 4] {
        self.store.children(id)
    }

    fn leaf(&self, id: NodeId) -> Leaf {
        L::bits(&self.store, id)
    }

    fn states(&self, id: NodeId) -> StateLeaf {
        L::states(&self.store, id)
    }

    fn state_in_leaf(&self, mut id: NodeId, x: usize, y: usize) -> State {
        for level in (L::LEVEL..LEAF_LEVEL).rev() {
            id = self.store.children(id)[(y >> level & 1) * 2 + (x >> level & 1)];
        }
        self.store.leaves.get(id).get(x % (1 << L::LEVEL), y % (1 << L::LEVEL))
    }
}

impl<L: LeafKind> HashLife<L> {
    /// Returns the engine if its leaves are bits, which have faster ways to be drawn.
    fn with_bits(&self) -> Option<&HashLife<Leaf>> {
        (self as &dyn Any).downcast_ref()
    }

    /// Returns the lowest state in a square's first leaf that is not empty.
    fn typical_state(&self, Square { mut id, level, .. }: Square) -> State {
        for _ in LEAF_LEVEL..level {
            id = self.children(id).into_iter().find(|&child| child != EMPTY).unwrap_or(EMPTY);
        }
        self.states(id).into_iter().flatten().fold(0, lowest_state)
    }
}

impl<L: LeafKind> ReadCells for HashLife<L> {
    fn state(&self, cell: Point) -> State {
        <dyn Quadtree>::state(self, cell)
    }

    fn visit_leaves(&self, area: Rect, visitor: &mut dyn FnMut(Point, &StateLeaf)) {
        <dyn Quadtree>::visit(self, area, LEAF_LEVEL, &mut |it| {
            visitor(it.corner, &self.states(it.id))
        });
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

    fn state_counts(&self) -> [u64; 256] {
        <dyn Quadtree>::state_counts(self)
    }

    fn sample(&self, corner: Point, bitmap: &mut Bitmap) {
        match self.with_bits() {
            Some(engine) => sample::draw(&engine.store, self.root, corner, bitmap),
            None => sample_bits(self, corner, State::MAX, bitmap),
        }
    }

    fn sample_densities(&self, corner: Point, side: u64, map: &mut DensityMap) {
        match self.with_bits() {
            Some(engine) => density::draw(&engine.store, self.root, corner, side.ilog2(), map),
            None => self.sample_states(corner, side, map),
        }
    }

    /// From far away there may be more leaves than could be visited, so each pixel looks at one.
    fn sample_states(&self, corner: Point, side: u64, map: &mut DensityMap) {
        let shift = side.ilog2();
        if shift < LEAF_LEVEL {
            return sample_leaves(self, corner, side, map);
        }
        let mut cache = vec![(EMPTY, 0); CACHED_STATES];
        <dyn Quadtree>::visit(self, map.area(corner, side), shift, &mut |square| {
            let cached = &mut cache[square.id as usize % CACHED_STATES];
            if cached.0 != square.id {
                *cached = (square.id, self.typical_state(square));
            }
            let Point { x, y } = square.corner - corner;
            map.row_mut((y.max(0) >> shift) as usize)[(x.max(0) >> shift) as usize] = cached.1;
        });
    }
}
