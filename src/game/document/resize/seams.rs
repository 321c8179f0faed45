//! Lays a board with joined edges out flat, so that what lies across a seam stays in one piece.

use engine::Universe;
use patterns::{Leaf, StateLeaf, Tree};
use pausable::TimeBudget;
use pausable::spend;
use rules::geometry::{Point, Surface, point};
use std::collections::BTreeMap;

/// Cells on either side of so many empty lines have no neighbour in common.
const MIN_GAP: i64 = 2;
/// Cells up to this far apart move as one group. The first keeps the parts of a gun together. The
/// second parts the objects of an ash, but no soup, which therefore keeps its coordinates.
const GROUP_DISTANCES: [i64; 2] = [12, 4];
const FEW_CELLS: u128 = 30;
const MAX_CELLS_IN_GROUPS: usize = 100_000;

/// A live cell, and the position past the edge at which it has another one near it.
pub type Crossing = (Point, Point);

pub struct Flat {
    pub cells: Tree,
    /// If this is false, only one of the two seams could be opened without tearing something.
    pub is_whole: bool,
}

fn around(centre: Point, distance: i64) -> impl Iterator<Item = Point> {
    let offsets = move || -distance..=distance;
    offsets().flat_map(move |y| offsets().map(move |x| centre + point(x, y)))
}

fn live_cell_at(universe: &Universe, position: Point) -> Option<Point> {
    universe.surface().locate(position).filter(|&cell| universe.state(cell) > 0)
}

pub async fn crossings(universe: &Universe) -> Vec<Crossing> {
    let (board, mut found) = (universe.surface().rect(), Vec::new());
    let inner = board.expand(-MIN_GAP);
    for y in 0..if universe.surface().has_seams() { board.height } else { 0 } {
        let is_inner = inner.contains(point(MIN_GAP, y));
        let skipped = if is_inner { inner.x..inner.right() } else { 0..0 };
        for cell in (0..skipped.start).chain(skipped.end..board.width).map(|x| point(x, y)) {
            if universe.state(cell) > 0 {
                let is_crossing =
                    |&past: &Point| !board.contains(past) && live_cell_at(universe, past).is_some();
                found.extend(around(cell, MIN_GAP).filter(is_crossing).map(|past| (cell, past)));
            }
            spend(200).await;
        }
    }
    found
}

/// Returns `None` if no cells lie across a seam, or if they reach all around the board.
pub async fn flatten_board(universe: &Universe, crossings: &[Crossing]) -> Option<Flat> {
    crossings.first()?;
    let [x, y] = clean_cuts(universe).await;
    let (cut, is_whole) = (point(x.unwrap_or(0), y.unwrap_or(0)), x.and(y).is_some());
    // On a small board or near a corner, a few cells are close to their own copy.
    let closest = (universe.occupied_count() <= FEW_CELLS).then_some(MIN_GAP);
    for distance in GROUP_DISTANCES.into_iter().chain(closest).filter(|_| !is_whole) {
        if let Some(cells) = unfold_groups(universe, crossings, distance).await {
            return Some(Flat { cells, is_whole: true });
        }
    }
    if cut == Point::default() {
        return None;
    }
    Some(Flat { cells: cut_open(universe, cut).await, is_whole })
}

/// Each group that lies across a seam sticks out of the board on one side. The other cells stay.
async fn unfold_groups(universe: &Universe, crossings: &[Crossing], distance: i64) -> Option<Tree> {
    let mut cells = universe.list_cells(universe.surface().rect(), MAX_CELLS_IN_GROUPS)?;
    let mut positions = BTreeMap::new();
    // A larger board has its room on the right and below.
    let outwards = crossings.iter().filter(|(_, past)| past.x.min(past.y) >= 0);
    for &(first, _) in outwards.chain(crossings) {
        let mut open = Vec::from_iter((!positions.contains_key(&first)).then_some(first));
        while let Some(centre) = open.pop() {
            for position in around(centre, distance) {
                let Some(cell) = live_cell_at(universe, position) else { continue };
                match positions.insert(cell, position) {
                    None => open.push(position),
                    Some(other) if other != position => return None,
                    Some(_) => {}
                }
            }
            spend(200 * (distance * distance) as u64).await;
        }
    }
    cells.iter_mut().for_each(|cell| cell.at = *positions.get(&cell.at).unwrap_or(&cell.at));
    Some(Tree::from_cells(&cells).await)
}

/// The column and the row at which a torus can be cut cleanly, where it has them.
async fn clean_cuts(universe: &Universe) -> [Option<i64>; 2] {
    let Surface::Torus(size) = universe.surface() else { return [None; 2] };
    let (mut columns, mut rows) =
        (vec![false; size.width as usize], vec![false; size.height as usize]);
    for top in (0..rows.len()).step_by(16) {
        for left in (0..columns.len()).step_by(16) {
            let leaf = leaf_within(universe, point(left as i64, top as i64), Point::default());
            let any_row = leaf.iter().fold(0, |any, row| any | row);
            (0..16)
                .zip(&mut columns[left..])
                .for_each(|(x, is_used)| *is_used |= any_row >> x & 1 == 1);
            leaf.iter().zip(&mut rows[top..]).for_each(|(&row, is_used)| *is_used |= row != 0);
        }
        spend(10 * columns.len() as u64).await;
    }
    [cut_along(&columns), cut_along(&rows)]
}

/// Returns 0 if the seam itself lies in an empty gap, or else the first line of the widest gap.
fn cut_along(is_used: &[bool]) -> Option<i64> {
    let used: Vec<i64> = (0..).zip(is_used).filter(|line| *line.1).map(|line| line.0).collect();
    if used.first()? + is_used.len() as i64 - used.last()? > MIN_GAP {
        return Some(0);
    }
    let gap = |pair: &&[i64]| pair[1] - pair[0] - 1;
    used.windows(2).max_by_key(gap).filter(|pair| gap(pair) >= MIN_GAP).map(|pair| pair[0] + 1)
}

/// The cells of a torus, read once around from `cut` on.
pub async fn cut_open(universe: &Universe, cut: Point) -> Tree {
    let period = universe.surface().rect().translate(cut);
    if universe.rule().states() > 2 {
        return Tree::from_state_leaves(period, &|corner| states_within(universe, corner, cut))
            .await;
    }
    Tree::from_leaves(period, &mut |corner| leaf_within(universe, corner, cut)).await
}

fn states_within(universe: &Universe, corner: Point, start: Point) -> StateLeaf {
    let mut states = universe.states_at(corner, &mut TimeBudget::unlimited());
    for (row, inside) in states.iter_mut().zip(leaf_within(universe, corner, start)) {
        (0..).zip(row).for_each(|(x, state)| *state *= (inside >> x & 1) as u8);
    }
    states
}

/// Leaves out the cells that lie more than one board's size past `start`.
fn leaf_within(universe: &Universe, corner: Point, start: Point) -> Leaf {
    let period = universe.surface().rect().translate(start);
    let inside = !0 >> (corner.x + 16 - period.right()).max(0);
    let mut leaf = universe.leaf_at(corner, &mut TimeBudget::unlimited());
    for (y, row) in (corner.y..).zip(&mut leaf) {
        *row &= if y < period.bottom() { inside } else { 0 };
    }
    leaf
}
