//! Rules that only count a cell's live neighbours, as Conway's does.

use crate::neighbourhood::{CENTRE, Lattice, Neighbourhood};
use crate::table::Table;

/// Bit n of each mask is set if n live neighbours lead to a birth, or let a cell survive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Totalistic {
    pub birth: u16,
    pub survival: u16,
}

impl Totalistic {
    /// Takes each list of counts as ASCII digits, such as `b"23"`.
    pub const fn from_digits(birth: &[u8], survival: &[u8]) -> Totalistic {
        const fn mask(digits: &[u8]) -> u16 {
            match digits {
                [] => 0,
                [digit, rest @ ..] => 1 << (*digit - b'0') | mask(rest),
            }
        }
        Totalistic { birth: mask(birth), survival: mask(survival) }
    }

    /// Returns whether a cell with this many live neighbours is alive in the next generation.
    pub const fn is_alive_next(self, alive: bool, neighbours: u32) -> bool {
        (if alive { self.survival } else { self.birth }) >> neighbours & 1 == 1
    }

    pub const fn to_table(self, lattice: Lattice) -> Table {
        let (mut table, mut cells) = (Table::EMPTY, 0);
        while cells < 512 {
            if self.is_alive_next(cells & CENTRE != 0, lattice.mask(Neighbourhood(cells)).count()) {
                table.add(Neighbourhood(cells));
            }
            cells += 1;
        }
        table
    }

    /// Returns the counts with which a cell lives in at least one arrangement of its neighbours.
    pub const fn from_table(table: &Table, lattice: Lattice) -> Totalistic {
        let (mut masks, mut cells) = ([0; 2], 0);
        while cells < 512 {
            if table.has(Neighbourhood(cells)) {
                masks[(cells & CENTRE != 0) as usize] |=
                    1 << lattice.mask(Neighbourhood(cells)).count();
            }
            cells += 1;
        }
        Totalistic { birth: masks[0], survival: masks[1] }
    }
}
