//! Holds a board to a goal. The widget's Check and the teacher's marks are both this one function.

use super::goal::{Condition, Ending, Goal, Quantity, Shape};
use super::limits::Limits;
use super::messages::{Clause, Course, Miss, Shortfall};
use super::outcome::Destiny;
use super::prediction::{Guess, first_generation_at_rest, right_in_a_row};
use crate::{Census, ClusterCache};
use engine::Universe;
use patterns::Tree;
use pausable::{progress, run_budgeted};
use rules::geometry::{Point, Surface};
use rules::{Rule, Transition};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::rc::Rc;

/// Of the teacher's pattern, and of the pupil's.
pub const MOST_TASK_CELLS: usize = 100_000;
/// A pattern that is still changing is shown for so many generations.
const UNDECIDED_WATCH: u64 = 200;

/// A task, with the teacher's pattern.
pub struct TaskSetup {
    pub goal: Goal,
    pub limits: Limits,
    pub given: Rc<BTreeSet<Point>>,
    pub given_rule: Rule,
    /// These two are the board's, where a script may have loaded others.
    pub transition: Transition,
    pub surface: Surface,
}

/// What a pupil has made of it. It holds no verdict.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Submission {
    /// The cells that differ from the teacher's pattern.
    pub changed: BTreeSet<Point>,
    pub guesses: Vec<Guess>,
    /// The latest wrong first tries, oldest first. They are for the teacher to see, and not marked.
    #[serde(default)]
    pub wrong_guesses: Vec<Guess>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Effort {
    /// A hundredth of the work, so that a few hard boards do not hold up a class's marks.
    Glance,
    Full,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Grade {
    /// One for each condition or limit that fails. Without any, the task is solved.
    pub reasons: Vec<Shortfall>,
    /// So many generations show what went wrong.
    pub worth_watching: u64,
    /// More effort might solve it.
    pub is_open: bool,
}

impl Grade {
    pub fn too_large() -> Grade {
        let reasons = vec![Shortfall::TooLargeToCheck { most: MOST_TASK_CELLS }];
        Grade { reasons, ..Grade::default() }
    }

    pub fn is_solved(&self) -> bool {
        self.reasons.is_empty()
    }
}

pub async fn grade(setup: TaskSetup, mut submission: Submission, effort: Effort) -> Grade {
    let TaskSetup { goal, limits, given, given_rule, transition, surface } = setup;
    if goal.is_only_predicting() {
        submission.changed.clear();
    }
    let on_board = |cell: &Point| surface.rect().contains(*cell);
    let mut cells =
        Vec::from_iter(given.symmetric_difference(&submission.changed).copied().filter(on_board));
    if cells.len() > MOST_TASK_CELLS {
        return Grade::too_large();
    }
    let (population, start) = (cells.len() as u64, Tree::from_points(&mut cells).await);
    let destiny = match goal.conditions().iter().any(needs_a_census) {
        true => destiny_of(&start, transition, open_space_for(&goal, surface), effort).await,
        false => None,
    };

    let mut grade = Grade::default();
    for &condition in goal.conditions() {
        let (shortfall, worth_watching) = match (condition, destiny) {
            (Condition::Is(shape), _) if population == 0 => {
                (Some(Shortfall::IsNot { shape, course: Course::HasNoCells }), 0)
            }
            (Condition::Is(Shape::Still), _) => {
                let universe = Universe::build(&start, transition, surface).await;
                let is_still = first_generation_at_rest(universe, 1).await.is_some();
                ((!is_still).then_some(Shortfall::ChangesAtOnce), 1)
            }
            (Condition::Number(Quantity::Cells, bound, count), _) => {
                let shortfall =
                    Shortfall::WrongCells { found: population, miss: Miss::of(bound, count) };
                ((!bound.around(count).contains(&population)).then_some(shortfall), 0)
            }
            // More right ones do no harm, whatever the sign says.
            (Condition::Number(Quantity::Predictions, _, count), _) => {
                let universe = Universe::build(&start, transition, surface).await;
                let found = right_in_a_row(universe, &submission.guesses).await;
                ((found < count).then_some(Shortfall::TooFewPredictions { found, count }), 0)
            }
            (_, Some(destiny)) => (judge(condition, destiny, &goal), destiny.worth_watching()),
            (_, None) => (
                Clause::of(condition).map(|clause| Shortfall::Undecided { clause }),
                UNDECIDED_WATCH,
            ),
        };
        if let Some(shortfall) = shortfall {
            grade.reasons.push(shortfall);
            grade.worth_watching = grade.worth_watching.max(worth_watching);
        }
    }
    grade.reasons.extend(limits.shortfalls(&submission.changed));
    if *transition.rule() != given_rule {
        let (rule, given) = (transition.rule().to_string(), given_rule.to_string());
        grade.reasons.push(Shortfall::UnderAnotherRule { rule, given });
    }
    let is_undecided = |reason: &Shortfall| matches!(reason, Shortfall::Undecided { .. });
    grade.is_open = !grade.is_solved() && grade.reasons.iter().all(is_undecided);
    grade
}

fn needs_a_census(condition: &Condition) -> bool {
    !matches!(
        condition,
        Condition::Is(Shape::Still)
            | Condition::Number(Quantity::Cells | Quantity::Predictions, ..)
    )
}

/// Between walls every spaceship would be wrecked, and twisted edges may wreck it too.
fn open_space_for(goal: &Goal, surface: Surface) -> Surface {
    let asks_for_a_ship = goal.conditions().contains(&Condition::Is(Shape::Spaceship));
    if asks_for_a_ship && !matches!(surface, Surface::Torus(_)) { Surface::Plane } else { surface }
}

async fn destiny_of(
    start: &Tree,
    transition: Transition,
    surface: Surface,
    effort: Effort,
) -> Option<Destiny> {
    let share = if effort == Effort::Glance { 100 } else { 1 };
    let (work_limit, start) = (Census::budget_for(start.population()) / share, start.clone());
    let mut census =
        Census::new(async { start }, transition, surface, work_limit, ClusterCache::default());
    let outcome = run_budgeted(|budget| {
        let outcome = census.advance(budget);
        progress(census.percent().into(), 100);
        outcome
    });
    outcome.await.ok().as_ref().map(Destiny::of)
}

fn judge(condition: Condition, destiny: Destiny, goal: &Goal) -> Option<Shortfall> {
    let course = destiny.course();
    match condition {
        Condition::Is(shape) => match (shape, course) {
            (Shape::Oscillator, Course::RepeatsInPlace { .. })
            | (Shape::Spaceship, Course::Flies) => None,
            _ => Some(Shortfall::IsNot { shape, course }),
        },
        Condition::Ends(ending) => {
            let found = match destiny.resting_period {
                None => Ending::Empty,
                Some(1) => Ending::Still,
                Some(_) => Ending::Oscillator,
            };
            // A goal that counts the spaceships asks here about what they leave behind.
            let has_strays = destiny.spaceships > 0 && !goal.names(Quantity::Spaceships);
            (found != ending || has_strays).then_some(Shortfall::DoesNotEnd { ending, course })
        }
        Condition::Number(quantity, bound, count) => {
            let miss = Miss::of(bound, count);
            let (found, shortfall) = match (quantity, destiny) {
                (Quantity::Period, Destiny { period: None, .. }) => {
                    return Some(Shortfall::NoPeriod { course });
                }
                (Quantity::Period, Destiny { period: Some(found), .. }) => {
                    (found, Shortfall::WrongPeriod { found, miss })
                }
                // A block lasts for ever in plain words, so a lifespan of 0 would mislead.
                (Quantity::Lasts, Destiny { after: 0, .. }) => {
                    (0, Shortfall::SettledFromTheStart { clause: Clause::of(condition)? })
                }
                (Quantity::Lasts, Destiny { after: found, .. }) => {
                    (found, Shortfall::WrongLifespan { found, miss })
                }
                (_, Destiny { spaceships: found, .. }) => {
                    (found, Shortfall::WrongSpaceships { found, miss })
                }
            };
            (!bound.around(count).contains(&found)).then_some(shortfall)
        }
    }
}
