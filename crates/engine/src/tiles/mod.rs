//! The engine with one byte for each cell, which runs any rule on any surface. Square tiles exist only
//! where there are cells, and each has a buffer for this generation and one for the next.
//!
//! ```text
//!  +-----------+-----------+
//!  |     +-----|--+        |     A step computes one rectangle in each tile: the cells within
//!  |     | x   |  |        |     range of a change. It copies that rectangle out with a margin,
//!  |     |    x|  |        |     from whichever tiles and across whichever edges, and hands
//!  |     +-----|--+        |     it to the rule. Elsewhere both buffers are equal already.
//!  +-----------+-----------+
//! ```

mod grid;
mod read;
mod step;
#[cfg(test)]
mod tests;

use crate::engine::Engine;
use crate::read::ReadCells;
use crate::step::{StepError, StepResult};
use grid::{AwakeAreas, Grid};
use patterns::{EMPTY, LEAF_LEVEL, Quadtree, Tree, WORK_PER_STATE_LEAF};
use pausable::{BoxFuture, TimeBudget, spend};
use rules::geometry::{Point, Rect, Surface, rect};
use rules::{State, Transition};
use rustc_hash::FxHashMap;
use step::{Kernel, Step};

/// The two buffers of a tile, row by row.
type Tile = [Box<[State]>; 2];

pub struct Tiles {
    grid: Grid,
    /// By their corners.
    tiles: FxHashMap<Point, Tile>,
    /// Says which buffers hold the current generation.
    parity: usize,
    transition: Transition,
    kernel: Kernel,
    population: u64,
    /// What lies within range of the last step's changes, and of the edits since.
    awake: AwakeAreas,
    /// The same for the step before. It matters only under a rule that alternates.
    awake_before: AwakeAreas,
    step: Step,
    max_tiles: usize,
}

impl Tiles {
    /// What the area of one of [`crate::blocks::Blocks`]'s chunks takes here.
    pub const BYTES_PER_CHUNK: usize = 2 * (kernel::chunk::WIDTH * kernel::chunk::HEIGHT) as usize;

    /// Returns `None` if the cells need more than `max_bytes`. Those outside the surface are dropped.
    pub fn build<'a>(
        tree: &'a Tree,
        transition: &'a Transition,
        surface: Surface,
        max_bytes: usize,
    ) -> BoxFuture<'a, Option<Box<dyn Engine>>> {
        Box::pin(async move {
            let mut tiles = Tiles {
                grid: Grid::new(surface, transition.rule().range(), tree.root.corner),
                tiles: FxHashMap::default(),
                parity: 0,
                transition: transition.clone(),
                kernel: Kernel::new(transition),
                population: 0,
                awake: AwakeAreas::default(),
                awake_before: AwakeAreas::default(),
                step: Step::default(),
                max_tiles: usize::MAX,
            };
            tiles.set_memory_cap(max_bytes);
            tiles.import(tree).await.then(|| Box::new(tiles) as _)
        })
    }

    /// Returns whether all cells fit.
    async fn import(&mut self, tree: &Tree) -> bool {
        let mut squares = vec![tree.root];
        while let Some(square) = squares.pop() {
            let area = square.rect().intersection(self.grid.surface.rect());
            let Some(area) = area.filter(|_| square.id != EMPTY) else { continue };
            if square.level > LEAF_LEVEL {
                let children = tree.children(square.id).into_iter().enumerate();
                squares.extend(children.map(|(index, id)| square.quadrant(index, id)));
                continue;
            }
            let (states, offset) = (tree.states(square.id), area.corner() - square.corner);
            let before = self.tiles.len();
            self.draw(area, &states.as_flattened()[(16 * offset.y + offset.x) as usize..], 16);
            if self.tiles.len() > self.max_tiles {
                return false;
            }
            spend(
                WORK_PER_STATE_LEAF + ((self.tiles.len() - before) * self.grid.cells() / 8) as u64,
            )
            .await;
        }
        true
    }

    /// Overwrites an area of the current generation with rows that are `stride` apart.
    fn draw(&mut self, area: Rect, states: &[State], stride: usize) {
        let (grid, live_bits) = (self.grid, self.transition.rule().live_bits());
        let count =
            |row: &[State]| row.iter().filter(|&state| state & live_bits != 0).count() as u64;
        grid.for_each_part(area, &mut |corner, part| {
            let tile =
                &mut self.tiles.entry(corner).or_insert_with(|| grid.new_tile())[self.parity];
            let offset = part.corner() - area.corner();
            for y in 0..part.height as usize {
                let source = &states[(offset.y as usize + y) * stride + offset.x as usize..];
                let target = &mut tile[grid.index(part.corner() - corner) + y * grid.side..];
                let (source, target) =
                    (&source[..part.width as usize], &mut target[..part.width as usize]);
                self.population = self.population + count(source) - count(target);
                target.copy_from_slice(source);
            }
        });
        self.step.is_under_way = false;
        self.awake.add_around(area, grid);
    }

    fn tile_bytes(&self) -> usize {
        2 * self.grid.cells() + 4 * size_of::<(Point, Tile)>()
    }
}

impl Engine for Tiles {
    fn population(&self) -> u128 {
        self.population.into()
    }

    fn set(&mut self, cell: Point, state: State) {
        if self.state(cell) != state {
            self.draw(rect(cell.x, cell.y, 1, 1), &[state], 1);
        }
    }

    fn advance(
        &mut self,
        _: u64,
        budget: &mut TimeBudget,
    ) -> Result<Option<StepResult>, StepError> {
        Ok(self.step(budget)?.map(StepResult::from))
    }

    fn step_work(&self) -> u64 {
        self.next_step_work()
    }

    fn is_in_step(&self) -> bool {
        self.step.is_under_way
    }

    fn to_tree(&self) -> BoxFuture<'_, Tree> {
        Box::pin(self.export())
    }

    fn to_tree_work(&self) -> u64 {
        1000 + (self.tiles.len() * self.grid.cells()) as u64 / 256 * WORK_PER_STATE_LEAF
    }

    fn bytes(&self) -> usize {
        self.tiles.len() * self.tile_bytes()
    }

    fn set_memory_cap(&mut self, bytes: usize) {
        if !self.grid.surface.is_bounded() {
            self.max_tiles = bytes / self.tile_bytes();
        }
    }
}
