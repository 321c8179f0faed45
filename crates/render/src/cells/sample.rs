//! Copies the cells in view out of the universe: one value for each cell, or for each pixel when
//! zoomed out. Each value stands for a shade, from 0 for the dead colour to 255 for the live one,
//! unless the rule is not binary. Then it is a state.

use super::density::{DensityShades, density_shades};
use crate::Camera;
use crate::palette::{Colour, Palette, blend};
use engine::{DensityMap, Universe};
use patterns::Bitmap;
use rules::State;
use rules::geometry::Rect;

#[derive(Default)]
pub struct CellSample {
    /// The cells that were read.
    pub cells: Rect,
    /// The number of values in a row, and the number of rows.
    pub width: usize,
    pub height: usize,
    /// If true, the values are in `density map`, up to [`DensityMap::FULL`]. If not, they are in `bitmap`.
    pub has_densities: bool,
    /// If the map has states instead, this holds the rule's [`rules::Rule::live_bits`].
    pub live_bits: Option<State>,
    pub bitmap: Bitmap,
    pub density_map: DensityMap,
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

impl CellSample {
    pub fn read(&mut self, universe: &Universe, cells: Rect, camera: &Camera) {
        let blocks = camera.blocks(cells);
        self.cells = cells;
        (self.width, self.height) = (blocks.width as usize, blocks.height as usize);
        self.has_densities = camera.cells_per_pixel > 1;
        self.live_bits = universe.rule().as_binary().is_none().then(|| universe.rule().live_bits());
        if self.live_bits.is_some() {
            self.has_densities = true;
            self.density_map.reset(self.width, self.height);
            let side = camera.cells_per_pixel as u64;
            universe.sample_states(cells.corner(), side, &mut self.density_map);
        } else if self.has_densities {
            self.shades = density_shades(universe.population());
            self.density_map.reset(self.width, self.height);
            universe.sample_densities(
                cells.corner(),
                camera.cells_per_pixel as u64,
                &mut self.density_map,
            );
        } else {
            self.shades[1] = u8::MAX;
            self.bitmap.reset(self.width, self.height);
            universe.sample(cells.corner(), &mut self.bitmap);
        }
    }

    #[inline(always)]
    pub fn row(&self, y: usize) -> Row<'_> {
        match self.has_densities {
            true => Row::Bytes(self.density_map.row(y)),
            false => Row::Bits(self.bitmap.row(y)),
        }
    }

    #[inline(always)]
    pub fn shade(&self, value: u8) -> u8 {
        self.shades[usize::from(value) % self.shades.len()]
    }

    /// Returns the colour of each value. With 256 entries, indexing by a byte needs no check.
    pub fn colours(&self, palette: &Palette) -> [Colour; 256] {
        if self.live_bits.is_some() {
            return palette.states;
        }
        let mut colours = [0; 256];
        for value in 0..=DensityMap::FULL {
            colours[usize::from(value)] =
                blend(palette.dead, palette.alive, self.shade(value).into());
        }
        colours
    }
}
