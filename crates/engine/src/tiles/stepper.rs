//! The hot loop: one generation of the tiles that are awake in a group.
//!
//! A tile takes the cells around it straight from its eight neighbours, and wakes those that its
//! changes reach. V8 puts off each calculation until its result is stored, and runs out of registers
//! meanwhile; the `black_box` calls store early, which saves a tenth of the time.

use super::generation::{Counts, Generation};
use super::tile::{LAST_REGISTER, Links, Reach, Tile};
use crate::kernel::shuffle::{rows_down, rows_right, rows_up};
use crate::kernel::simd::{Lanes, count, reload};
use crate::kernel::{Kernel, RowSum, add};
use std::hint::black_box;

/// All lists are equally long, and every link lies within them.
pub struct Work<'a> {
    pub links: &'a [Links],
    pub now: &'a [Tile],
    pub next: &'a mut Generation,
}

/// Called through `dyn`: browsers switch to a function's fast code between its calls, not during one.
pub trait Stepper {
    /// Overwrites the previous generation with the next in tile `first + n`, for each bit n of `awake`.
    fn step(&self, work: &mut Work, first: usize, awake: u64);
}

/// From a register of each of three tiles, the middle one's cells with their neighbours.
#[inline(always)]
fn west_cells_east([west, cells, east]: [Lanes; 3]) -> [Lanes; 3] {
    [rows_right::<1>(west, cells), cells, rows_right::<31>(cells, east)]
}

#[inline(always)]
fn sum(registers: [Lanes; 3]) -> RowSum {
    let [west, cells, east] = west_cells_east(registers);
    add(west, east, cells)
}

/// Three tiles side by side.
#[derive(Clone, Copy)]
struct Band<'a>(&'a Tile, &'a Tile, &'a Tile);

impl Band<'_> {
    #[inline(always)]
    fn register(self, index: usize) -> [Lanes; 3] {
        [self.0.register(index), self.1.register(index), self.2.register(index)]
    }

    #[inline(always)]
    fn sum(self, index: usize) -> RowSum {
        sum(self.register(index))
    }

    /// The rows above those of the first register.
    #[inline(always)]
    fn above(self, north: Band) -> [Lanes; 3] {
        let (north, own) = (north.register(LAST_REGISTER), self.register(LAST_REGISTER));
        [rows_down(north[0], own[0]), rows_down(north[1], own[1]), rows_down(north[2], own[2])]
    }

    /// The rows below those of the last register.
    #[inline(always)]
    fn below(self, south: Band) -> [Lanes; 3] {
        let (own, south) = (self.register(0), south.register(0));
        [rows_up(own[0], south[0]), rows_up(own[1], south[1]), rows_up(own[2], south[2])]
    }
}

/// Overwrites `target` with the next generation of the middle tile, and says where that changed it.
#[inline(always)]
fn step_tile(kernel: &impl Kernel, [north, band, south]: [Band; 3], target: &mut Tile) -> Reach {
    kernel.prepare::<{ LAST_REGISTER + 1 }>(
        #[inline(always)]
        |row| {
            west_cells_east(match row {
                0 => band.above(north),
                1..=8 => band.register(row - 1),
                _ => band.below(south),
            })
        },
    );
    let (old_top, old_bottom) = (target.row(0), target.row(31));
    let (mut outer, mut inner, mut stirred) = (sum(band.above(north)), band.sum(0), Lanes::NONE);
    macro_rules! step_register {
        ($index:expr, $($sum:expr),*) => {
            let cells = kernel.next($index, band.1.register($index), $($sum),*);
            stirred = stirred | cells ^ target.register($index);
            cells.store(&mut target.0[$index]);
        };
    }
    // Two registers share two of their three sums, and so the first half of their additions.
    macro_rules! step_pair {
        ($index:literal, $beyond:expr) => {{
            let below = band.sum($index + 1);
            step_register!($index, inner, below, outer);
            let beyond = $beyond;
            step_register!($index + 1, inner, below, beyond);
            black_box(stirred);
            (below, beyond)
        }};
    }
    (outer, inner) = step_pair!(0, band.sum(2));
    (outer, inner) = step_pair!(2, band.sum(4));
    (outer, inner) = step_pair!(4, band.sum(6));
    step_pair!(6, sum(band.below(south)));
    let [low, high] = stirred.words();
    let any = ((low | high) >> 32 | low | high) as u32;
    Reach { top: old_top ^ target.row(0), any, bottom: old_bottom ^ target.row(31) }
}

/// From memory, counting runs on the integer units, which are otherwise idle.
#[inline(always)]
fn counts_of(was: &Tile, is: &Tile) -> Counts {
    let (mut population, mut survivors) = (0, 0);
    macro_rules! count_registers {
        ($($($index:literal)*;)*) => {$(
            $(
                let (left, right) = (reload(&is.0[$index][0]), reload(&is.0[$index][1]));
                population += count(left, right);
                survivors += count(left & reload(&was.0[$index][0]), right & reload(&was.0[$index][1]));
            )*
            black_box(population);
            black_box(survivors);
        )*};
    }
    count_registers!(0 1; 2 3; 4 5; 6 7;);
    Counts::new(population, survivors)
}

impl<K: Kernel> Stepper for K {
    fn step(&self, work: &mut Work, first: usize, mut awake: u64) {
        assert!(first + (awake.ilog2() as usize) < work.links.len());
        let (links, now, next) = (work.links.as_ptr(), work.now.as_ptr(), &mut *work.next);
        let (targets, counts, woken) =
            (next.tiles.as_mut_ptr(), next.counts.as_mut_ptr(), next.awake.as_mut_ptr());
        while awake != 0 {
            let index = first + awake.trailing_zeros() as usize;
            awake &= awake - 1;
            // SAFETY: the index was checked above, and `Work` vouches for the lengths and the links.
            unsafe {
                let (links, own, target) =
                    (&*links.add(index), &*now.add(index), &mut *targets.add(index));
                macro_rules! beside {
                    ($side:literal) => {
                        &*now.add(links[$side] as usize)
                    };
                }
                let north = Band(beside!(0), beside!(1), beside!(2));
                let south = Band(beside!(5), beside!(6), beside!(7));
                let reach =
                    step_tile(self, [north, Band(beside!(3), own, beside!(4)), south], target);
                *woken.add(index) |= u8::from(reach.any != 0);
                if reach.leaves_the_tile() {
                    let sides = reach.neighbours();
                    macro_rules! wake {
                        ($($side:literal)*) => { $(*woken.add(reload(&links[$side]) as usize) |= u8::from(sides[$side]);)* };
                    }
                    wake!(0 1 2 3 4 5 6 7);
                    // The first flag is that of the tiles which do not exist.
                    if *woken != 0 {
                        *woken = 0;
                        next.reaching.push((index as u32, reach));
                    }
                }
                let new = counts_of(own, target);
                next.total = next.total.replaced(counts.add(index).replace(new), new);
            }
        }
    }
}
