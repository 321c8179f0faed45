//! What the game tells the user. Each `id` names a message in `web/locales/`, and each field a
//! variable.

use super::error::GameError;
use crate::game::analysis::Finding;
use analysis::FateReason;
use rules::{Quote, StateName};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Message {
    WouldCutOff {
        count: u128,
    },
    CellsCutOff {
        count: u128,
    },
    WouldCutOffStart {
        count: u128,
    },
    DroppedEdits {
        generation: u64,
    },
    ReplacedEdits {
        generation: u64,
    },
    LaterEdits {
        generation: u64,
    },
    SharedOpensIn {
        generation: u64,
    },
    SharedWithEdits,
    SharedWithoutEdits,
    /// The plane was given a size, and so has become a torus.
    NowWraps,
    /// These edges need a square board.
    NowSquare {
        side: u32,
    },
    TaskRestarted,
    AnnotationsNotMoved,
    AnnotationRemoved,
    TooLargeForGolly,
    GollyNeedsRle,
    /// The GIF's length was rounded to whole periods, so that it loops.
    GifRounded {
        frames: u64,
        period: u64,
    },
    GifSlowed,
    /// A pasted or stamped pattern was made for another rule.
    OtherRule {
        rule: String,
    },
    WrongGenerationParity,
    /// The new rule lacks the states of so many cells.
    StatesReplaced {
        count: u128,
    },
    RuleFileApplied {
        name: String,
    },
    OpenedOneOfMany {
        name: Quote,
    },
    NeedsRuleFileBeside {
        name: String,
    },
    DroppedArrangements,
    DroppedCounts,
    SplitAtEdge,
    CornerIsOwnNeighbour,
    RuleInWords {
        neighbours: u32,
        birth: String,
        survival: String,
    },
    B0SubstituteRule {
        rule: String,
    },
    ZoomInToDraw,
    ZoomInForOverlays,

    HintRunning,
    HintPaused,
    HintInvert,
    HintPen {
        state: StateName,
    },
    HintDraw,
    HintErase,
    HintSelect,
    HintPan,
    HintFloating,
    /// A finger draws only sideways, since a vertical swipe scrolls the page.
    HintSideways,
    HintExplain,
    HintPredict,
    HintReturnToStart,
    HintOutline,
    HintArrow,
    HintStopped {
        generation: u64,
    },

    Summary {
        generation: u64,
        population: u128,
    },
    SummaryWithChanges {
        generation: u64,
        population: u128,
        born: u64,
        died: u64,
    },
    Cell {
        x: i64,
        y: i64,
        state: CellState,
    },
    CellPredicted {
        x: i64,
        y: i64,
        state: CellState,
    },
    CellExplained {
        x: i64,
        y: i64,
        state: CellState,
        reason: FateReason,
    },

    PredictedCount {
        count: usize,
    },
    AllCorrect {
        found: usize,
    },
    NotYetCorrect {
        found: usize,
        missed: usize,
        extra: usize,
    },
    MissedAt {
        x: i64,
        y: i64,
        reason: FateReason,
    },
    WronglyPredictedAt {
        x: i64,
        y: i64,
        reason: FateReason,
    },

    Settled {
        finding: Finding,
        generation: u64,
    },
    Travelling {
        finding: Finding,
        generation: u64,
    },
    NoRepetition {
        generations: u64,
    },
    TooLargeToIdentify {
        generations: u64,
    },
    /// This and the next are the answers of Identify.
    ResultNow {
        finding: Finding,
    },
    ResultLater {
        finding: Finding,
        after: u64,
        generation: u64,
    },
    DidNotSettle {
        generations: u64,
    },
    SeemedNotToSettle {
        generations: u64,
    },
    CensusUnclear,
    EditedSinceCensus {
        generation: u64,
    },
    /// The counters under the pointer in the population chart.
    Readout {
        generation: u64,
        population: u64,
        born: u64,
        died: u64,
    },
    ReadoutAfterJump {
        generation: u64,
        population: u64,
    },

    #[serde(untagged)]
    Reason(FateReason),
    #[serde(untagged)]
    Error(GameError),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum CellState {
    IsAlive,
    IsDead,
    #[serde(untagged)]
    Named(StateName),
}
