//! The counts of each generation, for the chart and the CSV file.

use crate::engine::Changes;

/// About 1.5 MiB. Past this, every second row goes.
const MOST_ROWS: usize = 1 << 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub generation: u64,
    pub population: u64,
    /// Of the step that led here; unknown after a jump.
    pub changes: Option<Changes>,
}

#[derive(Clone, Debug, Default)]
pub struct Series {
    rows: Vec<Row>,
    /// Rows closer to the one before than this are left out.
    gap: u64,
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

    pub fn forget_from(&mut self, generation: u64) {
        self.rows.truncate(self.rows.partition_point(|row| row.generation < generation));
    }

    pub fn bytes(&self) -> usize {
        self.rows.capacity() * size_of::<Row>()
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
        assert!(series.bytes() <= MOST_ROWS * size_of::<Row>());
        let expected: Vec<_> = (0..1_000_000).step_by(32).map(|at| (at, at * 3)).collect();
        let kept: Vec<_> =
            series.rows().iter().map(|row| (row.generation, row.population)).collect();
        assert_eq!(kept, expected);
    }
}
