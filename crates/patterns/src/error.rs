//! The reasons why a file cannot be read or written. Users never see the `#[error]` texts: the page
//! shows the message in `src/web/locales/` whose id is the variant's name in kebab case.

use rules::{Quote, RuleError};
use serde::Serialize;
use thiserror::Error;

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum ReadError {
    #[error("larger than {mebibytes} MiB")]
    FileTooLarge { mebibytes: usize },
    #[error("too many live cells")]
    TooManyCells,
    #[error("too many quadtree nodes")]
    PatternMemoryLimit,
    #[error("a coordinate or generation is out of range")]
    NumberTooLarge,

    #[error("empty")]
    EmptyFile,
    #[error("no known format")]
    NoPattern,
    #[error("comments without cells")]
    OnlyComments,
    #[error("an image")]
    IsImage,
    #[error("a web page")]
    IsWebPage,
    #[error("an archive or an office document")]
    IsDocument,
    #[error("binary data")]
    IsBinary,
    #[error("a script for Golly")]
    IsScript,
    #[error("a rule file without a pattern")]
    IsRuleFile,
    #[error("more than {max} rules")]
    TooManyRules { max: usize },
    #[error("MCell's game {text:?}")]
    UnsupportedGame { text: Quote },
    #[error("in {name:?}: {cause}")]
    InArchive { name: Quote, cause: Box<ReadError> },

    #[error("line {line}: {cause}")]
    AtLine { line: u32, cause: Box<ReadError> },
    #[error("{text:?} in {format}")]
    UnexpectedText { text: Quote, format: &'static str },
    #[error("bad header {text:?}")]
    BadHeader { text: Quote },
    #[error("cut short")]
    Truncated,
    #[error("the state {text:?}")]
    UnsupportedState { text: Quote, rule: Quote, states: usize },
    #[error("{text:?} is no cell")]
    NotACell { text: Quote },
    #[error("both {one} and {other} for one state")]
    MixedSymbols { one: char, other: char },
    #[error("spaces that may be cells")]
    AmbiguousSpaces,
    #[error("a row of {cells} cells after one of {first}")]
    UnevenRow { cells: i64, first: i64 },
    #[error("wrapped rows")]
    WrappedRows,
    #[error("a picture of {width}x{height} after the size {one}x{other}")]
    WrongSize { one: i64, other: i64, width: i64, height: i64 },
    #[error("an ellipsis for an unknown number of dots")]
    AmbiguousEllipsis,
    #[error("repeat counts outside a dblife file")]
    RepeatCounts,
    #[error("a list without rows")]
    FlatList,
    #[error("pairs that may be coordinates")]
    NumberPairs,
    #[error("more than one array")]
    SeveralArrays,
    #[error("bad reference to node {node}")]
    BadNodeReference { node: i64 },
    #[error("the apgcode {text:?} holds no cells")]
    ApgcodeWithoutCells { text: Quote },
    #[error("an apgcode of {named} cells holds {found}")]
    WrongApgcodePopulation { named: u64, found: u64 },

    #[error("unsupported board {text:?}: {cause:?}")]
    UnsupportedBoard { text: Quote, cause: SurfaceError },
    #[error("cells outside the board of {width}x{height}")]
    OutsideBoard { width: u32, height: u32 },
    #[error(transparent)]
    #[serde(untagged)]
    Rule(#[from] RuleError),
}

impl ReadError {
    /// Returns the name of the rule whose file the pattern needs, if that is all that is wrong.
    pub fn missing_rule(&self) -> Option<&str> {
        match self {
            ReadError::AtLine { cause, .. } | ReadError::InArchive { cause, .. } => {
                cause.missing_rule()
            }
            ReadError::Rule(RuleError::MissingRuleFile { name }) => Some(name),
            _ => None,
        }
    }

    pub(crate) fn at_line(self, line: u32) -> ReadError {
        ReadError::AtLine { line, cause: Box::new(self) }
    }

    pub(crate) fn bad_header(text: &str) -> ReadError {
        ReadError::BadHeader { text: Quote::new(text) }
    }

    pub(crate) fn unexpected(text: &str, format: &'static str) -> ReadError {
        ReadError::UnexpectedText { text: Quote::new(text), format }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum SurfaceError {
    UnknownBoard,
    BadBoardSize,
    Tube,
    Strip,
    MisplacedTwist,
    SphereNotSquare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum WriteError {
    #[error("too large for this format")]
    TooLargeToWrite,
    #[error("more than two states")]
    FormatLacksStates,
    #[error("a grid of more than {side} cells a side, or {cells} in all")]
    GridTooLarge { side: u32, cells: i64 },
}
