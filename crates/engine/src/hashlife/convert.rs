//! Between a stored [`Tree`] and a plane's store.

use super::store::{BLOCK_LEVEL, Store};
use crate::heap::grow_heap;
use patterns::{EMPTY, Id, LEAF_LEVEL, Square, Tree};
use pausable::TimeBudget;
use pausable::{progress, run_budgeted, spend};
use rustc_hash::FxHashMap;

pub const WORK_PER_ENTRY: u64 = 100;
/// Past this many entries, an import leaves the indexing to the first step, which may never come.
const MOST_INDEXED: usize = 1 << 15;

/// Equal squares of a small tree become one.
pub async fn import(tree: &Tree) -> (Store, Square) {
    let mut store = Store::new();
    grow_heap(tree.bytes() * 2);
    let mut leaves = Vec::with_capacity(tree.leaves.len());
    for leaf in &tree.leaves {
        prepare(&mut store);
        leaves.push(store.leaf(leaf));
        progress(leaves.len() as u64, tree.leaves.len() as u64);
        spend(WORK_PER_ENTRY).await;
    }
    let mut nodes: Vec<Id> = Vec::with_capacity(tree.nodes.len());
    for node in &tree.nodes {
        prepare(&mut store);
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
    let root = store.trimmed(Square { id, level: level.max(BLOCK_LEVEL), corner });
    (store, root)
}

/// Without room for an index the store still takes entries.
fn prepare(store: &mut Store) {
    if store.len() < MOST_INDEXED {
        _ = store.ensure_room(usize::MAX, &mut TimeBudget::unlimited());
    }
}

/// Costs nothing for what the store holds besides this square.
pub async fn export(store: &Store, root: Square, expected_entries: usize) -> Tree {
    let mut export = Export { store, tree: Tree::default(), seen: FxHashMap::default() };
    export.seen.reserve(expected_entries);
    let id = run_budgeted(|budget| {
        progress(export.seen.len() as u64, expected_entries as u64);
        export.add(root.id, root.level, budget)
    })
    .await;
    let mut tree = export.tree;
    tree.root = Square { id, ..root };
    tree.leaves.shrink_to_fit();
    tree.nodes.shrink_to_fit();
    tree
}

struct Export<'a> {
    store: &'a Store,
    tree: Tree,
    /// Ids in the store, with their ids in the tree.
    seen: FxHashMap<Id, Id>,
}

impl Export<'_> {
    /// To pause, it unwinds. What it has seen leads it back at once.
    fn add(&mut self, id: Id, level: u32, budget: &mut TimeBudget) -> Option<Id> {
        if let Some(&known) = self.seen.get(&id) {
            return Some(known);
        }
        let added = if level == LEAF_LEVEL {
            self.tree.add_leaf(*self.store.leaves.get(id))
        } else {
            let mut children = self.store.children(id);
            for child in children.iter_mut().filter(|child| **child != EMPTY) {
                *child = self.add(*child, level - 1, budget)?;
            }
            self.tree.add_node(level, children)
        };
        self.seen.insert(id, added);
        budget.spend(WORK_PER_ENTRY).then_some(added)
    }
}
