//! The tiles' hot loop, which computes one generation of the awake tiles in a group.
//!
//! A tile reads the cells around it straight from its eight neighbours, and wakes those that its
//! changes affect. V8 puts off each calculation until its result is stored, and runs out of
//! registers meanwhile. The `black_box` calls store early, which saves a tenth of the time.

use super::generation::{Counts, Generation};
use super::tile::{ChangedColumns, LAST_REGISTER, Links, Tile};
use crate::kernel::shuffle::{move_rows_down, move_rows_right, move_rows_up};
use crate::kernel::simd::{Bits128, count_ones, read_volatile};
use crate::kernel::{Kernel, RowSum, add_bits};
use std::hint::black_box;

/// What the loop reads and writes. All lists are equally long, and every link is an index in them.
pub struct Buffers<'a> {
    pub links: &'a [Links],
    pub current: &'a [Tile],
    pub next: &'a mut Generation,
}

/// The hot loop. It is called through `dyn`, so that no optimiser can merge it into its callers:
/// browsers switch to a function's optimised code between calls, never during one.
pub trait Stepper {
    /// Writes the next generation of tile `first + n`, for each bit n of `awake`.
    fn step(&self, buffers: &mut Buffers, first: usize, awake: u64);
}

/// Takes the same register of three tiles side by side, and returns the middle one's western
/// neighbours, its cells, and its eastern neighbours.
#[inline(always)]
fn west_cells_east([west, cells, east]: [Bits128; 3]) -> [Bits128; 3] {
    [move_rows_right::<1>(west, cells), cells, move_rows_right::<31>(cells, east)]
}

#[inline(always)]
fn sum(registers: [Bits128; 3]) -> RowSum {
    let [west, cells, east] = west_cells_east(registers);
    add_bits(west, east, cells)
}

/// Three tiles side by side.
#[derive(Clone, Copy)]
struct TileRow<'a>(&'a Tile, &'a Tile, &'a Tile);

impl TileRow<'_> {
    #[inline(always)]
    fn register(self, index: usize) -> [Bits128; 3] {
        [self.0.register(index), self.1.register(index), self.2.register(index)]
    }

    #[inline(always)]
    fn sum(self, index: usize) -> RowSum {
        sum(self.register(index))
    }

    /// Returns the rows above those of the first register.
    #[inline(always)]
    fn above(self, north: TileRow) -> [Bits128; 3] {
        let (north, own) = (north.register(LAST_REGISTER), self.register(LAST_REGISTER));
        [
            move_rows_down(north[0], own[0]),
            move_rows_down(north[1], own[1]),
            move_rows_down(north[2], own[2]),
        ]
    }

    /// Returns the rows below those of the last register.
    #[inline(always)]
    fn below(self, south: TileRow) -> [Bits128; 3] {
        let (own, south) = (self.register(0), south.register(0));
        [
            move_rows_up(own[0], south[0]),
            move_rows_up(own[1], south[1]),
            move_rows_up(own[2], south[2]),
        ]
    }
}

/// Overwrites `target` with the middle tile's next generation, and returns where `target` changed.
#[inline(always)]
fn step_tile(
    kernel: &impl Kernel,
    [north, middle, south]: [TileRow; 3],
    target: &mut Tile,
) -> ChangedColumns {
    kernel.prepare::<{ LAST_REGISTER + 1 }>(
        #[inline(always)]
        |row| {
            west_cells_east(match row {
                0 => middle.above(north),
                1..=8 => middle.register(row - 1),
                _ => middle.below(south),
            })
        },
    );
    let (old_top, old_bottom) = (target.row(0), target.row(31));
    let (mut outer, mut inner, mut changed) =
        (sum(middle.above(north)), middle.sum(0), Bits128::NONE);
    macro_rules! step_register {
        ($index:expr, $($sum:expr),*) => {
            let cells = kernel.next($index, middle.1.register($index), $($sum),*);
            changed = changed | cells ^ target.register($index);
            cells.store(&mut target.0[$index]);
        };
    }
    // Two registers share two of their three sums, and so the first half of their additions.
    macro_rules! step_pair {
        ($index:literal, $beyond:expr) => {{
            let below = middle.sum($index + 1);
            step_register!($index, inner, below, outer);
            let beyond = $beyond;
            step_register!($index + 1, inner, below, beyond);
            black_box(changed);
            (below, beyond)
        }};
    }
    (outer, inner) = step_pair!(0, middle.sum(2));
    (outer, inner) = step_pair!(2, middle.sum(4));
    (outer, inner) = step_pair!(4, middle.sum(6));
    step_pair!(6, sum(middle.below(south)));
    let [low, high] = changed.to_words();
    let any = ((low | high) >> 32 | low | high) as u32;
    ChangedColumns { top: old_top ^ target.row(0), any, bottom: old_bottom ^ target.row(31) }
}

/// Counts from memory, which uses the integer units that are otherwise idle.
#[inline(always)]
fn count_cells(old: &Tile, new: &Tile) -> Counts {
    let (mut population, mut survivors) = (0, 0);
    macro_rules! count_registers {
        ($($($index:literal)*;)*) => {$(
            $(
                let (left, right) = (read_volatile(&new.0[$index][0]), read_volatile(&new.0[$index][1]));
                population += count_ones(left, right);
                let before = (read_volatile(&old.0[$index][0]), read_volatile(&old.0[$index][1]));
                survivors += count_ones(left & before.0, right & before.1);
            )*
            black_box(population);
            black_box(survivors);
        )*};
    }
    count_registers!(0 1; 2 3; 4 5; 6 7;);
    Counts::new(population, survivors)
}

impl<K: Kernel> Stepper for K {
    fn step(&self, buffers: &mut Buffers, first: usize, mut awake: u64) {
        assert!(first + (awake.ilog2() as usize) < buffers.links.len());
        let (links, current, next) =
            (buffers.links.as_ptr(), buffers.current.as_ptr(), &mut *buffers.next);
        let (targets, counts, woken) =
            (next.tiles.as_mut_ptr(), next.counts.as_mut_ptr(), next.awake.as_mut_ptr());
        while awake != 0 {
            let index = first + awake.trailing_zeros() as usize;
            awake &= awake - 1;
            // SAFETY: the index was checked above, and `Buffers` guarantees lengths and links.
            unsafe {
                let (links, own, target) =
                    (&*links.add(index), &*current.add(index), &mut *targets.add(index));
                macro_rules! neighbour {
                    ($side:literal) => {
                        &*current.add(links[$side] as usize)
                    };
                }
                let north = TileRow(neighbour!(0), neighbour!(1), neighbour!(2));
                let south = TileRow(neighbour!(5), neighbour!(6), neighbour!(7));
                let middle = TileRow(neighbour!(3), own, neighbour!(4));
                let changed = step_tile(self, [north, middle, south], target);
                *woken.add(index) |= u8::from(changed.any != 0);
                if changed.touches_edge() {
                    let sides = changed.affected_neighbours();
                    macro_rules! wake {
                        ($($side:literal)*) => { $(*woken.add(read_volatile(&links[$side]) as usize) |= u8::from(sides[$side]);)* };
                    }
                    wake!(0 1 2 3 4 5 6 7);
                    // Flag 0 belongs to `NO_TILE`, so an affected neighbour has yet to be created.
                    if *woken != 0 {
                        *woken = 0;
                        next.pending_wakes.push((index as u32, changed));
                    }
                }
                let new = count_cells(own, target);
                next.total = next.total.replace_part(counts.add(index).replace(new), new);
            }
        }
    }
}
