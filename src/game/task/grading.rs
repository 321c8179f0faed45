//! The jobs that grade the board on screen, or a submission from a hand-in.

use super::PupilTask;
use crate::game::history::Run;
use crate::game::jobs::{Commit, Job, JobKind};
use crate::game::protocol::{Event, GameError, Origin, Outbox, Outcome};
use analysis::task::{Effort, Grade, Submission, TaskSetupError, find_setup_error, grade};
use pausable::block_on;

/// What a grade is for.
#[derive(Clone, Copy)]
struct Purpose {
    /// The version of the pupil's work that was graded, if it was the one on the board.
    version: Option<u64>,
    is_attempt: bool,
}

/// Grades the pupil's start pattern, whichever generation is on screen.
pub fn check_job(
    task: &PupilTask,
    run: &Run,
    is_attempt: bool,
    origin: Origin,
) -> Result<Job, GameError> {
    let purpose = Purpose { version: Some(task.version), is_attempt };
    grade_job(task, run, task.submission(), Effort::Full, purpose, origin)
}

/// Grades someone's submission, which never comes onto the board.
pub fn submission_job(
    task: &PupilTask,
    run: &Run,
    submission: Submission,
    effort: Effort,
    origin: Origin,
) -> Result<Job, GameError> {
    let purpose = Purpose { version: None, is_attempt: false };
    grade_job(task, run, Some(submission), effort, purpose, origin)
}

fn grade_job(
    task: &PupilTask,
    run: &Run,
    submission: Option<Submission>,
    effort: Effort,
    purpose: Purpose,
    origin: Origin,
) -> Result<Job, GameError> {
    if task.goal.is_none() {
        return Err(GameError::NoGoal);
    }
    let setup = task.setup(run.document().start());
    Ok(Job::new(JobKind::Grade, origin, async move {
        let grade = match setup.zip(submission) {
            Some((setup, submission)) => grade(setup, submission, effort).await,
            None => Grade::too_large(),
        };
        Ok(Commit::new(move |game| {
            record_grade(&mut game.task, &mut game.outbox, grade, purpose, origin)
        }))
    }))
}

fn record_grade(
    task: &mut PupilTask,
    outbox: &mut Outbox,
    grade: Grade,
    purpose: Purpose,
    origin: Origin,
) {
    if purpose.version == Some(task.version) {
        task.result = Some(grade.clone());
    }
    if purpose.is_attempt {
        task.progress.attempts += 1;
        outbox.emit(Event::Result { grade: grade.clone(), attempts: task.progress.attempts });
    }
    outbox.resolve(origin, Outcome::Graded { grade, attempts: task.progress.attempts });
}

/// What the author of the task should know before pupils get it.
pub fn setup_error(task: &PupilTask) -> Option<TaskSetupError> {
    block_on(find_setup_error(&task.setup(task.original()?)?))
}
