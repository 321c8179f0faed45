//! The open document, its run, and the undo steps behind it. Every change of the cells goes through
//! [`History`], which records it in [`Changes`] for `effects` to act on.

mod changes;
mod commands;
mod run;
mod stats;
#[cfg(test)]
mod tests;
mod timeline;
mod undo;

pub use changes::{CellChange, Changes};
pub use commands::{HistoryCommand, handle, undo_or_redo};
pub use run::{Advance, MAX_EDITS, Run};
pub use stats::{RunState, Stats};
pub use undo::UndoAction;

use super::annotations::{NoteField, Notes};
use super::document::{Document, DocumentInfo, LiveBoard, Snapshot};
use super::protocol::GameError;
use engine::Universe;
use patterns::Tree;
use pausable::{TimeBudget, block_on};
use rules::Rule;
use rules::geometry::{Cell, Point, Size, Surface};
use std::rc::Rc;
use undo::UndoSteps;

pub struct History {
    run: Run,
    undo: UndoSteps,
    /// The board is a placeholder that waits for a pattern, so Undo never returns to it.
    is_blank: bool,
    /// The field of the notes for which the latest undo step was begun.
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

    pub fn is_blank(&self) -> bool {
        self.is_blank
    }

    /// Makes the placeholder an ordinary board, for when its pattern will not come.
    pub fn end_blank(&mut self) {
        self.is_blank = false;
    }

    /// Replaces the run, as one undo step.
    pub fn open(&mut self, run: Run) {
        self.changes.has_opened = true;
        self.changes.is_first_board = self.is_blank && !self.can_undo();
        self.begin_undo_step();
        self.is_blank = false;
        self.replace_run(run);
    }

    /// Shows a blank board. Together with the pattern that follows, that is one undo step.
    pub fn show_placeholder(&mut self, blank: Run) {
        self.begin_undo_step();
        self.is_blank = true;
        self.replace_run(blank);
    }

    /// Takes a fresh run of the same document. That is no undo step.
    pub fn restart(&mut self, run: Run) {
        self.changes.record(CellChange::Jumped);
        self.run = run;
    }

    fn replace_run(&mut self, run: Run) {
        let is_same_document = run.document().is_version_of(self.run.document());
        self.changes.record(if is_same_document {
            CellChange::Replaced
        } else {
            CellChange::Opened
        });
        self.run = run;
    }

    pub fn begin_undo_step(&mut self) {
        self.typing_in = None;
        if !self.is_blank {
            self.undo.push(&self.run);
            self.changes.has_new_undo_step = true;
        }
    }

    pub fn clear_undo_steps(&mut self) {
        self.undo = UndoSteps::default();
        self.typing_in = None;
    }

    pub fn can_undo(&self) -> bool {
        self.undo.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.undo.can_redo()
    }

    /// Takes the run that [`UndoSteps::target`] has made.
    fn undo_or_redo(&mut self, action: UndoAction, run: Run) {
        self.undo.pop(action, &self.run);
        self.typing_in = None;
        self.changes.by_undo = true;
        self.changes.by_hand = true;
        self.replace_run(run);
    }

    /// Gives the document other notes. Changes of one field in a row are one undo step.
    pub fn change_notes(&mut self, notes: Notes, field: Option<NoteField>) {
        if notes == **self.run.document().notes() {
            return;
        }
        if field.is_none() || field != self.typing_in {
            self.begin_undo_step();
        }
        let by_user = field != Some(NoteField::Attributes);
        self.typing_in = field;
        self.changes.has_new_notes = true;
        self.changes.by_user |= by_user;
        self.run.document_mut().change_notes(notes, by_user);
    }

    /// Changes the notes in every undo step of this document, so that Undo does not take that back.
    pub fn change_notes_of_all_versions(&mut self, change: &dyn Fn(&mut Notes)) {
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

    /// This is part of the undo step that has moved the cells.
    pub fn move_annotations(&mut self, moved: impl Fn(Point) -> Point) {
        let mut notes = Notes::clone(self.run.document().notes());
        notes.move_annotations(moved);
        self.changes.has_new_notes = true;
        self.run.document_mut().set_notes(notes.into());
    }

    /// Call this before a change that erases so many live cells of a generation.
    pub fn record_erasure(&mut self, generation: u64, cells: u128) {
        self.changes.erases_drawing |= self.run.document().would_lose_drawing(generation, cells);
    }

    /// Sets cells that lie on the surface, as part of the current undo step.
    pub fn set(&mut self, cells: &[Cell]) {
        self.draw(cells.len() as u64, |live| block_on(live.set(cells)));
    }

    /// Changes about `count` cells by hand, as part of the current undo step.
    pub fn draw(&mut self, count: u64, change: impl FnOnce(&mut LiveBoard)) {
        self.record_edit();
        self.changes.by_hand = true;
        self.run.edit(count, change);
    }

    /// Changes the rule as one undo step, unless it is the same. The engine must be able to take it.
    pub fn set_rule(&mut self, rule: Rule, by_user: bool) {
        if rule != *self.universe().rule() {
            let transition = rule.transition_at(self.run.stats().generation);
            self.begin_board_change(&rule, by_user);
            self.run.edit(0, |live| live.universe_mut().set_rule(transition));
        }
    }

    /// Goes on with the cells on another surface or under another rule, as one undo step.
    pub fn replace_board(&mut self, other: LiveBoard, by_user: bool) {
        self.begin_board_change(other.universe().rule(), by_user);
        self.changes.has_new_surface |= other.universe().surface() != self.universe().surface();
        self.run.edit(0, |live| *live = other);
    }

    fn begin_board_change(&mut self, rule: &Rule, by_user: bool) {
        self.begin_undo_step();
        self.record_edit();
        self.changes.has_new_rule |= rule != self.universe().rule();
        self.changes.by_user |= by_user;
    }

    fn record_edit(&mut self) {
        let later = self.run.document().edit_after(self.run.stats().generation);
        let replaced = &mut self.changes.first_replaced_edit;
        *replaced = replaced.or(later.map(|edit| edit.generation));
        self.changes.record(CellChange::Edited);
    }

    #[inline(always)]
    pub fn advance(
        &mut self,
        distance: u64,
        budget: &mut TimeBudget,
    ) -> Result<Advance, GameError> {
        let advance = self.run.advance(distance, budget)?;
        self.changes.record(match advance {
            Advance::Unfinished => CellChange::None,
            Advance::Stepped => CellChange::Stepped,
            Advance::ReachedEdit => CellChange::Jumped,
        });
        Ok(advance)
    }

    pub fn seek(&mut self, target: u64, budget: &mut TimeBudget) -> Result<bool, GameError> {
        self.changes.record(CellChange::Jumped);
        self.run.seek(target, budget)
    }

    pub fn update_trail(&mut self, centre: Option<Point>, can_pan: bool) {
        self.run.update_trail(centre, can_pan);
    }

    pub fn count_states_if_cheap(&mut self) {
        self.run.count_states_if_cheap();
    }

    pub fn set_memory_cap(&mut self, bytes: usize) {
        self.run.set_memory_cap(bytes);
    }

    /// Frees what the engine keeps only for speed, and returns whether that is finished.
    pub fn drop_caches(&mut self) -> bool {
        self.run.drop_caches()
    }

    /// Drops the piece of history that will be missed least. Returns false if nothing more can go.
    pub fn free_some_memory(&mut self) -> bool {
        self.undo.drop_oldest_timeline()
            || self.run.drop_cached_checkpoint()
            || self.undo.drop_oldest_step()
            || self.run.drop_oldest_checkpoint()
    }

    /// Counts shared cells once for each use.
    pub fn estimated_bytes(&self) -> usize {
        self.undo.estimated_bytes() + self.run.timeline().estimated_bytes()
    }
}
