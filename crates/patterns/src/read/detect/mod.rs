//! The first pass: finds which format a file holds and where the pattern starts.
//!
//! A format's own header settles both at once. Without one, the first line that is neither a
//! comment nor prose starts the pattern, and the lines after it show how its rows are laid out.

mod row_stats;
pub mod signatures;

use crate::error::ReadError;
use crate::read::detect::row_stats::Rows;
use crate::read::formats::apgcode::{self, Apgcode};
use crate::read::formats::array::{Array, Finder, Opening, Tokens};
use crate::read::formats::life106::Life106;
use crate::read::formats::macrocell::Macrocell;
use crate::read::formats::picture::ellipsis::Dots;
use crate::read::formats::picture::stated_size::{StatedSize, cells_in};
use crate::read::formats::picture::{Layout, Picture, Style, block_corner};
use crate::read::formats::rle::{self, Rle};
use crate::read::metadata::{at_line, bad_header, is_bare_rule};
use crate::read::parser::{Body, Parser, Start, unexpected};
use crate::read::symbols::{COLUMN_SEPARATORS, Mark, fields, has_repeat_counts, unquoted};
use crate::read::symbols::{is_comment, is_mostly_cells, is_prose, is_row, moves_the_cursor};
use crate::read::text::joined_lines as joined;
use crate::read::text::lines::Line;
use crate::read::text::scanner::Words;
use rules::Quote;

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
    /// Rows at the end of a comment.
    JoinedRows,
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
    error: Option<ReadError>,
    rows: Rows,
    has_header: bool,
    comment_lines: u32,
    /// Lines that are neither comments nor cells.
    prose_lines: u32,
    in_rows: bool,
    /// As in Golly, rows may have repeat counts only below a comment that begins with `!`.
    may_be_dblife: bool,
    spacing: Spacing,
    size: StatedSize,
    /// Where the lines start that may state the size, until the line after them settles it.
    size_start: Option<Start>,
    code: (Finder, Tokens),
    array: Option<Opening>,
    joined_dots: Dots,
}

/// Whether every line, comments included, has an empty one after it.
#[derive(Default)]
struct Spacing {
    /// Since the last line with text.
    empty_lines: Option<u32>,
    has_close_lines: bool,
    /// The last line was a comment that begins with `!`.
    follows_comment: bool,
    /// Such a comment has another one, or a row, directly below it.
    is_single: bool,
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
            self.look_for_size(text, Start { position: line.position, offset: 0 });
            self.in_rows = self.classify(line);
        }
        if line.starts && (text.is_empty() || self.in_rows || self.found.is_none()) {
            self.spacing.look_at(text, self.in_rows);
        }
        if self.in_rows {
            self.rows.look_at(line);
        }
        self.look_for_array(line);
        let start = self.array.map(|array| array.start).or(self.found.map(|(_, start)| start));
        Ok(start.is_some_and(|start| line.position > start.position + SAMPLE_BYTES))
    }

    fn look_for_array(&mut self, line: Line) {
        let (finder, tokens) = &mut self.code;
        let has_cells = self.found.is_some() && self.ruler.is_none() && !finder.has_candidate();
        if self.array.is_none() && !has_cells && !is_comment(line.text.trim_ascii()) {
            self.array = finder.look_at(tokens, line);
        }
    }

    fn look_for_size(&mut self, text: &str, start: Start) {
        let is_ahead = (self.found.is_none() || self.ruler.is_some()) && !self.size.is_stated();
        if !is_ahead && self.size_start.is_none() {
            return;
        }
        if self.size.take(text) {
            self.size_start.get_or_insert(start);
        } else if is_row(text) || !is_comment(text) && !is_prose(text) {
            let Some(size_start) = self.size_start.take() else { return };
            // `10 10` could be cells too, and is a size only if the next row is that long.
            let is_size =
                self.found.is_none() || self.size.is_width_of(text) && cells_in(text) >= 10;
            if is_size && is_row(text) {
                self.damaged.take_if(|(damaged, _)| *damaged >= size_start);
                self.drop_rows();
            } else {
                self.size = StatedSize::default();
            }
        }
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
        self.may_be_dblife |= text.starts_with('!');
        let kind = if is_row(text) && !Words(text).is("#o") {
            Kind::Rows
        } else if self.may_be_dblife && has_repeat_counts(text) {
            self.rows.has_counts = true;
            Kind::Rows
        } else if self.may_be_dblife && self.found.is_none() && moves_the_cursor(text) {
            self.rows.has_counts = true;
            return false;
        } else if is_comment {
            self.comment_lines += 1;
            if let Some(offset) = joined::find_rows(line.text).filter(|_| self.comment_lines == 1) {
                self.mentioned.get_or_insert((Kind::JoinedRows, Start { offset, ..start }));
                line.text[offset..]
                    .split_ascii_whitespace()
                    .for_each(|row| self.joined_dots.look_at(row));
            }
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
            self.drop_rows();
        }
    }

    fn drop_rows(&mut self) {
        let declared_separator = std::mem::take(&mut self.rows).declared_separator;
        (self.found, self.rows.declared_separator) = (None, declared_separator);
    }

    /// A line ahead of the cells that is no comment.
    fn preamble(&mut self, text: &str, start: Start, number: u32) {
        let mut words = Words(text.trim_start_matches('"'));
        if words.take("sep=") {
            self.rows.declared_separator = Some(words.0.chars().next().unwrap_or('\t'));
        } else if apgcode::is_only_a_name(text) {
            self.error = Some(ReadError::ApgcodeWithoutCells { text: Quote::of(text) });
        } else if is_prose(text) || words.key("rule") || is_bare_rule(text) || counts_columns(text)
        {
            // A heading over every column but the first leaves that one to the rows' names.
            let mut headings = text.split(COLUMN_SEPARATORS).map(unquoted);
            self.rows.labelled = headings.next() == Some("") && headings.all(|one| !one.is_empty());
        } else if self.damaged.is_none() {
            if has_repeat_counts(text) {
                self.error = Some(at_line(number, ReadError::RepeatCounts));
            }
            self.damaged = Some((start, at_line(number, unexpected(text, "RLE"))));
        }
    }

    pub fn conclude(&mut self) -> Result<Body, ReadError> {
        if let Some(array) = self.array.filter(|_| !self.has_header) {
            return Ok(Body::new(Box::new(Array::new(array)), array.start));
        }
        let is_one_line = self.comment_lines + self.prose_lines == 1;
        self.mentioned.take_if(|&mut (kind, _)| kind == Kind::JoinedRows && !is_one_line);
        // A line of dots or stars in a text is part of that text.
        let is_ornament = self.prose_lines > 0 && self.rows.lines < 3 && !self.rows.has_life
            || self.prose_lines > 2 && self.rows.lines == 1;
        let found = self.found.filter(|&(kind, _)| kind != Kind::Rows || !is_ornament);
        let Some((kind, mut start)) = found.or(self.mentioned) else {
            return Err(self.error.take().unwrap_or(match self {
                Survey { prose_lines: 1.., .. } => ReadError::NoPattern,
                Survey { comment_lines: 1.., .. } => ReadError::OnlyComments,
                _ => ReadError::EmptyFile,
            }));
        };
        let parser: Box<dyn Parser> = match kind {
            Kind::Rle => Box::new(Rle::default()),
            Kind::Life106 => Box::new(Life106),
            Kind::Macrocell => Box::new(Macrocell::default()),
            Kind::Apgcode => Box::new(Apgcode::default()),
            _ => Box::new(Picture::new(self.style(kind))),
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

    fn style(&self, kind: Kind) -> Style {
        match kind {
            Kind::Rows if self.first_block.is_none() => Style {
                is_double_spaced: self.comment_lines > 1 && !self.spacing.has_close_lines,
                is_single_spaced: self.spacing.is_single,
                size: if self.size_start.is_none() { self.size } else { StatedSize::default() },
                ..self.rows.style()
            },
            Kind::JoinedRows => {
                Style { layout: Layout::OneLine, dots: self.joined_dots, ..Style::default() }
            }
            _ => Style { layout: Layout::Blocks, ..Style::default() },
        }
    }
}

impl Spacing {
    fn look_at(&mut self, text: &str, is_row: bool) {
        let is_comment = text.starts_with('!');
        let followed_comment = std::mem::replace(&mut self.follows_comment, is_comment);
        self.is_single |= followed_comment && (is_comment || is_row && !text.is_empty());
        if text.is_empty() {
            self.empty_lines = self.empty_lines.map(|count| count + 1);
        } else {
            self.has_close_lines |= self.empty_lines.replace(0).is_some_and(|count| count % 2 == 0);
        }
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
