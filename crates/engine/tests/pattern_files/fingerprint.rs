//! Compares patterns cell by cell, although they may have far too many cells to list.

use patterns::{EMPTY, LEAF_LEVEL, NodeId, Quadtree, Square, Tree};
use rules::geometry::Point;
use std::collections::HashMap;

const PRIME: u128 = (1 << 61) - 1;
const X_BASE: u128 = 0x0123_4567_89ab_cdef;
const Y_BASE: u128 = 0x0fed_cba9_7531_8642;

/// Equal for two patterns if one is a moved copy of the other, and otherwise all but never.
#[derive(Debug, PartialEq, Eq)]
pub struct Fingerprint {
    occupied_cells: u128,
    size: [i64; 2],
    /// The sum of `state * X_BASE^x * Y_BASE^y` over all cells, counted from the bounds' corner.
    sum: u128,
}

/// By Fermat's little theorem, the exponent may be negative.
fn power(base: u128, exponent: i64) -> u128 {
    let exponent = exponent.rem_euclid(PRIME as i64 - 1);
    (0..64 - exponent.leading_zeros()).rev().fold(1, |result, bit| {
        result * result % PRIME * if exponent >> bit & 1 == 1 { base } else { 1 } % PRIME
    })
}

fn moved(sum: u128, by: Point) -> u128 {
    sum * power(X_BASE, by.x) % PRIME * power(Y_BASE, by.y) % PRIME
}

/// Returns the sum counted from the square's corner.
fn sum_of(tree: &Tree, square: Square, known: &mut HashMap<(NodeId, u32), u128>) -> u128 {
    let key = (square.id, square.level);
    let sum = match known.get(&key) {
        Some(&sum) => return sum,
        None if square.id == EMPTY => 0,
        None if square.level == LEAF_LEVEL => {
            let add_cell = |sum, state: u8| (sum * X_BASE + u128::from(state)) % PRIME;
            let rows = tree.states(square.id).map(|row| row.into_iter().rfold(0, add_cell));
            rows.iter().rfold(0, |sum, row| (sum * Y_BASE + row) % PRIME)
        }
        None => {
            let children = tree.children(square.id).into_iter().enumerate();
            let quadrants = children.map(|(index, id)| square.quadrant(index, id));
            let sums =
                quadrants.map(|it| moved(sum_of(tree, it, known), it.corner - square.corner));
            sums.sum::<u128>() % PRIME
        }
    };
    known.insert(key, sum);
    sum
}

impl Fingerprint {
    pub fn of(tree: &Tree) -> Fingerprint {
        let bounds = tree.as_quadtree().bounds().unwrap_or_default();
        let sum = sum_of(tree, tree.root, &mut HashMap::new());
        Fingerprint {
            occupied_cells: tree.population(),
            size: [bounds.width, bounds.height],
            sum: moved(sum, tree.root.corner - bounds.corner()),
        }
    }
}

#[test]
fn a_fingerprint_tells_states_and_shapes_apart_but_not_places() {
    use oracle::{state_picture, tree_of_states};
    let of = |rows| Fingerprint::of(&tree_of_states(&state_picture(rows)));
    assert_eq!(of("AB .A"), of(".... ..AB ...A"));
    assert_ne!(of("AB .A"), of("AA .B"));
    assert_ne!(of("AB .A"), of("AB A."));
}
