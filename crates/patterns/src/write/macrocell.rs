//! Macrocell. The format fixes where the root lies and a [`Tree`] does not, so each square of the
//! file is a window onto two by two squares of the tree:
//!
//! ```text
//! +-----+-----+    All windows of one level have the same offset. So the four ids decide what a
//! |  +--|--+  |    window holds, and each combination is written once.
//! +--|--+--|--+
//! |  +--|--+  |
//! +-----+-----+
//! ```

use super::File;
use crate::read::{END_LINE, END_PROMISE};
use crate::{EMPTY, Id, LEAF_LEVEL, Quadtree, Tree};
use pausable::{progress, spend};
use rules::geometry::{Point, point, rect};
use rustc_hash::FxHashMap;

/// Stands for a square larger than the tree's root, with that root in its top-left corner.
const ABOVE_ROOT: Id = Id::MAX;
/// Sets the keys of windows apart from those of written nodes.
const WINDOW: u32 = 1 << 8;
const MOST_KEYS: usize = 6_000_000;
/// One table of all keys would take too long to grow.
const TABLES: usize = 256;
const WORK_PER_WINDOW: u64 = 300;
const WORK_PER_MOVED_KEY: u64 = 20;

type Key = (u32, [u32; 4]);

pub async fn write(file: &mut File<'_>) -> Option<()> {
    file.put("[M2] (game-of-life, ").put(END_PROMISE).put(")\n");
    file.rule("#R ", "\n");
    file.generation("#G ", "\n");
    file.name_and_comments("#N", "#C");
    nodes(file).await?;
    file.put(END_LINE).put("\n");
    Some(())
}

async fn nodes(file: &mut File<'_>) -> Option<()> {
    let tree = &file.pattern.cells;
    let Some(bounds) = file.bounds else { return Some(()) };
    let root_at = |level: u32| {
        let half = 1 << (level - 1);
        rect(-half, 1 - half, 2 * half, 2 * half).moved(file.origin)
    };
    let level = (LEAF_LEVEL..60).find(|&level| root_at(level).covers(bounds))?;
    let offset = root_at(level).corner() - tree.root.corner;
    let known = vec![FxHashMap::default(); TABLES];
    let mut writer = Writer { file, tree, offset, known, keys: 0, windows: 0, lines: 0, work: 0 };
    let mut squares = [EMPTY; 4];
    for (index, square) in (0..).zip(&mut squares) {
        *square =
            writer.square_at(level, offset + point((index & 1) << level, (index >> 1) << level));
    }
    writer.window(level, squares).await.map(drop)
}

struct Writer<'a, 'b> {
    file: &'a mut File<'b>,
    tree: &'b Tree,
    /// From the corner of the tree's root to that of the file's.
    offset: Point,
    /// The line numbers of windows and of nodes.
    known: Vec<FxHashMap<Key, u32>>,
    keys: usize,
    windows: u64,
    lines: u32,
    /// What has not been booked yet.
    work: u64,
}

impl Writer<'_, '_> {
    fn table(&mut self, (_, numbers): Key) -> &mut FxHashMap<Key, u32> {
        let mix = |hash: u32, &number: &u32| (hash ^ number).wrapping_mul(0x9e37_79b1);
        &mut self.known[(numbers.iter().fold(0, mix) >> 24) as usize % TABLES]
    }

    fn recall(&mut self, key: Key) -> Option<u32> {
        self.table(key).get(&key).copied()
    }

    /// Gives `line` back, or `None` if there is too much to remember.
    fn remember(&mut self, key: Key, line: u32) -> Option<u32> {
        let table = self.table(key);
        let moved = if table.len() == table.capacity() { table.len() } else { 0 };
        table.insert(key, line);
        self.work += moved as u64 * WORK_PER_MOVED_KEY;
        self.keys += 1;
        (self.keys < MOST_KEYS).then_some(line)
    }

    fn children(&self, level: u32, id: Id) -> [Id; 4] {
        match id {
            ABOVE_ROOT if level == self.tree.root.level + 1 => {
                [self.tree.root.id, EMPTY, EMPTY, EMPTY]
            }
            ABOVE_ROOT => [ABOVE_ROOT, EMPTY, EMPTY, EMPTY],
            _ => self.tree.children(id),
        }
    }

    /// The square of this level that holds a cell, counted from the corner of the tree's root.
    fn square_at(&self, level: u32, cell: Point) -> Id {
        let top = level.max(self.tree.root.level) + 1;
        if (cell.x | cell.y) >> top != 0 {
            return EMPTY;
        }
        (level..top).rev().fold(ABOVE_ROOT, |id, below| {
            self.children(below + 1, id)
                [((cell.y >> below & 1) * 2 + (cell.x >> below & 1)) as usize]
        })
    }

    /// Writes what a new window holds, and gives its line number.
    async fn window(&mut self, level: u32, squares: [Id; 4]) -> Option<u32> {
        let mut quarters = [0; 4];
        for (quarter, line) in quarters.iter_mut().enumerate() {
            if level == LEAF_LEVEL {
                let cells = self.cells(squares, quarter);
                *line = self.line(3, [cells as u32, (cells >> 32) as u32, 0, 0])?;
                continue;
            }
            let beneath = self.beneath(level, squares, quarter);
            if beneath != [EMPTY; 4] {
                *line = match self.recall((WINDOW | (level - 1), beneath)) {
                    Some(line) => line,
                    None => Box::pin(self.window(level - 1, beneath)).await?,
                };
            }
        }
        let line = self.line(level, quarters)?;
        self.windows += 1;
        // An estimate: there are about as many windows as the tree has squares.
        progress(self.windows, (self.tree.leaves.len() + self.tree.nodes.len()) as u64);
        spend(WORK_PER_WINDOW + std::mem::take(&mut self.work)).await;
        self.file.book().await?;
        self.remember((WINDOW | level, squares), line)
    }

    /// The squares of the next level that lie under one quarter of a window.
    fn beneath(&self, level: u32, squares: [Id; 4], quarter: usize) -> [Id; 4] {
        let left = (self.offset.x >> (level - 1) & 1) as usize + quarter % 2;
        let top = (self.offset.y >> (level - 1) & 1) as usize + quarter / 2;
        std::array::from_fn(|index| {
            let (x, y) = (left + index % 2, top + index / 2);
            self.children(level, squares[y & 2 | x >> 1])[y % 2 * 2 + x % 2]
        })
    }

    /// One quarter of a window onto leaves: 8x8 cells, a byte a row.
    fn cells(&self, leaves: [Id; 4], quarter: usize) -> u64 {
        let left = (self.offset.x & 15) as usize + quarter % 2 * 8;
        let top = (self.offset.y & 15) as usize + quarter / 2 * 8;
        (top..top + 8).rev().fold(0, |cells, y| {
            let row = |side: usize| u32::from(self.tree.leaf(leaves[y / 16 * 2 + side])[y % 16]);
            cells << 8 | u64::from(((row(0) | row(1) << 16) >> left) as u8)
        })
    }

    /// Writes a node, or at level 3 its cells, unless an equal one has been written.
    fn line(&mut self, level: u32, content: [u32; 4]) -> Option<u32> {
        if content == [0; 4] {
            return Some(0);
        }
        if let Some(line) = self.recall((level, content)) {
            return Some(line);
        }
        if level < LEAF_LEVEL {
            let mut cells = u64::from(content[0]) | u64::from(content[1]) << 32;
            while cells != 0 {
                for x in 0..u8::BITS - (cells as u8).leading_zeros() {
                    self.file.put(if cells >> x & 1 == 1 { "*" } else { "." });
                }
                self.file.put("$");
                cells >>= 8;
            }
        } else {
            self.file.number(level.into());
            for line in content {
                self.file.put(" ").number(line.into());
            }
        }
        self.file.put("\n");
        self.lines += 1;
        self.remember((level, content), self.lines)
    }
}
