//! The test boards. Pupils keep their downloads, so `boards.txt` must not change.
//!
//! No board has the size of another that is turned, or framed, or one row or column off. So a
//! program that prints the wrong size is never taken to have answered another board.

use crate::board::Board;

/// A blinker, a glider and a board with cells only at its edges come before the soups.
pub const FIRST_SOUP: usize = 3;

pub fn start_boards() -> Vec<Board> {
    let parse = |picture: &str| {
        let rows: Vec<&[u8]> = picture.lines().map(str::as_bytes).collect();
        Board::new(rows[0].len(), rows.len(), |(x, y)| rows[y][x] == b'O')
    };
    include_str!("boards.txt").replace('\r', "").split("\n\n").map(parse).collect()
}

/// Returns the file of each test board, in the form in which the widget exports its full grid.
pub fn test_boards() -> Vec<String> {
    let write = |board: &Board| {
        let mut text = format!("{} {}\n", board.height, board.width);
        for (x, y) in board.positions() {
            text.push(if board.is_alive((x, y)) { '1' } else { '0' });
            text.push(if x + 1 == board.width { '\n' } else { ' ' });
        }
        text
    };
    start_boards().iter().map(write).collect()
}

/// A test board, with the generation that must follow it.
pub struct TestCase {
    pub start: Board,
    pub expected: Board,
}
