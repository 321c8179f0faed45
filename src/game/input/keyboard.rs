//! Keys while the board has the focus. A shortcut works only where its control is offered.

use crate::analysis::explain;
use crate::game::command::Command;
use crate::game::predict::PredictAction;
use crate::game::selection::SelectionAction;
use crate::game::settings::{Group, Mode};
use crate::game::{Game, Origin};
use crate::geometry::{Point, point};
use crate::text::{Message, status};

#[derive(Clone, Copy, Debug, Default)]
pub struct Modifiers {
    pub shift: bool,
    /// Ctrl, or Cmd on a Mac.
    pub command: bool,
}

impl Game {
    /// Takes a `KeyboardEvent.key`, and says whether it was ours.
    pub fn key(&mut self, key: &str, modifiers: Modifiers) -> bool {
        let key = key.to_ascii_lowercase();
        let (across, down) = (self.camera.width / 5, self.camera.height / 5);
        match (key.as_str(), modifiers.command) {
            ("arrowleft", false) => self.move_cursor(point(-1, 0), modifiers.shift),
            ("arrowright", false) => self.move_cursor(point(1, 0), modifiers.shift),
            ("arrowup", false) => self.move_cursor(point(0, -1), modifiers.shift),
            ("arrowdown", false) => self.move_cursor(point(0, 1), modifiers.shift),
            ("a", false) => self.pan(point(across, 0)),
            ("d", false) => self.pan(point(-across, 0)),
            ("w", false) => self.pan(point(0, down)),
            ("s", false) => self.pan(point(0, -down)),
            ("enter", false) if self.floating.is_none() => self.activate_cursor(),
            _ => {
                let Some(command) = self.shortcut(&key, modifiers) else { return false };
                let result = self.apply(command, Origin::User);
                let _ = self.reported(result);
            }
        }
        self.needs_paint = true;
        true
    }

    fn shortcut(&self, key: &str, modifiers: Modifiers) -> Option<Command> {
        let can_edit = !self.readonly;
        let has_piece = self.selection.is_some() || self.floating.is_some();
        let selection = Command::Selection;
        let (command, is_offered) = match (key, modifiers.command) {
            ("z", true) if !modifiers.shift => (Command::Undo, can_edit),
            ("z" | "y", true) => (Command::Redo, can_edit),
            ("a", true) => (selection(SelectionAction::All), self.offers(Group::Tools)),
            (_, true) => return None,
            (" ", _) => (
                Command::PlayOrPause,
                self.offers(Group::Play) || self.is_running() || self.mode == Mode::Edit,
            ),
            ("n", _) => (Command::Step(1), self.offers(Group::Step)),
            ("b", _) => (Command::Back(1), self.offers(Group::Timeline)),
            ("r", _) => (Command::Reset, self.offers(Group::Reset)),
            ("+" | "=", _) => (Command::Zoom { closer: true }, true),
            ("-", _) => (Command::Zoom { closer: false }, true),
            ("f", _) => (Command::Fit, true),
            ("e", _) => (Command::Mode(Mode::Explain), self.offers(Group::Modes)),
            ("p", _) => (Command::Mode(Mode::Predict), self.offers(Group::Modes)),
            ("c", _) => (Command::Predict(PredictAction::Check), self.mode == Mode::Predict),
            ("?", _) => (Command::Section(Group::Help), self.offers(Group::Help)),
            ("enter", _) => (selection(SelectionAction::Place), true),
            ("m", _) => (selection(SelectionAction::Move), self.selection.is_some()),
            ("t", _) => (selection(SelectionAction::Rotate), has_piece),
            ("h", _) => (selection(SelectionAction::Mirror), has_piece),
            ("v", _) => (selection(SelectionAction::Flip), has_piece),
            ("delete" | "backspace", _) => {
                (selection(SelectionAction::Delete), self.selection.is_some())
            }
            ("escape", _) => (selection(SelectionAction::None), has_piece || self.notice.is_some()),
            _ => return None,
        };
        is_offered.then_some(command)
    }

    /// Shows the cursor when the keyboard brings the focus to the board, and hides it afterwards.
    pub fn show_cursor(&mut self, shown: bool) {
        if shown {
            self.input.point_at(Some(self.cursor_cell()));
        }
        (self.input.shows_cursor, self.needs_paint) = (shown, true);
    }

    fn move_cursor(&mut self, by: Point, selects: bool) {
        let from = self.cursor_cell();
        let to = self.surface().locate(from + by).unwrap_or(from);
        if let Some(floating) = &self.floating {
            self.float_to(floating.area.corner() + by);
        } else if selects && self.offers(Group::Tools) {
            self.enter_edit_mode();
            let (anchor, end) =
                self.input.stretch.filter(|_| self.selection.is_some()).unwrap_or((from, from));
            let end = if to == from { end } else { end + by };
            self.input.stretch = Some((anchor, end));
            self.select_between(anchor, end);
        } else {
            self.input.stretch = None;
        }
        self.input.point_at(Some(to));
        self.input.shows_cursor = true;
        self.camera.reveal(to);
        self.announcement = Some(self.describe(to));
    }

    /// Enter does what a click does.
    fn activate_cursor(&mut self) {
        let (cell, was_running) = (self.cursor_cell(), self.is_running());
        self.show_cursor(true);
        let edits = !self.readonly && matches!(self.mode, Mode::Watch | Mode::Edit);
        if edits {
            self.enter_edit_mode();
            if was_running {
                return;
            }
        }
        if edits || self.mode == Mode::Predict {
            self.touch_cells(vec![cell], &mut false);
        }
        self.announcement = Some(self.describe(cell));
    }

    /// What a screen reader says about the cell under the cursor.
    fn describe(&self, cell: Point) -> Message {
        let explanation = explain(&self.run.universe, cell);
        let state = if explanation.alive { &status::ALIVE } else { &status::DEAD };
        let described = |phrase: &'static crate::text::Phrase| {
            phrase.message().text(&cell.x.to_string()).text(&cell.y.to_string()).nested(state)
        };
        match self.mode {
            _ if self.explains_cells() => {
                described(&status::CELL_EXPLAINED).nested(explanation.sentence())
            }
            Mode::Predict if self.prediction.marks.contains(cell) => {
                described(&status::CELL_MARKED)
            }
            _ => described(&status::CELL),
        }
    }
}
