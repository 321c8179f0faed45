//! Decides which symbols stand for live cells.

use super::{OutputProblem, PrintedBoard};
use crate::board::Board;
use crate::grids::boards::TestCase;

const DEAD: &str = "0.-_·□○░FD";
const ALIVE: &str = "1*#OX@+■●█▓⬛⬜TA";
/// Stands for a number that is neither 0 nor 1.
pub const OTHER_NUMBER: char = '?';

pub fn is_dead(symbol: char) -> bool {
    DEAD.contains(symbol)
}

pub fn is_alive(symbol: char) -> bool {
    ALIVE.contains(symbol.to_ascii_uppercase())
}

pub fn is_cell(symbol: char) -> bool {
    is_dead(symbol) || is_alive(symbol)
}

/// The symbols of a grid that has the size of a test board, row by row.
pub struct Grid {
    pub case: usize,
    pub line: usize,
    pub symbols: Vec<char>,
}

impl Grid {
    /// Returns each symbol once, in a fixed order.
    fn alphabet(&self) -> Vec<char> {
        let mut alphabet = self.symbols.clone();
        alphabet.sort();
        alphabet.dedup();
        alphabet
    }

    /// Counts the cells that agree with the start or with the right result, whichever is nearer.
    fn agreement(&self, alive: char, case: &TestCase) -> usize {
        let with = |board: &Board| {
            let pairs = self.symbols.iter().zip(&board.cells);
            pairs.filter(|&(&symbol, &is_alive)| (symbol == alive) == is_alive).count()
        };
        with(&case.start).max(with(&case.expected))
    }
}

pub fn to_boards(grids: &[Grid], cases: &[TestCase]) -> Vec<Result<PrintedBoard, OutputProblem>> {
    let mut pairs: Vec<Vec<char>> = grids.iter().map(Grid::alphabet).collect();
    pairs.retain(|alphabet| alphabet.len() == 2);
    pairs.sort();
    pairs.dedup();
    let live_symbols = Vec::from_iter(pairs.iter().map(|pair| live_symbol(pair, grids, cases)));
    let to_board = |grid: &Grid| {
        let alphabet = grid.alphabet();
        // A grid of only `O` is dead if the program's other grids have `X` for live cells.
        let pair = pairs.iter().position(|pair| alphabet.iter().all(|each| pair.contains(each)));
        let alive = match (pair, &alphabet[..]) {
            (Some(index), _) => live_symbols[index],
            (None, &[only]) if is_alive(only) => Some(only),
            (None, &[only]) if is_dead(only) => Some('1'),
            _ => None,
        };
        let alive = alive.ok_or(OutputProblem::UnclearSymbols { line: grid.line })?;
        let cells = grid.symbols.iter().map(|&symbol| symbol == alive).collect();
        let board = Board { cells, ..cases[grid.case].start };
        Ok(PrintedBoard { case: grid.case, line: grid.line, board })
    };
    grids.iter().map(to_board).collect()
}

/// Of a pair such as `X` and `O`, either may be alive. Even a wrong program gets most cells right,
/// so one reading usually fits far better than the other.
fn live_symbol(pair: &[char], grids: &[Grid], cases: &[TestCase]) -> Option<char> {
    let agreement = |alive| -> usize {
        let with_pair = grids.iter().filter(|grid| grid.alphabet() == pair);
        with_pair.map(|grid| grid.agreement(alive, &cases[grid.case])).sum()
    };
    let is_live_one = |&(one, other): &(char, char)| match (is_dead(one), is_dead(other)) {
        (false, true) => true,
        (true, false) => false,
        _ => 4 * agreement(one) > 5 * agreement(other),
    };
    let orders = [(pair[0], pair[1]), (pair[1], pair[0])];
    orders
        .into_iter()
        .find(is_live_one)
        .map(|(one, _)| one)
        .filter(|_| !pair.contains(&OTHER_NUMBER))
}
