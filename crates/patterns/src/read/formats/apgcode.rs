//! Catagolue's object codes, such as `xq4_153`: <https://conwaylife.com/wiki/Apgcode>.

use crate::error::ReadError;
use crate::read::metadata::Notes;
use crate::read::parser::{Parser, Sheet, unexpected};
use crate::read::text::lines::Line;
use crate::read::text::scanner::Words;
use rules::geometry::{Point, point};

/// A code that fills a line this long may go on in the next.
const SHORTEST_WRAPPED_LINE: usize = 30;

#[derive(Default)]
pub struct Apgcode {
    begun: bool,
    /// What a still life's prefix promises.
    population: Option<i64>,
    at: Point,
    /// The last letter was a `y`, so this one is a distance.
    skipping: bool,
    ended: bool,
}

/// Takes a prefix such as `xp2_` off the front, and gives its number.
fn prefix(words: &mut Words) -> Option<i64> {
    let number =
        (words.take("xs") || words.take("xp") || words.take("xq")).then(|| words.natural());
    number?.filter(|_| words.take("_"))
}

/// Where a code starts, in a sentence or an address too.
pub fn find(text: &str) -> Option<usize> {
    (0..text.len()).find(|&offset| {
        text.as_bytes()[offset] | 0x20 == b'x' && prefix(&mut Words(&text[offset..])).is_some()
    })
}

/// Whether this is a code for something too large or unruly to spell out.
pub fn is_only_a_name(text: &str) -> bool {
    let mut words = Words(text);
    words.take("ov_") || words.take("zz_") || words.take("yl") && words.natural().is_some()
}

impl Parser for Apgcode {
    fn claims(&self, text: &str) -> bool {
        let is_word = text.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_lowercase());
        is_word || find(text) == Some(0) || !self.ended && !text.contains(' ')
    }

    fn header<'a>(&mut self, line: Line<'a>, notes: &mut Notes) -> Result<&'a str, ReadError> {
        let mut words = Words(line.text);
        if !std::mem::replace(&mut self.begun, true) {
            let is_still = { words }.take("xs");
            self.population = prefix(&mut words).filter(|_| is_still);
            // In Catagolue's addresses the rule follows the code.
            let word = words.0.split(' ').next().unwrap_or_default();
            let (code, rest) = word.split_once('/').unwrap_or((word, ""));
            let rule = rest.split(['/', '?', '#', ')', '.']).next().unwrap_or_default();
            if !rule.is_empty() {
                notes.propose_rule(rule, line.number);
            }
            return Ok(code);
        }
        Ok(words.0)
    }

    fn feed(&mut self, line: Line, sheet: &mut Sheet) -> Result<(), ReadError> {
        let text = line.text.trim_ascii();
        let code = text.trim_end_matches(['.', ',', '!', '?', ')', '"']);
        for letter in code.chars() {
            let value = letter.to_digit(36).filter(|_| !self.ended);
            match i64::from(value.ok_or_else(|| self.unexpected(text))?) {
                distance if std::mem::take(&mut self.skipping) => self.at.x += 4 + distance,
                column @ ..32 => {
                    for row in (0..5).filter(|row| column >> row & 1 == 1) {
                        sheet.canvas.paint(self.at + point(0, row), 1)?;
                    }
                    self.at.x += 1;
                }
                32 => self.at.x += 2,
                33 => self.at.x += 3,
                34 => self.skipping = true,
                _ => self.at = point(0, self.at.y + 5),
            }
        }
        self.ended |= line.ends && code.len() < SHORTEST_WRAPPED_LINE;
        Ok(())
    }

    fn finish(&mut self, sheet: &mut Sheet) -> Result<(), ReadError> {
        let found = sheet.canvas.population;
        match self.population.map(|promised| promised as u64) {
            Some(promised) if promised != found => {
                Err(ReadError::ApgcodePopulation { named: promised, found })
            }
            None if found == 0 || self.skipping => Err(ReadError::CutShort),
            _ => Ok(()),
        }
    }

    fn unexpected(&self, text: &str) -> ReadError {
        unexpected(text, "apgcode")
    }
}
