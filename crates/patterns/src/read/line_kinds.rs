//! Tells from a single line whether it is a comment, a row of cells, prose or something else.

use super::symbols::{COLUMN_SEPARATORS, Symbol, split_fields, unquote};
use super::text::scanner::Scanner;
use rules::Rule;

pub fn is_comment(text: &str) -> bool {
    matches!(text.as_bytes(), [b'#' | b'!', ..])
}

/// Returns whether a line holds only cells and separators.
pub fn is_row(text: &str) -> bool {
    split_fields(text).all(|field| {
        field.chars().all(|c| Symbol::from_char(c).is_some()) || Symbol::from_field(field).is_some()
    })
}

/// Returns whether a line is words or decoration. A line that might be damaged cells is not.
pub fn is_prose(text: &str) -> bool {
    let (mut letters, mut cell_like) = (0, 0);
    for character in text.chars() {
        if Symbol::from_char(character).is_some() || matches!(character, '0'..='9' | 'b' | '$') {
            cell_like += 1;
        } else if character.is_ascii_alphabetic() || !character.is_ascii() {
            letters += 1;
        }
    }
    if cell_like > 0 && (letters < 2 || 2 * letters < cell_like) || text.starts_with('.') {
        return false;
    }
    let first_field = text.split(COLUMN_SEPARATORS).next().unwrap_or_default();
    Symbol::from_field(unquote(first_field)).is_none() && !is_row(text) && !is_mostly_cells(text)
}

/// Returns whether a line is a spreadsheet's row, though some fields may be `NaN` or `#DIV/0!`.
pub fn is_mostly_cells(text: &str) -> bool {
    let (mut cells, mut others) = (0, 0);
    for field in text.split(COLUMN_SEPARATORS).map(unquote) {
        if Symbol::from_field(field).is_some() {
            cells += 1;
        } else if text.starts_with('!') || is_comment(field) && field.contains(' ') {
            return false;
        } else if !field.is_empty() {
            others += 1;
        }
    }
    cells >= others.max(2)
}

/// Returns whether a line numbers at least three columns from 0 or 1 on, as `1,2,3` does.
pub fn is_column_numbers(text: &str) -> bool {
    let numbers = || split_fields(text).map(|field| Scanner(field).parse_unsigned());
    let Some(Some(first @ 0..=1)) = numbers().next() else { return false };
    numbers().zip(first..).all(|(number, next)| number == Some(next)) && numbers().count() > 2
}

/// Returns whether a line is a row with dblife's repeat counts, such as `2.3O`.
pub fn has_repeat_counts(text: &str) -> bool {
    let text = text.trim_ascii();
    text.bytes().all(|byte| byte.is_ascii_digit() || b".O*".contains(&byte))
        && text.contains(|digit| ('2'..='9').contains(&digit))
        && text.ends_with(['O', '*', '.'])
        && text.contains(['O', '*'])
}

/// Returns whether a line only moves dblife's cursor, as `50k31h@!` does.
pub fn is_cursor_movement(text: &str) -> bool {
    let Some(moves) = text.trim_end_matches('!').strip_suffix('@') else { return false };
    moves.ends_with(['h', 'j', 'k', 'l'])
        && moves.bytes().all(|byte| byte.is_ascii_digit() || b"hjkl".contains(&byte))
}

/// Returns whether a line is nothing but a rule such as `B36/S23`, supported or not.
pub fn is_bare_rule(text: &str) -> bool {
    // A spreadsheet adds quotes and empty fields.
    let text = text.trim_start_matches('"').trim_end_matches(['"', ',', ';', '\t']);
    let is_rule = match text.as_bytes() {
        [b'B' | b'b' | b'S', b'0'..=b'9', ..] => text.contains('/') || text.contains("_S"),
        [b'W' | b'w', b'0'..=b'9', rest @ ..] => {
            rest.iter().take_while(|&&next| next != b':').all(u8::is_ascii_digit)
        }
        [b'M', b'A', b'P', ..] => Rule::parse(text.split(':').next().unwrap_or(text)).is_ok(),
        _ => false,
    };
    is_rule && !text.contains([' ', '$'])
}

/// Returns whether a line starts a script for Golly. Scripts hold pieces of RLE, but none of those
/// is the pattern that the script builds.
pub fn is_script(text: &str) -> bool {
    let starts = ["local g = golly()", "import golly", "from glife"];
    starts.iter().any(|start| Scanner(text).take(start))
}
