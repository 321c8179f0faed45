//! The list of mistakes that the coach can name.

use crate::board::Side;
use serde::Serialize;

/// A usual mistake. The message with the same id in `src/web/locales/coach/en.ftl` explains it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Mistake {
    // In any function.
    MissingReturn,
    ReturnOnlySometimes,
    InvalidCount,
    InvalidState,
    ConstantResult,
    Nondeterministic,
    MutatesBoard,
    // In counting neighbours.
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
    StopsOneShort,
    CountsTwice,
    ReachesTooFar,
    SwapsCoordinates,
    OnlySquareBoards,
    HardCodedSize,
    // At the edges.
    ReadsOutOfBounds { sides: Vec<Side> },
    OffByOne { sides: Vec<Side> },
    WrongAtEdges { sides: Vec<Side> },
    WrongInCorners,
    WrapsAround,
    NegativeIndex { sides: Vec<Side> },
    DoesNotWrap,
    NegativeRemainder { sides: Vec<Side> },
    // In the rule.
    IgnoresAlive,
    InvertedRule,
    LonelyCellLives,
    CrowdedCellLives,
    SurvivorDies,
    NoBirth,
    WrongBirth,
    StillConway,
    IgnoresNeighbours,
    // In computing a whole generation.
    UpdatesInPlace,
    SharedRows,
    NothingChanges,
    WrongResultShape,
    SkipsEdges { sides: Vec<Side> },
}

impl Mistake {
    /// Returns the mistakes whose condition is true.
    pub(crate) fn select(candidates: impl IntoIterator<Item = (bool, Mistake)>) -> Vec<Mistake> {
        candidates.into_iter().filter_map(|(applies, mistake)| applies.then_some(mistake)).collect()
    }
}
