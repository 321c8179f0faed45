//! Finds the mistakes in a teacher's task that show without searching for a solution.

use super::goal::{Condition, Quantity};
use super::grading::TaskSetup;
use super::prediction::{MAX_PREDICTION_CELLS, can_predict, first_still_generation};
use engine::Universe;
use patterns::Tree;
use serde::Serialize;

/// Why a task cannot work as it is set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum TaskSetupError {
    /// No cell of the start pattern changes.
    NothingToPredict,
    /// The pattern stops changing so soon that after one mistake too few predictions are left.
    ComesToRest {
        generation: u64,
    },
    TooManyToPredict {
        max: usize,
    },
    CannotPredictRule,
    NoEditsAllowed,
    AreaOffTheBoard,
    /// The limits do not allow as many or as few cells as the goal asks for.
    PopulationOutOfReach,
}

/// Returns the first mistake in the task, if it has one.
pub async fn find_setup_error(setup: &TaskSetup) -> Option<TaskSetupError> {
    if setup.goal.predictions().is_some() && !can_predict(setup.transition.rule()) {
        Some(TaskSetupError::CannotPredictRule)
    } else if setup.goal.is_only_predicting() {
        check_predictions(setup).await
    } else {
        check_limits(setup)
    }
}

async fn check_predictions(setup: &TaskSetup) -> Option<TaskSetupError> {
    if setup.given.len() > MAX_PREDICTION_CELLS {
        return Some(TaskSetupError::TooManyToPredict { max: MAX_PREDICTION_CELLS });
    }
    let start = Tree::from_states(&setup.given).await;
    let universe = Universe::build(&start, &setup.transition, setup.surface).await;
    Some(match first_still_generation(universe, 2 * setup.goal.predictions()?).await? {
        0 => TaskSetupError::NothingToPredict,
        generation => TaskSetupError::ComesToRest { generation },
    })
}

fn check_limits(
    TaskSetup { goal, limits, given, given_rule, surface, .. }: &TaskSetup,
) -> Option<TaskSetupError> {
    let edits = limits.max_edits.unwrap_or(u64::MAX);
    if edits == 0 {
        return Some(TaskSetupError::NoEditsAllowed);
    }
    let Some(area) = limits.editable.unwrap_or(surface.rect()).intersection(surface.rect()) else {
        return Some(TaskSetupError::AreaOffTheBoard);
    };
    let given = Vec::from_iter(given.iter().filter(|(_, state)| given_rule.is_live(**state)));
    let alive = given.iter().filter(|(cell, _)| area.contains(**cell)).count() as u64;
    let dead = (area.width as u64).saturating_mul(area.height as u64) - alive;
    let min_cells = given.len() as u64 - alive.min(edits);
    let max_cells = (given.len() as u64).saturating_add(dead.min(edits));
    let is_out_of_reach = |condition: &Condition| match *condition {
        Condition::Number(Quantity::Cells, comparison, count) => {
            let wanted = comparison.range(count);
            *wanted.start() > max_cells || *wanted.end() < min_cells
        }
        _ => false,
    };
    goal.conditions().iter().any(is_out_of_reach).then_some(TaskSetupError::PopulationOutOfReach)
}
