//! Between a stored [`Tree`] and a plane's store.

use super::store::{BLOCK_LEVEL, Store};
use super::table::grow_heap;
use crate::pattern::{EMPTY, Id, LEAF_LEVEL, Square, Tree};
use crate::slice::Slice;
use rustc_hash::FxHashMap;

/// An import cannot pause, so past this many entries it leaves the indexing to the first step.
const MOST_INDEXED: usize = 1 << 15;

/// Equal squares of a small tree become one.
pub fn import(tree: &Tree) -> (Store, Square) {
    let mut store = Store::new();
    grow_heap(tree.bytes() * 2);
    let mut leaves = Vec::with_capacity(tree.leaves.len());
    for leaf in &tree.leaves {
        prepare(&mut store);
        leaves.push(store.leaf(leaf));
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
        _ = store.ensure_room(usize::MAX, &mut Slice::endless());
    }
}

/// Costs nothing for what the store holds besides this square.
pub fn export(store: &Store, root: Square) -> Tree {
    let mut export = Export { store, tree: Tree::default(), seen: FxHashMap::default() };
    let id = export.add(root.id, root.level);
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
    fn add(&mut self, id: Id, level: u32) -> Id {
        if let Some(&known) = self.seen.get(&id) {
            return known;
        }
        let added = if level == LEAF_LEVEL {
            self.tree.add_leaf(*self.store.leaves.get(id))
        } else {
            let mut children = self.store.children(id);
            for child in children.iter_mut().filter(|child| **child != EMPTY) {
                *child = self.add(*child, level - 1);
            }
            self.tree.add_node(level, children)
        };
        self.seen.insert(id, added);
        added
    }
}
