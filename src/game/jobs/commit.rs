//! How long work changes the game: it prepares everything on the side, and then commits it quickly.
//! Until then the game is as it was, so Cancel has nothing to take back.

use super::job::{Job, JobKind};
use crate::game::Game;
use crate::game::effects::apply_effects;
use crate::game::history::{CellChange, History};
use crate::game::protocol::{GameError, Notice, Origin};
use pausable::{BoxFuture, Pausable, TimeBudget};

/// An edit of no more work, in [`TimeBudget`] units, is made at once, however slow the machine is.
const MAX_IMMEDIATE_WORK: u64 = 4_000_000;

type HistoryChange = Box<dyn FnOnce(&mut History)>;
type FollowUp = Box<dyn FnOnce(&mut Game) -> Result<(), GameError>>;

/// The quick end of a job or an edit: a change of the history, its effects, and then the follow-ups.
/// Since they come after the effects, a notice or a job that they add is not taken for an outdated one.
#[derive(Default)]
pub struct Commit {
    change: Option<HistoryChange>,
    keeps_jobs: bool,
    follow_ups: Vec<FollowUp>,
}

impl Commit {
    /// A commit that leaves the cells and the notes alone.
    pub fn new(follow_up: impl FnOnce(&mut Game) + 'static) -> Commit {
        Commit::default().then(follow_up)
    }

    pub fn change(change: impl FnOnce(&mut History) + 'static) -> Commit {
        Commit { change: Some(Box::new(change)), ..Commit::default() }
    }

    /// Another run normally ends the steps and loads in the queue, which were meant for the old one.
    pub fn keeping_jobs(self, keeps_jobs: bool) -> Commit {
        Commit { keeps_jobs, ..self }
    }

    pub fn then(self, follow_up: impl FnOnce(&mut Game) + 'static) -> Commit {
        self.try_then(|game| {
            follow_up(game);
            Ok(())
        })
    }

    pub fn try_then(
        mut self,
        follow_up: impl FnOnce(&mut Game) -> Result<(), GameError> + 'static,
    ) -> Commit {
        self.follow_ups.push(Box::new(follow_up));
        self
    }

    pub fn with_notice(self, notice: Option<Notice>) -> Commit {
        let Some(notice) = notice else { return self };
        self.then(|game| game.outbox.show(notice))
    }

    pub fn apply(self, game: &mut Game) -> Result<(), GameError> {
        if let Some(change) = self.change {
            change(&mut game.history);
            if apply_effects(game) >= CellChange::Replaced && !self.keeps_jobs {
                game.end_jobs(Job::changes_run);
            }
        }
        self.follow_ups.into_iter().try_for_each(|follow_up| follow_up(game))
    }
}

/// A change that may take long to prepare, such as a random start on the largest board. Commands
/// wait behind it, so what it has read of the game is still true when it commits.
pub struct PendingEdit(BoxFuture<'static, Result<Commit, GameError>>);

impl PendingEdit {
    pub fn new(prepare: impl Future<Output = Result<Commit, GameError>> + 'static) -> PendingEdit {
        PendingEdit(Box::pin(prepare))
    }

    /// Adds a follow-up to the commit, if the edit comes to one.
    pub fn then(self, follow_up: impl FnOnce(&mut Game) + 'static) -> PendingEdit {
        self.then_boxed(Box::new(follow_up))
    }

    fn then_boxed(self, follow_up: Box<dyn FnOnce(&mut Game)>) -> PendingEdit {
        PendingEdit::new(async move { Ok(self.0.await?.then(follow_up)) })
    }
}

impl From<Commit> for PendingEdit {
    fn from(commit: Commit) -> PendingEdit {
        PendingEdit::new(std::future::ready(Ok(commit)))
    }
}

impl Game {
    /// Commits a small edit at once, and queues a large one.
    pub(in crate::game) fn start_edit(
        &mut self,
        edit: PendingEdit,
        origin: Origin,
    ) -> Result<(), GameError> {
        let live = self.run().live().clone();
        let mut work = Pausable::new(async move {
            let commit = edit.0.await;
            // The undo step needs the old cells stored, which may take long too.
            live.store().await;
            commit
        });
        let mut spent = 0;
        while spent < MAX_IMMEDIATE_WORK {
            let budget = &mut TimeBudget::until(&|| true);
            if let Some(commit) = work.advance(budget) {
                return commit?.apply(self);
            }
            spent += budget.spent();
        }
        self.queue.push(Job::paused(JobKind::Edit, origin, work));
        Ok(())
    }
}
