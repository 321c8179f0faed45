//! Records the population of each generation, for the chart and the CSV file.

use engine::StepCounts;

/// These take about 1.5 MiB. When they are full, every second row is dropped.
const MAX_ROWS: usize = 1 << 15;
/// This many rows are saved in full before that, in case the run is rewound to near its start.
const EARLY_ROWS: usize = 2048;

/// The counts of one generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeriesRow {
    pub generation: u64,
    pub population: u64,
    /// The counts of the step that led here. They are unknown after a jump.
    pub counts: Option<StepCounts>,
}

/// Rows in order of generation, which grow sparser as a run gets long.
#[derive(Clone, Debug, Default)]
pub struct Series {
    rows: Vec<SeriesRow>,
    /// Rows closer to the one before than this are left out.
    min_gap: u64,
    early: Vec<SeriesRow>,
}

impl Series {
    pub fn rows(&self) -> &[SeriesRow] {
        &self.rows
    }

    /// Returns whether [`Series::push`] would keep a row for this generation.
    #[inline(always)]
    pub fn is_due(&self, generation: u64) -> bool {
        self.rows.last().is_none_or(|last| generation - last.generation >= self.min_gap)
    }

    #[inline(always)]
    pub fn push(&mut self, row: SeriesRow) {
        while self.rows.len() == MAX_ROWS {
            self.thin_out();
        }
        if self.is_due(row.generation) {
            self.rows.push(row);
        }
    }

    #[cold]
    fn thin_out(&mut self) {
        if self.early.is_empty() {
            self.early = self.rows[..EARLY_ROWS].to_vec();
        }
        self.min_gap = self.min_gap.max(1) * 2;
        let mut due = 0;
        self.rows.retain(|row| {
            let keep = row.generation >= due;
            if keep {
                due = row.generation + self.min_gap;
            }
            keep
        });
    }

    /// Drops the rows from a generation on. If that leaves room, every generation is recorded again.
    pub fn truncate_from(&mut self, generation: u64) {
        let count_before = |rows: &[SeriesRow], generation| {
            rows.partition_point(|row| row.generation < generation)
        };
        self.rows.truncate(count_before(&self.rows, generation));
        if self.rows.len() < MAX_ROWS / 2
            && let Some(last) = self.early.last()
        {
            let thinned = ..count_before(&self.rows, last.generation + 1);
            self.early.truncate(count_before(&self.early, generation));
            self.rows.splice(thinned, std::mem::take(&mut self.early));
            self.min_gap = 0;
        }
    }

    pub fn bytes(&self) -> usize {
        (self.rows.capacity() + self.early.capacity()) * size_of::<SeriesRow>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_keeps_evenly_spaced_rows_in_bounded_memory() {
        let mut series = Series::default();
        for generation in 0..1_000_000 {
            series.push(SeriesRow { generation, population: generation * 3, counts: None });
        }
        assert!(series.bytes() <= (MAX_ROWS + EARLY_ROWS) * size_of::<SeriesRow>());
        let expected: Vec<_> = (0..1_000_000).step_by(32).map(|at| (at, at * 3)).collect();
        let kept: Vec<_> =
            series.rows().iter().map(|row| (row.generation, row.population)).collect();
        assert_eq!(kept, expected);
    }
}
