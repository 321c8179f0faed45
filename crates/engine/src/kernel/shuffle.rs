//! Moves cells around within [`Bits128`] values, with SIMD instructions or with plain words.

use crate::kernel::simd::Bits128;
#[cfg(target_arch = "wasm32")]
use core::arch::wasm32::*;
use patterns::Leaf;
use std::mem::transmute;

/// Splits a leaf into rows 0 to 7 and rows 8 to 15.
#[inline(always)]
pub fn split_leaf(leaf: &Leaf) -> [Bits128; 2] {
    // SAFETY: both types are 32 bytes in which every bit pattern is valid.
    unsafe { transmute(*leaf) }
}

#[inline(always)]
pub fn join_leaf(halves: [Bits128; 2]) -> Leaf {
    // SAFETY: both types are 32 bytes in which every bit pattern is valid.
    unsafe { transmute(halves) }
}

/// Four leaves that make 32x32 cells: north-west, north-east, south-west, south-east.
pub type Block<'a> = [&'a Leaf; 4];

/// Splits a block into pieces 16 cells wide and 8 high, in reading order.
#[inline(always)]
pub fn split_block([nw, ne, sw, se]: Block) -> [Bits128; 8] {
    let (nw, ne, sw, se) = (split_leaf(nw), split_leaf(ne), split_leaf(sw), split_leaf(se));
    [nw[0], ne[0], nw[1], ne[1], sw[0], se[0], sw[1], se[1]]
}

/// Moves cells right by shifting both words. Cells that cross into another row are garbage.
#[inline(always)]
pub fn move_right(cells: Bits128, by: u32) -> Bits128 {
    #[cfg(target_arch = "wasm32")]
    return Bits128(u64x2_shl(cells.0, by));
    #[cfg(not(target_arch = "wasm32"))]
    return Bits128([cells.0[0] << by, cells.0[1] << by]);
}

#[inline(always)]
pub fn move_left(cells: Bits128, by: u32) -> Bits128 {
    #[cfg(target_arch = "wasm32")]
    return Bits128(u64x2_shr(cells.0, by));
    #[cfg(not(target_arch = "wasm32"))]
    return Bits128([cells.0[0] >> by, cells.0[1] >> by]);
}

/// Turns the 32-bit rows `a b c d` into `z a b c`, where z is the last row of `above`.
#[inline(always)]
pub fn move_rows_down(above: Bits128, rows: Bits128) -> Bits128 {
    #[cfg(target_arch = "wasm32")]
    return Bits128(u32x4_shuffle::<3, 4, 5, 6>(above.0, rows.0));
    #[cfg(not(target_arch = "wasm32"))]
    return Bits128([rows.0[0] << 32 | above.0[1] >> 32, rows.0[1] << 32 | rows.0[0] >> 32]);
}

/// Turns the 32-bit rows `a b c d` into `b c d e`, where e is the first row of `below`.
#[inline(always)]
pub fn move_rows_up(rows: Bits128, below: Bits128) -> Bits128 {
    #[cfg(target_arch = "wasm32")]
    return Bits128(u32x4_shuffle::<1, 2, 3, 4>(rows.0, below.0));
    #[cfg(not(target_arch = "wasm32"))]
    return Bits128([rows.0[0] >> 32 | rows.0[1] << 32, rows.0[1] >> 32 | below.0[0] << 32]);
}

/// Moves the cells of each 32-bit row right by `BY`, and fills the gap from the row to the west.
#[inline(always)]
pub fn move_rows_right<const BY: u32>(west: Bits128, rows: Bits128) -> Bits128 {
    #[cfg(target_arch = "wasm32")]
    return Bits128(u32x4_shl(rows.0, BY)) | Bits128(u32x4_shr(west.0, 32 - BY));
    #[cfg(not(target_arch = "wasm32"))]
    {
        let gap = Bits128([((1 << BY) - 1) * 0x1_0000_0001; 2]);
        move_right(rows, BY).and_not(gap) | move_left(west, 32 - BY) & gap
    }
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

/// Transposes an 8x8 matrix of 16-bit pieces. This turns the pieces of [`split_block`] into the
/// 32-cell rows that tiles and HashLife compute on, and back.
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
