//! What waits to be shown, read out, or reported to the page.

use super::command::Origin;
use super::error::GameError;
use super::event::{Event, Outcome, Report};
use super::message::Message;
use crate::game::Game;
use crate::game::attributes::Attribute;
use crate::game::jobs::{Job, JobKind};
use analysis::task::LimitError;
use rules::Rule;
use rules::geometry::Surface;
use std::collections::VecDeque;

/// A message in the bar over the board.
pub struct Notice {
    pub message: Message,
    pub action: Option<NoticeAction>,
}

/// A notice's button.
#[derive(Clone, PartialEq, Eq)]
pub enum NoticeAction {
    /// Changes to this surface and rule, although that cuts cells off.
    Confirm(Surface, Rule),
    Undo,
}

impl Notice {
    pub fn new(message: Message) -> Notice {
        Notice { message, action: None }
    }

    pub fn with_undo(message: Message) -> Notice {
        Notice { message, action: Some(NoticeAction::Undo) }
    }

    pub fn is_question(&self) -> bool {
        matches!(self.action, Some(NoticeAction::Confirm(..)))
    }

    pub fn offers_undo(&self) -> bool {
        self.action == Some(NoticeAction::Undo)
    }

    /// Such a notice goes into the task's bar. Over the board it would hide the cells to change back.
    pub fn is_limit_error(&self) -> bool {
        let Message::Error(GameError::Limit(error)) = &self.message else { return false };
        matches!(error, LimitError::NoEditsLeft { .. } | LimitError::NotEditable)
    }

    pub fn is_error(&self) -> bool {
        matches!(self.message, Message::Error(_))
    }
}

#[derive(Default)]
pub struct Outbox {
    notice: Option<Notice>,
    /// These two are shown until the author corrects the markup.
    attribute_errors: Vec<(Attribute, GameError)>,
    annotation_error: Option<GameError>,
    announcement: Option<Message>,
    events: Vec<Event>,
    /// There is one for each [`Outcome::File`] and each [`Event::Save`], in their order.
    files: VecDeque<Vec<u8>>,
    has_new_stats: bool,
}

impl Outbox {
    pub fn emit(&mut self, event: Event) {
        if self.events.last() != Some(&event) {
            self.events.push(event);
        }
    }

    pub fn emit_with_file(&mut self, event: Event, file: Vec<u8>) {
        self.events.push(event);
        self.files.push_back(file);
    }

    /// Settles the promise of a script, if the origin has one.
    pub fn resolve(&mut self, origin: Origin, outcome: Outcome) {
        if let Origin::Promise(ticket) = origin {
            self.emit(Event::Done { ticket, outcome });
        }
    }

    pub fn resolve_with_file(&mut self, origin: Origin, file: Vec<u8>) {
        if let Origin::Promise(ticket) = origin {
            self.emit_with_file(Event::Done { ticket, outcome: Outcome::File }, file);
        }
    }

    /// Shows the error, and rejects the origin's promise with it.
    pub fn reject(&mut self, origin: Origin, error: GameError) {
        self.show_error(&error);
        self.resolve(origin, Outcome::Failed { error });
    }

    pub fn mark_stats_changed(&mut self) {
        self.has_new_stats = true;
    }

    pub fn announcement(&self) -> Option<&Message> {
        self.announcement.as_ref()
    }

    /// Sets what a screen reader says next.
    pub fn announce(&mut self, message: Option<Message>) {
        self.announcement = message;
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn show(&mut self, notice: Notice) {
        self.notice = Some(notice);
    }

    /// Shows a notice of little weight, unless another is showing.
    pub fn show_if_free(&mut self, notice: Notice) {
        self.notice.get_or_insert(notice);
    }

    /// Shows the error as a notice, and tells the page.
    pub fn show_error(&mut self, error: &GameError) {
        self.emit(Event::Error { error: error.clone() });
        self.show(Notice::new(Message::Error(error.clone())));
    }

    pub fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take()
    }

    pub fn dismiss_if(&mut self, test: fn(&Notice) -> bool) {
        self.notice.take_if(|notice| test(notice));
    }

    /// The errors in the author's attributes and `<life-mark>` elements.
    pub fn markup_errors(&self) -> impl Iterator<Item = &GameError> {
        self.attribute_errors.iter().map(|(_, error)| error).chain(&self.annotation_error)
    }

    pub fn clear_markup_errors(&mut self) {
        self.attribute_errors.clear();
        self.annotation_error = None;
    }

    pub fn set_annotation_error(&mut self, cause: Option<GameError>) {
        self.annotation_error =
            cause.map(|cause| GameError::BadAnnotation { cause: Box::new(cause) });
        if let Some(error) = self.annotation_error.clone() {
            self.emit(Event::Error { error });
        }
    }

    pub fn has_attribute_error(&self, attribute: Attribute) -> bool {
        self.attribute_errors.iter().any(|(other, _)| *other == attribute)
    }

    /// Wraps the cause in a message that names the attribute, unless it is about the element's own text.
    pub fn set_attribute_error(&mut self, name: Attribute, cause: GameError) {
        let attribute = name.into();
        let error = match (name, cause) {
            (_, error @ GameError::BadInnerText { .. }) => error,
            (Attribute::Pattern, cause) => {
                GameError::BadPatternAttribute { attribute, cause: Box::new(cause) }
            }
            (_, cause) => GameError::BadAttribute { attribute, cause: Box::new(cause) },
        };
        self.clear_attribute_error(name);
        self.emit(Event::Error { error: error.clone() });
        self.attribute_errors.push((name, error));
    }

    pub fn clear_attribute_error(&mut self, attribute: Attribute) {
        self.attribute_errors.retain(|(other, _)| *other != attribute);
    }
}

impl Game {
    /// Returns what has happened since the last report.
    pub fn report(&mut self) -> Report {
        let (outbox, queue) = (&mut self.outbox, &self.queue);
        Report {
            events: std::mem::take(&mut outbox.events),
            has_new_stats: !queue.any(Job::is_seek) && std::mem::take(&mut outbox.has_new_stats),
            is_loading: queue.has(JobKind::Load) || queue.has(JobKind::Edit),
            has_pending_script_edit: queue
                .any(|job| job.kind == JobKind::Edit && job.origin == Origin::Script),
            is_playing: self.playback.is_playing(),
            is_busy: self.is_busy(),
            parallel_jobs: queue.parallel_job_ids(),
        }
    }

    /// Returns the bytes that belong to the next [`Outcome::File`] or [`Event::Save`].
    pub fn take_file(&mut self) -> Vec<u8> {
        self.outbox.files.pop_front().unwrap_or_default()
    }
}
