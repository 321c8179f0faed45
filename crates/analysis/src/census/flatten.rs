//! Lays cells that lie across the seams of a twisted board flat on the plane, where they have their
//! usual shape and so their usual name.

use pausable::spend;
use rules::Rule;
use rules::geometry::{Point, Surface, Symmetry, Twist, point};
use rustc_hash::FxHashMap;

/// The offsets at which cells may share a neighbour, row by row.
pub fn within_reach() -> impl Iterator<Item = Point> {
    (0..25).map(|at| point(at % 5 - 2, at / 5 - 2))
}

/// Whether what crosses a seam goes on as it would on the plane.
pub fn is_possible(rule: &Rule, surface: Surface) -> bool {
    match surface.twist() {
        None => false,
        Some(Twist::Shift(..)) => true,
        Some(_) => {
            let ways = rule.symmetries();
            Symmetry::OF_SQUARES.iter().all(|way| ways.contains(way))
        }
    }
}

/// Where `cells` lie once the `whole` cluster around them is flat. Nothing if it is within reach of
/// itself round the board, or about a corner.
pub async fn unfolded(cells: &[Point], whole: &[Point], surface: Surface) -> Option<Vec<Point>> {
    let mut places: FxHashMap<Point, Option<Point>> =
        whole.iter().map(|&cell| (cell, None)).collect();
    let mut pending = vec![whole[0]];
    while let Some(from) = pending.pop() {
        for place in within_reach().map(|offset| from + offset) {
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
