//! Converts between a [`Tree`] and HashLife's store.

use super::leaf::LeafKind;
use super::store::{BLOCK_LEVEL, NodeStore};
use crate::heap::grow_heap;
use patterns::{EMPTY, LEAF_LEVEL, NodeId, Square, Tree};
use pausable::{TimeBudget, progress, run_budgeted, spend};
use rustc_hash::FxHashMap;

pub const WORK_PER_ENTRY: u64 = 100;
/// Past this many entries, an import leaves the indexing to the first step, which may never come.
const MAX_INDEXED_ON_IMPORT: usize = 1 << 15;

/// Returns a new store with the tree's cells, and their root. A small tree's equal squares merge.
pub async fn import<L: LeafKind>(tree: &Tree) -> (NodeStore<L>, Square) {
    let mut store = NodeStore::new();
    grow_heap(tree.bytes() * 2);
    let mut leaves = Vec::with_capacity(tree.leaves.len());
    for id in 0..tree.leaves.len() as NodeId {
        grow_index_if_small(&mut store);
        leaves.push(L::import(&mut store, tree, id));
        progress(leaves.len() as u64, tree.leaves.len() as u64);
        spend(WORK_PER_ENTRY << (2 * (LEAF_LEVEL - L::LEVEL))).await;
    }
    let mut nodes: Vec<NodeId> = Vec::with_capacity(tree.nodes.len());
    for node in &tree.nodes {
        grow_index_if_small(&mut store);
        let ids = if node.level <= BLOCK_LEVEL { &leaves } else { &nodes };
        let mut children = node.children;
        for child in &mut children {
            *child = ids[*child as usize];
        }
        nodes.push(store.node(children));
        spend(WORK_PER_ENTRY).await;
    }
    let Square { id, level, corner } = tree.root;
    let id = match level {
        LEAF_LEVEL => store.node([leaves[id as usize], EMPTY, EMPTY, EMPTY]),
        _ => nodes[id as usize],
    };
    let root = store.trim(Square { id, level: level.max(BLOCK_LEVEL), corner });
    (store, root)
}

/// Failure is ignored, because the store also takes entries without an index.
fn grow_index_if_small<L: LeafKind>(store: &mut NodeStore<L>) {
    if store.len() < MAX_INDEXED_ON_IMPORT {
        _ = store.ensure_room(usize::MAX, &mut TimeBudget::unlimited());
    }
}

/// Copies the cells under `root` into a tree. The rest of the store is never visited.
pub async fn export<L: LeafKind>(
    store: &NodeStore<L>,
    root: Square,
    expected_entries: usize,
) -> Tree {
    let mut export = Export { store, tree: Tree::default(), exported: FxHashMap::default() };
    export.exported.reserve(expected_entries);
    let id = run_budgeted(|budget| {
        progress(export.exported.len() as u64, expected_entries as u64);
        export.add(root.id, root.level, budget)
    })
    .await;
    let mut tree = export.tree;
    tree.root = Square { id, ..root };
    tree.shrink_to_fit();
    tree
}

struct Export<'a, L> {
    store: &'a NodeStore<L>,
    tree: Tree,
    /// Maps ids in the store to ids in the tree.
    exported: FxHashMap<NodeId, NodeId>,
}

impl<L: LeafKind> Export<'_, L> {
    /// Returns a square's id in the tree, or `None` to pause. The next call skips what is done.
    fn add(&mut self, id: NodeId, level: u32, budget: &mut TimeBudget) -> Option<NodeId> {
        if let Some(&known) = self.exported.get(&id) {
            return Some(known);
        }
        let added = if level == LEAF_LEVEL {
            L::export(self.store, id, &mut self.tree)
        } else {
            let mut children = self.store.children(id);
            for child in children.iter_mut().filter(|child| **child != EMPTY) {
                *child = self.add(*child, level - 1, budget)?;
            }
            self.tree.add_node(level, children)
        };
        self.exported.insert(id, added);
        budget.spend(WORK_PER_ENTRY << (LEAF_LEVEL - L::LEVEL)).then_some(added)
    }
}
