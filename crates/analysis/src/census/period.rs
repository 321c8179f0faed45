//! Finds the period of a sequence, and the common period of several things.

use rules::geometry::gcd;

const MIN_REPEATS: usize = 3;
/// Short periods come about by chance, so a repetition must last this many entries longer still.
const MARGIN: usize = 12;
/// Only this many entries are read, so periods are found up to a third of it.
const MAX_LOOKBACK: usize = 1 << 16;

pub struct Repetition {
    pub period: u64,
    /// The number of entries for which the period has held.
    pub length: u64,
}

/// Finds the period that the end of a sequence has kept for longest, if it has repeated often enough.
pub fn find_repetition<T: Copy + PartialEq>(sequence: &[T]) -> Option<Repetition> {
    let length = sequence.len().min(MAX_LOOKBACK);
    let from_end = |index: usize| sequence[sequence.len() - 1 - index];
    // This is Knuth, Morris and Pratt's table for the reversed sequence. A prefix's border is the
    // longest part that both begins and ends it, and the rest of the prefix is its period.
    let mut borders = vec![0u32; length];
    let mut border = 0;
    let mut found = None;
    for index in 1..length {
        let value = from_end(index);
        while border > 0 && value != from_end(border) {
            border = borders[border - 1] as usize;
        }
        border += usize::from(value == from_end(border));
        borders[index] = border as u32;
        let period = index + 1 - border;
        if index >= MIN_REPEATS * period + MARGIN {
            found = Some(Repetition { period: period as u64, length: index as u64 + 1 });
        }
    }
    found
}

/// Returns after how many steps something that moves by `step` on a ring is back where it began.
pub fn steps_to_return(ring: u64, step: u64) -> u64 {
    ring / gcd(ring, step)
}

/// Returns the least common multiple, or `u64::MAX` if it is larger.
pub fn common_period(one: u64, other: u64) -> u64 {
    other.saturating_mul(steps_to_return(one, other))
}
