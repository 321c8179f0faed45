//! The library of classic patterns, each with a rule and a surface that suit it.

mod entries;

pub use entries::ENTRIES;

use crate::{Pattern, parse_blocking};
use rules::Rule;
use rules::geometry::Surface;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Category {
    StillLifes,
    Oscillators,
    Spaceships,
    Guns,
    Puffers,
    LongLived,
    Collisions,
    OtherRules,
    HenselRules,
    HexagonalRules,
    VonNeumannRules,
    WolframRules,
    MapRules,
    B0Rules,
    GenerationsRules,
    LargerThanLifeRules,
    HistoryRules,
    Wireworld,
    Ants,
    Surfaces,
}

/// A pattern of the library. Its name and description are the messages `entry-ID` and `about-ID`.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Entry {
    /// Embedding pages refer to an entry by its id, so that never changes.
    pub id: &'static str,
    pub category: Category,
    /// Who found the pattern and when, as in "Richard Guy, 1970". It may be empty.
    pub discoverer: &'static str,
    #[serde(skip)]
    rle: &'static str,
    /// The generation that the entry's picture shows, for a start that would say too little.
    #[serde(skip)]
    pub pictured_generation: u16,
}

/// Returns the entry with this id, ignoring case and surrounding spaces.
pub fn find(id: &str) -> Option<&'static Entry> {
    ENTRIES.iter().find(|entry| entry.id.eq_ignore_ascii_case(id.trim_ascii()))
}

impl Entry {
    /// Returns the entry's pattern, whose rule and surface are always set.
    pub fn pattern(&self) -> Pattern {
        let mut pattern = parse_blocking(self.rle).unwrap_or_default();
        pattern.rule.get_or_insert(Rule::LIFE);
        pattern.surface.get_or_insert(Surface::Plane);
        pattern
    }
}
