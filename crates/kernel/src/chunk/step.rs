//! The hot loop, which computes the next generation of the awake blocks.

use super::changes::{Borders, Unchanged};
use super::{Changes, Chunk, Counts, EVEN, World};
use crate::shuffle::{columns_from, rows_from};
use crate::{Bits128, Kernel, Row};

/// Steps chunks from the buffer `PARITY` to the other, until all are asleep, one is blocked, or the
/// world's `stepped_blocks` have reached `max_blocks`.
#[inline(always)]
pub fn step<const PARITY: usize>(kernel: &impl Kernel, world: &mut World, max_blocks: u32) {
    while world.stepped_blocks < max_blocks
        && let Some((chunk, awake)) = world.pop_awake(PARITY)
    {
        world.stepped_blocks += awake.count_ones();
        world.stepped_chunks += 1;
        let (counts, changes) =
            step_chunk::<PARITY>(kernel, chunk, awake, &world.borders[1 - PARITY]);
        world.set_counts(chunk, 1 - PARITY, counts);
        if world.wake_readers(chunk, 1 - PARITY, changes) != 0 {
            (world.blocked, world.blocked_changes) = (chunk, changes);
            return;
        }
    }
}

/// Overwrites the awake blocks of the other buffer, and returns that buffer's counts and changes.
#[inline(always)]
fn step_chunk<const PARITY: usize>(
    kernel: &impl Kernel,
    chunk: &Chunk,
    blocks: u64,
    borders: &Borders,
) -> (Counts, Changes) {
    let target = &chunk.buffers[1 - PARITY];
    let (mut total, mut unchanged) = (target.counts.get(), Unchanged::new(borders));
    let mut awake = blocks;
    while awake != 0 {
        let index = awake.trailing_zeros() as usize;
        awake &= awake - 1;
        let rows = rows_around::<PARITY>(chunk.blocks_around(PARITY, index));
        let (mut cells, old) = (kernel.next(rows), target.blocks[index].get());
        let mut changed = cells ^ old;
        if let Some(masks) = &target.masks {
            (cells, changed) = (cells & masks[index], changed & masks[index]);
        }
        target.blocks[index].set(old ^ changed);
        unchanged.add(1 << index, changed);
        let counts = cells.count_ones() + ((cells & rows[1].centre).count_ones() << 16);
        total = total + counts - chunk.notes[index][1 - PARITY].counts.replace(counts);
    }
    (total, unchanged.into_changes(blocks))
}

/// Returns the three rows around each cell of the block that is to be written.
#[inline(always)]
fn rows_around<const PARITY: usize>([own, beside, beyond, across]: [Bits128; 4]) -> [Row; 3] {
    macro_rules! rows_from {
        ($first:literal, $north:ident, $south:ident) => {
            $north.zip(
                $south,
                #[inline(always)]
                |north, south| rows_from($first, north, south),
            )
        };
    }
    let (near, far) = (row::<PARITY>(own, beside), row::<PARITY>(beyond, across));
    if PARITY == EVEN {
        [near, rows_from!(1, near, far), rows_from!(2, near, far)]
    } else {
        [rows_from!(6, far, near), rows_from!(7, far, near), near]
    }
}

#[inline(always)]
fn row<const PARITY: usize>(own: Bits128, beside: Bits128) -> Row {
    Row::new(if PARITY == EVEN {
        [own, columns_from(1, own, beside), columns_from(2, own, beside)]
    } else {
        [columns_from(14, beside, own), columns_from(15, beside, own), own]
    })
}
