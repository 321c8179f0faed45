//! The search for the smallest board on which a program is wrong.

use crate::board::Board;
use crate::life::Life;
use crate::program::{Aborted, Counterexample, Program};

/// Every board up to this side is tried, which covers all 512 neighbourhoods, edges and corners.
const MAX_EXHAUSTIVE_SIDE: usize = 3;
/// Boards of these sizes are tried empty, full, with each single cell, and with soups.
const MEDIUM_SIZES: [(usize, usize); 4] = [(4, 3), (3, 4), (5, 4), (4, 5)];
/// Boards of these sizes are tried with soups only.
const LARGE_SIZES: [(usize, usize); 3] = [(7, 7), (6, 11), (13, 12)];
const SOUPS_PER_SIZE: u64 = 3;

/// Returns the boards to try, sorted by area and then by population.
fn test_boards(min_side: usize) -> Vec<Board> {
    let mut boards = Vec::new();
    for height in min_side..=MAX_EXHAUSTIVE_SIDE {
        for width in min_side..=MAX_EXHAUSTIVE_SIDE {
            for bits in 0..1_usize << (width * height) {
                boards.push(Board::new(width, height, |(x, y)| bits >> (y * width + x) & 1 == 1));
            }
        }
    }
    for (width, height) in MEDIUM_SIZES {
        let empty = Board::new(width, height, |_| false);
        boards.extend(empty.positions().map(|live| Board::new(width, height, |cell| cell == live)));
        boards.extend([empty, Board::new(width, height, |_| true)]);
    }
    for (width, height) in MEDIUM_SIZES.into_iter().chain(LARGE_SIZES) {
        boards.extend((0..SOUPS_PER_SIZE).map(|seed| Board::soup(width, height, seed)));
    }
    boards.sort_by_key(|board| (board.cells.len(), board.population()));
    boards
}

/// A function of a state and a count can first fail only on a board with a new pair of those. The
/// large soups stay, in order to catch a function that does not always answer alike.
fn drop_small_boards_without_new_cases(boards: &mut Vec<Board>, reference: &Life) {
    let mut is_seen = [[false; 9]; 2];
    boards.retain(|board| {
        let before = is_seen;
        for (&is_alive, count) in board.cells.iter().zip(reference.counts(board)) {
            is_seen[usize::from(is_alive)][count] = true;
        }
        is_seen != before || LARGE_SIZES.contains(&(board.width, board.height))
    });
}

/// Returns every board that has one row, one column or one live cell less.
fn shrink(board: &Board, min_side: usize) -> Vec<Board> {
    let (width, height) = (board.width, board.height);
    let skip = |removed: usize, index: usize| if index < removed { index } else { index + 1 };
    let without_row =
        |row| Board::new(width, height - 1, |(x, y)| board.is_alive((x, skip(row, y))));
    let without_column =
        |column| Board::new(width - 1, height, |(x, y)| board.is_alive((skip(column, x), y)));
    let mut boards = Vec::new();
    if height > min_side {
        boards.extend((0..height).map(without_row));
    }
    if width > min_side {
        boards.extend((0..width).map(without_column));
    }
    for removed in board.positions().filter(|&cell| board.is_alive(cell)) {
        boards.push(Board::new(width, height, |cell| cell != removed && board.is_alive(cell)));
    }
    boards
}

/// Finds a board on which the program fails, and shrinks it for as long as it still fails.
pub fn smallest_counterexample(
    program: &mut Program,
    reference: &Life,
) -> Result<Option<Counterexample>, Aborted> {
    // On a smaller torus, one cell would be another's neighbour twice.
    let min_side = if reference.wraps { 3 } else { 1 };
    let mut candidates = test_boards(min_side);
    if !program.task.takes_board() {
        drop_small_boards_without_new_cases(&mut candidates, reference);
    }
    let mut smallest = None;
    while let Some(failure) = program.first_failure(reference, &candidates)? {
        candidates = shrink(&failure.input.board, min_side);
        smallest = Some(failure);
    }
    Ok(smallest)
}
