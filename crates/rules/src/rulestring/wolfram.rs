//! Wolfram's one-dimensional rules, as in `W30` or `Rule 30`. Each generation appears as a new row
//! below the last.
//!
//! A live cell never dies. A dead one is born if the three cells above it, read as a binary number,
//! name a bit that is set in the rule's number. With an odd number that would fill all empty space
//! at once, so the engine applies such a rule to one row in each generation.

use super::error::Misspelling;
use crate::{Neighbourhood, Table};

const TOP_ROW_SHIFT: u16 = 6;

/// Returns the dead cell under each row of three, from `000` to `111`.
pub fn arrangements() -> impl DoubleEndedIterator<Item = Neighbourhood> {
    (0..8).map(|row| Neighbourhood(row << TOP_ROW_SHIFT))
}

/// Returns the row above the cell as digits, such as `011`.
pub fn name(around: Neighbourhood) -> String {
    format!("{:03b}", around.0 >> TOP_ROW_SHIFT)
}

pub fn parse(text: &str) -> Option<Result<Table, Misspelling>> {
    let is_digit = |next: char| next.is_ascii_digit();
    let digits =
        ["W", "w", "Rule", "rule"].into_iter().find_map(|prefix| text.strip_prefix(prefix));
    let digits = digits.filter(|rest| rest.starts_with(is_digit))?;
    Some(match (digits.trim_start_matches(is_digit), digits.parse::<u8>()) {
        ("", Ok(number)) => Ok(Table::from_fn(&|around| {
            around.is_alive() || number >> (around.0 >> TOP_ROW_SHIFT) & 1 == 1
        })),
        ("", _) => Err(Misspelling::WolframNumber),
        (rest, _) => Err(Misspelling::stray_character(text, rest)),
    })
}

pub fn format(table: &Table) -> String {
    let number =
        arrangements().rev().fold(0, |bits, above| bits << 1 | u32::from(table.has(above)));
    format!("W{number}")
}
