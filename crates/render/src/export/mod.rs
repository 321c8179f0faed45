//! Chooses the area and the zoom of an exported [`picture`] or [`animation`].

pub mod animation;
pub mod picture;
#[cfg(test)]
mod tests;

use crate::Camera;
use engine::Universe;
use rules::Rule;
use rules::geometry::{Rect, Size, Surface};

const MAX_PIXELS_PER_CELL: i64 = 48;
/// A picture looks blank if it has more cells a side than this, and more cells of area than
/// [`MAX_AREA_PER_LIVE_CELL`] for each live one.
const MAX_LEGIBLE_SIDE: i64 = 200;
const MAX_AREA_PER_LIVE_CELL: u128 = 500;

/// The part of the plane that a picture shows.
#[derive(Clone, Copy, Default)]
pub enum Crop {
    #[default]
    Whole,
    To(Rect),
    /// Crops only if the whole pattern would look blank, as when gliders have flown far.
    IfBlank(Rect),
}

impl Crop {
    /// Returns whether a picture of `area` with that population would seem to show nothing.
    pub fn looks_blank(area: Rect, population: u128) -> bool {
        let cells = area.width as u128 * area.height as u128;
        let is_sparse = cells / MAX_AREA_PER_LIVE_CELL > population;
        population == 0 || (is_sparse && area.width.max(area.height) > MAX_LEGIBLE_SIDE)
    }

    /// Returns the area to show of a universe whose cells and annotations lie within `whole`.
    fn area(self, universe: &Universe, whole: Option<Rect>) -> Option<Rect> {
        let is_blank = whole.is_some_and(|whole| Crop::looks_blank(whole, universe.population()));
        // During an animation, a spaceship may have left the area.
        let has_cells = |area| universe.list(area, 1).is_none_or(|cells| !cells.is_empty());
        match self {
            Crop::To(area) => Some(area),
            Crop::IfBlank(area) if is_blank && has_cells(area) => Some(area),
            _ => whole,
        }
    }
}

/// Returns a camera whose canvas holds just the board, or on the plane `bounds` with a margin. It
/// aims for a longer side of `side` pixels, and lets cells share pixels only to stay within
/// `max_side`. The grid's closing line may add one more pixel.
fn export_camera(
    surface: Surface,
    rule: &Rule,
    bounds: Option<Rect>,
    side: i64,
    max_side: i64,
) -> Camera {
    let mut cells_per_pixel = 1;
    loop {
        // When zoomed out, a cell of the plane may be drawn one pixel too far up or left.
        let margin = cells_per_pixel.max(3);
        let area = surface.size().map_or(bounds.unwrap_or_default().expand(margin), Size::rect);
        let mut camera = Camera::new(side, side, 1.0);
        camera.is_hexagonal = rule.is_hexagonal();
        camera.pixels_per_cell =
            camera.max_pixels_per_cell(area, side, side).clamp(1, MAX_PIXELS_PER_CELL);
        camera.cells_per_pixel = cells_per_pixel;
        camera.crop_to(area);
        if camera.width.max(camera.height) - camera.grid_width() <= max_side {
            return camera;
        }
        cells_per_pixel *= 2;
    }
}
