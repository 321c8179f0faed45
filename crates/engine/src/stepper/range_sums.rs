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
use bytemuck::{Pod, cast, pod_read_unaligned};
use rules::geometry::point;
use rules::{LargerThanLife, State};
use std::ops::{Add, BitOr, Mul, Sub};
use std::rc::Rc;
use wide::{i16x8, i32x4, u8x16, u16x8, u32x4};

/// The sums of 16 cells. Narrow sums are twice as fast, and suffice up to a range of 127.
pub trait Sums:
    Pod + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + BitOr<Output = Self>
{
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
        define_sums!(@operator $name, BitOr, bitor, [$($part)*]);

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
    u8x16::narrow_i16x8(cast(low >> 8), cast(high >> 8)).simd_ne(u8x16::ZERO)
}

#[inline(always)]
fn narrow_quarters(quarters: [u32x4; 4]) -> u8x16 {
    let halves: [wide::i32x8; 2] = cast::<_, _>(cast::<_, [i32x4; 4]>(quarters));
    narrow_halves(cast([
        i16x8::from_i32x8_saturate(halves[0]),
        i16x8::from_i32x8_saturate(halves[1]),
    ]))
}

/// An entry of the table, counted from the top left of a cell's surroundings, and its factor.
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
    taps
}

pub struct RangeSums {
    rule: Rc<LargerThanLife>,
    taps: Vec<Tap>,
    /// For even and odd generations, the sums that lead to birth, and those that lead to survival.
    /// Each range is given by its start, and its end's distance from that.
    sums_that_live: [[Vec<(i64, i64)>; 2]; 2],
    is_narrow: bool,
    /// It is kept to save allocations.
    table: Vec<u8>,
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
            rule,
        }
    }

    /// Estimates what it costs to step 16 cells, beside their entries in the table.
    pub fn work_per_vector(&self) -> u64 {
        let terms = self.taps.len() + self.sums_that_live[0].iter().map(Vec::len).sum::<usize>();
        terms as u64 * if self.is_narrow { 1 } else { 2 }
    }

    /// Writes the next states, in whole vectors of 16.
    pub fn step(&mut self, rows: Rows, is_odd: bool, next: &mut [State]) {
        match self.is_narrow {
            true => self.step_with::<NarrowSums>(rows, is_odd, next),
            false => self.step_with::<WideSums>(rows, is_odd, next),
        }
    }

    #[inline(never)]
    fn step_with<S: Sums>(&mut self, rows: Rows, is_odd: bool, next: &mut [State]) {
        let (Rows { cells, stride, width, height }, range) = (rows, self.rule.range as usize);
        let line = self.fill_table::<S>(rows);
        let offset = |tap: &Tap| tap.y * line + (15 + tap.x) * S::BYTES_PER_SUM;
        let taps = Vec::from_iter(self.taps.iter().map(|tap| (offset(tap), tap.factor)));
        let [birth, survival] = self.sums_that_live[usize::from(is_odd)].each_ref().map(|ranges| {
            Vec::from_iter(
                ranges.iter().map(|&(start, length)| (S::splat(start), S::splat(length))),
            )
        });
        let (one, last) = (u8x16::splat(1), u8x16::splat((self.rule.states - 1) as State));
        let mut sums = vec![S::zeroed(); width.div_ceil(16)];
        for y in 0..height {
            add_taps(&self.table[y * line..], &taps, &mut sums);
            let states = &cells[(y + range) * stride + range..].as_chunks().0[..sums.len()];
            let next = &mut next[y * stride..].as_chunks_mut().0[..sums.len()];
            for x in 0..sums.len() {
                let state = u8x16::from_array(states[x]);
                let is_dead = state.simd_eq(u8x16::ZERO);
                let lives = is_dead & is_within(sums[x], &birth)
                    | state.simd_eq(one) & is_within(sums[x], &survival);
                let older = (state + one) & !(is_dead | state.simd_eq(last));
                next[x] = lives.select(one, older).to_array();
            }
        }
    }

    /// Returns the bytes in a line of the table. It begins with a line and 16 columns of zeros.
    #[inline(always)]
    fn fill_table<S: Sums>(&mut self, Rows { cells, stride, width, height }: Rows) -> usize {
        let margin = 2 * self.rule.range as usize;
        let vectors = width.div_ceil(16) + margin.div_ceil(16);
        let line = (1 + vectors) * size_of::<S>();
        if self.table.len() < line * (1 + height + margin) {
            self.table.resize(line * (1 + height + margin), 0);
        }
        self.table[..line].fill(0);
        // Only rules with at most 16 states can be looked up in a vector.
        let weights = &self.rule.state_weights;
        let (mut first_weights, mut weighted) = ([0; 16], Vec::new());
        first_weights[..weights.len().min(16)].copy_from_slice(&weights[..weights.len().min(16)]);
        let has_late_weights = weights.iter().skip(16).any(|&weight| weight > 0);
        let lookup = u8x16::from_array(if has_late_weights {
            std::array::from_fn(|at| at as u8)
        } else {
            first_weights
        });
        for y in 0..height + margin {
            let mut row = &cells[y * stride..][..16 * vectors];
            if has_late_weights {
                weighted.clear();
                weighted
                    .extend(row.iter().map(|&state| weights.get(usize::from(state)).unwrap_or(&0)));
                row = &weighted;
            }
            let (above, own) = self.table[y * line..][..2 * line].split_at_mut(line);
            add_row::<S>(row.as_chunks().0, lookup, above, own);
        }
        line
    }
}

/// Fills a line of the table from the line above it and a row of cells.
#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "iterators cost calls when optimised for size")]
fn add_row<S: Sums>(row: &[[State; 16]], weights: u8x16, above: &[u8], own: &mut [u8]) {
    let (mut before, size) = (S::zeroed(), size_of::<S>());
    own[..size].copy_from_slice(bytemuck::bytes_of(&before));
    for x in 0..row.len() {
        // A weight is at most 15, so the sum of 16 fits into a byte.
        let mut sums = weights.shuffle_zeroing(u8x16::from_array(row[x]));
        sums += move_right::<1>(sums);
        sums += move_right::<2>(sums);
        sums += move_right::<4>(sums);
        sums += move_right::<8>(sums);
        let at = (x + 1) * size;
        let total = before + S::widen(sums) + pod_read_unaligned(&above[at..at + size]);
        own[at..at + size].copy_from_slice(bytemuck::bytes_of(&total));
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

/// Computes a row's sums. Each tap is an offset into `table` and a factor.
#[inline(always)]
fn add_taps<S: Sums>(table: &[u8], taps: &[(usize, i64)], sums: &mut [S]) {
    sums.fill(S::zeroed());
    for &(offset, factor) in taps {
        let (entries, factor) = (&table[offset..][..size_of_val(sums)], S::splat(factor));
        for (sum, entry) in sums.iter_mut().zip(entries.chunks_exact(size_of::<S>())) {
            *sum = *sum + factor * pod_read_unaligned(entry);
        }
    }
}

#[inline(always)]
fn is_within<S: Sums>(sums: S, ranges: &[(S, S)]) -> u8x16 {
    let mut is_within = S::zeroed();
    for &(start, length) in ranges {
        is_within = is_within | (sums - start).at_most(length);
    }
    is_within.narrow()
}
