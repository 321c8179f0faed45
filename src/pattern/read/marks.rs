//! What people draw cells with, and how a row of cells differs from prose.

use crate::text::Message;
use crate::text::files as say;

pub const SEPARATORS: [char; 5] = [';', '\t', '|', ',', ' '];

/// A way to draw a cell. Marks that are plainly the same, such as `O` and `o`, share a symbol.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Mark {
    pub alive: bool,
    pub symbol: char,
}

impl Mark {
    pub fn of(letter: char) -> Option<Mark> {
        let (alive, symbol) = match letter {
            '.' | '·' | '…' => (false, '.'),
            '0' | '-' | '_' | '□' | '◻' | '⬜' | '○' | '⚪' | '░' => (false, letter),
            'O' | 'o' | '*' => (true, 'O'),
            'X' | 'x' | '×' => (true, 'X'),
            '1' | '#' | '@' | '■' | '◼' | '⬛' | '●' | '⚫' | '█' | '•' => {
                (true, letter)
            }
            _ => return None,
        };
        Some(Mark { alive, symbol })
    }

    /// Reads a spreadsheet's cell: a mark, `1.00` or `TRUE`. `field` is [`unquoted`].
    pub fn of_field(field: &str) -> Option<Mark> {
        let is = |word: &str| field.eq_ignore_ascii_case(word);
        let mut letters = field.chars();
        let first = letters.next()?;
        match letters.as_str().as_bytes() {
            [] if first != '…' => Mark::of(first),
            [b'.' | b',', zeros @ ..] if first.is_ascii_digit() && !zeros.is_empty() => {
                Mark::of(first).filter(|_| zeros.iter().all(|&digit| digit == b'0'))
            }
            _ if is("true") || is("wahr") => Mark::of('1'),
            _ if is("false") || is("falsch") => Mark::of('0'),
            _ => None,
        }
    }
}

pub fn unquoted(field: &str) -> &str {
    field.trim_matches([' ', '\t', '"', '\'', '='])
}

/// The one mark for dead cells and the one for live cells that a picture may use.
#[derive(Clone, Copy, Default)]
pub struct Palette {
    pub dead: Option<char>,
    pub alive: Option<char>,
}

impl Palette {
    pub fn add(&mut self, mark: Mark) -> Result<(), Message> {
        let known = if mark.alive { &mut self.alive } else { &mut self.dead };
        match *known.get_or_insert(mark.symbol) {
            symbol if symbol == mark.symbol => Ok(()),
            symbol => Err(say::MIXED_MARKS
                .message()
                .text(symbol.encode_utf8(&mut [0; 4]))
                .text(mark.symbol.encode_utf8(&mut [0; 4]))),
        }
    }
}

/// The words between separators.
pub fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(&SEPARATORS[..]).map(unquoted).filter(|field| !field.is_empty())
}

/// Whether a line holds only cells and separators.
pub fn is_row(text: &str) -> bool {
    fields(text).all(|field| {
        field.chars().all(|letter| Mark::of(letter).is_some()) || Mark::of_field(field).is_some()
    })
}

/// Whether a line is words or decoration. What might be damaged cells is not.
pub fn is_prose(text: &str) -> bool {
    let (mut wordy, mut cell_like) = (0, 0);
    for letter in text.chars() {
        if Mark::of(letter).is_some() || matches!(letter, '0'..='9' | 'b' | '$') {
            cell_like += 1;
        } else if letter.is_ascii_alphabetic() || !letter.is_ascii() {
            wordy += 1;
        }
    }
    if cell_like > 0 && (wordy < 2 || 2 * wordy < cell_like) || text.starts_with('.') {
        return false;
    }
    let first_field = text.split(&SEPARATORS[..4]).next().unwrap_or_default();
    Mark::of_field(unquoted(first_field)).is_none() && !is_row(text)
}
