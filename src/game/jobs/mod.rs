//! Work that may outlast a frame. Jobs that move the run go one after another; those that work on
//! a copy take turns with them.

pub mod edit;
pub mod memory;
#[cfg(test)]
mod tests;
pub mod work;

use crate::game::analysis::{Count, Findings};
use crate::game::document::Document;
use crate::game::history::{History, Run, RunState};
use crate::game::protocol::command::{LoadPurpose, Origin};
use crate::game::protocol::error::GameError;
use crate::game::protocol::keyword::keywords;
use crate::game::protocol::message::Message;
use crate::game::storage::link::LoadedPattern;
use analysis::task::Grade;
use analysis::{Census, Identification, Verdict};
use patterns::Reader;
use pausable::TimeBudget;
use pausable::{Pausable, progress, run_budgeted};

/// Up to these the plane takes single steps, which keep the counters; beyond them it may jump.
const MAX_COUNTED_STEPS: u64 = 4096;
const MAX_COUNTED_CELLS: u128 = 10_000;
/// A job that is done sooner shows no progress.
pub const SLICES_UNNOTICED: u32 = 8;

keywords!(Activity {
    Loading,
    Computing,
    Preparing,
    Writing,
    Identifying,
    Counting,
    Checking,
    Animating,
    Experimenting,
    Searching
});

/// A file, and what the user should know about it.
pub struct Product {
    pub bytes: Vec<u8>,
    pub message: Option<Message>,
}

/// What is to come of a marking.
#[derive(Clone, Copy)]
pub struct Checked {
    /// Of the pupil's work, if it is that on the board.
    pub version: Option<u64>,
    /// As an attempt.
    pub counts: bool,
}

pub enum Task {
    Load {
        reader: Box<Reader>,
        purpose: LoadPurpose,
    },
    LoadLink(Pausable<Option<LoadedPattern>>, LoadPurpose),
    Advance {
        total: u64,
        left: u64,
        jumps: bool,
    },
    /// Becomes a `Seek` when its turn comes.
    Back(u64),
    Seek(u64),
    Identify(Box<Identification>),
    /// With the generation in which it was asked for.
    Census(Census, u64),
    Check(Pausable<Grade>, Checked),
    Produce(Activity, Pausable<Result<Product, GameError>>),
    Experiment,
    SoupSearch,
}

impl Task {
    pub fn steps(total: u64) -> Task {
        Task::Advance { total, left: total, jumps: false }
    }
}

pub struct Job {
    task: Task,
    pub origin: Origin,
    slices: u32,
}

/// Tells some jobs from the others.
pub type Which = fn(&Job) -> bool;

impl Job {
    pub fn is_load(&self) -> bool {
        matches!(self.task, Task::Load { .. } | Task::LoadLink(..))
    }

    pub fn is_steps(&self) -> bool {
        matches!(self.task, Task::Advance { .. })
    }

    pub fn is_seek(&self) -> bool {
        matches!(self.task, Task::Seek(_))
    }

    pub fn is_experiment(&self) -> bool {
        matches!(self.task, Task::Experiment)
    }

    pub fn is_the_users_identification(&self) -> bool {
        matches!(self.task, Task::Identify(_)) && self.origin == Origin::User
    }

    pub fn is_the_users_census(&self) -> bool {
        matches!(self.task, Task::Census(..)) && self.origin == Origin::User
    }

    pub fn is_the_users_check(&self) -> bool {
        matches!(self.task, Task::Check(..)) && self.origin == Origin::User
    }

    pub fn is_soup_search(&self) -> bool {
        matches!(self.task, Task::SoupSearch)
    }

    pub fn moves_the_run(&self) -> bool {
        matches!(self.task, Task::Advance { .. } | Task::Back(_) | Task::Seek(_))
    }

    pub fn holds_the_run(&self) -> bool {
        self.is_load() || self.moves_the_run()
    }

    /// `None` means that the slice is over.
    fn work(
        &mut self,
        history: &mut History,
        lab: &mut Findings,
        budget: &mut TimeBudget,
    ) -> Option<Done> {
        let arrived = match &mut self.task {
            Task::Load { reader, purpose } => {
                let read =
                    reader.advance(budget)?.map(LoadedPattern::from).map_err(GameError::Read);
                return Some(Done::Read(read, *purpose));
            }
            Task::LoadLink(work, purpose) => {
                return Some(Done::Read(
                    work.advance(budget)?.ok_or(GameError::DamagedLink),
                    *purpose,
                ));
            }
            Task::Identify(identification) => {
                let verdict = identification.advance(budget)?;
                return Some(Done::Identified(verdict, identification.generations_seen()));
            }
            Task::Census(census, asked_in) => {
                let outcome = census.advance(budget)?;
                return Some(Done::Counted(Count { outcome, asked_in: *asked_in, chosen: None }));
            }
            Task::SoupSearch => {
                let is_done = lab.search.as_mut().is_none_or(|search| search.advance(budget));
                return is_done.then_some(Done::Experimented);
            }
            Task::Check(work, checked) => {
                return Some(Done::Marked(work.advance(budget)?, *checked));
            }
            Task::Produce(_, work) => return work.advance(budget).map(Done::Produced),
            Task::Experiment => return lab.advance(budget).then_some(Done::Experimented),
            Task::Back(generations) => {
                self.task =
                    Task::Seek(history.run().stats().generation.saturating_sub(*generations));
                return self.work(history, lab, budget);
            }
            Task::Seek(target) => history.seek(*target, budget),
            Task::Advance { total, left, jumps } => {
                if self.slices == 0 {
                    *jumps = may_jump(*total, history);
                }
                advance_by(left, *jumps, history, budget)
            }
        };
        (arrived != Ok(false)).then(|| Done::Moved(arrived.map(drop)))
    }
}

fn may_jump(generations: u64, history: &History) -> bool {
    generations > MAX_COUNTED_STEPS || history.run().stats().population > MAX_COUNTED_CELLS
}

/// A board and its counters as `step` would leave them.
pub async fn run_ahead(document: Document, generations: u64) -> Result<RunState, GameError> {
    let mut history = History::of(Run::at_reset_generation(document).await);
    let (mut left, jumps) = (generations, may_jump(generations, &history));
    run_budgeted(|budget| {
        progress(generations - left, generations);
        Some(advance_by(&mut left, jumps, &mut history, budget))
            .filter(|arrived| *arrived != Ok(false))
    })
    .await?;
    let stats = history.run().stats();
    Ok(RunState { board: history.run().live().snapshot(stats.generation).await, stats })
}

fn advance_by(
    left: &mut u64,
    jumps: bool,
    history: &mut History,
    budget: &mut TimeBudget,
) -> Result<bool, GameError> {
    let end = history.run().stats().generation + *left;
    while *left > 0 && !budget.is_over() {
        history.advance(if jumps { *left } else { 1 }, budget)?;
        *left = end - history.run().stats().generation;
    }
    Ok(*left == 0)
}

pub enum Done {
    Read(Result<LoadedPattern, GameError>, LoadPurpose),
    Moved(Result<(), GameError>),
    /// With the number of generations that were looked at.
    Identified(Verdict, u64),
    Counted(Count),
    Marked(Grade, Checked),
    Produced(Result<Product, GameError>),
    Experimented,
}

#[derive(Default)]
pub struct Jobs {
    queue: Vec<Job>,
    copies_have_the_turn: bool,
}

impl Jobs {
    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn any(&self, which: Which) -> bool {
        self.queue.iter().any(which)
    }

    /// Where a replay leads. It passes through generations that nobody asked to see.
    pub fn destination(&self) -> Option<u64> {
        self.queue
            .iter()
            .find_map(|job| if let Task::Seek(target) = job.task { Some(target) } else { None })
    }

    pub fn add(&mut self, task: Task, origin: Origin) {
        self.queue.push(Job { task, origin, slices: 0 });
    }

    /// For a job that reads the run's cells, since the run waits for it.
    pub fn add_ahead(&mut self, task: Task, origin: Origin) {
        self.queue.insert(0, Job { task, origin, slices: 0 });
    }

    pub fn take_first(&mut self, which: Which) -> Option<Job> {
        self.queue.iter().position(which).map(|index| self.queue.remove(index))
    }

    pub fn identifications(&mut self) -> impl Iterator<Item = &mut Identification> {
        self.queue.iter_mut().filter_map(|job| match &mut job.task {
            Task::Identify(identification) => Some(&mut **identification),
            _ => None,
        })
    }

    /// Call once a slice.
    pub fn change_turns(&mut self) {
        self.copies_have_the_turn ^= true;
    }

    /// Works on the next job. Gives nothing if there is none, or if the slice ends first.
    pub fn work(
        &mut self,
        history: &mut History,
        lab: &mut Findings,
        budget: &mut TimeBudget,
    ) -> Option<(Done, Origin)> {
        let copies_have_the_turn = self.copies_have_the_turn || history.run().is_being_read();
        let is_next = |job: &Job| job.holds_the_run() != copies_have_the_turn;
        let index = self.queue.iter().position(is_next).unwrap_or(0);
        let job = self.queue.get_mut(index).filter(|_| !budget.is_over())?;
        let done = job.work(history, lab, budget);
        job.slices += 1;
        done.map(|done| (done, self.queue.remove(index).origin))
    }

    /// What is being done and how far it is, in percent, once it has taken long enough to notice.
    pub fn progress(&self, history: &History, lab: &Findings) -> Option<(Activity, u32)> {
        let job = self.queue.iter().find(|job| job.slices > SLICES_UNNOTICED)?;
        let share = |done: u64, total: u64| (done as f64 * 100.0 / total.max(1) as f64) as u32;
        Some(match &job.task {
            Task::Load { reader, .. } => (Activity::Loading, reader.percent()),
            Task::LoadLink(work, _) => (Activity::Loading, work.percent()),
            &Task::Advance { total, left, .. } => {
                let begun = history.universe().generations_under_way().min(left);
                (Activity::Computing, share(total - left + begun, total))
            }
            Task::Back(target) | Task::Seek(target) => {
                (Activity::Computing, share(history.run().stats().generation, *target))
            }
            Task::Identify(identification) => (Activity::Identifying, identification.percent()),
            Task::Census(census, _) => (Activity::Counting, census.percent()),
            Task::SoupSearch => (Activity::Searching, lab.search.as_ref()?.percent()),
            Task::Check(work, _) => (Activity::Checking, work.percent()),
            Task::Produce(activity, work) => (*activity, work.percent()),
            Task::Experiment => (Activity::Experimenting, lab.percent()),
        })
    }
}
