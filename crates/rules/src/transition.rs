//! Rules with B0, under which all empty space comes alive.
//!
//! As in Golly, the board then shows the cells that differ from that background, and a substitute
//! without B0 runs on what is shown. If a cell amid live ones survives, the background is always
//! alive. Otherwise it is alive in odd generations only, and two substitutes take turns.

use crate::Rule;
use crate::neighbourhood::Neighbourhood;
use crate::table::Table;

/// What the next step does to the cells that are shown: a rule, and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transition {
    rule: Rule,
    /// Only if substitutes take turns.
    is_odd: bool,
}

impl Rule {
    pub fn has_b0(&self) -> bool {
        self.lives(Neighbourhood::EMPTY)
    }

    /// Whether odd generations fare otherwise than even ones.
    #[inline(always)]
    pub fn alternates(&self) -> bool {
        self.has_b0() && !self.lives(Neighbourhood::FULL)
    }

    pub fn in_generation(self, generation: u64) -> Transition {
        Transition::from(self).after(generation)
    }
}

/// In generation 0.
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

    /// A pattern must keep this to behave as it does.
    pub fn is_odd(&self) -> bool {
        self.is_odd
    }

    pub fn after(self, generations: u64) -> Transition {
        let flips = generations % 2 == 1 && self.rule.alternates();
        Transition { is_odd: self.is_odd != flips, ..self }
    }

    pub fn lives(&self, shown: Neighbourhood) -> bool {
        let is_inverted = self.is_odd || self.rule.has_b0() && !self.rule.alternates();
        let will_be_inverted = !self.is_odd && self.rule.has_b0();
        self.rule.lives(if is_inverted { shown.inverted() } else { shown }) != will_be_inverted
    }

    /// The rule itself, unless it has B0.
    pub fn substitute(&self) -> Rule {
        match self.rule.has_b0() {
            true => Rule { table: Table::of(&|shown| self.lives(shown)), ..self.rule },
            false => self.rule,
        }
    }
}
