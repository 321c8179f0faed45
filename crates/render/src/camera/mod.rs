//! Which cells the canvas shows. Zoom is a whole number either way, so cells are crisp and equal.

#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod tiling;

use crate::camera::tiling::Tiling;
use rules::geometry::{LIMIT, Point, Rect, point, rect};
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

impl Pixel {
    pub fn distance(self, other: Pixel) -> f64 {
        let (run, rise) = (other.x - self.x, other.y - self.y);
        (run * run + rise * rise).sqrt()
    }

    /// That share of the way.
    pub fn towards(self, other: Pixel, share: f64) -> Pixel {
        Pixel { x: self.x + (other.x - self.x) * share, y: self.y + (other.y - self.y) * share }
    }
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
    /// The CSS pixels to leave around it at any zoom.
    pub padding: f64,
    pub is_hexagonal: bool,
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
            padding: 0.0,
            is_hexagonal: false,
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
        i64::from(self.grow >= if self.is_hexagonal { 7 } else { 4 })
    }

    pub(crate) fn tiling(&self) -> Tiling {
        Tiling::new(self.grow, self.is_hexagonal)
    }

    /// How many cells would fill the width that an area takes, with the corners of its frame.
    pub fn breadth(&self, area: Rect) -> i64 {
        area.width + if self.is_hexagonal { area.height / 2 + 1 } else { 0 }
    }

    pub(crate) fn padding_in_pixels(&self) -> i64 {
        (self.padding * self.ratio) as i64
    }

    /// The most pixels a cell with which an area fits into so many pixels. 0 if one is too many.
    pub fn grow_within(&self, area: Rect, width: i64, height: i64) -> i64 {
        let most = (width / self.breadth(area)).min(height / area.height * 6 / 5 + 1);
        let fits = |&grow: &i64| Tiling::new(grow, self.is_hexagonal).around(area).height <= height;
        (1..=most).rfind(fits).unwrap_or(0)
    }

    fn zoom_that_shows(&self, area: Rect) -> (i64, i64) {
        let [width, height] =
            [self.width, self.height].map(|side| (side - 2 * self.padding_in_pixels()).max(2));
        // One pixel is kept for the grid's closing line.
        let leaving = |spare: i64| self.grow_within(area, width - spare, height - spare);
        let is_large = leaving(1) as f64 >= LARGE_CELL * self.ratio;
        let grow = leaving(if is_large { 1 + (2.0 * RIM * self.ratio) as i64 } else { 1 });
        let shrink = ((self.breadth(area) - 1) / width).max((area.height - 1) / height) + 1;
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
        let (old, new) = (self.tiling(), Tiling::new(grow, self.is_hexagonal));
        let rescale = |scroll: i64, about: f64, old: i64, new: i64| {
            let middle = i128::from(2 * (scroll + about as i64) + 1);
            let scaled = middle * i128::from(self.shrink) * i128::from(new);
            let pixel = scaled.div_euclid(2 * i128::from(old) * i128::from(shrink));
            pixel.clamp(i128::from(i64::MIN / 2), i128::from(i64::MAX / 2)) as i64 - about as i64
        };
        self.scroll = point(
            rescale(self.scroll.x, about.x, old.width, new.width),
            rescale(self.scroll.y, about.y, old.pitch, new.pitch),
        );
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
        let padding = self.padding_in_pixels();
        let limit = |scroll: i64, view: i64, board: Option<(i64, i64)>| match board {
            None => {
                let end = self.breadth(rect(0, 0, LIMIT, LIMIT)) * self.grow / self.shrink;
                scroll.clamp(-end - view / 2, end - view / 2)
            }
            Some((start, length)) if length <= view => start - (view - length) / 2,
            Some((start, length)) => {
                scroll.clamp(start - padding, start + length + 1 + padding - view)
            }
        };
        let board = self.board.map(|board| self.project(board).moved(self.scroll));
        self.scroll = point(
            limit(self.scroll.x - by.x, self.width, board.map(|board| (board.x, board.width))),
            limit(self.scroll.y - by.y, self.height, board.map(|board| (board.y, board.height))),
        );
    }

    /// Pans just far enough to show a cell whole.
    pub fn reveal(&mut self, cell: Point) {
        let shown = self.project(Rect::spanning(cell, cell));
        let nudge = |start: i64, end: i64, view: i64| (-start).max(0) + (view - end).min(0);
        let x = nudge(shown.x, shown.right(), self.width);
        self.pan(point(x, nudge(shown.y, shown.bottom(), self.height)));
    }

    pub fn cell_at(&self, Pixel { x, y }: Pixel) -> Point {
        self.tiling().cell_at(self.scroll + point(x.floor() as i64, y.floor() as i64)) * self.shrink
    }

    /// Some cells as the tiling counts them: those that share a pixel are one.
    pub(crate) fn units(&self, cells: Rect) -> Rect {
        let unit = |x: i64, y: i64| point(x.div_euclid(self.shrink), y.div_euclid(self.shrink));
        let (first, last) = (unit(cells.x, cells.y), unit(cells.right() - 1, cells.bottom() - 1));
        rect(first.x, first.y, last.x + 1 - first.x, last.y + 1 - first.y)
    }

    pub(crate) fn place(&self, unit: Point) -> Point {
        self.tiling().place(unit) - self.scroll
    }

    /// The pixels around some cells: at least one each way.
    pub fn project(&self, cells: Rect) -> Rect {
        self.tiling().around(self.units(cells)).moved(self.scroll * -1)
    }

    /// Of a frame that keeps so many pixels from some cells, clockwise from the top left.
    pub(crate) fn corners(&self, cells: Rect, gap: f64) -> [Pixel; 4] {
        let (units, Tiling { width, pitch, tip, .. }) = (self.units(cells), self.tiling());
        let down = pitch as f64 / 2.0 + tip as f64 + gap;
        let (across, slant) = match self.is_hexagonal {
            true => (down * width as f64 / pitch as f64, width as f64 / (2 * pitch) as f64),
            false => (down, 0.0),
        };
        [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| {
            let middle =
                self.middle(units.corner() + point(x * (units.width - 1), y * (units.height - 1)));
            let (across, down) = (across * (2 * x - 1) as f64, down * (2 * y - 1) as f64);
            Pixel { x: middle.x + across - down * slant, y: middle.y + down }
        })
    }

    /// As [`Self::corners`] for hexagons, but a single one is followed closely.
    pub(crate) fn outline(&self, cells: Rect, gap: f64) -> Vec<Pixel> {
        let (units, Tiling { width, pitch, tip, .. }) = (self.units(cells), self.tiling());
        if units.width > 1 || units.height > 1 {
            return self.corners(cells, gap).into();
        }
        let (middle, across) = (self.middle(units.corner()), width as f64 / 2.0 + gap);
        let down = (pitch as f64 / 2.0 + tip as f64 + gap) / 2.0;
        let corners = [(0.0, -2.0), (1.0, -1.0), (1.0, 1.0), (0.0, 2.0), (-1.0, 1.0), (-1.0, -1.0)];
        corners.map(|(x, y)| Pixel { x: middle.x + x * across, y: middle.y + y * down }).into()
    }

    /// That of its pixels and the grid's lines on both sides.
    fn middle(&self, unit: Point) -> Pixel {
        let (corner, tiling, line) = (self.place(unit), self.tiling(), self.grid_width());
        let half = |start: i64, length: i64| start as f64 + (length + line) as f64 / 2.0;
        Pixel { x: half(corner.x, tiling.width), y: half(corner.y, tiling.pitch) }
    }

    /// The cells that are at least partly on the canvas, whether or not the surface has them. Rows
    /// of hexagons slant, so there it holds others too.
    pub fn visible(&self) -> Rect {
        let last = self.cell_at(Pixel { x: (self.width - 1) as f64, y: (self.height - 1) as f64 });
        let last = last + point(self.shrink - 1, self.shrink - 1);
        let cells = Rect::spanning(self.cell_at(Pixel::default()), last);
        cells.grown(if self.is_hexagonal { self.shrink } else { 0 })
    }

    /// As large an area about the middle as the canvas holds.
    pub fn framed(&self) -> Rect {
        if !self.is_hexagonal {
            return self.visible();
        }
        let (middle, breadth) = (self.cell_at(self.centre()), self.width / self.grow * self.shrink);
        let height = (self.height / self.tiling().pitch * self.shrink).min(breadth);
        let width = breadth - height / 2;
        rect(middle.x - width / 2, middle.y - height / 2, width, height)
    }

    /// Whether each of the cells is at least partly on the canvas.
    pub fn shows(&self, cells: Rect) -> bool {
        rect(0, 0, self.width, self.height).grown(self.grow - 1).covers(self.project(cells))
    }

    /// Whether there is more to see than the canvas shows.
    pub fn can_pan(&self) -> bool {
        self.board
            .is_none_or(|board| !rect(0, 0, self.width, self.height).covers(self.project(board)))
    }

    /// The cells that a straight line crosses, in order, both ends included.
    pub fn cells_between(&self, from: Pixel, to: Pixel) -> Vec<Point> {
        if self.is_hexagonal {
            let steps = from.distance(to) as u32 + 1;
            let at = |step: u32| self.cell_at(from.towards(to, f64::from(step) / f64::from(steps)));
            let mut cells = Vec::from_iter((0..steps).map(at).chain([self.cell_at(to)]));
            cells.dedup();
            return cells;
        }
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
