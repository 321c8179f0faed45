//! What a change of the cells or the notes means for the other parts of the game.
//!
//! [`History`](super::history::History) records each change in [`Changes`]. Handlers never apply
//! the effects themselves: that follows every command, commit, step and frame.

use super::Game;
use super::history::{CellChange, Changes};
use super::jobs::{Job, JobKind};
use super::mode::Mode;
use super::protocol::{Event, Message, Notice};
use super::storage::SaveCause;
use analysis::task::can_predict;

/// Returns how much the cells have changed since the last call.
pub fn apply_effects(game: &mut Game) -> CellChange {
    let changes = game.history.take_changes();
    discard_outdated_results(game, changes.change);
    update_notices(game, changes);
    update_author_options(game, changes);
    if changes.by_hand {
        game.outbox.emit(Event::Edit);
    }
    if changes.change >= CellChange::Edited && game.task.is_active() {
        update_task(game, changes);
    }
    if changes.change >= CellChange::Edited || changes.has_new_notes {
        game.outbox.emit(Event::Document);
        let document = game.history.run().document();
        game.autosave.document_changed(document, SaveCause::of(changes), &mut game.queue);
    }
    update_input_and_camera(game, changes);
    changes.change
}

fn discard_outdated_results(game: &mut Game, change: CellChange) {
    if change >= CellChange::Stepped {
        game.viewport.repaint();
        game.outbox.mark_stats_changed();
        game.prediction.start_round();
        game.editor.forget_placed();
    }
    if change >= CellChange::Jumped {
        game.playback.reset();
        game.clear_identification();
    }
    if change >= CellChange::Edited {
        game.clear_census();
    }
    if change == CellChange::Edited {
        game.end_jobs(Job::is_seek);
    }
    if change == CellChange::Opened {
        game.prediction.forget_rounds();
    }
}

fn update_notices(game: &mut Game, changes: Changes) {
    if changes.has_opened {
        game.outbox.take_notice();
    }
    // A notice's Undo button would now take back another step than the one that it names.
    if changes.has_new_undo_step || changes.by_undo {
        game.outbox.dismiss_if(Notice::offers_undo);
    }
    if let Some(generation) = changes.first_replaced_edit {
        game.outbox.show(Notice::with_undo(Message::ReplacedEdits { generation }));
    }
    // Nobody has asked for a page's first board, so a screen reader is not interrupted for it.
    if changes.by_undo || (changes.has_opened && !changes.is_first_board) {
        game.announce_summary();
    }
}

/// Once the user has chosen a rule or a surface, the author's no longer applies to later files.
fn update_author_options(game: &mut Game, changes: Changes) {
    if changes.by_user && changes.has_new_rule {
        game.author.clear_rule();
    }
    if changes.by_user && changes.has_new_surface {
        game.author.clear_surface();
    }
    if changes.by_hand || changes.change >= CellChange::Replaced {
        game.author.pattern_does_not_fit = false;
    }
}

fn update_task(game: &mut Game, changes: Changes) {
    let document = game.run().document().clone();
    if changes.change == CellChange::Opened && document.info().is_authored && !changes.by_undo {
        game.task.start_with(Some(document.start().clone()));
        // Undo would bring back the board of another task.
        game.history.clear_undo_steps();
    }
    game.task.set_streak(Vec::new());
    game.task.update_changed_cells(document.start());
    game.end_jobs(|job| job.is_users(JobKind::Grade));
}

fn update_input_and_camera(game: &mut Game, changes: Changes) {
    // Rewinding and replaying may also lead onto another surface, so it is compared each time.
    let surface = game.universe().surface();
    let has_other_surface = surface != game.viewport.surface();
    if has_other_surface {
        game.defaults.size = surface.size().unwrap_or(game.defaults.size);
        game.cursor.forget_cells();
    }
    if has_other_surface || changes.change >= CellChange::Replaced {
        game.editor.deselect();
        game.pointers.drop_gesture();
        game.draft.set_kind(None);
    }
    if changes.has_new_rule {
        game.pointers.drop_gesture();
        // A floating piece may have states that the new rule lacks.
        game.editor.put_back();
    }
    game.editor.keep_pen_for(game.history.universe().rule());
    if game.settings.mode == Mode::Predict && !can_predict(game.universe().rule()) {
        game.set_mode(Mode::Watch);
    }
    let has_other_lattice =
        game.universe().rule().is_hexagonal() != game.viewport.camera().is_hexagonal;
    if changes.change == CellChange::Opened {
        game.show_initial_view();
    } else if has_other_surface || has_other_lattice {
        game.fit();
    }
}
