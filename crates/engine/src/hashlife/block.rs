//! The base case of the recursion: four leaves make a block of 32x32 cells, which runs in the loop
//! of [`kernel::square`].

use crate::stepper::CompiledRule;
use kernel::Bits128;
use kernel::shuffle::{columns_from, join_leaf, split_leaf, transpose};
use patterns::{Leaf, leaf_population};

/// North-west, north-east, south-west, south-east.
pub type Block<'a> = [&'a Leaf; 4];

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
pub fn centre_after(block: Block, generations: u32, rule: &CompiledRule) -> Leaf {
    let [a, b, c, d, e, f, g, h] = transpose(split_block(block));
    let mut square = [a, b, c, d, e, f, g, h, Bits128::NONE];
    if rule.transition().rule().alternates() {
        (0..generations as usize).for_each(|steps| rule.stepper(steps).step_square(&mut square, 1));
    } else {
        rule.stepper(0).step_square(&mut square, generations);
    }
    let [rows @ .., _] = square;
    cut_centre(transpose(rows))
}

/// Splits a block into pieces 16 cells wide and 8 high, in reading order.
#[inline(always)]
fn split_block([nw, ne, sw, se]: Block) -> [Bits128; 8] {
    let (nw, ne, sw, se) = (split_leaf(nw), split_leaf(ne), split_leaf(sw), split_leaf(se));
    [nw[0], ne[0], nw[1], ne[1], sw[0], se[0], sw[1], se[1]]
}

#[inline(always)]
fn cut_centre(pieces: [Bits128; 8]) -> Leaf {
    join_leaf([columns_from(8, pieces[2], pieces[3]), columns_from(8, pieces[4], pieces[5])])
}
