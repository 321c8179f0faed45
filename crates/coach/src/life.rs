//! Life as a pupil would write it, with a switch for each way in which pupils get it wrong.

use crate::board::{Board, Cell, neighbourhood};

/// Whether a cell is alive in the next generation, indexed by its number of live neighbours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rule {
    pub birth: [bool; 9],
    pub survival: [bool; 9],
}

impl Rule {
    pub fn new(next_state: impl Fn(bool, usize) -> bool) -> Rule {
        let table = |is_alive| std::array::from_fn(|count| next_state(is_alive, count));
        Rule { birth: table(false), survival: table(true) }
    }

    pub fn conway() -> Rule {
        Rule::new(|is_alive, count| count == 3 || is_alive && count == 2)
    }

    /// A count above 8, which only a wrong program gives, makes the cell dead.
    pub fn next_state(&self, is_alive: bool, count: usize) -> bool {
        let table = if is_alive { &self.survival } else { &self.birth };
        table.get(count) == Some(&true)
    }

    pub fn set(&mut self, is_alive: bool, count: usize, next_state: bool) {
        let table = if is_alive { &mut self.survival } else { &mut self.birth };
        table[count] = next_state;
    }

    /// Returns the rule in the usual notation, such as `B3/S23`.
    pub fn rulestring(&self) -> String {
        let digits = |table: [bool; 9]| -> String {
            ('0'..).zip(table).filter_map(|(digit, lives)| lives.then_some(digit)).collect()
        };
        format!("B{}/S{}", digits(self.birth), digits(self.survival))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Update {
    TwoBuffers,
    InPlaceByRows,
    InPlaceByColumns,
}

/// One implementation of Life, right or wrong.
#[derive(Clone, Copy)]
pub struct Life {
    pub rule: Rule,
    pub wraps: bool,
    pub counts_itself: bool,
    pub skips_diagonals: bool,
    /// Reads a cell's state at `(y, x)`. The board must be square.
    pub swaps_state: bool,
    /// Counts the neighbours of `(y, x)`. The board must be square.
    pub swaps_count: bool,
    pub update: Update,
}

impl Life {
    pub fn correct(wraps: bool) -> Life {
        Life {
            rule: Rule::conway(),
            wraps,
            counts_itself: false,
            skips_diagonals: false,
            swaps_state: false,
            swaps_count: false,
            update: Update::TwoBuffers,
        }
    }

    fn count(&self, board: &Board, cell: Cell) -> usize {
        neighbourhood()
            .filter(|&offset| self.counts_itself || offset != (0, 0))
            .filter(|&(dx, dy)| !self.skips_diagonals || dx == 0 || dy == 0)
            .filter_map(|offset| board.neighbour(cell, offset, self.wraps))
            .filter(|&neighbour| board.is_alive(neighbour))
            .count()
    }

    /// Returns the number of live neighbours of each cell.
    pub fn counts(&self, board: &Board) -> Vec<usize> {
        board.positions().map(|cell| self.count(board, cell)).collect()
    }

    pub fn step(&self, board: &Board) -> Board {
        self.step_with(board, |_, is_alive, count| self.rule.next_state(is_alive, count))
    }

    /// Computes the next generation with `next_state(cell, is_alive, count)` in place of the rule.
    pub fn step_with(
        &self,
        board: &Board,
        mut next_state: impl FnMut(Cell, bool, usize) -> bool,
    ) -> Board {
        let mut cells: Vec<Cell> = board.positions().collect();
        if self.update == Update::InPlaceByColumns {
            cells.sort();
        }
        let mut next = board.clone();
        for (x, y) in cells {
            let source = if self.update == Update::TwoBuffers { board } else { &next };
            let is_alive = source.is_alive(if self.swaps_state { (y, x) } else { (x, y) });
            let count = self.count(source, if self.swaps_count { (y, x) } else { (x, y) });
            next.cells[board.index((x, y))] = next_state((x, y), is_alive, count);
        }
        next
    }
}
