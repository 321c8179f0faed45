//! A rule as a list of logic gates.

use super::synthesis;
use kernel::{Bits128, Row, SIGNAL_COUNT, signals};
use rules::Table;
use rules::geometry::point;
use std::array::from_fn;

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

impl Circuit {
    /// Finds a small circuit for a rule without B0.
    pub fn new(table: &Table) -> Circuit {
        let cell = |x, y| truth_table(&Table::from_fn(&|around| around.has(point(x, y))));
        let cells: [_; 9] = from_fn(|at| cell(at as i64 % 3 - 1, at as i64 / 3 - 1));
        let mut inputs = [[Bits128::NONE; 4]; SIGNAL_COUNT];
        for part in 0..4 {
            let rows = from_fn(|y| Row::new(from_fn(|x| cells[3 * y + x][part])));
            for (input, signal) in inputs.iter_mut().zip(signals(rows)) {
                input[part] = signal;
            }
        }
        synthesis::synthesise(&inputs, &truth_table(table))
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
