//! A document on its way through time: forwards, backwards and through its edits.

use super::moment::{Moment, Stats};
use super::timeline::Timeline;
use crate::engine::{Changes, Universe};
use crate::game::document::{Document, Snapshot, Stored};
use crate::game::refusal::Refusal;
use crate::geometry::{LIMIT, Point};
use crate::render::Trail;
use crate::rule::Rule;
use crate::slice::Slice;

/// Stepping must have cost this many snapshots before the next one is taken.
const WORK_PER_SNAPSHOT: u64 = 60;
/// In [`Slice`] units: a replay this short is not noticed, and a snapshot this long is.
const LEAST_WORK_BETWEEN_SNAPSHOTS: u64 = 1_000_000;
const LONGEST_SNAPSHOT: u64 = 25_000_000;
const MOST_CHECKPOINTS: usize = 2048;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Advance {
    /// The slice ended first.
    Unfinished,
    ByTheRule,
    /// The document has an edit in the new generation, and the board now shows it.
    OntoAnEdit,
}

pub struct Run {
    document: Document,
    universe: Universe,
    stats: Stats,
    timeline: Timeline,
    trail: Option<Trail>,
    /// The universe's cells, if they have been stored since the last step.
    stored: Option<Stored>,
    work_since_snapshot: u64,
}

impl Run {
    pub fn new(document: Document) -> Run {
        let board = document.start().clone();
        Run::resume(document, Moment { stats: Stats::starting_at(board.generation), board }, None)
    }

    /// Without a timeline, the run cannot go back before `now`.
    pub fn resume(document: Document, mut now: Moment, timeline: Option<Timeline>) -> Run {
        let universe = now.board.universe();
        now.stats.population = universe.population();
        let (stats, stored) = (now.stats, Some(now.board.cells.clone()));
        let timeline = timeline.unwrap_or_else(|| Timeline::new(now));
        Run { document, universe, stats, timeline, trail: None, stored, work_since_snapshot: 0 }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn universe(&self) -> &Universe {
        &self.universe
    }

    pub fn stats(&self) -> Stats {
        self.stats
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn trail(&self) -> Option<&Trail> {
        self.trail.as_ref()
    }

    pub fn moment(&mut self) -> Moment {
        let cells =
            self.stored.get_or_insert_with(|| Stored::new(self.universe.snapshot())).clone();
        let (rule, surface) = (self.universe.rule(), self.universe.surface());
        Moment {
            board: Snapshot { generation: self.stats.generation, cells, rule, surface },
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
        self.revise(true);
    }

    pub fn set_rule(&mut self, rule: Rule) {
        self.universe.set_rule(rule);
        self.revise(false);
    }

    /// Goes on with another board.
    pub fn move_to(&mut self, universe: Universe) {
        (self.universe, self.stored, self.trail) = (universe, None, None);
        self.revise(false);
    }

    /// The only way in which the document changes, so the board cannot differ from it.
    fn revise(&mut self, is_drawn: bool) {
        self.stats.population = self.universe.population();
        let now = self.moment();
        self.document.revise(now.board.clone(), is_drawn);
        self.timeline.branch(now);
        if self.timeline.len() > MOST_CHECKPOINTS && !self.drop_a_shortcut() {
            self.drop_the_oldest();
        }
    }

    /// One generation with its counts, or with `jump` up to 2^jump generations without.
    pub fn advance(&mut self, jump: Option<u32>, slice: &mut Slice) -> Result<Advance, Refusal> {
        let before = self.stats;
        let next_edit = self.document.edit_after(before.generation).map(|edit| edit.generation);
        let longest = next_edit.map_or(u32::MAX, |next| (next - before.generation).ilog2());
        if !self.compute(jump.map(|exponent| exponent.min(longest)), slice)? {
            return Ok(Advance::Unfinished);
        }
        if next_edit == Some(self.stats.generation) {
            self.replay_edit(&before, slice);
            return Ok(Advance::OntoAnEdit);
        }
        self.timeline.record(&before, &self.stats);
        if let Some(trail) = &mut self.trail {
            slice.spend(trail.record(&self.universe));
        }
        Ok(Advance::ByTheRule)
    }

    #[cold]
    fn replay_edit(&mut self, before: &Stats, slice: &mut Slice) {
        let Some(board) = self.document.edit_after(before.generation).cloned() else { return };
        self.show(&board, slice);
        self.stats.population = self.universe.population();
        self.timeline.record(before, &self.stats);
        self.timeline.add_edit(Moment { board, stats: self.stats });
    }

    fn show(&mut self, board: &Snapshot, slice: &mut Slice) {
        (self.universe, self.trail) = (board.universe(), None);
        (self.stored, self.work_since_snapshot) = (Some(board.cells.clone()), 0);
        slice.spend(self.universe.snapshot_work());
    }

    /// Moves towards a generation of the timeline and says whether it has arrived. Each edit on
    /// the timeline is a checkpoint, so the replay meets none.
    pub fn seek(&mut self, target: u64, slice: &mut Slice) -> Result<bool, Refusal> {
        let target = target.max(self.timeline.first()).min(self.timeline.end());
        let checkpoint = self.timeline.latest_up_to(target);
        if !(checkpoint.stats.generation..=target).contains(&self.stats.generation) {
            let Moment { board, stats } = checkpoint.clone();
            self.show(&board, slice);
            self.stats = stats;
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

    fn compute(&mut self, jump: Option<u32>, slice: &mut Slice) -> Result<bool, Refusal> {
        let jump = jump.filter(|_| self.universe.can_jump());
        let generations = 1 << jump.unwrap_or(0);
        if self.stats.generation + generations > LIMIT as u64 {
            return Err(Refusal::LastGeneration { limit: LIMIT });
        }
        if self.work_since_snapshot > LEAST_WORK_BETWEEN_SNAPSHOTS && self.snapshot_if_due(slice) {
            return Ok(false);
        }
        let spent = slice.spent();
        let outcome: Option<Option<Changes>> = match jump {
            Some(exponent) => self.universe.jump(exponent, slice)?.then_some(None),
            None => self.universe.step(slice)?.map(Some),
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

    /// Keeps a trail about a cell, or none.
    pub fn keep_trail(&mut self, centre: Option<Point>, can_pan: bool) {
        let is_in_view =
            |trail: &Trail| centre.is_some_and(|centre| trail.covers(centre) || !can_pan);
        if !self.trail.as_ref().is_some_and(is_in_view) {
            self.trail = centre.map(|centre| Trail::new(&self.universe, centre));
        }
    }

    pub fn drop_a_shortcut(&mut self) -> bool {
        self.timeline.drop_a_shortcut(self.stats.generation)
    }

    pub fn drop_the_oldest(&mut self) -> bool {
        let dropped = self.timeline.drop_the_oldest(self.stats.generation);
        if dropped {
            self.document.forget_edits_before(self.timeline.first());
        }
        dropped
    }

    pub fn set_memory_cap(&mut self, bytes: usize) {
        self.universe.set_memory_cap(bytes);
    }

    pub fn shed(&mut self) -> bool {
        self.universe.shed()
    }
}
