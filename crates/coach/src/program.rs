//! What is asked of a pupil's program, and what it may answer.

use super::board::{Board, Cell};
use super::life::Life;
use serde::{Deserialize, Serialize};

/// Each is named after the function that the pupil writes.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Task {
    CountNeighbours,
    NextState,
    CountOnTorus,
    NextGeneration,
    MyRule,
}

impl Task {
    pub fn is_counting(self) -> bool {
        matches!(self, Task::CountNeighbours | Task::CountOnTorus)
    }

    pub fn takes_a_board(self) -> bool {
        !matches!(self, Task::NextState | Task::MyRule)
    }

    pub fn life(self) -> Life {
        Life::right(!matches!(self, Task::CountNeighbours | Task::NextState))
    }

    /// For each cell, its count, or 1 if it is alive next.
    pub fn values(self, life: &Life, board: &Board) -> Vec<usize> {
        if self.is_counting() {
            return life.counts(board);
        }
        life.next(board).cells.into_iter().map(usize::from).collect()
    }

    /// Nothing if the answer is not of the kind that this task asks for.
    pub fn value_of(self, answer: &Answer) -> Option<i64> {
        match *answer {
            Answer::Number(count) if self.is_counting() => Some(count),
            Answer::Number(state @ (0 | 1)) => Some(state),
            Answer::Truth(lives) if !self.is_counting() => Some(lives.into()),
            _ => None,
        }
    }
}

/// The program is asked about every cell.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Question {
    pub board: Board,
    /// The right counts, only for a function that takes them. Any other could copy its answers.
    pub neighbours: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    Number(i64),
    Truth(bool),
    Nothing,
    /// As it is printed.
    Other(String),
    Threw(Thrown),
    /// These three are said of every cell, if a whole generation is asked for.
    NoReturn,
    NoBoard(String),
    WrongSize(usize, usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Thrown {
    pub name: String,
    pub message: String,
    pub stack: String,
    /// The code whose value was `undefined`, if that is the error.
    pub subject: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Reply {
    /// One for each cell.
    pub answers: Vec<Answer>,
    pub changed_the_board: bool,
}

/// The program cannot go on, and whoever runs it knows why.
#[derive(Debug, PartialEq)]
pub struct Halt;

/// A cell for which the program is wrong.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Example {
    pub question: Question,
    pub cell: Cell,
    /// These two are for every cell.
    pub theirs: Vec<Answer>,
    pub right: Vec<usize>,
}

pub struct Program<'a> {
    pub task: Task,
    pub run: &'a mut dyn FnMut(&Question) -> Result<Reply, Halt>,
}

impl Program<'_> {
    fn question(&self, board: &Board) -> Question {
        let neighbours =
            if self.task.takes_a_board() { Vec::new() } else { self.task.life().counts(board) };
        Question { board: board.clone(), neighbours }
    }

    pub fn ask(&mut self, board: &Board) -> Result<Reply, Halt> {
        let question = self.question(board);
        let reply = (self.run)(&question)?;
        if reply.answers.len() == board.cells.len() { Ok(reply) } else { Err(Halt) }
    }

    pub fn values(&mut self, board: &Board) -> Result<Vec<Option<i64>>, Halt> {
        let answers = self.ask(board)?.answers;
        Ok(answers.iter().map(|answer| self.task.value_of(answer)).collect())
    }

    pub fn example(&self, life: &Life, board: &Board, theirs: Vec<Answer>, cell: Cell) -> Example {
        Example {
            question: self.question(board),
            cell,
            theirs,
            right: self.task.values(life, board),
        }
    }

    /// The first cell of this board on which it and `life` disagree.
    pub fn fault_on(&mut self, life: &Life, board: &Board) -> Result<Option<Example>, Halt> {
        let (theirs, right) = (self.ask(board)?.answers, self.task.values(life, board));
        let wrong = board.places().find(|&cell| {
            let index = board.index(cell);
            self.task.value_of(&theirs[index]) != Some(right[index] as i64)
        });
        Ok(wrong.map(|cell| self.example(life, board, theirs, cell)))
    }
}
