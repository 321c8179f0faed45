//! Counts of the four cells that share a side with the centre, as in `B13/S012V`.

use super::count_lists;
use super::error::Misspelling;
use crate::{Lattice, Table, Totalistic};

pub fn parse(text: &str) -> Option<Result<Table, Misspelling>> {
    let text = text.strip_suffix(['V', 'v']).filter(|text| count_lists::is_candidate(text))?;
    Some(count_lists::parse(text, 4).and_then(|terms| {
        let mut masks = [0; 2];
        for term in terms {
            if term.has_minus || !term.letters.is_empty() {
                return Err(Misspelling::LettersWithSuffix { suffix: 'V' });
            }
            masks[usize::from(term.alive)] |= 1 << term.count;
        }
        Ok(Totalistic { birth: masks[0], survival: masks[1] }.to_table(Lattice::VonNeumann))
    }))
}

pub fn format(table: &Table) -> String {
    let counts = Totalistic::from_table(table, Lattice::VonNeumann);
    let digit = |alive, count: u32| {
        if counts.is_alive_next(alive, count) { count.to_string() } else { String::new() }
    };
    count_lists::format(4, &digit) + "V"
}
