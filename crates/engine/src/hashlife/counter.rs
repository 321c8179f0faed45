//! Counts the population of a tree, and on the way estimates its number of leaves and nodes.
//!
//! Nodes cache their population, so a count visits only new ones. Now and then a new round begins,
//! which visits every node again and so measures the size of the tree.

use super::leaf::LeafKind;
use super::store::NodeStore;
use patterns::{EMPTY, NodeId, Square};
use pausable::TimeBudget;
use rules::State;

const WORK_PER_VISIT: u64 = 20;
/// A new round begins once this many times its cost has gone into other work.
const WORK_RATIO: u64 = 32;

pub struct PopulationCounter {
    /// See [`rules::Rule::live_bits`].
    pub live_bits: State,
    /// The round's number. It is never 0, which marks a node that has not been counted.
    round: u8,
    /// Whether the current count is the first of its round.
    is_new_round: bool,
    visits: usize,
    work_in_round: u64,
    /// Roughly how many leaves and nodes the pattern has.
    pub tree_size: usize,
}

impl PopulationCounter {
    pub fn new(live_bits: State) -> PopulationCounter {
        PopulationCounter {
            live_bits,
            round: 1,
            is_new_round: true,
            visits: 0,
            work_in_round: 0,
            tree_size: 0,
        }
    }

    pub fn record_work(&mut self, work: u64) {
        self.work_in_round += work;
    }

    /// Returns the population, or `None` if the budget ran out first; call again to continue.
    pub fn count<L: LeafKind>(
        &mut self,
        store: &mut NodeStore<L>,
        root: Square,
        budget: &mut TimeBudget,
    ) -> Option<u128> {
        let population = self.visit(store, root.id, root.level, self.visits, budget)?;
        let known = if self.is_new_round { 0 } else { self.tree_size };
        // The markings of History take room too, though they are no population.
        let cells = if self.live_bits == State::MAX { population } else { u128::MAX };
        let max = cells.min(1 << 25) as usize * root.level as usize;
        self.tree_size = known.max(std::mem::take(&mut self.visits)).min(max);
        self.is_new_round =
            self.work_in_round > self.tree_size as u64 * WORK_PER_VISIT * WORK_RATIO;
        if self.is_new_round {
            self.round = self.round % u8::MAX + 1;
            self.work_in_round = 0;
        }
        Some(population)
    }

    fn visit<L: LeafKind>(
        &mut self,
        store: &mut NodeStore<L>,
        id: NodeId,
        level: u32,
        visits_before: usize,
        budget: &mut TimeBudget,
    ) -> Option<u128> {
        if id == EMPTY {
            return Some(0);
        }
        if level == L::LEVEL {
            self.visits += 1;
            return Some(store.leaves.get(id).population(self.live_bits).into());
        }
        let node = *store.nodes.get(id);
        if node.count_round() == self.round {
            return Some(store.unpack(node.population));
        }
        if budget.is_over() && self.visits > visits_before {
            return None;
        }
        let mut population = 0;
        for child in node.children {
            population += self.visit(store, child, level - 1, visits_before, budget)?;
        }
        if node.count_round() == 0 {
            store.nodes.get_mut(id).population = store.pack(population);
        }
        store.nodes.get_mut(id).set_count_round(self.round);
        self.visits += 1;
        budget.spend(3 * WORK_PER_VISIT);
        Some(population)
    }
}
