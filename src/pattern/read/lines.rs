//! Splits a file into lines and undoes what saving and pasting did to them: odd line ends and
//! spaces, e-mail quoting, Markdown fences and markup.

use super::encoding::{Encoding, other_file};
use super::markup::{Markup, recognise};
use crate::text::Message;

/// Longer lines come in pieces, so that no step of reading takes long.
const LONGEST_PIECE: usize = 16 << 10;
const LONGEST_TAG: usize = 400;

/// A line, or a piece of a very long one.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    /// As an editor would count.
    pub number: u32,
    /// Grows with every piece.
    pub position: usize,
    pub starts: bool,
    pub ends: bool,
}

pub struct Lines {
    bytes: Vec<u8>,
    encoding: Encoding,
    text: String,
    cursor: Cursor,
}

#[derive(Default)]
struct Cursor {
    position: usize,
    line_ends: u32,
    within_line: bool,
    /// The last line was ended by a tag, so line ends up to the next text are only layout.
    after_tag: bool,
}

/// Whether reading would take any of this text for a tag or an entity.
pub fn holds_markup(text: &str) -> bool {
    let encoding = Encoding::of(&[]);
    let mut rest = text.as_bytes();
    while let Some(letter) = encoding.next(&mut rest) {
        if markup(letter, encoding, &mut rest).is_some() {
            return true;
        }
    }
    false
}

/// Takes the rest of a tag or an entity off the front, if `opener` began one.
fn markup(opener: char, encoding: Encoding, rest: &mut &[u8]) -> Option<Markup> {
    let closer = match opener {
        '<' => '>',
        '[' => ']',
        '&' => ';',
        _ => return None,
    };
    let (mut ahead, mut inside) = (*rest, String::new());
    loop {
        match encoding.next(&mut ahead)? {
            letter if letter == closer => break,
            letter if letter == opener || letter < ' ' || inside.len() > LONGEST_TAG => {
                return None;
            }
            letter => inside.push(letter.to_ascii_lowercase()),
        }
    }
    let found = recognise(opener, &inside)?;
    *rest = ahead;
    Some(found)
}

impl Lines {
    pub fn new(bytes: Vec<u8>) -> Lines {
        let encoding = Encoding::of(&bytes);
        Lines { bytes, encoding, text: String::new(), cursor: Cursor::default() }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn refuse_other_files(&self) -> Result<(), Message> {
        other_file(&self.bytes).map_or(Ok(()), |phrase| Err(phrase.message()))
    }

    pub fn position(&self) -> usize {
        self.cursor.position
    }

    pub fn percent(&self) -> u32 {
        (self.cursor.position as u64 * 100 / self.bytes.len().max(1) as u64) as u32
    }

    pub fn rewind(&mut self) {
        self.cursor = Cursor::default();
    }

    pub fn next(&mut self) -> Option<Line<'_>> {
        let Lines { bytes, encoding, text, cursor } = self;
        let (position, starts) = (cursor.position, !cursor.within_line);
        let mut rest = &bytes[position..];
        if rest.is_empty() && starts {
            return None;
        }
        text.clear();
        let mut number = cursor.line_ends + 1;
        // Whether the line holds anything yet, and whether that is a comment.
        let (mut filled, mut comment) = (!starts, false);
        let mut hard_space = false;
        let full_at = rest.len().saturating_sub(LONGEST_PIECE);
        let ends = loop {
            if rest.len() < full_at {
                break false;
            }
            let Some(letter) = encoding.next(&mut rest) else {
                rest = &[];
                break true;
            };
            let found = match letter {
                '<' | '[' | '&' => markup(letter, *encoding, &mut rest),
                '`' if !comment => Some(Markup::Block),
                _ => None,
            };
            match found.unwrap_or(Markup::Character(letter)) {
                Markup::Inline => {}
                Markup::Character('>') if !filled => text.clear(),
                Markup::Character(letter @ '!'..='~') => {
                    comment |= !filled && matches!(letter, '#' | '!');
                    filled = true;
                    text.push(letter);
                }
                Markup::Character(letter @ ('\n' | '\r' | '\u{b}' | '\u{85}' | '\u{2028}')) => {
                    if letter == '\r' {
                        skip_line_feed(*encoding, &mut rest);
                    }
                    cursor.line_ends += 1;
                    if filled || !cursor.after_tag {
                        cursor.after_tag = false;
                        break true;
                    }
                    text.clear();
                    number += 1;
                }
                Markup::Character('\t') => text.push('\t'),
                Markup::Character(space) if space.is_whitespace() => {
                    hard_space |= space == '\u{a0}';
                    text.push(' ');
                }
                Markup::Character(letter) if is_invisible(letter) => {}
                Markup::Character(letter) => {
                    filled = true;
                    text.push(if letter < ' ' { char::REPLACEMENT_CHARACTER } else { letter });
                }
                tag => {
                    let after_tag = std::mem::replace(&mut cursor.after_tag, true);
                    if filled || hard_space || after_tag && tag == Markup::Break {
                        break true;
                    }
                    text.clear();
                }
            }
        };
        cursor.position = bytes.len() - rest.len();
        cursor.within_line = !ends && filled;
        Some(Line { text, number, position, starts, ends })
    }
}

/// A line end that was converted twice is CR CR LF.
fn skip_line_feed(encoding: Encoding, rest: &mut &[u8]) {
    let mut ahead = *rest;
    let mut next = encoding.next(&mut ahead);
    if next == Some('\r') {
        next = encoding.next(&mut ahead);
    }
    if next == Some('\n') {
        *rest = ahead;
    }
}

/// Byte order marks, zero-width characters, soft hyphens, emoji selectors and DOS's end mark.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{1a}' | '\u{ad}' | '\u{2060}' | '\u{feff}')
        || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{fe0e}'..='\u{fe0f}')
}
