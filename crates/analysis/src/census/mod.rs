//! The census: what is left once a pattern has settled, and from which generation on.
//!
//! ```text
//! watch     runs a copy until its counters keep a rhythm
//! cluster   groups the cells that came near each other meanwhile; each group must repeat alone
//! colony    runs a group, and finds the objects in it that never need each other
//! meeting   makes sure that no spaceship will ever come near anything else
//! ```
//!
//! The rhythm is only a hint for when to look. The other three are a proof.

mod ash;
mod cluster;
mod collision;
mod cycle;
mod flatten;
mod period;
mod runner;
mod separator;
mod settle;
mod species;
#[cfg(test)]
mod tests;
mod union_find;

pub use ash::Ash;
pub use cluster::ClusterCache;
pub use period::common_period;
pub use species::{ObjectClass, ObjectName, Species};

use patterns::Tree;
use pausable::Pausable;
use pausable::TimeBudget;
use rules::Transition;
use rules::geometry::Surface;
use std::cell::Cell;
use std::rc::Rc;

/// In the units of a [`TimeBudget`]. A large pattern gets longer, as each generation costs more.
const LEAST_WORK: u64 = 1_500_000_000;
const WORK_PER_CELL: u64 = 1500;
const MOST_WORK: u64 = 8_000_000_000;

/// Why there is no census.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CensusError {
    /// After so many, it was still growing, or a spaceship was on its way to something.
    Unsettled { generations: u64 },
    /// The same, for all that its counters tell: a very long period looks no different.
    Restless { generations: u64 },
    /// The counters repeat, but the pattern is too large, or its period too long, for a proof.
    Unclear,
}

/// Counts what the cells settle into, within a few seconds of work.
pub async fn census(
    cells: Tree,
    transition: Transition,
    surface: Surface,
) -> Result<Ash, CensusError> {
    let limit = Census::budget_for(cells.population());
    let mut census =
        Census::new(async { cells }, transition, surface, limit, ClusterCache::default());
    pausable::run_budgeted(|budget| {
        let result = census.advance(budget);
        pausable::progress(census.percent().into(), 100);
        result
    })
    .await
}

pub struct Census {
    work: Pausable<Option<Ash>>,
    /// What to say if the work ends now.
    doubt: Rc<Cell<CensusError>>,
    spent: u64,
    work_limit: u64,
}

impl Census {
    /// For a few seconds of work.
    pub fn budget_for(population: u128) -> u64 {
        (LEAST_WORK + WORK_PER_CELL * population.min(u32::MAX.into()) as u64).min(MOST_WORK)
    }

    /// What is `known` must have come from the same rule.
    pub fn new(
        start: impl Future<Output = Tree> + 'static,
        transition: Transition,
        surface: Surface,
        work_limit: u64,
        known: ClusterCache,
    ) -> Census {
        let doubt = Rc::new(Cell::new(CensusError::Unsettled { generations: 0 }));
        let (told, start) = (doubt.clone(), Box::pin(start));
        let work =
            async move { settle::settle(start.await, transition, surface, known, &told).await };
        Census { work: Pausable::new(work), doubt, spent: 0, work_limit }
    }

    /// `None` means that the slice is over: call again.
    pub fn advance(&mut self, budget: &mut TimeBudget) -> Option<Result<Ash, CensusError>> {
        loop {
            // In even portions, so that the answer does not depend on the machine's speed.
            let portion = &mut TimeBudget::until(&|| true);
            let outcome = self.work.advance(portion);
            self.spent += portion.spent();
            let has_time = budget.spend(portion.spent());
            if outcome.is_some() || self.spent > self.limit() {
                return Some(outcome.flatten().ok_or(self.doubt.get()));
            }
            if !has_time {
                return None;
            }
        }
    }

    /// A pattern whose counters repeat is worth waiting for.
    fn limit(&self) -> u64 {
        if self.doubt.get() == CensusError::Unclear { 2 * self.work_limit } else { self.work_limit }
    }

    /// Of the budget: most patterns settle long before its end.
    pub fn percent(&self) -> u32 {
        (100 * self.spent / self.work_limit).min(99) as u32
    }
}
