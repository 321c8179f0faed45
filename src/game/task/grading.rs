//! Grades the board on screen in a job, and a submission from a hand-in in a batch.

use super::PupilTask;
use crate::game::Game;
use crate::game::history::Run;
use crate::game::jobs::{Batch, Commit, Job, JobKind};
use crate::game::protocol::{Event, GameError, Origin, Outcome};
use analysis::task::{
    Effort, Grade, Submission, TaskSetup, TaskSetupError, find_setup_error, grade,
};
use pausable::block_on;

/// Returns `Ok(None)` if the teacher's pattern is too large.
fn setup(task: &PupilTask, run: &Run) -> Result<Option<TaskSetup>, GameError> {
    task.goal.as_ref().map(|_| task.setup(run.document().start())).ok_or(GameError::NoGoal)
}

/// Grades the pupil's start pattern, whichever generation is on screen.
pub fn check_job(
    task: &PupilTask,
    run: &Run,
    is_attempt: bool,
    origin: Origin,
) -> Result<Job, GameError> {
    let (work, version) = (setup(task, run)?.zip(task.submission()), task.version);
    Ok(Job::new(JobKind::Grade, origin, async move {
        let grade = match work {
            Some((setup, submission)) => grade(setup, submission, Effort::Full).await,
            None => Grade::too_large(),
        };
        Ok(Commit::new(move |Game { task, outbox, .. }| {
            if version == task.version {
                task.result = Some(grade.clone());
            }
            if is_attempt {
                task.progress.attempts += 1;
                let (grade, attempts) = (grade.clone(), task.progress.attempts);
                outbox.emit(Event::Result { grade, attempts });
            }
            outbox.resolve(origin, Outcome::Graded { grade, attempts: task.progress.attempts });
        }))
    }))
}

/// Returns the batch that grades someone's submission, which never comes onto the board.
pub fn grading_batch(
    game: &Game,
    submission: Submission,
    effort: Effort,
) -> Result<Vec<u8>, GameError> {
    let setup = setup(&game.task, game.run())?.map(Box::new);
    Ok(Batch::Grade(setup, submission, effort).to_bytes())
}

/// What the author of the task should know before pupils get it.
pub fn setup_error(task: &PupilTask) -> Option<TaskSetupError> {
    block_on(find_setup_error(&task.setup(task.original()?)?))
}
