//! A list of entries in which equal ones are found again.
//!
//! Entries lie in chunks of one size, so growing copies nothing and any freed chunk serves the next
//! table. The index is only a help: an entry that is added while it is missing or being rebuilt may
//! be a duplicate, which costs time but changes no result.

use super::Stop;
use crate::heap::grow_heap;
use patterns::{EMPTY, Id};
use pausable::TimeBudget;

const CHUNK: usize = 1024;
const CHUNKS_PER_GROWTH: usize = 64;
/// No more entries are added between two looks at [`Table::is_tight`].
const SPARE: usize = 384;

/// A slot of the index holds an entry's position and, above it, seven bits of its hash. These
/// settle most comparisons without a look at the entry, which would be a cache miss.
const POSITION: u32 = (1 << 25) - 1;
const FEWEST_SLOTS: usize = 2048;

const WORK_TO_INDEX: u64 = 15;
const SLOTS_CLEARED_AT_ONCE: usize = 1 << 14;

pub trait Entry: Copy + Default {
    /// Set in the ids of this kind of entry.
    const MARK: Id;
    fn hash(&self) -> u64;
    fn same(&self, other: &Self) -> bool;
}

/// Position 0 holds the default entry, whose id is [`EMPTY`].
#[derive(Default)]
pub struct Table<T> {
    chunks: Vec<Box<[T; CHUNK]>>,
    /// The position of the newest entry.
    last: usize,
    /// Open addressing with linear probing. 0 is a free slot.
    slots: Vec<u32>,
    /// The length that `slots` has once it is cleared: a power of two, or 0.
    planned_slots: usize,
    /// The entries up to this position are in the index.
    indexed: usize,
    /// The index is in use while `last` is below this.
    index_limit: usize,
    tight_from: usize,
}

impl<T: Entry> Table<T> {
    pub fn len(&self) -> usize {
        self.last
    }

    pub fn bytes(&self) -> usize {
        self.chunks.len() * size_of::<[T; CHUNK]>()
            + self.chunks.capacity() * size_of::<usize>()
            + self.slots.capacity() * size_of::<u32>()
    }

    #[inline(always)]
    pub fn get(&self, id: Id) -> &T {
        let position = (id & POSITION) as usize;
        &self.chunks.as_slice()[position / CHUNK][position % CHUNK]
    }

    #[inline(always)]
    pub fn get_mut(&mut self, id: Id) -> &mut T {
        let position = (id & POSITION) as usize;
        &mut self.chunks.as_mut_slice()[position / CHUNK][position % CHUNK]
    }

    /// The id of an equal entry, which is added if there is none.
    #[inline(always)]
    pub fn intern(&mut self, entry: T) -> Id {
        if entry.same(&T::default()) {
            return EMPTY;
        }
        if self.last < self.index_limit {
            let (mut at, check) = self.home(&entry);
            let slots = self.slots.as_slice();
            while slots[at] != 0 {
                let position = slots[at] ^ check;
                if position <= POSITION && self.get(position).same(&entry) {
                    return position | T::MARK;
                }
                at = (at + 1) & (slots.len() - 1);
            }
            self.indexed += 1;
            self.slots.as_mut_slice()[at] = self.indexed as u32 | check;
        }
        self.last += 1;
        if self.last / CHUNK >= self.chunks.len() {
            // Only an import or an edit gets here, and neither can be refused.
            assert!(self.add_chunk().is_some());
        }
        *self.get_mut(self.last as Id) = entry;
        self.last as Id | T::MARK
    }

    /// Where the search for an entry starts, and the hash bits that its slot holds.
    #[inline(always)]
    fn home(&self, entry: &T) -> (usize, u32) {
        let hash = (entry.hash() >> 32) as u32;
        (hash as usize & (self.slots.len() - 1), hash & !POSITION)
    }

    /// Whether [`Table::make_room`] is due.
    #[inline(always)]
    pub fn is_tight(&self) -> bool {
        self.last >= self.tight_from
    }

    pub fn drop_index(&mut self) {
        self.slots = Vec::new();
        (self.planned_slots, self.indexed, self.index_limit, self.tight_from) = (0, 0, 0, 0);
    }

    /// Prepares for more entries, taking at most `allowance` further bytes.
    pub fn make_room(&mut self, allowance: usize, budget: &mut TimeBudget) -> Result<(), Stop> {
        let limit = self.bytes().saturating_add(allowance);
        while self.last + SPARE >= self.chunks.len() * CHUNK {
            let left = limit.saturating_sub(self.bytes());
            if left < size_of::<[T; CHUNK]>() || self.add_chunk().is_none() {
                return Err(Stop::Full);
            }
            if self.chunks.len().is_multiple_of(CHUNKS_PER_GROWTH) {
                grow_heap(left.min(CHUNKS_PER_GROWTH * size_of::<[T; CHUNK]>()));
            }
        }
        if self.last >= self.planned_slots / 2 {
            let slots = (self.last * 3).next_power_of_two().max(FEWEST_SLOTS);
            // The old index counts too: it leaves a hole that the new one does not fit into.
            if self.bytes() + slots * size_of::<u32>() > limit {
                return Err(Stop::Full);
            }
            self.drop_index();
            self.slots.try_reserve_exact(slots).map_err(|_| Stop::Full)?;
            self.planned_slots = slots;
        }
        self.complete_index(budget)?;
        self.index_limit = self.planned_slots / 4 * 3;
        self.tight_from = (self.chunks.len() * CHUNK - SPARE).min(self.planned_slots / 2);
        Ok(())
    }

    fn complete_index(&mut self, budget: &mut TimeBudget) -> Result<(), Stop> {
        while self.slots.len() < self.planned_slots {
            self.slots.resize(self.planned_slots.min(self.slots.len() + SLOTS_CLEARED_AT_ONCE), 0);
            if !budget.spend(2 * SLOTS_CLEARED_AT_ONCE as u64) {
                return Err(Stop::SliceOver);
            }
        }
        while self.indexed < self.last {
            self.indexed += 1;
            let (mut at, check) = self.home(self.get(self.indexed as Id));
            let slots = self.slots.as_mut_slice();
            while slots[at] != 0 {
                at = (at + 1) & (slots.len() - 1);
            }
            slots[at] = self.indexed as u32 | check;
            if !budget.spend(WORK_TO_INDEX) {
                return Err(Stop::SliceOver);
            }
        }
        Ok(())
    }

    #[cold]
    fn add_chunk(&mut self) -> Option<()> {
        if self.chunks.len() * CHUNK > POSITION as usize {
            return None;
        }
        let mut chunk = Vec::new();
        chunk.try_reserve_exact(CHUNK).ok()?;
        chunk.resize(CHUNK, T::default());
        self.chunks.try_reserve(1).ok()?;
        self.chunks.push(chunk.try_into().ok()?);
        Some(())
    }
}
