//! Parses and formats rulestrings such as `B3/S23`. Each family of rules has a file that parses its
//! notation into a table, and formats a table as Golly does.

mod count_lists;
pub mod error;
pub mod hensel;
mod hexagonal;
pub mod map;
mod names;
mod unsupported;
mod von_neumann;
pub mod wolfram;

use crate::{Lattice, Quote, Rule};
use error::{Misspelling, RuleError, UnsupportedKind};
use std::fmt;

/// This is far more than any rule needs, even with its counts repeated.
const MAX_RULESTRING_LEN: usize = 1000;

impl Rule {
    /// Parses a rule's name or rulestring. Spaces and apostrophes are ignored, and case matters only
    /// within a MAP.
    pub fn parse(text: &str) -> Result<Rule, RuleError> {
        let quote = || Quote::new(text.trim());
        let unsupported = |cause| RuleError::UnsupportedRule { text: quote(), cause };
        let compact = text.replace(|next: char| next.is_whitespace() || "'’".contains(next), "");
        if compact.len() > MAX_RULESTRING_LEN {
            return Err(unsupported(UnsupportedKind::UnknownRule));
        }
        let two_state = unsupported::strip_state_count(&compact).map_err(unsupported)?;
        let rulestring = two_state.as_ref().unwrap_or(&compact);
        if hexagonal::has_letters(rulestring) {
            return Err(unsupported(UnsupportedKind::HexagonalLetters));
        }
        if let Some(rule) = names::find(&compact) {
            return Ok(rule);
        }
        match parse_any_family(rulestring) {
            Some(rule) => rule.map_err(|cause| RuleError::MisspeltRule { text: quote(), cause }),
            None => Err(unsupported(unsupported::guess_family(text.trim()))),
        }
    }
}

/// Returns `None` if the text looks like no family's notation. So does each family's `parse`.
fn parse_any_family(text: &str) -> Option<Result<Rule, Misspelling>> {
    if map::is_candidate(text) {
        return Some(map::parse(text));
    }
    let (table, lattice) = (wolfram::parse(text).zip(Some(Lattice::RowAbove)))
        .or_else(|| hexagonal::parse(text).zip(Some(Lattice::Hexagonal)))
        .or_else(|| von_neumann::parse(text).zip(Some(Lattice::VonNeumann)))
        .or_else(|| hensel::parse(text).zip(Some(Lattice::Moore)))?;
    Some(table.map(|table| Rule { table, lattice, map: None }))
}

/// Writes Golly's canonical rulestring, such as `B3/S23`.
impl fmt::Display for Rule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match (self.map, self.lattice) {
            (Some(padding), lattice) => map::format(lattice, &self.table, padding),
            (None, Lattice::Moore) => hensel::format(&self.table),
            (None, Lattice::Hexagonal) => hexagonal::format(&self.table),
            (None, Lattice::VonNeumann) => von_neumann::format(&self.table),
            (None, Lattice::RowAbove) => wolfram::format(&self.table),
        })
    }
}
