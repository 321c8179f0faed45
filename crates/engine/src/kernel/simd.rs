//! 128 cells at once: a SIMD register in WebAssembly, two machine words elsewhere.

#[cfg(target_arch = "wasm32")]
use core::arch::wasm32::*;
use std::ops::{BitAnd, BitOr, BitXor};

#[cfg(target_arch = "wasm32")]
#[derive(Clone, Copy)]
pub struct Lanes(pub v128);

#[cfg(not(target_arch = "wasm32"))]
#[derive(Clone, Copy)]
pub struct Lanes(pub [u64; 2]);

/// Defines a bitwise operation by its SIMD instruction and by its meaning for one word.
macro_rules! bitwise {
    ($visibility:vis $name:ident, $instruction:ident, $on_words:expr) => {
        #[inline(always)]
        $visibility fn $name(self, other: Lanes) -> Lanes {
            #[cfg(target_arch = "wasm32")]
            return Lanes($instruction(self.0, other.0));
            #[cfg(not(target_arch = "wasm32"))]
            return Lanes([$on_words(self.0[0], other.0[0]), $on_words(self.0[1], other.0[1])]);
        }
    };
}

impl BitAnd for Lanes {
    type Output = Lanes;
    bitwise!(bitand, v128_and, u64::bitand);
}

impl BitOr for Lanes {
    type Output = Lanes;
    bitwise!(bitor, v128_or, u64::bitor);
}

impl BitXor for Lanes {
    type Output = Lanes;
    bitwise!(bitxor, v128_xor, u64::bitxor);
}

impl Lanes {
    pub const NONE: Lanes = Lanes::from_words([0; 2]);
    pub const ALL: Lanes = Lanes::from_words([!0; 2]);

    bitwise!(pub without, v128_andnot, |a: u64, b: u64| a & !b);

    /// The bits of `if_set` where its own are set, and those of `if_not` elsewhere.
    #[inline(always)]
    pub fn picks(self, if_set: Lanes, if_not: Lanes) -> Lanes {
        #[cfg(target_arch = "wasm32")]
        return Lanes(v128_bitselect(if_set.0, if_not.0, self.0));
        #[cfg(not(target_arch = "wasm32"))]
        return if_set & self | if_not.without(self);
    }

    #[inline(always)]
    pub const fn from_words(words: [u64; 2]) -> Lanes {
        #[cfg(target_arch = "wasm32")]
        return Lanes(u64x2(words[0], words[1]));
        #[cfg(not(target_arch = "wasm32"))]
        return Lanes(words);
    }

    #[inline(always)]
    pub fn words(self) -> [u64; 2] {
        #[cfg(target_arch = "wasm32")]
        return [u64x2_extract_lane::<0>(self.0), u64x2_extract_lane::<1>(self.0)];
        #[cfg(not(target_arch = "wasm32"))]
        return self.0;
    }

    /// Not `v128.any_true`, which older iPads get wrong: see `tools/optimise-wasm.mjs`.
    #[inline(always)]
    pub fn any(self) -> bool {
        let [low, high] = self.words();
        low | high != 0
    }

    #[inline(always)]
    pub fn load(words: &[u64; 2]) -> Lanes {
        // SAFETY: the reference covers 16 bytes, and the instruction needs no alignment.
        #[cfg(target_arch = "wasm32")]
        return Lanes(unsafe { v128_load(words.as_ptr().cast()) });
        #[cfg(not(target_arch = "wasm32"))]
        return Lanes(*words);
    }

    #[inline(always)]
    pub fn store(self, words: &mut [u64; 2]) {
        // SAFETY: as for `load`.
        #[cfg(target_arch = "wasm32")]
        return unsafe { v128_store(words.as_mut_ptr().cast(), self.0) };
        #[cfg(not(target_arch = "wasm32"))]
        return *words = self.0;
    }

    /// Each cell's western neighbour, given the word to the west of each word.
    #[inline(always)]
    pub fn west(self, beside: Lanes) -> Lanes {
        #[cfg(target_arch = "wasm32")]
        return Lanes(u64x2_shl(self.0, 1)) | Lanes(u64x2_shr(beside.0, 63));
        #[cfg(not(target_arch = "wasm32"))]
        return Lanes([self.0[0] << 1 | beside.0[0] >> 63, self.0[1] << 1 | beside.0[1] >> 63]);
    }

    /// Each cell's eastern neighbour, given the word to the east of each word.
    #[inline(always)]
    pub fn east(self, beside: Lanes) -> Lanes {
        #[cfg(target_arch = "wasm32")]
        return Lanes(u64x2_shr(self.0, 1)) | Lanes(u64x2_shl(beside.0, 63));
        #[cfg(not(target_arch = "wasm32"))]
        return Lanes([self.0[0] >> 1 | beside.0[0] << 63, self.0[1] >> 1 | beside.0[1] << 63]);
    }
}

/// Reads a word from memory even if the compiler knows it or has no use for it.
#[inline(always)]
pub fn reload<T: Copy>(word: &T) -> T {
    // SAFETY: a reference is valid for reads.
    unsafe { std::ptr::read_volatile(word) }
}

/// The live cells in the two words of a register.
#[inline(always)]
pub fn count(left: u64, right: u64) -> u64 {
    u64::from(left.count_ones()) + u64::from(right.count_ones())
}
