//! Takes words and numbers off the front of a line.

use rules::geometry::{LIMIT, Point, point};

/// Stands for every number past the limits, and is small enough to add to a coordinate.
pub const HUGE: i64 = 4 * LIMIT;

#[derive(Clone, Copy)]
pub struct Words<'a>(pub &'a str);

impl<'a> Words<'a> {
    pub fn rest(self) -> &'a str {
        self.0.trim_ascii()
    }

    pub fn is_empty(self) -> bool {
        self.rest().is_empty()
    }

    /// Takes this text, in any case, if it comes next.
    pub fn take(&mut self, expected: &str) -> bool {
        match self.0.trim_start_matches([' ', '\t']).split_at_checked(expected.len()) {
            Some((front, rest)) if front.eq_ignore_ascii_case(expected) => {
                self.0 = rest;
                true
            }
            _ => false,
        }
    }

    /// Whether the rest is this text, in any case.
    pub fn is(mut self, expected: &str) -> bool {
        self.take(expected) && self.is_empty()
    }

    /// Takes `name =` or `name:` if it comes next.
    pub fn key(&mut self, name: &str) -> bool {
        let mut ahead = *self;
        let found = ahead.take(name) && (ahead.take("=") || ahead.take(":"));
        if found {
            *self = ahead;
        }
        found
    }

    /// Takes any `name =` if it comes next, and gives the name.
    pub fn any_key(&mut self) -> Option<&'a str> {
        let text = self.0.trim_ascii_start();
        let (name, rest) = text.split_at(text.bytes().take_while(is_in_name).count());
        let mut ahead = Words(rest);
        (name.starts_with(|first: char| first.is_ascii_alphabetic()) && ahead.take("=")).then(
            || {
                *self = ahead;
                name
            },
        )
    }

    /// Takes the text up to the next `name =`, or all of it.
    pub fn value(&mut self) -> &'a str {
        let ahead = self.0.split_once('=').map(|(ahead, _)| ahead.trim_ascii_end());
        let end = ahead.and_then(|ahead| ahead.rfind([' ', '\t', ',', ';'])).filter(|&end| end > 0);
        let (value, rest) = self.0.split_at(end.unwrap_or(self.0.len()));
        self.0 = rest;
        value
    }

    pub fn skip_separators(&mut self) {
        self.0 = self.0.trim_start_matches([' ', '\t', ',', ';', '|', '"', '(', ')']);
    }

    pub fn natural(&mut self) -> Option<i64> {
        let text = self.0.trim_start_matches([' ', '\t']);
        let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        self.0 = rest;
        (!digits.is_empty()).then(|| digits.bytes().fold(0, append_digit))
    }

    fn integer(&mut self) -> Option<i64> {
        self.skip_separators();
        if self.take("-") || self.take("−") || self.take("–") {
            return self.natural().map(|value| -value);
        }
        self.take("+");
        self.natural()
    }

    pub fn point(&mut self) -> Option<Point> {
        Some(point(self.integer()?, self.integer()?))
    }

    /// The rest of the line as a point, if it is nothing else.
    pub fn only_point(mut self) -> Option<Point> {
        let found = self.point();
        self.skip_separators();
        found.filter(|_| self.is_empty())
    }
}

pub fn append_digit(number: i64, digit: u8) -> i64 {
    (number * 10 + i64::from(digit - b'0')).min(HUGE)
}

fn is_in_name(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-')
}
