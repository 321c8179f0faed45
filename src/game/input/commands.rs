//! Routes what pointers and keys do on the board.

use crate::game::annotations::commands as annotating;
use crate::game::board::commands as starting;
use crate::game::display::settings::Mode;
use crate::game::editor::selection as selecting;
use crate::game::history::Travel;
use crate::game::parts::Game;
use crate::game::protocol::command::{Command, Hand, Origin, SelectionAction};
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
    let Command::Hand(Hand::PointAt(cell)) = command else { return false };
    !game.cursor.is_shown() && (game.settings.mode == Mode::Watch || *cell == game.cursor.cell())
}

pub fn route(game: &mut Game, hand: Hand) -> Result<(), GameError> {
    let surface = game.universe().surface();
    let cursor = game.cursor.place(game.viewport.camera(), surface);
    match hand {
        Hand::Touch => game.outbox.dismiss_if(|notice| !notice.is_question()),
        Hand::PointAt(cell) => game.cursor.point_at(cell, false),
        Hand::ShowCursor(true) => game.cursor.point_at(Some(cursor), true),
        Hand::ShowCursor(false) => game.cursor.point_at(game.cursor.cell(), false),
        Hand::MoveCursor { to, selects } => {
            if !selects {
                game.editor.end_stretch();
            }
            game.cursor.point_at(Some(to), true);
            game.viewport.reveal(to);
        }
        Hand::Describe => game.outbox.announce(Some(describe(game, cursor))),

        Hand::Pan(by) => game.viewport.pan(by),
        Hand::ZoomAbout(factor, at) => game.viewport.zoom(factor, at, game.history.universe()),
        Hand::RestoreCamera(camera) => game.viewport.return_to(camera),

        Hand::StartEditing => {
            let is_casual = game.settings.mode != Mode::Edit || game.editor.is_casual;
            game.start_editing();
            game.editor.is_casual = is_casual;
            // Stores the cells for the undo step that is likely to follow.
            game.prepare(Origin::User, async {}, |_, ()| Ok(()))?;
        }
        Hand::Paint { cells, begins } => {
            let mut cells = game.editor.affected(cells, game.history.universe());
            game.outbox.dismiss_if(Notice::is_breach);
            let admitted = game.exercise.admit(&mut cells);
            game.editor.paint(&cells, begins, &mut game.history);
            admitted?;
        }
        Hand::TakeBackStroke => {
            if game.editor.forget_stroke() {
                starting::travel(game, Travel::Retract, Origin::User)?;
            }
        }
        Hand::AskToZoomIn => game.outbox.inform(Message::ZoomInToDraw),
        Hand::Mark(cells) => {
            cells.into_iter().for_each(|cell| game.prediction.toggle(cell));
            game.outbox.emit(Event::PredictionChanged);
        }
        Hand::Outline { anchor, end, is_done } => annotating::draw(game, anchor, end, is_done)?,
        Hand::StopAiming => game.easel.set_aim(None),

        Hand::Select { anchor, end } => game.editor.select(anchor, end, surface),
        Hand::Stretch { from, by } => {
            game.start_editing();
            game.editor.stretch(from, by, surface);
        }
        Hand::Deselect => game.editor.deselect(),
        Hand::Lift => selecting::lift(game, Origin::User)?,
        Hand::Hover { cell, has_aimed } => game.editor.hover(cell, has_aimed, surface),
        Hand::FloatTo(corner) => game.editor.float_to(corner, surface),
        Hand::Place => selecting::act(game, SelectionAction::Place, Origin::User)?,
        Hand::PutBack => game.editor.put_back(),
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
