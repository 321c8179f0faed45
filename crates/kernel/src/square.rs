//! HashLife's hot loop, which runs a square of 32x32 cells in eight registers. The rows above and
//! below lie in the neighbouring registers, so only the first and the last need a shuffle:
//!
//! ```text
//!              lane 0   lane 1   lane 2   lane 3
//! register 0   row 0    row 8    row 16   row 24
//! register 1   row 1    row 9    row 17   row 25
//!   ...
//! register 7   row 7    row 15   row 23   row 31
//! ```
//!
//! The square does not know the cells around it, so wrong cells creep in from its edges by one cell
//! per generation. After eight generations they have not yet reached the central 16x16.

use crate::shuffle::{move_words_left, move_words_right, rows_from};
use crate::{Bits128, Kernel, Row};
use std::convert::identity;

/// The eight registers, and room for the rows below the last.
pub type Square = [Bits128; 9];

#[inline(always)]
fn row_of(cells: Bits128) -> Row {
    Row::new([move_words_right(cells), cells, move_words_left(cells)])
}

/// Runs some generations. With `UNROLL` it is faster, but holds eight copies of the kernel.
#[inline(always)]
pub fn step<const UNROLL: bool>(kernel: &impl Kernel, square: &mut Square, mut generations: u32) {
    while generations > 0 {
        // A row of 32 cells is as long as two rows of a block.
        square[8] = rows_from(2, square[0], square[0]);
        let mut above = row_of(rows_from(6, square[7], square[7]));
        let mut middle = row_of(square[0]);
        let mut step_register = identity(
            #[inline(always)]
            |index: usize| {
                let below = row_of(square[index + 1]);
                square[index] = kernel.next([above, middle, below]);
                (above, middle) = (middle, below);
            },
        );
        macro_rules! unrolled {
            ($($index:literal)*) => {{ $(step_register($index);)* }};
        }
        if UNROLL {
            unrolled!(0 1 2 3 4 5 6 7);
        } else {
            for index in 0..8 {
                step_register(index);
            }
        }
        generations -= 1;
    }
}
