//! Classic patterns, each with a board that suits it.

mod entries;
#[cfg(test)]
mod tests;

pub use entries::ENTRIES;

use super::{Pattern, read};
use crate::geometry::Surface;
use crate::rule::Rule;
use crate::text::Phrase;

pub struct Entry {
    /// Pages name entries by this, so it never changes.
    pub id: &'static str,
    pub name: &'static Phrase,
    pub about: &'static Phrase,
    pub group: &'static Phrase,
    /// "Name, year", or empty.
    pub discoverer: &'static str,
    /// The cells, the rule and the board.
    rle: &'static str,
}

pub fn find(id: &str) -> Option<&'static Entry> {
    ENTRIES.iter().find(|entry| entry.id.eq_ignore_ascii_case(id.trim_ascii()))
}

impl Entry {
    /// The cells on the entry's board, with the rule and the surface set.
    pub fn pattern(&self) -> Pattern {
        let mut pattern = read(self.rle.as_bytes()).unwrap_or_default();
        pattern.rule.get_or_insert(Rule::LIFE);
        pattern.surface.get_or_insert(Surface::Plane);
        pattern.name = self.name.0.into();
        pattern
    }
}
