//! Finds a small circuit for a rule's table, by building a decision diagram.
//!
//! It splits the neighbourhoods by the signal that best separates life from death, and repeats that
//! with each half. A half cares only about its own neighbourhoods, so it can reuse any signal that
//! is right for those. That keeps the diagram far smaller than one which must test the nine cells
//! in a fixed order.

use rules::Table;

/// The numbers of three signals; inputs are numbered first, then each gate's output. The gate
/// outputs the second where the first is set, and the third elsewhere.
pub type Gate = [usize; 3];

/// The first two inputs are the constants.
pub const NEVER: usize = 0;
pub const ALWAYS: usize = 1;

/// The neighbourhoods in which a signal must be set, and clear. In the others it may be either.
#[derive(Clone, Copy)]
struct Requirement {
    set: Table,
    clear: Table,
}

fn combine(one: &Table, other: &Table, how: impl Fn(u64, u64) -> u64) -> Table {
    Table(std::array::from_fn(|word| how(one.0[word], other.0[word])))
}

impl Requirement {
    /// Returns the part of the requirement where `by` is set, and the part where it is clear.
    fn split(&self, by: &Table) -> [Requirement; 2] {
        [0, !0].map(|flip| {
            let part = |table| combine(table, by, |own, by| own & (by ^ flip));
            Requirement { set: part(&self.set), clear: part(&self.clear) }
        })
    }

    fn is_met_by(&self, signal: &Table) -> bool {
        (0..8).all(|at| self.set.0[at] & !signal.0[at] | self.clear.0[at] & signal.0[at] == 0)
    }

    fn sizes(&self) -> [u32; 2] {
        [self.set, self.clear].map(|table| table.0.iter().map(|word| word.count_ones()).sum())
    }
}

/// Estimates how hard a requirement is from its numbers of set and clear neighbourhoods.
type Heuristic = fn(f32, f32) -> f32;

/// Several are tried, because none is best for all rules.
const HEURISTICS: [Heuristic; 4] = [
    |set, clear| (set * clear).sqrt(),
    |set, clear| set * clear / (set + clear),
    |set, clear| (set * clear).sqrt().sqrt(),
    |set, clear| set.min(clear).sqrt() + 0.01 * (set + clear),
];

/// No further heuristic is tried after this many gates in all, which take a few milliseconds.
const MAX_GATES_TRIED: usize = 150;

struct Diagram {
    signals: Vec<Table>,
    gates: Vec<Gate>,
    heuristic: Heuristic,
}

/// Returns several circuits for a table, each as its gates and the number of its output signal. The
/// inputs must tell all neighbourhoods apart.
pub fn candidates(inputs: &[Table], table: &Table) -> Vec<(Vec<Gate>, usize)> {
    let requirement = Requirement { set: *table, clear: Table(table.0.map(|word| !word)) };
    let (mut candidates, mut tried) = (Vec::new(), 0);
    for heuristic in HEURISTICS {
        if tried < MAX_GATES_TRIED {
            let mut diagram = Diagram { signals: inputs.to_vec(), gates: Vec::new(), heuristic };
            let output = diagram.build_signal(&requirement);
            tried += diagram.gates.len();
            candidates.push((diagram.gates, output));
        }
    }
    candidates
}

impl Diagram {
    fn find(&self, requirement: &Requirement) -> Option<usize> {
        self.signals.iter().position(|signal| requirement.is_met_by(signal))
    }

    /// Returns the number of a signal that meets the requirement, adding gates if there is none.
    fn build_signal(&mut self, requirement: &Requirement) -> usize {
        if let Some(known) = self.find(requirement) {
            return known;
        }
        let (mut selector, mut min_cost) = (0, f32::MAX);
        for (candidate, signal) in self.signals.iter().enumerate() {
            let halves = requirement.split(signal);
            let cost = self.cost(&halves[0]) + self.cost(&halves[1]);
            if cost < min_cost {
                (selector, min_cost) = (candidate, cost);
            }
        }
        let [if_set, if_not] =
            requirement.split(&self.signals[selector]).map(|half| self.build_signal(&half));
        let part = |signal: usize, flip: u64| {
            combine(&self.signals[selector], &self.signals[signal], |by, own| own & (by ^ flip))
        };
        self.signals.push(combine(&part(if_set, 0), &part(if_not, !0), |one, other| one | other));
        self.gates.push([selector, if_set, if_not]);
        self.signals.len() - 1
    }

    fn cost(&self, half: &Requirement) -> f32 {
        match half.sizes() {
            // The other half would be the whole requirement again, so the recursion would not end.
            [0, 0] => f32::MAX,
            // A gate with a constant input is the cheapest.
            [0, _] | [_, 0] => 0.0,
            _ if self.find(half).is_some() => 0.2,
            [set, clear] => 0.4 + (self.heuristic)(set as f32, clear as f32),
        }
    }
}
