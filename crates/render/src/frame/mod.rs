//! RGBA pixels, and the cells painted into them. One scanline is built for each row of cells and
//! then copied, so the cost follows the pixels.

pub(crate) mod pen;
pub(crate) mod symbol;

use crate::cells::density::expand_densities;
use crate::cells::sample::{Kind, Row, Sample};
use crate::frame::symbol::{Glyph, Stencils};
use crate::palette::{Colour, Palette, blend};
use crate::{Camera, Trail};
use engine::Universe;
use rules::geometry::{Point, Rect, point, rect};
use std::ops::Range;

/// The pixels of a whole canvas, or of one band of its rows.
#[derive(Default)]
pub struct Frame {
    pub width: usize,
    pub height: usize,
    /// The canvas's row at which the pixels start.
    pub top: i64,
    pub pixels: Vec<Colour>,
    stencils: Stencils,
    pub(crate) sample: Sample,
    pub(crate) scanline: Vec<Colour>,
}

impl Frame {
    pub fn rect(&self) -> Rect {
        rect(0, self.top, self.width as i64, self.height as i64)
    }

    pub(crate) fn index(&self, x: i64, y: i64) -> usize {
        (y - self.top) as usize * self.width + x as usize
    }

    pub(crate) fn pixel(&mut self, at: Point) -> &mut Colour {
        let index = self.index(at.x, at.y);
        &mut self.pixels[index]
    }

    /// Widgets of different sizes share one frame, so every pixel must be written afterwards.
    pub(crate) fn resize(&mut self, width: usize, rows: Range<i64>) {
        (self.width, self.height, self.top) = (width, (rows.end - rows.start) as usize, rows.start);
        if self.pixels.len() < self.width * self.height {
            self.pixels.resize(self.width * self.height, 0);
        }
    }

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

    /// Reads the cells in view, for [`Self::paint_band`].
    pub fn sample(&mut self, universe: &Universe, camera: &Camera) {
        let cells = match universe.surface().size() {
            // A corner of the canvas may show none of a slanting board.
            Some(size) => size.rect().intersection(camera.visible()).unwrap_or(rect(0, 0, 1, 1)),
            None => camera.visible(),
        };
        self.sample.take(universe, cells, camera);
    }

    pub fn paint_band(
        &mut self,
        rows: Range<i64>,
        camera: &Camera,
        palette: &Palette,
        trail: Option<&Trail>,
    ) {
        self.resize(camera.width as usize, rows);
        if camera.is_hexagonal {
            return self.paint_hexagons(camera, palette, trail);
        }
        let covered = camera.project(self.sample.cells);
        self.fill_around(covered, camera, palette.outside);
        let (right, bottom, line) = (covered.right(), covered.bottom(), camera.grid_width());
        self.fill(rect(right, covered.y, line, covered.height + line), palette.grid);
        self.fill(rect(covered.x, bottom, covered.width, line), palette.grid);
        let Some(target) = covered.intersection(self.rect()) else { return };

        let (grow, kind) = (camera.grow, self.sample.kind);
        let nibbles =
            std::array::from_fn(|bits| [0, 1, 2, 3].map(|x| palette.cell(bits >> x & 1 == 1)));
        let colours = self.sample.colours(palette);
        for row in (target.y - covered.y) / grow..(target.bottom() - 1 - covered.y) / grow + 1 {
            let top = covered.y + row * grow;
            if grow == 1 && trail.is_none() {
                let (start, sample, row) = (self.index(target.x, top), &self.sample, row as usize);
                let pixels = &mut self.pixels[start..][..target.width as usize];
                match kind {
                    Kind::Cells => expand(sample.bitmap.row(row), &nibbles, pixels),
                    Kind::Densities => expand_densities(sample.greymap.row(row), &colours, pixels),
                }
                continue;
            }
            self.build_scanline(row as usize, camera, palette, &colours, trail);
            self.fill(rect(target.x, top, target.width, line), palette.grid);
            let source = &self.scanline[(target.x - covered.x) as usize..][..target.width as usize];
            for y in (top + line).max(target.y)..(top + grow).min(target.bottom()) {
                let start = self.index(target.x, y);
                self.pixels[start..][..source.len()].copy_from_slice(source);
            }
        }
    }

    pub(crate) fn build_scanline(
        &mut self,
        row: usize,
        camera: &Camera,
        palette: &Palette,
        colours: &[Colour; 256],
        trail: Option<&Trail>,
    ) {
        let (grow, has_grid) = (camera.grow as usize, camera.grid_width() > 0);
        let first = self.sample.cells.corner() + point(0, row as i64 * camera.shrink);
        // Cells are written four pixels at a time; the next cell covers what sticks out.
        self.scanline.resize(self.sample.width * grow + 3, 0);
        let (values, scanline) = (self.sample.row(row), self.scanline.as_mut_slice());
        if let (Row::Bits(words), None, 4..) = (values, trail, grow) {
            let left =
                |colour| [if has_grid { palette.grid } else { colour }, colour, colour, colour];
            let cells = [colours[0], colours[1]].map(|colour| (left(colour), [colour; 4]));
            return widen(words, self.sample.width, &cells, grow, scanline);
        }
        for column in 0..self.sample.width {
            let value = values.get(column);
            let colour = match trail {
                None => colours[usize::from(value)],
                Some(trail) => {
                    let cell = first + point(column as i64 * camera.shrink, 0);
                    let colour = trail.colour(cell, value > 0, palette);
                    if value > 0 {
                        blend(palette.dead, colour, self.sample.shade(value).into())
                    } else {
                        colour
                    }
                }
            };
            let mut cell = &mut scanline[column * grow..(column + 1) * grow + 3];
            while let [a, b, c, d, rest @ ..] = cell {
                (*a, *b, *c, *d, cell) = (colour, colour, colour, colour, rest);
            }
            if has_grid {
                scanline[column * grow] = palette.grid;
            }
        }
    }

    fn fill_around(&mut self, hole: Rect, camera: &Camera, colour: Colour) {
        let all = rect(0, 0, camera.width, camera.height);
        self.fill(rect(0, 0, all.width, hole.y), colour);
        self.fill(rect(0, hole.bottom(), all.width, all.height), colour);
        self.fill(rect(0, hole.y, hole.x, hole.height), colour);
        self.fill(rect(hole.right(), hole.y, all.width, hole.height), colour);
    }

    fn for_each_row(&mut self, area: Rect, paint: &mut dyn FnMut(&mut [Colour])) {
        let Some(area) = area.intersection(self.rect()) else { return };
        for y in area.y..area.bottom() {
            let start = self.index(area.x, y);
            paint(&mut self.pixels[start..][..area.width as usize]);
        }
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.for_each_row(area, &mut |row| {
            let (eights, rest) = row.as_chunks_mut();
            eights.fill([colour; 8]);
            rest.fill(colour);
        });
    }

    pub fn tint(&mut self, area: Rect, colour: Colour, share: u32) {
        self.for_each_row(area, &mut |row| {
            row.iter_mut().for_each(|pixel| *pixel = blend(*pixel, colour, share));
        });
    }

    /// A border just inside `area`.
    pub fn outline(&mut self, area: Rect, thickness: i64, colour: Colour) {
        self.fill(rect(area.x, area.y, area.width, thickness), colour);
        self.fill(rect(area.x, area.bottom() - thickness, area.width, thickness), colour);
        self.fill(rect(area.x, area.y, thickness, area.height), colour);
        self.fill(rect(area.right() - thickness, area.y, thickness, area.height), colour);
    }

    /// Draws a glyph over a square of pixels.
    pub fn stamp(&mut self, glyph: Glyph, square: Rect, colour: Colour) {
        let mut stencils = std::mem::take(&mut self.stencils);
        self.spray(stencils.get(glyph, square.width as usize), square, colour);
        self.stencils = stencils;
    }

    /// The stencil has the colour's share for each pixel of the area.
    pub(crate) fn spray(&mut self, stencil: &[u8], area: Rect, colour: Colour) {
        let Some(shown) = area.intersection(self.rect()) else { return };
        for y in shown.y..shown.bottom() {
            let (inside, first) = (point(shown.x, y) - area.corner(), self.index(shown.x, y));
            let shares = &stencil[(inside.y * area.width + inside.x) as usize..];
            for (pixel, &share) in
                self.pixels[first..][..shown.width as usize].iter_mut().zip(shares)
            {
                *pixel = blend(*pixel, colour, share.into());
            }
        }
    }

    pub fn shown(&self) -> &[Colour] {
        &self.pixels[..self.width * self.height]
    }
}

/// `grow` pixels a bit. A dead and a live cell each give their first four pixels, and any others.
fn widen(
    words: &[u64],
    count: usize,
    cells: &[([Colour; 4], [Colour; 4]); 2],
    grow: usize,
    mut pixels: &mut [Colour],
) {
    for column in 0..count {
        let (first, others) = &cells[(words[column / 64] >> (column % 64) & 1) as usize];
        let (fours, mut at) = (pixels[..grow + 3].as_chunks_mut().0, 1);
        fours[0] = *first;
        while at < fours.len() {
            (fours[at], at) = (*others, at + 1);
        }
        pixels = &mut pixels[grow..];
    }
}

/// One pixel a bit, four at a time.
fn expand(words: &[u64], nibbles: &[[Colour; 4]; 16], pixels: &mut [Colour]) {
    let (whole_words, rest) = pixels.as_chunks_mut::<64>();
    for (pixels, &word) in whole_words.iter_mut().zip(words) {
        let mut bits = word as usize;
        for (index, sixteen) in
            pixels.as_chunks_mut::<4>().0.as_chunks_mut().0.iter_mut().enumerate()
        {
            *sixteen = [
                nibbles[bits & 15],
                nibbles[bits >> 4 & 15],
                nibbles[bits >> 8 & 15],
                nibbles[bits >> 12 & 15],
            ];
            bits = (word >> 16 >> (16 * index)) as usize;
        }
    }
    let word = words[whole_words.len()];
    for (x, pixel) in rest.iter_mut().enumerate() {
        *pixel = nibbles[(word >> x & 1) as usize][0];
    }
}
