//! The engine for bounded surfaces: two generation buffers that swap after each step.
//!
//! ```text
//!            128 cells
//!          +-----------+-----------+-----------+
//!  band 0  |   tile    |   tile    |   tile    |  16 rows     awake[0] = 0b010
//!          +-----------+-----------+-----------+
//!  band 1  |   tile    |   tile    |   tile    |              awake[1] = 0b011
//!          +-----------+-----------+-----------+
//! ```
//!
//! A step computes only the tiles that are awake. A tile sleeps while it and the cells around it
//! are as they were two generations ago, because the previous buffer then already holds its next
//! state. So still lifes and blinkers cost nothing. A band has at most 64 tiles, so one word says
//! which of them are awake.

mod grid;
mod read;
mod sample;
mod stepper;
#[cfg(test)]
mod tests;

use crate::kernel::compiled_rule::{CompiledRule, let_kernel};
use crate::read::ReadCells;
use crate::step::StepCounts;
use grid::Grid;
use patterns::{LEAF_LEVEL, Quadtree, Tree};
use pausable::{TimeBudget, progress, spend};
use rules::Transition;
use rules::geometry::{Point, Size, Surface, rect};
use std::mem::{replace, swap, take};
use stepper::{Band, BandResult, ColumnMask, Stepper};

/// With this many tiles awake in a band, the board is too large for the nearest caches, and walking
/// down its tiles would wait for memory at every row.
const MIN_TILES_TO_PREFETCH: u32 = 24;
const WORK_PER_TILE: u32 = 70;
const WORK_PER_BORDER_CELL: u64 = 12;
const ROWS_PAINTED_AT_ONCE: usize = 256;

pub struct Board {
    size: Size,
    surface: Surface,
    rule: CompiledRule,
    /// The masks for a whole tile, and for the last one in a band.
    masks: [ColumnMask; 2],
    current: Generation,
    /// The previous generation, until a step overwrites it with the next.
    previous: Generation,
    /// Counts the cells that are alive in both generations.
    survivors: TileCounts,
}

struct Generation {
    grid: Grid,
    population: TileCounts,
    /// For each band, the tiles to compute when stepping from this generation.
    awake: Vec<u64>,
}

/// A number for each tile, and their sum.
struct TileCounts {
    tiles: Vec<u16>,
    total: u32,
}

impl TileCounts {
    #[inline(always)]
    fn set(&mut self, tile: usize, count: u16) {
        let old = replace(&mut self.tiles.as_mut_slice()[tile], count);
        self.total = self.total + u32::from(count) - u32::from(old);
    }
}

impl Board {
    /// Creates a board from stored cells. Those outside it are dropped.
    pub async fn new(cells: &Tree, transition: Transition, size: Size, surface: Surface) -> Board {
        let bands = (size.height as usize).div_ceil(stepper::HEIGHT);
        let tiles = bands * (size.width as usize).div_ceil(stepper::WIDTH);
        let counts = || TileCounts { tiles: vec![0; tiles], total: 0 };
        let empty =
            || Generation { grid: Grid::new(size), population: counts(), awake: vec![0; bands] };
        let last_width = (size.width as usize - 1) % stepper::WIDTH + 1;
        let masks = [ColumnMask::new(stepper::WIDTH), ColumnMask::new(last_width)];
        let current = empty();
        spend(size.cells() / 16).await;
        let rule = CompiledRule::new(transition);
        let mut board =
            Board { size, surface, rule, masks, current, previous: empty(), survivors: counts() };
        for y in 0..size.height as usize {
            if y % ROWS_PAINTED_AT_ONCE == 0 {
                let rows = rect(0, y as i64, size.width.into(), ROWS_PAINTED_AT_ONCE as i64);
                let (rows, grid) = (rows.intersection(size.rect()), &mut board.current.grid);
                cells.as_quadtree().visit(rows.unwrap_or_default(), LEAF_LEVEL, &mut |square| {
                    grid.paint(square.corner, cells.leaf(square.id));
                });
                progress(y as u64, size.height.into());
                spend(u64::from(size.width) * ROWS_PAINTED_AT_ONCE as u64 / 3).await;
            }
            let first = board.tile_at(0, y);
            for (index, word) in board.current.grid.row(y).iter().enumerate() {
                board.current.population.tiles[first + index / 2] += word.count_ones() as u16;
                board.current.population.total += word.count_ones();
            }
        }
        board.wake_all();
        board
    }

    pub fn transition(&self) -> &Transition {
        self.rule.transition()
    }

    #[inline(always)]
    fn is_torus(&self) -> bool {
        matches!(self.surface, Surface::Torus(_))
    }

    pub fn population(&self) -> u32 {
        self.current.population.total
    }

    pub fn bytes(&self) -> usize {
        2 * size_of_val(&self.current.grid.words[..]) + 3 * size_of_val(&self.survivors.tiles[..])
    }

    #[inline(always)]
    fn tiles_per_band(&self) -> usize {
        self.current.grid.width.div_ceil(stepper::WIDTH)
    }

    fn tile_at(&self, x: usize, y: usize) -> usize {
        y / stepper::HEIGHT * self.tiles_per_band() + x / stepper::WIDTH
    }

    pub fn set_rule(&mut self, transition: Transition) {
        self.rule = CompiledRule::new(transition);
        self.wake_all();
    }

    /// Wakes all tiles for two steps. Only after those do both buffers follow from the rule again.
    fn wake_all(&mut self) {
        let all = !0 >> (64 - self.tiles_per_band());
        self.current.awake.fill(all);
        self.previous.awake.fill(all);
    }

    /// Sets one cell, and wakes its tile for two steps and the tiles around it for one.
    pub fn set(&mut self, cell: Point, alive: bool) {
        if !self.size.rect().contains(cell) || self.get(cell) == alive {
            return;
        }
        let (x, y) = (cell.x as usize, cell.y as usize);
        *self.current.grid.word_mut(x, y) ^= 1 << (x % 64);
        let tile = self.tile_at(x, y);
        let count = self.current.population.tiles[tile];
        self.current.population.set(tile, if alive { count + 1 } else { count - 1 });
        let (band, column) = (y / stepper::HEIGHT, 1 << (x / stepper::WIDTH));
        let around = self.with_neighbours(column, column, column);
        wake(&mut self.current.awake, band, [around; 3]);
        self.previous.awake[band] |= column;
    }

    /// Runs one generation. It reports its work to the budget, but never pauses.
    pub fn step(&mut self, budget: &mut TimeBudget) -> StepCounts {
        match self.surface {
            Surface::Torus(_) => self.current.grid.wrap_rows(),
            Surface::Twisted(..) => self.join_twisted_edges(budget),
            _ => {}
        }
        let kind = self.rule.kernels()[0].clone();
        let_kernel!(stepper: Stepper = &kind);
        let mut tiles = 0;
        for band in 0..self.current.awake.len() {
            let awake = take(&mut self.current.awake[band]);
            if awake != 0 {
                tiles += awake.count_ones();
                self.step_band(band, awake, stepper);
            }
        }
        if let Surface::Twisted(..) = self.surface {
            self.current.grid.unwrap_columns(0..self.current.grid.height);
        }
        let work = u64::from(tiles * WORK_PER_TILE) * self.rule.relative_cost();
        budget.spend(50 + self.current.awake.len() as u64 + work);
        self.rule.advance_phase();
        swap(&mut self.current, &mut self.previous);

        let before = self.previous.population.total;
        StepCounts::from_populations(before, self.population(), self.survivors.total)
    }

    /// Fills the border of a twisted surface. There a tile on the edge may have any other for a
    /// neighbour, so none of them sleeps.
    #[cold]
    fn join_twisted_edges(&mut self, budget: &mut TimeBudget) {
        self.current.grid.fill_border(self.surface);
        let (last, bands) = (self.tiles_per_band() - 1, self.current.awake.len());
        for (band, awake) in self.current.awake.iter_mut().enumerate() {
            *awake |=
                if band == 0 || band == bands - 1 { !0 >> (63 - last) } else { 1 | 1 << last };
        }
        budget.spend(2 * u64::from(self.size.width + self.size.height) * WORK_PER_BORDER_CELL);
    }

    /// Steps the tiles that are awake in one band, and wakes those that their changes reach.
    fn step_band(&mut self, band: usize, awake: u64, stepper: &dyn Stepper) {
        let top = band * stepper::HEIGHT;
        let rows = top..self.current.grid.height.min(top + stepper::HEIGHT);
        let last = self.tiles_per_band() - 1;
        let at_seam = self.is_torus() && awake & (1 | 1 << last) != 0;
        if at_seam {
            self.current.grid.wrap_columns(rows.clone());
        }
        if awake.count_ones() >= MIN_TILES_TO_PREFETCH {
            self.current.grid.prefetch(rows.start + 1..rows.end + 1);
            self.previous.grid.prefetch(rows.clone());
        }
        let tiles = band * (last + 1)..(band + 1) * (last + 1);
        let (populations, survivors) =
            (&mut self.previous.population.tiles[tiles.clone()], &mut self.survivors.tiles[tiles]);
        let work = Band { top, rows: rows.end - top, masks: &self.masks, populations, survivors };
        let BandResult { population, survivors, changed, north, south, west, east } =
            stepper.step(&self.current.grid, &mut self.previous.grid.words, work, awake);
        self.previous.population.total =
            self.previous.population.total.wrapping_add_signed(population);
        self.survivors.total = self.survivors.total.wrapping_add_signed(survivors);
        if at_seam {
            self.current.grid.unwrap_columns(rows);
        }
        let mut woken = [north, changed, south];
        for tiles in &mut woken {
            *tiles = self.with_neighbours(*tiles, *tiles & west, *tiles & east);
        }
        wake(&mut self.previous.awake, band, woken);
    }

    /// Returns the bits of `tiles`, plus the tiles west of those in `west` and east of those in
    /// `east`. It wraps around on every surface, since waking too many tiles is harmless.
    #[inline(always)]
    fn with_neighbours(&self, tiles: u64, west: u64, east: u64) -> u64 {
        let last = self.tiles_per_band() - 1;
        (tiles | west >> 1 | west << last | east << 1 | east >> last) & !0 >> (63 - last)
    }
}

/// Wakes tiles above, in and below a band, wrapping around at the top and the bottom.
#[inline(always)]
fn wake(awake: &mut [u64], band: usize, [above, middle, below]: [u64; 3]) {
    let last = awake.len() - 1;
    awake[if band == 0 { last } else { band - 1 }] |= above;
    awake[band] |= middle;
    awake[if band == last { 0 } else { band + 1 }] |= below;
}
