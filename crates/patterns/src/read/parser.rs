//! The second pass: gives each line to the metadata or to the format's parser. Prose is skipped
//! before and after the cells, but is an error between them.

use super::ReadOptions;
use super::formats::{FormatParser, Output};
use super::line_kinds::{is_comment, is_prose};
use super::text::joined_lines::split_comments;
use super::text::lines::{Line, Location};
use super::tree_builder::shrink;
use crate::{Pattern, ReadError};

pub struct Parser {
    format: Box<dyn FormatParser>,
    /// Where the first pass found the pattern to begin.
    start: Location,
    output: Output,
    /// Whether the current line, with all its chunks, goes to `format`.
    is_format_line: bool,
    /// The number of the last line that held cells.
    last_cell_line: Option<u32>,
    /// The error about prose after cells. It is reported only if more cells follow.
    pending_error: Option<ReadError>,
}

impl Parser {
    pub fn new(format: Box<dyn FormatParser>, start: Location) -> Parser {
        let output = Output::default();
        Parser {
            format,
            start,
            output,
            is_format_line: false,
            last_cell_line: None,
            pending_error: None,
        }
    }

    pub fn with_options(mut self, options: ReadOptions) -> Parser {
        self.output.metadata.options = options;
        self
    }

    pub fn parse_line(&mut self, mut line: Line) -> Result<(), ReadError> {
        let number = line.number;
        let at_line = |error: ReadError| error.at_line(number);
        if line.position == self.start.position {
            self.parse_text_before_start(line).map_err(at_line)?;
            line = line.skip(self.start.offset);
            self.is_format_line = true;
        } else if line.is_first_chunk {
            self.is_format_line = self.belongs_to_format(line);
            if !self.is_format_line {
                return self.parse_other_line(line).map_err(at_line);
            }
        }
        if !self.is_format_line || self.format.is_done() {
            return Ok(());
        }
        line.text = self.format.parse_header(line, &mut self.output.metadata).map_err(at_line)?;
        if !line.text.trim_ascii().is_empty() {
            if let Some(error) = self.pending_error.take() {
                return Err(error);
            }
            self.output.metadata.apply_pending_rule()?;
            self.last_cell_line = Some(number);
        }
        self.format.parse_cells(line, &mut self.output).map_err(at_line)
    }

    /// A file that was joined into one line has its comments on the line where the cells start.
    fn parse_text_before_start(&mut self, line: Line) -> Result<(), ReadError> {
        let (before, rest) = line.text.split_at(self.start.offset);
        let original = line.original();
        let original = original.strip_suffix(rest.trim_ascii_end()).unwrap_or(before);
        let mut originals = split_comments(original.trim_ascii());
        for text in split_comments(before.trim_ascii()) {
            self.output.metadata.parse_line(text, originals.next().unwrap_or(text), line.number)?;
        }
        Ok(())
    }

    fn belongs_to_format(&self, line: Line) -> bool {
        if self.format.is_done() || line.position < self.start.position {
            return false;
        }
        let text = line.text.trim_ascii();
        text.is_empty() || self.format.accepts(text) || !is_comment(text) && !is_prose(text)
    }

    /// Handles a comment, a line of prose, or any line after the end of the cells.
    fn parse_other_line(&mut self, line: Line) -> Result<(), ReadError> {
        let (text, original) = (line.text.trim_ascii(), line.original());
        if self.format.is_done() {
            let untagged = original.strip_prefix("#C").or(original.strip_prefix("#c"));
            self.output.metadata.add_comment(untagged.unwrap_or(&original));
            return Ok(());
        }
        if !is_comment(text) && self.last_cell_line.is_some() && self.pending_error.is_none() {
            self.pending_error = Some(self.format.unexpected(text).at_line(line.number));
        }
        self.output.metadata.parse_line(text, &original, line.number)
    }

    /// Returns the work of storing cells since the last call, in the units of [`pausable::spend`].
    pub fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.output.cells.work)
    }

    pub async fn finish(mut self) -> Result<Pattern, ReadError> {
        self.output.metadata.apply_pending_rule()?;
        self.format.finish(&mut self.output).map_err(|error| match self.last_cell_line {
            Some(number) => error.at_line(number),
            None => error,
        })?;
        // A macrocell parser holds tables as long as the file.
        drop(self.format);
        let mut tree = match self.output.tree {
            Some(tree) => tree,
            None => self.output.cells.build().await?,
        };
        shrink(&mut tree);
        self.output.metadata.into_pattern(tree)
    }
}
