//! One generation of a run: its board and its counters.

use crate::game::document::{Counters, Snapshot};
use analysis::SeriesRow;
use engine::StepCounts;
use rules::Rule;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats {
    pub generation: u64,
    pub population: u128,
    /// Born, survived and died since the start. They are unknown once a jump has skipped generations.
    pub sums: Option<StepCounts>,
    /// The same for the last step.
    pub last: Option<StepCounts>,
}

impl Stats {
    pub fn starting_at(generation: u64, counted: Option<Counters>) -> Stats {
        let Counters { sums, last } = counted.unwrap_or(Counters::ZERO);
        Stats { generation, population: 0, sums, last }
    }

    /// Leaves out the births and deaths under a rule that gives them no meaning.
    pub fn shown(self, rule: &Rule) -> Stats {
        if rule.is_alive_or_dead() { self } else { Stats { sums: None, last: None, ..self } }
    }

    pub fn counters(&self) -> Counters {
        Counters { sums: self.sums, last: self.last }
    }

    pub fn row(&self) -> SeriesRow {
        let population = self.population.try_into().unwrap_or(u64::MAX);
        SeriesRow { generation: self.generation, population, counts: self.last }
    }

    #[inline(always)]
    pub fn after(self, generations: u64, last: Option<StepCounts>, population: u128) -> Stats {
        let sums = match (self.sums, last) {
            (Some(sums), Some(last)) => Some(StepCounts {
                born: sums.born.saturating_add(last.born),
                survived: sums.survived.saturating_add(last.survived),
                died: sums.died.saturating_add(last.died),
            }),
            _ => None,
        };
        Stats { generation: self.generation + generations, population, sums, last }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct RunState {
    pub board: Snapshot,
    pub stats: Stats,
}
