//! Names what is wrong with a program from how it behaves on chosen boards.

mod counting;
mod edges;
pub mod generation;
mod mistake;
pub mod rule;
mod weights;

pub use mistake::Mistake;

use crate::board::Board;
use crate::program::{Aborted, CellResult, Counterexample, Program};
use crate::task::Task;

/// The size of the boards in `src/web/teaching/code/boards/`, which a pupil may have hard-coded.
const SIZE_ON_PAGE: (usize, usize) = (10, 8);
/// On a square board, a program that mixes up width and height still shows its other mistakes.
const SQUARE: (usize, usize) = (7, 7);

fn soups((width, height): (usize, usize), count: u64) -> Vec<Board> {
    (0..count).map(|seed| Board::soup(width, height, seed)).collect()
}

fn always_returns_undefined(program: &mut Program) -> Result<bool, Aborted> {
    for soup in soups(SQUARE, 8) {
        if program.run(&soup)?.results.iter().any(|result| *result != CellResult::Undefined) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn is_correct_at(program: &mut Program, size: (usize, usize)) -> Result<bool, Aborted> {
    Ok(program.first_failure(&program.task.reference(), &soups(size, 4))?.is_none())
}

/// Returns the mistakes that explain a counterexample. There may be none that the coach knows.
pub fn diagnose(program: &mut Program, failure: &Counterexample) -> Result<Vec<Mistake>, Aborted> {
    let (task, board) = (program.task, &failure.input.board);
    if task.takes_board()
        && is_correct_at(program, SIZE_ON_PAGE)?
        && !is_correct_at(program, SQUARE)?
    {
        return Ok(vec![Mistake::HardCodedSize]);
    }
    let soup = Board::soup(SQUARE.0, SQUARE.1, 0);
    let output = program.run(&soup)?;
    let centre = &output.results[soup.index((soup.width / 2, soup.height / 2))];
    // A result of the wrong kind would make the probes below meaningless.
    let basic_mistake = match &failure.actual[board.index(failure.cell)] {
        CellResult::NoReturn => Some(Mistake::MissingReturn),
        CellResult::NotBoard(_) => Some(Mistake::WrongResultShape),
        _ if task == Task::NextGeneration => None,
        CellResult::Undefined if always_returns_undefined(program)? => Some(Mistake::MissingReturn),
        CellResult::Undefined => Some(Mistake::ReturnOnlySometimes),
        _ if output.mutated_board => Some(Mistake::MutatesBoard),
        // The centre gets a usable count, so the edges may be to blame.
        _ if task.is_counting() && task.value_of(centre).is_some() => None,
        CellResult::Threw(_) => return Ok(Vec::new()),
        result if task.value_of(result).is_some() => None,
        _ if task.is_counting() => Some(Mistake::InvalidCount),
        _ => Some(Mistake::InvalidState),
    };
    if let Some(mistake) = basic_mistake {
        return Ok(vec![mistake]);
    }
    if program.run(&soup)? != output {
        return Ok(vec![Mistake::Nondeterministic]);
    }
    let mut found = match task {
        Task::CountNeighbours | Task::CountOnTorus => counting::diagnose(program)?,
        Task::NextState => rule::diagnose(&rule::measure(program)?),
        Task::NextGeneration => generation::diagnose(program)?,
        // The reference was measured from this very program, and yet they disagree.
        Task::MyRule => vec![Mistake::Nondeterministic],
    };
    if found.is_empty() && board.width != board.height && is_correct_at(program, SQUARE)? {
        found.push(Mistake::OnlySquareBoards);
    }
    Ok(found)
}
