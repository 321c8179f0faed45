//! Finds the mistakes that a counting function makes only at the edges of the board.

use super::Mistake;
use super::weights::{CENTRE, SIDE, Weights};
use crate::board::{Cell, Side};

/// Returns the sides whose middle cell is among `cells`. A corner would belong to two sides.
fn sides_of(weights: &Weights, cells: impl Iterator<Item = Cell>) -> Vec<Side> {
    let middles: Vec<Cell> = cells.filter(|&(x, y)| x == CENTRE.0 || y == CENTRE.1).collect();
    Side::all_where(|side| middles.iter().any(|&cell| weights.board.touches(cell, side)))
}

/// A limit that is off by one hides the outermost row or column, from the inner cells too. Returns
/// the hidden sides if they explain every deviation.
fn hidden_sides(weights: &Weights, deviations: &[(Cell, Cell)]) -> Option<Vec<Side>> {
    let of_inner_cells = deviations.iter().filter(|&&(cell, _)| !weights.is_on_edge(cell));
    let sides = sides_of(weights, of_inner_cells.map(|&(_, live)| live));
    let is_hidden = |&(cell, live): &(Cell, Cell)| {
        weights.get(cell, live) == Some(0)
            && sides.iter().any(|&side| weights.board.touches(live, side))
    };
    deviations.iter().all(is_hidden).then_some(sides)
}

/// Whether `cell` counts `live` across its left or top edge, where an index of -1 is the last one.
fn counts_at_minus_one(weights: &Weights, &(cell, live): &(Cell, Cell)) -> bool {
    let crosses = |from, to| from == 0 && to == SIDE - 1;
    (crosses(cell.0, live.0) || crosses(cell.1, live.1)) && weights.get(cell, live) > Some(0)
}

/// `wraps` says whether the task is set on a torus.
pub fn diagnose(weights: &Weights, wraps: bool) -> Vec<Mistake> {
    let deviations = weights.deviations(wraps);
    let (at_minus_one, others): (Vec<_>, Vec<_>) =
        deviations.iter().partition(|pair| counts_at_minus_one(weights, pair));
    let sides = sides_of(weights, at_minus_one.iter().map(|&(cell, _)| cell));
    // A program that also wraps at the other edges does not owe that to a negative index.
    let wraps_forwards = others.iter().any(|&(cell, live)| weights.get(cell, live) > Some(0));
    if wraps || wraps_forwards || sides.is_empty() {
        return Vec::from_iter(explain(weights, &deviations, wraps));
    }
    explain(weights, &others, wraps).into_iter().chain([Mistake::NegativeIndex { sides }]).collect()
}

fn explain(weights: &Weights, deviations: &[(Cell, Cell)], wraps: bool) -> Option<Mistake> {
    if deviations.is_empty() {
        return None;
    }
    if wraps && weights.deviations(false).is_empty() {
        return Some(Mistake::DoesNotWrap);
    }
    let counts_opposite_edge = |&(cell, live): &(Cell, Cell)| {
        let distance = cell.0.abs_diff(live.0).max(cell.1.abs_diff(live.1));
        distance == SIDE - 1 && weights.get(cell, live) > Some(0)
    };
    if !wraps && deviations.iter().all(counts_opposite_edge) {
        return Some(Mistake::WrapsAround);
    }
    let wrong_cells = || deviations.iter().map(|&(cell, _)| cell);
    let sides = sides_of(weights, wrong_cells());
    let is_left_or_top = matches!(sides[..], [Side::Left | Side::Top] | [Side::Left, Side::Top]);
    if wraps && is_left_or_top && wrong_cells().all(|cell| weights.is_on_edge(cell)) {
        return Some(Mistake::NegativeRemainder { sides });
    }
    let sides = sides_of(weights, wrong_cells().filter(|&cell| weights.get(cell, cell).is_none()));
    if !sides.is_empty() {
        return Some(Mistake::ReadsOutOfBounds { sides });
    }
    if let Some(sides) = hidden_sides(weights, deviations) {
        return Some(Mistake::OffByOne { sides });
    }
    // An inner cell can only be wrong about a live cell on an edge.
    let on_edge = |&(cell, live): &(Cell, Cell)| if weights.is_on_edge(cell) { cell } else { live };
    let sides = sides_of(weights, deviations.iter().map(on_edge));
    if !sides.is_empty() {
        return Some(Mistake::WrongAtEdges { sides });
    }
    let is_corner = |cell| Side::all_where(|side| weights.board.touches(cell, side)).len() == 2;
    wrong_cells().all(is_corner).then_some(Mistake::WrongInCorners)
}
