//! The HashLife recursion: the centre of a node, some generations ahead.
//!
//! ```text
//!  a node, as 4x4      nine overlapping ninths,     four overlapping fourths,
//!  grandchildren       each shrunk to its centre    each run to its result
//!   . . . .                  0 1 2
//!   . . . .       ->         3 4 5             ->         0 1
//!   . . . .                  6 7 8                        2 3
//!   . . . .
//! ```
//!
//! A node of side 2^n can see 2^(n-2) generations ahead. For that, the ninths run half of the way
//! and the fourths the other half. For anything less, the ninths are only cut to size.

use super::Stop;
use super::block::{self, InTurns, Runner};
use super::store::{BLOCK_LEVEL, Count, REACH_BITS, Store, middle};
use crate::kernel::compiled_rule::{Logic, let_kernel};
use patterns::{EMPTY, Id, Square};
use pausable::TimeBudget;

const WORK_PER_NODE: u64 = 300;
/// `progress` counts in parts of this.
const WHOLE: u32 = 1 << 16;

/// A result that a suspended jump will ask for again, so a collection must keep it.
#[derive(Clone, Copy)]
pub struct Milestone {
    pub node: Id,
    pub tag: u32,
    pub result: Id,
    pub born: u128,
}

/// Why a run ended early, and how far it had come.
pub struct Suspension {
    pub reason: Stop,
    pub milestones: Vec<Milestone>,
    pub percent: u32,
}

/// Finds the pattern after 2^exponent generations and, if that is one, how many cells were born.
/// The store may grow to `limit` bytes.
pub fn run(
    store: &mut Store,
    pattern: Square,
    (logic, rule_number): (&Logic, u32),
    exponent: u32,
    limit: usize,
    budget: &mut TimeBudget,
) -> Result<(Square, u128), Suspension> {
    // Even at one cell a generation, the pattern must stay within the middle half.
    let mut space = pattern;
    while space.level < (pattern.level + 2).max(exponent + 3) {
        space = store.padded(space);
    }
    let_kernel!(first: Runner = &logic.choices()[0], []);
    let_kernel!(second: Runner = &logic.choices()[1], []);
    let (in_turns, transition) = (InTurns([first, second]), logic.transition());
    let mut run = Run {
        store,
        budget,
        limit,
        exponent,
        pattern_level: pattern.level,
        rule_tag: (2 * rule_number + u32::from(transition.is_odd())) << REACH_BITS,
        runner: if transition.rule().alternates() { &in_turns } else { first },
        work_per_node: WORK_PER_NODE * (3 + logic.weight()) / 4,
        stop: None,
        milestones: Vec::new(),
        progress: 0,
    };
    let mut result = [EMPTY];
    if run.advance(&[space.id], &mut result, space.level) {
        let born = store.unpack(store.nodes.get(space.id).born);
        return Ok((store.trimmed(middle(space, result[0])), born));
    }
    Err(Suspension {
        reason: run.stop.unwrap_or(Stop::SliceOver),
        milestones: run.milestones,
        percent: run.progress * 100 / WHOLE,
    })
}

struct Run<'a, 'b> {
    store: &'a mut Store,
    budget: &'a mut TimeBudget<'b>,
    limit: usize,
    exponent: u32,
    pattern_level: u32,
    rule_tag: u32,
    runner: &'a dyn Runner,
    work_per_node: u64,
    stop: Option<Stop>,
    milestones: Vec<Milestone>,
    progress: u32,
}

/// In place of a result: the run has stopped. An `Option` would be returned through memory.
const STOPPED: Id = Id::MAX;

impl Run<'_, '_> {
    /// What a result of this run is labelled with. Small nodes run as far as they can see whatever
    /// the exponent, so their results serve every long jump.
    #[inline(always)]
    fn tag(&self, level: u32) -> u32 {
        self.rule_tag | (self.exponent.min(level - 2) + 1)
    }

    /// Finds the results of some nodes of one level, or returns false.
    #[inline(always)]
    fn advance(&mut self, nodes: &[Id], results: &mut [Id], level: u32) -> bool {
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

    fn compute(&mut self, id: Id, level: u32) -> Id {
        if self.stop.is_none() {
            self.stop = self.store.ensure_room(self.limit, self.budget).err();
        }
        if self.stop.is_some() {
            return STOPPED;
        }
        let quarters = self.store.children(id);
        let mut born = 0;
        let result = if level == BLOCK_LEVEL {
            self.run_block(quarters, &mut born)
        } else {
            self.run_parts(quarters, level - 1, &mut born)
        };
        if result != STOPPED {
            let tag = self.tag(level);
            self.store.remember(id, tag, result, born);
            if !self.budget.spend(self.work_per_node) {
                self.stop = Some(Stop::SliceOver);
            }
        }
        result
    }

    #[inline(always)]
    fn run_block(&mut self, leaves: [Id; 4], born: &mut Count) -> Id {
        let (cells, generations) = (self.store.block(leaves), 1 << self.exponent.min(3));
        let after = block::centre_after(cells, generations, self.runner);
        if generations == 1 {
            *born = block::births(&block::centre(cells), &after);
        }
        self.store.leaf(&after)
    }

    /// `level` is that of the quarters, and so of the ninths and fourths.
    #[inline(always)]
    fn run_parts(&mut self, quarters: [Id; 4], level: u32, born: &mut Count) -> Id {
        let store = &mut *self.store;
        let [nw, ne, sw, se] = quarters;
        let (a, b, c, d) =
            (store.children(nw), store.children(ne), store.children(sw), store.children(se));
        let north = [a[1], b[0], a[3], b[2]];
        let west = [a[2], a[3], c[0], c[1]];
        let middle = [a[3], b[2], c[1], d[0]];
        let east = [b[2], b[3], d[0], d[1]];
        let south = [c[1], d[0], c[3], d[2]];

        let (mut ninths, mut grid) = ([EMPTY; 9], [EMPTY; 9]);
        if self.exponent >= level - 1 {
            let (north, west, middle) = (store.node(north), store.node(west), store.node(middle));
            ninths = [nw, north, ne, west, middle, store.node(east), sw, store.node(south), se];
            if !self.advance(&ninths, &mut grid, level) {
                return self.suspend(&ninths, None, level);
            }
        } else {
            for (id, ninth) in grid.iter_mut().zip(&[a, north, b, west, middle, east, c, south, d])
            {
                *id = store.centre(*ninth, level - 1);
            }
        }

        let store = &mut *self.store;
        let fourths = [
            store.join(grid[0], grid[1], grid[3], grid[4]),
            store.join(grid[1], grid[2], grid[4], grid[5]),
            store.join(grid[3], grid[4], grid[6], grid[7]),
            store.join(grid[4], grid[5], grid[7], grid[8]),
        ];
        let mut results = [EMPTY; 4];
        if !self.advance(&fourths, &mut results, level) {
            return self.suspend(&ninths, Some(&fourths), level);
        }
        if self.exponent == 0 {
            let store = &mut *self.store;
            *born =
                store.pack(fourths.iter().map(|&id| store.unpack(store.nodes.get(id).born)).sum());
        }
        self.store.node(results)
    }

    /// Notes which parts of a node are finished, as the recursion unwinds.
    #[cold]
    fn suspend(&mut self, ninths: &[Id], fourths: Option<&[Id]>, level: u32) -> Id {
        let tag = self.tag(level);
        let (mut done, mut parts) = (0, if fourths.is_none() { 4 } else { 0 });
        for &id in ninths.iter().chain(fourths.unwrap_or_default()).filter(|&&id| id != EMPTY) {
            let node = self.store.nodes.get(id);
            parts += 1;
            if node.has_result(tag) {
                done += 1;
                let (result, born) = (node.result, self.store.unpack(node.born));
                self.milestones.push(Milestone { node: id, tag, result, born });
            }
        }
        if level <= self.pattern_level + 1 {
            self.progress = (done * WHOLE + self.progress) / parts;
        } else if self.exponent >= level - 1 {
            // Parts that dwarf the pattern share nearly all their work: only time tells. Its
            // second half gains from the first and is the cheaper one.
            self.progress = match fourths {
                None => self.progress * 7 / 8,
                Some(_) => (7 * WHOLE + self.progress) / 8,
            };
        }
        STOPPED
    }
}
