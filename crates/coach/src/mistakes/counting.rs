//! Finds mistakes in a function that counts neighbours. The centre of the board shows what the
//! program takes for neighbours. The edges are then compared with the centre, and not with the
//! correct counts, so that one mistake hides no other.

use super::weights::{CENTRE, SIDE, Weights};
use super::{Mistake, edges};
use crate::board::{Board, Cell};
use crate::program::{Aborted, Program};

/// A cell that moves when x and y are swapped. Neither position has a neighbour on an edge.
const OFF_DIAGONAL: Cell = (2, 4);

fn are_adjacent((x, y): Cell, (other_x, other_y): Cell) -> bool {
    x.abs_diff(other_x) <= 1 && y.abs_diff(other_y) <= 1
}

fn swaps_coordinates(weights: &Weights) -> bool {
    let counted = weights.counted_by(OFF_DIAGONAL);
    counted.iter().all(|&(x, y)| are_adjacent((y, x), OFF_DIAGONAL))
        && !counted.iter().all(|&live| are_adjacent(live, OFF_DIAGONAL))
}

/// Whether cells count unlike the centre even away from the edges.
fn depends_on_position(weights: &Weights) -> bool {
    let is_inside = |cell| !weights.is_on_edge(cell);
    weights.deviations(false).iter().any(|&(cell, live)| is_inside(cell) && is_inside(live))
}

fn mostly_counts_itself(weights: &Weights) -> bool {
    let cells = weights.board.positions().filter(|&cell| weights.get(cell, cell) > Some(0));
    cells.count() > SIDE * SIDE / 2
}

/// Whether the centre misses just its right column, its bottom row or both, as with `range(-1, 1)`.
fn stops_one_short(weights: &Weights, missed: &[Cell]) -> bool {
    [(true, false), (false, true), (true, true)].into_iter().any(|(in_x, in_y)| {
        let is_beyond = |(x, y): Cell| in_x && x > CENTRE.0 || in_y && y > CENTRE.1;
        let beyond = weights.board.positions().filter(|&c| are_adjacent(c, CENTRE) && is_beyond(c));
        beyond.eq(missed.iter().copied())
    })
}

/// `initial` is the centre's count on the empty board.
fn diagnose_centre(weights: &Weights, initial: i64) -> Vec<Mistake> {
    let counted = weights.counted_by(CENTRE);
    let is_missed =
        |&live: &Cell| live != CENTRE && are_adjacent(live, CENTRE) && !counted.contains(&live);
    let missed: Vec<Cell> = weights.board.positions().filter(is_missed).collect();
    let reaches_too_far = counted.iter().any(|&live| !are_adjacent(live, CENTRE));
    // The program looks at another part of the board, so whatever it finds nearby is chance.
    if reaches_too_far && !missed.is_empty() {
        return vec![Mistake::ReachesTooFar];
    }
    let any_weight = |test: fn(i64) -> bool| {
        counted.iter().any(|&live| live != CENTRE && weights.get(CENTRE, live).is_some_and(test))
    };
    let is_diagonal = |&(x, y): &Cell| x != CENTRE.0 && y != CENTRE.1;
    let misses_diagonals = missed.len() == 4 && missed.iter().all(is_diagonal);
    let stops_short = stops_one_short(weights, &missed);
    let misses_others = (1..8).contains(&missed.len()) && !misses_diagonals && !stops_short;
    let counts_dead_cells = initial > 0 && any_weight(|weight| weight < 0);
    let counts_itself = weights.get(CENTRE, CENTRE) > Some(0);
    let subtracts_one = initial == -1 && counts_itself;
    let starts_wrong = initial != 0 && !counts_dead_cells && !subtracts_one;
    Mistake::select([
        (counts_dead_cells, Mistake::CountsDeadCells),
        (subtracts_one, Mistake::AlwaysSubtractsOne),
        (starts_wrong, Mistake::WrongInitialCount { count: initial }),
        (counts_itself && !subtracts_one, Mistake::CountsItself),
        (misses_diagonals, Mistake::NoDiagonals),
        (stops_short, Mistake::StopsOneShort),
        (misses_others, Mistake::MissesNeighbours { count: 8 - missed.len() }),
        (any_weight(|weight| weight > 1), Mistake::CountsTwice),
        (reaches_too_far, Mistake::ReachesTooFar),
    ])
}

pub fn diagnose(program: &mut Program) -> Result<Vec<Mistake>, Aborted> {
    let weights = Weights::measure(program)?;
    let centre = weights.board.index(CENTRE);
    let Some(initial) = weights.baseline[centre] else { return Ok(Vec::new()) };
    let when_full = program.values(&Board::new(SIDE, SIDE, |_| true))?;
    if weights.are_all_zero() {
        return Ok(match initial {
            // The program reacts only to several live cells, so the weights say nothing about it.
            _ if when_full != weights.baseline => Vec::new(),
            8 | 9 => vec![Mistake::CountsAllCells],
            _ => vec![Mistake::ConstantResult],
        });
    }
    let counted = weights.counted_by(CENTRE);
    if counted == [CENTRE] && weights.counted_by(OFF_DIAGONAL) == [OFF_DIAGONAL] {
        return Ok(vec![Mistake::CountsOnlyItself]);
    }
    let mut found = diagnose_centre(&weights, initial);
    let reaches_too_far = found.contains(&Mistake::ReachesTooFar);
    if swaps_coordinates(&weights) {
        found.insert(0, Mistake::SwapsCoordinates);
    } else if !reaches_too_far && depends_on_position(&weights) {
        let counts_itself = initial != -1 && mostly_counts_itself(&weights);
        found = Mistake::select([(counts_itself, Mistake::CountsItself)]);
        found.push(Mistake::DependsOnPosition);
    } else if !reaches_too_far && counted.len() > 1 {
        // Only a centre that counts a plausible neighbourhood can be a model for the edges.
        found.extend(edges::diagnose(&weights, program.task.reference().wraps));
    }
    if initial == 0 && when_full[centre] == Some(1) && counted.len() > 1 {
        found.insert(0, Mistake::NeverAboveOne);
    }
    Ok(found)
}
