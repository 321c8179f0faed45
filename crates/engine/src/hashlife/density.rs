//! Shrinks the plane to densities, in patches of 16x16 pixels. A patch shows one node, so a node
//! that comes again is drawn from memory.

#![allow(clippy::needless_range_loop, reason = "iterators cost calls when optimised for size")]

use super::HashLife;
use super::store::{BLOCK_LEVEL, Store};
use crate::density_map::{Greymap, Patch, shrink};
use patterns::{EMPTY, Id, LEAF_LEVEL, population};
use rules::geometry::Point;
use rustc_hash::FxHashMap;

const REMEMBERED_PATCHES: usize = 512;

impl HashLife {
    /// Pixel 0,0 starts at `corner` and covers 2^shift cells each way. Nodes are never split, so a
    /// cell may land one pixel early.
    pub fn sample_densities(&self, corner: Point, shift: u32, greymap: &mut Greymap) {
        let Point { x, y } = self.root.corner - corner;
        let counter = Counter { store: &self.store, shift, uncounted: FxHashMap::default() };
        let patches = &mut vec![(EMPTY, Patch::default()); REMEMBERED_PATCHES];
        let mut picture = Picture { counter, greymap, patches };
        picture.draw(self.root.id, self.root.level, x >> shift, y >> shift);
    }
}

struct Picture<'a> {
    counter: Counter<'a>,
    greymap: &'a mut Greymap,
    patches: &'a mut [(Id, Patch)],
}

impl Picture<'_> {
    /// Draws a square from pixel x,y of the greymap on.
    fn draw(&mut self, id: Id, level: u32, x: i64, y: i64) {
        let side = 1 << level.saturating_sub(self.counter.shift);
        let (width, height) = (self.greymap.width as i64, self.greymap.height as i64);
        if id == EMPTY || x >= width || y >= height || x + side <= 0 || y + side <= 0 {
            return;
        }
        if side > 16 {
            for quarter in 0..4 {
                let (x, y) = (x + (quarter & 1) * side / 2, y + (quarter >> 1) * side / 2);
                self.draw(self.counter.store.children(id)[quarter as usize], level - 1, x, y);
            }
            return;
        }
        let (known, patch) = &mut self.patches[id as usize % REMEMBERED_PATCHES];
        if *known != id {
            (*known, *patch) = (id, Patch::default());
            self.counter.gather(id, level, patch, 0, 0);
        }
        self.greymap.paste(patch, 16, x, y);
    }
}

struct Counter<'a> {
    store: &'a Store,
    shift: u32,
    /// The populations of nodes that an edit or a collection has left without one.
    uncounted: FxHashMap<Id, u128>,
}

impl Counter<'_> {
    /// Draws a square with live cells from pixel x,y of the patch on.
    fn gather(&mut self, id: Id, level: u32, patch: &mut Patch, x: usize, y: usize) {
        if level <= self.shift {
            patch[y % 16][x % 16] = Greymap::density(self.population(id, level), self.shift);
            return;
        }
        if level == LEAF_LEVEL {
            return shrink(self.store.leaves.get(id), self.shift, patch, x, y);
        }
        let (children, half) = (self.store.children(id), 1 << (level - 1 - self.shift));
        for quarter in 0..4 {
            if children[quarter] != EMPTY {
                let (x, y) = (x + quarter % 2 * half, y + quarter / 2 * half);
                self.gather(children[quarter], level - 1, patch, x, y);
            }
        }
    }

    fn population(&mut self, id: Id, level: u32) -> u128 {
        if id == EMPTY {
            return 0;
        }
        if level == LEAF_LEVEL {
            return population(self.store.leaves.get(id)).into();
        }
        let node = *self.store.nodes.get(id);
        if node.headcount() != 0 {
            return self.store.unpack(node.population);
        }
        // The lowest nodes are most of a tree, and quicker to count than to look up.
        let is_worth_keeping = level > BLOCK_LEVEL + 1;
        if is_worth_keeping && let Some(&population) = self.uncounted.get(&id) {
            return population;
        }
        let mut population = 0;
        for quarter in 0..4 {
            population += self.population(node.children[quarter], level - 1);
        }
        if is_worth_keeping {
            self.uncounted.insert(id, population);
        }
        population
    }
}
