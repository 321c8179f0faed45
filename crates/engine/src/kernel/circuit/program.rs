//! Gates as instructions for a machine with one accumulator, which stays in the processor's
//! registers. Most gates feed only the next one, and so need no store and at most two loads.

use super::synthesis::{ALWAYS, Gate, NEVER};
use crate::kernel::simd::Lanes;
use std::cell::Cell;

/// The accumulator holds so many rows. Twice as many would leave no register free.
pub const ROWS: usize = 8;

#[derive(Clone, Copy)]
pub enum Operation {
    Load,
    Store,
    And,
    Or,
    Without,
    /// Where the first operand is set, the accumulator stays. Elsewhere it becomes the second.
    KeepIf,
    KeepUnless,
}

/// With the numbers of two signals, or their places.
pub type Instruction = (Operation, [usize; 2]);

struct Compiler<'a> {
    inputs: usize,
    gates: &'a [Gate],
    /// For each signal, how many gates read it, and whether it is in memory by now.
    readers: Vec<usize>,
    is_stored: Vec<bool>,
    program: Vec<Instruction>,
}

/// Leaves the output in memory.
pub fn compile(inputs: usize, gates: &[Gate], output: usize) -> Vec<Instruction> {
    let signals = 0..inputs + gates.len();
    let readers = |signal| gates.as_flattened().iter().filter(|&&read| read == signal).count();
    let mut compiler = Compiler {
        inputs,
        gates,
        readers: signals.clone().map(readers).collect(),
        is_stored: signals.map(|signal| signal < inputs).collect(),
        program: Vec::new(),
    };
    compiler.store(output);
    compiler.program
}

/// Roughly the processor's instructions for one row.
pub fn cost(program: &[Instruction]) -> usize {
    let cost = |(operation, _): &Instruction| match operation {
        Operation::Load | Operation::Store => 2,
        Operation::And | Operation::Or | Operation::Without => 3,
        Operation::KeepIf | Operation::KeepUnless => 6,
    };
    program.iter().map(cost).sum()
}

impl Compiler<'_> {
    fn store(&mut self, signal: usize) {
        if !self.is_stored[signal] {
            self.readers[signal] = usize::MAX;
            self.accumulate(signal);
        }
    }

    fn accumulate(&mut self, signal: usize) {
        if self.is_stored[signal] {
            return self.program.push((Operation::Load, [signal; 2]));
        }
        let [choice, if_set, if_not] = self.gates[signal - self.inputs];
        let (operation, kept, operands) = match (if_set, if_not) {
            (_, NEVER) => (Operation::And, if_set, [choice; 2]),
            (NEVER, _) => (Operation::Without, if_not, [choice; 2]),
            (ALWAYS, _) => (Operation::Or, if_not, [choice; 2]),
            _ if self.is_stored[if_not] => (Operation::KeepIf, if_set, [choice, if_not]),
            _ => (Operation::KeepUnless, if_not, [choice, if_set]),
        };
        operands.into_iter().for_each(|operand| self.store(operand));
        self.accumulate(kept);
        self.program.push((operation, operands));
        if self.readers[signal] > 1 {
            self.program.push((Operation::Store, [signal; 2]));
            self.is_stored[signal] = true;
        }
    }
}

/// # Safety
/// Each operand, in bytes from `signals`, must be the place of [`ROWS`] rows.
#[inline(never)]
pub unsafe fn run(program: &[Instruction], signals: *const Cell<Lanes>) {
    let mut rows = [Lanes::NONE; ROWS];
    for &(operation, [first, second]) in program {
        // SAFETY: the caller vouches for both.
        let [first, second] = unsafe {
            [
                &*signals.byte_add(first).cast::<[Cell<Lanes>; ROWS]>(),
                &*signals.byte_add(second).cast(),
            ]
        };
        macro_rules! each {
            ($at:ident => $work:expr) => { each!($at => $work, 0 1 2 3 4 5 6 7) };
            ($at:ident => $work:expr, $($row:literal)*) => {{ $(let $at = $row; $work;)* }};
        }
        match operation {
            Operation::Load => each!(at => rows[at] = first[at].get()),
            Operation::Store => each!(at => first[at].set(rows[at])),
            Operation::And => each!(at => rows[at] = rows[at] & first[at].get()),
            Operation::Or => each!(at => rows[at] = rows[at] | first[at].get()),
            Operation::Without => each!(at => rows[at] = rows[at].without(first[at].get())),
            Operation::KeepIf => {
                each!(at => rows[at] = first[at].get().picks(rows[at], second[at].get()))
            }
            Operation::KeepUnless => {
                each!(at => rows[at] = first[at].get().picks(second[at].get(), rows[at]))
            }
        }
    }
}
