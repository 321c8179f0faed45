//! The census finds the objects that are left once a pattern has settled, and when it has.
//!
//! [`settle`] runs a copy of the pattern and drives these steps:
//!
//! 1. [`period`] notices that the copy's counts have begun to repeat.
//! 2. [`footprint`] groups the cells that come near each other. Each [`cluster`] must repeat alone.
//! 3. [`separator`] splits each cluster into objects that do not need each other.
//! 4. [`collision`] makes sure that no spaceship will ever come near anything else.
//!
//! The first step is only a hint of when to try. The other three are a proof.
//!
//! Every amount that is spent here counts towards the limit of work, on which grades depend.

mod ash;
mod cluster;
mod collision;
mod cycle;
mod flatten;
mod footprint;
mod period;
mod runner;
mod separator;
mod settle;
mod species;
#[cfg(test)]
mod tests;
mod union_find;

pub use ash::{Ash, SpeciesGroup};
pub use period::common_period;
pub use species::{ObjectClass, ObjectName, Species};

use cluster::ClusterCache;
use patterns::Tree;
use pausable::{progress, run_while};
use rules::geometry::Surface;
use rules::{BinaryRule, Transition};
use std::cell::Cell;

const MIN_WORK: u64 = 1_500_000_000;
const WORK_PER_CELL: u64 = 1500;
const MAX_WORK: u64 = 8_000_000_000;

/// Why the census has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CensusError {
    /// After this many generations the pattern was still growing, or a spaceship was about to hit
    /// something.
    Unsettled { generations: u64 },
    /// After this many generations the counts showed no period. A very long one looks the same.
    NoPeriod { generations: u64 },
    /// The counts repeat, but the pattern is too large, or its period too long, for a proof.
    Unproven,
    /// Objects are defined only for live and dead cells under a binary rule.
    ManyStates,
}

/// What the censuses of a search hand on to each other, in order to save work.
#[derive(Default)]
pub struct EarlierCensuses {
    clusters: ClusterCache,
    /// A search reports only its longest-lived soup. So where [`Ash::settled_after`] is certain to be
    /// below this record, it is only an upper bound.
    longest_lifespan: u64,
}

/// Finds the objects that the cells settle into, or gives up after a few seconds' worth of work.
pub async fn census(
    cells: Tree,
    transition: &Transition,
    surface: Surface,
) -> Result<Ash, CensusError> {
    let live = cells.without_markings(transition.rule()).await;
    let (cells, rule) = live.map_err(|_| CensusError::ManyStates)?;
    let (limit, rule) = (work_limit(cells.population()), (rule, transition.is_odd()));
    census_within(limit, async { cells }, rule, surface, &mut EarlierCensuses::default()).await
}

/// Returns the usual limit of work. A large pattern gets more, since each generation costs more.
pub fn work_limit(population: u128) -> u64 {
    (MIN_WORK + WORK_PER_CELL * population.min(u32::MAX.into()) as u64).min(MAX_WORK)
}

/// Runs a census under a limit of work, which includes the work of making the `start`. The
/// `earlier` censuses must have had the same rule.
pub async fn census_within(
    limit: u64,
    start: impl Future<Output = Tree>,
    rule_and_parity: (BinaryRule, bool),
    surface: Surface,
    earlier: &mut EarlierCensuses,
) -> Result<Ash, CensusError> {
    let error = Cell::new(CensusError::Unsettled { generations: 0 });
    let work =
        async { settle::find_ash(start.await, rule_and_parity, surface, earlier, &error).await };
    let ash = run_while(work, |spent| {
        // This is the share of the limit. Most patterns settle long before it is used up.
        progress((100 * spent / limit).min(99), 100);
        // A pattern whose counts repeat is worth waiting for.
        let counts_repeat = error.get() == CensusError::Unproven;
        spent <= if counts_repeat { 2 * limit } else { limit }
    });
    ash.await.flatten().ok_or(error.get())
}
