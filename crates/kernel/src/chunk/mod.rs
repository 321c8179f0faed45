//! Cells in staggered blocks, and the loop that steps them. The bounded board and the plane both
//! keep their cells here.
//!
//! A *block* is 16x8 cells in one register, and a [`Chunk`] is 8x8 blocks. Each chunk has two
//! buffers, for the even and the odd generations. The odd buffer's blocks lie one cell further
//! right and down:
//!
//! ```text
//!  even buffer               odd buffer
//!  +-------+-------+
//!  |  own  | beside|          +-------+      So the 3x3 surroundings of a block's cells lie in
//!  +-------+-------+   -->    |  own  |      four blocks of the other buffer, and not in nine.
//!  | beyond| across|          +-------+      An odd step mirrors this, and reads left and up.
//!  +-------+-------+
//! ```
//!
//! A block *sleeps* while those four are as they were two generations ago, because the other buffer
//! then already holds its next state. So still lifes and blinkers cost nothing. A block that has
//! changed wakes those that read it, which are again itself and the same three neighbours.
//!
//! Under Generations, a chunk's own bits say which cells are not in state 0, and it has *layers* with
//! the same layout for the rest. The first has the live cells. The others are the binary digits of a
//! counter for each dying cell, which starts so that it overflows when the cell is dead.

mod changes;
mod step;
mod world;

pub use changes::Changes;
pub use step::step;
pub use world::World;

use crate::Bits128;
use crate::shuffle::{columns_from, rows_from};
use std::array::from_fn;
use std::cell::Cell;
use std::ptr::null;

pub const BLOCK_WIDTH: i64 = 16;
pub const BLOCK_HEIGHT: i64 = 8;
pub const WIDTH: i64 = 8 * BLOCK_WIDTH;
pub const HEIGHT: i64 = 8 * BLOCK_HEIGHT;

/// The parities of generations, which are the indices of the two buffers.
pub const EVEN: usize = 0;
pub const ODD: usize = 1;

/// The directions of the neighbours beside, beyond and across, in an even step.
pub const DIRECTIONS: [[i64; 2]; 3] = [[1, 0], [0, 1], [1, 1]];

/// For each block of a buffer, the cells that belong to a bounded board.
pub type Masks = [Bits128; 64];

/// The layout is fixed, because the loops for other rules than Life are compiled separately.
#[repr(C)]
pub struct Chunk {
    pub buffers: [Buffer; 2],
    notes: [[BlockNotes; 2]; 64],
    /// The x and y of the even buffer's top-left cell.
    pub corner: [i64; 2],
    /// Only their blocks and links are used.
    pub layers: Box<[Chunk]>,
}

/// One generation of a chunk.
#[repr(C)]
pub struct Buffer {
    /// In reading order.
    pub blocks: [Cell<Bits128>; 64],
    /// One bit for each block that the step from this buffer must compute.
    awake: Cell<u64>,
    /// The sum of the blocks' [`Counts`].
    counts: Cell<Counts>,
    /// The chunks with awake blocks form a linked list.
    next_awake: Cell<*const Chunk>,
    /// The cells outside the masks are neither computed nor counted.
    masks: Option<Box<Masks>>,
    /// One bit for each block that has a cell inside the masks.
    inside: u64,
    /// The chunks that the step from this buffer reads, in the order of [`DIRECTIONS`].
    neighbours: [Cell<*const Chunk>; 3],
    /// One bit for each of those that does not exist, and for which an empty chunk stands in.
    missing: Cell<u32>,
    /// For each [`BlockNotes::place`], the pointers to which a block adds its own index in order
    /// to find its three neighbours. The fourth is padding.
    sources: [[Cell<*const Cell<Bits128>>; 4]; 4],
}

/// Both buffers' notes together are as large as a block, so the loop finds them at a fixed distance.
#[repr(C)]
struct BlockNotes {
    counts: Cell<Counts>,
    /// Bit 0 is set if the block beside lies in another chunk, and bit 1 if the block beyond does.
    place: u32,
}

/// A population in the low half, and in the high half those of its cells that were alive a
/// generation earlier. One addition sums both.
type Counts = u32;

#[inline(always)]
const fn sign(parity: usize) -> i64 {
    if parity == EVEN { 1 } else { -1 }
}

impl Chunk {
    /// Creates an empty chunk without neighbours.
    ///
    /// # Safety
    /// Before any other use, the chunk must be at its final address and have all its links.
    pub unsafe fn new(corner: [i64; 2], masks: [Option<Box<Masks>>; 2], layers: usize) -> Chunk {
        let notes = |index: usize, edge: usize| BlockNotes {
            counts: Cell::new(0),
            place: u32::from(index % 8 == edge) | u32::from(index / 8 == edge) << 1,
        };
        let buffers = masks.map(|masks| Buffer {
            blocks: [const { Cell::new(Bits128::NONE) }; 64],
            awake: Cell::new(0),
            counts: Cell::new(0),
            next_awake: Cell::new(null()),
            inside: masks.as_ref().map_or(!0, |masks| {
                masks.iter().rfold(0, |blocks, mask| blocks << 1 | u64::from(mask.any()))
            }),
            masks,
            neighbours: [const { Cell::new(null()) }; 3],
            missing: Cell::new(0),
            sources: [const { [const { Cell::new(null()) }; 4] }; 4],
        });
        // SAFETY: the layers have their own allocation, and `link` links them too.
        let layers = (0..layers).map(|_| unsafe { Chunk::new(corner, [None, None], 0) }).collect();
        Chunk {
            buffers,
            notes: from_fn(|index| [notes(index, 7), notes(index, 0)]),
            corner,
            layers,
        }
    }

    /// Returns the layer with the cells that count as neighbours, or the chunk if it has no layers.
    #[inline(always)]
    pub fn live_cells(&self) -> &Chunk {
        self.layers.first().unwrap_or(self)
    }

    /// Returns the corner of the chunk that a step from `parity` reads in one of the [`DIRECTIONS`].
    pub fn neighbour_corner(&self, parity: usize, side: usize) -> [i64; 2] {
        let ([x, y], [right, down]) = (self.corner, DIRECTIONS[side]);
        [x + sign(parity) * right * WIDTH, y + sign(parity) * down * HEIGHT]
    }

    /// Sets a neighbour. If it does not `exist`, an empty chunk is given in its place.
    ///
    /// # Safety
    /// The neighbour must have as many layers, and stay at its address for as long as this chunk is
    /// used with it.
    pub unsafe fn link(&self, parity: usize, side: usize, neighbour: &Chunk, exists: bool) {
        for (layer, other) in self.layers.iter().zip(&neighbour.layers) {
            // SAFETY: a layer lives as long as its chunk.
            unsafe { layer.link(parity, side, other, exists) };
        }
        let buffer = &self.buffers[parity];
        buffer.neighbours[side].set(neighbour);
        buffer.missing.set(buffer.missing.get() & !(1 << side) | u32::from(!exists) << side);
        // A chunk begins with its buffers, and a buffer with its blocks.
        let [beside, beyond, across] = &buffer.neighbours;
        let chunks = [self as *const Chunk, beside.get(), beyond.get(), across.get()];
        let source = |chunk: usize, offset: i64| {
            let blocks = chunks[chunk % 4].cast::<Buffer>().wrapping_add(parity);
            blocks.cast::<Cell<Bits128>>().wrapping_offset((sign(parity) * offset) as isize)
        };
        for (place, sources) in buffer.sources.iter().enumerate() {
            let right = if place & 1 == 0 { 1 } else { -7 };
            let down = if place & 2 == 0 { 8 } else { -56 };
            sources[0].set(source(place & 1, right));
            sources[1].set(source(place & 2, down));
            sources[2].set(source(place, right + down));
        }
    }

    /// Returns a block, and those beside, beyond and across from it.
    #[inline(always)]
    fn blocks_around(&self, parity: usize, index: usize) -> [Bits128; 4] {
        let buffer = &self.buffers[parity];
        // SAFETY: a place is below 4, and `link` has made its pointers valid for its indices.
        unsafe {
            let sources = buffer.sources.get_unchecked(self.notes[index][parity].place as usize);
            let read = |side: usize| (*sources[side].get().wrapping_add(index)).get();
            [buffer.blocks[index].get(), read(0), read(1), read(2)]
        }
    }

    /// Returns a generation's cells in the place of one of the even buffer's blocks. So readers
    /// need not know that the odd buffer is shifted, nor what lies outside a board.
    #[inline(always)]
    pub fn cells(&self, parity: usize, index: usize) -> Bits128 {
        let even = &self.buffers[EVEN];
        let cells = if parity == EVEN {
            even.blocks[index].get()
        } else {
            let [own, west, north, across] = self.blocks_around(ODD, index);
            rows_from(7, columns_from(15, across, north), columns_from(15, west, own))
        };
        even.masks.as_ref().map_or(cells, |masks| cells & masks[index])
    }

    /// Returns `false` if all [`Chunk::cells`] are dead, as far as the counts tell.
    pub fn may_have_cells(&self, parity: usize) -> bool {
        let is_occupied = |chunk: &Chunk| chunk.buffers[parity].population() > 0;
        is_occupied(self)
            || parity == ODD && (0..3).any(|side| is_occupied(self.neighbour(ODD, side)))
    }

    /// Returns whether nothing would change if the chunk were missing.
    pub fn is_idle(&self) -> bool {
        self.buffers.iter().all(|buffer| buffer.population() == 0 && buffer.awake() == 0)
            && !(self.may_have_cells(ODD) && (0..64).any(|index| self.cells(ODD, index).any()))
    }

    #[inline(always)]
    fn neighbour(&self, parity: usize, side: usize) -> &Chunk {
        // SAFETY: the caller of `link` keeps the neighbour alive.
        unsafe { &*self.buffers[parity].neighbours[side].get() }
    }
}

impl Buffer {
    #[inline(always)]
    pub fn awake(&self) -> u64 {
        self.awake.get()
    }

    #[inline(always)]
    fn population(&self) -> u32 {
        self.counts.get() & 0xffff
    }

    /// Returns the blocks as words, each with four rows.
    #[inline(always)]
    pub fn words(&self) -> &[Cell<u64>; 128] {
        // SAFETY: a block is two words, and at least as aligned.
        unsafe { &*self.blocks.as_ptr().cast() }
    }

    #[inline(always)]
    pub fn mask(&self, index: usize) -> Bits128 {
        self.masks.as_ref().map_or(Bits128::ALL, |masks| masks[index])
    }
}
