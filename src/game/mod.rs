//! Everything that a user can do with a board. Nothing here knows the browser or any language.
//!
//! ```text
//! Command --> dispatch --> permissions --> a feature's commands.rs --> History --> effects
//!                                                  |                      ^
//!                                                  +--> Queue --> Commit -+      (long work)
//! ```
//!
//! Each folder is one feature, with its state, commands, view and tests. [`Game`] holds that state.
//! A feature's `handle` function hands each command's handler the parts that it needs.

mod analysis;
mod annotations;
mod attributes;
mod board;
mod dispatch;
mod display;
mod document;
mod editor;
mod effects;
mod export;
mod history;
mod input;
mod jobs;
mod lesson;
mod mode;
mod permissions;
mod playback;
mod protocol;
mod storage;
mod task;
#[cfg(test)]
mod testing;

pub use dispatch::dispatch;
pub use display::{paint, paint_doughnut, paint_entry, set_canvas, set_label, view};
pub use export::PictureExport;
pub use input::handle_input;
pub use jobs::{BatchOutput, BatchRun, SharedMemory, add_output, take_batch, work};
pub use playback::{tick, warm_up};
pub use protocol::{Command, GameError, answer, list_cells};
pub use storage::saved_state::{restore_state, save_state};
pub use task::grading_batch;

use self::analysis::Findings;
use ::analysis::task::Prediction;
use annotations::{AnnotationDraft, Notes};
use attributes::AuthorOptions;
use board::{AddedRules, BoardDefaults, LatticeChange};
use display::{Settings, Viewport};
use editor::Editor;
use engine::Universe;
use history::{History, Run};
use input::{Cursor, Pointers};
use jobs::Queue;
use playback::Playback;
use protocol::Outbox;
use storage::Autosave;
use task::PupilTask;

/// The state of one widget.
pub struct Game {
    history: History,
    author: AuthorOptions,
    defaults: BoardDefaults,
    added_rules: AddedRules,
    last_lattice_change: Option<LatticeChange>,
    settings: Settings,
    viewport: Viewport,
    cursor: Cursor,
    pointers: Pointers,
    editor: Editor,
    draft: AnnotationDraft,
    playback: Playback,
    prediction: Prediction,
    task: PupilTask,
    findings: Findings,
    autosave: Autosave,
    queue: Queue,
    outbox: Outbox,
}

impl Game {
    /// `entropy` gives the random numbers for seeds and for the keys of My boards.
    pub fn new(entropy: fn() -> u64) -> Game {
        Game {
            history: History::default(),
            author: AuthorOptions::default(),
            defaults: BoardDefaults::new(entropy),
            added_rules: AddedRules::default(),
            last_lattice_change: None,
            settings: Settings::default(),
            viewport: Viewport::default(),
            cursor: Cursor::default(),
            pointers: Pointers::default(),
            editor: Editor::default(),
            draft: AnnotationDraft::default(),
            playback: Playback::default(),
            prediction: Prediction::default(),
            task: PupilTask::default(),
            findings: Findings::default(),
            autosave: Autosave::new(entropy),
            queue: Queue::default(),
            outbox: Outbox::default(),
        }
    }

    fn run(&self) -> &Run {
        self.history.run()
    }

    fn universe(&self) -> &Universe {
        self.history.universe()
    }

    fn notes(&self) -> &Notes {
        self.run().document().notes()
    }
}
