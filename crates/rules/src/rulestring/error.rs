//! The reasons why a rulestring cannot be parsed. The page turns them into messages.

use crate::{Quote, RuleFileError};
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
    #[error("no rule file for {name}")]
    MissingRuleFile { name: String },
    #[error("rule file {name:?}, line {line}: {cause:?}")]
    BadRuleFile { name: Quote, line: u32, cause: RuleFileError },
    #[error("a rule file of more than {mebibytes} MiB")]
    RuleFileTooLarge { mebibytes: usize },
    #[error("no @RULE")]
    NotARuleFile,
}

/// What a family's parser has found wrong, before the rule's text is added.
pub(crate) enum Problem {
    Unsupported(UnsupportedKind),
    Misspelt(Misspelling),
}

impl From<UnsupportedKind> for Problem {
    fn from(kind: UnsupportedKind) -> Problem {
        Problem::Unsupported(kind)
    }
}

impl From<Misspelling> for Problem {
    fn from(cause: Misspelling) -> Problem {
        Problem::Misspelt(cause)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum UnsupportedKind {
    UnknownRule,
    VonNeumannAutomaton,
    TriangularGrid,
    MargolusRule,
    FillsEmptySpace,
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
    StateCount { max: usize },
    RangeLimit { max: i64 },
    LargerThanLifeForm,
    NeighbourhoodForm,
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
