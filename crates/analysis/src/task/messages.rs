//! The messages that describe a goal and the reasons for a failure.
//!
//! Each variant is the id of a message in `src/web/locales/`, and each field is one of its variables.

use super::goal::{Comparison, Condition, Ending, Goal, Quantity, Shape};
use serde::Serialize;

/// Describes a goal, for a task that has no text of its own.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GoalDescription {
    /// What the pattern is to do.
    clauses: Vec<Clause>,
    predictions: Option<u64>,
}

impl GoalDescription {
    pub fn of(goal: &Goal) -> GoalDescription {
        let clauses = goal.conditions().iter().filter_map(|&condition| Clause::of(condition));
        GoalDescription { clauses: clauses.collect(), predictions: goal.predictions() }
    }
}

/// One condition, as the end of the phrase "a pattern that ...".
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
#[expect(clippy::enum_variant_names, reason = "each name is the id of a message")]
pub enum Clause {
    ThatIs { shape: Shape },
    ThatEnds { ending: Ending },
    ThatHasCells { wanted: Target, count: u64 },
    ThatHasPeriod { wanted: Target },
    ThatLasts { wanted: Target, count: u64 },
    ThatLeaves { wanted: Target, count: u64 },
}

impl Clause {
    /// Returns `None` for predictions, which are no property of the pattern.
    pub fn of(condition: Condition) -> Option<Clause> {
        Some(match condition {
            Condition::Is(shape) => Clause::ThatIs { shape },
            Condition::Ends(ending) => Clause::ThatEnds { ending },
            Condition::Number(quantity, comparison, count) => {
                let wanted = Target::of(comparison, count);
                match quantity {
                    Quantity::Cells => Clause::ThatHasCells { wanted, count },
                    Quantity::Period => Clause::ThatHasPeriod { wanted },
                    Quantity::Lasts => Clause::ThatLasts { wanted, count },
                    Quantity::Spaceships => Clause::ThatLeaves { wanted, count },
                    Quantity::Predictions => return None,
                }
            }
        })
    }
}

/// The number that a condition asks for, such as "at most 7".
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Target {
    Exactly { count: u64 },
    AtMost { count: u64 },
    AtLeast { count: u64 },
}

impl Target {
    fn of(comparison: Comparison, count: u64) -> Target {
        match comparison {
            Comparison::Exactly => Target::Exactly { count },
            Comparison::AtMost => Target::AtMost { count },
            Comparison::AtLeast => Target::AtLeast { count },
        }
    }
}

/// The end of a sentence such as "It has 6 cells, not 7", after the number that was found.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Mismatch {
    ExpectedExactly { count: u64 },
    ExpectedBound { wanted: Target },
}

impl Mismatch {
    pub fn of(comparison: Comparison, count: u64) -> Mismatch {
        match comparison {
            Comparison::Exactly => Mismatch::ExpectedExactly { count },
            _ => Mismatch::ExpectedBound { wanted: Target::of(comparison, count) },
        }
    }
}

/// What a pattern does, such as "it dies out in generation 130".
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Behaviour {
    HasNoCells,
    NeverChanges,
    RepeatsInPlace { period: u64 },
    Flies,
    PartsMoveApart,
    DiesOut { generation: u64 },
    BecomesStill { generation: u64 },
    RepeatsLater { generation: u64, period: u64 },
    LeavesSpaceships { generation: u64, count: u64 },
}

/// Why a submission is no solution.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum FailureReason {
    ChangesImmediately,
    WrongShape { shape: Shape, behaviour: Behaviour },
    WrongEnding { ending: Ending, behaviour: Behaviour },
    WrongPopulation { found: u64, expected: Mismatch },
    WrongPeriod { found: u64, expected: Mismatch },
    NoPeriod { behaviour: Behaviour },
    WrongLifespan { found: u64, expected: Mismatch },
    SettledFromStart { clause: Clause },
    WrongSpaceships { found: u64, expected: Mismatch },
    TooFewPredictions { found: u64, count: u64 },
    TooManyEdits { count: u64, max: u64 },
    EditedOutside { x: i64, y: i64 },
    RuleDiffersFromTask { rule: String, given: String },
    Undecided { clause: Clause },
    TooLargeToCheck { max: usize },
}
