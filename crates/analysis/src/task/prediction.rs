//! The pupil marks the cells that will change, and has them checked.

use crate::{Fate, explain};
use engine::{StepCounts, Universe};
use pausable::{run_budgeted, spend};
use rules::geometry::{Point, Rect};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::hash::BuildHasher;
use thiserror::Error;

pub(super) const MOST_CELLS: usize = 5000;
/// A guess about a later generation is not replayed, and so does not count for a goal.
const LATEST_GUESS: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum PredictionError {
    #[error("more than {most} live cells")]
    TooManyToPredict { most: usize },
}

/// Each list is by row, then column.
#[derive(Clone, Serialize, Deserialize)]
pub struct Answer {
    pub found: Vec<Point>,
    pub missed: Vec<Point>,
    pub extra: Vec<Point>,
}

impl Answer {
    pub fn is_correct(&self) -> bool {
        self.missed.is_empty() && self.extra.is_empty()
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Score {
    pub won: u32,
    pub rounds: u32,
}

/// The cells that a pupil expected to change, so many generations after the start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Guess {
    pub after: u64,
    pub marks: BTreeSet<Point>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Prediction {
    marks: BTreeSet<Point>,
    answer: Option<Answer>,
    /// Only a round's first check counts for the score. These are hashes of the rounds so far.
    scored: BTreeSet<u64>,
    score: Score,
}

impl Prediction {
    pub fn marks(&self) -> &BTreeSet<Point> {
        &self.marks
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref()
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn start_round(&mut self) {
        self.marks.clear();
        self.answer = None;
    }

    /// For another pattern, whose rounds all count.
    pub fn forget_rounds(&mut self) {
        self.scored.clear();
    }

    /// Marks a cell or takes its mark away, unless an answer is shown.
    pub fn toggle(&mut self, cell: Point) {
        if self.answer.is_none() && !self.marks.insert(cell) {
            self.marks.remove(&cell);
        }
    }

    pub fn retry(&mut self) {
        self.answer = None;
    }

    /// Also says whether this was the round's first try.
    pub fn check(
        &mut self,
        universe: &Universe,
        generation: u64,
    ) -> Result<(&Answer, bool), PredictionError> {
        let changing = coming_changes(universe)?;
        let (found, missed) = changing.iter().partition(|cell| self.marks.contains(cell));
        let extra = self.marks.iter().copied().filter(|cell| !changing.contains(cell)).collect();
        let answer = Answer { found, missed, extra };
        let is_first = self.scored.insert(FxBuildHasher.hash_one((generation, &changing)));
        if is_first {
            self.score.rounds += 1;
            self.score.won += u32::from(answer.is_correct());
        }
        Ok((self.answer.insert(answer), is_first))
    }
}

/// Replays guesses from the start, up to the first that is wrong or not later than the one before.
/// They count for nothing if none of them marks a cell.
pub(super) async fn right_in_a_row(mut universe: Universe, guesses: &[Guess]) -> u64 {
    let (mut now, mut right) = (0, 0);
    for guess in guesses {
        if (right > 0 && guess.after <= now) || guess.after > LATEST_GUESS {
            break;
        }
        while now < guess.after
            && run_budgeted(|budget| universe.step(budget).transpose()).await.is_ok()
        {
            now += 1;
        }
        spend(2000 * universe.population().min(MOST_CELLS as u128) as u64).await;
        if now < guess.after || coming_changes(&universe).as_ref() != Ok(&guess.marks) {
            break;
        }
        right += 1;
    }
    if guesses.iter().take(right as usize).all(|guess| guess.marks.is_empty()) { 0 } else { right }
}

/// The first generation in which no cell is about to change, if one comes before `limit`.
pub(super) async fn first_generation_at_rest(mut universe: Universe, limit: u64) -> Option<u64> {
    for generation in 0..limit {
        let changes = run_budgeted(|budget| universe.step(budget).transpose()).await.ok()?;
        if matches!(changes, StepCounts { born: 0, died: 0, .. }) && !universe.rule().alternates() {
            return Some(generation);
        }
    }
    None
}

fn coming_changes(universe: &Universe) -> Result<BTreeSet<Point>, PredictionError> {
    let alive = universe.list(Rect::EVERYWHERE, MOST_CELLS);
    let alive = alive.ok_or(PredictionError::TooManyToPredict { most: MOST_CELLS })?;
    let mut changing = BTreeSet::new();
    for position in alive.into_iter().flat_map(|cell| cell.neighbours().into_iter().chain([cell])) {
        if let Some(cell) = universe.surface().locate(position)
            && matches!(explain(universe, cell).fate, Fate::Born | Fate::Dies)
        {
            changing.insert(cell);
        }
    }
    Ok(changing)
}
