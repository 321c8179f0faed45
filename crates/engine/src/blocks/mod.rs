//! The engine that computes every generation, and so always knows the births and deaths. It keeps
//! its cells in the staggered blocks of [`kernel::chunk`].
//!
//! ```text
//!  +-------+-------+
//!  | chunk | chunk |                    A missing chunk is the same as an empty one that
//!  +-------+-------+-------+            sleeps. It is created when a change reaches it, and
//!          | chunk | chunk |            on the plane it is freed when it is idle again.
//!          +-------+-------+
//! ```
//!
//! A step writes only to the buffers of the next generation, so it can pause after any chunk, and
//! the cells stay readable and editable meanwhile.

mod chunk_map;
mod convert;
mod layers;
mod read;
mod sample;
#[cfg(test)]
mod tests;

pub use chunk_map::{area, corner_of};

use crate::engine::Engine;
use crate::read::ReadCells;
use crate::step::{StepCounts, StepError, StepResult};
use crate::stepper::CompiledRule;
use chunk_map::{ChunkMap, to_point};
use kernel::Bits128;
use kernel::chunk::{BLOCK_HEIGHT, BLOCK_WIDTH, Changes, Chunk, EVEN, HEIGHT, ODD, WIDTH, World};
use layers::StateCode;
use patterns::Tree;
use pausable::{BoxFuture, TimeBudget};
use rules::geometry::{Point, Rect, point};
use rules::{State, Transition};
use std::mem::take;
use std::rc::Rc;

/// This is eight times the largest board. More would take too long to draw.
const MAX_CHUNKS: usize = 1 << 16;
/// More chunks do not fit into a processor's cache, so they are stepped in the order of their memory.
const MAX_CACHED_CHUNKS: usize = 1000;
/// The budget is asked after this many blocks.
const BLOCKS_PER_CALL: u32 = 2048;

const WORK_PER_STEP: u64 = 40;
const WORK_PER_CHUNK: u64 = 18;
const WORK_PER_BLOCK: u64 = 10;
const WORK_PER_LAYER: u64 = 3;
const WORK_PER_NEW_CHUNK: u64 = 1000;
/// Between two searches for idle chunks lie this many steps, and this much work for each chunk.
const STEPS_BETWEEN_FREEING: u64 = 64;
const WORK_BETWEEN_FREEING: u64 = 200;

pub struct Blocks {
    rule: CompiledRule,
    code: StateCode,
    pub chunks: ChunkMap,
    max_chunks: usize,
    world: World,
    /// Says which buffers hold the current generation.
    parity: usize,
    /// How many chunks the current step has computed.
    chunks_in_step: usize,
    steps_since_freeing: u64,
    work_since_freeing: u64,
    is_at_plane_edge: bool,
}

/// Returns the index of the block that holds a position within a chunk.
#[inline(always)]
pub fn block_index(Point { x, y }: Point) -> usize {
    (y / BLOCK_HEIGHT * 8 + x / BLOCK_WIDTH) as usize % 64
}

/// Returns where a block lies within its chunk.
#[inline(always)]
pub fn block_offset(index: usize) -> Point {
    point(index as i64 % 8 * BLOCK_WIDTH, index as i64 / 8 * BLOCK_HEIGHT)
}

/// Returns where the buffers of a parity store a cell.
#[inline(always)]
pub fn stored_position(cell: Point, parity: usize) -> Point {
    cell - point(1, 1) * parity as i64
}

/// Returns a block in which only the cell at a position within a chunk is alive.
pub fn single_cell(Point { x, y }: Point) -> Bits128 {
    let mut rows = [0; 8];
    rows[y as usize % 8] = 1 << (x % BLOCK_WIDTH);
    Bits128::from_rows(rows)
}

impl Blocks {
    pub fn empty(transition: &Transition, origin: Point) -> Blocks {
        let code = StateCode::new(transition.rule().states());
        // SAFETY: the chunks belong to this world alone, and only idle ones are freed.
        let mut world = unsafe { World::new() };
        world.first_count = code.first_count.into();
        Blocks {
            rule: CompiledRule::new(transition),
            code,
            chunks: ChunkMap::new(origin, code.layers),
            max_chunks: MAX_CHUNKS,
            world,
            parity: EVEN,
            chunks_in_step: 0,
            steps_since_freeing: 0,
            work_since_freeing: 0,
            is_at_plane_edge: false,
        }
    }

    #[inline(always)]
    pub fn parity(&self) -> usize {
        self.parity % 2
    }

    #[inline(always)]
    pub fn chunk_count(&self) -> usize {
        self.chunks.all().len()
    }

    #[inline(always)]
    fn work_of(&self, chunks: u32, blocks: u32) -> u64 {
        WORK_PER_CHUNK * u64::from(chunks)
            + self.rule.scale_work(WORK_PER_BLOCK * u64::from(blocks))
            + WORK_PER_LAYER * self.code.layers as u64 * u64::from(blocks)
    }

    /// Returns a lower bound for the cost of running on blocks, however the live cells are arranged.
    pub fn min_step_work(population: u128) -> u64 {
        let chunks = u32::try_from(population / (WIDTH * HEIGHT) as u128).unwrap_or(u32::MAX);
        WORK_PER_STEP + WORK_PER_CHUNK + 4 * WORK_PER_BLOCK + u64::from(chunks)
    }

    /// Wakes what would wake if all live cells of a chunk's buffer had just been drawn.
    fn wake_as_new(&mut self, chunk: &Chunk, parity: usize) {
        let mut changes = Changes::NONE;
        for (index, block) in chunk.buffers[parity].blocks.iter().enumerate() {
            changes.add(parity, index, block.get());
        }
        self.wake_after_edit(chunk, parity, changes);
    }

    /// Edited blocks no longer follow from the other buffer, so they also wake for the step back.
    fn wake_after_edit(&mut self, chunk: &Chunk, parity: usize, changes: Changes) {
        self.world.wake(chunk, 1 - parity, changes.blocks());
        self.wake_readers(chunk, parity, changes);
    }

    /// Wakes the blocks that read some changes of a buffer, and creates their chunks if need be.
    pub fn wake_readers(&mut self, chunk: &Chunk, parity: usize, changes: Changes) {
        let missing = self.world.wake_readers(chunk, parity, changes);
        if missing != 0 {
            for side in (0..3).filter(|side| missing >> side & 1 == 1) {
                self.find_or_add(to_point(chunk.neighbour_corner(1 - parity, side)));
            }
            self.world.wake_readers(chunk, parity, changes);
        }
    }

    fn find_or_add(&mut self, corner: Point) -> Rc<Chunk> {
        self.chunks.find(corner).cloned().unwrap_or_else(|| {
            self.is_at_plane_edge |= !Rect::EVERYWHERE.covers(area(corner).expand(2));
            self.chunks.add(corner, [None, None])
        })
    }

    /// Runs one generation. Returns `Ok(None)` if the budget ran out first; call again to continue.
    /// It fails if the pattern needs too many chunks, or some past the end of the plane.
    #[inline(always)]
    pub fn step(&mut self, budget: &mut TimeBudget) -> Result<Option<StepCounts>, StepError> {
        let (now, next) = (self.parity(), 1 - self.parity());
        while !self.world.is_asleep(now) {
            if self.is_at_plane_edge || self.chunk_count() > self.max_chunks {
                return Err(StepError::OutOfMemory);
            }
            if !budget.spend(self.step_some_chunks()) && !self.world.is_asleep(now) {
                return Ok(None);
            }
        }
        let awake_chunks = take(&mut self.chunks_in_step);
        if awake_chunks > MAX_CACHED_CHUNKS && awake_chunks > self.chunk_count() / 4 {
            // Each step runs towards the side that it does not read, so its neighbours are cached.
            let all = self.chunks.all().iter().map(|chunk| &**chunk);
            match next {
                EVEN => self.world.reorder(next, all),
                _ => self.world.reorder(next, all.rev()),
            }
        }
        self.parity = next;
        self.rule.advance_phase();
        budget.spend(WORK_PER_STEP);
        let World { population, survivors, .. } = &self.world;
        Ok(Some(StepCounts::from_populations(population[now], population[next], survivors[next])))
    }

    /// Returns the work that it has done.
    #[inline(always)]
    fn step_some_chunks(&mut self) -> u64 {
        let (stepper, parity) = (self.rule.stepper(0), self.parity());
        match self.code.layers {
            0 => stepper.step_chunks(parity, &mut self.world, BLOCKS_PER_CALL),
            _ => stepper.step_layers(parity, &mut self.world, BLOCKS_PER_CALL),
        }
        let World { stepped_chunks, stepped_blocks, .. } = &mut self.world;
        let (chunks, blocks) = (take(stepped_chunks), take(stepped_blocks));
        self.chunks_in_step += chunks as usize;
        let mut work = self.work_of(chunks, blocks);
        if let Some((corner, changes)) = self.world.take_blocked() {
            let chunk = self.find_or_add(to_point(corner));
            self.wake_readers(&chunk, 1 - self.parity(), changes);
            work += WORK_PER_NEW_CHUNK;
        }
        self.work_since_freeing += work;
        work
    }
}

impl Engine for Blocks {
    #[inline(always)]
    fn population(&self) -> u128 {
        self.world.population[self.parity()].into()
    }

    fn set(&mut self, cell: Point, state: State) {
        let flips = self.code.encode(self.state(cell)) ^ self.code.encode(state);
        if flips == 0 {
            return;
        }
        let (parity, mut changes) = (self.parity(), Changes::NONE);
        let position = stored_position(cell, parity);
        let chunk = self.find_or_add(self.chunks.corner_at(position));
        let within = position - corner_of(&chunk);
        let (index, cell) = (block_index(within), single_cell(within));
        for (bit, plane) in layers::planes(&chunk).enumerate() {
            if flips >> bit & 1 == 1 {
                plane.buffers[parity].blocks[index].update(|cells| cells ^ cell);
            }
        }
        self.world.recount(&chunk, parity, index..index + 1);
        changes.add(parity, index, cell);
        self.wake_after_edit(&chunk, parity, changes);
    }

    /// It continues as if the cells of both buffers had just been drawn.
    fn set_binary_rule(&mut self, transition: &Transition) {
        self.rule = CompiledRule::new(transition);
        for index in 0..self.chunk_count() {
            let chunk = self.chunks.all()[index].clone();
            self.wake_as_new(&chunk, EVEN);
            self.wake_as_new(&chunk, ODD);
        }
    }

    /// Now and then it first frees the chunks that are empty and asleep.
    fn advance(
        &mut self,
        _: u64,
        budget: &mut TimeBudget,
    ) -> Result<Option<StepResult>, StepError> {
        self.steps_since_freeing += 1;
        if self.steps_since_freeing >= STEPS_BETWEEN_FREEING
            && self.work_since_freeing + WORK_PER_STEP * self.steps_since_freeing
                >= WORK_BETWEEN_FREEING * self.chunk_count() as u64
        {
            (self.steps_since_freeing, self.work_since_freeing) = (0, 0);
            self.chunks.remove_idle();
        }
        let Some(counts) = self.step(budget)? else { return Ok(None) };
        Ok(Some(counts.into()))
    }

    fn step_work(&self) -> u64 {
        let awake = |chunk: &Chunk| chunk.buffers[self.parity()].awake().count_ones();
        let chunks = self.world.awake_chunks(self.parity());
        let (chunks, blocks) =
            chunks.fold((0, 0), |(all, sum), chunk| (all + 1, sum + awake(chunk)));
        WORK_PER_STEP + self.work_of(chunks, blocks)
    }

    fn is_in_step(&self) -> bool {
        self.chunks_in_step > 0
    }

    fn to_tree(&self) -> BoxFuture<'_, Tree> {
        Box::pin(self.export())
    }

    fn to_tree_work(&self) -> u64 {
        self.export_work()
    }

    fn bytes(&self) -> usize {
        (self.chunk_count() + 1) * self.chunks.bytes_per_chunk()
    }

    fn set_memory_cap(&mut self, bytes: usize) {
        self.max_chunks = (bytes / self.chunks.bytes_per_chunk()).saturating_sub(1).min(MAX_CHUNKS);
    }
}
