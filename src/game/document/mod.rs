//! The user's work: a pattern as it was opened, its notes, and every edit with its generation. Undo,
//! Reset, Share, saving, detaching and recovery all read it, and a run is derived from it.
//!
//! ```text
//! original --> edit in 0 ~~~~~~> edit in 100 ~~~~~~> edit in 240 ~~~~~~>     ~~> is the rule's work
//!              = start
//! ```
//!
//! An edit holds the whole board as the user left it in that generation, so any of them opens
//! without a replay. Running and rewinding never change a document.

mod edit;
mod info;
mod live_board;
mod memory;
mod resize;
mod revert;
mod snapshot;
mod stored_cells;
#[cfg(test)]
mod tests;

pub use edit::Edit;
pub use info::{Counters, DocumentInfo, SavedVersion};
pub use live_board::{LiveBoard, convert_states};
pub use memory::{MemoryReservation, reserved_bytes};
pub use resize::{Transferred, centring_shift, transfer};
pub use snapshot::Snapshot;

use super::annotations::Notes;
use info::LinkedEdits;
use patterns::EMPTY;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Fewer cells than this are a stray click or two.
pub const MIN_DRAWING_CELLS: u64 = 3;

/// One version of the user's work. Cloning is cheap, and each undo step holds one.
#[derive(Clone, Serialize, Deserialize)]
pub struct Document {
    info: Rc<DocumentInfo>,
    original: Snapshot,
    /// The edits are sorted by generation, with at most one for each.
    edits: Vec<Rc<Edit>>,
    notes: Rc<Notes>,
    /// How often the user has changed the notes.
    note_changes: u64,
    /// Tells this version from the others of the same document.
    revision: u64,
}

impl Document {
    pub fn new(original: Snapshot, info: DocumentInfo) -> Document {
        let (edits, notes) = Default::default();
        Document { info: Rc::new(info), original, edits, notes, note_changes: 0, revision: 0 }
    }

    /// A link opens in the generation of its start, or in that of one of its `later` boards.
    pub fn from_link(
        start: Snapshot,
        later: Vec<Snapshot>,
        generation: u64,
        counters: Counters,
        mut info: DocumentInfo,
    ) -> Document {
        let edit = |board: Snapshot| {
            let population = board.cells.base().population();
            Rc::new(Edit { board, population, drawn: 0, is_own: false })
        };
        let edits: Vec<_> = later.into_iter().map(edit).collect();
        info.link_edits =
            (!edits.is_empty()).then(|| LinkedEdits { edits: edits.clone(), generation, counters });
        info.counters = (generation == start.generation).then_some(counters);
        Document { edits, ..Document::new(start, info) }
    }

    /// Returns a version of the same document with this board and no edits.
    pub fn with_original(&self, original: Snapshot) -> Document {
        let mut document = Document { original, edits: Vec::new(), ..self.clone() };
        document.bump_revision();
        document
    }

    pub fn info(&self) -> &Rc<DocumentInfo> {
        &self.info
    }

    pub fn original(&self) -> &Snapshot {
        &self.original
    }

    pub fn edits(&self) -> &[Rc<Edit>] {
        &self.edits
    }

    pub fn notes(&self) -> &Rc<Notes> {
        &self.notes
    }

    /// Sets the notes that come with the pattern. Unlike `change_notes`, this makes no new version.
    pub fn set_notes(&mut self, notes: Rc<Notes>) {
        self.notes = notes;
    }

    /// Makes a new version with these notes.
    pub fn change_notes(&mut self, notes: Notes, by_user: bool) {
        self.notes = notes.into();
        self.note_changes += u64::from(by_user);
        self.bump_revision();
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_version_of(&self, other: &Document) -> bool {
        Rc::ptr_eq(&self.info, &other.info)
    }

    /// The pattern with the edits made before its first step.
    pub fn start(&self) -> &Snapshot {
        self.first_edit().map_or(&self.original, |edit| &edit.board)
    }

    /// The last board up to a generation that needs no stepping.
    pub fn latest_up_to(&self, generation: u64) -> &Snapshot {
        self.edits[..self.count_up_to(generation)].last().map_or(self.start(), |edit| &edit.board)
    }

    fn first_edit(&self) -> Option<&Rc<Edit>> {
        self.edits.first().filter(|edit| edit.board.generation == self.original.generation)
    }

    fn first_own_edit(&self) -> Option<&Rc<Edit>> {
        self.edits.iter().find(|edit| edit.is_own)
    }

    pub fn has_own_edits(&self) -> bool {
        self.first_own_edit().is_some()
    }

    pub fn has_own_edits_after(&self, generation: u64) -> bool {
        self.edits_after(generation).iter().any(|edit| edit.is_own)
    }

    /// The index of the edit with the most drawn cells. A stray click in a later generation is not it.
    pub fn main_edit(&self) -> Option<usize> {
        (0..self.edits.len()).max_by_key(|&index| self.edits[index].drawn)
    }

    /// Whether the user has changed neither the cells nor the notes.
    pub fn is_unchanged(&self) -> bool {
        !self.has_own_edits() && self.note_changes == 0
    }

    pub fn is_untouched_author_pattern(&self) -> bool {
        self.info.is_authored && !self.has_own_edits()
    }

    /// Whether the user has made anything that My boards should have.
    pub fn is_worth_saving(&self) -> bool {
        self.note_changes > 0 || !(self.is_unchanged() || self.has_no_cells())
    }

    pub fn has_no_cells(&self) -> bool {
        self.original.cells.base().root.id == EMPTY
            && self.edits.iter().all(|edit| edit.population == 0)
    }

    /// The next edit's board. This runs in every generation, so the common case of none is quick.
    #[inline(always)]
    pub fn edit_after(&self, generation: u64) -> Option<&Snapshot> {
        self.edits.last().filter(|last| last.board.generation > generation)?;
        Some(&self.edits[self.count_up_to(generation)].board)
    }

    pub fn edits_after(&self, generation: u64) -> &[Rc<Edit>] {
        &self.edits[self.count_up_to(generation)..]
    }

    /// The number of edits up to and including a generation.
    pub fn count_up_to(&self, generation: u64) -> usize {
        self.edits.partition_point(|edit| edit.board.generation <= generation)
    }

    /// Later edits were made on cells that will no longer come, so they are dropped.
    pub fn add_edit(&mut self, board: Snapshot, population: u128, drawn: u64) {
        let generation = board.generation;
        self.edits.truncate(self.count_up_to(generation));
        let replaced = self.edits.pop_if(|last| last.board.generation == generation);
        let drawn = drawn.saturating_add(replaced.map_or(0, |earlier| earlier.drawn));
        self.edits.push(Rc::new(Edit { board, population, drawn, is_own: true }));
        self.bump_revision();
    }

    fn bump_revision(&mut self) {
        self.revision = self.info.last_revision.get() + 1;
        self.info.last_revision.set(self.revision);
    }

    /// Whether an earlier version holds a drawing that this one has dropped, or mostly erased.
    pub fn has_lost_drawing_of(&self, earlier: &Document) -> bool {
        let Some(last) = self.edits.last().filter(|last| last.is_own) else {
            return earlier.drawn_cells() >= MIN_DRAWING_CELLS;
        };
        let count = earlier.count_up_to(last.board.generation);
        let is_mostly_erased = earlier.edits[..count].last().is_some_and(|edit| {
            edit.board.generation == last.board.generation
                && edit.drawn > 0
                && edit.population >= 2 * last.population + u128::from(MIN_DRAWING_CELLS)
        });
        is_mostly_erased || earlier.drawn_cells_from(count) >= MIN_DRAWING_CELLS
    }

    /// Whether erasing so many live cells at once takes much of what was drawn.
    pub fn would_lose_drawing(&self, generation: u64, cells: u128) -> bool {
        let edit = self.edits.iter().find(|edit| edit.board.generation == generation);
        let drawing = edit.map_or(0, |edit| edit.population.min(edit.drawn.into()));
        drawing.min(cells) >= MIN_DRAWING_CELLS.into() && cells >= drawing / 2
    }

    /// How many cells and notes were changed by hand.
    pub fn change_count(&self) -> u64 {
        self.drawn_cells().saturating_add(self.note_changes)
    }

    /// How many cells were changed by hand.
    pub fn drawn_cells(&self) -> u64 {
        self.drawn_cells_from(0)
    }

    fn drawn_cells_from(&self, index: usize) -> u64 {
        self.edits[index..].iter().fold(0, |sum, edit| sum.saturating_add(edit.drawn))
    }

    /// Frees memory. The start, the main drawing and the latest drawing stay. Each edit holds its
    /// whole board, so the later ones lose nothing.
    pub fn forget_edits_before(&mut self, generation: u64) {
        let latest = self.edits.iter().rposition(|edit| edit.drawn > 0);
        let kept = [self.first_edit().map(|_| 0), self.main_edit(), latest];
        let mut indices = 0..;
        self.edits
            .retain(|edit| kept.contains(&indices.next()) || edit.board.generation >= generation);
    }

    /// The bytes beside the cells, which have their own reservation.
    pub fn own_bytes(&self) -> usize {
        size_of_val(&self.edits[..])
    }
}
