//! The census's main loop. It runs a copy of the pattern, and tries at growing intervals to prove
//! that it has settled. Each attempt observes the cells for a number of generations, its `window`.

use super::ash::Ash;
use super::cluster::find_clusters;
use super::collision::{generations_per_lap, may_collide};
use super::period::{Repetition, common_period, find_repetition};
use super::runner::{MAX_LISTED_CELLS, Runner};
use super::{CensusError, EarlierCensuses};
use patterns::Tree;
use pausable::{BoxFuture, spend};
use rules::geometry::Surface;
use rules::{BinaryRule, Rule};
use std::cell::Cell;

/// Most objects repeat after 4 generations, though their counts may do so sooner.
const USUAL_PERIOD: u64 = 4;
/// A repetition that began within this many generations may not have shown yet.
const DETECTION_DELAY: u64 = 64;
/// Objects of different periods have a long period together, but each repeats sooner. So the window
/// is at most this long at first, and four times as long after each failed attempt.
const FIRST_WINDOW: u64 = 60;
/// If the counts do not repeat, an attempt is made anyway in this generation, and then each time
/// four times as late, unless the pattern is growing or has too many cells to list.
const FIRST_FORCED_ATTEMPT: u64 = 4096;
const MAX_CELLS_IN_FORCED_ATTEMPT: u128 = 4_000_000;
/// A spaceship may always trail a dying spark that seems to be a cluster of its own. So one attempt
/// in this many also observes the generations before, in which the spark was a part of the ship.
const ATTEMPTS_PER_LEAD_IN: u64 = 3;
const MAX_SNAPSHOTS: usize = 4;

/// The cells of an earlier generation, from which a replay can start.
struct Snapshot {
    generation: u64,
    cells: Tree,
}

/// Returns `None` if the pattern outgrows the [`Runner`]. The future may also be dropped at any
/// pause, so `error` always holds the reason why there is no result yet.
pub fn find_ash<'a>(
    start: Tree,
    (rule, is_odd): (BinaryRule, bool),
    surface: Surface,
    earlier: &'a mut EarlierCensuses,
    error: &'a Cell<CensusError>,
) -> BoxFuture<'a, Option<Ash>> {
    Box::pin(async move {
        let mut runner =
            Runner::new(&start, &Rule::from(rule).transition_at(is_odd.into()), surface).await;
        let mut snapshots = vec![Snapshot { generation: 0, cells: start }];
        let mut attempts = 0;
        let mut next_forced_attempt = FIRST_FORCED_ATTEMPT;
        let mut expects_collision = false;
        loop {
            runner.run(16 + runner.generation() / 8).await?;
            // Under B0, objects are always examined from an even generation on.
            if runner.universe.transition().is_odd() {
                runner.run(1).await?;
            }
            let now = runner.generation();
            spend(4 * now).await;
            let window = if let Some(Repetition { period, length }) =
                find_repetition(&runner.counts)
            {
                if !expects_collision && length > now / 8 {
                    error.set(CensusError::Unproven);
                }
                // Each attempt tries another multiple, for objects whose counts hide their period.
                attempts += 1;
                let max_window = FIRST_WINDOW << (2 * (attempts - 1)).min(30);
                (common_period(period, USUAL_PERIOD) * attempts).min(max_window)
            } else {
                let generations = now.saturating_sub(DETECTION_DELAY);
                let is_growing = runner.is_growing();
                error.set(if is_growing {
                    CensusError::Unsettled { generations }
                } else {
                    CensusError::NoPeriod { generations }
                });
                attempts = 0;
                expects_collision = false;
                if now >= earlier.longest_lifespan / 2 {
                    take_snapshot_if_due(&mut snapshots, &runner).await;
                }
                let window = next_forced_attempt / FIRST_FORCED_ATTEMPT * FIRST_WINDOW;
                let cells = u128::from(window) * runner.universe.population();
                if now < next_forced_attempt || is_growing || cells > MAX_CELLS_IN_FORCED_ATTEMPT {
                    continue;
                }
                next_forced_attempt *= 4;
                window
            };

            let lead_in = match attempts > 0 && attempts % ATTEMPTS_PER_LEAD_IN == 0 {
                true => runner.footprint(window - 1).await?.take_cells().await,
                false => Vec::new(),
            };
            let now = runner.generation();
            let mut footprint = runner.footprint(window).await?;
            footprint.add(lead_in).await;
            let cache = &mut earlier.clusters;
            let clusters = find_clusters(footprint, rule, surface, window, cache).await;
            let Some(clusters) = clusters else {
                expects_collision = false;
                continue;
            };
            let mut ash = Ash::new(&clusters, now).await;
            let is_final = match surface {
                Surface::Plane => !may_collide(&clusters, window).await,
                Surface::Walled(_) => !clusters.iter().any(|(cluster, _)| cluster.moves()),
                Surface::Torus(_) | Surface::Twisted(..) => {
                    error.set(CensusError::Unproven);
                    let end = now.saturating_add(generations_per_lap(&clusters, window, surface));
                    matches_until(end, &ash, &mut runner).await?
                }
            };
            if is_final {
                if ash.settled_after >= earlier.longest_lifespan {
                    error.set(CensusError::Unproven);
                    ash.settled_after = find_first_generation(&ash, runner, &snapshots).await?;
                    earlier.longest_lifespan = earlier.longest_lifespan.max(ash.settled_after);
                }
                return Some(ash);
            }

            // Elsewhere a ship may bounce off walls or mirrors for ever, which only a longer window shows.
            if matches!(surface, Surface::Plane | Surface::Torus(_)) {
                attempts = 0;
            }
            expects_collision = true;
            error.set(CensusError::Unsettled { generations: now });
        }
    })
}

/// Returns whether the pattern goes on as its objects would, up to generation `end`.
async fn matches_until(end: u64, ash: &Ash, runner: &mut Runner) -> Option<bool> {
    while runner.generation() < end {
        runner.run(1).await?;
        if !runner.population_matches(ash, runner.generation()) {
            return Some(false);
        }
    }
    Some(ash.matches(&runner.universe, runner.generation()).await)
}

/// Keeps the snapshot of the start and the latest few.
async fn take_snapshot_if_due(snapshots: &mut Vec<Snapshot>, runner: &Runner) {
    let generation = runner.generation();
    let last = snapshots[snapshots.len() - 1].generation;
    let fits = runner.universe.population() <= 4 * MAX_LISTED_CELLS as u128;
    if generation > last + last / 4 + 128 && fits {
        if snapshots.len() == MAX_SNAPSHOTS {
            snapshots.remove(1);
        }
        snapshots.push(Snapshot { generation, cells: runner.universe.to_tree().await });
    }
}

/// Returns the first generation that holds exactly the objects. The populations tell the earliest
/// that it can be, and a replay compares the cells from there on.
async fn find_first_generation(ash: &Ash, runner: Runner, snapshots: &[Snapshot]) -> Option<u64> {
    let mut generation = ash.settled_after;
    while generation > 0 && runner.population_matches(ash, generation - 1) {
        generation -= 1;
        spend(30).await;
    }
    let snapshot = snapshots.iter().rfind(|snapshot| snapshot.generation <= generation)?;
    // A transition only tells odd from even, so going forward by this distance equals going back.
    let transition = runner.universe.transition().after(runner.generation() - snapshot.generation);
    let surface = runner.universe.surface();
    drop(runner);
    let mut replay = Runner::new(&snapshot.cells, &transition, surface).await;
    replay.run(generation - snapshot.generation).await?;
    while !ash.matches(&replay.universe, generation).await {
        replay.run(1).await?;
        generation += 1;
    }
    Some(generation)
}
