//! The hot loops with a hole for the rule. The hole is an indirect call, which the `engine` crate's
//! build script cuts out. Nothing else in these functions may call, or use a stack or a static.

#![allow(improper_ctypes_definitions, reason = "the C convention passes vectors by value")]

use crate::chunk::{self, EVEN, ODD, World};
use crate::square::{self, Square};
use crate::{Bits128 as B, Kernel, Row, signals};

type Hole = extern "C" fn(B, B, B, B, B, B, B, B, B, B, B, B, B, B, B, B, B, B, B) -> B;

impl Kernel for Hole {
    #[inline(always)]
    fn next(&self, rows: [Row; 3]) -> B {
        let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s] = signals(rows);
        self(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s)
    }
}

#[unsafe(no_mangle)]
extern "C" fn step_even_chunks(world: &mut World, max_blocks: u32, hole: Hole) {
    chunk::step::<EVEN, false>(&hole, world, max_blocks);
}

#[unsafe(no_mangle)]
extern "C" fn step_odd_chunks(world: &mut World, max_blocks: u32, hole: Hole) {
    chunk::step::<ODD, false>(&hole, world, max_blocks);
}

#[unsafe(no_mangle)]
extern "C" fn step_even_layers(world: &mut World, max_blocks: u32, hole: Hole) {
    chunk::step::<EVEN, true>(&hole, world, max_blocks);
}

#[unsafe(no_mangle)]
extern "C" fn step_odd_layers(world: &mut World, max_blocks: u32, hole: Hole) {
    chunk::step::<ODD, true>(&hole, world, max_blocks);
}

#[unsafe(no_mangle)]
extern "C" fn step_square(square: &mut Square, generations: u32, hole: Hole) {
    square::step::<false>(&hole, square, generations);
}
