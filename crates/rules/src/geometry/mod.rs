//! Points, rectangles and the surfaces that cells live on. x grows rightwards, y downwards.

mod surface;
mod symmetry;

pub use surface::{Seam, Surface, Twist};
pub use symmetry::Symmetry;

use serde::{Deserialize, Serialize};
use std::ops::{Add, Mul, RangeInclusive, Sub};

/// The largest coordinate and generation. JavaScript numbers hold these and their sums exactly.
pub const LIMIT: i64 = 1 << 52;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Point {
    // `y` comes first, so that points sort in reading order.
    pub y: i64,
    pub x: i64,
}

pub const fn point(x: i64, y: i64) -> Point {
    Point { x, y }
}

impl Point {
    /// Returns the eight cells around this one, in reading order.
    pub fn neighbours(self) -> [Point; 8] {
        [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]
            .map(|(x, y)| self + point(x, y))
    }
}

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Mul<i64> for Point {
    type Output = Point;
    fn mul(self, times: i64) -> Point {
        point(self.x * times, self.y * times)
    }
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

/// Returns the offsets of a cell and of those within a range of it, in reading order.
pub fn offsets_within(range: i64) -> impl Iterator<Item = Point> {
    (-range..=range).flat_map(move |y| (-range..=range).map(move |x| point(x, y)))
}

/// A position with a state. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell {
    pub at: Point,
    pub state: crate::State,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rect {
    pub x: i64,
    pub y: i64,
    pub width: i64,
    pub height: i64,
}

pub const fn rect(x: i64, y: i64, width: i64, height: i64) -> Rect {
    Rect { x, y, width, height }
}

impl Rect {
    /// Every cell that the plane can hold.
    pub const EVERYWHERE: Rect = rect(-LIMIT, -LIMIT, 2 * LIMIT + 1, 2 * LIMIT + 1);

    /// Returns the smallest rectangle that holds both cells.
    pub fn from_corners(a: Point, b: Point) -> Rect {
        rect(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1)
    }

    /// Returns the smallest rectangle that holds all the cells, or `None` if there are none.
    pub fn from_cells(cells: &[Point]) -> Option<Rect> {
        cells.iter().map(|&cell| Rect::from_corners(cell, cell)).reduce(Rect::union)
    }

    pub fn corner(self) -> Point {
        point(self.x, self.y)
    }

    pub fn centre(self) -> Point {
        point(self.x + self.width / 2, self.y + self.height / 2)
    }

    /// Returns the first column past the rectangle.
    pub fn right(self) -> i64 {
        self.x + self.width
    }

    /// Returns the first row past the rectangle.
    pub fn bottom(self) -> i64 {
        self.y + self.height
    }

    pub fn contains(self, cell: Point) -> bool {
        (self.x..self.right()).contains(&cell.x) && (self.y..self.bottom()).contains(&cell.y)
    }

    pub fn covers(self, other: Rect) -> bool {
        self.intersection(other) == Some(other)
    }

    /// Returns whether this rectangle could be moved to lie within the other.
    pub fn fits_in(self, other: Rect) -> bool {
        self.width <= other.width && self.height <= other.height
    }

    pub fn intersection(self, other: Rect) -> Option<Rect> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = self.right().min(other.right()) - x;
        let height = self.bottom().min(other.bottom()) - y;
        (width > 0 && height > 0).then_some(rect(x, y, width, height))
    }

    pub fn union(self, other: Rect) -> Rect {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        rect(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    pub fn translate(self, by: Point) -> Rect {
        rect(self.x + by.x, self.y + by.y, self.width, self.height)
    }

    pub fn expand(self, margin: i64) -> Rect {
        rect(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)
    }
}

/// Appends a cell for each set bit, with bit 0 at `start` and the others to its right.
#[inline(always)]
pub fn push_cells(cells: &mut Vec<Point>, start: Point, mut bits: u64) {
    while bits != 0 {
        cells.push(point(start.x + i64::from(bits.trailing_zeros()), start.y));
        bits &= bits - 1;
    }
}

/// Returns the greatest common divisor.
pub fn gcd(one: u64, other: u64) -> u64 {
    if other == 0 { one } else { gcd(other, one % other) }
}

/// The size of a bounded board; each side is within [`Size::SIDES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub const SIDES: RangeInclusive<u32> = 3..=8192;
    pub const DEFAULT: Size = Size { width: 80, height: 50 };

    /// Returns `None` if a side is outside [`Size::SIDES`].
    pub fn new(width: u32, height: u32) -> Option<Size> {
        (Size::SIDES.contains(&width) && Size::SIDES.contains(&height))
            .then_some(Size { width, height })
    }

    pub fn rect(self) -> Rect {
        rect(0, 0, self.width.into(), self.height.into())
    }

    pub fn cells(self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }
}
