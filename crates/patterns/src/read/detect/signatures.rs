//! Recognises other kinds of file by their first bytes, so that the error can say what they are.

use crate::ReadError;

/// Letters are in lower case here, and match either case.
const SIGNATURES: &[(&[u8], ReadError)] = &[
    (b"\x89png", ReadError::IsImage),
    (b"\xff\xd8\xff", ReadError::IsImage), // JPEG
    (b"gif8", ReadError::IsImage),
    (b"<svg", ReadError::IsImage),
    (b"<!doctype", ReadError::IsWebPage),
    (b"<html", ReadError::IsWebPage),
    (b"<head", ReadError::IsWebPage),
    (b"<?xml", ReadError::IsWebPage),
    (b"pk\x03\x04", ReadError::IsDocument), // ZIP, .docx, .xlsx
    (b"\xd0\xcf\x11\xe0", ReadError::IsDocument), // .doc, .xls
    (b"\x1f\x8b", ReadError::IsDocument),   // gzip
    (b"%pdf", ReadError::IsDocument),
    (b"{\\rtf", ReadError::IsDocument),
];

/// Fails if the file has a known signature, or control characters in its first 512 bytes.
pub fn check(file: &[u8]) -> Result<(), ReadError> {
    let mut head = &file[..file.len().min(512)];
    // Some programs pad a text file with zero bytes.
    while let [rest @ .., 0] = head {
        head = rest;
    }
    let start = head.strip_prefix("\u{feff}".as_bytes()).unwrap_or(head);
    let start = start.trim_ascii_start().to_ascii_lowercase();
    if let Some((_, error)) = SIGNATURES.iter().find(|(bytes, _)| start.starts_with(bytes)) {
        return Err(error.clone());
    }
    let is_binary = head.iter().any(|&byte| byte < b'\t');
    if is_binary { Err(ReadError::IsBinary) } else { Ok(()) }
}
