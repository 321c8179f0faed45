//! The second pass: hands each line to the notes or to the format's parser, and passes over the
//! prose around a pattern but not within it.

use crate::Tree;
use crate::error::ReadError;
use crate::read::metadata::{Notes, at_line};
use crate::read::symbols::{is_comment, is_prose};
use crate::read::text::joined_lines::comment_lines;
use crate::read::text::lines::Line;
use crate::read::tree_builder::{Assembly, Canvas};
use rules::Quote;

/// What a parser fills in.
#[derive(Default)]
pub struct Sheet {
    pub notes: Notes,
    pub canvas: Canvas,
    /// The cells of a file that is a tree already.
    pub tree: Option<Tree>,
}

pub trait Parser {
    /// Whether this trimmed line is the parser's, though it looks like a comment or like prose.
    fn claims(&self, _text: &str) -> bool {
        false
    }

    /// Takes the header off the front of a line, and gives back the rest.
    fn header<'a>(&mut self, line: Line<'a>, _notes: &mut Notes) -> Result<&'a str, ReadError> {
        Ok(line.text)
    }

    fn feed(&mut self, line: Line, sheet: &mut Sheet) -> Result<(), ReadError>;

    /// Whether the cells have ended, so that all else is commentary.
    fn is_done(&self) -> bool {
        false
    }

    fn finish(&mut self, sheet: &mut Sheet) -> Result<(), ReadError>;

    /// Why this text is refused.
    fn unexpected(&self, text: &str) -> ReadError;
}

pub fn unexpected(text: &str, format: &'static str) -> ReadError {
    ReadError::Unexpected { text: Quote::of(text), format }
}

/// Where the pattern begins: a line's position, and a byte in its text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Start {
    pub position: usize,
    pub offset: usize,
}

pub struct Body {
    parser: Box<dyn Parser>,
    start: Start,
    pub sheet: Sheet,
    /// The current line is the parser's, in all its pieces.
    feeding: bool,
    /// The number of the last line with cells.
    last_fed: Option<u32>,
    /// The complaint about prose that followed cells, made only if more cells follow it.
    interruption: Option<ReadError>,
}

impl Body {
    pub fn new(parser: Box<dyn Parser>, start: Start) -> Body {
        let sheet = Sheet::default();
        Body { parser, start, sheet, feeding: false, last_fed: None, interruption: None }
    }

    pub fn take(&mut self, mut line: Line) -> Result<(), ReadError> {
        let number = line.number;
        let locate = |cause| at_line(number, cause);
        if line.position == self.start.position {
            let (before, text) = line.text.split_at(self.start.offset);
            let written = line.as_written();
            let written = written.strip_suffix(text.trim_ascii_end()).unwrap_or(before);
            let mut written = comment_lines(written.trim_ascii());
            for part in comment_lines(before.trim_ascii()) {
                let written = written.next().unwrap_or(part);
                self.sheet.notes.read(part, written, number).map_err(locate)?;
            }
            (line.text, self.feeding) = (text, true);
        } else if line.starts {
            self.feeding = self.sort(line).map_err(locate)?;
        }
        if !self.feeding || self.parser.is_done() {
            return Ok(());
        }
        line.text = self.parser.header(line, &mut self.sheet.notes).map_err(locate)?;
        if !line.text.trim_ascii().is_empty() {
            if let Some(complaint) = self.interruption.take() {
                return Err(complaint);
            }
            self.sheet.notes.settle_rule()?;
            self.last_fed = Some(number);
        }
        self.parser.feed(line, &mut self.sheet).map_err(locate)
    }

    /// Deals with a line that is not the parser's, or else returns true.
    fn sort(&mut self, line: Line) -> Result<bool, ReadError> {
        let (text, notes) = (line.text.trim_ascii(), &mut self.sheet.notes);
        let is_comment = is_comment(text);
        if self.parser.is_done() {
            let written = line.as_written();
            let tagged = matches!(written.as_bytes(), [b'#', b'C' | b'c', ..]);
            notes.comment(if tagged { &written[2..] } else { &written });
        } else if line.position < self.start.position {
            notes.read(text, &line.as_written(), line.number)?;
        } else if text.is_empty() || self.parser.claims(text) || !is_comment && !is_prose(text) {
            return Ok(true);
        } else {
            notes.read(text, &line.as_written(), line.number)?;
            if !is_comment && self.last_fed.is_some() && self.interruption.is_none() {
                self.interruption = Some(at_line(line.number, self.parser.unexpected(text)));
            }
        }
        Ok(false)
    }

    pub fn finish(&mut self) -> Result<(Assembly, Notes), ReadError> {
        self.sheet.notes.settle_rule()?;
        self.parser.finish(&mut self.sheet).map_err(|cause| match self.last_fed {
            Some(number) => at_line(number, cause),
            None => cause,
        })?;
        let Sheet { notes, canvas, tree } = std::mem::take(&mut self.sheet);
        Ok((tree.map_or_else(|| canvas.assemble(), Assembly::finished), notes))
    }
}
