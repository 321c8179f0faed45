//! Recognises the families of rules that the engines cannot run, so that an error can name them.

use super::error::UnsupportedKind;
use super::{count_lists, map};

/// Parts of the names of the rule tables that come with Golly.
const RULE_TABLE_NAMES: &str = "wireworld brian starwars langton codd jvn nobili hutton devore loop turmite \
    history super banks reggia margolus hpp perrier tempesti worm ed-rep lifeonthe";

/// Turns a Generations rule of two states, such as `23/3/2`, into a plain rulestring. Other numbers
/// of states are an error. Returns `Ok(None)` if the text is no Generations rule.
pub fn strip_state_count(text: &str) -> Result<Option<String>, UnsupportedKind> {
    let Some((front, end)) = text.rsplit_once('/') else { return Ok(None) };
    let states = end.trim_start_matches(['C', 'c', 'G', 'g']);
    let suffix = states.trim_start_matches(|next: char| next.is_ascii_digit());
    let is_rule = if map::is_candidate(front) {
        map::parse(front).is_ok() && map::parse(text).is_err()
    } else {
        count_lists::is_candidate(front) && front.contains('/')
    };
    match &states[..states.len() - suffix.len()] {
        "" => Ok(None),
        _ if !is_rule => Ok(None),
        "2" => Ok(Some(format!("{front}{suffix}"))),
        _ => Err(UnsupportedKind::GenerationsRule),
    }
}

/// Guesses what kind of rule a text is that no supported family has recognised.
pub fn guess_family(text: &str) -> UnsupportedKind {
    let text = text.to_ascii_lowercase();
    match text.as_bytes() {
        [b'r', b'0'..=b'9', ..] => UnsupportedKind::LargerThanLife,
        [b'g', b'0'..=b'9', ..] => UnsupportedKind::GenerationsRule,
        _ if RULE_TABLE_NAMES.split(' ').any(|name| text.contains(name)) => {
            UnsupportedKind::RuleTable
        }
        _ => UnsupportedKind::UnknownRule,
    }
}
