//! Names what is wrong with a program by how it behaves on chosen boards. Nothing here sees its text.

mod counting;
mod generation;
mod mistake;
mod rule;

pub use mistake::Mistake;
pub use rule::{fates_of, of_own_rule};

use super::board::Board;
use super::program::{Answer, Example, Halt, Program, Task};

/// Of the boards in `code/twins.js`, whose numbers a pupil may have copied.
const SHOWN_SIZE: (usize, usize) = (10, 8);

fn never_answers(program: &mut Program) -> Result<bool, Halt> {
    for soup in (0..8).map(|seed| Board::soup(7, 7, seed)) {
        if program.ask(&soup)?.answers.iter().any(|answer| *answer != Answer::Nothing) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn is_right_on(program: &mut Program, (width, height): (usize, usize)) -> Result<bool, Halt> {
    for soup in (0..4).map(|seed| Board::soup(width, height, seed)) {
        if program.fault_on(&program.task.life(), &soup)?.is_some() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// It may find none.
pub fn behind(example: &Example, program: &mut Program) -> Result<Vec<Mistake>, Halt> {
    let task = program.task;
    if task.takes_a_board() && is_right_on(program, SHOWN_SIZE)? && !is_right_on(program, (7, 7))? {
        return Ok(vec![Mistake::HardCodedSize]);
    }
    // Square, so that a program that mixes up width and height shows its other mistakes.
    let soup = Board::soup(7, 7, 0);
    let reply = program.ask(&soup)?;
    let answer = &example.theirs[example.question.board.index(example.cell)];
    let in_the_middle = &reply.answers[soup.index((3, 3))];
    let plain = match answer {
        Answer::NoReturn => Some(Mistake::MissingReturn),
        Answer::NoBoard(_) => Some(Mistake::WrongResultShape),
        _ if task == Task::NextGeneration => None,
        Answer::Nothing if never_answers(program)? => Some(Mistake::MissingReturn),
        Answer::Nothing => Some(Mistake::ReturnOnlySometimes),
        _ if reply.changed_the_board => Some(Mistake::MutatesBoard),
        // Elsewhere, the edges may be to blame.
        _ if task.is_counting() && task.value_of(in_the_middle).is_some() => None,
        Answer::Threw(_) => return Ok(Vec::new()),
        _ if task.value_of(answer).is_some() => None,
        _ if task.is_counting() => Some(Mistake::InvalidCount),
        _ => Some(Mistake::InvalidState),
    };
    if let Some(mistake) = plain {
        return Ok(vec![mistake]);
    }
    if program.ask(&soup)? != reply {
        return Ok(vec![Mistake::Nondeterministic]);
    }
    let mut found = match task {
        Task::CountNeighbours | Task::CountOnTorus => counting::mistakes(program)?,
        Task::NextState => rule::mistakes(&fates_of(program)?),
        Task::NextGeneration => generation::mistakes(program)?,
        Task::MyRule => return Ok(vec![Mistake::Nondeterministic]),
    };
    let Board { width, height, .. } = example.question.board;
    if found.is_empty() && width != height && is_right_on(program, (7, 7))? {
        found.push(Mistake::OnlySquareBoards);
    }
    Ok(found)
}
