//! A document on its way through time: forwards, backwards and through its edits.

use super::stats::{Moment, Stats};
use super::timeline::Timeline;
use crate::game::document::{Document, Live, Snapshot};
use crate::game::protocol::error::GameError;
use engine::{StepResult, Universe};
use pausable::TimeBudget;
use pausable::{Pausable, block_on};
use render::Trail;
use rules::geometry::{LIMIT, Point};
use std::rc::Rc;

/// Stepping must have cost this many snapshots before the next one is taken.
const WORK_PER_SNAPSHOT: u64 = 60;
/// In [`TimeBudget`] units: a replay this short is not noticed, and a snapshot this long is.
const LEAST_WORK_BETWEEN_SNAPSHOTS: u64 = 1_000_000;
const LONGEST_SNAPSHOT: u64 = 25_000_000;
const MOST_CHECKPOINTS: usize = 2048;
/// A stored document with more edits than this is damaged.
pub const MOST_EDITS: usize = 2 * MOST_CHECKPOINTS;
/// A rewind retraces the trail for about so many cells times generations.
const RETRACED_CELLS: u64 = 10_000_000;
const LEAST_RETRACED_GENERATIONS: u64 = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Advance {
    /// The slice ended first.
    Unfinished,
    ByTheRule,
    /// The document has an edit in the new generation, and the board now shows it.
    OntoAnEdit,
}

/// A stored board on its way into an engine.
struct Coming {
    generation: u64,
    work: Pausable<Live>,
    ready: Option<Live>,
}

pub struct Run {
    document: Document,
    /// Shared with work that reads the cells across several slices. The run waits for that.
    live: Rc<Live>,
    coming: Option<Coming>,
    stats: Stats,
    timeline: Timeline,
    trail: Option<Trail>,
    /// Where the trail lies, also while a rewind has yet to retrace it.
    trail_centre: Option<Point>,
    work_since_snapshot: u64,
}

impl Run {
    pub async fn new(document: Document) -> Run {
        let board = document.start().clone();
        let stats = Stats::starting_at(board.generation, document.about().counters);
        Run::resume(document, Moment { stats, board }, None).await
    }

    /// Without a timeline, the run cannot go back before `now`.
    pub async fn resume(document: Document, mut now: Moment, timeline: Option<Timeline>) -> Run {
        let live = Rc::new(Live::of(&now.board).await);
        now.stats.population = live.universe().population();
        let (stats, trail, trail_centre) = (now.stats, None, None);
        let timeline = timeline.unwrap_or_else(|| Timeline::new(now));
        Run {
            document,
            live,
            coming: None,
            stats,
            timeline,
            trail,
            trail_centre,
            work_since_snapshot: 0,
        }
    }

    /// Begins at the main edit, or at the last one before the start that the user has chosen.
    pub async fn at_the_main_edit(document: Document) -> Run {
        let main = document.main_edit().map_or(0, |index| document.edits()[index].board.generation);
        let generation = main.min(document.notes().opens_in.unwrap_or(main));
        Run::at_the_last_edit_up_to(generation, document).await
    }

    /// Begins where Reset leads: at the start, or where the link opens that the document came from.
    pub async fn at_the_opening(document: Document) -> Run {
        Run::at_the_last_edit_up_to(document.opening(), document).await
    }

    /// As if it had jumped there from edit to edit.
    async fn at_the_last_edit_up_to(generation: u64, document: Document) -> Run {
        let mut run = Run::new(document).await;
        let (start, mut now) = (run.stats.generation, None);
        let passed = &run.document.edits()[..run.document.count_up_to(generation)];
        for edit in passed.iter().filter(|edit| edit.board.generation > start) {
            let mut stats = run.stats.after(
                edit.board.generation - run.stats.generation,
                None,
                edit.population,
            );
            run.timeline.record(&std::mem::replace(&mut run.stats, stats), &stats);
            if let Some(counters) = run.document.counters_from_the_link(edit) {
                (stats.sums, stats.last) = (counters.sums, counters.last);
                run.stats = stats;
            }
            run.timeline.add_edit(now.insert(Moment { board: edit.board.clone(), stats }).clone());
        }
        match now {
            Some(now) => Run::resume(run.document, now, Some(run.timeline)).await,
            None => run,
        }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    /// For its notes. The cells change only by [`Self::revise`].
    pub fn document_mut(&mut self) -> &mut Document {
        &mut self.document
    }

    pub fn live(&self) -> &Rc<Live> {
        &self.live
    }

    pub fn universe(&self) -> &Universe {
        self.live.universe()
    }

    #[inline(always)]
    pub fn is_being_read(&self) -> bool {
        Rc::strong_count(&self.live) > 1
    }

    /// A change that cannot wait for the readers is made on a copy.
    #[inline(always)]
    fn live_mut(&mut self) -> &mut Live {
        if self.is_being_read() {
            self.part_from_the_readers();
        }
        Rc::get_mut(&mut self.live).expect("nobody else reads the cells")
    }

    #[cold]
    fn part_from_the_readers(&mut self) {
        self.live = Rc::new(block_on(Live::of(&self.moment().board)));
    }

    pub fn stats(&self) -> Stats {
        self.stats
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// The timeline's end, or the last edit if the run has yet to come there.
    pub fn end(&self) -> u64 {
        self.document
            .edits()
            .last()
            .map_or(0, |edit| edit.board.generation)
            .max(self.timeline.end())
    }

    pub fn trail(&self) -> Option<&Trail> {
        self.trail.as_ref()
    }

    pub fn moment(&self) -> Moment {
        Moment { board: block_on(self.live.snapshot(self.stats.generation)), stats: self.stats }
    }

    /// The only way in which the document's cells change, so the board cannot differ from them.
    pub fn revise(&mut self, drawn: u64, change: impl FnOnce(&mut Live)) {
        let surface = self.universe().surface();
        change(self.live_mut());
        if surface != self.universe().surface() {
            self.trail = None;
        }
        (self.coming, self.stats.population) = (None, self.universe().population());
        let now = self.moment();
        self.document.revise(now.board.clone(), now.stats.population, drawn);
        self.timeline.branch(now);
        if self.timeline.len() > MOST_CHECKPOINTS && !self.drop_a_shortcut() {
            self.drop_the_oldest();
        }
    }

    /// One generation with its counts, or on the plane up to `distance` without.
    pub fn advance(
        &mut self,
        mut distance: u64,
        budget: &mut TimeBudget,
    ) -> Result<Advance, GameError> {
        let before = self.stats;
        if let Some(edit) = self.document.edit_after(before.generation) {
            distance = distance.min(edit.generation - before.generation - 1);
            if distance == 0 {
                return self.replay_edit(edit.clone(), budget);
            }
        }
        if !self.compute(distance, budget)? {
            return Ok(Advance::Unfinished);
        }
        self.timeline.record(&before, &self.stats);
        self.extend_trail(budget);
        Ok(Advance::ByTheRule)
    }

    #[cold]
    fn replay_edit(
        &mut self,
        board: Snapshot,
        budget: &mut TimeBudget,
    ) -> Result<Advance, GameError> {
        let before = self.stats;
        if !self.prepare(&board, budget) || !self.compute(1, budget)? {
            return Ok(Advance::Unfinished);
        }
        self.show_the_prepared();
        self.timeline.record(&before, &self.stats);
        self.timeline.add_edit(Moment { board, stats: self.stats });
        self.extend_trail(budget);
        Ok(Advance::OntoAnEdit)
    }

    /// Says whether the board is ready to be shown.
    fn prepare(&mut self, board: &Snapshot, budget: &mut TimeBudget) -> bool {
        self.coming.take_if(|coming| coming.generation != board.generation);
        let coming = self.coming.get_or_insert_with(|| {
            let (generation, board) = (board.generation, board.clone());
            Coming {
                generation,
                work: Pausable::new(async move { Live::of(&board).await }),
                ready: None,
            }
        });
        coming.ready = coming.ready.take().or_else(|| coming.work.advance(budget));
        coming.ready.is_some()
    }

    fn show_the_prepared(&mut self) {
        let Some(live) = self.coming.take().and_then(|coming| coming.ready) else { return };
        if live.universe().surface() != self.universe().surface() {
            self.trail = None;
        }
        self.stats.population = live.universe().population();
        (self.live, self.work_since_snapshot) = (Rc::new(live), 0);
    }

    /// Moves towards a generation of the timeline and says whether it has arrived.
    pub fn seek(&mut self, target: u64, budget: &mut TimeBudget) -> Result<bool, GameError> {
        let target = target.max(self.timeline.first()).min(self.timeline.end());
        let retraced = self.start_of_the_trail(target)..=target;
        if self.trail.is_none() || !retraced.contains(&self.stats.generation) {
            self.trail = None;
            if !self.replay_to(*retraced.start(), budget)? {
                return Ok(false);
            }
            self.trail = self.trail_centre.map(|centre| Trail::new(self.universe(), centre));
        }
        while self.stats.generation < target && !budget.is_over() {
            self.advance(1, budget)?;
            self.keep_trail(self.trail_centre, false);
        }
        Ok(self.stats.generation == target)
    }

    /// Each edit on the timeline is a checkpoint, so the replay meets none.
    fn replay_to(&mut self, target: u64, budget: &mut TimeBudget) -> Result<bool, GameError> {
        let checkpoint = self.timeline.latest_up_to(target);
        if !(checkpoint.stats.generation..=target).contains(&self.stats.generation) {
            let Moment { board, stats } = checkpoint.clone();
            if !self.prepare(&board, budget) {
                return Ok(false);
            }
            self.stats = stats;
            self.show_the_prepared();
        }
        while self.stats.generation < target && !budget.is_over() {
            let now = self.stats.generation;
            let jump = self.timeline.jump_from(now).map(|end| end.min(target) - now);
            // The counters come back as they were, even if another engine could tell more.
            if self.compute(jump.unwrap_or(1), budget)? && jump.is_some() {
                (self.stats.sums, self.stats.last) = (None, None);
            }
        }
        Ok(self.stats.generation == target)
    }

    fn compute(&mut self, distance: u64, budget: &mut TimeBudget) -> Result<bool, GameError> {
        let distance = distance.min(LIMIT as u64 - self.stats.generation);
        if distance == 0 {
            return Err(GameError::LastGeneration { limit: LIMIT });
        }
        if self.work_since_snapshot > LEAST_WORK_BETWEEN_SNAPSHOTS && self.snapshot_if_due(budget) {
            return Ok(false);
        }
        let (spent, live) = (budget.spent(), self.live_mut());
        let outcome = live.engine().advance(distance, budget)?;
        if outcome.is_some() {
            live.forget_stored();
        }
        budget.spend(50);
        self.work_since_snapshot += budget.spent() - spent;
        let Some(StepResult { generations, changes }) = outcome else { return Ok(false) };
        self.stats = self.stats.after(generations, changes, self.universe().population());
        Ok(true)
    }

    /// Says whether it took one. A long snapshot waits for the start of a slice.
    fn snapshot_if_due(&mut self, budget: &mut TimeBudget) -> bool {
        let cost = self.universe().snapshot_work();
        let longest = if budget.spent() == 0 { LONGEST_SNAPSHOT } else { LONGEST_SNAPSHOT / 8 };
        let due = !self.live.is_stored()
            && self.work_since_snapshot / WORK_PER_SNAPSHOT >= cost
            && cost <= longest;
        if due {
            self.timeline.add_shortcut(self.moment());
            self.work_since_snapshot = 0;
            budget.spend(cost);
        }
        due
    }

    /// Keeps a trail about a cell, or none.
    pub fn keep_trail(&mut self, centre: Option<Point>, can_pan: bool) {
        let is_in_view =
            |trail: &Trail| centre.is_some_and(|centre| trail.covers(centre) || !can_pan);
        if !self.trail.as_ref().is_some_and(is_in_view) {
            self.trail = centre.map(|centre| Trail::new(self.universe(), centre));
            self.trail_centre = centre;
        }
    }

    #[inline(always)]
    fn extend_trail(&mut self, budget: &mut TimeBudget) {
        if let Some(trail) = &mut self.trail {
            budget.spend(trail.record(self.live.universe()));
        }
    }

    /// From where a rewind to `target` goes in single steps. It must not change on the way.
    fn start_of_the_trail(&self, target: u64) -> u64 {
        if self.trail_centre.is_none() {
            return target;
        }
        let size = self.timeline.latest_up_to(target).board.surface.size();
        let generations = size.map_or(0, |size| RETRACED_CELLS / size.cells());
        let earliest = target.saturating_sub(generations.max(LEAST_RETRACED_GENERATIONS));
        earliest.max(self.timeline.counted_since(target))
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
        if let Some(live) = Rc::get_mut(&mut self.live) {
            live.engine().set_memory_cap(bytes);
        }
    }

    pub fn shed(&mut self) -> bool {
        Rc::get_mut(&mut self.live).is_some_and(|live| live.engine().shed())
    }
}
