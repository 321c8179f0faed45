//! Draws HashLife's cells as densities, in patches of 16x16 pixels. A patch shows one node, so a
//! repeated node is drawn from a cache.

#![allow(clippy::needless_range_loop, reason = "iterators cost calls when optimised for size")]

use super::store::{BLOCK_LEVEL, NodeStore};
use crate::density_map::{DensityMap, Patch, draw_leaf};
use patterns::{EMPTY, LEAF_LEVEL, Leaf, NodeId, Square, leaf_population};
use rules::geometry::Point;
use rustc_hash::FxHashMap;

const CACHED_PATCHES: usize = 512;

/// Draws with 2^`shift` cells to a pixel's side, starting at the cell `corner`. Nodes are never
/// split between pixels, so a cell may land one pixel early.
pub fn draw(
    store: &NodeStore<Leaf>,
    root: Square,
    corner: Point,
    shift: u32,
    map: &mut DensityMap,
) {
    let Point { x, y } = root.corner - corner;
    let patch_painter = PatchPainter { store, shift, uncounted: FxHashMap::default() };
    let patches = &mut vec![(EMPTY, Patch::default()); CACHED_PATCHES];
    Painter { patch_painter, map, patches }.draw(root.id, root.level, x >> shift, y >> shift);
}

struct Painter<'a> {
    patch_painter: PatchPainter<'a>,
    map: &'a mut DensityMap,
    patches: &'a mut [(NodeId, Patch)],
}

impl Painter<'_> {
    /// Draws a square with its top left at pixel `x`, `y` of the map.
    fn draw(&mut self, id: NodeId, level: u32, x: i64, y: i64) {
        let side = 1 << level.saturating_sub(self.patch_painter.shift);
        let (width, height) = (self.map.width as i64, self.map.height as i64);
        if id == EMPTY || x >= width || y >= height || x + side <= 0 || y + side <= 0 {
            return;
        }
        if side > 16 {
            for quarter in 0..4 {
                let (x, y) = (x + (quarter & 1) * side / 2, y + (quarter >> 1) * side / 2);
                self.draw(self.patch_painter.store.children(id)[quarter as usize], level - 1, x, y);
            }
            return;
        }
        let (cached_id, patch) = &mut self.patches[id as usize % CACHED_PATCHES];
        if *cached_id != id {
            (*cached_id, *patch) = (id, Patch::default());
            self.patch_painter.draw(id, level, patch, 0, 0);
        }
        self.map.paste(patch, 16, x, y);
    }
}

struct PatchPainter<'a> {
    store: &'a NodeStore<Leaf>,
    shift: u32,
    /// The populations of nodes that an edit or a collection has left without one.
    uncounted: FxHashMap<NodeId, u128>,
}

impl PatchPainter<'_> {
    /// Draws a non-empty square with its top left at pixel `x`, `y` of the patch.
    fn draw(&mut self, id: NodeId, level: u32, patch: &mut Patch, x: usize, y: usize) {
        if level <= self.shift {
            patch[y % 16][x % 16] = DensityMap::density(self.population(id, level), self.shift);
            return;
        }
        if level == LEAF_LEVEL {
            return draw_leaf(self.store.leaves.get(id), self.shift, patch, x, y);
        }
        let (children, half) = (self.store.children(id), 1 << (level - 1 - self.shift));
        for quarter in 0..4 {
            if children[quarter] != EMPTY {
                let (x, y) = (x + quarter % 2 * half, y + quarter / 2 * half);
                self.draw(children[quarter], level - 1, patch, x, y);
            }
        }
    }

    fn population(&mut self, id: NodeId, level: u32) -> u128 {
        if id == EMPTY {
            return 0;
        }
        if level == LEAF_LEVEL {
            return leaf_population(self.store.leaves.get(id)).into();
        }
        let node = *self.store.nodes.get(id);
        if node.count_round() != 0 {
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
