//! A torus as a solid that can be turned. Turning it finds each pixel's cell and light once, so a
//! new generation only costs one lookup a pixel.

mod shape;

use crate::camera::Camera;
use crate::cells::trail::Trail;
use crate::flash_filter::meter::FlashMeter;
use crate::flash_filter::sampler::Probes;
use crate::frame::Frame;
use crate::palette::{Colour, Ink, Palette, blend, rgb};
use engine::Universe;
use shape::{Pose, Spot};

/// The skin has at most so many pixels a side. Larger boards are shaded by density.
const LARGEST_SKIN: i64 = 512;
/// Grey darkens a light field and lightens a dark one.
const SHADOW: Colour = rgb(0x70747c);

/// A spot's lines and shadow as one step: its cell's colour, dimmed, plus another.
#[derive(Clone, Copy)]
struct Glaze {
    /// Its pixel of the skin, above a byte for the share of that colour that shows.
    skin_and_share: u32,
    added: Colour,
}

impl Glaze {
    #[inline(always)]
    fn of(spot: &Spot, palette: &Palette, seam: Colour) -> Glaze {
        let Some(skin) = spot.skin.checked_sub(1) else {
            return Glaze { skin_and_share: 0, added: palette.outside };
        };
        let (mut share, mut added) =
            (255 - u32::from(spot.shadow), blend(0, SHADOW, spot.shadow.into()));
        if spot.grid | spot.seam > 0 {
            added = blend(blend(0, palette.grid, spot.grid.into()), SHADOW, spot.shadow.into());
            added = blend(added, seam, spot.seam.into());
            share = (share * (255 - u32::from(spot.grid)) * (255 - u32::from(spot.seam))) >> 16;
        }
        Glaze { skin_and_share: skin << 8 | share, added }
    }

    #[inline(always)]
    fn over(self, skin: &[Colour]) -> Colour {
        let (cell, share) = (skin[self.skin_and_share as usize >> 8], self.skin_and_share & 255);
        let dimmed = |mask: u32| (((cell & mask) * share) >> 8) & mask;
        self.added + dimmed(0x00ff_00ff) + dimmed(0x0000_ff00)
    }
}

#[derive(Default)]
pub struct Doughnut {
    pose: Pose,
    /// That for which the spots were found.
    mapped: Pose,
    spots: Vec<Spot>,
    /// The colours in which the spots were glazed.
    palette: Option<Palette>,
    glazes: Vec<Glaze>,
    skin: Frame,
    probes: Probes,
    meter: FlashMeter,
    is_up_to_date: bool,
}

/// What to paint on it.
pub struct Coat<'a> {
    pub universe: &'a Universe,
    pub palette: &'a Palette,
    pub trail: Option<&'a Trail>,
    /// In milliseconds.
    pub now: f64,
}

impl Doughnut {
    /// By shares of a half turn, to the right and downwards.
    pub fn turn(&mut self, across: f32, down: f32) {
        self.pose.turn(across, down);
    }

    pub fn resize(&mut self, side: u32) {
        self.pose.side = side.max(2) as usize;
    }

    pub fn repaint(&mut self) {
        self.is_up_to_date = false;
    }

    pub fn needs_paint(&self) -> bool {
        self.pose.side > 0 && (!self.is_up_to_date || self.mapped != self.pose)
    }

    /// Its canvas has then lost its pixels.
    pub fn is_resized(&self) -> bool {
        self.mapped.side != self.pose.side
    }

    /// Whether one more picture could make it flash.
    pub fn is_at_limit(&self, now: f64) -> bool {
        self.meter.is_at_limit(&self.probes, now)
    }

    /// Call if it needs paint, with a bounded universe.
    pub fn paint(&mut self, coat: Coat, frame: &mut Frame) {
        let Coat { universe, palette, trail, now } = coat;
        let (board, side) = (universe.surface().rect(), self.pose.side);
        let mut camera = Camera::new(2, 2, 1.0);
        camera.shrink = (board.width.max(board.height) - 1) / LARGEST_SKIN + 1;
        camera.crop_to(board);
        self.skin.paint(universe, &camera, palette, trail);

        self.pose.cells = (board.width as f32, board.height as f32);
        self.pose.skin = (self.skin.width, self.skin.height);
        if self.mapped != self.pose {
            (self.mapped, self.palette) = (self.pose, None);
            self.pose.map(&mut self.spots);
            // Turning it is no flash.
            self.meter = FlashMeter::default();
        }

        if self.palette.replace(*palette) != Some(*palette) {
            let seam = Ink::Accent.on(palette.dead);
            self.glazes.clear();
            self.glazes.extend(self.spots.iter().map(|spot| Glaze::of(spot, palette, seam)));
        }

        self.is_up_to_date = true;
        frame.resize(side, 0..side as i64);
        let skin = self.skin.shown();
        for (pixel, glaze) in frame.pixels.iter_mut().zip(&self.glazes) {
            *pixel = glaze.over(skin);
        }

        // The way round the ring is about twice the canvas's side, and that round the tube once.
        let mut view = Camera::new(side as i64, side as i64, 1.0);
        view.grow = (2 * view.width / board.width).max(view.width / board.height).max(1);
        self.probes.aim(&view);
        self.probes.read(frame);
        self.meter.record(&self.probes, now);
    }
}
