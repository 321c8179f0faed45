//! Counts a tree's live cells, and on the way how many leaves and nodes it has.
//!
//! Nodes keep their population, so a count visits only what is new. Now and then a new headcount
//! begins, which visits everything once more and so learns the size of the tree.

use super::store::Store;
use patterns::{EMPTY, Id, LEAF_LEVEL, Square, population};
use pausable::TimeBudget;

const WORK_PER_VISIT: u64 = 20;
/// A new headcount begins after this many times its own cost has gone into other work.
const WORK_RATIO: u64 = 32;

pub struct Headcount {
    /// Never 0, which marks a node that was not counted yet.
    number: u8,
    /// Whether the count under way is the first of this headcount.
    is_new: bool,
    visits: usize,
    work_since_new: u64,
    /// Roughly how many leaves and nodes the pattern has.
    pub tree_size: usize,
}

impl Headcount {
    pub fn new() -> Headcount {
        Headcount { number: 1, is_new: true, visits: 0, work_since_new: 0, tree_size: 0 }
    }

    pub fn note_work(&mut self, work: u64) {
        self.work_since_new += work;
    }

    /// `None` if the slice ended first.
    pub fn count(
        &mut self,
        store: &mut Store,
        root: Square,
        budget: &mut TimeBudget,
    ) -> Option<u128> {
        let population = self.visit(store, root.id, root.level, self.visits, budget)?;
        let known = if self.is_new { 0 } else { self.tree_size };
        let most = population.min(1 << 25) as usize * root.level as usize;
        self.tree_size = known.max(std::mem::take(&mut self.visits)).min(most);
        self.is_new = self.work_since_new > self.tree_size as u64 * WORK_PER_VISIT * WORK_RATIO;
        if self.is_new {
            (self.number, self.work_since_new) = (self.number % u8::MAX + 1, 0);
        }
        Some(population)
    }

    fn visit(
        &mut self,
        store: &mut Store,
        id: Id,
        level: u32,
        visits_before: usize,
        budget: &mut TimeBudget,
    ) -> Option<u128> {
        if id == EMPTY {
            return Some(0);
        }
        if level == LEAF_LEVEL {
            self.visits += 1;
            return Some(population(store.leaves.get(id)).into());
        }
        let node = *store.nodes.get(id);
        if node.headcount() == self.number {
            return Some(store.unpack(node.population));
        }
        if budget.is_over() && self.visits > visits_before {
            return None;
        }
        let mut population = 0;
        for child in node.children {
            population += self.visit(store, child, level - 1, visits_before, budget)?;
        }
        if node.headcount() == 0 {
            store.nodes.get_mut(id).population = store.pack(population);
        }
        store.nodes.get_mut(id).set_headcount(self.number);
        self.visits += 1;
        budget.spend(3 * WORK_PER_VISIT);
        Some(population)
    }
}
