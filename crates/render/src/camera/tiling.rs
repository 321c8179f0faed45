//! Says which pixels belong to which cell, for squares and for hexagons. Painting and clicking
//! both use it, so a click hits exactly the cell that is painted there.
//!
//! ```text
//!      / \   / \       tip          Hexagons are laid out like bricks, each row half a brick to
//!    +/---\+/---\+  -               the left of the one above. Their tips reach into the rows
//!    |     |     |  row_height      above and below.
//!    +\---/+\---/+  -
//!      \ /   \ /       tip
//! ```

use rules::geometry::{Point, Rect, point, rect};
use std::ops::Range;

/// Hexagons that are narrower than this many pixels have no tips.
const MIN_WIDTH_FOR_TIPS: i64 = 4;

/// The size of a cell in pixels. The brick of cell 0,0 begins at pixel 0,0.
#[derive(Clone, Copy)]
pub struct Tiling {
    pub width: i64,
    pub row_height: i64,
    pub tip: i64,
    /// How far the cells shift to the left over two rows.
    slant: i64,
}

impl Tiling {
    pub fn new(width: i64, is_hexagonal: bool) -> Tiling {
        if !is_hexagonal {
            return Tiling { width, row_height: width, tip: 0, slant: 0 };
        }
        // Rows of regular hexagons are sin(60°) = 0.866 widths apart.
        let row_height = (width * 866 + 500) / 1000;
        let tip = if width < MIN_WIDTH_FOR_TIPS { 0 } else { (row_height + 3) / 6 };
        Tiling { width, row_height, tip, slant: width }
    }

    /// Returns the top-left pixel of a cell's brick.
    pub fn corner(self, Point { x, y }: Point) -> Point {
        point(x * self.width - ((y * self.slant) >> 1), y * self.row_height)
    }

    /// Returns the bounding box of `cells` in pixels.
    pub fn bounds(self, cells: Rect) -> Rect {
        let left = self.corner(point(cells.x, cells.bottom() - 1)).x;
        let Point { x: right, y: top } = self.corner(point(cells.right(), cells.y));
        rect(left, top - self.tip, right - left, cells.height * self.row_height + 2 * self.tip)
    }

    /// Returns the lines of pixels that a cell touches, counted from the top of its brick.
    pub fn lines(self) -> Range<i64> {
        -self.tip..self.row_height + self.tip
    }

    /// Returns the pixels that a cell in `row` has in one of its lines, from its brick's left.
    pub fn span(self, row: i64, line: i64) -> Range<i64> {
        let Tiling { width, row_height, tip, .. } = self;
        // This returns the x of a top tip, and its extent to the left and right at some depth.
        let top_tip = |row: i64, depth: i64| {
            let apex = self.corner(point(0, row - 1)).x - self.corner(point(0, row)).x;
            let extent = |length: i64| (length * (2 * depth + 1) + 2 * tip) / (4 * tip);
            (apex, extent(apex), extent(width - apex))
        };
        if !self.lines().contains(&line) {
            width / 2..width / 2
        } else if line < tip {
            let (apex, left, right) = top_tip(row, line + tip);
            apex - left..apex + right
        } else if line >= row_height - tip {
            // The bottom tip is the gap between two top tips of the next row.
            let (_, left, right) = top_tip(row + 1, line + tip - row_height);
            right..width - left
        } else {
            0..width
        }
    }

    pub fn cell_at(self, pixel: Point) -> Point {
        let y = (pixel.y + self.tip).div_euclid(self.row_height);
        let x = (pixel.x - self.corner(point(0, y)).x).div_euclid(self.width);
        let offset = pixel - self.corner(point(x, y));
        match self.span(y, offset.y) {
            span if offset.x < span.start => point(x - 1, y - 1),
            span if offset.x >= span.end => point(x, y - 1),
            _ => point(x, y),
        }
    }
}
