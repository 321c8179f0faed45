//! The open document, its run, and the undo steps behind it. Every change of the cells goes through
//! here, and leaves news for the other parts.

pub mod run;
pub mod stats;
#[cfg(test)]
mod tests;
pub mod timeline;
pub mod undo;

pub use crate::game::history::run::{Advance, MOST_EDITS, Run};
pub use crate::game::history::stats::{Moment, NOTHING_COUNTED, Stats};
pub use crate::game::history::undo::Travel;

use crate::game::annotations::notes::{Field, Notes};
use crate::game::document::{About, Document, Live, Snapshot};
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
pub enum Change {
    #[default]
    None,
    /// The rule has made other cells.
    Stepped,
    /// The cells are others, and not by the rule.
    Diverted,
    /// The document has a new edit.
    Revised,
    /// Another run has taken this one's place.
    Replaced,
    /// It is another pattern altogether.
    Opened,
}

#[derive(Clone, Copy, Default)]
pub struct News {
    pub change: Change,
    /// By a stroke, a selection, `setCell`, undo or redo.
    pub by_hand: bool,
    /// With the controls for the rule, the board or the notes.
    pub by_user: bool,
    pub by_undo: bool,
    pub has_new_step: bool,
    pub has_new_notes: bool,
    /// The change has wiped out much of a drawing at one go.
    pub wipes_a_drawing: bool,
    /// The generation of the first later edit that a new one has replaced.
    pub replaced: Option<u64>,
}

pub struct History {
    run: Run,
    undo: UndoSteps,
    /// The board only waits for a pattern, so it is nothing to return to.
    is_blank: bool,
    /// The field of the notes for which the latest undo step was opened.
    typing_in: Option<Field>,
    news: News,
}

impl Default for History {
    fn default() -> History {
        let board = Snapshot::new(Tree::default(), Rule::LIFE, Surface::Torus(Size::DEFAULT), 0);
        let run = block_on(Run::new(Document::new(board, About::default())));
        History { is_blank: true, ..History::of(run) }
    }
}

impl History {
    /// Goes on with a run, without undo steps.
    pub fn of(run: Run) -> History {
        let (undo, news) = Default::default();
        History { run, undo, is_blank: false, typing_in: None, news }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn universe(&self) -> &Universe {
        self.run.universe()
    }

    pub fn take_news(&mut self) -> News {
        std::mem::take(&mut self.news)
    }

    fn note(&mut self, change: Change, by_hand: bool) {
        self.news.change = self.news.change.max(change);
        self.news.by_hand |= by_hand;
    }

    pub fn is_blank(&self) -> bool {
        self.is_blank
    }

    /// Also after a first pattern that was refused, changes can be undone.
    pub fn begin(&mut self) {
        self.is_blank = false;
    }

    /// Opens an undo step.
    pub fn remember(&mut self) {
        self.typing_in = None;
        if !self.is_blank {
            self.undo.remember(&self.run);
            self.news.has_new_step = true;
        }
    }

    pub fn open(&mut self, run: Run) {
        self.remember();
        self.begin();
        self.replace(run, false);
    }

    /// Shows a blank board. With the pattern that follows it is one undo step.
    pub fn make_way(&mut self, blank: Run) {
        self.open(blank);
        self.is_blank = true;
    }

    /// Gives the document other notes, as an undo step.
    pub fn annotate(&mut self, notes: Notes, field: Option<Field>) {
        if field.is_none() || field != self.typing_in {
            self.remember();
        }
        let by_user = field != Some(Field::Attributes);
        self.typing_in = field;
        self.news.has_new_notes = true;
        self.news.by_user |= by_user;
        self.run.document_mut().annotate(notes, by_user);
    }

    /// Changes the notes of every version of this work, so that Undo does not take the change back.
    pub fn annotate_every_version(&mut self, change: impl Fn(&mut Notes)) {
        let (open, mut previous) = (self.run.document().clone(), Rc::default());
        for version in self.undo.documents().chain([self.run.document_mut()]) {
            if version.is_akin_to(&open) {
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
    pub fn note_wiping(&mut self, generation: u64, cells: u128) {
        self.news.wipes_a_drawing |= self.run.document().would_miss(generation, cells);
    }

    /// Takes a fresh run of the same document.
    pub fn rewind(&mut self, run: Run) {
        self.note(Change::Diverted, false);
        self.run = run;
    }

    pub fn forget_steps(&mut self) {
        (self.undo, self.typing_in) = Default::default();
    }

    fn replace(&mut self, run: Run, by_hand: bool) {
        let is_akin = run.document().is_akin_to(self.run.document());
        self.note(if is_akin { Change::Replaced } else { Change::Opened }, by_hand);
        self.run = run;
    }

    /// Inverts cells that lie on the surface, as part of the undo step that is open.
    pub fn invert(&mut self, cells: &[Point]) {
        self.draw(cells.len() as u64, |live| block_on(live.invert(cells)));
    }

    /// Changes about so many cells, as part of the undo step that is open.
    pub fn draw(&mut self, count: u64, change: impl FnOnce(&mut Live)) {
        self.note_revision(true);
        self.run.revise(count, change);
    }

    pub fn set_rule(&mut self, rule: Rule, by_user: bool) {
        let transition = rule.in_generation(self.run.stats().generation);
        self.alter(by_user, |live| live.engine().set_rule(transition));
    }

    /// Goes on with another board.
    pub fn move_to(&mut self, other: Live, by_user: bool) {
        self.alter(by_user, |live| *live = other);
    }

    /// This belongs to the undo step that has moved the cells.
    pub fn move_marks(&mut self, moved: impl Fn(Point) -> Point) {
        let mut notes = Notes::clone(self.run.document().notes());
        notes.move_marks(moved);
        self.news.has_new_notes = true;
        self.run.document_mut().set_notes(notes.into());
    }

    fn alter(&mut self, by_user: bool, change: impl FnOnce(&mut Live)) {
        self.remember();
        self.note_revision(false);
        self.news.by_user |= by_user;
        self.run.revise(0, change);
    }

    fn note_revision(&mut self, by_hand: bool) {
        let later = self.run.document().edit_after(self.run.stats().generation);
        self.news.replaced = self.news.replaced.or(later.map(|edit| edit.generation));
        self.note(Change::Revised, by_hand);
    }

    pub fn can_undo(&self) -> bool {
        self.undo.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.undo.can_redo()
    }

    pub fn destination(&self, way: Travel) -> Option<impl Future<Output = Run> + use<>> {
        self.undo.destination(way)
    }

    /// Takes the run that [`Self::destination`] has given.
    pub fn travel(&mut self, way: Travel, run: Run) {
        self.undo.leave(way, &self.run);
        (self.news.by_undo, self.typing_in) = (true, None);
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
            Advance::Unfinished => Change::None,
            Advance::ByTheRule => Change::Stepped,
            Advance::OntoAnEdit => Change::Diverted,
        };
        self.news.change = self.news.change.max(change);
        Ok(advance)
    }

    pub fn seek(&mut self, target: u64, budget: &mut TimeBudget) -> Result<bool, GameError> {
        self.note(Change::Diverted, false);
        self.run.seek(target, budget)
    }

    pub fn keep_trail(&mut self, centre: Option<Point>, can_pan: bool) {
        self.run.keep_trail(centre, can_pan);
    }

    pub fn set_memory_cap(&mut self, bytes: usize) {
        self.run.set_memory_cap(bytes);
    }

    /// Frees what the engine keeps only for speed. Says whether it has finished.
    pub fn shed(&mut self) -> bool {
        self.run.shed()
    }

    /// Gives up what is missed least. False if nothing more can go.
    pub fn give_up_some(&mut self) -> bool {
        self.undo.drop_a_timeline()
            || self.run.drop_a_shortcut()
            || self.undo.drop_a_step()
            || self.run.drop_the_oldest()
    }

    /// In bytes, as if nothing were shared.
    pub fn weight(&self) -> usize {
        self.undo.weight() + self.run.timeline().weight()
    }
}
