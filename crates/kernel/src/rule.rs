//! What a rule gets to see of each cell's surroundings, and Life's own formula.
//!
//! ```text
//! west centre east
//!  a     b     c    -> sum \
//!  d    self   e    -> sum  > the 3x3 total, the cell itself included
//!  f     g     h    -> sum /
//! ```

use crate::Bits128;
use std::ops::Range;

/// A number from 0 to 3 for each cell, as two binary digits.
#[derive(Clone, Copy)]
struct Sum {
    ones: Bits128,
    twos: Bits128,
}

/// Adds three bits for each cell, as a full adder does.
#[inline(always)]
fn add(a: Bits128, b: Bits128, c: Bits128) -> Sum {
    let odd = a ^ b;
    Sum { ones: odd ^ c, twos: (a & b) | (odd & c) }
}

/// Three cells side by side, and their sum. A loop forms it once, and uses it for three rows.
#[derive(Clone, Copy)]
pub struct Row {
    west: Bits128,
    pub centre: Bits128,
    east: Bits128,
    sum: Sum,
}

impl Row {
    #[inline(always)]
    pub fn new([west, centre, east]: [Bits128; 3]) -> Row {
        Row { west, centre, east, sum: add(west, centre, east) }
    }

    /// Combines each part of two rows with a function that only moves cells.
    #[inline(always)]
    pub(crate) fn zip(self, other: Row, join: impl Fn(Bits128, Bits128) -> Bits128) -> Row {
        let (own, theirs) = (self.sum, other.sum);
        Row {
            west: join(self.west, other.west),
            centre: join(self.centre, other.centre),
            east: join(self.east, other.east),
            sum: Sum { ones: join(own.ones, theirs.ones), twos: join(own.twos, theirs.twos) },
        }
    }
}

/// A rule in the form that the hot loops call. What it leaves unused of the rows is not computed.
pub trait Kernel {
    /// Returns the next state of the middle row's centre.
    fn next(&self, rows: [Row; 3]) -> Bits128;
}

/// The kernel for B3/S23: a cell lives if the 3x3 total is 3, or if it is 4 and the cell is alive.
pub struct Conway;

impl Kernel for Conway {
    #[inline(always)]
    fn next(&self, [above, middle, below]: [Row; 3]) -> Bits128 {
        let (a, b, c) = (above.sum, middle.sum, below.sum);
        // The first two sums come to `odd + 2 * (pairs.ones + 2 * pairs.twos)`.
        let odd = a.ones ^ b.ones;
        let pairs = add(a.twos, b.twos, a.ones & b.ones);
        // Half of the total, rounded up, is `pairs + half + c.twos`, and must be 2.
        let half = odd | c.ones;
        let three_or_four = (pairs.twos ^ (half | c.twos)).and_not(pairs.ones ^ half ^ c.twos);
        three_or_four & (odd ^ c.ones | middle.centre)
    }
}

pub const SIGNAL_COUNT: usize = 19;
pub const TOTAL_SIGNALS: Range<usize> = 0..4;
pub const NEIGHBOUR_SIGNALS: Range<usize> = 5..13;

/// Returns the inputs of a circuit for any rule: the four binary digits of the 3x3 total, the nine
/// cells, and the two digits of each row's sum.
#[inline(always)]
#[rustfmt::skip]
pub fn signals([a, b, c]: [Row; 3]) -> [Bits128; SIGNAL_COUNT] {
    let low = add(a.sum.ones, b.sum.ones, c.sum.ones);
    let high = add(a.sum.twos, b.sum.twos, c.sum.twos);
    let carry = low.twos & high.ones;
    [
        low.ones, low.twos ^ high.ones, high.twos ^ carry, high.twos & carry,
        b.centre, b.west, b.east,
        a.centre, a.west, a.east,
        c.centre, c.west, c.east,
        a.sum.ones, a.sum.twos, b.sum.ones, b.sum.twos, c.sum.ones, c.sum.twos,
    ]
}
