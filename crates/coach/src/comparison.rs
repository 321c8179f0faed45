//! One generation of the two boards on the page: the one that the program drives, and ours.

use super::board::Board;
use super::program::{Example, Halt, Program, Task};
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Boards {
    pub theirs: Board,
    pub ours: Board,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pair {
    /// The counts, where the task is to count.
    pub theirs: Option<i64>,
    pub ours: Option<usize>,
    pub differs: bool,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Comparison {
    pub cells: Vec<Pair>,
    /// One of these two: the next generation, or an answer of which none can be made.
    pub next: Option<Boards>,
    pub obstacle: Option<Example>,
}

/// Before the program has run.
pub fn ours_alone(task: Task, ours: &Board) -> Comparison {
    let pair =
        |count| Pair { theirs: None, ours: task.is_counting().then_some(count), differs: false };
    let cells = task.life().counts(ours).into_iter().map(pair).collect();
    Comparison { cells, next: None, obstacle: None }
}

/// Whatever the task leaves out, the counting or the rule, is done for the program.
pub fn compare(
    program: &mut Program,
    Boards { theirs, ours }: &Boards,
) -> Result<Comparison, Halt> {
    let (task, life) = (program.task, program.task.life());
    let answers = program.ask(theirs)?.answers;
    let values: Vec<_> = answers.iter().map(|answer| task.value_of(answer)).collect();
    let mut comparison = ours_alone(task, ours);
    for (index, pair) in comparison.cells.iter_mut().enumerate() {
        pair.theirs = values[index].filter(|_| task.is_counting());
        pair.differs = theirs.cells[index] != ours.cells[index]
            || pair.theirs != pair.ours.map(|count| count as i64);
    }
    if let Some(cell) = theirs.places().find(|&cell| values[theirs.index(cell)].is_none()) {
        comparison.obstacle = Some(program.example(&life, theirs, answers, cell));
        return Ok(comparison);
    }
    let next = Board::new(theirs.width, theirs.height, |cell| {
        let value = values[theirs.index(cell)].and_then(|value| usize::try_from(value).ok());
        value.is_some_and(|value| match task.is_counting() {
            true => life.fates.lives(theirs.is_alive(cell), value),
            false => value == 1,
        })
    });
    comparison.next = Some(Boards { theirs: next, ours: life.next(ours) });
    Ok(comparison)
}
