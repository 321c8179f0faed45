//! Splits a file into lines and undoes what saving and pasting did to them: unusual line ends and
//! spaces, e-mail quoting, Markdown fences and markup.

use super::comments::{has_line_markup, unescape};
use super::markup::{Markup, take_markup};
use super::scanner::Scanner;
use crate::read::END_LINE;
use crate::read::line_kinds::is_row;

/// Longer lines come in chunks, so that reading can pause within them.
const MAX_CHUNK_BYTES: usize = 16 << 10;

/// A cleaned line, or a chunk of a very long one.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    /// The line number that an editor would show.
    pub number: u32,
    /// The byte offset of this chunk in the file, and the number of bytes that it takes there.
    pub position: usize,
    pub length: usize,
    pub is_first_chunk: bool,
    pub is_last_chunk: bool,
    /// The uncleaned text, from the first visible character on.
    source: &'a str,
    /// Whether this is a comment in which anything that looks like markup is only text.
    is_literal: bool,
}

/// A place in the file: the [`Line::position`] of a line, and a byte offset in its cleaned text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Location {
    pub position: usize,
    pub offset: usize,
}

impl Line<'_> {
    pub fn skip(self, bytes: usize) -> Self {
        Line { text: &self.text[bytes..], ..self }
    }

    pub fn location(self, offset: usize) -> Location {
        Location { position: self.position, offset }
    }

    /// Returns the line as its author wrote it, for a name or a comment.
    pub fn original(&self) -> String {
        unescape(self.source, self.is_literal)
    }
}

/// Yields a file's lines. It is no `Iterator`, because all lines borrow the same buffer.
#[derive(Default)]
pub struct Lines<'a> {
    file: &'a str,
    buffer: String,
    position: usize,
    line_ends_seen: u32,
    /// Whether the last chunk stopped in the middle of its line.
    is_mid_line: bool,
    /// Whether a tag ended the last line. Line ends up to the next text are then only HTML layout.
    follows_tag: bool,
    /// The result of [`has_line_markup`] for the file's line that ends at `markup_checked_until`.
    has_line_markup: bool,
    markup_checked_until: usize,
}

impl<'a> Lines<'a> {
    pub fn new(file: &'a str) -> Lines<'a> {
        Lines { file, ..Lines::default() }
    }

    pub fn next(&mut self) -> Option<Line<'_>> {
        let (file, position) = (self.file, self.position);
        let is_first_chunk = !self.is_mid_line;
        if position == file.len() && is_first_chunk {
            return None;
        }
        self.buffer.clear();
        let mut rest = file[position..].chars();
        let mut number = self.line_ends_seen + 1;
        let mut source = position..position;
        let mut has_text = !is_first_chunk;
        let (mut is_comment, mut is_literal) = (false, false);
        // An editor writes an empty line as `<p>&nbsp;</p>`.
        let mut has_nbsp = false;
        // Once a tag has been taken for part of a comment, so are all later ones.
        let mut ignores_tags = false;
        let is_last_chunk = loop {
            source.end = file.len() - rest.as_str().len();
            if !has_text {
                source.start = source.end;
            }
            if source.end > position + MAX_CHUNK_BYTES {
                break false;
            }
            let Some(next) = rest.next() else { break true };
            let markup = match next {
                '<' | '[' | '&' => take_markup(next, &mut rest),
                '`' if !is_comment => Some(Markup::Block),
                _ => None,
            };
            match markup.unwrap_or(Markup::Character(next)) {
                Markup::Inline => {}
                // An e-mail reply quotes lines with `>`.
                Markup::Character('>') if !has_text => self.buffer.clear(),
                Markup::Character(ascii @ '!'..='~') => {
                    if !has_text && matches!(ascii, '#' | '!') {
                        is_comment = true;
                        is_literal = self.is_literal_comment(source.start);
                    }
                    has_text = true;
                    self.buffer.push(ascii);
                }
                // An entity such as `&#10;` does not end a literal comment.
                Markup::Character(end) if is_line_end(end) && is_literal && markup.is_some() => {}
                Markup::Character(end) if is_line_end(end) => {
                    if end == '\r' {
                        rest = skip_line_feed(rest.as_str()).chars();
                    }
                    self.line_ends_seen += 1;
                    if has_text || !self.follows_tag {
                        self.follows_tag = false;
                        break true;
                    }
                    self.buffer.clear();
                    number += 1;
                }
                Markup::Character('\t') => self.buffer.push('\t'),
                Markup::Character(space) if space.is_whitespace() => {
                    has_nbsp |= space == '\u{a0}';
                    self.buffer.push(' ');
                }
                Markup::Character(other) if is_invisible(other) => {}
                Markup::Character(other) => {
                    has_text = true;
                    self.buffer.push(if other < ' ' { char::REPLACEMENT_CHARACTER } else { other });
                }
                _ if ignores_tags || is_literal && !is_cell_data(&self.buffer) => {
                    ignores_tags = true
                }
                tag @ (Markup::Break | Markup::Block) => {
                    let follows_tag = std::mem::replace(&mut self.follows_tag, true);
                    if has_text || has_nbsp || follows_tag && tag == Markup::Break {
                        break true;
                    }
                    self.buffer.clear();
                }
            }
        };
        self.position = file.len() - rest.as_str().len();
        self.is_mid_line = !is_last_chunk && has_text;
        let (text, source, length) = (&self.buffer, &file[source], self.position - position);
        Some(Line {
            text,
            number,
            position,
            length,
            is_first_chunk,
            is_last_chunk,
            source,
            is_literal,
        })
    }

    /// Returns whether the comment that starts at this position is free of real markup.
    fn is_literal_comment(&mut self, start: usize) -> bool {
        // One line of HTML may hold thousands of comments, and is checked only once.
        if start >= self.markup_checked_until {
            let ahead = &self.file[start..self.file.floor_char_boundary(start + MAX_CHUNK_BYTES)];
            let line = ahead.split(is_line_end).next().unwrap_or_default();
            self.has_line_markup = has_line_markup(line);
            self.markup_checked_until = start + line.len();
        }
        !self.has_line_markup
    }
}

pub fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{b}' | '\u{85}' | '\u{2028}')
}

/// A picture's row, MCell's cells and macrocell's last line start with `#` but are not comments.
fn is_cell_data(text: &str) -> bool {
    text.trim_ascii() != "#"
        && (Scanner(text).equals(END_LINE)
            || text.trim_ascii_start().starts_with("#L ")
            || is_row(text))
}

/// Skips the rest of CR LF, or of CR CR LF, which is a line end that was converted twice.
fn skip_line_feed(text: &str) -> &str {
    text.strip_prefix('\n').or_else(|| text.strip_prefix("\r\n")).unwrap_or(text)
}

/// Returns true for byte order marks, zero-width characters, direction marks, soft hyphens, emoji
/// selectors and DOS's end-of-file mark.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{1a}' | '\u{ad}' | '\u{61c}' | '\u{2060}' | '\u{feff}')
        || matches!(character, '\u{200b}'..='\u{200f}' | '\u{fe0e}'..='\u{fe0f}')
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
