//! Paints cells that are hexagons. As with squares, the grid is each pixel that has another cell to
//! its left or above it.

use crate::camera::Camera;
use crate::camera::tiling::Tiling;
use crate::cells::trail::Trail;
use crate::frame::Frame;
use crate::palette::{Colour, Palette, blend};
use rules::geometry::{Rect, point};
use std::ops::Range;

/// One line of a cell: without the grid, and with the grid all around it.
fn inside_and_outside(tiling: Tiling, row: i64, line: i64) -> [Range<i64>; 2] {
    let (own, above) = (tiling.span(row, line), tiling.span(row, line - 1));
    [
        above.start.max(own.start + 1)..above.end.min(own.end),
        above.start.min(own.start)..above.end.max(own.end + 1),
    ]
}

impl Frame {
    /// What the frame has of some pixels of a line, counted from `left`.
    #[inline(always)]
    fn stretch(&mut self, left: i64, span: &Range<i64>, y: i64) -> &mut [Colour] {
        let clipped = |x: i64| (left + x).clamp(0, self.width as i64) as usize;
        let (start, line) = (clipped(span.start), self.index(0, y));
        let end = clipped(span.end).max(start);
        &mut self.pixels[line + start..line + end]
    }

    /// The rows of some cells that may reach into the frame.
    fn rows_in_reach(&self, camera: &Camera, units: Rect) -> Range<i64> {
        let (pitch, top) = (camera.tiling().pitch, camera.place(units.corner()).y);
        let row_at = |y: i64| units.y + (y - top).div_euclid(pitch);
        units.y.max(row_at(self.top) - 1)..units.bottom().min(row_at(self.rect().bottom()) + 2)
    }

    fn has_line(&self, y: i64) -> bool {
        (self.top..self.rect().bottom()).contains(&y)
    }

    pub(crate) fn paint_hexagons(
        &mut self,
        camera: &Camera,
        palette: &Palette,
        trail: Option<&Trail>,
    ) {
        self.fill(self.rect(), palette.outside);
        let (tiling, units) = (camera.tiling(), camera.units(self.sample.cells));
        let (colours, grid) = (self.sample.colours(palette), camera.grid_width());
        for row in self.rows_in_reach(camera, units) {
            self.build_scanline((row - units.y) as usize, camera, palette, &colours, trail);
            let (corner, scanline) =
                (camera.place(point(units.x, row)), std::mem::take(&mut self.scanline));
            for line in tiling.lines().start..tiling.lines().end + grid {
                let (y, span) = (corner.y + line, tiling.span(row, line));
                let [inside, outside] =
                    if grid > 0 { inside_and_outside(tiling, row, line) } else { [span, 0..0] };
                if !self.has_line(y) {
                    continue;
                }
                if inside == (grid..tiling.width) {
                    let length = units.width * tiling.width;
                    let pixels = self.stretch(corner.x, &(0..length), y);
                    let hidden = (-corner.x).clamp(0, length) as usize;
                    pixels.copy_from_slice(&scanline[hidden..][..pixels.len()]);
                    self.stretch(corner.x, &(length..length + grid), y).fill(palette.grid);
                    continue;
                }
                for left in (0..units.width).map(|column| column * tiling.width) {
                    self.stretch(corner.x + left, &outside, y).fill(palette.grid);
                    self.stretch(corner.x + left, &inside, y).fill(scanline[left as usize + 1]);
                }
            }
            self.scanline = scanline;
        }
    }

    /// Blends a colour into some cells, whatever their shape.
    pub fn tint_cells(&mut self, camera: &Camera, cells: Rect, colour: Colour, share: u32) {
        let Some(cells) = cells.intersection(camera.visible()) else { return };
        if !camera.is_hexagonal {
            return self.tint(camera.project(cells), colour, share);
        }
        let (tiling, units) = (camera.tiling(), camera.units(cells));
        for row in self.rows_in_reach(camera, units) {
            let corner = camera.place(point(units.x, row));
            for line in tiling.lines() {
                let (span, y) = (tiling.span(row, line), corner.y + line);
                for column in 0..if self.has_line(y) { units.width } else { 0 } {
                    let pixels = self.stretch(corner.x + column * tiling.width, &span, y);
                    pixels.iter_mut().for_each(|pixel| *pixel = blend(*pixel, colour, share));
                }
            }
        }
    }
}
