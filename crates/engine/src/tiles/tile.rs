//! Stores the cells of one tile in one generation, and finds the neighbours that a change affects.

use crate::kernel::shuffle::{Block, join_leaf, split_block, transpose};
use crate::kernel::simd::Bits128;
use patterns::Leaf;
use rules::geometry::{Point, Rect, point, rect};

pub const LEVEL: u32 = 5;
pub const SIDE: i64 = 1 << LEVEL;
pub const LAST_REGISTER: usize = 7;

/// Rows of 32 cells, the lowest bit leftmost. The rows above and below lie in the neighbouring
/// registers, so only the first and the last need a shuffle:
///
/// ```text
///              lane 0   lane 1   lane 2   lane 3
/// register 0   row 0    row 8    row 16   row 24
/// register 1   row 1    row 9    row 17   row 25
///   ...
/// register 7   row 7    row 15   row 23   row 31
/// ```
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Tile(pub [[u64; 2]; 8]);

/// A tile's neighbours in reading order, so that side `7 - n` is opposite side `n`.
pub type Links = [u32; 8];

impl Tile {
    #[inline(always)]
    pub fn register(&self, index: usize) -> Bits128 {
        Bits128::load(&self.0[index])
    }

    #[inline(always)]
    pub fn row(&self, y: usize) -> u32 {
        bytemuck::must_cast_ref::<_, [[u32; 4]; 8]>(&self.0)[y % 8][y / 8 % 4]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, y: usize) -> &mut u32 {
        &mut bytemuck::must_cast_mut::<_, [[u32; 4]; 8]>(&mut self.0)[y % 8][y / 8 % 4]
    }

    pub fn from_leaves(leaves: Block) -> Tile {
        Tile(transpose(split_block(leaves)).map(Bits128::to_words))
    }

    /// Returns the tile's four leaves, in the order of a quadtree's quarters.
    pub fn leaves(&self) -> [Leaf; 4] {
        let [a, b, c, d, e, f, g, h] = transpose(self.0.map(Bits128::from_words));
        [join_leaf([a, c]), join_leaf([b, d]), join_leaf([e, g]), join_leaf([f, h])]
    }

    pub fn population(&self) -> u32 {
        self.0.as_flattened().iter().map(|word| word.count_ones()).sum()
    }

    /// Returns the columns with live cells, which is how the tile differs from an empty one.
    pub fn live_columns(&self) -> ChangedColumns {
        let words = self.0.as_flattened().iter().fold(0, |all, word| all | word);
        ChangedColumns { top: self.row(0), any: (words | words >> 32) as u32, bottom: self.row(31) }
    }

    /// Returns the smallest rectangle around the live cells, relative to the tile's corner.
    pub fn bounds(&self) -> Option<Rect> {
        let is_occupied = |&y: &i64| self.row(y as usize) != 0;
        let (top, bottom) = ((0..SIDE).find(is_occupied)?, (0..SIDE).rfind(is_occupied)?);
        let columns = self.live_columns().any;
        let (left, right) = (columns.trailing_zeros(), columns.ilog2());
        Some(Rect::from_corners(point(left.into(), top), point(right.into(), bottom)))
    }
}

#[inline(always)]
pub fn area(corner: Point) -> Rect {
    rect(corner.x, corner.y, SIDE, SIDE)
}

/// The columns in which a tile has changed: in its first row, in any, and in its last.
#[derive(Clone, Copy)]
pub struct ChangedColumns {
    pub top: u32,
    pub any: u32,
    pub bottom: u32,
}

impl ChangedColumns {
    #[inline(always)]
    pub fn touches_edge(self) -> bool {
        self.top | self.bottom | self.any & 0x8000_0001 != 0
    }

    /// Returns which neighbours border on the change, in the order of [`Links`].
    #[inline(always)]
    pub fn affected_neighbours(self) -> [bool; 8] {
        let ChangedColumns { top, any, bottom } = self;
        let (west, east) = (|row: u32| row & 1 != 0, |row: u32| row >> 31 != 0);
        [
            west(top),
            top != 0,
            east(top),
            west(any),
            east(any),
            west(bottom),
            bottom != 0,
            east(bottom),
        ]
    }
}
