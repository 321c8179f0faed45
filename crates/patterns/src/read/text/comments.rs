//! A comment's text as its author wrote it. What looks like markup in it is text, unless the
//! markup also ends the file's lines, as in text from a site editor.

use crate::read::symbols::{is_comment, is_prose};
use crate::read::text::markup::{Markup, take_markup};

/// How a writer keeps a comment from being taken for markup.
pub const ESCAPES: [(char, &str); 3] = [('<', "&#60;"), ('[', "&#91;"), ('&', "&#38;")];

/// Whether markup such as `<br>` or `</p>` ends a line within this one, rather than being talked
/// about: what follows it is no prose.
pub fn is_marked_up(line: &str) -> bool {
    let mut rest = line.chars();
    while let Some(letter) = rest.next() {
        let closes = rest.as_str().starts_with('/');
        let ends_line = match take_markup(letter, &mut rest) {
            Some(Markup::Break) => true,
            Some(Markup::Block) => closes,
            Some(Markup::Character(letter)) => is_line_end(letter),
            _ => false,
        };
        if ends_line {
            let next = rest.as_str().split(['<', '[', '&']).next().unwrap_or_default().trim_ascii();
            if !is_prose(next) || is_comment(next) || next.contains('=') {
                return true;
            }
        }
    }
    false
}

/// Whether reading would change this comment line.
pub fn needs_escapes(line: &str) -> bool {
    is_marked_up(line) || ESCAPES.iter().any(|(_, escape)| line.contains(escape))
}

pub fn is_line_end(letter: char) -> bool {
    matches!(letter, '\n' | '\r' | '\u{b}' | '\u{85}' | '\u{2028}')
}

/// A line of the file, with its joiners and direction marks. `is_literal` keeps its markup too.
pub fn as_written(source: &str, is_literal: bool) -> String {
    let (mut rest, mut text) = (source.chars(), String::new());
    while let Some(letter) = rest.next() {
        let is_escape =
            letter == '&' && ESCAPES.iter().any(|(_, it)| rest.as_str().starts_with(&it[1..]));
        let markup = if is_literal && !is_escape { None } else { take_markup(letter, &mut rest) };
        match markup.unwrap_or(Markup::Character(letter)) {
            Markup::Character('\t') => text.push('\t'),
            Markup::Character('\u{1a}' | '\u{feff}') => {}
            Markup::Character(space) if space.is_whitespace() => text.push(' '),
            Markup::Character(..' ') => text.push(char::REPLACEMENT_CHARACTER),
            Markup::Character(letter) => text.push(letter),
            _ => {}
        }
    }
    text.trim_ascii_end().into()
}
