//! Paints the cells and the grid. One scanline is built for each row of cells, and then copied to
//! each line of pixels in that row.
//!
//! The inner loops write fixed-size groups of pixels by hand, because the release build is
//! optimised for size and does not unroll loops. Run `./dev bench` after changing them.

mod density;
mod hexagons;
pub mod sample;
mod squares;
#[cfg(test)]
mod tests;
pub mod trail;

use crate::palette::{Colour, blend};
use crate::{Camera, Frame, Palette, Trail};
use engine::Universe;
use rules::geometry::{Rect, point, rect};
use sample::Row;
use std::ops::Range;

impl Frame {
    /// Paints the whole canvas as one band.
    pub fn paint(
        &mut self,
        universe: &Universe,
        camera: &Camera,
        palette: &Palette,
        trail: Option<&Trail>,
    ) {
        self.sample(universe, camera);
        self.paint_band(0..camera.height, camera, palette, trail);
    }

    /// Reads the cells in view. Call it once before the calls of [`Self::paint_band`].
    pub fn sample(&mut self, universe: &Universe, camera: &Camera) {
        let cells = match universe.surface().size() {
            // A corner of the canvas may show no cell of a slanting, hexagonal board.
            Some(size) => {
                size.rect().intersection(camera.visible_area()).unwrap_or(rect(0, 0, 1, 1))
            }
            None => camera.visible_area(),
        };
        self.sample.read(universe, cells, camera);
    }

    /// Makes the frame hold the given rows of the canvas, and paints the sampled cells into them.
    pub fn paint_band(
        &mut self,
        rows: Range<i64>,
        camera: &Camera,
        palette: &Palette,
        trail: Option<&Trail>,
    ) {
        self.resize(camera.width as usize, rows);
        if camera.is_hexagonal {
            self.paint_hexagons(camera, palette, trail);
        } else {
            self.paint_squares(camera, palette, trail);
        }
    }

    /// Blends a colour into some cells, whatever their shape. `alpha` runs from 0 to 255.
    pub fn tint_cells(&mut self, camera: &Camera, cells: Rect, colour: Colour, alpha: u32) {
        let Some(cells) = cells.intersection(camera.visible_area()) else { return };
        if camera.is_hexagonal {
            self.tint_hexagons(camera, cells, colour, alpha);
        } else {
            self.tint(camera.project(cells), colour, alpha);
        }
    }

    /// Fills `self.scanline` with one row of the sample, including the vertical grid lines.
    fn build_scanline(
        &mut self,
        row: usize,
        camera: &Camera,
        palette: &Palette,
        colours: &[Colour; 256],
        trail: Option<&Trail>,
    ) {
        let (cell_width, has_grid) = (camera.pixels_per_cell as usize, camera.grid_width() > 0);
        let first_cell = self.sample.cells.corner() + point(0, row as i64 * camera.cells_per_pixel);
        // Cells are written four pixels at a time. The next cell overwrites the up to three extra.
        self.scanline.resize(self.sample.width * cell_width + 3, 0);
        let (values, scanline) = (self.sample.row(row), self.scanline.as_mut_slice());
        if let (Row::Bits(words), None, 4..) = (values, trail, cell_width) {
            let first_four =
                |colour| [if has_grid { palette.grid } else { colour }, colour, colour, colour];
            let cells = [colours[0], colours[1]].map(|colour| (first_four(colour), [colour; 4]));
            return bits_to_wide_cells(words, self.sample.width, &cells, cell_width, scanline);
        }
        for column in 0..self.sample.width {
            let value = values.get(column);
            let colour = match trail {
                Some(trail)
                    if value == 0 || value & self.sample.live_bits.unwrap_or(value) != 0 =>
                {
                    let cell = first_cell + point(column as i64 * camera.cells_per_pixel, 0);
                    let colour = trail.colour(cell, value > 0, palette);
                    if value > 0 {
                        blend(palette.dead, colour, self.sample.shade(value).into())
                    } else {
                        colour
                    }
                }
                _ => colours[usize::from(value)],
            };
            let mut pixels = &mut scanline[column * cell_width..(column + 1) * cell_width + 3];
            while let [a, b, c, d, rest @ ..] = pixels {
                (*a, *b, *c, *d) = (colour, colour, colour, colour);
                pixels = rest;
            }
            if has_grid {
                scanline[column * cell_width] = palette.grid;
            }
        }
    }
}

/// Writes `cell_width` pixels for each of `count` bits. For a dead and for a live cell, `cells`
/// has its first four pixels and every later four.
fn bits_to_wide_cells(
    words: &[u64],
    count: usize,
    cells: &[([Colour; 4], [Colour; 4]); 2],
    cell_width: usize,
    mut pixels: &mut [Colour],
) {
    for column in 0..count {
        let (first, later) = &cells[(words[column / 64] >> (column % 64) & 1) as usize];
        let fours = pixels[..cell_width + 3].as_chunks_mut().0;
        fours[0] = *first;
        let mut index = 1;
        while index < fours.len() {
            fours[index] = *later;
            index += 1;
        }
        pixels = &mut pixels[cell_width..];
    }
}
