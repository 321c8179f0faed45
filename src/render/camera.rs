//! Which cells the canvas shows. Zoom is a whole number either way, so cells are crisp and equal.

use crate::geometry::{LIMIT, Point, Rect, point, rect};
use serde::{Deserialize, Serialize};

/// Sizes in CSS pixels a cell: the closest zoom, and the closest that fitting a pattern chooses.
const CLOSEST: f64 = 64.0;
const CLOSEST_FIT: f64 = 20.0;
/// Cells of at least this size give up a pixel each, if the board's rim would have less room than this.
const LARGE_CELL: f64 = 16.0;
const RIM: f64 = 2.0;
const FARTHEST_SHRINK: i64 = 1 << 46;

/// A position on the canvas, in its own pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pixel {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Camera {
    pub width: i64,
    pub height: i64,
    /// Canvas pixels a CSS pixel.
    pub ratio: f64,
    /// Pixels a cell. This or `shrink` is 1.
    pub grow: i64,
    /// Cells a pixel; a power of two on the plane, whose tree has only those sizes.
    pub shrink: i64,
    /// The canvas's top-left in the pixels of the whole zoomed world.
    scroll: Point,
    /// The unrounded zoom, so that small pinches add up.
    wish: f64,
    board: Option<Rect>,
    /// The cells to leave around a board at the farthest zoom.
    pub margin: i64,
}

impl Camera {
    pub fn new(width: i64, height: i64, ratio: f64) -> Camera {
        let (width, height, scroll) = (width.max(2), height.max(2), Point::default());
        Camera {
            width,
            height,
            ratio,
            grow: 1,
            shrink: 1,
            scroll,
            wish: 1.0,
            board: None,
            margin: 0,
        }
    }

    pub fn centre(&self) -> Pixel {
        Pixel { x: (self.width / 2) as f64, y: (self.height / 2) as f64 }
    }

    /// Keeps the middle of the view and the cells' apparent size.
    pub fn resize(&mut self, width: i64, height: i64, ratio: f64) {
        let (width, height) = (width.max(2), height.max(2));
        self.scroll = self.scroll + point(self.width / 2 - width / 2, self.height / 2 - height / 2);
        let factor = ratio / self.ratio;
        (self.width, self.height, self.ratio) = (width, height, ratio);
        self.zoom(factor, self.centre());
    }

    pub fn fit_board(&mut self, board: Rect) {
        self.board = Some(board);
        (self.grow, self.shrink) = self.zoom_that_shows(board.grown(self.margin));
        self.look_at(board);
    }

    /// Shows a part of the plane with some room around it.
    pub fn fit_pattern(&mut self, bounds: Rect) {
        self.board = None;
        let room = bounds.grown(bounds.width.max(bounds.height) / 24 + 2);
        let (grow, shrink) = self.zoom_that_shows(room);
        (self.grow, self.shrink) = (grow.min((CLOSEST_FIT * self.ratio) as i64).max(1), shrink);
        self.look_at(bounds);
    }

    /// Cuts the canvas down to some cells and the grid's closing line, at the current zoom.
    pub fn crop_to(&mut self, area: Rect) {
        let (shown, line) = (self.project(area), self.grid_width());
        self.scroll = self.scroll + shown.corner();
        (self.width, self.height) = (shown.width + line, shown.height + line);
    }

    /// Some rows of the canvas, as a canvas of their own.
    pub fn band(&self, top: i64, height: i64) -> Camera {
        Camera { height, scroll: self.scroll + point(0, top), ..*self }
    }

    /// The width of the line at the top and left of each cell. Small cells would be mostly grid.
    pub fn grid_width(&self) -> i64 {
        i64::from(self.grow >= 4)
    }

    fn zoom_that_shows(&self, area: Rect) -> (i64, i64) {
        // One pixel is kept for the grid's closing line.
        let leaving = |spare: i64| {
            ((self.width - spare) / area.width).min((self.height - spare) / area.height)
        };
        let is_large = leaving(1) as f64 >= LARGE_CELL * self.ratio;
        let grow = leaving(if is_large { 1 + (2.0 * RIM * self.ratio) as i64 } else { 1 });
        let shrink = ((area.width - 1) / self.width).max((area.height - 1) / self.height) + 1;
        (grow.max(1), self.allowed_shrink(shrink))
    }

    fn allowed_shrink(&self, shrink: i64) -> i64 {
        let shrink = shrink.clamp(1, FARTHEST_SHRINK);
        if self.board.is_some() { shrink } else { (shrink as u64).next_power_of_two() as i64 }
    }

    pub fn look_at(&mut self, area: Rect) {
        let shown = self.project(area);
        self.wish = self.grow as f64 / self.shrink as f64;
        self.pan(
            point((self.width - shown.width) / 2, (self.height - shown.height) / 2)
                - shown.corner(),
        );
    }

    /// Zooms so that the cell under `about` stays there.
    pub fn zoom(&mut self, factor: f64, about: Pixel) {
        let (least_grow, most_shrink) = self
            .board
            .map_or((1, FARTHEST_SHRINK), |board| self.zoom_that_shows(board.grown(self.margin)));
        let farthest = least_grow as f64 / most_shrink as f64;
        self.wish = (self.wish * factor).min(CLOSEST * self.ratio).max(farthest);
        let grow = ((self.wish + 0.5) as i64).max(1);
        let shrink = self.allowed_shrink((1.0 / self.wish + 0.5) as i64);
        let rescale = |scroll: i64, about: f64| {
            let middle = i128::from(2 * (scroll + about as i64) + 1);
            let scaled = middle * i128::from(self.shrink) * i128::from(grow);
            let pixel = scaled.div_euclid(2 * i128::from(self.grow) * i128::from(shrink));
            pixel.clamp(i128::from(i64::MIN / 2), i128::from(i64::MAX / 2)) as i64 - about as i64
        };
        self.scroll = point(rescale(self.scroll.x, about.x), rescale(self.scroll.y, about.y));
        (self.grow, self.shrink) = (grow, shrink);
        self.pan(Point::default());
    }

    /// Zooms by about a half, and always far enough to be seen.
    pub fn zoom_a_step(&mut self, closer: bool, about: Pixel) {
        let before = (self.grow, self.shrink);
        for _ in 0..3 {
            if (self.grow, self.shrink) == before {
                self.zoom(if closer { 1.5 } else { 1.0 / 1.5 }, about);
            }
        }
    }

    /// Moves the picture by some pixels, as far as the surface allows.
    pub fn pan(&mut self, by: Point) {
        let limit = |scroll: i64, view: i64, cells: Option<i64>| match cells {
            None => {
                let end = LIMIT * self.grow / self.shrink;
                scroll.clamp(-end - view / 2, end - view / 2)
            }
            Some(cells) => {
                let spare = view - ((cells * self.grow - 1) / self.shrink + 1);
                if spare >= 0 { -(spare / 2) } else { scroll.clamp(0, 1 - spare) }
            }
        };
        self.scroll = point(
            limit(self.scroll.x - by.x, self.width, self.board.map(|board| board.width)),
            limit(self.scroll.y - by.y, self.height, self.board.map(|board| board.height)),
        );
    }

    /// Pans just far enough to show a cell whole.
    pub fn reveal(&mut self, cell: Point) {
        let shown = self.project(Rect::spanning(cell, cell));
        let nudge = |start: i64, end: i64, view: i64| (-start).max(0) + (view - end).min(0);
        let x = nudge(shown.x, shown.right(), self.width);
        self.pan(point(x, nudge(shown.y, shown.bottom(), self.height)));
    }

    pub fn cell_at(&self, pixel: Pixel) -> Point {
        let cell =
            |scroll: i64, at: f64| (scroll + at.floor() as i64).div_euclid(self.grow) * self.shrink;
        point(cell(self.scroll.x, pixel.x), cell(self.scroll.y, pixel.y))
    }

    /// The pixels that some cells cover: at least one each way.
    pub fn project(&self, cells: Rect) -> Rect {
        let pixel = |x: i64, y: i64| {
            point(x.div_euclid(self.shrink), y.div_euclid(self.shrink)) - self.scroll
        };
        let first = pixel(cells.x * self.grow, cells.y * self.grow);
        Rect::spanning(first, pixel(cells.right() * self.grow - 1, cells.bottom() * self.grow - 1))
    }

    /// The cells that are at least partly on the canvas, whether or not the surface has them.
    pub fn visible(&self) -> Rect {
        let last = self.cell_at(Pixel { x: (self.width - 1) as f64, y: (self.height - 1) as f64 });
        Rect::spanning(
            self.cell_at(Pixel::default()),
            last + point(self.shrink - 1, self.shrink - 1),
        )
    }

    /// Whether there is more to see than the canvas shows.
    pub fn can_pan(&self) -> bool {
        self.board
            .is_none_or(|board| !rect(0, 0, self.width, self.height).covers(self.project(board)))
    }

    /// The cells that a straight line crosses, in order, both ends included.
    pub fn cells_between(&self, from: Pixel, to: Pixel) -> Vec<Point> {
        let (mut cell, last) = (self.cell_at(from), self.cell_at(to));
        let shown = self.project(Rect::spanning(cell, cell));
        // For one axis: the share of the line after which it next enters a cell, and between cells.
        let crossings = |from: f64, to: f64, edge: i64, cells: i64| {
            if self.shrink > 1 {
                return (0.5 / cells.abs() as f64, 1.0 / cells.abs() as f64);
            }
            let border = edge + if cells > 0 { self.grow } else { 0 };
            ((border as f64 - from) / (to - from), self.grow as f64 / (to - from).abs())
        };
        let way = last - cell;
        let (mut next_x, each_x) = crossings(from.x, to.x, shown.x, way.x);
        let (mut next_y, each_y) = crossings(from.y, to.y, shown.y, way.y);
        // A line through a corner does not touch the two cells beside it.
        let corner = each_x.min(each_y) / 50.0;
        let mut cells = vec![cell];
        while cell != last {
            let across = cell.x != last.x && (cell.y == last.y || next_x <= next_y + corner);
            let down = cell.y != last.y && (!across || next_y <= next_x + corner);
            if across {
                (cell.x, next_x) = (cell.x + way.x.signum(), next_x + each_x);
            }
            if down {
                (cell.y, next_y) = (cell.y + way.y.signum(), next_y + each_y);
            }
            cells.push(cell);
        }
        cells
    }
}
