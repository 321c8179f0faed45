//! Life 1.06, one live cell a line: <https://conwaylife.com/wiki/Life_1.06>.

use crate::error::ReadError;
use crate::read::parser::{Parser, Sheet, unexpected};
use crate::read::text::lines::Line;
use crate::read::text::scanner::Words;

pub struct Life106;

impl Parser for Life106 {
    fn feed(&mut self, line: Line, sheet: &mut Sheet) -> Result<(), ReadError> {
        let mut words = Words(line.text);
        words.skip_separators();
        match words.only_point() {
            Some(cell) if line.starts => sheet.canvas.paint(cell, 1),
            _ if words.is_empty() => Ok(()),
            _ => Err(self.unexpected(line.text.trim_ascii())),
        }
    }

    fn finish(&mut self, sheet: &mut Sheet) -> Result<(), ReadError> {
        sheet.notes.absolute = true;
        Ok(())
    }

    fn unexpected(&self, text: &str) -> ReadError {
        unexpected(text, "Life 1.06")
    }
}
