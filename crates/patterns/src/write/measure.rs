//! Finds a tree's population and bounds. Unlike the queries on [`Tree`], these can pause.

use crate::quadtree::Axis;
use crate::{EMPTY, LEAF_LEVEL, Leaf, NodeId, Quadtree, Tree};
use pausable::spend;
use rules::geometry::{Rect, rect};

const WORK_PER_NODE: u64 = 60;

/// Returns the number of live cells, which saturates at `u64::MAX`.
pub async fn population(tree: &Tree) -> u64 {
    let of_leaf = |leaf: &Leaf| crate::leaf_population(leaf).into();
    fold(tree, 0, &of_leaf, &|sum, count, _, _| sum.saturating_add(count)).await
}

pub async fn bounds(tree: &Tree) -> Option<Rect> {
    if tree.root.id == EMPTY {
        return None;
    }
    let mut margins = [0; 4];
    for (index, axis) in [Axis::X, Axis::Y, Axis::X, Axis::Y].into_iter().enumerate() {
        margins[index] = margin(tree, axis, index / 2).await as i64;
    }
    let [left, top, right, bottom] = margins;
    let side = 1 << tree.root.level;
    Some(rect(left, top, side - left - right, side - top - bottom).translate(tree.root.corner))
}

/// Returns the number of empty columns or rows at the outer edge of the root's `half`, 0 or 1.
async fn margin(tree: &Tree, axis: Axis, half: usize) -> u64 {
    let of_leaf = |leaf: &Leaf| {
        let occupied = axis.occupied(leaf);
        u64::from(if half == 0 { occupied.trailing_zeros() } else { occupied.leading_zeros() })
    };
    let combine = |min: u64, margin: u64, quadrant: usize, level: u32| {
        min.min(if axis.half_of(quadrant) == half { margin } else { margin + (1 << level) })
    };
    fold(tree, u64::MAX, &of_leaf, &combine).await
}

/// Computes a value for each node from the bottom up, and returns the root's. A node's value starts
/// as `initial`, and `combine` adds that of each non-empty child, given its quadrant and level.
async fn fold(
    tree: &Tree,
    initial: u64,
    of_leaf: &dyn Fn(&Leaf) -> u64,
    combine: &dyn Fn(u64, u64, usize, u32) -> u64,
) -> u64 {
    let value_of = |values: &[u64], id: NodeId, level: u32| match level {
        LEAF_LEVEL => of_leaf(&tree.leaf(id)),
        _ => values[id as usize],
    };
    let mut values = Vec::with_capacity(tree.nodes.len());
    for node in &tree.nodes {
        let mut value = initial;
        for (quadrant, &id) in node.children.iter().enumerate() {
            if id != EMPTY {
                let level = node.level - 1;
                value = combine(value, value_of(&values, id, level), quadrant, level);
            }
        }
        values.push(value);
        spend(WORK_PER_NODE).await;
    }
    value_of(&values, tree.root.id, tree.root.level)
}
