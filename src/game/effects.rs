//! Passes on to the other parts what has happened to the cells.

use crate::game::analysis::census as counting;
use crate::game::history::{CellChange, Changes};
use crate::game::jobs::Job;
use crate::game::parts::Game;
use crate::game::protocol::event::Event;
use crate::game::protocol::message::Message;
use crate::game::protocol::outbox::{Notice, NoticeAction};
use crate::game::storage::autosave::Cause;

impl Game {
    /// It follows every command and every slice of work, so none of those can forget a part.
    pub fn apply_effects(&mut self) -> CellChange {
        let changes @ Changes { change, by_hand, .. } = self.history.take_changes();
        if change >= CellChange::Stepped {
            self.viewport.repaint();
            self.outbox.note_new_stats();
            self.prediction.start_round();
            self.editor.forget_placed();
        }
        if change >= CellChange::Jumped {
            self.playback.reset();
            self.findings.set_verdict(None);
            self.end_jobs(Job::is_the_users_identification);
        }
        if by_hand {
            self.outbox.emit(Event::Edit);
        }
        if change >= CellChange::Edited {
            counting::forget(self);
            self.keep_up_with_the_task(changes);
        }
        if change >= CellChange::Edited || changes.has_new_notes {
            self.outbox.emit(Event::Document);
            self.tell_of_the_document(changes);
        }
        if by_hand || change >= CellChange::Replaced {
            self.starts.authored.pattern_does_not_fit = false;
        }
        // Rewinding and replaying, too, may lead onto another board.
        let surface = self.universe().surface();
        let is_elsewhere = surface != self.viewport.surface();
        if is_elsewhere {
            self.starts.set_size(surface.size().unwrap_or(self.starts.size()));
            self.cursor.forget_cells();
        }
        if is_elsewhere || change >= CellChange::Replaced {
            self.editor.deselect();
            self.pointers.drop_gesture();
            self.draft.set_kind(None);
        }
        if change == CellChange::Opened {
            self.prediction.forget_rounds();
            self.show_initial_view();
        } else if is_elsewhere
            || self.universe().rule().is_hexagonal() != self.viewport.camera().is_hexagonal
        {
            self.fit();
        }
        change
    }

    fn tell_of_the_document(&mut self, changes: Changes) {
        if changes.has_new_undo_step || changes.by_undo {
            self.outbox.dismiss_if(Notice::offers_undo);
        }
        if let Some(generation) = changes.first_replaced_edit {
            self.outbox.offer(Message::ReplacedEdits { generation }, NoticeAction::Undo);
        }
        let cause = match changes {
            Changes { by_undo: true, .. } => Cause::UndoOrRedo,
            Changes { erases_drawing: true, .. } => Cause::Wiping,
            Changes { by_hand: false, by_user: false, change, .. }
                if change != CellChange::Replaced =>
            {
                Cause::Author
            }
            _ => Cause::User,
        };
        self.autosave.note(self.history.run().document(), cause);
    }

    fn keep_up_with_the_task(&mut self, changes: Changes) {
        if !self.task.is_active() {
            return;
        }
        let document = self.history.run().document().clone();
        if changes.change == CellChange::Opened && document.info().is_authored && !changes.by_undo {
            self.task.start_with(Some(document.start().clone()));
            // Undo would bring the board of another task.
            self.history.clear_undo_steps();
        }
        self.task.set_streak(Vec::new());
        self.task.update_changed_cells(document.start());
        self.end_jobs(Job::is_the_users_check);
    }

    /// What was under way was meant for other cells.
    pub fn spread_news_of_a_command(&mut self) {
        match self.apply_effects() {
            CellChange::Edited => self.end_jobs(Job::is_seek),
            CellChange::Replaced | CellChange::Opened => self.end_jobs(Job::holds_the_run),
            _ => {}
        }
    }
}
