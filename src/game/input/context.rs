//! What the meaning of a pointer or a key depends on.

use super::cursor::Cursor;
use crate::game::display::settings::{Mode, Tool};
use crate::game::editor::Editor;
use render::Camera;
use rules::geometry::{Point, Surface};

/// Zoomed out further, one stroke would cross millions of cells that nobody can see.
const MAX_CELLS_PER_PIXEL_FOR_DRAWING: i64 = 32;

pub struct InputContext<'a> {
    pub mode: Mode,
    pub surface: Surface,
    pub camera: &'a Camera,
    pub editor: &'a Editor,
    pub cursor: &'a Cursor,
    /// The cells on screen are not the ones to edit: the board runs, or has left a task's start.
    pub is_uneditable_now: bool,
    /// What the gate says about drawing.
    pub may_draw: bool,
    /// A mark or an arrow is to be drawn.
    pub is_drafting: bool,
    /// The corner at which it has been begun.
    pub anchor: Option<Point>,
    pub has_notice: bool,
    /// The user has zoomed or moved the view.
    pub is_camera_moved: bool,
}

/// What the board is for at present. The mouse, a finger, Enter and the hint all go by this.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BoardAction {
    Look,
    Mark,
    Draft,
    Carry,
    Select,
    Paint,
}

impl InputContext<'_> {
    pub fn board_action(&self) -> BoardAction {
        match (self.mode, self.editor.tool()) {
            _ if self.is_drafting => BoardAction::Draft,
            (Mode::Predict, _) => BoardAction::Mark,
            (Mode::Explain, _) => BoardAction::Look,
            _ if !self.may_draw => BoardAction::Look,
            _ if self.editor.floating().is_some() => BoardAction::Carry,
            (_, Tool::Pan) => BoardAction::Look,
            (_, Tool::Select) => BoardAction::Select,
            (_, Tool::Invert | Tool::Draw | Tool::Erase) => BoardAction::Paint,
        }
    }

    /// The user has asked to edit, and not merely touched the board.
    pub fn has_active_tool(&self) -> bool {
        let is_asked_for = self.mode == Mode::Edit && !self.editor.is_implicit;
        matches!(self.mode, Mode::Watch | Mode::Edit)
            && self.may_draw
            && (is_asked_for || self.editor.chosen_tool().is_some())
    }

    /// Whoever drags over cells too small for a grid wants to look around, not to scribble.
    pub fn drag_pans(&self) -> bool {
        self.mode != Mode::Edit
            && !self.has_active_tool()
            && self.camera.grid_width() == 0
            && self.camera.can_pan()
    }

    pub fn is_too_far_to_draw(&self) -> bool {
        self.camera.shrink > MAX_CELLS_PER_PIXEL_FOR_DRAWING
    }

    /// Otherwise an upward or downward swipe scrolls the page.
    pub fn captures_touch(&self) -> bool {
        self.is_drafting
            || self.has_active_tool()
            || self.drag_pans()
            || (self.is_camera_moved && self.camera.can_pan())
    }
}
