//! Counts of six neighbours, as in `B2/S34H`. Each row lies half a cell left of the one above, so
//! the cells to the north-east and the south-west are not neighbours:
//!
//! ```text
//! O O .      O O
//! O x O     O x O
//! . O O      O O
//! ```

use super::count_lists;
use super::error::Misspelling;
use crate::{Lattice, Table};

const SUFFIX: char = 'H';

pub fn parse(text: &str) -> Option<Result<Table, Misspelling>> {
    count_lists::parse_with_suffix(text, SUFFIX, Lattice::Hexagonal)
}

/// Returns whether the text uses the letters that other programs have for hexagonal arrangements,
/// as in `B2o/S2-m34H`.
pub fn has_letters(text: &str) -> bool {
    let is_letter = |next: char| "ompOMP".contains(next);
    let counts = text.replace(|next| is_letter(next) || next == '-', "");
    text.contains(is_letter) && matches!(parse(&counts), Some(Ok(_)))
}

pub fn format(table: &Table) -> String {
    count_lists::format_with_suffix(table, SUFFIX, Lattice::Hexagonal)
}
