//! Converts between cells and canvas pixels.
//!
//! A *block* is a single cell when zoomed in, and the square of cells that share one pixel when
//! zoomed out. The [`Tiling`] lays out blocks.

use super::{Camera, Pixel, Tiling};
use rules::geometry::{Point, Rect, point, rect};

impl Camera {
    /// Returns the width of the grid line at the top and left of each cell. Small cells have none.
    pub fn grid_width(&self) -> i64 {
        let min_cell_size = if self.is_hexagonal { 7 } else { 4 };
        i64::from(self.pixels_per_cell >= min_cell_size)
    }

    pub(crate) fn tiling(&self) -> Tiling {
        Tiling::new(self.pixels_per_cell, self.is_hexagonal)
    }

    /// Returns the cell at a pixel, or the top-left one if several share it.
    pub fn cell_at(&self, Pixel { x, y }: Pixel) -> Point {
        self.tiling().cell_at(self.scroll + point(x.floor() as i64, y.floor() as i64))
            * self.cells_per_pixel
    }

    /// Returns the blocks that hold `cells`.
    pub(crate) fn blocks(&self, cells: Rect) -> Rect {
        let block = |x: i64, y: i64| {
            point(x.div_euclid(self.cells_per_pixel), y.div_euclid(self.cells_per_pixel))
        };
        let (first, last) = (block(cells.x, cells.y), block(cells.right() - 1, cells.bottom() - 1));
        rect(first.x, first.y, last.x + 1 - first.x, last.y + 1 - first.y)
    }

    /// Returns a block's top-left pixel.
    pub(crate) fn block_corner(&self, block: Point) -> Point {
        self.tiling().corner(block) - self.scroll
    }

    /// Returns a block's centre, halfway between the grid lines on either side.
    fn block_centre(&self, block: Point) -> Pixel {
        let (corner, tiling) = (self.block_corner(block), self.tiling());
        let half = |start: i64, size: i64| start as f64 + (size + self.grid_width()) as f64 / 2.0;
        Pixel { x: half(corner.x, tiling.width), y: half(corner.y, tiling.row_height) }
    }

    /// Returns the bounding box of `cells` on the canvas, which is at least one pixel each way.
    pub fn project(&self, cells: Rect) -> Rect {
        self.tiling().bounds(self.blocks(cells)).translate(self.scroll * -1)
    }

    pub fn project_cell(&self, cell: Point) -> Rect {
        self.project(Rect::from_corners(cell, cell))
    }

    /// Like [`Self::project`], but includes the grid lines at the right and the bottom.
    pub(crate) fn project_with_grid(&self, cells: Rect) -> Rect {
        let Rect { x, y, width, height } = self.project(cells);
        rect(x, y, width + self.grid_width(), height + self.grid_width())
    }

    /// Returns the corners of a box that lies `gap` pixels outside `cells`, clockwise from the top
    /// left. Around hexagons the box is a parallelogram.
    pub(crate) fn corners(&self, cells: Rect, gap: f64) -> [Pixel; 4] {
        let (blocks, tiling) = (self.blocks(cells), self.tiling());
        let (width, row_height) = (tiling.width as f64, tiling.row_height as f64);
        let dy = row_height / 2.0 + tiling.tip as f64 + gap;
        let dx = if self.is_hexagonal { dy * width / row_height } else { dy };
        let slant = if self.is_hexagonal { width / (2.0 * row_height) } else { 0.0 };
        [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| {
            let offset = point(x * (blocks.width - 1), y * (blocks.height - 1));
            let centre = self.block_centre(blocks.corner() + offset);
            let (dx, dy) = (dx * (2 * x - 1) as f64, dy * (2 * y - 1) as f64);
            Pixel { x: centre.x + dx - dy * slant, y: centre.y + dy }
        })
    }

    /// Returns a polygon around hexagonal cells: a hexagon around one, or else [`Self::corners`].
    pub(crate) fn hexagon_outline(&self, cells: Rect, gap: f64) -> Vec<Pixel> {
        let (blocks, tiling) = (self.blocks(cells), self.tiling());
        if blocks.width > 1 || blocks.height > 1 {
            return self.corners(cells, gap).into();
        }
        let centre = self.block_centre(blocks.corner());
        let dx = tiling.width as f64 / 2.0 + gap;
        let dy = (tiling.row_height as f64 / 2.0 + tiling.tip as f64 + gap) / 2.0;
        let corners = [(0.0, -2.0), (1.0, -1.0), (1.0, 1.0), (0.0, 2.0), (-1.0, 1.0), (-1.0, -1.0)];
        corners.map(|(x, y)| Pixel { x: centre.x + x * dx, y: centre.y + y * dy }).into()
    }

    /// Returns the cells that are at least partly on the canvas, whether or not the surface has
    /// them. Rows of hexagons slant, so their rectangle also holds cells beside the canvas.
    pub fn visible_area(&self) -> Rect {
        let last = self.cell_at(Pixel { x: (self.width - 1) as f64, y: (self.height - 1) as f64 });
        let last = last + point(self.cells_per_pixel - 1, self.cells_per_pixel - 1);
        let cells = Rect::from_corners(self.cell_at(Pixel::default()), last);
        cells.expand(if self.is_hexagonal { self.cells_per_pixel } else { 0 })
    }

    /// Returns the largest rectangle of cells around the centre that the canvas holds.
    pub fn inner_area(&self) -> Rect {
        if !self.is_hexagonal {
            return self.visible_area();
        }
        let centre = self.cell_at(self.centre());
        let columns = self.width / self.pixels_per_cell * self.cells_per_pixel;
        let height = (self.height / self.tiling().row_height * self.cells_per_pixel).min(columns);
        let width = columns - height / 2;
        rect(centre.x - width / 2, centre.y - height / 2, width, height)
    }

    /// Returns whether each of `cells` is at least partly on the canvas.
    pub fn shows(&self, cells: Rect) -> bool {
        self.canvas_rect().expand(self.pixels_per_cell - 1).covers(self.project(cells))
    }

    /// Returns the cells that a straight line crosses, in order, including both ends.
    pub fn cells_between(&self, from: Pixel, to: Pixel) -> Vec<Point> {
        if self.is_hexagonal {
            let steps = from.distance(to) as u32 + 1;
            let at = |step: u32| self.cell_at(from.lerp(to, f64::from(step) / f64::from(steps)));
            let mut cells = Vec::from_iter((0..steps).map(at).chain([self.cell_at(to)]));
            cells.dedup();
            return cells;
        }
        let (mut cell, last) = (self.cell_at(from), self.cell_at(to));
        let (first_square, delta) = (self.project_cell(cell), last - cell);
        // For one axis, this returns the fraction of the line at which it first crosses into
        // another cell, and the fraction between two such crossings.
        let crossings = |from: f64, to: f64, cell_start: i64, cells: i64| {
            if self.cells_per_pixel > 1 {
                return (0.5 / cells.abs() as f64, 1.0 / cells.abs() as f64);
            }
            let border = cell_start + if cells > 0 { self.pixels_per_cell } else { 0 };
            ((border as f64 - from) / (to - from), self.pixels_per_cell as f64 / (to - from).abs())
        };
        let (mut next_x, step_x) = crossings(from.x, to.x, first_square.x, delta.x);
        let (mut next_y, step_y) = crossings(from.y, to.y, first_square.y, delta.y);
        // A line this close to a corner moves diagonally, and misses the two cells beside it.
        let tolerance = step_x.min(step_y) / 50.0;
        let mut cells = vec![cell];
        while cell != last {
            let moves_x = cell.x != last.x && (cell.y == last.y || next_x <= next_y + tolerance);
            let moves_y = cell.y != last.y && (!moves_x || next_y <= next_x + tolerance);
            if moves_x {
                cell.x += delta.x.signum();
                next_x += step_x;
            }
            if moves_y {
                cell.y += delta.y.signum();
                next_y += step_y;
            }
            cells.push(cell);
        }
        cells
    }
}
