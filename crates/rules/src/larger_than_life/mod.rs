//! Larger than Life and HROT, which count the live cells within a range of up to 500. With more than
//! two states, cells die slowly as under Generations.

mod notation;
mod shape;

pub(crate) use notation::parse;

use crate::generations::next_with_dying;
use crate::geometry::{Point, offsets_within};
use crate::rule::State;
use serde::{Deserialize, Serialize};
use shape::Shape;
use std::ops::RangeInclusive;

pub type Counts = Vec<RangeInclusive<i64>>;

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LargerThanLife {
    pub range: i64,
    pub states: usize,
    pub is_hexagonal: bool,
    shape: Shape,
    /// What a neighbour in each state adds to the count, before its place's weight.
    pub state_weights: Vec<u8>,
    /// The counts as the rule is written. See [`LargerThanLife::written_count`].
    pub birth: Counts,
    pub survival: Counts,
    /// Whether a live cell counts itself in the written counts.
    pub counts_itself: bool,
    /// The sums of the negative and of the positive weights, the centre's included.
    weight_sums: [i64; 2],
    /// The rule as Golly writes it.
    pub(crate) text: String,
}

impl LargerThanLife {
    /// Returns how often the cell at an offset counts. The centre counts as a neighbour does, because
    /// a shape without a hole is quicker to add up.
    pub fn weight(&self, offset: Point) -> i64 {
        let is_within_range = offset.x.abs().max(offset.y.abs()) <= self.range;
        if is_within_range { self.shape.weight(offset, self.range) } else { 0 }
    }

    /// Returns the weighted sum over a cell's surroundings, given the state at each offset.
    pub fn sum(&self, state_at: &dyn Fn(Point) -> State) -> i64 {
        let value = |at| self.weight(at) * i64::from(self.state_weights[usize::from(state_at(at))]);
        offsets_within(self.range).map(value).sum()
    }

    /// Returns the sums that are possible at all.
    pub fn possible_sums(&self) -> RangeInclusive<i64> {
        let max = self.state_weights.iter().copied().max().map_or(0, i64::from);
        self.weight_sums[0] * max..=self.weight_sums[1] * max
    }

    /// Returns the sum where all cells are in the same state.
    pub(crate) fn uniform_sum(&self, state: State) -> i64 {
        let [negative, positive] = self.weight_sums;
        (negative + positive) * i64::from(self.state_weights[usize::from(state)])
    }

    /// Turns a cell's sum into the number that the rule's lists speak of.
    pub fn written_count(&self, alive: bool, sum: i64) -> i64 {
        sum - i64::from(alive && !self.counts_itself)
    }

    pub(crate) fn is_alive_next(&self, alive: bool, sum: i64) -> bool {
        let (counts, count) =
            (if alive { &self.survival } else { &self.birth }, self.written_count(alive, sum));
        counts.iter().any(|counts| counts.contains(&count))
    }

    pub(crate) fn has_b0(&self) -> bool {
        self.is_alive_next(false, self.uniform_sum(0))
    }

    pub(crate) fn alternates(&self) -> bool {
        self.has_b0() && !self.is_alive_next(true, self.uniform_sum(1))
    }

    /// Like `is_alive_next`, but under B0 for the cells that differ from the background.
    fn shows_alive_next(&self, alive: bool, sum: i64, is_odd: bool) -> bool {
        let is_inverted = is_odd || self.has_b0() && !self.alternates();
        let true_sum = if is_inverted { self.inverted_sum(sum) } else { sum };
        self.is_alive_next(alive != is_inverted, true_sum) != (!is_odd && self.has_b0())
    }

    fn inverted_sum(&self, sum: i64) -> i64 {
        self.uniform_sum(0) + self.uniform_sum(1) - sum
    }

    pub(crate) fn next_state(&self, state: State, sum: i64, is_odd: bool) -> State {
        next_with_dying(state, self.shows_alive_next(state == 1, sum, is_odd), self.states)
    }

    /// Returns the sums with which a cell that is shown as dead, or as alive, is shown as alive next.
    pub fn sums_that_live(&self, alive: bool, is_odd: bool) -> Counts {
        // The answer can change only near the ends of the written lists.
        let possible = self.possible_sums();
        let ends = self.birth.iter().chain(&self.survival).flat_map(|it| [*it.start(), *it.end()]);
        let mut starts = vec![*possible.start()];
        for end in ends.flat_map(|end| [end, self.inverted_sum(end)]) {
            starts.extend((end - 1..=end + 2).filter(|sum| possible.contains(sum)));
        }
        starts.sort_unstable();
        starts.dedup();
        starts.push(possible.end() + 1);
        let lives = |pair: &&[i64]| self.shows_alive_next(alive, pair[0], is_odd);
        merge(starts.windows(2).filter(lives).map(|pair| pair[0]..=pair[1] - 1).collect())
    }
}

/// Sorts ranges, and joins those that touch.
fn merge(mut ranges: Counts) -> Counts {
    ranges.sort_unstable_by_key(|range| *range.start());
    ranges.dedup_by(|next, last| {
        let touches = *next.start() <= last.end() + 1;
        if touches {
            *last = *last.start()..=*last.end().max(next.end());
        }
        touches
    });
    ranges
}
