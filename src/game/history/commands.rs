//! Undo and Redo.

use super::undo::UndoAction;
use crate::game::Game;
use crate::game::jobs::{Commit, PendingEdit};
use crate::game::protocol::{GameError, Origin};
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum HistoryCommand {
    Undo,
    Redo,
}

pub fn handle(game: &mut Game, command: HistoryCommand, origin: Origin) -> Result<(), GameError> {
    match command {
        HistoryCommand::Undo if game.editor.floating().is_some() => game.editor.put_back(),
        HistoryCommand::Undo => undo_or_redo(game, UndoAction::Undo, origin)?,
        HistoryCommand::Redo => undo_or_redo(game, UndoAction::Redo, origin)?,
    }
    Ok(())
}

/// Does nothing if there is no step in that direction.
pub fn undo_or_redo(game: &mut Game, action: UndoAction, origin: Origin) -> Result<(), GameError> {
    let Some(run) = game.history.undo.target(action) else { return Ok(()) };
    let edit = PendingEdit::new(async move {
        let run = run.await;
        Ok(Commit::change(move |history| history.undo_or_redo(action, run)))
    });
    game.start_edit(edit, origin)
}
