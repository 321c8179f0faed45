//! The first pass: finds which format a file holds and where the pattern starts.
//!
//! A format's own header settles both at once. Without one, the first line that is neither a
//! comment nor prose starts the pattern, and the lines after it show how its rows are laid out.

use super::apgcode::{self, Apgcode};
use super::body::{Body, Parser, Start, unexpected};
use super::life106::Life106;
use super::lines::Line;
use super::macrocell::Macrocell;
use super::marks::{COLUMN_SEPARATORS, Mark, SEPARATORS, fields, unquoted};
use super::marks::{is_comment, is_mostly_cells, is_prose, is_row};
use super::notes::{at_line, bad_header, is_bare_rule};
use super::picture::{Layout, Picture, block_corner};
use super::rle::{self, Rle};
use super::words::Words;
use crate::pattern::error::ReadError;
use crate::quote::Quote;

/// How much of a pattern without a header is looked at.
const SAMPLE_BYTES: usize = 256 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Rle,
    Life105,
    Life106,
    Macrocell,
    Apgcode,
    Rows,
}

#[derive(Default)]
pub struct Survey {
    found: Option<(Kind, Start)>,
    /// A pattern inside a comment or a sentence, which counts only if there is no other.
    mentioned: Option<(Kind, Start)>,
    /// The first line that is neither prose nor cells. If cells follow, it is a damaged part of
    /// them. With it goes the complaint in case they are RLE.
    damaged: Option<(Start, ReadError)>,
    /// The first `#P` line, which starts Life 1.05 that has lost its header.
    first_block: Option<Start>,
    /// What was found so far is only a line of this character, which may just underline a title.
    ruler: Option<char>,
    refusal: Option<ReadError>,
    rows: Rows,
    has_header: bool,
    has_comments: bool,
    /// Lines that are neither comments nor cells.
    prose_lines: u32,
    in_rows: bool,
}

/// What the rows of a picture or a grid look like.
#[derive(Default)]
struct Rows {
    lines: u32,
    /// Which of the [`SEPARATORS`] occur.
    separators: [bool; 5],
    has_inner_space: bool,
    has_inner_tab: bool,
    /// Some cells stand side by side without a separator.
    has_runs: bool,
    has_life: bool,
    declared_separator: Option<char>,
    labelled: bool,
}

impl Survey {
    /// Returns true once it has seen enough.
    pub fn look_at(&mut self, line: Line) -> Result<bool, ReadError> {
        let text = line.text.trim_ascii();
        if line.starts && !text.is_empty() {
            self.has_header = self.header(line)?;
            if self.has_header {
                return Ok(true);
            }
            self.in_rows = self.classify(line);
        }
        if self.in_rows {
            self.rows.look_at(line);
        }
        Ok(self.found.is_some_and(|(_, start)| line.position > start.position + SAMPLE_BYTES))
    }

    /// Returns whether the line is a format's header.
    fn header(&mut self, line: Line) -> Result<bool, ReadError> {
        let mut words = Words(line.text);
        // These headers say nothing more, so the pattern starts at the end of their line.
        let mut start = Start { position: line.position, offset: line.text.len() };
        let kind = if words.take("[m2]") {
            Kind::Macrocell
        } else if words.take("#life") && words.take("1.0") {
            match words.natural() {
                Some(5) if words.is_empty() => Kind::Life105,
                Some(6) if words.is_empty() => Kind::Life106,
                _ => return Err(bad_header(line.text.trim_ascii())),
            }
        } else if let Some(offset) = rle::find_header(line.text) {
            start.offset = offset;
            if is_comment(line.text.trim_ascii()) {
                if line.text[offset..].contains(['$', '!']) {
                    self.mentioned.get_or_insert((Kind::Rle, start));
                }
                return Ok(false);
            }
            Kind::Rle
        } else if is_script(line.text) {
            return Err(ReadError::IsScript);
        } else {
            return Ok(false);
        };
        self.found = Some((kind, start));
        Ok(true)
    }

    /// Returns whether the line is a row of cells.
    fn classify(&mut self, line: Line) -> bool {
        let text = line.text.trim_ascii();
        let start = Start { position: line.position, offset: 0 };
        let code = apgcode::find(line.text).map(|offset| Start { offset, ..start });
        let is_comment = is_comment(text) && !is_mostly_cells(text);
        let kind = if is_row(text) && !Words(text).is("#o") {
            Kind::Rows
        } else if is_comment {
            self.has_comments = true;
            if block_corner(text).is_some() {
                self.first_block.get_or_insert(start);
            }
            self.drop_ruler();
            return false;
        } else if rle::is_cells(text) {
            Kind::Rle
        } else if apgcode::find(text) == Some(0) {
            Kind::Apgcode
        } else {
            self.prose_lines += 1;
            self.drop_ruler();
            if self.found.is_none() {
                self.mentioned = self.mentioned.or(code.map(|start| (Kind::Apgcode, start)));
                self.preamble(text, start, line.number);
            }
            return false;
        };
        let rivals_ruler = |ruler: char| {
            let alive = ruler == '#';
            text.chars()
                .filter_map(Mark::of)
                .any(|mark| mark.alive == alive && mark.symbol != ruler)
        };
        if self.ruler.is_some_and(|ruler| kind != Kind::Rows || rivals_ruler(ruler)) {
            self.drop_ruler();
        }
        let ruler = match ['#', '-', '_']
            .into_iter()
            .find(|&ruler| text.trim_end_matches(ruler).is_empty())
        {
            // A spreadsheet may have empty rows above its title.
            None if text.trim_end_matches([';', '\t', '|', ',', ' ', '"']).is_empty() => Some(','),
            ruler => ruler,
        };
        self.ruler = ruler.filter(|_| self.found.is_none() || self.ruler == ruler);
        self.found.get_or_insert((kind, start));
        kind == Kind::Rows
    }

    fn drop_ruler(&mut self) {
        if self.ruler.take().is_some() {
            self.found = None;
            self.rows =
                Rows { declared_separator: self.rows.declared_separator, ..Rows::default() };
        }
    }

    /// A line ahead of the cells that is no comment.
    fn preamble(&mut self, text: &str, start: Start, number: u32) {
        let mut words = Words(text.trim_start_matches('"'));
        if words.take("sep=") {
            self.rows.declared_separator = Some(words.0.chars().next().unwrap_or('\t'));
        } else if apgcode::is_only_a_name(text) {
            self.refusal = Some(ReadError::ApgcodeWithoutCells { text: Quote::of(text) });
        } else if is_prose(text) || words.key("rule") || is_bare_rule(text) || counts_columns(text)
        {
            // A heading over every column but the first leaves that one to the rows' names.
            let mut headings = text.split(COLUMN_SEPARATORS).map(unquoted);
            self.rows.labelled = headings.next() == Some("") && headings.all(|one| !one.is_empty());
        } else if self.damaged.is_none() {
            self.damaged = Some((start, at_line(number, unexpected(text, "RLE"))));
        }
    }

    pub fn conclude(&mut self) -> Result<Body, ReadError> {
        // A line of dots or stars in a text is part of that text.
        let is_ornament = self.prose_lines > 0 && self.rows.lines < 3 && !self.rows.has_life
            || self.prose_lines > 2 && self.rows.lines == 1;
        let found = self.found.filter(|&(kind, _)| kind != Kind::Rows || !is_ornament);
        let Some((kind, mut start)) = found.or(self.mentioned) else {
            return Err(self.refusal.take().unwrap_or(match self {
                Survey { prose_lines: 1.., .. } => ReadError::NoPattern,
                Survey { has_comments: true, .. } => ReadError::OnlyComments,
                _ => ReadError::EmptyFile,
            }));
        };
        let parser: Box<dyn Parser> = match kind {
            Kind::Rle => Box::new(Rle::default()),
            Kind::Life106 => Box::new(Life106),
            Kind::Macrocell => Box::new(Macrocell::default()),
            Kind::Apgcode => Box::new(Apgcode::default()),
            Kind::Rows if self.first_block.is_none() => Box::new(Picture::new(self.rows.layout())),
            Kind::Rows | Kind::Life105 => Box::new(Picture::new(Layout::Blocks)),
        };
        if kind == Kind::Rows {
            start = self.first_block.map_or(start, |block| block.min(start));
        }
        match self.damaged.take().filter(|(damaged, _)| !self.has_header && *damaged < start) {
            Some((_, complaint)) if kind == Kind::Rle => return Err(complaint),
            Some((damaged, _)) if kind == Kind::Rows => start = damaged,
            _ => {}
        }
        Ok(Body::new(parser, start))
    }
}

/// Golly's scripts hold pieces of RLE, but none of them is the pattern that the script builds.
fn is_script(text: &str) -> bool {
    ["local g = golly()", "import golly", "from glife"].iter().any(|start| Words(text).take(start))
}

/// Whether a line numbers the columns, as `1,2,3` does.
fn counts_columns(text: &str) -> bool {
    let mut next = None;
    let mut columns = 0;
    let counts = fields(text).all(|field| {
        columns += 1;
        let mut words = Words(field);
        let number = words.natural().filter(|_| words.is_empty());
        let expected = next.replace(number.unwrap_or(0) + 1);
        number.is_some_and(|number| expected.map_or(number < 2, |expected| expected == number))
    });
    counts && columns > 2
}

impl Rows {
    fn look_at(&mut self, line: Line) {
        let text = line.text.trim_ascii();
        self.lines += u32::from(line.starts && !text.is_empty());
        for (seen, separator) in self.separators.iter_mut().zip(SEPARATORS) {
            *seen |= line.text.contains(separator);
        }
        self.has_inner_space |= text.contains([' ', '\t']);
        self.has_inner_tab |= text.contains('\t');
        for field in fields(text) {
            let mark = Mark::of_field(field);
            self.has_runs |= mark.is_none();
            self.has_life |= mark.is_none_or(|mark| mark.alive)
                && !field.trim_end_matches(['.', '-', '_']).is_empty();
        }
    }

    fn layout(&self) -> Layout {
        let separator = match self.separators {
            _ if self.declared_separator.is_some() => self.declared_separator,
            [true, ..] => Some(';'),
            [_, _, true, ..] => Some('|'),
            [_, true, _, true, _] if self.has_inner_tab => Some('\t'),
            [_, _, _, true, _] => Some(','),
            _ if self.has_runs => None,
            [_, true, ..] if self.has_inner_tab || !self.has_inner_space => Some('\t'),
            _ => self.has_inner_space.then_some(' '),
        };
        match separator {
            Some(separator) => Layout::Grid { separator, labelled: self.labelled },
            None if self.lines == 1 && self.has_inner_space => Layout::OneLine,
            None => Layout::Plain,
        }
    }
}
