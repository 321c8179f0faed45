//! Adapts rules with B0, under which all empty space comes alive.
//!
//! As in Golly, the board then shows the cells that differ from that background, and a substitute
//! rule without B0 runs on what is shown. If a cell amid live ones survives, the background is
//! always alive. Otherwise it is alive in odd generations only, and two substitutes alternate.

use crate::{Neighbourhood, Rule, Table};
use serde::{Deserialize, Serialize};

/// What the next step does to the cells that are shown: a rule, and the phase that it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transition {
    rule: Rule,
    /// This is always `false` unless the rule alternates.
    is_odd: bool,
}

impl Rule {
    pub fn has_b0(&self) -> bool {
        self.is_alive_next(Neighbourhood::EMPTY)
    }

    /// Returns whether odd and even generations need different substitutes.
    #[inline(always)]
    pub fn alternates(&self) -> bool {
        self.has_b0() && !self.is_alive_next(Neighbourhood::FULL)
    }

    pub fn transition_at(self, generation: u64) -> Transition {
        Transition::from(self).after(generation)
    }
}

/// Returns the transition from generation 0.
impl From<Rule> for Transition {
    fn from(rule: Rule) -> Transition {
        Transition { rule, is_odd: false }
    }
}

impl Transition {
    #[inline(always)]
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// Returns whether an alternating rule is in an odd generation. Saved cells must keep this.
    pub fn is_odd(&self) -> bool {
        self.is_odd
    }

    pub fn after(self, generations: u64) -> Transition {
        let flips = generations % 2 == 1 && self.rule.alternates();
        Transition { is_odd: self.is_odd != flips, ..self }
    }

    /// Returns whether the cell in the middle is shown as alive in the next generation.
    pub fn is_alive_next(&self, shown: Neighbourhood) -> bool {
        let is_inverted = self.is_odd || self.rule.has_b0() && !self.rule.alternates();
        let will_be_inverted = !self.is_odd && self.rule.has_b0();
        self.rule.is_alive_next(if is_inverted { shown.invert() } else { shown })
            != will_be_inverted
    }

    /// Returns the rule without B0 that the next step applies. Usually that is the rule itself.
    pub fn substitute(&self) -> Rule {
        if !self.rule.has_b0() {
            return self.rule;
        }
        Rule { table: Table::from_fn(&|shown| self.is_alive_next(shown)), ..self.rule }
    }
}
