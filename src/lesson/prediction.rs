//! The pupil marks the cells that will change, and has them checked.

use crate::analysis::{Fate, explain};
use crate::engine::Universe;
use crate::geometry::{Point, Rect};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::hash::BuildHasher;
use thiserror::Error;

const MOST_CELLS: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Score {
    pub won: u32,
    pub rounds: u32,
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

    pub fn check(
        &mut self,
        universe: &Universe,
        generation: u64,
    ) -> Result<&Answer, PredictionError> {
        let changing = coming_changes(universe)?;
        let (found, missed) = changing.iter().partition(|cell| self.marks.contains(cell));
        let extra = self.marks.iter().copied().filter(|cell| !changing.contains(cell)).collect();
        let answer = Answer { found, missed, extra };
        if self.scored.insert(FxBuildHasher.hash_one((generation, &changing))) {
            self.score.rounds += 1;
            self.score.won += u32::from(answer.is_correct());
        }
        Ok(self.answer.insert(answer))
    }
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
