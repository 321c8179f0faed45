//! Measures which cells a counting function counts, by trying one live cell at each position.

use crate::board::{Board, Cell, Side, neighbourhood};
use crate::program::{Aborted, Program};

pub const SIDE: usize = 7;
pub const CENTRE: Cell = (3, 3);

/// How much each live cell adds to each cell's count. In a correct program, that weight is 1 for a
/// neighbour and 0 for any other cell.
pub struct Weights {
    /// The empty board.
    pub board: Board,
    /// The program's counts on the empty board.
    pub baseline: Vec<Option<i64>>,
    /// Its counts for each position of the live cell, as `counts[live][cell]`.
    counts: Vec<Vec<Option<i64>>>,
}

impl Weights {
    pub fn measure(program: &mut Program) -> Result<Weights, Aborted> {
        let board = Board::new(SIDE, SIDE, |_| false);
        let mut counts = Vec::new();
        for live in board.positions() {
            counts.push(program.values(&Board::new(SIDE, SIDE, |cell| cell == live))?);
        }
        Ok(Weights { baseline: program.values(&board)?, board, counts })
    }

    /// Returns what `live` adds to the count of `cell`, or `None` if the program gives no count.
    pub fn get(&self, cell: Cell, live: Cell) -> Option<i64> {
        let (cell, live) = (self.board.index(cell), self.board.index(live));
        Some(self.counts[live][cell]? - self.baseline[cell]?)
    }

    pub fn are_all_zero(&self) -> bool {
        self.counts.iter().all(|counts| *counts == self.baseline)
    }

    /// Returns the cells that change the count of `cell`.
    pub fn counted_by(&self, cell: Cell) -> Vec<Cell> {
        let is_counted = |live: &Cell| self.get(cell, *live).is_some_and(|weight| weight != 0);
        self.board.positions().filter(is_counted).collect()
    }

    /// Returns each `(cell, live)` whose weight is not that of the same offset from the centre.
    pub fn deviations(&self, wraps: bool) -> Vec<(Cell, Cell)> {
        let board = &self.board;
        let expected = |cell, live| match neighbourhood()
            .find(|&offset| board.neighbour(cell, offset, wraps) == Some(live))
        {
            Some(offset) => self.get(CENTRE, board.neighbour(CENTRE, offset, false)?),
            None => Some(0),
        };
        let pairs =
            board.positions().flat_map(|cell| board.positions().map(move |live| (cell, live)));
        pairs.filter(|&(cell, live)| self.get(cell, live) != expected(cell, live)).collect()
    }

    pub fn is_on_edge(&self, cell: Cell) -> bool {
        Side::ALL.iter().any(|&side| self.board.touches(cell, side))
    }
}
