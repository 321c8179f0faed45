//! Computes the next generation of the awake areas.

use super::Tiles;
use super::grid::AwakeAreas;
use crate::step::{StepCounts, StepError};
use crate::stepper::{RangeSums, Rows, StateCache};
use pausable::TimeBudget;
use rules::geometry::{LIMIT, Point, Rect, Surface, point, rect};
use rules::{Rule, State, Transition};
use std::mem::take;
use wide::{u8x16, u16x8};

const WORK_PER_STEP: u64 = 100;
const WORK_PER_AREA: u64 = 400;
/// These count for 16 cells.
const WORK_PER_CACHED_VECTOR: u64 = 24;
const WORK_PER_READ_VECTOR: u64 = 4;
/// An area that would cost more is cut in two, unless most of that goes into its margin.
const MAX_WORK_PER_AREA: u64 = 4_000_000;

pub enum Kernel {
    Cache(StateCache),
    Sums(RangeSums),
}

impl Kernel {
    pub fn new(transition: &Transition) -> Kernel {
        match transition.rule() {
            Rule::LargerThanLife(rule) => Kernel::Sums(RangeSums::new(rule.clone())),
            _ => Kernel::Cache(StateCache::new(transition)),
        }
    }

    fn work(&self, area: Rect) -> u64 {
        match self {
            Kernel::Cache(_) => vectors_in(area) * WORK_PER_CACHED_VECTOR,
            Kernel::Sums(sums) => sums.work(area),
        }
    }
}

fn vectors_in(area: Rect) -> u64 {
    (area.width as u64).div_ceil(16) * area.height as u64
}

/// The step that is under way. It writes only to the next buffers, so it can pause after any area.
#[derive(Default)]
pub struct Step {
    pub is_under_way: bool,
    /// Each lies in one tile, and begins at a multiple of 16 there.
    areas_left: Vec<Rect>,
    awake_next: AwakeAreas,
    born: u64,
    died: u64,
    /// One area with its margin, and its next states. They are kept to save allocations.
    cells: Vec<State>,
    next: Vec<State>,
}

impl Tiles {
    fn work_of(&self, area: Rect) -> u64 {
        let read = WORK_PER_READ_VECTOR * vectors_in(area.expand(self.grid.range));
        WORK_PER_AREA + read + self.kernel.work(area)
    }

    pub(super) fn next_step_work(&self) -> u64 {
        WORK_PER_STEP + self.awake.0.values().map(|&area| self.work_of(area)).sum::<u64>()
    }

    /// Runs one generation. Returns `Ok(None)` if the budget ran out first; call again to continue.
    pub(super) fn step(
        &mut self,
        budget: &mut TimeBudget,
    ) -> Result<Option<StepCounts>, StepError> {
        if !self.step.is_under_way {
            self.begin_step()?;
        }
        while let Some(&area) = self.step.areas_left.last() {
            if self.tiles.len() > self.max_tiles {
                return Err(StepError::OutOfMemory);
            }
            if self.kernel.work(area) > MAX_WORK_PER_AREA && vectors_in(area) > 1 {
                self.step.areas_left.pop();
                self.step.areas_left.extend(halves(area));
                continue;
            }
            let Some(stride) = self.compute(area, budget) else { return Ok(None) };
            self.store(area, stride);
            self.step.areas_left.pop();
            if !budget.spend(self.work_of(area)) && !self.step.areas_left.is_empty() {
                return Ok(None);
            }
        }
        budget.spend(WORK_PER_STEP);
        Ok(Some(self.end_step()))
    }

    fn begin_step(&mut self) -> Result<(), StepError> {
        let (step, mut both) = (&mut self.step, AwakeAreas::default());
        step.areas_left.clear();
        step.awake_next.0.clear();
        (step.born, step.died) = (0, 0);
        let mut awake = &self.awake;
        if self.transition.has_phases() {
            let all = self.awake.0.iter().chain(&self.awake_before.0);
            all.for_each(|(&corner, &area)| both.add(corner, area));
            awake = &both;
        }
        for (corner, area) in &awake.0 {
            if self.grid.surface == Surface::Plane && !Rect::EVERYWHERE.covers(area.expand(1)) {
                return Err(StepError::CoordinateLimit { limit: LIMIT });
            }
            let extra = (area.x - corner.x) % 16;
            step.areas_left.push(rect(area.x - extra, area.y, area.width + extra, area.height));
        }
        step.is_under_way = true;
        Ok(())
    }

    /// Fills `step.next`, and returns the distance between its rows. Returns `None` to pause.
    fn compute(&mut self, area: Rect, budget: &mut TimeBudget) -> Option<usize> {
        let (grid, Step { cells, next, .. }) = (self.grid, &mut self.step);
        let (width, height, whole) =
            (area.width as usize, area.height as usize, area.expand(grid.range));
        let stride = width.next_multiple_of(16) + (2 * grid.range as usize).next_multiple_of(16);
        cells.clear();
        cells.resize(stride * (whole.height as usize + 1), 0);
        next.resize(next.len().max(stride * height), 0);
        grid.for_each_piece(whole, &mut |piece, offset| {
            grid.for_each_part(piece, &mut |corner, part| {
                let Some(tile) = self.tiles.get(&corner) else { return };
                let Point { x, y } = offset + part.corner() - piece.corner();
                let source = &tile[self.parity][grid.index(part.corner() - corner)..];
                copy_rows(
                    source,
                    grid.side,
                    &mut cells[y as usize * stride + x as usize..],
                    stride,
                    part,
                );
            });
        });
        let rows = Rows { cells, stride, width, height };
        match &mut self.kernel {
            Kernel::Cache(cache) => cache.step(rows, next, budget)?,
            Kernel::Sums(sums) => sums.step(rows, self.transition.is_odd(), next),
        }
        Some(stride)
    }

    /// Copies `step.next` into the tile's next buffer, and counts and wakes what has changed.
    fn store(&mut self, area: Rect, stride: usize) {
        let (grid, step, corner) = (self.grid, &mut self.step, self.grid.corner_at(area.corner()));
        let (width, height) = (area.width as usize, area.height as usize);
        let is_empty = |y: usize| step.next[y * stride..][..width].iter().all(|&state| state == 0);
        if !self.tiles.contains_key(&corner) && (0..height).all(is_empty) {
            return;
        }
        let [first, second] = self.tiles.entry(corner).or_insert_with(|| grid.new_tile());
        let (now, next) = if self.parity == 0 { (first, second) } else { (second, first) };
        let live_bits = u8x16::splat(self.transition.rule().live_bits());
        let (start, mut changes) = (grid.index(area.corner() - corner), None::<Rect>);
        for x in (0..width).step_by(16) {
            let column = Column {
                old: &now[start + x..],
                new: &step.next[x..],
                strides: [grid.side, stride],
                width: (width - x).min(16) as u8,
                height,
            };
            let ColumnChanges { columns, top, bottom, born, died } =
                column.store(&mut next[start + x..], live_bits);
            (step.born, step.died) = (step.born + u64::from(born), step.died + u64::from(died));
            if columns != 0 {
                let at = |column: u32, y: usize| point(x as i64 + i64::from(column), y as i64);
                let own = Rect::from_corners(
                    at(columns.trailing_zeros(), top),
                    at(columns.ilog2(), bottom),
                );
                changes = Some(changes.unwrap_or(own).union(own));
            }
        }
        if let Some(changes) = changes {
            step.awake_next.add_around(changes.translate(area.corner()), grid);
        }
    }

    fn end_step(&mut self) -> StepCounts {
        let Step { born, died, awake_next, .. } = &mut self.step;
        let counts = StepCounts { born: *born, survived: self.population - *died, died: *died };
        self.population = counts.born + counts.survived;
        self.parity = 1 - self.parity;
        self.transition.advance(1);
        for corner in self.awake.0.keys().filter(|corner| !awake_next.0.contains_key(corner)) {
            let is_empty =
                |tile: &super::Tile| tile[0].as_chunks::<16>().0.iter().all(|&it| it == [0; 16]);
            if self.tiles.get(corner).is_some_and(is_empty) {
                self.tiles.remove(corner);
            }
        }
        // The three maps take turns, so that none is allocated anew.
        let oldest = std::mem::replace(&mut self.awake_before, take(&mut self.awake));
        self.awake = std::mem::replace(awake_next, oldest);
        self.step.is_under_way = false;
        counts
    }
}

/// Up to 16 columns of an area, before and after a step.
struct Column<'a> {
    old: &'a [State],
    new: &'a [State],
    /// The distance between two rows in each of those.
    strides: [usize; 2],
    width: u8,
    height: usize,
}

#[derive(Default)]
struct ColumnChanges {
    /// One bit for each column that has changed, and the first and last row that has.
    columns: u32,
    top: usize,
    bottom: usize,
    born: u32,
    died: u32,
}

impl Column<'_> {
    /// `target` has the layout of the old cells.
    #[inline(never)]
    fn store(&self, target: &mut [State], live_bits: u8x16) -> ColumnChanges {
        let Column { old, new, strides: [old_stride, new_stride], width, height } = *self;
        let is_inside = u8x16::from_array(LANES).simd_lt(u8x16::splat(width));
        let mut changes = ColumnChanges { top: height, ..ColumnChanges::default() };
        // Each lane counts in a byte.
        for first in (0..height).step_by(u8::MAX.into()) {
            let (mut born, mut died) = (u8x16::ZERO, u8x16::ZERO);
            for y in first..height.min(first + usize::from(u8::MAX)) {
                let old = load(old, y * old_stride);
                let new = is_inside.select(load(new, y * new_stride), old);
                target[y * old_stride..][..16].copy_from_slice(new.as_array());
                let was_dead = (old & live_bits).simd_eq(u8x16::ZERO);
                let is_dead = (new & live_bits).simd_eq(u8x16::ZERO);
                (born, died) = (born - (was_dead & !is_dead), died - (is_dead & !was_dead));
                let changed = new.simd_eq(old).to_bitmask() ^ 0xffff;
                changes.columns |= changed;
                changes.top = changes.top.min(if changed != 0 { y } else { height });
                changes.bottom = if changed != 0 { y } else { changes.bottom };
            }
            changes.born += sum_of(born);
            changes.died += sum_of(died);
        }
        changes
    }
}

#[inline(always)]
fn sum_of(bytes: u8x16) -> u32 {
    (u16x8::from_u8x16_low(bytes) + u16x8::from_u8x16_high(bytes)).reduce_add().into()
}

const LANES: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

#[inline(always)]
fn load(bytes: &[State], at: usize) -> u8x16 {
    bytemuck::pod_read_unaligned(&bytes[at..at + 16])
}

/// Cuts an area in two: between rows, or if it has only one, between vectors.
fn halves(Rect { x, y, width, height }: Rect) -> [Rect; 2] {
    if height > 1 {
        return [
            rect(x, y, width, height / 2),
            rect(x, y + height / 2, width, height - height / 2),
        ];
    }
    let left = (width as u64 / 2).next_multiple_of(16) as i64;
    [rect(x, y, left, 1), rect(x + left, y, width - left, 1)]
}

/// Copies the rows of a rectangle of this size.
fn copy_rows(
    source: &[State],
    source_stride: usize,
    target: &mut [State],
    stride: usize,
    size: Rect,
) {
    let width = size.width as usize;
    for y in 0..size.height as usize {
        let (source, target) =
            (&source[y * source_stride..][..width], &mut target[y * stride..][..width]);
        // A copy of unknown length is a call, which takes longer than a short row does.
        if width < 16 {
            (0..width).for_each(|x| target[x] = std::hint::black_box(source[x]));
            continue;
        }
        for x in (0..width).step_by(16).map(|x| x.min(width - 16)) {
            target[x..x + 16].copy_from_slice(load(source, x).as_array());
        }
    }
}
