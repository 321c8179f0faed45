//! Why a rule is refused.

use crate::quote::Quote;
use serde::Serialize;
use thiserror::Error;

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum RuleError {
    #[error("unsupported rule {text:?}: {cause:?}")]
    UnsupportedRule { text: Quote, cause: Unsupported },
    #[error("misspelt rule {text:?}: {cause:?}")]
    MisspeltRule { text: Quote, cause: Slip },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Unsupported {
    UnknownRule,
    GenerationsRule,
    RuleTable,
    LargerThanLife,
    HexagonalLetters,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Slip {
    StrayCharacter { character: char, after: Quote },
    MissingList,
    RepeatedList { letter: char },
    TooManyNeighbours { count: u32, most: u32 },
    UnknownLetter { count: u32, letter: char, letters: String },
    NeedlessLetter { count: u32, letter: char },
    RepeatedCount { count: u32 },
    LettersWithSuffix { suffix: char },
    MapLength { length: usize },
    WolframNumber,
}

impl Slip {
    /// For the first character of `rest`, with which `text` ends.
    pub fn stray(text: &str, rest: &str) -> Slip {
        const LONGEST_LEAD: usize = 12;
        let end = text.len() - rest.len();
        let start = text.ceil_char_boundary(end.saturating_sub(LONGEST_LEAD));
        let after = Quote::of(format!("{}{}", if start > 0 { "…" } else { "" }, &text[start..end]));
        Slip::StrayCharacter { character: rest.chars().next().unwrap_or_default(), after }
    }
}
