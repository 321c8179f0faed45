//! Knows the files that are no patterns, so that a refusal can say what they are.

use crate::error::ReadError;

/// As they read in UTF-8, where each byte that is no text has become U+FFFD.
const SIGNATURES: [(&str, ReadError); 14] = [
    ("\u{fffd}png", ReadError::IsImage),
    ("gif8", ReadError::IsImage),
    ("<svg", ReadError::IsImage),
    ("<!doctype", ReadError::IsWebPage),
    ("<html", ReadError::IsWebPage),
    ("<head", ReadError::IsWebPage),
    ("<?xml", ReadError::IsWebPage),
    ("pk\x03\x04", ReadError::IsDocument),
    ("\u{fffd}\u{fffd}\x11\u{fffd}", ReadError::IsDocument),
    ("%pdf", ReadError::IsDocument),
    ("{\\rtf", ReadError::IsDocument),
    ("\x1f\u{fffd}", ReadError::IsDocument),
    ("@rule", ReadError::IsRuleTable),
    ("#mcell", ReadError::IsMcell),
];
const JPEG: &str = "\u{fffd}\u{fffd}\u{fffd}";

pub fn refuse_other_files(text: &str) -> Result<(), ReadError> {
    // Zero bytes that merely pad the file's end are no sign.
    let head = text[..text.floor_char_boundary(512)].trim_end_matches('\0');
    let start = head.trim_start_matches('\u{feff}').trim_ascii_start().to_ascii_lowercase();
    match SIGNATURES.into_iter().find(|(first, _)| start.starts_with(first)) {
        Some((_, kind)) => Err(kind),
        None if head.bytes().all(|byte| byte >= b'\t') => Ok(()),
        None if head.starts_with(JPEG) => Err(ReadError::IsImage),
        None => Err(ReadError::IsBinary),
    }
}
