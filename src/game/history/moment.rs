//! One generation, kept: its cells, board and counters.

use super::charge::Charge;
use crate::analysis::Row;
use crate::engine::{Changes, Universe};
use crate::geometry::{Point, Surface};
use crate::pattern::Tree;
use crate::rule::Rule;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stats {
    pub generation: u64,
    pub population: u128,
    /// Since the start; unknown once a jump has skipped generations.
    pub sums: Option<Changes>,
    pub last: Option<Changes>,
}

impl Stats {
    pub fn starting_at(generation: u64) -> Stats {
        let zero = Some(Changes::default());
        Stats { generation, population: 0, sums: zero, last: zero }
    }

    pub fn row(&self) -> Row {
        let population = self.population.try_into().unwrap_or(u64::MAX);
        Row { generation: self.generation, population, changes: self.last }
    }

    #[inline(always)]
    pub fn after(self, generations: u64, last: Option<Changes>, population: u128) -> Stats {
        let sums = self.sums.zip(last).map(|(sums, last)| Changes {
            born: sums.born.saturating_add(last.born),
            survived: sums.survived.saturating_add(last.survived),
            died: sums.died.saturating_add(last.died),
        });
        Stats { generation: self.generation + generations, population, sums, last }
    }
}

/// A tree and the cells inverted since, so that a stroke on a huge board costs no new copy of it.
#[derive(Clone)]
pub struct Stored {
    base: Rc<(Tree, Charge)>,
    edits: Option<Rc<Edit>>,
}

struct Edit {
    earlier: Option<Rc<Edit>>,
    inverted: Vec<Point>,
    /// Of this edit and the earlier ones.
    total_bytes: usize,
    _charge: Charge,
}

impl Drop for Edit {
    /// A loop, since the default recursion would overflow the stack on a long chain.
    fn drop(&mut self) {
        let mut next = self.earlier.take();
        while let Some(mut edit) = next.and_then(Rc::into_inner) {
            next = edit.earlier.take();
        }
    }
}

impl Stored {
    pub fn new(tree: Tree) -> Stored {
        let charge = Charge::new(tree.bytes());
        Stored { base: Rc::new((tree, charge)), edits: None }
    }

    pub fn base(&self) -> &Tree {
        &self.base.0
    }

    pub fn inverted(&self) -> impl Iterator<Item = Point> {
        std::iter::successors(self.edits.as_deref(), |edit| edit.earlier.as_deref())
            .flat_map(|edit| edit.inverted.iter().copied())
    }

    pub fn edited(self, inverted: Vec<Point>) -> Stored {
        let bytes = size_of::<Edit>() + inverted.capacity() * size_of::<Point>();
        let total_bytes = self.edit_bytes() + bytes;
        let edit = Edit { earlier: self.edits, inverted, total_bytes, _charge: Charge::new(bytes) };
        Stored { base: self.base, edits: Some(Rc::new(edit)) }
    }

    fn edit_bytes(&self) -> usize {
        self.edits.as_ref().map_or(0, |edit| edit.total_bytes)
    }

    /// Whether a fresh tree would now be cheaper than the list of edits.
    pub fn is_mostly_edits(&self) -> bool {
        self.edit_bytes() > self.base().bytes() + (1 << 16)
    }
}

#[derive(Clone)]
pub struct Moment {
    pub cells: Stored,
    pub rule: Rule,
    pub surface: Surface,
    pub stats: Stats,
}

impl Moment {
    pub fn start(cells: Tree, rule: Rule, surface: Surface, generation: u64) -> Moment {
        Moment { cells: Stored::new(cells), rule, surface, stats: Stats::starting_at(generation) }
    }

    pub fn universe(&self) -> Universe {
        let mut universe = Universe::new(self.cells.base(), self.rule, self.surface);
        for cell in self.cells.inverted() {
            universe.set(cell, !universe.get(cell));
        }
        universe
    }
}
