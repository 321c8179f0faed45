//! Sparse tiles, the plane's engine for chaos: every cell that stirs is computed in every
//! generation, so the counters stay exact.
//!
//! ```text
//!  the plane                        lists, with one entry for each tile
//!  +---+---+
//!  | 3 | 1 |                        atlas   its corner, and links to its 8 neighbours
//!  +---+---+---+       +---+        now     32x32 cells, their counts, awake or not
//!      | 2 | 5 |       | 4 |        other   the same, a generation earlier
//!      +---+---+       +---+
//! ```
//!
//! As on a board, a tile sleeps while it and the cells around it are as they were two generations
//! ago. A tile that does not exist is the same as an empty one that sleeps: it is made when it is
//! woken, and freed when it is both again. A step writes only to `other`, so it can pause anywhere
//! and leave the plane readable.

mod convert;
mod generation;
mod index;
mod read;
mod sample;
mod stepper;
#[cfg(test)]
mod tests;
mod tile;

use super::step::StepCounts;
use crate::kernel::compiled_rule::{Logic, let_kernel};
use generation::{Counts, GROUP, Generation, awake_in};
use index::{Atlas, NOWHERE};
use pausable::TimeBudget;
use rules::Transition;
use rules::geometry::{Point, Rect};
use stepper::{Stepper, Work};
use tile::{Reach, Tile, area};

/// Four times the largest board. Longer lists could not grow, or be drawn, within a slice.
const MOST_TILES: usize = 1 << 18;
const GENERATIONS_BETWEEN_SWEEPS: u32 = 64;

const WORK_PER_STEP: u64 = 100;
const WORK_PER_GROUP: u64 = 8;
const WORK_PER_TILE: u64 = 70;
const WORK_PER_NEW_TILE: u64 = 500;

/// The pattern needs more tiles than fit, or some at the end of the plane. Its cells are unharmed.
#[derive(Debug, PartialEq, Eq)]
pub struct Outgrown;

pub struct Tiles {
    logic: Logic,
    atlas: Atlas,
    now: Generation,
    /// The previous generation, until a step overwrites it with the next.
    other: Generation,
    /// The groups before this one have taken the step that is under way.
    next_group: usize,
    since_sweep: u32,
    is_at_the_end: bool,
}

impl Tiles {
    fn empty(transition: Transition, origin: Point) -> Tiles {
        let [mut now, mut other]: [Generation; 2] = Default::default();
        now.add_tile();
        other.add_tile();
        let (logic, atlas) = (Logic::new(transition), Atlas::new(origin));
        Tiles { logic, atlas, now, other, next_group: 0, since_sweep: 0, is_at_the_end: false }
    }

    pub fn transition(&self) -> &Transition {
        self.logic.transition()
    }

    /// With the one that stands for nowhere.
    pub fn len(&self) -> usize {
        self.now.tiles.len()
    }

    pub fn population(&self) -> u32 {
        self.now.total.population()
    }

    pub fn bytes(&self) -> usize {
        self.atlas.bytes() + self.now.bytes() + self.other.bytes()
    }

    /// How many tiles fit into so many bytes. Half is left for the lists to grow.
    #[inline(always)]
    pub fn most_within(bytes: usize) -> usize {
        (bytes / 2 / (2 * Generation::BYTES_PER_TILE + Atlas::BYTES_PER_TILE)).min(MOST_TILES)
    }

    /// Roughly what the next step costs, in the units of a [`TimeBudget`].
    pub fn step_work(&self) -> u64 {
        WORK_PER_STEP
            + self
                .now
                .awake
                .as_chunks()
                .0
                .iter()
                .map(|flags| work_for(awake_in(flags), self.logic.weight()))
                .sum::<u64>()
    }

    /// A bound below the cost of a step, for so many live cells however they lie.
    pub fn least_step_work(population: u128) -> u64 {
        let groups = population / (GROUP * 8 * size_of::<Tile>()) as u128;
        WORK_PER_STEP
            + WORK_PER_TILE
            + WORK_PER_GROUP * u64::from(u32::try_from(groups).unwrap_or(u32::MAX))
    }

    /// Goes on as if the cells had just been drawn on an empty plane.
    pub fn set_rule(&mut self, transition: Transition) {
        (self.logic, self.other.total) = (Logic::new(transition), Counts::default());
        self.other.tiles.fill(Tile::default());
        self.other.counts.fill(Counts::default());
        self.now.reaching.clear();
        for tile in 1..self.len() {
            self.wake_as_drawn(tile);
        }
    }

    /// Cells past the end of the plane stay dead.
    pub fn set(&mut self, cell: Point, alive: bool) {
        if !Rect::EVERYWHERE.contains(cell) || self.get(cell) == alive {
            return;
        }
        let corner = self.atlas.corner_of(cell);
        let (tile, Point { x, y }) = (self.make(corner), cell - corner);
        *self.now.tiles[tile].row_mut(y as usize) ^= 1 << x;
        self.now.recount(tile);
        let in_row = |row| u32::from(y == row) << x;
        self.wake_around(tile, Reach { top: in_row(0), any: 1 << x, bottom: in_row(31) });
        self.wake_after_edit(tile);
    }

    /// The tile wakes for two steps: only then are both buffers what the rule makes of each other.
    /// A step that is under way returns to the tiles that this wakes.
    fn wake_after_edit(&mut self, tile: usize) {
        (self.now.awake[tile], self.other.awake[tile], self.next_group) = (1, 1, 0);
    }

    /// As if all its live cells had just been drawn.
    fn wake_as_drawn(&mut self, tile: usize) {
        self.wake_after_edit(tile);
        let reach = self.now.tiles[tile].reach();
        if reach.leaves_the_tile() {
            self.now.reaching.push((tile as u32, reach));
        }
    }

    /// Finds or adds a tile.
    fn make(&mut self, corner: Point) -> usize {
        let tile = self.atlas.find(corner);
        if tile != NOWHERE {
            return tile;
        }
        let tile = self.len();
        self.is_at_the_end |= !Rect::EVERYWHERE.covers(area(corner));
        if tile == self.now.tiles.capacity() {
            self.set_capacity(tile + tile / 2 + 8);
        }
        self.atlas.add(corner);
        self.now.add_tile();
        self.other.add_tile();
        tile
    }

    fn set_capacity(&mut self, tiles: usize) {
        self.atlas.set_capacity(tiles);
        self.now.set_capacity(tiles);
        self.other.set_capacity(tiles);
    }

    /// Runs one generation. `None` means that the slice is over: call again.
    pub fn step(
        &mut self,
        most_tiles: usize,
        budget: &mut TimeBudget,
    ) -> Result<Option<StepCounts>, Outgrown> {
        while self.len() <= most_tiles
            && let Some((tile, reach)) = self.now.reaching.pop()
        {
            self.wake_around(tile as usize, reach);
            if !budget.spend(WORK_PER_NEW_TILE) {
                return Ok(None);
            }
        }
        if self.is_at_the_end || self.len() > most_tiles {
            return Err(Outgrown);
        }
        // A sweep renumbers the tiles, so nothing may refer to one.
        if self.since_sweep >= GENERATIONS_BETWEEN_SWEEPS
            && self.next_group == 0
            && self.other.reaching.is_empty()
        {
            self.sweep(budget);
        }
        if !self.step_groups(budget) {
            return Ok(None);
        }
        std::mem::swap(&mut self.now, &mut self.other);
        self.logic.take_turns();
        (self.next_group, self.since_sweep) = (0, self.since_sweep + 1);
        budget.spend(WORK_PER_STEP);
        let survived = self.now.total.survivors();
        let (born, died) = (self.population() - survived, self.other.total.population() - survived);
        Ok(Some(StepCounts { born: born.into(), survived: survived.into(), died: died.into() }))
    }

    fn wake_around(&mut self, tile: usize, reach: Reach) {
        let corners = Atlas::corners_around(self.atlas.corners[tile]);
        for (side, is_reached) in reach.neighbours().into_iter().enumerate() {
            if is_reached {
                let neighbour = match self.atlas.links[tile][side] as usize {
                    NOWHERE => self.make(corners[side]),
                    known => known,
                };
                self.now.awake[neighbour] = 1;
            }
        }
    }

    /// Says whether all have been stepped.
    fn step_groups(&mut self, budget: &mut TimeBudget) -> bool {
        let_kernel!(stepper: Stepper = &self.logic.choices()[0]);
        let weight = self.logic.weight();
        let groups = self.now.awake.as_chunks_mut().0;
        let work =
            &mut Work { links: &self.atlas.links, now: &self.now.tiles, next: &mut self.other };
        while let Some(flags) = groups.get_mut(self.next_group) {
            let awake = awake_in(flags);
            if awake != 0 {
                *flags = [0; GROUP];
                stepper.step(work, self.next_group * GROUP, awake);
            }
            self.next_group += 1;
            if !budget.spend(work_for(awake, weight)) {
                break;
            }
        }
        self.next_group == groups.len()
    }

    /// Frees the tiles that are empty and asleep, as far as the slice lasts.
    fn sweep(&mut self, budget: &mut TimeBudget) {
        self.since_sweep = 0;
        budget.spend(2 * self.len() as u64);
        for tile in (1..self.len()).rev() {
            if self.now.is_idle(tile) && self.other.is_idle(tile) {
                self.atlas.remove(tile);
                self.now.remove_tile(tile);
                self.other.remove_tile(tile);
                if !budget.spend(WORK_PER_NEW_TILE / 2) {
                    break;
                }
            }
        }
        if self.now.tiles.capacity() > 2 * self.len() + 16 {
            self.set_capacity(self.len() + self.len() / 4);
        }
    }
}

#[inline(always)]
fn work_for(awake: u64, weight: u64) -> u64 {
    WORK_PER_GROUP + u64::from(awake.count_ones()) * WORK_PER_TILE * weight
}
