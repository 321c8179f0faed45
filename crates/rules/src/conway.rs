//! Conway's Game of Life, B3/S23.

use crate::{BinaryRule, Lattice, Totalistic};

/// Returns whether a cell is alive in the next generation, given how many of its eight neighbours
/// are alive now.
pub const fn is_alive_next(is_alive: bool, live_neighbours: u32) -> bool {
    if is_alive {
        // A live cell survives with two or three neighbours, and dies with fewer or more.
        live_neighbours == 2 || live_neighbours == 3
    } else {
        // A dead cell is born with exactly three.
        live_neighbours == 3
    }
}

impl BinaryRule {
    /// [`is_alive_next`] as a rule. For speed, the engine has its own copy in `kernel::Conway`.
    pub const LIFE: BinaryRule = {
        let (mut counts, mut neighbours) = (Totalistic { birth: 0, survival: 0 }, 0);
        while neighbours <= 8 {
            counts.birth |= (is_alive_next(false, neighbours) as u16) << neighbours;
            counts.survival |= (is_alive_next(true, neighbours) as u16) << neighbours;
            neighbours += 1;
        }
        BinaryRule::from_counts(counts, Lattice::Moore)
    };
}
