//! The task above the board, and the bar with Check under it.

use crate::game::jobs::Job;
use crate::game::parts::Game;
use crate::game::protocol::message::Message;
use analysis::task::{GoalDescription, Grade};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TaskView {
    text: Option<String>,
    goal: Option<GoalDescription>,
    /// These two say how many there are, and how many there may or must be.
    edits: Option<(usize, u64)>,
    streak: Option<(usize, u64)>,
    uncounted: Option<Uncounted>,
    has_area: bool,
    limit_error: Option<Message>,
    result: Option<Grade>,
    is_checking: bool,
    is_past_start: bool,
    is_active: bool,
    may_restart: bool,
}

/// Why the prediction on the board does not count for the goal.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
enum Uncounted {
    OnlyFirstTries,
    CountBeginsIn { generation: u64 },
    NoChangeToCount,
}

fn uncounted(game: &Game) -> Option<Uncounted> {
    let (exercise, now) = (&game.task, game.generations_since_start());
    let has_counted = exercise.streak().last().is_some_and(|last| last.after == now);
    if has_counted || exercise.wanted_predictions()? <= exercise.streak().len() as u64 {
        return None;
    }
    match game.prediction.answer() {
        Some(answer) if answer.is_correct() && answer.found.is_empty() => {
            Some(Uncounted::NoChangeToCount)
        }
        Some(_) => Some(Uncounted::OnlyFirstTries),
        None => (now < exercise.first_counted_generation()).then(|| Uncounted::CountBeginsIn {
            generation: game
                .run()
                .document()
                .start()
                .generation
                .saturating_add(exercise.first_counted_generation()),
        }),
    }
}

pub fn assignment(game: &Game) -> Option<TaskView> {
    let exercise = &game.task;
    (exercise.is_active() || exercise.text.is_some()).then(|| TaskView {
        text: exercise.text.clone(),
        goal: exercise.goal.as_ref().map(GoalDescription::of),
        edits: exercise.changed_cells().map(|changed| changed.len()).zip(exercise.limits.max_edits),
        streak: exercise.wanted_predictions().map(|wanted| (exercise.streak().len(), wanted)),
        uncounted: uncounted(game),
        has_area: exercise.limits.editable.is_some(),
        limit_error: game
            .outbox
            .notice()
            .filter(|notice| notice.is_limit_error())
            .map(|notice| notice.message.clone()),
        result: exercise.result().cloned(),
        is_checking: game.jobs.any(Job::is_the_users_check),
        is_past_start: game.is_past_start(),
        is_active: exercise.is_active(),
        may_restart: !game.settings.readonly,
    })
}
