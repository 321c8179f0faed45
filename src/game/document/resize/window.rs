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

/// Subtrees repeat, so `cache` remembers the population of each node.
fn cells_in(tree: &Tree, square: Square, cache: &mut [Option<u128>]) -> u128 {
    let id = square.id as usize;
    if square.id == EMPTY || square.level == LEAF_LEVEL {
        return leaf_population(&tree.leaves[id]).into();
    }
    let count = cache[id].unwrap_or_else(|| {
        quarters(tree, square).into_iter().map(|quarter| cells_in(tree, quarter, cache)).sum()
    });
    *cache[id].insert(count)
}

/// All live cells, or every n-th if they are too many.
pub async fn sample(tree: &Tree) -> Vec<Point> {
    let (mut cache, mut cells) = (vec![None; tree.nodes.len()], Vec::new());
    let step = cells_in(tree, tree.root, &mut cache).div_ceil(MAX_SAMPLED);
    let (mut squares, mut to_skip) = (vec![tree.root], 0);
    while let Some(square @ Square { id, level, corner }) = squares.pop() {
        let population = cells_in(tree, square, &mut cache);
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

/// The bounds of the most cells that a window as large as `board` can hold.
///
/// A band as high as the window slides down over the cells. For each column in which the window may
/// begin, it counts the cells of the band that the window would hold.
pub async fn densest_window(mut cells: Vec<Point>, board: Rect) -> Rect {
    cells.sort_unstable();
    let mut lefts: Vec<i64> = cells.iter().map(|cell| cell.x).collect();
    lefts.sort_unstable();
    lefts.dedup();
    let mut counts = Counts::new(lefts.len());
    // The windows that contain a cell are a range of indices into `lefts`.
    let windows_containing = |cell: Point| {
        [cell.x - board.width, cell.x].map(|x| lefts.partition_point(|&left| left <= x))
    };
    let (mut band_start, mut best_count, mut window) = (0, 0, Rect::default());
    for &cell in &cells {
        counts.add(windows_containing(cell), 1);
        while cells[band_start].y <= cell.y - board.height {
            counts.add(windows_containing(cells[band_start]), -1);
            band_start += 1;
        }
        let Span { max_prefix_sum, index, .. } = counts.spans[1];
        if max_prefix_sum > best_count {
            (best_count, window) = (
                max_prefix_sum,
                rect(lefts[index], cells[band_start].y, board.width, board.height),
            );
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
    /// The largest prefix sum within the span, and the index at which that prefix ends.
    max_prefix_sum: i32,
    index: usize,
}

impl Counts {
    fn new(length: usize) -> Counts {
        let leaves = (length + 1).next_power_of_two();
        let first_leaf = |span: usize| (span << (leaves.ilog2() - span.ilog2())) - leaves;
        let empty =
            |span: usize| Span { sum: 0, max_prefix_sum: 0, index: first_leaf(span.max(1)) };
        Counts { spans: (0..2 * leaves).map(empty).collect() }
    }

    /// Adds to the counts from `start` up to before `end`.
    fn add(&mut self, [start, end]: [usize; 2], amount: i32) {
        for (index, amount) in [(start, amount), (end, -amount)] {
            let mut span = self.spans.len() / 2 + index;
            let sum = self.spans[span].sum + amount;
            self.spans[span] = Span { sum, max_prefix_sum: sum, index };
            while span > 1 {
                span /= 2;
                let (left, mut right) = (self.spans[2 * span], self.spans[2 * span + 1]);
                right.max_prefix_sum += left.sum;
                let best = if right.max_prefix_sum > left.max_prefix_sum { right } else { left };
                self.spans[span] = Span { sum: left.sum + right.sum, ..best };
            }
        }
    }
}
