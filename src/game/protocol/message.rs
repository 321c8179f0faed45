//! What the game tells the user. Each `id` names a message in `web/locales/`, and each field a
//! variable.

use super::error::GameError;
use analysis::task::Answer;
use analysis::{Kind, Reason, Verdict};
use rules::Rule;
use rules::geometry::{Point, common_divisor};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Message {
    WouldCutOff {
        count: u128,
    },
    HasCutOff {
        count: u128,
    },
    WouldCutOffTheStart {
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
    NowWraps,
    NowSquare {
        side: u32,
    },
    StartedAgain,
    MarksStay,
    RemovedMark,
    BeyondGolly,
    GollyNeedsRle,
    GifRounded {
        frames: u64,
        period: u64,
    },
    GifSlowed,
    OtherRule {
        rule: String,
    },
    OtherTurn,
    DroppedArrangements,
    DroppedCounts,
    TornAtTheEdge,
    OddCorners,
    RuleInWords {
        neighbours: u32,
        birth: String,
        survival: String,
    },
    Substitute {
        rule: String,
    },
    ZoomInToDraw,
    ZoomInForOverlays,

    HintRunning,
    HintPaused,
    HintInvert,
    HintDraw,
    HintErase,
    HintSelect,
    HintPan,
    HintFloating,
    HintSideways,
    HintExplain,
    HintPredict,
    HintRunOff,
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
    CellMarked {
        x: i64,
        y: i64,
        state: CellState,
    },
    CellExplained {
        x: i64,
        y: i64,
        state: CellState,
        reason: Reason,
    },

    Marked {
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
        reason: Reason,
    },
    WronglyMarkedAt {
        x: i64,
        y: i64,
        reason: Reason,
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
    TooLargeToFollow {
        generations: u64,
    },
    VerdictNow {
        finding: Finding,
    },
    VerdictLater {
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
    EditedSinceTheCensus {
        generation: u64,
    },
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
    Reason(Reason),
    #[serde(untagged)]
    Error(GameError),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum CellState {
    IsAlive,
    IsDead,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Finding {
    DiedOut,
    StillLife,
    Oscillator { period: u64 },
    Spaceship { period: u64, distance: u64, direction: Direction, speed: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Direction {
    UpLeft,
    Up,
    UpRight,
    Left,
    Right,
    DownLeft,
    Down,
    DownRight,
}

impl From<&Answer> for Message {
    fn from(answer: &Answer) -> Message {
        let [found, missed, extra] = [&answer.found, &answer.missed, &answer.extra].map(Vec::len);
        match answer.is_correct() {
            true => Message::AllCorrect { found },
            false => Message::NotYetCorrect { found, missed, extra },
        }
    }
}

impl Finding {
    /// Nothing if the pattern's fate is unknown.
    pub fn of(Verdict { kind, period, shift, .. }: Verdict, rule: Rule) -> Option<Finding> {
        Some(match kind {
            Kind::Empty => Finding::DiedOut,
            Kind::Still => Finding::StillLife,
            Kind::Oscillator => Finding::Oscillator { period },
            Kind::Unknown => return None,
            Kind::Spaceship => {
                let [across, down] = [shift.x, shift.y].map(i64::unsigned_abs);
                let (mut distance, mut sideways, mut seen) =
                    (across.max(down), across.min(down), shift);
                if rule.is_hexagonal() {
                    let slanting = shift.x.abs_diff(shift.y);
                    (distance, sideways) = (distance.max(slanting), sideways.min(slanting));
                    seen.x = 2 * shift.x - shift.y;
                }
                let (direction, speed) = (direction_of(seen), speed_of(distance, sideways, period));
                Finding::Spaceship { period, distance, direction, speed }
            }
        })
    }
}

fn direction_of(shift: Point) -> Direction {
    match (shift.y.signum(), shift.x.signum()) {
        (-1, -1) => Direction::UpLeft,
        (-1, 0) => Direction::Up,
        (-1, _) => Direction::UpRight,
        (0, -1) => Direction::Left,
        (0, _) => Direction::Right,
        (_, -1) => Direction::DownLeft,
        (_, 0) => Direction::Down,
        _ => Direction::DownRight,
    }
}

/// In the usual notation: `c/4`, `2c/7`, or `(2,1)c/6` for an oblique spaceship.
fn speed_of(distance: u64, sideways: u64, period: u64) -> String {
    if sideways != 0 && sideways != distance {
        return format!("({distance},{sideways})c/{period}");
    }
    let common = common_divisor(distance, period);
    let cells = if distance == common { String::new() } else { (distance / common).to_string() };
    if period == common { cells + "c" } else { format!("{cells}c/{}", period / common) }
}
