//! What people draw cells with, and how a row of cells differs from prose.

use crate::error::ReadError;
use crate::read::text::scanner::Words;

pub const SEPARATORS: [char; 5] = [';', '\t', '|', ',', ' '];
/// Those that may stand between words with spaces.
pub const COLUMN_SEPARATORS: [char; 4] = [';', '\t', '|', ','];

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
            '０' => (false, '0'),
            '１' => (true, '1'),
            'O' | 'o' | '*' => (true, 'O'),
            'X' | 'x' | '×' => (true, 'X'),
            '1' | '#' | '@' | '■' | '◼' | '⬛' | '●' | '⚫' | '█' | '•' => {
                (true, letter)
            }
            _ => return None,
        };
        Some(Mark { alive, symbol })
    }

    /// Reads a spreadsheet's cell: a mark, `1.00`, `1.0e+00` or `TRUE`. `field` is [`unquoted`].
    pub fn of_field(field: &str) -> Option<Mark> {
        let is = |word: &str| Words(field).is(word);
        let first = field.chars().next()?;
        match &field[first.len_utf8()..] {
            "" if first != '…' => Mark::of(first),
            rest if first.is_ascii_digit()
                && matches!(
                    rest.as_bytes(),
                    [b'.' | b',', b'0', ..] | [b'e' | b'E', b'+' | b'0', ..]
                ) =>
            {
                Mark::of(first)
                    .filter(|_| rest[1..].trim_end_matches(['0', 'e', 'E', '+']).is_empty())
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

pub fn is_comment(text: &str) -> bool {
    matches!(text.as_bytes(), [b'#' | b'!', ..])
}

/// The one mark for dead cells and the one for live cells that a picture may use.
#[derive(Clone, Copy, Default)]
pub struct Palette {
    pub dead: Option<char>,
    pub alive: Option<char>,
}

impl Palette {
    pub fn add(&mut self, mark: Mark) -> Result<(), ReadError> {
        let known = if mark.alive { &mut self.alive } else { &mut self.dead };
        match *known.get_or_insert(mark.symbol) {
            symbol if symbol == mark.symbol => Ok(()),
            symbol => Err(ReadError::MixedMarks { one: symbol, other: mark.symbol }),
        }
    }
}

/// The words between separators.
pub fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(SEPARATORS).map(unquoted).filter(|field| !field.is_empty())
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
    let first_field = text.split(COLUMN_SEPARATORS).next().unwrap_or_default();
    Mark::of_field(unquoted(first_field)).is_none() && !is_row(text) && !is_mostly_cells(text)
}

/// Whether a line is a spreadsheet's row, though some fields may be `NaN` or `#DIV/0!`.
pub fn is_mostly_cells(text: &str) -> bool {
    let (mut cells, mut others) = (0, 0);
    for field in text.split(COLUMN_SEPARATORS).map(unquoted) {
        if Mark::of_field(field).is_some() {
            cells += 1;
        } else if text.starts_with('!') || is_comment(field) && field.contains(' ') {
            return false;
        } else if !field.is_empty() {
            others += 1;
        }
    }
    cells >= others.max(2)
}

/// Whether a line is a row in the manner of dblife, such as `2.3O`.
pub fn has_repeat_counts(text: &str) -> bool {
    let text = text.trim_ascii();
    text.bytes().all(|byte| byte.is_ascii_digit() || b".O*".contains(&byte))
        && text.contains(|letter| ('2'..='9').contains(&letter))
        && text.ends_with(['O', '*', '.'])
        && text.contains(['O', '*'])
}

/// Whether a line only moves dblife's cursor, as `50k31h@!` does.
pub fn moves_the_cursor(text: &str) -> bool {
    let moves = text.trim_end_matches('!').strip_suffix('@');
    moves.is_some_and(|moves| {
        moves.ends_with(['h', 'j', 'k', 'l'])
            && moves.bytes().all(|byte| byte.is_ascii_digit() || b"hjkl".contains(&byte))
    })
}
