//! Steps cells of one byte under Larger than Life, with a summed-area table.
//!
//! Each entry of that table is the sum of all cells above and left of it, so four entries give the
//! sum of any rectangle. A neighbourhood of another shape takes one *tap* for each of its corners:
//!
//! ```text
//!  +1 . . . -1         . +1 -1  .
//!   . # # #  .        +1 -1 +1 -1
//!   . # # #  .        -1 +1 -1 +1      Sums may overflow on the way, since only their
//!  -1 . . . +1         . -1 +1  .      differences count.
//! ```

use super::Rows;
use bytemuck::{Pod, cast, cast_slice, cast_slice_mut};
use rules::geometry::{Rect, point};
use rules::{LargerThanLife, State};
use std::ops::{Add, Mul, Sub};
use std::rc::Rc;
use wide::{i16x8, i32x4, u8x16, u16x8, u32x4};

/// The sums of 16 cells. Narrow sums are twice as fast, and suffice up to a range of 127.
pub trait Sums: Pod + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {
    const BYTES_PER_SUM: usize = size_of::<Self>() / 16;

    fn splat(value: i64) -> Self;
    fn widen(bytes: u8x16) -> Self;
    /// Sets all bits of each sum that is at most the other's, and clears the rest.
    fn at_most(self, other: Self) -> Self;
    /// Turns the result of [`Sums::at_most`] into bytes.
    fn narrow(self) -> u8x16;
}

macro_rules! define_sums {
    ($name:ident, $vector:ident, $lane:ident, [$($part:tt)*], $widen:expr, $narrow:expr) => {
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        pub struct $name([$vector; [$($part),*].len()]);

        // SAFETY: it is an array of vectors, in which every bit pattern is valid.
        unsafe impl bytemuck::Zeroable for $name {}
        // SAFETY: the same holds.
        unsafe impl Pod for $name {}

        define_sums!(@operator $name, Add, add, [$($part)*]);
        define_sums!(@operator $name, Sub, sub, [$($part)*]);
        define_sums!(@operator $name, Mul, mul, [$($part)*]);

        impl Sums for $name {
            #[inline(always)]
            fn splat(value: i64) -> $name {
                $name([$vector::splat(value as $lane); _])
            }

            #[inline(always)]
            fn widen(bytes: u8x16) -> $name {
                $name($widen(bytes))
            }

            #[inline(always)]
            fn at_most(self, other: $name) -> $name {
                $name([$(self.0[$part].simd_le(other.0[$part])),*])
            }

            #[inline(always)]
            fn narrow(self) -> u8x16 {
                $narrow(self.0)
            }
        }
    };
    (@operator $name:ident, $trait:ident, $method:ident, [$($part:tt)*]) => {
        impl $trait for $name {
            type Output = $name;

            #[inline(always)]
            fn $method(self, other: $name) -> $name {
                $name([$(self.0[$part].$method(other.0[$part])),*])
            }
        }
    };
}

define_sums!(NarrowSums, u16x8, u16, [0 1], widen_bytes, narrow_halves);
define_sums!(WideSums, u32x4, u32, [0 1 2 3], widen_bytes_twice, narrow_quarters);

#[inline(always)]
fn widen_bytes(bytes: u8x16) -> [u16x8; 2] {
    [u16x8::from_u8x16_low(bytes), u16x8::from_u8x16_high(bytes)]
}

#[inline(always)]
fn widen_bytes_twice(bytes: u8x16) -> [u32x4; 4] {
    let ([low, high], zero) = (widen_bytes(bytes), u16x8::ZERO);
    cast([
        low.interleave_low(zero),
        low.interleave_high(zero),
        high.interleave_low(zero),
        high.interleave_high(zero),
    ])
}

#[inline(always)]
fn narrow_halves([low, high]: [u16x8; 2]) -> u8x16 {
    u8x16::narrow_i16x8(cast(low >> 8), cast(high >> 8))
}

#[inline(always)]
fn narrow_quarters(quarters: [u32x4; 4]) -> u8x16 {
    let halves: [wide::i32x8; 2] = cast::<_, _>(cast::<_, [i32x4; 4]>(quarters));
    narrow_halves(cast([
        i16x8::from_i32x8_saturate(halves[0]),
        i16x8::from_i32x8_saturate(halves[1]),
    ]))
}

/// A square has this many.
const TAPS_PER_PASS: usize = 4;

/// An entry of the table, counted from the top left of a cell's surroundings, and its factor.
#[derive(Default)]
struct Tap {
    x: usize,
    y: usize,
    factor: i64,
}

fn taps_of(rule: &LargerThanLife) -> Vec<Tap> {
    let (range, mut taps) = (rule.range, Vec::new());
    // Each row has a weight of 0 at both ends.
    let row = |y| Vec::from_iter((-range - 1..=range + 1).map(|x| rule.weight(point(x, y))));
    let mut above = row(-range - 1);
    for (y, below) in (-range..=range + 1).map(row).enumerate() {
        for x in 0..below.len() - 1 {
            let factor = above[x] - above[x + 1] - below[x] + below[x + 1];
            taps.extend((factor != 0).then_some(Tap { x, y, factor }));
        }
        above = below;
    }
    taps.resize_with(taps.len().next_multiple_of(TAPS_PER_PASS), Tap::default);
    taps
}

pub struct RangeSums {
    rule: Rc<LargerThanLife>,
    taps: Vec<Tap>,
    /// For even and odd generations, the sums that lead to birth, and those that lead to survival.
    /// Each range is given by its start, and its end's distance from that.
    sums_that_live: [[Vec<(i64, i64)>; 2]; 2],
    is_narrow: bool,
    /// These hold [`Sums`], and are kept to save allocations.
    table: Vec<u8x16>,
    sums: Vec<u8x16>,
}

impl RangeSums {
    pub fn new(rule: Rc<LargerThanLife>) -> RangeSums {
        let ranges = |alive, is_odd| {
            let ranges = rule.sums_that_live(alive, is_odd).into_iter();
            ranges.map(|sums| (*sums.start(), sums.end() - sums.start())).collect()
        };
        let (min, max) = rule.possible_sums().into_inner();
        RangeSums {
            taps: taps_of(&rule),
            sums_that_live: [false, true].map(|odd| [false, true].map(|alive| ranges(alive, odd))),
            is_narrow: max - min <= u16::MAX.into(),
            table: Vec::new(),
            sums: Vec::new(),
            rule,
        }
    }

    /// Estimates what it costs to step an area, beside its entries in the table.
    pub fn work(&self, Rect { width, height, .. }: Rect) -> u64 {
        let cells = width * height + 2 * self.rule.range * (height - 1);
        let terms = self.taps.len() + self.sums_that_live[0].iter().map(Vec::len).sum::<usize>();
        (cells as u64).div_ceil(16) * terms as u64 * if self.is_narrow { 1 } else { 2 }
    }

    /// Writes the next states, in whole vectors of 16.
    pub fn step(&mut self, rows: Rows, is_odd: bool, next: &mut [State]) {
        match self.is_narrow {
            true => self.step_with::<NarrowSums>(rows, is_odd, next),
            false => self.step_with::<WideSums>(rows, is_odd, next),
        }
    }

    /// Each pass runs over all rows as if they were one, margins included, since long loops are the
    /// faster. The differences between taps cancel what a sum carries over from the row before.
    #[inline(never)]
    fn step_with<S: Sums>(&mut self, rows: Rows, is_odd: bool, next: &mut [State]) {
        let (Rows { cells, stride, width, height }, range) = (rows, self.rule.range as usize);
        let vectors = (stride * (height - 1) + width).div_ceil(16);
        self.fill_table::<S>(&cells[..stride * (height + 2 * range)], stride);

        self.sums.clear();
        self.sums.resize(vectors * size_of::<S>() / 16, u8x16::ZERO);
        let (table, sums) = (cast_slice(&self.table), cast_slice_mut::<_, S>(&mut self.sums));
        for taps in self.taps.as_chunks::<TAPS_PER_PASS>().0 {
            let start = |tap: &Tap| (tap.y * stride + 15 + tap.x) * S::BYTES_PER_SUM;
            add_taps(taps.each_ref().map(|tap| (&table[start(tap)..], tap.factor)), sums);
        }

        let states = &cells[range * stride + range..].as_chunks().0[..vectors];
        let next = &mut next.as_chunks_mut().0[..vectors];
        grow_older(states, (self.rule.states - 1) as State, next);
        for (state, ranges) in (0..).zip(&self.sums_that_live[usize::from(is_odd)]) {
            ranges.iter().for_each(|&range| make_alive(states, state, sums, range, next));
        }
    }

    /// The table begins with a line and 16 entries of zeros.
    #[inline(always)]
    fn fill_table<S: Sums>(&mut self, cells: &[State], stride: usize) {
        // Only rules with at most 16 states can be looked up in a vector.
        let (weights, mut weighted, mut cells) = (&self.rule.state_weights, Vec::new(), cells);
        let weight = |state: usize| weights.get(state).copied().unwrap_or(0);
        let mut lookup = std::array::from_fn(weight);
        if weights.iter().skip(16).any(|&weight| weight > 0) {
            weighted.extend(cells.iter().map(|&state| weight(state.into())));
            (cells, lookup) = (&weighted, std::array::from_fn(|at| at as u8));
        }
        // The taps of the last vector reach into one more line.
        let (line, rows) = (stride / 16, cells.as_chunks().0);
        let len = (1 + 2 * line + rows.len()) * size_of::<S>() / 16;
        self.table.resize(self.table.len().max(len), u8x16::ZERO);
        let table = cast_slice_mut::<_, S>(&mut self.table[..len]);
        table[..=line].fill(S::zeroed());
        sum_up(rows, u8x16::from_array(lookup), &mut table[1..], line);
    }
}

/// Fills the table from its second line on. A line has `line` vectors.
#[inline(never)]
#[allow(clippy::needless_range_loop, reason = "iterators cost calls when optimised for size")]
fn sum_up<S: Sums>(cells: &[[State; 16]], weights: u8x16, table: &mut [S], line: usize) {
    let mut before = S::zeroed();
    for at in 0..cells.len() {
        // A weight is at most 15, so the sum of 16 fits into a byte.
        let mut sums = weights.shuffle_zeroing(u8x16::from_array(cells[at]));
        sums += move_right::<1>(sums);
        sums += move_right::<2>(sums);
        sums += move_right::<4>(sums);
        sums += move_right::<8>(sums);
        table[at + line] = before + S::widen(sums) + table[at];
        before = before + S::widen(sums.shuffle_zeroing(u8x16::splat(15)));
    }
}

#[inline(always)]
fn move_right<const BY: u8>(bytes: u8x16) -> u8x16 {
    let sources = const {
        let (mut sources, mut at) = ([0; 16], 0);
        while at < 16 {
            sources[at] = (at as u8).wrapping_sub(BY);
            at += 1;
        }
        sources
    };
    bytes.shuffle_zeroing(u8x16::from_array(sources))
}

/// Each tap is given by the bytes of its entries, and its factor.
#[inline(never)]
#[allow(clippy::needless_range_loop, reason = "iterators cost calls when optimised for size")]
fn add_taps<S: Sums>(taps: [(&[u8], i64); TAPS_PER_PASS], sums: &mut [S]) {
    let [a, b, c, d] = taps.map(|(entries, factor)| {
        (entries[..size_of_val(sums)].as_ptr().cast::<S>(), S::splat(factor))
    });
    for at in 0..sums.len() {
        // SAFETY: each tap has as many bytes as the sums, and any bytes are valid sums.
        let [a_sum, b_sum, c_sum, d_sum] = unsafe {
            [
                a.0.add(at).read_unaligned(),
                b.0.add(at).read_unaligned(),
                c.0.add(at).read_unaligned(),
                d.0.add(at).read_unaligned(),
            ]
        };
        sums[at] = sums[at] + a.1 * a_sum + b.1 * b_sum + c.1 * c_sum + d.1 * d_sum;
    }
}

/// Writes what each cell becomes if it is neither born nor survives.
#[inline(never)]
fn grow_older(states: &[[State; 16]], last: State, next: &mut [[State; 16]]) {
    let (one, last) = (u8x16::splat(1), u8x16::splat(last));
    for at in 0..states.len().min(next.len()) {
        let state = u8x16::from_array(states[at]);
        next[at] = ((state + one) & !(state.simd_eq(u8x16::ZERO) | state.simd_eq(last))).to_array();
    }
}

/// Gives state 1 to the cells of one state whose sums lie in a range.
#[inline(never)]
fn make_alive<S: Sums>(
    states: &[[State; 16]],
    state: State,
    sums: &[S],
    (start, length): (i64, i64),
    next: &mut [[State; 16]],
) {
    let (state, start, length) = (u8x16::splat(state), S::splat(start), S::splat(length));
    for at in 0..states.len().min(sums.len()).min(next.len()) {
        let is_within = (sums[at] - start).at_most(length).narrow();
        let lives = is_within & u8x16::from_array(states[at]).simd_eq(state);
        next[at] = lives.select(u8x16::splat(1), u8x16::from_array(next[at])).to_array();
    }
}
