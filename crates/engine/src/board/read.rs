//! Reads a board's cells.

use super::Board;
use crate::read::ReadCells;
use patterns::{Leaf, Tree};
use rules::geometry::{Point, Rect, Surface, point};

impl ReadCells for Board {
    fn get(&self, cell: Point) -> bool {
        self.blocks.get(cell)
    }

    fn bounds(&self) -> Option<Rect> {
        self.blocks.bounds()
    }

    /// On a torus this wraps around, but only once from left to right.
    fn leaf_at(&self, corner: Point) -> Leaf {
        let Some(corner) = self.surface.locate(corner) else { return Leaf::default() };
        let (mut leaf, board) = (self.blocks.leaf_at(corner), self.size.rect());
        if matches!(self.surface, Surface::Torus(_)) && !board.contains(corner + point(15, 15)) {
            // All is dead outside the board, so the parts of its copies add up.
            for y in (-15..=corner.y).rev().step_by(board.height as usize) {
                for x in [corner.x, corner.x - board.width] {
                    if x > -16 && point(x, y) != corner {
                        let part = self.blocks.leaf_at(point(x, y));
                        leaf.iter_mut().zip(part).for_each(|(row, part)| *row |= part);
                    }
                }
            }
        }
        leaf
    }

    fn list(&self, area: Rect, max: usize) -> Option<Vec<Point>> {
        self.blocks.list(area, max)
    }
}

impl Board {
    pub async fn to_tree(&self) -> Tree {
        Tree::from_leaves(self.size.rect(), &mut |corner| self.blocks.leaf_at(corner)).await
    }

    pub fn to_tree_work(&self) -> u64 {
        200 + self.size.cells() / 6
    }

    pub fn row_populations(&self) -> Vec<u16> {
        let mut populations = vec![0; self.size.height as usize];
        self.blocks.visit(Rect::EVERYWHERE, &mut |corner, chunk| {
            for (y, [left, right]) in (corner.y..).zip(&self.blocks.rows_of(chunk)) {
                if left | right != 0 {
                    populations[y as usize] += (left.count_ones() + right.count_ones()) as u16;
                }
            }
        });
        populations
    }

    /// Returns the population of each column, modulo 256.
    pub fn column_populations(&self) -> Vec<u16> {
        // Each word holds one binary digit of the counters of 64 columns.
        let words = (i64::from(self.size.width) - super::ORIGIN.x) as usize / 64 + 3;
        let mut counters = vec![[0u64; 8]; words];
        self.blocks.visit(Rect::EVERYWHERE, &mut |corner, chunk| {
            let counters = &mut counters[(corner.x - super::ORIGIN.x) as usize / 64..];
            for row in &self.blocks.rows_of(chunk) {
                for (digits, &(mut carry)) in counters.iter_mut().zip(row) {
                    for digit in digits {
                        if carry == 0 {
                            break;
                        }
                        (*digit, carry) = (*digit ^ carry, *digit & carry);
                    }
                }
            }
        });
        let mut populations = vec![0; self.size.width as usize];
        for (x, count) in (-super::ORIGIN.x as usize..).zip(&mut populations) {
            for digit in counters[x / 64].iter().rev() {
                *count = 2 * *count + (digit >> (x % 64) & 1) as u16;
            }
        }
        populations
    }
}
