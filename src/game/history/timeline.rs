//! What it takes to return to any generation of a run: checkpoints to replay from, the stretches
//! that were jumped, and each generation's counts.

use super::stats::{RunState, Stats};
use crate::game::document::MemoryReservation;
use analysis::{Row, Series};
use std::ops::Range;
use std::rc::Rc;

/// Checkpoints that only save a replay some time.
const MAX_CACHED_CHECKPOINTS: usize = 128;

struct Checkpoint {
    state: RunState,
    /// The document has an edit here. This adds the run's counters to it.
    is_edit: bool,
}

impl Checkpoint {
    fn generation(&self) -> u64 {
        self.state.stats.generation
    }
}

/// Cloning is cheap: each undo step holds one.
#[derive(Clone)]
pub struct Timeline {
    checkpoints: Vec<Rc<Checkpoint>>,
    jumps: Vec<Range<u64>>,
    series: Rc<(Series, MemoryReservation)>,
    /// Outside the series, so that an edit need not copy it.
    newest: Row,
}

impl Timeline {
    pub fn new(moment: RunState) -> Timeline {
        let newest = moment.stats.row();
        let checkpoints = vec![Rc::new(Checkpoint { state: moment, is_edit: true })];
        Timeline { checkpoints, jumps: Vec::new(), series: Rc::default(), newest }
    }

    pub fn first(&self) -> u64 {
        self.checkpoints[0].generation()
    }

    pub fn end(&self) -> u64 {
        self.newest.generation
    }

    pub fn len(&self) -> usize {
        self.checkpoints.len()
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row> + Clone {
        self.series.0.rows().iter().chain([&self.newest])
    }

    fn count_up_to(&self, generation: u64) -> usize {
        self.checkpoints.partition_point(|checkpoint| checkpoint.generation() <= generation)
    }

    /// `generation` must not lie before [`Self::first`].
    pub fn latest_up_to(&self, generation: u64) -> &RunState {
        &self.checkpoints[self.count_up_to(generation) - 1].state
    }

    /// Where the jumped stretch that leads on from `generation` ends, if there is one.
    pub fn jump_from(&self, generation: u64) -> Option<u64> {
        let next = self.jumps.partition_point(|jump| jump.end <= generation);
        self.jumps.get(next).filter(|jump| jump.start <= generation).map(|jump| jump.end)
    }

    /// From which generation on every step up to this one was counted.
    pub fn counted_since(&self, generation: u64) -> u64 {
        let jump = self.jumps.iter().rfind(|jump| jump.start < generation);
        jump.map_or(0, |jump| jump.end.min(generation)).max(self.first())
    }

    /// Notes a step or a jump. In the past, single steps retrace the known future; other counts replace it.
    #[inline(always)]
    pub fn record(&mut self, before: &Stats, after: &Stats) {
        if before.generation < self.end() {
            if after.last.is_some() && self.jump_from(before.generation).is_none() {
                return;
            }
            self.forget_after(before);
        }
        if after.last.is_none() {
            match self.jumps.last_mut() {
                Some(jump) if jump.end == before.generation => jump.end = after.generation,
                _ => self.jumps.push(before.generation..after.generation),
            }
        }
        let previous = std::mem::replace(&mut self.newest, after.row());
        if self.series.0.wants(previous.generation) {
            let (series, charge) = Rc::make_mut(&mut self.series);
            series.push(previous);
            *charge = MemoryReservation::new(series.bytes());
        }
    }

    fn forget_after(&mut self, now: &Stats) {
        if now.generation < self.end() {
            self.checkpoints.truncate(self.count_up_to(now.generation));
            self.jumps.retain_mut(|jump| {
                jump.end = jump.end.min(now.generation);
                !jump.is_empty()
            });
            Rc::make_mut(&mut self.series).0.forget_from(now.generation);
        }
        self.newest = now.row();
    }

    /// An edit starts a new future.
    pub fn branch(&mut self, moment: RunState) {
        self.forget_after(&moment.stats);
        self.add_edit(moment);
    }

    pub fn add_edit(&mut self, moment: RunState) {
        let now = moment.stats.generation;
        let earlier = self.checkpoints.partition_point(|checkpoint| checkpoint.generation() < now);
        let replaced = earlier..self.count_up_to(now);
        self.checkpoints.drain(replaced);
        self.checkpoints.insert(earlier, Rc::new(Checkpoint { state: moment, is_edit: true }));
    }

    pub fn add_cached_checkpoint(&mut self, moment: RunState) {
        let now = moment.stats.generation;
        if self.latest_up_to(now).stats.generation < now {
            let checkpoint = Rc::new(Checkpoint { state: moment, is_edit: false });
            self.checkpoints.insert(self.count_up_to(now), checkpoint);
        }
        if self.checkpoints.iter().filter(|checkpoint| !checkpoint.is_edit).count()
            > MAX_CACHED_CHECKPOINTS
        {
            self.drop_cached_checkpoint(now);
        }
    }

    /// Leaves gaps that grow with their distance from now, so that a step back stays quick.
    pub fn drop_cached_checkpoint(&mut self, now: u64) -> bool {
        let mut least_missed = None;
        let mut least_loss = f64::MAX;
        for index in 1..self.checkpoints.len() {
            let checkpoint = &self.checkpoints[index];
            let next = self.checkpoints.get(index + 1).map_or(self.end(), |next| next.generation());
            let gap = next - self.checkpoints[index - 1].generation();
            let loss = gap as f64 / (checkpoint.generation().abs_diff(now) + 1) as f64;
            if !checkpoint.is_edit && loss < least_loss {
                (least_missed, least_loss) = (Some(index), loss);
            }
        }
        least_missed.map(|index| self.checkpoints.remove(index)).is_some()
    }

    /// Shortens the timeline at its start, but never past `now`.
    pub fn drop_oldest_checkpoint(&mut self, now: u64) -> bool {
        let possible = self.count_up_to(now) > 1;
        if possible {
            self.checkpoints.remove(0);
        }
        possible
    }

    /// As if nothing were shared.
    pub fn estimated_bytes(&self) -> usize {
        self.checkpoints.iter().map(|checkpoint| checkpoint.state.board.cells.base().bytes()).sum()
    }

    pub fn own_bytes(&self) -> usize {
        self.checkpoints.len() * size_of::<usize>() + self.jumps.len() * size_of::<Range<u64>>()
    }
}
