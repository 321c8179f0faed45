//! What is in view, before it has colours: one value for each cell, or for each pixel where cells
//! share one. A value stands for a shade, from 0 for the dead colour to 255 for the live one.

use crate::camera::Camera;
use crate::cells::density::{DensityShades, shades_of_densities};
use crate::palette::{Colour, Palette, blend};
use engine::{Greymap, Universe};
use patterns::Bitmap;
use rules::geometry::Rect;

/// What the values are.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    /// 0 or 1, in the bitmap.
    #[default]
    Cells,
    /// Up to [`Greymap::FULL`], in the greymap.
    Densities,
}

#[derive(Default)]
pub struct Sample {
    pub cells: Rect,
    pub width: usize,
    pub height: usize,
    pub kind: Kind,
    pub bitmap: Bitmap,
    pub greymap: Greymap,
    pub shades: DensityShades,
}

#[derive(Clone, Copy)]
pub enum Row<'a> {
    Bits(&'a [u64]),
    Bytes(&'a [u8]),
}

impl Row<'_> {
    #[inline(always)]
    pub fn get(self, x: usize) -> u8 {
        match self {
            Row::Bits(words) => (words[x / 64] >> (x % 64) & 1) as u8,
            Row::Bytes(bytes) => bytes[x],
        }
    }
}

impl Sample {
    pub fn take(&mut self, universe: &Universe, cells: Rect, camera: &Camera) {
        let units = camera.units(cells);
        (self.cells, self.width, self.height) =
            (cells, units.width as usize, units.height as usize);
        if camera.shrink == 1 {
            (self.kind, self.shades[1]) = (Kind::Cells, u8::MAX);
            self.bitmap.reset(self.width, self.height);
            universe.sample(self.cells.corner(), &mut self.bitmap);
        } else {
            (self.kind, self.shades) =
                (Kind::Densities, shades_of_densities(universe.population()));
            self.greymap.reset(self.width, self.height);
            universe.sample_densities(self.cells.corner(), camera.shrink as u64, &mut self.greymap);
        }
    }

    #[inline(always)]
    pub fn row(&self, y: usize) -> Row<'_> {
        match self.kind {
            Kind::Cells => Row::Bits(self.bitmap.row(y)),
            Kind::Densities => Row::Bytes(self.greymap.row(y)),
        }
    }

    #[inline(always)]
    pub fn shade(&self, value: u8) -> u8 {
        self.shades[usize::from(value) % self.shades.len()]
    }

    /// The colour of each value.
    pub fn colours(&self, palette: &Palette) -> [Colour; 256] {
        let mut colours = [0; 256];
        for value in 0..=Greymap::FULL {
            colours[usize::from(value)] =
                blend(palette.dead, palette.alive, self.shade(value).into());
        }
        colours
    }
}
