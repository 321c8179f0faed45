//! Decides what goes to My boards, and writes it for the page to store.
//!
//! Each version gets a key of its own and names the one that it replaces. So nothing is ever
//! overwritten: if two tabs go on from one board, both results stay.

#[cfg(all(test, not(target_arch = "wasm32")))]
pub use super::record::THUMBNAIL_SIDE;
pub use super::record::{read, thumbnail};

use super::metadata::BoardMetadata;
use super::record;
use crate::game::document::{Document, DocumentInfo, MIN_DRAWING_CELLS, SavedVersion};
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

pub struct Autosave {
    /// Only the main page switches it on.
    pub is_on: bool,
    fresh_number: fn() -> u64,
    latest: Option<Document>,
    /// The fullest version that Undo has gone back from.
    fullest_version: Option<Document>,
    /// Nothing has happened since a drawing was wiped out, so wiping again loses nothing.
    has_just_wiped: bool,
    queue: VecDeque<Due>,
    /// The user has heard that this one cannot be kept.
    too_large: Weak<DocumentInfo>,
    /// Those that a new title may concern, also behind Undo.
    works: Vec<Weak<DocumentInfo>>,
}

impl Autosave {
    pub fn new(fresh_number: fn() -> u64) -> Autosave {
        let (is_on, has_just_wiped, latest, fullest_version, queue, works, too_large) =
            Default::default();
        Autosave {
            is_on,
            fresh_number,
            latest,
            fullest_version,
            has_just_wiped,
            queue,
            works,
            too_large,
        }
    }

    pub fn is_busy(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Call when the document is another, or has changed.
    pub fn note(&mut self, document: &Document, cause: Cause) {
        if !self.is_on {
            return;
        }
        let about = Rc::downgrade(document.info());
        self.works.retain(|work| work.strong_count() > 0 && !work.ptr_eq(&about));
        self.works.push(about);

        if let Some(earlier) = self.latest.replace(document.clone()) {
            let (is_same_document, is_undo) =
                (document.is_version_of(&earlier), cause == Cause::UndoOrRedo);
            if !(is_same_document && is_undo) {
                self.keep_what_was_undone(&earlier, is_undo);
            }
            let loses_work = document.has_lost_drawing_of(&earlier)
                || (cause == Cause::Wiping && !self.has_just_wiped)
                || (cause == Cause::Author && document.notes() != earlier.notes());
            if is_same_document && !is_undo && loses_work {
                document.info().fork();
            }
        }
        self.has_just_wiped = cause == Cause::Wiping;
        if self
            .fullest_version
            .as_ref()
            .is_none_or(|fullest_version| fullest_version.change_count() <= document.change_count())
        {
            self.fullest_version = Some(document.clone());
        }
        match cause {
            Cause::Author => {}
            // With all undone, the first stroke alone would be left of it.
            Cause::UndoOrRedo if document.is_unchanged() => self
                .fullest_version
                .clone()
                .into_iter()
                .for_each(|fullest_version| self.keep(&fullest_version)),
            Cause::UndoOrRedo | Cause::User | Cause::Wiping => self.keep(document),
        }
    }

    /// Whoever undoes most of a drawing, or undoes all the way to an earlier board, may want it back
    /// when Redo no longer has it.
    fn keep_what_was_undone(&mut self, rest: &Document, is_passing_through: bool) {
        let Some(fullest_version) = self.fullest_version.take() else { return };
        let undone = fullest_version.change_count().saturating_sub(rest.change_count());
        if undone < MIN_DRAWING_CELLS || !(is_passing_through || undone > rest.change_count()) {
            return;
        }
        let kept = &rest.info().saved;
        let own_place = if rest.is_unchanged() { None } else { kept.take() };
        self.keep(&fullest_version);
        kept.replace(own_place);
    }

    fn keep(&mut self, document: &Document) {
        if document.is_worth_saving() && !document.info().continue_from(document.revision()) {
            self.enqueue(document);
        }
    }

    fn enqueue(&mut self, document: &Document) {
        let (mut kept, revision) = (document.info().saved.borrow_mut(), document.revision());
        let key = format!("{:016x}", (self.fresh_number)());
        let mut replaces =
            kept.replace(SavedVersion { key: key.clone(), revision }).map(|kept| kept.key);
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
        let about = Rc::downgrade(document.info());
        if texts.is_none() && std::mem::replace(&mut self.too_large, about.clone()).ptr_eq(&about) {
            return None;
        }
        Some(Written { card: record::card_of(&document, key), replaces, texts })
    }

    pub fn retitle(&self, key: &str, title: &str) {
        for work in self.works.iter().filter_map(Weak::upgrade) {
            if work.saved.borrow().as_ref().is_some_and(|kept| kept.key == key) {
                work.title.replace(title.into());
            }
        }
    }
}
