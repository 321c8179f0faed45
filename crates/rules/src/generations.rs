//! Generations rules, as in `345/2/4`. A live cell that does not survive passes through the states
//! 2, 3 and so on before it is dead. Meanwhile it counts as no neighbour, and cannot be born.

use crate::rule::{Around, MAX_STATES, State};
use crate::rulestring::error::{Misspelling, Problem, UnsupportedKind};
use crate::rulestring::{count_lists, map, parse_binary};
use crate::{BinaryRule, Lattice, Neighbourhood, Rule};
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Generations {
    pub base: BinaryRule,
    /// There are at least three.
    pub states: usize,
}

/// Returns the state after `state`, given what birth or survival would make of the cell.
pub(crate) fn next_with_dying(state: State, would_live: bool, states: usize) -> State {
    match state {
        0 | 1 if would_live => 1,
        0 => 0,
        _ => ((usize::from(state) + 1) % states) as State,
    }
}

impl Generations {
    /// With two states, this is the base itself.
    pub(crate) fn rule(base: BinaryRule, states: usize) -> Result<Rule, Problem> {
        match states {
            2 => Ok(base.into()),
            0 | 1 | 257.. => Err(Misspelling::StateCount { max: MAX_STATES }.into()),
            _ if base.lattice() == Lattice::RowAbove => Err(UnsupportedKind::UnknownRule.into()),
            _ if base.has_b0() => Err(UnsupportedKind::FillsEmptySpace.into()),
            _ => Ok(Rule::Generations(Generations { base, states })),
        }
    }

    pub(crate) fn next_state(&self, around: &Around) -> State {
        let alive = Neighbourhood::from_states(around, |state| state == 1);
        next_with_dying(around[4], self.base.is_alive_next(alive), self.states)
    }
}

/// Parses `345/2/4`, `B2/S345/C4`, `B2/S345/G4` or Catagolue's `g4b2s345`.
pub(crate) fn parse(text: &str) -> Option<Result<Rule, Problem>> {
    let (states, base) = split_leading_count(text).or_else(|| split_trailing_count(text))?;
    let states = states.parse().unwrap_or(usize::MAX);
    Some(parse_binary(&base)?.map_err(Problem::from).and_then(|it| Generations::rule(it, states)))
}

fn split_digits(text: &str) -> Option<(&str, &str)> {
    let length = text.bytes().take_while(u8::is_ascii_digit).count();
    (length > 0).then(|| text.split_at(length))
}

fn split_leading_count(text: &str) -> Option<(&str, String)> {
    let (states, base) = split_digits(text.strip_prefix(['G', 'g'])?)?;
    Some((states, base.trim_start_matches('/').into()))
}

fn split_trailing_count(text: &str) -> Option<(&str, String)> {
    let is_map = map::is_candidate(text);
    let (front, end) = text.rsplit_once(['/', '_'])?;
    let (states, suffix) = split_digits(end.strip_prefix(['C', 'c', 'G', 'g']).unwrap_or(end))?;
    // A slash is also a digit of a MAP.
    let has_count = match is_map {
        true => map::parse(front).is_ok() && map::parse(text).is_err(),
        false => count_lists::is_candidate(front) && front.contains(['/', '_']),
    };
    // Golly writes two empty lists as `//3`, though a lone slash is no rule.
    let lists = if front == "/" { "B/S".into() } else { front.replace('_', "/") };
    has_count.then(|| (states, lists + suffix))
}

/// Writes Golly's form, with survival first.
impl fmt::Display for Generations {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (base, states) = (self.base.to_string(), self.states);
        let lists = base.trim_end_matches(['H', 'V']);
        match lists.strip_prefix('B').and_then(|lists| lists.split_once("/S")) {
            Some((birth, survival)) => {
                write!(out, "{survival}/{birth}/{states}{}", &base[lists.len()..])
            }
            None => write!(out, "{base}/{states}"),
        }
    }
}
