//! The engine for bounded surfaces: two full generation buffers, made of the same [`Blocks`] that
//! the plane uses.
//!
//! ```text
//!  +-------------+-------------+
//!  | . . . . . . | . . . .     |     # The board's cells. The chunks along its edges have masks,
//!  | . # # # # # | # # # .     |       so that the loop computes and counts no others.
//!  +-------------+-------------+
//!  | . # # # # # | # # # .     |     . Ghost cells. They stay dead between walls. Where edges
//!  | . . . . . . | . . . .     |       are joined, they are copies of the cells across the seam.
//!  +-------------+-------------+
//! ```

mod ghosts;
mod read;
mod sample;
#[cfg(test)]
mod tests;

use crate::blocks::{Blocks, area, block_offset, stored_position};
use crate::step::StepCounts;
use ghosts::GhostCells;
use kernel::Bits128;
use kernel::chunk::{BLOCK_HEIGHT, BLOCK_WIDTH, EVEN, HEIGHT, Masks, ODD, WIDTH};
use patterns::Tree;
use pausable::{TimeBudget, spend};
use rules::Transition;
use rules::geometry::{Point, Rect, Size, Surface, point, rect};
use std::array::from_fn;

/// One block of margin lets the default board and its ghost cells fit into a single chunk.
const ORIGIN: Point = point(-BLOCK_WIDTH, -BLOCK_HEIGHT);
/// A change of a ghost cell wakes blocks up to this far outside the board.
const MARGIN: i64 = 3;
const WORK_PER_CHUNK: u64 = 1500;

pub struct Board {
    size: Size,
    surface: Surface,
    blocks: Blocks,
    /// One for each buffer.
    ghosts: [GhostCells; 2],
}

/// Returns the cells of a chunk's buffer that lie on the board, or `None` if all do.
fn masks(corner: Point, parity: usize, board: Rect) -> Option<Box<Masks>> {
    let board = board.translate(stored_position(point(0, 0), parity) - corner);
    let mask = |index: usize| {
        let inside = board.translate(block_offset(index) * -1);
        let inside = inside.intersection(rect(0, 0, BLOCK_WIDTH, BLOCK_HEIGHT)).unwrap_or_default();
        let mut rows = [0; 8];
        rows[inside.y as usize..inside.bottom() as usize]
            .fill(((1 << inside.right()) - (1 << inside.x)) as u16);
        Bits128::from_rows(rows)
    };
    (!board.covers(area(point(0, 0)))).then(|| Box::new(from_fn(mask)))
}

impl Board {
    /// Creates a board from stored cells. Those outside it are dropped.
    pub async fn new(cells: &Tree, transition: Transition, size: Size, surface: Surface) -> Board {
        let (mut blocks, covered) = (Blocks::empty(transition, ORIGIN), size.rect().expand(MARGIN));
        for y in (ORIGIN.y..covered.bottom()).step_by(HEIGHT as usize) {
            for x in (ORIGIN.x..covered.right()).step_by(WIDTH as usize) {
                let masks = [EVEN, ODD].map(|parity| masks(point(x, y), parity, size.rect()));
                blocks.chunks.add(point(x, y), masks);
                spend(WORK_PER_CHUNK).await;
            }
        }
        blocks.import(cells, size.rect(), usize::MAX).await;
        let ghosts = [
            GhostCells::new(&blocks, EVEN, surface).await,
            GhostCells::new(&blocks, ODD, surface).await,
        ];
        Board { size, surface, blocks, ghosts }
    }

    pub fn transition(&self) -> &Transition {
        self.blocks.transition()
    }

    pub fn population(&self) -> u32 {
        self.blocks.population()
    }

    pub fn bytes(&self) -> usize {
        self.blocks.bytes()
    }

    pub fn set_rule(&mut self, transition: Transition) {
        self.blocks.set_rule(transition);
    }

    pub fn set(&mut self, cell: Point, alive: bool) {
        if self.size.rect().contains(cell) {
            self.blocks.set(cell, alive);
        }
    }

    /// Runs one generation. Returns `None` if the budget ran out first; call again to continue.
    pub fn step(&mut self, budget: &mut TimeBudget) -> Option<StepCounts> {
        self.ghosts[self.blocks.parity()].update(&mut self.blocks, budget);
        self.blocks.step(usize::MAX, budget).expect("a board has all its chunks")
    }
}
