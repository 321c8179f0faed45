//! A two-state rule, and one cell's fate under it.

use std::fmt;

/// Bit n of each mask is set if n live neighbours lead to a birth, or let a cell survive.
/// Bit 0 of `birth` is never set: empty space stays empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    pub birth: u16,
    pub survival: u16,
}

impl Rule {
    pub const LIFE: Rule = Rule { birth: 1 << 3, survival: 1 << 2 | 1 << 3 };

    pub fn lives(self, alive: bool, neighbours: u32) -> bool {
        (if alive { self.survival } else { self.birth }) >> neighbours & 1 == 1
    }
}

/// The canonical spelling, such as `B3/S23`.
impl fmt::Display for Rule {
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
