//! Paints square cells.

use super::density::{densities_to_pixels, look_up_colours};
use crate::{Camera, Colour, Frame, Palette, Trail};
use rules::geometry::{Rect, rect};

impl Frame {
    pub(super) fn paint_squares(
        &mut self,
        camera: &Camera,
        palette: &Palette,
        trail: Option<&Trail>,
    ) {
        let (area, grid) = (camera.project(self.sample.cells), camera.grid_width());
        self.fill_around(area, camera, palette.outside);
        self.fill(rect(area.right(), area.y, grid, area.height + grid), palette.grid);
        self.fill(rect(area.x, area.bottom(), area.width, grid), palette.grid);
        let Some(target) = area.intersection(self.rect()) else { return };

        let (side, width) = (camera.pixels_per_cell, target.width as usize);
        let nibbles =
            std::array::from_fn(|bits| [0, 1, 2, 3].map(|x| palette.cell(bits >> x & 1 == 1)));
        let colours = self.sample.colours(palette);
        for row in (target.y - area.y) / side..(target.bottom() - 1 - area.y) / side + 1 {
            let (top, row) = (area.y + row * side, row as usize);
            // A row that is one pixel high needs no scanline.
            if side == 1 && trail.is_none() {
                let start = self.index(target.x, top);
                let pixels = &mut self.buffer[start..][..width];
                if self.sample.live_bits.is_some() {
                    look_up_colours(self.sample.density_map.row(row), &colours, pixels);
                } else if self.sample.has_densities {
                    densities_to_pixels(self.sample.density_map.row(row), &colours, pixels);
                } else {
                    bits_to_pixels(self.sample.bitmap.row(row), &nibbles, pixels);
                }
                continue;
            }
            self.build_scanline(row, camera, palette, &colours, trail);
            self.fill(rect(target.x, top, target.width, grid), palette.grid);
            let source = &self.scanline[(target.x - area.x) as usize..][..width];
            for y in (top + grid).max(target.y)..(top + side).min(target.bottom()) {
                let start = self.index(target.x, y);
                self.buffer[start..][..width].copy_from_slice(source);
            }
        }
    }

    fn fill_around(&mut self, hole: Rect, camera: &Camera, colour: Colour) {
        self.fill(rect(0, 0, camera.width, hole.y), colour);
        self.fill(rect(0, hole.bottom(), camera.width, camera.height), colour);
        self.fill(rect(0, hole.y, hole.x, hole.height), colour);
        self.fill(rect(hole.right(), hole.y, camera.width, hole.height), colour);
    }
}

/// Writes one pixel for each bit. `nibbles` has the four pixels for each value of four bits.
fn bits_to_pixels(words: &[u64], nibbles: &[[Colour; 4]; 16], pixels: &mut [Colour]) {
    let (whole_words, rest) = pixels.as_chunks_mut::<64>();
    for (pixels, &word) in whole_words.iter_mut().zip(words) {
        let sixteens = pixels.as_chunks_mut::<4>().0.as_chunks_mut().0;
        let mut bits = word as usize;
        for (index, sixteen) in sixteens.iter_mut().enumerate() {
            *sixteen = [
                nibbles[bits & 15],
                nibbles[bits >> 4 & 15],
                nibbles[bits >> 8 & 15],
                nibbles[bits >> 12 & 15],
            ];
            bits = (word >> 16 >> (16 * index)) as usize;
        }
    }
    // Each row of a bitmap ends with a spare word, so this one exists even if `rest` is empty.
    let word = words[whole_words.len()];
    for (x, pixel) in rest.iter_mut().enumerate() {
        *pixel = nibbles[(word >> x & 1) as usize][0];
    }
}
