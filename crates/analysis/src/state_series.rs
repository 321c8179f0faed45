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
