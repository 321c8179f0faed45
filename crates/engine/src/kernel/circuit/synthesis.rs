//! Finds few gates for a table.
//!
//! It splits the neighbourhoods by the signal that best parts the living from the dying, and goes on
//! with each half. A half asks only about its own neighbourhoods, so any signal that is right for
//! those will do, whatever it was made for. That keeps the diagram far smaller than one which must
//! ask for the nine cells in a fixed order.

use rules::Table;

/// Three signals by their numbers: the inputs come first, then each gate's output. The first picks
/// the second where it is set, and the third elsewhere.
pub type Gate = [usize; 3];

/// The first two inputs.
pub const NEVER: usize = 0;
pub const ALWAYS: usize = 1;

/// What a signal must be in some neighbourhoods. In the others it is free.
#[derive(Clone, Copy)]
struct Need {
    set: Table,
    clear: Table,
}

fn combined(one: &Table, other: &Table, how: impl Fn(u64, u64) -> u64) -> Table {
    Table(std::array::from_fn(|word| how(one.0[word], other.0[word])))
}

impl Need {
    /// Where the signal is set, and where it is not.
    fn split(&self, by: &Table) -> [Need; 2] {
        [0, !0].map(|flip| {
            let part = |table| combined(table, by, |own, by| own & (by ^ flip));
            Need { set: part(&self.set), clear: part(&self.clear) }
        })
    }

    fn is_met_by(&self, signal: &Table) -> bool {
        (0..8).all(|at| self.set.0[at] & !signal.0[at] | self.clear.0[at] & signal.0[at] == 0)
    }

    fn sizes(&self) -> [u32; 2] {
        [self.set, self.clear].map(|table| table.0.iter().map(|word| word.count_ones()).sum())
    }
}

/// Guesses how hard a need is, from how often it must be set and how often clear.
type Guess = fn(f32, f32) -> f32;

/// No guess is best for all rules.
const GUESSES: [Guess; 4] = [
    |set, clear| (set * clear).sqrt(),
    |set, clear| set * clear / (set + clear),
    |set, clear| (set * clear).sqrt().sqrt(),
    |set, clear| set.min(clear).sqrt() + 0.01 * (set + clear),
];

/// Attempts end once they have made so many gates in all, which takes a few milliseconds.
const MOST_GATES_TRIED: usize = 150;

struct Diagram {
    signals: Vec<Table>,
    gates: Vec<Gate>,
    guess: Guess,
}

/// Several ways to the table: the gates, and the number of the signal that equals it. The inputs
/// must tell all neighbourhoods apart.
pub fn attempts(inputs: &[Table], table: &Table) -> Vec<(Vec<Gate>, usize)> {
    let need = Need { set: *table, clear: Table(table.0.map(|word| !word)) };
    let (mut attempts, mut tried) = (Vec::new(), 0);
    for guess in GUESSES {
        if tried < MOST_GATES_TRIED {
            let mut diagram = Diagram { signals: inputs.to_vec(), gates: Vec::new(), guess };
            let output = diagram.meet(&need);
            tried += diagram.gates.len();
            attempts.push((diagram.gates, output));
        }
    }
    attempts
}

impl Diagram {
    fn find(&self, need: &Need) -> Option<usize> {
        self.signals.iter().position(|signal| need.is_met_by(signal))
    }

    /// Gives the number of a signal that meets the need.
    fn meet(&mut self, need: &Need) -> usize {
        if let Some(known) = self.find(need) {
            return known;
        }
        let (mut choice, mut least) = (0, f32::MAX);
        for (candidate, signal) in self.signals.iter().enumerate() {
            let halves = need.split(signal);
            let cost = self.cost(&halves[0]) + self.cost(&halves[1]);
            if cost < least {
                (choice, least) = (candidate, cost);
            }
        }
        let [if_set, if_not] = need.split(&self.signals[choice]).map(|half| self.meet(&half));
        let part = |signal: usize, flip: u64| {
            combined(&self.signals[choice], &self.signals[signal], |by, own| own & (by ^ flip))
        };
        self.signals.push(combined(&part(if_set, 0), &part(if_not, !0), |one, other| one | other));
        self.gates.push([choice, if_set, if_not]);
        self.signals.len() - 1
    }

    fn cost(&self, half: &Need) -> f32 {
        match half.sizes() {
            // The other half would be the same need again.
            [0, 0] => f32::MAX,
            // A gate with a constant is the cheaper one.
            [0, _] | [_, 0] => 0.0,
            _ if self.find(half).is_some() => 0.2,
            [set, clear] => 0.4 + (self.guess)(set as f32, clear as f32),
        }
    }
}
