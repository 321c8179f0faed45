//! Everything in a file but its cells: name, comments, rule, board, position and generation.

use crate::error::ReadError;
use crate::read::surface as grid;
use crate::read::text::scanner::Words;
use crate::{Pattern, Tree, file_origin};
use rules::Quote;
use rules::Rule;
use rules::geometry::{LIMIT, Point, Rect, Surface, point};

pub const LONGEST_NAME: usize = 200;
pub const LONGEST_COMMENT_LINE: usize = 2000;
pub const LONGEST_COMMENTS: usize = 32 << 10;

/// Our macrocell files announce their last line in their first, so that a cut shows.
pub const END_PROMISE: &str = "ends with #end";
pub const END_LINE: &str = "#end";

#[derive(Default)]
pub struct Notes {
    pub pattern: Pattern,
    /// A rule as written, and its line. It is judged only once cells follow, as a later one wins.
    pending_rule: Option<(String, u32)>,
    /// The rule has the extra colours of LifeHistory.
    pub history: bool,
    /// Where `#CXRLE` puts the data's top-left corner.
    pub position: Option<Point>,
    /// The cells are drawn at the file's own coordinates, not from a corner.
    pub absolute: bool,
    /// The header says that a last line closes the file.
    pub awaits_end: bool,
    /// The width and height that the file states or draws.
    pub extent: Option<Point>,
}

/// At most `most` bytes of the text, without spaces at the end.
pub fn shortened(text: &str, most: usize) -> &str {
    text[..text.floor_char_boundary(most)].trim_end_matches([' ', '\t', '\n'])
}

pub fn at_line(number: u32, cause: ReadError) -> ReadError {
    ReadError::AtLine { line: number, cause: Box::new(cause) }
}

pub fn bad_header(text: &str) -> ReadError {
    ReadError::BadHeader { text: Quote::of(text) }
}

/// Whether a line is nothing but a rule such as `B36/S23`, supported or not.
pub fn is_bare_rule(text: &str) -> bool {
    // As a spreadsheet saves it.
    let text = text.trim_start_matches('"').trim_end_matches(['"', ',', ';', '\t']);
    let is_a_rule = match text.as_bytes() {
        [b'B' | b'b' | b'S', b'0'..=b'9', ..] => text.contains('/') || text.contains("_S"),
        [b'W' | b'w', b'0'..=b'9', rest @ ..] => {
            rest.iter().take_while(|&&next| next != b':').all(u8::is_ascii_digit)
        }
        [b'M', b'A', b'P', ..] => Rule::parse(text.split(':').next().unwrap_or(text)).is_ok(),
        _ => false,
    };
    is_a_rule && !text.contains([' ', '$'])
}

/// The end of `written` that matches the `rest` of `text`.
fn same_rest<'a>(text: &str, rest: &'a str, written: &'a str) -> &'a str {
    written.strip_prefix(&text[..text.len() - rest.len()]).unwrap_or(rest)
}

impl Notes {
    /// Reads a comment line or a line ahead of the cells. `text` is trimmed and free of markup,
    /// while a name or a comment is taken from the line as `written`.
    pub fn read(&mut self, text: &str, written: &str, number: u32) -> Result<(), ReadError> {
        let mut words = Words(text);
        let original = |rest| same_rest(text, rest, written);
        match text.as_bytes() {
            [b'!', b' ', ..] | [b'#', b' ', ..] => self.comment(original(&text[1..])),
            [b'!', ..] => {
                words.take("!");
                if words.key("name") {
                    self.name(original(words.0));
                } else if words.key("rule") {
                    self.propose_rule(words.rest(), number);
                } else if { words }.key("pos") {
                    self.position_and_generation(words)?;
                } else {
                    self.comment(original(words.0));
                }
            }
            [b'#', ..] => self.tagged(text, written, number)?,
            _ if words.take("[m2]") => {
                self.awaits_end = text.to_ascii_lowercase().contains(END_PROMISE);
            }
            _ if words.key("rule") || words.key("regel") => {
                self.propose_rule(words.rest().trim_matches(['"', '\'', ';']), number);
            }
            _ if is_bare_rule(text) => self.propose_rule(text.trim_start_matches('"'), number),
            _ => self.rule_in_code(text, number),
        }
        Ok(())
    }

    /// Heeds `"rule": "B36/S23"` or `rule = 'B36/S23'` beside an array.
    pub fn rule_in_code(&mut self, text: &str, number: u32) {
        let Some((_, rest)) = text.split_once("rule") else { return };
        let mut parts = rest.trim_start_matches(['"', '\'']).split(['"', '\'']);
        if let (Some(":" | "="), Some(rule)) = (parts.next().map(str::trim_ascii), parts.next()) {
            self.propose_rule(rule, number);
        }
    }

    fn tagged(&mut self, line: &str, written: &str, number: u32) -> Result<(), ReadError> {
        let original = |rest| same_rest(line, rest, written);
        let text = &line[1..];
        let (tag, value) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
        let mut words = Words(value);
        match tag.to_ascii_lowercase().as_bytes() {
            b"cxrle" => self.position_and_generation(words)?,
            b"c" | b"d" | b"o" => self.comment(original(value)),
            b"n" => self.name(original(value)),
            b"g" => self.generation(words.natural().filter(|_| words.is_empty()), line)?,
            // In RLE, `#R` and `#P` give a position that Golly ignores.
            b"r" if words.only_point().is_some() => {}
            b"r" | b"rule" => {
                let _ = words.take("=") || words.take(":");
                self.propose_rule(words.rest(), number);
            }
            b"p" | b"life" => {}
            _ => self.comment(original(text)),
        }
        Ok(())
    }

    fn name(&mut self, name: &str) {
        let name = name.trim_ascii();
        if self.pattern.name.is_empty() {
            self.pattern.name = shortened(name, LONGEST_NAME).into();
        } else {
            self.comment(name);
        }
    }

    pub fn comment(&mut self, text: &str) {
        let comments = &mut self.pattern.comments;
        if !comments.is_empty() && comments.len() < LONGEST_COMMENTS {
            comments.push('\n');
        }
        let room = LONGEST_COMMENT_LINE.min(LONGEST_COMMENTS - comments.len());
        comments.push_str(shortened(text.strip_prefix(' ').unwrap_or(text), room));
    }

    fn position_and_generation(&mut self, mut words: Words) -> Result<(), ReadError> {
        let text = words.rest();
        while !words.is_empty() {
            if words.key("pos") {
                self.position = Some(words.point().ok_or_else(|| bad_header(text))?);
            } else if words.key("gen") {
                self.generation(words.natural(), text)?;
            } else if words.any_key().is_some() {
                words.value();
            } else {
                return Err(bad_header(text));
            }
            words.skip_separators();
        }
        Ok(())
    }

    fn generation(&mut self, value: Option<i64>, text: &str) -> Result<(), ReadError> {
        match value {
            Some(value @ ..=LIMIT) => self.pattern.generation = value as u64,
            Some(_) => return Err(ReadError::TooFar),
            None => return Err(bad_header(text)),
        }
        Ok(())
    }

    pub fn propose_rule(&mut self, text: &str, number: u32) {
        self.pending_rule =
            Some((text.trim_end_matches([' ', '\t', ',', ';', '"']).into(), number));
    }

    /// Accepts or refuses the rule that was proposed last.
    pub fn settle_rule(&mut self) -> Result<(), ReadError> {
        let Some((text, number)) = self.pending_rule.take() else { return Ok(()) };
        self.set_rule(&text).map_err(|cause| at_line(number, cause))
    }

    fn set_rule(&mut self, text: &str) -> Result<(), ReadError> {
        let (rule, board) = text.split_once(':').unwrap_or((text, ""));
        let rule = rule.trim_ascii();
        let plain = ["history", "super"].iter().find_map(|suffix| {
            let (front, end) = rule.split_at_checked(rule.len().checked_sub(suffix.len())?)?;
            Rule::parse(front).ok().filter(|_| Words(end).is(suffix))
        });
        self.history = plain.is_some();
        self.pattern.rule = Some(plain.map_or_else(|| Rule::parse(rule), Ok)?);
        self.pattern.surface = (!board.is_empty())
            .then(|| grid::surface(board))
            .transpose()
            .map_err(|cause| ReadError::UnsupportedBoard { text: Quote::of(board), cause })?;
        Ok(())
    }

    /// Puts the cells in their place and checks that they may lie there.
    pub fn complete(self, cells: Tree) -> Result<Pattern, ReadError> {
        let drawn = cells.view().bounds();
        let frame =
            self.extent.map(|size| Rect { width: size.x, height: size.y, ..Rect::default() });
        let frame = frame.filter(|frame| frame.width > 0 && frame.height > 0);
        let shift = self.shift(frame, drawn);
        let mut pattern = self.pattern;
        let surface = pattern.surface.unwrap_or(Surface::Plane);
        if drawn.is_some_and(|drawn| !surface.rect().covers(drawn.moved(shift))) {
            return Err(surface.size().map_or(ReadError::TooFar, |size| ReadError::OutsideBoard {
                width: size.width,
                height: size.height,
            }));
        }
        pattern.frame = frame
            .filter(|frame| drawn.is_none_or(|drawn| frame.covers(drawn)))
            .map(|frame| frame.moved(shift))
            .filter(|&frame| surface.rect().covers(frame));
        if drawn.is_some() {
            pattern.cells = cells.moved(shift);
        }
        pattern.comments = shortened(&pattern.comments, LONGEST_COMMENTS).into();
        Ok(pattern)
    }

    /// Where the point 0,0 of the file's data belongs.
    fn shift(&self, frame: Option<Rect>, drawn: Option<Rect>) -> Point {
        let origin = file_origin(self.pattern.surface);
        let board = match (self.position, self.pattern.surface) {
            _ if self.absolute => return origin,
            (Some(position), _) => return origin + position,
            (None, None) => return origin,
            (None, Some(surface)) => surface.rect(),
        };
        // Golly centres the stated size if the board holds it, and else starts in the corner.
        let as_stated = match frame {
            Some(frame) if board.covers(frame) => origin - frame.centre(),
            _ => point(0, 0),
        };
        match drawn {
            Some(drawn) if !board.covers(drawn.moved(as_stated)) => origin - drawn.centre(),
            _ => as_stated,
        }
    }
}
