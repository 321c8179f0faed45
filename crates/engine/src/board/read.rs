//! Reads a board's cells.

use super::Board;
use super::grid::word_at;
use crate::read::ReadCells;
use patterns::{Leaf, Tree};
use rules::geometry::{Point, Rect, point, push_cells};

impl ReadCells for Board {
    fn get(&self, cell: Point) -> bool {
        self.size.rect().contains(cell)
            && word_at(self.current.grid.row(cell.y as usize), cell.x as i32) & 1 == 1
    }

    fn bounds(&self) -> Option<Rect> {
        let grid = &self.current.grid;
        let mut columns = vec![0; grid.row(0).len()];
        let (mut top, mut bottom) = (None, 0);
        for y in 0..grid.height {
            let mut any = 0;
            for (column, word) in columns.iter_mut().zip(grid.row(y)) {
                *column |= word;
                any |= word;
            }
            if any != 0 {
                top = top.or(Some(y));
                bottom = y;
            }
        }
        let first = columns.iter().position(|&word| word != 0)?;
        let last = columns.iter().rposition(|&word| word != 0)?;
        let left = 64 * first as i64 + i64::from(columns[first].trailing_zeros());
        let right = 64 * last as i64 + i64::from(columns[last].ilog2());
        Some(Rect::from_corners(point(left, top? as i64), point(right, bottom as i64)))
    }

    /// On a torus this wraps around, but only once from left to right.
    fn leaf_at(&self, corner: Point) -> Leaf {
        let grid = &self.current.grid;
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

    fn list(&self, area: Rect, max: usize) -> Option<Vec<Point>> {
        let area = area.intersection(self.size.rect()).unwrap_or_default();
        let mut cells = Vec::new();
        for y in area.y..area.bottom() {
            let (row, mut x) = (self.current.grid.row(y as usize), area.x);
            while x < area.right() {
                let inside = !0 >> (x + 64 - area.right()).max(0);
                push_cells(&mut cells, point(x, y), word_at(row, x as i32) & inside);
                x += 64;
            }
            if cells.len() > max {
                return None;
            }
        }
        Some(cells)
    }
}

impl Board {
    pub async fn to_tree(&self) -> Tree {
        let grid = &self.current.grid;
        Tree::from_leaves(self.size.rect(), &mut |corner| {
            let (x, y) = (corner.x as usize, corner.y as usize);
            let mut leaf = Leaf::default();
            if self.current.population.tiles[self.tile_at(x, y)] != 0 {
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

    pub fn to_tree_work(&self) -> u64 {
        200 + self.size.cells() / 6
    }

    pub fn row_populations(&self) -> Vec<u16> {
        let mut populations = vec![0; self.current.grid.height];
        for (y, count) in populations.iter_mut().enumerate() {
            for word in self.current.grid.row(y) {
                *count += word.count_ones() as u16;
            }
        }
        populations
    }

    /// Returns the population of each column, modulo 256.
    pub fn column_populations(&self) -> Vec<u16> {
        let grid = &self.current.grid;
        // Each word holds one binary digit of the counters of 64 columns.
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
        let mut populations = vec![0; grid.width];
        for (x, count) in populations.iter_mut().enumerate() {
            for digit in counters[x / 64].iter().rev() {
                *count = 2 * *count + (digit >> (x % 64) & 1) as u16;
            }
        }
        populations
    }
}
