//! Paints a torus as a 3D doughnut that the user can turn.
//!
//! The board is painted flat into a texture. Each pixel's place in the texture and its lighting are
//! computed only when the doughnut turns, so a new generation costs one lookup per pixel.

mod shape;
#[cfg(test)]
mod tests;

use crate::flash_filter::meter::FlashMeter;
use crate::flash_filter::sampler::Sampler;
use crate::palette::{Colour, blend, rgb};
use crate::{Camera, ColourRole, Frame, Palette, Trail};
use engine::Universe;
use shape::{Fragment, Pose};

/// A board with more cells a side than this is scaled down, and shaded by density.
const MAX_TEXTURE_SIDE: i64 = 512;
/// Grey shows as shadow on both light and dark boards.
const SHADOW: Colour = rgb(0x70747c);

/// A fragment whose shadow, grid and seam are folded into one step: `texel * weight + added`.
#[derive(Clone, Copy)]
struct ShadedPixel {
    /// The upper three bytes index the texture. The lowest byte is the weight, out of 256.
    texel_and_weight: u32,
    added: Colour,
}

impl ShadedPixel {
    #[inline(always)]
    fn new(fragment: &Fragment, palette: &Palette, seam_colour: Colour) -> ShadedPixel {
        let Some(texel) = fragment.texel.checked_sub(1) else {
            return ShadedPixel { texel_and_weight: 0, added: palette.outside };
        };
        let shadow = u32::from(fragment.shadow);
        let (grid, seam) = (u32::from(fragment.grid), u32::from(fragment.seam));
        let mut weight = 255 - shadow;
        let mut added = blend(0, SHADOW, shadow);
        if grid | seam > 0 {
            added = blend(blend(0, palette.grid, grid), SHADOW, shadow);
            added = blend(added, seam_colour, seam);
            weight = (weight * (255 - grid) * (255 - seam)) >> 16;
        }
        ShadedPixel { texel_and_weight: texel << 8 | weight, added }
    }

    #[inline(always)]
    fn colour(self, texture: &[Colour]) -> Colour {
        let texel = texture[self.texel_and_weight as usize >> 8];
        let weight = self.texel_and_weight & 255;
        let weighted = |mask: u32| (((texel & mask) * weight) >> 8) & mask;
        self.added + weighted(0x00ff_00ff) + weighted(0x0000_ff00)
    }
}

#[derive(Default)]
pub struct Doughnut {
    pose: Pose,
    /// The pose for which `fragments` were computed.
    rasterised_pose: Pose,
    fragments: Vec<Fragment>,
    /// The palette for which `shaded_pixels` were computed.
    shaded_palette: Option<Palette>,
    shaded_pixels: Vec<ShadedPixel>,
    texture: Frame,
    sampler: Sampler,
    meter: FlashMeter,
    is_up_to_date: bool,
}

/// What to paint on the doughnut. The universe must be bounded.
pub struct DoughnutScene<'a> {
    pub universe: &'a Universe,
    pub palette: &'a Palette,
    pub trail: Option<&'a Trail>,
    /// The time in milliseconds, for measuring flashes.
    pub now: f64,
}

impl Doughnut {
    /// Turns the doughnut to the right and downwards. A value of 1 is half a turn.
    pub fn turn(&mut self, right: f32, down: f32) {
        self.pose.turn(right, down);
    }

    /// Sets the side of the square canvas in pixels.
    pub fn resize(&mut self, side: u32) {
        self.pose.side = side.max(2) as usize;
    }

    pub fn invalidate(&mut self) {
        self.is_up_to_date = false;
    }

    pub fn needs_paint(&self) -> bool {
        self.pose.side > 0 && (!self.is_up_to_date || self.rasterised_pose != self.pose)
    }

    /// Returns whether the canvas was resized, and so cleared, since it was last painted.
    pub fn is_resized(&self) -> bool {
        self.rasterised_pose.side != self.pose.side
    }

    /// Returns whether one more picture could make the doughnut flash.
    pub fn is_at_limit(&self, now: f64) -> bool {
        self.meter.is_at_limit(&self.sampler, now)
    }

    /// Paints the whole canvas into `frame`. Call it only if [`Self::needs_paint`].
    pub fn paint(
        &mut self,
        DoughnutScene { universe, palette, trail, now }: DoughnutScene,
        frame: &mut Frame,
    ) {
        let board = universe.surface().rect();
        let mut camera = Camera::new(2, 2, 1.0);
        camera.cells_per_pixel = (board.width.max(board.height) - 1) / MAX_TEXTURE_SIDE + 1;
        camera.crop_to(board);
        self.texture.paint(universe, &camera, palette, trail);

        self.pose.board_size = (board.width as f32, board.height as f32);
        self.pose.texture_size = (self.texture.width, self.texture.height);
        if self.rasterised_pose != self.pose {
            self.pose.rasterise(&mut self.fragments);
            self.rasterised_pose = self.pose;
            self.shaded_palette = None;
            // Turning the doughnut is no flash.
            self.meter = FlashMeter::default();
        }
        if self.shaded_palette != Some(*palette) {
            let seam_colour = ColourRole::Accent.on(palette.dead);
            let shade = |fragment| ShadedPixel::new(fragment, palette, seam_colour);
            self.shaded_pixels.clear();
            self.shaded_pixels.extend(self.fragments.iter().map(shade));
            self.shaded_palette = Some(*palette);
        }

        let side = self.pose.side as i64;
        frame.resize(self.pose.side, 0..side);
        let texture = self.texture.pixels();
        for (pixel, shaded) in frame.buffer.iter_mut().zip(&self.shaded_pixels) {
            *pixel = shaded.colour(texture);
        }
        self.is_up_to_date = true;

        // The sampler needs the cells' size. The ring is about two canvas sides long, the tube one.
        let mut view = Camera::new(side, side, 1.0);
        view.pixels_per_cell = (2 * side / board.width).max(side / board.height).max(1);
        self.sampler.start_picture(&view);
        self.sampler.read_band(frame);
        self.meter.record(&self.sampler, now);
    }
}
