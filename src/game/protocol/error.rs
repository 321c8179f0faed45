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
    BadOwnText {
        cause: Box<GameError>,
    },
    BadMark {
        cause: Box<GameError>,
    },
    BadShift {
        text: Quote,
        most: u32,
    },
    BadRule {
        cause: Box<GameError>,
    },
    BadWord {
        text: Quote,
        allowed: String,
    },
    BadControls {
        text: Quote,
        allowed: String,
    },
    BadWholeNumber {
        text: Quote,
        least: u64,
        most: u64,
    },
    BadSeed {
        text: Quote,
    },
    BadDensity {
        text: Quote,
    },
    BadDensities {
        most: usize,
    },
    BadSize {
        text: Quote,
    },
    BadSpeed {
        text: Quote,
    },
    BadSide {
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
    BadTarget {
        text: Quote,
    },
    BadSpan {
        text: Quote,
    },
    TooManyLetters {
        most: usize,
    },
    TooManyMarks {
        most: usize,
    },
    TooFarAhead {
        most: u64,
    },
    BadCounters {
        text: Quote,
    },
    UnclearDensities {
        text: Quote,
    },
    NoSide,
    BadCoordinates,
    UnknownEntry {
        text: Quote,
    },

    OffTheBoard {
        x: i64,
        y: i64,
    },
    TooManyForTheBoard {
        count: u64,
        room: u64,
    },
    TooManyToList {
        most: usize,
    },
    DoesNotFit {
        width: i64,
        height: i64,
        board_width: i64,
        board_height: i64,
    },
    LastGeneration {
        limit: i64,
    },
    BeforeTheTimeline {
        first: u64,
    },
    SelectionTooLarge {
        most: usize,
    },
    GifTooLarge {
        mebibytes: usize,
    },
    Cancelled,
    NoGoal,

    DamagedGzip,
    DamagedLink,
    DamagedBoard,
    NewerLink,
    NotFetched {
        url: Quote,
    },
    NotASource,
    NotRead,
    HoldsMarkup,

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
