//! Decides what goes to My boards, and writes it for the page to store.
//!
//! Each version gets a key of its own and names the one that it replaces. So nothing is ever
//! overwritten: if two tabs go on from one board, both results stay.

mod record;

#[cfg(all(test, not(target_arch = "wasm32")))]
pub use record::THUMBNAIL_SIDE;
pub use record::{read, thumbnail};

use super::card::Card;
use super::document::{About, Document, Kept};
use crate::pausable::Pausable;
use crate::slice::Slice;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

struct Due {
    document: Document,
    key: String,
    replaces: Option<String>,
    writing: Option<Pausable<Option<String>>>,
}

pub struct Written {
    pub card: Card,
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
}

#[derive(Default)]
pub struct Keeper {
    /// Only the main page switches it on.
    pub is_on: bool,
    latest: Option<Document>,
    queue: VecDeque<Due>,
    /// Those that a new title may concern, also behind Undo.
    works: Vec<Weak<About>>,
}

impl Keeper {
    pub fn is_busy(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Call when the document is another, or has changed.
    pub fn note(&mut self, document: &Document, cause: Cause, fresh_number: impl FnOnce() -> u64) {
        if !self.is_on {
            return;
        }
        let (about, earlier) = (document.about(), self.latest.replace(document.clone()));
        self.works.retain(|work| work.strong_count() > 0 && !work.ptr_eq(&Rc::downgrade(about)));
        self.works.push(Rc::downgrade(about));

        let mut kept = about.kept.borrow_mut();
        let has_lost = |earlier: Document| {
            document.is_akin_to(&earlier) && document.has_lost_a_drawing_of(&earlier)
        };
        if cause != Cause::UndoOrRedo && earlier.is_some_and(has_lost) {
            // The earlier version stays, as a board of its own.
            *kept = None;
        }
        let is_news = kept.as_ref().is_none_or(|kept| kept.revision != document.revision());
        if cause == Cause::Author
            || !is_news
            || document.edits().is_empty()
            || document.has_no_cells()
        {
            return;
        }
        let key = format!("{:016x}", fresh_number());
        let revision = document.revision();
        let mut replaces = kept.replace(Kept { key: key.clone(), revision }).map(|kept| kept.key);
        if let Some(overtaken) = self.queue.pop_back_if(|due| Some(&due.key) == replaces.as_ref()) {
            replaces = overtaken.replaces;
        }
        self.queue.push_back(Due { document: document.clone(), key, replaces, writing: None });
    }

    /// `None` means that nothing is due, or that the slice is over.
    pub fn work(&mut self, slice: &mut Slice) -> Option<Written> {
        let due = self.queue.front_mut()?;
        let writing =
            due.writing.get_or_insert_with(|| Pausable::new(record::write(due.document.clone())));
        let texts = writing.advance(slice)?;
        let Due { document, key, replaces, .. } = self.queue.pop_front()?;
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
