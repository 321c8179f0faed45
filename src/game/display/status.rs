//! The status line under the board, and the notices over it.

use crate::game::Game;
use crate::game::analysis::Finding;
use crate::game::annotations::DraftKind;
use crate::game::input::BoardAction;
use crate::game::jobs::Activity;
use crate::game::mode::Mode;
use crate::game::protocol::{Message, Notice};
use analysis::PatternKind;
use rules::geometry::Point;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Status {
    hint: Option<Message>,
    /// There is more to see, and a plain drag does something else than move the view.
    shows_pan_hint: bool,
    /// There is an edit mode to leave, or a tool to put down.
    is_editing: bool,
    /// The picture leaves generations out, since it would flash.
    is_flash_filtered: bool,
    /// The cell under the pointer or the cursor.
    cell: Option<Point>,
    /// The keyboard's cursor is in use.
    has_cursor: bool,
    is_placing: bool,
    can_undo: bool,
    /// Cells have been changed by hand.
    has_manual_edits: bool,
    draft: Option<DraftKind>,
    announcement: Option<Message>,
    /// What a long job is doing, and its percentage.
    progress: Option<(Activity, u32)>,
    notices: Vec<Message>,
    is_error: bool,
    is_question: bool,
    offers_undo: bool,
    /// A pattern waits for its rule's file.
    wants_rule_file: bool,
}

pub fn status(game: &Game) -> Status {
    let context = game.input_context();
    let notice = game.outbox.notice().filter(|notice| !notice.is_limit_error());
    let markup_errors = game.outbox.markup_errors().cloned().map(Message::Error);
    let is_watching = context.mode == Mode::Watch && !context.is_drafting();
    let pans_by_dragging = context.board_action() == BoardAction::Look || context.drag_pans();
    Status {
        hint: run_message(game).filter(|_| is_watching).or_else(|| game.hint()),
        shows_pan_hint: context.camera.can_pan() && !pans_by_dragging,
        // Beside a task, a Done button would seem to hand it in.
        is_editing: (context.mode == Mode::Edit && !game.task.is_active())
            || context.has_active_tool(),
        is_flash_filtered: game.viewport.flash_filter.is_active(),
        cell: game.cursor.cell(),
        has_cursor: game.cursor.is_shown(),
        is_placing: game.is_placing(),
        can_undo: game.history.can_undo(),
        has_manual_edits: game.run().document().drawn_cells() > 0,
        draft: game.draft.kind(),
        announcement: game.outbox.announcement().cloned(),
        progress: game.queue.progress(&game.history),
        notices: markup_errors.chain(notice.map(|notice| notice.message.clone())).collect(),
        is_error: notice.is_none_or(Notice::is_error),
        is_question: notice.is_some_and(Notice::is_question),
        wants_rule_file: game.added_rules.waiting.is_some()
            && context.may_edit
            && notice.is_none_or(Notice::is_error),
        offers_undo: notice.is_some_and(Notice::offers_undo) && context.may_edit,
    }
}

/// Says that the run has come to its stop, or that the pattern has settled.
fn run_message(game: &Game) -> Option<Message> {
    let generation = game.run().stats().generation;
    if !game.is_running() && game.notes().stop_at == Some(generation) {
        return Some(Message::HintStopped { generation });
    }
    let (verdict, generation) = game.playback.settled().filter(|_| !game.task.hides_settling)?;
    let finding = Finding::of(verdict, game.universe().rule())?;
    Some(match verdict.kind {
        PatternKind::Spaceship => Message::Travelling { finding, generation },
        _ => Message::Settled { finding, generation },
    })
}
