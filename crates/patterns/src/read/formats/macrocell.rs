//! Golly's macrocell format, one quadtree node a line: <https://conwaylife.com/wiki/Macrocell>.

use crate::error::ReadError;
use crate::read::formats::timeline::Timeline;
use crate::read::metadata::{END_LINE, Notes, bad_header};
use crate::read::parser::{Parser, Sheet, unexpected};
use crate::read::text::lines::Line;
use crate::read::text::scanner::Words;
use crate::read::tree_builder::MOST_SQUARES;
use crate::{Id, LEAF_LEVEL, Leaf, Square, Tree};
use rules::Quote;
use rules::geometry::point;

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
    timeline: Option<Timeline>,
    has_end_line: bool,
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

    /// Reads one of the lines that [`Parser::claims`] asks for.
    fn tagged(&mut self, text: &str, generation: u64) -> Result<(), ReadError> {
        let mut words = Words(text);
        if words.take("#frames") {
            self.timeline = Some(Timeline::announced(words).ok_or_else(|| bad_header(text))?);
        } else if words.take("#frame") {
            self.timeline.as_mut().ok_or_else(|| bad_header(text))?.add_frame(words, generation)?;
        } else {
            self.has_end_line = true;
        }
        Ok(())
    }

    /// The number of the root's line, or 0 if there are no cells.
    fn root(&self, notes: &Notes) -> Result<i64, ReadError> {
        let is_whole = match (&self.timeline, self.levels.last()) {
            _ if notes.awaits_end && !self.has_end_line => false,
            (Some(timeline), _) => timeline.is_whole(),
            // The last line is the root, so in a whole file it is larger than all others.
            (None, Some(&level)) => level > self.highest,
            // Golly names the rule of an empty pattern too.
            (None, None) => self.has_end_line || notes.pattern.rule.is_some(),
        };
        let frame = self.timeline.as_ref().and_then(|timeline| timeline.root);
        match frame.unwrap_or(self.levels.len() as i64) {
            _ if !is_whole => Err(ReadError::CutShort),
            node if (0..=self.levels.len() as i64).contains(&node) => Ok(node),
            node => Err(ReadError::BadReference { node }),
        }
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
    fn claims(&self, text: &str) -> bool {
        let mut words = Words(text);
        let is_frame = words.take("#frames") || words.take("#frame");
        is_frame && words.natural().is_some() || Words(text).is(END_LINE)
    }

    fn feed(&mut self, line: Line, sheet: &mut Sheet) -> Result<(), ReadError> {
        let text = line.text.trim_ascii();
        let (level, value) = match Macrocell::picture(text) {
            _ if text.is_empty() => return Ok(()),
            _ if !line.starts => return Err(self.unexpected(text)),
            _ if self.claims(text) => return self.tagged(text, sheet.notes.pattern.generation),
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
        if let Some(index) = (self.root(&sheet.notes)? as usize).checked_sub(1) {
            let (level, mut value) = (self.levels[index], self.values[index]);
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
