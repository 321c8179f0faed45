//! Compiles gates for a machine with one accumulator, and interprets the result. The accumulator
//! stays in the processor's registers, and most gates feed only the next one, so they need no store
//! and at most two loads.

use super::synthesis::{ALWAYS, Gate, NEVER};
use crate::kernel::simd::Bits128;
use std::cell::Cell;

/// The number of rows in the accumulator. Twice as many would leave no register free.
pub const ROWS: usize = 8;

#[derive(Clone, Copy)]
pub enum Operation {
    Load,
    Store,
    And,
    Or,
    AndNot,
    /// Where the first operand is set, the accumulator stays. Elsewhere it becomes the second.
    KeepIf,
    KeepUnless,
}

/// An operation and two signals: their numbers after [`compile`], and their offsets for [`run`].
pub type Instruction = (Operation, [usize; 2]);

struct Compiler<'a> {
    inputs: usize,
    gates: &'a [Gate],
    /// For each signal, how many gates read it.
    readers: Vec<usize>,
    is_stored: Vec<bool>,
    program: Vec<Instruction>,
}

/// Returns a program that leaves the signal `output` in memory.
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

/// Estimates the number of processor instructions that a program takes for one row.
pub fn cost(program: &[Instruction]) -> usize {
    let cost = |(operation, _): &Instruction| match operation {
        Operation::Load | Operation::Store => 2,
        Operation::And | Operation::Or | Operation::AndNot => 3,
        Operation::KeepIf | Operation::KeepUnless => 6,
    };
    program.iter().map(cost).sum()
}

impl Compiler<'_> {
    /// Emits the instructions that put a signal in memory, unless it is there already.
    fn store(&mut self, signal: usize) {
        if !self.is_stored[signal] {
            self.readers[signal] = usize::MAX;
            self.accumulate(signal);
        }
    }

    /// Emits the instructions that put a signal in the accumulator.
    fn accumulate(&mut self, signal: usize) {
        if self.is_stored[signal] {
            return self.program.push((Operation::Load, [signal; 2]));
        }
        let [selector, if_set, if_not] = self.gates[signal - self.inputs];
        let (operation, kept, operands) = match (if_set, if_not) {
            (_, NEVER) => (Operation::And, if_set, [selector; 2]),
            (NEVER, _) => (Operation::AndNot, if_not, [selector; 2]),
            (ALWAYS, _) => (Operation::Or, if_not, [selector; 2]),
            _ if self.is_stored[if_not] => (Operation::KeepIf, if_set, [selector, if_not]),
            _ => (Operation::KeepUnless, if_not, [selector, if_set]),
        };
        self.store(operands[0]);
        self.store(operands[1]);
        self.accumulate(kept);
        self.program.push((operation, operands));
        if self.readers[signal] > 1 {
            self.program.push((Operation::Store, [signal; 2]));
            self.is_stored[signal] = true;
        }
    }
}

/// # Safety
/// Each operand must be a byte offset from `signals` at which [`ROWS`] rows can be accessed.
#[inline(never)]
pub unsafe fn run(program: &[Instruction], signals: *const Cell<Bits128>) {
    let mut rows = [Bits128::NONE; ROWS];
    for &(operation, [first, second]) in program {
        // SAFETY: the caller guarantees that both offsets are valid.
        let [first, second] = unsafe {
            [
                &*signals.byte_add(first).cast::<[Cell<Bits128>; ROWS]>(),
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
            Operation::AndNot => each!(at => rows[at] = rows[at].and_not(first[at].get())),
            Operation::KeepIf => {
                each!(at => rows[at] = first[at].get().select(rows[at], second[at].get()))
            }
            Operation::KeepUnless => {
                each!(at => rows[at] = first[at].get().select(second[at].get(), rows[at]))
            }
        }
    }
}
