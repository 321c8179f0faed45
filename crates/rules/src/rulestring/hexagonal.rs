//! Counts of six neighbours, with or without Paul Callahan's letters, as in `B2/S34H` and
//! `B2o/S2m34H`. Each row lies half a cell left of the one above, so the cells to the north-east and
//! the south-west are not neighbours:
//!
//! ```text
//! O O .      O O
//! O x O     O x O
//! . O O      O O
//! ```

use super::error::Misspelling;
use super::letters;
use crate::{Lattice, Table};

pub fn parse(text: &str) -> Option<Result<Table, Misspelling>> {
    let table = letters::parse(text.strip_suffix(['H', 'h'])?, Lattice::Hexagonal)?;
    Some(table.map(|seen| Table::from_fn(&|around| seen.has(Lattice::Hexagonal.mask(around)))))
}

pub fn format(table: &Table) -> String {
    letters::format(table, Lattice::Hexagonal) + "H"
}

/// Returns whether a table needs letters, and they can express it.
pub fn has_letters(table: &Table) -> bool {
    let text = format(table);
    text.contains(['o', 'm', 'p']) && parse(&text) == Some(Ok(*table))
}
