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
        let reaches_too_far = counted.iter().any(|&live| !are_close(live, MIDDLE));
        // If it looks at another part of the board, whatever it finds nearby is chance.
        if reaches_too_far && !missed.is_empty() {
            return vec![Mistake::ReachesTooFar];
        }
        let counts_the_dead = base > 0 && weighs(|weight| weight < 0);
        let counts_itself = self.weight(MIDDLE, MIDDLE) > Some(0);
        let takes_one_off = base == -1 && counts_itself;
        let signs = [
            (counts_the_dead, Mistake::CountsDeadCells),
            (takes_one_off, Mistake::AlwaysSubtractsOne),
            (
                base != 0 && !counts_the_dead && !takes_one_off,
                Mistake::WrongInitialCount { count: base },
            ),
            (counts_itself && !takes_one_off, Mistake::CountsItself),
            (lacks_diagonals, Mistake::NoDiagonals),
            (
                (1..8).contains(&missed.len()) && !lacks_diagonals,
                Mistake::MissesNeighbours { count: 8 - missed.len() },
            ),
            (weighs(|weight| weight > 1), Mistake::CountsTwice),
            (reaches_too_far, Mistake::ReachesTooFar),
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

    fn is_at_an_edge(&self, cell: Cell) -> bool {
        Side::ALL.iter().any(|&side| self.empty.touches(cell, side))
    }

    /// If cells away from the edges count unlike the middle, the edges are not to blame.
    fn is_uneven(&self) -> bool {
        let is_inside =
            |&(cell, live): &(Cell, Cell)| !self.is_at_an_edge(cell) && !self.is_at_an_edge(live);
        self.misfits(false).iter().any(is_inside)
    }

    fn mostly_counts_itself(&self) -> bool {
        let cells = self.empty.places().filter(|&cell| self.weight(cell, cell) > Some(0));
        cells.count() > SIDE * SIDE / 2
    }

    /// A limit that is off by one hides the outermost row or column, from the cells inside too.
    fn hidden_sides(&self, misfits: &[(Cell, Cell)]) -> Option<Vec<Side>> {
        let seen_from_inside = misfits.iter().filter(|(cell, _)| !self.is_at_an_edge(*cell));
        let sides = self.sides(&seen_from_inside.map(|&(_, live)| live).collect::<Vec<_>>());
        let is_hidden = |&(cell, live): &(Cell, Cell)| {
            self.weight(cell, live) == Some(0)
                && sides.iter().any(|&side| self.empty.touches(live, side))
        };
        misfits.iter().all(is_hidden).then_some(sides)
    }

    fn at_the_edges(&self, wraps: bool) -> Option<Mistake> {
        let misfits = self.misfits(wraps);
        if misfits.is_empty() {
            return None;
        }
        if wraps && self.misfits(false).is_empty() {
            return Some(Mistake::DoesNotWrap);
        }
        let is_from_the_opposite_edge = |&(cell, live): &(Cell, Cell)| {
            let distance = cell.0.abs_diff(live.0).max(cell.1.abs_diff(live.1));
            distance == SIDE - 1 && self.weight(cell, live) > Some(0)
        };
        if !wraps && misfits.iter().all(is_from_the_opposite_edge) {
            return Some(Mistake::WrapsAround);
        }
        let cells: Vec<Cell> = misfits.iter().map(|&(cell, _)| cell).collect();
        let sides = self.sides(&cells);
        let is_low = |side: &Side| matches!(side, Side::Left | Side::Top);
        let stays_at_the_edge = cells.iter().all(|&cell| self.is_at_an_edge(cell));
        if wraps && stays_at_the_edge && !sides.is_empty() && sides.iter().all(is_low) {
            return Some(Mistake::NegativeRemainder { sides });
        }
        let broken: Vec<Cell> =
            cells.iter().copied().filter(|&cell| self.weight(cell, cell).is_none()).collect();
        if !self.sides(&broken).is_empty() {
            return Some(Mistake::ReadsOutOfBounds { sides: self.sides(&broken) });
        }
        if let Some(sides) = self.hidden_sides(&misfits) {
            return Some(Mistake::OffByOne { sides });
        }
        // A cell inside is wrong only about live cells at an edge.
        let at_edges =
            misfits.iter().map(|&(cell, live)| if self.is_at_an_edge(cell) { cell } else { live });
        let sides = self.sides(&at_edges.collect::<Vec<_>>());
        if !sides.is_empty() {
            return Some(Mistake::WrongAtEdges { sides });
        }
        let is_a_corner = |&(x, y): &Cell| x % (SIDE - 1) == 0 && y % (SIDE - 1) == 0;
        cells.iter().all(is_a_corner).then_some(Mistake::WrongInCorners)
    }
}

pub fn mistakes(program: &mut Program) -> Result<Vec<Mistake>, Halt> {
    let survey = Survey::of(program)?;
    let middle = survey.empty.index(MIDDLE);
    let Some(base) = survey.base[middle] else { return Ok(Vec::new()) };
    let when_full = program.values(&Board::new(SIDE, SIDE, |_| true))?;
    if survey.counts.iter().chain([&when_full]).all(|counts| *counts == survey.base) {
        let counts_places = matches!(base, 8 | 9);
        return Ok(vec![if counts_places {
            Mistake::CountsAllCells
        } else {
            Mistake::ConstantResult
        }]);
    }
    if survey.counted_by(MIDDLE) == [MIDDLE] && survey.counted_by(ASKEW) == [ASKEW] {
        return Ok(vec![Mistake::CountsOnlyItself]);
    }
    // A single live cell shows nothing of a program that needs several.
    if survey.counts.iter().all(|counts| *counts == survey.base) {
        return Ok(Vec::new());
    }
    let mut found = survey.in_the_middle(base);
    // The edges cannot be held to such a middle.
    let reaches_too_far = found.contains(&Mistake::ReachesTooFar);
    let is_erratic = reaches_too_far || survey.counted_by(MIDDLE).len() <= 1;
    if survey.is_swapped() {
        found.insert(0, Mistake::SwapsCoordinates);
    } else if survey.is_uneven() && !reaches_too_far {
        let counts_itself = base != -1 && survey.mostly_counts_itself();
        found = Mistake::shown_by([
            (counts_itself, Mistake::CountsItself),
            (true, Mistake::DependsOnPosition),
        ]);
    } else if !is_erratic {
        found.extend(survey.at_the_edges(program.task.life().wraps));
    }
    if base == 0 && when_full[middle] == Some(1) && survey.counted_by(MIDDLE).len() > 1 {
        found.insert(0, Mistake::NeverAboveOne);
    }
    Ok(found)
}
