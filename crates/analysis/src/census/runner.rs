//! Runs the census's own copy of a pattern, and records the counts of all its generations.

use super::ash::Ash;
use super::footprint::Footprint;
use engine::Universe;
use patterns::Tree;
use pausable::{run_budgeted, spend};
use rules::Transition;
use rules::geometry::{Point, Rect, Surface};

const MAX_GENERATIONS: u64 = 1_000_000;
/// Listing the cells cannot pause, and more would not fit into a time budget.
pub const MAX_LISTED_CELLS: usize = 600_000;
const MAX_BYTES: usize = 128 << 20;

/// The low bits of one generation's counts.
#[derive(Clone, Copy, PartialEq)]
pub struct Counts {
    population: u32,
    births: u32,
}

pub struct Runner {
    pub universe: Universe,
    pub counts: Vec<Counts>,
}

impl Runner {
    pub async fn new(cells: &Tree, transition: &Transition, surface: Surface) -> Runner {
        let mut universe = Universe::build(cells, transition, surface).await;
        universe.set_memory_cap(MAX_BYTES);
        let counts = vec![Counts { population: universe.population() as u32, births: 0 }];
        Runner { universe, counts }
    }

    pub fn generation(&self) -> u64 {
        self.counts.len() as u64 - 1
    }

    /// Returns `None` if the run exceeds the limit of generations, of memory or of the plane.
    pub async fn run(&mut self, generations: u64) -> Option<()> {
        let end = self.generation() + generations;
        if end > MAX_GENERATIONS {
            return None;
        }
        let steps = run_budgeted(|budget| {
            while self.generation() < end {
                match self.universe.step(budget) {
                    Ok(Some(step)) => {
                        let population = self.universe.population() as u32;
                        self.counts.push(Counts { population, births: step.born as u32 });
                    }
                    Ok(None) => {}
                    Err(error) => return Some(Err(error)),
                }
                if budget.is_over() {
                    return None;
                }
            }
            Some(Ok(()))
        });
        steps.await.ok()
    }

    /// Returns whether a past generation had the population that the objects would have in it.
    pub fn population_matches(&self, ash: &Ash, generation: u64) -> bool {
        ash.population_in(generation) == u64::from(self.counts[generation as usize].population)
    }

    /// Collects the cells of this generation and the next `window`, or returns `None` if they are
    /// too many.
    pub async fn footprint(&mut self, window: u64) -> Option<Footprint> {
        let mut footprint = Footprint::new(self.list_and_step().await?);
        for _ in 0..window {
            footprint.add(self.list_and_step().await?).await;
            if footprint.min_len() > 2 * MAX_LISTED_CELLS {
                return None;
            }
        }
        Some(footprint)
    }

    async fn list_and_step(&mut self) -> Option<Vec<Point>> {
        let population = self.universe.population().min(1 << 20) as u64;
        spend(self.universe.to_tree_work() / 4 + 10 * population).await;
        let cells = self.universe.list(Rect::EVERYWHERE, MAX_LISTED_CELLS)?;
        self.run(1).await.map(|()| cells)
    }

    /// Returns whether the last quarter of the run has clearly more cells than any time before.
    pub fn is_growing(&self) -> bool {
        let peak = |counts: &[Counts]| {
            u64::from(counts.iter().map(|counts| counts.population).max().unwrap_or(0))
        };
        let (earlier, recent) = self.counts.split_at(self.counts.len() / 4 * 3);
        8 * peak(recent) > 9 * peak(earlier)
    }
}
