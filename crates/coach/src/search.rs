//! The search for the smallest board on which a program is wrong.

use super::board::Board;
use super::life::Life;
use super::program::{Example, Halt, Program};

/// Every board up to this side is tried, and so all 512 neighbourhoods, and every edge and corner.
const EXHAUSTED_SIDE: usize = 3;
/// These are tried empty, full, with each cell alone, and with soups.
const NEXT_SIZES: [(usize, usize); 4] = [(4, 3), (3, 4), (5, 4), (4, 5)];
/// These only with soups.
const LARGE_SIZES: [(usize, usize); 3] = [(7, 7), (6, 11), (13, 12)];
const SOUPS_OF_A_SIZE: u64 = 3;

/// On a smaller torus, one cell would be another's neighbour twice.
fn least_side(life: &Life) -> usize {
    if life.wraps { 3 } else { 1 }
}

/// By their cells, and then by their live ones.
fn boards(least: usize) -> Vec<Board> {
    let mut boards = Vec::new();
    for height in least..=EXHAUSTED_SIDE {
        for width in least..=EXHAUSTED_SIDE {
            let from_bits =
                |bits: usize| Board::new(width, height, |(x, y)| bits >> (y * width + x) & 1 == 1);
            boards.extend((0..1 << (width * height)).map(from_bits));
        }
    }
    for (width, height) in NEXT_SIZES {
        let [empty, full] = [false, true].map(|is_alive| Board::new(width, height, |_| is_alive));
        boards.extend(empty.places().map(|live| Board::new(width, height, |cell| cell == live)));
        boards.extend([empty, full]);
    }
    for (width, height) in NEXT_SIZES.into_iter().chain(LARGE_SIZES) {
        boards.extend((0..SOUPS_OF_A_SIZE).map(|seed| Board::soup(width, height, seed)));
    }
    boards.sort_by_key(|board| (board.cells.len(), board.population()));
    boards
}

/// With one row, one column or one live cell less.
fn smaller(board: &Board, least: usize) -> Vec<Board> {
    let (width, height) = (board.width, board.height);
    let past = |place: usize, gap: usize| place + usize::from(place >= gap);
    let rows = (0..height)
        .filter(|_| height > least)
        .map(|row| Board::new(width, height - 1, |(x, y)| board.is_alive((x, past(y, row)))));
    let columns = (0..width)
        .filter(|_| width > least)
        .map(|column| Board::new(width - 1, height, |(x, y)| board.is_alive((past(x, column), y))));
    let cells = board
        .places()
        .filter(|&cell| board.is_alive(cell))
        .map(|gone| Board::new(width, height, |cell| cell != gone && board.is_alive(cell)));
    rows.chain(columns).chain(cells).collect()
}

pub fn smallest_fault(program: &mut Program, life: &Life) -> Result<Option<Example>, Halt> {
    let mut first_among = |boards: Vec<Board>| {
        boards.iter().find_map(|board| program.fault_on(life, board).transpose()).transpose()
    };
    let Some(mut fault) = first_among(boards(least_side(life)))? else { return Ok(None) };
    while let Some(lesser) = first_among(smaller(&fault.question.board, least_side(life)))? {
        fault = lesser;
    }
    Ok(Some(fault))
}
