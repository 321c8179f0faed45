//! The symbols that people draw cells with, and the separators that they put between them.

use super::text::scanner::Scanner;
use crate::ReadError;

pub const SEPARATORS: [char; 5] = [';', '\t', '|', ',', ' '];
/// The separators of fields that may themselves contain spaces.
pub const COLUMN_SEPARATORS: [char; 4] = [';', '\t', '|', ','];

/// A way to draw a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Symbol {
    pub is_alive: bool,
    /// Characters that plainly mean the same, such as `O` and `o`, have the same glyph here.
    pub glyph: char,
}

impl Symbol {
    pub fn from_char(character: char) -> Option<Symbol> {
        let (is_alive, glyph) = match character {
            '.' | '·' | '…' => (false, '.'),
            '0' | '-' | '_' | '□' | '◻' | '⬜' | '○' | '⚪' | '░' => (false, character),
            '０' => (false, '0'),
            '１' => (true, '1'),
            'O' | 'o' | '*' => (true, 'O'),
            'X' | 'x' | '×' => (true, 'X'),
            '1' | '#' | '@' | '■' | '◼' | '⬛' | '●' | '⚫' | '█' | '•' => {
                (true, character)
            }
            _ => return None,
        };
        Some(Symbol { is_alive, glyph })
    }

    /// Reads a spreadsheet's field without its quotes: a symbol, `1.00`, `1.0e+00` or `TRUE`.
    pub fn from_field(field: &str) -> Option<Symbol> {
        let is = |word: &str| Scanner(field).equals(word);
        let first = field.chars().next()?;
        let rest = &field[first.len_utf8()..];
        if rest.is_empty() && first != '…' || first.is_ascii_digit() && is_zero_fraction(rest) {
            Symbol::from_char(first)
        } else if is("true") || is("wahr") {
            Symbol::from_char('1')
        } else if is("false") || is("falsch") {
            Symbol::from_char('0')
        } else {
            None
        }
    }
}

/// Returns whether the text after a digit leaves its value unchanged, as `.00` and `e+00` do.
fn is_zero_fraction(text: &str) -> bool {
    matches!(text.as_bytes(), [b'.' | b',', b'0', ..] | [b'e' | b'E', b'+' | b'0', ..])
        && text[1..].trim_end_matches(['0', 'e', 'E', '+']).is_empty()
}

/// The glyphs that a picture has used so far. It may use only one for each state.
#[derive(Clone, Copy, Default)]
pub struct UsedGlyphs {
    pub dead: Option<char>,
    pub alive: Option<char>,
}

impl UsedGlyphs {
    pub fn add(&mut self, symbol: Symbol) -> Result<(), ReadError> {
        let used = if symbol.is_alive { &mut self.alive } else { &mut self.dead };
        let first = *used.get_or_insert(symbol.glyph);
        if first != symbol.glyph {
            return Err(ReadError::MixedSymbols { one: first, other: symbol.glyph });
        }
        Ok(())
    }
}

/// Strips the quotes and padding of a spreadsheet's field, as in `="1"`.
pub fn unquote(field: &str) -> &str {
    field.trim_matches([' ', '\t', '"', '\'', '='])
}

/// Returns the fields between any separators, without quotes and without the empty ones.
pub fn split_fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(SEPARATORS).map(unquote).filter(|field| !field.is_empty())
}
