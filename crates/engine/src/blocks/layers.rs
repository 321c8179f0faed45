//! How the states of a Generations rule are spread over a chunk and its layers.
//!
//! ```text
//!  state    chunk   live layer   counter       With five states, the counter has two digits
//!    0        0         0           0          and starts at 1, so that it overflows to 0
//!    1        1         1           0          after the last state.
//!    2        1         0           1
//!    4        1         0           3
//! ```

use kernel::chunk::Chunk;
use patterns::leaf::{bits_to_states, row_to_states, states_to_bits};
use patterns::{Leaf, StateLeaf};
use rules::State;
use wide::u8x16;

#[derive(Clone, Copy)]
pub struct StateCode {
    /// This is 0 under a rule with two states.
    pub layers: usize,
    /// The counter of a cell in state 2.
    pub first_count: u8,
}

/// Returns a chunk and its layers, in the order of the bits of [`StateCode::encode`].
pub fn planes(chunk: &Chunk) -> impl DoubleEndedIterator<Item = &Chunk> {
    std::iter::once(chunk).chain(&chunk.layers)
}

impl StateCode {
    pub fn new(states: usize) -> StateCode {
        let (dying, overflow) = (states - 2, (states - 2).next_power_of_two());
        let layers = if dying == 0 { 0 } else { 1 + overflow.ilog2() as usize };
        StateCode { layers, first_count: (overflow - dying) as u8 }
    }

    /// Returns a cell's bit in the chunk, and above it that of each layer.
    pub fn encode(self, state: State) -> u16 {
        match state {
            0 => 0,
            1 => 0b11,
            _ => u16::from(state - 2 + self.first_count) << 2 | 1,
        }
    }

    /// Does the reverse of [`StateCode::encode`], for a cell that is not in state 0.
    pub fn decode(self, bits: u16) -> State {
        if bits & 0b10 != 0 { 1 } else { (bits >> 2) as u8 - self.first_count + 2 }
    }

    /// Returns the bits of a leaf's cells in one layer.
    pub fn layer_of(self, states: &StateLeaf, layer: usize) -> Leaf {
        let values = states.map(|row| {
            let (row, one) = (u8x16::from_array(row), u8x16::splat(1));
            let counters =
                (row + u8x16::splat(self.first_count.wrapping_sub(2))) & row.simd_gt(one);
            if layer == 0 { row.simd_eq(one) } else { counters }.to_array()
        });
        states_to_bits(&values, 1 << layer.saturating_sub(1))
    }

    /// Takes a leaf's bits in the chunk, and those in each layer.
    pub fn decode_leaf(
        self,
        occupied: &Leaf,
        mut layers: impl DoubleEndedIterator<Item = Leaf>,
    ) -> StateLeaf {
        let Some(live) = layers.next() else { return bits_to_states(occupied) };
        let bytes = |row: u16| u8x16::from_array(row_to_states(row));
        let mut counters = [u8x16::ZERO; 16];
        for digits in layers.rev() {
            for (counter, row) in counters.iter_mut().zip(digits) {
                *counter = *counter + *counter + bytes(row);
            }
        }
        std::array::from_fn(|y| {
            let is_dying = u8x16::ZERO - bytes(occupied[y] & !live[y]);
            let dying = (counters[y] - u8x16::splat(self.first_count.wrapping_sub(2))) & is_dying;
            (dying | bytes(occupied[y] & live[y])).to_array()
        })
    }
}
