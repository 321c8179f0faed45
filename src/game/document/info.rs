//! What all versions of one document have in common.

use super::edit::Edit;
use engine::StepCounts;
use serde::{Deserialize, Serialize};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

#[derive(Default, Serialize, Deserialize)]
pub struct DocumentInfo {
    /// A library entry's id. Its title and sentence depend on the language, so the page has them.
    pub entry: Option<String>,
    pub seed: Option<u64>,
    /// My boards renames all versions at once, so a new title is no undo step.
    pub title: RefCell<String>,
    pub comments: String,
    /// This is the pattern that the element's attributes or text name.
    pub is_authored: bool,
    /// What the run had counted up to the start when it was shared.
    pub counters: Option<Counters>,
    pub link_edits: Option<LinkedEdits>,
    /// The version that is in My boards, and that the next save replaces.
    pub saved: RefCell<Option<SavedVersion>>,
    /// Other versions that stay in My boards, each as a board of its own.
    pub saved_forks: RefCell<Vec<SavedVersion>>,
    pub last_revision: Cell<u64>,
}

/// The edits that came with a link. Reset brings them back.
#[derive(Serialize, Deserialize)]
pub struct LinkedEdits {
    pub edits: Vec<Rc<Edit>>,
    /// The generation in which the link opens. It is the start's, or that of an edit.
    pub generation: u64,
    /// What the run had counted by then.
    pub counters: Counters,
}

/// A version of a document that is in My boards.
#[derive(Clone, Serialize, Deserialize)]
pub struct SavedVersion {
    pub key: String,
    pub revision: u64,
}

/// Born, survived and died since the start, and in the last step. Both are unknown after a jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counters {
    pub sums: Option<StepCounts>,
    pub last: Option<StepCounts>,
}

impl Counters {
    pub const ZERO: Counters = {
        let zero = Some(StepCounts { born: 0, survived: 0, died: 0 });
        Counters { sums: zero, last: zero }
    };
}

impl DocumentInfo {
    pub fn new(title: String, comments: String) -> DocumentInfo {
        DocumentInfo { title: title.into(), comments, ..DocumentInfo::default() }
    }

    /// Leaves the saved version where it is, so that the next one becomes another board.
    pub fn fork(&self) {
        self.saved_forks.borrow_mut().extend(self.saved.take());
    }

    /// Returns whether this version is in My boards. If it is, the next save will replace it.
    pub fn continue_from(&self, revision: u64) -> bool {
        let has_revision = |version: &SavedVersion| version.revision == revision;
        let fork =
            self.saved_forks.borrow_mut().extract_if(.., |version| has_revision(version)).next();
        if fork.is_some() {
            self.fork();
            self.saved.replace(fork);
        }
        self.saved.borrow().as_ref().is_some_and(has_revision)
    }

    pub fn saved_key(&self) -> Option<String> {
        self.saved.borrow().as_ref().map(|saved| saved.key.clone())
    }

    pub fn title(&self) -> String {
        self.title.borrow().clone()
    }
}
