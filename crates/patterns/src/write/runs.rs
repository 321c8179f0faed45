//! Lists a tree's horizontal runs of live cells by row and then column, a batch at a time.

use super::measure;
use crate::{EMPTY, Id, LEAF_LEVEL, MAX_CELLS, Quadtree, Tree};
use pausable::{progress, spend};
use rules::geometry::{Point, point};

/// Shared nodes can make a row of leaves far longer than memory.
const MOST_SQUARES_IN_A_BAND: usize = 1 << 23;
const SQUARES_PER_STEP: usize = 256;
const WORK_PER_SQUARE: u64 = 12;
const WORK_PER_BAND: u64 = 100;

#[derive(Clone, Copy, Default)]
pub struct Run {
    pub start: Point,
    pub length: i64,
}

/// The squares with live cells that lie side by side at one level, each with its left edge.
struct Band {
    level: u32,
    top: i64,
    squares: Vec<(i64, Id)>,
}

pub struct Runs<'a> {
    tree: &'a Tree,
    /// What is left to list, with the uppermost band last.
    bands: Vec<Band>,
    /// How far the last band has been listed, if it holds leaves.
    row: usize,
    column: usize,
    /// The run that the next cells may still lengthen.
    open: Run,
    batch: Vec<Run>,
    listed: u64,
    pub population: u64,
}

impl<'a> Runs<'a> {
    /// `None` if there are too many cells.
    pub async fn of(tree: &'a Tree) -> Option<Runs<'a>> {
        let population = measure::population(tree).await;
        let squares = vec![(tree.root.corner.x, tree.root.id)];
        let bands = vec![Band { level: tree.root.level, top: tree.root.corner.y, squares }];
        let (open, batch) = (Run::default(), Vec::new());
        let runs = Runs { tree, bands, row: 0, column: 0, open, batch, listed: 0, population };
        (population <= MAX_CELLS).then_some(runs)
    }

    /// The next runs, and none at the end. `None` if a row is too long to list.
    pub async fn next(&mut self) -> Option<&[Run]> {
        self.batch.clear();
        while self.batch.is_empty() && self.listed < self.population {
            match self.bands.last()?.level {
                LEAF_LEVEL => spend(self.list_leaves()? as u64 * WORK_PER_SQUARE).await,
                _ => self.halve_band().await?,
            }
            progress(self.listed, self.population);
        }
        if self.listed == self.population && self.open.length > 0 {
            self.batch.push(std::mem::take(&mut self.open));
        }
        Some(&self.batch)
    }

    async fn halve_band(&mut self) -> Option<()> {
        let band = self.bands.pop()?;
        let (level, half) = (band.level - 1, 1 << (band.level - 1));
        for lower in [1, 0] {
            let mut squares = Vec::with_capacity(2 * band.squares.len());
            for step in band.squares.chunks(SQUARES_PER_STEP) {
                for &(x, id) in step {
                    let children = &self.tree.children(id)[2 * lower..];
                    let pair = [(x, children[0]), (x + half, children[1])];
                    squares.extend(pair.into_iter().filter(|&(_, child)| child != EMPTY));
                }
                spend(WORK_PER_BAND + step.len() as u64 * WORK_PER_SQUARE).await;
                (squares.len() <= MOST_SQUARES_IN_A_BAND).then_some(())?;
            }
            if !squares.is_empty() {
                squares.shrink_to_fit();
                self.bands.push(Band { level, top: band.top + lower as i64 * half, squares });
            }
        }
        Some(())
    }

    /// Lists a stretch of one row of cells, and gives the number of leaves that it crossed.
    fn list_leaves(&mut self) -> Option<usize> {
        let band = self.bands.last()?;
        let step = band.squares[self.column..].chunks(SQUARES_PER_STEP).next()?;
        for &(x, id) in step {
            let mut bits = u32::from(self.tree.leaf(id)[self.row]);
            while bits != 0 {
                let gap = bits.trailing_zeros();
                let count = (bits >> gap).trailing_ones();
                bits &= !0 << (gap + count);
                let start = point(x + i64::from(gap), band.top + self.row as i64);
                if start != self.open.start + point(self.open.length, 0) {
                    if self.open.length > 0 {
                        self.batch.push(self.open);
                    }
                    self.open = Run { start, length: 0 };
                }
                self.open.length += i64::from(count);
                self.listed += u64::from(count);
            }
        }
        let crossed = step.len();
        self.column += crossed;
        if self.column == band.squares.len() {
            (self.column, self.row) = (0, (self.row + 1) % 16);
            if self.row == 0 {
                self.bands.pop();
            }
        }
        Some(crossed)
    }
}
