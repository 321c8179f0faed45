//! Between a stored [`Tree`] and a plane's store.

use super::store::{BLOCK_LEVEL, Store};
use super::table::grow_heap;
use crate::pattern::{EMPTY, Id, LEAF_LEVEL, Square, Tree};
use crate::slice::Slice;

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
#[inline(never)]
fn prepare(store: &mut Store) {
    if store.len() < MOST_INDEXED {
        _ = store.ensure_room(usize::MAX, &mut Slice::endless());
    }
}

/// Costs nothing for what the store holds besides this square.
pub fn export(store: &Store, root: Square) -> Tree {
    let mut export = Export { store, tree: Tree::default(), seen: vec![[EMPTY; 2]; 64] };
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
    /// A hash table of ids in the store with their ids in the tree, at most half full.
    seen: Vec<[Id; 2]>,
}

impl Export<'_> {
    fn add(&mut self, id: Id, level: u32) -> Id {
        if let [found, known] = *self.slot(id)
            && found == id
        {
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
        *self.slot(id) = [id, added];
        if 2 * (self.tree.leaves.len() + self.tree.nodes.len()) > self.seen.len() {
            let larger = vec![[EMPTY; 2]; 2 * self.seen.len()];
            for pair in std::mem::replace(&mut self.seen, larger) {
                if pair[0] != EMPTY {
                    *self.slot(pair[0]) = pair;
                }
            }
        }
        added
    }

    /// The id's slot, or the free one where it belongs.
    fn slot(&mut self, id: Id) -> &mut [Id; 2] {
        let slots = self.seen.len();
        let mut at = ((u64::from(id.wrapping_mul(0x9e37_79b1)) * slots as u64) >> 32) as usize;
        while self.seen[at][0] != id && self.seen[at][0] != EMPTY {
            at = (at + 1) & (slots - 1);
        }
        &mut self.seen[at]
    }
}
