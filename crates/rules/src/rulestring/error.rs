//! The reasons why a rulestring cannot be parsed. The page turns them into messages.

use crate::quote::Quote;
use serde::Serialize;
use thiserror::Error;

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum RuleError {
    #[error("unsupported rule {text:?}: {cause:?}")]
    UnsupportedRule { text: Quote, cause: UnsupportedKind },
    #[error("misspelt rule {text:?}: {cause:?}")]
    MisspeltRule { text: Quote, cause: Misspelling },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum UnsupportedKind {
    UnknownRule,
    GenerationsRule,
    RuleTable,
    LargerThanLife,
    HexagonalLetters,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Misspelling {
    StrayCharacter { character: char, after: Quote },
    MissingCounts,
    RepeatedList { letter: char },
    TooManyNeighbours { count: u32, max: u32 },
    UnknownLetter { count: u32, letter: char, letters: String },
    NeedlessLetter { count: u32, letter: char },
    RepeatedCount { count: u32 },
    LettersWithSuffix { suffix: char },
    MapLength { length: usize },
    WolframNumber,
}

impl Misspelling {
    /// Returns the error for the first character of `rest`, which is the unparsed end of `text`.
    pub fn stray_character(text: &str, rest: &str) -> Misspelling {
        const MAX_CONTEXT_LEN: usize = 12;
        let end = text.len() - rest.len();
        let start = text.ceil_char_boundary(end.saturating_sub(MAX_CONTEXT_LEN));
        let after =
            Quote::new(format!("{}{}", if start > 0 { "…" } else { "" }, &text[start..end]));
        Misspelling::StrayCharacter { character: rest.chars().next().unwrap_or_default(), after }
    }
}
