//! Writes macrocell. The format fixes where the root lies and a [`Tree`] does not, so each square
//! of the file is a window onto 2x2 squares of the tree:
//!
//! ```text
//! +-----+-----+    All windows of one level have the same offset. So the four ids decide what a
//! |  +--|--+  |    window holds, and each combination is written once.
//! +--|--+--|--+
//! |  +--|--+  |
//! +-----+-----+
//! ```

use super::Writer;
use crate::quadtree::quadrant_of;
use crate::read::{END_LINE, END_PROMISE};
use crate::{EMPTY, LEAF_LEVEL, NodeId, Quadtree, Square, Tree, WriteError};
use pausable::{progress, spend};
use rules::geometry::{Point, point, rect};
use rustc_hash::FxHashMap;

/// This id stands for a square larger than the tree's root, with that root in its top-left corner.
const ABOVE_ROOT: NodeId = NodeId::MAX;
/// The level of the file's blocks of 8x8 cells.
const BLOCK_LEVEL: u32 = 3;
const MAX_KEYS: usize = 6_000_000;
/// The keys are spread over many tables, since growing a single one would block the page.
const TABLE_COUNT: usize = 256;
const WORK_PER_WINDOW: u64 = 300;
const WORK_PER_STATE_BLOCK: u64 = 1000;
const WORK_PER_REHASHED_KEY: u64 = 20;

/// A written node's level and contents; or a window's level with [`WINDOW_FLAG`], and its ids.
type Key = (u32, [u32; 4]);
const WINDOW_FLAG: u32 = 1 << 8;

pub async fn write(out: &mut Writer<'_>) -> Result<(), WriteError> {
    out.push("[M2] (game-of-life, ").push(END_PROMISE).push(")\n");
    out.push_rule("#R ", "\n");
    out.push_generation("#G ", "\n");
    out.push_name_and_comments("#N", "#C");
    if let Some(bounds) = out.bounds {
        // Golly puts the top-left cell of the root's south-east quadrant at 0,1.
        let root = |level: u32| {
            let half = 1 << (level - 1);
            rect(-half, 1 - half, 2 * half, 2 * half).translate(out.origin)
        };
        let level = (LEAF_LEVEL..60).find(|&level| root(level).covers(bounds));
        let level = level.ok_or(WriteError::TooLargeToWrite)?;
        let tree = &out.pattern.cells;
        let offset = root(level).corner() - tree.root.corner;
        let tables = vec![FxHashMap::default(); TABLE_COUNT];
        let mut nodes =
            NodeWriter { out, tree, offset, tables, keys: 0, windows: 0, nodes: 0, work: 0 };
        let squares = [(0, 0), (1, 0), (0, 1), (1, 1)]
            .map(|(x, y)| nodes.square_at(level, offset + point(x << level, y << level)));
        nodes.write_window(level, squares).await?;
    }
    out.push(END_LINE).push("\n");
    Ok(())
}

struct NodeWriter<'a, 'b> {
    out: &'a mut Writer<'b>,
    tree: &'b Tree,
    /// The corner of the file's root, counted from that of the tree's root.
    offset: Point,
    /// The number in the file of each window and node that has been written.
    tables: Vec<FxHashMap<Key, u32>>,
    /// The counts so far.
    keys: usize,
    windows: u64,
    nodes: u32,
    /// Work that has not been reported to [`spend`] yet.
    work: u64,
}

impl NodeWriter<'_, '_> {
    fn table(&mut self, (_, numbers): Key) -> &mut FxHashMap<Key, u32> {
        let mix = |hash: u32, &number: &u32| (hash ^ number).wrapping_mul(0x9e37_79b1);
        &mut self.tables[(numbers.iter().fold(0, mix) >> 24) as usize % TABLE_COUNT]
    }

    fn get(&mut self, key: Key) -> Option<u32> {
        self.table(key).get(&key).copied()
    }

    /// Records a key's number and returns that, or fails if there are too many keys.
    fn insert(&mut self, key: Key, number: u32) -> Result<u32, WriteError> {
        let table = self.table(key);
        let rehashed = if table.len() == table.capacity() { table.len() } else { 0 };
        table.insert(key, number);
        self.work += rehashed as u64 * WORK_PER_REHASHED_KEY;
        self.keys += 1;
        if self.keys < MAX_KEYS { Ok(number) } else { Err(WriteError::TooLargeToWrite) }
    }

    fn children(&self, level: u32, id: NodeId) -> [NodeId; 4] {
        let root = self.tree.root;
        match id {
            ABOVE_ROOT if level == root.level + 1 => [root.id, EMPTY, EMPTY, EMPTY],
            ABOVE_ROOT => [ABOVE_ROOT, EMPTY, EMPTY, EMPTY],
            _ => self.tree.children(id),
        }
    }

    /// Returns the square of this level that holds a cell, counted from the tree's corner.
    fn square_at(&self, level: u32, cell: Point) -> NodeId {
        let top = level.max(self.tree.root.level) + 1;
        if (cell.x | cell.y) >> top != 0 {
            return EMPTY;
        }
        let descend = |id, below| self.children(below + 1, id)[quadrant_of(cell, below)];
        (level..top).rev().fold(ABOVE_ROOT, descend)
    }

    /// Writes the nodes of a window that has not been seen before, and returns its number.
    async fn write_window(&mut self, level: u32, squares: [NodeId; 4]) -> Result<u32, WriteError> {
        let mut numbers = [0; 4];
        for (quadrant, number) in numbers.iter_mut().enumerate() {
            if level == LEAF_LEVEL && self.out.states() > 2 {
                let corner = point(self.offset.x & 15, self.offset.y & 15);
                let square = Square { id: EMPTY, level, corner }.quadrant(quadrant, EMPTY);
                *number = self.write_states(squares, square)?;
                self.work += WORK_PER_STATE_BLOCK;
                continue;
            }
            if level == LEAF_LEVEL {
                let cells = self.block(squares, quadrant);
                *number =
                    self.write_node(BLOCK_LEVEL, [cells as u32, (cells >> 32) as u32, 0, 0])?;
                continue;
            }
            let child = self.child_window(level, squares, quadrant);
            if child != [EMPTY; 4] {
                *number = match self.get((WINDOW_FLAG | (level - 1), child)) {
                    Some(number) => number,
                    None => Box::pin(self.write_window(level - 1, child)).await?,
                };
            }
        }
        let number = self.write_node(level, numbers)?;
        self.windows += 1;
        // There are about as many windows as the tree has squares.
        progress(self.windows, (self.tree.leaves.len() + self.tree.nodes.len()) as u64);
        spend(WORK_PER_WINDOW + std::mem::take(&mut self.work)).await;
        self.out.pause().await?;
        self.insert((WINDOW_FLAG | level, squares), number)
    }

    /// Returns the 2x2 squares of the next lower level that lie under one quadrant of a window.
    fn child_window(&self, level: u32, squares: [NodeId; 4], quadrant: usize) -> [NodeId; 4] {
        let left = (self.offset.x >> (level - 1) & 1) as usize + quadrant % 2;
        let top = (self.offset.y >> (level - 1) & 1) as usize + quadrant / 2;
        std::array::from_fn(|index| {
            let (x, y) = (left + index % 2, top + index / 2);
            self.children(level, squares[y / 2 * 2 + x / 2])[y % 2 * 2 + x % 2]
        })
    }

    /// Returns one quadrant of a window onto leaves: 8x8 cells, one byte a row.
    fn block(&self, leaves: [NodeId; 4], quadrant: usize) -> u64 {
        let left = (self.offset.x & 15) as usize + quadrant % 2 * 8;
        let top = (self.offset.y & 15) as usize + quadrant / 2 * 8;
        (top..top + 8).rev().fold(0, |cells, y| {
            let row = |side: usize| u32::from(self.tree.leaf(leaves[y / 16 * 2 + side])[y % 16]);
            cells << 8 | u64::from(((row(0) | row(1) << 16) >> left) as u8)
        })
    }

    /// Writes a small square of a window onto leaves, down to single states, and returns its number.
    fn write_states(&mut self, leaves: [NodeId; 4], square: Square) -> Result<u32, WriteError> {
        if square.level == 0 {
            let (x, y) = (square.corner.x as usize, square.corner.y as usize);
            return Ok(self.tree.state_in_leaf(leaves[y / 16 * 2 + x / 16], x % 16, y % 16).into());
        }
        let mut numbers = [0; 4];
        for (index, number) in numbers.iter_mut().enumerate() {
            *number = self.write_states(leaves, square.quadrant(index, EMPTY))?;
        }
        self.write_node(square.level, numbers)
    }

    /// Writes a node unless an equal one has been written, and returns its number. `contents` are
    /// the numbers of its quadrants, or a block's cells.
    fn write_node(&mut self, level: u32, contents: [u32; 4]) -> Result<u32, WriteError> {
        if contents == [0; 4] {
            return Ok(0);
        }
        if let Some(number) = self.get((level, contents)) {
            return Ok(number);
        }
        if level == BLOCK_LEVEL && self.out.states() == 2 {
            let mut cells = u64::from(contents[0]) | u64::from(contents[1]) << 32;
            while cells != 0 {
                for x in 0..u8::BITS - (cells as u8).leading_zeros() {
                    self.out.push(if cells >> x & 1 == 1 { "*" } else { "." });
                }
                self.out.push("$");
                cells >>= 8;
            }
        } else {
            self.out.push_number(level.into());
            for number in contents {
                self.out.push(" ").push_number(number.into());
            }
        }
        self.out.push("\n");
        self.nodes += 1;
        self.insert((level, contents), self.nodes)
    }
}
