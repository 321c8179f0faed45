//! Stores HashLife's leaves and nodes, and cuts and joins squares of them.

use super::Interrupt;
use super::interner::{Entry, Interner};
use super::leaf::LeafKind;
use patterns::{EMPTY, LEAF_LEVEL, NodeId, Square};
use pausable::TimeBudget;
use rules::State;
use rules::geometry::{Point, point};

/// The level of a node whose children are the leaves of a [`patterns::Tree`]. No root is smaller.
pub const BLOCK_LEVEL: u32 = LEAF_LEVEL + 1;

/// This is set in the id of every leaf. It keeps a node of leaves apart from a node of nodes.
pub const LEAF_FLAG: NodeId = 1 << 31;

/// From high bits to low, a tag holds the rule's number, its B0 phase, and the [`step_class`].
pub const STEP_CLASS_BITS: u32 = 6;
pub const MAX_RULE_NUMBER: u32 = TAG_MASK >> (STEP_CLASS_BITS + 1);
const TAG_MASK: u32 = (1 << 23) - 1;
const COPIED: u32 = 1 << 23;

#[derive(Clone, Copy, Default)]
pub struct Node {
    pub children: [NodeId; 4],
    /// The node's centre, as many generations later as the tag says.
    pub result: NodeId,
    /// Bits 0 to 22 hold the result's tag, or 0 if there is no result. Bit 23 is [`COPIED`]. The
    /// top byte is the round of counting that last saw the node, or 0 if `population` is unknown.
    flags: u32,
    pub population: Count,
    /// How many cells of `result` are newborn, if it is one generation ahead.
    pub born: Count,
}

impl Node {
    #[inline(always)]
    pub fn has_result(&self, tag: u32) -> bool {
        self.flags & (TAG_MASK | COPIED) == tag
    }

    pub fn tag(&self) -> u32 {
        self.flags & TAG_MASK
    }

    pub fn count_round(&self) -> u8 {
        (self.flags >> 24) as u8
    }

    pub fn set_count_round(&mut self, round: u8) {
        self.flags = self.flags & (TAG_MASK | COPIED) | u32::from(round) << 24;
    }

    /// Records the node's id in a garbage collection's new store, in place of its two counts.
    pub fn set_copy(&mut self, collection: u32, copy_id: NodeId) {
        self.flags = self.tag() | COPIED;
        self.population = copy_id;
        self.born = collection;
    }

    pub fn copied_to(&self, collection: u32) -> Option<NodeId> {
        (self.flags & COPIED != 0 && self.born == collection).then_some(self.population)
    }

    #[inline(always)]
    fn key(&self) -> (u64, u64) {
        let [nw, ne, sw, se] = self.children;
        (u64::from(nw) | u64::from(ne) << 32, u64::from(sw) | u64::from(se) << 32)
    }
}

/// Returns 1 + log2 of the generations that a result with this tag lies ahead.
#[inline(always)]
pub fn step_class(tag: u32) -> usize {
    tag as usize % (1 << STEP_CLASS_BITS)
}

/// A number of cells, or from [`HUGE`] up a position in the store's list of huge numbers.
pub type Count = u32;
const HUGE: Count = 1 << 31;

#[inline(always)]
pub fn mix(a: u64, b: u64) -> u64 {
    let a = a.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (a.rotate_left(32) ^ b).wrapping_mul(0xd1b5_4a32_d192_ed03)
}

impl Entry for Node {
    const ID_FLAG: NodeId = 0;

    #[inline(always)]
    fn hash(&self) -> u64 {
        let (north, south) = self.key();
        mix(north, south ^ south >> 29)
    }

    #[inline(always)]
    fn same_cells(&self, other: &Node) -> bool {
        self.key() == other.key()
    }
}

/// All leaves and nodes. None ever changes its cells or is removed, except by replacing the store.
pub struct NodeStore<L> {
    pub leaves: Interner<L>,
    pub nodes: Interner<Node>,
    huge_counts: Vec<u128>,
    pub results_by_step_class: [u32; 1 << STEP_CLASS_BITS],
}

impl<L: LeafKind> NodeStore<L> {
    /// Creates a store that has no memory, not even for the empty square, until it is added to.
    pub fn new() -> NodeStore<L> {
        NodeStore {
            leaves: Interner::default(),
            nodes: Interner::default(),
            huge_counts: Vec::new(),
            results_by_step_class: [0; _],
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
    pub fn ensure_room(&mut self, limit: usize, budget: &mut TimeBudget) -> Result<(), Interrupt> {
        if self.leaves.needs_room() || self.nodes.needs_room() {
            return self.make_room(limit, budget);
        }
        Ok(())
    }

    #[cold]
    pub fn make_room(&mut self, limit: usize, budget: &mut TimeBudget) -> Result<(), Interrupt> {
        let free_bytes = limit.checked_sub(self.bytes()).ok_or(Interrupt::OutOfMemory)?;
        self.leaves.make_room(free_bytes, budget)?;
        self.nodes.make_room(limit.saturating_sub(self.bytes()), budget)
    }

    pub fn drop_indexes(&mut self) {
        self.leaves.drop_index();
        self.nodes.drop_index();
    }

    #[inline(never)]
    pub fn leaf(&mut self, cells: &L) -> NodeId {
        self.leaves.intern(*cells)
    }

    #[inline(always)]
    pub fn node(&mut self, [nw, ne, sw, se]: [NodeId; 4]) -> NodeId {
        self.join(nw, ne, sw, se)
    }

    /// Returns the node with these children. Separate arguments are passed in registers.
    #[inline(never)]
    pub fn join(&mut self, nw: NodeId, ne: NodeId, sw: NodeId, se: NodeId) -> NodeId {
        self.nodes.intern(Node { children: [nw, ne, sw, se], ..Node::default() })
    }

    #[inline(always)]
    pub fn children(&self, id: NodeId) -> [NodeId; 4] {
        self.nodes.get(id).children
    }

    #[inline(always)]
    pub fn block(&self, [nw, ne, sw, se]: [NodeId; 4]) -> [&L; 4] {
        [self.leaves.get(nw), self.leaves.get(ne), self.leaves.get(sw), self.leaves.get(se)]
    }

    #[inline(always)]
    pub fn set_result(&mut self, id: NodeId, tag: u32, result: NodeId, born: Count) {
        let node = self.nodes.get_mut(id);
        node.flags = node.flags & !(TAG_MASK | COPIED) | tag;
        node.result = result;
        node.born = born;
        let results = &mut self.results_by_step_class[step_class(tag)];
        *results = results.saturating_add(1);
    }

    /// Fits any number into a [`Count`], which keeps a node at 32 bytes.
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

    /// Returns the square where four squares of this level meet, as large as one of them.
    pub fn centre(&mut self, quarters: [NodeId; 4], level: u32) -> NodeId {
        if level == L::LEVEL {
            return self.leaf(&L::centre(self.block(quarters)));
        }
        let inner = |quarter: usize| self.children(quarters[quarter])[3 - quarter];
        self.node([inner(0), inner(1), inner(2), inner(3)])
    }

    /// Returns the same cells in the middle of a square twice as wide.
    pub fn pad(&mut self, square: Square) -> Square {
        let mut quarters = self.children(square.id);
        for (quarter, id) in quarters.iter_mut().enumerate() {
            let mut children = [EMPTY; 4];
            children[3 - quarter] = *id;
            *id = self.node(children);
        }
        let corner = square.corner - diagonal(square.level - 1);
        Square { id: self.node(quarters), level: square.level + 1, corner }
    }

    /// Returns the same cells in the smallest node around the same middle.
    pub fn trim(&mut self, mut square: Square) -> Square {
        while square.level > BLOCK_LEVEL {
            let quarters = self.children(square.id);
            let is_clear = |at: usize| self.children(quarters[at / 4])[at % 4] == EMPTY;
            // Of the 16 grandchildren, all but the four that touch the middle must be empty.
            if !(0..16).all(|at| at / 4 + at % 4 == 3 || is_clear(at)) {
                break;
            }
            square = place_in_middle(square, self.centre(quarters, square.level - 1));
        }
        square
    }

    /// Returns the square with one cell changed. `offset` is relative to the root's corner.
    pub fn set_cell(&mut self, id: NodeId, level: u32, offset: Point, state: State) -> NodeId {
        if level == L::LEVEL {
            let mut cells = *self.leaves.get(id);
            let mask = (1 << L::LEVEL) - 1;
            cells.set((offset.x & mask) as usize, (offset.y & mask) as usize, state);
            return self.leaf(&cells);
        }
        let below = level - 1;
        let quarter = ((offset.y >> below & 1) * 2 + (offset.x >> below & 1)) as usize;
        let mut children = self.children(id);
        children[quarter] = self.set_cell(children[quarter], below, offset, state);
        self.node(children)
    }
}

/// Places a node in the middle of a square twice as wide.
pub fn place_in_middle(square: Square, id: NodeId) -> Square {
    Square { id, level: square.level - 1, corner: square.corner + diagonal(square.level - 2) }
}

fn diagonal(level: u32) -> Point {
    point(1 << level, 1 << level)
}
