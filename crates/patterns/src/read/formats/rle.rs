//! Reads run-length encoding: <https://conwaylife.com/wiki/Run_Length_Encoded>.
//!
//! After a header such as `x = 3, y = 3`, `b` is a dead cell, `o` a live one, `$` ends a row and `!`
//! the pattern. A number repeats what follows it. So a glider is `bo$2bo$3o!`.
//!
//! With more than two states, `.` is state 0, `A` to `X` are 1 to 24, `pA` is 25, and so on to `yO`.

use super::{FormatParser, Output};
use crate::ReadError;
use crate::read::line_kinds::is_bare_rule;
use crate::read::metadata::Metadata;
use crate::read::text::lines::Line;
use crate::read::text::scanner::{MAX_NUMBER, Scanner, append_digit};
use rules::geometry::{Point, point};
use rules::{Rule, State};

/// These header keys would change the cells or how they evolve, unlike `fps` or `color`.
const UNSUPPORTED_KEYS: &str = "z depth states topology grid wrap neighborhood neighbourhood";

#[derive(Default)]
pub struct RleParser {
    /// The header's x and y.
    stated_size: Option<Point>,
    /// The size of what has been drawn, dead cells included.
    drawn_size: Point,
    /// Whether a wrapped header broke off after `rule =`.
    expects_rule: bool,
    is_past_header: bool,
    is_done: bool,
    cursor: Point,
    count: Option<i64>,
    /// The last letter such as `B` or `O` that was taken to mean `b` or `o`.
    substitute_letter: Option<u8>,
    /// Whether the file uses `.` and `A`, beside which other capitals are further cell states.
    has_state_letters: bool,
    /// A letter from `p` to `y` that waits for its capital.
    prefix: Option<u8>,
}

/// Returns where `x = 3, y =` or `y = 3, x =` starts. On a line of its own, `x = 3` is enough.
pub fn find_header(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    (0..text.len()).find(|&offset| {
        let (first, second) = match bytes[offset] {
            b'x' | b'X' => ("x", "y"),
            b'y' | b'Y' => ("y", "x"),
            _ => return false,
        };
        let (before, after) = text.split_at(offset);
        let mut scanner = Scanner(after);
        if offset > 0 && bytes[offset - 1].is_ascii_alphabetic() || !scanner.take_key(first) {
            return false;
        }
        scanner.take("-");
        let has_width = scanner.take_unsigned().is_some() && first == "x";
        scanner.skip_separators();
        scanner.has_key(second) || has_width && scanner.is_empty() && Scanner(before).is_empty()
    })
}

/// Returns whether the text is RLE cells and could hardly be anything else.
pub fn is_cells(text: &str) -> bool {
    let cells = text.split('!').next().unwrap_or_default();
    let any = |wanted: &str| cells.chars().any(|character| wanted.contains(character));
    let only = |allowed: &str| cells.chars().all(|character| allowed.contains(character));
    if any("$") {
        return only("0123456789$boxyzBOXYZACDEF. \t") && any("boxyBOA.");
    }
    let has_end = cells.len() < text.len();
    let has_count = any("123456789");
    only("0123456789bo") && (any("o") && has_end || any("bo") && has_count || any("b") && any("o"))
        || only("0123456789BOA") && any("OA") && has_end && (has_count || only("O"))
}

/// Takes a header's value, which may hold spaces, and leaves the keys or cells that follow it.
fn take_header_value<'a>(scanner: &mut Scanner<'a>, is_free_text: bool) -> &'a str {
    let text = scanner.rest();
    let mut value = Scanner(text).take_value();
    // In free text, a word such as "bob" is not cells unless a row ends too.
    if !is_free_text || value.contains(['$', '!']) {
        let mut length = 0;
        for word in value.split([' ', '\t']) {
            let is_rule = matches!(word.as_bytes(), [b'b', .., b'0'..=b'9']);
            if length > 0 && (word.contains(['$', '!']) || is_cells(word) && !is_rule) {
                value = &text[..length];
                break;
            }
            length += word.len() + 1;
        }
    }
    scanner.0 = &text[value.len()..];
    scanner.skip_separators();
    value
}

/// Returns whether an unknown key is safe to ignore. One whose value is a rule is `rule` misspelt.
fn is_ignorable(key: &str, value: &str) -> bool {
    let value = value.trim_end_matches([' ', ',', ';']);
    let is_rule =
        is_bare_rule(value) || value.parse::<i32>().is_err() && Rule::parse(value).is_ok();
    !is_rule && !UNSUPPORTED_KEYS.split(' ').any(|known| key.eq_ignore_ascii_case(known))
}

/// Takes the number after `x =` or `y =`.
fn take_side(scanner: &mut Scanner) -> Option<i64> {
    let is_negative = scanner.take("-");
    let side = scanner.take_unsigned()?;
    scanner.skip_separators();
    // No cells fill the largest size and no board holds it, so a negative one has no effect.
    Some(if is_negative { MAX_NUMBER } else { side })
}

impl RleParser {
    fn fills(&self, size: Point) -> bool {
        self.drawn_size.x >= size.x && self.drawn_size.y >= size.y
    }

    /// Returns a letter's state under a rule with two, or `None` if it is not a cell.
    fn one_of_two_states(
        &mut self,
        letter: u8,
        metadata: &Metadata,
    ) -> Result<Option<State>, ReadError> {
        let many_states = |letter| metadata.unsupported_state(char::from(letter));
        let is_alive = match letter {
            b'o' | b'b' => return Ok(Some((letter == b'o').into())),
            b'.' | b'A' | b'a' => {
                self.has_state_letters = true;
                letter != b'.'
            }
            // Some files are in capitals, and old ones mark some live cells with x, y and z.
            b'B' | b'O' | b'X' | b'Y' | b'Z' | b'x'..=b'z' => {
                self.substitute_letter = Some(letter);
                letter != b'B'
            }
            b'C'..=b'X' => return Err(many_states(letter)),
            _ => return Ok(None),
        };
        match self.substitute_letter {
            Some(letter) if self.has_state_letters => Err(many_states(letter)),
            _ => Ok(Some(is_alive.into())),
        }
    }

    /// Does the same under a rule with more states.
    fn one_of_many_states(
        &mut self,
        letter: u8,
        metadata: &Metadata,
    ) -> Result<Option<State>, ReadError> {
        let prefix = self.prefix.take();
        let state = match (prefix, letter) {
            (None, b'.' | b'b') => 0,
            (None, b'o') => 1,
            (None, b'A'..=b'X' | b'a' | b'c'..=b'f') => usize::from(letter & 31),
            (Some(prefix), b'A'..=b'X') => {
                24 * usize::from(prefix - b'o') + usize::from(letter & 31)
            }
            _ => return Ok(None),
        };
        if state >= metadata.states() {
            let letters = prefix.into_iter().chain([letter]).map(char::from);
            return Err(metadata.unsupported_state(String::from_iter(letters)));
        }
        Ok(Some(state as State))
    }
}

impl FormatParser for RleParser {
    fn accepts(&self, text: &str) -> bool {
        !text.starts_with('#')
    }

    fn parse_header<'a>(
        &mut self,
        line: Line<'a>,
        metadata: &mut Metadata,
    ) -> Result<&'a str, ReadError> {
        let mut scanner = Scanner(line.text);
        let bad_header = || ReadError::bad_header(line.text.trim_ascii());
        while !self.is_past_header && !scanner.is_empty() {
            if scanner.take_key("x") {
                self.stated_size.get_or_insert_default().x =
                    take_side(&mut scanner).ok_or_else(bad_header)?;
            } else if scanner.take_key("y") {
                self.stated_size.get_or_insert_default().y =
                    take_side(&mut scanner).ok_or_else(bad_header)?;
            } else if scanner.take("rule") || self.expects_rule {
                scanner.take_assignment();
                self.expects_rule = scanner.is_empty();
                metadata.set_pending_rule(take_header_value(&mut scanner, false), line.number);
            } else if let Some(key) = scanner.take_any_key() {
                if !is_ignorable(key, take_header_value(&mut scanner, true)) {
                    return Err(bad_header());
                }
            } else {
                self.is_past_header = true;
            }
        }
        Ok(scanner.0)
    }

    fn parse_cells(&mut self, line: Line, output: &mut Output) -> Result<(), ReadError> {
        let has_many_states = output.metadata.states() > 2;
        for (offset, byte) in line.text.bytes().enumerate() {
            match (byte, self.count) {
                (b'0'..=b'9' | b'$' | b'!', _) if self.prefix.is_some() => {
                    return Err(self.unexpected(&char::from(byte).to_string()));
                }
                (b'p'..=b'y', _) if has_many_states && self.prefix.is_none() => {
                    self.prefix = Some(byte)
                }
                (b'0'..=b'9', count) => self.count = Some(append_digit(count.unwrap_or(0), byte)),
                (b' ' | b'\t', _) => {}
                (_, Some(0)) => return Err(self.unexpected("0")),
                // Some programs leave a count here. It is harmless if no cells are missing.
                (b'!', Some(_)) if !self.stated_size.is_some_and(|size| self.fills(size)) => {
                    return Err(ReadError::Truncated);
                }
                (b'!', _) => {
                    self.is_done = true;
                    break;
                }
                (b'$', _) => {
                    let rows = self.count.take().unwrap_or(1);
                    self.cursor = point(0, (self.cursor.y + rows).min(MAX_NUMBER));
                }
                _ => {
                    let state = match has_many_states {
                        true => self.one_of_many_states(byte, &output.metadata)?,
                        false => self.one_of_two_states(byte, &output.metadata)?,
                    };
                    let Some(state) = state else {
                        let character = line.text[offset..].chars().next();
                        return Err(self.unexpected(&character.unwrap_or_default().to_string()));
                    };
                    let length = self.count.take().unwrap_or(1);
                    if state > 0 {
                        output.cells.add_run_of(state, self.cursor, length)?;
                    }
                    self.cursor.x = (self.cursor.x + length).min(MAX_NUMBER);
                    self.drawn_size =
                        point(self.drawn_size.x.max(self.cursor.x), self.cursor.y + 1);
                }
            }
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.is_done
    }

    fn finish(&mut self, output: &mut Output) -> Result<(), ReadError> {
        // The closing `!` may be missing if the cells fill the stated size, or else have two rows.
        let is_filled = self.count.is_none()
            && self.prefix.is_none()
            && self.fills(self.stated_size.unwrap_or(point(1, 2)));
        if !self.is_done && !is_filled {
            return Err(ReadError::Truncated);
        }
        output.metadata.size = self.stated_size.or(Some(self.drawn_size));
        Ok(())
    }

    fn unexpected(&self, text: &str) -> ReadError {
        ReadError::unexpected(text, "RLE")
    }
}
