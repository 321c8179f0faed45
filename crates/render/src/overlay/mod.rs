//! Marks on top of the painted cells: signs, outlines, tints, and the next generation's numbers.

pub(crate) mod axes;

use crate::frame::pen::Pen;
use crate::palette::blend;
use crate::{Camera, Frame, Glyph, Ink, Palette};
use analysis::{Fate, explain};
use engine::Universe;
use rules::geometry::{Point, Rect, point, rect};

/// Sizes in canvas pixels a cell, below which a digit or a sign cannot be made out.
pub const SMALLEST_CELL_WITH_DIGITS: i64 = 8;
const SMALLEST_CELL_WITH_SIGNS: i64 = 5;

pub struct Overlay<'a> {
    pub frame: &'a mut Frame,
    pub universe: &'a Universe,
    pub camera: &'a Camera,
    pub palette: &'a Palette,
}

impl Overlay<'_> {
    /// A square within a cell's grid lines.
    fn inside(&self, cell: Point) -> Rect {
        let (all, line) =
            (self.camera.project(Rect::spanning(cell, cell)), self.camera.grid_width());
        let side = all.width - line - if self.camera.is_hexagonal { all.width / 4 } else { 0 };
        let start = |from: i64, length: i64| from + (length + line - side) / 2;
        rect(start(all.x, all.width), start(all.y, all.height), side, side)
    }

    pub fn sign(&mut self, cell: Point, glyph: Glyph, ink: Ink) {
        let (square, beneath) = (self.inside(cell), self.palette.cell(self.universe.get(cell)));
        if self.camera.grow < SMALLEST_CELL_WITH_SIGNS {
            return self.frame.fill(square, ink.on(self.palette.dead));
        }
        // A square's corners would stick out of a hexagon.
        let corners = if self.camera.is_hexagonal { square.width / 10 } else { 0 };
        self.frame.fill(square.grown(-corners), beneath);
        self.frame.stamp(glyph, square, ink.on(beneath));
    }

    pub fn tint(&mut self, cells: Rect, share: u32) {
        self.frame.tint_cells(self.camera, cells, Ink::Accent.on(self.palette.dead), share);
    }

    /// `weight` is the line's width in CSS pixels, where the cells are large enough.
    pub fn outline(&mut self, cells: Rect, weight: i64, ink: Ink) {
        let (area, line) = (self.camera.project(cells), self.camera.grid_width());
        let thickness =
            ((weight as f64 * self.camera.ratio) as i64).min(self.camera.grow / 4).max(1);
        if self.camera.is_hexagonal {
            let (colour, width) = (ink.on(self.palette.dead), thickness as f64);
            let pen = Pen { colour, width, is_smooth: true };
            return pen.polygon(self.frame, &self.camera.outline(cells, 0.0));
        }
        let area = rect(area.x, area.y, area.width + line, area.height + line);
        self.frame.outline(
            area.grown(thickness / 2 + 1 - line),
            thickness,
            ink.on(self.palette.dead),
        );
    }

    /// Frames an object, large enough to be found however small its cells are.
    pub fn highlight(&mut self, cells: Rect) {
        let (area, ratio) = (self.camera.project(cells), self.camera.ratio);
        let area = area.grown((self.camera.grow / 2).max((4.0 * ratio) as i64));
        let ink = Ink::Warning.on(self.palette.dead);
        self.frame.tint(area, ink, 60);
        self.frame.outline(area, (2.0 * ratio) as i64, ink);
    }

    /// Shows in every cell its neighbour count, its coming change, or both.
    pub fn forecast(&mut self, counts: bool, changes: bool) {
        let Some(cells) = self.camera.visible().intersection(self.universe.surface().rect()) else {
            return;
        };
        if self.camera.grow < SMALLEST_CELL_WITH_SIGNS || !(counts || changes) {
            return;
        }
        let counts = counts && self.camera.grow >= SMALLEST_CELL_WITH_DIGITS;
        for y in cells.y..cells.bottom() {
            for x in cells.x..cells.right() {
                self.forecast_cell(point(x, y), counts, changes);
            }
        }
    }

    fn forecast_cell(&mut self, cell: Point, counts: bool, changes: bool) {
        let explanation = explain(self.universe, cell);
        let (square, beneath) = (self.inside(cell), self.palette.cell(explanation.alive));
        let change = match explanation.fate {
            Fate::Born if changes => Some((Glyph::Ring, Ink::Good.on(beneath))),
            Fate::Dies if changes => Some((Glyph::Cross, Ink::Bad.on(beneath))),
            _ => None,
        };
        if counts {
            let strength = if explanation.neighbours == 0 { 70 } else { 255 };
            let plain = blend(beneath, Ink::Plain.on(beneath), strength);
            let colour = change.map_or(plain, |(_, colour)| colour);
            // The digit moves aside for a small sign in the corner.
            let aside = if change.is_some() { square.width / 7 } else { 0 };
            self.frame.stamp(
                Glyph::Digit(explanation.neighbours),
                square.moved(point(aside, 0)),
                colour,
            );
        }
        if let Some((glyph, colour)) = change {
            let side = if counts { square.width / 2 } else { square.width };
            self.frame.stamp(glyph, rect(square.x, square.y, side, side), colour);
        }
    }

    /// Outlines a cell and its neighbours. With `numbered` it counts the live ones off.
    pub fn neighbourhood(&mut self, cell: Point, numbered: bool) {
        let surface = self.universe.surface();
        let (offsets, mut count) = (self.universe.rule().lattice().cells().neighbours(), 0);
        for neighbour in offsets.filter_map(|offset| surface.locate(cell + offset)) {
            if numbered && self.universe.get(neighbour) {
                count += 1;
                self.sign(neighbour, Glyph::Digit(count), Ink::Plain);
            }
            self.outline(Rect::spanning(neighbour, neighbour), 2, Ink::Accent);
        }
        self.outline(Rect::spanning(cell, cell), 3, Ink::Warning);
    }
}
