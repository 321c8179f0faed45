//! The kernel for rules that do more than count eight neighbours. It turns the rule's table into a
//! circuit whose gates each select one of two signals by a third, for 128 cells at once.
//!
//! ```text
//!  rows of cells --> inputs: the nine cells, the sums of their rows, the digits of their total
//!                      |
//!                    gate 1: select(a, b, c)         A gate runs on eight rows before the next
//!                    gate 2: ...                     one begins, so decoding its instruction
//!                      |                             costs little beside its work.
//!                    the next state
//! ```
//!
//! [`synthesis`] finds the gates, and [`program`] compiles and interprets them.

mod program;
mod synthesis;

use crate::kernel::simd::Bits128;
use crate::kernel::{Kernel, RowSum, add_bits, add_rows};
use program::Instruction;
use rules::{Neighbourhood, Table};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

pub const MAX_ROWS: usize = 16;
/// A slot holds one signal's value in each row, and in the rows just above and below them.
const SLOT_LEN: usize = MAX_ROWS + 2;

/// The first slots hold west, centre, east and the two digits of their sum. Each serves three rows.
const ROW_SLOTS: usize = 5;
const TOTAL_SLOT: usize = ROW_SLOTS;
const NEVER_SLOT: usize = TOTAL_SLOT + 4;
const ALWAYS_SLOT: usize = NEVER_SLOT + 1;
const INPUT_SLOTS: usize = ALWAYS_SLOT + 1;

/// Circuits are cached because the census and a rewind build many universes under the same rule.
const CACHE_SIZE: usize = 8;

thread_local! {
    static CACHE: RefCell<Vec<(Table, Rc<Circuit>)>> = const { RefCell::new(Vec::new()) };
}

pub struct Circuit {
    /// The operands are byte offsets into `signals`.
    program: Vec<Instruction>,
    cost: usize,
    output: usize,
    signals: Vec<Cell<Bits128>>,
}

/// Returns each input's index in the signals, and the neighbourhoods in which it is set.
fn inputs() -> Vec<(usize, Table)> {
    let mut inputs = Vec::new();
    let mut input = |offset, holds: &dyn Fn(Neighbourhood) -> bool| {
        inputs.push((offset, Table::from_fn(holds)));
    };
    input(NEVER_SLOT * SLOT_LEN, &|_| false);
    input(ALWAYS_SLOT * SLOT_LEN, &|_| true);
    for bit in 0..4 {
        input((TOTAL_SLOT + bit) * SLOT_LEN, &|around| {
            (around.count() + u32::from(around.is_alive())) >> bit & 1 == 1
        });
    }
    for slot in 0..ROW_SLOTS {
        for y in 0..3 {
            input(slot * SLOT_LEN + y, &|around| {
                let [west, cell, east] = around.row(y);
                let sum = u8::from(west) + u8::from(cell) + u8::from(east);
                [west, cell, east, sum & 1 == 1, sum >= 2][slot]
            });
        }
    }
    inputs
}

impl Circuit {
    /// Returns the circuit for a table, and builds it unless it was used recently.
    pub fn cached(table: &Table) -> Rc<Circuit> {
        CACHE.with_borrow_mut(|cache| {
            let entry = match cache.iter().position(|(known, _)| known == table) {
                Some(index) => cache.remove(index),
                None => (*table, Rc::new(Circuit::new(table))),
            };
            cache.truncate(CACHE_SIZE - 1);
            cache.insert(0, entry);
            cache[0].1.clone()
        })
    }

    fn new(table: &Table) -> Circuit {
        let (mut offsets, inputs): (Vec<_>, Vec<_>) = inputs().into_iter().unzip();
        let candidates = synthesis::candidates(&inputs, table).into_iter();
        let (mut program, output) = candidates
            .map(|(gates, output)| (program::compile(inputs.len(), &gates, output), output))
            .min_by_key(|(program, _)| program::cost(program))
            .unwrap_or_default();
        // The output is the last signal, unless it is an input.
        let slots = INPUT_SLOTS + (output + 1).saturating_sub(inputs.len());
        offsets.extend((INPUT_SLOTS..slots).map(|slot| slot * SLOT_LEN));
        for (_, operands) in &mut program {
            *operands = operands.map(|signal| offsets[signal] * size_of::<Bits128>());
        }
        let signals = vec![Cell::new(Bits128::NONE); slots * SLOT_LEN];
        for signal in &signals[ALWAYS_SLOT * SLOT_LEN..][..SLOT_LEN] {
            signal.set(Bits128::ALL);
        }
        Circuit { cost: program::cost(&program), program, output: offsets[output], signals }
    }

    pub fn cost(&self) -> usize {
        self.cost
    }

    /// Stores a row's five signals, and returns its sum.
    #[inline(always)]
    fn store_row(signals: &Inputs, index: usize, [west, cells, east]: [Bits128; 3]) -> RowSum {
        let sum = add_bits(west, east, cells);
        signals[index].set(west);
        signals[SLOT_LEN + index].set(cells);
        signals[2 * SLOT_LEN + index].set(east);
        signals[3 * SLOT_LEN + index].set(sum.ones);
        signals[4 * SLOT_LEN + index].set(sum.twos);
        sum
    }
}

type Inputs = [Cell<Bits128>; INPUT_SLOTS * SLOT_LEN];

impl Kernel for Circuit {
    #[inline(always)]
    fn prepare<const ROWS: usize>(&self, row: impl Fn(usize) -> [Bits128; 3]) {
        let signals: &Inputs = self.signals.first_chunk().expect("the inputs have slots");
        let mut above = Circuit::store_row(signals, 0, row(0));
        let mut middle = Circuit::store_row(signals, 1, row(1));
        for index in 0..ROWS {
            let below = Circuit::store_row(signals, index + 2, row(index + 2));
            let [ones, twos, fours, eights] = add_rows(above, middle, below);
            signals[TOTAL_SLOT * SLOT_LEN + index].set(ones);
            signals[(TOTAL_SLOT + 1) * SLOT_LEN + index].set(twos);
            signals[(TOTAL_SLOT + 2) * SLOT_LEN + index].set(fours);
            signals[(TOTAL_SLOT + 3) * SLOT_LEN + index].set(eights);
            (above, middle) = (middle, below);
        }
        for first in 0..ROWS / program::ROWS {
            // SAFETY: each operand points at most two rows into a slot, which has two to spare.
            unsafe {
                program::run(&self.program, self.signals.as_ptr().add(first * program::ROWS))
            };
        }
    }

    #[inline(always)]
    fn next(&self, row: usize, _: Bits128, _: RowSum, _: RowSum, _: RowSum) -> Bits128 {
        // SAFETY: the output is at most two rows into a slot, which has two to spare.
        unsafe { self.signals.get_unchecked(self.output + row % MAX_ROWS).get() }
    }
}
