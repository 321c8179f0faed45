//! The size that programming courses put ahead of a picture: `3 3`, `3x3`, or a number a line.

use crate::error::ReadError;
use crate::read::symbols::{Mark, fields};
use crate::read::text::scanner::Words;
use rules::geometry::Point;

/// One number for a square, or width and height in either order.
#[derive(Clone, Copy, Default)]
pub struct StatedSize {
    sides: [i64; 2],
    count: usize,
}

impl StatedSize {
    /// Takes the line if it holds only the numbers that are still missing.
    pub fn take(&mut self, text: &str) -> bool {
        let (mut size, mut words) = (*self, Words(text));
        words.skip_separators();
        // After `3`, the line `101` is the first row.
        if words.is_empty() || self.is_width_of(text) && text.len() > 2 {
            return false;
        }
        while !words.is_empty() {
            match ({ words }.take("0"), words.natural(), size.sides.get_mut(size.count)) {
                (false, Some(number @ ..=99_999), Some(side)) => *side = number,
                _ => return false,
            }
            size.count += 1;
            words.skip_separators();
            if size.count == 1 && (words.take("x") || words.take("×")) && words.is_empty() {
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
        self.sides[..self.count].contains(&cells_in(row))
    }

    pub fn check(self, drawn: Point) -> Result<(), ReadError> {
        let (one, other) = (self.sides[0], self.sides[self.count.saturating_sub(1)]);
        if self.is_stated() && ![(one, other), (other, one)].contains(&(drawn.x, drawn.y)) {
            return Err(ReadError::WrongSize { one, other, width: drawn.x, height: drawn.y });
        }
        Ok(())
    }
}

pub fn cells_in(row: &str) -> i64 {
    let cells = |field: &str| Mark::of_field(field).map_or(field.chars().count(), |_| 1);
    fields(row).map(cells).sum::<usize>() as i64
}
