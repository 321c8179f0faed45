//! Run-length encoding: <https://conwaylife.com/wiki/Run_Length_Encoded>.

use crate::error::ReadError;
use crate::read::metadata::{Notes, bad_header, is_bare_rule};
use crate::read::parser::{Parser, Sheet, unexpected};
use crate::read::text::lines::Line;
use crate::read::text::scanner::{HUGE, Words, append_digit};
use rules::Quote;
use rules::Rule;
use rules::geometry::{Point, point};

/// Header keys that would change the cells or their fate, unlike `fps` or `color`.
const WEIGHTY_KEYS: &str = "z depth states topology grid wrap neighborhood neighbourhood";

#[derive(Default)]
pub struct Rle {
    /// The header's x and y.
    stated: Option<Point>,
    /// A wrapped header broke off after `rule =`.
    awaits_rule: bool,
    begun: bool,
    done: bool,
    at: Point,
    /// The size of what has been drawn, dead cells included.
    extent: Point,
    count: Option<i64>,
    /// A letter such as `B` or `O` that stands in for `b` or `o`. Beside `A` or `.` it is a state.
    stand_in: Option<u8>,
    has_states: bool,
}

/// Where `x = 3, y =` or `y = 3, x =` starts. On a line of its own, `x = 3` is enough.
pub fn find_header(text: &str) -> Option<usize> {
    (0..text.len()).find(|&offset| {
        let bytes = text.as_bytes();
        let (first, second) = match bytes[offset] | 0x20 {
            b'x' => ("x", "y"),
            b'y' => ("y", "x"),
            _ => return false,
        };
        if offset > 0 && bytes[offset - 1].is_ascii_alphabetic() {
            return false;
        }
        let (before, after) = text.split_at(offset);
        let mut words = Words(after);
        if !words.key(first) {
            return false;
        }
        let _ = words.take("-");
        let has_width = words.natural().is_some() && first == "x";
        words.skip_separators();
        words.key(second) || has_width && words.is_empty() && Words(before).is_empty()
    })
}

/// Whether the text is cells and could hardly be anything else.
pub fn is_cells(text: &str) -> bool {
    let cells = text.split('!').next().unwrap_or_default();
    let any = |wanted: &str| cells.chars().any(|letter| wanted.contains(letter));
    let only = |allowed: &str| cells.chars().all(|letter| allowed.contains(letter));
    if any("$") {
        return only("0123456789$boxyzBOXYZACDE. \t") && any("boxyBOA.");
    }
    let ends = cells.len() < text.len();
    let counted = any("123456789");
    only("0123456789bo") && (any("o") && ends || any("bo") && counted || any("b") && any("o"))
        || only("0123456789BOA") && any("OA") && ends && (counted || only("O"))
}

/// Takes a header's value, which may hold spaces, and leaves the keys or cells that follow it.
fn take_value<'a>(words: &mut Words<'a>, is_free_text: bool) -> &'a str {
    let text = words.0.trim_ascii();
    let mut value = Words(text).value();
    // In free text, a word such as "bob" is no cells unless a row ends too.
    let may_hold_cells = !is_free_text || value.contains(['$', '!']);
    let mut length = 0;
    for word in value.split([' ', '\t']).filter(|_| may_hold_cells) {
        let is_rule = matches!(word.as_bytes(), [b'b', .., b'0'..=b'9']);
        if length > 0 && (word.contains(['$', '!']) || is_cells(word) && !is_rule) {
            value = &text[..length];
            break;
        }
        length += word.len() + 1;
    }
    words.0 = &text[value.len()..];
    words.skip_separators();
    value
}

/// Whether a key that we do not know can be passed over. It may be `rule` misspelt.
fn is_harmless(key: &str, value: &str) -> bool {
    let value = value.trim_end_matches([' ', ',', ';']);
    let is_rule =
        is_bare_rule(value) || value.parse::<i32>().is_err() && Rule::parse(value).is_ok();
    !is_rule && !WEIGHTY_KEYS.split(' ').any(|weighty| key.eq_ignore_ascii_case(weighty))
}

impl Rle {
    fn fills(&self, size: Point) -> bool {
        self.extent.x >= size.x && self.extent.y >= size.y
    }

    /// Whether a letter is a live cell; `None` if it is no cell.
    fn is_alive(&mut self, letter: u8, history: bool) -> Result<Option<bool>, ReadError> {
        let other_state =
            |letter: u8| ReadError::ManyStates { text: Quote::of(char::from(letter)) };
        let alive = match letter {
            b'o' | b'b' => return Ok(Some(letter == b'o')),
            b'.' | b'A' | b'a' => {
                self.has_states = true;
                letter != b'.'
            }
            b'B'..=b'E' | b'c'..=b'e' if history => letter & 1 == 1,
            b'F' | b'f' if history => return Err(ReadError::BoundaryCell),
            // Some files are in capitals, and old ones mark some live cells with x, y and z.
            b'B' | b'O' | b'X' | b'Y' | b'Z' | b'x'..=b'z' if !history => {
                self.stand_in = Some(letter);
                letter != b'B'
            }
            _ if (b'C'..=b'X').contains(&letter) => return Err(other_state(letter)),
            _ => return Ok(None),
        };
        match self.stand_in {
            Some(letter) if self.has_states => Err(other_state(letter)),
            _ => Ok(Some(alive)),
        }
    }
}

impl Parser for Rle {
    fn claims(&self, text: &str) -> bool {
        !text.starts_with('#')
    }

    fn header<'a>(&mut self, line: Line<'a>, notes: &mut Notes) -> Result<&'a str, ReadError> {
        let mut words = Words(line.text);
        while !self.begun && !words.is_empty() {
            let is_width = words.key("x");
            if is_width || words.key("y") {
                let is_negative = words.take("-");
                let side = words.natural().ok_or_else(|| bad_header(line.text.trim_ascii()))?;
                // No cells fill this size and no board holds it, so it counts for nothing.
                let side = if is_negative { HUGE } else { side };
                let stated = self.stated.get_or_insert_default();
                *(if is_width { &mut stated.x } else { &mut stated.y }) = side;
                words.skip_separators();
            } else if words.take("rule") || self.awaits_rule {
                let _ = words.take("=") || words.take(":");
                self.awaits_rule = words.is_empty();
                notes.propose_rule(take_value(&mut words, false), line.number);
            } else if let Some(key) = words.any_key() {
                if !is_harmless(key, take_value(&mut words, true)) {
                    return Err(bad_header(line.text.trim_ascii()));
                }
            } else {
                self.begun = true;
            }
        }
        Ok(words.0)
    }

    fn feed(&mut self, line: Line, sheet: &mut Sheet) -> Result<(), ReadError> {
        for (offset, byte) in line.text.bytes().enumerate() {
            match (byte, self.count) {
                (b'0'..=b'9', count) => self.count = Some(append_digit(count.unwrap_or(0), byte)),
                (b' ' | b'\t', _) => {}
                (_, Some(0)) => return Err(self.unexpected("0")),
                // Some writers leave a count here. It is harmless if no cells are missing.
                (b'!', Some(_)) if !self.stated.is_some_and(|size| self.fills(size)) => {
                    return Err(ReadError::CutShort);
                }
                (b'!', _) => {
                    self.done = true;
                    break;
                }
                (b'$', _) => {
                    self.at = point(0, (self.at.y + self.count.take().unwrap_or(1)).min(HUGE));
                }
                _ => {
                    let Some(alive) = self.is_alive(byte, sheet.notes.history)? else {
                        let letter = line.text[offset..].chars().next();
                        return Err(self.unexpected(&letter.unwrap_or_default().to_string()));
                    };
                    let length = self.count.take().unwrap_or(1);
                    if alive {
                        sheet.canvas.paint(self.at, length)?;
                    }
                    self.at.x = (self.at.x + length).min(HUGE);
                    self.extent = point(self.extent.x.max(self.at.x), self.at.y + 1);
                }
            }
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.done
    }

    fn finish(&mut self, sheet: &mut Sheet) -> Result<(), ReadError> {
        // The closing `!` may be missing if the cells fill the size that the header states.
        let least = self.stated.unwrap_or(point(1, 2));
        let is_whole = self.count.is_none() && self.fills(least);
        if !self.done && !is_whole {
            return Err(ReadError::CutShort);
        }
        sheet.notes.extent = self.stated.or(Some(self.extent));
        Ok(())
    }

    fn unexpected(&self, text: &str) -> ReadError {
        unexpected(text, "RLE")
    }
}
