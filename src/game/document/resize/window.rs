//! Finds the place at which a window of a given size holds most of a pattern's cells.

use patterns::{EMPTY, LEAF_LEVEL, Square, Tree, leaf_population};
use pausable::spend;
use rules::geometry::{Point, Rect, point, rect};

/// Up to so many cells the best place is exact. With more, an even sample of them decides.
const MAX_SAMPLED: u128 = 30_000;

fn quarters(tree: &Tree, square: Square) -> [Square; 4] {
    let children = tree.nodes[square.id as usize].children;
    std::array::from_fn(|quarter| square.quadrant(quarter, children[quarter]))
}

/// Squares share nodes, so each node is counted once and its count is `known` from then on.
fn cells_in(tree: &Tree, square: Square, known: &mut [Option<u128>]) -> u128 {
    let id = square.id as usize;
    if square.id == EMPTY || square.level == LEAF_LEVEL {
        return leaf_population(&tree.leaves[id]).into();
    }
    let count = known[id].unwrap_or_else(|| {
        quarters(tree, square).into_iter().map(|quarter| cells_in(tree, quarter, known)).sum()
    });
    *known[id].insert(count)
}

/// All live cells, or every n-th if they are too many.
pub async fn sample(tree: &Tree) -> Vec<Point> {
    let (mut known, mut cells) = (vec![None; tree.nodes.len()], Vec::new());
    let step = cells_in(tree, tree.root, &mut known).div_ceil(MAX_SAMPLED);
    let (mut squares, mut to_skip) = (vec![tree.root], 0);
    while let Some(square @ Square { id, level, corner }) = squares.pop() {
        let population = cells_in(tree, square, &mut known);
        spend(100).await;
        if population <= to_skip {
            to_skip -= population;
        } else if level > LEAF_LEVEL {
            squares.extend(quarters(tree, square));
        } else {
            for (y, row) in (0..).zip(tree.leaves[id as usize]) {
                for x in (0..16).filter(|x| row >> x & 1 == 1) {
                    cells.extend((to_skip == 0).then_some(corner + point(x, y)));
                    to_skip = to_skip.checked_sub(1).unwrap_or(step - 1);
                }
            }
        }
    }
    cells
}

/// The bounds of the most cells that a window as large as `size` can hold.
///
/// A band as high as the window slides down over the cells. For each column in which the window may
/// begin, it counts the cells of the band that the window would hold.
pub async fn densest_window(mut cells: Vec<Point>, size: Rect) -> Rect {
    cells.sort_unstable();
    let mut lefts: Vec<i64> = cells.iter().map(|cell| cell.x).collect();
    lefts.sort_unstable();
    lefts.dedup();
    let mut counts = Counts::new(lefts.len());
    let holding = |cell: Point| {
        [cell.x - size.width, cell.x].map(|x| lefts.partition_point(|&left| left <= x))
    };
    let (mut first, mut most, mut window) = (0, 0, Rect::default());
    for &cell in &cells {
        counts.add(holding(cell), 1);
        while cells[first].y <= cell.y - size.height {
            counts.add(holding(cells[first]), -1);
            first += 1;
        }
        let Span { largest, index, .. } = counts.spans[1];
        if largest > most {
            (most, window) = (largest, rect(lefts[index], cells[first].y, size.width, size.height));
        }
        spend(400).await;
    }
    cells.retain(|&cell| window.contains(cell));
    Rect::from_cells(&cells).unwrap_or_default()
}

/// A list of counts that knows its largest: a segment tree over the differences between neighbours.
/// Span 1 is the whole list, and span n has the halves 2n and 2n + 1.
struct Counts {
    spans: Vec<Span>,
}

#[derive(Clone, Copy)]
struct Span {
    sum: i32,
    /// The largest sum of its first differences, and the index of the last of those.
    largest: i32,
    index: usize,
}

impl Counts {
    fn new(length: usize) -> Counts {
        let leaves = (length + 1).next_power_of_two();
        let first_leaf = |span: usize| (span << (leaves.ilog2() - span.ilog2())) - leaves;
        let empty = |span: usize| Span { sum: 0, largest: 0, index: first_leaf(span.max(1)) };
        Counts { spans: (0..2 * leaves).map(empty).collect() }
    }

    /// Adds to the counts from `start` up to before `end`.
    fn add(&mut self, [start, end]: [usize; 2], amount: i32) {
        for (index, amount) in [(start, amount), (end, -amount)] {
            let mut span = self.spans.len() / 2 + index;
            let sum = self.spans[span].sum + amount;
            self.spans[span] = Span { sum, largest: sum, index };
            while span > 1 {
                span /= 2;
                let (left, mut right) = (self.spans[2 * span], self.spans[2 * span + 1]);
                right.largest += left.sum;
                let best = if right.largest > left.largest { right } else { left };
                self.spans[span] = Span { sum: left.sum + right.sum, ..best };
            }
        }
    }
}
