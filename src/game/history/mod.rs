//! The open document, its run, and the undo steps behind it. Every change of the cells goes through
//! here, and leaves news for the other parts.

pub mod run;
pub mod stats;
#[cfg(test)]
mod tests;
pub mod timeline;
pub mod undo;

pub use crate::game::history::run::{Advance, MAX_EDITS, Run};
pub use crate::game::history::stats::{NOTHING_COUNTED, RunState, Stats};
pub use crate::game::history::undo::UndoAction;

use crate::game::annotations::notes::{NoteField, Notes};
use crate::game::document::{Document, DocumentInfo, LiveBoard, Snapshot};
use crate::game::history::undo::UndoSteps;
use crate::game::protocol::error::GameError;
use engine::Universe;
use patterns::Tree;
use pausable::TimeBudget;
use pausable::block_on;
use rules::Rule;
use rules::geometry::{Point, Size, Surface};
use std::rc::Rc;

/// Each includes those before it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum CellChange {
    #[default]
    None,
    /// The rule has made other cells.
    Stepped,
    /// The cells are others, and not by the rule.
    Jumped,
    /// The document has a new edit.
    Edited,
    /// Another run has taken this one's place.
    Replaced,
    /// It is another pattern altogether.
    Opened,
}

#[derive(Clone, Copy, Default)]
pub struct Changes {
    pub change: CellChange,
    /// By a stroke, a selection, `setCell`, undo or redo.
    pub by_hand: bool,
    /// With the controls for the rule, the board or the notes.
    pub by_user: bool,
    pub by_undo: bool,
    pub has_new_undo_step: bool,
    pub has_new_notes: bool,
    /// The change has wiped out much of a drawing at one go.
    pub erases_drawing: bool,
    /// The generation of the first later edit that a new one has replaced.
    pub first_replaced_edit: Option<u64>,
}

pub struct History {
    run: Run,
    undo: UndoSteps,
    /// The board only waits for a pattern, so it is nothing to return to.
    is_blank: bool,
    /// The field of the notes for which the latest undo step was opened.
    typing_in: Option<NoteField>,
    changes: Changes,
}

impl Default for History {
    fn default() -> History {
        let board = Snapshot::new(Tree::default(), Rule::LIFE, Surface::Torus(Size::DEFAULT), 0);
        let run = block_on(Run::new(Document::new(board, DocumentInfo::default())));
        History { is_blank: true, ..History::of(run) }
    }
}

impl History {
    /// Goes on with a run, without undo steps.
    pub fn of(run: Run) -> History {
        let (undo, changes) = Default::default();
        History { run, undo, is_blank: false, typing_in: None, changes }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn universe(&self) -> &Universe {
        self.run.universe()
    }

    pub fn take_changes(&mut self) -> Changes {
        std::mem::take(&mut self.changes)
    }

    fn record(&mut self, change: CellChange, by_hand: bool) {
        self.changes.change = self.changes.change.max(change);
        self.changes.by_hand |= by_hand;
    }

    pub fn is_blank(&self) -> bool {
        self.is_blank
    }

    /// Also after a first pattern that was refused, changes can be undone.
    pub fn end_blank(&mut self) {
        self.is_blank = false;
    }

    /// Opens an undo step.
    pub fn begin_undo_step(&mut self) {
        self.typing_in = None;
        if !self.is_blank {
            self.undo.push(&self.run);
            self.changes.has_new_undo_step = true;
        }
    }

    pub fn open(&mut self, run: Run) {
        self.begin_undo_step();
        self.end_blank();
        self.replace(run, false);
    }

    /// Shows a blank board. With the pattern that follows it is one undo step.
    pub fn show_placeholder(&mut self, blank: Run) {
        self.open(blank);
        self.is_blank = true;
    }

    /// Gives the document other notes, as an undo step.
    pub fn change_notes(&mut self, notes: Notes, field: Option<NoteField>) {
        if field.is_none() || field != self.typing_in {
            self.begin_undo_step();
        }
        let by_user = field != Some(NoteField::Attributes);
        self.typing_in = field;
        self.changes.has_new_notes = true;
        self.changes.by_user |= by_user;
        self.run.document_mut().change_notes(notes, by_user);
    }

    /// Changes the notes of every version of this work, so that Undo does not take the change back.
    pub fn change_notes_of_all_versions(&mut self, change: impl Fn(&mut Notes)) {
        let (open, mut previous) = (self.run.document().clone(), Rc::default());
        for version in self.undo.documents().chain([self.run.document_mut()]) {
            if version.is_version_of(&open) {
                let mut notes = Notes::clone(version.notes());
                change(&mut notes);
                // Most steps have the same notes, and share them.
                if notes != *previous {
                    previous = Rc::new(notes);
                }
                version.set_notes(Rc::clone(&previous));
            }
        }
    }

    /// Call before a change that wipes out so many live cells of a generation.
    pub fn record_erasure(&mut self, generation: u64, cells: u128) {
        self.changes.erases_drawing |= self.run.document().would_lose_drawing(generation, cells);
    }

    /// Takes a fresh run of the same document.
    pub fn restart(&mut self, run: Run) {
        self.record(CellChange::Jumped, false);
        self.run = run;
    }

    pub fn clear_undo_steps(&mut self) {
        (self.undo, self.typing_in) = Default::default();
    }

    fn replace(&mut self, run: Run, by_hand: bool) {
        let is_same_document = run.document().is_version_of(self.run.document());
        self.record(
            if is_same_document { CellChange::Replaced } else { CellChange::Opened },
            by_hand,
        );
        self.run = run;
    }

    /// Inverts cells that lie on the surface, as part of the undo step that is open.
    pub fn invert(&mut self, cells: &[Point]) {
        self.draw(cells.len() as u64, |live| block_on(live.invert(cells)));
    }

    /// Changes about so many cells, as part of the undo step that is open.
    pub fn draw(&mut self, count: u64, change: impl FnOnce(&mut LiveBoard)) {
        self.note_revision(true);
        self.run.edit(count, change);
    }

    pub fn set_rule(&mut self, rule: Rule, by_user: bool) {
        let transition = rule.in_generation(self.run.stats().generation);
        self.change_board(by_user, |live| live.universe_mut().set_rule(transition));
    }

    /// Goes on with another board.
    pub fn replace_board(&mut self, other: LiveBoard, by_user: bool) {
        self.change_board(by_user, |live| *live = other);
    }

    /// This belongs to the undo step that has moved the cells.
    pub fn move_annotations(&mut self, moved: impl Fn(Point) -> Point) {
        let mut notes = Notes::clone(self.run.document().notes());
        notes.move_annotations(moved);
        self.changes.has_new_notes = true;
        self.run.document_mut().set_notes(notes.into());
    }

    fn change_board(&mut self, by_user: bool, change: impl FnOnce(&mut LiveBoard)) {
        self.begin_undo_step();
        self.note_revision(false);
        self.changes.by_user |= by_user;
        self.run.edit(0, change);
    }

    fn note_revision(&mut self, by_hand: bool) {
        let later = self.run.document().edit_after(self.run.stats().generation);
        self.changes.first_replaced_edit =
            self.changes.first_replaced_edit.or(later.map(|edit| edit.generation));
        self.record(CellChange::Edited, by_hand);
    }

    pub fn can_undo(&self) -> bool {
        self.undo.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.undo.can_redo()
    }

    pub fn undo_target(&self, way: UndoAction) -> Option<impl Future<Output = Run> + use<>> {
        self.undo.target(way)
    }

    /// Takes the run that [`Self::destination`] has given.
    pub fn undo_or_redo(&mut self, way: UndoAction, run: Run) {
        self.undo.pop(way, &self.run);
        (self.changes.by_undo, self.typing_in) = (true, None);
        self.replace(run, true);
    }

    #[inline(always)]
    pub fn advance(
        &mut self,
        distance: u64,
        budget: &mut TimeBudget,
    ) -> Result<Advance, GameError> {
        let advance = self.run.advance(distance, budget)?;
        let change = match advance {
            Advance::Unfinished => CellChange::None,
            Advance::Stepped => CellChange::Stepped,
            Advance::ReachedEdit => CellChange::Jumped,
        };
        self.changes.change = self.changes.change.max(change);
        Ok(advance)
    }

    pub fn seek(&mut self, target: u64, budget: &mut TimeBudget) -> Result<bool, GameError> {
        self.record(CellChange::Jumped, false);
        self.run.seek(target, budget)
    }

    pub fn update_trail(&mut self, centre: Option<Point>, can_pan: bool) {
        self.run.update_trail(centre, can_pan);
    }

    pub fn set_memory_cap(&mut self, bytes: usize) {
        self.run.set_memory_cap(bytes);
    }

    /// Frees what the engine keeps only for speed. Says whether it has finished.
    pub fn drop_caches(&mut self) -> bool {
        self.run.drop_caches()
    }

    /// Gives up what is missed least. False if nothing more can go.
    pub fn free_some_memory(&mut self) -> bool {
        self.undo.drop_oldest_timeline()
            || self.run.drop_cached_checkpoint()
            || self.undo.drop_oldest_step()
            || self.run.drop_oldest_checkpoint()
    }

    /// In bytes, as if nothing were shared.
    pub fn estimated_bytes(&self) -> usize {
        self.undo.estimated_bytes() + self.run.timeline().estimated_bytes()
    }
}
