//! Grades a submission. The widget's Check button and the teacher's pages both use [`grade`].

use super::goal::{Condition, Ending, Goal, Quantity, Shape};
use super::limits::Limits;
use super::messages::{Behaviour, Clause, FailureReason, Mismatch};
use super::outcome::Outcome;
use super::prediction::{Guess, count_correct_guesses, first_still_generation};
use crate::census::{EarlierCensuses, census_within, work_limit};
use crate::identify::CycleSearch;
use engine::Universe;
use patterns::Tree;
use pausable::run_while;
use rules::geometry::{Cell, Point, Surface};
use rules::{Rule, State, Transition};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// Neither the teacher's pattern nor the pupil's may have more live cells.
pub const MAX_TASK_CELLS: usize = 100_000;
const GENERATIONS_SHOWN_IF_UNDECIDED: u64 = 200;

/// The states of some cells, by their positions.
pub type CellStates = BTreeMap<Point, State>;

/// Everything about a task that its grading depends on.
#[derive(Serialize, Deserialize)]
pub struct TaskSetup {
    pub goal: Goal,
    pub limits: Limits,
    /// The teacher's pattern.
    pub given: Rc<CellStates>,
    pub given_rule: Rule,
    /// The board's current rule. A script may have changed it, and the surface too.
    pub transition: Transition,
    pub surface: Surface,
}

/// A pupil's answer to a task. Its field names are stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Submission {
    /// The cells that differ from the teacher's pattern.
    pub changed: BTreeSet<Point>,
    /// The new state of each of those, in their order. It is empty if they were only inverted.
    #[serde(default)]
    pub states: Vec<State>,
    pub guesses: Vec<Guess>,
    /// The latest wrong first tries, oldest first. The teacher sees them, but they are not graded.
    #[serde(default)]
    pub wrong_guesses: Vec<Guess>,
}

/// Returns the state that inverting a cell of the teacher's pattern gives.
fn inverted(cell: &Point, given: &CellStates, rule: &Rule) -> State {
    (!given.get(cell).is_some_and(|&state| rule.is_live(state))).into()
}

impl Submission {
    /// Returns a submission without guesses, given the new state of each changed cell.
    pub fn of(changes: &CellStates, given: &CellStates, rule: &Rule) -> Submission {
        let only_inverts =
            changes.iter().all(|(cell, &state)| state == inverted(cell, given, rule));
        let states = if only_inverts { Vec::new() } else { changes.values().copied().collect() };
        Submission { changed: changes.keys().copied().collect(), states, ..Submission::default() }
    }

    /// Returns the changed cells with their new states. One that the rule lacks is left as it was.
    pub fn changes(&self, given: &CellStates, rule: &Rule) -> Vec<Cell> {
        let cells = self.changed.iter().enumerate().map(|(index, &at)| Cell {
            at,
            state: self.states.get(index).copied().unwrap_or(inverted(&at, given, rule)),
        });
        cells.filter(|cell| usize::from(cell.state) < rule.states()).collect()
    }
}

/// How much work the grading may do before it leaves a condition undecided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Effort {
    /// A hundredth of the work, so that a few hard boards do not hold up the grading of a class.
    Quick,
    Full,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Grade {
    /// There is a reason for each condition or limit that fails. Without any, the task is solved.
    pub reasons: Vec<FailureReason>,
    /// This many generations show what went wrong.
    #[serde(rename = "worthWatching")]
    pub generations_to_show: u64,
    /// Only undecided conditions failed, so more effort might find the task solved.
    #[serde(rename = "isOpen")]
    pub is_undecided: bool,
}

impl Grade {
    pub fn too_large() -> Grade {
        let reasons = vec![FailureReason::TooLargeToCheck { max: MAX_TASK_CELLS }];
        Grade { reasons, ..Grade::default() }
    }

    pub fn is_solved(&self) -> bool {
        self.reasons.is_empty()
    }
}

/// Applies the submission to the teacher's pattern, and checks each condition and limit.
pub async fn grade(setup: TaskSetup, mut submission: Submission, effort: Effort) -> Grade {
    let TaskSetup { goal, limits, given, given_rule, transition, surface } = setup;
    if goal.is_only_predicting() {
        submission.changed.clear();
    }
    let rule = transition.rule();
    let converted =
        given.iter().map(|(&cell, &state)| (cell, rule.convert_state(state, &given_rule)));
    let mut cells = CellStates::from_iter(converted);
    cells.extend(submission.changes(&given, rule).into_iter().map(|cell| (cell.at, cell.state)));
    cells.retain(|&at, state| *state > 0 && surface.rect().contains(at));
    if cells.len() > MAX_TASK_CELLS {
        return Grade::too_large();
    }
    let population = cells.values().filter(|&&state| rule.is_live(state)).count() as u64;
    let start = Tree::from_states(&cells).await;
    let outcome = if goal.conditions().iter().any(needs_census) {
        find_outcome(&start, &transition, census_surface(&goal, surface), effort).await
    } else {
        None
    };

    let mut grade = Grade::default();
    for &condition in goal.conditions() {
        let (reason, generations) = match (condition, outcome) {
            (Condition::Is(shape), _) if population == 0 => {
                (Some(FailureReason::WrongShape { shape, behaviour: Behaviour::HasNoCells }), 0)
            }
            (Condition::Is(Shape::Still), _) => {
                let universe = Universe::build(&start, &transition, surface).await;
                let is_still = first_still_generation(universe, 1).await.is_some();
                ((!is_still).then_some(FailureReason::ChangesImmediately), 1)
            }
            (Condition::Number(Quantity::Cells, comparison, count), _) => {
                let reason = FailureReason::WrongPopulation {
                    found: population,
                    expected: Mismatch::of(comparison, count),
                };
                ((!comparison.range(count).contains(&population)).then_some(reason), 0)
            }
            // More correct predictions do no harm, whatever the comparison says.
            (Condition::Number(Quantity::Predictions, _, count), _) => {
                let universe = Universe::build(&start, &transition, surface).await;
                let found = count_correct_guesses(universe, &submission.guesses).await;
                ((found < count).then_some(FailureReason::TooFewPredictions { found, count }), 0)
            }
            (_, Some(outcome)) => {
                (check_outcome(condition, outcome, &goal), outcome.generations_to_show())
            }
            (_, None) => (
                Clause::of(condition).map(|clause| FailureReason::Undecided { clause }),
                GENERATIONS_SHOWN_IF_UNDECIDED,
            ),
        };
        if let Some(reason) = reason {
            grade.reasons.push(reason);
            grade.generations_to_show = grade.generations_to_show.max(generations);
        }
    }
    grade.reasons.extend(limits.failure_reasons(&submission.changed));
    if transition.rule() != &given_rule {
        let (rule, given) = (transition.rule().to_string(), given_rule.to_string());
        grade.reasons.push(FailureReason::RuleDiffersFromTask { rule, given });
    }
    let is_undecided = |reason: &FailureReason| matches!(reason, FailureReason::Undecided { .. });
    grade.is_undecided = !grade.is_solved() && grade.reasons.iter().all(is_undecided);
    grade
}

fn needs_census(condition: &Condition) -> bool {
    !matches!(
        condition,
        Condition::Is(Shape::Still)
            | Condition::Number(Quantity::Cells | Quantity::Predictions, ..)
    )
}

/// A spaceship is tested on the plane, since walls destroy it and twisted edges may do so too.
fn census_surface(goal: &Goal, surface: Surface) -> Surface {
    let wants_ship = goal.conditions().contains(&Condition::Is(Shape::Spaceship));
    if wants_ship && !matches!(surface, Surface::Torus(_)) { Surface::Plane } else { surface }
}

/// Returns `None` if the census reaches its limit of work.
async fn find_outcome(
    start: &Tree,
    transition: &Transition,
    surface: Surface,
    effort: Effort,
) -> Option<Outcome> {
    let divisor = if effort == Effort::Quick { 100 } else { 1 };
    let limit = work_limit(start.population()) / divisor;
    match start.clone().without_markings(transition.rule()).await {
        Ok((cells, rule)) => {
            let (earlier, rule) = (&mut EarlierCensuses::default(), (rule, transition.is_odd()));
            Some(Outcome::of(
                &census_within(limit, async { cells }, rule, surface, earlier).await.ok()?,
            ))
        }
        // There is no census for many states, so only a pattern that repeats as a whole is decided.
        Err(cells) => {
            let mut search = CycleSearch::new(cells, transition.clone(), surface, Rc::default());
            Outcome::of_whole(run_while(search.run(), |spent| spent <= limit).await?)
        }
    }
}

/// Returns why the outcome does not meet the condition, or `None` if it does.
fn check_outcome(condition: Condition, outcome: Outcome, goal: &Goal) -> Option<FailureReason> {
    let behaviour = outcome.describe();
    match condition {
        Condition::Is(shape) => match (shape, behaviour) {
            (Shape::Oscillator, Behaviour::RepeatsInPlace { .. })
            | (Shape::Spaceship, Behaviour::Flies) => None,
            _ => Some(FailureReason::WrongShape { shape, behaviour }),
        },
        Condition::Ends(ending) => {
            let found = match outcome.stationary_period {
                None => Ending::Empty,
                Some(1) => Ending::Still,
                Some(_) => Ending::Oscillator,
            };
            // A goal that counts the spaceships asks here about what they leave behind.
            let has_unwanted_ships = outcome.spaceships > 0 && !goal.mentions(Quantity::Spaceships);
            (found != ending || has_unwanted_ships)
                .then_some(FailureReason::WrongEnding { ending, behaviour })
        }
        Condition::Number(quantity, comparison, count) => {
            let expected = Mismatch::of(comparison, count);
            let (found, reason) = match (quantity, outcome) {
                (Quantity::Period, Outcome { period: None, .. }) => {
                    return Some(FailureReason::NoPeriod { behaviour });
                }
                (Quantity::Period, Outcome { period: Some(found), .. }) => {
                    (found, FailureReason::WrongPeriod { found, expected })
                }
                // A pupil would say that a block lasts for ever, so a lifespan of 0 would mislead.
                (Quantity::Lasts, Outcome { lifespan: 0, .. }) => {
                    (0, FailureReason::SettledFromStart { clause: Clause::of(condition)? })
                }
                (Quantity::Lasts, Outcome { lifespan: found, .. }) => {
                    (found, FailureReason::WrongLifespan { found, expected })
                }
                (_, Outcome { spaceships: found, .. }) => {
                    (found, FailureReason::WrongSpaceships { found, expected })
                }
            };
            (!comparison.range(count).contains(&found)).then_some(reason)
        }
    }
}
