//! Reads a typed rule, and changes the neighbours of the board's rule.
//!
//! A typed rule may also name a surface, so `surface::change` makes every change of rule.

use super::surface;
use crate::game::history::Run;
use crate::game::jobs::PendingEdit;
use crate::game::protocol::{GameError, Message, Notice};
use patterns::{Pattern, ReadError, ReadOptions, parse_blocking, read_bytes};
use pausable::block_on;
use rules::geometry::{Size, Surface};
use rules::{BinaryRule, Lattice, MAX_RULESTRING_LEN, Rule, RuleFiles};
use serde::Serialize;

/// Reads a rule as it is typed, or as files have it: `B3/S23:T20,20` also names a surface.
pub fn parse_rule(text: &str, files: &RuleFiles) -> Result<(Rule, Option<Surface>), GameError> {
    let error = match files.parse(text) {
        Ok(rule) => return Ok((rule, None)),
        Err(error) => error,
    };
    let letters = text.chars().filter(|letter| !letter.is_control());
    let header =
        format!("x = 0, y = 0, rule = {}\n!", String::from_iter(letters.take(MAX_RULESTRING_LEN)));
    let options = ReadOptions { rule_files: files.clone(), default_rule: None };
    match block_on(read_bytes(header.as_bytes(), &options)).map(|it| it.pattern.unwrap_or_default())
    {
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

/// Reads an RLE text without its cells, so that a large pattern costs no more than a small one.
pub fn pattern_header(rle: &str) -> PatternHeader {
    let header = rle.lines().find(|line| line.starts_with('x'));
    let rule_file = rle.find("\n@RULE").map_or("", |start| &rle[start..]);
    let Some(Ok(pattern)) = header.map(|line| parse_blocking(&format!("{line}\n!{rule_file}")))
    else {
        return PatternHeader::default();
    };
    let is_life = pattern.rule.as_ref().is_none_or(Rule::is_life);
    PatternHeader { is_life, size: pattern.surface.and_then(Surface::size) }
}

/// A rule, and what another choice of neighbours has made of it.
pub struct LatticeChange {
    from: BinaryRule,
    to: BinaryRule,
}

/// Several choices in a row all convert the rule from before the first, so none narrows it for good.
pub fn set_lattice(
    run: &Run,
    lattice: Lattice,
    last_change: &mut Option<LatticeChange>,
    by_user: bool,
) -> PendingEdit {
    let (whole, surface) = (run.universe().rule(), run.universe().surface());
    let current = whole.base().copied().unwrap_or(BinaryRule::LIFE);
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
    let changed = whole.with_base(rule).filter(|_| rule != current).unwrap_or(whole.clone());
    surface::change(run, surface, changed, by_user)
        .then(|game| loss.into_iter().for_each(|loss| game.outbox.show(Notice::with_undo(loss))))
}
