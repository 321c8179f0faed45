//! The HashLife recursion, which computes a node's result: its centre, some generations later.
//!
//! ```text
//!  a node, as 4x4      nine overlapping subsquares,     four overlapping quadrants,
//!  grandchildren       each shrunk to its centre        each run to its result
//!   . . . .                  0 1 2
//!   . . . .       ->         3 4 5               ->           0 1
//!   . . . .                  6 7 8                            2 3
//!   . . . .
//! ```
//!
//! A node of side 2^n determines its centre for 2^(n-2) generations. To go that far, the subsquares
//! run the first half of them and the quadrants the second. For a shorter jump, the subsquares are
//! only cropped.

use super::Interrupt;
use super::leaf::LeafKind;
use super::store::{Count, NodeStore, STEP_CLASS_BITS, place_in_middle};
use patterns::{EMPTY, NodeId, Square};
use pausable::TimeBudget;

/// The value of `Recursion::progress` that stands for a finished jump.
const FULL_PROGRESS: u32 = 1 << 16;

/// A result that a paused jump will need again, so garbage collection must keep it.
#[derive(Clone, Copy)]
pub struct PartialResult {
    pub node: NodeId,
    pub tag: u32,
    pub result: NodeId,
    pub born: u128,
}

/// Why a run ended early, and how far it had come.
pub struct Suspension {
    pub reason: Interrupt,
    pub partials: Vec<PartialResult>,
    pub percent: u32,
}

/// Returns the pattern after 2^`exponent` generations and, for a single generation, the births. The
/// store may grow to `limit` bytes.
pub fn run<L: LeafKind>(
    store: &mut NodeStore<L>,
    pattern: Square,
    (rule, rule_number): (&mut L::Rule, u32),
    exponent: u32,
    limit: usize,
    budget: &mut TimeBudget,
) -> Result<(Square, u128), Suspension> {
    // Even at one cell a generation, the pattern must stay within the middle half.
    let mut padded = pattern;
    while padded.level < (pattern.level + 2).max(exponent + 3) {
        padded = store.pad(padded);
    }
    let mut run = Recursion {
        store,
        budget,
        limit,
        exponent,
        pattern_level: pattern.level,
        rule_tag: (2 * rule_number + u32::from(L::is_odd(rule))) << STEP_CLASS_BITS,
        work_per_node: L::work_per_node(rule),
        rule,
        stop: None,
        partials: Vec::new(),
        progress: 0,
    };
    let mut result = [EMPTY];
    if run.advance(&[padded.id], &mut result, padded.level) {
        let born = store.unpack(store.nodes.get(padded.id).born);
        return Ok((store.trim(place_in_middle(padded, result[0])), born));
    }
    Err(Suspension {
        reason: run.stop.unwrap_or(Interrupt::OutOfTime),
        partials: run.partials,
        percent: run.progress * 100 / FULL_PROGRESS,
    })
}

struct Recursion<'a, 'b, L: LeafKind> {
    store: &'a mut NodeStore<L>,
    budget: &'a mut TimeBudget<'b>,
    limit: usize,
    exponent: u32,
    pattern_level: u32,
    rule_tag: u32,
    rule: &'a mut L::Rule,
    work_per_node: u64,
    stop: Option<Interrupt>,
    partials: Vec<PartialResult>,
    progress: u32,
}

/// The result when the recursion has stopped. An `Option` would be returned through memory.
const STOPPED: NodeId = NodeId::MAX;

impl<L: LeafKind> Recursion<'_, '_, L> {
    /// Returns the tag of this jump's results at a level. Small nodes run as far as they can
    /// whatever the exponent, so their results serve every long jump.
    #[inline(always)]
    fn tag(&self, level: u32) -> u32 {
        self.rule_tag | (self.exponent.min(level - 2) + 1)
    }

    /// Finds the results of some nodes of one level. Returns `false` if the recursion has stopped.
    #[inline(always)]
    fn advance(&mut self, nodes: &[NodeId], results: &mut [NodeId], level: u32) -> bool {
        let tag = self.tag(level);
        let mut index = 0;
        while index < nodes.len() {
            let (id, result) = (nodes[index], &mut results[index]);
            let node = self.store.nodes.get(id);
            index += 1;
            *result = node.result;
            if id != EMPTY && !node.has_result(tag) {
                *result = self.compute(id, level);
                if *result == STOPPED {
                    return false;
                }
            }
        }
        true
    }

    /// Computes and caches a result that is not in the cache, or returns [`STOPPED`].
    fn compute(&mut self, id: NodeId, level: u32) -> NodeId {
        if self.stop.is_none() {
            self.stop = self.store.ensure_room(self.limit, self.budget).err();
        }
        if self.stop.is_some() {
            return STOPPED;
        }
        let quarters = self.store.children(id);
        let mut born = 0;
        let result = if level == L::LEVEL + 1 {
            self.run_block(quarters, &mut born)
        } else {
            self.run_parts(quarters, level - 1, &mut born)
        };
        if result != STOPPED {
            let tag = self.tag(level);
            self.store.set_result(id, tag, result, born);
            if !self.budget.spend(self.work_per_node) {
                self.stop = Some(Interrupt::OutOfTime);
            }
        }
        result
    }

    #[inline(always)]
    fn run_block(&mut self, leaves: [NodeId; 4], born: &mut Count) -> NodeId {
        let (cells, generations) = (self.store.block(leaves), 1 << self.exponent.min(L::LEVEL - 1));
        let Some(after) = L::centre_after(cells, generations, self.rule, self.budget) else {
            self.stop = Some(Interrupt::OutOfTime);
            return STOPPED;
        };
        if generations == 1 {
            *born = L::count_births(&L::centre(cells), &after, self.rule);
        }
        self.store.leaf(&after)
    }

    /// Computes a result as drawn at the top of this file. `level` is that of the quarters.
    #[inline(always)]
    fn run_parts(&mut self, quarters: [NodeId; 4], level: u32, born: &mut Count) -> NodeId {
        let store = &mut *self.store;
        let [nw, ne, sw, se] = quarters;
        let (a, b, c, d) =
            (store.children(nw), store.children(ne), store.children(sw), store.children(se));
        let north = [a[1], b[0], a[3], b[2]];
        let west = [a[2], a[3], c[0], c[1]];
        let middle = [a[3], b[2], c[1], d[0]];
        let east = [b[2], b[3], d[0], d[1]];
        let south = [c[1], d[0], c[3], d[2]];

        let (mut subsquares, mut grid) = ([EMPTY; 9], [EMPTY; 9]);
        if self.exponent >= level - 1 {
            let (north, west, middle) = (store.node(north), store.node(west), store.node(middle));
            subsquares = [nw, north, ne, west, middle, store.node(east), sw, store.node(south), se];
            if !self.advance(&subsquares, &mut grid, level) {
                return self.suspend(&subsquares, None, level);
            }
        } else {
            for (id, square) in grid.iter_mut().zip(&[a, north, b, west, middle, east, c, south, d])
            {
                *id = store.centre(*square, level - 1);
            }
        }

        let store = &mut *self.store;
        let quadrants = [
            store.join(grid[0], grid[1], grid[3], grid[4]),
            store.join(grid[1], grid[2], grid[4], grid[5]),
            store.join(grid[3], grid[4], grid[6], grid[7]),
            store.join(grid[4], grid[5], grid[7], grid[8]),
        ];
        let mut results = [EMPTY; 4];
        if !self.advance(&quadrants, &mut results, level) {
            return self.suspend(&subsquares, Some(&quadrants), level);
        }
        if self.exponent == 0 {
            let store = &mut *self.store;
            let births = quadrants.iter().map(|&id| store.unpack(store.nodes.get(id).born));
            *born = store.pack(births.sum());
        }
        self.store.node(results)
    }

    /// Records which parts of a node are finished, as the recursion unwinds.
    #[cold]
    fn suspend(
        &mut self,
        subsquares: &[NodeId],
        quadrants: Option<&[NodeId]>,
        level: u32,
    ) -> NodeId {
        let tag = self.tag(level);
        let (mut done, mut parts) = (0, if quadrants.is_none() { 4 } else { 0 });
        let ids = subsquares.iter().chain(quadrants.unwrap_or_default());
        for &id in ids.filter(|&&id| id != EMPTY) {
            let node = self.store.nodes.get(id);
            parts += 1;
            if node.has_result(tag) {
                done += 1;
                let (result, born) = (node.result, self.store.unpack(node.born));
                self.partials.push(PartialResult { node: id, tag, result, born });
            }
        }
        if level <= self.pattern_level + 1 {
            self.progress = (done * FULL_PROGRESS + self.progress) / parts;
        } else if self.exponent >= level - 1 {
            // Parts far larger than the pattern share nearly all their work, so progress is
            // measured in generations. The second half reuses the first, and counts as an eighth.
            self.progress = match quadrants {
                None => self.progress * 7 / 8,
                Some(_) => (7 * FULL_PROGRESS + self.progress) / 8,
            };
        }
        STOPPED
    }
}
