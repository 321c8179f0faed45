//! The hot loop, which computes the next generation of the awake blocks.

use super::changes::Unchanged;
use super::{Changes, Chunk, Counts, EVEN, World};
use crate::shuffle::{columns_from, rows_from};
use crate::{Bits128, Kernel, Row};

/// Steps chunks from the buffer `PARITY` to the other, until all are asleep, one is blocked, or the
/// world's `stepped_blocks` have reached `max_blocks`. `DYING` says whether the chunks have layers.
#[inline(always)]
pub fn step<const PARITY: usize, const DYING: bool>(
    kernel: &impl Kernel,
    world: &mut World,
    max_blocks: u32,
) {
    while world.stepped_blocks < max_blocks
        && let Some((chunk, awake)) = world.pop_awake(PARITY)
    {
        world.stepped_blocks += awake.count_ones();
        world.stepped_chunks += 1;
        let (counts, changes) = step_chunk::<PARITY, DYING>(kernel, chunk, awake, world);
        world.set_counts(chunk, 1 - PARITY, counts);
        if world.wake_readers(chunk, 1 - PARITY, changes) != 0 {
            (world.blocked, world.blocked_changes) = (chunk, changes);
            return;
        }
    }
}

/// Overwrites the awake blocks of the other buffer, and returns that buffer's counts and changes.
#[inline(always)]
fn step_chunk<const PARITY: usize, const DYING: bool>(
    kernel: &impl Kernel,
    chunk: &Chunk,
    blocks: u64,
    world: &World,
) -> (Counts, Changes) {
    let target = &chunk.buffers[1 - PARITY];
    let (mut total, mut unchanged) =
        (target.counts.get(), Unchanged::new(&world.borders[1 - PARITY]));
    let first_count = world.first_count;
    let mut awake = blocks;
    while awake != 0 {
        let index = awake.trailing_zeros() as usize;
        awake &= awake - 1;
        let rows = rows_around::<PARITY>(chunk.blocks_around(PARITY, index));
        let (mut cells, changed_in_layers) = if DYING {
            let mask = target.mask(index);
            step_layers::<PARITY>(kernel, &chunk.layers, index, rows[1].centre, mask, first_count)
        } else {
            (kernel.next(rows), Bits128::NONE)
        };
        let old = target.blocks[index].get();
        let mut changed = cells ^ old;
        if let Some(masks) = &target.masks {
            (cells, changed) = (cells & masks[index], changed & masks[index]);
        }
        target.blocks[index].set(old ^ changed);
        unchanged.add(1 << index, if DYING { changed | changed_in_layers } else { changed });
        let counts = cells.count_ones() + ((cells & rows[1].centre).count_ones() << 16);
        total = total + counts - chunk.notes[index][1 - PARITY].counts.replace(counts);
    }
    (total, unchanged.into_changes(blocks))
}

/// Steps one block of a chunk's layers, given its cells that are not in state 0. Returns those of the
/// next generation, and the cells that have changed in any layer.
#[inline(always)]
fn step_layers<const PARITY: usize>(
    kernel: &impl Kernel,
    layers: &[Chunk],
    index: usize,
    occupied: Bits128,
    mask: Bits128,
    mut first_count: u32,
) -> (Bits128, Bits128) {
    let [live, digits @ ..] = layers else { return (occupied, Bits128::NONE) };
    let rows = rows_around::<PARITY>(live.blocks_around(PARITY, index));
    let dying = occupied.and_not(rows[1].centre);
    let alive = kernel.next(rows).and_not(dying);
    let starts_to_die = rows[1].centre.and_not(alive);
    let (mut changed, mut carry) = (overwrite::<PARITY>(live, index, alive, mask), dying);
    for layer in digits {
        let digit = rows_around::<PARITY>(layer.blocks_around(PARITY, index))[1].centre;
        let first = starts_to_die & Bits128::splat(u64::from(first_count & 1).wrapping_neg());
        changed = changed | overwrite::<PARITY>(layer, index, digit ^ carry | first, mask);
        (carry, first_count) = (carry & digit, first_count >> 1);
    }
    (alive | occupied.and_not(carry), changed)
}

/// Writes the cells within a mask to a layer's other buffer, and returns those that have changed.
#[inline(always)]
fn overwrite<const PARITY: usize>(
    layer: &Chunk,
    index: usize,
    cells: Bits128,
    mask: Bits128,
) -> Bits128 {
    let block = &layer.buffers[1 - PARITY].blocks[index];
    let changed = (cells ^ block.get()) & mask;
    block.set(block.get() ^ changed);
    changed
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
