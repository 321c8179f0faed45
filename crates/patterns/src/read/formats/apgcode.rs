//! Reads Catagolue's object codes, such as `xq4_153`: <https://conwaylife.com/wiki/Apgcode>.
//!
//! After the prefix, `0` to `v` are columns of five cells. `w` and `x` skip two and three columns,
//! `y` and the next digit skip four or more, and `z` starts the next five rows.

use super::{FormatParser, Output};
use crate::ReadError;
use crate::read::metadata::Metadata;
use crate::read::text::{lines::Line, scanner::Scanner};
use rules::geometry::{Point, point};

/// A code that fills a line this long may go on in the next.
const MIN_WRAPPED_LINE: usize = 30;

#[derive(Default)]
pub struct ApgcodeParser {
    has_started: bool,
    has_ended: bool,
    /// The population that a still life's prefix states.
    stated_population: Option<i64>,
    cursor: Point,
    /// Whether the last character was a `y`, so that the next is a distance.
    expects_distance: bool,
}

/// Takes a prefix such as `xp2_` off the front, and returns its number.
fn take_prefix(scanner: &mut Scanner) -> Option<i64> {
    ["xs", "xp", "xq"].iter().find(|kind| scanner.take(kind))?;
    let number = scanner.take_unsigned()?;
    scanner.take("_").then_some(number)
}

/// Returns where a code starts, which may be within a sentence or a URL.
pub fn find(text: &str) -> Option<usize> {
    (0..text.len()).find(|&offset| {
        matches!(text.as_bytes()[offset], b'x' | b'X')
            && take_prefix(&mut Scanner(&text[offset..])).is_some()
    })
}

/// Returns whether this code only names an object that is too large or too irregular to encode.
pub fn is_without_cells(text: &str) -> bool {
    let mut scanner = Scanner(text);
    scanner.take("ov_")
        || scanner.take("zz_")
        || scanner.take("yl") && scanner.take_unsigned().is_some()
}

impl FormatParser for ApgcodeParser {
    fn accepts(&self, text: &str) -> bool {
        let is_word = text.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_lowercase());
        is_word || find(text) == Some(0) || !self.has_ended && !text.contains(' ')
    }

    fn parse_header<'a>(
        &mut self,
        line: Line<'a>,
        metadata: &mut Metadata,
    ) -> Result<&'a str, ReadError> {
        if self.has_started {
            return Ok(line.text);
        }
        self.has_started = true;
        let mut scanner = Scanner(line.text);
        let is_still_life = scanner.starts_with("xs");
        let number = take_prefix(&mut scanner);
        self.stated_population = if is_still_life { number } else { None };
        // In Catagolue's URLs the rule follows the code.
        let word = scanner.0.split(' ').next().unwrap_or_default();
        let (code, rest) = word.split_once('/').unwrap_or((word, ""));
        let rule = rest.split(['/', '?', '#', ')', '.']).next().unwrap_or_default();
        if !rule.is_empty() {
            metadata.set_pending_rule(rule, line.number);
        }
        Ok(code)
    }

    fn parse_cells(&mut self, line: Line, output: &mut Output) -> Result<(), ReadError> {
        let text = line.text.trim_ascii();
        let code = text.trim_end_matches(['.', ',', '!', '?', ')', '"']);
        for character in code.chars() {
            let value = match character.to_digit(36) {
                Some(value) if !self.has_ended => i64::from(value),
                _ => return Err(self.unexpected(text)),
            };
            match character.to_ascii_lowercase() {
                _ if std::mem::take(&mut self.expects_distance) => self.cursor.x += 4 + value,
                'w' => self.cursor.x += 2,
                'x' => self.cursor.x += 3,
                'y' => self.expects_distance = true,
                'z' => self.cursor = point(0, self.cursor.y + 5),
                _ => {
                    for row in (0..5).filter(|row| value >> row & 1 == 1) {
                        output.cells.add_run(self.cursor + point(0, row), 1)?;
                    }
                    self.cursor.x += 1;
                }
            }
        }
        self.has_ended |= line.is_last_chunk && code.len() < MIN_WRAPPED_LINE;
        Ok(())
    }

    fn finish(&mut self, output: &mut Output) -> Result<(), ReadError> {
        let found = output.cells.population;
        match self.stated_population.map(|stated| stated as u64) {
            Some(named) if named != found => {
                Err(ReadError::WrongApgcodePopulation { named, found })
            }
            None if found == 0 || self.expects_distance => Err(ReadError::Truncated),
            _ => Ok(()),
        }
    }

    fn unexpected(&self, text: &str) -> ReadError {
        ReadError::unexpected(text, "apgcode")
    }
}
