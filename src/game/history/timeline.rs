//! What it takes to return to any generation of a run: checkpoints to replay from, the stretches
//! that were jumped, and each generation's counts.

use super::stats::{RunState, Stats};
use crate::game::document::MemoryReservation;
use analysis::{Series, SeriesRow, StateSeries};
use std::ops::Range;
use std::rc::Rc;

/// The limit for checkpoints that are no edits, and only save a replay some time.
const MAX_CACHED_CHECKPOINTS: usize = 128;

struct Checkpoint {
    state: RunState,
    /// The document has an edit here, to which the checkpoint adds the run's counters.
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
    /// This row is kept outside the series, so that an edit need not copy the series.
    newest: SeriesRow,
    pub states: Rc<StateSeries>,
}

impl Timeline {
    pub fn new(state: RunState) -> Timeline {
        let newest = state.stats.row();
        let checkpoints = vec![Rc::new(Checkpoint { state, is_edit: true })];
        Timeline {
            checkpoints,
            jumps: Vec::new(),
            series: Rc::default(),
            newest,
            states: Rc::default(),
        }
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

    pub fn rows(&self) -> impl Iterator<Item = &SeriesRow> + Clone {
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

    /// Records a step or a jump. After a rewind, counted steps keep the known future, and jumps replace it.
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
        if self.series.0.is_due(previous.generation) {
            let (series, reservation) = Rc::make_mut(&mut self.series);
            series.push(previous);
            *reservation = MemoryReservation::new(series.bytes());
        }
    }

    fn forget_after(&mut self, now: &Stats) {
        if now.generation < self.end() {
            self.checkpoints.truncate(self.count_up_to(now.generation));
            self.jumps.retain_mut(|jump| {
                jump.end = jump.end.min(now.generation);
                !jump.is_empty()
            });
            Rc::make_mut(&mut self.series).0.truncate_from(now.generation);
        }
        Rc::make_mut(&mut self.states).truncate_from(now.generation);
        self.newest = now.row();
    }

    /// An edit starts a new future.
    pub fn branch(&mut self, state: RunState) {
        self.forget_after(&state.stats);
        self.add_edit(state);
    }

    pub fn add_edit(&mut self, state: RunState) {
        let now = state.stats.generation;
        let earlier = self.checkpoints.partition_point(|checkpoint| checkpoint.generation() < now);
        let replaced = earlier..self.count_up_to(now);
        self.checkpoints.drain(replaced);
        self.checkpoints.insert(earlier, Rc::new(Checkpoint { state, is_edit: true }));
    }

    pub fn add_cached_checkpoint(&mut self, state: RunState) {
        let now = state.stats.generation;
        if self.latest_up_to(now).stats.generation < now {
            let checkpoint = Rc::new(Checkpoint { state, is_edit: false });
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
        let mut best = None;
        let mut min_loss = f64::MAX;
        for index in 1..self.checkpoints.len() {
            let checkpoint = &self.checkpoints[index];
            let next = self.checkpoints.get(index + 1).map_or(self.end(), |next| next.generation());
            let gap = next - self.checkpoints[index - 1].generation();
            let loss = gap as f64 / (checkpoint.generation().abs_diff(now) + 1) as f64;
            if !checkpoint.is_edit && loss < min_loss {
                (best, min_loss) = (Some(index), loss);
            }
        }
        best.map(|index| self.checkpoints.remove(index)).is_some()
    }

    /// Shortens the timeline at its start, but never past `now`.
    pub fn drop_oldest_checkpoint(&mut self, now: u64) -> bool {
        let possible = self.count_up_to(now) > 1;
        if possible {
            self.checkpoints.remove(0);
        }
        possible
    }

    /// Counts shared cells once for each use.
    pub fn estimated_bytes(&self) -> usize {
        self.checkpoints.iter().map(|checkpoint| checkpoint.state.board.cells.base().bytes()).sum()
    }

    pub fn own_bytes(&self) -> usize {
        self.checkpoints.len() * size_of::<usize>() + self.jumps.len() * size_of::<Range<u64>>()
    }
}
