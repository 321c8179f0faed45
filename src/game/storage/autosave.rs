//! Decides what goes to My boards, and writes it for the page to store.
//!
//! Each version gets a key of its own and names the one that it replaces. So nothing is ever
//! overwritten: if two tabs go on from one board, both results stay.

use super::record;
use crate::game::document::{Document, DocumentInfo, MIN_DRAWING_CELLS, SavedVersion};
use crate::game::history::{CellChange, Changes};
use crate::game::jobs::{Commit, Job, JobKind, Queue};
use crate::game::protocol::{Event, Origin, Outbox};
use std::rc::{Rc, Weak};

/// Who or what has changed the document.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SaveCause {
    Author,
    User,
    UndoOrRedo,
    /// Much of a drawing has gone at once, whoever did it.
    Erasure,
}

impl SaveCause {
    pub fn of(changes: Changes) -> SaveCause {
        if changes.by_undo {
            SaveCause::UndoOrRedo
        } else if changes.erases_drawing {
            SaveCause::Erasure
        } else if changes.by_hand || changes.by_user || changes.change == CellChange::Replaced {
            SaveCause::User
        } else {
            SaveCause::Author
        }
    }
}

#[derive(Clone)]
struct Keys {
    key: String,
    replaces: Option<String>,
}

pub struct Autosave {
    /// Only the main page switches it on.
    is_on: bool,
    entropy: fn() -> u64,
    latest: Option<Document>,
    /// The version with the most changes, which Undo may have gone back from.
    fullest_version: Option<Document>,
    /// Nothing has happened since a drawing was erased, so erasing again loses nothing.
    has_just_erased: bool,
    /// The last save in the queue. A newer version of the same board takes its place.
    unwritten: Option<Keys>,
    /// The user has been told that this document is too large.
    reported_too_large: Weak<DocumentInfo>,
    /// All documents that a new title may concern, also those behind Undo.
    documents: Vec<Weak<DocumentInfo>>,
}

impl Autosave {
    pub fn new(entropy: fn() -> u64) -> Autosave {
        Autosave {
            is_on: false,
            entropy,
            latest: None,
            fullest_version: None,
            has_just_erased: false,
            unwritten: None,
            reported_too_large: Weak::new(),
            documents: Vec::new(),
        }
    }

    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn enable(&mut self) {
        self.is_on = true;
    }

    pub fn rename(&self, key: &str, title: &str) {
        for info in self.documents.iter().filter_map(Weak::upgrade) {
            if info.saved_key().as_deref() == Some(key) {
                info.title.replace(title.into());
            }
        }
    }

    /// Call this when the document has changed, or another one has been opened.
    pub fn document_changed(&mut self, document: &Document, cause: SaveCause, queue: &mut Queue) {
        if !self.is_on {
            return;
        }
        let info = Rc::downgrade(document.info());
        self.documents.retain(|other| other.strong_count() > 0 && !other.ptr_eq(&info));
        self.documents.push(info);

        if let Some(earlier) = self.latest.replace(document.clone()) {
            let is_same_document = document.is_version_of(&earlier);
            let is_undo = cause == SaveCause::UndoOrRedo;
            if !(is_same_document && is_undo) {
                self.save_what_was_undone(&earlier, is_undo, queue);
            }
            let loses_work = document.has_lost_drawing_of(&earlier)
                || (cause == SaveCause::Erasure && !self.has_just_erased)
                || (cause == SaveCause::Author && document.notes() != earlier.notes());
            if is_same_document && !is_undo && loses_work {
                document.info().fork();
            }
        }
        self.has_just_erased = cause == SaveCause::Erasure;
        let fullest = match self.fullest_version.take() {
            Some(fullest) if fullest.change_count() > document.change_count() => fullest,
            _ => document.clone(),
        };
        match cause {
            SaveCause::Author => {}
            // With everything undone, My boards would be left with the first stroke alone.
            SaveCause::UndoOrRedo if document.is_unchanged() => self.save(&fullest, queue),
            _ => self.save(document, queue),
        }
        self.fullest_version = Some(fullest);
    }

    /// Whoever undoes most of a drawing, or undoes all the way to an earlier board, may want it back
    /// when Redo no longer has it. So it is saved as a board of its own.
    fn save_what_was_undone(&mut self, rest: &Document, undoes_further: bool, queue: &mut Queue) {
        let Some(fullest) = self.fullest_version.take() else { return };
        let undone = fullest.change_count().saturating_sub(rest.change_count());
        if undone < MIN_DRAWING_CELLS || !(undoes_further || undone > rest.change_count()) {
            return;
        }
        let saved = &rest.info().saved;
        let saved_rest = if rest.is_unchanged() { None } else { saved.take() };
        self.save(&fullest, queue);
        saved.replace(saved_rest);
    }

    fn save(&mut self, document: &Document, queue: &mut Queue) {
        let (info, revision) = (document.info(), document.revision());
        if !document.is_worth_saving() || info.continue_from(revision) {
            return;
        }
        let key = format!("{:016x}", (self.entropy)());
        let previous = info.saved.replace(Some(SavedVersion { key: key.clone(), revision }));
        let mut replaces = previous.map(|saved| saved.key);
        if let Some(outdated) =
            self.unwritten.take().filter(|save| Some(&save.key) == replaces.as_ref())
        {
            queue.remove_last(JobKind::Autosave);
            replaces = outdated.replaces;
        }
        let (document, keys) = (document.clone(), Keys { key, replaces });
        self.unwritten = Some(keys.clone());
        queue.push(Job::new(JobKind::Autosave, Origin::User, async move {
            let text = record::write(&document).await;
            Ok(Commit::new(move |game| {
                game.autosave.hand_over(&document, keys, text, &mut game.outbox)
            }))
        }));
    }

    /// `text` is `None` if the document is too large, which the user hears only once.
    fn hand_over(
        &mut self,
        document: &Document,
        Keys { key, replaces }: Keys,
        text: Option<String>,
        outbox: &mut Outbox,
    ) {
        self.unwritten.take_if(|save| save.key == key);
        let info = Rc::downgrade(document.info());
        if let Some(text) = text {
            let metadata = record::metadata(document, key);
            outbox.emit_with_file(Event::Save { metadata, replaces }, text.into_bytes());
        } else if !self.reported_too_large.ptr_eq(&info) {
            self.reported_too_large = info;
            outbox.emit(Event::TooLargeToSave);
        }
    }
}
