//! Lists a tree's horizontal runs of cells in one state but 0, by row and then column, a batch at a time.
//!
//! A tree stores squares but files store rows. So the root is cut into an upper and a lower band
//! of squares, and each band again, until a band consists of leaves and can be read row by row.

use super::measure;
use crate::quadtree::MAX_BAND_SQUARES;
use crate::{EMPTY, LEAF_LEVEL, MAX_CELLS, NodeId, Quadtree, Square, Tree, WriteError};
use pausable::{progress, spend};
use rules::State;
use rules::geometry::{Point, point};

const SQUARES_PER_BATCH: usize = 256;
const WORK_PER_SQUARE: u64 = 12;
const WORK_PER_BAND: u64 = 100;

#[derive(Clone, Copy, Default)]
pub struct Run {
    pub start: Point,
    pub length: i64,
    pub state: State,
}

/// The non-empty squares that lie side by side at one level, each with its left edge.
#[derive(Default)]
struct Band {
    level: u32,
    top: i64,
    squares: Vec<(i64, NodeId)>,
    /// In a band of leaves, the row of cells and the index in `squares` to list next.
    next_row: usize,
    next_square: usize,
}

pub struct Runs<'a> {
    tree: &'a Tree,
    /// The bands that are left to list, with the uppermost one last.
    bands: Vec<Band>,
    /// The last run, which the next cells may still extend.
    current: Run,
    batch: Vec<Run>,
    /// The number of cells listed so far.
    listed: u64,
    pub population: u64,
}

impl<'a> Runs<'a> {
    /// Fails if the tree has more than [`MAX_CELLS`].
    pub async fn new(tree: &'a Tree) -> Result<Runs<'a>, WriteError> {
        let population = measure::population(tree).await;
        if population > MAX_CELLS {
            return Err(WriteError::TooLargeToWrite);
        }
        let Square { id, level, corner } = tree.root;
        let bands =
            vec![Band { level, top: corner.y, squares: vec![(corner.x, id)], ..Band::default() }];
        Ok(Runs { tree, bands, current: Run::default(), batch: vec![], listed: 0, population })
    }

    /// Returns the next runs, or `None` at the end. Fails if a row is too long to list.
    pub async fn next_batch(&mut self) -> Result<Option<&[Run]>, WriteError> {
        self.batch.clear();
        while self.batch.is_empty()
            && let Some(band) = self.bands.pop()
        {
            match band.level {
                LEAF_LEVEL => spend(self.list_leaves(band) as u64 * WORK_PER_SQUARE).await,
                _ => self.split_band(band).await?,
            }
            progress(self.listed, self.population);
        }
        if self.bands.is_empty() && self.current.length > 0 {
            self.batch.push(std::mem::take(&mut self.current));
        }
        Ok((!self.batch.is_empty()).then_some(&self.batch))
    }

    async fn split_band(&mut self, band: Band) -> Result<(), WriteError> {
        let level = band.level - 1;
        let side = 1 << level;
        for half in [1, 0] {
            let mut squares = Vec::with_capacity(2 * band.squares.len());
            for chunk in band.squares.chunks(SQUARES_PER_BATCH) {
                for &(x, id) in chunk {
                    let children = &self.tree.children(id)[2 * half..];
                    let pair = [(x, children[0]), (x + side, children[1])];
                    squares.extend(pair.into_iter().filter(|&(_, child)| child != EMPTY));
                }
                spend(WORK_PER_BAND + chunk.len() as u64 * WORK_PER_SQUARE).await;
                if squares.len() > MAX_BAND_SQUARES {
                    return Err(WriteError::TooLargeToWrite);
                }
            }
            if !squares.is_empty() {
                squares.shrink_to_fit();
                let top = band.top + half as i64 * side;
                self.bands.push(Band { level, top, squares, ..Band::default() });
            }
        }
        Ok(())
    }

    /// Lists part of one row of cells, and puts the band back unless that was its end. Returns the
    /// number of leaves that it crossed.
    fn list_leaves(&mut self, mut band: Band) -> usize {
        let count = SQUARES_PER_BATCH.min(band.squares.len() - band.next_square);
        let y = band.top + band.next_row as i64;
        for &(x, id) in &band.squares[band.next_square..][..count] {
            let mut bits = u32::from(self.tree.leaves[id as usize][band.next_row]);
            while bits != 0 {
                let gap = bits.trailing_zeros();
                let (mut length, mut state) = ((bits >> gap).trailing_ones(), 1);
                if let Some(states) = self.tree.states.get(id as usize) {
                    let rest = &states[band.next_row][gap as usize..];
                    state = rest[0];
                    length = rest.iter().take_while(|&&other| other == state).count() as u32;
                }
                bits &= !0 << (gap + length);
                let start = point(x + i64::from(gap), y);
                if start != self.current.start + point(self.current.length, 0)
                    || state != self.current.state
                {
                    if self.current.length > 0 {
                        self.batch.push(self.current);
                    }
                    self.current = Run { start, length: 0, state };
                }
                self.current.length += i64::from(length);
                self.listed += u64::from(length);
            }
        }
        band.next_square += count;
        if band.next_square == band.squares.len() {
            band.next_square = 0;
            band.next_row += 1;
        }
        if band.next_row < 16 {
            self.bands.push(band);
        }
        count
    }
}
