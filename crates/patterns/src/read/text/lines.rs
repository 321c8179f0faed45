//! Splits a file into lines and undoes what saving and pasting did to them: odd line ends and
//! spaces, e-mail quoting, Markdown fences and markup.

use crate::read::metadata::END_LINE;
use crate::read::symbols::is_row;
use crate::read::text::comments::{as_written, is_line_end, is_marked_up};
use crate::read::text::markup::{Markup, take_markup};
use crate::read::text::scanner::Words;
use std::str::Chars;

/// Longer lines come in pieces, so that no step of reading takes long.
const LONGEST_PIECE: usize = 16 << 10;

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
    /// The file's own text from the first letter on, and whether markup in it is only text.
    source: &'a str,
    is_literal: bool,
}

impl Line<'_> {
    pub fn from(self, offset: usize) -> Self {
        Line { text: &self.text[offset..], ..self }
    }

    /// The text for a name or a comment.
    pub fn as_written(&self) -> String {
        as_written(self.source, self.is_literal)
    }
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
    /// Whether the file's line is [marked up](is_marked_up), and up to which position that holds.
    is_marked_up: bool,
    judged_until: usize,
}

impl Cursor {
    /// Whether the comment that starts at this position is free of real markup.
    fn is_literal(&mut self, file: &str, start: usize) -> bool {
        if start >= self.judged_until {
            let ahead = &file[start..file.floor_char_boundary(start + LONGEST_PIECE)];
            let line = ahead.split(is_line_end).next().unwrap_or_default();
            (self.is_marked_up, self.judged_until) = (is_marked_up(line), start + line.len());
        }
        !self.is_marked_up
    }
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
        let (mut hard_space, mut keeps_tags) = (false, false);
        let full_at = rest.as_str().len().saturating_sub(LONGEST_PIECE);
        let (mut source, mut is_literal) = (position..position, false);
        let ends = loop {
            source.end = file.len() - rest.as_str().len();
            if !filled {
                source.start = source.end;
            }
            if rest.as_str().len() < full_at {
                break false;
            }
            let Some(letter) = rest.next() else { break true };
            let found = match letter {
                '<' | '[' | '&' => take_markup(letter, &mut rest),
                '`' if !comment => Some(Markup::Block),
                _ => None,
            };
            match found.unwrap_or(Markup::Character(letter)) {
                Markup::Inline => {}
                Markup::Character('>') if !filled => text.clear(),
                Markup::Character(letter @ '!'..='~') => {
                    if !filled && matches!(letter, '#' | '!') {
                        (comment, is_literal) = (true, cursor.is_literal(file, source.start));
                    }
                    filled = true;
                    text.push(letter);
                }
                Markup::Character(end) if is_line_end(end) && is_literal && found.is_some() => {}
                Markup::Character(letter) if is_line_end(letter) => {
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
                _ if keeps_tags || is_literal && !is_part_of_pattern(text) => keeps_tags = true,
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
        Some(Line { text, number, position, starts, ends, source: &file[source], is_literal })
    }
}

/// A picture's row and macrocell's last line start with `#` too, but are no comments.
fn is_part_of_pattern(text: &str) -> bool {
    text.trim_ascii() != "#" && (Words(text).is(END_LINE) || is_row(text))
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

/// Byte order marks, zero-width characters, direction marks, soft hyphens, emoji selectors and
/// DOS's end mark.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{1a}' | '\u{ad}' | '\u{61c}' | '\u{2060}' | '\u{feff}')
        || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{fe0e}'..='\u{fe0f}')
        || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
