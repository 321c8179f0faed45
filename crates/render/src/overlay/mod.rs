//! Draws over the painted cells: symbols, outlines, tints, neighbour counts and coming changes.

pub mod axes;

use crate::frame::pen::Pen;
use crate::palette::blend;
use crate::{Camera, ColourRole, Frame, Palette, Symbol};
use analysis::{Fate, explain};
use engine::Universe;
use rules::geometry::{Point, Rect, offsets_within, point, rect};

/// In a cell that is narrower than this many canvas pixels, a digit cannot be read.
pub const MIN_CELL_SIZE_FOR_DIGITS: i64 = 8;
const MIN_CELL_SIZE_FOR_SYMBOLS: i64 = 5;

/// A frame whose cells are painted already, and what they were painted from.
pub struct Overlay<'a> {
    pub frame: &'a mut Frame,
    pub universe: &'a Universe,
    pub camera: &'a Camera,
    pub palette: &'a Palette,
}

impl Overlay<'_> {
    /// Returns the square within a cell's grid lines in which a symbol is drawn.
    fn symbol_square(&self, cell: Point) -> Rect {
        let (area, grid) = (self.camera.project_cell(cell), self.camera.grid_width());
        let side = area.width - grid - if self.camera.is_hexagonal { area.width / 4 } else { 0 };
        let centred = |start: i64, length: i64| start + (length + grid - side) / 2;
        rect(centred(area.x, area.width), centred(area.y, area.height), side, side)
    }

    /// Draws a symbol in a cell. A cell that is too small for one is filled with its colour.
    pub fn draw_symbol(&mut self, cell: Point, symbol: Symbol, role: ColourRole) {
        let square = self.symbol_square(cell);
        if self.camera.pixels_per_cell < MIN_CELL_SIZE_FOR_SYMBOLS {
            return self.frame.fill(square, role.on(self.palette.dead));
        }
        let background = self.palette.states[usize::from(self.universe.state(cell))];
        // The square's corners would stick out of a hexagon.
        let inset = if self.camera.is_hexagonal { square.width / 10 } else { 0 };
        self.frame.fill(square.expand(-inset), background);
        self.frame.draw_symbol(symbol, square, role.on(background));
    }

    /// Blends the accent colour into some cells. `alpha` runs from 0 to 255.
    pub fn tint(&mut self, cells: Rect, alpha: u32) {
        self.frame.tint_cells(self.camera, cells, ColourRole::Accent.on(self.palette.dead), alpha);
    }

    /// Outlines some cells with a line of `css_width` CSS pixels, or less if they are small.
    pub fn outline(&mut self, cells: Rect, css_width: i64, role: ColourRole) {
        let (camera, colour) = (self.camera, role.on(self.palette.dead));
        let width = camera.css_to_pixels(css_width as f64).min(camera.pixels_per_cell / 4).max(1);
        if camera.is_hexagonal {
            let pen = Pen { colour, width: width as f64, is_antialiased: true };
            pen.polygon(self.frame, &camera.hexagon_outline(cells, 0.0));
        } else {
            let area = camera.project_with_grid(cells).expand(width / 2 + 1 - camera.grid_width());
            self.frame.outline(area, width, colour);
        }
    }

    /// Draws a box around an object, large enough to be found however small its cells are.
    pub fn highlight(&mut self, cells: Rect) {
        let (camera, colour) = (self.camera, ColourRole::Warning.on(self.palette.dead));
        let area = camera
            .project(cells)
            .expand((camera.pixels_per_cell / 2).max(camera.css_to_pixels(4.0)));
        self.frame.tint(area, colour, 60);
        self.frame.outline(area, camera.css_to_pixels(2.0), colour);
    }

    /// Shows in each cell its neighbour count, whether it is about to be born or die, or both.
    pub fn draw_counts_and_changes(&mut self, counts: bool, changes: bool) {
        if self.camera.pixels_per_cell < MIN_CELL_SIZE_FOR_SYMBOLS || !(counts || changes) {
            return;
        }
        let Some(cells) = self.camera.visible_area().intersection(self.universe.surface().rect())
        else {
            return;
        };
        let counts = counts && self.camera.pixels_per_cell >= MIN_CELL_SIZE_FOR_DIGITS;
        for y in cells.y..cells.bottom() {
            for x in cells.x..cells.right() {
                self.draw_count_and_change(point(x, y), counts, changes);
            }
        }
    }

    fn draw_count_and_change(&mut self, cell: Point, counts: bool, changes: bool) {
        let explanation = explain(self.universe, cell);
        let (square, background) =
            (self.symbol_square(cell), self.palette.states[usize::from(explanation.state)]);
        let neighbours = explanation.neighbourhood.count();
        let change = match explanation.fate {
            Fate::Born if changes => Some((Symbol::Ring, ColourRole::Good.on(background))),
            Fate::Dies if changes => Some((Symbol::Cross, ColourRole::Bad.on(background))),
            _ => None,
        };
        if counts {
            let alpha = if neighbours == 0 { 70 } else { 255 };
            let (colour, square) = match change {
                // The digit moves aside for a small symbol in the corner.
                Some((_, colour)) => (colour, square.translate(point(square.width / 7, 0))),
                None => (blend(background, ColourRole::Plain.on(background), alpha), square),
            };
            self.frame.draw_symbol(Symbol::Digit(neighbours), square, colour);
        }
        if let Some((symbol, colour)) = change {
            let side = if counts { square.width / 2 } else { square.width };
            self.frame.draw_symbol(symbol, rect(square.x, square.y, side, side), colour);
        }
    }

    /// Outlines a cell and its neighbours. If `is_numbered`, the live ones are numbered 1, 2, 3...
    pub fn draw_neighbourhood(&mut self, cell: Point, is_numbered: bool) {
        let (surface, rule, range) =
            (self.universe.surface(), self.universe.rule(), self.universe.rule().range());
        let offsets = offsets_within(range);
        let neighbours =
            offsets.filter(|&at| rule.is_neighbour(at)).filter_map(|at| surface.locate(cell + at));
        let mut count = 0;
        for neighbour in neighbours {
            let area = Rect::from_corners(neighbour, neighbour);
            // Hundreds of outlines would hide the cells.
            if range > 1 {
                self.tint(area, 70);
                continue;
            }
            if is_numbered
                && rule.base().is_some()
                && rule.counts_as_neighbour(self.universe.state(neighbour))
            {
                count += 1;
                self.draw_symbol(neighbour, Symbol::Digit(count), ColourRole::Plain);
            }
            self.outline(area, 2, ColourRole::Accent);
        }
        self.outline(Rect::from_corners(cell, cell), 3, ColourRole::Warning);
    }
}
