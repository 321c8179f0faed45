//! A set of neighbourhoods, with one bit for each. A rule's table holds those in which the centre
//! is alive in the next generation.

use crate::neighbourhood::Neighbourhood;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table(pub [u64; 8]);

impl Table {
    pub const EMPTY: Table = Table([0; 8]);

    pub fn from_fn(holds: &dyn Fn(Neighbourhood) -> bool) -> Table {
        let mut table = Table::EMPTY;
        Neighbourhood::all().filter(|&around| holds(around)).for_each(|around| table.add(around));
        table
    }

    pub const fn has(&self, Neighbourhood(index): Neighbourhood) -> bool {
        self.0[index as usize / 64] >> (index % 64) & 1 == 1
    }

    pub const fn add(&mut self, Neighbourhood(index): Neighbourhood) {
        self.0[index as usize / 64] |= 1 << (index % 64);
    }
}
