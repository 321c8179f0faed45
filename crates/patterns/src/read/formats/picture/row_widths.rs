//! Watches the lengths of a picture's rows for signs that it was wrapped or cut short.

use crate::error::ReadError;

/// No mail program wraps lines that are shorter.
const NARROWEST_WRAP: i64 = 60;

#[derive(Clone, Copy, Default)]
pub struct Row {
    pub width: i64,
    /// The width without empty fields at the end.
    pub marked: i64,
    pub ends_dead: bool,
}

#[derive(Default)]
pub struct Widths {
    first: Option<Row>,
    /// The width and the number of the rows that are shorter than the first.
    remainder: Option<i64>,
    remainders: u32,
    last_was_short: bool,
    irregular: bool,
    padded: bool,
}

impl Widths {
    /// Rows of zeros and ones (`spelled_out`) must all be equally long.
    pub fn add(&mut self, row: Row, spelled_out: bool) -> Result<(), ReadError> {
        if row.marked == 0 {
            return Ok(());
        }
        let first = *self.first.get_or_insert(row);
        if spelled_out && row.width != first.width && row.marked != first.marked {
            return Err(ReadError::UnevenRow { cells: row.width, first: first.width });
        }
        let is_short = row.width < first.width;
        self.irregular |= row.width > first.width
            || is_short
                && (self.last_was_short || *self.remainder.get_or_insert(row.width) != row.width);
        self.remainders += u32::from(is_short);
        self.last_was_short = is_short;
        self.padded |= row.ends_dead && row.width > 1;
        Ok(())
    }

    /// Rows that were filled to one length and then wrapped leave the same remainder each time.
    pub fn look_wrapped(&self) -> bool {
        let is_wide = self.first.is_some_and(|first| first.width >= NARROWEST_WRAP);
        is_wide && self.padded && self.last_was_short && self.remainders > 1 && !self.irregular
    }
}
