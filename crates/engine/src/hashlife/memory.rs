//! Keeps HashLife within its memory cap, and decides when it collects garbage.

use super::gc::Collector;
use super::leaf::LeafKind;
use super::{HashLife, Interrupt, Jump};
use pausable::TimeBudget;
use std::cell::Cell;

/// Long before the cap, a store is collected once it is this large, mostly garbage, and old.
const MIN_STALE_ENTRIES: usize = 1 << 15;
const GARBAGE_RATIO: usize = 8;
const MIN_STALE_AGE: u32 = 1024;
/// A jump of many generations adds 1 to the store's age. Single steps and edits gain less from old
/// results, so they add more.
pub const AGE_PER_STEP: u32 = 16;

/// Limits one call of [`HashLife::keep_only_pattern`] to about 25 ms of work.
const MAX_BUDGET_CHECKS: u32 = 120;

impl<L: LeafKind> HashLife<L> {
    /// Frees all but the pattern. Returns `false` if another call is needed, which happens with
    /// more than about 300,000 leaves and nodes.
    pub(super) fn keep_only_pattern(&mut self) -> bool {
        self.jump = Jump::default();
        if self.store.len() > 2 * self.counter.tree_size {
            self.begin_collection(false);
        }
        let checks = Cell::new(0);
        let is_time_up = || checks.replace(checks.get() + 1) > MAX_BUDGET_CHECKS;
        _ = self.collect(&mut TimeBudget::until(&is_time_up));
        self.store.drop_indexes();
        self.collection.is_none()
    }

    /// Returns the bytes that the store may take. The rest of the cap is for a collection's copy.
    pub(super) fn store_limit(&self) -> usize {
        self.memory_cap / 3 * 2
    }

    pub(super) fn make_room(&mut self, budget: &mut TimeBudget) -> Result<(), Interrupt> {
        let is_stale = self.store_age >= MIN_STALE_AGE
            && self.store.len() > MIN_STALE_ENTRIES.max(GARBAGE_RATIO * self.counter.tree_size);
        if is_stale && self.jump.partials.is_empty() {
            self.begin_collection(false);
        }
        if self.collection.is_none() {
            match self.store.make_room(self.store_limit(), budget) {
                Err(Interrupt::OutOfMemory) => {
                    let keep_results = self.jump.exponent.is_some_and(|exponent| exponent > 0);
                    self.begin_collection(keep_results)
                }
                outcome => return outcome,
            }
        }
        self.collect(budget)?;
        self.store.make_room(self.store_limit(), budget)
    }

    pub(super) fn begin_collection(&mut self, keep_results: bool) {
        if self.collection.is_none() {
            self.store.drop_indexes();
            self.jump.stalled_collections += 1;
            self.gc_count = self.gc_count.wrapping_add(1);
            self.store_age = 0;
            self.collection = Some(Collector::new(self.gc_count, &self.store, keep_results));
        }
    }

    /// Continues the garbage collection, if one is under way.
    fn collect(&mut self, budget: &mut TimeBudget) -> Result<(), Interrupt> {
        let Some(mut collection) = self.collection.take() else { return Ok(()) };
        // If the cap was lowered below the store's size, this one collection may exceed it.
        let limit = self.memory_cap - self.store.bytes().min(self.store_limit());
        match collection.resume(&mut self.store, self.root.id, &self.jump.partials, limit, budget) {
            Ok(root) => {
                self.store = collection.store;
                self.root.id = root;
                self.jump.partials.clear();
                self.counter.tree_size = collection.tree_size;
                Ok(())
            }
            Err(stop) => {
                self.collection = (stop == Interrupt::OutOfTime).then_some(collection);
                Err(stop)
            }
        }
    }
}
