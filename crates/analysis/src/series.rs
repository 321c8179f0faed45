//! The counts of each generation, for the chart and the CSV file.

use engine::StepCounts;

/// About 1.5 MiB. Past this, every second row goes.
const MOST_ROWS: usize = 1 << 15;
/// So many are put aside first, for a run that is taken up again near its start.
const EARLY_ROWS: usize = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub generation: u64,
    pub population: u64,
    /// Of the step that led here; unknown after a jump.
    pub changes: Option<StepCounts>,
}

#[derive(Clone, Debug, Default)]
pub struct Series {
    rows: Vec<Row>,
    /// Rows closer to the one before than this are left out.
    gap: u64,
    early: Vec<Row>,
}

impl Series {
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    #[inline(always)]
    pub fn wants(&self, generation: u64) -> bool {
        self.rows.last().is_none_or(|last| generation - last.generation >= self.gap)
    }

    pub fn push(&mut self, row: Row) {
        while self.rows.len() == MOST_ROWS {
            self.thin();
        }
        if self.wants(row.generation) {
            self.rows.push(row);
        }
    }

    fn thin(&mut self) {
        if self.early.is_empty() {
            self.early = self.rows[..EARLY_ROWS].to_vec();
        }
        self.gap = self.gap.max(1) * 2;
        let mut due = 0;
        self.rows.retain(|row| {
            let keep = row.generation >= due;
            if keep {
                due = row.generation + self.gap;
            }
            keep
        });
    }

    /// The run that goes on from there is counted in full again.
    pub fn forget_from(&mut self, generation: u64) {
        let count_before =
            |rows: &[Row], generation| rows.partition_point(|row| row.generation < generation);
        self.rows.truncate(count_before(&self.rows, generation));
        if let Some(last) = self.early.last().filter(|_| self.rows.len() < MOST_ROWS / 2) {
            let thinned = ..count_before(&self.rows, last.generation + 1);
            self.early.truncate(count_before(&self.early, generation));
            self.rows.splice(thinned, std::mem::take(&mut self.early));
            self.gap = 0;
        }
    }

    pub fn bytes(&self) -> usize {
        (self.rows.capacity() + self.early.capacity()) * size_of::<Row>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_keeps_evenly_spaced_rows_in_bounded_memory() {
        let mut series = Series::default();
        for generation in 0..1_000_000 {
            series.push(Row { generation, population: generation * 3, changes: None });
        }
        assert!(series.bytes() <= (MOST_ROWS + EARLY_ROWS) * size_of::<Row>());
        let expected: Vec<_> = (0..1_000_000).step_by(32).map(|at| (at, at * 3)).collect();
        let kept: Vec<_> =
            series.rows().iter().map(|row| (row.generation, row.population)).collect();
        assert_eq!(kept, expected);
    }
}
