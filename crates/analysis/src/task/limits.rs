//! How far a pupil may change the teacher's pattern.

use super::messages::Shortfall;
use rules::geometry::{Point, Rect};
use serde::Serialize;
use std::collections::BTreeSet;
use thiserror::Error;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    pub max_edits: Option<u64>,
    pub editable: Option<Rect>,
}

/// Why an edit is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum LimitError {
    #[error("more than {most} edits")]
    NoEditsLeft { most: u64 },
    #[error("outside the editable area")]
    NotEditable,
    #[error("more than {most} live cells")]
    TooLargeForATask { most: usize },
}

impl Limits {
    pub fn is_any(self) -> bool {
        self != Limits::default()
    }

    fn covers(self, cell: Point) -> bool {
        self.editable.is_none_or(|area| area.contains(cell))
    }

    /// Keeps those of the `cells` that may be inverted in turn, and says why not the others. One that
    /// is `changed` already may always go back.
    pub fn admit(
        self,
        cells: &mut Vec<Point>,
        changed: &BTreeSet<Point>,
    ) -> Result<(), LimitError> {
        let (mut edits, mut verdict) = (changed.len() as u64, Ok(()));
        cells.retain(|&cell| {
            let limit_error = match self.max_edits {
                _ if changed.contains(&cell) => {
                    edits -= 1;
                    return true;
                }
                _ if !self.covers(cell) => LimitError::NotEditable,
                Some(most) if edits >= most => LimitError::NoEditsLeft { most },
                _ => {
                    edits += 1;
                    return true;
                }
            };
            verdict = Err(limit_error);
            false
        });
        verdict
    }

    pub(super) fn shortfalls(self, changed: &BTreeSet<Point>) -> impl Iterator<Item = Shortfall> {
        let count = changed.len() as u64;
        let too_many = self.max_edits.filter(|&most| count > most);
        let outside = changed.iter().find(|&&cell| !self.covers(cell));
        let too_many = too_many.map(|most| Shortfall::TooManyEdits { count, most });
        too_many.into_iter().chain(outside.map(|&Point { x, y }| Shortfall::EditedOutside { x, y }))
    }
}
