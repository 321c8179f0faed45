//! Advances the two boards on the page: one by the pupil's program, and one by the reference.

use crate::board::Board;
use crate::program::{Aborted, Counterexample, Program};
use crate::task::Task;
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Boards {
    pub pupil: Board,
    pub reference: Board,
}

/// One cell on both boards. `pupil` and `reference` are its counts, in a counting task only.
#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CellComparison {
    pub pupil: Option<i64>,
    pub reference: Option<i64>,
    pub differs: bool,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Comparison {
    pub cells: Vec<CellComparison>,
    /// The next generation of both boards, unless a result is `unusable`.
    pub next: Option<Boards>,
    /// The first cell for which the program gave no count or no state.
    pub unusable: Option<Counterexample>,
}

/// Returns what can be shown before the pupil's program has run.
pub fn reference_only(task: Task, board: &Board) -> Comparison {
    let cells = task.reference().counts(board).into_iter().map(|count| CellComparison {
        reference: task.is_counting().then_some(count as i64),
        ..CellComparison::default()
    });
    Comparison { cells: cells.collect(), next: None, unusable: None }
}

/// Compares the boards and computes their next generation. The reference does the part that the
/// task leaves out: the rule in a counting task, and the counting in a task about the rule.
pub fn compare(program: &mut Program, boards: &Boards) -> Result<Comparison, Aborted> {
    let (task, life, board) = (program.task, program.task.reference(), &boards.pupil);
    let actual = program.run(board)?.results;
    let values: Vec<_> = actual.iter().map(|result| task.value_of(result)).collect();
    let mut comparison = reference_only(task, &boards.reference);
    for (index, cell) in comparison.cells.iter_mut().enumerate() {
        cell.pupil = if task.is_counting() { values[index] } else { None };
        cell.differs =
            board.cells[index] != boards.reference.cells[index] || cell.pupil != cell.reference;
    }
    if let Some(cell) = board.positions().find(|&cell| values[board.index(cell)].is_none()) {
        let (input, expected) = (program.input(board), task.expected(&life, board));
        comparison.unusable = Some(Counterexample { input, cell, actual, expected });
        return Ok(comparison);
    }
    let pupil = Board::new(board.width, board.height, |cell| match values[board.index(cell)] {
        Some(count) if task.is_counting() => usize::try_from(count)
            .is_ok_and(|count| life.rule.next_state(board.is_alive(cell), count)),
        state => state == Some(1),
    });
    comparison.next = Some(Boards { pupil, reference: life.step(&boards.reference) });
    Ok(comparison)
}
