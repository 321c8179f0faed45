//! Still pictures of a whole board, or of a part of the plane.

use crate::annotations::labels::{Inks, Sign, Signs};
use crate::camera::Camera;
use crate::cells::trail::Trail;
use crate::frame::Frame;
use crate::palette::Palette;
use engine::Universe;
use rules::Rule;
use rules::geometry::{Rect, Surface};

/// The longer side in pixels that a picture aims at. It grows past it rather than merge cells.
const SIDE: i64 = 1600;
/// Safari's canvas ends here.
const LARGEST_SIDE: i64 = 4096;
const BAND_PIXELS: i64 = 1 << 18;

/// Cells are specks in a picture of more cells than this on a side.
const LONGEST_LEGIBLE_SIDE: i64 = 200;
/// Specks are lost among more dead cells than this for each live one.
const MOST_ROOM_PER_CELL: u128 = 500;

/// The part of the plane that a picture shows.
#[derive(Clone, Copy, Default)]
pub enum Crop {
    #[default]
    Whole,
    To(Rect),
    /// Only if the whole pattern would look blank, as when gliders have flown far.
    IfBlank(Rect),
}

impl Crop {
    /// Whether a picture of an area with so many live cells would seem to show nothing.
    pub fn looks_blank(area: Rect, population: u128) -> bool {
        let is_sparse = area.width as u128 * area.height as u128 / MOST_ROOM_PER_CELL > population;
        population == 0 || (is_sparse && area.width.max(area.height) > LONGEST_LEGIBLE_SIDE)
    }

    /// What to show of a universe whose cells and marks lie within `whole`.
    pub fn area(self, universe: &Universe, whole: Option<Rect>) -> Option<Rect> {
        match self {
            Crop::To(area) => Some(area),
            // A spaceship may have left the area during an animation.
            Crop::IfBlank(area)
                if whole.is_some_and(|whole| Crop::looks_blank(whole, universe.population()))
                    && universe.list(area, 1).is_none_or(|cells| !cells.is_empty()) =>
            {
                Some(area)
            }
            _ => whole,
        }
    }
}

/// A camera whose canvas holds just the board, or on the plane `bounds` with a margin. Only the
/// grid's closing line may pass `largest_side`, and only if that is `side`.
pub fn camera_around(
    surface: Surface,
    rule: &Rule,
    bounds: Option<Rect>,
    side: i64,
    largest_side: i64,
) -> Camera {
    let mut shrink = 1;
    loop {
        // The plane may draw a cell one pixel early.
        let margin = shrink.max(3);
        let area =
            surface.size().map_or(bounds.unwrap_or_default().grown(margin), |size| size.rect());
        let mut camera = Camera::new(side, side, 1.0);
        camera.is_hexagonal = rule.is_hexagonal();
        (camera.grow, camera.shrink) = (camera.grow_within(area, side, side).clamp(1, 48), shrink);
        camera.crop_to(area);
        if camera.width.max(camera.height) - camera.grid_width() <= largest_side {
            return camera;
        }
        shrink *= 2;
    }
}

/// A picture that is painted from the top down, a few milliseconds at a time.
pub struct Picture {
    camera: Camera,
    signs: Signs,
    painted_rows: i64,
}

impl Picture {
    pub fn new(universe: &Universe, signs: Vec<Sign>, crop: Crop) -> Picture {
        let bounds = if universe.surface().is_bounded() { None } else { universe.bounds() };
        let bounds = crop.area(universe, Signs::bounds(&signs, bounds));
        let mut camera =
            camera_around(universe.surface(), &universe.rule(), bounds, SIDE, LARGEST_SIDE);
        Picture { signs: Signs::arrange(signs, &mut camera), camera, painted_rows: 0 }
    }

    pub fn width(&self) -> u32 {
        self.camera.width as u32
    }

    pub fn height(&self) -> u32 {
        self.camera.height as u32
    }

    /// The band belongs at the row `frame.top`. False means that none was left. The cells should
    /// stay as they are between the calls.
    pub fn paint_next_band(
        &mut self,
        universe: &Universe,
        palette: &Palette,
        trail: Option<&Trail>,
        frame: &mut Frame,
    ) -> bool {
        let top = self.painted_rows;
        let rows = (BAND_PIXELS / self.camera.width).min(self.camera.height - top);
        if rows > 0 {
            frame.paint(universe, &self.camera.band(top, rows), palette, trail);
            (frame.top, self.painted_rows) = (top, top + rows);
            self.signs.paint(frame, &self.camera, Inks::on(palette), 0);
        }
        rows > 0
    }
}

/// Fills a small square with the live cells.
pub fn thumbnail(universe: &Universe, side: u32, frame: &mut Frame) {
    let mut camera = Camera::new(side.into(), side.into(), 0.7);
    camera.is_hexagonal = universe.rule().is_hexagonal();
    camera.fit_pattern(universe.bounds().unwrap_or_default());
    frame.paint(universe, &camera, &Palette::PAPER, None);
}
