//! A list that stores equal entries once, by finding them again through a hash index.
//!
//! Entries lie in chunks of one size, so growing copies nothing and any freed chunk can be reused.
//! The index is optional: an entry that is added while it is missing or being rebuilt may be a
//! duplicate, which costs time but changes no result.

use super::Interrupt;
use crate::heap::grow_heap;
use patterns::{EMPTY, NodeId};
use pausable::TimeBudget;

const CHUNK_LEN: usize = 1024;
const CHUNKS_PER_GROWTH: usize = 64;
/// At most this many entries are added between two calls of [`Interner::needs_room`].
const SPARE_ENTRIES: usize = 384;

/// A slot of the index holds an entry's position and, above it, seven bits of its hash. These
/// settle most comparisons without a look at the entry, which would be a cache miss.
const POSITION_MASK: u32 = (1 << 25) - 1;
const MIN_SLOTS: usize = 2048;

const WORK_TO_INDEX: u64 = 15;
const SLOTS_CLEARED_AT_ONCE: usize = 1 << 14;

pub trait Entry: Copy + Default {
    /// The bits that are set in every id of this kind of entry.
    const ID_FLAG: NodeId;
    fn hash(&self) -> u64;
    fn same_cells(&self, other: &Self) -> bool;
}

/// The list and its index. Position 0 holds the default entry, whose id is [`EMPTY`].
#[derive(Default)]
pub struct Interner<T> {
    chunks: Vec<Box<[T; CHUNK_LEN]>>,
    /// The position of the newest entry.
    last: usize,
    /// The index, which uses open addressing with linear probing. A free slot holds 0.
    slots: Vec<u32>,
    /// The length that `slots` has once it is cleared: a power of two, or 0.
    planned_slots: usize,
    /// The entries up to this position are in the index.
    indexed: usize,
    /// The index is in use while `last` is below this.
    index_limit: usize,
    /// More room is needed once `last` reaches this.
    room_limit: usize,
}

impl<T: Entry> Interner<T> {
    pub fn len(&self) -> usize {
        self.last
    }

    pub fn bytes(&self) -> usize {
        self.chunks.len() * size_of::<[T; CHUNK_LEN]>()
            + self.chunks.capacity() * size_of::<usize>()
            + self.slots.capacity() * size_of::<u32>()
    }

    #[inline(always)]
    pub fn get(&self, id: NodeId) -> &T {
        let position = (id & POSITION_MASK) as usize;
        &self.chunks.as_slice()[position / CHUNK_LEN][position % CHUNK_LEN]
    }

    #[inline(always)]
    pub fn get_mut(&mut self, id: NodeId) -> &mut T {
        let position = (id & POSITION_MASK) as usize;
        &mut self.chunks.as_mut_slice()[position / CHUNK_LEN][position % CHUNK_LEN]
    }

    /// Returns the id of an equal entry, which is added if there is none.
    #[inline(always)]
    pub fn intern(&mut self, entry: T) -> NodeId {
        if entry.same_cells(&T::default()) {
            return EMPTY;
        }
        if self.last < self.index_limit {
            let (mut at, hash_bits) = self.first_slot(&entry);
            let slots = self.slots.as_slice();
            while slots[at] != 0 {
                let position = slots[at] ^ hash_bits;
                if position <= POSITION_MASK && self.get(position).same_cells(&entry) {
                    return position | T::ID_FLAG;
                }
                at = (at + 1) & (slots.len() - 1);
            }
            self.indexed += 1;
            self.slots.as_mut_slice()[at] = self.indexed as u32 | hash_bits;
        }
        self.last += 1;
        if self.last / CHUNK_LEN >= self.chunks.len() {
            // Only an import or an edit gets here, and neither has a way to fail.
            assert!(self.add_chunk().is_some());
        }
        *self.get_mut(self.last as NodeId) = entry;
        self.last as NodeId | T::ID_FLAG
    }

    /// Returns where the search for an entry starts, and the hash bits that its slot holds.
    #[inline(always)]
    fn first_slot(&self, entry: &T) -> (usize, u32) {
        let hash = (entry.hash() >> 32) as u32;
        (hash as usize & (self.slots.len() - 1), hash & !POSITION_MASK)
    }

    /// Returns whether [`Interner::make_room`] must be called.
    #[inline(always)]
    pub fn needs_room(&self) -> bool {
        self.last >= self.room_limit
    }

    pub fn drop_index(&mut self) {
        self.slots = Vec::new();
        (self.planned_slots, self.indexed, self.index_limit, self.room_limit) = (0, 0, 0, 0);
    }

    /// Prepares for more entries, allocating at most `extra` bytes.
    pub fn make_room(&mut self, extra: usize, budget: &mut TimeBudget) -> Result<(), Interrupt> {
        let limit = self.bytes().saturating_add(extra);
        while self.last + SPARE_ENTRIES >= self.chunks.len() * CHUNK_LEN {
            let left = limit.saturating_sub(self.bytes());
            if left < size_of::<[T; CHUNK_LEN]>() || self.add_chunk().is_none() {
                return Err(Interrupt::OutOfMemory);
            }
            if self.chunks.len().is_multiple_of(CHUNKS_PER_GROWTH) {
                grow_heap(left.min(CHUNKS_PER_GROWTH * size_of::<[T; CHUNK_LEN]>()));
            }
        }
        if self.last >= self.planned_slots / 2 {
            let slots = (self.last * 3).next_power_of_two().max(MIN_SLOTS);
            // The old index counts too: it leaves a hole that the new one does not fit into.
            if self.bytes() + slots * size_of::<u32>() > limit {
                return Err(Interrupt::OutOfMemory);
            }
            self.drop_index();
            self.slots.try_reserve_exact(slots).map_err(|_| Interrupt::OutOfMemory)?;
            self.planned_slots = slots;
        }
        self.complete_index(budget)?;
        self.index_limit = self.planned_slots / 4 * 3;
        self.room_limit =
            (self.chunks.len() * CHUNK_LEN - SPARE_ENTRIES).min(self.planned_slots / 2);
        Ok(())
    }

    fn complete_index(&mut self, budget: &mut TimeBudget) -> Result<(), Interrupt> {
        while self.slots.len() < self.planned_slots {
            self.slots.resize(self.planned_slots.min(self.slots.len() + SLOTS_CLEARED_AT_ONCE), 0);
            if !budget.spend(2 * SLOTS_CLEARED_AT_ONCE as u64) {
                return Err(Interrupt::OutOfTime);
            }
        }
        while self.indexed < self.last {
            self.indexed += 1;
            let (mut at, hash_bits) = self.first_slot(self.get(self.indexed as NodeId));
            let slots = self.slots.as_mut_slice();
            while slots[at] != 0 {
                at = (at + 1) & (slots.len() - 1);
            }
            slots[at] = self.indexed as u32 | hash_bits;
            if !budget.spend(WORK_TO_INDEX) {
                return Err(Interrupt::OutOfTime);
            }
        }
        Ok(())
    }

    #[cold]
    fn add_chunk(&mut self) -> Option<()> {
        if self.chunks.len() * CHUNK_LEN > POSITION_MASK as usize {
            return None;
        }
        let mut chunk = Vec::new();
        chunk.try_reserve_exact(CHUNK_LEN).ok()?;
        chunk.resize(CHUNK_LEN, T::default());
        self.chunks.try_reserve(1).ok()?;
        self.chunks.push(chunk.try_into().ok()?);
        Some(())
    }
}
