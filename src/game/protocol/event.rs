//! What the game reports to the page.

use super::command::Ticket;
use super::error::GameError;
use crate::game::storage::BoardMetadata;
use analysis::task::{Grade, PredictionResult};
use analysis::{Ash, ObjectName, PatternKind, Verdict};
use rules::geometry::{Point, Rect};
use serde::Serialize;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    Play,
    Pause,
    /// Cells were changed by hand.
    Edit,
    /// The document has changed, or another has been opened.
    Document,
    /// The page must load the author's pattern again, since it would now come out differently.
    Reopen,
    /// A rule file has come without a pattern.
    RuleAdded {
        name: String,
    },
    /// An annotation has been drawn, and waits for its label.
    NewAnnotation,
    /// A teacher has drawn the `editable` area of a task.
    Outlined {
        area: Rect,
    },
    /// The user has chosen a theme or a colour.
    ThemeChosen,
    /// A board has brought its own theme, which is no choice for later visits.
    ThemeFromBoard,
    /// The page must store this in My boards. The text waits in the outbox.
    Save {
        metadata: BoardMetadata,
        replaces: Option<String>,
    },
    TooLargeToSave,
    /// The pupil has ticked or unticked a cell of a prediction.
    PredictionChanged,
    Error {
        error: GameError,
    },
    /// A prediction has been checked.
    Answer {
        correct: bool,
        missed: Vec<[i64; 2]>,
        extra: Vec<[i64; 2]>,
    },
    /// An attempt at the task has been graded.
    Result {
        grade: Grade,
        attempts: u32,
    },
    /// A promise is settled.
    Done {
        ticket: Ticket,
        outcome: Outcome,
    },
}

impl From<&PredictionResult> for Event {
    fn from(answer: &PredictionResult) -> Event {
        let pairs = |cells: &[Point]| cells.iter().map(|cell| [cell.x, cell.y]).collect();
        Event::Answer {
            correct: answer.is_correct(),
            missed: pairs(&answer.missed),
            extra: pairs(&answer.extra),
        }
    }
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Outcome {
    Nothing,
    Identified {
        identity: Identity,
    },
    Counted {
        census: CensusResult,
    },
    Graded {
        grade: Grade,
        attempts: u32,
    },
    /// The file's bytes wait in the outbox.
    File,
    Failed {
        error: GameError,
    },
}

impl From<Result<(), GameError>> for Outcome {
    fn from(result: Result<(), GameError>) -> Outcome {
        result.map_or_else(|error| Outcome::Failed { error }, |()| Outcome::Nothing)
    }
}

/// The result of `identify()`.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Identity {
    kind: PatternKind,
    period: Option<u64>,
    dx: i64,
    dy: i64,
    after: Option<u64>,
}

impl From<Verdict> for Identity {
    fn from(Verdict { kind, period, shift, settled_after: after }: Verdict) -> Identity {
        let known = |value| (kind != PatternKind::Unknown).then_some(value);
        Identity { kind, period: known(period), dx: shift.x, dy: shift.y, after: known(after) }
    }
}

/// The result of `census()`, before the page has translated the names.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CensusResult {
    after: Option<u64>,
    /// Each kind's code, name and count.
    objects: Vec<(String, Option<ObjectName>, usize)>,
}

impl From<Option<&Ash>> for CensusResult {
    fn from(ash: Option<&Ash>) -> CensusResult {
        let kinds = ash.into_iter().flat_map(|ash| &ash.groups);
        let objects =
            kinds.map(|kind| (kind.species.code.clone(), kind.species.name, kind.count()));
        CensusResult { after: ash.map(|ash| ash.settled_after), objects: objects.collect() }
    }
}

/// What the page asks for after each change.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub events: Vec<Event>,
    pub has_new_stats: bool,
    pub is_playing: bool,
    /// There are jobs for `compute` to work on.
    pub is_busy: bool,
    /// The ids of the jobs that wait for workers.
    pub parallel_jobs: Vec<u32>,
    /// A load or a pending edit is about to change the cells.
    pub is_loading: bool,
    /// A method without a promise began that edit, so it must be finished before a script reads the board.
    pub has_pending_script_edit: bool,
}
