//! Runs a copy of the pattern, and looks ever less often whether it has settled.

use super::CensusError;
use super::ash::Ash;
use super::cluster::ClusterCache;
use super::collision::{lap, may_meet};
use super::period::{Rhythm, common_period, rhythm};
use super::runner::{MOST_CELLS, Runner};
use patterns::Tree;
use pausable::spend;
use rules::Transition;
use rules::geometry::Surface;
use std::cell::Cell;

/// Most objects repeat after 4 generations, though their counters may do so sooner.
const USUAL_PERIOD: u64 = 4;
/// A rhythm that began this recently may not have shown yet.
const TOO_RECENT: u64 = 64;
/// Objects of many periods keep a long rhythm together, or none that shows. Each of them repeats
/// sooner, so a look lasts this many generations at first, and four times as long after each failure.
const SHORT_LOOK: u64 = 60;
/// Without a rhythm, such a look is taken in this generation, and then four times as late.
const FIRST_BLIND_LOOK: u64 = 4096;
const MOST_CELLS_SEEN_BLINDLY: u128 = 4_000_000;
const MOST_CHECKPOINTS: usize = 4;

/// Keeps `doubt` up to date, since it may be dropped at any pause.
pub async fn settle(
    start: Tree,
    transition: Transition,
    surface: Surface,
    known: ClusterCache,
    doubt: &Cell<CensusError>,
) -> Option<Ash> {
    let mut runner = Runner::new(&start, transition, surface).await;
    let (mut checkpoints, mut failures) = (vec![(0, start)], 0);
    let (mut next_blind_look, mut is_on_its_way) = (FIRST_BLIND_LOOK, false);
    loop {
        runner.run(16 + runner.generation() / 8).await?;
        // Under B0, objects are always taken up in an even generation.
        runner.run(runner.universe.transition().is_odd().into()).await?;
        let now = runner.generation();
        spend(4 * now).await;
        let generations = if let Some(Rhythm { period, length }) = rhythm(&runner.counters) {
            if !is_on_its_way && length > now / 8 {
                doubt.set(CensusError::Unclear);
            }
            // Each failure tries another multiple, for objects whose counters hide their period.
            failures += 1;
            (common_period(period, USUAL_PERIOD) * failures)
                .min(SHORT_LOOK << (2 * (failures - 1)).min(30))
        } else {
            let generations = now.saturating_sub(TOO_RECENT);
            doubt.set(if runner.is_growing() {
                CensusError::Unsettled { generations }
            } else {
                CensusError::Restless { generations }
            });
            (failures, is_on_its_way) = (0, false);
            keep_a_checkpoint(&mut checkpoints, &runner).await;
            let generations = next_blind_look / FIRST_BLIND_LOOK * SHORT_LOOK;
            let cells = u128::from(generations) * runner.universe.population();
            if now < next_blind_look || cells > MOST_CELLS_SEEN_BLINDLY {
                continue;
            }
            next_blind_look *= 4;
            generations
        };
        let footprint = runner.footprint(generations).await?;
        let Some(clusters) =
            footprint.clusters(*transition.rule(), surface, generations, &known).await
        else {
            is_on_its_way = false;
            continue;
        };
        let mut ash = Ash::new(&clusters, now).await;
        let is_final = match surface {
            Surface::Plane => !may_meet(&clusters, generations).await,
            Surface::Walled(_) => !clusters.iter().any(|(cluster, _)| cluster.moves()),
            Surface::Torus(_) | Surface::Twisted(..) => {
                doubt.set(CensusError::Unclear);
                keeps_to(
                    &ash,
                    &mut runner,
                    now.saturating_add(lap(&clusters, generations, surface)),
                )
                .await?
            }
        };
        if is_final {
            doubt.set(CensusError::Unclear);
            ash.after = beginning(&ash, runner, &checkpoints).await?;
            return Some(ash);
        }
        // A ship may bounce off walls or mirrors for ever, which only a longer look shows.
        if matches!(surface, Surface::Plane | Surface::Torus(_)) {
            failures = 0;
        }
        is_on_its_way = true;
        doubt.set(CensusError::Unsettled { generations: now });
    }
}

/// Whether the pattern goes on as its objects would, up to a generation.
async fn keeps_to(ash: &Ash, runner: &mut Runner, end: u64) -> Option<bool> {
    while runner.generation() < end {
        runner.run(1).await?;
        if !runner.agrees(ash, runner.generation()) {
            return Some(false);
        }
    }
    Some(ash.is_shown_by(&runner.universe, runner.generation()).await)
}

/// The start stays, and the latest few.
async fn keep_a_checkpoint(checkpoints: &mut Vec<(u64, Tree)>, runner: &Runner) {
    let last = checkpoints[checkpoints.len() - 1].0;
    if runner.generation() > last + last / 4 + 128
        && runner.universe.population() <= 4 * MOST_CELLS as u128
    {
        if checkpoints.len() == MOST_CHECKPOINTS {
            checkpoints.remove(1);
        }
        checkpoints.push((runner.generation(), runner.universe.store().await));
    }
}

/// The first generation that holds just the objects. The populations tell the earliest that it can
/// be, and a replay compares the cells from there on.
async fn beginning(ash: &Ash, runner: Runner, checkpoints: &[(u64, Tree)]) -> Option<u64> {
    let mut generation = ash.after;
    while generation > 0 && runner.agrees(ash, generation - 1) {
        generation -= 1;
        spend(30).await;
    }
    let (taken_in, cells) = checkpoints.iter().rfind(|(taken_in, _)| *taken_in <= generation)?;
    // Turns alternate, so going back is as going on.
    let transition = runner.universe.transition().after(runner.generation() - taken_in);
    let surface = runner.universe.surface();
    drop(runner);
    let mut replay = Runner::new(cells, transition, surface).await;
    replay.run(generation - taken_in).await?;
    while !ash.is_shown_by(&replay.universe, generation).await {
        replay.run(1).await?;
        generation += 1;
    }
    Some(generation)
}
