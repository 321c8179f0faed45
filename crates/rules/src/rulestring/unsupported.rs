//! Recognises the families of rules that the engines cannot run, so that an error can name them.

use super::count_lists;
use super::error::UnsupportedKind;

/// Takes a rule without spaces.
pub fn family_of(text: &str) -> Option<UnsupportedKind> {
    let text = text.to_ascii_lowercase();
    // A triangular rule ends in an L, and perhaps a letter that says which neighbours count.
    let is_triangular = text.rsplit_once('l').is_some_and(|(counts, end)| {
        count_lists::is_candidate(counts) && counts.contains('/') && end.len() <= 1
    });
    match text.as_bytes() {
        b"jvn29" | b"nobili32" | b"hutton32" => Some(UnsupportedKind::VonNeumannAutomaton),
        [b'm', b's', b',', ..] | [b'm', b'0'..=b'9', ..] if text.contains([',', ';']) => {
            Some(UnsupportedKind::MargolusRule)
        }
        _ => is_triangular.then_some(UnsupportedKind::TriangularGrid),
    }
}
