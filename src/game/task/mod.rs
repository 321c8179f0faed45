//! The task that the attributes set, and how far the pupil has come with it.

pub mod commands;
#[cfg(test)]
mod tests;
pub mod view;

use crate::game::document::Snapshot;
use analysis::task::{
    Goal, Grade, Guess, LimitError, Limits, MOST_TASK_CELLS, Submission, TaskSetup,
};
use rules::geometry::Point;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::rc::Rc;

const MAX_WRONG_GUESSES: usize = 3;

/// What outlasts a removal from the page, and a crash.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Progress {
    /// The teacher's pattern.
    original: Option<Snapshot>,
    pub attempts: u32,
    /// The latest predictions that were right at the first try.
    streak: Vec<Guess>,
    /// The generations of the teacher's pattern whose answers a wrong try has shown. After Start
    /// again, neither they nor those before them are first tries.
    pub missed: Vec<u64>,
    /// The latest wrong first tries, oldest first.
    pub wrong_guesses: Vec<Guess>,
}

impl Progress {
    pub fn has_begun(&self) -> bool {
        self.original.is_some()
    }
}

#[derive(Default)]
pub struct PupilTask {
    pub text: Option<String>,
    pub goal: Option<Goal>,
    pub limits: Limits,
    pub progress: Progress,
    /// These two are unknown if the cells are too many.
    original_cells: Option<Rc<BTreeSet<Point>>>,
    changed_cells: Option<BTreeSet<Point>>,
    /// Counts the pupil's changes, so that a slow check is not taken for one of a later board.
    version: u64,
    result: Option<Grade>,
    /// Playing shows what a check has found, up to this generation.
    pub watches_until: Option<u64>,
}

impl PupilTask {
    /// Then only the start can be edited, and nothing else takes the board's place.
    pub fn is_active(&self) -> bool {
        self.goal.is_some() || self.limits.is_any()
    }

    pub fn is_only_predicting(&self) -> bool {
        self.goal.as_ref().is_some_and(Goal::is_only_predicting)
    }

    pub fn wanted_predictions(&self) -> Option<u64> {
        self.goal.as_ref()?.predictions()
    }

    pub fn original(&self) -> Option<&Snapshot> {
        self.progress.original.as_ref()
    }

    pub fn changed_cells(&self) -> Option<&BTreeSet<Point>> {
        self.changed_cells.as_ref()
    }

    pub fn streak(&self) -> &[Guess] {
        &self.progress.streak
    }

    pub fn result(&self) -> Option<&Grade> {
        self.result.as_ref()
    }

    pub fn version(&self) -> u64 {
        self.version
    }

    /// Attempts and predictions count for one goal.
    pub fn set_goal(&mut self, goal: Option<Goal>) {
        if goal != self.goal {
            (self.goal, self.progress.attempts) = (goal, 0);
            self.progress.missed.clear();
            self.progress.wrong_guesses.clear();
            self.set_streak(Vec::new());
        }
    }

    pub fn start_with(&mut self, given: Option<Snapshot>) {
        self.restore(Progress { original: given, ..Progress::default() });
    }

    /// Call [`Self::compare`] next.
    pub fn restore(&mut self, progress: Progress) {
        self.original_cells = progress.original.as_ref().and_then(listed).map(Rc::new);
        self.progress = progress;
    }

    /// Call whenever the pupil's start pattern may be another.
    pub fn update_changed_cells(&mut self, start: &Snapshot) {
        let given = self.original_cells.as_deref();
        self.changed_cells = given.and_then(|given| Some(given ^ &listed(start)?));
        self.forget_result();
    }

    pub fn forget_result(&mut self) {
        (self.result, self.version) = (None, self.version + 1);
    }

    pub fn set_result(&mut self, grade: Grade, version: u64) {
        if version == self.version {
            self.result = Some(grade);
        }
    }

    pub fn set_streak(&mut self, streak: Vec<Guess>) {
        self.progress.streak = streak;
        self.forget_result();
    }

    /// So many generations after the start, predictions are first tries again.
    pub fn first_counted_generation(&self) -> u64 {
        self.progress.missed.iter().max().map_or(0, |latest| latest.saturating_add(1))
    }

    /// Takes stored predictions, unless they begin a row that a missed generation would end.
    pub fn resume_predictions(&mut self, mut streak: Vec<Guess>, missed: Vec<u64>) {
        self.progress.missed = missed;
        if self.wanted_predictions() > Some(streak.len() as u64) {
            streak.retain(|guess| guess.after >= self.first_counted_generation());
        }
        self.set_streak(streak);
    }

    /// Takes a round's first try, unless the streak is long enough already. Says whether that has
    /// ended it, one way or the other.
    pub fn record_guess(&mut self, guess: Guess, is_right: bool) -> bool {
        let wanted = self.wanted_predictions().unwrap_or(0) as usize;
        if self.streak().len() >= wanted {
            return false;
        }
        if self.streak().last().is_some_and(|last| last.after >= guess.after) {
            self.set_streak(Vec::new());
        }
        if is_right && guess.marks.is_empty() && self.streak().is_empty() {
            // No change is left to begin a row with, so Start again must give a fresh chance.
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
            return self.streak().len() == wanted;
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

    /// Keeps those of the cells that a user may invert, and says why not the others.
    pub fn admit(&self, cells: &mut Vec<Point>) -> Result<(), LimitError> {
        match &self.changed_cells {
            Some(changed) => self.limits.admit(cells, changed),
            None if self.limits.is_any() => {
                cells.clear();
                Err(LimitError::TooLargeForATask { most: MOST_TASK_CELLS })
            }
            None => Ok(()),
        }
    }

    /// Nothing if the teacher's pattern is too large.
    pub fn setup(&self, goal: Goal, start: &Snapshot) -> Option<TaskSetup> {
        let (given, given_rule) = (self.original_cells.clone()?, self.original()?.rule);
        let (transition, surface) = (start.transition(), start.surface);
        Some(TaskSetup { goal, limits: self.limits, given, given_rule, transition, surface })
    }

    pub fn submission(&self) -> Option<Submission> {
        Some(Submission {
            changed: self.changed_cells.clone()?,
            guesses: self.streak().to_vec(),
            wrong_guesses: self.progress.wrong_guesses.clone(),
        })
    }
}

fn listed(board: &Snapshot) -> Option<BTreeSet<Point>> {
    board.cells.list(MOST_TASK_CELLS)
}
