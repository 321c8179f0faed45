//! Holds the pixel buffer, and draws rectangles and symbols into it. [`crate::cells`] adds the
//! methods that paint cells.

pub mod pen;
pub mod symbol;

use crate::cells::sample::CellSample;
use crate::palette::{Colour, blend};
use rules::geometry::{Point, Rect, point, rect};
use std::ops::Range;
use symbol::{MaskCache, Symbol};

/// The pixels of a whole canvas, or of one band of its rows. Methods take canvas coordinates.
#[derive(Default)]
pub struct Frame {
    pub width: usize,
    pub height: usize,
    /// The canvas row at which the band starts.
    pub top: i64,
    /// It never shrinks, so it may be longer than the band.
    pub(crate) buffer: Vec<Colour>,
    symbol_masks: MaskCache,
    pub(crate) sample: CellSample,
    /// One line of pixels through the row of cells that is being painted.
    pub(crate) scanline: Vec<Colour>,
}

impl Frame {
    pub fn rect(&self) -> Rect {
        rect(0, self.top, self.width as i64, self.height as i64)
    }

    /// Returns the band's pixels, row by row.
    pub fn pixels(&self) -> &[Colour] {
        &self.buffer[..self.width * self.height]
    }

    pub(crate) fn index(&self, x: i64, y: i64) -> usize {
        (y - self.top) as usize * self.width + x as usize
    }

    pub(crate) fn pixel_mut(&mut self, at: Point) -> &mut Colour {
        let index = self.index(at.x, at.y);
        &mut self.buffer[index]
    }

    /// Leaves old pixels behind, since widgets share one frame. The caller must overwrite them all.
    pub(crate) fn resize(&mut self, width: usize, rows: Range<i64>) {
        (self.width, self.height) = (width, (rows.end - rows.start) as usize);
        self.top = rows.start;
        if self.buffer.len() < self.width * self.height {
            self.buffer.resize(self.width * self.height, 0);
        }
    }

    fn for_each_row(&mut self, area: Rect, paint: &mut dyn FnMut(&mut [Colour])) {
        let Some(area) = area.intersection(self.rect()) else { return };
        for y in area.y..area.bottom() {
            let start = self.index(area.x, y);
            paint(&mut self.buffer[start..][..area.width as usize]);
        }
    }

    pub(crate) fn fill(&mut self, area: Rect, colour: Colour) {
        self.for_each_row(area, &mut |row| {
            // A build that is optimised for size would otherwise write one pixel at a time.
            let (eights, rest) = row.as_chunks_mut();
            eights.fill([colour; 8]);
            rest.fill(colour);
        });
    }

    pub(crate) fn tint(&mut self, area: Rect, colour: Colour, alpha: u32) {
        self.for_each_row(area, &mut |row| {
            row.iter_mut().for_each(|pixel| *pixel = blend(*pixel, colour, alpha));
        });
    }

    /// Draws a border just inside `area`.
    pub(crate) fn outline(&mut self, area: Rect, thickness: i64, colour: Colour) {
        self.fill(rect(area.x, area.y, area.width, thickness), colour);
        self.fill(rect(area.x, area.bottom() - thickness, area.width, thickness), colour);
        self.fill(rect(area.x, area.y, thickness, area.height), colour);
        self.fill(rect(area.right() - thickness, area.y, thickness, area.height), colour);
    }

    pub(crate) fn draw_symbol(&mut self, symbol: Symbol, square: Rect, colour: Colour) {
        let mut masks = std::mem::take(&mut self.symbol_masks);
        self.draw_mask(masks.get(symbol, square.width as usize), square, colour);
        self.symbol_masks = masks;
    }

    /// Blends `colour` into `area`. The mask has an alpha value for each of the area's pixels.
    pub(crate) fn draw_mask(&mut self, mask: &[u8], area: Rect, colour: Colour) {
        let Some(clipped) = area.intersection(self.rect()) else { return };
        for y in clipped.y..clipped.bottom() {
            let offset = point(clipped.x, y) - area.corner();
            let alphas = &mask[(offset.y * area.width + offset.x) as usize..];
            let start = self.index(clipped.x, y);
            let row = &mut self.buffer[start..][..clipped.width as usize];
            for (pixel, &alpha) in row.iter_mut().zip(alphas) {
                *pixel = blend(*pixel, colour, alpha.into());
            }
        }
    }
}
