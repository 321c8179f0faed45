//! Splits a file into lines and undoes what saving and pasting did to them: odd line ends and
//! spaces, e-mail quoting, Markdown fences and markup.

use super::markup::{Markup, recognise};
use std::str::Chars;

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
    file: String,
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
    let mut rest = text.chars();
    while let Some(letter) = rest.next() {
        if markup(letter, &mut rest).is_some() {
            return true;
        }
    }
    false
}

/// Takes the rest of a tag or an entity off the front, if `opener` began one.
fn markup(opener: char, rest: &mut Chars) -> Option<Markup> {
    let closer = match opener {
        '<' => '>',
        '[' => ']',
        '&' => ';',
        _ => return None,
    };
    let (mut ahead, mut inside) = (rest.clone(), String::new());
    loop {
        match ahead.next()? {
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
    pub fn new(file: String) -> Lines {
        Lines { file, text: String::new(), cursor: Cursor::default() }
    }

    pub fn file(&self) -> &str {
        &self.file
    }

    pub fn position(&self) -> usize {
        self.cursor.position
    }

    pub fn percent(&self) -> u32 {
        (self.cursor.position as u64 * 100 / self.file.len().max(1) as u64) as u32
    }

    pub fn rewind(&mut self) {
        self.cursor = Cursor::default();
    }

    pub fn next(&mut self) -> Option<Line<'_>> {
        let Lines { file, text, cursor } = self;
        let (position, starts) = (cursor.position, !cursor.within_line);
        let mut rest = file[position..].chars();
        if position == file.len() && starts {
            return None;
        }
        text.clear();
        let mut number = cursor.line_ends + 1;
        // Whether the line holds anything yet, and whether that is a comment.
        let (mut filled, mut comment) = (!starts, false);
        let mut hard_space = false;
        let full_at = rest.as_str().len().saturating_sub(LONGEST_PIECE);
        let ends = loop {
            if rest.as_str().len() < full_at {
                break false;
            }
            let Some(letter) = rest.next() else { break true };
            let found = match letter {
                '<' | '[' | '&' => markup(letter, &mut rest),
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
                        skip_line_feed(&mut rest);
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
        cursor.position = file.len() - rest.as_str().len();
        cursor.within_line = !ends && filled;
        Some(Line { text, number, position, starts, ends })
    }
}

/// A line end that was converted twice is CR CR LF.
fn skip_line_feed(rest: &mut Chars) {
    let mut ahead = rest.clone();
    let mut next = ahead.next();
    if next == Some('\r') {
        next = ahead.next();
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
