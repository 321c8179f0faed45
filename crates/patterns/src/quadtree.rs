//! The queries on a quadtree of cells, which stored patterns and the running HashLife share.
//!
//! A cell counts as live here if it is not in state 0.

use crate::leaf::{LEAF_LEVEL, Leaf, StateLeaf, bits_to_states, count_states};
use rules::State;
use rules::geometry::{Point, Rect, point, push_cells, rect};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// The index of a leaf or of an inner node. They are numbered apart, and the level tells which.
pub type NodeId = u32;
/// The id of every square without live cells, and of no other.
pub const EMPTY: NodeId = 0;

/// Shared nodes can make a band of squares, side by side, far longer than memory.
pub const MAX_BAND_SQUARES: usize = 1 << 23;

/// So many leaves of a band are read once, and not for each of their rows.
const MAX_BAND_LEAVES: usize = 1 << 12;

/// Returns which of four siblings of this level holds a cell, counted from the root's corner.
#[inline(always)]
pub fn quadrant_of(cell: Point, level: u32) -> usize {
    ((cell.y >> level & 1) * 2 + (cell.x >> level & 1)) as usize
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

impl Axis {
    /// Returns 0 for a left or upper quadrant, and 1 for a right or lower one.
    pub fn half_of(self, quadrant: usize) -> usize {
        if self == Axis::X { quadrant % 2 } else { quadrant / 2 }
    }

    /// Returns a bit for each of a leaf's columns or rows that has a live cell.
    pub fn occupied(self, leaf: &Leaf) -> u16 {
        let mut bits = 0;
        for (y, &row) in leaf.iter().enumerate() {
            bits |= if self == Axis::X { row } else { u16::from(row != 0) << y };
        }
        bits
    }
}

/// A leaf or node together with its position. Its side is 2^level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Square {
    pub id: NodeId,
    pub level: u32,
    /// The top-left cell.
    pub corner: Point,
}

impl Square {
    pub fn rect(self) -> Rect {
        rect(self.corner.x, self.corner.y, 1 << self.level, 1 << self.level)
    }

    /// Returns a quadrant. Indices 0 to 3 are north-west, north-east, south-west and south-east.
    pub fn quadrant(self, index: usize, id: NodeId) -> Square {
        let level = self.level - 1;
        let offset = point((index as i64 & 1) << level, (index as i64 >> 1) << level);
        Square { id, level, corner: self.corner + offset }
    }
}

/// Read access to a quadtree. The queries are on `dyn Quadtree`, so that they are compiled once.
pub trait Quadtree {
    fn root(&self) -> Square;
    fn children(&self, id: NodeId) -> [NodeId; 4];
    fn leaf(&self, id: NodeId) -> Leaf;

    fn states(&self, id: NodeId) -> StateLeaf {
        bits_to_states(&self.leaf(id))
    }

    /// Returns the state at a position within a leaf.
    fn state_in_leaf(&self, id: NodeId, x: usize, y: usize) -> State {
        (self.leaf(id)[y] >> x & 1) as State
    }
}

impl dyn Quadtree + '_ {
    pub fn state(&self, cell: Point) -> State {
        let root = self.root();
        if !root.rect().contains(cell) {
            return 0;
        }
        let offset = cell - root.corner;
        match self.leaf_around(offset) {
            EMPTY => 0,
            id => self.state_in_leaf(id, offset.x as usize & 15, offset.y as usize & 15),
        }
    }

    /// Returns the leaf that holds a cell of the root, which is counted from the root's corner.
    #[inline(always)]
    pub(crate) fn leaf_around(&self, offset: Point) -> NodeId {
        let Square { mut id, level, .. } = self.root();
        for level in (LEAF_LEVEL..level).rev() {
            if id == EMPTY {
                break;
            }
            id = self.children(id)[quadrant_of(offset, level)];
        }
        id
    }

    /// Returns the 16x16 cells from `corner` on, which need not be aligned with the tree's leaves.
    pub fn leaf_at(&self, corner: Point) -> Leaf {
        let mut leaf = Leaf::default();
        self.visit(rect(corner.x, corner.y, 16, 16), LEAF_LEVEL, &mut |square| {
            let offset = square.corner - corner;
            for (y, bits) in (offset.y..).zip(self.leaf(square.id)) {
                if let Some(row) = leaf.get_mut(y as usize) {
                    *row |= (u32::from(bits) << 16 >> (16 - offset.x)) as u16;
                }
            }
        });
        leaf
    }

    /// Returns how many cells are in each state but 0. Each distinct square is visited once.
    pub fn state_counts(&self) -> [u64; 256] {
        let root = self.root();
        let mut uses = FxHashMap::from_iter([(root.id, 1u64)]);
        for _ in LEAF_LEVEL..root.level {
            for (id, times) in std::mem::take(&mut uses) {
                for child in self.children(id).into_iter().filter(|&child| child != EMPTY) {
                    let total = uses.entry(child).or_default();
                    *total = total.saturating_add(times);
                }
            }
        }
        let mut counts = [0; 256];
        uses.into_iter().for_each(|(id, times)| count_states(&self.states(id), times, &mut counts));
        counts
    }

    /// Returns the smallest rectangle around the live cells, or `None` if there are none.
    pub fn bounds(&self) -> Option<Rect> {
        let root = self.root();
        if root.id == EMPTY {
            return None;
        }
        let corner = |is_last| point(self.edge(Axis::X, is_last), self.edge(Axis::Y, is_last));
        Some(Rect::from_corners(corner(false), corner(true)).translate(root.corner))
    }

    /// Returns the first or last column or row with a live cell, counted from the root's corner.
    /// It descends along that edge with each distinct node once, so shared nodes cost nothing extra.
    fn edge(&self, axis: Axis, is_last: bool) -> i64 {
        let root = self.root();
        let (mut ids, mut offset) = (vec![root.id], 0);
        for level in (LEAF_LEVEL..root.level).rev() {
            let mut halves = [Vec::new(), Vec::new()];
            for &id in &ids {
                for (quadrant, child) in self.children(id).into_iter().enumerate() {
                    if child != EMPTY {
                        halves[axis.half_of(quadrant)].push(child);
                    }
                }
            }
            let half = usize::from(halves[0].is_empty() || is_last && !halves[1].is_empty());
            offset += (half as i64) << level;
            ids = std::mem::take(&mut halves[half]);
            ids.sort_unstable();
            ids.dedup();
        }
        let occupied = ids.iter().fold(0, |bits, &id| bits | axis.occupied(&self.leaf(id)));
        offset + i64::from(if is_last { occupied.ilog2() } else { occupied.trailing_zeros() })
    }

    /// Visits the non-empty squares of one level that touch `area`, or the root if that is smaller.
    pub fn visit(&self, area: Rect, level: u32, visitor: &mut dyn FnMut(Square)) {
        self.visit_below(self.root(), &area, level.max(LEAF_LEVEL), visitor);
    }

    /// Like `visit`, but within one square.
    pub fn visit_below(
        &self,
        at: Square,
        area: &Rect,
        level: u32,
        visitor: &mut dyn FnMut(Square),
    ) {
        if at.id == EMPTY || at.rect().intersection(*area).is_none() {
            return;
        }
        if at.level <= level {
            return visitor(at);
        }
        for (index, id) in self.children(at.id).into_iter().enumerate() {
            self.visit_below(at.quadrant(index, id), area, level, visitor);
        }
    }

    /// Returns the live cells in `area` by row and then column, or `None` if there are more than
    /// `max`, or a row is too long to list.
    pub fn list(&self, area: Rect, max: usize) -> Option<Vec<Point>> {
        let Square { id, level, corner } = self.root();
        let mut cells = Vec::new();
        let mut add = |start: Point, bits: u16| {
            push_cells(&mut cells, start, bits.into());
            cells.len() <= max
        };
        let band = [(corner.x, id)];
        (id == EMPTY || self.scan_band(&band, level, corner.y, &area, &mut add)).then_some(cells)
    }

    /// Calls `visitor` with each row of each leaf under a band of squares, which are given by their
    /// left edge and id. Returns false if the visitor does, or if a band grows too long.
    fn scan_band(
        &self,
        band: &[(i64, NodeId)],
        level: u32,
        top: i64,
        area: &Rect,
        visitor: &mut dyn FnMut(Point, u16) -> bool,
    ) -> bool {
        if band.is_empty() || top >= area.bottom() || top + (1 << level) <= area.y {
            return true;
        }
        if level == LEAF_LEVEL {
            let left_of = |column: i64| ((1u32 << column.clamp(0, 16)) - 1) as u16;
            let leaves =
                Vec::from_iter(band.iter().take(MAX_BAND_LEAVES).map(|it| self.leaf(it.1)));
            return (top.max(area.y)..area.bottom().min(top + 16)).all(|y| {
                band.iter().enumerate().all(|(index, &(x, id))| {
                    let inside = left_of(area.right() - x) & !left_of(area.x - x);
                    let leaf = leaves.get(index).copied().unwrap_or_else(|| self.leaf(id));
                    let bits = leaf[(y - top) as usize] & inside;
                    bits == 0 || visitor(point(x, y), bits)
                })
            });
        }
        let side = 1 << (level - 1);
        (0..2).all(|half| {
            let mut children = Vec::new();
            for &(x, id) in band {
                for (x, &child) in [x, x + side].into_iter().zip(&self.children(id)[2 * half..]) {
                    if child != EMPTY && x < area.right() && x + side > area.x {
                        children.push((x, child));
                    }
                }
            }
            children.len() <= MAX_BAND_SQUARES
                && self.scan_band(&children, level - 1, top + half as i64 * side, area, visitor)
        })
    }
}
