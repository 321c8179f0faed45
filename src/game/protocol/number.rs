//! Numbers from scripts, fields and attributes, and the ranges that they must lie in.

use super::error::GameError;
use rules::Quote;
use rules::geometry::{LIMIT, Point, Size, Surface, point};
use serde::Deserialize;
use std::ops::RangeInclusive;

/// A program's number stays a number. Only what a person typed is text.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum NumberInput {
    Whole(u64),
    Other(f64),
    Typed(String),
}

impl From<&str> for NumberInput {
    fn from(text: &str) -> NumberInput {
        NumberInput::Typed(text.into())
    }
}

impl From<u64> for NumberInput {
    fn from(value: u64) -> NumberInput {
        NumberInput::Whole(value)
    }
}

impl NumberInput {
    pub fn text(&self) -> String {
        match self {
            NumberInput::Whole(value) => value.to_string(),
            NumberInput::Other(value) => serde_json::to_string(value).unwrap_or_default(),
            NumberInput::Typed(text) => text.trim().into(),
        }
    }

    pub fn quote(&self) -> Quote {
        Quote::new(self.text())
    }

    pub fn as_whole(&self) -> Option<u64> {
        let exact = |value: f64| {
            Some(value as u64).filter(|&whole| whole as f64 == value && whole < u64::MAX)
        };
        match self {
            NumberInput::Whole(value) => Some(*value),
            NumberInput::Other(value) => exact(*value),
            NumberInput::Typed(text) => match text.split_once('^') {
                Some((base, power)) => {
                    base.trim().parse::<u64>().ok()?.checked_pow(power.trim().parse().ok()?)
                }
                None => ungrouped(text.trim()).parse().ok().or_else(|| exact(decimal(text)?)),
            },
        }
    }

    /// Returns the number times `unit`, rounded down. A typed comma is a decimal point.
    pub fn in_parts(&self, unit: u32) -> Option<u64> {
        let value = decimal(&self.text().trim_end_matches(['%', ' ']).replace(',', "."))?;
        // 0.29 * 100 is a hair less than 29.
        (value >= 0.0).then(|| (value * f64::from(unit) + 1e-7) as u64)
    }

    pub fn within(&self, allowed: RangeInclusive<u64>) -> Result<u64, GameError> {
        let (min, max) = (*allowed.start(), *allowed.end());
        let value = self.as_whole().filter(|value| allowed.contains(value));
        value.ok_or_else(|| GameError::BadWholeNumber { text: self.quote(), min, max })
    }

    pub fn generations(&self) -> Result<u64, GameError> {
        self.within(0..=LIMIT as u64)
    }

    /// Reads the shift of a seam, which may be negative. An empty field means none.
    pub fn shift(&self) -> Result<i32, GameError> {
        let (text, max) = (self.text(), *Size::SIDES.end());
        let (sign, digits) = text.strip_prefix(['-', '−']).map_or((1, &*text), |rest| (-1, rest));
        let cells = if text.is_empty() { Some(0) } else { NumberInput::from(digits).as_whole() };
        let cells = cells.filter(|&cells| cells <= max.into());
        cells
            .map(|cells| sign * cells as i32)
            .ok_or(GameError::BadShift { text: self.quote(), max })
    }

    pub fn seed(&self) -> Result<u64, GameError> {
        self.as_whole().ok_or_else(|| GameError::BadSeed { text: self.quote() })
    }

    /// Reads a percentage, and returns parts per million.
    pub fn density(&self) -> Result<u32, GameError> {
        let parts = self.in_parts(10_000).filter(|&parts| parts <= 1_000_000);
        parts.map(|parts| parts as u32).ok_or_else(|| GameError::BadDensity { text: self.quote() })
    }
}

/// This uses serde_json, since the standard library's parser would add a table of 10 KB. People also
/// type `.5`, `5.` and `007`, which JSON does not have.
fn decimal(text: &str) -> Option<f64> {
    let text = text.trim().trim_start_matches('+');
    let digits = text.trim_start_matches('0').trim_end_matches('.');
    let zero = if digits.starts_with(|first: char| first.is_ascii_digit()) { "" } else { "0" };
    let has_a_digit = text.contains(|letter: char| letter.is_ascii_digit());
    serde_json::from_str(&format!("{zero}{digits}")).ok().filter(|_| has_a_digit)
}

/// Whole numbers may be typed as the counters show them, in threes.
fn ungrouped(text: &str) -> String {
    let groups: Vec<&str> = text.split([',', '.', ' ', '\'', '\u{a0}', '\u{202f}']).collect();
    let is_grouped = (1..=3).contains(&groups[0].len())
        && !text.starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    if is_grouped { groups.concat() } else { text.into() }
}

pub fn parse_size(width: &NumberInput, height: &NumberInput) -> Result<Size, GameError> {
    let side = |side: &NumberInput| {
        let length = side.as_whole().and_then(|length| u32::try_from(length).ok());
        length.filter(|length| Size::SIDES.contains(length)).ok_or_else(|| {
            match side.text().as_str() {
                "" => GameError::MissingSideLength,
                _ => GameError::BadSideLength { text: side.quote() },
            }
        })
    };
    Ok(Size { width: side(width)?, height: side(height)? })
}

/// An x and a y from JavaScript. JSON has `null` for a number that is not finite.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pair(pub Option<f64>, pub Option<f64>);

impl Pair {
    pub fn cell(self) -> Result<Point, GameError> {
        let whole = |value: Option<f64>| {
            value.filter(|&value| value == value.trunc() && value.abs() <= LIMIT as f64)
        };
        let cell = whole(self.0).zip(whole(self.1)).map(|(x, y)| point(x as i64, y as i64));
        cell.ok_or(GameError::BadCoordinates)
    }

    pub fn cell_on(self, surface: Surface) -> Result<Point, GameError> {
        let cell = self.cell()?;
        surface
            .rect()
            .contains(cell)
            .then_some(cell)
            .ok_or(GameError::CellOutsideBoard { x: cell.x, y: cell.y })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_numbers_are_typed_as_either_language_writes_them() {
        for text in ["1000000", " 1,000,000 ", "1.000.000", "1 000 000", "1e6", "1E6", "10^6"] {
            assert_eq!(NumberInput::from(text).as_whole(), Some(1_000_000), "{text}");
        }
        for text in ["", "-5", "1.5", "0.500", "1234.567", "12 34", "many", "2^64", "1e30", "NaN"] {
            assert_eq!(NumberInput::from(text).as_whole(), None, "{text}");
        }
        assert_eq!(NumberInput::from("1e19").seed(), Ok(10_000_000_000_000_000_000));
    }

    #[test]
    fn a_programs_fraction_is_never_taken_for_thousands() {
        let nine_eighths: NumberInput = serde_json::from_str("1.125").unwrap();
        let error = GameError::BadWholeNumber { text: Quote::new("1.125"), min: 0, max: 2000 };
        assert_eq!(nine_eighths.within(0..=2000), Err(error));
    }

    #[test]
    fn densities_take_a_point_a_comma_and_a_percent_sign() {
        for text in ["12.5", "12,5", " 12.50 % ", "12.500000001", "012.5", ".125e2"] {
            assert_eq!(NumberInput::from(text).density(), Ok(125_000), "{text}");
        }
        for text in ["", ".", "-1", "100.1", "1.2.3", "half", "NaN", "inf"] {
            assert!(NumberInput::from(text).density().is_err(), "{text}");
        }
    }

    /// One part more or less would give a seed other cells.
    #[test]
    fn every_density_with_four_places_is_exact() {
        for parts in 0..=1_000_000 {
            let text = format!("{}.{:04}", parts / 10_000, parts % 10_000);
            assert_eq!(NumberInput::Typed(text).density(), Ok(parts));
        }
    }
}
