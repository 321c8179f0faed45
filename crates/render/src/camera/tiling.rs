//! Which pixels belong to which cell, for squares and for hexagons. Painting and clicking both
//! follow this, so a click hits exactly the cell that is painted there.
//!
//! ```text
//!      / \   / \       tip     Hexagons are bricks in rows, each row half a brick left of the
//!    +/---\+/---\+  -          one above. Their tips reach into the rows above and below.
//!    |     |     |  pitch
//!    +\---/+\---/+  -
//!      \ /   \ /       tip
//! ```

use rules::geometry::{Point, Rect, point, rect};
use std::ops::Range;

/// Below this width in pixels, hexagons are only bricks.
const LEAST_HEXAGON: i64 = 4;

/// Sizes are in pixels, and the brick of cell 0,0 begins at pixel 0,0.
#[derive(Clone, Copy)]
pub struct Tiling {
    pub width: i64,
    pub pitch: i64,
    pub tip: i64,
    /// How far left the row after next lies.
    slant: i64,
}

impl Tiling {
    pub fn new(width: i64, is_hexagonal: bool) -> Tiling {
        if !is_hexagonal {
            return Tiling { width, pitch: width, tip: 0, slant: 0 };
        }
        let pitch = (width * 866 + 500) / 1000;
        let tip = if width < LEAST_HEXAGON { 0 } else { (pitch + 3) / 6 };
        Tiling { width, pitch, tip, slant: width }
    }

    /// The top-left pixel of a cell's brick.
    pub fn place(self, Point { x, y }: Point) -> Point {
        point(x * self.width - ((y * self.slant) >> 1), y * self.pitch)
    }

    /// The smallest rectangle of pixels around some cells.
    pub fn around(self, cells: Rect) -> Rect {
        let left = self.place(point(cells.x, cells.bottom() - 1)).x;
        let Point { x: right, y: top } = self.place(point(cells.right(), cells.y));
        rect(left, top - self.tip, right - left, cells.height * self.pitch + 2 * self.tip)
    }

    /// The lines of pixels that a cell reaches, counted from its brick's first.
    pub fn lines(self) -> Range<i64> {
        -self.tip..self.pitch + self.tip
    }

    /// The pixels of one such line that belong to a cell of a row, counted from its brick's left.
    pub fn span(self, row: i64, line: i64) -> Range<i64> {
        let Tiling { width, pitch, tip, .. } = self;
        let roof = |row: i64, depth: i64| {
            let apex = self.place(point(0, row - 1)).x - self.place(point(0, row)).x;
            let share = |length: i64| (length * (2 * depth + 1) + 2 * tip) / (4 * tip);
            (apex, share(apex), share(width - apex))
        };
        if !self.lines().contains(&line) {
            width / 2..width / 2
        } else if line < tip {
            let (apex, left, right) = roof(row, line + tip);
            apex - left..apex + right
        } else if line >= pitch - tip {
            let (_, left, right) = roof(row + 1, line + tip - pitch);
            right..width - left
        } else {
            0..width
        }
    }

    pub fn cell_at(self, pixel: Point) -> Point {
        let y = (pixel.y + self.tip).div_euclid(self.pitch);
        let x = (pixel.x - self.place(point(0, y)).x).div_euclid(self.width);
        let within = pixel - self.place(point(x, y));
        match self.span(y, within.y) {
            span if within.x < span.start => point(x - 1, y - 1),
            span if within.x >= span.end => point(x, y - 1),
            _ => point(x, y),
        }
    }
}
