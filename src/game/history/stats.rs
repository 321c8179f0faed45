//! One generation of a run: its board and its counters.

use crate::game::attributes::values::Counters;
use crate::game::document::Snapshot;
use analysis::Row;
use engine::StepCounts;
use serde::{Deserialize, Serialize};

const NO_CHANGES: Option<StepCounts> = Some(StepCounts { born: 0, survived: 0, died: 0 });
pub const NOTHING_COUNTED: Counters = Counters { sums: NO_CHANGES, last: NO_CHANGES };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats {
    pub generation: u64,
    pub population: u128,
    /// Since the start; unknown once a jump has skipped generations.
    pub sums: Option<StepCounts>,
    pub last: Option<StepCounts>,
}

impl Stats {
    pub fn starting_at(generation: u64, counted: Option<Counters>) -> Stats {
        let Counters { sums, last } = counted.unwrap_or(NOTHING_COUNTED);
        Stats { generation, population: 0, sums, last }
    }

    pub fn row(&self) -> Row {
        let population = self.population.try_into().unwrap_or(u64::MAX);
        Row { generation: self.generation, population, changes: self.last }
    }

    #[inline(always)]
    pub fn after(self, generations: u64, last: Option<StepCounts>, population: u128) -> Stats {
        let sums = self.sums.zip(last).map(|(sums, last)| StepCounts {
            born: sums.born.saturating_add(last.born),
            survived: sums.survived.saturating_add(last.survived),
            died: sums.died.saturating_add(last.died),
        });
        Stats { generation: self.generation + generations, population, sums, last }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct RunState {
    pub board: Snapshot,
    pub stats: Stats,
}
