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

use super::lanes::Lanes;
use crate::rule::Rule;
use std::cell::Cell;

/// A number from 0 to 3 for each cell.
#[derive(Clone, Copy)]
pub struct RowSum {
    ones: Lanes,
    twos: Lanes,
}

#[inline(always)]
pub fn add(a: Lanes, b: Lanes, c: Lanes) -> RowSum {
    let odd = a ^ b;
    RowSum { ones: odd ^ c, twos: (a & b) | (odd & c) }
}

/// A rule in the form that the kernel applies. The order of the three sums does not matter.
pub trait Kernel {
    fn next(&self, alive: Lanes, above: RowSum, level: RowSum, below: RowSum) -> Lanes;
}

/// B3/S23: the total is 3, or it is 4 and the cell lives.
pub struct Conway;

impl Kernel for Conway {
    #[inline(always)]
    fn next(&self, alive: Lanes, above: RowSum, level: RowSum, below: RowSum) -> Lanes {
        let low = add(above.ones, level.ones, below.ones);
        let high = add(above.twos, level.twos, below.twos);
        // The total is low.ones + 2 * (low.twos + high.ones) + 4 * high.twos.
        let two_to_five = (low.twos | high.ones) ^ high.twos;
        let three_or_four = two_to_five.without(low.ones ^ low.twos ^ high.ones);
        three_or_four & (low.ones | alive)
    }
}

/// Any rule, as a polynomial in the bits of the total, with XOR for plus and AND for times.
///
/// Each coefficient is one of four sets of cells: none, the dead, the live, or all. They are looked
/// up in memory, which leaves the processor's logic units to the adders.
pub struct AnyRule<'a> {
    /// By the bits of the total that a term multiplies: its coefficient.
    terms: [&'a Cell<Lanes>; 10],
    sets: &'a Sets,
}

/// Room for the four sets.
pub type Sets = [Cell<Lanes>; 4];

impl<'a> AnyRule<'a> {
    /// `None` for Life, which [`Conway`] does faster.
    pub fn new(rule: Rule, sets: &'a Sets) -> Option<AnyRule<'a>> {
        if rule == Rule::LIFE {
            return None;
        }
        sets[3].set(Lanes::from_words([!0; 2]));
        let (mut chosen, mut terms) = ([0; 10], [&sets[0]; 10]);
        for total in 1..10 {
            let (dead, live) =
                (rule.lives(false, total as u32), rule.lives(true, total as u32 - 1));
            // The terms made of some of this total's bits apply too, so cancel them.
            let parts = (0..total).filter(|part| part & total == *part);
            let set = usize::from(dead) | usize::from(live) << 1;
            chosen[total] = parts.fold(set, |set, part| set ^ chosen[part]);
            terms[total] = &sets[chosen[total] & 3];
        }
        Some(AnyRule { terms, sets })
    }

    #[inline(always)]
    fn term(&self, bits: usize) -> Lanes {
        self.terms[bits].get()
    }

    /// An even term and the odd one after it.
    #[inline(always)]
    fn pair(&self, bits: usize, ones: Lanes) -> Lanes {
        self.term(bits) ^ (ones & self.term(bits + 1))
    }
}

impl Kernel for AnyRule<'_> {
    #[inline(always)]
    fn next(&self, alive: Lanes, above: RowSum, level: RowSum, below: RowSum) -> Lanes {
        self.sets[1].set(Lanes::from_words([!0; 2]).without(alive));
        self.sets[2].set(alive);
        let low = add(above.ones, level.ones, below.ones);
        let high = add(above.twos, level.twos, below.twos);
        let (twos, carry) = (low.twos ^ high.ones, low.twos & high.ones);
        let (fours, eights) = (high.twos ^ carry, high.twos & carry);
        // Where there are twos, there is no carry, so `high.twos` will do for the fours.
        (low.ones & self.term(1))
            ^ (twos & (self.pair(2, low.ones) ^ (high.twos & self.pair(6, low.ones))))
            ^ (fours & self.pair(4, low.ones))
            ^ (eights & self.pair(8, low.ones))
    }
}
