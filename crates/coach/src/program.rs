//! A pupil's program, with what it is given and what it may return.

use crate::board::{Board, Cell};
use crate::life::Life;
use crate::task::Task;
use serde::{Deserialize, Serialize};

/// A board on which the program is run, for every cell.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Input {
    pub board: Board,
    /// The correct counts. Only a function that takes a count gets them, so none can copy them.
    pub neighbours: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Output {
    /// One result for each cell of the input.
    pub results: Vec<CellResult>,
    pub mutated_board: bool,
}

/// What the pupil's function gave for one cell. The last three variants describe the return value
/// of `nextGeneration` as a whole, and are repeated for every cell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum CellResult {
    Number(i64),
    Boolean(bool),
    Undefined,
    /// Any other value, as the console would print it.
    Other(String),
    Threw(Thrown),
    NoReturn,
    NotBoard(String),
    WrongSize {
        width: usize,
        height: usize,
    },
}

/// A JavaScript exception.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Thrown {
    pub name: String,
    pub message: String,
    pub stack: String,
    /// The expression whose value was `undefined`, if that caused the exception.
    pub subject: Option<String>,
}

/// The program cannot go on, for example after a timeout. Whoever supplied the callback knows why.
#[derive(Debug, PartialEq)]
pub struct Aborted;

/// A cell for which the program is wrong. `actual` and `expected` cover the whole board.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Counterexample {
    pub input: Input,
    pub cell: Cell,
    pub actual: Vec<CellResult>,
    pub expected: Vec<usize>,
}

/// A pupil's attempt at a task.
pub struct Program<'a> {
    pub task: Task,
    pub callback: &'a mut dyn FnMut(&Input) -> Result<Output, Aborted>,
}

impl Program<'_> {
    pub(crate) fn input(&self, board: &Board) -> Input {
        let neighbours =
            if self.task.takes_board() { Vec::new() } else { self.task.reference().counts(board) };
        Input { board: board.clone(), neighbours }
    }

    pub(crate) fn run(&mut self, board: &Board) -> Result<Output, Aborted> {
        let input = self.input(board);
        let output = (self.callback)(&input)?;
        if output.results.len() == board.cells.len() { Ok(output) } else { Err(Aborted) }
    }

    /// Runs the program and returns its results as numbers, with `None` for each unusable one.
    pub(crate) fn values(&mut self, board: &Board) -> Result<Vec<Option<i64>>, Aborted> {
        let results = self.run(board)?.results;
        Ok(results.iter().map(|result| self.task.value_of(result)).collect())
    }

    /// Runs the program on each board, up to the first cell where it differs from `reference`.
    pub(crate) fn first_failure(
        &mut self,
        reference: &Life,
        boards: &[Board],
    ) -> Result<Option<Counterexample>, Aborted> {
        for board in boards {
            let actual = self.run(board)?.results;
            let expected = self.task.expected(reference, board);
            let is_wrong = |i: usize| self.task.value_of(&actual[i]) != Some(expected[i] as i64);
            if let Some(cell) = board.positions().find(|&cell| is_wrong(board.index(cell))) {
                return Ok(Some(Counterexample {
                    input: self.input(board),
                    cell,
                    actual,
                    expected,
                }));
            }
        }
        Ok(None)
    }
}
