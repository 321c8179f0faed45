//! Parses and formats rulestrings such as `B3/S23`. Each family of two-state rules has a file here
//! that parses its notation into a table, and formats a table as Golly does. The other families have
//! their spellings beside their rules.

pub mod count_lists;
pub mod error;
mod hexagonal;
pub mod letters;
pub mod map;
mod names;
mod unsupported;
mod von_neumann;
pub mod wolfram;

use crate::{BinaryRule, History, Lattice, Quote, Rule};
use crate::{generations, history, larger_than_life, rule_file};
use error::{Misspelling, Problem, RuleError, UnsupportedKind};
use std::fmt;

/// This is enough for the weights of a neighbourhood of range 30.
pub const MAX_RULESTRING_LEN: usize = 8000;

impl Rule {
    /// Parses a built-in rule's name or a rulestring. Spaces and apostrophes are ignored, and case
    /// matters only within a MAP.
    pub fn parse(text: &str) -> Result<Rule, RuleError> {
        let compact = text.replace(|next: char| next.is_whitespace() || "'’".contains(next), "");
        let parsed = match unsupported::family_of(&compact) {
            _ if compact.len() > MAX_RULESTRING_LEN => None,
            Some(family) => Some(Err(family.into())),
            None => parse_any_family(&compact),
        };
        let text = text.trim();
        // `B3/S23x` is a slip, but `B3S23-variant` is likely to be the name of a file.
        let may_be_name = || {
            rule_file::is_name(text)
                && !count_lists::is_only_counts(text)
                && !text.starts_with("MAP")
        };
        match parsed.unwrap_or(Err(UnsupportedKind::UnknownRule.into())) {
            Ok(rule) => Ok(rule),
            // Names such as `4way` and `Maple` only begin like a rulestring.
            Err(
                Problem::Unsupported(UnsupportedKind::UnknownRule)
                | Problem::Misspelt(
                    Misspelling::StrayCharacter { .. }
                    | Misspelling::MissingCounts
                    | Misspelling::MapLength { .. },
                ),
            ) if may_be_name() => Err(RuleError::MissingRuleFile { name: text.into() }),
            Err(Problem::Misspelt(cause)) => {
                Err(RuleError::MisspeltRule { text: Quote::new(text), cause })
            }
            Err(Problem::Unsupported(cause)) => {
                Err(RuleError::UnsupportedRule { text: Quote::new(text), cause })
            }
        }
    }

    /// Returns the rulestring for a file. Golly has no letters for hexagons, so those become a MAP.
    pub fn to_golly_string(&self) -> String {
        let as_map = self.base().filter(|base| base.has_hexagonal_letters());
        match as_map.and_then(|&base| self.with_base(BinaryRule { map: Some(0), ..base })) {
            Some(rule) if !matches!(self, Rule::File(_)) => rule.to_string(),
            _ => self.to_string(),
        }
    }
}

impl BinaryRule {
    pub(crate) fn has_hexagonal_letters(&self) -> bool {
        self.is_hexagonal() && hexagonal::has_letters(&self.table)
    }
}

/// Returns `None` if the text looks like no family's notation. So does each family's `parse`.
fn parse_any_family(text: &str) -> Option<Result<Rule, Problem>> {
    if let Some(rule) = names::find(text) {
        return Some(Ok(rule));
    }
    if let Some((base, is_super)) = history::split_suffix(text)
        && let Some(base) = names::find(base).map(Ok).or_else(|| parse_without_name(base))
    {
        return match base {
            Ok(Rule::Binary(base)) => Some(History::rule(base, is_super)),
            other => other.err().map(Err),
        };
    }
    parse_without_name(text)
}

fn parse_without_name(text: &str) -> Option<Result<Rule, Problem>> {
    (larger_than_life::parse(text).or_else(|| generations::parse(text)))
        .or_else(|| Some(parse_binary(text)?.map(Rule::from).map_err(Problem::from)))
}

pub(crate) fn parse_binary(text: &str) -> Option<Result<BinaryRule, Misspelling>> {
    if map::is_candidate(text) {
        return Some(map::parse(text));
    }
    let (table, lattice) = (wolfram::parse(text).zip(Some(Lattice::RowAbove)))
        .or_else(|| hexagonal::parse(text).zip(Some(Lattice::Hexagonal)))
        .or_else(|| von_neumann::parse(text).zip(Some(Lattice::VonNeumann)))
        .or_else(|| letters::parse(text, Lattice::Moore).zip(Some(Lattice::Moore)))?;
    Some(table.map(|table| BinaryRule { table, lattice, map: None }))
}

/// Writes Golly's canonical rulestring, such as `B3/S23`.
impl fmt::Display for BinaryRule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match (self.map, self.lattice) {
            (Some(padding), lattice) => map::format(lattice, &self.table, padding),
            (None, Lattice::Moore) => letters::format(&self.table, Lattice::Moore),
            (None, Lattice::Hexagonal) => hexagonal::format(&self.table),
            (None, Lattice::VonNeumann) => von_neumann::format(&self.table),
            (None, Lattice::RowAbove) => wolfram::format(&self.table),
        })
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Rule::Binary(rule) => rule.fmt(out),
            Rule::Generations(rule) => rule.fmt(out),
            Rule::History(rule) => rule.fmt(out),
            Rule::LargerThanLife(rule) => out.write_str(&rule.text),
            Rule::File(file) => out.write_str(&file.name),
        }
    }
}
