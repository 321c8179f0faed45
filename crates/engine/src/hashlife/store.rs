//! The leaves and nodes of a plane, and the ways to cut and join squares.

use super::Stop;
use super::block;
use super::interner::{Entry, Table};
use crate::kernel::shuffle::{Block, halves};
use patterns::{EMPTY, Id, LEAF_LEVEL, Leaf, Square};
use pausable::TimeBudget;
use rules::geometry::{Point, point};

/// The level of a node whose children are leaves.
pub const BLOCK_LEVEL: u32 = LEAF_LEVEL + 1;

/// A tag holds a rule's number, its turn and, in this many low bits, a result's reach: 1 + log2 of
/// its generations.
pub const REACH_BITS: u32 = 6;
pub const LAST_RULE_NUMBER: u32 = TAG >> (REACH_BITS + 1);
const TAG: u32 = (1 << 23) - 1;
const COPIED: u32 = 1 << 23;

#[derive(Clone, Copy, Default)]
pub struct Node {
    pub children: [Id; 4],
    /// The centre's future.
    pub result: Id,
    /// The result's tag, or 0 if there is none; then [`COPIED`]; then, in the top byte, the headcount
    /// that last saw the node, or 0 if `population` is unknown.
    labels: u32,
    pub population: Count,
    /// How many cells of `result` are newborn, if it is one generation ahead.
    pub born: Count,
}

impl Node {
    #[inline(always)]
    pub fn has_result(&self, tag: u32) -> bool {
        self.labels & (TAG | COPIED) == tag
    }

    pub fn tag(&self) -> u32 {
        self.labels & TAG
    }

    pub fn headcount(&self) -> u8 {
        (self.labels >> 24) as u8
    }

    pub fn set_headcount(&mut self, headcount: u8) {
        self.labels = self.labels & (TAG | COPIED) | u32::from(headcount) << 24;
    }

    /// Gives up both counts for the node's id in a collection's new store.
    pub fn set_copy(&mut self, collection: u32, copy: Id) {
        (self.labels, self.population, self.born) = (self.tag() | COPIED, copy, collection);
    }

    pub fn copy(&self, collection: u32) -> Option<Id> {
        (self.labels & COPIED != 0 && self.born == collection).then_some(self.population)
    }

    #[inline(always)]
    fn key(&self) -> (u64, u64) {
        let [nw, ne, sw, se] = self.children;
        (u64::from(nw) | u64::from(ne) << 32, u64::from(sw) | u64::from(se) << 32)
    }
}

#[inline(always)]
pub fn reach(tag: u32) -> usize {
    tag as usize % (1 << REACH_BITS)
}

/// A number of cells, or from [`HUGE`] up a position in the store's list of huge numbers.
pub type Count = u32;
const HUGE: Count = 1 << 31;

#[inline(always)]
fn mix(a: u64, b: u64) -> u64 {
    let a = a.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (a.rotate_left(32) ^ b).wrapping_mul(0xd1b5_4a32_d192_ed03)
}

impl Entry for Node {
    const MARK: Id = 0;

    #[inline(always)]
    fn hash(&self) -> u64 {
        let (north, south) = self.key();
        mix(north, south ^ south >> 29)
    }

    #[inline(always)]
    fn same(&self, other: &Node) -> bool {
        self.key() == other.key()
    }
}

impl Entry for Leaf {
    /// Keeps a node of leaves apart from a node of nodes at the same positions.
    const MARK: Id = 1 << 31;

    #[inline(always)]
    fn hash(&self) -> u64 {
        let [top, bottom] = halves(self);
        let ([a, b], [c, d]) = (top.words(), bottom.words());
        mix(mix(a, b).rotate_left(32), mix(c, d).rotate_left(32))
    }

    #[inline(always)]
    fn same(&self, other: &Leaf) -> bool {
        let (own, other) = (halves(self), halves(other));
        let [low, high] = (own[0] ^ other[0] | own[1] ^ other[1]).words();
        low | high == 0
    }
}

/// Entries never change their cells and are never removed; a collection fills a new store.
pub struct Store {
    pub leaves: Table<Leaf>,
    pub nodes: Table<Node>,
    huge_counts: Vec<u128>,
    pub results_by_reach: [u32; 1 << REACH_BITS],
}

impl Store {
    /// Allocates nothing, not even the empty square, before [`Store::make_room`].
    pub fn new() -> Store {
        Store {
            leaves: Table::default(),
            nodes: Table::default(),
            huge_counts: Vec::new(),
            results_by_reach: [0; _],
        }
    }

    pub fn len(&self) -> usize {
        self.leaves.len() + self.nodes.len()
    }

    pub fn bytes(&self) -> usize {
        self.leaves.bytes() + self.nodes.bytes() + self.huge_counts.capacity() * size_of::<u128>()
    }

    /// Makes sure that a few hundred more leaves and nodes fit, with at most `limit` bytes in all.
    #[inline(always)]
    pub fn ensure_room(&mut self, limit: usize, budget: &mut TimeBudget) -> Result<(), Stop> {
        if self.leaves.is_tight() || self.nodes.is_tight() {
            return self.make_room(limit, budget);
        }
        Ok(())
    }

    #[cold]
    pub fn make_room(&mut self, limit: usize, budget: &mut TimeBudget) -> Result<(), Stop> {
        self.leaves.make_room(limit.checked_sub(self.bytes()).ok_or(Stop::Full)?, budget)?;
        self.nodes.make_room(limit.saturating_sub(self.bytes()), budget)
    }

    pub fn drop_indexes(&mut self) {
        self.leaves.drop_index();
        self.nodes.drop_index();
    }

    #[inline(never)]
    pub fn leaf(&mut self, cells: &Leaf) -> Id {
        self.leaves.intern(*cells)
    }

    #[inline(always)]
    pub fn node(&mut self, [nw, ne, sw, se]: [Id; 4]) -> Id {
        self.join(nw, ne, sw, se)
    }

    /// Separate arguments travel in registers.
    #[inline(never)]
    pub fn join(&mut self, nw: Id, ne: Id, sw: Id, se: Id) -> Id {
        self.nodes.intern(Node { children: [nw, ne, sw, se], ..Node::default() })
    }

    #[inline(always)]
    pub fn children(&self, id: Id) -> [Id; 4] {
        self.nodes.get(id).children
    }

    #[inline(always)]
    pub fn block(&self, [nw, ne, sw, se]: [Id; 4]) -> Block<'_> {
        [self.leaves.get(nw), self.leaves.get(ne), self.leaves.get(sw), self.leaves.get(se)]
    }

    #[inline(always)]
    pub fn remember(&mut self, id: Id, tag: u32, result: Id, born: Count) {
        let node = self.nodes.get_mut(id);
        (node.labels, node.result, node.born) = (node.labels & !(TAG | COPIED) | tag, result, born);
        self.results_by_reach[reach(tag)] = self.results_by_reach[reach(tag)].saturating_add(1);
    }

    pub fn pack(&mut self, number: u128) -> Count {
        if number < HUGE.into() {
            return number as Count;
        }
        self.huge_counts.push(number);
        HUGE + (self.huge_counts.len() - 1) as Count
    }

    pub fn unpack(&self, count: Count) -> u128 {
        count.checked_sub(HUGE).map_or(count.into(), |at| self.huge_counts[at as usize])
    }

    /// The square where four squares of this level meet, as large as one of them.
    pub fn centre(&mut self, quarters: [Id; 4], level: u32) -> Id {
        if level == LEAF_LEVEL {
            return self.leaf(&block::centre(self.block(quarters)));
        }
        let inner = |quarter: usize| self.children(quarters[quarter])[3 - quarter];
        self.node([inner(0), inner(1), inner(2), inner(3)])
    }

    /// The same cells in the middle of a square twice as wide.
    pub fn padded(&mut self, square: Square) -> Square {
        let mut quarters = self.children(square.id);
        for (quarter, id) in quarters.iter_mut().enumerate() {
            let mut children = [EMPTY; 4];
            children[3 - quarter] = *id;
            *id = self.node(children);
        }
        let corner = square.corner - diagonal(square.level - 1);
        Square { id: self.node(quarters), level: square.level + 1, corner }
    }

    /// The same cells in the smallest node around the same middle.
    pub fn trimmed(&mut self, mut square: Square) -> Square {
        while square.level > BLOCK_LEVEL {
            let quarters = self.children(square.id);
            let is_clear = |at: usize| self.children(quarters[at / 4])[at % 4] == EMPTY;
            if !(0..16).all(|at| at / 4 + at % 4 == 3 || is_clear(at)) {
                break;
            }
            square = middle(square, self.centre(quarters, square.level - 1));
        }
        square
    }

    /// The square with one cell inverted. `offset` counts from the root's corner.
    pub fn inverted(&mut self, id: Id, level: u32, offset: Point) -> Id {
        if level == LEAF_LEVEL {
            let mut cells = *self.leaves.get(id);
            cells[offset.y as usize & 15] ^= 1 << (offset.x & 15);
            return self.leaf(&cells);
        }
        let below = level - 1;
        let quarter = ((offset.y >> below & 1) * 2 + (offset.x >> below & 1)) as usize;
        let mut children = self.children(id);
        children[quarter] = self.inverted(children[quarter], below, offset);
        self.node(children)
    }
}

/// Places a node in the middle of a square twice as wide.
pub fn middle(square: Square, id: Id) -> Square {
    Square { id, level: square.level - 1, corner: square.corner + diagonal(square.level - 2) }
}

fn diagonal(level: u32) -> Point {
    point(1 << level, 1 << level)
}
