//! Turns bytes into characters, whichever editor saved them, and knows files that are not text.

use crate::text::Phrase;
use crate::text::files as say;

/// The bytes of a code unit, and their order.
#[derive(Clone, Copy)]
pub struct Encoding {
    width: usize,
    big_endian: bool,
}

impl Encoding {
    /// Goes by the byte order mark, or by where an ASCII character would leave zero bytes.
    pub fn of(bytes: &[u8]) -> Encoding {
        let (width, big_endian) = match bytes {
            [0xff, 0xfe, 0, 0, ..] => (4, false),
            [0, 0, 0xfe, 0xff, ..] => (4, true),
            [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => (2, false),
            [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => (2, true),
            _ => (1, false),
        };
        Encoding { width, big_endian }
    }

    /// Takes a character off the front.
    #[inline(always)]
    pub fn next(self, rest: &mut &[u8]) -> Option<char> {
        match *rest {
            [] => None,
            [byte @ ..0x80, tail @ ..] if self.width == 1 => {
                *rest = tail;
                Some(char::from(*byte))
            }
            _ => self.next_beyond_ascii(rest),
        }
    }

    #[inline(never)]
    fn next_beyond_ascii(self, rest: &mut &[u8]) -> Option<char> {
        if self.width == 1 {
            let length = (rest[0].leading_ones() as usize).min(rest.len());
            let (letter, length) = match str::from_utf8(&rest[..length]) {
                Ok(text) => (text.chars().next(), length),
                Err(_) => (windows_1252(rest[0]), 1),
            };
            *rest = &rest[length..];
            return letter;
        }
        let mut code = self.unit(rest)?;
        if (0xd800..0xdc00).contains(&code) {
            code = 0x10000 + ((code & 0x3ff) << 10 | self.unit(rest)? & 0x3ff);
        }
        Some(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER))
    }

    fn unit(self, rest: &mut &[u8]) -> Option<u32> {
        let unit = rest.split_off(..self.width)?;
        let code = unit.iter().fold(0, |code, &byte| code << 8 | u32::from(byte));
        Some(if self.big_endian { code } else { code.swap_bytes() >> (32 - 8 * self.width) })
    }
}

/// Bytes that are not UTF-8 are taken as Latin-1 with the additions of Windows.
fn windows_1252(byte: u8) -> Option<char> {
    match byte {
        0x80..0xa0 => "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ".chars().nth(usize::from(byte - 0x80)),
        _ => Some(char::from(byte)),
    }
}

/// Says what a file is if its first bytes show that it is no pattern.
pub fn other_file(bytes: &[u8]) -> Option<&'static Phrase> {
    static SIGNATURES: [(&[u8], &Phrase); 14] = [
        (b"\x89png", &say::IMAGE),
        (b"gif8", &say::IMAGE),
        (b"\xff\xd8\xff", &say::IMAGE),
        (b"<svg", &say::IMAGE),
        (b"<!doctype", &say::WEB_PAGE),
        (b"<html", &say::WEB_PAGE),
        (b"<head", &say::WEB_PAGE),
        (b"<?xml", &say::WEB_PAGE),
        (b"pk\x03\x04", &say::DOCUMENT),
        (b"\xd0\xcf\x11\xe0", &say::DOCUMENT),
        (b"%pdf", &say::DOCUMENT),
        (b"{\\rtf", &say::DOCUMENT),
        (b"\x1f\x8b", &say::DOCUMENT),
        (b"#mcell", &say::MCELL),
    ];
    let head = &bytes[..bytes.len().min(512)];
    let start = head.strip_prefix(b"\xef\xbb\xbf").unwrap_or(head).trim_ascii_start();
    let start = start.to_ascii_lowercase();
    if let Some(&(_, phrase)) = SIGNATURES.iter().find(|(first, _)| start.starts_with(first)) {
        return Some(phrase);
    }
    let (encoding, mut rest) = (Encoding::of(bytes), head);
    while let Some(letter) = encoding.next(&mut rest) {
        // Zero bytes that merely pad the file's end are no sign.
        if letter < '\t' && rest.iter().any(|&byte| byte != 0) {
            return Some(&say::BINARY);
        }
    }
    None
}
