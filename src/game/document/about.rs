//! What all versions of one work have in common.

use crate::game::looks::Counters;
use crate::game::notes::Notes;
use serde::{Deserialize, Serialize};
use std::cell::{Cell, RefCell};

#[derive(Default, Serialize, Deserialize)]
pub struct About {
    /// A library entry's id. Its title and sentence depend on the language, so the page has them.
    pub entry: Option<String>,
    pub seed: Option<u64>,
    /// A change of these two is no undo step.
    pub title: RefCell<String>,
    pub notes: RefCell<Notes>,
    pub comments: String,
    /// It is the pattern that the element's attributes or text name.
    pub is_authored: bool,
    /// What the run had counted when it was shared.
    pub counters: Option<Counters>,
    pub kept: RefCell<Option<Kept>>,
    pub(super) revisions: Cell<u64>,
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

    pub fn title(&self) -> String {
        self.title.borrow().clone()
    }
}
