//! Ways to move cells within [`Lanes`], in SIMD instructions and in plain words.

use crate::kernel::simd::Lanes;
#[cfg(target_arch = "wasm32")]
use core::arch::wasm32::*;
use patterns::Leaf;
use std::mem::transmute;

/// Rows 0 to 7 and rows 8 to 15.
#[inline(always)]
pub fn halves(leaf: &Leaf) -> [Lanes; 2] {
    // SAFETY: both types are 32 bytes in which every bit pattern is valid.
    unsafe { transmute(*leaf) }
}

#[inline(always)]
pub fn from_halves(halves: [Lanes; 2]) -> Leaf {
    // SAFETY: as above.
    unsafe { transmute(halves) }
}

/// North-west, north-east, south-west, south-east.
pub type Block<'a> = [&'a Leaf; 4];

/// The block in pieces 16 wide and 8 high, in reading order.
#[inline(always)]
pub fn strips([nw, ne, sw, se]: Block) -> [Lanes; 8] {
    let (nw, ne, sw, se) = (halves(nw), halves(ne), halves(sw), halves(se));
    [nw[0], ne[0], nw[1], ne[1], sw[0], se[0], sw[1], se[1]]
}

/// Shifts both words, so that cells move right. What crosses into another row is garbage.
#[inline(always)]
pub fn rightwards(cells: Lanes, by: u32) -> Lanes {
    #[cfg(target_arch = "wasm32")]
    return Lanes(u64x2_shl(cells.0, by));
    #[cfg(not(target_arch = "wasm32"))]
    return Lanes([cells.0[0] << by, cells.0[1] << by]);
}

#[inline(always)]
pub fn leftwards(cells: Lanes, by: u32) -> Lanes {
    #[cfg(target_arch = "wasm32")]
    return Lanes(u64x2_shr(cells.0, by));
    #[cfg(not(target_arch = "wasm32"))]
    return Lanes([cells.0[0] >> by, cells.0[1] >> by]);
}

/// Turns the 32-bit rows `a b c d` into `z a b c`, where z is the last row of `above`.
#[inline(always)]
pub fn rows_down(above: Lanes, rows: Lanes) -> Lanes {
    #[cfg(target_arch = "wasm32")]
    return Lanes(u32x4_shuffle::<3, 4, 5, 6>(above.0, rows.0));
    #[cfg(not(target_arch = "wasm32"))]
    return Lanes([rows.0[0] << 32 | above.0[1] >> 32, rows.0[1] << 32 | rows.0[0] >> 32]);
}

/// Turns the 32-bit rows `a b c d` into `b c d e`, where e is the first row of `below`.
#[inline(always)]
pub fn rows_up(rows: Lanes, below: Lanes) -> Lanes {
    #[cfg(target_arch = "wasm32")]
    return Lanes(u32x4_shuffle::<1, 2, 3, 4>(rows.0, below.0));
    #[cfg(not(target_arch = "wasm32"))]
    return Lanes([rows.0[0] >> 32 | rows.0[1] << 32, rows.0[1] >> 32 | below.0[0] << 32]);
}

/// Moves the cells of each 32-bit row right by `BY`, and fills the gap from the row to the west.
#[inline(always)]
pub fn rows_right<const BY: u32>(west: Lanes, rows: Lanes) -> Lanes {
    #[cfg(target_arch = "wasm32")]
    return Lanes(u32x4_shl(rows.0, BY)) | Lanes(u32x4_shr(west.0, 32 - BY));
    #[cfg(not(target_arch = "wasm32"))]
    {
        let gap = Lanes([((1 << BY) - 1) * 0x1_0000_0001; 2]);
        rightwards(rows, BY).without(gap) | leftwards(west, 32 - BY) & gap
    }
}

/// Takes 16-bit pieces from `a` and `b` in turn.
#[inline(always)]
fn zip(a: Lanes, b: Lanes) -> [Lanes; 2] {
    #[cfg(target_arch = "wasm32")]
    return [
        Lanes(u16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(a.0, b.0)),
        Lanes(u16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(a.0, b.0)),
    ];
    #[cfg(not(target_arch = "wasm32"))]
    {
        let spread = |two: u64| two & 0xffff | (two & 0xffff_0000) << 16;
        let word = |a: u64, b: u64| spread(a) | spread(b) << 16;
        let half = |a: u64, b: u64| Lanes([word(a, b), word(a >> 32, b >> 32)]);
        [half(a.0[0], b.0[0]), half(a.0[1], b.0[1])]
    }
}

/// Mirrors an 8x8 matrix of 16-bit pieces in its diagonal, by three perfect shuffles.
#[inline(always)]
pub fn transpose(matrix: [Lanes; 8]) -> [Lanes; 8] {
    #[inline(always)]
    fn riffle(rows: [Lanes; 8]) -> [Lanes; 8] {
        let ([a, b], [c, d]) = (zip(rows[0], rows[4]), zip(rows[1], rows[5]));
        let ([e, f], [g, h]) = (zip(rows[2], rows[6]), zip(rows[3], rows[7]));
        [a, b, c, d, e, f, g, h]
    }
    riffle(riffle(riffle(matrix)))
}
