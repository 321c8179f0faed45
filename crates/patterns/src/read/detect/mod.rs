//! The first pass: finds which format a file holds and where the pattern starts.
//!
//! A format's own header settles both at once. Without one, the first line that is neither a
//! comment nor prose starts the pattern, and the lines after it show how its rows are laid out.

mod row_stats;
pub mod signatures;

use super::formats::array::{ArrayFinder, ArrayParser, ArrayStart, Tokenizer};
use super::formats::picture::{self, DotStats, Layout, PictureParser, StatedSize, Style};
use super::formats::{FormatParser, apgcode, life106, macrocell, mcell, rle};
use super::line_kinds::*;
use super::parser::Parser;
use super::symbols::{COLUMN_SEPARATORS, Symbol, unquote};
use super::text::joined_lines;
use super::text::lines::{Line, Location};
use super::text::scanner::Scanner;
use crate::ReadError;
use row_stats::{LineSpacing, RowStats};
use rules::Quote;

/// The first pass looks at this much of a pattern that has no header.
const SAMPLE_BYTES: usize = 256 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Rle,
    Life105,
    Life106,
    Macrocell,
    Mcell,
    Apgcode,
    /// A picture or a spreadsheet's grid.
    Rows,
    /// Rows at the end of a comment, in a file that was joined into one line.
    JoinedRows,
}

#[derive(Default)]
pub struct FormatDetector {
    /// The format and its start, from a header or else from the first line of cells.
    found: Option<(Kind, Location)>,
    has_header: bool,
    /// A pattern inside a comment or a sentence, which counts only if there is no other.
    mentioned: Option<(Kind, Location)>,
    /// The first line that is neither prose nor cells. If cells follow, it is a damaged part of
    /// them. The error is the one to report if they are RLE.
    damaged: Option<(Location, ReadError)>,
    /// The first `#P` line, which starts a Life 1.05 file that has lost its header.
    first_block: Option<Location>,
    /// Set while all rows so far are dividers of this character, such as `-----` under a title.
    divider: Option<char>,
    /// The error to report if no pattern is found, where a better one than the default is known.
    error: Option<ReadError>,
    comment_lines: u32,
    /// The number of lines that are neither comments nor cells.
    prose_lines: u32,
    /// As in Golly, rows may have repeat counts only below a comment that begins with `!`.
    may_be_dblife: bool,

    /// Whether the last line with text was a row of cells.
    is_in_rows: bool,
    rows: RowStats,
    spacing: LineSpacing,
    joined_dots: DotStats,
    size: StatedSize,
    /// Where the lines start that may state the size, until the line after them settles it.
    size_start: Option<Location>,

    tokenizer: Tokenizer,
    array_finder: ArrayFinder,
    array: Option<ArrayStart>,
}

impl FormatDetector {
    pub fn add_line(&mut self, line: Line) -> Result<(), ReadError> {
        let text = line.text.trim_ascii();
        if line.is_first_chunk && !text.is_empty() {
            if let Some(header) = self.detect_header(line)? {
                self.found = Some(header);
                self.has_header = true;
                return Ok(());
            }
            self.detect_size(text, line.location(0));
            self.is_in_rows = self.classify(line) == Some(Kind::Rows);
        }
        if line.is_first_chunk && (text.is_empty() || self.is_in_rows || self.found.is_none()) {
            self.spacing.add_line(text, self.is_in_rows);
        }
        if self.is_in_rows {
            self.rows.add_line(line);
        }
        let has_cells =
            self.found.is_some() && self.divider.is_none() && !self.array_finder.has_candidate();
        if self.array.is_none() && !has_cells && !is_comment(text) {
            self.array = self.array_finder.add_line(&mut self.tokenizer, line);
        }
        Ok(())
    }

    /// Returns whether the first pass can stop after the line at `position`.
    pub fn has_seen_enough(&self, position: usize) -> bool {
        let start = self.array.map(|array| array.location).or(self.found.map(|(_, start)| start));
        self.has_header || start.is_some_and(|start| position > start.position + SAMPLE_BYTES)
    }

    fn detect_header(&mut self, line: Line) -> Result<Option<(Kind, Location)>, ReadError> {
        let mut scanner = Scanner(line.text);
        // These headers hold nothing for the format's parser, which starts at the end of their line.
        let line_end = line.location(line.text.len());
        if scanner.take("[m2]") {
            return Ok(Some((Kind::Macrocell, line_end)));
        }
        if scanner.take("#mcell") {
            return Ok(Some((Kind::Mcell, line_end)));
        }
        if scanner.take("#life") && scanner.take("1.0") {
            return match scanner.parse_unsigned() {
                Some(5) => Ok(Some((Kind::Life105, line_end))),
                Some(6) => Ok(Some((Kind::Life106, line_end))),
                _ => Err(ReadError::bad_header(line.text.trim_ascii())),
            };
        }
        if let Some(offset) = rle::find_header(line.text) {
            if !is_comment(line.text.trim_ascii()) {
                return Ok(Some((Kind::Rle, line.location(offset))));
            }
            if line.text[offset..].contains(['$', '!']) {
                self.mentioned.get_or_insert((Kind::Rle, line.location(offset)));
            }
        } else if is_script(line.text) {
            return Err(ReadError::IsScript);
        }
        Ok(None)
    }

    /// Looks for lines such as `3 3` that state the size of the picture below them.
    fn detect_size(&mut self, text: &str, location: Location) {
        let is_before_cells = self.found.is_none() || self.divider.is_some();
        if self.size_start.is_none() && (!is_before_cells || self.size.is_stated()) {
            return;
        }
        if self.size.parse_line(text) {
            self.size_start.get_or_insert(location);
        } else if is_row(text) || !is_comment(text) && !is_prose(text) {
            let Some(size_start) = self.size_start.take() else { return };
            // `10 10` could be cells too, and is a size only if the next row is that long.
            let is_size = self.found.is_none()
                || self.size.is_width_of(text) && picture::row_width(text) >= 10;
            if is_size && is_row(text) {
                self.damaged.take_if(|(damaged, _)| *damaged >= size_start);
                self.discard_rows();
            } else {
                self.size = StatedSize::default();
            }
        }
    }

    /// Records a line that is not a header. Returns the kind of cells that it holds, if any.
    fn classify(&mut self, line: Line) -> Option<Kind> {
        let text = line.text.trim_ascii();
        self.may_be_dblife |= text.starts_with('!');
        // `#O` would be two live cells, but is RLE's tag for the author.
        let kind = if is_row(text) && !Scanner(text).equals("#o") {
            Kind::Rows
        } else if self.may_be_dblife && has_repeat_counts(text) {
            self.rows.has_repeat_counts = true;
            Kind::Rows
        } else if self.may_be_dblife && self.found.is_none() && is_cursor_movement(text) {
            self.rows.has_repeat_counts = true;
            return None;
        } else if is_comment(text) && !is_mostly_cells(text) {
            self.add_comment(line);
            return None;
        } else if rle::is_cells(text) {
            Kind::Rle
        } else if apgcode::find(text) == Some(0) {
            Kind::Apgcode
        } else {
            self.add_prose(line);
            return None;
        };
        self.update_divider(text, kind);
        self.found.get_or_insert((kind, line.location(0)));
        Some(kind)
    }

    fn add_comment(&mut self, line: Line) {
        self.comment_lines += 1;
        if self.comment_lines == 1
            && let Some(offset) = joined_lines::find_rows(line.text)
        {
            self.mentioned.get_or_insert((Kind::JoinedRows, line.location(offset)));
            for row in line.text[offset..].split_ascii_whitespace() {
                self.joined_dots.add_row(row);
            }
        }
        if picture::strip_block_tag(line.text.trim_ascii()).is_some() {
            self.first_block.get_or_insert(line.location(0));
        }
        self.discard_divider();
    }

    /// Records a line that is neither a comment nor cells.
    fn add_prose(&mut self, line: Line) {
        self.prose_lines += 1;
        self.discard_divider();
        if self.found.is_some() {
            return;
        }
        if let Some(offset) = apgcode::find(line.text) {
            self.mentioned.get_or_insert((Kind::Apgcode, line.location(offset)));
        }
        let text = line.text.trim_ascii();
        let mut scanner = Scanner(text.trim_start_matches('"'));
        // Excel names a CSV file's separator with a line such as `sep=;`.
        if scanner.take("sep=") {
            self.rows.declared_separator = Some(scanner.0.chars().next().unwrap_or('\t'));
        } else if apgcode::is_without_cells(text) {
            self.error = Some(ReadError::ApgcodeWithoutCells { text: Quote::new(text) });
        } else if is_prose(text)
            || scanner.has_key("rule")
            || is_bare_rule(text)
            || is_column_numbers(text)
        {
            // If every column but the first has a heading, the first holds the rows' labels.
            let mut headings = text.split(COLUMN_SEPARATORS).map(unquote);
            self.rows.has_labels = headings.next() == Some("") && headings.all(|it| !it.is_empty());
        } else if self.damaged.is_none() {
            if has_repeat_counts(text) {
                self.error = Some(ReadError::RepeatCounts.at_line(line.number));
            }
            let error = ReadError::unexpected(text, "RLE").at_line(line.number);
            self.damaged = Some((line.location(0), error));
        }
    }

    /// Decides from a new line of cells whether the dividers before it were decoration or rows.
    fn update_divider(&mut self, text: &str, kind: Kind) {
        if let Some(divider) = self.divider {
            // A picture has one symbol for each state, so `---` is not a row above `.O.`.
            let conflicts = |it: Symbol| it.is_alive == (divider == '#') && it.glyph != divider;
            if kind != Kind::Rows || text.chars().filter_map(Symbol::from_char).any(conflicts) {
                self.discard_divider();
            }
        }
        let divider = divider_character(text);
        let continues_dividers = self.found.is_none() || self.divider == divider;
        self.divider = if continues_dividers { divider } else { None };
    }

    fn discard_divider(&mut self) {
        if self.divider.take().is_some() {
            self.discard_rows();
        }
    }

    /// Forgets the rows seen so far, which have turned out not to be cells.
    fn discard_rows(&mut self) {
        self.found = None;
        self.rows.declared_separator = std::mem::take(&mut self.rows).declared_separator;
    }

    /// Returns the parser for the second pass, or the reason why there is no pattern.
    pub fn into_parser(mut self) -> Result<Parser, ReadError> {
        if let Some(array) = self.array
            && !self.has_header
        {
            return Ok(Parser::new(Box::new(ArrayParser::new(array)), array.location));
        }
        let is_one_line = self.comment_lines + self.prose_lines == 1;
        self.mentioned.take_if(|(kind, _)| *kind == Kind::JoinedRows && !is_one_line);
        // A line of dots or stars within prose is decoration.
        let is_decoration = self.prose_lines > 0 && self.rows.count < 3 && !self.rows.may_have_life
            || self.prose_lines > 2 && self.rows.count == 1;
        self.found.take_if(|(kind, _)| *kind == Kind::Rows && is_decoration);
        let Some((kind, mut start)) = self.found.or(self.mentioned) else {
            return Err(self.error.unwrap_or(match (self.prose_lines, self.comment_lines) {
                (0, 0) => ReadError::EmptyFile,
                (0, _) => ReadError::OnlyComments,
                _ => ReadError::NoPattern,
            }));
        };
        let format: Box<dyn FormatParser> = match kind {
            Kind::Rle => Box::new(rle::RleParser::default()),
            Kind::Life106 => Box::new(life106::Life106Parser),
            Kind::Macrocell => Box::new(macrocell::MacrocellParser::default()),
            Kind::Mcell => Box::new(mcell::McellParser::default()),
            Kind::Apgcode => Box::new(apgcode::ApgcodeParser::default()),
            _ => Box::new(PictureParser::new(self.picture_style(kind))),
        };
        if kind == Kind::Rows {
            start = self.first_block.map_or(start, |block| block.min(start));
        }
        match self.damaged.filter(|(damaged, _)| !self.has_header && *damaged < start) {
            Some((_, error)) if kind == Kind::Rle => Err(error),
            // The picture's parser will say what is wrong with the damaged row.
            Some((damaged, _)) if kind == Kind::Rows => Ok(Parser::new(format, damaged)),
            _ => Ok(Parser::new(format, start)),
        }
    }

    fn picture_style(&self, kind: Kind) -> Style {
        match kind {
            Kind::Rows if self.first_block.is_none() => Style {
                is_double_spaced: self.comment_lines > 1 && !self.spacing.has_adjacent_lines,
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

/// Returns the character of a line such as `-----`. A spreadsheet may have empty rows above its
/// title, and those count as dividers of commas.
fn divider_character(text: &str) -> Option<char> {
    if text.trim_end_matches([';', '\t', '|', ',', ' ', '"']).is_empty() {
        return Some(',');
    }
    ['#', '-', '_'].into_iter().find(|&divider| text.trim_end_matches(divider).is_empty())
}
