//! Numbers and words as people type them, in attributes, fields and method calls.

use crate::geometry::Size;
use crate::text::{Message, notices};
use std::ops::RangeInclusive;

/// An enum whose variants have public names.
pub trait Keyword: Copy + PartialEq + 'static {
    const ALL: &[Self];
    /// In the order of `ALL`, apart by `, `.
    const NAMES: &str;

    fn index(self) -> usize;

    fn name(self) -> &'static str {
        nth_name(Self::NAMES, self.index())
    }

    fn parse(text: &str) -> Result<Self, Message> {
        position_among(Self::NAMES, text).map(|index| Self::ALL[index])
    }
}

fn nth_name(names: &'static str, index: usize) -> &'static str {
    names.split(',').nth(index).unwrap_or_default().trim_ascii()
}

pub fn position_among(names: &'static str, text: &str) -> Result<usize, Message> {
    let text = text.trim();
    let position = names.split(',').position(|name| name.trim_ascii().eq_ignore_ascii_case(text));
    position.ok_or_else(|| notices::BAD_WORD.message().text(text).words(names))
}

macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident { $first:ident = $first_text:literal $(, $variant:ident = $text:literal)* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $first $(, $variant)* }

        impl $crate::game::values::Keyword for $name {
            const ALL: &[$name] = &[$name::$first $(, $name::$variant)*];
            const NAMES: &str = concat!($first_text $(, ", ", $text)*);

            fn index(self) -> usize {
                self as usize
            }
        }
    };
}
pub(crate) use keywords;

/// Digits, grouped in threes or not, or a power such as `1e9` or `2^30`.
fn whole_number(text: &str) -> Option<u64> {
    let text = text.trim();
    if let Some((base, exponent)) = text.split_once('^') {
        return digits(base)?.checked_pow(digits(exponent)?.try_into().ok()?);
    }
    if let Some((factor, exponent)) = text.split_once('e') {
        return digits(factor)?.checked_mul(10u64.checked_pow(digits(exponent)?.try_into().ok()?)?);
    }
    let mut groups = text.split([',', '.', ' ', '\'', '\u{a0}', '\u{202f}']);
    let first = groups.next()?;
    groups.try_fold(digits(first)?, |value, group| {
        let is_thousands = group.len() == 3 && first.len() <= 3 && value > 0;
        value.checked_mul(1000)?.checked_add(digits(group).filter(|_| is_thousands)?)
    })
}

fn digits(text: &str) -> Option<u64> {
    text.trim().parse().ok()
}

pub fn whole(text: &str, allowed: RangeInclusive<u64>) -> Result<u64, Message> {
    whole_number(text).filter(|value| allowed.contains(value)).ok_or_else(|| {
        notices::BAD_WHOLE_NUMBER
            .message()
            .text(text.trim())
            .number(*allowed.start())
            .number(*allowed.end())
    })
}

/// A number with a decimal point or comma, times 10^places. Further places are cut off.
fn decimal(text: &str, places: u32) -> Option<u64> {
    let (integer, fraction) = text.trim().split_once(['.', ',']).unwrap_or((text, ""));
    let mut value = if integer.is_empty() && !fraction.is_empty() { 0 } else { digits(integer)? };
    for digit in fraction.bytes().chain(std::iter::repeat(b'0')).take(places as usize) {
        value = value.checked_mul(10)?.checked_add(u64::from(digit.wrapping_sub(b'0')))?;
    }
    fraction.bytes().all(|digit| digit.is_ascii_digit()).then_some(value)
}

/// A percentage, in parts per million.
pub fn density(text: &str) -> Result<u32, Message> {
    let parts = decimal(text.trim().trim_end_matches('%'), 4).filter(|&parts| parts <= 1_000_000);
    parts.map(|parts| parts as u32).ok_or_else(|| notices::BAD_DENSITY.message().text(text.trim()))
}

pub fn seed(text: &str) -> Result<u64, Message> {
    whole(text, 0..=u64::MAX)
}

pub fn size(text: &str) -> Result<Size, Message> {
    let side = |text: &str| u32::try_from(whole_number(text)?).ok();
    text.split_once(['x', 'X', '×', '*', '\n'])
        .and_then(|(width, height)| Size::new(side(width)?, side(height)?))
        .ok_or_else(|| notices::BAD_SIZE.message().text(&text.trim().replace('\n', "x")))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Speed {
    /// Generations in a hundred seconds.
    Paced(u64),
    Max,
}

impl Speed {
    pub const SLOW: Speed = Speed::Paced(200);
    pub const NORMAL: Speed = Speed::Paced(1000);
    pub const FAST: Speed = Speed::Paced(3000);

    pub fn parse(text: &str) -> Result<Speed, Message> {
        if let Ok(index) = position_among("slow, normal, fast, max", text) {
            return Ok([Speed::SLOW, Speed::NORMAL, Speed::FAST, Speed::Max][index]);
        }
        let rate =
            whole_number(text).and_then(|rate| rate.checked_mul(100)).or_else(|| decimal(text, 2));
        rate.filter(|rate| (1..=100_000_000).contains(rate))
            .map(Speed::Paced)
            .ok_or_else(|| notices::BAD_SPEED.message().text(text.trim()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_numbers_are_read_as_either_language_writes_them() {
        for text in ["1000000", " 1,000,000 ", "1.000.000", "1 000 000", "1e6", "10^6"] {
            assert_eq!(whole_number(text), Some(1_000_000), "{text}");
        }
        for text in ["", "-5", "1.5", "0.500", "1234.567", "12 34", "many", "2^64", "1e30", "NaN"] {
            assert_eq!(whole_number(text), None, "{text}");
        }
    }

    #[test]
    fn densities_take_a_point_a_comma_and_a_percent_sign() {
        for text in ["12.5", "12,5", " 12.50 % ", "12.500000001"] {
            assert_eq!(density(text), Ok(125_000), "{text}");
        }
        for text in ["", ".", "-1", "100.1", "1.2.3", "half"] {
            assert!(density(text).is_err(), "{text}");
        }
    }

    #[test]
    fn sizes_and_speeds_ignore_case_and_spaces() {
        assert_eq!(size(" 12 X 8 "), Ok(Size { width: 12, height: 8 }));
        assert!(["2x50", "8193x3", "80", "80x", "-3x3"].iter().all(|text| size(text).is_err()));
        assert_eq!(Speed::parse(" FAST "), Ok(Speed::Paced(3000)));
        assert_eq!(Speed::parse("0,5"), Ok(Speed::Paced(50)));
        assert!(["0", "-2", "quick"].iter().all(|text| Speed::parse(text).is_err()));
    }
}
