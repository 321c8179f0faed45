//! Garbage collection copies what is still needed to a new store, and drops the old one.
//!
//! The old store keeps its cells meanwhile, so it can be drawn and edited during pauses. Besides
//! the pattern and a paused jump's partial results, the results of the longest steps may be kept.
//! They are few and expensive, and without them a long jump would redo its work at every level.

use super::Interrupt;
use super::leaf::LeafKind;
use super::recursion::PartialResult;
use super::store::{LEAF_FLAG, NodeStore, step_class};
use patterns::{EMPTY, NodeId};
use pausable::TimeBudget;

const WORK_PER_COPY: u64 = 250;
const WORK_PER_CANDIDATE: u64 = 3;
const NODES_PER_KEPT_RESULT: usize = 8;

pub struct Collector<L> {
    pub store: NodeStore<L>,
    /// How many leaves and nodes the pattern had, or 0 before it is copied.
    pub tree_size: usize,
    /// Tells this collection's copies from those of an earlier one that ran out of memory.
    number: u32,
    /// The next old node whose result may be kept. It counts down from the newest.
    candidate: NodeId,
    min_step_class: usize,
    limit: usize,
    must_pause: bool,
}

impl<L: LeafKind> Collector<L> {
    pub fn new(number: u32, old: &NodeStore<L>, keep_results: bool) -> Collector<L> {
        let mut allowed = old.nodes.len() / NODES_PER_KEPT_RESULT;
        let too_many = old.results_by_step_class.iter().rposition(|&results| {
            allowed = allowed.saturating_sub(results as usize);
            allowed == 0
        });
        Collector {
            store: NodeStore::new(),
            tree_size: 0,
            number,
            candidate: if keep_results { old.nodes.len() as NodeId } else { EMPTY },
            // Results of single steps are never kept, since a copy loses their count of births.
            min_step_class: too_many.unwrap_or(0).max(1) + 1,
            limit: 0,
            must_pause: false,
        }
    }

    /// Continues copying into at most `limit` bytes, and returns the root's new id when it is done.
    pub fn resume(
        &mut self,
        old: &mut NodeStore<L>,
        root: NodeId,
        partials: &[PartialResult],
        limit: usize,
        budget: &mut TimeBudget,
    ) -> Result<NodeId, Interrupt> {
        self.limit = limit;
        self.must_pause = false;
        self.store.make_room(limit, budget)?;
        let root = self.copy(old, root, budget)?;
        if self.tree_size == 0 {
            self.tree_size = self.store.len();
        }
        for &partial in partials {
            self.keep(old, partial, budget)?;
        }
        self.limit = limit / 2;
        while self.candidate != EMPTY {
            let (node, entry) = (self.candidate, old.nodes.get(self.candidate));
            if step_class(entry.tag()) >= self.min_step_class {
                let extra = PartialResult { node, tag: entry.tag(), result: entry.result, born: 0 };
                match self.keep(old, extra, budget) {
                    Err(Interrupt::OutOfMemory) => break,
                    outcome => outcome?,
                }
            }
            self.candidate -= 1;
            if !budget.spend(WORK_PER_CANDIDATE) {
                return Err(Interrupt::OutOfTime);
            }
        }
        Ok(root)
    }

    fn keep(
        &mut self,
        old: &mut NodeStore<L>,
        kept: PartialResult,
        budget: &mut TimeBudget,
    ) -> Result<(), Interrupt> {
        let (node, result) =
            (self.copy(old, kept.node, budget)?, self.copy(old, kept.result, budget)?);
        if !self.store.nodes.get(node).has_result(kept.tag) {
            let born = self.store.pack(kept.born);
            self.store.set_result(node, kept.tag, result, born);
        }
        Ok(())
    }

    fn copy(
        &mut self,
        old: &mut NodeStore<L>,
        id: NodeId,
        budget: &mut TimeBudget,
    ) -> Result<NodeId, Interrupt> {
        if id == EMPTY {
            return Ok(EMPTY);
        }
        if id & LEAF_FLAG != 0 {
            return Ok(self.store.leaf(old.leaves.get(id)));
        }
        let mut node = *old.nodes.get(id);
        if let Some(copy) = node.copied_to(self.number) {
            return Ok(copy);
        }
        if self.must_pause {
            return Err(Interrupt::OutOfTime);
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
