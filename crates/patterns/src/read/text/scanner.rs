//! Takes words and numbers off the front of a line.

use rules::geometry::{LIMIT, Point, point};

/// Numbers saturate at this value. It is past every limit, but safe to add to a coordinate.
pub const MAX_NUMBER: i64 = 4 * LIMIT;

/// The part of a line that has not been read yet. Its methods ignore case and leading spaces.
#[derive(Clone, Copy)]
pub struct Scanner<'a>(pub &'a str);

impl<'a> Scanner<'a> {
    pub fn rest(self) -> &'a str {
        self.0.trim_ascii()
    }

    pub fn is_empty(self) -> bool {
        self.rest().is_empty()
    }

    /// Takes `expected` if it comes next, and returns whether it did.
    pub fn take(&mut self, expected: &str) -> bool {
        match self.0.trim_start_matches([' ', '\t']).split_at_checked(expected.len()) {
            Some((front, rest)) if front.eq_ignore_ascii_case(expected) => {
                self.0 = rest;
                true
            }
            _ => false,
        }
    }

    pub fn starts_with(mut self, expected: &str) -> bool {
        self.take(expected)
    }

    pub fn equals(mut self, expected: &str) -> bool {
        self.take(expected) && self.is_empty()
    }

    /// Takes `=` or `:` if it comes next.
    pub fn take_assignment(&mut self) -> bool {
        self.take("=") || self.take(":")
    }

    /// Returns whether `name =` or `name:` comes next.
    pub fn has_key(mut self, name: &str) -> bool {
        self.take(name) && self.take_assignment()
    }

    /// Takes `name =` or `name:` if it comes next.
    pub fn take_key(&mut self, name: &str) -> bool {
        self.has_key(name) && self.take(name) && self.take_assignment()
    }

    /// Takes any `name =` if it comes next, and returns the name.
    pub fn take_any_key(&mut self) -> Option<&'a str> {
        let text = self.0.trim_ascii_start();
        let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-');
        let (name, rest) = text.split_at(text.bytes().take_while(is_in_name).count());
        let mut ahead = Scanner(rest);
        if !name.starts_with(|first: char| first.is_ascii_alphabetic()) || !ahead.take("=") {
            return None;
        }
        *self = ahead;
        Some(name)
    }

    /// Takes the text up to the next `name =`, or all of it.
    pub fn take_value(&mut self) -> &'a str {
        let ahead = self.0.split_once('=').map(|(ahead, _)| ahead.trim_ascii_end());
        let end = ahead.and_then(|ahead| ahead.rfind([' ', '\t', ',', ';'])).filter(|&end| end > 0);
        let (value, rest) = self.0.split_at(end.unwrap_or(self.0.len()));
        self.0 = rest;
        value
    }

    pub fn skip_separators(&mut self) {
        self.0 = self.0.trim_start_matches([' ', '\t', ',', ';', '|', '"', '(', ')']);
    }

    pub fn take_unsigned(&mut self) -> Option<i64> {
        let text = self.0.trim_start_matches([' ', '\t']);
        let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        self.0 = rest;
        (!digits.is_empty()).then(|| digits.bytes().fold(0, append_digit))
    }

    fn take_signed(&mut self) -> Option<i64> {
        self.skip_separators();
        // Word processors turn a hyphen into a minus sign or a dash.
        if self.take("-") || self.take("−") || self.take("–") {
            return Some(-self.take_unsigned()?);
        }
        self.take("+");
        self.take_unsigned()
    }

    pub fn take_point(&mut self) -> Option<Point> {
        Some(point(self.take_signed()?, self.take_signed()?))
    }

    /// Returns the rest of the line as a number, if it holds nothing else.
    pub fn parse_unsigned(mut self) -> Option<i64> {
        let number = self.take_unsigned()?;
        self.is_empty().then_some(number)
    }

    /// Returns the rest of the line as a point, if it holds nothing else.
    pub fn parse_point(mut self) -> Option<Point> {
        let point = self.take_point()?;
        self.skip_separators();
        self.is_empty().then_some(point)
    }
}

/// Appends an ASCII digit to a number, which saturates at [`MAX_NUMBER`].
pub fn append_digit(number: i64, digit: u8) -> i64 {
    (number * 10 + i64::from(digit - b'0')).min(MAX_NUMBER)
}
