//! Ways to read a board's cells.

use super::Board;
use super::grid::window;
use patterns::{Leaf, Tree};
use rules::geometry::{Point, Rect, point};

impl Board {
    pub fn get(&self, cell: Point) -> bool {
        self.size.rect().contains(cell)
            && window(self.now.grid.row(cell.y as usize), cell.x as i32) & 1 == 1
    }

    pub fn bounds(&self) -> Option<Rect> {
        let grid = &self.now.grid;
        let mut columns = vec![0; grid.row(0).len()];
        let (mut top, mut bottom) = (None, 0);
        for y in 0..grid.height {
            let mut any = 0;
            for (column, word) in columns.iter_mut().zip(grid.row(y)) {
                *column |= word;
                any |= word;
            }
            if any != 0 {
                (top, bottom) = (top.or(Some(y)), y);
            }
        }
        let first = columns.iter().position(|&word| word != 0)?;
        let last = columns.iter().rposition(|&word| word != 0)?;
        let left = 64 * first as i64 + i64::from(columns[first].trailing_zeros());
        let right = 64 * last as i64 + i64::from(columns[last].ilog2());
        Some(Rect::spanning(point(left, top? as i64), point(right, bottom as i64)))
    }

    pub async fn snapshot(&self) -> Tree {
        let grid = &self.now.grid;
        Tree::from_leaves(self.size.rect(), &mut |corner| {
            let (x, y) = (corner.x as usize, corner.y as usize);
            let mut leaf = Leaf::default();
            if self.now.population.tiles[self.tile_at(x, y)] != 0 {
                let mut index = grid.start(y) + x / 64;
                for row in &mut leaf[..(grid.height - y).min(16)] {
                    *row = (grid.words[index] >> (x % 64)) as u16;
                    index += grid.stride;
                }
            }
            leaf
        })
        .await
    }

    pub fn snapshot_work(&self) -> u64 {
        200 + self.size.cells() / 6
    }

    /// The 16x16 cells from a corner on, across the seams of a torus, for one lap at most.
    pub fn leaf_at(&self, corner: Point) -> Leaf {
        let grid = &self.now.grid;
        let mut leaf = Leaf::default();
        let Some(corner) = self.surface.locate(corner) else { return leaf };
        let (x, mut y) = (corner.x as usize, corner.y as usize);
        let to_edge = grid.width - x;
        let inside = !(!0 << to_edge.min(16));
        for bits in &mut leaf {
            let start = grid.start(y);
            let mut cells = grid.words[start + x / 64] >> (x % 64);
            if x % 64 > 48 {
                cells = (cells | grid.words[start + x / 64 + 1] << (64 - x % 64)) & inside;
            }
            if self.is_torus() && to_edge < 16 {
                cells |= grid.words[start] << to_edge;
            }
            *bits = cells as u16;
            y += 1;
            if y == grid.height {
                if !self.is_torus() {
                    break;
                }
                y = 0;
            }
        }
        leaf
    }

    /// The number of live cells in each row.
    pub fn row_profile(&self) -> Vec<u16> {
        let mut profile = vec![0; self.now.grid.height];
        for (y, count) in profile.iter_mut().enumerate() {
            for word in self.now.grid.row(y) {
                *count += word.count_ones() as u16;
            }
        }
        profile
    }

    /// The number of live cells in each column, modulo 256.
    pub fn column_profile(&self) -> Vec<u16> {
        let grid = &self.now.grid;
        // Binary counters, one digit of 64 columns to a word.
        let mut counters = vec![[0u64; 8]; grid.row(0).len()];
        for y in 0..grid.height {
            for (digits, &(mut carry)) in counters.iter_mut().zip(grid.row(y)) {
                for digit in digits {
                    (*digit, carry) = (*digit ^ carry, *digit & carry);
                    if carry == 0 {
                        break;
                    }
                }
            }
        }
        let mut profile = vec![0; grid.width];
        for (x, count) in profile.iter_mut().enumerate() {
            for digit in counters[x / 64].iter().rev() {
                *count = 2 * *count + (digit >> (x % 64) & 1) as u16;
            }
        }
        profile
    }

    pub fn list(&self, area: Rect, most: usize) -> Option<Vec<Point>> {
        let area = area.intersection(self.size.rect()).unwrap_or_default();
        let mut cells = Vec::new();
        for y in area.y..area.bottom() {
            let (row, mut x) = (self.now.grid.row(y as usize), area.x);
            while x < area.right() {
                let mut bits = window(row, x as i32) & !0 >> (x + 64 - area.right()).max(0);
                while bits != 0 {
                    cells.push(point(x + i64::from(bits.trailing_zeros()), y));
                    bits &= bits - 1;
                }
                x += 64;
            }
            if cells.len() > most {
                return None;
            }
        }
        Some(cells)
    }
}
