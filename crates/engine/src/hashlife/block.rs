//! The base case: four leaves make a block of 32x32 cells, which runs in eight registers.
//!
//! ```text
//!              lane 0   lane 1   lane 2   lane 3
//! register 0   row 0    row 8    row 16   row 24
//! register 1   row 1    row 9    row 17   row 25
//!   ...
//! register 7   row 7    row 15   row 23   row 31
//! ```
//!
//! The rows above and below are in the neighbouring registers, so only the first and the last need
//! a shuffle. Garbage creeps in from the rim by one cell a generation; after eight it has not yet
//! reached the central 16x16.

use crate::kernel::shuffle::{
    Block, from_halves, halves, leftwards, rightwards, rows_down, rows_up, strips, transpose,
};
use crate::kernel::simd::Lanes;
use crate::kernel::{Kernel, RowSum, add};
use patterns::{Leaf, population};

pub fn births(before: &Leaf, after: &Leaf) -> u32 {
    let (before, after) = (halves(before), halves(after));
    population(&from_halves([after[0].without(before[0]), after[1].without(before[1])]))
}

#[inline(never)]
pub fn centre(block: Block) -> Leaf {
    centre_of(strips(block))
}

/// The block's centre after at most eight generations.
#[inline(never)]
pub fn centre_after(block: Block, generations: u32, runner: &dyn Runner) -> Leaf {
    let mut rows = transpose(strips(block));
    runner.run(&mut rows, generations);
    centre_of(transpose(rows))
}

/// Called through `dyn`, so that the rules share all code but this loop.
pub trait Runner {
    fn run(&self, rows: &mut [Lanes; 8], generations: u32);
}

impl<K: Kernel> Runner for K {
    fn run(&self, rows: &mut [Lanes; 8], mut generations: u32) {
        let mut now = *rows;
        while generations > 0 {
            (now, generations) = (next_generation(now, self), generations - 1);
        }
        *rows = now;
    }
}

/// Two runners that take turns. Every run but a single step is even, so each starts with the first.
pub struct InTurns<'a>(pub [&'a dyn Runner; 2]);

impl Runner for InTurns<'_> {
    fn run(&self, rows: &mut [Lanes; 8], generations: u32) {
        (0..generations as usize).for_each(|turn| self.0[turn % 2].run(rows, 1));
    }
}

#[inline(always)]
fn centre_of(strips: [Lanes; 8]) -> Leaf {
    #[inline(always)]
    fn between(west: Lanes, east: Lanes) -> Lanes {
        let left_half = Lanes::from_words([0x00ff_00ff_00ff_00ff; 2]);
        leftwards(west, 8) & left_half | rightwards(east, 8).without(left_half)
    }
    from_halves([between(strips[2], strips[3]), between(strips[4], strips[5])])
}

#[inline(always)]
fn next_generation(rows: [Lanes; 8], kernel: &impl Kernel) -> [Lanes; 8] {
    #[inline(always)]
    fn west_cells_east(row: Lanes) -> [Lanes; 3] {
        [rightwards(row, 1), row, leftwards(row, 1)]
    }
    #[inline(always)]
    fn sum(row: Lanes) -> RowSum {
        let [west, cells, east] = west_cells_east(row);
        add(west, cells, east)
    }
    let (top, bottom) = (rows_down(rows[7], rows[7]), rows_up(rows[0], rows[0]));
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
    let (mut above, mut level) = (sum(top), sum(rows[0]));
    macro_rules! unrolled {
        ($($index:literal)*) => {$(
            let below = sum(rows[$index + 1]);
            next[$index] = kernel.next($index, rows[$index], above, level, below);
            (above, level) = (level, below);
        )*};
    }
    unrolled!(0 1 2 3 4 5 6);
    next[7] = kernel.next(7, rows[7], above, level, sum(bottom));
    next
}
