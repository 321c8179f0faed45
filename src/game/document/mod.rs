//! The user's work: a pattern as it was opened, and every edit with its generation. Undo, Reset,
//! Share, saving, detaching and recovery all read it, and a run is derived from it.
//!
//! ```text
//! opened --> edit in 0 ~~~~~~> edit in 100 ~~~~~~> edit in 240 ~~~~~~>      ~~> is the rule's work
//!            = start
//! ```
//!
//! An edit holds the whole board as the user left it in that generation, so any of them opens
//! without a replay. Running and rewinding never change a document.

mod charge;
mod snapshot;
mod stored;

pub use charge::{Charge, bytes_held};
pub use snapshot::{Snapshot, carried_over, centring};
pub use stored::Stored;

use crate::engine::Universe;
use crate::geometry::Surface;
use crate::pattern::{EMPTY, Pattern};
use crate::rule::Rule;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Where a pattern came from, and what it is called.
#[derive(Default, Serialize, Deserialize)]
pub struct About {
    /// A library entry's id. Its title and sentence depend on the language, so the page has them.
    pub entry: Option<String>,
    pub seed: Option<u64>,
    pub title: String,
    pub comments: String,
}

#[derive(Serialize, Deserialize)]
struct Edit {
    board: Snapshot,
    /// Cells were changed by hand, and not only the rule or the surface.
    is_drawn: bool,
}

/// Cloning is cheap: each undo step holds one.
#[derive(Clone, Serialize, Deserialize)]
pub struct Document {
    about: Rc<About>,
    opened: Snapshot,
    /// By generation, at most one for each.
    edits: Vec<Rc<Edit>>,
}

impl Document {
    pub fn new(opened: Snapshot, about: About) -> Document {
        Document { about: Rc::new(about), opened, edits: Vec::new() }
    }

    pub fn about(&self) -> &About {
        &self.about
    }

    /// Whether both are versions of the same work.
    pub fn is_akin_to(&self, other: &Document) -> bool {
        Rc::ptr_eq(&self.about, &other.about)
    }

    /// The pattern with the edits made before its first step.
    pub fn start(&self) -> &Snapshot {
        self.revised_start().unwrap_or(&self.opened)
    }

    /// The start, unless it is as it was opened.
    pub fn revised_start(&self) -> Option<&Snapshot> {
        self.first_edit().map(|edit| &edit.board)
    }

    fn first_edit(&self) -> Option<&Rc<Edit>> {
        self.edits.first().filter(|edit| edit.board.generation == self.opened.generation)
    }

    /// The board as the user last drew it.
    pub fn drawing(&self) -> Option<&Snapshot> {
        self.edits.iter().rfind(|edit| edit.is_drawn).map(|edit| &edit.board)
    }

    /// Runs in every generation, and mostly there is none.
    #[inline(always)]
    pub fn edit_after(&self, generation: u64) -> Option<&Snapshot> {
        self.edits.last().filter(|last| last.board.generation > generation)?;
        Some(&self.edits[self.count_up_to(generation)].board)
    }

    fn count_up_to(&self, generation: u64) -> usize {
        self.edits.partition_point(|edit| edit.board.generation <= generation)
    }

    /// Later edits were made on cells that will no longer come, so they go.
    pub fn revise(&mut self, board: Snapshot, is_drawn: bool) {
        self.edits.truncate(self.count_up_to(board.generation));
        let replaced = self.edits.pop_if(|last| last.board.generation == board.generation);
        let is_drawn = is_drawn || replaced.is_some_and(|edit| edit.is_drawn);
        self.edits.push(Rc::new(Edit { board, is_drawn }));
    }

    /// Takes back the run and keeps the edits made before it. With no run to take back, it takes
    /// back those edits, so that a pupil can always return to the teacher's pattern; a drawing on
    /// an empty board stays. The rule and the surface are those given.
    pub fn reset(&self, generation: u64, rule: Rule, surface: Surface) -> Document {
        let was_empty = self.opened.cells.base().root.id == EMPTY;
        let kept = self.first_edit().filter(|_| generation > self.opened.generation || was_empty);
        let mut document = Document { edits: kept.cloned().into_iter().collect(), ..self.clone() };
        let start = document.start();
        if (start.rule, start.surface) != (rule, surface) {
            document.revise(start.under(rule, surface), false);
        }
        document
    }

    /// For when memory is short. The start and the drawing stay, and so does the effect of the
    /// forgotten edits on later ones.
    pub fn forget_edits_before(&mut self, generation: u64) {
        let kept =
            [Some(self.start()), self.drawing()].map(|board| board.map(|board| board.generation));
        self.edits.retain(|edit| {
            edit.board.generation >= generation || kept.contains(&Some(edit.board.generation))
        });
    }

    /// One generation of this work, as every file and link holds it.
    pub fn pattern(&self, universe: &Universe, generation: u64) -> Pattern {
        Pattern {
            cells: universe.snapshot(),
            rule: Some(universe.rule()),
            surface: Some(universe.surface()),
            frame: None,
            generation,
            name: self.about.title.clone(),
            comments: self.about.comments.clone(),
        }
    }

    /// Beside the cells, which carry their own charge.
    pub fn own_bytes(&self) -> usize {
        size_of_val(&self.edits[..])
    }
}
