//! Compares the grids in a program's output with the right ones.

use super::boards::{TestCase, start_boards};
use super::findings::{self, Finding};
use super::output::{self, OutputProblem, PrintedBoard};
use crate::board::Board;
use crate::life::Life;
use serde::Serialize;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// The test boards that the output answers, in their order.
    pub boards: Vec<BoardReview>,
    /// The numbers of the other test boards.
    pub missing: Vec<usize>,
    pub problems: Vec<OutputProblem>,
    /// What is wrong with the program. This is empty if all of `boards` are right.
    pub findings: Vec<Finding>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BoardReview {
    /// The test boards count from 1.
    pub number: usize,
    pub before: Board,
    pub actual: Board,
    pub expected: Board,
    /// The number of cells in which `actual` is wrong.
    pub differences: usize,
    /// The line of `actual`, if the output has other results for the same board further down.
    pub first_of_several: Option<usize>,
}

/// Checks what a program has printed for any of the test boards. `wraps` joins the edges.
pub fn review(text: &str, wraps: bool) -> Review {
    let life = Life::correct(wraps);
    let to_case = |start| TestCase { expected: life.step(&start), start };
    let cases: Vec<TestCase> = start_boards().into_iter().map(to_case).collect();
    let (printed, problems) = output::read(text, &cases);
    let of_case = |index| Vec::from_iter(printed.iter().filter(|each| each.case == index));
    let echoes = |(index, case): (usize, &TestCase)| matches!(of_case(index)[..], [first, _, ..] if first.board == case.start);
    // The result that should follow such a start board is unreadable, or was never printed.
    let skips_lone_start = !problems.is_empty() || cases.iter().enumerate().any(echoes);
    let (mut boards, mut missing) = (Vec::new(), Vec::new());
    for (index, case) in cases.iter().enumerate() {
        match of_case(index)[..] {
            [only] if skips_lone_start && only.board == case.start => missing.push(index + 1),
            [] => missing.push(index + 1),
            ref grids => boards.push(review_board(index + 1, case, grids)),
        }
    }
    Review { findings: findings::find(&life, &boards), boards, missing, problems }
}

/// Takes the first grid that is not the start board, since programs often print that first, and
/// further generations afterwards.
fn review_board(number: usize, case: &TestCase, grids: &[&PrintedBoard]) -> BoardReview {
    let mut results = grids.iter().filter(|grid| grid.board != case.start);
    let result = results.next().unwrap_or(&grids[0]);
    let pairs = result.board.cells.iter().zip(&case.expected.cells);
    BoardReview {
        number,
        before: case.start.clone(),
        actual: result.board.clone(),
        expected: case.expected.clone(),
        differences: pairs.filter(|(actual, expected)| actual != expected).count(),
        first_of_several: results.any(|other| other.board != result.board).then_some(result.line),
    }
}
