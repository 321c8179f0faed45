//! A tree's population and bounds, found with pauses.

use crate::{EMPTY, Id, LEAF_LEVEL, Leaf, Quadtree, Tree};
use pausable::spend;
use rules::geometry::{Rect, rect};

const WORK_PER_NODE: u64 = 60;

/// Stops counting at `u64::MAX`.
pub async fn population(tree: &Tree) -> u64 {
    let in_leaf = |leaf: &Leaf| leaf.iter().map(|row| u64::from(row.count_ones())).sum();
    fold(tree, 0, &in_leaf, &|sum, count, _, _| sum.saturating_add(count)).await
}

pub async fn bounds(tree: &Tree) -> Option<Rect> {
    if tree.root.id == EMPTY {
        return None;
    }
    let mut margins = [0; 4];
    for (index, margin) in margins.iter_mut().enumerate() {
        *margin = margin_of(tree, index % 2, index / 2).await as i64;
    }
    let ([left, top, right, bottom], side) = (margins, 1 << tree.root.level);
    Some(rect(left, top, side - left - right, side - top - bottom).moved(tree.root.corner))
}

/// The number of empty columns (`axis` 0) or rows (1) at the root's near (`end` 0) or far edge (1).
async fn margin_of(tree: &Tree, axis: usize, end: usize) -> u64 {
    let in_leaf = |leaf: &Leaf| {
        let occupied = (0..).zip(leaf).fold(0, |occupied, (y, &row)| {
            occupied | if axis == 0 { row } else { u16::from(row != 0) << y }
        });
        [occupied.trailing_zeros(), occupied.leading_zeros()][end].into()
    };
    let nearer = |least: u64, margin: u64, quarter: usize, level: u32| {
        least.min(margin + (((quarter >> axis & 1 ^ end) as u64) << level))
    };
    fold(tree, u64::MAX, &in_leaf, &nearer).await
}

/// Gives the root's value. A node's value starts as `empty`, and `join` takes in that of each
/// child with live cells, with the child's quarter and level.
async fn fold(
    tree: &Tree,
    empty: u64,
    in_leaf: &dyn Fn(&Leaf) -> u64,
    join: &dyn Fn(u64, u64, usize, u32) -> u64,
) -> u64 {
    let value_of = |values: &[u64], id: Id, level: u32| match level {
        LEAF_LEVEL => in_leaf(tree.leaf(id)),
        _ => values[id as usize],
    };
    let mut values = Vec::with_capacity(tree.nodes.len());
    for node in &tree.nodes {
        let mut value = empty;
        for (quarter, &id) in node.children.iter().enumerate() {
            if id != EMPTY {
                value = join(value, value_of(&values, id, node.level - 1), quarter, node.level - 1);
            }
        }
        values.push(value);
        spend(WORK_PER_NODE).await;
    }
    value_of(&values, tree.root.id, tree.root.level)
}
