//! Records which blocks of a chunk have changed, and works out which blocks must wake for that.

use super::EVEN;
use crate::Bits128;
#[cfg(target_arch = "wasm32")]
use core::arch::wasm32::*;

/// Four words with one bit for each block. They say whether the block has changed at all, and
/// whether in the two columns, the two rows or the corner that its three neighbours read.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Changes {
    own_and_beside: Bits128,
    beyond_and_across: Bits128,
}

impl Changes {
    pub const NONE: Changes =
        Changes { own_and_beside: Bits128::NONE, beyond_and_across: Bits128::NONE };

    /// Adds the `cells` that have changed in a block of the buffer `parity`.
    pub fn add(&mut self, parity: usize, index: usize, cells: Bits128) {
        let (block, mut unchanged) = (1 << index, Unchanged::new(&Borders::new(parity)));
        unchanged.add(block, cells);
        let added = unchanged.into_changes(block);
        self.own_and_beside = self.own_and_beside | added.own_and_beside;
        self.beyond_and_across = self.beyond_and_across | added.beyond_and_across;
    }

    /// Returns the blocks that have changed.
    pub fn blocks(self) -> u64 {
        self.own_and_beside.to_words()[0]
    }

    /// Keeps only the changes of some blocks.
    #[inline(always)]
    pub fn only(self, blocks: u64) -> Changes {
        let blocks = Bits128::splat(blocks);
        Changes {
            own_and_beside: self.own_and_beside & blocks,
            beyond_and_across: self.beyond_and_across & blocks,
        }
    }

    /// Returns the blocks to wake in the chunk itself, and in those beside, beyond and across.
    #[inline(always)]
    pub(super) fn readers(self, parity: usize) -> [u64; 4] {
        const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
        // Each of these moves blocks by one place, and returns those that stay and those that leave.
        let sideways = |blocks: u64| match parity {
            EVEN => ((blocks & !FIRST_COLUMN) >> 1, (blocks & FIRST_COLUMN) << 7),
            _ => ((blocks << 1) & !FIRST_COLUMN, (blocks >> 7) & FIRST_COLUMN),
        };
        let onwards = |blocks: u64| match parity {
            EVEN => (blocks >> 8, blocks << 56),
            _ => (blocks << 8, blocks >> 56),
        };
        let ([own, beside], [beyond, across]) =
            (self.own_and_beside.to_words(), self.beyond_and_across.to_words());
        let (beside, across) = (sideways(beside), sideways(across));
        let (near, far) = (onwards(beyond | across.0), onwards(across.1));
        [own | beside.0 | near.0, beside.1 | far.0, near.1, far.1]
    }
}

/// Selects the cells of a block that its neighbours read. The loop loads these from memory, because
/// the compiler, if it knew them, would replace quick instructions by slow ones.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Borders {
    columns: Bits128,
    /// Each word has one byte for each row.
    rows: Bits128,
}

impl Borders {
    pub fn new(parity: usize) -> Borders {
        let (columns, rows) = if parity == EVEN { (3, 0xffff) } else { (3 << 14, 0xffff << 48) };
        Borders { columns: Bits128::from_rows([columns; 8]), rows: Bits128::splat(rows) }
    }
}

/// Collects the opposite of [`Changes`], which takes fewer instructions.
pub(super) struct Unchanged {
    borders: Borders,
    flags: [Bits128; 2],
}

impl Unchanged {
    #[inline(always)]
    pub fn new(borders: &Borders) -> Unchanged {
        Unchanged { borders: *borders, flags: [Bits128::NONE; 2] }
    }

    /// Takes a word with the bit of one block, and the cells that have changed in that block.
    #[inline(always)]
    pub fn add(&mut self, block: u64, cells: Bits128) {
        let rows = squeeze_rows(cells, cells & self.borders.columns);
        let block = Bits128::splat(block);
        self.flags[0] = self.flags[0] | block & empty_words(rows);
        self.flags[1] = self.flags[1] | block & empty_words(rows & self.borders.rows);
    }

    /// Takes all blocks that were added.
    #[inline(always)]
    pub fn into_changes(self, blocks: u64) -> Changes {
        let blocks = Bits128::splat(blocks);
        Changes {
            own_and_beside: blocks ^ self.flags[0],
            beyond_and_across: blocks ^ self.flags[1],
        }
    }
}

/// Turns each of two blocks into a word, with a byte for each row that is 0 only if the row is.
#[inline(always)]
fn squeeze_rows(first: Bits128, second: Bits128) -> Bits128 {
    #[cfg(target_arch = "wasm32")]
    return Bits128(i8x16_narrow_i16x8(first.0, second.0));
    #[cfg(not(target_arch = "wasm32"))]
    {
        let half = |rows: u64| {
            let bytes = (rows | rows >> 8) & 0x00ff_00ff_00ff_00ff;
            let pairs = (bytes | bytes >> 8) & 0x0000_ffff_0000_ffff;
            (pairs | pairs >> 16) & 0xffff_ffff
        };
        let word = |Bits128([top, bottom])| half(top) | half(bottom) << 32;
        Bits128([word(first), word(second)])
    }
}

/// Sets all bits of each word that is 0, and clears the other words.
#[inline(always)]
fn empty_words(bits: Bits128) -> Bits128 {
    #[cfg(target_arch = "wasm32")]
    return Bits128(u64x2_eq(bits.0, Bits128::NONE.0));
    #[cfg(not(target_arch = "wasm32"))]
    return Bits128([if bits.0[0] == 0 { !0 } else { 0 }, if bits.0[1] == 0 { !0 } else { 0 }]);
}
