//! The smallest squares of a quadtree: 16x16 cells, as bits or as states.

use rules::State;
use wide::u8x16;

/// 16 rows of 16 cells, with a bit for each that is not in state 0. The lowest bit is the leftmost.
pub type Leaf = [u16; 16];

/// 16 rows of 16 cells, with one byte each.
pub type StateLeaf = [[State; 16]; 16];

pub const LEAF_LEVEL: u32 = 4;

/// Returns the number of cells in a leaf that are not in state 0.
#[inline(always)]
pub fn leaf_population(leaf: &Leaf) -> u32 {
    let [a, b, c, d] = bytemuck::must_cast::<Leaf, [u64; 4]>(*leaf);
    a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
}

/// Returns the cells whose states have any of some bits.
pub fn states_to_bits(states: &StateLeaf, bits: State) -> Leaf {
    let mut leaf = Leaf::default();
    for (row, &states) in leaf.iter_mut().zip(states) {
        *row = !(u8x16::from_array(states) & u8x16::splat(bits)).simd_eq(u8x16::ZERO).to_bitmask()
            as u16;
    }
    leaf
}

/// Returns a row's bits as the states 0 and 1.
#[inline(always)]
pub fn row_to_states(row: u16) -> [State; 16] {
    // The product has a copy of the byte in each of its bytes, and each keeps another bit.
    let spread = |byte: u16| {
        let own_bits = (u64::from(byte) * 0x0101_0101_0101_0101) & 0x8040_2010_0804_0201;
        (own_bits + 0x7f7f_7f7f_7f7f_7f7f) >> 7 & 0x0101_0101_0101_0101
    };
    bytemuck::must_cast([spread(row & 255), spread(row >> 8)])
}

pub fn bits_to_states(leaf: &Leaf) -> StateLeaf {
    leaf.map(row_to_states)
}

/// Adds a leaf's cells to the count of each state, so many times.
pub fn count_states(states: &StateLeaf, times: u64, counts: &mut [u64; 256]) {
    for row in states.iter().filter(|&&row| row != [0; 16]) {
        for &state in row {
            counts[usize::from(state)] = counts[usize::from(state)].saturating_add(times);
        }
    }
}
