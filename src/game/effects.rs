//! Passes on to the other parts what has happened to the cells.

use crate::game::analysis::census as counting;
use crate::game::history::{Change, News};
use crate::game::jobs::Job;
use crate::game::parts::Game;
use crate::game::protocol::event::Event;
use crate::game::protocol::message::Message;
use crate::game::protocol::outbox::{Notice, Offer};
use crate::game::storage::autosave::Cause;

impl Game {
    /// It follows every command and every slice of work, so none of those can forget a part.
    pub fn spread_news(&mut self) -> Change {
        let news @ News { change, by_hand, .. } = self.history.take_news();
        if change >= Change::Stepped {
            self.viewport.repaint();
            self.outbox.note_new_stats();
            self.prediction.start_round();
            self.editor.forget_landed();
        }
        if change >= Change::Diverted {
            self.playback.start_over();
            self.lab.set_verdict(None);
            self.end_jobs(Job::is_the_users_identification);
        }
        if by_hand {
            self.outbox.emit(Event::Edit);
        }
        if change >= Change::Revised {
            counting::forget(self);
            self.keep_up_with_the_task(news);
        }
        if change >= Change::Revised || news.has_new_notes {
            self.outbox.emit(Event::Document);
            self.tell_of_the_document(news);
        }
        if by_hand || change >= Change::Replaced {
            self.starts.authored.lacks_room = false;
        }
        // Rewinding and replaying, too, may lead onto another board.
        let surface = self.universe().surface();
        let is_elsewhere = surface != self.viewport.surface();
        if is_elsewhere {
            self.starts.set_size(surface.size().unwrap_or(self.starts.size()));
            self.cursor.forget_cells();
        }
        if is_elsewhere || change >= Change::Replaced {
            self.editor.deselect();
            self.pointers.drop_gesture();
            self.easel.set_aim(None);
        }
        if change == Change::Opened {
            self.prediction.forget_rounds();
            self.fit_the_start();
        } else if is_elsewhere
            || self.universe().rule().is_hexagonal() != self.viewport.camera().is_hexagonal
        {
            self.fit();
        }
        change
    }

    fn tell_of_the_document(&mut self, news: News) {
        if news.has_new_step || news.by_undo {
            self.outbox.dismiss_if(Notice::offers_undo);
        }
        if let Some(generation) = news.replaced {
            self.outbox.offer(Message::ReplacedEdits { generation }, Offer::Undo);
        }
        let cause = match news {
            News { by_undo: true, .. } => Cause::UndoOrRedo,
            News { wipes_a_drawing: true, .. } => Cause::Wiping,
            News { by_hand: false, by_user: false, change, .. } if change != Change::Replaced => {
                Cause::Author
            }
            _ => Cause::User,
        };
        self.keeper.note(self.history.run().document(), cause);
    }

    fn keep_up_with_the_task(&mut self, news: News) {
        if !self.exercise.is_active() {
            return;
        }
        let document = self.history.run().document().clone();
        if news.change == Change::Opened && document.about().is_authored && !news.by_undo {
            self.exercise.begin_with(Some(document.start().clone()));
            // Undo would bring the board of another task.
            self.history.forget_steps();
        }
        self.exercise.set_streak(Vec::new());
        self.exercise.compare(document.start());
        self.end_jobs(Job::is_the_users_check);
    }

    /// What was under way was meant for other cells.
    pub fn spread_news_of_a_command(&mut self) {
        match self.spread_news() {
            Change::Revised => self.end_jobs(Job::is_seek),
            Change::Replaced | Change::Opened => self.end_jobs(Job::holds_the_run),
            _ => {}
        }
    }
}
