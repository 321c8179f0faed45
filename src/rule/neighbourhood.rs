//! All that a rule may look at.

/// A cell and its eight neighbours, one bit each. Read row by row, the first is the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbourhood(u16);

const CENTRE: u16 = 1 << 4;

impl Neighbourhood {
    /// Asks for each of the nine cells by its distance from the centre, across and down.
    pub fn of(is_alive: impl Fn(i64, i64) -> bool) -> Neighbourhood {
        let cells = (0..9).map(|index| is_alive(index % 3 - 1, index / 3 - 1));
        Neighbourhood(cells.fold(0, |bits, alive| bits << 1 | u16::from(alive)))
    }

    pub fn is_alive(self) -> bool {
        self.0 & CENTRE != 0
    }

    /// The live neighbours.
    pub fn count(self) -> u32 {
        (self.0 & !CENTRE).count_ones()
    }
}
