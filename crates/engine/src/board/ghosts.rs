//! Joins a board's edges. Each cell just outside it is a *ghost*: a copy of the cell that the surface
//! puts there. The loop reads ghosts like any other cells, so it knows no edges.
//!
//! The copies are listed once, for any way of joining the edges. Cells that move together, from one
//! word to another, make one copy.

use crate::blocks::{Blocks, block_index, corner_of, single_cell, stored_position};
use kernel::chunk::{BLOCK_HEIGHT, BLOCK_WIDTH, Changes, Chunk};
use pausable::{TimeBudget, spend};
use rules::geometry::{Point, Surface, point};
use std::rc::Rc;

const WORK_PER_LISTED_CELL: u64 = 60;
const WORK_PER_COPY: u64 = 2;

/// The ghost cells of one buffer.
pub struct GhostCells(Vec<Route>);

/// The copies from one chunk to another.
struct Route {
    from: Rc<Chunk>,
    to: Rc<Chunk>,
    /// The blocks that are copied from. While they sleep, they have not changed.
    sources: u64,
    /// What would have changed if all these ghosts had.
    changes: Changes,
    copies: Vec<WordCopy>,
}

/// Each word is half a block, and is given by its index among the 128 of a buffer.
struct WordCopy {
    from: u8,
    to: u8,
    rotation: u32,
    /// The ghost cells in the word that is written.
    mask: u64,
}

/// Where a cell is stored.
struct Place<'a> {
    chunk: &'a Rc<Chunk>,
    within: Point,
    word: u8,
    bit: u32,
}

impl Place<'_> {
    fn of(cell: Point, blocks: &Blocks, parity: usize) -> Place<'_> {
        let position = stored_position(cell, parity);
        let chunk = blocks.chunks.find(blocks.chunks.corner_at(position));
        let chunk = chunk.expect("a board's chunks cover its ghosts");
        let within = position - corner_of(chunk);
        let bit = (within.y % BLOCK_HEIGHT * BLOCK_WIDTH + within.x % BLOCK_WIDTH) as u32;
        Place {
            chunk,
            within,
            word: (2 * block_index(within)) as u8 + (bit / 64) as u8,
            bit: bit % 64,
        }
    }
}

impl GhostCells {
    pub async fn new(blocks: &Blocks, parity: usize, surface: Surface) -> GhostCells {
        let (mut ghosts, board) = (GhostCells(Vec::new()), surface.rect());
        let row = |y| (-1..=board.width).map(move |x| point(x, y));
        let column = |x| (0..board.height).map(move |y| point(x, y));
        for ghost in row(-1).chain(row(board.height)).chain(column(-1)).chain(column(board.width)) {
            let Some(cell) = surface.locate(ghost) else { break };
            ghosts.add(Place::of(cell, blocks, parity), Place::of(ghost, blocks, parity), parity);
            spend(WORK_PER_LISTED_CELL).await;
        }
        ghosts
    }

    fn add(&mut self, from: Place, to: Place, parity: usize) {
        let is_same =
            |last: &Route| Rc::ptr_eq(&last.from, from.chunk) && Rc::ptr_eq(&last.to, to.chunk);
        if !self.0.last().is_some_and(is_same) {
            let (from, to) = (from.chunk.clone(), to.chunk.clone());
            self.0.push(Route { from, to, sources: 0, changes: Changes::NONE, copies: Vec::new() });
        }
        let route = self.0.last_mut().expect("there is a route by now");
        route.sources |= 1 << (from.word / 2);
        route.changes.add(parity, usize::from(to.word / 2), single_cell(to.within));
        let (rotation, mask) = (to.bit.wrapping_sub(from.bit) % 64, 1 << to.bit);
        match route.copies.last_mut() {
            Some(last) if (last.from, last.to, last.rotation) == (from.word, to.word, rotation) => {
                last.mask |= mask;
            }
            _ => route.copies.push(WordCopy { from: from.word, to: to.word, rotation, mask }),
        }
    }

    /// Brings the ghosts of the current buffer up to date, and wakes the blocks that read new ones.
    #[inline(always)]
    pub fn update(&self, blocks: &mut Blocks, budget: &mut TimeBudget) {
        let parity = blocks.parity();
        for route in &self.0 {
            if route.from.buffers[parity].awake() & route.sources != 0 {
                let changed = route.copy(parity);
                if changed != 0 {
                    blocks.wake_readers(&route.to, parity, route.changes.only(changed));
                }
                budget.spend(WORK_PER_COPY * route.copies.len() as u64);
            }
        }
    }
}

impl Route {
    /// Returns the blocks that have changed.
    #[inline(always)]
    fn copy(&self, parity: usize) -> u64 {
        let (source, target) = (
            self.from.live_cells().buffers[parity].words(),
            self.to.live_cells().buffers[parity].words(),
        );
        let mut changed_blocks = 0;
        for &WordCopy { from, to, rotation, mask } in &self.copies {
            let (cells, ghosts) =
                (&source[usize::from(from % 128)], &target[usize::from(to % 128)]);
            let changed = (cells.get().rotate_left(rotation) ^ ghosts.get()) & mask;
            ghosts.set(ghosts.get() ^ changed);
            changed_blocks |= u64::from(changed != 0) << (to / 2 % 64);
        }
        changed_blocks
    }
}
