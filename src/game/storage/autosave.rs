//! Decides what goes to My boards, and writes it for the page to store.
//!
//! Each version gets a key of its own and names the one that it replaces. So nothing is ever
//! overwritten: if two tabs go on from one board, both results stay.

#[cfg(all(test, not(target_arch = "wasm32")))]
pub use super::record::THUMBNAIL_SIDE;
pub use super::record::{read, thumbnail};

use super::metadata::BoardMetadata;
use super::record;
use crate::game::document::{About, Document, Kept, LEAST_DRAWING};
use pausable::Pausable;
use pausable::TimeBudget;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

struct Due {
    document: Document,
    key: String,
    replaces: Option<String>,
    writing: Option<Pausable<Option<String>>>,
}

pub struct Written {
    pub card: BoardMetadata,
    pub replaces: Option<String>,
    /// Nothing if they are too large.
    pub texts: Option<String>,
}

/// Who has changed the document.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Author,
    User,
    UndoOrRedo,
    /// Anyone, and much of a drawing has gone at one go.
    Wiping,
}

pub struct Keeper {
    /// Only the main page switches it on.
    pub is_on: bool,
    fresh_number: fn() -> u64,
    latest: Option<Document>,
    /// The fullest version that Undo has gone back from.
    summit: Option<Document>,
    /// Nothing has happened since a drawing was wiped out, so wiping again loses nothing.
    has_just_wiped: bool,
    queue: VecDeque<Due>,
    /// The user has heard that this one cannot be kept.
    too_large: Weak<About>,
    /// Those that a new title may concern, also behind Undo.
    works: Vec<Weak<About>>,
}

impl Keeper {
    pub fn new(fresh_number: fn() -> u64) -> Keeper {
        let (is_on, has_just_wiped, latest, summit, queue, works, too_large) = Default::default();
        Keeper { is_on, fresh_number, latest, summit, has_just_wiped, queue, works, too_large }
    }

    pub fn is_busy(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Call when the document is another, or has changed.
    pub fn note(&mut self, document: &Document, cause: Cause) {
        if !self.is_on {
            return;
        }
        let about = Rc::downgrade(document.about());
        self.works.retain(|work| work.strong_count() > 0 && !work.ptr_eq(&about));
        self.works.push(about);

        if let Some(earlier) = self.latest.replace(document.clone()) {
            let (is_akin, is_undo) = (document.is_akin_to(&earlier), cause == Cause::UndoOrRedo);
            if !(is_akin && is_undo) {
                self.keep_what_was_undone(&earlier, is_undo);
            }
            let loses_work = document.has_lost_a_drawing_of(&earlier)
                || (cause == Cause::Wiping && !self.has_just_wiped)
                || (cause == Cause::Author && document.notes() != earlier.notes());
            if is_akin && !is_undo && loses_work {
                document.about().fork();
            }
        }
        self.has_just_wiped = cause == Cause::Wiping;
        if self.summit.as_ref().is_none_or(|summit| summit.effort() <= document.effort()) {
            self.summit = Some(document.clone());
        }
        match cause {
            Cause::Author => {}
            // With all undone, the first stroke alone would be left of it.
            Cause::UndoOrRedo if document.is_as_opened() => {
                self.summit.clone().into_iter().for_each(|summit| self.keep(&summit))
            }
            Cause::UndoOrRedo | Cause::User | Cause::Wiping => self.keep(document),
        }
    }

    /// Whoever undoes most of a drawing, or undoes all the way to an earlier board, may want it back
    /// when Redo no longer has it.
    fn keep_what_was_undone(&mut self, rest: &Document, is_passing_through: bool) {
        let Some(summit) = self.summit.take() else { return };
        let undone = summit.effort().saturating_sub(rest.effort());
        if undone < LEAST_DRAWING || !(is_passing_through || undone > rest.effort()) {
            return;
        }
        let kept = &rest.about().kept;
        let own_place = if rest.is_as_opened() { None } else { kept.take() };
        self.keep(&summit);
        kept.replace(own_place);
    }

    fn keep(&mut self, document: &Document) {
        if document.is_worth_keeping() && !document.about().return_to(document.revision()) {
            self.enqueue(document);
        }
    }

    fn enqueue(&mut self, document: &Document) {
        let (mut kept, revision) = (document.about().kept.borrow_mut(), document.revision());
        let key = format!("{:016x}", (self.fresh_number)());
        let mut replaces = kept.replace(Kept { key: key.clone(), revision }).map(|kept| kept.key);
        if let Some(overtaken) = self.queue.pop_back_if(|due| Some(&due.key) == replaces.as_ref()) {
            replaces = overtaken.replaces;
        }
        self.queue.push_back(Due { document: document.clone(), key, replaces, writing: None });
    }

    /// `None` means that there is nothing to hand over yet.
    pub fn work(&mut self, budget: &mut TimeBudget) -> Option<Written> {
        let due = self.queue.front_mut()?;
        let writing =
            due.writing.get_or_insert_with(|| Pausable::new(record::write(due.document.clone())));
        let texts = writing.advance(budget)?;
        let Due { document, key, replaces, .. } = self.queue.pop_front()?;
        let about = Rc::downgrade(document.about());
        if texts.is_none() && std::mem::replace(&mut self.too_large, about.clone()).ptr_eq(&about) {
            return None;
        }
        Some(Written { card: record::card_of(&document, key), replaces, texts })
    }

    pub fn retitle(&self, key: &str, title: &str) {
        for work in self.works.iter().filter_map(Weak::upgrade) {
            if work.kept.borrow().as_ref().is_some_and(|kept| kept.key == key) {
                work.title.replace(title.into());
            }
        }
    }
}
