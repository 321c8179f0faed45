//! Wolfram's one-dimensional rules, as in `W30` or `Rule 30`. A row grows downwards into its own history.
//!
//! A live cell never dies. A dead one is born if the three cells above it, read as a binary number,
//! name a bit that is set in the rule's number.

use super::error::Slip;
use crate::neighbourhood::Neighbourhood;
use crate::table::Table;

const ROWS_BELOW: u16 = 6;

/// The dead cell under each row of three, from `000` to `111`.
pub fn pictures() -> impl DoubleEndedIterator<Item = Neighbourhood> {
    (0..8).map(|row| Neighbourhood(row << ROWS_BELOW))
}

/// Such as `011`.
pub fn name(around: Neighbourhood) -> String {
    format!("{:03b}", around.0 >> ROWS_BELOW)
}

pub fn read(text: &str) -> Option<Result<Table, Slip>> {
    let is_digit = |next: char| next.is_ascii_digit();
    let digits = ["W", "w", "Rule", "rule"].into_iter().find_map(|lead| text.strip_prefix(lead));
    let digits = digits.filter(|rest| rest.starts_with(is_digit))?;
    Some(match (digits.trim_start_matches(is_digit), digits.parse::<u8>()) {
        ("", Ok(number)) if number % 2 == 0 => Ok(Table::of(&|around| {
            around.is_alive() || number >> (around.0 >> ROWS_BELOW) & 1 == 1
        })),
        ("", _) => Err(Slip::WolframNumber),
        (rest, _) => Err(Slip::stray(text, rest)),
    })
}

pub fn write(table: &Table) -> String {
    let number = pictures().rev().fold(0, |bits, above| bits << 1 | u32::from(table.has(above)));
    format!("W{number}")
}
