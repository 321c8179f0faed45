//! Ways to read a quadtree of cells, shared by stored patterns and the running plane.

use rules::geometry::{Point, Rect, point, rect};
use serde::{Deserialize, Serialize};

/// Leaves and inner nodes are numbered apart; a square's level tells which it is.
pub type Id = u32;
/// The id of every square without live cells, and of no other.
pub const EMPTY: Id = 0;

/// 16 rows of 16 cells; the lowest bit is leftmost.
pub type Leaf = [u16; 16];
pub const LEAF_LEVEL: u32 = 4;

#[inline(always)]
pub fn population(leaf: &Leaf) -> u32 {
    let [a, b, c, d] = bytemuck::must_cast::<Leaf, [u64; 4]>(*leaf);
    a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
}

/// A node and where it lies. Its side is 2^level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Square {
    pub id: Id,
    pub level: u32,
    pub corner: Point,
}

impl Square {
    pub fn rect(self) -> Rect {
        rect(self.corner.x, self.corner.y, 1 << self.level, 1 << self.level)
    }

    /// Quarters 0 to 3 are north-west, north-east, south-west, south-east.
    pub fn quarter(self, quarter: usize, id: Id) -> Square {
        let level = self.level - 1;
        let offset = point((quarter as i64 & 1) << level, (quarter as i64 >> 1) << level);
        Square { id, level, corner: self.corner + offset }
    }
}

/// Shared nodes can make a row of leaves far longer than memory.
const MOST_SQUARES_IN_A_ROW: usize = 1 << 23;

pub trait Quadtree {
    fn root(&self) -> Square;
    fn children(&self, id: Id) -> [Id; 4];
    fn leaf(&self, id: Id) -> &Leaf;
}

impl dyn Quadtree + '_ {
    pub fn get(&self, cell: Point) -> bool {
        let Square { mut id, level, corner } = self.root();
        if !self.root().rect().contains(cell) {
            return false;
        }
        let Point { x, y } = cell - corner;
        for level in (LEAF_LEVEL..level).rev() {
            if id == EMPTY {
                break;
            }
            id = self.children(id)[((y >> level & 1) * 2 + (x >> level & 1)) as usize];
        }
        id != EMPTY && self.leaf(id)[y as usize & 15] >> (x & 15) & 1 == 1
    }

    /// The 16x16 cells from any corner on.
    pub fn leaf_at(&self, corner: Point) -> Leaf {
        let mut leaf = Leaf::default();
        self.visit(rect(corner.x, corner.y, 16, 16), LEAF_LEVEL, &mut |square| {
            let offset = square.corner - corner;
            for (y, &bits) in (offset.y..).zip(self.leaf(square.id)) {
                if let Some(row) = leaf.get_mut(y as usize) {
                    *row |= (u32::from(bits) << 16 >> (16 - offset.x)) as u16;
                }
            }
        });
        leaf
    }

    /// The smallest rectangle around the live cells.
    pub fn bounds(&self) -> Option<Rect> {
        let root = self.root();
        (root.id != EMPTY).then(|| {
            let near = point(self.extreme(false, 0), self.extreme(true, 0));
            let far = point(self.extreme(false, 1), self.extreme(true, 1));
            Rect::spanning(near, far).moved(root.corner)
        })
    }

    /// Descends along one edge, with each distinct node once, so shared nodes cost nothing extra.
    fn extreme(&self, vertical: bool, outer_half: usize) -> i64 {
        let root = self.root();
        let (mut edge, mut offset) = (vec![root.id], 0);
        for level in (LEAF_LEVEL..root.level).rev() {
            let mut halves = [Vec::new(), Vec::new()];
            for &id in &edge {
                for (quarter, child) in self.children(id).into_iter().enumerate() {
                    if child != EMPTY {
                        halves[quarter >> usize::from(vertical) & 1].push(child);
                    }
                }
            }
            let half = outer_half ^ usize::from(halves[outer_half].is_empty());
            offset += (half as i64) << level;
            edge = std::mem::take(&mut halves[half]);
            edge.sort_unstable();
            edge.dedup();
        }
        let mut occupied = 0u16;
        for &id in &edge {
            for (y, &row) in self.leaf(id).iter().enumerate() {
                occupied |= if vertical { u16::from(row != 0) << y } else { row };
            }
        }
        offset + i64::from([occupied.trailing_zeros(), occupied.ilog2()][outer_half])
    }

    /// Visits the non-empty squares of one level that touch `area`, or a smaller root.
    pub fn visit(&self, area: Rect, level: u32, visitor: &mut dyn FnMut(Square)) {
        self.visit_below(self.root(), &area, level.max(LEAF_LEVEL), visitor);
    }

    fn visit_below(
        &self,
        square: Square,
        area: &Rect,
        level: u32,
        visitor: &mut dyn FnMut(Square),
    ) {
        if square.id == EMPTY || square.rect().intersection(*area).is_none() {
            return;
        }
        if square.level <= level {
            return visitor(square);
        }
        for (quarter, id) in self.children(square.id).into_iter().enumerate() {
            self.visit_below(square.quarter(quarter, id), area, level, visitor);
        }
    }

    /// Gives the live cells in `area` by row, then column, in pieces of up to 16: the position of
    /// bit 0, and the bits. Returns false if the visitor did, or if a row is too long to list.
    pub fn scan(&self, area: Rect, visitor: &mut dyn FnMut(Point, u16) -> bool) -> bool {
        let root = self.root();
        let row = [(root.corner.x, root.id)];
        root.id == EMPTY || self.scan_row(&row, root.level, root.corner.y, &area, visitor)
    }

    fn scan_row(
        &self,
        row: &[(i64, Id)],
        level: u32,
        top: i64,
        area: &Rect,
        visitor: &mut dyn FnMut(Point, u16) -> bool,
    ) -> bool {
        if row.is_empty() || top >= area.bottom() || top + (1 << level) <= area.y {
            return true;
        }
        if level == LEAF_LEVEL {
            let before = |column: i64| ((1u32 << column.clamp(0, 16)) - 1) as u16;
            return (top.max(area.y)..area.bottom().min(top + 16)).all(|y| {
                row.iter().all(|&(x, id)| {
                    let inside = before(area.right() - x) & !before(area.x - x);
                    let bits = self.leaf(id)[(y - top) as usize] & inside;
                    bits == 0 || visitor(point(x, y), bits)
                })
            });
        }
        let half = 1 << (level - 1);
        (0..2).all(|lower| {
            let mut next = Vec::new();
            for &(x, id) in row {
                for (x, &child) in [x, x + half].into_iter().zip(&self.children(id)[2 * lower..]) {
                    if child != EMPTY && x < area.right() && x + half > area.x {
                        next.push((x, child));
                    }
                }
            }
            next.len() <= MOST_SQUARES_IN_A_ROW
                && self.scan_row(&next, level - 1, top + lower as i64 * half, area, visitor)
        })
    }

    /// The live cells in `area` by row, then column; `None` if there are more than `most`.
    pub fn list(&self, area: Rect, most: usize) -> Option<Vec<Point>> {
        let mut cells = Vec::new();
        let complete = self.scan(area, &mut |start, mut bits| {
            while bits != 0 {
                cells.push(start + point(bits.trailing_zeros().into(), 0));
                bits &= bits - 1;
            }
            cells.len() <= most
        });
        complete.then_some(cells)
    }
}
