//! Counts of the four cells that share a side with the centre, as in `B13/S012V`.

use super::error::Slip;
use crate::neighbourhood::Lattice;
use crate::table::Table;
use crate::totalistic;

const SUFFIX: char = 'V';

pub fn read(text: &str) -> Option<Result<Table, Slip>> {
    totalistic::read(text, SUFFIX, Lattice::VonNeumann)
}

pub fn write(table: &Table) -> String {
    totalistic::write(table, SUFFIX, Lattice::VonNeumann)
}
