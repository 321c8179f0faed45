//! Predictions: a pupil ticks the cells that will change in the next generation, and has them checked.

use crate::{Fate, explain};
use engine::{StepCounts, Universe};
use pausable::{run_budgeted, spend};
use rules::Rule;
use rules::geometry::{Point, Rect};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::hash::BuildHasher;
use thiserror::Error;

pub(super) const MAX_PREDICTION_CELLS: usize = 5000;
/// A guess about a later generation is not replayed, and so does not count for a goal.
const MAX_GUESS_GENERATION: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum PredictionError {
    #[error("more than {max} live cells")]
    TooManyToPredict { max: usize },
}

/// The result of checking a prediction. Each list is sorted by row, then column.
#[derive(Clone, Serialize, Deserialize)]
pub struct PredictionResult {
    /// These cells were ticked and change.
    pub found: Vec<Point>,
    /// These change, but were not ticked.
    pub missed: Vec<Point>,
    /// These were ticked, but do not change.
    pub extra: Vec<Point>,
}

impl PredictionResult {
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

/// A submitted prediction: the cells that a pupil expected to change, `after` so many generations.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Guess {
    pub after: u64,
    #[serde(rename = "marks")]
    pub cells: BTreeSet<Point>,
}

/// The prediction that a pupil is working on, and the score so far. A round is one generation.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Prediction {
    cells: BTreeSet<Point>,
    result: Option<PredictionResult>,
    /// Only a round's first check counts for the score. These are hashes of the rounds so far.
    scored_rounds: BTreeSet<u64>,
    score: Score,
}

impl Prediction {
    pub fn cells(&self) -> &BTreeSet<Point> {
        &self.cells
    }

    pub fn result(&self) -> Option<&PredictionResult> {
        self.result.as_ref()
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn start_round(&mut self) {
        self.cells.clear();
        self.result = None;
    }

    /// Lets every round count for the score again, as it should for another pattern.
    pub fn forget_rounds(&mut self) {
        self.scored_rounds.clear();
    }

    /// Ticks or unticks a cell, unless a result is shown.
    pub fn toggle(&mut self, cell: Point) {
        if self.result.is_none() && !self.cells.insert(cell) {
            self.cells.remove(&cell);
        }
    }

    pub fn retry(&mut self) {
        self.result = None;
    }

    /// Checks the ticked cells. Returns the result, and whether this was the round's first try.
    pub fn check(
        &mut self,
        universe: &Universe,
        generation: u64,
    ) -> Result<(&PredictionResult, bool), PredictionError> {
        let changing = changing_cells(universe)?;
        let (found, missed) = changing.iter().partition(|cell| self.cells.contains(cell));
        let extra = self.cells.iter().copied().filter(|cell| !changing.contains(cell)).collect();
        let answer = PredictionResult { found, missed, extra };
        let is_first = self.scored_rounds.insert(FxBuildHasher.hash_one((generation, &changing)));
        if is_first {
            self.score.rounds += 1;
            self.score.won += u32::from(answer.is_correct());
        }
        Ok((self.result.insert(answer), is_first))
    }
}

/// Returns whether a prediction has a meaning under a rule, and can be worked out by hand.
pub fn can_predict(rule: &Rule) -> bool {
    rule.is_alive_or_dead() && rule.base().is_some()
}

/// Counts the guesses before the first that is wrong or not later than the one before it. Returns 0
/// if none of those has a cell ticked.
pub(super) async fn count_correct_guesses(mut universe: Universe, guesses: &[Guess]) -> u64 {
    let (mut now, mut correct) = (0, 0);
    for guess in guesses {
        if (correct > 0 && guess.after <= now)
            || guess.after > MAX_GUESS_GENERATION
            || !can_predict(universe.rule())
        {
            break;
        }
        while now < guess.after && step(&mut universe).await.is_some() {
            now += 1;
        }
        spend(2000 * universe.population().min(MAX_PREDICTION_CELLS as u128) as u64).await;
        if now < guess.after || changing_cells(&universe).as_ref() != Ok(&guess.cells) {
            break;
        }
        correct += 1;
    }
    let all_empty = guesses[..correct as usize].iter().all(|guess| guess.cells.is_empty());
    if all_empty { 0 } else { correct }
}

/// Returns the first generation in which no cell is about to change, if one comes before `limit`.
pub(super) async fn first_still_generation(mut universe: Universe, limit: u64) -> Option<u64> {
    for generation in 0..limit {
        // With more than two states, a cell can change without being born or dying.
        let states = |universe: &Universe| {
            (!universe.rule().is_alive_or_dead())
                .then(|| universe.list_cells(Rect::EVERYWHERE, usize::MAX))
        };
        let before = states(&universe);
        let counts = step(&mut universe).await?;
        let is_unchanged =
            matches!(counts, StepCounts { born: 0, died: 0, .. }) && states(&universe) == before;
        if is_unchanged && !universe.transition().has_phases() {
            return Some(generation);
        }
    }
    None
}

/// Returns `None` if the engine cannot go on.
async fn step(universe: &mut Universe) -> Option<StepCounts> {
    run_budgeted(|budget| universe.step(budget).transpose()).await.ok()
}

fn changing_cells(universe: &Universe) -> Result<BTreeSet<Point>, PredictionError> {
    if universe.rule().writes_rows() {
        return Ok(universe.next_row().unwrap_or_default().cells.into_iter().collect());
    }
    let alive = universe.list_live(Rect::EVERYWHERE, MAX_PREDICTION_CELLS);
    let alive = alive.ok_or(PredictionError::TooManyToPredict { max: MAX_PREDICTION_CELLS })?;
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
