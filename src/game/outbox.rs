//! What waits to be shown, read out, or told to the page.

use super::command::Origin;
use super::event::{Event, Outcome};
use super::refusal::Refusal;
use super::remark::Remark;
use super::settings::Attribute;
use crate::geometry::Surface;
use std::collections::VecDeque;

pub struct Notice {
    pub remark: Remark,
    /// A change that waits for the user's consent.
    pub question: Option<Surface>,
}

impl Notice {
    pub fn is_error(&self) -> bool {
        matches!(self.remark, Remark::Refusal(_))
    }
}

#[derive(Default)]
pub struct Outbox {
    notice: Option<Notice>,
    /// Bad values of attributes, shown until they are corrected.
    faults: Vec<(Attribute, Refusal)>,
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

    /// One for each [`Outcome::File`], in their order.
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
        self.notice = Some(Notice { remark, question: None });
    }

    pub fn ask(&mut self, remark: Remark, about: Surface) {
        self.notice = Some(Notice { remark, question: Some(about) });
    }

    pub fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take()
    }

    pub fn dismiss_if(&mut self, test: fn(&Notice) -> bool) {
        self.notice.take_if(|notice| test(notice));
    }

    pub fn faults(&self) -> impl Iterator<Item = &Refusal> {
        self.faults.iter().map(|(_, refusal)| refusal)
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
    }
}
