//! How much memory a plane takes, and when it collects its garbage.

use super::gc::Collection;
use super::{HashLife, Jump, Stop};
use pausable::TimeBudget;
use std::cell::Cell;

/// Long before the cap, a store is collected once it is this large, mostly garbage, and old.
const SMALL_STORE: usize = 1 << 15;
const GARBAGE_RATIO: usize = 8;
/// Age counts jumps, which gain much from a long memory. Steps and edits gain little and age faster.
const OLD_AGE: u32 = 1024;
pub const AGE_PER_STEP: u32 = 16;

const LOOKS_WHILE_SHEDDING: u32 = 120;

impl HashLife {
    pub fn bytes(&self) -> usize {
        self.store.bytes() + self.collection.as_ref().map_or(0, |copy| copy.store.bytes())
    }

    /// Takes effect with the next step or jump.
    pub fn set_memory_cap(&mut self, bytes: usize) {
        self.memory_cap = bytes;
    }

    /// Frees all but the pattern. One call works for about 25 ms at most, so a tree of more than
    /// about 300,000 leaves and nodes takes several. Says whether it has finished.
    pub fn shed(&mut self) -> bool {
        self.jump = Jump::default();
        if self.store.len() > 2 * self.headcount.tree_size {
            self.begin_collection(false);
        }
        let looks = Cell::new(0);
        _ = self.collect(&mut TimeBudget::until(&|| {
            looks.replace(looks.get() + 1) > LOOKS_WHILE_SHEDDING
        }));
        self.store.drop_indexes();
        self.collection.is_none()
    }

    /// The rest of the cap is kept free for the copy that a collection makes.
    pub(super) fn store_limit(&self) -> usize {
        self.memory_cap / 3 * 2
    }

    pub(super) fn make_room(&mut self, budget: &mut TimeBudget) -> Result<(), Stop> {
        let is_stale = self.store_age >= OLD_AGE
            && self.store.len() > SMALL_STORE.max(GARBAGE_RATIO * self.headcount.tree_size);
        if is_stale && self.jump.milestones.is_empty() {
            self.begin_collection(false);
        }
        if self.collection.is_none() {
            match self.store.make_room(self.store_limit(), budget) {
                Err(Stop::Full) => self.begin_collection(self.jump.exponent > Some(0)),
                outcome => return outcome,
            }
        }
        self.collect(budget)?;
        self.store.make_room(self.store_limit(), budget)
    }

    pub(super) fn begin_collection(&mut self, keep_results: bool) {
        if self.collection.is_none() {
            self.store.drop_indexes();
            self.jump.futile_collections += 1;
            (self.collections, self.store_age) = (self.collections.wrapping_add(1), 0);
            self.collection = Some(Collection::new(self.collections, &self.store, keep_results));
        }
    }

    /// Goes on with the collection, if one is under way.
    fn collect(&mut self, budget: &mut TimeBudget) -> Result<(), Stop> {
        let Some(mut collection) = self.collection.take() else { return Ok(()) };
        // A cap that was lowered below the store's size can only be met by passing it once more.
        let limit = self.memory_cap - self.store.bytes().min(self.store_limit());
        match collection.resume(&mut self.store, self.root.id, &self.jump.milestones, limit, budget)
        {
            Ok(root) => {
                (self.store, self.root.id) = (collection.store, root);
                self.jump.milestones.clear();
                self.headcount.tree_size = collection.tree_size;
                Ok(())
            }
            Err(stop) => {
                self.collection = (stop == Stop::SliceOver).then_some(collection);
                Err(stop)
            }
        }
    }
}
