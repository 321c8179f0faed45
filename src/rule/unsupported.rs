//! Tells which family a rule is of that we cannot run.

use super::totalistic;
use crate::text::Phrase;
use crate::text::files as say;

/// Says what kind of rule this is, given that it is not one of ours.
pub fn family(spelling: &[u8]) -> &'static Phrase {
    const MANY_STATES: &[u8] = b"wireworld brian starwars langton codd jvn nobili hutton devore \
        evoloop turmite lifehistory lifesuper";
    let only = |allowed: &[u8]| spelling.iter().all(|byte| allowed.contains(byte));
    let slashes = spelling.iter().filter(|&&byte| byte == b'/').count();
    match spelling {
        [b'm', b'a', b'p', ..] => &say::RULE_NON_TOTALISTIC,
        [b'w', b'0'..=b'9', ..] => &say::RULE_ONE_DIMENSION,
        [b'r', b'0'..=b'9', ..] => &say::RULE_LARGER,
        _ if MANY_STATES.split(|&byte| byte == b' ').any(|name| spelling.starts_with(name)) => {
            &say::RULE_MANY_STATES
        }
        _ if !spelling.iter().any(u8::is_ascii_digit) => &say::RULE_UNKNOWN,
        [front @ .., b'h'] if totalistic::read(front).is_some() => &say::RULE_HEXAGONAL,
        [front @ .., b'v'] if totalistic::read(front).is_some() => &say::RULE_VON_NEUMANN,
        _ if only(b"0123456789bsgc/") && (slashes == 2 || spelling[0] == b'g') => {
            &say::RULE_GENERATIONS
        }
        [b'b' | b's', b'0'..=b'8', ..]
            if only(b"012345678bs/_-cekainyqjrtwz") && !only(b"012345678bs/_-") =>
        {
            &say::RULE_NON_TOTALISTIC
        }
        _ => &say::RULE_UNKNOWN,
    }
}
