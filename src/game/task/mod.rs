//! The task that the attributes set, and how far the pupil has come with it. The grades themselves
//! come from `analysis::task`, and the limits on editing are enforced in `permissions`.

mod commands;
mod grading;
#[cfg(test)]
mod tests;
mod view;

pub use commands::{TaskAction, TaskCommand, handle, return_to_start};
pub use grading::{check_job, grading_batch, setup_error};
pub use view::{TaskView, Work, task_view, work};

use super::document::Snapshot;
use super::history::Run;
use analysis::task::{
    CellStates, Goal, Grade, Guess, Limits, MAX_TASK_CELLS, Submission, TaskSetup,
};
use rules::geometry::Rect;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

const MAX_WRONG_GUESSES: usize = 3;

/// The part of a task that survives a crash, and the element's removal from the page.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Progress {
    /// The teacher's pattern.
    original: Option<Snapshot>,
    attempts: u32,
    /// The latest predictions in a row that were right at the first try.
    streak: Vec<Guess>,
    /// The generations whose answers a wrong try has shown. After Start again, neither they nor
    /// those before them count as first tries.
    missed: Vec<u64>,
    /// The latest wrong first tries, oldest first.
    wrong_guesses: Vec<Guess>,
}

#[derive(Default)]
pub struct PupilTask {
    pub text: Option<String>,
    pub goal: Option<Goal>,
    pub limits: Limits,
    /// The `editable` area of a task that a teacher is writing. It is outlined, but is no limit yet.
    preview_area: Option<Rect>,
    pub hides_settling: bool,
    progress: Progress,
    /// The teacher's cells, and those in which the pupil's start differs. Both are `None` if the board
    /// has too many cells for a task.
    original_cells: Option<Rc<CellStates>>,
    changed_cells: Option<Rc<CellStates>>,
    /// Counts the pupil's changes, so that a slow check is not taken for that of a later board.
    version: u64,
    result: Option<Grade>,
}

impl PupilTask {
    /// While a task is active, only the start can be edited, and no other board can take its place.
    pub fn is_active(&self) -> bool {
        self.goal.is_some() || self.limits.is_restricted()
    }

    /// Whether the board shows a later generation than the one that the pupil can edit.
    pub fn is_past_start(&self, run: &Run) -> bool {
        self.is_active() && run.generations_since_start() > 0
    }

    pub fn is_only_predicting(&self) -> bool {
        self.goal.as_ref().is_some_and(Goal::is_only_predicting)
    }

    pub fn wanted_predictions(&self) -> Option<u64> {
        self.goal.as_ref()?.predictions()
    }

    pub fn outlined_area(&self) -> Option<Rect> {
        self.limits.editable.or(self.preview_area)
    }

    pub fn original(&self) -> Option<&Snapshot> {
        self.progress.original.as_ref()
    }

    pub fn original_cells(&self) -> Option<&Rc<CellStates>> {
        self.original_cells.as_ref()
    }

    pub fn changed_cells(&self) -> Option<&Rc<CellStates>> {
        self.changed_cells.as_ref()
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Attempts and predictions count for one goal only.
    pub fn set_goal(&mut self, goal: Option<Goal>) {
        if goal != self.goal {
            self.goal = goal;
            self.progress =
                Progress { original: self.progress.original.take(), ..Progress::default() };
            self.forget_result();
        }
    }

    /// Call [`Self::update_changed_cells`] next.
    pub fn start_with(&mut self, original: Option<Snapshot>) {
        self.set_progress(Progress { original, ..Progress::default() });
    }

    /// Goes on after a crash or a removal from the page, with the pupil's start pattern.
    pub fn restore(&mut self, progress: Progress, start: &Snapshot) {
        match progress.original {
            _ if !self.is_active() => {}
            Some(_) => self.set_progress(progress),
            None => self.start_with(Some(start.clone())),
        }
        self.update_changed_cells(start);
    }

    fn set_progress(&mut self, progress: Progress) {
        self.original_cells = progress.original.as_ref().and_then(list_cells).map(Rc::new);
        self.progress = progress;
    }

    /// Call this whenever the pupil's start pattern may have changed.
    pub fn update_changed_cells(&mut self, start: &Snapshot) {
        let original = self.original_cells.as_deref();
        self.changed_cells =
            original.and_then(|cells| Some(Rc::new(changes(cells, list_cells(start)?))));
        self.forget_result();
    }

    fn forget_result(&mut self) {
        self.result = None;
        self.version += 1;
    }

    pub fn set_streak(&mut self, streak: Vec<Guess>) {
        self.progress.streak = streak;
        self.forget_result();
    }

    /// So many generations after the start, predictions are first tries again.
    fn first_counted_generation(&self) -> u64 {
        self.progress.missed.iter().max().map_or(0, |latest| latest.saturating_add(1))
    }

    /// Takes stored predictions. An unfinished streak loses those that a missed generation would end.
    fn resume_predictions(&mut self, mut streak: Vec<Guess>, missed: Vec<u64>) {
        self.progress.missed = missed;
        if self.wanted_predictions() > Some(streak.len() as u64) {
            streak.retain(|guess| guess.after >= self.first_counted_generation());
        }
        self.set_streak(streak);
    }

    /// Takes a round's first try, and returns whether it has completed or broken the streak.
    pub fn record_guess(&mut self, guess: Guess, is_right: bool) -> bool {
        let wanted = self.wanted_predictions().unwrap_or(0) as usize;
        if self.progress.streak.len() >= wanted {
            return false;
        }
        if self.progress.streak.last().is_some_and(|last| last.after >= guess.after) {
            self.set_streak(Vec::new());
        }
        if is_right && guess.cells.is_empty() && self.progress.streak.is_empty() {
            // No change is left to begin a streak with, so Start again must give a fresh chance.
            self.progress.missed.clear();
            return false;
        }
        if guess.after < self.first_counted_generation() {
            self.set_streak(Vec::new());
            return false;
        }
        if is_right {
            self.progress.streak.push(guess);
            self.forget_result();
            return self.progress.streak.len() == wanted;
        }
        if self.is_only_predicting() {
            self.progress.missed.push(guess.after);
        }
        let wrong = &mut self.progress.wrong_guesses;
        wrong.push(guess);
        wrong.drain(..wrong.len().saturating_sub(MAX_WRONG_GUESSES));
        self.set_streak(Vec::new());
        true
    }

    /// Returns `None` if there is no goal, or the teacher's pattern is too large.
    fn setup(&self, start: &Snapshot) -> Option<TaskSetup> {
        Some(TaskSetup {
            goal: self.goal.clone()?,
            limits: self.limits,
            given: self.original_cells.clone()?,
            given_rule: self.original()?.rule.clone(),
            transition: start.transition(),
            surface: start.surface,
        })
    }

    /// Returns `None` if the pupil's pattern is too large.
    fn submission(&self) -> Option<Submission> {
        Some(Submission {
            guesses: self.progress.streak.clone(),
            wrong_guesses: self.progress.wrong_guesses.clone(),
            ..Submission::of(
                self.changed_cells.as_deref()?,
                self.original_cells.as_deref()?,
                &self.original()?.rule,
            )
        })
    }
}

/// Returns the cells that differ from the original, with their new states.
fn changes(original: &CellStates, mut cells: CellStates) -> CellStates {
    original.keys().for_each(|&cell| _ = cells.entry(cell).or_insert(0));
    cells.retain(|cell, state| original.get(cell) != Some(state));
    cells
}

fn list_cells(board: &Snapshot) -> Option<CellStates> {
    board.cells.list(MAX_TASK_CELLS)
}
