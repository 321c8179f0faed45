//! Golly's macrocell format, one quadtree node a line: <https://conwaylife.com/wiki/Macrocell>.

use super::body::{Parser, Sheet, unexpected};
use super::canvas::MOST_SQUARES;
use super::lines::Line;
use super::words::Words;
use crate::geometry::point;
use crate::pattern::error::ReadError;
use crate::pattern::{Id, LEAF_LEVEL, Leaf, Square, Tree};
use crate::quote::Quote;

/// A larger root's corners would not fit an `i64`.
const TOP_LEVEL: i64 = 61;

#[derive(Default)]
pub struct Macrocell {
    tree: Tree,
    levels: Vec<u8>,
    /// For each line, its id in the tree, or below our leaves' level its cells, a byte a row.
    values: Vec<u64>,
    /// The highest level before the last line.
    highest: u8,
}

impl Macrocell {
    /// Reads 8x8 cells such as `.*$..*$***$`.
    fn picture(text: &str) -> Option<u64> {
        let (mut cells, mut x, mut y) = (0, 0, 0);
        for byte in text.bytes() {
            match byte {
                b'$' if y < 8 => (x, y) = (0, y + 1),
                b'.' | b'*' if x < 8 && y < 8 => {
                    cells |= u64::from(byte == b'*') << (8 * y + x);
                    x += 1;
                }
                _ => return None,
            }
        }
        Some(cells)
    }

    fn node(&mut self, text: &str, history: bool) -> Result<(u8, u64), ReadError> {
        let mut words = Words(text);
        let mut numbers = [0; 5];
        for number in &mut numbers {
            *number = words.natural().ok_or_else(|| self.unexpected(text))?;
        }
        let level = match numbers[0] {
            level @ 1..=TOP_LEVEL if words.is_empty() => level as u8,
            1.. if words.is_empty() => return Err(ReadError::TooFar),
            _ => return Err(self.unexpected(text)),
        };
        let mut quarters = [0; 4];
        for (quarter, &number) in quarters.iter_mut().zip(&numbers[1..]) {
            let index = usize::try_from(number - 1).unwrap_or(usize::MAX);
            *quarter = match number {
                0 => 0,
                // The quarters of a level 1 node are cell states.
                1..=5 if level == 1 && (history || number == 1) => number as u64 & 1,
                _ if level == 1 => {
                    return Err(ReadError::ManyStates { text: Quote::of(number) });
                }
                _ if self.levels.get(index) == Some(&(level - 1)) => self.values[index],
                _ => return Err(ReadError::BadReference { node: number }),
            };
        }
        Ok((level, self.join(level.into(), quarters)))
    }

    fn join(&mut self, level: u32, quarters: [u64; 4]) -> u64 {
        let [nw, ne, sw, se] = quarters;
        if level < LEAF_LEVEL {
            let half = 1 << (level - 1);
            return nw | ne << half | (sw | se << half) << (8 * half);
        }
        if level > LEAF_LEVEL {
            return self.tree.add_node(level, [nw as Id, ne as Id, sw as Id, se as Id]).into();
        }
        let mut leaf = Leaf::default();
        for (y, row) in leaf.iter_mut().enumerate() {
            let byte = |side: usize| (quarters[y / 8 * 2 + side] >> (y % 8 * 8)) as u8;
            *row = u16::from_le_bytes([byte(0), byte(1)]);
        }
        self.tree.add_leaf(leaf).into()
    }
}

impl Parser for Macrocell {
    fn feed(&mut self, line: Line, sheet: &mut Sheet) -> Result<(), ReadError> {
        let text = line.text.trim_ascii();
        let (level, value) = match Macrocell::picture(text) {
            _ if text.is_empty() => return Ok(()),
            _ if !line.starts => return Err(self.unexpected(text)),
            Some(cells) => (3, cells),
            None => self.node(text, sheet.notes.history)?,
        };
        if self.levels.len() >= MOST_SQUARES {
            return Err(ReadError::TooIntricate);
        }
        self.highest = self.highest.max(self.levels.last().copied().unwrap_or(0));
        self.levels.push(level);
        self.values.push(value);
        Ok(())
    }

    fn finish(&mut self, sheet: &mut Sheet) -> Result<(), ReadError> {
        if let (Some(&level), Some(&(mut value))) = (self.levels.last(), self.values.last()) {
            // The last line is the root, so in a whole file it is larger than all others.
            if level <= self.highest {
                return Err(ReadError::CutShort);
            }
            let (level, half) = (u32::from(level), 1 << (level - 1));
            if level < LEAF_LEVEL {
                value = self.join(LEAF_LEVEL, [value, 0, 0, 0]);
            }
            let corner = point(-half, 1 - half);
            self.tree.root = Square { id: value as Id, level: level.max(LEAF_LEVEL), corner };
        }
        sheet.notes.absolute = true;
        sheet.tree = Some(std::mem::take(&mut self.tree));
        Ok(())
    }

    fn unexpected(&self, text: &str) -> ReadError {
        unexpected(text, "Macrocell")
    }
}
