//! What can be done with a task: check it, watch why it fails, return to its start, or start again.

use super::PupilTask;
use super::grading::check_job;
use crate::game::Game;
use crate::game::display::InitialView;
use crate::game::document::Document;
use crate::game::history::Run;
use crate::game::jobs::{Commit, Job, JobKind, PendingEdit};
use crate::game::mode::Mode;
use crate::game::protocol::{Event, GameError, Message, Notice, Origin, keywords};
use analysis::task::Submission;
use rules::geometry::Rect;
use serde::Deserialize;

keywords!(
    /// `review` is a check that does not count as an attempt.
    TaskAction { Check, Review, Watch, Return, Restart }
);

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum TaskCommand {
    Task(TaskAction),
    /// Puts stored work on the board, with its attempts and the generations that were predicted wrongly.
    Resume(Submission, u32, Vec<u64>),
    /// Outlines the area that a teacher means to make editable.
    ShowEditableArea(Option<Rect>),
    /// Keeps the board from saying how its pattern has settled, which a question may ask.
    HideSettling(()),
}

pub fn handle(game: &mut Game, command: TaskCommand, origin: Origin) -> Result<(), GameError> {
    let (task, run) = (&game.task, game.history.run());
    match command {
        TaskCommand::Task(TaskAction::Check) if origin == Origin::User => {
            let job = check_job(task, run, true, origin)?;
            game.end_jobs(|job| job.is_users(JobKind::Grade));
            game.queue.push(job);
            return_to_start(game, origin, |_| {})?;
        }
        TaskCommand::Task(TaskAction::Check) => {
            game.queue.push(check_job(task, run, true, origin)?)
        }
        TaskCommand::Task(TaskAction::Review) => {
            game.queue.push(check_job(task, run, false, origin)?)
        }
        TaskCommand::Task(TaskAction::Return) => return_to_start(game, origin, |_| {})?,
        TaskCommand::Task(TaskAction::Watch) => {
            let generations = task.result.as_ref().map_or(0, |grade| grade.generations_to_show);
            return_to_start(game, origin, move |game| demonstrate(game, generations))?;
        }
        TaskCommand::Task(TaskAction::Restart) => {
            let had_changes = task.changed_cells().is_none_or(|cells| !cells.is_empty());
            let notice = had_changes.then(|| Notice::with_undo(Message::TaskRestarted));
            let edit = restart(task, run.document(), |commit| commit.with_notice(notice))?;
            game.pause();
            game.start_edit(edit, origin)?;
        }
        TaskCommand::Resume(submission, attempts, missed) => {
            let edit = restart(task, run.document(), move |commit| {
                commit.try_then(move |game| resume(game, submission, attempts, missed))
            })?;
            game.pause();
            game.start_edit(edit, origin)?;
        }
        TaskCommand::ShowEditableArea(area) => game.task.preview_area = area,
        TaskCommand::HideSettling(()) => game.task.hides_settling = true,
    }
    Ok(())
}

/// Rewinds to the generation that the pupil can edit. That is no undo step, since nothing is lost.
pub fn return_to_start(
    game: &mut Game,
    origin: Origin,
    follow_up: impl FnOnce(&mut Game) + 'static,
) -> Result<(), GameError> {
    game.pause();
    if !game.task.is_past_start(game.run()) {
        follow_up(game);
        return Ok(());
    }
    game.end_jobs(Job::moves_run);
    game.start_edit(rewind(game.run().document().clone()).then(follow_up), origin)
}

fn rewind(document: Document) -> PendingEdit {
    PendingEdit::new(async {
        let run = Run::new(document).await;
        Ok(Commit::change(|history| history.restart(run)).then(|game| {
            if game.viewport.follows() || !game.viewport.shows_any_of(game.history.universe()) {
                game.viewport.stop_following();
                game.show_initial_view();
            }
            game.announce_summary();
        }))
    })
}

/// Plays so many generations, to show what a check has found.
fn demonstrate(game: &mut Game, generations: u64) {
    game.play();
    if !game.universe().surface().is_bounded() {
        game.viewport.show_view(InitialView::Follow);
    }
    game.playback.demonstration_end = Some(game.run().stats().generation + generations);
}

/// Brings back the teacher's pattern, as an undo step. `complete` adds to the commit.
fn restart(
    task: &PupilTask,
    document: &Document,
    complete: impl FnOnce(Commit) -> Commit + 'static,
) -> Result<PendingEdit, GameError> {
    let document = document.with_original(task.original().ok_or(GameError::NoGoal)?.clone());
    Ok(PendingEdit::new(async {
        let run = Run::new(document).await;
        Ok(complete(Commit::change(|history| history.open(run)).then(show_restarted)))
    }))
}

fn show_restarted(game: &mut Game) {
    game.prediction = Default::default();
    if game.task.is_only_predicting() {
        game.set_mode(Mode::Predict);
    }
    game.viewport.stop_following();
    game.show_initial_view();
    game.outbox.emit(Event::Edit);
}

/// Applies stored work to the teacher's pattern. Undo must not lead back to someone else's work.
fn resume(
    game: &mut Game,
    submission: Submission,
    attempts: u32,
    missed: Vec<u64>,
) -> Result<(), GameError> {
    let (board, may_edit) = (game.universe().surface().rect(), !game.task.is_only_predicting());
    let given = game.task.original_cells().cloned().unwrap_or_default();
    let mut cells = submission.changes(&given, game.universe().rule());
    cells.retain(|cell| may_edit && board.contains(cell.at));
    let Submission { guesses, wrong_guesses, .. } = submission;
    let commit = Commit::change(move |history| {
        if !cells.is_empty() {
            history.set(&cells);
        }
        history.clear_undo_steps();
    });
    commit.apply(game)?;
    game.task.resume_predictions(guesses, missed);
    game.task.progress.attempts = attempts;
    game.task.progress.wrong_guesses = wrong_guesses;
    Ok(())
}
