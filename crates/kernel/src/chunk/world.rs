//! What all chunks of one universe share: the totals, and the lists of chunks that are awake.

use super::changes::Borders;
use super::{Changes, Chunk, Counts, EVEN, ODD};
use std::hint::select_unpredictable;
use std::iter::successors;
use std::ops::Range;
use std::ptr::null;

#[repr(C)]
pub struct World {
    /// For each buffer, the first of the chunks that have awake blocks.
    first_awake: [*const Chunk; 2],
    /// For each buffer, its live cells, and those of them that were alive a generation earlier.
    pub population: [u32; 2],
    pub survivors: [u32; 2],
    /// The loop adds what it has computed.
    pub stepped_blocks: u32,
    pub stepped_chunks: u32,
    /// Under Generations, the value with which a dying cell's counter starts.
    pub first_count: u32,
    /// The loop stops at a chunk whose changes reach a missing neighbour, and leaves them here.
    pub(super) blocked: *const Chunk,
    pub(super) blocked_changes: Changes,
    pub(super) borders: [Borders; 2],
}

impl World {
    /// # Safety
    /// A chunk must be used with one world only, and must not be freed while it is awake there.
    pub unsafe fn new() -> World {
        World {
            first_awake: [null(); 2],
            population: [0; 2],
            survivors: [0; 2],
            stepped_blocks: 0,
            stepped_chunks: 0,
            first_count: 0,
            blocked: null(),
            blocked_changes: Changes::NONE,
            borders: [EVEN, ODD].map(Borders::new),
        }
    }

    #[inline(always)]
    pub fn is_asleep(&self, parity: usize) -> bool {
        self.first_awake[parity].is_null()
    }

    pub fn awake_chunks(&self, parity: usize) -> impl Iterator<Item = &Chunk> {
        // SAFETY: awake chunks are not freed.
        let follow = |link: *const Chunk| unsafe { link.as_ref() };
        successors(follow(self.first_awake[parity]), move |chunk| {
            follow(chunk.buffers[parity].next_awake.get())
        })
    }

    /// Puts the awake chunks into the opposite order of `all`, which must include every one of them.
    pub fn reorder<'a>(&mut self, parity: usize, all: impl Iterator<Item = &'a Chunk>) {
        self.first_awake[parity] = null();
        for chunk in all {
            self.wake(chunk, parity, chunk.buffers[parity].awake.take());
        }
    }

    /// Removes a chunk from the list, and returns it with the blocks to compute.
    #[inline(always)]
    pub(super) fn pop_awake<'a>(&mut self, parity: usize) -> Option<(&'a Chunk, u64)> {
        // SAFETY: awake chunks are not freed, and the loop frees none.
        let chunk = unsafe { self.first_awake[parity].as_ref()? };
        self.first_awake[parity] = chunk.buffers[parity].next_awake.get();
        Some((chunk, chunk.buffers[parity].awake.take() & chunk.buffers[1 - parity].inside))
    }

    /// Returns the corner and the changes of the chunk at which the loop has stopped, if any.
    #[inline(always)]
    pub fn take_blocked(&mut self) -> Option<([i64; 2], Changes)> {
        // SAFETY: such a chunk has woken its own changed blocks, and awake chunks are not freed.
        let chunk = unsafe { std::mem::replace(&mut self.blocked, null()).as_ref()? };
        Some((chunk.corner, self.blocked_changes))
    }

    /// Wakes blocks for the step from the buffer `parity`. It has no branch to mispredict.
    #[inline(always)]
    pub fn wake(&mut self, chunk: &Chunk, parity: usize, blocks: u64) {
        let (buffer, first) = (&chunk.buffers[parity], &mut self.first_awake[parity]);
        let before = buffer.awake.replace(buffer.awake.get() | blocks);
        buffer.next_awake.set(select_unpredictable(before == 0, *first, buffer.next_awake.get()));
        *first = select_unpredictable((before == 0) & (blocks != 0), chunk, *first);
    }

    /// Wakes the blocks that read what has changed in the buffer `parity`. Returns one bit for each
    /// missing neighbour that they reach. If there is any, call again once those exist.
    #[inline(always)]
    pub fn wake_readers(&mut self, chunk: &Chunk, parity: usize, changes: Changes) -> u32 {
        let [own, beside, beyond, across] = changes.readers(parity);
        self.wake(chunk, parity, own);
        if beside | beyond | across == 0 {
            return 0;
        }
        let missing = chunk.buffers[1 - parity].missing.get();
        if missing != 0 {
            let reached =
                u32::from(beside != 0) | u32::from(beyond != 0) << 1 | u32::from(across != 0) << 2;
            if missing & reached != 0 {
                return missing & reached;
            }
        }
        self.wake(chunk.neighbour(1 - parity, 0), parity, beside);
        self.wake(chunk.neighbour(1 - parity, 1), parity, beyond);
        self.wake(chunk.neighbour(1 - parity, 2), parity, across);
        0
    }

    /// Replaces the counts of a chunk's buffer, and updates the totals.
    #[inline(always)]
    pub(super) fn set_counts(&mut self, chunk: &Chunk, parity: usize, new: Counts) {
        let old = chunk.buffers[parity].counts.replace(new);
        self.population[parity] = self.population[parity] + (new & 0xffff) - (old & 0xffff);
        self.survivors[parity] = self.survivors[parity] + (new >> 16) - (old >> 16);
    }

    /// Counts blocks that have been edited. Their survivors are unknown until they are computed again.
    pub fn recount(&mut self, chunk: &Chunk, parity: usize, indices: Range<usize>) {
        let buffer = &chunk.buffers[parity];
        let mut total = buffer.counts.get();
        for index in indices {
            let counts = (buffer.blocks[index].get() & buffer.mask(index)).count_ones();
            total = total + counts - chunk.notes[index][parity].counts.replace(counts);
        }
        self.set_counts(chunk, parity, total);
    }
}
