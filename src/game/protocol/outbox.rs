//! What waits to be shown, read out, or told to the page.

use super::command::Origin;
use super::error::GameError;
use super::event::{Event, Outcome};
use super::message::Message;
use crate::game::display::settings::Attribute;
use crate::game::storage::autosave::Written;
use analysis::task::LimitError;
use rules::Rule;
use rules::geometry::Surface;
use std::collections::VecDeque;

pub struct Notice {
    pub message: Message,
    pub offer: Option<NoticeAction>,
}

/// A notice's button.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NoticeAction {
    /// A change of surface, and of the rule that came with it, that waits for the user's consent.
    CutOff(Surface, Rule),
    Undo,
}

impl Notice {
    pub fn is_question(&self) -> bool {
        matches!(self.offer, Some(NoticeAction::CutOff(..)))
    }

    pub fn offers_undo(&self) -> bool {
        self.offer == Some(NoticeAction::Undo)
    }

    /// It stands in the task's bar, since over the board it would hide the cells to change back.
    pub fn is_limit_error(&self) -> bool {
        matches!(
            self.message,
            Message::Error(GameError::Limit(
                LimitError::NoEditsLeft { .. } | LimitError::NotEditable
            ))
        )
    }

    pub fn is_error(&self) -> bool {
        matches!(self.message, Message::Error(_))
    }
}

#[derive(Default)]
pub struct Outbox {
    notice: Option<Notice>,
    /// Bad values of attributes, shown until they are corrected.
    attribute_errors: Vec<(Attribute, GameError)>,
    fault_of_marks: Option<GameError>,
    announcement: Option<Message>,
    events: Vec<Event>,
    files: VecDeque<Vec<u8>>,
    has_new_stats: bool,
}

impl Outbox {
    pub fn emit(&mut self, event: Event) {
        if self.events.last() != Some(&event) {
            self.events.push(event);
        }
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Keeps a script's promise, if there is one.
    pub fn resolve(&mut self, origin: Origin, outcome: Outcome) {
        if let Origin::Promise(ticket) = origin {
            self.emit(Event::Done { ticket, outcome });
        }
    }

    pub fn resolve_with_file(&mut self, origin: Origin, file: Vec<u8>) {
        self.files.extend(matches!(origin, Origin::Promise(_)).then_some(file));
        self.resolve(origin, Outcome::File);
    }

    pub fn hand_over_for_keeping(&mut self, Written { card, replaces, texts }: Written) {
        self.emit(if texts.is_some() {
            Event::Save { card, replaces }
        } else {
            Event::TooLargeToSave
        });
        self.files.extend(texts.map(String::into_bytes));
    }

    /// One for each [`Outcome::File`] and each [`Event::Save`], in their order.
    pub fn take_file(&mut self) -> Vec<u8> {
        self.files.pop_front().unwrap_or_default()
    }

    pub fn note_new_stats(&mut self) {
        self.has_new_stats = true;
    }

    pub fn take_new_stats(&mut self) -> bool {
        std::mem::take(&mut self.has_new_stats)
    }

    pub fn announcement(&self) -> Option<&Message> {
        self.announcement.as_ref()
    }

    /// For screen readers.
    pub fn announce(&mut self, message: Option<Message>) {
        self.announcement = message;
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    /// Shows what went wrong and tells the page.
    pub fn show_error(&mut self, error: &GameError) {
        self.emit(Event::Error { error: error.clone() });
        self.show_notice(Message::Error(error.clone()));
    }

    pub fn show_notice(&mut self, message: Message) {
        self.notice = Some(Notice { message, offer: None });
    }

    pub fn offer(&mut self, message: Message, offer: NoticeAction) {
        self.notice = Some(Notice { message, offer: Some(offer) });
    }

    pub fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take()
    }

    pub fn dismiss_if(&mut self, test: fn(&Notice) -> bool) {
        self.notice.take_if(|notice| test(notice));
    }

    pub fn attribute_errors(&self) -> impl Iterator<Item = &GameError> {
        self.attribute_errors.iter().map(|(_, error)| error).chain(&self.fault_of_marks)
    }

    pub fn set_fault_of_marks(&mut self, cause: Option<GameError>) {
        self.fault_of_marks = cause.map(|cause| GameError::BadMark { cause: Box::new(cause) });
        if let Some(error) = self.fault_of_marks.clone() {
            self.emit(Event::Error { error });
        }
    }

    pub fn has_attribute_error(&self, attribute: Attribute) -> bool {
        self.attribute_errors.iter().any(|(other, _)| *other == attribute)
    }

    pub fn set_attribute_error(&mut self, name: Attribute, cause: GameError) {
        let (attribute, cause) = (name.into(), Box::new(cause));
        let error = match name {
            Attribute::Pattern => GameError::BadPatternAttribute { attribute, cause },
            _ => GameError::BadAttribute { attribute, cause },
        };
        self.keep_fault(name, error);
    }

    pub fn keep_fault(&mut self, name: Attribute, error: GameError) {
        self.clear_attribute_error(name);
        self.emit(Event::Error { error: error.clone() });
        self.attribute_errors.push((name, error));
    }

    pub fn clear_attribute_error(&mut self, attribute: Attribute) {
        self.attribute_errors.retain(|(other, _)| *other != attribute);
    }

    pub fn clear_faults(&mut self) {
        self.attribute_errors.clear();
        self.fault_of_marks = None;
    }
}
