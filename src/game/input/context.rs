//! What the meaning of a pointer or a key depends on.

use super::cursor::Cursor;
use crate::game::Game;
use crate::game::annotations::AnnotationDraft;
use crate::game::editor::{Editor, Tool};
use crate::game::mode::Mode;
use render::Camera;
use rules::geometry::Surface;

/// Zoomed out further, one stroke would cross millions of cells that nobody can see.
const MAX_CELLS_PER_PIXEL_FOR_DRAWING: i64 = 32;

pub struct InputContext<'a> {
    pub mode: Mode,
    pub surface: Surface,
    pub camera: &'a Camera,
    pub editor: &'a Editor,
    pub cursor: &'a Cursor,
    pub draft: &'a AnnotationDraft,
    /// The cells on screen are not the ones to edit: the board runs, or has left a task's start.
    pub must_stop_first: bool,
    pub may_edit: bool,
    pub has_notice: bool,
    /// The user has zoomed or moved the view.
    pub is_camera_moved: bool,
}

/// What a click on the board does at present. The mouse, a finger, Enter and the hint all go by this.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BoardAction {
    Look,
    Predict,
    Draft,
    MoveFloating,
    Select,
    Paint,
}

impl Game {
    pub(in crate::game) fn input_context(&self) -> InputContext<'_> {
        InputContext {
            mode: self.settings.mode,
            surface: self.universe().surface(),
            camera: self.viewport.camera(),
            editor: &self.editor,
            cursor: &self.cursor,
            draft: &self.draft,
            must_stop_first: self.is_running() || self.task.is_past_start(self.run()),
            may_edit: self.permissions().may_edit(),
            has_notice: self.outbox.notice().is_some(),
            is_camera_moved: self.viewport.is_camera_moved(),
        }
    }
}

impl InputContext<'_> {
    pub fn is_drafting(&self) -> bool {
        self.draft.kind().is_some()
    }

    pub fn board_action(&self) -> BoardAction {
        match (self.mode, self.editor.tool()) {
            _ if self.is_drafting() => BoardAction::Draft,
            (Mode::Predict, _) => BoardAction::Predict,
            (Mode::Explain, _) => BoardAction::Look,
            _ if !self.may_edit => BoardAction::Look,
            _ if self.editor.floating().is_some() => BoardAction::MoveFloating,
            (_, Tool::Pan) => BoardAction::Look,
            (_, Tool::Select) => BoardAction::Select,
            (_, Tool::Invert | Tool::Draw | Tool::Erase) => BoardAction::Paint,
        }
    }

    /// Whether the user has asked to edit, and not merely touched the board.
    pub fn has_active_tool(&self) -> bool {
        let is_explicit = self.mode == Mode::Edit && !self.editor.is_implicit;
        !self.mode.is_lesson()
            && self.may_edit
            && (is_explicit || self.editor.chosen_tool().is_some())
    }

    /// Whoever drags over cells too small for a grid wants to look around, not to scribble.
    pub fn drag_pans(&self) -> bool {
        self.mode != Mode::Edit
            && !self.has_active_tool()
            && self.camera.grid_width() == 0
            && self.camera.can_pan()
    }

    pub fn is_too_far_to_draw(&self) -> bool {
        self.camera.cells_per_pixel > MAX_CELLS_PER_PIXEL_FOR_DRAWING
    }

    /// Whether the board takes a vertical swipe, which would otherwise scroll the page.
    pub fn captures_touch(&self) -> bool {
        self.is_drafting()
            || self.has_active_tool()
            || self.drag_pans()
            || (self.is_camera_moved && self.camera.can_pan())
    }
}
