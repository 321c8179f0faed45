//! The few string operations that the readers and writers need. The standard library's are inlined
//! at every use, which costs kilobytes of WebAssembly.

#[inline(never)]
pub fn trim(text: &str) -> &str {
    text.trim_ascii()
}

#[inline(never)]
pub fn push(text: &mut String, letter: char) {
    text.push(letter);
}

#[inline(never)]
pub fn string_of(letter: char) -> String {
    let mut text = String::new();
    push(&mut text, letter);
    text
}

/// Whether any of these ASCII characters occurs.
#[inline(never)]
pub fn has_any(text: &str, wanted: &[u8]) -> bool {
    text.bytes().any(|byte| wanted.contains(&byte))
}

pub fn has_only(text: &str, allowed: &[u8]) -> bool {
    trim_end(text, allowed).is_empty()
}

#[inline(never)]
pub fn trim_start<'a>(text: &'a str, padding: &[u8]) -> &'a str {
    split_at(text, text.bytes().take_while(|byte| padding.contains(byte)).count()).1
}

#[inline(never)]
pub fn trim_end<'a>(text: &'a str, padding: &[u8]) -> &'a str {
    let last = text.bytes().rposition(|byte| !padding.contains(&byte));
    split_at(text, last.map_or(0, |last| last + 1)).0
}

#[inline(never)]
pub fn split_at(text: &str, offset: usize) -> (&str, &str) {
    // The plain `split_at` links Unicode tables for its panic message.
    text.split_at_checked(offset).expect("the offset lies between characters")
}

/// What comes before the first of these ASCII characters, and what after it if there is one.
#[inline(never)]
pub fn cut<'a>(text: &'a str, separators: &[u8]) -> (&'a str, Option<&'a str>) {
    match text.bytes().position(|byte| separators.contains(&byte)) {
        Some(offset) => (split_at(text, offset).0, Some(split_at(text, offset + 1).1)),
        None => (text, None),
    }
}

pub fn split<'a>(text: &'a str, separators: &[u8]) -> impl Iterator<Item = &'a str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let (piece, after) = cut(rest?, separators);
        rest = after;
        Some(piece)
    })
}

pub fn letters(text: &str) -> impl Iterator<Item = char> {
    #[inline(never)]
    fn next(letters: &mut std::str::Chars) -> Option<char> {
        letters.next()
    }
    let mut letters = text.chars();
    std::iter::from_fn(move || next(&mut letters))
}
