//! Decides whether clusters that repeat on their own can still collide.

use super::cluster::{Cluster, PlacedCluster};
use super::period::{common_period, steps_to_return};
use pausable::spend;
use rules::geometry::{Point, Rect, Surface, Twist};

const WORK_PER_PAIR: u64 = 15;

/// Returns whether a spaceship on the plane may come near another cluster. A near miss counts as a
/// collision until it is past.
pub async fn may_collide(clusters: &[PlacedCluster], window: u64) -> bool {
    for (ship, offset) in clusters.iter().filter(|(cluster, _)| cluster.moves()) {
        let near = moving_bounds(ship, *offset).expand(2);
        for (other, offset) in clusters {
            if !ship.keeps_distance_from(other, window)
                && will_overlap(ship, near, other, moving_bounds(other, *offset))
            {
                return true;
            }
        }
        spend(WORK_PER_PAIR * clusters.len() as u64).await;
    }
    false
}

/// Returns a rectangle that holds the cluster for ever if it moves at the cluster's mean velocity.
fn moving_bounds(cluster: &Cluster, offset: Point) -> Rect {
    cluster.bounds.union(cluster.bounds.translate(cluster.shift * -1)).translate(offset)
}

/// Returns whether two rectangles ever overlap, if each moves with its cluster.
fn will_overlap(one: &Cluster, own: Rect, other: &Cluster, theirs: Rect) -> bool {
    // The unit of time here is the product of the two periods.
    let velocity = one.shift * other.period as i64 - other.shift * one.period as i64;
    // On each axis, the rectangles overlap between these two distances of travel.
    let axes = [
        (velocity.x, theirs.x - (own.right() - 1), theirs.right() - 1 - own.x),
        (velocity.y, theirs.y - (own.bottom() - 1), theirs.bottom() - 1 - own.y),
    ];
    let (mut from, mut until) = (0.0, f64::INFINITY);
    for (speed, min, max) in axes {
        if speed == 0 && !(min..=max).contains(&0) {
            return false;
        }
        if speed != 0 {
            let [first, second] = [min, max].map(|distance| distance as f64 / speed as f64);
            from = first.min(second).max(from);
            until = first.max(second).min(until);
        }
    }
    from <= until
}

/// Returns the generations until all clusters on a board with seams are back where they were, or 0
/// if they all move together and so never collide.
pub fn generations_per_lap(clusters: &[PlacedCluster], window: u64, surface: Surface) -> u64 {
    let period =
        clusters.iter().fold(1, |period, (cluster, _)| common_period(period, cluster.period));
    let keeps_directions = matches!(surface.twist(), None | Some(Twist::Shift(..)));
    let moves_with_first = |cluster: &Cluster| {
        cluster.keeps_distance_from(&clusters[0].0, window)
            && (!cluster.moves() || period <= window && keeps_directions)
    };
    if clusters.iter().all(|(cluster, _)| moves_with_first(cluster)) {
        return 0;
    }
    clusters.iter().fold(1, |lap, (cluster, _)| {
        let across = steps_to_return(surface.period().x as u64, cluster.shift.x.unsigned_abs());
        let down = steps_to_return(surface.period().y as u64, cluster.shift.y.unsigned_abs());
        common_period(lap, cluster.period * common_period(across, down))
    })
}
