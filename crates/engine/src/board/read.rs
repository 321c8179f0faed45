//! Reads a board's cells.

use super::Board;
use crate::density_map::DensityMap;
use crate::read::ReadCells;
use patterns::{Bitmap, Leaf, StateLeaf};
use rules::State;
use rules::geometry::{Point, Rect, Size};

impl ReadCells for Board {
    fn state(&self, cell: Point) -> State {
        self.blocks.state(cell)
    }

    fn visit_leaves(&self, area: Rect, visitor: &mut dyn FnMut(Point, &StateLeaf)) {
        self.blocks.visit_leaves(area, visitor);
    }

    fn bounds(&self) -> Option<Rect> {
        self.blocks.bounds()
    }

    fn leaf_at(&self, corner: Point) -> Leaf {
        self.blocks.leaf_at(corner)
    }

    fn list(&self, area: Rect, max: usize) -> Option<Vec<Point>> {
        self.blocks.list(area, max)
    }

    fn sample(&self, corner: Point, bitmap: &mut Bitmap) {
        self.blocks.sample(corner, bitmap);
    }

    fn sample_densities(&self, corner: Point, side: u64, map: &mut DensityMap) {
        self.draw_densities(corner, side, map);
    }

    fn row_populations(&self, _: Size) -> Vec<u16> {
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

    fn column_populations(&self, _: Size) -> Vec<u16> {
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
