//! The five tasks, and the results that each expects.

use crate::board::Board;
use crate::life::Life;
use crate::program::CellResult;
use serde::Deserialize;

/// A task, named after the function that the pupil writes.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Task {
    CountNeighbours,
    NextState,
    CountOnTorus,
    NextGeneration,
    MyRule,
}

impl Task {
    pub(crate) fn is_counting(self) -> bool {
        matches!(self, Task::CountNeighbours | Task::CountOnTorus)
    }

    pub(crate) fn takes_board(self) -> bool {
        !matches!(self, Task::NextState | Task::MyRule)
    }

    /// Returns the correct Life, which runs on a torus from the third task on.
    pub(crate) fn reference(self) -> Life {
        Life::correct(!matches!(self, Task::CountNeighbours | Task::NextState))
    }

    /// Returns each cell's count in a counting task, and otherwise its next state as 0 or 1.
    pub(crate) fn expected(self, reference: &Life, board: &Board) -> Vec<usize> {
        if self.is_counting() {
            return reference.counts(board);
        }
        reference.step(board).cells.into_iter().map(usize::from).collect()
    }

    /// Returns a result as a number, or `None` if it is not of the kind that this task asks for.
    pub(crate) fn value_of(self, result: &CellResult) -> Option<i64> {
        match *result {
            CellResult::Number(count) if self.is_counting() => Some(count),
            CellResult::Number(state @ (0 | 1)) => Some(state),
            CellResult::Boolean(is_alive) if !self.is_counting() => Some(is_alive.into()),
            _ => None,
        }
    }
}
