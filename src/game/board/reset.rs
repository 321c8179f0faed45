//! Decides what Reset does. The button is kinder than the method `reset()`: it never takes back what
//! was drawn before the first step.

use crate::game::history::Run;
use crate::game::jobs::{Commit, Job, PendingEdit};
use crate::game::playback::Movement;
use crate::game::protocol::{GameError, Message, Notice, Origin};
use crate::game::{Game, task};

pub fn reset(game: &mut Game, origin: Origin) -> Result<(), GameError> {
    let run = game.history.run();
    let (document, now) = (run.document(), run.stats().generation);
    let is_at_start = now == document.reset_generation();

    if origin != Origin::User {
        // With no run to take back, the method goes on to the author's pattern, unless that was empty.
        let drops_first_edit = is_at_start && !document.was_opened_empty();
        return game.start_edit(revert(run, drops_first_edit, None), origin);
    }

    let notice = game.outbox.take_notice();
    if game.task.is_past_start(run) {
        return task::return_to_start(game, origin, Game::show_start);
    }
    match document.notes().start_generation {
        // A start that was chosen on screen keeps what was drawn on the way there.
        Some(start) if can_rewind_to(run, start) => {
            game.go_to(start, origin)?;
            game.show_start();
        }
        // A second press leaves the cells, and the first one's offer to undo.
        None if is_at_start && !document.has_own_edits_after(now) => {
            game.show_start();
            if let Some(notice) = notice.filter(Notice::offers_undo) {
                game.outbox.show(notice);
            }
        }
        _ => {
            // The rule and the surface of later edits stay, so only their drawings are missed.
            let later_edits = document.edits_after(document.reset_generation());
            let dropped = later_edits.iter().find(|edit| edit.drawn > 0);
            let message =
                dropped.map(|edit| Message::DroppedEdits { generation: edit.board.generation });
            game.start_edit(revert(run, false, message), origin)?;
        }
    }
    Ok(())
}

/// Rewinding would take back a new rule or surface, which Reset must keep.
fn can_rewind_to(run: &Run, generation: u64) -> bool {
    let then = run.document().latest_up_to(generation);
    (&then.rule, then.surface) == (run.universe().rule(), run.universe().surface())
        && generation >= run.timeline().first()
}

/// Drops the user's later edits and starts the run anew, as one undo step.
fn revert(run: &Run, drops_first_edit: bool, message: Option<Message>) -> PendingEdit {
    let (document, now) = (run.document().clone(), run.stats().generation);
    PendingEdit::new(async move {
        let (document, cut_off) = document.revert(drops_first_edit, now).await;
        let run = Run::at_reset_generation(document).await;
        let message =
            if cut_off > 0 { Some(Message::CellsCutOff { count: cut_off }) } else { message };
        let commit = Commit::change(move |history| {
            history.record_erasure(run.stats().generation, cut_off);
            history.open(run);
        });
        let commit = commit.then(Game::show_start).then(step_to_chosen_start);
        Ok(commit.with_notice(message.map(Notice::with_undo)))
    })
}

/// Steps a run that has just been opened to the start that the user has chosen, if that is later.
pub fn step_to_chosen_start(game: &mut Game) {
    let now = game.run().stats().generation;
    if let Some(start) = game.notes().start_generation.filter(|&start| start > now) {
        game.queue.push(Job::movement(Movement::steps(start - now), Origin::User));
    }
}
