//! What the meaning of a pointer or a key depends on.

use super::cursor::Cursor;
use crate::game::editor::Editor;
use crate::game::settings::Mode;
use crate::geometry::Surface;
use crate::render::Camera;

pub struct Situation<'a> {
    pub mode: Mode,
    pub surface: Surface,
    pub camera: &'a Camera,
    pub editor: &'a Editor,
    pub cursor: &'a Cursor,
    pub is_running: bool,
    /// What the gate says about drawing.
    pub may_draw: bool,
    pub has_notice: bool,
}

impl Situation<'_> {
    /// Whether a click changes cells, or leads there.
    pub fn edits(&self) -> bool {
        self.may_draw && matches!(self.mode, Mode::Watch | Mode::Edit)
    }

    /// Whoever drags over cells too small for a grid wants to look around, not to scribble.
    pub fn is_surveying(&self) -> bool {
        self.mode == Mode::Watch && self.camera.grid_width() == 0 && self.camera.can_pan()
    }
}
