//! Paints still pictures: large ones for PNG files, and thumbnails.

use super::{Crop, export_camera};
use crate::{
    AnnotationColours, AnnotationLayout, Camera, Frame, Palette, PictureAnnotation, Trail,
};
use engine::Universe;

/// The length in pixels that a picture's longer side aims for.
const PREFERRED_SIDE: i64 = 1600;
/// Safari cannot make a larger canvas.
const MAX_SIDE: i64 = 4096;
const MAX_BAND_PIXELS: i64 = 1 << 18;

/// A picture that is painted band by band from the top, so that the caller can pause in between.
pub struct Picture {
    camera: Camera,
    annotations: AnnotationLayout,
    painted_rows: i64,
}

impl Picture {
    pub fn new(universe: &Universe, annotations: Vec<PictureAnnotation>, crop: Crop) -> Picture {
        let surface = universe.surface();
        let bounds = if surface.is_bounded() { None } else { universe.bounds() };
        let area = crop.area(universe, AnnotationLayout::bounds(&annotations, bounds));
        let mut camera = export_camera(surface, universe.rule(), area, PREFERRED_SIDE, MAX_SIDE);
        let annotations = AnnotationLayout::arrange(annotations, &mut camera);
        Picture { camera, annotations, painted_rows: 0 }
    }

    pub fn width(&self) -> u32 {
        self.camera.width as u32
    }

    pub fn height(&self) -> u32 {
        self.camera.height as u32
    }

    /// Paints the next band, which belongs at row `frame.top`. Returns false if none was left. The
    /// cells must not change between the calls.
    pub fn paint_next_band(
        &mut self,
        universe: &Universe,
        palette: &Palette,
        trail: Option<&Trail>,
        frame: &mut Frame,
    ) -> bool {
        let top = self.painted_rows;
        let rows = (MAX_BAND_PIXELS / self.camera.width).min(self.camera.height - top);
        if rows > 0 {
            frame.paint(universe, &self.camera.band(top, rows), palette, trail);
            frame.top = top;
            self.annotations.paint(frame, &self.camera, AnnotationColours::new(palette), 0);
            self.painted_rows += rows;
        }
        rows > 0
    }
}

/// Paints the live cells into a small square of `side` pixels.
pub fn paint_thumbnail(universe: &Universe, side: u32, frame: &mut Frame) {
    // A pixel ratio below 1 keeps the cells of a tiny pattern smaller.
    let mut camera = Camera::new(side.into(), side.into(), 0.7);
    camera.is_hexagonal = universe.rule().is_hexagonal();
    camera.fit_pattern(universe.bounds().unwrap_or_default());
    frame.paint(universe, &camera, &Palette::PAPER.for_rule(universe.rule()), None);
}
