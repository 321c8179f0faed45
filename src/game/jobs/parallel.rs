//! A job that is split into batches, which the page runs side by side on its workers.
//!
//! ```text
//!  take_batch --> worker 1 --> add_output \     The results are used in the order of their
//!  take_batch --> worker 2 --> add_output /     batches, whichever worker is quicker.
//! ```

use super::batch::{Batch, BatchOutput};
use crate::game::Game;
use crate::game::protocol::Outcome;
use std::collections::VecDeque;
use std::ops::ControlFlow;

/// Takes the next results, and may end the job early.
type Collect = Box<dyn FnMut(&[u8]) -> ControlFlow<()>>;

pub struct ParallelWork {
    waiting: VecDeque<Batch>,
    /// What the batches that were handed out have sent, from the oldest that is unfinished on.
    started: VecDeque<BatchOutput>,
    finished_count: usize,
    collect: Collect,
}

impl ParallelWork {
    /// There must be at least one batch.
    pub fn new(
        batches: impl Iterator<Item = Batch>,
        collect: impl FnMut(&[u8]) -> ControlFlow<()> + 'static,
    ) -> ParallelWork {
        let (waiting, collect) = (batches.collect(), Box::new(collect));
        ParallelWork { waiting, started: VecDeque::new(), finished_count: 0, collect }
    }

    fn take_batch(&mut self) -> Option<(usize, Vec<u8>)> {
        let (batch, number) = (self.waiting.pop_front()?, self.finished_count + self.started.len());
        self.started.push_back(BatchOutput { results: Vec::new(), percent: 0 });
        Some((number, batch.to_bytes()))
    }

    /// Returns `Break` once the job is done.
    fn add_output(&mut self, number: usize, output: BatchOutput) -> ControlFlow<()> {
        let batch = &mut self.started[number - self.finished_count];
        batch.results.extend_from_slice(&output.results);
        batch.percent = output.percent;
        while let Some(oldest) = self.started.front_mut() {
            (self.collect)(&std::mem::take(&mut oldest.results))?;
            if oldest.percent < 100 {
                return ControlFlow::Continue(());
            }
            self.started.pop_front();
            self.finished_count += 1;
        }
        if self.waiting.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub(super) fn percent(&self) -> u32 {
        let count = self.finished_count + self.started.len() + self.waiting.len();
        let started: u32 = self.started.iter().map(|batch| batch.percent).sum();
        (100 * self.finished_count as u32 + started) / count as u32
    }
}

/// Returns the next batch of a parallel job with its number, unless none is left.
pub fn take_batch(game: &mut Game, job: u32) -> Option<(usize, Vec<u8>)> {
    game.queue.find(job)?.parallel_work()?.take_batch()
}

/// Takes what a batch has produced. It is ignored if its job has ended meanwhile.
pub fn add_output(game: &mut Game, id: u32, number: usize, output: BatchOutput) {
    let Some(job) = game.queue.find(id) else { return };
    job.count_turn();
    if job.parallel_work().is_some_and(|work| work.add_output(number, output).is_break()) {
        let origin = job.origin;
        game.queue.remove(id);
        game.outbox.resolve(origin, Outcome::Nothing);
    }
}
