//! The plane's engine for chaotic patterns: tiles of 32x32 cells, only where they are needed. It
//! computes every generation, so it always knows the births and deaths.
//!
//! ```text
//!  the plane                        lists, with one entry for each tile
//!  +---+---+
//!  | 3 | 1 |                        index      its corner, and links to its 8 neighbours
//!  +---+---+---+       +---+        current    32x32 cells, their counts, awake or not
//!      | 2 | 5 |       | 4 |        previous   the same, a generation earlier
//!      +---+---+       +---+
//! ```
//!
//! As on a board, a tile sleeps while it and the cells around it are as they were two generations
//! ago. A missing tile is the same as an empty one that sleeps: it is created when it is woken, and
//! freed when it is empty and asleep again. A step writes only to `previous`, so it can pause
//! anywhere and leave the plane readable.

mod convert;
mod generation;
mod index;
mod read;
mod sample;
mod stepper;
#[cfg(test)]
mod tests;
mod tile;

use crate::kernel::compiled_rule::{CompiledRule, let_kernel};
use crate::read::ReadCells;
use crate::step::StepCounts;
use generation::{Counts, GROUP_SIZE, Generation, flags_to_bits};
use index::{NO_TILE, TileIndex};
use pausable::TimeBudget;
use rules::Transition;
use rules::geometry::{Point, Rect};
use stepper::{Buffers, Stepper};
use tile::{ChangedColumns, Tile, area};

/// This is four times the largest board. Longer lists would take too long to grow or to draw.
const MAX_TILES: usize = 1 << 18;
const STEPS_BETWEEN_FREEING: u32 = 64;

const WORK_PER_STEP: u64 = 100;
const WORK_PER_GROUP: u64 = 8;
const WORK_PER_TILE: u64 = 70;
const WORK_PER_NEW_TILE: u64 = 500;

/// The pattern needs too many tiles, or some past the end of the plane. Its cells are unchanged.
#[derive(Debug, PartialEq, Eq)]
pub struct TileLimitError;

pub struct Tiles {
    rule: CompiledRule,
    index: TileIndex,
    current: Generation,
    /// The previous generation, until a step overwrites it with the next.
    previous: Generation,
    /// The group at which a paused step continues.
    next_group: usize,
    steps_since_freeing: u32,
    is_at_plane_edge: bool,
}

impl Tiles {
    fn empty(transition: Transition, origin: Point) -> Tiles {
        let [mut current, mut previous]: [Generation; 2] = Default::default();
        current.add_tile();
        previous.add_tile();
        let (rule, index) = (CompiledRule::new(transition), TileIndex::new(origin));
        Tiles {
            rule,
            index,
            current,
            previous,
            next_group: 0,
            steps_since_freeing: 0,
            is_at_plane_edge: false,
        }
    }

    pub fn transition(&self) -> &Transition {
        self.rule.transition()
    }

    /// Returns the number of tiles, including [`NO_TILE`].
    pub fn len(&self) -> usize {
        self.current.tiles.len()
    }

    pub fn population(&self) -> u32 {
        self.current.total.population()
    }

    pub fn bytes(&self) -> usize {
        self.index.bytes() + self.current.bytes() + self.previous.bytes()
    }

    /// Returns how many tiles fit into `bytes`, leaving half for the lists to grow.
    #[inline(always)]
    pub fn max_for_bytes(bytes: usize) -> usize {
        (bytes / 2 / (2 * Generation::BYTES_PER_TILE + TileIndex::BYTES_PER_TILE)).min(MAX_TILES)
    }

    /// Estimates what the next step costs.
    pub fn step_work(&self) -> u64 {
        let (groups, cost) = (self.current.awake.as_chunks().0, self.rule.relative_cost());
        let work = groups.iter().map(|flags| group_work(flags_to_bits(flags), cost));
        WORK_PER_STEP + work.sum::<u64>()
    }

    /// Returns a lower bound for the cost of a step, however the live cells are arranged.
    pub fn min_step_work(population: u128) -> u64 {
        let groups = population / (GROUP_SIZE * 8 * size_of::<Tile>()) as u128;
        WORK_PER_STEP
            + WORK_PER_TILE
            + WORK_PER_GROUP * u64::from(u32::try_from(groups).unwrap_or(u32::MAX))
    }

    /// Changes the rule, and continues as if the cells had just been drawn on an empty plane.
    pub fn set_rule(&mut self, transition: Transition) {
        self.rule = CompiledRule::new(transition);
        self.previous.total = Counts::default();
        self.previous.tiles.fill(Tile::default());
        self.previous.counts.fill(Counts::default());
        self.current.pending_wakes.clear();
        for tile in 1..self.len() {
            self.wake_as_new(tile);
        }
    }

    /// Sets one cell. A position past the end of the plane is ignored.
    pub fn set(&mut self, cell: Point, alive: bool) {
        if !Rect::EVERYWHERE.contains(cell) || self.get(cell) == alive {
            return;
        }
        let corner = self.index.corner_of(cell);
        let (tile, Point { x, y }) = (self.find_or_add(corner), cell - corner);
        *self.current.tiles[tile].row_mut(y as usize) ^= 1 << x;
        self.current.recount(tile);
        let in_row = |row| u32::from(y == row) << x;
        self.wake_around(tile, ChangedColumns { top: in_row(0), any: 1 << x, bottom: in_row(31) });
        self.wake_after_edit(tile);
    }

    /// Wakes a tile for two steps. Only after those do both buffers follow from the rule again. A
    /// paused step goes back to the first group, so that it does not miss the tile.
    fn wake_after_edit(&mut self, tile: usize) {
        self.current.awake[tile] = 1;
        self.previous.awake[tile] = 1;
        self.next_group = 0;
    }

    /// Wakes a tile and its neighbours as if all its live cells had just been drawn.
    fn wake_as_new(&mut self, tile: usize) {
        self.wake_after_edit(tile);
        let changed = self.current.tiles[tile].live_columns();
        if changed.touches_edge() {
            self.current.pending_wakes.push((tile as u32, changed));
        }
    }

    fn find_or_add(&mut self, corner: Point) -> usize {
        let tile = self.index.find(corner);
        if tile != NO_TILE {
            return tile;
        }
        let tile = self.len();
        self.is_at_plane_edge |= !Rect::EVERYWHERE.covers(area(corner));
        if tile == self.current.tiles.capacity() {
            self.set_capacity(tile + tile / 2 + 8);
        }
        self.index.add(corner);
        self.current.add_tile();
        self.previous.add_tile();
        tile
    }

    fn set_capacity(&mut self, tiles: usize) {
        self.index.set_capacity(tiles);
        self.current.set_capacity(tiles);
        self.previous.set_capacity(tiles);
    }

    /// Runs one generation. Returns `Ok(None)` if the budget ran out first; call again to continue.
    pub fn step(
        &mut self,
        max_tiles: usize,
        budget: &mut TimeBudget,
    ) -> Result<Option<StepCounts>, TileLimitError> {
        while self.len() <= max_tiles
            && let Some((tile, changed)) = self.current.pending_wakes.pop()
        {
            self.wake_around(tile as usize, changed);
            if !budget.spend(WORK_PER_NEW_TILE) {
                return Ok(None);
            }
        }
        if self.is_at_plane_edge || self.len() > max_tiles {
            return Err(TileLimitError);
        }
        // Freeing renumbers the tiles, so it waits until nothing refers to one.
        if self.steps_since_freeing >= STEPS_BETWEEN_FREEING
            && self.next_group == 0
            && self.previous.pending_wakes.is_empty()
        {
            self.free_idle_tiles(budget);
        }
        if !self.step_groups(budget) {
            return Ok(None);
        }
        std::mem::swap(&mut self.current, &mut self.previous);
        self.rule.advance_phase();
        self.next_group = 0;
        self.steps_since_freeing += 1;
        budget.spend(WORK_PER_STEP);
        let (before, survived) = (self.previous.total.population(), self.current.total.survivors());
        Ok(Some(StepCounts::from_populations(before, self.population(), survived)))
    }

    fn wake_around(&mut self, tile: usize, changed: ChangedColumns) {
        let corners = TileIndex::corners_around(self.index.corners[tile]);
        for (side, is_affected) in changed.affected_neighbours().into_iter().enumerate() {
            if is_affected {
                let neighbour = match self.index.links[tile][side] as usize {
                    NO_TILE => self.find_or_add(corners[side]),
                    known => known,
                };
                self.current.awake[neighbour] = 1;
            }
        }
    }

    /// Returns whether all groups have been stepped.
    fn step_groups(&mut self, budget: &mut TimeBudget) -> bool {
        let_kernel!(stepper: Stepper = &self.rule.kernels()[0]);
        let relative_cost = self.rule.relative_cost();
        let groups = self.current.awake.as_chunks_mut().0;
        let buffers = &mut Buffers {
            links: &self.index.links,
            current: &self.current.tiles,
            next: &mut self.previous,
        };
        while let Some(flags) = groups.get_mut(self.next_group) {
            let awake = flags_to_bits(flags);
            if awake != 0 {
                *flags = [0; GROUP_SIZE];
                stepper.step(buffers, self.next_group * GROUP_SIZE, awake);
            }
            self.next_group += 1;
            if !budget.spend(group_work(awake, relative_cost)) {
                break;
            }
        }
        self.next_group == groups.len()
    }

    /// Frees the tiles that are empty and asleep, for as long as the budget lasts.
    fn free_idle_tiles(&mut self, budget: &mut TimeBudget) {
        self.steps_since_freeing = 0;
        budget.spend(2 * self.len() as u64);
        for tile in (1..self.len()).rev() {
            if self.current.is_idle(tile) && self.previous.is_idle(tile) {
                self.index.remove(tile);
                self.current.remove_tile(tile);
                self.previous.remove_tile(tile);
                if !budget.spend(WORK_PER_NEW_TILE / 2) {
                    break;
                }
            }
        }
        if self.current.tiles.capacity() > 2 * self.len() + 16 {
            self.set_capacity(self.len() + self.len() / 4);
        }
    }
}

#[inline(always)]
fn group_work(awake: u64, relative_cost: u64) -> u64 {
    WORK_PER_GROUP + u64::from(awake.count_ones()) * WORK_PER_TILE * relative_cost
}
