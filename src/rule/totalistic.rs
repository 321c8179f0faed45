//! Rules that only count a cell's live neighbours, as Conway's does.

use super::neighbourhood::Neighbourhood;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Bit n of each mask is set if n live neighbours lead to a birth, or let a cell survive.
/// Bit 0 of `birth` is never set: empty space stays empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totalistic {
    pub birth: u16,
    pub survival: u16,
}

impl Totalistic {
    /// From the digits of each list of counts.
    pub const fn of(birth: &[u8], survival: &[u8]) -> Totalistic {
        const fn mask(digits: &[u8]) -> u16 {
            match digits {
                [] => 0,
                [digit, rest @ ..] => 1 << (*digit - b'0') | mask(rest),
            }
        }
        Totalistic { birth: mask(birth), survival: mask(survival) }
    }

    pub fn lives(self, around: Neighbourhood) -> bool {
        self.lives_with(around.is_alive(), around.count())
    }

    /// With one count switched to the other outcome.
    pub fn toggled(mut self, alive: bool, neighbours: u32) -> Totalistic {
        *(if alive { &mut self.survival } else { &mut self.birth }) ^= 1 << neighbours;
        self
    }

    pub fn lives_with(self, alive: bool, neighbours: u32) -> bool {
        (if alive { self.survival } else { self.birth }) >> neighbours & 1 == 1
    }
}

/// Takes one list of neighbour counts, with its letter if it has one, off the front.
fn list(rest: &mut &[u8]) -> (Option<u8>, u16) {
    let (mut letter, mut mask) = (None, 0);
    if let [first @ (b'b' | b's'), tail @ ..] = *rest {
        (letter, *rest) = (Some(*first), tail);
    }
    while let [digit @ b'0'..=b'9', tail @ ..] = *rest {
        mask |= 1 << (digit - b'0');
        *rest = tail;
    }
    (letter, mask)
}

/// Reads `b3/s23`, `b3s23`, `s23/b3` or `23/3`. A count of 9 is left for the caller to refuse.
pub fn read(mut rest: &[u8]) -> Option<Totalistic> {
    let (first_letter, first) = list(&mut rest);
    let slash = matches!(rest, [b'/', ..]);
    if slash || matches!(rest, [b'_' | b',' | b';' | b'-' | b'\\', b'b' | b's', ..]) {
        rest = &rest[1..];
    }
    let (second_letter, second) = list(&mut rest);
    let birth_is_first = match (first_letter, second_letter) {
        _ if !rest.is_empty() => return None,
        (Some(one), Some(other)) if one == other => return None,
        (None, _) if !slash => return None,
        (_, None) if first | second == 0 => return None,
        // Without letters, survival comes first.
        letters => matches!(letters, (Some(b'b'), _) | (_, Some(b's'))),
    };
    let (birth, survival) = if birth_is_first { (first, second) } else { (second, first) };
    Some(Totalistic { birth, survival })
}

/// The canonical spelling, such as `B3/S23`.
impl fmt::Display for Totalistic {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (letter, mask) in [("B", self.birth), ("/S", self.survival)] {
            out.write_str(letter)?;
            for count in (0..=8u32).filter(|count| mask >> count & 1 == 1) {
                write!(out, "{count}")?;
            }
        }
        Ok(())
    }
}
