//! Checks the widths of a picture's rows for signs that it was wrapped or truncated.

use crate::ReadError;

/// No mail program wraps lines that are shorter.
const MIN_WRAP_WIDTH: i64 = 60;

#[derive(Clone, Copy, Default)]
pub struct Row {
    pub width: i64,
    /// The width without empty fields at the end.
    pub trimmed_width: i64,
    pub ends_dead: bool,
}

#[derive(Default)]
pub struct RowWidths {
    first: Option<Row>,
    /// The width and the number of the rows that are shorter than the first.
    short_width: Option<i64>,
    short_rows: u32,
    was_last_short: bool,
    /// Whether some width cannot be the result of wrapping.
    is_irregular: bool,
    /// Whether a row ends in a dead cell, which shows that the rows were padded to one width.
    is_padded: bool,
}

impl RowWidths {
    pub fn add(&mut self, row: Row, must_be_even: bool) -> Result<(), ReadError> {
        if row.trimmed_width == 0 {
            return Ok(());
        }
        let first = *self.first.get_or_insert(row);
        if must_be_even && row.width != first.width && row.trimmed_width != first.trimmed_width {
            return Err(ReadError::UnevenRow { cells: row.width, first: first.width });
        }
        let is_short = row.width < first.width;
        if is_short {
            let short_width = *self.short_width.get_or_insert(row.width);
            self.is_irregular |= self.was_last_short || row.width != short_width;
            self.short_rows += 1;
        }
        self.is_irregular |= row.width > first.width;
        self.was_last_short = is_short;
        self.is_padded |= row.ends_dead && row.width > 1;
        Ok(())
    }

    /// Rows that were padded to one width and then wrapped leave the same short row each time.
    pub fn look_wrapped(&self) -> bool {
        let is_wide = self.first.is_some_and(|first| first.width >= MIN_WRAP_WIDTH);
        is_wide
            && self.is_padded
            && self.was_last_short
            && self.short_rows > 1
            && !self.is_irregular
    }
}
