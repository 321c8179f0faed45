//! History and Super rules, as in `LifeHistory` and `B36/S23Super`. Cells in odd states are alive
//! and follow the base rule. The states add markings, and only the wall changes what happens.
//!
//! ```text
//! History   1 alive    2 was alive    3, 4 marked    5 alive from the start    6 wall
//! Super     7, 8 end a trail    9 to 12 two more trails    13 to 25 leave none, or are labels
//! ```

use crate::rule::{Around, State, index_around};
use crate::rulestring::error::{Problem, UnsupportedKind};
use crate::{BinaryRule, Lattice, Neighbourhood, Rule};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A wall is never born, and kills the live cells that it touches.
pub const WALL: State = 6;

/// Live cells from this state on leave no trail.
const FIRST_WITHOUT_TRAIL: State = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    pub base: BinaryRule,
    pub is_super: bool,
}

/// One bit for each state that occurs among a cell's neighbours.
type StateSet = u32;

const ODD_STATES: StateSet = 0xaaaa_aaaa;

impl History {
    pub(crate) fn rule(base: BinaryRule, is_super: bool) -> Result<Rule, Problem> {
        if base.lattice() == Lattice::RowAbove {
            return Err(UnsupportedKind::UnknownRule.into());
        }
        if base.alternates() {
            return Err(UnsupportedKind::FillsEmptySpace.into());
        }
        Ok(Rule::History(History { base, is_super }))
    }

    pub fn states(&self) -> usize {
        if self.is_super { 26 } else { 7 }
    }

    fn neighbour_states(&self, around: &Around) -> StateSet {
        let neighbours = self.base.lattice().cells().neighbours();
        neighbours.fold(0, |set, offset| set | 1 << around[index_around(offset)])
    }

    pub fn touches_wall(&self, around: &Around) -> bool {
        self.neighbour_states(around) & 1 << WALL != 0
    }

    pub(crate) fn next_state(&self, around: &Around) -> State {
        let (state, alive) = (around[4], Neighbourhood::from_states(around, |it| it % 2 == 1));
        let (neighbours, touches_wall) = (self.neighbour_states(around), self.touches_wall(around));
        match (state, alive.is_alive(), self.base.shows_alive_next(alive, false)) {
            (WALL, ..) => WALL,
            (7 | 8 | FIRST_WITHOUT_TRAIL.., ..) if touches_wall => 0,
            (_, true, true) if !touches_wall => state,
            (5, true, _) => 4,
            (FIRST_WITHOUT_TRAIL.., true, _) => 0,
            (_, true, _) => state + 1,
            (4 | 8, false, true) => state - 1,
            (_, false, true) => newborn_state(neighbours & ODD_STATES),
            (_, false, false) => next_label(state, neighbours),
        }
    }
}

/// A newborn cell takes after its parents if they agree.
fn newborn_state(parents: StateSet) -> State {
    let highest = parents.checked_ilog2().unwrap_or(0) as State;
    let others = parents & !(1 << highest);
    let marking = if highest >= FIRST_WITHOUT_TRAIL { 3 } else { 7 };
    let without_trail: StateSet = 1 << 7 | !0 << FIRST_WITHOUT_TRAIL;
    if highest >= 9 && others & !(1 << marking) == 0 {
        highest
    } else if parents != 0 && parents & !without_trail == 0 {
        FIRST_WITHOUT_TRAIL
    } else {
        1
    }
}

/// Super's labels are dead cells that vanish, change colour or appear when they are touched.
fn next_label(state: State, neighbours: StateSet) -> State {
    let (touched_by, next) = match state {
        14 => return 0,
        16 => (ODD_STATES | 1 << 14, 14),
        18 => (1 << 22, 22),
        20 => (1 << 18, 18),
        22 => (1 << 20, 20),
        24 => (ODD_STATES | 1 << 14 | 1 << 18, 18),
        _ => return state,
    };
    if neighbours & touched_by != 0 { next } else { state }
}

/// Splits `LifeHistory` into the base's text, and whether the suffix is `Super`.
pub(crate) fn split_suffix(text: &str) -> Option<(&str, bool)> {
    [("history", false), ("super", true)].into_iter().find_map(|(suffix, is_super)| {
        let (base, end) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
        end.eq_ignore_ascii_case(suffix).then_some((base, is_super))
    })
}

impl fmt::Display for History {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let suffix = if self.is_super { "Super" } else { "History" };
        match self.base {
            BinaryRule::LIFE => write!(out, "Life{suffix}"),
            base => write!(out, "{base}{suffix}"),
        }
    }
}
