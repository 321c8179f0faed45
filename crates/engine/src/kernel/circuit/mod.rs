//! Any table as bit-sliced logic: a reduced decision diagram, each of whose nodes is one gate that
//! picks between two signals by a third.
//!
//! ```text
//!  rows of cells --> inputs: the nine cells, the sums of their rows, the bits of their total
//!                      |
//!                    gate 1: pick(a, b, c)           A gate goes through eight rows before the
//!                    gate 2: ...                     next one begins, so reading its instruction
//!                      |                             costs little beside its work.
//!                    the next state
//! ```

mod program;
mod synthesis;

use crate::kernel::simd::Lanes;
use crate::kernel::{Kernel, RowSum, add, total};
use program::Instruction;
use rules::{Neighbourhood, Table};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

pub const MOST_ROWS: usize = 16;
/// A slot holds one signal for each row, and for those above and below them.
const SLOT: usize = MOST_ROWS + 2;

/// The slots that hold a row's own signals, and so serve three rows each; then the other inputs.
const ROW_SLOTS: usize = 5;
const TOTAL: usize = ROW_SLOTS;
const NEVER: usize = TOTAL + 4;
const ALWAYS: usize = NEVER + 1;
const INPUT_SLOTS: usize = ALWAYS + 1;

/// The census and a rewind build many universes under the same rule.
const MOST_REMEMBERED: usize = 8;

thread_local! {
    static REMEMBERED: RefCell<Vec<(Table, Rc<Circuit>)>> = const { RefCell::new(Vec::new()) };
}

pub struct Circuit {
    /// Its operands are places in `signals`, in bytes.
    program: Vec<Instruction>,
    cost: usize,
    output: usize,
    signals: Vec<Cell<Lanes>>,
}

/// Each input's place in the signals, and the neighbourhoods in which it is set.
fn inputs() -> Vec<(usize, Table)> {
    let mut inputs = Vec::new();
    let mut input = |place, holds: &dyn Fn(Neighbourhood) -> bool| {
        inputs.push((place, Table::of(holds)));
    };
    input(NEVER * SLOT, &|_| false);
    input(ALWAYS * SLOT, &|_| true);
    for bit in 0..4 {
        input((TOTAL + bit) * SLOT, &|around| {
            (around.count() + u32::from(around.is_alive())) >> bit & 1 == 1
        });
    }
    for slot in 0..ROW_SLOTS {
        for y in 0..3 {
            input(slot * SLOT + y, &|around| {
                let [west, cell, east] = around.row(y);
                let sum = u8::from(west) + u8::from(cell) + u8::from(east);
                [west, cell, east, sum & 1 == 1, sum >= 2][slot]
            });
        }
    }
    inputs
}

impl Circuit {
    pub fn of(table: &Table) -> Rc<Circuit> {
        REMEMBERED.with_borrow_mut(|remembered| {
            let known = remembered.iter().position(|(known, _)| known == table);
            let entry = known
                .map_or_else(|| (*table, Rc::new(Circuit::new(table))), |at| remembered.remove(at));
            remembered.truncate(MOST_REMEMBERED - 1);
            remembered.insert(0, entry);
            remembered[0].1.clone()
        })
    }

    fn new(table: &Table) -> Circuit {
        let (mut places, inputs): (Vec<_>, Vec<_>) = inputs().into_iter().unzip();
        let attempts = synthesis::attempts(&inputs, table).into_iter();
        let (mut program, output) = attempts
            .map(|(gates, output)| (program::compile(inputs.len(), &gates, output), output))
            .min_by_key(|(program, _)| program::cost(program))
            .unwrap_or_default();
        // The output is the last signal, unless it is an input.
        let slots = INPUT_SLOTS + (output + 1).saturating_sub(inputs.len());
        places.extend((INPUT_SLOTS..slots).map(|slot| slot * SLOT));
        for (_, operands) in &mut program {
            *operands = operands.map(|signal| places[signal] * size_of::<Lanes>());
        }
        let signals = vec![Cell::new(Lanes::NONE); slots * SLOT];
        signals[ALWAYS * SLOT..][..SLOT].iter().for_each(|lanes| lanes.set(Lanes::ALL));
        Circuit { cost: program::cost(&program), program, output: places[output], signals }
    }

    pub fn cost(&self) -> usize {
        self.cost
    }

    /// Keeps a row's signals, and gives its sum.
    #[inline(always)]
    fn take_row(signals: &Inputs, index: usize, [west, cells, east]: [Lanes; 3]) -> RowSum {
        let sum = add(west, east, cells);
        signals[index].set(west);
        signals[SLOT + index].set(cells);
        signals[2 * SLOT + index].set(east);
        signals[3 * SLOT + index].set(sum.ones);
        signals[4 * SLOT + index].set(sum.twos);
        sum
    }
}

type Inputs = [Cell<Lanes>; INPUT_SLOTS * SLOT];

impl Kernel for Circuit {
    #[inline(always)]
    fn prepare<const ROWS: usize>(&self, row: impl Fn(usize) -> [Lanes; 3]) {
        let signals: &Inputs = self.signals.first_chunk().expect("the inputs have slots");
        let mut above = Circuit::take_row(signals, 0, row(0));
        let mut level = Circuit::take_row(signals, 1, row(1));
        for index in 0..ROWS {
            let below = Circuit::take_row(signals, index + 2, row(index + 2));
            let [ones, twos, fours, eights] = total(above, level, below);
            signals[TOTAL * SLOT + index].set(ones);
            signals[(TOTAL + 1) * SLOT + index].set(twos);
            signals[(TOTAL + 2) * SLOT + index].set(fours);
            signals[(TOTAL + 3) * SLOT + index].set(eights);
            (above, level) = (level, below);
        }
        for first in 0..ROWS / program::ROWS {
            // SAFETY: each place is at most two rows into a slot.
            unsafe {
                program::run(&self.program, self.signals.as_ptr().add(first * program::ROWS))
            };
        }
    }

    #[inline(always)]
    fn next(&self, row: usize, _: Lanes, _: RowSum, _: RowSum, _: RowSum) -> Lanes {
        // SAFETY: as for a gate's input.
        unsafe { self.signals.get_unchecked(self.output + row % MOST_ROWS).get() }
    }
}
