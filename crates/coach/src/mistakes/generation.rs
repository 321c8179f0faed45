//! Finds mistakes in a function that computes a whole generation, by comparing its results with
//! those of known wrong implementations.

use super::{Mistake, rule, soups};
use crate::board::{Board, Side};
use crate::life::{Life, Rule, Update};
use crate::program::{Aborted, CellResult, Program};

const SIDE: usize = 8;
const SOUPS: u64 = 6;

/// A soup, and the next generation that the program made of it.
pub type Sample = (Board, Board);

fn is_square((soup, _): &Sample) -> bool {
    soup.width == soup.height
}

/// A program that swaps x and y reads beyond a board that is not square, with any result.
fn predictable<'a>(
    life: &Life,
    samples: &'a [Sample],
) -> impl Iterator<Item = &'a Sample> + use<'a> {
    let swaps = life.swaps_state || life.swaps_count;
    samples.iter().filter(move |sample| !swaps || is_square(sample))
}

/// Returns a Life for every combination of switches, each with the mistakes that it makes.
fn variants(wraps: bool) -> impl Iterator<Item = (Life, Vec<Mistake>)> {
    let updates = [Update::TwoBuffers, Update::InPlaceByRows, Update::InPlaceByColumns];
    updates.into_iter().flat_map(move |update| {
        (0..1 << 5).map(move |bits| {
            let [has_other_edges, counts_itself, skips_diagonals, swaps_state, swaps_count] =
                std::array::from_fn(|bit| bits >> bit & 1 == 1);
            let mistakes = Mistake::select([
                (update != Update::TwoBuffers, Mistake::UpdatesInPlace),
                (swaps_state || swaps_count, Mistake::SwapsCoordinates),
                (has_other_edges, if wraps { Mistake::DoesNotWrap } else { Mistake::WrapsAround }),
                (counts_itself, Mistake::CountsItself),
                (skips_diagonals, Mistake::NoDiagonals),
            ]);
            let base = Life::correct(wraps != has_other_edges);
            let life =
                Life { counts_itself, skips_diagonals, swaps_state, swaps_count, update, ..base };
            (life, mistakes)
        })
    })
}

fn reproduces(life: &Life, samples: &[Sample]) -> bool {
    predictable(life, samples).any(|(soup, _)| soup.cells.len() >= SIDE * SIDE)
        && predictable(life, samples).all(|(soup, next)| life.step(soup) == *next)
}

/// Returns the rule with which `life` reproduces the samples, if there is one.
fn infer_rule(life: Life, samples: &[Sample]) -> Option<Rule> {
    let mut rule = life.rule;
    for (soup, next) in predictable(&life, samples) {
        life.step_with(soup, |cell, is_alive, count| {
            rule.set(is_alive, count, next.is_alive(cell));
            next.is_alive(cell)
        });
    }
    reproduces(&Life { rule, ..life }, samples).then_some(rule)
}

/// A limit that is off by one hides the outermost rows or columns from the count.
fn find_hidden_sides(reference: &Life, samples: &[Sample]) -> Option<Mistake> {
    let explains = |sides: &Vec<Side>| {
        samples.iter().all(|(soup, next)| {
            let is_hidden = |cell| sides.iter().any(|&side| soup.touches(cell, side));
            let seen =
                Board::new(soup.width, soup.height, |cell| soup.is_alive(cell) && !is_hidden(cell));
            let counts = reference.counts(&seen);
            let states = soup.cells.iter().zip(counts);
            states
                .map(|(&is_alive, count)| reference.rule.next_state(is_alive, count))
                .eq(next.cells.iter().copied())
        })
    };
    let mut choices =
        (1..1 << 4).map(|bits| Side::all_where(|side| bits >> side as usize & 1 == 1));
    choices.find(explains).map(|sides| Mistake::OffByOne { sides })
}

/// Returns a mistake only if all inner cells are right.
fn diagnose_edges(reference: &Life, samples: &[Sample]) -> Option<Mistake> {
    // This has an entry for each wrong cell, with the sides that it touches.
    let mut wrong_cells: Vec<Vec<Side>> = Vec::new();
    for (soup, next) in samples {
        let expected = reference.step(soup);
        for cell in soup.positions().filter(|&cell| expected.is_alive(cell) != next.is_alive(cell))
        {
            wrong_cells.push(Side::all_where(|side| soup.touches(cell, side)));
        }
    }
    let sides = Side::all_where(|side| wrong_cells.contains(&vec![side]));
    if sides.is_empty() || wrong_cells.iter().any(Vec::is_empty) {
        return None;
    }
    let all_on_sides = |test: fn(bool, bool) -> bool| {
        samples.iter().all(|(soup, next)| {
            soup.positions()
                .filter(|&cell| sides.iter().any(|&side| soup.touches(cell, side)))
                .all(|cell| test(soup.is_alive(cell), next.is_alive(cell)))
        })
    };
    // Cells that the loops never reach are all dead, or all as they were.
    if all_on_sides(|_, after| !after) || all_on_sides(|before, after| after == before) {
        return Some(Mistake::SkipsEdges { sides });
    }
    Some(Mistake::WrongAtEdges { sides })
}

pub fn diagnose(program: &mut Program) -> Result<Vec<Mistake>, Aborted> {
    let mut samples: Vec<Sample> = Vec::new();
    let mut mutated_board = false;
    for soup in soups((SIDE, SIDE), SOUPS) {
        let output = program.run(&soup)?;
        mutated_board |= output.mutated_board;
        let mut cells = Vec::new();
        for result in &output.results {
            match (program.task.value_of(result), result) {
                (Some(state), _) => cells.push(state == 1),
                (None, CellResult::Undefined | CellResult::WrongSize { .. }) => {
                    return Ok(vec![Mistake::WrongResultShape]);
                }
                (None, CellResult::Threw(_)) => return Ok(Vec::new()),
                (None, _) => return Ok(vec![Mistake::InvalidState]),
            }
        }
        samples.push((soup, Board { width: SIDE, height: SIDE, cells }));
    }
    Ok(match explain(&program.task.reference(), &samples) {
        // A program that has changed its input has a rule, though one that keeps every state.
        mistakes if mutated_board && mistakes == [Mistake::NothingChanges] => {
            vec![Mistake::IgnoresNeighbours]
        }
        mistakes => mistakes,
    })
}

/// Returns the mistakes that turn each sample's soup into its result. There may be none that the
/// coach knows. The samples must have enough cells to tell the mistakes apart.
pub fn explain(reference: &Life, samples: &[Sample]) -> Vec<Mistake> {
    let variants = || variants(reference.wraps);
    if let Some((_, mistakes)) = variants().find(|(life, _)| reproduces(life, samples)) {
        return mistakes;
    }
    let results = || samples.iter().map(|(_, next)| next);
    let first = &samples[0].1;
    if samples.len() > 1 && results().all(|next| next == first)
        || results().all(|next| !next.cells.contains(&!first.cells[0]))
    {
        return vec![Mistake::ConstantResult];
    }
    if samples.iter().all(|(soup, next)| soup == next) {
        return vec![Mistake::NothingChanges];
    }
    if results().all(|next| next.cells.chunks(next.width).all(|row| next.cells.starts_with(row))) {
        return vec![Mistake::SharedRows];
    }
    // Counting the cell itself cannot be told from a rule that is off by one.
    for (life, mistakes) in variants().filter(|(life, _)| !life.counts_itself) {
        if let Some(rule) = infer_rule(life, samples) {
            return [mistakes, rule::diagnose(&rule)].concat();
        }
    }
    Vec::from_iter(find_hidden_sides(reference, samples).or(diagnose_edges(reference, samples)))
}
