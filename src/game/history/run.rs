//! A document on its way through time: forwards, backwards and through its edits.

use super::stats::{RunState, Stats};
use super::timeline::Timeline;
use crate::game::document::{Document, LiveBoard, Snapshot};
use crate::game::protocol::GameError;
use analysis::StateRow;
use engine::{StepResult, Universe};
use pausable::TimeBudget;
use pausable::{Pausable, block_on};
use render::Trail;
use rules::Rule;
use rules::geometry::{LIMIT, Point};
use std::rc::Rc;

/// Stepping must have cost this many snapshots before the next one is taken.
const WORK_PER_SNAPSHOT: u64 = 120;
/// In [`TimeBudget`] units: a replay this short is not noticed, and a snapshot this long is.
const MIN_WORK_BETWEEN_SNAPSHOTS: u64 = 1_000_000;
const MAX_SNAPSHOT_WORK: u64 = 25_000_000;
/// The states are counted if stepping has cost this many counts, or if a count costs next to nothing.
const WORK_PER_STATE_COUNT: u64 = 30;
const NEGLIGIBLE_WORK: u64 = 40_000;
const MAX_WORK_FOR_EACH_PICTURE: u64 = 2_000_000;

const MAX_CHECKPOINTS: usize = 2048;
/// A stored document with more edits than this is damaged.
pub const MAX_EDITS: usize = 2 * MAX_CHECKPOINTS;
/// A rewind retraces the trail for about so many cells times generations.
const RETRACED_CELLS: u64 = 10_000_000;
const MIN_RETRACED_GENERATIONS: u64 = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Advance {
    /// The time budget ended first.
    Unfinished,
    Stepped,
    /// The document has an edit in the new generation, and the board now shows it.
    ReachedEdit,
}

/// A stored board that is being loaded into an engine.
struct LoadingBoard {
    generation: u64,
    work: Pausable<LiveBoard>,
    ready: Option<LiveBoard>,
}

pub struct Run {
    document: Document,
    /// Jobs that read the cells share this, and the run waits for them.
    live: Rc<LiveBoard>,
    loading: Option<LoadingBoard>,
    stats: Stats,
    timeline: Timeline,
    trail: Option<Trail>,
    /// Where the trail lies, also while a rewind has yet to retrace it.
    trail_centre: Option<Point>,
    work_since_snapshot: u64,
    work_since_state_count: u64,
}

impl Run {
    pub async fn new(document: Document) -> Run {
        let board = document.start().clone();
        let stats = Stats::starting_at(board.generation, document.info().counters);
        Run::resume(document, RunState { stats, board }, None).await
    }

    /// Goes on from `now`. Without a timeline, the run cannot go back before that.
    pub async fn resume(document: Document, mut now: RunState, timeline: Option<Timeline>) -> Run {
        let live = Rc::new(LiveBoard::of(&now.board).await);
        now.stats.population = live.universe().population();
        let (stats, trail, trail_centre) = (now.stats, None, None);
        let timeline = timeline.unwrap_or_else(|| Timeline::new(now));
        Run {
            document,
            live,
            loading: None,
            stats,
            timeline,
            trail,
            trail_centre,
            work_since_snapshot: 0,
            work_since_state_count: 0,
        }
    }

    /// Begins at the main edit, or at the last one before the start that the user has chosen.
    pub async fn at_main_edit(document: Document) -> Run {
        let main = document.main_edit().map_or(0, |index| document.edits()[index].board.generation);
        let generation = main.min(document.notes().start_generation.unwrap_or(main));
        Run::at_last_edit_up_to(generation, document).await
    }

    /// Begins where Reset leads: at the start, or where the link opens that the document came from.
    pub async fn at_reset_generation(document: Document) -> Run {
        Run::at_last_edit_up_to(document.reset_generation(), document).await
    }

    /// Builds the timeline as if the run had jumped there from edit to edit.
    async fn at_last_edit_up_to(generation: u64, document: Document) -> Run {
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
            if let Some(counters) = run.document.counters_from_link(edit) {
                (stats.sums, stats.last) = (counters.sums, counters.last);
                run.stats = stats;
            }
            run.timeline
                .add_edit(now.insert(RunState { board: edit.board.clone(), stats }).clone());
        }
        match now {
            Some(now) => Run::resume(run.document, now, Some(run.timeline)).await,
            None => run,
        }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    /// This is for the notes. The cells change only through [`Self::edit`].
    pub fn document_mut(&mut self) -> &mut Document {
        &mut self.document
    }

    pub fn live(&self) -> &Rc<LiveBoard> {
        &self.live
    }

    pub fn universe(&self) -> &Universe {
        self.live.universe()
    }

    /// Whether a job shares the cells.
    #[inline(always)]
    pub fn is_being_read(&self) -> bool {
        Rc::strong_count(&self.live) > 1
    }

    /// A change that cannot wait for the readers is made on a copy.
    #[inline(always)]
    fn live_mut(&mut self) -> &mut LiveBoard {
        if self.is_being_read() {
            self.copy_shared_board();
        }
        Rc::get_mut(&mut self.live).expect("nobody else reads the cells")
    }

    #[cold]
    fn copy_shared_board(&mut self) {
        self.live = Rc::new(block_on(LiveBoard::of(&self.state().board)));
    }

    pub fn stats(&self) -> Stats {
        self.stats
    }

    pub fn generations_since_start(&self) -> u64 {
        self.stats.generation.saturating_sub(self.document.start().generation)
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

    pub fn state(&self) -> RunState {
        RunState { board: block_on(self.live.snapshot(self.stats.generation)), stats: self.stats }
    }

    /// This is the only way in which the document's cells change, so the board cannot differ from them.
    pub fn edit(&mut self, drawn: u64, change: impl FnOnce(&mut LiveBoard)) {
        let surface = self.universe().surface();
        change(self.live_mut());
        if surface != self.universe().surface() {
            self.trail = None;
        }
        (self.loading, self.stats.population) = (None, self.universe().population());
        let now = self.state();
        self.document.add_edit(now.board.clone(), self.live.universe().occupied_count(), drawn);
        self.timeline.branch(now);
        if self.timeline.len() > MAX_CHECKPOINTS && !self.drop_cached_checkpoint() {
            self.drop_oldest_checkpoint();
        }
    }

    /// Makes one generation with its counts. The plane may jump up to `distance`, without counts.
    pub fn advance(
        &mut self,
        mut distance: u64,
        budget: &mut TimeBudget,
    ) -> Result<Advance, GameError> {
        if !matches!(self.universe().rule(), Rule::Binary(_)) {
            self.count_states_if_due(budget);
        }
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
        Ok(Advance::Stepped)
    }

    #[cold]
    fn replay_edit(
        &mut self,
        board: Snapshot,
        budget: &mut TimeBudget,
    ) -> Result<Advance, GameError> {
        let before = self.stats;
        if !self.load_board(&board, budget) || !self.compute(1, budget)? {
            return Ok(Advance::Unfinished);
        }
        self.show_loaded_board();
        self.timeline.record(&before, &self.stats);
        self.timeline.add_edit(RunState { board, stats: self.stats });
        self.extend_trail(budget);
        Ok(Advance::ReachedEdit)
    }

    /// Works on loading the board, and returns whether it is ready to be shown.
    fn load_board(&mut self, board: &Snapshot, budget: &mut TimeBudget) -> bool {
        self.loading.take_if(|loading| loading.generation != board.generation);
        let loading = self.loading.get_or_insert_with(|| {
            let (generation, board) = (board.generation, board.clone());
            LoadingBoard {
                generation,
                work: Pausable::new(async move { LiveBoard::of(&board).await }),
                ready: None,
            }
        });
        loading.ready = loading.ready.take().or_else(|| loading.work.advance(budget));
        loading.ready.is_some()
    }

    fn show_loaded_board(&mut self) {
        let Some(live) = self.loading.take().and_then(|loading| loading.ready) else { return };
        if live.universe().surface() != self.universe().surface() {
            self.trail = None;
        }
        self.stats.population = live.universe().population();
        (self.live, self.work_since_snapshot) = (Rc::new(live), 0);
    }

    /// Moves towards a generation of the timeline and returns whether it has arrived.
    pub fn seek(&mut self, target: u64, budget: &mut TimeBudget) -> Result<bool, GameError> {
        let target = target.max(self.timeline.first()).min(self.timeline.end());
        let retraced = self.trail_start(target)..=target;
        if self.trail.is_none() || !retraced.contains(&self.stats.generation) {
            self.trail = None;
            if !self.replay_to(*retraced.start(), budget)? {
                return Ok(false);
            }
            self.trail = self.trail_centre.map(|centre| Trail::new(self.universe(), centre));
        }
        while self.stats.generation < target && !budget.is_over() {
            self.advance(1, budget)?;
            self.update_trail(self.trail_centre, false);
        }
        Ok(self.stats.generation == target)
    }

    /// Each edit on the timeline is a checkpoint, so the replay meets none.
    fn replay_to(&mut self, target: u64, budget: &mut TimeBudget) -> Result<bool, GameError> {
        let checkpoint = self.timeline.latest_up_to(target);
        if !(checkpoint.stats.generation..=target).contains(&self.stats.generation) {
            let RunState { board, stats } = checkpoint.clone();
            if !self.load_board(&board, budget) {
                return Ok(false);
            }
            self.stats = stats;
            self.show_loaded_board();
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

    /// Returns false if the budget ended first.
    fn compute(&mut self, distance: u64, budget: &mut TimeBudget) -> Result<bool, GameError> {
        let distance = distance.min(LIMIT as u64 - self.stats.generation);
        if distance == 0 {
            return Err(GameError::GenerationLimit { limit: LIMIT });
        }
        if self.work_since_snapshot > MIN_WORK_BETWEEN_SNAPSHOTS && self.snapshot_if_due(budget) {
            return Ok(false);
        }
        let (spent, live) = (budget.spent(), self.live_mut());
        let outcome = live.universe_mut().advance(distance, budget)?;
        if outcome.is_some() {
            live.forget_stored();
        }
        budget.spend(50);
        self.work_since_snapshot += budget.spent() - spent;
        self.work_since_state_count += budget.spent() - spent;
        let Some(StepResult { generations, changes }) = outcome else { return Ok(false) };
        self.stats = self.stats.after(generations, changes, self.universe().population());
        Ok(true)
    }

    /// Returns whether it took one. A long snapshot waits for the start of a time budget.
    fn snapshot_if_due(&mut self, budget: &mut TimeBudget) -> bool {
        let cost = self.universe().to_tree_work();
        let max_cost = if budget.spent() == 0 { MAX_SNAPSHOT_WORK } else { MAX_SNAPSHOT_WORK / 8 };
        let due = !self.live.is_stored()
            && self.work_since_snapshot / WORK_PER_SNAPSHOT >= cost
            && cost <= max_cost;
        if due {
            self.timeline.add_cached_checkpoint(self.state());
            self.work_since_snapshot = 0;
            budget.spend(cost);
        }
        due
    }

    /// Counts the states for the chart, as long as that is a small part of the run's work.
    #[inline(never)]
    fn count_states_if_due(&mut self, budget: &mut TimeBudget) {
        let (rule, cost) = (self.live.universe().rule(), self.universe().to_tree_work());
        // Later generations under another rule must not add to sums that had no meaning.
        self.stats.sums = self.stats.shown(rule).sums;
        let is_affordable =
            cost <= NEGLIGIBLE_WORK.max(self.work_since_state_count / WORK_PER_STATE_COUNT);
        if is_affordable && self.timeline.states.gaps_until(rule, self.stats.generation) > Some(0) {
            budget.spend(self.count_states(MAX_SNAPSHOT_WORK));
        }
    }

    /// Counts the states of the generation on screen.
    pub fn count_states_if_cheap(&mut self) {
        self.count_states(MAX_WORK_FOR_EACH_PICTURE);
    }

    /// Returns the work that it has done.
    fn count_states(&mut self, max_work: u64) -> u64 {
        let (universe, generation) = (self.live.universe(), self.stats.generation);
        let is_new = || self.timeline.states.gaps_until(universe.rule(), generation).is_some();
        if universe.rule().states() == 2 || !is_new() || universe.to_tree_work() > max_work {
            return 0;
        }
        let row = StateRow { generation, counts: universe.state_counts().into() };
        Rc::make_mut(&mut self.timeline.states).push(universe.rule(), row);
        self.work_since_state_count = 0;
        universe.to_tree_work()
    }

    /// Keeps a trail around `centre`, or ends the trail if that is `None`.
    pub fn update_trail(&mut self, centre: Option<Point>, can_pan: bool) {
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

    /// The generation from which a rewind goes in single steps, to redraw the trail. It must stay
    /// the same while the rewind is under way.
    fn trail_start(&self, target: u64) -> u64 {
        if self.trail_centre.is_none() {
            return target;
        }
        let size = self.timeline.latest_up_to(target).board.surface.size();
        let generations = size.map_or(0, |size| RETRACED_CELLS / size.cells());
        let earliest = target.saturating_sub(generations.max(MIN_RETRACED_GENERATIONS));
        earliest.max(self.timeline.counted_since(target))
    }

    pub fn drop_cached_checkpoint(&mut self) -> bool {
        self.timeline.drop_cached_checkpoint(self.stats.generation)
    }

    pub fn drop_oldest_checkpoint(&mut self) -> bool {
        let dropped = self.timeline.drop_oldest_checkpoint(self.stats.generation);
        if dropped {
            self.document.forget_edits_before(self.timeline.first());
        }
        dropped
    }

    pub fn set_memory_cap(&mut self, bytes: usize) {
        if let Some(live) = Rc::get_mut(&mut self.live) {
            live.universe_mut().set_memory_cap(bytes);
        }
    }

    pub fn drop_caches(&mut self) -> bool {
        Rc::get_mut(&mut self.live).is_some_and(|live| live.universe_mut().free_caches())
    }
}
