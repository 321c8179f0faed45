//! Colours live cells by their age, and tints dead cells that were once alive.

use crate::palette::{Colour, ColourRole, Palette, blend};
use engine::Universe;
use patterns::Bitmap;
use rules::geometry::{Point, Rect, Surface, point, rect};

/// Updating a byte for each cell costs far more than a step, so only this many cells a side are
/// tracked.
const MAX_SIDE: i64 = 1024;
const MAX_AGE: i8 = 24;

pub struct Trail {
    surface: Surface,
    area: Rect,
    /// Generations alive if positive, generations dead if negative, and 0 if never seen alive.
    ages: Vec<i8>,
    bitmap: Bitmap,
}

impl Trail {
    /// Starts to track the cells around `centre`.
    pub fn new(universe: &Universe, centre: Point) -> Trail {
        let (surface, bounds) = (universe.surface(), universe.surface().rect());
        let (width, height) = (bounds.width.min(MAX_SIDE), bounds.height.min(MAX_SIDE));
        let x = (centre.x - width / 2).min(bounds.right() - width).max(bounds.x);
        let y = (centre.y - height / 2).min(bounds.bottom() - height).max(bounds.y);
        let area = rect(x, y, width, height);
        let ages = vec![0; (width * height) as usize];
        let mut trail = Trail { surface, area, ages, bitmap: Bitmap::default() };
        trail.record(universe);
        trail
    }

    pub fn covers(&self, cell: Point) -> bool {
        self.area.contains(cell)
    }

    /// Records one more generation, and returns the cost to book in a time budget.
    pub fn record(&mut self, universe: &Universe) -> u64 {
        let width = self.area.width as usize;
        self.bitmap.reset(width, self.area.height as usize);
        universe.sample(self.area.corner(), &mut self.bitmap);
        for (y, row) in self.ages.chunks_mut(width).enumerate() {
            for (ages, &word) in row.chunks_mut(64).zip(self.bitmap.row(y)) {
                for (x, age) in ages.iter_mut().enumerate() {
                    *age = match (word >> x & 1 == 1, *age) {
                        (true, age) => (age.max(0) + 1).min(MAX_AGE),
                        (false, 0) => 0,
                        (false, age) => (age.min(0) - 1).max(-MAX_AGE),
                    };
                }
            }
        }
        self.ages.len() as u64
    }

    pub fn colour(&self, cell: Point, alive: bool, palette: &Palette) -> Colour {
        let Some(cell) = self.surface.locate(cell).filter(|&cell| self.covers(cell)) else {
            return palette.cell(alive);
        };
        let at = cell - point(self.area.x, self.area.y);
        let age = self.ages[(at.y * self.area.width + at.x) as usize];
        let alpha = u32::from(age.unsigned_abs()) * 255 / MAX_AGE as u32;
        match (alive, age) {
            (true, _) => blend(ColourRole::Accent.on(palette.dead), palette.alive, alpha),
            (false, 0) => palette.dead,
            (false, _) => {
                blend(palette.dead, ColourRole::Warning.on(palette.dead), 100 - alpha / 4)
            }
        }
    }
}
