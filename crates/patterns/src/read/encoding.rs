//! Turns a file's bytes into text.

use super::detect::signatures;
use crate::ReadError;
use std::borrow::Cow;

/// Decodes UTF-8, or UTF-16 if a byte order mark says so. Valid UTF-8 is not copied. Invalid bytes,
/// such as the accented letters of Latin-1, become U+FFFD.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    Ok(match bytes {
        [0xff, 0xfe, rest @ ..] => decode_utf16(rest, u16::from_le_bytes).into(),
        [0xfe, 0xff, rest @ ..] => decode_utf16(rest, u16::from_be_bytes).into(),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => {
            // Decoding would destroy a binary file's signature.
            signatures::check(rest)?;
            String::from_utf8_lossy(rest)
        }
    })
}

fn decode_utf16(bytes: &[u8], to_unit: fn([u8; 2]) -> u16) -> String {
    // A file that ends in half a unit ends in U+FFFD.
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, to_unit));
    char::decode_utf16(units).map(|unit| unit.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}
