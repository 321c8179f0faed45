//! The errors that users see. Each `id` names a message in `web/locales/`, and each field a variable.

use analysis::task::{GoalError, LimitError, PredictionError};
use engine::StepError;
use patterns::{MAX_FILE_BYTES, ReadError, WriteError};
use render::AnimationError;
use rules::Quote;
use rules::RuleError;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum GameError {
    BadAttribute {
        attribute: &'static str,
        cause: Box<GameError>,
    },
    BadPatternAttribute {
        attribute: &'static str,
        cause: Box<GameError>,
    },
    BadInnerText {
        cause: Box<GameError>,
    },
    BadAnnotation {
        cause: Box<GameError>,
    },
    BadShift {
        text: Quote,
        max: u32,
    },
    BadRule {
        cause: Box<GameError>,
    },
    BadKeyword {
        text: Quote,
        allowed: String,
    },
    BadControls {
        text: Quote,
        allowed: String,
    },
    BadWholeNumber {
        text: Quote,
        min: u64,
        max: u64,
    },
    BadSeed {
        text: Quote,
    },
    BadDensity {
        text: Quote,
    },
    BadDensities {
        max: usize,
    },
    BadSize {
        text: Quote,
    },
    BadSpeed {
        text: Quote,
    },
    BadSideLength {
        text: Quote,
    },
    BadColours {
        text: Quote,
    },
    BadView {
        text: Quote,
    },
    BadArea {
        text: Quote,
    },
    BadEditable {
        text: Quote,
    },
    BadArrowTarget {
        text: Quote,
    },
    BadGenerationRange {
        text: Quote,
    },
    TextTooLong {
        max: usize,
    },
    TooManyAnnotations {
        max: usize,
    },
    StartGenerationTooLarge {
        max: u64,
    },
    BadCounters {
        text: Quote,
    },
    AmbiguousDensities {
        text: Quote,
    },
    MissingSideLength,
    BadCoordinates,
    UnknownEntry {
        text: Quote,
    },

    CellOutsideBoard {
        x: i64,
        y: i64,
    },
    TooManyCellsForBoard {
        count: u64,
        capacity: u64,
    },
    TooManyToList {
        max: usize,
    },
    DoesNotFit {
        width: i64,
        height: i64,
        board_width: i64,
        board_height: i64,
    },
    GenerationLimit {
        limit: i64,
    },
    BeforeTimelineStart {
        first: u64,
    },
    SelectionTooLarge {
        max: usize,
    },
    GifTooLarge {
        mebibytes: usize,
    },
    Cancelled,
    NoGoal,

    DamagedGzip,
    DamagedZip,
    TooManyFiles {
        max: usize,
    },
    NoCensusForRule,
    DamagedLink,
    DamagedBoard,
    NewerLink,
    FetchFailed {
        url: Quote,
    },
    BadSourceType,
    NotRead,
    ContainsMarkup,

    #[serde(untagged)]
    Read(ReadError),
    #[serde(untagged)]
    Write(WriteError),
    #[serde(untagged)]
    Step(StepError),
    #[serde(untagged)]
    Rule(RuleError),
    #[serde(untagged)]
    Prediction(PredictionError),
    #[serde(untagged)]
    Goal(GoalError),
    #[serde(untagged)]
    Limit(LimitError),
}

macro_rules! from_errors {
    ($($variant:ident($error:ty)),*) => {$(
        impl From<$error> for GameError {
            fn from(error: $error) -> GameError {
                GameError::$variant(error)
            }
        }
    )*};
}
from_errors!(
    Read(ReadError),
    Write(WriteError),
    Step(StepError),
    Rule(RuleError),
    Prediction(PredictionError),
    Goal(GoalError),
    Limit(LimitError)
);

impl From<AnimationError> for GameError {
    fn from(error: AnimationError) -> GameError {
        match error {
            AnimationError::TooLarge => GameError::GifTooLarge { mebibytes: MAX_FILE_BYTES >> 20 },
            AnimationError::Step(error) => error.into(),
        }
    }
}
