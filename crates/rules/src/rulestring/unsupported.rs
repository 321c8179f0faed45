//! Knows the families that we cannot run, so that a refusal can name them.

use super::error::Unsupported;
use super::{count_lists, map};

/// Parts of the names of the rule tables that come with Golly.
const TABLES: &str = "wireworld brian starwars langton codd jvn nobili hutton devore loop turmite \
    history super banks reggia margolus hpp perrier tempesti worm ed-rep lifeonthe";

/// A Generations rule of two states is a plain one: this gives its spelling. Others are refused.
pub fn without_states(text: &str) -> Result<Option<String>, Unsupported> {
    let Some((front, end)) = text.rsplit_once('/') else { return Ok(None) };
    let states = end.trim_start_matches(['C', 'c', 'G', 'g']);
    let suffix = states.trim_start_matches(|next: char| next.is_ascii_digit());
    let is_a_rule = match map::begins(front) {
        true => map::read(front).is_ok() && map::read(text).is_err(),
        false => count_lists::begin(front) && front.contains('/'),
    };
    match &states[..states.len() - suffix.len()] {
        "" => Ok(None),
        _ if !is_a_rule => Ok(None),
        "2" => Ok(Some(format!("{front}{suffix}"))),
        _ => Err(Unsupported::GenerationsRule),
    }
}

/// What kind of rule this is, given that it does not begin as one of ours.
pub fn family(text: &str) -> Unsupported {
    let text = text.to_ascii_lowercase();
    match text.as_bytes() {
        [b'r', b'0'..=b'9', ..] => Unsupported::LargerThanLife,
        [b'g', b'0'..=b'9', ..] => Unsupported::GenerationsRule,
        _ if TABLES.split(' ').any(|name| text.contains(name)) => Unsupported::RuleTable,
        _ => Unsupported::UnknownRule,
    }
}
