//! One pattern on its way through time: forwards, backwards and through edits.

use super::timeline::Timeline;
use super::{Moment, Stats, Stored};
use crate::engine::{Changes, Universe};
use crate::geometry::{LIMIT, Point};
use crate::pattern::library::Entry;
use crate::render::Trail;
use crate::rule::Rule;
use crate::slice::Slice;
use crate::text::{Message, notices};
use std::rc::Rc;

/// Stepping must have cost this many snapshots before the next one is taken.
const WORK_PER_SNAPSHOT: u64 = 60;
/// In [`Slice`] units: a replay this short is not noticed, and a snapshot this long is.
const LEAST_WORK_BETWEEN_SNAPSHOTS: u64 = 1_000_000;
const LONGEST_SNAPSHOT: u64 = 25_000_000;

/// Where a start pattern came from.
#[derive(Default)]
pub struct About {
    pub entry: Option<&'static Entry>,
    pub seed: Option<u64>,
    pub name: String,
    pub comments: String,
}

pub struct Run {
    pub universe: Universe,
    pub stats: Stats,
    pub start: Moment,
    pub about: Rc<About>,
    pub timeline: Timeline,
    pub trail: Option<Trail>,
    /// The universe's cells, if they have been stored since the last step.
    stored: Option<Stored>,
    work_since_snapshot: u64,
}

impl Run {
    pub fn new(start: Moment, about: Rc<About>) -> Run {
        let mut run = Run::resume(start.clone(), start, about, None);
        run.start.stats = run.stats;
        run
    }

    pub fn resume(
        mut now: Moment,
        start: Moment,
        about: Rc<About>,
        timeline: Option<Timeline>,
    ) -> Run {
        let universe = now.universe();
        now.stats.population = universe.population();
        let (stats, stored) = (now.stats, Some(now.cells.clone()));
        let timeline = timeline.unwrap_or_else(|| Timeline::new(now));
        Run { universe, stats, start, about, timeline, trail: None, stored, work_since_snapshot: 0 }
    }

    pub fn moment(&mut self) -> Moment {
        let cells =
            self.stored.get_or_insert_with(|| Stored::new(self.universe.snapshot())).clone();
        Moment {
            cells,
            rule: self.universe.rule(),
            surface: self.universe.surface(),
            stats: self.stats,
        }
    }

    /// The cells must lie on the surface.
    pub fn invert(&mut self, cells: Vec<Point>) {
        for &cell in &cells {
            self.universe.set(cell, !self.universe.get(cell));
        }
        let edited = self.stored.take().map(|stored| stored.edited(cells));
        self.stored = edited.filter(|stored| !stored.is_mostly_edits());
        self.branch();
    }

    pub fn set_rule(&mut self, rule: Rule) {
        self.universe.set_rule(rule);
        self.branch();
    }

    /// Goes on with another board.
    pub fn move_to(&mut self, universe: Universe) {
        (self.universe, self.stored, self.trail) = (universe, None, None);
        self.branch();
    }

    fn branch(&mut self) {
        self.stats.population = self.universe.population();
        let now = self.moment();
        if now.stats.generation == self.start.stats.generation {
            self.start = now.clone();
        }
        self.timeline.branch(now);
    }

    /// One generation with its counts, or with `jump` 2^jump generations of the plane without.
    /// Returns how many were done: none if the slice ended first.
    pub fn advance(&mut self, jump: Option<u32>, slice: &mut Slice) -> Result<u64, Message> {
        let before = self.stats;
        if self.compute(jump, slice)? {
            self.timeline.record(&before, &self.stats);
            if let Some(trail) = &mut self.trail {
                slice.spend(trail.record(&self.universe));
            }
        }
        Ok(self.stats.generation - before.generation)
    }

    /// Moves towards a generation of the timeline and says whether it has arrived.
    pub fn seek(&mut self, target: u64, slice: &mut Slice) -> Result<bool, Message> {
        let target = target.max(self.timeline.first()).min(self.timeline.end());
        let checkpoint = self.timeline.latest_up_to(target);
        if !(checkpoint.stats.generation..=target).contains(&self.stats.generation) {
            (self.universe, self.stats) = (checkpoint.universe(), checkpoint.stats);
            (self.stored, self.work_since_snapshot) = (Some(checkpoint.cells.clone()), 0);
            slice.spend(self.universe.snapshot_work());
        }
        self.trail = None;
        while self.stats.generation < target && !slice.is_over() {
            let now = self.stats.generation;
            let jump =
                self.timeline.jump_from(now).map(|end| (end.min(target) - now).trailing_zeros());
            self.compute(jump, slice)?;
        }
        Ok(self.stats.generation == target)
    }

    fn compute(&mut self, jump: Option<u32>, slice: &mut Slice) -> Result<bool, Message> {
        let generations = 1 << jump.unwrap_or(0);
        if self.stats.generation + generations > LIMIT as u64 {
            return Err(notices::LAST_GENERATION.message().number(LIMIT as u64));
        }
        if self.work_since_snapshot > LEAST_WORK_BETWEEN_SNAPSHOTS && self.snapshot_if_due(slice) {
            return Ok(false);
        }
        let spent = slice.spent();
        let outcome: Option<Option<Changes>> = match jump {
            Some(exponent) => self.universe.jump(exponent, slice)?.then_some(None),
            _ => self.universe.step(slice)?.map(Some),
        };
        slice.spend(50);
        self.work_since_snapshot += slice.spent() - spent;
        let Some(changes) = outcome else { return Ok(false) };
        self.stored = None;
        self.stats = self.stats.after(generations, changes, self.universe.population());
        Ok(true)
    }

    /// Says whether it took one. A long snapshot waits for the start of a slice.
    fn snapshot_if_due(&mut self, slice: &mut Slice) -> bool {
        let cost = self.universe.snapshot_work();
        let longest = if slice.spent() == 0 { LONGEST_SNAPSHOT } else { LONGEST_SNAPSHOT / 8 };
        let due = self.stored.is_none()
            && self.work_since_snapshot / WORK_PER_SNAPSHOT >= cost
            && cost <= longest;
        if due {
            let moment = self.moment();
            self.timeline.add_shortcut(moment);
            self.work_since_snapshot = 0;
            slice.spend(cost);
        }
        due
    }
}
