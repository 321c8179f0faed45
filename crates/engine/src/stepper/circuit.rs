//! A rule as a list of logic gates.

use super::synthesis;
use kernel::{Bits128, NEIGHBOUR_SIGNALS, Row, SIGNAL_COUNT, TOTAL_SIGNALS, signals};
use rules::Table;
use rules::geometry::point;
use std::array::from_fn;

const GATES_FOR_TOTAL: usize = 24;

#[derive(Clone, Copy)]
pub enum Operation {
    And,
    AndNot,
    Or,
    Xor,
}

impl Operation {
    #[inline(always)]
    pub fn apply(self, one: Bits128, other: Bits128) -> Bits128 {
        match self {
            Operation::And => one & other,
            Operation::AndNot => one.and_not(other),
            Operation::Or => one | other,
            Operation::Xor => one ^ other,
        }
    }
}

/// An operation on two signals. The [`signals`] are numbered first, and then each gate's output.
pub type Gate = (Operation, [usize; 2]);

/// A signal's value in each of the 512 neighbourhoods.
pub type TruthTable = [Bits128; 4];

pub struct Circuit {
    pub gates: Vec<Gate>,
    pub output: usize,
}

fn truth_table(Table(words): &Table) -> TruthTable {
    from_fn(|part| Bits128::from_words([words[2 * part], words[2 * part + 1]]))
}

fn is_set(table: &TruthTable, neighbourhood: usize) -> bool {
    table[neighbourhood / 128].to_words()[neighbourhood / 64 % 2] >> (neighbourhood % 64) & 1 == 1
}

impl Circuit {
    /// Finds a small circuit for a rule without B0.
    pub fn new(table: &Table) -> Circuit {
        let cell = |x, y| truth_table(&Table::from_fn(&|around| around.has(point(x, y))));
        let cells: [_; 9] = from_fn(|at| cell(at as i64 % 3 - 1, at as i64 / 3 - 1));
        let rule = truth_table(table);
        let mut inputs = [[Bits128::NONE; 4]; SIGNAL_COUNT];
        for part in 0..4 {
            let rows = from_fn(|y| Row::new(from_fn(|x| cells[3 * y + x][part])));
            for (input, signal) in inputs.iter_mut().zip(signals(rows)) {
                input[part] = signal;
            }
        }
        let matters = |&signal: &usize| {
            // The first neighbourhood in which a cell is alive has no other live cell.
            let bit = (0..512).find(|&bits| is_set(&inputs[signal], bits)).unwrap_or(0);
            (0..512).any(|bits| is_set(&rule, bits) != is_set(&rule, bits ^ bit))
        };
        synthesis::synthesise(&inputs, &Vec::from_iter(NEIGHBOUR_SIGNALS.filter(matters)), &rule)
    }

    /// Counts the gates, and those that the loop needs for the 3x3 total if it is used.
    pub fn cost(&self) -> usize {
        let mut operands = self.gates.iter().flat_map(|gate| gate.1);
        let uses_total = operands.any(|signal| TOTAL_SIGNALS.contains(&signal));
        self.gates.len() + if uses_total { GATES_FOR_TOTAL } else { 0 }
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl kernel::Kernel for Circuit {
    fn next(&self, rows: [Row; 3]) -> Bits128 {
        let mut values = Vec::with_capacity(SIGNAL_COUNT + self.gates.len());
        values.extend_from_slice(&signals(rows));
        for &(operation, [one, other]) in &self.gates {
            values.push(operation.apply(values[one], values[other]));
        }
        values[self.output]
    }
}
