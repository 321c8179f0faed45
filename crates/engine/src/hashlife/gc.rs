//! Garbage collection: what is still needed is copied to a new store, and the old one is dropped.
//!
//! The old store keeps its cells meanwhile, so it can be drawn and edited between slices. Besides the
//! pattern and a suspended jump's milestones, the results that reach furthest may be kept: they
//! are few and dear, and without them a long jump would redo the same work at every level.

use super::Stop;
use super::interner::Entry;
use super::recursion::Milestone;
use super::store::{Store, reach};
use patterns::{EMPTY, Id, Leaf};
use pausable::TimeBudget;

const WORK_PER_COPY: u64 = 250;
const WORK_PER_LOOK: u64 = 3;
/// At most one result in this many is worth keeping.
const KEPT_SHARE: usize = 8;

pub struct Collection {
    pub store: Store,
    /// How many leaves and nodes the pattern had, or 0 before it is copied.
    pub tree_size: usize,
    /// Tells this collection's copies from those of an earlier one that ran out of memory.
    number: u32,
    /// The old nodes up to this one may yet have their results kept, newest first.
    candidate: Id,
    least_reach: usize,
    limit: usize,
    must_pause: bool,
}

impl Collection {
    pub fn new(number: u32, old: &Store, keep_results: bool) -> Collection {
        let mut allowed = old.nodes.len() / KEPT_SHARE;
        let too_many = old.results_by_reach.iter().rposition(|&results| {
            allowed = allowed.saturating_sub(results as usize);
            allowed == 0
        });
        Collection {
            store: Store::new(),
            tree_size: 0,
            number,
            candidate: if keep_results { old.nodes.len() as Id } else { EMPTY },
            // Results that reach one generation lose their count of births.
            least_reach: too_many.unwrap_or(0).max(1) + 1,
            limit: 0,
            must_pause: false,
        }
    }

    /// Goes on copying into at most `limit` bytes. Gives the root's new id when all is copied.
    pub fn resume(
        &mut self,
        old: &mut Store,
        root: Id,
        milestones: &[Milestone],
        limit: usize,
        budget: &mut TimeBudget,
    ) -> Result<Id, Stop> {
        (self.limit, self.must_pause) = (limit, false);
        self.store.make_room(limit, budget)?;
        let root = self.copy(old, root, budget)?;
        if self.tree_size == 0 {
            self.tree_size = self.store.len();
        }
        for &milestone in milestones {
            self.keep(old, milestone, budget)?;
        }
        self.limit = limit / 2;
        while self.candidate != EMPTY {
            let (node, entry) = (self.candidate, old.nodes.get(self.candidate));
            if reach(entry.tag()) >= self.least_reach {
                let extra = Milestone { node, tag: entry.tag(), result: entry.result, born: 0 };
                match self.keep(old, extra, budget) {
                    Err(Stop::Full) => break,
                    outcome => outcome?,
                }
            }
            self.candidate -= 1;
            if !budget.spend(WORK_PER_LOOK) {
                return Err(Stop::SliceOver);
            }
        }
        Ok(root)
    }

    fn keep(
        &mut self,
        old: &mut Store,
        kept: Milestone,
        budget: &mut TimeBudget,
    ) -> Result<(), Stop> {
        let (node, result) =
            (self.copy(old, kept.node, budget)?, self.copy(old, kept.result, budget)?);
        if !self.store.nodes.get(node).has_result(kept.tag) {
            let born = self.store.pack(kept.born);
            self.store.remember(node, kept.tag, result, born);
        }
        Ok(())
    }

    fn copy(&mut self, old: &mut Store, id: Id, budget: &mut TimeBudget) -> Result<Id, Stop> {
        if id == EMPTY {
            return Ok(EMPTY);
        }
        if id & Leaf::MARK != 0 {
            return Ok(self.store.leaf(old.leaves.get(id)));
        }
        let mut node = *old.nodes.get(id);
        if let Some(copy) = node.copy(self.number) {
            return Ok(copy);
        }
        if self.must_pause {
            return Err(Stop::SliceOver);
        }
        self.store.ensure_room(self.limit, budget)?;
        for child in &mut node.children {
            *child = self.copy(old, *child, budget)?;
        }
        let copy = self.store.node(node.children);
        old.nodes.get_mut(id).set_copy(self.number, copy);
        self.must_pause = !budget.spend(WORK_PER_COPY);
        Ok(copy)
    }
}
