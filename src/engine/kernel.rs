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

/// A rule in the form that the kernel applies.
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
        let twos = low.twos ^ high.ones;
        let fours = high.twos ^ (low.twos & high.ones);
        (low.ones & twos).without(fours) | (alive & fours).without(low.ones | twos)
    }
}

/// Any rule, as a table by total: the result for a dead cell, and how a live one differs.
pub struct AnyRule([[Lanes; 2]; 10]);

impl AnyRule {
    pub fn new(rule: Rule) -> AnyRule {
        let all = |set: bool| Lanes::from_words([if set { !0 } else { 0 }; 2]);
        AnyRule(std::array::from_fn(|total| {
            let dead = rule.lives(false, total as u32);
            [all(dead), all(dead != (total > 0 && rule.lives(true, total as u32 - 1)))]
        }))
    }
}

impl Kernel for AnyRule {
    #[inline(always)]
    fn next(&self, alive: Lanes, above: RowSum, level: RowSum, below: RowSum) -> Lanes {
        let low = add(above.ones, level.ones, below.ones);
        let high = add(above.twos, level.twos, below.twos);
        let (twos, carry) = (low.twos ^ high.ones, low.twos & high.ones);
        let pick = |bit: Lanes, zero: Lanes, one: Lanes| zero ^ (bit & (zero ^ one));
        let at = |total: usize| self.0[total][0] ^ (alive & self.0[total][1]);
        let pair = |total: usize| pick(low.ones, at(total), at(total + 1));
        let four = |total: usize| pick(twos, pair(total), pair(total + 2));
        pick(high.twos & carry, pick(high.twos ^ carry, four(0), four(4)), pair(8))
    }
}
