//! Reads the cells in blocks.

use super::{Blocks, area, block_index, corner_of, layers};
use crate::density_map::DensityMap;
use crate::read::ReadCells;
use kernel::Bits128;
use kernel::chunk::{BLOCK_HEIGHT, BLOCK_WIDTH, Chunk, HEIGHT};
use kernel::shuffle::{columns_from, join_leaf, transpose};
use patterns::{Bitmap, Leaf, StateLeaf};
use rules::State;
use rules::geometry::{Point, Rect, point, push_cells, rect};

/// A chunk's cells as rows of two words.
pub type Rows = [[u64; 2]; HEIGHT as usize];

impl Blocks {
    /// Calls `visitor` with each chunk in `view` that may have live cells, and its corner.
    pub fn visit<'a>(&'a self, view: Rect, visitor: &mut dyn FnMut(Point, &'a Chunk)) {
        self.chunks.visit(view, &mut |chunk| {
            if chunk.may_have_cells(self.parity()) {
                visitor(corner_of(chunk), chunk);
            }
        });
    }

    /// Returns the leaf at a position within a chunk, which is a multiple of the leaf's size.
    #[inline(always)]
    pub(super) fn leaf_of(&self, chunk: &Chunk, within: Point) -> Leaf {
        let (parity, index) = (self.parity(), block_index(within));
        join_leaf([chunk.cells(parity, index), chunk.cells(parity, (index + 8) % 64)])
    }

    /// Like [`Blocks::leaf_of`], with states. Returns `None` if the leaf is empty.
    pub(super) fn states_of(&self, chunk: &Chunk, within: Point) -> Option<StateLeaf> {
        let occupied = self.leaf_of(chunk, within);
        let layers = chunk.layers.iter().map(|layer| self.leaf_of(layer, within));
        (occupied != Leaf::default()).then(|| self.code.decode_leaf(&occupied, layers))
    }

    pub fn rows_of(&self, chunk: &Chunk) -> Rows {
        let mut blocks = [[Bits128::NONE; 8]; 8];
        for (index, block) in blocks.as_flattened_mut().iter_mut().enumerate() {
            *block = chunk.cells(self.parity(), index);
        }
        let mut rows = [[0; 2]; HEIGHT as usize];
        for (rows, blocks) in rows.as_chunks_mut().0.iter_mut().zip(blocks) {
            let [a, b, c, d, e, f, g, h] = transpose(blocks);
            macro_rules! words {
                ($($row:ident)*) => { [$($row.to_words()),*] };
            }
            *rows = words!(a b c d e f g h);
        }
        rows
    }

    /// Returns the block that holds a cell.
    fn block_at(&self, cell: Point) -> Bits128 {
        let corner = self.chunks.corner_at(cell);
        let chunk = self.chunks.find(corner);
        chunk.map_or(Bits128::NONE, |chunk| chunk.cells(self.parity(), block_index(cell - corner)))
    }

    /// Returns where a cell lies within its block.
    #[inline(always)]
    fn within_block(&self, cell: Point) -> (u32, usize) {
        let Point { x, y } = cell - self.chunks.origin;
        ((x & (BLOCK_WIDTH - 1)) as u32, (y & (BLOCK_HEIGHT - 1)) as usize)
    }
}

/// Returns the smallest rectangle around the live cells, relative to the rows' corner.
fn bounds_of(rows: &Rows) -> Option<Rect> {
    let is_occupied = |&[left, right]: &[u64; 2]| left | right != 0;
    let (top, bottom) = (rows.iter().position(is_occupied)?, rows.iter().rposition(is_occupied)?);
    let add =
        |all: u128, &[left, right]: &[u64; 2]| all | u128::from(right) << 64 | u128::from(left);
    let columns = rows[top..=bottom].iter().fold(0, add);
    let (left, right) = (columns.trailing_zeros(), columns.ilog2());
    Some(Rect::from_corners(point(left.into(), top as i64), point(right.into(), bottom as i64)))
}

impl ReadCells for Blocks {
    fn state(&self, cell: Point) -> State {
        let ((x, y), corner) = (self.within_block(cell), self.chunks.corner_at(cell));
        let Some(chunk) = self.chunks.find(corner) else { return 0 };
        let bit = |plane: &Chunk| {
            plane.cells(self.parity(), block_index(cell - corner)).to_rows()[y] >> x & 1
        };
        match (bit(chunk), self.code.layers) {
            (occupied, 0) | (occupied @ 0, _) => occupied as State,
            _ => self
                .code
                .decode(layers::planes(chunk).rfold(0, |bits, plane| bits << 1 | bit(plane))),
        }
    }

    fn visit_leaves(&self, view: Rect, visitor: &mut dyn FnMut(Point, &StateLeaf)) {
        self.visit(view, &mut |corner, chunk| {
            for within in (0..32).map(|index| point(index % 8, index / 8) * 16) {
                let at = corner + within;
                if rect(at.x, at.y, 16, 16).intersection(view).is_some()
                    && let Some(states) = self.states_of(chunk, within)
                {
                    visitor(at, &states);
                }
            }
        });
    }

    fn sample(&self, from: Point, bitmap: &mut Bitmap) {
        let view = rect(from.x, from.y, bitmap.width as i64, bitmap.height as i64);
        self.visit(view, &mut |corner, chunk| {
            let Point { x, y } = corner - from;
            for (y, &[left, right]) in (y..).zip(&self.rows_of(chunk)) {
                bitmap.paint(x, y, left);
                bitmap.paint(x + 64, y, right);
            }
        });
    }

    fn sample_densities(&self, from: Point, side: u64, map: &mut DensityMap) {
        self.draw_densities(from, side, map);
    }

    fn leaf_at(&self, corner: Point) -> Leaf {
        let (x, y) = self.within_block(corner);
        let mut rows = [[0; 8]; 3];
        for (index, rows) in rows[..(y + 16).div_ceil(8)].iter_mut().enumerate() {
            let first = corner + point(0, index as i64 * BLOCK_HEIGHT);
            let mut cells = self.block_at(first);
            if x != 0 {
                cells = columns_from(x, cells, self.block_at(first + point(BLOCK_WIDTH, 0)));
            }
            *rows = cells.to_rows();
        }
        *rows.as_flattened()[y..].first_chunk().expect("three blocks hold a leaf")
    }

    fn bounds(&self) -> Option<Rect> {
        // The outermost chunks come first, so that those within their bounds need not be read.
        let mut chunks = Vec::new();
        self.visit(Rect::EVERYWHERE, &mut |corner, chunk| chunks.push((area(corner), chunk)));
        let inner = chunks.iter().map(|&(area, _)| area).reduce(Rect::union)?.expand(-1);
        let mut bounds: Option<Rect> = None;
        for is_inner in [false, true] {
            for &(area, chunk) in chunks.iter().filter(|(area, _)| inner.covers(*area) == is_inner)
            {
                if !bounds.is_some_and(|bounds| bounds.covers(area))
                    && let Some(own) = bounds_of(&self.rows_of(chunk))
                {
                    let own = own.translate(area.corner());
                    bounds = Some(bounds.unwrap_or(own).union(own));
                }
            }
        }
        bounds
    }

    fn list(&self, view: Rect, max: usize) -> Option<Vec<Point>> {
        let (mut chunks, mut cells) = (Vec::new(), Vec::new());
        self.visit(view, &mut |corner, chunk| chunks.push((corner, chunk)));
        chunks.sort_unstable_by_key(|&(corner, _)| corner);
        let before = |column: i64| if column > 0 { !0 >> (64 - column.min(64)) } else { 0u64 };
        for band in chunks.chunk_by(|(one, _), (other, _)| one.y == other.y) {
            let top = band[0].0.y;
            let band = Vec::from_iter(band.iter().map(|&(at, chunk)| (at.x, self.rows_of(chunk))));
            for y in top.max(view.y)..view.bottom().min(top + HEIGHT) {
                for (left, rows) in &band {
                    let [low, high] = rows[(y - top) as usize];
                    if low | high != 0 {
                        for (x, bits) in [(*left, low), (left + 64, high)] {
                            let inside = before(view.right() - x) & !before(view.x - x);
                            push_cells(&mut cells, point(x, y), bits & inside);
                        }
                    }
                }
                if cells.len() > max {
                    return None;
                }
            }
        }
        Some(cells)
    }
}
