//! Identify finds the cycle that a whole pattern ends in, and the generation in which it begins.

mod checkpoint;
mod cycle_search;
#[cfg(test)]
mod tests;
mod verdict;

pub use checkpoint::Checkpoint;
pub use cycle_search::{CycleSearch, MAX_CYCLE_START, MemoryUse};
pub use verdict::{PatternKind, Signature, Verdict};

use cycle_search::MAX_SNAPSHOT_WORK;
use engine::Universe;
use std::rc::Rc;

/// A pattern on the plane has exploded once it has this many cells more than four times its start.
const EXPLOSION_MARGIN: u128 = 500_000;

/// Returns what becomes of the cells, and how many generations were examined. These are fewer than
/// [`MAX_CYCLE_START`] if the pattern grew too large to follow.
///
/// The cells are copied at once, so the universe may change while the future runs.
pub fn identify(
    universe: &Universe,
    memory: Rc<MemoryUse>,
) -> impl Future<Output = (Verdict, u64)> + use<> {
    let search = (universe.to_tree_work() <= MAX_SNAPSHOT_WORK).then(|| {
        let surface = universe.surface();
        let mut search = CycleSearch::new(
            universe.to_tree_blocking(),
            universe.transition().clone(),
            surface,
            memory,
        );
        if !surface.is_bounded() {
            search.max_population = universe.population() * 4 + EXPLOSION_MARGIN;
        }
        search
    });
    async move {
        let Some(mut search) = search else { return (Verdict::UNKNOWN, 0) };
        (search.run().await, search.generations_examined())
    }
}
