//! One piece of long work, and who has asked for it.

use super::commit::Commit;
use super::parallel::ParallelWork;
use crate::game::history::History;
use crate::game::playback::Movement;
use crate::game::protocol::{GameError, Origin, Outcome, keywords};
use analysis::MemoryUse;
use pausable::{Pausable, TimeBudget};
use std::rc::Rc;

/// A job that is done within so many turns shows no progress bar.
const TURNS_WITHOUT_PROGRESS: u32 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum JobKind {
    Autosave,
    /// A [`PendingEdit`](super::PendingEdit). There is at most one.
    Edit,
    Load,
    Thumbnail,
    Move,
    Identify,
    Census,
    Grade,
    Write,
    Gif,
    Experiment,
    SoupSearch,
}

keywords!(
    /// What the progress bar says is being done.
    Activity {
        Loading, Computing, Preparing, Writing, Identifying, Counting, Checking, Animating,
        Experimenting, Searching,
    }
);

enum Work {
    Async(Pausable<Result<Commit, GameError>>),
    Move(Movement),
    Parallel(ParallelWork),
}

pub struct Job {
    /// The queue sets this. The page names a parallel job by it.
    pub(super) id: u32,
    pub kind: JobKind,
    pub origin: Origin,
    /// The page's memory budget reads and limits this, if the job runs a copy of the plane.
    pub memory: Option<Rc<MemoryUse>>,
    work: Work,
    turns: u32,
}

impl Job {
    pub fn new(
        kind: JobKind,
        origin: Origin,
        work: impl Future<Output = Result<Commit, GameError>> + 'static,
    ) -> Job {
        Job::paused(kind, origin, Pausable::new(work))
    }

    /// For work that may have begun already.
    pub(super) fn paused(
        kind: JobKind,
        origin: Origin,
        work: Pausable<Result<Commit, GameError>>,
    ) -> Job {
        Job::of(kind, origin, Work::Async(work))
    }

    pub fn movement(movement: Movement, origin: Origin) -> Job {
        Job::of(JobKind::Move, origin, Work::Move(movement))
    }

    pub fn parallel(kind: JobKind, origin: Origin, work: ParallelWork) -> Job {
        Job::of(kind, origin, Work::Parallel(work))
    }

    fn of(kind: JobKind, origin: Origin, work: Work) -> Job {
        Job { id: 0, kind, origin, memory: None, work, turns: 0 }
    }

    pub(super) fn is_parallel(&self) -> bool {
        matches!(self.work, Work::Parallel(_))
    }

    pub(super) fn parallel_work(&mut self) -> Option<&mut ParallelWork> {
        if let Work::Parallel(work) = &mut self.work { Some(work) } else { None }
    }

    pub(super) fn count_turn(&mut self) {
        self.turns += 1;
    }

    /// Whether it is of this kind, and a user rather than a script has asked for it.
    pub fn is_users(&self, kind: JobKind) -> bool {
        self.kind == kind && self.origin == Origin::User
    }

    pub fn is_steps(&self) -> bool {
        matches!(self.work, Work::Move(Movement::Steps { .. }))
    }

    pub fn is_seek(&self) -> bool {
        self.seek_target().is_some()
    }

    pub fn seek_target(&self) -> Option<u64> {
        if let Work::Move(Movement::Seek(target)) = self.work { Some(target) } else { None }
    }

    pub fn moves_run(&self) -> bool {
        self.kind == JobKind::Move
    }

    /// Whether it moves or replaces the run. The other jobs work on a copy of the cells.
    pub fn changes_run(&self) -> bool {
        matches!(self.kind, JobKind::Move | JobKind::Load)
    }

    /// Saves and the pending edit have their own place in the order, and Cancel treats them apart.
    pub(super) fn is_ordinary(&self) -> bool {
        !matches!(self.kind, JobKind::Autosave | JobKind::Edit)
    }

    /// Works until the job is done, or returns `None` when the budget ends first.
    pub(super) fn advance(
        &mut self,
        history: &mut History,
        budget: &mut TimeBudget,
    ) -> Option<Result<Commit, GameError>> {
        self.count_turn();
        let origin = self.origin;
        match &mut self.work {
            Work::Async(work) => work.advance(budget),
            Work::Parallel(_) => unreachable!("the queue gives a parallel job no turn"),
            Work::Move(movement) => match movement.advance(history, budget) {
                Ok(false) => None,
                result => Some(Ok(Commit::new(move |game| {
                    game.announce_summary();
                    match result {
                        Ok(_) => game.outbox.resolve(origin, Outcome::Nothing),
                        Err(error) => game.outbox.reject(origin, error),
                    }
                }))),
            },
        }
    }

    /// What is being done and its percentage, once the job has taken long enough to notice.
    pub(super) fn progress(&self, history: &History) -> Option<(Activity, u32)> {
        let activity = match self.kind {
            _ if self.turns <= TURNS_WITHOUT_PROGRESS => return None,
            JobKind::Autosave => return None,
            JobKind::Edit => Activity::Preparing,
            JobKind::Load | JobKind::Thumbnail => Activity::Loading,
            JobKind::Move => Activity::Computing,
            JobKind::Identify => Activity::Identifying,
            JobKind::Census => Activity::Counting,
            JobKind::Grade => Activity::Checking,
            JobKind::Write => Activity::Writing,
            JobKind::Gif => Activity::Animating,
            JobKind::Experiment => Activity::Experimenting,
            JobKind::SoupSearch => Activity::Searching,
        };
        let percent = match &self.work {
            Work::Async(work) => work.percent(),
            Work::Parallel(work) => work.percent(),
            Work::Move(movement) => movement.percent(history),
        };
        Some((activity, percent))
    }
}
