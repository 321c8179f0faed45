//! What the page must hear of.

use super::command::Ticket;
use super::error::GameError;
use crate::game::storage::BoardMetadata;
use analysis::task::{Answer, Grade};
use analysis::{Ash, Kind, ObjectName, Verdict};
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
    /// The document is another, or has changed.
    Document,
    /// The author's pattern would now come out differently, or fit where it did not.
    Reopen,
    /// One has been drawn, and waits for its label.
    NewAnnotation,
    Outlined {
        area: Rect,
    },
    /// The user has chosen a theme or a colour.
    ThemeChosen,
    /// A board has brought its own theme, which is no choice for later visits.
    ThemeFromBoard,
    /// For My boards. Its texts wait in the outbox.
    Save {
        card: BoardMetadata,
        replaces: Option<String>,
    },
    TooLargeToSave,
    /// A prediction has other marks.
    PredictionChanged,
    Error {
        error: GameError,
    },
    Answer {
        correct: bool,
        missed: Vec<[i64; 2]>,
        extra: Vec<[i64; 2]>,
    },
    Result {
        grade: Grade,
        attempts: u32,
    },
    Done {
        ticket: Ticket,
        outcome: Outcome,
    },
}

impl From<&Answer> for Event {
    fn from(answer: &Answer) -> Event {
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
    /// Its bytes wait in the outbox.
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

/// What `identify()` gives.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Identity {
    kind: Kind,
    period: Option<u64>,
    dx: i64,
    dy: i64,
    after: Option<u64>,
}

impl From<Verdict> for Identity {
    fn from(Verdict { kind, period, shift, after }: Verdict) -> Identity {
        let known = |value| (kind != Kind::Unknown).then_some(value);
        Identity { kind, period: known(period), dx: shift.x, dy: shift.y, after: known(after) }
    }
}

/// What `census()` gives, but for the words of the names.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CensusResult {
    after: Option<u64>,
    /// Each kind's code, name and count.
    objects: Vec<(String, Option<ObjectName>, usize)>,
}

impl From<Option<&Ash>> for CensusResult {
    fn from(ash: Option<&Ash>) -> CensusResult {
        let kinds = ash.into_iter().flat_map(|ash| &ash.kinds);
        let objects =
            kinds.map(|kind| (kind.species.code.clone(), kind.species.name, kind.count()));
        CensusResult { after: ash.map(|ash| ash.after), objects: objects.collect() }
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
    pub is_busy: bool,
    /// Other cells are on their way.
    pub is_loading: bool,
    /// They are owed to a call that promised nothing, so they must be there when a script looks.
    pub has_pending_script_edit: bool,
}
