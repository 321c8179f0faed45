//! Mistakes in a whole generation. Its boards are held against those of every wrong Life that we know.

use super::super::board::{Board, Side};
use super::super::life::{Fates, Life, Update};
use super::super::program::{Answer, Halt, Program};
use super::mistake::Mistake;
use super::rule;

const SIDE: usize = 8;
const SOUPS: u64 = 6;

fn lives_with_mistakes() -> impl Iterator<Item = (Life, Vec<Mistake>)> {
    let updates = [Update::TwoBuffers, Update::InPlaceByRows, Update::InPlaceByColumns];
    updates.into_iter().flat_map(|update| {
        (0..1 << 5).map(move |bits| {
            let [is_walled, counts_itself, skips_diagonals, swaps_state, swaps_count] =
                std::array::from_fn(|bit| bits >> bit & 1 == 1);
            let signs = [
                (update != Update::TwoBuffers, Mistake::UpdatesInPlace),
                (swaps_state || swaps_count, Mistake::SwapsCoordinates),
                (is_walled, Mistake::DoesNotWrap),
                (counts_itself, Mistake::CountsItself),
                (skips_diagonals, Mistake::NoDiagonals),
            ];
            let right = Life::right(!is_walled);
            let life =
                Life { counts_itself, skips_diagonals, swaps_state, swaps_count, update, ..right };
            (life, Mistake::shown_by(signs))
        })
    })
}

/// The rule that the boards follow, if each cell's fate depends on nothing but its state and its count.
fn rule_behind(runs: &[(Board, Board)], life: Life) -> Option<Fates> {
    let mut fates = life.fates;
    for (soup, next) in runs {
        life.next_by(soup, |cell, is_alive, count| {
            fates.0[usize::from(is_alive)][count] = next.is_alive(cell);
            next.is_alive(cell)
        });
    }
    let life = Life { fates, ..life };
    runs.iter().all(|(soup, next)| life.next(soup) == *next).then_some(fates)
}

/// Nothing unless all other cells are right.
fn at_the_edges(runs: &[(Board, Board)], right: &Life) -> Option<Mistake> {
    let wrong_cells = runs.iter().flat_map(|(soup, next)| {
        let right = right.next(soup);
        soup.places().filter(move |&cell| right.is_alive(cell) != next.is_alive(cell))
    });
    let touched = |cell| {
        Side::ALL.into_iter().filter(|&side| runs[0].0.touches(cell, side)).collect::<Vec<_>>()
    };
    let faults: Vec<Vec<Side>> = wrong_cells.map(touched).collect();
    let sides: Vec<Side> =
        Side::ALL.into_iter().filter(|&side| faults.contains(&vec![side])).collect();
    if sides.is_empty() || faults.contains(&Vec::new()) {
        return None;
    }
    // Cells that the loops never reach are all dead, or all as they were.
    let outer = || {
        let cells =
            runs.iter().flat_map(|(soup, next)| soup.places().map(move |cell| (soup, next, cell)));
        cells.filter(|(soup, _, cell)| sides.iter().any(|&side| soup.touches(*cell, side)))
    };
    let are_left_out = outer().all(|(_, next, cell)| !next.is_alive(cell))
        || outer().all(|(soup, next, cell)| next.is_alive(cell) == soup.is_alive(cell));
    Some(if are_left_out { Mistake::SkipsEdges { sides } } else { Mistake::WrongAtEdges { sides } })
}

pub fn mistakes(program: &mut Program) -> Result<Vec<Mistake>, Halt> {
    let mut runs = Vec::new();
    let mut changes_the_board = false;
    for soup in (0..SOUPS).map(|seed| Board::soup(SIDE, SIDE, seed)) {
        let reply = program.ask(&soup)?;
        changes_the_board |= reply.changed_the_board;
        let mut next = Board::new(SIDE, SIDE, |_| false);
        for (cell, answer) in next.cells.iter_mut().zip(&reply.answers) {
            *cell = match (program.task.value_of(answer), answer) {
                (Some(state), _) => state == 1,
                (_, Answer::Nothing | Answer::WrongSize(..)) => {
                    return Ok(vec![Mistake::WrongResultShape]);
                }
                (_, Answer::Threw(_)) => return Ok(Vec::new()),
                _ => return Ok(vec![Mistake::InvalidState]),
            };
        }
        runs.push((soup, next));
    }
    let fits = |life: &Life| runs.iter().all(|(soup, next)| life.next(soup) == *next);
    if let Some((_, found)) = lives_with_mistakes().find(|(life, _)| fits(life)) {
        return Ok(found);
    }
    let has_equal_rows =
        |next: &Board| next.cells.chunks(SIDE).all(|row| *row == next.cells[..SIDE]);
    let signs = [
        (runs.iter().all(|(_, next)| *next == runs[0].1), Mistake::ConstantResult),
        (
            !changes_the_board && runs.iter().all(|(soup, next)| soup == next),
            Mistake::NothingChanges,
        ),
        (runs.iter().all(|(_, next)| has_equal_rows(next)), Mistake::SharedRows),
    ];
    if let Some(mistake) = Mistake::shown_by(signs).into_iter().next() {
        return Ok(vec![mistake]);
    }
    // Counting the cell itself cannot be told from a rule that is off by one.
    for (life, found) in lives_with_mistakes().filter(|(life, _)| !life.counts_itself) {
        if let Some(rule) = rule_behind(&runs, life) {
            return Ok([found, rule::mistakes(&rule)].concat());
        }
    }
    Ok(at_the_edges(&runs, &program.task.life()).into_iter().collect())
}
