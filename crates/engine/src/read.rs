//! The ways to read an engine's cells. The [`crate::Universe`] methods of the same names describe
//! them. Here, a cell counts wherever it is not in state 0.

use crate::density_map::DensityMap;
use patterns::leaf::{count_states, states_to_bits};
use patterns::{Bitmap, Leaf, StateLeaf};
use rules::State;
use rules::geometry::{Point, Rect, Size, point, push_cells, rect};
use wide::u8x16;

/// An engine must provide the first three methods. It replaces the others where it knows a faster way.
pub trait ReadCells {
    fn state(&self, cell: Point) -> State;

    /// Visits each square of 16x16 cells that touches `area` and is not empty, with its corner.
    fn visit_leaves(&self, area: Rect, visitor: &mut dyn FnMut(Point, &StateLeaf));

    fn bounds(&self) -> Option<Rect>;

    fn leaf_at(&self, corner: Point) -> Leaf {
        states_to_bits(&states_at(self, corner), State::MAX)
    }

    fn list(&self, area: Rect, max: usize) -> Option<Vec<Point>> {
        list_bits(self, area, State::MAX, max)
    }

    fn state_counts(&self) -> [u64; 256] {
        let mut counts = [0; 256];
        self.visit_leaves(Rect::EVERYWHERE, &mut |_, states| count_states(states, 1, &mut counts));
        counts
    }

    fn row_populations(&self, size: Size) -> Vec<u16> {
        populations(self, size.height, |cell| cell.y)
    }

    fn column_populations(&self, size: Size) -> Vec<u16> {
        populations(self, size.width, |cell| cell.x)
    }

    fn sample(&self, corner: Point, bitmap: &mut Bitmap) {
        sample_bits(self, corner, State::MAX, bitmap);
    }

    fn sample_states(&self, corner: Point, side: u64, map: &mut DensityMap) {
        sample_leaves(self, corner, side, map);
    }

    /// Only the engines with one bit for each cell tell densities apart.
    fn sample_densities(&self, corner: Point, side: u64, map: &mut DensityMap) {
        self.sample_states(corner, side, map);
        map.bytes.iter_mut().for_each(|pixel| *pixel = DensityMap::FULL * (*pixel).min(1));
    }
}

/// Returns the lower of two states, unless that is 0.
#[inline(always)]
pub fn lowest_state(one: State, other: State) -> State {
    one.wrapping_sub(1).min(other.wrapping_sub(1)).wrapping_add(1)
}

/// Returns the 16x16 cells from `corner` on.
pub fn states_at(cells: &(impl ReadCells + ?Sized), corner: Point) -> StateLeaf {
    let (mut result, area) = (StateLeaf::default(), rect(corner.x, corner.y, 16, 16));
    cells.visit_leaves(area, &mut |at, states| {
        let Some(part) = rect(at.x, at.y, 16, 16).intersection(area) else { return };
        let (from, to, width) = (part.corner() - at, part.corner() - corner, part.width as usize);
        for (target, row) in result[to.y as usize..].iter_mut().zip(&states[from.y as usize..]) {
            target[to.x as usize..][..width].copy_from_slice(&row[from.x as usize..][..width]);
        }
    });
    result
}

/// Lists the cells whose states have any of some bits.
pub fn list_bits(
    cells: &(impl ReadCells + ?Sized),
    area: Rect,
    bits: State,
    max: usize,
) -> Option<Vec<Point>> {
    let (mut found, mut row_cells) = (Vec::new(), Vec::new());
    cells.visit_leaves(area, &mut |corner, states| {
        if found.len() <= max {
            for (y, row) in (0..).zip(states_to_bits(states, bits)) {
                push_cells(&mut row_cells, corner + point(0, y), row.into());
            }
            found.extend(row_cells.drain(..).filter(|&cell| area.contains(cell)));
        }
    });
    (found.len() <= max).then(|| {
        found.sort_unstable();
        found
    })
}

fn populations(cells: &(impl ReadCells + ?Sized), lines: u32, line: fn(Point) -> i64) -> Vec<u16> {
    let (mut populations, mut row_cells) = (vec![0; lines as usize], Vec::new());
    cells.visit_leaves(Rect::EVERYWHERE, &mut |corner, states| {
        for (y, row) in (0..).zip(states_to_bits(states, State::MAX)) {
            push_cells(&mut row_cells, corner + point(0, y), row.into());
        }
        row_cells.drain(..).for_each(|cell| populations[line(cell) as usize] += 1);
    });
    populations
}

/// Sets a pixel for each cell whose state has any of some bits.
pub fn sample_bits(
    cells: &(impl ReadCells + ?Sized),
    from: Point,
    bits: State,
    bitmap: &mut Bitmap,
) {
    let view = rect(from.x, from.y, bitmap.width as i64, bitmap.height as i64);
    cells.visit_leaves(view, &mut |corner, states| {
        let Point { x, y } = corner - from;
        (y..).zip(states_to_bits(states, bits)).for_each(|(y, row)| bitmap.paint(x, y, row.into()));
    });
}

/// Gives each pixel the lowest state but 0 in its square.
pub fn sample_leaves(
    cells: &(impl ReadCells + ?Sized),
    from: Point,
    side: u64,
    map: &mut DensityMap,
) {
    let (view, side) = (map.area(from, side), side as i64);
    cells.visit_leaves(view, &mut |corner, states| {
        let Some(part) = rect(corner.x, corner.y, 16, 16).intersection(view) else { return };
        let (within, start) = (part.corner() - corner, part.corner() - from);
        let (left, columns) =
            ((start.x / side) as usize, within.x as usize..(within.x + part.width) as usize);
        let (mut y, mut rows_left) = ((start.y / side) as usize, side - start.y % side);
        let mut rows = &states[within.y as usize..][..part.height as usize];
        while !rows.is_empty() {
            let own;
            (own, rows) = rows.split_at((rows_left.min(16) as usize).min(rows.len()));
            let pixels = &mut map.row_mut(y)[left..];
            if side == 1 {
                pixels[..columns.len()].copy_from_slice(&own[0][columns.clone()]);
            } else {
                merge_columns(
                    &lowest_of_rows(own)[columns.clone()],
                    side - start.x % side,
                    side,
                    pixels,
                );
            }
            (y, rows_left) = (y + 1, side);
        }
    });
}

#[inline(always)]
fn lowest_of_rows(rows: &[[State; 16]]) -> [State; 16] {
    let (one, mut lowest) = (u8x16::splat(1), u8x16::splat(State::MAX));
    for &row in rows {
        lowest = lowest.min(u8x16::from_array(row) - one);
    }
    (lowest + one).to_array()
}

/// The first pixel takes `columns_left` of the states, and each further one `side`.
#[inline(always)]
fn merge_columns(states: &[State], mut columns_left: i64, side: i64, pixels: &mut [State]) {
    let mut x = 0;
    for &state in states {
        if columns_left == 0 {
            (x, columns_left) = (x + 1, side);
        }
        pixels[x] = lowest_state(pixels[x], state);
        columns_left -= 1;
    }
}
