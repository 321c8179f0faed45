//! What the meaning of a pointer or a key depends on.

use super::cursor::Cursor;
use crate::game::display::settings::{Mode, Tool};
use crate::game::editor::Editor;
use render::Camera;
use rules::geometry::{Point, Surface};

/// Zoomed out further, one stroke would cross millions of cells that nobody can see.
const MOST_CELLS_A_PIXEL_FOR_DRAWING: i64 = 32;

pub struct Situation<'a> {
    pub mode: Mode,
    pub surface: Surface,
    pub camera: &'a Camera,
    pub editor: &'a Editor,
    pub cursor: &'a Cursor,
    /// The cells on screen are not the ones to edit: the board runs, or has left a task's start.
    pub is_moving_on: bool,
    /// What the gate says about drawing.
    pub may_draw: bool,
    /// A mark or an arrow is to be drawn.
    pub is_aiming: bool,
    /// The corner at which it has been begun.
    pub anchor: Option<Point>,
    pub has_notice: bool,
    /// The user has zoomed or moved the view.
    pub has_left_the_fit: bool,
}

/// What the board is for at present. The mouse, a finger, Enter and the hint all go by this.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Duty {
    Look,
    Mark,
    Draft,
    Carry,
    Select,
    Paint,
}

impl Situation<'_> {
    pub fn duty(&self) -> Duty {
        match (self.mode, self.editor.tool()) {
            _ if self.is_aiming => Duty::Draft,
            (Mode::Predict, _) => Duty::Mark,
            (Mode::Explain, _) => Duty::Look,
            _ if !self.may_draw => Duty::Look,
            _ if self.editor.floating().is_some() => Duty::Carry,
            (_, Tool::Pan) => Duty::Look,
            (_, Tool::Select) => Duty::Select,
            (_, Tool::Invert | Tool::Draw | Tool::Erase) => Duty::Paint,
        }
    }

    /// The user has asked to edit, and not merely touched the board.
    pub fn has_tool_in_hand(&self) -> bool {
        let is_asked_for = self.mode == Mode::Edit && !self.editor.is_casual;
        matches!(self.mode, Mode::Watch | Mode::Edit)
            && self.may_draw
            && (is_asked_for || self.editor.chosen().is_some())
    }

    /// Whoever drags over cells too small for a grid wants to look around, not to scribble.
    pub fn is_surveying(&self) -> bool {
        self.mode != Mode::Edit
            && !self.has_tool_in_hand()
            && self.camera.grid_width() == 0
            && self.camera.can_pan()
    }

    pub fn is_too_far_to_draw(&self) -> bool {
        self.camera.shrink > MOST_CELLS_A_PIXEL_FOR_DRAWING
    }

    /// Otherwise an upward or downward swipe scrolls the page.
    pub fn captures_touch(&self) -> bool {
        self.is_aiming
            || self.has_tool_in_hand()
            || self.is_surveying()
            || (self.has_left_the_fit && self.camera.can_pan())
    }
}
