//! A change that takes long to prepare, such as a random start on the largest board. The game stays
//! as it is until all is ready, so Cancel has nothing to take back. Commands wait their turn behind it.

use super::SLICES_UNNOTICED;
use crate::game::protocol::command::{Command, Origin};
use crate::game::protocol::error::GameError;
use pausable::Pausable;
use pausable::TimeBudget;
use std::collections::VecDeque;

/// In [`TimeBudget`] units. A change of no more work is made at once, however slow the machine.
const WORK_AT_ONCE: u64 = 4_000_000;

/// Makes the prepared change, quickly.
pub type Commit<Game> = Box<dyn FnOnce(&mut Game) -> Result<(), GameError>>;

struct Pending<Game> {
    work: Pausable<Commit<Game>>,
    origin: Origin,
    slices: u32,
}

pub struct Preparation<Game> {
    pending: Option<Pending<Game>>,
    waiting: VecDeque<(Command, Origin)>,
}

impl<Game> Preparation<Game> {
    pub fn new() -> Preparation<Game> {
        Preparation { pending: None, waiting: VecDeque::new() }
    }

    /// Of the change that is being prepared.
    pub fn origin(&self) -> Option<Origin> {
        self.pending.as_ref().map(|pending| pending.origin)
    }

    pub fn is_pending(&self) -> bool {
        self.pending.is_some()
    }

    /// Gives a small change at once.
    pub fn begin(
        &mut self,
        mut work: Pausable<Commit<Game>>,
        origin: Origin,
    ) -> Option<Commit<Game>> {
        let (mut commit, mut spent) = (None, 0);
        while commit.is_none() && spent < WORK_AT_ONCE {
            let budget = &mut TimeBudget::until(&|| true);
            commit = work.advance(budget);
            spent += budget.spent();
        }
        self.pending = commit.is_none().then_some(Pending { work, origin, slices: 0 });
        commit
    }

    pub fn advance(&mut self, budget: &mut TimeBudget) -> Option<Commit<Game>> {
        let pending = self.pending.as_mut()?;
        pending.slices += 1;
        let commit = pending.work.advance(budget)?;
        self.pending = None;
        Some(commit)
    }

    pub fn hold(&mut self, command: Command, origin: Origin) {
        self.waiting.push_back((command, origin));
    }

    pub fn next_in_turn(&mut self) -> Option<(Command, Origin)> {
        if self.is_pending() { None } else { self.waiting.pop_front() }
    }

    /// The commands that wait then go to the game as it is.
    pub fn cancel(&mut self) -> Option<Origin> {
        self.pending.take().map(|pending| pending.origin)
    }

    /// Once it has taken long enough to notice.
    pub fn percent(&self) -> Option<u32> {
        let noticed = self.pending.as_ref().filter(|pending| pending.slices > SLICES_UNNOTICED);
        noticed.map(|pending| pending.work.percent())
    }
}
