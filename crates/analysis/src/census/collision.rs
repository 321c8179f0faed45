//! Whether clusters that repeat alone can still meet.

use super::cluster::Cluster;
use super::period::{common_period, steps_round};
use pausable::spend;
use rules::geometry::{Point, Rect, Surface, Twist};
use std::rc::Rc;

const WORK_PER_PAIR: u64 = 15;

/// On the plane. It errs only towards yes: a near miss counts as a meeting until it is past.
pub async fn may_meet(clusters: &[(Rc<Cluster>, Point)], seen_for: u64) -> bool {
    for (ship, from) in clusters.iter().filter(|(cluster, _)| cluster.moves()) {
        let near = gliding(ship, *from).grown(2);
        let mut others =
            clusters.iter().filter(|(other, _)| !ship.keeps_pace_with(other, seen_for));
        if others.any(|(other, at)| will_overlap(ship, near, other, gliding(other, *at))) {
            return true;
        }
        spend(WORK_PER_PAIR * clusters.len() as u64).await;
    }
    false
}

/// A rectangle that holds the cluster for ever if it glides along at its mean speed.
fn gliding(cluster: &Cluster, at: Point) -> Rect {
    cluster.bounds.union(cluster.bounds.moved(cluster.shift * -1)).moved(at)
}

fn will_overlap(one: &Cluster, own: Rect, other: &Cluster, theirs: Rect) -> bool {
    // In cells for each product of the two periods, which is the unit of time here.
    let speed = one.shift * other.period as i64 - other.shift * one.period as i64;
    let ways = [
        (speed.x, theirs.x - (own.right() - 1), theirs.right() - 1 - own.x),
        (speed.y, theirs.y - (own.bottom() - 1), theirs.bottom() - 1 - own.y),
    ];
    let (mut from, mut until) = (0.0, f64::INFINITY);
    for (speed, least, most) in ways {
        if speed == 0 && !(least..=most).contains(&0) {
            return false;
        }
        if speed != 0 {
            let [first, second] = [least, most].map(|way| way as f64 / speed as f64);
            (from, until) = (first.min(second).max(from), first.max(second).min(until));
        }
    }
    from <= until
}

/// On a board with seams, the generations until all are back where they were. 0 if they never meet.
pub fn lap(clusters: &[(Rc<Cluster>, Point)], seen_for: u64, surface: Surface) -> u64 {
    let period =
        clusters.iter().fold(1, |period, (cluster, _)| common_period(period, cluster.period));
    let keeps_headings = matches!(surface.twist(), None | Some(Twist::Shift(..)));
    let is_in_step = |cluster: &Cluster| {
        cluster.keeps_pace_with(&clusters[0].0, seen_for)
            && (!cluster.moves() || period <= seen_for && keeps_headings)
    };
    if clusters.iter().all(|(cluster, _)| is_in_step(cluster)) {
        return 0;
    }
    clusters.iter().fold(1, |lap, (cluster, _)| {
        let across = steps_round(surface.repeat().x as u64, cluster.shift.x.unsigned_abs());
        let down = steps_round(surface.repeat().y as u64, cluster.shift.y.unsigned_abs());
        common_period(lap, cluster.period * common_period(across, down))
    })
}
