//! The notation for any table at all: `MAP` and one bit for each neighbourhood, in base64.
//!
//! The length tells the lattice. A neighbourhood's index is its cells on that lattice, read row by
//! row as a binary number.

use super::error::Misspelling;
use crate::{BinaryRule, Lattice, Neighbourhood, Table};

const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const LENGTHS: [(usize, Lattice); 3] =
    [(86, Lattice::Moore), (22, Lattice::Hexagonal), (6, Lattice::VonNeumann)];

/// The last four bits of a MAP. They mean nothing, but Golly's canonical form keeps them.
pub type PaddingBits = u8;

/// Returns a lattice's neighbourhoods in the order of their bits in a MAP.
fn entries(lattice: Lattice) -> Vec<Neighbourhood> {
    Neighbourhood::all().filter(|&around| lattice.mask(around) == around).collect()
}

pub fn is_candidate(text: &str) -> bool {
    text.get(..3).is_some_and(|front| front.eq_ignore_ascii_case("map"))
}

pub fn parse(text: &str) -> Result<BinaryRule, Misspelling> {
    let text = text.strip_suffix("==").unwrap_or(text);
    let value = |(at, digit)| {
        DIGITS.find(digit).ok_or_else(|| Misspelling::stray_character(text, &text[at..]))
    };
    let values = text.char_indices().skip(3).map(value).collect::<Result<Vec<_>, _>>()?;
    let length = values.len();
    let (_, lattice) =
        *LENGTHS.iter().find(|known| known.0 == length).ok_or(Misspelling::MapLength { length })?;
    let mut seen = Table::EMPTY;
    for (index, around) in entries(lattice).into_iter().enumerate() {
        if values[index / 6] >> (5 - index % 6) & 1 == 1 {
            seen.add(around);
        }
    }
    let table = Table::from_fn(&|around| seen.has(lattice.mask(around)));
    let rule = BinaryRule { table, lattice, map: Some(values[length - 1] as PaddingBits & 15) };
    // Our files have a MAP in place of letters for hexagons, and must open as they were.
    Ok(if rule.has_hexagonal_letters() { BinaryRule { map: None, ..rule } } else { rule })
}

pub fn format(lattice: Lattice, table: &Table, padding: PaddingBits) -> String {
    let digit = |entries: &[Neighbourhood]| {
        let bits = entries.iter().fold(0, |bits, &around| bits << 1 | u8::from(table.has(around)));
        let value = if entries.len() == 6 { bits } else { bits << 4 | padding };
        char::from(DIGITS.as_bytes()[usize::from(value)])
    };
    "MAP".chars().chain(entries(lattice).chunks(6).map(digit)).collect()
}
