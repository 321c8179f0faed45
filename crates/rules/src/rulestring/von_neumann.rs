//! Counts of the four cells that share a side with the centre, as in `B13/S012V`.

use super::count_lists;
use super::error::Misspelling;
use crate::{Lattice, Table};

const SUFFIX: char = 'V';

pub fn parse(text: &str) -> Option<Result<Table, Misspelling>> {
    count_lists::parse_with_suffix(text, SUFFIX, Lattice::VonNeumann)
}

pub fn format(table: &Table) -> String {
    count_lists::format_with_suffix(table, SUFFIX, Lattice::VonNeumann)
}
