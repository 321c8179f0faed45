//! Reads Golly's macrocell format: <https://conwaylife.com/wiki/Macrocell>.
//!
//! Each line is a quadtree node: either 8x8 cells such as `.*$..*$***$`, or a level and four
//! quadrants such as `4 0 1 0 2`. A quadrant is the number of an earlier node, or 0 if it is empty.
//! The last node is the root. With more than two states, the nodes go down to level 1, whose
//! quadrants are states.

use super::timeline::Timeline;
use super::{FormatParser, Output};
use crate::leaf::row_to_states;
use crate::read::metadata::Metadata;
use crate::read::text::{lines::Line, scanner::Scanner};
use crate::read::tree_builder::{MAX_SQUARES, check_size};
use crate::{LEAF_LEVEL, Leaf, NodeId, ReadError, Square, StateLeaf, Tree};
use rules::State;
use rules::geometry::point;

/// Our own files promise their last line in their header, so that a truncated file is noticed.
pub const END_PROMISE: &str = "ends with #end";
pub const END_LINE: &str = "#end";

/// A larger root's corners would not fit an `i64`.
const MAX_LEVEL: i64 = 61;

#[derive(Default)]
pub struct MacrocellParser {
    tree: Tree,
    /// The level of each node of the file.
    levels: Vec<u8>,
    /// For each node, its id in `tree`. A node smaller than a [`Leaf`] has its cells here instead,
    /// one byte a row.
    values: Vec<u64>,
    /// With more than two states, such a node's value is an index into this list, whose first entry
    /// is empty. With two, the list has no entries.
    small_nodes: Vec<[[State; 8]; 8]>,
    /// The highest level of all nodes but the last.
    max_earlier_level: u8,
    timeline: Option<Timeline>,
    has_end_line: bool,
}

/// Reads 8x8 cells such as `.*$..*$***$` into one byte a row.
fn parse_block(text: &str) -> Option<u64> {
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

impl MacrocellParser {
    /// Reads a line such as `4 0 1 0 2`, and returns the node's level and value.
    fn parse_node(&mut self, text: &str, metadata: &Metadata) -> Result<(u8, u64), ReadError> {
        let mut scanner = Scanner(text);
        let mut numbers = [0; 5];
        for number in &mut numbers {
            *number = scanner.take_unsigned().ok_or_else(|| self.unexpected(text))?;
        }
        let level = match numbers[0] {
            level @ 1..=MAX_LEVEL if scanner.is_empty() => level as u8,
            1.. if scanner.is_empty() => return Err(ReadError::NumberTooLarge),
            _ => return Err(self.unexpected(text)),
        };
        let mut quadrants = [0; 4];
        for (quadrant, &number) in quadrants.iter_mut().zip(&numbers[1..]) {
            let index = usize::try_from(number - 1).unwrap_or(usize::MAX);
            *quadrant = match number {
                0 => 0,
                _ if level == 1 && number < self.states(metadata) as i64 => number as u64,
                _ if level == 1 => return Err(metadata.unsupported_state(number)),
                _ if self.levels.get(index) == Some(&(level - 1)) => self.values[index],
                _ => return Err(ReadError::BadNodeReference { node: number }),
            };
        }
        Ok((level, self.join(level.into(), quadrants)))
    }

    /// A rule that is named after the first node comes too late to add states.
    fn states(&self, metadata: &Metadata) -> usize {
        if self.small_nodes.is_empty() { 2 } else { metadata.states() }
    }

    /// Returns the value of a node, given those of its quadrants.
    fn join(&mut self, level: u32, quadrants: [u64; 4]) -> u64 {
        if level <= LEAF_LEVEL && !self.small_nodes.is_empty() {
            return self.join_states(level, quadrants);
        }
        if level < LEAF_LEVEL {
            let [nw, ne, sw, se] = quadrants;
            let half = 1 << (level - 1);
            return nw | ne << half | (sw | se << half) << (8 * half);
        }
        if level > LEAF_LEVEL {
            return self.tree.add_node(level, quadrants.map(|id| id as NodeId)).into();
        }
        let mut leaf = Leaf::default();
        for (y, row) in leaf.iter_mut().enumerate() {
            let byte = |side: usize| (quadrants[y / 8 * 2 + side] >> (y % 8 * 8)) as u8;
            *row = u16::from_le_bytes([byte(0), byte(1)]);
        }
        self.tree.add_leaf(leaf).into()
    }

    fn join_states(&mut self, level: u32, quadrants: [u64; 4]) -> u64 {
        let (mut states, half) = (StateLeaf::default(), 1 << (level - 1));
        for (index, value) in quadrants.into_iter().enumerate() {
            let quadrant = if level == 1 {
                [[value as State; 8]; 8]
            } else {
                self.small_nodes[value as usize]
            };
            for (row, source) in states[index / 2 * half..].iter_mut().zip(&quadrant[..half]) {
                row[index % 2 * half..][..half].copy_from_slice(&source[..half]);
            }
        }
        match level {
            LEAF_LEVEL => self.tree.add_states(&states).into(),
            _ => self.add_small_node(&states),
        }
    }

    /// Keeps the top-left quarter of a leaf, and returns its value.
    fn add_small_node(&mut self, states: &StateLeaf) -> u64 {
        self.small_nodes.push(std::array::from_fn(|y| std::array::from_fn(|x| states[y][x])));
        self.small_nodes.len() as u64 - 1
    }

    /// Reads a `#FRAMES`, `#FRAME` or `#end` line.
    fn parse_tagged_line(&mut self, text: &str, generation: u64) -> Result<(), ReadError> {
        let mut scanner = Scanner(text);
        let bad_header = || ReadError::bad_header(text);
        if scanner.take("#frames") {
            self.timeline = Some(Timeline::parse(scanner).ok_or_else(bad_header)?);
        } else if scanner.take("#frame") {
            self.timeline.as_mut().ok_or_else(bad_header)?.add_frame(scanner, generation)?;
        } else {
            self.has_end_line = true;
        }
        Ok(())
    }

    fn is_complete(&self, metadata: &Metadata) -> bool {
        match (&self.timeline, self.levels.last()) {
            _ if metadata.expects_end_line && !self.has_end_line => false,
            (Some(timeline), _) => timeline.is_complete(),
            // The last node is the root, so in a complete file it is larger than all others.
            (None, Some(&level)) => level > self.max_earlier_level,
            // Golly names the rule of an empty pattern too.
            (None, None) => self.has_end_line || metadata.pattern.rule.is_some(),
        }
    }
}

impl FormatParser for MacrocellParser {
    fn accepts(&self, text: &str) -> bool {
        let mut scanner = Scanner(text);
        let is_frame = scanner.take("#frames") || scanner.take("#frame");
        is_frame && scanner.take_unsigned().is_some() || Scanner(text).equals(END_LINE)
    }

    fn parse_cells(&mut self, line: Line, output: &mut Output) -> Result<(), ReadError> {
        let text = line.text.trim_ascii();
        if text.is_empty() {
            return Ok(());
        }
        if !line.is_first_chunk {
            return Err(self.unexpected(text));
        }
        if self.accepts(text) {
            return self.parse_tagged_line(text, output.metadata.pattern.generation);
        }
        if self.levels.is_empty() && output.metadata.states() > 2 {
            self.small_nodes.push(Default::default());
        }
        let (level, value) = match parse_block(text) {
            Some(cells) if self.small_nodes.is_empty() => (3, cells),
            Some(cells) => {
                let rows = std::array::from_fn(|y| row_to_states((cells >> (y % 8 * 8)) as u16));
                (3, self.add_small_node(&rows))
            }
            None => self.parse_node(text, &output.metadata)?,
        };
        check_size(&self.tree)?;
        if self.levels.len() + self.small_nodes.len() >= MAX_SQUARES {
            return Err(ReadError::PatternMemoryLimit);
        }
        self.max_earlier_level = self.max_earlier_level.max(*self.levels.last().unwrap_or(&0));
        self.levels.push(level);
        self.values.push(value);
        Ok(())
    }

    fn finish(&mut self, output: &mut Output) -> Result<(), ReadError> {
        if !self.is_complete(&output.metadata) {
            return Err(ReadError::Truncated);
        }
        let last = self.levels.len() as i64;
        let root = self.timeline.as_ref().and_then(|timeline| timeline.root).unwrap_or(last);
        if !(0..=last).contains(&root) {
            return Err(ReadError::BadNodeReference { node: root });
        }
        if let Some(index) = (root as usize).checked_sub(1) {
            let level = u32::from(self.levels[index]);
            let mut value = self.values[index];
            if level < LEAF_LEVEL {
                value = self.join(LEAF_LEVEL, [value, 0, 0, 0]);
            }
            // Golly puts the top-left cell of the root's south-east quadrant at 0,1.
            let half = 1 << (level - 1);
            let corner = point(-half, 1 - half);
            self.tree.root = Square { id: value as NodeId, level: level.max(LEAF_LEVEL), corner };
        }
        output.metadata.has_absolute_coordinates = true;
        output.tree = Some(std::mem::take(&mut self.tree));
        Ok(())
    }

    fn unexpected(&self, text: &str) -> ReadError {
        ReadError::unexpected(text, "Macrocell")
    }
}
