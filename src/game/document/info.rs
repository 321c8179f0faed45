//! What all versions of one work have in common.

use super::edit::Edit;
use crate::game::attributes::values::Counters;
use serde::{Deserialize, Serialize};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

#[derive(Default, Serialize, Deserialize)]
pub struct About {
    /// A library entry's id. Its title and sentence depend on the language, so the page has them.
    pub entry: Option<String>,
    pub seed: Option<u64>,
    /// My boards renames all versions at once, so a new title is no undo step.
    pub title: RefCell<String>,
    pub comments: String,
    /// It is the pattern that the element's attributes or text name.
    pub is_authored: bool,
    /// What the run had counted up to the start when it was shared.
    pub counters: Option<Counters>,
    pub link: Option<LinkedEdits>,
    pub kept: RefCell<Option<Kept>>,
    /// Other versions that stay among My boards, each as a board of its own.
    pub kept_apart: RefCell<Vec<Kept>>,
    pub revisions: Cell<u64>,
}

/// The timeline that came with a link. Reset brings it back.
#[derive(Serialize, Deserialize)]
pub struct LinkedEdits {
    pub edits: Vec<Rc<Edit>>,
    /// The generation in which the link opens. It is the start's, or that of an edit.
    pub opening: u64,
    /// What the run had counted by then.
    pub counters: Counters,
}

/// The version of a work that is among My boards.
#[derive(Clone, Serialize, Deserialize)]
pub struct Kept {
    pub key: String,
    pub revision: u64,
}

impl About {
    pub fn new(title: String, comments: String) -> About {
        About { title: title.into(), comments, ..About::default() }
    }

    /// Leaves the kept version where it is, so that the next one becomes another board.
    pub fn fork(&self) {
        self.kept_apart.borrow_mut().extend(self.kept.take());
    }

    /// Whether this version is among My boards. If it is, the next one will replace it.
    pub fn return_to(&self, revision: u64) -> bool {
        let is_it = |kept: &Kept| kept.revision == revision;
        let apart = self.kept_apart.borrow_mut().extract_if(.., |kept| is_it(kept)).next();
        if apart.is_some() {
            self.fork();
            self.kept.replace(apart);
        }
        self.kept.borrow().as_ref().is_some_and(is_it)
    }

    pub fn title(&self) -> String {
        self.title.borrow().clone()
    }
}
