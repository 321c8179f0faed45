//! The census's own copy of a pattern, with the counters of all its generations.

use super::ash::Ash;
use super::cluster::Footprint;
use engine::Universe;
use patterns::Tree;
use pausable::{run_budgeted, spend};
use rules::Transition;
use rules::geometry::{Rect, Surface};

const MOST_GENERATIONS: u64 = 1_000_000;
/// More could not be listed within a slice.
pub const MOST_CELLS: usize = 600_000;
const MEMORY_CAP: usize = 128 << 20;

pub struct Runner {
    pub universe: Universe,
    /// For each generation, its population in the low half and its births in the high one.
    pub counters: Vec<u64>,
}

impl Runner {
    pub async fn new(cells: &Tree, transition: Transition, surface: Surface) -> Runner {
        let mut universe = Universe::build(cells, transition, surface).await;
        universe.set_memory_cap(MEMORY_CAP);
        Runner { counters: vec![u64::from(universe.population() as u32)], universe }
    }

    pub fn generation(&self) -> u64 {
        self.counters.len() as u64 - 1
    }

    /// `None` if it cannot go on.
    pub async fn run(&mut self, generations: u64) -> Option<()> {
        let end = Some(self.generation() + generations).filter(|&end| end <= MOST_GENERATIONS)?;
        let outcome = run_budgeted(|budget| {
            while self.generation() < end {
                match self.universe.step(budget) {
                    Ok(Some(changes)) => {
                        self.counters.push(
                            changes.born << 32 | u64::from(self.universe.population() as u32),
                        );
                    }
                    Ok(None) => {}
                    Err(_) => return Some(None),
                }
                if budget.is_over() {
                    return None;
                }
            }
            Some(Some(()))
        });
        outcome.await
    }

    pub fn agrees(&self, ash: &Ash, generation: u64) -> bool {
        ash.population_in(generation) == u64::from(self.counters[generation as usize] as u32)
    }

    /// The cells of this generation and the following ones. `None` if they are too many.
    pub async fn footprint(&mut self, generations: u64) -> Option<Footprint> {
        let mut footprint = Footprint::default();
        for _ in 0..=generations {
            spend(
                self.universe.snapshot_work() / 4
                    + 10 * self.universe.population().min(1 << 20) as u64,
            )
            .await;
            footprint.add(self.universe.list(Rect::EVERYWHERE, MOST_CELLS)?).await;
            self.run(1).await.filter(|()| footprint.len() <= 2 * MOST_CELLS)?;
        }
        Some(footprint)
    }

    /// Whether it has clearly more cells in the last quarter of its run than ever before.
    pub fn is_growing(&self) -> bool {
        let most = |counters: &[u64]| {
            counters.iter().map(|&both| u64::from(both as u32)).max().unwrap_or(0)
        };
        let (earlier, lately) = self.counters.split_at(self.counters.len() / 4 * 3);
        8 * most(lately) > 9 * most(earlier)
    }
}
