//! What HashLife needs of its leaves. Four of them make a *block*, the base case of the recursion.

use super::interner::Entry;
use super::store::NodeStore;
use patterns::{Leaf, NodeId, StateLeaf, Tree};
use pausable::TimeBudget;
use rules::{State, Transition};

/// A block's leaves are given as north-west, north-east, south-west and south-east.
pub trait LeafKind: Entry + 'static {
    /// A leaf's side is 2^LEVEL.
    const LEVEL: u32;

    /// The rule in the form that the base case runs.
    type Rule;

    fn compile(transition: &Transition) -> Self::Rule;

    /// Estimates what it costs to compute a result that is not in the cache.
    fn work_per_node(rule: &Self::Rule) -> u64;

    /// Returns whether a rule with B0 is in an odd generation.
    fn is_odd(_: &Self::Rule) -> bool {
        false
    }

    /// This is called after each single step.
    fn advance_phase(_: &mut Self::Rule) {}

    /// Counts the cells whose states have any of some bits.
    fn population(&self, live_bits: State) -> u32;

    fn get(&self, x: usize, y: usize) -> State;

    fn set(&mut self, x: usize, y: usize, state: State);

    /// Returns the leaf in the middle of a block.
    fn centre(block: [&Self; 4]) -> Self;

    /// Returns that leaf after `generations`, which are at most half its side, or `None` if the
    /// budget ran out first.
    fn centre_after(
        block: [&Self; 4],
        generations: u32,
        rule: &mut Self::Rule,
        budget: &mut TimeBudget,
    ) -> Option<Self>;

    fn count_births(before: &Self, after: &Self, rule: &Self::Rule) -> u32;

    /// Adds one of a tree's leaves to the store, and returns the id of its 16x16 cells.
    fn import(store: &mut NodeStore<Self>, tree: &Tree, id: NodeId) -> NodeId;

    /// Does the reverse of [`LeafKind::import`].
    fn export(store: &NodeStore<Self>, id: NodeId, tree: &mut Tree) -> NodeId;

    /// These two return the 16x16 cells with an id.
    fn bits(store: &NodeStore<Self>, id: NodeId) -> Leaf;
    fn states(store: &NodeStore<Self>, id: NodeId) -> StateLeaf;
}
