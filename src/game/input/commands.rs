//! Routes what pointers and keys do on the board.

use crate::game::annotations::commands as annotating;
use crate::game::board::commands as starting;
use crate::game::display::settings::Mode;
use crate::game::editor::selection as selecting;
use crate::game::history::UndoAction;
use crate::game::parts::Game;
use crate::game::protocol::command::{Command, Origin, PointerCommand, SelectionAction};
use crate::game::protocol::error::GameError;
use crate::game::protocol::event::Event;
use crate::game::protocol::message::{CellState, Message};
use crate::game::protocol::outbox::Notice;
use analysis::explain;
use rules::geometry::Point;

/// Whether the flat board stays as it is. The mouse crosses it far more often than anything shows of that.
pub fn is_unseen(game: &Game, command: &Command) -> bool {
    if matches!(command, Command::Turn(_)) {
        return true;
    }
    let Command::PointerCommand(PointerCommand::PointAt(cell)) = command else { return false };
    !game.cursor.is_shown() && (game.settings.mode == Mode::Watch || *cell == game.cursor.cell())
}

pub fn route(game: &mut Game, hand: PointerCommand) -> Result<(), GameError> {
    let surface = game.universe().surface();
    let cursor = game.cursor.position(game.viewport.camera(), surface);
    match hand {
        PointerCommand::Touch => game.outbox.dismiss_if(|notice| !notice.is_question()),
        PointerCommand::PointAt(cell) => game.cursor.point_at(cell, false),
        PointerCommand::ShowCursor(true) => game.cursor.point_at(Some(cursor), true),
        PointerCommand::ShowCursor(false) => game.cursor.point_at(game.cursor.cell(), false),
        PointerCommand::MoveCursor { to, selects } => {
            if !selects {
                game.editor.end_keyboard_selection();
            }
            game.cursor.point_at(Some(to), true);
            game.viewport.reveal(to);
        }
        PointerCommand::Describe => game.outbox.announce(Some(describe(game, cursor))),

        PointerCommand::Pan(by) => game.viewport.pan(by),
        PointerCommand::ZoomAbout(factor, at) => {
            game.viewport.zoom(factor, at, game.history.universe())
        }
        PointerCommand::RestoreCamera(camera) => game.viewport.restore_camera(camera),

        PointerCommand::StartEditing => {
            let is_casual = game.settings.mode != Mode::Edit || game.editor.is_implicit;
            game.start_editing();
            game.editor.is_implicit = is_casual;
            // Stores the cells for the undo step that is likely to follow.
            game.prepare(Origin::User, async {}, |_, ()| Ok(()))?;
        }
        PointerCommand::Paint { cells, begins } => {
            let mut cells = game.editor.cells_to_invert(cells, game.history.universe());
            game.outbox.dismiss_if(Notice::is_limit_error);
            let admitted = game.task.admit(&mut cells);
            game.editor.paint(&cells, begins, &mut game.history);
            admitted?;
        }
        PointerCommand::DiscardStroke => {
            if game.editor.forget_stroke() {
                starting::travel(game, UndoAction::Discard, Origin::User)?;
            }
        }
        PointerCommand::AskToZoomIn => game.outbox.show_notice(Message::ZoomInToDraw),
        PointerCommand::Mark(cells) => {
            cells.into_iter().for_each(|cell| game.prediction.toggle(cell));
            game.outbox.emit(Event::PredictionChanged);
        }
        PointerCommand::Outline { anchor, end, is_done } => {
            annotating::draw(game, anchor, end, is_done)?
        }
        PointerCommand::CancelDraft => game.draft.set_kind(None),

        PointerCommand::Select { anchor, end } => game.editor.select(anchor, end, surface),
        PointerCommand::ExtendSelection { from, by } => {
            game.start_editing();
            game.editor.extend_selection(from, by, surface);
        }
        PointerCommand::Deselect => game.editor.deselect(),
        PointerCommand::Lift => selecting::lift(game, Origin::User)?,
        PointerCommand::Hover { cell, has_rested } => game.editor.hover(cell, has_rested, surface),
        PointerCommand::FloatTo(corner) => game.editor.float_to(corner, surface),
        PointerCommand::Place => selecting::act(game, SelectionAction::Place, Origin::User)?,
        PointerCommand::PutBack => game.editor.put_back(),
    }
    Ok(())
}

/// What a screen reader says about a cell.
fn describe(game: &Game, cell @ Point { x, y }: Point) -> Message {
    let explanation = explain(game.universe(), cell);
    let state = if explanation.alive { CellState::IsAlive } else { CellState::IsDead };
    if game.explains_cells() {
        Message::CellExplained { x, y, state, reason: explanation.reason() }
    } else if game.prediction.marks().contains(&cell) {
        Message::CellMarked { x, y, state }
    } else {
        Message::Cell { x, y, state }
    }
}
