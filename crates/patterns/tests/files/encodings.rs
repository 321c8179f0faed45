//! A file's bytes are decoded, or recognised as another kind of file.

use super::*;

fn to_utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn name_survives_every_encoding() {
    let text = "#N Café 🙂\r\n2o!";
    for (bytes, name) in [
        (text.into(), "Café 🙂"),
        (format!("\u{feff}{text}").into(), "Café 🙂"),
        (to_utf16(text, u16::to_le_bytes), "Café 🙂"),
        (to_utf16(text, u16::to_be_bytes), "Café 🙂"),
        (b"#N Caf\xe9\n2o!".into(), "Caf\u{fffd}"),
    ] {
        let pattern = open(bytes).unwrap();
        assert_eq!((&*pattern.name, shape(&pattern)), (name, picture("OO")));
    }
}

#[test]
fn other_files_are_named_by_signature() {
    for (bytes, expected) in [
        (&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], "image"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "image"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "office document"),
        (b"\x1f\x8b\x08\0\x01", "archive"),
        (b"\x80\x81\x82\0\x01", "binary"),
        (b"\xef\xbb\xbf <!DOCTYPE html>", "web page"),
        (&to_utf16("<html>", u16::to_le_bytes), "web page"),
    ] {
        assert_error(bytes, expected);
    }
}
