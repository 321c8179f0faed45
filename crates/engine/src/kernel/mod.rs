//! Kernels compute the next state of 128 cells at once. Each bit position is one cell, and bitwise
//! operations play the part of the adders that count its neighbours.
//!
//! ```text
//! west centre east
//!  a     b     c    -> above:  RowSum \
//!  d    self   e    -> middle: RowSum  > the 3x3 total, the cell itself included
//!  f     g     h    -> below:  RowSum /
//! ```
//!
//! A row's sum is formed once and serves three output rows. From fastest to most general, the
//! kernels are [`Conway`], [`NamedRule`], [`TotalisticRule`] and [`circuit::Circuit`].
//! [`compiled_rule`] chooses among them.

mod circuit;
pub mod compiled_rule;
pub mod shuffle;
pub mod simd;

use rules::{Lattice, Rule, Totalistic};
use simd::Bits128;
use std::cell::Cell;

/// A number from 0 to 3 for each cell, as two binary digits.
#[derive(Clone, Copy)]
pub struct RowSum {
    pub ones: Bits128,
    pub twos: Bits128,
}

/// Adds three bits for each cell, as a full adder does.
#[inline(always)]
pub fn add_bits(a: Bits128, b: Bits128, c: Bits128) -> RowSum {
    let odd = a ^ b;
    RowSum { ones: odd ^ c, twos: (a & b) | (odd & c) }
}

/// Returns the four binary digits of the 3x3 total, lowest first.
#[inline(always)]
pub fn add_rows(a: RowSum, b: RowSum, c: RowSum) -> [Bits128; 4] {
    let RowSum { ones, twos: low } = add_bits(a.ones, b.ones, c.ones);
    let high = add_bits(a.twos, b.twos, c.twos);
    let carry = low & high.ones;
    [ones, low ^ high.ones, high.twos ^ carry, high.twos & carry]
}

/// A rule in the form that the engines' hot loops call.
pub trait Kernel {
    /// Runs before [`Kernel::next`] is called for `ROWS` rows. A kernel that needs more than sums
    /// reads its input here: `ROWS + 2` rows, each with its western and eastern neighbours.
    #[inline(always)]
    fn prepare<const ROWS: usize>(&self, _west_cells_east: impl Fn(usize) -> [Bits128; 3]) {}

    /// Returns a row's next state from the sums of that row and of those above and below it. Their
    /// order does not matter, but two calls with the same `a` and `b` share the work on those.
    fn next(&self, row: usize, alive: Bits128, a: RowSum, b: RowSum, c: RowSum) -> Bits128;
}

/// The kernel for B3/S23: a cell lives if the 3x3 total is 3, or if it is 4 and the cell is alive.
pub struct Conway;

impl Kernel for Conway {
    #[inline(always)]
    fn next(&self, _: usize, alive: Bits128, a: RowSum, b: RowSum, c: RowSum) -> Bits128 {
        // The first two sums come to `odd + 2 * (pairs.ones + 2 * pairs.twos)`.
        let odd = a.ones ^ b.ones;
        let pairs = add_bits(a.twos, b.twos, a.ones & b.ones);
        // Half of the total, rounded up, is `pairs + half + c.twos`, and must be 2.
        let half = odd | c.ones;
        let three_or_four = (pairs.twos ^ (half | c.twos)).and_not(pairs.ones ^ half ^ c.twos);
        three_or_four & (odd ^ c.ones | alive)
    }
}

/// For each term of a rule's polynomial, an index into [`CellSets`].
pub type Coefficients = [usize; 10];

/// Writes a totalistic rule as a polynomial in the digits of the 3x3 total, with XOR for plus and
/// AND for times. Term n multiplies the digits that are set in n. Its coefficient is one of four
/// sets of cells: none, the dead, the live, or all.
pub const fn coefficients(rule: Totalistic) -> Coefficients {
    let (mut sets, mut total) = ([0; 10], 1);
    while total < 10 {
        sets[total] = (rule.birth >> total & 1 | (rule.survival >> (total - 1) & 1) << 1) as usize;
        // The terms made of some of this total's bits apply too, so cancel them.
        let mut part = total & (total - 1);
        while part > 0 {
            sets[total] ^= sets[part];
            part = total & (part - 1);
        }
        total += 1;
    }
    sets
}

/// Evaluates the polynomial of [`coefficients`]. Implementations differ in where they keep those.
trait Polynomial {
    fn coefficient(&self, bits: usize, alive: Bits128) -> Bits128;

    /// Returns an even term plus the odd one after it, both without their higher digits.
    #[inline(always)]
    fn pair(&self, bits: usize, alive: Bits128, ones: Bits128) -> Bits128 {
        self.coefficient(bits, alive) ^ (ones & self.coefficient(bits + 1, alive))
    }

    #[inline(always)]
    fn evaluate(&self, alive: Bits128, a: RowSum, b: RowSum, c: RowSum) -> Bits128 {
        let [ones, twos, fours, eights] = add_rows(a, b, c);
        let high = add_bits(a.twos, b.twos, c.twos);
        // Where there are twos, there is no carry, so `high.twos` will do for the fours.
        (ones & self.coefficient(1, alive))
            ^ (twos & (self.pair(2, alive, ones) ^ (high.twos & self.pair(6, alive, ones))))
            ^ (fours & self.pair(4, alive, ones))
            ^ (eights & self.pair(8, alive, ones))
    }
}

/// The kernel for an entry of [`Rule::NAMED`]. The compiler knows its coefficients, and drops about
/// half of the terms.
pub struct NamedRule<const INDEX: usize>;

impl<const INDEX: usize> Polynomial for NamedRule<INDEX> {
    #[inline(always)]
    fn coefficient(&self, bits: usize, alive: Bits128) -> Bits128 {
        let sets = [Bits128::NONE, Bits128::ALL ^ alive, alive, Bits128::ALL];
        let coefficients = const {
            coefficients(Totalistic::from_table(Rule::NAMED[INDEX].1.table(), Lattice::Moore))
        };
        sets[coefficients[bits]]
    }
}

impl<const INDEX: usize> Kernel for NamedRule<INDEX> {
    #[inline(always)]
    fn next(&self, _: usize, alive: Bits128, a: RowSum, b: RowSum, c: RowSum) -> Bits128 {
        self.evaluate(alive, a, b, c)
    }
}

/// The kernel for any totalistic rule. It looks its coefficients up in memory, which leaves the
/// processor's logic units to the adders.
pub struct TotalisticRule<'a> {
    coefficients: [&'a Cell<Bits128>; 10],
    sets: &'a CellSets,
}

/// The four values of a coefficient in the current row: no cell, the dead, the live, and all.
pub type CellSets = [Cell<Bits128>; 4];

pub fn cell_sets() -> CellSets {
    let none = || Cell::new(Bits128::NONE);
    [none(), none(), none(), Cell::new(Bits128::ALL)]
}

impl<'a> TotalisticRule<'a> {
    pub fn new(coefficients: &Coefficients, sets: &'a CellSets) -> TotalisticRule<'a> {
        TotalisticRule { coefficients: coefficients.map(|set| &sets[set]), sets }
    }
}

impl Polynomial for TotalisticRule<'_> {
    #[inline(always)]
    fn coefficient(&self, bits: usize, _: Bits128) -> Bits128 {
        self.coefficients[bits].get()
    }
}

impl Kernel for TotalisticRule<'_> {
    #[inline(always)]
    fn next(&self, _: usize, alive: Bits128, a: RowSum, b: RowSum, c: RowSum) -> Bits128 {
        self.sets[1].set(self.sets[3].get() ^ alive);
        self.sets[2].set(alive);
        self.evaluate(alive, a, b, c)
    }
}
