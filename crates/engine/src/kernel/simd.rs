//! [`Bits128`] holds 128 cells: in a SIMD register in WebAssembly, and in two words elsewhere.

#[cfg(target_arch = "wasm32")]
use core::arch::wasm32::*;
use std::ops::{BitAnd, BitOr, BitXor};

#[cfg(target_arch = "wasm32")]
#[derive(Clone, Copy)]
pub struct Bits128(pub v128);

#[cfg(not(target_arch = "wasm32"))]
#[derive(Clone, Copy)]
pub struct Bits128(pub [u64; 2]);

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

    /// Takes the bits of `if_set` where `self` has a 1, and those of `if_not` elsewhere.
    #[inline(always)]
    pub fn select(self, if_set: Bits128, if_not: Bits128) -> Bits128 {
        #[cfg(target_arch = "wasm32")]
        return Bits128(v128_bitselect(if_set.0, if_not.0, self.0));
        #[cfg(not(target_arch = "wasm32"))]
        return if_set & self | if_not.and_not(self);
    }

    #[inline(always)]
    pub const fn from_words(words: [u64; 2]) -> Bits128 {
        #[cfg(target_arch = "wasm32")]
        return Bits128(u64x2(words[0], words[1]));
        #[cfg(not(target_arch = "wasm32"))]
        return Bits128(words);
    }

    #[inline(always)]
    pub fn to_words(self) -> [u64; 2] {
        #[cfg(target_arch = "wasm32")]
        return [u64x2_extract_lane::<0>(self.0), u64x2_extract_lane::<1>(self.0)];
        #[cfg(not(target_arch = "wasm32"))]
        return self.0;
    }

    /// Returns whether any bit is set. It avoids `v128.any_true`, which older iPads get wrong: see
    /// `tools/optimise-wasm.mjs`.
    #[inline(always)]
    pub fn any(self) -> bool {
        let [low, high] = self.to_words();
        low | high != 0
    }

    #[inline(always)]
    pub fn load(words: &[u64; 2]) -> Bits128 {
        // SAFETY: the reference covers 16 bytes, and the instruction needs no alignment.
        #[cfg(target_arch = "wasm32")]
        return Bits128(unsafe { v128_load(words.as_ptr().cast()) });
        #[cfg(not(target_arch = "wasm32"))]
        return Bits128(*words);
    }

    #[inline(always)]
    pub fn store(self, words: &mut [u64; 2]) {
        // SAFETY: the reference covers 16 bytes, and the instruction needs no alignment.
        #[cfg(target_arch = "wasm32")]
        return unsafe { v128_store(words.as_mut_ptr().cast(), self.0) };
        #[cfg(not(target_arch = "wasm32"))]
        return *words = self.0;
    }

    /// Returns each cell's western neighbour. `beside` holds the word to the west of each word.
    #[inline(always)]
    pub fn west_neighbours(self, beside: Bits128) -> Bits128 {
        #[cfg(target_arch = "wasm32")]
        return Bits128(u64x2_shl(self.0, 1)) | Bits128(u64x2_shr(beside.0, 63));
        #[cfg(not(target_arch = "wasm32"))]
        return Bits128([self.0[0] << 1 | beside.0[0] >> 63, self.0[1] << 1 | beside.0[1] >> 63]);
    }

    /// Returns each cell's eastern neighbour. `beside` holds the word to the east of each word.
    #[inline(always)]
    pub fn east_neighbours(self, beside: Bits128) -> Bits128 {
        #[cfg(target_arch = "wasm32")]
        return Bits128(u64x2_shr(self.0, 1)) | Bits128(u64x2_shl(beside.0, 63));
        #[cfg(not(target_arch = "wasm32"))]
        return Bits128([self.0[0] >> 1 | beside.0[0] << 63, self.0[1] >> 1 | beside.0[1] << 63]);
    }
}

/// Reads a word from memory even if the compiler knows it or has no use for it.
#[inline(always)]
pub fn read_volatile<T: Copy>(word: &T) -> T {
    // SAFETY: a reference is valid for reads.
    unsafe { std::ptr::read_volatile(word) }
}

/// Counts the live cells in the two words of a register.
#[inline(always)]
pub fn count_ones(left: u64, right: u64) -> u64 {
    u64::from(left.count_ones()) + u64::from(right.count_ones())
}
