//! The leaves for two states: 16x16 bits. A block of them runs in the loop of [`kernel::square`].

use super::interner::Entry;
use super::leaf::LeafKind;
use super::store::{LEAF_FLAG, NodeStore, mix};
use crate::stepper::CompiledRule;
use kernel::Bits128;
use kernel::shuffle::{columns_from, join_leaf, split_leaf, transpose};
use patterns::leaf::bits_to_states;
use patterns::{LEAF_LEVEL, Leaf, NodeId, Quadtree, StateLeaf, Tree, leaf_population};
use pausable::TimeBudget;
use rules::{State, Transition};

const WORK_PER_NODE: u64 = 300;

impl Entry for Leaf {
    const ID_FLAG: NodeId = LEAF_FLAG;

    #[inline(always)]
    fn hash(&self) -> u64 {
        let [top, bottom] = split_leaf(self);
        let ([a, b], [c, d]) = (top.to_words(), bottom.to_words());
        mix(mix(a, b).rotate_left(32), mix(c, d).rotate_left(32))
    }

    #[inline(always)]
    fn same_cells(&self, other: &Leaf) -> bool {
        let (own, other) = (split_leaf(self), split_leaf(other));
        let [low, high] = (own[0] ^ other[0] | own[1] ^ other[1]).to_words();
        low | high == 0
    }
}

impl LeafKind for Leaf {
    const LEVEL: u32 = LEAF_LEVEL;

    type Rule = CompiledRule;

    fn compile(transition: &Transition) -> CompiledRule {
        CompiledRule::new(transition)
    }

    fn work_per_node(rule: &CompiledRule) -> u64 {
        rule.scale_work(WORK_PER_NODE)
    }

    fn is_odd(rule: &CompiledRule) -> bool {
        rule.is_odd
    }

    fn advance_phase(rule: &mut CompiledRule) {
        rule.advance_phase();
    }

    #[inline(always)]
    fn population(&self, _: State) -> u32 {
        leaf_population(self)
    }

    fn get(&self, x: usize, y: usize) -> State {
        (self[y] >> x & 1) as State
    }

    fn set(&mut self, x: usize, y: usize, state: State) {
        self[y] = self[y] & !(1 << x) | u16::from(state) << x;
    }

    #[inline(never)]
    fn centre(block: [&Leaf; 4]) -> Leaf {
        cut_centre(split_block(block))
    }

    #[inline(always)]
    fn centre_after(
        block: [&Leaf; 4],
        generations: u32,
        rule: &mut CompiledRule,
        _: &mut TimeBudget,
    ) -> Option<Leaf> {
        Some(run_block(block, generations, rule))
    }

    fn count_births(before: &Leaf, after: &Leaf, _: &CompiledRule) -> u32 {
        let (before, after) = (split_leaf(before), split_leaf(after));
        leaf_population(&join_leaf([after[0].and_not(before[0]), after[1].and_not(before[1])]))
    }

    fn import(store: &mut NodeStore<Leaf>, tree: &Tree, id: NodeId) -> NodeId {
        store.leaf(&tree.leaf(id))
    }

    fn export(store: &NodeStore<Leaf>, id: NodeId, tree: &mut Tree) -> NodeId {
        tree.add_leaf(*store.leaves.get(id))
    }

    fn bits(store: &NodeStore<Leaf>, id: NodeId) -> Leaf {
        *store.leaves.get(id)
    }

    fn states(store: &NodeStore<Leaf>, id: NodeId) -> StateLeaf {
        bits_to_states(store.leaves.get(id))
    }
}

#[inline(never)]
fn run_block(block: [&Leaf; 4], generations: u32, rule: &CompiledRule) -> Leaf {
    let [a, b, c, d, e, f, g, h] = transpose(split_block(block));
    let mut square = [a, b, c, d, e, f, g, h, Bits128::NONE];
    if rule.alternates {
        (0..generations as usize).for_each(|steps| rule.stepper(steps).step_square(&mut square, 1));
    } else {
        rule.stepper(0).step_square(&mut square, generations);
    }
    let [rows @ .., _] = square;
    cut_centre(transpose(rows))
}

/// Splits a block into pieces 16 cells wide and 8 high, in reading order.
#[inline(always)]
fn split_block([nw, ne, sw, se]: [&Leaf; 4]) -> [Bits128; 8] {
    let (nw, ne, sw, se) = (split_leaf(nw), split_leaf(ne), split_leaf(sw), split_leaf(se));
    [nw[0], ne[0], nw[1], ne[1], sw[0], se[0], sw[1], se[1]]
}

#[inline(always)]
fn cut_centre(pieces: [Bits128; 8]) -> Leaf {
    join_leaf([columns_from(8, pieces[2], pieces[3]), columns_from(8, pieces[4], pieces[5])])
}
