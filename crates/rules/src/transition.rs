//! A rule as it applies in one generation.
//!
//! Under B0, all empty space comes alive. As in Golly, the board then shows the cells that differ
//! from that background, and a substitute rule without B0 runs on what is shown. If a cell amid live
//! ones survives, the background is always alive. Otherwise it is alive in odd generations only, and
//! two substitutes alternate.

use crate::geometry::Point;
use crate::rule::{Around, State, states_around};
use crate::{BinaryRule, Lattice, Neighbourhood, Rule, Table};
use serde::{Deserialize, Serialize};

/// What the next step does to the cells that are shown: a rule, and the phase that it is in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transition {
    rule: Rule,
    /// This is `None` if odd and even generations are alike.
    is_odd: Option<bool>,
}

impl BinaryRule {
    pub fn has_b0(&self) -> bool {
        self.is_alive_next(Neighbourhood::EMPTY) && self.lattice != Lattice::RowAbove
    }

    /// Returns whether odd and even generations need different substitutes.
    pub fn alternates(&self) -> bool {
        self.has_b0() && !self.is_alive_next(Neighbourhood::FULL)
    }

    /// Returns whether the cell in the middle is shown as alive in the next generation.
    pub fn shows_alive_next(&self, shown: Neighbourhood, is_odd: bool) -> bool {
        if !self.has_b0() {
            return self.is_alive_next(shown);
        }
        let is_inverted = is_odd || !self.alternates();
        self.is_alive_next(if is_inverted { shown.invert() } else { shown }) == is_odd
    }

    /// Returns the rule without B0 that a step applies. Usually that is the rule itself.
    pub fn substitute(&self, is_odd: bool) -> BinaryRule {
        if !self.has_b0() {
            return *self;
        }
        let is_odd = is_odd && self.alternates();
        BinaryRule { table: Table::from_fn(&|shown| self.shows_alive_next(shown, is_odd)), ..*self }
    }
}

impl Rule {
    pub fn has_b0(&self) -> bool {
        match self {
            Rule::LargerThanLife(rule) => rule.has_b0(),
            _ => self.base().is_some_and(BinaryRule::has_b0),
        }
    }

    /// Returns whether the background is alive in every other generation.
    pub fn alternates(&self) -> bool {
        match self {
            Rule::LargerThanLife(rule) => rule.alternates(),
            _ => self.base().is_some_and(BinaryRule::alternates),
        }
    }

    /// Returns whether this is a one-dimensional rule with an odd number. Under it, three dead cells
    /// give birth, so it is applied to one row at a time and not to all cells.
    pub fn writes_rows(&self) -> bool {
        matches!(self, Rule::Binary(rule) if !rule.has_b0() && rule.is_alive_next(Neighbourhood::EMPTY))
    }

    pub fn transition_at(&self, generation: u64) -> Transition {
        let has_phases = self.alternates() || self.writes_rows();
        Transition { rule: self.clone(), is_odd: has_phases.then_some(generation % 2 == 1) }
    }
}

/// Returns the transition from generation 0.
impl<R: Into<Rule>> From<R> for Transition {
    fn from(rule: R) -> Transition {
        rule.into().transition_at(0)
    }
}

impl Transition {
    #[inline(always)]
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// Returns whether odd and even generations differ. Then equal cells need not have the same future.
    #[inline(always)]
    pub fn has_phases(&self) -> bool {
        self.is_odd.is_some()
    }

    /// Returns whether a rule with phases is in an odd generation. Saved cells must keep this.
    #[inline(always)]
    pub fn is_odd(&self) -> bool {
        self.is_odd == Some(true)
    }

    #[inline(always)]
    pub fn advance(&mut self, generations: u64) {
        self.is_odd = self.is_odd.map(|is_odd| is_odd != (generations % 2 == 1));
    }

    pub fn after(&self, generations: u64) -> Transition {
        let mut later = self.clone();
        later.advance(generations);
        later
    }

    /// Returns the two-state rule without B0 that decides on the next births and survivals, if any.
    pub fn substitute(&self) -> Option<BinaryRule> {
        self.rule.base().map(|base| base.substitute(self.is_odd()))
    }

    /// Returns a cell's next state, given the state at each offset from it.
    pub fn next_state(&self, state_at: &dyn Fn(Point) -> State) -> State {
        match &self.rule {
            Rule::LargerThanLife(rule) => {
                rule.next_state(state_at(Point::default()), rule.sum(state_at), self.is_odd())
            }
            _ => self.next_state_around(&states_around(state_at), &mut 0),
        }
    }

    /// Like [`Transition::next_state`], for a rule of range 1. Adds the cost of searching a table to
    /// `work`, roughly in nanoseconds.
    pub fn next_state_around(&self, around: &Around, work: &mut u64) -> State {
        match &self.rule {
            Rule::Binary(rule) => {
                let alive = Neighbourhood::from_states(around, |state| state == 1);
                rule.shows_alive_next(alive, self.is_odd()).into()
            }
            Rule::Generations(rule) => rule.next_state(around),
            Rule::History(rule) => rule.next_state(around),
            Rule::File(file) => file.next_state(around, work),
            Rule::LargerThanLife(_) => self.next_state(&|at| around[crate::rule::index_around(at)]),
        }
    }
}
