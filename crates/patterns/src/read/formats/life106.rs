//! Reads Life 1.06, which has one live cell a line: <https://conwaylife.com/wiki/Life_1.06>.

use super::{FormatParser, Output};
use crate::ReadError;
use crate::read::text::{lines::Line, scanner::Scanner};

pub struct Life106Parser;

impl FormatParser for Life106Parser {
    fn parse_cells(&mut self, line: Line, output: &mut Output) -> Result<(), ReadError> {
        let mut scanner = Scanner(line.text);
        scanner.skip_separators();
        match scanner.parse_point() {
            Some(cell) if line.is_first_chunk => output.cells.add_run(cell, 1),
            _ if scanner.is_empty() => Ok(()),
            _ => Err(self.unexpected(line.text.trim_ascii())),
        }
    }

    fn finish(&mut self, output: &mut Output) -> Result<(), ReadError> {
        output.metadata.has_absolute_coordinates = true;
        Ok(())
    }

    fn unexpected(&self, text: &str) -> ReadError {
        ReadError::unexpected(text, "Life 1.06")
    }
}
