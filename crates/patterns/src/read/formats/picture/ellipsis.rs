//! Works out how many dots an ellipsis in a picture stands for. A word processor puts one for every
//! three dots, but Markdown's smart punctuation puts one for any run of two or more.

use crate::read::symbols::Symbol;

pub const ELLIPSIS: char = '…';

/// What a picture's rows reveal about its dots.
#[derive(Clone, Copy, Default)]
pub struct DotStats {
    /// Whether dots stand side by side, which smart punctuation would not have left.
    has_adjacent_dots: bool,
    /// The width of the first row without an ellipsis.
    width: Option<usize>,
    has_uneven_rows: bool,
    /// Whether a row ends in a dead cell, which shows that the rows were padded to one width.
    is_padded: bool,
}

/// Beside dots, a zero is a live cell too.
fn is_alive(character: char) -> bool {
    character == '0' || Symbol::from_char(character).is_some_and(|symbol| symbol.is_alive)
}

impl DotStats {
    pub fn add_row(&mut self, row: &str) {
        let mut follows_dot = false;
        for character in row.chars() {
            let is_dot = matches!(character, '.' | ELLIPSIS);
            self.has_adjacent_dots |= follows_dot && is_dot;
            follows_dot = is_dot;
        }
        self.is_padded |= follows_dot && row.contains(is_alive);
        if !row.contains(ELLIPSIS) {
            let width = row.chars().count();
            self.has_uneven_rows |= *self.width.get_or_insert(width) != width;
        }
    }

    /// Returns the number of dots in each ellipsis of a row, or `None` if that is ambiguous.
    /// `rest` is the row from its first ellipsis on.
    pub fn dots_per_ellipsis(&self, cells_before: usize, rest: &str) -> Option<usize> {
        if self.has_adjacent_dots {
            return Some(3);
        }
        let ellipses = rest.matches(ELLIPSIS).count();
        let other_cells = cells_before + rest.chars().count() - ellipses;
        let width = if self.is_padded && !self.has_uneven_rows { self.width } else { None };
        match width.and_then(|width| width.checked_sub(other_cells)) {
            Some(missing @ 2..) if ellipses == 1 => Some(missing),
            Some(missing) if missing == 2 * ellipses => Some(2),
            // The number of dead cells at a row's end does not matter.
            _ => (!rest.contains(is_alive)).then_some(2),
        }
    }
}
