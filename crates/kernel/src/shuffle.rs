//! Moves cells around within [`Bits128`] values, with SIMD instructions or with plain words.

use crate::Bits128;
#[cfg(target_arch = "wasm32")]
use core::arch::wasm32::*;
use std::mem::transmute;

/// Splits 16x16 cells into two blocks: rows 0 to 7, and rows 8 to 15.
#[inline(always)]
pub fn split_leaf(leaf: &[u16; 16]) -> [Bits128; 2] {
    // SAFETY: both types are 32 bytes in which every bit pattern is valid.
    unsafe { transmute(*leaf) }
}

#[inline(always)]
pub fn join_leaf(halves: [Bits128; 2]) -> [u16; 16] {
    // SAFETY: both types are 32 bytes in which every bit pattern is valid.
    unsafe { transmute(halves) }
}

/// Moves the cells of a block right, by less than 16. Those that leave it are lost.
#[inline(always)]
pub fn move_right(block: Bits128, by: u32) -> Bits128 {
    #[cfg(target_arch = "wasm32")]
    return Bits128(u16x8_shl(block.0, by));
    #[cfg(not(target_arch = "wasm32"))]
    return Bits128([block.0[0] << by, block.0[1] << by]) & Bits128::from_rows([!0 << by; 8]);
}

#[inline(always)]
pub fn move_left(block: Bits128, by: u32) -> Bits128 {
    #[cfg(target_arch = "wasm32")]
    return Bits128(u16x8_shr(block.0, by));
    #[cfg(not(target_arch = "wasm32"))]
    return Bits128([block.0[0] >> by, block.0[1] >> by]) & Bits128::from_rows([!0 >> by; 8]);
}

/// Takes two blocks side by side, and returns the 16 columns from `first` on, which is 1 to 15.
#[inline(always)]
pub fn columns_from(first: u32, west: Bits128, east: Bits128) -> Bits128 {
    move_left(west, first) | move_right(east, 16 - first)
}

/// Takes one block above another, and returns the 8 rows from `first` on, which is 1, 2, 6 or 7.
#[inline(always)]
pub fn rows_from(first: u32, north: Bits128, south: Bits128) -> Bits128 {
    #[cfg(target_arch = "wasm32")]
    return Bits128(match first {
        1 => u16x8_shuffle::<1, 2, 3, 4, 5, 6, 7, 8>(north.0, south.0),
        2 => u16x8_shuffle::<2, 3, 4, 5, 6, 7, 8, 9>(north.0, south.0),
        6 => u16x8_shuffle::<6, 7, 8, 9, 10, 11, 12, 13>(north.0, south.0),
        7 => u16x8_shuffle::<7, 8, 9, 10, 11, 12, 13, 14>(north.0, south.0),
        _ => unreachable!(),
    });
    #[cfg(not(target_arch = "wasm32"))]
    {
        let ([a, b], [c, d], by) = (north.0, south.0, first % 4 * 16);
        let [a, b, c] = if first < 4 { [a, b, c] } else { [b, c, d] };
        Bits128([a >> by | b << (64 - by), b >> by | c << (64 - by)])
    }
}

/// Moves cells right by shifting both words. Cells that cross into another row are garbage.
#[inline(always)]
pub(crate) fn move_words_right(cells: Bits128) -> Bits128 {
    #[cfg(target_arch = "wasm32")]
    return Bits128(u64x2_shl(cells.0, 1));
    #[cfg(not(target_arch = "wasm32"))]
    return Bits128([cells.0[0] << 1, cells.0[1] << 1]);
}

#[inline(always)]
pub(crate) fn move_words_left(cells: Bits128) -> Bits128 {
    #[cfg(target_arch = "wasm32")]
    return Bits128(u64x2_shr(cells.0, 1));
    #[cfg(not(target_arch = "wasm32"))]
    return Bits128([cells.0[0] >> 1, cells.0[1] >> 1]);
}

/// Takes 16-bit pieces from `a` and `b` in turn.
#[inline(always)]
fn interleave(a: Bits128, b: Bits128) -> [Bits128; 2] {
    #[cfg(target_arch = "wasm32")]
    return [
        Bits128(u16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(a.0, b.0)),
        Bits128(u16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(a.0, b.0)),
    ];
    #[cfg(not(target_arch = "wasm32"))]
    {
        let spread = |two: u64| two & 0xffff | (two & 0xffff_0000) << 16;
        let word = |a: u64, b: u64| spread(a) | spread(b) << 16;
        let half = |a: u64, b: u64| Bits128([word(a, b), word(a >> 32, b >> 32)]);
        [half(a.0[0], b.0[0]), half(a.0[1], b.0[1])]
    }
}

/// Transposes an 8x8 matrix of 16-bit pieces. This turns eight blocks side by side into eight rows
/// of 128 cells, and back.
#[inline(always)]
pub fn transpose(matrix: [Bits128; 8]) -> [Bits128; 8] {
    #[inline(always)]
    fn perfect_shuffle(rows: [Bits128; 8]) -> [Bits128; 8] {
        let ([a, b], [c, d]) = (interleave(rows[0], rows[4]), interleave(rows[1], rows[5]));
        let ([e, f], [g, h]) = (interleave(rows[2], rows[6]), interleave(rows[3], rows[7]));
        [a, b, c, d, e, f, g, h]
    }
    perfect_shuffle(perfect_shuffle(perfect_shuffle(matrix)))
}
