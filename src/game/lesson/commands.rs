//! The commands of Predict.

use super::view::answer_message;
use crate::game::history::Run;
use crate::game::protocol::{Event, GameError, Origin, Outbox, keywords};
use crate::game::task::PupilTask;
use crate::game::{Game, task};
use analysis::task::{Guess, Prediction};
use rules::geometry::Point;
use serde::Deserialize;

keywords!(PredictAction { Check, Retry, Next });

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum LessonCommand {
    Predict(PredictAction),
    /// Ticks the cells of a stored prediction that was under way.
    ResumePrediction(Vec<Point>),
}

pub fn handle(game: &mut Game, command: LessonCommand, origin: Origin) -> Result<(), GameError> {
    let (run, is_checked) = (game.history.run(), game.prediction.result().is_some());
    match command {
        LessonCommand::Predict(PredictAction::Check) if !is_checked => {
            // There is no other Check button on screen, so this one may check the task's goal too.
            if check(&mut game.prediction, &mut game.task, run, &mut game.outbox)? {
                game.queue.push(task::check_job(&game.task, run, true, origin)?);
            }
        }
        LessonCommand::Predict(PredictAction::Next) if is_checked => game.step(1, origin),
        // This is the second tap of a double tap.
        LessonCommand::Predict(PredictAction::Check | PredictAction::Next) => {}
        LessonCommand::Predict(PredictAction::Retry) => game.prediction.retry(),
        LessonCommand::ResumePrediction(cells) => {
            toggle_predicted(&mut game.prediction, cells, &mut game.outbox)
        }
    }
    Ok(())
}

pub fn toggle_predicted(prediction: &mut Prediction, cells: Vec<Point>, outbox: &mut Outbox) {
    cells.into_iter().for_each(|cell| prediction.toggle(cell));
    outbox.emit(Event::PredictionChanged);
}

/// Returns whether this prediction has completed or broken the streak that the task asks for.
fn check(
    prediction: &mut Prediction,
    task: &mut PupilTask,
    run: &Run,
    outbox: &mut Outbox,
) -> Result<bool, GameError> {
    let guess = Guess { after: run.generations_since_start(), cells: prediction.cells().clone() };
    let (answer, is_first_try) = prediction.check(run.universe(), run.stats().generation)?;
    outbox.announce(Some(answer_message(answer)));
    outbox.emit(answer.into());
    Ok(is_first_try && task.record_guess(guess, answer.is_correct()))
}
