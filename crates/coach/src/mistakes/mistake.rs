use super::super::board::Side;
use serde::Serialize;

/// Each name is the id of the message that explains it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Mistake {
    MissingReturn,
    ReturnOnlySometimes,
    NotACount,
    NotAState,
    AlwaysTheSame,
    Unsteady,
    ChangesTheBoard,

    CountsItself,
    OnlyItself,
    AlwaysTakesOneOff,
    CountsTheDead,
    CountsTheDeadToo,
    StartsAt { count: i64 },
    NeverAboveOne,
    DependsOnThePlace,
    NoDiagonals,
    MissesNeighbours { count: usize },
    CountsTwice,
    ReachesTooFar,
    Swapped,
    OnlySquares,
    OnlyTheShownSize,

    LooksOutside { sides: Vec<Side> },
    OffByOne { sides: Vec<Side> },
    WrongAtEdges { sides: Vec<Side> },
    WrongInCorners,
    Wraps,
    DoesNotWrap,
    NegativeRemainder { sides: Vec<Side> },

    IgnoresAlive,
    Inverted,
    LonelyCellLives,
    CrowdedCellLives,
    SurvivorDies,
    NoBirth,
    WrongBirth,
    StillConway,
    IgnoresNeighbours,

    InPlace,
    SharedRows,
    NothingChanges,
    CellsLeftOut,
    EdgesLeftOut { sides: Vec<Side> },
}

impl Mistake {
    /// Those whose sign shows.
    pub fn shown_by(signs: impl IntoIterator<Item = (bool, Mistake)>) -> Vec<Mistake> {
        signs.into_iter().filter_map(|(shows, mistake)| shows.then_some(mistake)).collect()
    }
}
