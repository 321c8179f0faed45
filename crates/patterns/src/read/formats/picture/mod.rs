//! Cells drawn row by row: plaintext (<https://conwaylife.com/wiki/Plaintext>), the blocks of
//! Life 1.05 (<https://conwaylife.com/wiki/Life_1.05>), the rows of dblife with their repeat counts,
//! and grids from a spreadsheet.

pub mod ellipsis;
mod row_widths;
pub mod stated_size;

use crate::error::ReadError;
use crate::read::formats::picture::ellipsis::{Dots, ELLIPSIS};
use crate::read::formats::picture::row_widths::{Row, Widths};
use crate::read::formats::picture::stated_size::StatedSize;
use crate::read::metadata::{Notes, bad_header};
use crate::read::parser::{Parser, Sheet};
use crate::read::symbols::{Mark, Palette, has_repeat_counts, is_mostly_cells, is_row, unquoted};
use crate::read::text::lines::Line;
use crate::read::text::scanner::{HUGE, Words, append_digit};
use rules::Quote;
use rules::Rule;
use rules::geometry::{Point, point};

const LONGEST_FIELD: usize = 100;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Layout {
    /// A character a cell, a line a row.
    #[default]
    Plain,
    /// The same, in blocks that `#P` lines place.
    Blocks,
    /// A character a cell, all on one line with spaces between the rows.
    OneLine,
    /// A field a cell. With `labelled`, the first field names the row.
    Grid { separator: char, labelled: bool },
}

/// How a picture is drawn, as the first pass found.
#[derive(Clone, Copy, Default)]
pub struct Style {
    pub layout: Layout,
    /// Beside dots, and with no live mark anywhere, a zero was typed for `O`.
    pub zero_is_alive: bool,
    /// An empty line follows every line of the file, its comments too.
    pub is_double_spaced: bool,
    /// The comments show that it does not, so every empty line is a row.
    pub is_single_spaced: bool,
    /// A number repeats the mark after it, as in `2.3O`.
    pub has_counts: bool,
    pub size: StatedSize,
    pub dots: Dots,
}

#[derive(Default)]
pub struct Picture {
    style: Style,
    palette: Palette,
    /// The top-left of the current block, and the next cell within it.
    corner: Point,
    at: Point,
    extent: Point,
    rows: u32,
    row: Row,
    widths: Widths,
    /// Empty lines since the last row, and how many rows came after exactly one.
    empty_lines: i64,
    spaced_rows: u32,
    /// White space since the last cell, or the start of the line.
    spaces: usize,
    indentation: Option<usize>,
    unevenly_indented: bool,
    /// The dots in each ellipsis of the present row.
    ellipsis: Option<usize>,
    count: Option<i64>,
    field: String,
    fields: usize,
}

impl Picture {
    pub fn new(style: Style) -> Picture {
        Picture { style, ..Picture::default() }
    }

    fn cell(&mut self, mark: Option<Mark>, sheet: &mut Sheet) -> Result<(), ReadError> {
        if self.at.x == 0 {
            self.start_row();
        }
        let length = self.count.take().unwrap_or(1);
        if let Some(mut mark) = mark {
            mark.alive |= self.style.zero_is_alive && mark.symbol == '0';
            self.palette.add(mark)?;
            (self.row.marked, self.row.ends_dead) = (self.at.x + length, !mark.alive);
            if mark.alive {
                sheet.canvas.paint(self.corner + self.at, length)?;
            }
        }
        self.at.x = (self.at.x + length).min(HUGE);
        Ok(())
    }

    fn start_row(&mut self) {
        // A grid that spells out its dead cells would spell out an empty row too.
        let spelled_out = self.palette.dead == Some('0');
        let empty_lines =
            std::mem::take(&mut self.empty_lines) >> u32::from(self.style.is_double_spaced);
        if self.rows > 0 && self.style.layout != Layout::Blocks && !spelled_out {
            self.at.y += empty_lines;
            self.spaced_rows += u32::from(empty_lines == 1);
        }
        self.rows += 1;
    }

    fn end_row(&mut self) -> Result<(), ReadError> {
        if self.count.is_some() {
            return Err(ReadError::CutShort);
        }
        let row = Row { width: self.at.x, ..std::mem::take(&mut self.row) };
        self.ellipsis = None;
        if row.width == 0 {
            self.empty_lines += 1;
        } else {
            self.extent = point(self.extent.x.max(self.at.x), self.at.y + 1);
            self.at = point(0, self.at.y + 1);
        }
        self.widths.add(row, self.palette.dead == Some('0'))
    }

    /// `rest` starts with the letter.
    fn character(&mut self, letter: char, rest: Line, sheet: &mut Sheet) -> Result<(), ReadError> {
        if matches!(letter, ' ' | '\t') {
            self.spaces += 1;
            return Ok(());
        }
        let starts_count = self.style.has_counts && matches!(letter, '1'..='9');
        if starts_count || self.count.is_some() && letter == '0' {
            self.count = Some(append_digit(self.count.unwrap_or(0), letter as u8));
            return Ok(());
        }
        let mark = Mark::of(letter).ok_or_else(|| self.unexpected(&letter.to_string()))?;
        match (std::mem::take(&mut self.spaces), self.at.x) {
            (_, 0) if self.style.layout == Layout::OneLine && self.rows > 0 => {
                return Err(ReadError::UnclearSpaces);
            }
            (spaces, 0) => {
                self.unevenly_indented |= *self.indentation.get_or_insert(spaces) != spaces
            }
            (0, _) => {}
            _ if self.style.layout == Layout::OneLine => self.end_row()?,
            _ => return Err(ReadError::UnclearSpaces),
        }
        let cells = if letter == ELLIPSIS { self.dots_in_ellipsis(rest)? } else { 1 };
        (0..cells).try_for_each(|_| self.cell(Some(mark), sheet))
    }

    fn dots_in_ellipsis(&mut self, rest: Line) -> Result<usize, ReadError> {
        if self.ellipsis.is_none() {
            let row = rest.text.split([' ', '\t']).next().unwrap_or_default();
            let is_whole = rest.ends || row.len() < rest.text.len();
            self.ellipsis = self.style.dots.in_each(self.at.x as usize, row).filter(|_| is_whole);
        }
        self.ellipsis.ok_or(ReadError::UnclearEllipsis)
    }

    fn end_field(&mut self, is_last: bool, sheet: &mut Sheet) -> Result<(), ReadError> {
        let Layout::Grid { separator, labelled } = self.style.layout else { return Ok(()) };
        let field = unquoted(&self.field);
        let is_nothing = field.is_empty() && (separator == ' ' || is_last && self.fields == 0);
        let is_label = labelled && self.fields == 0;
        let mark = Mark::of_field(field);
        if mark.is_none() && !field.is_empty() && !is_label {
            return Err(self.unexpected(field));
        }
        if separator == ' ' && is_nothing {
            self.spaces += 1;
        } else if separator == ' ' {
            // Where spaces may stand for dead cells, they must at least be regular.
            let spaces = std::mem::take(&mut self.spaces);
            let usual = if self.fields == 0 { *self.indentation.get_or_insert(spaces) } else { 0 };
            self.unevenly_indented |= spaces != usual || self.rows > 1;
        }
        self.field.clear();
        self.fields += usize::from(!is_nothing);
        if is_nothing || is_label { Ok(()) } else { self.cell(mark, sheet) }
    }
}

impl Parser for Picture {
    fn claims(&self, text: &str) -> bool {
        match self.style.layout {
            Layout::Blocks => block_corner(text).is_some() || Words(text).is("#n"),
            Layout::Grid { labelled: true, .. } => !text.starts_with('#'),
            // A lone `#` is an empty comment, unless the picture is drawn with it.
            _ if text == "#" => self.palette.alive.is_none_or(|symbol| symbol == '#'),
            Layout::Grid { .. } => is_row(text) || is_mostly_cells(text),
            _ => is_row(text),
        }
    }

    fn header<'a>(&mut self, line: Line<'a>, notes: &mut Notes) -> Result<&'a str, ReadError> {
        let text = line.text.trim_ascii();
        if self.style.layout != Layout::Blocks || !text.starts_with('#') {
            return Ok(line.text);
        }
        match block_corner(text) {
            Some(words) if words.is_empty() => self.corner = point(0, 0),
            Some(words) => self.corner = words.only_point().ok_or_else(|| bad_header(text))?,
            // `#N` stands for the normal rule.
            None => {
                notes.pattern.rule.get_or_insert(Rule::LIFE);
                return Ok("");
            }
        }
        self.at = point(0, 0);
        Ok("")
    }

    fn feed(&mut self, line: Line, sheet: &mut Sheet) -> Result<(), ReadError> {
        if !self.style.has_counts && line.starts && line.ends && has_repeat_counts(line.text) {
            return Err(ReadError::RepeatCounts);
        }
        for (offset, letter) in line.text.char_indices() {
            match self.style.layout {
                Layout::Grid { separator, .. } if letter == separator => {
                    self.end_field(false, sheet)?;
                }
                Layout::Grid { .. } if self.field.len() > LONGEST_FIELD => {
                    return Err(self.unexpected(&self.field));
                }
                Layout::Grid { .. } => self.field.push(letter),
                _ => self.character(letter, line.from(offset), sheet)?,
            }
        }
        if line.ends {
            self.end_field(true, sheet)?;
            self.end_row()?;
            (self.spaces, self.fields) = (0, 0);
        }
        Ok(())
    }

    fn finish(&mut self, sheet: &mut Sheet) -> Result<(), ReadError> {
        let spaces_may_be_cells = self.palette.dead.is_none() && self.unevenly_indented;
        let is_spacing_known = self.style.is_double_spaced || self.style.is_single_spaced;
        let double_spaced = self.rows > 2 && self.spaced_rows == self.rows - 1 && !is_spacing_known;
        match self.style.layout {
            Layout::Blocks => sheet.notes.absolute = true,
            _ if spaces_may_be_cells || double_spaced => return Err(ReadError::UnclearSpaces),
            _ if self.widths.look_wrapped() => return Err(ReadError::WrappedRows),
            _ => sheet.notes.extent = Some(self.extent),
        }
        self.style.size.check(self.extent)
    }

    fn unexpected(&self, text: &str) -> ReadError {
        ReadError::NotACell { text: Quote::of(text) }
    }
}

/// What follows the tag, if this is a `#P` line.
pub fn block_corner(text: &str) -> Option<Words<'_>> {
    let mut words = Words(text);
    let is_tag =
        words.take("#p") && !words.0.bytes().next().is_some_and(|byte| byte.is_ascii_alphabetic());
    is_tag.then_some(words)
}
