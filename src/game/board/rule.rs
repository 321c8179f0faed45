//! Reads a typed rule, and changes the board's rule or its neighbours.
//!
//! `History::set_rule` makes the change an edit with an undo step, and `effects.rs` has its
//! consequences. A typed rule may also name a surface, so it comes here through `surface::change`.

use crate::game::jobs::Commit;
use crate::game::protocol::{GameError, Message, Notice};
use patterns::{Pattern, ReadError, parse_blocking};
use rules::geometry::{Size, Surface};
use rules::{Lattice, Rule};
use serde::Serialize;

/// Reads a rule as it is typed, or as files have it: `B3/S23:T20,20` also names a surface.
pub fn parse_rule(text: &str) -> Result<(Rule, Option<Surface>), GameError> {
    let error = match Rule::parse(text) {
        Ok(rule) => return Ok((rule, None)),
        Err(error) => error,
    };
    let header: String = text.chars().filter(|letter| !letter.is_control()).take(200).collect();
    match parse_blocking(&format!("x = 0, y = 0, rule = {header}\n!")) {
        Ok(Pattern { rule: Some(rule), surface, .. }) => Ok((rule, surface)),
        Err(ReadError::AtLine { cause, .. }) if text.contains(':') => Err((*cause).into()),
        Err(cause) if text.contains(':') => Err(cause.into()),
        _ => Err(error.into()),
    }
}

/// What the teaching pages need to know of a task's pattern before they put it on a board.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PatternHeader {
    is_life: bool,
    size: Option<Size>,
}

/// Reads only the header line of an RLE text, so that a large pattern costs no more than a small one.
pub fn pattern_header(rle: &str) -> PatternHeader {
    let header = rle.lines().find(|line| line.starts_with('x'));
    let Some(Ok(pattern)) = header.map(|line| parse_blocking(&format!("{line}\n!"))) else {
        return PatternHeader::default();
    };
    let is_life = pattern.rule.is_none_or(|rule| rule == Rule::LIFE);
    PatternHeader { is_life, size: pattern.surface.and_then(Surface::size) }
}

pub fn set_rule(rule: Rule, by_user: bool) -> Commit {
    Commit::change(move |history| history.set_rule(rule, by_user))
}

/// A rule, and what another choice of neighbours has made of it.
pub struct LatticeChange {
    from: Rule,
    to: Rule,
}

/// Several choices in a row all convert the rule from before the first, so none narrows it for good.
pub fn set_lattice(
    current: Rule,
    lattice: Lattice,
    last_change: &mut Option<LatticeChange>,
    by_user: bool,
) -> Commit {
    let original = match last_change {
        Some(change) if change.to == current => change.from,
        _ => current,
    };
    let rule = original.with_lattice(lattice);
    *last_change = Some(LatticeChange { from: original, to: rule });

    let [sometimes, always] = original.possible_and_certain_counts();
    let loss = if rule == current || rule == original {
        None
    } else if sometimes != always {
        Some(Message::DroppedArrangements)
    } else {
        (rule.possible_and_certain_counts()[0] != sometimes).then_some(Message::DroppedCounts)
    };
    set_rule(rule, by_user).with_notice(loss.map(Notice::with_undo))
}
