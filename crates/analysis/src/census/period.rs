//! Periods of sequences, and of several things together.

use rules::geometry::common_divisor;

const LEAST_ROUNDS: usize = 3;
/// Short periods come about by chance, so they must last this much longer.
const MARGIN: usize = 12;
/// So periods are found up to a third of this.
const LONGEST_MEMORY: usize = 1 << 16;

pub struct Rhythm {
    pub period: u64,
    /// For how many entries it has held.
    pub length: u64,
}

/// The period that the end of a sequence has kept for longest, if it has come round often enough.
pub fn rhythm(sequence: &[u64]) -> Option<Rhythm> {
    let length = sequence.len().min(LONGEST_MEMORY);
    let from_the_end = |index: usize| sequence[sequence.len() - 1 - index];
    // Knuth, Morris and Pratt: for each length, that of the longest part that both begins and ends it.
    let (mut borders, mut border, mut found) = (vec![0u32; length], 0, None);
    for index in 1..length {
        let value = from_the_end(index);
        while border > 0 && value != from_the_end(border) {
            border = borders[border - 1] as usize;
        }
        border += usize::from(value == from_the_end(border));
        borders[index] = border as u32;
        let period = index + 1 - border;
        if index >= LEAST_ROUNDS * period + MARGIN {
            found = Some(Rhythm { period: period as u64, length: index as u64 + 1 });
        }
    }
    found
}

/// After how many steps something that moves by `step` on a ring is back where it began.
pub fn steps_round(ring: u64, step: u64) -> u64 {
    ring / common_divisor(ring, step)
}

/// The least common multiple, or `u64::MAX` if it is larger.
pub fn common_period(one: u64, other: u64) -> u64 {
    other.saturating_mul(steps_round(one, other))
}
