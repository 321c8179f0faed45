//! What can be wrong with one line of a rule file.

use super::Line;
use crate::Quote;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum RuleFileError {
    BadRuleName,
    NoTable,
    UnreadableLine { text: Quote },
    MissingSetting { name: &'static str },
    UnsupportedSetting { text: Quote, known: String },
    StateCount { max: usize },
    NotAState { text: Quote, max: usize },
    WrongEntryCount { found: usize, expected: usize },
    UnboundOutput { text: Quote },
    BadTreeNode,
    TableTooLong { transitions: usize, variables: usize },
    TreeCutShort,
    FillsEmptySpace,
}

pub(super) struct LineError {
    pub line: u32,
    pub cause: RuleFileError,
}

impl Line<'_> {
    pub(super) fn error(self, cause: RuleFileError) -> LineError {
        LineError { line: self.number, cause }
    }

    pub(super) fn unreadable(self) -> RuleFileError {
        RuleFileError::UnreadableLine { text: Quote::new(self.text) }
    }
}
