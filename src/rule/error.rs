//! Why a rule is refused.

use crate::quote::Quote;
use serde::Serialize;
use thiserror::Error;

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum RuleError {
    #[error("unsupported rule {text:?}: {cause:?}")]
    UnsupportedRule { text: Quote, cause: Unsupported },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Unsupported {
    UnknownRule,
    NineNeighbours,
    BornFromNothing,
    GenerationsRule,
    MultiState,
    NonTotalistic,
    Hexagonal,
    VonNeumann,
    LargerThanLife,
    OneDimensional,
}
