//! Paints hexagonal cells. As with squares, the grid consists of each pixel that has another cell
//! to its left or above it.

use crate::camera::tiling::Tiling;
use crate::palette::{Colour, blend};
use crate::{Camera, Frame, Palette, Trail};
use rules::geometry::{Rect, point};
use std::ops::Range;

/// Returns a cell's pixels in one of its lines: first without the grid, and then including it.
fn inner_and_outer_span(tiling: Tiling, row: i64, line: i64) -> [Range<i64>; 2] {
    let (span, above) = (tiling.span(row, line), tiling.span(row, line - 1));
    [
        above.start.max(span.start + 1)..above.end.min(span.end),
        above.start.min(span.start)..above.end.max(span.end + 1),
    ]
}

impl Frame {
    /// Returns the pixels of line `y` in `span`, counted from `left` and clipped to the frame.
    #[inline(always)]
    fn span_mut(&mut self, left: i64, span: &Range<i64>, y: i64) -> &mut [Colour] {
        let clip = |x: i64| (left + x).clamp(0, self.width as i64) as usize;
        let (start, line_start) = (clip(span.start), self.index(0, y));
        let end = clip(span.end).max(start);
        &mut self.buffer[line_start + start..line_start + end]
    }

    /// Returns the rows of `blocks` that may touch this band.
    fn rows_in_band(&self, camera: &Camera, blocks: Rect) -> Range<i64> {
        let top = camera.block_corner(blocks.corner()).y;
        let row_at = |y: i64| blocks.y + (y - top).div_euclid(camera.tiling().row_height);
        blocks.y.max(row_at(self.top) - 1)..blocks.bottom().min(row_at(self.rect().bottom()) + 2)
    }

    fn has_line(&self, y: i64) -> bool {
        (self.top..self.rect().bottom()).contains(&y)
    }

    pub(super) fn paint_hexagons(
        &mut self,
        camera: &Camera,
        palette: &Palette,
        trail: Option<&Trail>,
    ) {
        self.fill(self.rect(), palette.outside);
        let (tiling, blocks) = (camera.tiling(), camera.blocks(self.sample.cells));
        let (colours, grid) = (self.sample.colours(palette), camera.grid_width());
        for row in self.rows_in_band(camera, blocks) {
            self.build_scanline((row - blocks.y) as usize, camera, palette, &colours, trail);
            let scanline = std::mem::take(&mut self.scanline);
            let corner = camera.block_corner(point(blocks.x, row));
            for line in tiling.lines().start..tiling.lines().end + grid {
                let y = corner.y + line;
                if !self.has_line(y) {
                    continue;
                }
                let [inner, outer] = match grid {
                    0 => [tiling.span(row, line), 0..0],
                    _ => inner_and_outer_span(tiling, row, line),
                };
                // Between their tips, hexagons look like squares, so the scanline can be copied.
                if inner == (grid..tiling.width) {
                    let length = blocks.width * tiling.width;
                    let pixels = self.span_mut(corner.x, &(0..length), y);
                    let skipped = (-corner.x).clamp(0, length) as usize;
                    pixels.copy_from_slice(&scanline[skipped..][..pixels.len()]);
                    self.span_mut(corner.x, &(length..length + grid), y).fill(palette.grid);
                    continue;
                }
                for left in (0..blocks.width).map(|column| column * tiling.width) {
                    self.span_mut(corner.x + left, &outer, y).fill(palette.grid);
                    self.span_mut(corner.x + left, &inner, y).fill(scanline[left as usize + 1]);
                }
            }
            self.scanline = scanline;
        }
    }

    pub(super) fn tint_hexagons(&mut self, camera: &Camera, area: Rect, tint: Colour, alpha: u32) {
        let (tiling, blocks) = (camera.tiling(), camera.blocks(area));
        for row in self.rows_in_band(camera, blocks) {
            let corner = camera.block_corner(point(blocks.x, row));
            for line in tiling.lines() {
                let (span, y) = (tiling.span(row, line), corner.y + line);
                if !self.has_line(y) {
                    continue;
                }
                for column in 0..blocks.width {
                    let pixels = self.span_mut(corner.x + column * tiling.width, &span, y);
                    pixels.iter_mut().for_each(|pixel| *pixel = blend(*pixel, tint, alpha));
                }
            }
        }
    }
}
