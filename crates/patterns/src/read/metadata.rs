//! Reads everything in a file but its cells: name, comments, rule, surface, position and generation.

use super::line_kinds::is_bare_rule;
use super::surface::parse_surface;
use super::text::scanner::Scanner;
use super::{END_PROMISE, ReadOptions};
use crate::{Pattern, ReadError, Tree, file_origin};
use rules::geometry::{LIMIT, Point, Rect, Size, Surface, point, rect};
use rules::{Quote, Rule};

pub const MAX_NAME_BYTES: usize = 200;
pub const MAX_COMMENT_LINE_BYTES: usize = 2000;
pub const MAX_COMMENTS_BYTES: usize = 32 << 10;

#[derive(Default)]
pub struct Metadata {
    pub pattern: Pattern,
    /// A rule's text and line number. It is parsed only once cells follow, since a later rule wins.
    pending_rule: Option<(String, u32)>,
    pub options: ReadOptions,
    /// Where `#CXRLE` puts the top-left corner of the data.
    pub position: Option<Point>,
    /// Whether the file gives the cells' coordinates, instead of drawing them from a corner.
    pub has_absolute_coordinates: bool,
    /// Whether a macrocell header promises the [`END_LINE`](super::END_LINE).
    pub expects_end_line: bool,
    /// The width and height that the file states or draws.
    pub size: Option<Point>,
    /// Whether a line above a picture states `size`, which makes the picture a whole board.
    pub is_whole_board: bool,
}

/// Returns at most `max_bytes` of the text, without white space at the end.
pub fn truncate(text: &str, max_bytes: usize) -> &str {
    text[..text.floor_char_boundary(max_bytes)].trim_end_matches([' ', '\t', '\n'])
}

/// Given `rest`, an end of the cleaned line `text`, returns the same part of the `original` line.
fn original_rest<'a>(text: &str, rest: &'a str, original: &'a str) -> &'a str {
    original.strip_prefix(&text[..text.len() - rest.len()]).unwrap_or(rest)
}

impl Metadata {
    /// Reads a comment or a line of prose. `text` is trimmed and free of markup. Names and comments
    /// are taken from the `original` line, so that they stay as their author wrote them.
    pub fn parse_line(&mut self, text: &str, original: &str, number: u32) -> Result<(), ReadError> {
        let mut scanner = Scanner(text);
        let as_written = |rest| original_rest(text, rest, original);
        if text.starts_with("! ") || text.starts_with("# ") {
            self.add_comment(as_written(&text[1..]));
        } else if scanner.take("!") {
            if scanner.take_key("name") {
                self.set_name(as_written(scanner.0));
            } else if scanner.take_key("rule") {
                self.set_pending_rule(scanner.rest(), number);
            } else if scanner.has_key("pos") {
                self.parse_position_and_generation(scanner)?;
            } else {
                self.add_comment(as_written(scanner.0));
            }
        } else if text.starts_with('#') {
            self.parse_tagged_line(text, original, number)?;
        } else if scanner.take("[m2]") {
            self.expects_end_line = text.to_ascii_lowercase().contains(END_PROMISE);
        } else if scanner.take_key("rule") || scanner.take_key("regel") {
            self.set_pending_rule(scanner.rest().trim_matches(['"', '\'', ';']), number);
        } else if is_bare_rule(text) {
            self.set_pending_rule(text.trim_start_matches('"'), number);
        } else {
            self.find_rule_in_code(text, number);
        }
        Ok(())
    }

    /// Looks for `"rule": "B36/S23"` or `rule = 'B36/S23'` beside an array.
    pub fn find_rule_in_code(&mut self, text: &str, number: u32) {
        let Some((_, rest)) = text.split_once("rule") else { return };
        let mut parts = rest.trim_start_matches(['"', '\'']).split(['"', '\'']);
        if let (Some(":" | "="), Some(rule)) = (parts.next().map(str::trim_ascii), parts.next()) {
            self.set_pending_rule(rule, number);
        }
    }

    /// Reads a line such as `#N Glider` or `#CXRLE Pos=0,0`.
    fn parse_tagged_line(
        &mut self,
        text: &str,
        original: &str,
        number: u32,
    ) -> Result<(), ReadError> {
        let as_written = |rest| original_rest(text, rest, original);
        let rest = &text[1..];
        let (tag, value) = rest.split_at(rest.bytes().take_while(u8::is_ascii_alphabetic).count());
        let mut scanner = Scanner(value);
        match tag.to_ascii_lowercase().as_bytes() {
            b"cxrle" => self.parse_position_and_generation(scanner)?,
            b"c" | b"d" | b"o" => self.add_comment(as_written(value)),
            b"n" => self.set_name(as_written(value)),
            b"g" => match scanner.parse_unsigned() {
                Some(generation) => self.set_generation(generation)?,
                None => return Err(ReadError::bad_header(text)),
            },
            // In RLE, `#R` and `#P` give a position that Golly ignores.
            b"r" if scanner.parse_point().is_some() => {}
            b"p" | b"life" | b"mcell" => {}
            b"r" | b"rule" => {
                scanner.take_assignment();
                self.set_pending_rule(scanner.rest(), number);
            }
            _ => self.add_comment(as_written(rest)),
        }
        Ok(())
    }

    /// Sets the name. Any further name becomes a comment.
    fn set_name(&mut self, name: &str) {
        let name = name.trim_ascii();
        if self.pattern.name.is_empty() {
            self.pattern.name = truncate(name, MAX_NAME_BYTES).into();
        } else {
            self.add_comment(name);
        }
    }

    pub fn add_comment(&mut self, text: &str) {
        let comments = &mut self.pattern.comments;
        if !comments.is_empty() && comments.len() < MAX_COMMENTS_BYTES {
            comments.push('\n');
        }
        let room = MAX_COMMENT_LINE_BYTES.min(MAX_COMMENTS_BYTES - comments.len());
        comments.push_str(truncate(text.strip_prefix(' ').unwrap_or(text), room));
    }

    /// Reads `Pos=x,y Gen=n`, and skips any other keys.
    fn parse_position_and_generation(&mut self, mut scanner: Scanner) -> Result<(), ReadError> {
        let text = scanner.rest();
        let bad_header = || ReadError::bad_header(text);
        while !scanner.is_empty() {
            if scanner.take_key("pos") {
                self.position = Some(scanner.take_point().ok_or_else(bad_header)?);
            } else if scanner.take_key("gen") {
                self.set_generation(scanner.take_unsigned().ok_or_else(bad_header)?)?;
            } else {
                scanner.take_any_key().ok_or_else(bad_header)?;
                scanner.take_value();
            }
            scanner.skip_separators();
        }
        Ok(())
    }

    fn set_generation(&mut self, generation: i64) -> Result<(), ReadError> {
        if generation > LIMIT {
            return Err(ReadError::NumberTooLarge);
        }
        self.pattern.generation = generation as u64;
        Ok(())
    }

    pub fn set_pending_rule(&mut self, text: &str, number: u32) {
        let text = text.trim_end_matches([' ', '\t', ',', ';', '"']);
        self.pending_rule = Some((text.into(), number));
    }

    /// Parses the pending rule, if there is one. An error names the line on which the rule stood.
    pub fn apply_pending_rule(&mut self) -> Result<(), ReadError> {
        let Some((text, number)) = self.pending_rule.take() else { return Ok(()) };
        self.parse_rule(&text).map_err(|error| error.at_line(number))
    }

    /// Returns the rule that gives the cells' states their meaning.
    pub fn rule(&self) -> &Rule {
        self.pattern.rule.as_ref().or(self.options.default_rule.as_ref()).unwrap_or(&Rule::LIFE)
    }

    pub fn states(&self) -> usize {
        self.rule().states()
    }

    /// Returns the error for a state that the rule lacks, as the file writes it.
    pub fn unsupported_state(&self, text: impl ToString) -> ReadError {
        let (text, rule) = (Quote::new(text), Quote::new(self.rule()));
        ReadError::UnsupportedState { text, rule, states: self.states() }
    }

    /// Reads a rule with an optional surface, as in `B3/S23:T80,50`.
    fn parse_rule(&mut self, text: &str) -> Result<(), ReadError> {
        let (rule, board) = text.split_once(':').unwrap_or((text, ""));
        self.pattern.rule = Some(self.options.rule_files.parse(rule)?);
        self.pattern.surface = None;
        if !board.is_empty() {
            let to_error = |cause| ReadError::UnsupportedBoard { text: Quote::new(board), cause };
            self.pattern.surface = Some(parse_surface(board).map_err(to_error)?);
        }
        Ok(())
    }

    /// Moves the cells to where the file puts them, and checks that the surface holds them.
    pub fn into_pattern(mut self, cells: Tree) -> Result<Pattern, ReadError> {
        self.pattern.surface = self.pattern.surface.or(self.stated_board());
        let bounds = cells.as_quadtree().bounds();
        let frame = self.size.map(|size| rect(0, 0, size.x, size.y));
        let frame = frame.filter(|frame| frame.width > 0 && frame.height > 0);
        let offset = self.offset(frame, bounds);
        let mut pattern = self.pattern;
        let surface = pattern.surface.unwrap_or(Surface::Plane);
        if let Some(bounds) = bounds {
            if !surface.rect().covers(bounds.translate(offset)) {
                let Some(size) = surface.size() else { return Err(ReadError::NumberTooLarge) };
                return Err(ReadError::OutsideBoard { width: size.width, height: size.height });
            }
            pattern.cells = cells.translate(offset);
        }
        pattern.frame = frame
            .filter(|frame| bounds.is_none_or(|bounds| frame.covers(bounds)))
            .map(|frame| frame.translate(offset))
            .filter(|&frame| surface.rect().covers(frame));
        pattern.comments = truncate(&pattern.comments, MAX_COMMENTS_BYTES).into();
        Ok(pattern)
    }

    /// Returns the board of a picture that states its size, if a board can have that size. A
    /// picture with a position is a part of the plane.
    fn stated_board(&self) -> Option<Surface> {
        let size = self.size.filter(|_| self.is_whole_board && self.position.is_none())?;
        Size::new(size.x.try_into().ok()?, size.y.try_into().ok()?).map(Surface::Torus)
    }

    /// Returns where on the surface the point 0,0 of the file's data belongs.
    fn offset(&self, frame: Option<Rect>, bounds: Option<Rect>) -> Point {
        let origin = file_origin(self.pattern.surface);
        if self.has_absolute_coordinates {
            return origin;
        }
        if let Some(position) = self.position {
            return origin + position;
        }
        let Some(board) = self.pattern.surface.map(Surface::rect) else { return origin };
        // Golly centres the stated size if the board holds it, and otherwise starts in the corner.
        let as_in_golly = match frame {
            Some(frame) if board.covers(frame) => origin - frame.centre(),
            _ => point(0, 0),
        };
        match bounds {
            Some(bounds) if !board.covers(bounds.translate(as_in_golly)) => {
                origin - bounds.centre()
            }
            _ => as_in_golly,
        }
    }
}
