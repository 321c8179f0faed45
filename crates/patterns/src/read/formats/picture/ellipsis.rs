//! How many dots an ellipsis in a picture stands for. A word processor puts one for every three
//! dots, but Markdown's smart punctuation puts one for any run of two or more.

use crate::read::symbols::Mark;

pub const ELLIPSIS: char = '…';

/// What a picture's rows give away.
#[derive(Clone, Copy, Default)]
pub struct Dots {
    /// Dots stand side by side, which smart punctuation would not have left.
    has_pairs: bool,
    /// The width of the first row without an ellipsis.
    width: Option<usize>,
    is_ragged: bool,
    /// A row ends in a dead cell, so the rows were filled to one width.
    is_filled: bool,
}

fn is_alive(letter: char) -> bool {
    letter == '0' || Mark::of(letter).is_some_and(|mark| mark.alive)
}

impl Dots {
    pub fn look_at(&mut self, row: &str) {
        let mut after_dot = false;
        for letter in row.chars() {
            let is_dot = matches!(letter, '.' | ELLIPSIS);
            self.has_pairs |= std::mem::replace(&mut after_dot, is_dot) && is_dot;
        }
        self.is_filled |= after_dot && row.contains(is_alive);
        if !row.contains(ELLIPSIS) {
            let width = row.chars().count();
            self.is_ragged |= *self.width.get_or_insert(width) != width;
        }
    }

    /// The dots in each ellipsis of a row, if the picture settles it. The row has `before` cells
    /// ahead of its first ellipsis, with which `rest` starts.
    pub fn in_each(&self, before: usize, rest: &str) -> Option<usize> {
        if self.has_pairs {
            return Some(3);
        }
        let ellipses = rest.matches(ELLIPSIS).count();
        let others = before + rest.chars().count() - ellipses;
        let width = self.width.filter(|_| self.is_filled && !self.is_ragged);
        match width.and_then(|width| width.checked_sub(others)) {
            Some(missing @ 2..) if ellipses == 1 => Some(missing),
            Some(missing) if missing == 2 * ellipses => Some(2),
            // Dead cells at a row's end move no others.
            _ => (!rest.contains(is_alive)).then_some(2),
        }
    }
}
