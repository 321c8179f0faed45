//! Still pictures of a whole board.

use super::camera::Camera;
use super::frame::Frame;
use super::palette::Palette;
use super::trail::Trail;
use crate::engine::Universe;
use crate::geometry::{Rect, Surface};
use crate::pattern::Tree;
use crate::rule::Rule;

/// The longer side in pixels that a picture aims at. It grows past it rather than merge cells.
const SIDE: i64 = 1600;
const LARGEST_SIDE: i64 = 4096;

/// A camera whose canvas holds just the board, or on the plane `bounds` with a margin.
pub fn camera_around(
    surface: Surface,
    bounds: Option<Rect>,
    side: i64,
    largest_side: i64,
) -> Camera {
    let area = surface.size().map_or(bounds.unwrap_or_default().grown(3), |size| size.rect());
    let longest = area.width.max(area.height);
    let mut camera = Camera::new(side, side, 1.0);
    camera.grow = (side / longest).clamp(1, 48);
    camera.shrink = (((longest - 1) / largest_side + 1) as u64).next_power_of_two() as i64;
    camera.crop_to(area);
    camera
}

pub fn paint_picture(
    frame: &mut Frame,
    universe: &Universe,
    palette: &Palette,
    trail: Option<&Trail>,
) {
    let camera = camera_around(universe.surface(), universe.bounds(), SIDE, LARGEST_SIDE);
    frame.paint(universe, &camera, palette, trail);
}

/// Fills a small square with some cells.
pub fn paint_thumbnail(frame: &mut Frame, cells: &Tree, side: u32) {
    let universe = Universe::new(cells, Rule::LIFE, Surface::Plane);
    let mut camera = Camera::new(side.into(), side.into(), 0.7);
    camera.fit_pattern(universe.bounds().unwrap_or_default());
    frame.paint(&universe, &camera, &Palette::PAPER, None);
}
