//! Which cells a task lets a pupil change: only those of the start, within `editable` and `max-edits`.

use crate::game::board::BoardCommand;
use crate::game::display::DisplayCommand;
use crate::game::editor::{EditorCommand, Floating, SelectionAction};
use crate::game::input::PointerCommand;
use crate::game::mode::Mode;
use crate::game::protocol::Command;
use crate::game::task::PupilTask;
use analysis::task::{CellStates, LimitError, Limits, MAX_TASK_CELLS};
use engine::Universe;
use rules::geometry::Cell;
use std::rc::Rc;

const TOO_LARGE: LimitError = LimitError::TooLargeForTask { max: MAX_TASK_CELLS };

/// A copy of the limits, which a pending edit can keep.
pub struct EditLimits {
    limits: Limits,
    /// The teacher's cells, and those that differ. They are unknown if the board is too large for a task.
    cells: Option<(Rc<CellStates>, Rc<CellStates>)>,
}

impl EditLimits {
    pub(super) fn of(task: &PupilTask) -> EditLimits {
        EditLimits {
            limits: task.limits,
            cells: task.original_cells().cloned().zip(task.changed_cells().cloned()),
        }
    }

    /// Keeps those of the cells that may be changed. The error says why the others may not.
    pub fn retain_allowed(&self, cells: &mut Vec<Cell>) -> Result<(), LimitError> {
        match &self.cells {
            Some((given, changed)) => self.limits.retain_allowed(cells, given, changed),
            None if self.limits.is_restricted() => {
                cells.clear();
                Err(TOO_LARGE)
            }
            None => Ok(()),
        }
    }

    /// A piece is placed whole or not at all.
    pub async fn check_piece(
        &self,
        piece: &Floating,
        universe: &Universe,
    ) -> Result<(), LimitError> {
        if !self.limits.is_restricted() {
            return Ok(());
        }
        if piece.cell_count() > 2 * MAX_TASK_CELLS {
            return Err(TOO_LARGE);
        }
        // Cells that return to the teacher's state come first, since they make room for the others.
        let returns =
            |cell: &Cell| self.cells.as_ref().is_some_and(|(_, all)| all.contains_key(&cell.at));
        let (mut cells, others): (Vec<_>, _) =
            piece.changes(universe).await.into_iter().partition(returns);
        cells.extend(others);
        self.retain_allowed(&mut cells)
    }
}

/// A command that edits. In a task, it first takes the board back to its start.
#[derive(PartialEq, Eq)]
pub enum StartEdit {
    /// It was aimed at the cells of a later generation, so it is dropped.
    OfShownCells,
    /// It still makes sense at the start, so it runs there.
    Anywhere,
}

pub fn start_edit_of(command: &Command) -> Option<StartEdit> {
    use PointerCommand::{Lift, Paint, Place, StartEditing};
    match command {
        Command::Editor(EditorCommand::Selection(SelectionAction::None)) => None,
        Command::Editor(EditorCommand::Selection(_))
        | Command::Pointer(Paint { .. } | Lift | Place) => Some(StartEdit::OfShownCells),
        Command::Editor(EditorCommand::Tool(_))
        | Command::Pointer(StartEditing)
        | Command::Display(DisplayCommand::Mode(Mode::Edit))
        | Command::Board(BoardCommand::Load(..)) => Some(StartEdit::Anywhere),
        _ => None,
    }
}
