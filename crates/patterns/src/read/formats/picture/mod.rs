//! Reads cells that are drawn row by row: plaintext (<https://conwaylife.com/wiki/Plaintext>), the
//! blocks of Life 1.05 (<https://conwaylife.com/wiki/Life_1.05>), dblife's rows with their repeat
//! counts, and grids from a spreadsheet.

mod ellipsis;
mod row_widths;
mod stated_size;

pub use ellipsis::{DotStats, ELLIPSIS};
pub use stated_size::{StatedSize, row_width};

use super::{FormatParser, Output};
use crate::ReadError;
use crate::read::line_kinds::{has_repeat_counts, is_mostly_cells, is_row};
use crate::read::metadata::Metadata;
use crate::read::symbols::{Symbol, UsedGlyphs, unquote};
use crate::read::text::lines::Line;
use crate::read::text::scanner::{MAX_NUMBER, Scanner, append_digit};
use row_widths::{Row, RowWidths};
use rules::geometry::{Point, point};
use rules::{Quote, Rule};

const MAX_FIELD_BYTES: usize = 100;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Layout {
    /// Each character is a cell, and each line is a row.
    #[default]
    Plain,
    /// Plain rows come in blocks, which `#P` lines place.
    Blocks,
    /// Plain rows are all on one line, with spaces between them.
    OneLine,
    /// Each field is a cell. If `has_labels`, the first field of a row is its label instead.
    Grid { separator: char, has_labels: bool },
}

/// How a picture is drawn, as the first pass found.
#[derive(Clone, Copy, Default)]
pub struct Style {
    pub layout: Layout,
    /// In a picture of only dots and zeros, a zero was typed for `O`.
    pub is_zero_alive: bool,
    /// Whether an empty line follows every line of the file, its comments too.
    pub is_double_spaced: bool,
    /// Whether the comments show that the file is not double-spaced, so every empty line is a row.
    pub is_single_spaced: bool,
    /// Whether a number repeats the symbol after it, as in `2.3O`.
    pub has_repeat_counts: bool,
    pub size: StatedSize,
    pub dots: DotStats,
}

#[derive(Default)]
pub struct PictureParser {
    style: Style,
    glyphs: UsedGlyphs,
    block_corner: Point,
    /// The next cell, counted from `block_corner`.
    cursor: Point,
    drawn_size: Point,
    row_count: u32,
    row: Row,
    widths: RowWidths,
    /// The number of empty lines since the last row.
    empty_lines: i64,
    /// The number of rows that came after exactly one empty line.
    spaced_rows: u32,
    /// The number of spaces since the last cell or the start of the line.
    spaces: usize,
    /// The number of spaces before the first row.
    indentation: Option<usize>,
    /// Whether spaces would be ambiguous if no symbol for dead cells turns up.
    may_have_space_cells: bool,
    /// The number of dots that each ellipsis of the current row stands for.
    ellipsis_dots: Option<usize>,
    repeat_count: Option<i64>,
    /// The text of a grid's current field, and the number of fields before it in its row.
    field: String,
    field_index: usize,
}

impl PictureParser {
    pub fn new(style: Style) -> PictureParser {
        PictureParser { style, ..PictureParser::default() }
    }

    /// A grid of zeros and ones writes out every dead cell, so its rows are never short or empty.
    fn has_explicit_zeros(&self) -> bool {
        self.glyphs.dead == Some('0')
    }

    /// Adds a cell. `None` stands for a grid's empty field, which is dead.
    fn add_cell(&mut self, symbol: Option<Symbol>, output: &mut Output) -> Result<(), ReadError> {
        if self.cursor.x == 0 {
            self.start_row();
        }
        let length = self.repeat_count.take().unwrap_or(1);
        if let Some(mut symbol) = symbol {
            symbol.is_alive |= self.style.is_zero_alive && symbol.glyph == '0';
            self.glyphs.add(symbol)?;
            self.row.trimmed_width = self.cursor.x + length;
            self.row.ends_dead = !symbol.is_alive;
            if symbol.is_alive {
                output.cells.add_run(self.block_corner + self.cursor, length)?;
            }
        }
        self.cursor.x = (self.cursor.x + length).min(MAX_NUMBER);
        Ok(())
    }

    fn start_row(&mut self) {
        let lines_per_row = if self.style.is_double_spaced { 2 } else { 1 };
        let empty_rows = std::mem::take(&mut self.empty_lines) / lines_per_row;
        if self.row_count > 0 && self.style.layout != Layout::Blocks && !self.has_explicit_zeros() {
            self.cursor.y += empty_rows;
            self.spaced_rows += u32::from(empty_rows == 1);
        }
        self.row_count += 1;
    }

    fn end_row(&mut self) -> Result<(), ReadError> {
        if self.repeat_count.is_some() {
            return Err(ReadError::Truncated);
        }
        let row = Row { width: self.cursor.x, ..std::mem::take(&mut self.row) };
        self.ellipsis_dots = None;
        if row.width == 0 {
            self.empty_lines += 1;
        } else {
            self.cursor = point(0, self.cursor.y + 1);
            self.drawn_size = point(self.drawn_size.x.max(row.width), self.cursor.y);
        }
        self.widths.add(row, self.has_explicit_zeros())
    }

    /// Reads one character of any layout but a grid. `rest` starts with that character.
    fn parse_char(&mut self, next: char, rest: Line, output: &mut Output) -> Result<(), ReadError> {
        if matches!(next, ' ' | '\t') {
            self.spaces += 1;
            return Ok(());
        }
        let is_count = self.style.has_repeat_counts && matches!(next, '1'..='9');
        if is_count || self.repeat_count.is_some() && next == '0' {
            self.repeat_count = Some(append_digit(self.repeat_count.unwrap_or(0), next as u8));
            return Ok(());
        }
        let symbol = Symbol::from_char(next).ok_or_else(|| self.unexpected(&next.to_string()))?;
        let spaces = std::mem::take(&mut self.spaces);
        let is_one_line = self.style.layout == Layout::OneLine;
        if self.cursor.x == 0 {
            if is_one_line && self.row_count > 0 {
                return Err(ReadError::AmbiguousSpaces);
            }
            self.may_have_space_cells |= *self.indentation.get_or_insert(spaces) != spaces;
        } else if spaces > 0 {
            if !is_one_line {
                return Err(ReadError::AmbiguousSpaces);
            }
            self.end_row()?;
        }
        let cells = if next == ELLIPSIS { self.resolve_ellipsis(rest)? } else { 1 };
        (0..cells).try_for_each(|_| self.add_cell(Some(symbol), output))
    }

    /// Returns the number of dots in the ellipsis with which `rest` starts.
    fn resolve_ellipsis(&mut self, rest: Line) -> Result<usize, ReadError> {
        if self.ellipsis_dots.is_none() {
            let row = rest.text.split([' ', '\t']).next().unwrap_or_default();
            let is_whole_row = rest.is_last_chunk || row.len() < rest.text.len();
            if is_whole_row {
                self.ellipsis_dots = self.style.dots.dots_per_ellipsis(self.cursor.x as usize, row);
            }
        }
        self.ellipsis_dots.ok_or(ReadError::AmbiguousEllipsis)
    }

    /// Turns a grid's current field into a cell.
    fn end_field(&mut self, ends_line: bool, output: &mut Output) -> Result<(), ReadError> {
        let Layout::Grid { separator, has_labels } = self.style.layout else { return Ok(()) };
        let field = unquote(&self.field);
        let is_first = self.field_index == 0;
        // A further space between fields is not a field, and neither is an empty line.
        let is_padding = field.is_empty() && (separator == ' ' || ends_line && is_first);
        let is_label = has_labels && is_first;
        let symbol = Symbol::from_field(field);
        if symbol.is_none() && !field.is_empty() && !is_label {
            return Err(self.unexpected(field));
        }
        if separator == ' ' && is_padding {
            self.spaces += 1;
        } else if separator == ' ' {
            // Spaces could be dead cells unless they are regular and there is only one row.
            let spaces = std::mem::take(&mut self.spaces);
            let expected = if is_first { *self.indentation.get_or_insert(spaces) } else { 0 };
            self.may_have_space_cells |= spaces != expected || self.row_count > 1;
        }
        self.field.clear();
        self.field_index += usize::from(!is_padding);
        if is_padding || is_label { Ok(()) } else { self.add_cell(symbol, output) }
    }
}

impl FormatParser for PictureParser {
    fn accepts(&self, text: &str) -> bool {
        match self.style.layout {
            Layout::Blocks => strip_block_tag(text).is_some() || Scanner(text).equals("#n"),
            Layout::Grid { has_labels: true, .. } => !text.starts_with('#'),
            // A lone `#` is an empty comment, unless the picture is drawn with it.
            _ if text == "#" => self.glyphs.alive.is_none_or(|glyph| glyph == '#'),
            Layout::Grid { .. } => is_row(text) || is_mostly_cells(text),
            _ => is_row(text),
        }
    }

    fn parse_header<'a>(
        &mut self,
        line: Line<'a>,
        metadata: &mut Metadata,
    ) -> Result<&'a str, ReadError> {
        let text = line.text.trim_ascii();
        if self.style.layout != Layout::Blocks || !text.starts_with('#') {
            return Ok(line.text);
        }
        if let Some(rest) = strip_block_tag(text) {
            let corner = if rest.is_empty() { Some(point(0, 0)) } else { rest.parse_point() };
            self.block_corner = corner.ok_or_else(|| ReadError::bad_header(text))?;
            self.cursor = point(0, 0);
        } else {
            // In Life 1.05, `#N` stands for the normal rule.
            metadata.pattern.rule.get_or_insert(Rule::LIFE);
        }
        Ok("")
    }

    fn parse_cells(&mut self, line: Line, output: &mut Output) -> Result<(), ReadError> {
        let is_whole_line = line.is_first_chunk && line.is_last_chunk;
        if !self.style.has_repeat_counts && is_whole_line && has_repeat_counts(line.text) {
            return Err(ReadError::RepeatCounts);
        }
        for (offset, next) in line.text.char_indices() {
            match self.style.layout {
                Layout::Grid { separator, .. } if next == separator => {
                    self.end_field(false, output)?
                }
                Layout::Grid { .. } if self.field.len() > MAX_FIELD_BYTES => {
                    return Err(self.unexpected(&self.field));
                }
                Layout::Grid { .. } => self.field.push(next),
                _ => self.parse_char(next, line.skip(offset), output)?,
            }
        }
        if line.is_last_chunk {
            self.end_field(true, output)?;
            self.end_row()?;
            self.spaces = 0;
            self.field_index = 0;
        }
        Ok(())
    }

    fn finish(&mut self, output: &mut Output) -> Result<(), ReadError> {
        let has_unclear_spaces = self.glyphs.dead.is_none() && self.may_have_space_cells;
        let is_spacing_known = self.style.is_double_spaced || self.style.is_single_spaced;
        let may_be_double_spaced = self.row_count > 2 && self.spaced_rows == self.row_count - 1;
        if self.style.layout == Layout::Blocks {
            output.metadata.has_absolute_coordinates = true;
        } else if has_unclear_spaces || may_be_double_spaced && !is_spacing_known {
            return Err(ReadError::AmbiguousSpaces);
        } else if self.widths.look_wrapped() {
            return Err(ReadError::WrappedRows);
        } else {
            output.metadata.size = Some(self.drawn_size);
            output.metadata.is_whole_board = self.style.size.is_stated();
        }
        self.style.size.check(self.drawn_size)
    }

    fn unexpected(&self, text: &str) -> ReadError {
        ReadError::NotACell { text: Quote::new(text) }
    }
}

/// Returns what follows the tag, if this is a `#P` line.
pub fn strip_block_tag(text: &str) -> Option<Scanner<'_>> {
    let mut scanner = Scanner(text);
    let is_tag = scanner.take("#p") && !scanner.0.starts_with(|c: char| c.is_ascii_alphabetic());
    is_tag.then_some(scanner)
}
