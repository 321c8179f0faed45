//! Counts of six neighbours, as in `B2/S34H`. Each row lies half a cell left of the one above, so
//! the cells to the north-east and the south-west are out of touch:
//!
//! ```text
//! O O .      O O
//! O x O     O x O
//! . O O      O O
//! ```

use super::error::Slip;
use crate::neighbourhood::Lattice;
use crate::table::Table;
use crate::totalistic;

const SUFFIX: char = 'H';

pub fn read(text: &str) -> Option<Result<Table, Slip>> {
    totalistic::read(text, SUFFIX, Lattice::Hexagonal)
}

/// Whether it is a rule with the letters that other programs have for arrangements on hexagons, as
/// in `B2o/S2-m34H`.
pub fn has_letters(text: &str) -> bool {
    let is_letter = |next: char| "ompOMP".contains(next);
    let counts = text.replace(|next| is_letter(next) || next == '-', "");
    text.contains(is_letter) && matches!(read(&counts), Some(Ok(_)))
}

pub fn write(table: &Table) -> String {
    totalistic::write(table, SUFFIX, Lattice::Hexagonal)
}
