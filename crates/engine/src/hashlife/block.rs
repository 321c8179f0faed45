//! The base case of the recursion: four leaves make a block of 32x32 cells, which runs in eight
//! registers. As in a tile of [`crate::tiles`], register n holds rows n, n + 8, n + 16 and n + 24.
//!
//! The block does not know the cells around it, so wrong cells creep in from its edges by one cell
//! per generation. After eight generations they have not yet reached the central 16x16.

use crate::kernel::shuffle::{
    Block, join_leaf, move_left, move_right, move_rows_down, move_rows_up, split_block, split_leaf,
    transpose,
};
use crate::kernel::simd::Bits128;
use crate::kernel::{Kernel, RowSum, add_bits};
use patterns::{Leaf, leaf_population};

pub fn count_births(before: &Leaf, after: &Leaf) -> u32 {
    let (before, after) = (split_leaf(before), split_leaf(after));
    leaf_population(&join_leaf([after[0].and_not(before[0]), after[1].and_not(before[1])]))
}

#[inline(never)]
pub fn centre(block: Block) -> Leaf {
    cut_centre(split_block(block))
}

/// Returns the block's central 16x16 cells after `generations`, which is at most eight.
#[inline(never)]
pub fn centre_after(block: Block, generations: u32, stepper: &dyn Stepper) -> Leaf {
    let mut rows = transpose(split_block(block));
    stepper.run(&mut rows, generations);
    cut_centre(transpose(rows))
}

/// The hot loop. It is called through `dyn`, so that all rules share the rest of the code.
pub trait Stepper {
    fn run(&self, rows: &mut [Bits128; 8], generations: u32);
}

impl<K: Kernel> Stepper for K {
    fn run(&self, rows: &mut [Bits128; 8], mut generations: u32) {
        let mut current = *rows;
        while generations > 0 {
            current = next_generation(current, self);
            generations -= 1;
        }
        *rows = current;
    }
}

/// The two steppers of a B0 rule. Runs have an even length or one step, so the first always starts.
pub struct Alternating<'a>(pub [&'a dyn Stepper; 2]);

impl Stepper for Alternating<'_> {
    fn run(&self, rows: &mut [Bits128; 8], generations: u32) {
        (0..generations as usize).for_each(|turn| self.0[turn % 2].run(rows, 1));
    }
}

#[inline(always)]
fn cut_centre(pieces: [Bits128; 8]) -> Leaf {
    #[inline(always)]
    fn between(west: Bits128, east: Bits128) -> Bits128 {
        let left_half = Bits128::from_words([0x00ff_00ff_00ff_00ff; 2]);
        move_left(west, 8) & left_half | move_right(east, 8).and_not(left_half)
    }
    join_leaf([between(pieces[2], pieces[3]), between(pieces[4], pieces[5])])
}

#[inline(always)]
fn next_generation(rows: [Bits128; 8], kernel: &impl Kernel) -> [Bits128; 8] {
    #[inline(always)]
    fn west_cells_east(row: Bits128) -> [Bits128; 3] {
        [move_right(row, 1), row, move_left(row, 1)]
    }
    #[inline(always)]
    fn sum(row: Bits128) -> RowSum {
        let [west, cells, east] = west_cells_east(row);
        add_bits(west, cells, east)
    }
    let (top, bottom) = (move_rows_down(rows[7], rows[7]), move_rows_up(rows[0], rows[0]));
    kernel.prepare::<8>(
        #[inline(always)]
        |row| {
            west_cells_east(match row {
                0 => top,
                1..=8 => rows[row - 1],
                _ => bottom,
            })
        },
    );
    let mut next = rows;
    let (mut above, mut middle) = (sum(top), sum(rows[0]));
    macro_rules! unrolled {
        ($($index:literal)*) => {$(
            let below = sum(rows[$index + 1]);
            next[$index] = kernel.next($index, rows[$index], above, middle, below);
            (above, middle) = (middle, below);
        )*};
    }
    unrolled!(0 1 2 3 4 5 6);
    next[7] = kernel.next(7, rows[7], above, middle, sum(bottom));
    next
}
