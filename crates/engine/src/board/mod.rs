//! A bounded board: two generation buffers that swap, stepped tile by tile.
//!
//! A tile sleeps while it and the cells around it are as they were two generations ago: the other
//! buffer already holds its future, and as many cells survive as in the step before. A row of tiles is
//! a band. It has at most 64 tiles, so one word says which of them are awake.

mod grid;
mod read;
mod sample;
mod stepper;
#[cfg(test)]
pub mod tests;

use super::step::StepCounts;
use crate::kernel::compiled_rule::{Logic, let_kernel};
use grid::Grid;
use patterns::{LEAF_LEVEL, Quadtree, Tree};
use pausable::TimeBudget;
use pausable::{progress, spend};
use rules::Transition;
use rules::geometry::{Point, Size, Surface, rect};
use std::mem::{replace, swap, take};
use stepper::{Band, Outcome, Span, Stepper};

/// With so many tiles awake in a band, the board is too large for the nearest caches, and walking
/// down its tiles would wait for memory at every row.
const LONG_BAND: u32 = 24;
const WORK_PER_TILE: u32 = 70;
const WORK_PER_BORDER_CELL: u64 = 12;
const ROWS_PAINTED_AT_ONCE: usize = 256;

pub struct Board {
    size: Size,
    surface: Surface,
    logic: Logic,
    /// The columns of a whole tile, and of the last one in a band.
    spans: [Span; 2],
    now: Generation,
    /// The previous generation, until a step overwrites it with the next.
    other: Generation,
    /// The cells that live in both generations.
    survivors: Counts,
}

struct Generation {
    grid: Grid,
    population: Counts,
    /// For each band, the tiles to compute when stepping from this generation.
    awake: Vec<u64>,
}

/// A number for each tile, and their sum.
struct Counts {
    tiles: Vec<u16>,
    total: u32,
}

impl Counts {
    #[inline(always)]
    fn set(&mut self, tile: usize, count: u16) {
        let old = replace(&mut self.tiles.as_mut_slice()[tile], count);
        self.total = self.total + u32::from(count) - u32::from(old);
    }
}

impl Board {
    /// Cells outside the board are dropped.
    pub async fn new(cells: &Tree, transition: Transition, size: Size, surface: Surface) -> Board {
        let bands = (size.height as usize).div_ceil(stepper::HEIGHT);
        let tiles = bands * (size.width as usize).div_ceil(stepper::WIDTH);
        let counts = || Counts { tiles: vec![0; tiles], total: 0 };
        let empty =
            || Generation { grid: Grid::new(size), population: counts(), awake: vec![0; bands] };
        let spans =
            [Span::new(stepper::WIDTH), Span::new((size.width as usize - 1) % stepper::WIDTH + 1)];
        let now = empty();
        spend(size.cells() / 16).await;
        let logic = Logic::new(transition);
        let mut board =
            Board { size, surface, logic, spans, now, other: empty(), survivors: counts() };
        for y in 0..size.height as usize {
            if y % ROWS_PAINTED_AT_ONCE == 0 {
                let rows = rect(0, y as i64, size.width.into(), ROWS_PAINTED_AT_ONCE as i64);
                let (rows, grid) = (rows.intersection(size.rect()), &mut board.now.grid);
                cells.view().visit(rows.unwrap_or_default(), LEAF_LEVEL, &mut |square| {
                    grid.paint(square.corner, cells.leaf(square.id));
                });
                progress(y as u64, size.height.into());
                spend(u64::from(size.width) * ROWS_PAINTED_AT_ONCE as u64 / 3).await;
            }
            let first = board.tile_at(0, y);
            for (index, word) in board.now.grid.row(y).iter().enumerate() {
                board.now.population.tiles[first + index / 2] += word.count_ones() as u16;
                board.now.population.total += word.count_ones();
            }
        }
        board.wake_all();
        board
    }

    pub fn transition(&self) -> &Transition {
        self.logic.transition()
    }

    #[inline(always)]
    fn is_torus(&self) -> bool {
        matches!(self.surface, Surface::Torus(_))
    }

    pub fn population(&self) -> u32 {
        self.now.population.total
    }

    pub fn bytes(&self) -> usize {
        2 * size_of_val(&self.now.grid.words[..]) + 3 * size_of_val(&self.survivors.tiles[..])
    }

    /// Tiles in a band.
    #[inline(always)]
    fn columns(&self) -> usize {
        self.now.grid.width.div_ceil(stepper::WIDTH)
    }

    fn tile_at(&self, x: usize, y: usize) -> usize {
        y / stepper::HEIGHT * self.columns() + x / stepper::WIDTH
    }

    pub fn set_rule(&mut self, transition: Transition) {
        self.logic = Logic::new(transition);
        self.wake_all();
    }

    /// Like an edit, this wakes tiles for two steps: only then are both buffers what the rule
    /// makes of each other.
    fn wake_all(&mut self) {
        let all = !0 >> (64 - self.columns());
        self.now.awake.fill(all);
        self.other.awake.fill(all);
    }

    pub fn set(&mut self, cell: Point, alive: bool) {
        if !self.size.rect().contains(cell) || self.get(cell) == alive {
            return;
        }
        let (x, y) = (cell.x as usize, cell.y as usize);
        *self.now.grid.word_mut(x, y) ^= 1 << (x % 64);
        let tile = self.tile_at(x, y);
        let count = self.now.population.tiles[tile];
        self.now.population.set(tile, if alive { count + 1 } else { count - 1 });
        let (band, column) = (y / stepper::HEIGHT, 1 << (x / stepper::WIDTH));
        let around = self.spread(column, column, column);
        wake(&mut self.now.awake, band, [around; 3]);
        self.other.awake[band] |= column;
    }

    pub fn step(&mut self, budget: &mut TimeBudget) -> StepCounts {
        match self.surface {
            Surface::Torus(_) => self.now.grid.wrap_rows(),
            Surface::Twisted(..) => self.join_twisted_edges(budget),
            _ => {}
        }
        let choice = self.logic.choices()[0].clone();
        let_kernel!(stepper: Stepper = &choice);
        let mut tiles = 0;
        for band in 0..self.now.awake.len() {
            let awake = take(&mut self.now.awake[band]);
            if awake != 0 {
                tiles += awake.count_ones();
                self.step_band(band, awake, stepper);
            }
        }
        if let Surface::Twisted(..) = self.surface {
            self.now.grid.unwrap_columns(0..self.now.grid.height);
        }
        let work = u64::from(tiles * WORK_PER_TILE) * self.logic.weight();
        budget.spend(50 + self.now.awake.len() as u64 + work);
        self.logic.take_turns();
        swap(&mut self.now, &mut self.other);

        let survived = self.survivors.total;
        let (born, died) = (self.population() - survived, self.other.population.total - survived);
        StepCounts { born: born.into(), survived: survived.into(), died: died.into() }
    }

    /// Any tile on the rim may have any other for a neighbour, so none of them sleeps.
    #[cold]
    fn join_twisted_edges(&mut self, budget: &mut TimeBudget) {
        self.now.grid.fill_border(self.surface);
        let (last, bands) = (self.columns() - 1, self.now.awake.len());
        for (band, awake) in self.now.awake.iter_mut().enumerate() {
            *awake |=
                if band == 0 || band == bands - 1 { !0 >> (63 - last) } else { 1 | 1 << last };
        }
        budget.spend(2 * u64::from(self.size.width + self.size.height) * WORK_PER_BORDER_CELL);
    }

    /// Steps the tiles that are awake in one band, and wakes those that their changes reach.
    fn step_band(&mut self, band: usize, awake: u64, stepper: &dyn Stepper) {
        let top = band * stepper::HEIGHT;
        let rows = top..self.now.grid.height.min(top + stepper::HEIGHT);
        let last = self.columns() - 1;
        let at_seam = self.is_torus() && awake & (1 | 1 << last) != 0;
        if at_seam {
            self.now.grid.wrap_columns(rows.clone());
        }
        if awake.count_ones() >= LONG_BAND {
            self.now.grid.prefetch(rows.start + 1..rows.end + 1);
            self.other.grid.prefetch(rows.clone());
        }
        let tiles = band * (last + 1)..(band + 1) * (last + 1);
        let (populations, survivors) =
            (&mut self.other.population.tiles[tiles.clone()], &mut self.survivors.tiles[tiles]);
        let work = Band { top, rows: rows.end - top, spans: &self.spans, populations, survivors };
        let Outcome { population, survivors, stirred, north, south, west, east } =
            stepper.step(&self.now.grid, &mut self.other.grid.words, work, awake);
        self.other.population.total = self.other.population.total.wrapping_add_signed(population);
        self.survivors.total = self.survivors.total.wrapping_add_signed(survivors);
        if at_seam {
            self.now.grid.unwrap_columns(rows);
        }
        let mut woken = [north, stirred, south];
        for tiles in &mut woken {
            *tiles = self.spread(*tiles, *tiles & west, *tiles & east);
        }
        wake(&mut self.other.awake, band, woken);
    }

    /// Some tiles of a band, with the western neighbours of some and the eastern ones of others.
    #[inline(always)]
    fn spread(&self, tiles: u64, west: u64, east: u64) -> u64 {
        let last = self.columns() - 1;
        (tiles | west >> 1 | west << last | east << 1 | east >> last) & !0 >> (63 - last)
    }
}

/// Wakes tiles above, in and below a band. Like `spread` it always wraps: waking too many is safe.
#[inline(always)]
fn wake(awake: &mut [u64], band: usize, [above, level, below]: [u64; 3]) {
    let last = awake.len() - 1;
    awake[if band == 0 { last } else { band - 1 }] |= above;
    awake[band] |= level;
    awake[if band == last { 0 } else { band + 1 }] |= below;
}
