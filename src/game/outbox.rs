//! What waits to be shown, read out, or told to the page.

use super::command::Origin;
use super::event::{Event, Outcome};
use super::keeper::Written;
use super::refusal::Refusal;
use super::remark::Remark;
use super::settings::Attribute;
use analysis::task::Breach;
use rules::Rule;
use rules::geometry::Surface;
use std::collections::VecDeque;

pub struct Notice {
    pub remark: Remark,
    pub offer: Option<Offer>,
}

/// A notice's button.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    /// A change of surface, and of the rule that came with it, that waits for the user's consent.
    CutOff(Surface, Rule),
    Undo,
}

impl Notice {
    pub fn is_question(&self) -> bool {
        matches!(self.offer, Some(Offer::CutOff(..)))
    }

    pub fn offers_undo(&self) -> bool {
        self.offer == Some(Offer::Undo)
    }

    /// It stands in the task's bar, since over the board it would hide the cells to change back.
    pub fn is_breach(&self) -> bool {
        matches!(
            self.remark,
            Remark::Refusal(Refusal::Limit(Breach::NoEditsLeft { .. } | Breach::NotEditable))
        )
    }

    pub fn is_error(&self) -> bool {
        matches!(self.remark, Remark::Refusal(_))
    }
}

#[derive(Default)]
pub struct Outbox {
    notice: Option<Notice>,
    /// Bad values of attributes, shown until they are corrected.
    faults: Vec<(Attribute, Refusal)>,
    fault_of_marks: Option<Refusal>,
    announcement: Option<Remark>,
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
    pub fn settle(&mut self, origin: Origin, outcome: Outcome) {
        if let Origin::Promise(ticket) = origin {
            self.emit(Event::Done { ticket, outcome });
        }
    }

    pub fn hand_over(&mut self, origin: Origin, file: Vec<u8>) {
        self.files.extend(matches!(origin, Origin::Promise(_)).then_some(file));
        self.settle(origin, Outcome::File);
    }

    pub fn hand_over_for_keeping(&mut self, Written { card, replaces, texts }: Written) {
        self.emit(if texts.is_some() {
            Event::Keep { card, replaces }
        } else {
            Event::TooLargeToKeep
        });
        self.files.extend(texts.map(String::into_bytes));
    }

    /// One for each [`Outcome::File`] and each [`Event::Keep`], in their order.
    pub fn take_file(&mut self) -> Vec<u8> {
        self.files.pop_front().unwrap_or_default()
    }

    pub fn note_new_stats(&mut self) {
        self.has_new_stats = true;
    }

    pub fn take_new_stats(&mut self) -> bool {
        std::mem::take(&mut self.has_new_stats)
    }

    pub fn announcement(&self) -> Option<&Remark> {
        self.announcement.as_ref()
    }

    /// For screen readers.
    pub fn announce(&mut self, remark: Option<Remark>) {
        self.announcement = remark;
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    /// Shows what went wrong and tells the page.
    pub fn complain(&mut self, refusal: &Refusal) {
        self.emit(Event::Error { refusal: refusal.clone() });
        self.inform(Remark::Refusal(refusal.clone()));
    }

    pub fn inform(&mut self, remark: Remark) {
        self.notice = Some(Notice { remark, offer: None });
    }

    pub fn offer(&mut self, remark: Remark, offer: Offer) {
        self.notice = Some(Notice { remark, offer: Some(offer) });
    }

    pub fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take()
    }

    pub fn dismiss_if(&mut self, test: fn(&Notice) -> bool) {
        self.notice.take_if(|notice| test(notice));
    }

    pub fn faults(&self) -> impl Iterator<Item = &Refusal> {
        self.faults.iter().map(|(_, refusal)| refusal).chain(&self.fault_of_marks)
    }

    pub fn set_fault_of_marks(&mut self, cause: Option<Refusal>) {
        self.fault_of_marks = cause.map(|cause| Refusal::BadMark { cause: Box::new(cause) });
        if let Some(refusal) = self.fault_of_marks.clone() {
            self.emit(Event::Error { refusal });
        }
    }

    pub fn has_fault(&self, attribute: Attribute) -> bool {
        self.faults.iter().any(|(other, _)| *other == attribute)
    }

    pub fn note_fault(&mut self, name: Attribute, cause: Refusal) {
        let (attribute, cause) = (name.into(), Box::new(cause));
        let refusal = match name {
            Attribute::Pattern => Refusal::BadPatternAttribute { attribute, cause },
            _ => Refusal::BadAttribute { attribute, cause },
        };
        self.keep_fault(name, refusal);
    }

    pub fn keep_fault(&mut self, name: Attribute, refusal: Refusal) {
        self.clear_fault(name);
        self.emit(Event::Error { refusal: refusal.clone() });
        self.faults.push((name, refusal));
    }

    pub fn clear_fault(&mut self, attribute: Attribute) {
        self.faults.retain(|(other, _)| *other != attribute);
    }

    pub fn clear_faults(&mut self) {
        self.faults.clear();
        self.fault_of_marks = None;
    }
}
