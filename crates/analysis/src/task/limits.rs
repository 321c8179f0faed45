//! Limits how far a pupil may change the teacher's pattern.

use super::grading::CellStates;
use super::messages::FailureReason;
use rules::geometry::{Cell, Point, Rect};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use thiserror::Error;

/// How many cells a pupil may change, and where. `None` means that there is no such limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    pub max_edits: Option<u64>,
    pub editable: Option<Rect>,
}

/// Why an edit is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum LimitError {
    #[error("more than {max} edits")]
    NoEditsLeft { max: u64 },
    #[error("outside the editable area")]
    NotEditable,
    #[error("more than {max} live cells")]
    TooLargeForTask { max: usize },
}

impl Limits {
    /// Returns whether any limit is set.
    pub fn is_restricted(self) -> bool {
        self != Limits::default()
    }

    fn is_editable(self, cell: Point) -> bool {
        self.editable.is_none_or(|area| area.contains(cell))
    }

    /// Removes from `cells` those that may not get their new states, taking them in order, and returns
    /// the error of the last one removed. A cell that is `changed` already may always change again.
    pub fn retain_allowed(
        self,
        cells: &mut Vec<Cell>,
        given: &CellStates,
        changed: &CellStates,
    ) -> Result<(), LimitError> {
        let mut edits = changed.len() as u64;
        let mut result = Ok(());
        cells.retain(|&Cell { at: cell, state }| {
            if changed.contains_key(&cell) {
                edits -= u64::from(state == given.get(&cell).copied().unwrap_or(0));
            } else if let Err(error) = self.check_new_edit(cell, edits) {
                result = Err(error);
                return false;
            } else {
                edits += 1;
            }
            true
        });
        result
    }

    fn check_new_edit(self, cell: Point, earlier_edits: u64) -> Result<(), LimitError> {
        match self.max_edits {
            _ if !self.is_editable(cell) => Err(LimitError::NotEditable),
            Some(max) if earlier_edits >= max => Err(LimitError::NoEditsLeft { max }),
            _ => Ok(()),
        }
    }

    pub(super) fn failure_reasons(self, changed: &BTreeSet<Point>) -> Vec<FailureReason> {
        let mut reasons = Vec::new();
        let count = changed.len() as u64;
        if let Some(max) = self.max_edits.filter(|&max| count > max) {
            reasons.push(FailureReason::TooManyEdits { count, max });
        }
        if let Some(&Point { x, y }) = changed.iter().find(|&&cell| !self.is_editable(cell)) {
            reasons.push(FailureReason::EditedOutside { x, y });
        }
        reasons
    }
}
