//! Records how many cells are in each state, for the chart. Counting them takes a pass over all cells,
//! so only some generations have a row.

use rules::Rule;
use std::rc::Rc;

/// This is about two for each pixel of the chart. When they are full, every second row is dropped.
const MAX_ROWS: usize = 512;

#[derive(Clone)]
pub struct StateRow {
    pub generation: u64,
    /// The counts from state 1 on.
    pub counts: Rc<[u64]>,
}

#[derive(Clone, Default)]
pub struct StateSeries {
    /// The rule that gives the states their meaning.
    rule: Option<Rule>,
    /// In order of generation. All but the last are at least `min_gap` apart.
    rows: Vec<StateRow>,
    min_gap: u64,
}

impl StateSeries {
    /// There are none if they were counted under another rule.
    pub fn rows(&self, rule: &Rule) -> &[StateRow] {
        if self.rule.as_ref() == Some(rule) { &self.rows } else { &[] }
    }

    /// Returns how many times the usual gap lies between the last row and a later generation. It is
    /// `None` if the generation is not later.
    pub fn gaps_until(&self, rule: &Rule, generation: u64) -> Option<u64> {
        let Some(last) = self.rows(rule).last() else { return Some(u64::MAX) };
        (generation > last.generation).then(|| (generation - last.generation) / self.min_gap.max(1))
    }

    /// The row must be later than all others of its rule.
    pub fn push(&mut self, rule: &Rule, row: StateRow) {
        if self.rows(rule).is_empty() {
            *self = StateSeries { rule: Some(rule.clone()), ..StateSeries::default() };
        }
        if let [.., before, last] = &self.rows[..]
            && last.generation - before.generation < self.min_gap
        {
            self.rows.pop();
        }
        if self.rows.len() == MAX_ROWS {
            self.min_gap = 2 * (row.generation - self.rows[0].generation) / MAX_ROWS as u64;
            self.rows = self.rows.iter().step_by(2).cloned().collect();
        }
        self.rows.push(row);
    }

    /// Drops the rows from a generation on.
    pub fn truncate_from(&mut self, generation: u64) {
        self.rows.retain(|row| row.generation < generation);
        if self.rows.len() < MAX_ROWS / 4 {
            self.min_gap = 0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn series_of(generations: impl Iterator<Item = u64>, rule: &Rule) -> StateSeries {
        let mut series = StateSeries::default();
        for generation in generations {
            series.push(rule, StateRow { generation, counts: [generation, 7].into() });
        }
        series
    }

    fn generations(series: &StateSeries, rule: &Rule) -> Vec<u64> {
        series.rows(rule).iter().map(|row| row.generation).collect()
    }

    #[test]
    fn a_short_run_keeps_every_generation() {
        let series = series_of(5..500, &Rule::LIFE);
        assert_eq!(generations(&series, &Rule::LIFE), Vec::from_iter(5..500));
        assert_eq!([499, 500].map(|at| series.gaps_until(&Rule::LIFE, at)), [None, Some(1)]);
    }

    #[test]
    fn a_long_run_keeps_its_ends_and_rows_that_are_evenly_spread() {
        for last in [512, 513, 3000, 100_000] {
            let series = series_of(0..=last, &Rule::LIFE);
            let kept = generations(&series, &Rule::LIFE);
            assert!((MAX_ROWS / 2..=MAX_ROWS).contains(&kept.len()), "{}", kept.len());
            assert_eq!((kept[0], kept[kept.len() - 1]), (0, last));
            let widest = 2 * last / kept.len() as u64;
            assert!(kept.windows(2).all(|pair| (1..=widest).contains(&(pair[1] - pair[0]))));
            assert!(series.rows(&Rule::LIFE).iter().all(|row| *row.counts == [row.generation, 7]));
        }
    }

    #[test]
    fn another_rule_starts_afresh() {
        let (mut series, other) = (series_of(0..9, &Rule::LIFE), Rule::parse("/2/3").unwrap());
        assert!(series.rows(&other).is_empty() && series.gaps_until(&other, 3).is_some());
        series.push(&other, StateRow { generation: 3, counts: [1, 2].into() });
        assert_eq!(generations(&series, &other), [3]);
        assert!(series.rows(&Rule::LIFE).is_empty());
    }

    #[test]
    fn after_going_far_back_it_keeps_every_generation_again() {
        let mut series = series_of(0..100_000, &Rule::LIFE);
        series.truncate_from(1);
        for generation in 1..5 {
            series.push(&Rule::LIFE, StateRow { generation, counts: [0, 0].into() });
        }
        assert_eq!(generations(&series, &Rule::LIFE), [0, 1, 2, 3, 4]);
    }
}
