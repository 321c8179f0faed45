//! Tells which family a rule is of that we cannot run.

use super::error::Unsupported;
use super::totalistic;

/// Says what kind of rule this is, given that it is not one of ours.
pub fn family(spelling: &[u8]) -> Unsupported {
    const MANY_STATES: &[u8] = b"wireworld brian starwars langton codd jvn nobili hutton devore \
        evoloop turmite lifehistory lifesuper";
    let only = |allowed: &[u8]| spelling.iter().all(|byte| allowed.contains(byte));
    let slashes = spelling.iter().filter(|&&byte| byte == b'/').count();
    match spelling {
        [b'm', b'a', b'p', ..] => Unsupported::NonTotalistic,
        [b'w', b'0'..=b'9', ..] => Unsupported::OneDimensional,
        [b'r', b'0'..=b'9', ..] => Unsupported::LargerThanLife,
        _ if MANY_STATES.split(|&byte| byte == b' ').any(|name| spelling.starts_with(name)) => {
            Unsupported::MultiState
        }
        _ if !spelling.iter().any(u8::is_ascii_digit) => Unsupported::UnknownRule,
        [front @ .., b'h'] if totalistic::read(front).is_some() => Unsupported::Hexagonal,
        [front @ .., b'v'] if totalistic::read(front).is_some() => Unsupported::VonNeumann,
        _ if only(b"0123456789bsgc/") && (slashes == 2 || spelling[0] == b'g') => {
            Unsupported::GenerationsRule
        }
        [b'b' | b's', b'0'..=b'8', ..]
            if only(b"012345678bs/_-cekainyqjrtwz") && !only(b"012345678bs/_-") =>
        {
            Unsupported::NonTotalistic
        }
        _ => Unsupported::UnknownRule,
    }
}
