//! The adder network. Each bit position is one cell, so 128 sums are formed at once.
//!
//! ```text
//! west centre east
//!  a     b     c    -> above: RowSum \
//!  d    self   e    -> level: RowSum  > the 3x3 total, the cell itself included
//!  f     g     h    -> below: RowSum /
//! ```
//!
//! A row's sum is formed once and serves three output rows.

mod circuit;
pub mod compiled_rule;
pub mod shuffle;
pub mod simd;

use crate::kernel::simd::Lanes;
use rules::{Lattice, Rule, Totalistic};
use std::cell::Cell;

/// A number from 0 to 3 for each cell.
#[derive(Clone, Copy)]
pub struct RowSum {
    pub ones: Lanes,
    pub twos: Lanes,
}

#[inline(always)]
pub fn add(a: Lanes, b: Lanes, c: Lanes) -> RowSum {
    let odd = a ^ b;
    RowSum { ones: odd ^ c, twos: (a & b) | (odd & c) }
}

/// The bits of the 3x3 total, lowest first.
#[inline(always)]
pub fn total(above: RowSum, level: RowSum, below: RowSum) -> [Lanes; 4] {
    let RowSum { ones, twos: low } = add(above.ones, level.ones, below.ones);
    let high = add(above.twos, level.twos, below.twos);
    let carry = low & high.ones;
    [ones, low ^ high.ones, high.twos ^ carry, high.twos & carry]
}

/// A rule in the form that the kernel applies. The order of the three sums does not matter,
/// but two calls with the same first two share their work on those.
pub trait Kernel {
    /// Comes before the rows are asked for. A kernel that needs more than their sums reads them here,
    /// from the one above to the one below: each with its cells' western and eastern neighbours.
    #[inline(always)]
    fn prepare<const ROWS: usize>(&self, _west_cells_east: impl Fn(usize) -> [Lanes; 3]) {}

    fn next(&self, row: usize, alive: Lanes, above: RowSum, level: RowSum, below: RowSum) -> Lanes;
}

/// B3/S23: the total is 3, or it is 4 and the cell lives.
pub struct Conway;

impl Kernel for Conway {
    #[inline(always)]
    fn next(&self, _: usize, alive: Lanes, above: RowSum, level: RowSum, below: RowSum) -> Lanes {
        // The first two sums come to `odd + 2 * (pairs.ones + 2 * pairs.twos)`.
        let odd = above.ones ^ level.ones;
        let pairs = add(above.twos, level.twos, above.ones & level.ones);
        // Half of the total, rounded up, is `pairs + half + below.twos`, and must be 2.
        let half = odd | below.ones;
        let three_or_four =
            (pairs.twos ^ (half | below.twos)).without(pairs.ones ^ half ^ below.twos);
        three_or_four & (odd ^ below.ones | alive)
    }
}

pub type Coefficients = [usize; 10];

/// Any totalistic rule is a polynomial in the bits of the total, with XOR for plus and AND for times. Each
/// coefficient is one of four sets of cells: none, the dead, the live, or all. This says which, by
/// the bits of the total that the term multiplies.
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

trait Polynomial {
    fn coefficient(&self, bits: usize, alive: Lanes) -> Lanes;

    /// An even term and the odd one after it.
    #[inline(always)]
    fn pair(&self, bits: usize, alive: Lanes, ones: Lanes) -> Lanes {
        self.coefficient(bits, alive) ^ (ones & self.coefficient(bits + 1, alive))
    }

    #[inline(always)]
    fn value(&self, alive: Lanes, above: RowSum, level: RowSum, below: RowSum) -> Lanes {
        let [ones, twos, fours, eights] = total(above, level, below);
        let high = add(above.twos, level.twos, below.twos);
        // Where there are twos, there is no carry, so `high.twos` will do for the fours.
        (ones & self.coefficient(1, alive))
            ^ (twos & (self.pair(2, alive, ones) ^ (high.twos & self.pair(6, alive, ones))))
            ^ (fours & self.pair(4, alive, ones))
            ^ (eights & self.pair(8, alive, ones))
    }
}

/// An entry of [`Rule::NAMED`]. The compiler knows its coefficients, and drops about half the terms.
pub struct NamedRule<const INDEX: usize>;

impl<const INDEX: usize> Polynomial for NamedRule<INDEX> {
    #[inline(always)]
    fn coefficient(&self, bits: usize, alive: Lanes) -> Lanes {
        let sets = [Lanes::NONE, Lanes::ALL ^ alive, alive, Lanes::ALL];
        sets[const { coefficients(Totalistic::within(Rule::NAMED[INDEX].1.table(), Lattice::Moore)) }
            [bits]]
    }
}

impl<const INDEX: usize> Kernel for NamedRule<INDEX> {
    #[inline(always)]
    fn next(&self, _: usize, alive: Lanes, above: RowSum, level: RowSum, below: RowSum) -> Lanes {
        self.value(alive, above, level, below)
    }
}

/// Looks its coefficients up in memory, which leaves the processor's logic units to the adders.
pub struct AnyRule<'a> {
    coefficients: [&'a Cell<Lanes>; 10],
    sets: &'a Sets,
}

pub type Sets = [Cell<Lanes>; 4];

pub fn sets() -> Sets {
    [Cell::new(Lanes::NONE), Cell::new(Lanes::NONE), Cell::new(Lanes::NONE), Cell::new(Lanes::ALL)]
}

impl<'a> AnyRule<'a> {
    pub fn new(coefficients: &Coefficients, sets: &'a Sets) -> AnyRule<'a> {
        AnyRule { coefficients: coefficients.map(|set| &sets[set]), sets }
    }
}

impl Polynomial for AnyRule<'_> {
    #[inline(always)]
    fn coefficient(&self, bits: usize, _: Lanes) -> Lanes {
        self.coefficients[bits].get()
    }
}

impl Kernel for AnyRule<'_> {
    #[inline(always)]
    fn next(&self, _: usize, alive: Lanes, above: RowSum, level: RowSum, below: RowSum) -> Lanes {
        self.sets[1].set(self.sets[3].get() ^ alive);
        self.sets[2].set(alive);
        self.value(alive, above, level, below)
    }
}
