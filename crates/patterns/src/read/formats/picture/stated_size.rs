//! Reads the size that programming courses put above a picture: `3 3`, `3x3`, or one number a line.

use crate::ReadError;
use crate::read::symbols::{Symbol, split_fields};
use crate::read::text::scanner::Scanner;
use rules::geometry::Point;

/// One number for a square, or the width and the height in either order.
#[derive(Clone, Copy, Default)]
pub struct StatedSize {
    sides: [i64; 2],
    count: usize,
}

impl StatedSize {
    /// Reads the line if it holds only numbers that are still missing, and returns whether it did.
    pub fn parse_line(&mut self, text: &str) -> bool {
        let (mut size, mut scanner) = (*self, Scanner(text));
        scanner.skip_separators();
        // After `3`, the line `101` is the first row.
        if scanner.is_empty() || self.is_width_of(text) && text.len() > 2 {
            return false;
        }
        while !scanner.is_empty() {
            if size.count == 2 || scanner.starts_with("0") {
                return false;
            }
            let Some(side @ ..=99_999) = scanner.take_unsigned() else { return false };
            size.sides[size.count] = side;
            size.count += 1;
            scanner.skip_separators();
            if size.count == 1 && (scanner.take("x") || scanner.take("×")) && scanner.is_empty() {
                return false;
            }
        }
        *self = size;
        true
    }

    pub fn is_stated(self) -> bool {
        self.count > 0
    }

    pub fn is_width_of(self, row: &str) -> bool {
        self.sides[..self.count].contains(&row_width(row))
    }

    /// Fails if a size is stated and the picture has another.
    pub fn check(self, drawn: Point) -> Result<(), ReadError> {
        let (one, other) = (self.sides[0], self.sides[self.count.saturating_sub(1)]);
        if self.is_stated() && ![(one, other), (other, one)].contains(&(drawn.x, drawn.y)) {
            return Err(ReadError::WrongSize { one, other, width: drawn.x, height: drawn.y });
        }
        Ok(())
    }
}

/// Returns the number of cells in a row of any layout.
pub fn row_width(row: &str) -> i64 {
    let cells = |field: &str| Symbol::from_field(field).map_or(field.chars().count(), |_| 1);
    split_fields(row).map(cells).sum::<usize>() as i64
}
