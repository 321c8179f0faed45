//! The canvas as the game sees it: the camera, the colours, and whether it must be painted anew.

use crate::engine::Universe;
use crate::geometry::{Point, Rect, Size, Surface};
use crate::render::{Camera, Palette, Pixel};
use serde::{Deserialize, Serialize};

/// Where the user looks.
#[derive(Clone, Serialize, Deserialize)]
pub struct Gaze {
    camera: Camera,
    /// The surface that the camera belongs to.
    surface: Surface,
    /// The user has not moved the camera since it was fitted, so a resize fits it again.
    is_fitted: bool,
    follows: bool,
}

pub struct Viewport {
    gaze: Gaze,
    palette: Palette,
    /// Paper gets no selection, ghost or cursor.
    is_printing: bool,
    needs_paint: bool,
}

impl Default for Viewport {
    fn default() -> Viewport {
        let (camera, surface) = (Camera::new(641, 401, 1.0), Surface::Torus(Size::DEFAULT));
        let gaze = Gaze { camera, surface, is_fitted: true, follows: false };
        Viewport { gaze, palette: Palette::PAPER, is_printing: false, needs_paint: true }
    }
}

impl Viewport {
    pub fn gaze(&self) -> &Gaze {
        &self.gaze
    }

    pub fn restore(&mut self, gaze: Gaze) {
        self.gaze = gaze;
    }

    pub fn camera(&self) -> &Camera {
        &self.gaze.camera
    }

    pub fn surface(&self) -> Surface {
        self.gaze.surface
    }

    pub fn is_fitted(&self) -> bool {
        self.gaze.is_fitted
    }

    pub fn follows(&self) -> bool {
        self.gaze.follows
    }

    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    pub fn is_printing(&self) -> bool {
        self.is_printing
    }

    pub fn set_palette(&mut self, palette: Palette, is_printing: bool) {
        self.needs_paint |= (palette, is_printing) != (self.palette, self.is_printing);
        (self.palette, self.is_printing) = (palette, is_printing);
    }

    pub fn repaint(&mut self) {
        self.needs_paint = true;
    }

    pub fn take_needs_paint(&mut self) -> bool {
        std::mem::take(&mut self.needs_paint)
    }

    /// The canvas's size in its own pixels, and how many of those make a CSS pixel.
    pub fn resize(&mut self, width: u32, height: u32, ratio: f64) {
        self.gaze.camera.resize(width.into(), height.into(), ratio);
        self.repaint();
    }

    /// An empty plane shows as much as a board of the size given.
    pub fn fit(&mut self, universe: &Universe, if_empty: Size) {
        (self.gaze.surface, self.gaze.is_fitted, self.needs_paint) =
            (universe.surface(), true, true);
        match universe.surface().size() {
            Some(size) => self.gaze.camera.fit_board(size.rect()),
            None => self.gaze.camera.fit_pattern(universe.bounds().unwrap_or(if_empty.rect())),
        }
    }

    /// From now on a resize keeps the zoom, unless all of a board is in view.
    pub fn hold_still(&mut self) {
        self.gaze.is_fitted = !self.camera().can_pan();
    }

    pub fn toggle_following(&mut self) {
        self.gaze.follows ^= true;
    }

    /// Moves only once the pattern is about to leave the view, so that the picture rests between.
    pub fn follow(&mut self, universe: &Universe) {
        if !self.gaze.follows || !self.camera().can_pan() {
            return;
        }
        match universe.bounds().filter(|bounds| !self.camera().visible().covers(bounds.grown(1))) {
            Some(bounds) if self.has_room_for(bounds) => self.gaze.camera.look_at(bounds),
            Some(_) => self.fit(universe, Size::DEFAULT),
            None => {}
        }
    }

    pub fn zoom(&mut self, factor: f64, about: Pixel, universe: &Universe) {
        self.gaze.camera.zoom(factor, about);
        self.zoomed(universe);
    }

    /// About a cell, or else about the middle.
    pub fn zoom_a_step(&mut self, closer: bool, cell: Option<Point>, universe: &Universe) {
        let about = cell.map_or(self.camera().centre(), |cell| {
            let middle = self.camera().project(Rect::spanning(cell, cell)).centre();
            Pixel { x: middle.x as f64, y: middle.y as f64 }
        });
        self.gaze.camera.zoom_a_step(closer, about);
        self.zoomed(universe);
    }

    fn zoomed(&mut self, universe: &Universe) {
        self.hold_still();
        // Following would at once take back a zoom into the pattern.
        self.gaze.follows =
            self.gaze.follows && universe.bounds().is_none_or(|bounds| self.has_room_for(bounds));
    }

    pub fn pan(&mut self, by: Point) {
        self.gaze.camera.pan(by);
        self.gaze.follows = false;
        self.hold_still();
    }

    pub fn reveal(&mut self, cell: Point) {
        self.gaze.camera.reveal(cell);
    }

    /// Does nothing if the canvas has changed its size since.
    pub fn return_to(&mut self, camera: Camera) {
        if (camera.width, camera.height) == (self.camera().width, self.camera().height) {
            self.gaze.camera = camera;
        }
    }

    fn has_room_for(&self, cells: Rect) -> bool {
        let view = self.camera().visible();
        cells.width < view.width * 7 / 8 && cells.height < view.height * 7 / 8
    }
}
