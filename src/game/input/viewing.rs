//! Moving the camera.

use crate::game::Game;
use crate::game::settings::{Mode, Switch};
use crate::geometry::{Point, Rect};
use crate::render::Pixel;

impl Game {
    /// The canvas's size in its own pixels, and how many of those make a CSS pixel.
    pub fn resize_canvas(&mut self, width: u32, height: u32, ratio: f64) {
        self.camera.resize(width.into(), height.into(), ratio);
        self.needs_paint = true;
        if self.fitted {
            self.fit();
        }
    }

    pub(in crate::game) fn fit(&mut self) {
        (self.fitted, self.needs_paint) = (true, true);
        match self.surface().size() {
            Some(size) => self.camera.fit_board(size.rect()),
            None => self.camera.fit_pattern(self.run.universe.bounds().unwrap_or(self.size.rect())),
        }
    }

    /// Moves only once the pattern is about to leave the view, so that the picture rests between.
    pub(in crate::game) fn follow(&mut self) {
        if !self.is_on(Switch::Follow) || self.input.gesture.is_some() || !self.camera.can_pan() {
            return;
        }
        let (Some(bounds), view) = (self.run.universe.bounds(), self.camera.visible()) else {
            return;
        };
        if view.covers(bounds.grown(1)) {
            return;
        }
        if self.has_room_for(bounds) {
            self.camera.look_at(bounds);
        } else {
            self.fit();
        }
    }

    /// Whoever drags over cells too small for a grid wants to look around, not to scribble.
    pub(in crate::game) fn is_surveying(&self) -> bool {
        self.mode == Mode::Watch && self.camera.grid_width() == 0 && self.camera.can_pan()
    }

    pub fn zoom(&mut self, factor: f64, about: Pixel) {
        self.camera.zoom(factor, about);
        self.moved_camera();
    }

    /// About the cursor if the keyboard is in use.
    pub(in crate::game) fn zoom_a_step(&mut self, closer: bool) {
        let mut about = self.camera.centre();
        if self.input.shows_cursor {
            let cell = self.cursor_cell();
            let middle = self.camera.project(Rect::spanning(cell, cell)).centre();
            about = Pixel { x: middle.x as f64, y: middle.y as f64 };
        }
        self.camera.zoom_a_step(closer, about);
        self.moved_camera();
    }

    pub(super) fn pan(&mut self, by: Point) {
        self.camera.pan(by);
        self.switches[Switch::Follow as usize] = false;
        self.moved_camera();
    }

    fn moved_camera(&mut self) {
        (self.fitted, self.needs_paint) = (!self.camera.can_pan(), true);
        // Following would at once take back a zoom into the pattern.
        if self.is_on(Switch::Follow)
            && !self.run.universe.bounds().is_none_or(|bounds| self.has_room_for(bounds))
        {
            self.switches[Switch::Follow as usize] = false;
        }
    }

    fn has_room_for(&self, cells: Rect) -> bool {
        let view = self.camera.visible();
        cells.width < view.width * 7 / 8 && cells.height < view.height * 7 / 8
    }
}
