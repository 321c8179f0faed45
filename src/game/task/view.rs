//! The task above the board, the bar with Check under it, and the work that a page stores.

use super::PupilTask;
use crate::game::Game;
use crate::game::history::Run;
use crate::game::jobs::JobKind;
use crate::game::protocol::Message;
use analysis::task::{GoalDescription, Grade, Guess, Prediction, Submission};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TaskView {
    text: Option<String>,
    goal: Option<GoalDescription>,
    /// How many cells the pupil has changed, and how many are allowed.
    edits: Option<(usize, u64)>,
    /// How many predictions in a row were right, and how many are needed.
    streak: Option<(usize, u64)>,
    why_not_counted: Option<Uncounted>,
    has_editable_area: bool,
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

pub fn task_view(game: &Game) -> Option<TaskView> {
    let task = &game.task;
    let limit_notice = game.outbox.notice().filter(|notice| notice.is_limit_error());
    (task.is_active() || task.text.is_some()).then(|| TaskView {
        text: task.text.clone(),
        goal: task.goal.as_ref().map(GoalDescription::of),
        edits: task.changed_cells().map(|cells| cells.len()).zip(task.limits.max_edits),
        streak: task.wanted_predictions().map(|wanted| (task.progress.streak.len(), wanted)),
        why_not_counted: why_not_counted(task, &game.prediction, game.run()),
        has_editable_area: task.limits.editable.is_some(),
        limit_error: limit_notice.map(|notice| notice.message.clone()),
        result: task.result.clone(),
        is_checking: game.queue.any(|job| job.is_users(JobKind::Grade)),
        is_past_start: task.is_past_start(game.run()),
        is_active: task.is_active(),
        may_restart: !game.settings.readonly,
    })
}

fn why_not_counted(task: &PupilTask, prediction: &Prediction, run: &Run) -> Option<Uncounted> {
    let (streak, now) = (&task.progress.streak, run.generations_since_start());
    let has_counted = streak.last().is_some_and(|last| last.after == now);
    if has_counted || task.wanted_predictions()? <= streak.len() as u64 {
        return None;
    }
    match prediction.result() {
        Some(answer) if answer.is_correct() && answer.found.is_empty() => {
            Some(Uncounted::NoChangeToCount)
        }
        Some(_) => Some(Uncounted::OnlyFirstTries),
        None => {
            let first = task.first_counted_generation();
            let generation = run.document().start().generation.saturating_add(first);
            (now < first).then_some(Uncounted::CountBeginsIn { generation })
        }
    }
}

/// What a page stores of a pupil's work on a task.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Work {
    submission: Submission,
    attempts: u32,
    missed: Vec<u64>,
    is_solved: bool,
    /// The prediction to go on with, if the task is only to predict.
    round: Option<Guess>,
}

pub fn work(task: &PupilTask, prediction: &Prediction, run: &Run) -> Option<Work> {
    let after = run.generations_since_start();
    let round = task.is_only_predicting().then(|| match prediction.result() {
        None => Guess { after, cells: prediction.cells().clone() },
        Some(_) => Guess { after: after + 1, cells: Default::default() },
    });
    Some(Work {
        submission: task.submission()?,
        attempts: task.progress.attempts,
        missed: task.progress.missed.clone(),
        is_solved: task.result.as_ref().is_some_and(Grade::is_solved),
        round,
    })
}
