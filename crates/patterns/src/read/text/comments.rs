//! Keeps a comment's text as its author wrote it. What looks like markup in a comment is only
//! text, unless markup also ends the file's lines, as it does in text from a website's editor.

use super::lines::is_line_end;
use super::markup::{Markup, take_markup};
use crate::read::line_kinds::{is_comment, is_prose};

/// The entities that keep a comment from being taken for markup. The reader always decodes them.
const ESCAPES: [(char, &str); 3] = [('<', "&#60;"), ('[', "&#91;"), ('&', "&#38;")];

/// Returns whether a tag such as `<br>` or `</p>` really ends a line within this one. If prose
/// follows the tag, the comment is only talking about it.
pub fn has_line_markup(line: &str) -> bool {
    let mut rest = line.chars();
    while let Some(character) = rest.next() {
        let is_closing_tag = rest.as_str().starts_with('/');
        let ends_line = match take_markup(character, &mut rest) {
            Some(Markup::Break) => true,
            Some(Markup::Block) => is_closing_tag,
            Some(Markup::Character(entity)) => is_line_end(entity),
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

/// Prepares a comment or a name for writing: it stays on one line, and is escaped if reading would
/// otherwise change it.
pub fn escape(text: &str) -> String {
    let is_unsafe =
        |character: char| character != '\t' && (character < ' ' || character.is_whitespace());
    let line: String = text.chars().map(|next| if is_unsafe(next) { ' ' } else { next }).collect();
    if !has_line_markup(&line) && !ESCAPES.iter().any(|(_, entity)| line.contains(entity)) {
        return line;
    }
    let mut escaped = String::new();
    for character in line.chars() {
        match ESCAPES.iter().find(|&&(special, _)| special == character) {
            Some((_, entity)) => escaped.push_str(entity),
            None => escaped.push(character),
        }
    }
    escaped
}

/// Returns a line of the file for use as a comment or a name. It keeps the joiners and direction
/// marks that emoji and some scripts need. If `is_literal`, it keeps what looks like markup too.
pub fn unescape(source: &str, is_literal: bool) -> String {
    let (mut rest, mut text) = (source.chars(), String::new());
    while let Some(next) = rest.next() {
        let is_escape =
            next == '&' && ESCAPES.iter().any(|(_, it)| rest.as_str().starts_with(&it[1..]));
        let markup = if is_literal && !is_escape { None } else { take_markup(next, &mut rest) };
        match markup.unwrap_or(Markup::Character(next)) {
            Markup::Character('\t') => text.push('\t'),
            // These are DOS's end-of-file mark and the byte order mark.
            Markup::Character('\u{1a}' | '\u{feff}') => {}
            Markup::Character(space) if space.is_whitespace() => text.push(' '),
            Markup::Character(..' ') => text.push(char::REPLACEMENT_CHARACTER),
            Markup::Character(character) => text.push(character),
            _ => {}
        }
    }
    text.trim_ascii_end().into()
}
