//! [`Bits128`] holds 128 cells: in a SIMD register in WebAssembly, and in two words elsewhere.

#[cfg(target_arch = "wasm32")]
use core::arch::wasm32::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr, BitXor};

#[cfg(target_arch = "wasm32")]
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Bits128(pub(crate) v128);

#[cfg(not(target_arch = "wasm32"))]
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Bits128(pub(crate) [u64; 2]);

/// Defines a bitwise operation by its SIMD instruction and by its equivalent for one word.
macro_rules! bitwise {
    ($visibility:vis $name:ident, $instruction:ident, $on_words:expr) => {
        #[inline(always)]
        $visibility fn $name(self, other: Bits128) -> Bits128 {
            #[cfg(target_arch = "wasm32")]
            return Bits128($instruction(self.0, other.0));
            #[cfg(not(target_arch = "wasm32"))]
            return Bits128([$on_words(self.0[0], other.0[0]), $on_words(self.0[1], other.0[1])]);
        }
    };
}

impl BitAnd for Bits128 {
    type Output = Bits128;
    bitwise!(bitand, v128_and, u64::bitand);
}

impl BitOr for Bits128 {
    type Output = Bits128;
    bitwise!(bitor, v128_or, u64::bitor);
}

impl BitXor for Bits128 {
    type Output = Bits128;
    bitwise!(bitxor, v128_xor, u64::bitxor);
}

impl Bits128 {
    pub const NONE: Bits128 = Bits128::from_words([0; 2]);
    pub const ALL: Bits128 = Bits128::from_words([!0; 2]);

    bitwise!(pub and_not, v128_andnot, |a: u64, b: u64| a & !b);

    #[inline(always)]
    pub const fn from_words(words: [u64; 2]) -> Bits128 {
        // SAFETY: both types are 16 bytes in which every bit pattern is valid.
        unsafe { transmute(words) }
    }

    /// Returns the same word twice.
    #[inline(always)]
    pub fn splat(word: u64) -> Bits128 {
        #[cfg(target_arch = "wasm32")]
        return Bits128(u64x2_splat(word));
        #[cfg(not(target_arch = "wasm32"))]
        return Bits128([word; 2]);
    }

    #[inline(always)]
    pub fn to_words(self) -> [u64; 2] {
        #[cfg(target_arch = "wasm32")]
        return [u64x2_extract_lane::<0>(self.0), u64x2_extract_lane::<1>(self.0)];
        #[cfg(not(target_arch = "wasm32"))]
        return self.0;
    }

    /// Takes a block of 16x8 cells, with the lowest bit of each row leftmost.
    #[inline(always)]
    pub const fn from_rows(rows: [u16; 8]) -> Bits128 {
        // SAFETY: both types are 16 bytes in which every bit pattern is valid.
        unsafe { transmute(rows) }
    }

    #[inline(always)]
    pub fn to_rows(self) -> [u16; 8] {
        // SAFETY: both types are 16 bytes in which every bit pattern is valid.
        unsafe { transmute(self) }
    }

    /// Returns whether any bit is set. It avoids `v128.any_true`, which older iPads get wrong: see
    /// `tools/optimise-wasm.mjs`.
    #[inline(always)]
    pub fn any(self) -> bool {
        let [low, high] = self.to_words();
        low | high != 0
    }

    #[inline(always)]
    pub fn count_ones(self) -> u32 {
        let [low, high] = self.to_words();
        low.count_ones() + high.count_ones()
    }
}
