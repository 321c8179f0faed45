//! The leaves for more than two states, with a byte for each cell. A block of them runs cell by cell,
//! which is slow, so they are small enough that the same block comes again and again.

use super::interner::Entry;
use super::leaf::LeafKind;
use super::store::{LEAF_FLAG, NodeStore, mix};
use crate::stepper::{Rows, StateCache};
use patterns::leaf::states_to_bits;
use patterns::{EMPTY, LEAF_LEVEL, Leaf, NodeId, Quadtree, StateLeaf, Tree};
use pausable::TimeBudget;
use rules::{State, Transition};

const LEVEL: u32 = 2;
const SIDE: usize = 1 << LEVEL;
const WORK_PER_NODE: u64 = 150;

type Row = u32;

/// Each row has its leftmost cell in the lowest byte.
#[derive(Clone, Copy, Default)]
pub struct ByteLeaf([Row; SIDE]);

impl ByteLeaf {
    #[inline(always)]
    fn words(&self) -> [u64; SIDE * SIDE / 8] {
        bytemuck::must_cast(self.0)
    }

    #[inline(always)]
    fn cells(&self) -> &[State] {
        bytemuck::must_cast_slice(&self.0)
    }
}

impl Entry for ByteLeaf {
    const ID_FLAG: NodeId = LEAF_FLAG;

    #[inline(always)]
    fn hash(&self) -> u64 {
        let [top, bottom] = self.words();
        mix(top ^ top >> 29, bottom ^ bottom >> 29)
    }

    #[inline(always)]
    fn same_cells(&self, other: &ByteLeaf) -> bool {
        let ([a, b], [c, d]) = (self.words(), other.words());
        a ^ c | b ^ d == 0
    }
}

impl LeafKind for ByteLeaf {
    const LEVEL: u32 = LEVEL;

    type Rule = StateCache;

    fn compile(transition: &Transition) -> StateCache {
        StateCache::new(transition)
    }

    fn work_per_node(_: &StateCache) -> u64 {
        WORK_PER_NODE
    }

    fn population(&self, live_bits: State) -> u32 {
        self.cells().iter().filter(|&state| state & live_bits != 0).count() as u32
    }

    fn get(&self, x: usize, y: usize) -> State {
        self.cells()[y * SIDE + x]
    }

    fn set(&mut self, x: usize, y: usize, state: State) {
        bytemuck::must_cast_slice_mut(&mut self.0)[y * SIDE + x] = state;
    }

    #[inline(always)]
    fn centre([nw, ne, sw, se]: [&ByteLeaf; 4]) -> ByteLeaf {
        const HALF: usize = SIDE / 2;
        let mut rows = [0; SIDE];
        for y in 0..HALF {
            rows[y] = nw.0[HALF + y] >> (8 * HALF) | ne.0[HALF + y] << (8 * HALF);
            rows[HALF + y] = sw.0[y] >> (8 * HALF) | se.0[y] << (8 * HALF);
        }
        ByteLeaf(rows)
    }

    #[inline(never)]
    fn centre_after(
        [nw, ne, sw, se]: [&ByteLeaf; 4],
        generations: u32,
        rule: &mut StateCache,
        budget: &mut TimeBudget,
    ) -> Option<ByteLeaf> {
        // The last row is there for the cache, which reads a little past the cells.
        let mut buffers = [[[0 as Row; 2]; 2 * SIDE + 1]; 2];
        for y in 0..SIDE {
            (buffers[0][y], buffers[0][SIDE + y]) = ([nw.0[y], ne.0[y]], [sw.0[y], se.0[y]]);
        }
        let [mut now, mut next] = buffers.each_mut();
        // Each generation is one cell smaller on every side, and is stored from the top left.
        let mut start = (SIDE / 2 - generations as usize) * (2 * SIDE + 1);
        for left in (0..generations as usize).rev() {
            let (cells, side) = (&bytemuck::must_cast_slice(now)[start..], SIDE + 2 * left);
            let rows = Rows { cells, stride: 2 * SIDE, width: side, height: side };
            rule.step(rows, bytemuck::must_cast_slice_mut(next), budget)?;
            (now, next, start) = (next, now, 0);
        }
        Some(ByteLeaf(std::array::from_fn(|y| now[y][0])))
    }

    fn count_births(before: &ByteLeaf, after: &ByteLeaf, rule: &StateCache) -> u32 {
        let is_live = |&state: &State| rule.rule().is_live(state);
        let pairs = before.cells().iter().zip(after.cells());
        pairs.filter(|(before, after)| is_live(after) && !is_live(before)).count() as u32
    }

    fn import(store: &mut NodeStore<ByteLeaf>, tree: &Tree, id: NodeId) -> NodeId {
        import_square(store, &tree.states(id), LEAF_LEVEL, 0, 0)
    }

    fn export(store: &NodeStore<ByteLeaf>, id: NodeId, tree: &mut Tree) -> NodeId {
        tree.add_states(&ByteLeaf::states(store, id))
    }

    fn bits(store: &NodeStore<ByteLeaf>, id: NodeId) -> Leaf {
        states_to_bits(&ByteLeaf::states(store, id), State::MAX)
    }

    fn states(store: &NodeStore<ByteLeaf>, id: NodeId) -> StateLeaf {
        let mut states = StateLeaf::default();
        copy_square(store, id, LEAF_LEVEL, 0, 0, &mut states);
        states
    }
}

/// Adds the square of a level whose corner is at `x`, `y`.
fn import_square(
    store: &mut NodeStore<ByteLeaf>,
    states: &StateLeaf,
    level: u32,
    x: usize,
    y: usize,
) -> NodeId {
    if level == LEVEL {
        let row = |row: usize| Row::from_le_bytes(states[y + row].as_chunks().0[x / SIDE]);
        return store.leaf(&ByteLeaf(std::array::from_fn(row)));
    }
    let half = 1 << (level - 1);
    let corners = [(x, y), (x + half, y), (x, y + half), (x + half, y + half)];
    let children = corners.map(|(x, y)| import_square(store, states, level - 1, x, y));
    store.node(children)
}

fn copy_square(
    store: &NodeStore<ByteLeaf>,
    id: NodeId,
    level: u32,
    x: usize,
    y: usize,
    states: &mut StateLeaf,
) {
    if level == LEVEL {
        for (row, cells) in states[y..].iter_mut().zip(store.leaves.get(id).0) {
            row.as_chunks_mut().0[x / SIDE] = cells.to_le_bytes();
        }
        return;
    }
    let half = 1 << (level - 1);
    for (index, child) in store.children(id).into_iter().enumerate().filter(|it| it.1 != EMPTY) {
        copy_square(store, child, level - 1, x + index % 2 * half, y + index / 2 * half, states);
    }
}
