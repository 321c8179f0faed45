//! One-dimensional rules with an odd number, which write one row in each generation.
//!
//! The cells alone say where: below the last row that is not empty. If the row that comes next is
//! empty itself, the generation's parity says whether it has been written. On the plane a row has no
//! end, so only the cells that the first row can have reached are written.

use crate::{StepCounts, StepError, Universe};
use pausable::TimeBudget;
use rules::geometry::{LIMIT, Point, Rect, point, rect};

const MAX_ROW_CELLS: i64 = 1 << 16;
const WORK_PER_CELL: u64 = 150;

#[derive(Default)]
pub struct NextRow {
    /// The cells that the rule is applied to, and those of them that are born.
    area: Rect,
    pub cells: Vec<Point>,
}

impl Universe {
    pub fn is_in_next_row(&self, cell: Point) -> bool {
        self.next_row().is_ok_and(|row| row.area.contains(cell))
    }

    /// Returns what the next generation adds under a rule that writes rows.
    pub fn next_row(&self) -> Result<NextRow, StepError> {
        let Some(bounds) = self.bounds() else { return Ok(NextRow::default()) };
        let first_row = rect(bounds.x, bounds.y, bounds.width, 1);
        let start = match self.surface().size() {
            Some(_) => None,
            None => {
                let cells =
                    self.list(first_row, MAX_ROW_CELLS as usize).ok_or(StepError::OutOfMemory)?;
                Rect::from_cells(&cells)
            }
        };
        let row = self.row(bounds.bottom(), start)?;
        let is_one_row_behind = (bounds.height % 2 == 1) == self.transition().is_odd();
        if row.cells.is_empty() && is_one_row_behind {
            self.row(bounds.bottom() + 1, start)
        } else {
            Ok(row)
        }
    }

    /// Computes a row from the one above it. On the plane, `start` spans the first row's cells.
    fn row(&self, y: i64, start: Option<Rect>) -> Result<NextRow, StepError> {
        let (transition, board) = (self.transition(), self.surface().rect());
        let reach = |y: i64| start.map_or(board, |start| start.expand(y - start.y));
        let (columns, known) = (reach(y), reach(y - 1));
        if columns.width > MAX_ROW_CELLS {
            return Err(StepError::OutOfMemory);
        }
        if !board.covers(columns) {
            return Err(StepError::CoordinateLimit { limit: LIMIT });
        }
        let stays_alive = transition.next_state(&|offset| (offset.y == -1).into()) == 1;
        let background = |depth: i64| depth > 0 && (stays_alive || depth % 2 == 1);
        let above = Vec::from_iter((columns.x - 1..=columns.right()).map(|x| match start {
            Some(start) if !known.contains(point(x, y - 1)) => background(y - 1 - start.y).into(),
            _ => self.state_across_edges(point(x, y - 1)),
        }));
        let is_born = |&x: &i64| {
            let state =
                |at: Point| if at.y == -1 { above[(x + at.x + 1 - columns.x) as usize] } else { 0 };
            y < board.bottom() && transition.next_state(&state) == 1
        };
        let cells = (columns.x..columns.right()).filter(is_born).map(|x| point(x, y)).collect();
        Ok(NextRow { area: rect(columns.x, y, columns.width, 1), cells })
    }

    pub(crate) fn write_row(&mut self, budget: &mut TimeBudget) -> Result<StepCounts, StepError> {
        let (cells, survived) = (self.next_row()?.cells, self.population() as u64);
        cells.iter().for_each(|&cell| self.set(cell, 1));
        let width = self.surface().size().map_or(2 * cells.len() as u64, |size| size.width.into());
        budget.spend(WORK_PER_CELL * (10 + width) + self.to_tree_work() / 8);
        Ok(StepCounts { born: cells.len() as u64, survived, died: 0 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{counts_between, live_cells};
    use oracle::{Cells, for_each_seed, naive_next_row, tree_of};
    use rand::RngExt;
    use rules::Rule;
    use rules::geometry::{Size, Surface};
    #[cfg(target_arch = "wasm32")]
    use wasm_bindgen_test::wasm_bindgen_test as test;

    const SIZE: Size = Size { width: 41, height: 12 };

    /// Runs a start row, and expects each generation to add the textbook's next row within `reach`.
    fn check(
        number: u8,
        mut row: Vec<bool>,
        top: i64,
        surface: Surface,
        reach: &dyn Fn(i64) -> Rect,
    ) {
        let cells_in = |row: &[bool], y| -> Cells {
            let alive = (0..).zip(row).filter(|it| *it.1).map(|(x, _)| point(x, y));
            alive.filter(|&cell| reach(y - top).contains(cell)).collect()
        };
        let (rule, mut expected) =
            (Rule::parse(&format!("W{number}")).unwrap(), cells_in(&row, top));
        let mut universe = Universe::build_blocking(&tree_of(&expected), rule, surface);
        for y in top + 1..top + 15 {
            row = naive_next_row(number, &row, !matches!(surface, Surface::Walled(_)));
            let next = &expected | &cells_in(&row, y);
            let counts = universe.step(&mut TimeBudget::unlimited());
            assert_eq!(live_cells(universe.engine()), next, "W{number} {surface:?} {y}");
            assert_eq!(counts, Ok(Some(counts_between(&expected, &next))));
            expected = next;
        }
    }

    #[test]
    fn every_odd_rule_writes_the_rows_of_the_textbook_until_the_board_is_full() {
        for_each_seed(2, |random| {
            for number in (1..=255).step_by(2) {
                for surface in [Surface::Torus(SIZE), Surface::Walled(SIZE)] {
                    let density = [0.0, 0.5, 1.0][random.random_range(0..3)];
                    let row = (0..SIZE.width).map(|x| x == 20 || random.random_bool(density));
                    check(number, row.collect(), random.random_range(0..3), surface, &|_| {
                        SIZE.rect()
                    });
                }
            }
        });
    }

    #[test]
    fn on_the_plane_it_writes_what_the_first_row_can_have_reached() {
        for_each_seed(3, |random| {
            for number in (1..=255).step_by(2) {
                let last = 18 + random.random_range(0..2) * random.random_range(1..6);
                let start = rect(18, 0, last - 17, 1);
                let row = (0..SIZE.width.into())
                    .map(|x| x == 18 || x == last || (18..last).contains(&x) && random.random());
                check(number, row.collect(), 0, Surface::Plane, &|depth| start.expand(depth));
            }
        });
    }
}
