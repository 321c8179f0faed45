//! Mistakes in a count. One live cell wanders over an empty board, which shows whom each cell counts.
//! The middle tells what the program takes for neighbours. The edges are then held to just that, so
//! that one mistake hides no other.

use super::super::board::{Board, Cell, Side};
use super::super::life::{moved, neighbourhood};
use super::super::program::{Halt, Program};
use super::mistake::Mistake;

const SIDE: usize = 7;
const MIDDLE: Cell = (3, 3);
/// Its neighbours and those of its mirror image lie clear of the edges.
const ASKEW: Cell = (2, 4);

struct Survey {
    empty: Board,
    /// The counts on the empty board, and for each place of the live cell.
    base: Vec<Option<i64>>,
    counts: Vec<Vec<Option<i64>>>,
}

fn are_close((x, y): Cell, (other_x, other_y): Cell) -> bool {
    x.abs_diff(other_x) <= 1 && y.abs_diff(other_y) <= 1
}

impl Survey {
    fn of(program: &mut Program) -> Result<Survey, Halt> {
        let empty = Board::new(SIDE, SIDE, |_| false);
        let counts =
            empty.places().map(|live| program.values(&Board::new(SIDE, SIDE, |cell| cell == live)));
        Ok(Survey {
            counts: counts.collect::<Result<_, _>>()?,
            base: program.values(&empty)?,
            empty,
        })
    }

    /// How much a live cell adds to another's count.
    fn weight(&self, cell: Cell, live: Cell) -> Option<i64> {
        let [cell, live] = [cell, live].map(|place| self.empty.index(place));
        Some(self.counts[live][cell]? - self.base[cell]?)
    }

    fn counted_by(&self, cell: Cell) -> Vec<Cell> {
        let counts = |live: &Cell| self.weight(cell, *live).is_some_and(|weight| weight != 0);
        self.empty.places().filter(counts).collect()
    }

    fn is_swapped(&self) -> bool {
        let counted = self.counted_by(ASKEW);
        counted.iter().all(|&(x, y)| are_close((y, x), ASKEW))
            && !counted.iter().all(|&live| are_close(live, ASKEW))
    }

    fn in_the_middle(&self, base: i64) -> Vec<Mistake> {
        let counted = self.counted_by(MIDDLE);
        let missed: Vec<Cell> = (self.empty.places())
            .filter(|&live| live != MIDDLE && are_close(live, MIDDLE) && !counted.contains(&live))
            .collect();
        let is_diagonal = |&(x, y): &Cell| x != MIDDLE.0 && y != MIDDLE.1;
        let lacks_diagonals = missed.len() == 4 && missed.iter().all(is_diagonal);
        let weighs = |test: fn(i64) -> bool| {
            counted
                .iter()
                .any(|&live| live != MIDDLE && self.weight(MIDDLE, live).is_some_and(test))
        };
        let signs = [
            (base > 0 && weighs(|weight| weight < 0), Mistake::CountsTheDead),
            (base == -1, Mistake::AlwaysTakesOneOff),
            (base != -1 && self.weight(MIDDLE, MIDDLE) > Some(0), Mistake::CountsItself),
            (lacks_diagonals, Mistake::NoDiagonals),
            (
                !missed.is_empty() && !lacks_diagonals,
                Mistake::MissesNeighbours { count: 8 - missed.len() },
            ),
            (weighs(|weight| weight > 1), Mistake::CountsTwice),
            (counted.iter().any(|&live| !are_close(live, MIDDLE)), Mistake::ReachesTooFar),
        ];
        Mistake::shown_by(signs)
    }

    /// The pairs of a cell and a live one that do not go together as they would in the middle.
    fn misfits(&self, wraps: bool) -> Vec<(Cell, Cell)> {
        let expected = |cell, live| {
            let offset = neighbourhood()
                .find(|&offset| moved(&self.empty, cell, offset, wraps) == Some(live));
            offset.map_or(Some(0), |offset| {
                self.weight(MIDDLE, moved(&self.empty, MIDDLE, offset, false)?)
            })
        };
        let pairs =
            self.empty.places().flat_map(|cell| self.empty.places().map(move |live| (cell, live)));
        pairs.filter(|&(cell, live)| self.weight(cell, live) != expected(cell, live)).collect()
    }

    /// Those on which one of the cells lies, away from the corners, which belong to two.
    fn sides(&self, cells: &[Cell]) -> Vec<Side> {
        let lies_on = |side| {
            cells
                .iter()
                .any(|&(x, y)| self.empty.touches((x, y), side) && (x == MIDDLE.0 || y == MIDDLE.1))
        };
        Side::ALL.into_iter().filter(|&side| lies_on(side)).collect()
    }

    fn at_the_edges(&self, wraps: bool) -> Option<Mistake> {
        let misfits = self.misfits(wraps);
        if misfits.is_empty() {
            return None;
        }
        if self.misfits(!wraps).is_empty() {
            return Some(if wraps { Mistake::DoesNotWrap } else { Mistake::Wraps });
        }
        let (cells, _): (Vec<Cell>, Vec<Cell>) = misfits.iter().copied().unzip();
        let sides = self.sides(&cells);
        let is_low = |side: &Side| matches!(side, Side::Left | Side::Top);
        let stays_at_the_edge =
            cells.iter().all(|&cell| Side::ALL.iter().any(|&side| self.empty.touches(cell, side)));
        if wraps && stays_at_the_edge && !sides.is_empty() && sides.iter().all(is_low) {
            return Some(Mistake::NegativeRemainder { sides });
        }
        let broken: Vec<Cell> =
            cells.iter().copied().filter(|&cell| self.weight(cell, cell).is_none()).collect();
        if !self.sides(&broken).is_empty() {
            return Some(Mistake::LooksOutside { sides: self.sides(&broken) });
        }
        let sides =
            self.sides(&misfits.iter().flat_map(|&(cell, live)| [cell, live]).collect::<Vec<_>>());
        Some(if sides.is_empty() { Mistake::WrongInCorners } else { Mistake::OffByOne { sides } })
    }
}

pub fn mistakes(program: &mut Program) -> Result<Vec<Mistake>, Halt> {
    let survey = Survey::of(program)?;
    let Some(base) = survey.base[survey.empty.index(MIDDLE)] else { return Ok(Vec::new()) };
    if survey.counts.iter().flatten().all(|&count| count == Some(base)) {
        return Ok(vec![Mistake::AlwaysTheSame]);
    }
    if survey.counted_by(MIDDLE) == [MIDDLE] && survey.counted_by(ASKEW) == [ASKEW] {
        return Ok(vec![Mistake::OnlyItself]);
    }
    let mut found = survey.in_the_middle(base);
    // The edges cannot be held to such a middle.
    let is_erratic = |mistake: &Mistake| {
        matches!(mistake, Mistake::ReachesTooFar | Mistake::MissesNeighbours { count: 0..=1 })
    };
    if survey.is_swapped() {
        found.insert(0, Mistake::Swapped);
    } else if !found.iter().any(is_erratic) {
        found.extend(survey.at_the_edges(program.task.life().wraps));
    }
    Ok(found)
}
