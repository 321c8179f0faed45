//! Builds a tree from runs of live cells in any order, at a cost that depends on the file's length
//! and not on the pattern's area.
//!
//! Short runs are painted into a draft tree that shares nothing. Long runs are only recorded as
//! rectangles, since `99999999o!` must not cost a step for each cell. [`TreeBuilder::build`] then
//! merges both into the real tree, in which equal squares mostly share a node.

use crate::quadtree::quadrant_of;
use crate::{
    EMPTY, LEAF_LEVEL, Leaf, MAX_CELLS, Node, NodeId, Quadtree, ReadError, Square, StateLeaf, Tree,
};
use pausable::spend;
use rules::State;
use rules::geometry::{Point, Rect, point, rect};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// The draft's root holds every cell that a file's position could move into the plane.
const ROOT_LEVEL: u32 = 55;
/// The root extends this far to each side of 0,0.
const ROOT_RADIUS: i64 = 1 << (ROOT_LEVEL - 1);
const MIN_LONG_RUN: i64 = 128;
/// This many leaves and nodes in one tree take at most 200 MB.
pub const MAX_SQUARES: usize = 6_000_000;

const WORK_PER_DRAFT_LEVEL: u64 = 20;
const WORK_PER_QUADRANT: u64 = 75;
const WORK_PER_LONG_RUN: u64 = 10;

/// Cells in one state.
type LongRun = (Rect, State);

pub struct TreeBuilder {
    draft: Tree,
    long_runs: Vec<LongRun>,
    /// The draft's ids, by level, on the path from the root to `last_cell`.
    path: [NodeId; ROOT_LEVEL as usize + 1],
    last_cell: Option<Point>,
    pub population: u64,
    /// Work that has not been reported to [`spend`] yet.
    pub work: u64,
}

impl Default for TreeBuilder {
    fn default() -> TreeBuilder {
        let mut draft = Tree::default();
        draft.nodes.push(Node { level: ROOT_LEVEL, children: [EMPTY; 4] });
        draft.root = Square { id: 1, level: ROOT_LEVEL, corner: point(-ROOT_RADIUS, -ROOT_RADIUS) };
        let long_runs = Vec::new();
        TreeBuilder { draft, long_runs, path: [1; _], last_cell: None, population: 0, work: 0 }
    }
}

impl TreeBuilder {
    /// Adds `length` live cells, from `start` rightwards.
    pub fn add_run(&mut self, start: Point, length: i64) -> Result<(), ReadError> {
        self.add_run_of(1, start, length)
    }

    /// Like [`TreeBuilder::add_run`], for any state but 0. Runs of different states must not overlap.
    pub fn add_run_of(&mut self, state: State, start: Point, length: i64) -> Result<(), ReadError> {
        self.population += length as u64;
        if self.population > MAX_CELLS {
            return Err(ReadError::TooManyCells);
        }
        let Point { mut x, y } = start;
        let end = x + length;
        if x.min(y) < -ROOT_RADIUS || end.max(y) >= ROOT_RADIUS {
            return Err(ReadError::NumberTooLarge);
        }
        if length >= MIN_LONG_RUN {
            match self.long_runs.last_mut() {
                Some((run, own))
                    if (run.x, run.width, run.bottom(), *own) == (x, length, y, state) =>
                {
                    run.height += 1
                }
                _ => self.long_runs.push((rect(x, y, length, 1), state)),
            }
            return Ok(());
        }
        while x < end {
            let in_leaf = (end - x).min(16 - (x & 15));
            let id = self.draft_leaf(point(x + ROOT_RADIUS, y + ROOT_RADIUS));
            self.draft.leaves[id as usize][y as usize & 15] |= row_mask(x & 15, in_leaf);
            if state > 1 || self.draft.has_states() {
                fill(self.draft.states_mut(id), (rect(x, y, in_leaf, 1), state));
            }
            x += in_leaf;
        }
        check_size(&self.draft)
    }

    /// Finds or creates the leaf of a cell, whose coordinates count from the root's corner.
    fn draft_leaf(&mut self, cell: Point) -> NodeId {
        // Above the highest bit in which they differ, this cell and the last share their path.
        let last = self.last_cell.replace(cell);
        let differing = last.map_or(ROOT_RADIUS, |last| (last.x ^ cell.x) | (last.y ^ cell.y));
        let Tree { leaves, states, nodes, .. } = &mut self.draft;
        for level in (LEAF_LEVEL..i64::BITS - differing.leading_zeros()).rev() {
            let parent = self.path[level as usize + 1] as usize;
            let quadrant = quadrant_of(cell, level);
            if nodes[parent].children[quadrant] == EMPTY {
                nodes[parent].children[quadrant] = if level == LEAF_LEVEL {
                    leaves.push(Leaf::default());
                    if !states.is_empty() {
                        states.push(StateLeaf::default());
                    }
                    leaves.len() as NodeId - 1
                } else {
                    nodes.push(Node { level, children: [EMPTY; 4] });
                    nodes.len() as NodeId - 1
                };
            }
            self.path[level as usize] = nodes[parent].children[quadrant];
            self.work += WORK_PER_DRAFT_LEVEL;
        }
        self.path[LEAF_LEVEL as usize]
    }

    pub async fn build(self) -> Result<Tree, ReadError> {
        let TreeBuilder { draft, long_runs, .. } = self;
        let squares = draft.leaves.len() + draft.nodes.len() + 16 * long_runs.len();
        let cache = vec![CacheSlot::default(); (2 * squares).next_power_of_two().min(1 << 19)];
        let root = draft.root;
        let has_states = draft.has_states() || long_runs.iter().any(|&(_, state)| state > 1);
        let mut merger = Merger { draft, tree: Tree::default(), has_states, cache };
        let id = merger.merge(root, long_runs).await?;
        Ok(Tree { root: Square { id, ..root }, ..merger.tree })
    }
}

pub fn check_size(tree: &Tree) -> Result<(), ReadError> {
    let states = tree.states.len() * (size_of::<StateLeaf>() / size_of::<Leaf>());
    if tree.leaves.len() + tree.nodes.len() + states > MAX_SQUARES {
        return Err(ReadError::PatternMemoryLimit);
    }
    Ok(())
}

/// Paints a run that lies within one leaf.
fn fill(states: &mut StateLeaf, (run, state): LongRun) {
    for y in run.y..run.bottom() {
        states[y as usize & 15][run.x as usize & 15..][..run.width as usize].fill(state);
    }
}

/// Returns the bits of `length` cells from column `x` of a leaf.
fn row_mask(x: i64, length: i64) -> u16 {
    (((1u32 << length) - 1) << x) as u16
}

/// Merges the draft and the long runs into `tree`.
struct Merger {
    draft: Tree,
    tree: Tree,
    has_states: bool,
    /// The latest leaf and node for each hash. Forgetting older ones only costs some sharing.
    cache: Vec<CacheSlot>,
}

#[derive(Clone, Copy, Default)]
struct CacheSlot {
    leaf: NodeId,
    node: NodeId,
}

impl Merger {
    /// Adds the node for a square of the draft and for `runs`, which are clipped to that square.
    async fn merge(&mut self, square: Square, mut runs: Vec<LongRun>) -> Result<NodeId, ReadError> {
        let drafts = self.draft.children(square.id);
        let mut children = [EMPTY; 4];
        for index in 0..4 {
            spend(WORK_PER_QUADRANT + WORK_PER_LONG_RUN * runs.len() as u64).await;
            if let Some(earlier) = find_equal_quadrant(index, square.level, drafts, &runs) {
                children[index] = children[earlier];
                continue;
            }
            let quadrant = square.quadrant(index, drafts[index]);
            let inside = clip_runs(&mut runs, quadrant.rect());
            children[index] = if quadrant.id == EMPTY && inside.is_empty() {
                EMPTY
            } else if quadrant.level == LEAF_LEVEL {
                self.merge_leaf(quadrant.id, &inside)
            } else {
                Box::pin(self.merge(quadrant, inside)).await?
            };
        }
        let id = self.add_node(Node { level: square.level, children });
        check_size(&self.tree)?;
        Ok(id)
    }

    fn merge_states(&mut self, draft: NodeId, runs: &[LongRun]) -> NodeId {
        let mut states = self.draft.states(draft);
        runs.iter().for_each(|&run| fill(&mut states, run));
        let slot = FxBuildHasher.hash_one(states.as_flattened()) as usize % self.cache.len();
        let id = &mut self.cache[slot].leaf;
        if self.tree.states(*id) != states {
            *id = self.tree.add_states(&states);
        }
        *id
    }

    fn merge_leaf(&mut self, draft: NodeId, runs: &[LongRun]) -> NodeId {
        if self.has_states {
            return self.merge_states(draft, runs);
        }
        let mut leaf = self.draft.leaf(draft);
        for (run, _) in runs {
            for y in run.y..run.bottom() {
                leaf[y as usize & 15] |= row_mask(run.x & 15, run.width);
            }
        }
        let slot = FxBuildHasher.hash_one(leaf) as usize % self.cache.len();
        let id = &mut self.cache[slot].leaf;
        if self.tree.leaf(*id) != leaf {
            *id = self.tree.add_leaf(leaf);
        }
        *id
    }

    fn add_node(&mut self, node: Node) -> NodeId {
        let slot = FxBuildHasher.hash_one(node) as usize % self.cache.len();
        let id = &mut self.cache[slot].node;
        if self.tree.nodes[*id as usize] != node {
            *id = self.tree.add_node(node.level, node.children);
        }
        *id
    }
}

/// Returns the quadrant left of or above quadrant `index` if the two are sure to be equal: neither
/// has draft cells, and every run crosses the whole square in that direction. This is what makes
/// long runs cheap.
fn find_equal_quadrant(
    index: usize,
    level: u32,
    drafts: [NodeId; 4],
    runs: &[LongRun],
) -> Option<usize> {
    if runs.is_empty() || drafts[index] != EMPTY {
        return None;
    }
    let side = 1 << level;
    if index % 2 == 1 && drafts[index - 1] == EMPTY && runs.iter().all(|(run, _)| run.width == side)
    {
        return Some(index - 1);
    }
    if index >= 2 && drafts[index - 2] == EMPTY && runs.iter().all(|(run, _)| run.height == side) {
        return Some(index - 2);
    }
    None
}

/// Returns the parts of the runs within `area`. If that is all of them, they are moved, not copied.
fn clip_runs(runs: &mut Vec<LongRun>, area: Rect) -> Vec<LongRun> {
    if runs.iter().all(|&(run, _)| area.covers(run)) {
        return std::mem::take(runs);
    }
    runs.iter().filter_map(|&(run, state)| Some((run.intersection(area)?, state))).collect()
}

/// Makes the root as small as the cells allow, and frees spare memory.
pub fn shrink(tree: &mut Tree) {
    while let Some(root) = halve_root(tree) {
        tree.root = root;
    }
    tree.shrink_to_fit();
}

/// Returns a root of half the side, if 2x2 of the root's 4x4 grandchildren hold all the cells.
fn halve_root(tree: &mut Tree) -> Option<Square> {
    let Square { id, level, corner } = tree.root;
    if id == EMPTY || level < LEAF_LEVEL + 2 {
        return None;
    }
    let grandchild = |at: Point| {
        let child = tree.children(id)[quadrant_of(at, 1)];
        tree.children(child)[quadrant_of(at, 0)]
    };
    let positions = (0..16).map(|index| point(index % 4, index / 4));
    let used = Rect::from_cells(&Vec::from_iter(positions.filter(|&at| grandchild(at) != EMPTY)))?;
    if used.width > 2 || used.height > 2 {
        return None;
    }
    let first = point((used.right() - 2).max(0), (used.bottom() - 2).max(0));
    let children = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| grandchild(first + point(x, y)));
    let id = tree.add_node(level - 1, children);
    Some(Square { id, level: level - 1, corner: corner + first * (1 << (level - 2)) })
}
