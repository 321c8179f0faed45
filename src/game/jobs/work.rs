//! Runs, finishes and cancels the jobs in the queue.

use super::job::{Job, JobKind};
use crate::game::Game;
use crate::game::dispatch::dispatch;
use crate::game::effects::apply_effects;
use crate::game::history::CellChange;
use crate::game::protocol::{GameError, Outcome};
use engine::StepError;
use pausable::TimeBudget;
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum JobCommand {
    /// Ends all jobs but the saves. Commands that have waited for an edit run on the board as it is.
    Cancel,
    /// Completes the pending edit at once, because a script is about to read the board.
    FinishEdit,
    /// Ends a parallel job whose worker has crashed, which it does when it gets no more memory.
    FailJob(u32),
}

pub fn handle(game: &mut Game, command: JobCommand) {
    match command {
        JobCommand::Cancel => {
            game.end_jobs(|job| job.kind == JobKind::Edit);
            dispatch_waiting_commands(game);
            game.end_jobs(Job::is_ordinary);
            game.history.end_blank();
        }
        JobCommand::FinishEdit => _ = finish_edit(game),
        JobCommand::FailJob(id) => {
            if let Some(job) = game.queue.remove(id) {
                game.outbox.reject(job.origin, StepError::OutOfMemory.into());
            }
        }
    }
}

/// Works on the queue until it is empty or the budget is over.
pub fn work(game: &mut Game, budget: &mut TimeBudget) {
    game.queue.switch_turns();
    while let Some(index) = game.next_job().filter(|_| !budget.is_over()) {
        if game.queue.any(Job::is_steps) && !game.queue.any(Job::is_seek) {
            game.update_trail();
        }
        if !run_job(game, index, budget) {
            return;
        }
    }
}

/// Completes the pending edit without a pause, and returns whether there was one.
pub fn finish_edit(game: &mut Game) -> bool {
    let index = game.queue.position(JobKind::Edit);
    index.is_some_and(|index| run_job(game, index, &mut TimeBudget::unlimited()))
}

/// Returns whether the job is done.
fn run_job(game: &mut Game, index: usize, budget: &mut TimeBudget) -> bool {
    let finished = game.queue.advance(index, &mut game.history, budget);
    // Only playing watches each generation for a cycle.
    if apply_effects(game) == CellChange::Stepped {
        game.playback.reset_settle_detector();
    }
    let Some((job, result)) = finished else { return false };
    if let Err(error) = result.and_then(|commit| commit.apply(game)) {
        game.outbox.reject(job.origin, error);
    }
    if job.kind == JobKind::Edit {
        game.viewport.repaint();
        dispatch_waiting_commands(game);
    }
    true
}

fn dispatch_waiting_commands(game: &mut Game) {
    while let Some((command, origin)) = game.queue.pop_command() {
        if let Err(error) = dispatch(game, command, origin) {
            game.outbox.resolve(origin, Outcome::Failed { error });
        }
    }
}

impl Game {
    /// A stroke is saved only once it is over.
    fn next_job(&self) -> Option<usize> {
        self.queue.next(!self.pointers.has_gesture(), self.run().is_being_read())
    }

    pub(in crate::game) fn is_busy(&self) -> bool {
        self.next_job().is_some()
    }

    /// A move that ends early keeps the generations that it has made. Other jobs fail as cancelled.
    pub(in crate::game) fn end_jobs(&mut self, test: fn(&Job) -> bool) {
        while let Some(job) = self.queue.remove_first(test) {
            if job.moves_run() {
                self.viewport.repaint();
                self.announce_summary();
                self.outbox.resolve(job.origin, Outcome::Nothing);
            } else {
                self.outbox.resolve(job.origin, Outcome::Failed { error: GameError::Cancelled });
            }
        }
    }
}
