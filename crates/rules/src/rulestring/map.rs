//! Any table at all: `MAP` and one bit for each neighbourhood, six to a character of base64.
//!
//! The length tells the lattice. A neighbourhood's place is its cells on that lattice read as a
//! binary number, row by row.

use super::error::Slip;
use crate::neighbourhood::{Lattice, Neighbourhood};
use crate::table::Table;

const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const LENGTHS: [(usize, Lattice); 3] =
    [(86, Lattice::Moore), (22, Lattice::Hexagonal), (6, Lattice::VonNeumann)];

/// The last four bits. They mean nothing, but Golly's canonical spelling keeps them.
pub type Spare = u8;

/// In the order of their places.
fn entries(lattice: Lattice) -> Vec<Neighbourhood> {
    Neighbourhood::all().filter(|&around| lattice.sees(around) == around).collect()
}

pub fn begins(text: &str) -> bool {
    text.get(..3).is_some_and(|front| front.eq_ignore_ascii_case("map"))
}

pub fn read(text: &str) -> Result<(Lattice, Table, Spare), Slip> {
    let text = text.strip_suffix("==").unwrap_or(text);
    let value = |(at, digit)| DIGITS.find(digit).ok_or_else(|| Slip::stray(text, &text[at..]));
    let values = text.char_indices().skip(3).map(value).collect::<Result<Vec<_>, _>>()?;
    let length = values.len();
    let (_, lattice) =
        *LENGTHS.iter().find(|known| known.0 == length).ok_or(Slip::MapLength { length })?;
    let mut seen = Table::EMPTY;
    for (place, around) in entries(lattice).into_iter().enumerate() {
        if values[place / 6] >> (5 - place % 6) & 1 == 1 {
            seen.add(around);
        }
    }
    let table = Table::of(&|around| seen.has(lattice.sees(around)));
    Ok((lattice, table, values[length - 1] as Spare & 15))
}

pub fn write(lattice: Lattice, table: &Table, spare: Spare) -> String {
    let digit = |entries: &[Neighbourhood]| {
        let bits = entries.iter().fold(0, |bits, &around| bits << 1 | u8::from(table.has(around)));
        let value = if entries.len() == 6 { bits } else { bits << 4 | spare };
        char::from(DIGITS.as_bytes()[usize::from(value)])
    };
    "MAP".chars().chain(entries(lattice).chunks(6).map(digit)).collect()
}
