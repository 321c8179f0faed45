use super::super::board::Side;
use serde::Serialize;

/// Each name is the id of the message that explains it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Mistake {
    MissingReturn,
    ReturnOnlySometimes,
    InvalidCount,
    InvalidState,
    ConstantResult,
    Nondeterministic,
    MutatesBoard,

    CountsItself,
    CountsOnlyItself,
    AlwaysSubtractsOne,
    CountsDeadCells,
    CountsAllCells,
    WrongInitialCount { count: i64 },
    NeverAboveOne,
    DependsOnPosition,
    NoDiagonals,
    MissesNeighbours { count: usize },
    CountsTwice,
    ReachesTooFar,
    SwapsCoordinates,
    OnlySquareBoards,
    HardCodedSize,

    ReadsOutOfBounds { sides: Vec<Side> },
    OffByOne { sides: Vec<Side> },
    WrongAtEdges { sides: Vec<Side> },
    WrongInCorners,
    WrapsAround,
    DoesNotWrap,
    NegativeRemainder { sides: Vec<Side> },

    IgnoresAlive,
    InvertedRule,
    LonelyCellLives,
    CrowdedCellLives,
    SurvivorDies,
    NoBirth,
    WrongBirth,
    StillConway,
    IgnoresNeighbours,

    UpdatesInPlace,
    SharedRows,
    NothingChanges,
    WrongResultShape,
    SkipsEdges { sides: Vec<Side> },
}

impl Mistake {
    /// Those whose sign shows.
    pub fn shown_by(signs: impl IntoIterator<Item = (bool, Mistake)>) -> Vec<Mistake> {
        signs.into_iter().filter_map(|(shows, mistake)| shows.then_some(mistake)).collect()
    }
}
