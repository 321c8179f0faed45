//! [`Rule`], a rule of any family, and what the rest of the app needs to know about its states.

use crate::geometry::{Point, point};
use crate::{BinaryRule, Generations, History, LargerThanLife, Lattice, RuleFile};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// A cell's state. Empty space is in state 0.
pub type State = u8;

pub const MAX_STATES: usize = 256;

/// The states of a cell and the eight around it, row by row.
pub type Around = [State; 9];

/// Returns the index in [`Around`] of the cell at an offset from the centre.
pub fn index_around(Point { x, y }: Point) -> usize {
    (3 * y + x + 4) as usize
}

/// Builds an [`Around`] by asking for the state at each offset from the centre.
pub fn states_around(state_at: &dyn Fn(Point) -> State) -> Around {
    std::array::from_fn(|index| state_at(point(index as i64 % 3 - 1, index as i64 / 3 - 1)))
}

/// Cloning is cheap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    Binary(BinaryRule),
    Generations(Generations),
    History(History),
    LargerThanLife(Rc<LargerThanLife>),
    File(Rc<RuleFile>),
}

impl From<BinaryRule> for Rule {
    fn from(rule: BinaryRule) -> Rule {
        Rule::Binary(rule)
    }
}

impl Rule {
    pub const LIFE: Rule = Rule::Binary(BinaryRule::LIFE);

    pub fn is_life(&self) -> bool {
        matches!(self, Rule::Binary(BinaryRule::LIFE))
    }

    /// Returns the number of states, from 2 to [`MAX_STATES`].
    pub fn states(&self) -> usize {
        match self {
            Rule::Binary(_) => 2,
            Rule::Generations(rule) => rule.states,
            Rule::History(rule) => rule.states(),
            Rule::LargerThanLife(rule) => rule.states,
            Rule::File(file) => file.states,
        }
    }

    /// Returns how far away a cell's furthest neighbours lie.
    pub fn range(&self) -> i64 {
        if let Rule::LargerThanLife(rule) = self { rule.range } else { 1 }
    }

    /// Under Larger than Life this says only whether the cells are squares or hexagons.
    pub fn lattice(&self) -> Lattice {
        match self {
            Rule::Binary(base)
            | Rule::Generations(Generations { base, .. })
            | Rule::History(History { base, .. }) => base.lattice(),
            Rule::LargerThanLife(rule) if rule.is_hexagonal => Lattice::Hexagonal,
            Rule::LargerThanLife(_) => Lattice::Moore,
            Rule::File(file) => file.lattice(),
        }
    }

    pub fn is_hexagonal(&self) -> bool {
        self.lattice() == Lattice::Hexagonal
    }

    /// Returns whether the cell at an offset within the range counts as a neighbour.
    pub fn is_neighbour(&self, offset: Point) -> bool {
        offset != point(0, 0)
            && match self {
                Rule::LargerThanLife(rule) => rule.weight(offset) != 0,
                Rule::File(file) => file.neighbours().contains(&offset),
                _ => self.lattice().cells().has(offset),
            }
    }

    /// Returns the same rule as a table of bits, if it has two states and looks at 3x3 cells.
    pub fn as_binary(&self) -> Option<&BinaryRule> {
        match self {
            Rule::Binary(rule) => Some(rule),
            Rule::File(file) => file.binary.as_ref(),
            _ => None,
        }
    }

    /// Returns the two-state rule that decides on birth and survival, if there is one.
    pub fn base(&self) -> Option<&BinaryRule> {
        match self {
            Rule::Generations(Generations { base, .. }) | Rule::History(History { base, .. }) => {
                Some(base)
            }
            _ => self.as_binary(),
        }
    }

    /// Returns the rule of the same family with another base, or `None` if that family forbids it.
    pub fn with_base(&self, base: BinaryRule) -> Option<Rule> {
        match self {
            Rule::Generations(rule) => Generations::rule(base, rule.states).ok(),
            Rule::History(rule) => History::rule(base, rule.is_super).ok(),
            _ => Some(base.into()),
        }
    }

    /// Returns the bits of which a state has at least one if its cell counts towards the population.
    #[inline(always)]
    pub fn live_bits(&self) -> State {
        if matches!(self, Rule::History(_)) { 1 } else { State::MAX }
    }

    #[inline(always)]
    pub fn is_live(&self, state: State) -> bool {
        state & self.live_bits() != 0
    }

    /// Like [`Rule::is_live`], but a dying cell does not count.
    pub fn counts_as_neighbour(&self, state: State) -> bool {
        if self.has_dying_states() { state == 1 } else { self.is_live(state) }
    }

    /// Returns the binary rule that the live cells follow, if there is one. Under History and Super
    /// they follow it only where there are no walls.
    pub fn without_markings(&self) -> Option<BinaryRule> {
        self.base().copied().filter(|_| self.is_alive_or_dead() && !self.writes_rows())
    }

    /// Returns whether each cell is either alive or dead. Only then are there births and deaths.
    pub fn is_alive_or_dead(&self) -> bool {
        self.states() == 2 || matches!(self, Rule::History(_))
    }

    /// Returns whether the states from 2 on are those of a cell that is dying.
    pub fn has_dying_states(&self) -> bool {
        matches!(self, Rule::Generations(_) | Rule::LargerThanLife(_)) && self.states() > 2
    }

    /// Returns what a state of the rule `from` becomes when the board changes to this rule.
    pub fn convert_state(&self, state: State, from: &Rule) -> State {
        let exists = usize::from(state) < self.states();
        match (from, self) {
            (Rule::History(_), Rule::History(_)) if exists => state,
            (Rule::History(_), _) => state & 1,
            _ if from.has_dying_states() && state > 1 => {
                if exists && !matches!(self, Rule::History(_)) { state } else { 0 }
            }
            (_, Rule::History(_)) => state.min(1),
            // As in Golly, a state that the rule lacks becomes its highest.
            _ => usize::from(state).min(self.states() - 1) as State,
        }
    }
}
