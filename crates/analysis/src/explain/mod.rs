//! Explains why one cell takes its next state.

#[cfg(test)]
mod tests;

use engine::Universe;
use rules::geometry::Point;
use rules::{
    Around, BinaryRule, BuiltIn, LargerThanLife, Lattice, Neighbourhood, Quote, Rule, RuleFile,
    State, StateName, WALL, states_around,
};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    Born,
    Survives,
    Dies,
    StaysDead,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum FateReason {
    IsBorn {
        neighbours: u32,
    },
    Survives {
        neighbours: u32,
    },
    StaysDead {
        neighbours: u32,
    },
    DiesOfLoneliness {
        neighbours: u32,
    },
    DiesOfOvercrowding {
        neighbours: u32,
    },
    DiesByRule {
        neighbours: u32,
    },
    /// The same number of neighbours in other places would give another fate.
    ByArrangement {
        neighbours: u32,
        arrangement: String,
        fate: Fate,
    },
    /// Under Larger than Life. `counts` are those that lead to birth, or to survival.
    ByCount {
        count: i64,
        range: i64,
        counts: String,
        fate: Fate,
    },
    NotInNextRow,
    /// With more than two states, one of these two holds the reason.
    ChangesState {
        from: StateName,
        to: StateName,
        reason: Box<FateReason>,
    },
    KeepsState {
        state: StateName,
        reason: Box<FateReason>,
    },
    KeepsDying,
    NeverChangesState,
    TouchesWall,
    AlwaysChangesState,
    BesideHeads {
        heads: usize,
    },
    AntTurnsRight,
    AntTurnsLeft,
    AntArrives,
    NoAntArrives,
    ByTransition {
        text: Quote,
    },
    NoTransition,
    ByTree,
}

/// A cell's neighbours, and what they make of it in the next generation.
#[derive(Clone, Copy)]
pub struct Explanation<'a> {
    pub state: State,
    pub next: State,
    /// A dying cell is not alive here, since it does not count as a neighbour.
    pub alive: bool,
    pub fate: Fate,
    /// The live cells among the eight that touch this one.
    pub neighbourhood: Neighbourhood,
    universe: &'a Universe,
    cell: Point,
}

/// Explains what the next step will do to a cell.
pub fn explain(universe: &Universe, cell: Point) -> Explanation<'_> {
    let (rule, around) = (universe.rule(), universe.neighbourhood(cell));
    let (state, next) = match rule.as_binary().filter(|_| !rule.writes_rows()) {
        // The overlays explain every cell in view, so this case does not read the cells again.
        Some(binary) => {
            let lives = binary.shows_alive_next(around, universe.transition().is_odd());
            (around.is_alive().into(), lives.into())
        }
        None => (universe.state(cell), universe.next_state(cell)),
    };
    let fate = match (around.is_alive(), rule.counts_as_neighbour(next)) {
        (false, true) => Fate::Born,
        (true, true) => Fate::Survives,
        (true, false) => Fate::Dies,
        (false, false) => Fate::StaysDead,
    };
    Explanation {
        state,
        next,
        alive: around.is_alive(),
        fate,
        neighbourhood: around,
        universe,
        cell,
    }
}

impl Explanation<'_> {
    fn state_at(&self, offset: Point) -> State {
        self.universe.state_across_edges(self.cell + offset)
    }

    fn around(&self) -> Around {
        states_around(&|offset| self.state_at(offset))
    }

    /// Returns the number of live neighbours, or under Larger than Life the count that the rule uses.
    pub fn neighbours(&self) -> i64 {
        match self.universe.rule() {
            Rule::LargerThanLife(rule) => {
                rule.written_count(self.alive, rule.sum(&|at| self.state_at(at)))
            }
            rule => {
                self.neighbourhood.neighbours().filter(|&at| rule.is_neighbour(at)).count() as i64
            }
        }
    }

    /// Returns whether the rule's counts for birth and survival apply to this cell.
    pub fn depends_on_neighbours(&self) -> bool {
        use FateReason::*;
        !matches!(self.cause(), KeepsDying | NotInNextRow | NeverChangesState | TouchesWall)
    }

    /// Returns the name of the neighbours' arrangement, unless their number alone decides.
    pub fn arrangement(&self) -> Option<String> {
        let rule = self.universe.transition().substitute()?;
        let [may_live, must_live] = rule
            .possible_and_certain_counts()
            .map(|counts| counts.is_alive_next(self.alive, self.neighbourhood.count()));
        let depends_on_row_above = rule.lattice() == Lattice::RowAbove && !self.alive;
        (may_live != must_live || depends_on_row_above)
            .then(|| rule.arrangement_name(self.neighbourhood))
    }

    /// Returns the message that gives the reason for the cell's next state.
    pub fn reason(&self) -> FateReason {
        let (rule, reason) = (self.universe.rule(), self.cause());
        let [from, to] = [self.state, self.next].map(|state| rule.state_name(state));
        match rule.states() {
            2 => reason,
            _ if self.state == self.next => {
                FateReason::KeepsState { state: from, reason: reason.into() }
            }
            _ => FateReason::ChangesState { from, to, reason: reason.into() },
        }
    }

    fn cause(&self) -> FateReason {
        let rule = self.universe.rule();
        match (rule, self.universe.transition().substitute()) {
            _ if rule.has_dying_states() && self.state > 1 => FateReason::KeepsDying,
            _ if rule.writes_rows() && !self.alive && !self.universe.is_in_next_row(self.cell) => {
                FateReason::NotInNextRow
            }
            (Rule::History(_), _) if self.state == WALL => FateReason::NeverChangesState,
            // A wall kills live cells, and wipes out some of Super's labels.
            (Rule::History(history), _)
                if history.touches_wall(&self.around())
                    && (self.alive || self.state > 0 && self.next == 0) =>
            {
                FateReason::TouchesWall
            }
            (Rule::LargerThanLife(rule), _) => self.by_count(rule),
            (Rule::File(file), None) => self.by_file(file),
            (_, base) => self.by_neighbours(&base.unwrap_or(BinaryRule::LIFE)),
        }
    }

    fn by_neighbours(&self, rule: &BinaryRule) -> FateReason {
        let (neighbours, fate) = (self.neighbourhood.count(), self.fate);
        if let Some(arrangement) = self.arrangement() {
            return FateReason::ByArrangement { neighbours, arrangement, fate };
        }
        let [rule, _] = rule.possible_and_certain_counts();
        let survives_with_fewer = rule.survival & ((1 << neighbours) - 1) != 0;
        let survives_with_more = rule.survival >> neighbours != 0;
        match (fate, survives_with_fewer, survives_with_more) {
            (Fate::Born, ..) => FateReason::IsBorn { neighbours },
            (Fate::Survives, ..) => FateReason::Survives { neighbours },
            (Fate::StaysDead, ..) => FateReason::StaysDead { neighbours },
            (Fate::Dies, false, true) => FateReason::DiesOfLoneliness { neighbours },
            (Fate::Dies, true, false) => FateReason::DiesOfOvercrowding { neighbours },
            // In a gap between two counts that survive, or if none does, neither word is true.
            (Fate::Dies, ..) => FateReason::DiesByRule { neighbours },
        }
    }

    fn by_count(&self, rule: &LargerThanLife) -> FateReason {
        let sums = rule.sums_that_live(self.alive, self.universe.transition().is_odd());
        let texts = sums.into_iter().map(|sums| {
            let [min, max] =
                [*sums.start(), *sums.end()].map(|sum| rule.written_count(self.alive, sum));
            if min == max { min.to_string() } else { format!("{min}–{max}") }
        });
        let counts = Vec::from_iter(texts).join(", ");
        let counts = if counts.is_empty() { "–".into() } else { counts };
        FateReason::ByCount { count: self.neighbours(), range: rule.range, counts, fate: self.fate }
    }

    fn by_file(&self, file: &RuleFile) -> FateReason {
        let around = self.around();
        match (file.built_in, self.state) {
            (None, _) if !file.has_table() => FateReason::ByTree,
            (None, _) => {
                file.matching_transition(&around).map_or(FateReason::NoTransition, |text| {
                    FateReason::ByTransition { text: Quote::new(text) }
                })
            }
            (Some(BuiltIn::Wireworld), 0) => FateReason::NeverChangesState,
            (Some(BuiltIn::Wireworld), 1 | 2) => FateReason::AlwaysChangesState,
            (Some(BuiltIn::Wireworld), _) => FateReason::BesideHeads {
                heads: around.iter().filter(|&&state| state == 1).count(),
            },
            (Some(BuiltIn::LangtonsAnt), 0 | 1) if self.next > 1 => FateReason::AntArrives,
            (Some(BuiltIn::LangtonsAnt), 0 | 1) => FateReason::NoAntArrives,
            (Some(BuiltIn::LangtonsAnt), 2..=5) => FateReason::AntTurnsRight,
            (Some(BuiltIn::LangtonsAnt), _) => FateReason::AntTurnsLeft,
        }
    }
}
