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
use crate::engine::Engine;
use crate::read::ReadCells;
use crate::step::{StepError, StepResult};
use ghosts::GhostCells;
use kernel::Bits128;
use kernel::chunk::{BLOCK_HEIGHT, BLOCK_WIDTH, EVEN, HEIGHT, Masks, ODD, WIDTH};
use patterns::Tree;
use pausable::{BoxFuture, TimeBudget, spend};
use rules::geometry::{Point, Rect, Size, Surface, point, rect};
use rules::{State, Transition};
use std::array::from_fn;

/// One block of margin lets the default board and its ghost cells fit into a single chunk.
const ORIGIN: Point = point(-BLOCK_WIDTH, -BLOCK_HEIGHT);
/// A change of a ghost cell wakes blocks up to this far outside the board.
const MARGIN: i64 = 3;
const WORK_PER_CHUNK: u64 = 1500;

pub struct Board {
    size: Size,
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
    pub async fn new(cells: &Tree, transition: &Transition, size: Size, surface: Surface) -> Board {
        let (mut blocks, covered) = (Blocks::empty(transition, ORIGIN), size.rect().expand(MARGIN));
        for y in (ORIGIN.y..covered.bottom()).step_by(HEIGHT as usize) {
            for x in (ORIGIN.x..covered.right()).step_by(WIDTH as usize) {
                let masks = [EVEN, ODD].map(|parity| masks(point(x, y), parity, size.rect()));
                blocks.chunks.add(point(x, y), masks);
                spend(WORK_PER_CHUNK * (1 + blocks.chunks.layers() as u64)).await;
            }
        }
        blocks.import(cells, size.rect(), usize::MAX).await;
        let ghosts = [
            GhostCells::new(&blocks, EVEN, surface).await,
            GhostCells::new(&blocks, ODD, surface).await,
        ];
        Board { size, blocks, ghosts }
    }
}

impl Engine for Board {
    fn population(&self) -> u128 {
        self.blocks.population()
    }

    fn set(&mut self, cell: Point, state: State) {
        self.blocks.set(cell, state);
    }

    fn set_binary_rule(&mut self, transition: &Transition) {
        self.blocks.set_binary_rule(transition);
    }

    fn advance(
        &mut self,
        _: u64,
        budget: &mut TimeBudget,
    ) -> Result<Option<StepResult>, StepError> {
        self.ghosts[self.blocks.parity()].update(&mut self.blocks, budget);
        // With `map`, the counts would take a detour through memory, which a sleeping board notices.
        let Some(counts) = self.blocks.step(budget)? else { return Ok(None) };
        Ok(Some(counts.into()))
    }

    fn to_tree(&self) -> BoxFuture<'_, Tree> {
        if self.blocks.chunks.layers() > 0 {
            return self.blocks.to_tree();
        }
        Box::pin(async { Tree::from_leaves(self.size.rect(), &mut |at| self.leaf_at(at)).await })
    }

    fn to_tree_work(&self) -> u64 {
        if self.blocks.chunks.layers() > 0 {
            self.blocks.to_tree_work()
        } else {
            200 + self.size.cells() / 6
        }
    }

    fn bytes(&self) -> usize {
        self.blocks.bytes()
    }
}
