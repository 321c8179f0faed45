//! Rules that only count a cell's live neighbours, as Conway's does.

use crate::neighbourhood::{CENTRE, Lattice, Neighbourhood};
use crate::rulestring::count_lists;
use crate::rulestring::error::Slip;
use crate::table::Table;

/// Bit n of each mask is set if n live neighbours lead to a birth, or let a cell survive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Totalistic {
    pub birth: u16,
    pub survival: u16,
}

impl Totalistic {
    /// From the digits of each list of counts.
    pub const fn of(birth: &[u8], survival: &[u8]) -> Totalistic {
        const fn mask(digits: &[u8]) -> u16 {
            match digits {
                [] => 0,
                [digit, rest @ ..] => 1 << (*digit - b'0') | mask(rest),
            }
        }
        Totalistic { birth: mask(birth), survival: mask(survival) }
    }

    pub const fn lives_with(self, alive: bool, neighbours: u32) -> bool {
        (if alive { self.survival } else { self.birth }) >> neighbours & 1 == 1
    }

    pub const fn table(self, lattice: Lattice) -> Table {
        let (mut table, mut cells) = (Table::EMPTY, 0);
        while cells < 512 {
            if self.lives_with(cells & CENTRE != 0, lattice.sees(Neighbourhood(cells)).count()) {
                table.add(Neighbourhood(cells));
            }
            cells += 1;
        }
        table
    }

    /// The counts with which a cell lives in at least one arrangement of its neighbours.
    pub const fn within(table: &Table, lattice: Lattice) -> Totalistic {
        let (mut masks, mut cells) = ([0; 2], 0);
        while cells < 512 {
            if table.has(Neighbourhood(cells)) {
                masks[(cells & CENTRE != 0) as usize] |=
                    1 << lattice.sees(Neighbourhood(cells)).count();
            }
            cells += 1;
        }
        Totalistic { birth: masks[0], survival: masks[1] }
    }
}

/// Reads counts that are followed by the suffix of a lattice. Nothing if it is not there.
pub fn read(text: &str, suffix: char, lattice: Lattice) -> Option<Result<Table, Slip>> {
    let text = text.strip_suffix([suffix, suffix.to_ascii_lowercase()])?;
    count_lists::begin(text).then(|| {
        let mut masks = [0; 2];
        for term in count_lists::read(text, lattice.neighbours())? {
            if term.has_minus || !term.letters.is_empty() {
                return Err(Slip::LettersWithSuffix { suffix });
            }
            masks[usize::from(term.alive)] |= 1 << term.count;
        }
        Ok(Totalistic { birth: masks[0], survival: masks[1] }.table(lattice))
    })
}

pub fn write(table: &Table, suffix: char, lattice: Lattice) -> String {
    let counts = Totalistic::within(table, lattice);
    let digit = |alive, count: u32| {
        if counts.lives_with(alive, count) { count.to_string() } else { String::new() }
    };
    format!("{}{suffix}", count_lists::write(lattice.neighbours(), &digit))
}
