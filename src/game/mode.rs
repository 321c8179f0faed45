//! The four modes, and what happens when the user goes from one to another.

use super::Game;
use super::protocol::keywords;

keywords!(Mode { Watch, Edit, Explain, Predict });

impl Mode {
    pub fn is_lesson(self) -> bool {
        matches!(self, Mode::Explain | Mode::Predict)
    }
}

impl Game {
    pub(super) fn set_mode(&mut self, mode: Mode) {
        self.editor.is_implicit = false;
        self.draft.set_kind(None);
        if mode != Mode::Watch {
            self.stop_playing();
        }
        if mode == self.settings.mode {
            return;
        }
        self.settings.mode = mode;
        if self.viewport.is_zoomed_for_lesson() && !mode.is_lesson() {
            self.fit();
        }
        self.editor.deselect();
        self.pointers.drop_gesture();
        self.prediction.start_round();
        self.outbox.announce(self.hint());
    }

    pub(super) fn start_editing(&mut self) {
        self.pause();
        self.set_mode(Mode::Edit);
        // The plane must not jump under the user's hand when a bar appears and resizes the canvas.
        self.viewport.keep_zoom_on_resize();
    }

    /// Whether pointing at a cell explains it. In Predict it does once the answer is known.
    pub(super) fn explains_cells(&self) -> bool {
        let mode = self.settings.mode;
        mode == Mode::Explain || (mode == Mode::Predict && self.prediction.result().is_some())
    }
}
