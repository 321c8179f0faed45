//! Life as a pupil would write it, with a switch for each way in which pupils get it wrong.

use super::board::{Board, Cell};

/// For a dead and for a live cell, and each count of neighbours, whether it is alive next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fates(pub [[bool; 9]; 2]);

impl Fates {
    pub fn new(lives: impl Fn(bool, usize) -> bool) -> Fates {
        Fates([false, true].map(|is_alive| std::array::from_fn(|count| lives(is_alive, count))))
    }

    pub fn conway() -> Fates {
        Fates::new(|is_alive, count| count == 3 || is_alive && count == 2)
    }

    pub fn lives(&self, is_alive: bool, count: usize) -> bool {
        self.0[usize::from(is_alive)].get(count) == Some(&true)
    }

    /// As in `B3/S23`.
    pub fn spelling(&self) -> String {
        let [born, survives] = self.0.map(|row| {
            ('0'..).zip(row).filter_map(|(digit, lives)| lives.then_some(digit)).collect::<String>()
        });
        format!("B{born}/S{survives}")
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Update {
    TwoBuffers,
    InPlaceByRows,
    InPlaceByColumns,
}

#[derive(Clone, Copy)]
pub struct Life {
    pub fates: Fates,
    pub wraps: bool,
    pub counts_itself: bool,
    pub skips_diagonals: bool,
    /// These two take a cell's state, or its count, from its mirror image. The board must be square.
    pub swaps_state: bool,
    pub swaps_count: bool,
    pub update: Update,
}

pub type Offset = (isize, isize);

/// A cell and its eight neighbours.
pub fn neighbourhood() -> impl Iterator<Item = Offset> {
    (0..9).map(|index| (index % 3 - 1, index / 3 - 1))
}

/// Nothing beyond a dead edge.
pub fn moved(board: &Board, (x, y): Cell, (dx, dy): Offset, wraps: bool) -> Option<Cell> {
    let along = |place: usize, by: isize, size: usize| {
        let (to, size) = (place as isize + by, size as isize);
        (wraps || (0..size).contains(&to)).then(|| to.rem_euclid(size) as usize)
    };
    along(x, dx, board.width).zip(along(y, dy, board.height))
}

impl Life {
    pub fn right(wraps: bool) -> Life {
        Life {
            fates: Fates::conway(),
            wraps,
            counts_itself: false,
            skips_diagonals: false,
            swaps_state: false,
            swaps_count: false,
            update: Update::TwoBuffers,
        }
    }

    pub fn count(&self, board: &Board, cell: Cell) -> usize {
        neighbourhood()
            .filter(|&offset| self.counts_itself || offset != (0, 0))
            .filter(|&(dx, dy)| !self.skips_diagonals || dx * dy == 0)
            .filter_map(|offset| moved(board, cell, offset, self.wraps))
            .filter(|&other| board.is_alive(other))
            .count()
    }

    pub fn counts(&self, board: &Board) -> Vec<usize> {
        board.places().map(|cell| self.count(board, cell)).collect()
    }

    pub fn next(&self, board: &Board) -> Board {
        self.next_by(board, |_, is_alive, count| self.fates.lives(is_alive, count))
    }

    /// `lives` decides each cell's fate, from the state and the count that this Life finds for it.
    pub fn next_by(
        &self,
        board: &Board,
        mut lives: impl FnMut(Cell, bool, usize) -> bool,
    ) -> Board {
        let mut places: Vec<Cell> = board.places().collect();
        if self.update == Update::InPlaceByColumns {
            places.sort();
        }
        let mut next = board.clone();
        for (x, y) in places {
            let read = if self.update == Update::TwoBuffers { board } else { &next };
            let place = |is_swapped| if is_swapped { (y, x) } else { (x, y) };
            let is_alive = read.is_alive(place(self.swaps_state));
            let count = self.count(read, place(self.swaps_count));
            next.cells[board.index((x, y))] = lives((x, y), is_alive, count);
        }
        next
    }
}
