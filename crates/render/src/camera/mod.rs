//! Zooms and pans the camera, which decides what part of the surface the canvas shows.

mod projection;
#[cfg(test)]
mod tests;
pub mod tiling;

use rules::geometry::{LIMIT, Point, Rect, point, rect};
use serde::{Deserialize, Serialize};
use tiling::Tiling;

/// The closest zoom, in CSS pixels per cell.
const MAX_CELL_SIZE: f64 = 64.0;
/// The closest zoom that [`Camera::fit_pattern`] chooses, in CSS pixels per cell.
const MAX_FITTED_CELL_SIZE: f64 = 20.0;
const MAX_CELLS_PER_PIXEL: i64 = 1 << 46;
/// Fitted cells of at least this many CSS pixels become a little smaller, if the board's border
/// would otherwise get less than [`MIN_BORDER_WIDTH`] CSS pixels.
const LARGE_CELL_SIZE: f64 = 16.0;
const MIN_BORDER_WIDTH: f64 = 2.0;

/// A position on the canvas, in canvas pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pixel {
    pub x: f64,
    pub y: f64,
}

impl Pixel {
    pub fn distance(self, other: Pixel) -> f64 {
        let (dx, dy) = (other.x - self.x, other.y - self.y);
        (dx * dx + dy * dy).sqrt()
    }

    /// Returns the position that lies `fraction` of the way to `to`.
    pub(crate) fn lerp(self, to: Pixel, fraction: f64) -> Pixel {
        Pixel { x: self.x + (to.x - self.x) * fraction, y: self.y + (to.y - self.y) * fraction }
    }
}

/// A canvas's size, zoom and scroll position. Lengths are in canvas pixels unless stated.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Camera {
    pub width: i64,
    pub height: i64,
    /// The number of canvas pixels per CSS pixel.
    pub pixel_ratio: f64,
    /// The width of a cell when zoomed in. It is 1 when zoomed out.
    pub pixels_per_cell: i64,
    /// The number of cells across a pixel when zoomed out. It is 1 when zoomed in, and always a
    /// power of two on the plane, whose quadtree has only such sizes.
    pub cells_per_pixel: i64,
    /// The canvas's top-left corner, counted from the pixel of cell 0,0.
    scroll: Point,
    /// The zoom before rounding, so that small pinches add up.
    exact_zoom: f64,
    /// The bounded board that limits zooming and panning, or `None` on the plane.
    board: Option<Rect>,
    /// The number of cells to leave around a board at the farthest zoom.
    pub margin: i64,
    /// The number of CSS pixels to leave around a board at any zoom.
    pub padding: f64,
    pub is_hexagonal: bool,
}

impl Camera {
    pub fn new(width: i64, height: i64, ratio: f64) -> Camera {
        Camera {
            width: width.max(2),
            height: height.max(2),
            pixel_ratio: ratio,
            pixels_per_cell: 1,
            cells_per_pixel: 1,
            scroll: Point::default(),
            exact_zoom: 1.0,
            board: None,
            margin: 0,
            padding: 0.0,
            is_hexagonal: false,
        }
    }

    pub fn centre(&self) -> Pixel {
        Pixel { x: (self.width / 2) as f64, y: (self.height / 2) as f64 }
    }

    pub(crate) fn canvas_rect(&self) -> Rect {
        rect(0, 0, self.width, self.height)
    }

    pub(crate) fn css_to_pixels(&self, length: f64) -> i64 {
        (length * self.pixel_ratio) as i64
    }

    /// Returns the width of a cell in pixels, which is below 1 when zoomed out.
    pub(crate) fn zoom_level(&self) -> f64 {
        self.pixels_per_cell as f64 / self.cells_per_pixel as f64
    }

    /// Changes the canvas's size, and keeps the centre of the view and the cells' apparent size.
    pub fn resize(&mut self, width: i64, height: i64, ratio: f64) {
        let (width, height) = (width.max(2), height.max(2));
        self.scroll = self.scroll + point(self.width / 2 - width / 2, self.height / 2 - height / 2);
        let factor = ratio / self.pixel_ratio;
        (self.width, self.height, self.pixel_ratio) = (width, height, ratio);
        self.zoom(factor, self.centre());
    }

    /// Shows a whole bounded board, and from now on keeps the view on it.
    pub fn fit_board(&mut self, board: Rect) {
        self.board = Some(board);
        (self.pixels_per_cell, self.cells_per_pixel) = self.zoom_to_fit(board.expand(self.margin));
        self.look_at(board);
    }

    /// Shows a part of the plane with some space around it.
    pub fn fit_pattern(&mut self, bounds: Rect) {
        self.board = None;
        let area = bounds.expand(bounds.width.max(bounds.height) / 24 + 2);
        (self.pixels_per_cell, self.cells_per_pixel) = self.zoom_to_fit(area);
        self.pixels_per_cell =
            self.pixels_per_cell.min(self.css_to_pixels(MAX_FITTED_CELL_SIZE)).max(1);
        self.look_at(bounds);
    }

    /// Resizes the canvas to hold just `cells` and the grid's closing line, at the current zoom.
    pub(crate) fn crop_to(&mut self, cells: Rect) {
        let pixels = self.project_with_grid(cells);
        self.scroll = self.scroll + pixels.corner();
        (self.width, self.height) = (pixels.width, pixels.height);
    }

    /// Returns a camera whose canvas is some rows of this one's.
    pub(crate) fn band(&self, top: i64, height: i64) -> Camera {
        Camera { height, scroll: self.scroll + point(0, top), ..*self }
    }

    /// Returns an area's width in cells, including the slant of hexagonal rows and their border.
    pub fn width_in_cells(&self, area: Rect) -> i64 {
        area.width + if self.is_hexagonal { area.height / 2 + 1 } else { 0 }
    }

    /// Returns the most pixels per cell at which `area` fits the given size, or 0 if none does.
    pub fn max_pixels_per_cell(&self, area: Rect, width: i64, height: i64) -> i64 {
        // A row of hexagons is less high than they are wide, but more than 5/6 of that.
        let max = (width / self.width_in_cells(area)).min(height / area.height * 6 / 5 + 1);
        let fits = |&size: &i64| Tiling::new(size, self.is_hexagonal).bounds(area).height <= height;
        (1..=max).rfind(fits).unwrap_or(0)
    }

    /// Returns the pixels per cell and the cells per pixel at which the canvas shows `area`.
    fn zoom_to_fit(&self, area: Rect) -> (i64, i64) {
        let padding = 2 * self.css_to_pixels(self.padding);
        let [width, height] = [self.width, self.height].map(|side| (side - padding).max(2));
        // One pixel is reserved for the grid's closing line.
        let fit =
            |reserved: i64| self.max_pixels_per_cell(area, width - reserved, height - reserved);
        let mut pixels_per_cell = fit(1);
        if pixels_per_cell as f64 >= LARGE_CELL_SIZE * self.pixel_ratio {
            pixels_per_cell = fit(1 + self.css_to_pixels(2.0 * MIN_BORDER_WIDTH));
        }
        let cells_per_pixel =
            ((self.width_in_cells(area) - 1) / width).max((area.height - 1) / height);
        (pixels_per_cell.max(1), self.round_cells_per_pixel(cells_per_pixel + 1))
    }

    fn round_cells_per_pixel(&self, cells: i64) -> i64 {
        let cells = cells.clamp(1, MAX_CELLS_PER_PIXEL);
        if self.board.is_some() { cells } else { (cells as u64).next_power_of_two() as i64 }
    }

    /// Pans so that `cells` lie in the centre.
    pub fn look_at(&mut self, cells: Rect) {
        let pixels = self.project(cells);
        let corner = point((self.width - pixels.width) / 2, (self.height - pixels.height) / 2);
        self.exact_zoom = self.zoom_level();
        self.pan(corner - pixels.corner());
    }

    /// Zooms by a factor, and keeps the cell under `anchor` in place.
    pub fn zoom(&mut self, factor: f64, anchor: Pixel) {
        let (min_pixels, max_cells) = match self.board {
            Some(board) => self.zoom_to_fit(board.expand(self.margin)),
            None => (1, MAX_CELLS_PER_PIXEL),
        };
        let min_zoom = min_pixels as f64 / max_cells as f64;
        self.exact_zoom =
            (self.exact_zoom * factor).min(MAX_CELL_SIZE * self.pixel_ratio).max(min_zoom);
        let pixels_per_cell = ((self.exact_zoom + 0.5) as i64).max(1);
        let cells_per_pixel = self.round_cells_per_pixel((1.0 / self.exact_zoom + 0.5) as i64);
        let (old, new) = (self.tiling(), Tiling::new(pixels_per_cell, self.is_hexagonal));
        // This scales the centre of the anchor's pixel, and so counts in half pixels.
        let rescale = |scroll: i64, anchor: f64, old: i64, new: i64| {
            let centre = i128::from(2 * (scroll + anchor as i64) + 1);
            let scaled = centre * i128::from(self.cells_per_pixel) * i128::from(new);
            let pixel = scaled.div_euclid(2 * i128::from(old) * i128::from(cells_per_pixel));
            pixel.clamp(i128::from(i64::MIN / 2), i128::from(i64::MAX / 2)) as i64 - anchor as i64
        };
        self.scroll = point(
            rescale(self.scroll.x, anchor.x, old.width, new.width),
            rescale(self.scroll.y, anchor.y, old.row_height, new.row_height),
        );
        (self.pixels_per_cell, self.cells_per_pixel) = (pixels_per_cell, cells_per_pixel);
        self.pan(Point::default());
    }

    /// Zooms by a factor of 1.5, and repeats that if rounding has left the view unchanged.
    pub fn zoom_step(&mut self, zoom_in: bool, anchor: Pixel) {
        let before = (self.pixels_per_cell, self.cells_per_pixel);
        for _ in 0..3 {
            if (self.pixels_per_cell, self.cells_per_pixel) == before {
                self.zoom(if zoom_in { 1.5 } else { 1.0 / 1.5 }, anchor);
            }
        }
    }

    /// Moves the picture by some pixels, as far as the surface allows.
    pub fn pan(&mut self, by: Point) {
        let padding = self.css_to_pixels(self.padding);
        let clamp = |scroll: i64, view: i64, board: Option<(i64, i64)>| match board {
            None => {
                let end = self.width_in_cells(rect(0, 0, LIMIT, LIMIT)) * self.pixels_per_cell
                    / self.cells_per_pixel;
                scroll.clamp(-end - view / 2, end - view / 2)
            }
            Some((start, length)) if length <= view => start - (view - length) / 2,
            Some((start, length)) => {
                scroll.clamp(start - padding, start + length + 1 + padding - view)
            }
        };
        let board = self.board.map(|board| self.project(board).translate(self.scroll));
        self.scroll = point(
            clamp(self.scroll.x - by.x, self.width, board.map(|board| (board.x, board.width))),
            clamp(self.scroll.y - by.y, self.height, board.map(|board| (board.y, board.height))),
        );
    }

    /// Pans just far enough to show all of a cell.
    pub fn reveal(&mut self, cell: Point) {
        let pixels = self.project_cell(cell);
        let shift = |start: i64, end: i64, view: i64| (-start).max(0) + (view - end).min(0);
        let x = shift(pixels.x, pixels.right(), self.width);
        self.pan(point(x, shift(pixels.y, pixels.bottom(), self.height)));
    }

    /// Returns whether there is more to see than the canvas shows.
    pub fn can_pan(&self) -> bool {
        self.board.is_none_or(|board| !self.canvas_rect().covers(self.project(board)))
    }
}
