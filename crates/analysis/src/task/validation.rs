//! What keeps a task from working, as far as that shows without looking for a solution.

use super::goal::{Condition, Quantity};
use super::grading::TaskSetup;
use super::prediction::{MOST_CELLS, first_generation_at_rest};
use engine::Universe;
use patterns::Tree;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Flaw {
    /// No cell of the start pattern changes.
    NothingToPredict,
    /// It stops changing so soon that a pupil who errs has no full row of predictions left.
    ComesToRest {
        generation: u64,
    },
    TooManyToPredict {
        most: usize,
    },
    NoEditsAllowed,
    AreaOffTheBoard,
    /// The limits do not allow as many or as few cells as the goal asks for.
    CellsOutOfReach,
}

/// The first flaw of the task, if it has one.
pub async fn find_flaw(setup: &TaskSetup) -> Option<Flaw> {
    match flaw_of_the_limits(setup) {
        None if setup.goal.is_only_predicting() => flaw_of_the_predictions(setup).await,
        flaw => flaw,
    }
}

async fn flaw_of_the_predictions(setup: &TaskSetup) -> Option<Flaw> {
    if setup.given.len() > MOST_CELLS {
        return Some(Flaw::TooManyToPredict { most: MOST_CELLS });
    }
    let start = Tree::from_points(&mut Vec::from_iter(setup.given.iter().copied())).await;
    let universe = Universe::build(&start, setup.transition, setup.surface).await;
    Some(match first_generation_at_rest(universe, 2 * setup.goal.predictions()?).await? {
        0 => Flaw::NothingToPredict,
        generation => Flaw::ComesToRest { generation },
    })
}

fn flaw_of_the_limits(TaskSetup { goal, limits, given, surface, .. }: &TaskSetup) -> Option<Flaw> {
    if goal.is_only_predicting() {
        return None;
    }
    let edits = limits.max_edits.unwrap_or(u64::MAX);
    if edits == 0 {
        return Some(Flaw::NoEditsAllowed);
    }
    let Some(area) = limits.editable.unwrap_or(surface.rect()).intersection(surface.rect()) else {
        return Some(Flaw::AreaOffTheBoard);
    };
    let alive = given.iter().filter(|&&cell| area.contains(cell)).count() as u64;
    let dead = (area.width as u64).saturating_mul(area.height as u64) - alive;
    let least = given.len() as u64 - alive.min(edits);
    let most = (given.len() as u64).saturating_add(dead.min(edits));
    let is_out_of_reach = |condition: &Condition| match *condition {
        Condition::Number(Quantity::Cells, bound, count) => {
            let wanted = bound.around(count);
            *wanted.start() > most || *wanted.end() < least
        }
        _ => false,
    };
    goal.conditions().iter().any(is_out_of_reach).then_some(Flaw::CellsOutOfReach)
}
