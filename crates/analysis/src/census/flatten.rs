//! Maps cells that lie across the seams of a twisted board onto the plane, where they have their
//! usual shape and so their usual name.

use pausable::spend;
use rules::BinaryRule;
use rules::geometry::{Point, Surface, Symmetry, Twist, point};
use rustc_hash::FxHashMap;

/// Returns the offsets at which cells may share a neighbour, row by row.
pub fn offsets_within_reach() -> impl Iterator<Item = Point> {
    (0..25).map(|at| point(at % 5 - 2, at / 5 - 2))
}

/// Returns whether what crosses a seam goes on as it would on the plane.
pub fn can_flatten(rule: &BinaryRule, surface: Surface) -> bool {
    match surface.twist() {
        None => false,
        Some(Twist::Shift(..)) => true,
        Some(_) => {
            let symmetries = rule.symmetries();
            Symmetry::OF_SQUARES.iter().all(|symmetry| symmetries.contains(symmetry))
        }
    }
}

/// Returns where `cells` lie on the plane once their cluster's `footprint` is laid flat. Returns
/// `None` if it reaches itself around the board or around a corner.
pub async fn flatten(cells: &[Point], footprint: &[Point], surface: Surface) -> Option<Vec<Point>> {
    let mut places: FxHashMap<Point, Option<Point>> =
        footprint.iter().map(|&cell| (cell, None)).collect();
    let mut pending = vec![footprint[0]];
    while let Some(from) = pending.pop() {
        for place in offsets_within_reach().map(|offset| from + offset) {
            match places.get_mut(&surface.locate(place)?) {
                Some(unplaced @ None) => pending.push(*unplaced.insert(place)),
                Some(Some(other)) if *other != place => return None,
                _ => {}
            }
        }
        spend(800).await;
    }
    cells.iter().map(|cell| places[cell]).collect()
}
