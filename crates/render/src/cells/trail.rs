//! Colours cells by age, and shows where life has been.

use crate::palette::{Colour, Ink, Palette, blend};
use engine::Universe;
use patterns::Bitmap;
use rules::geometry::{Point, Rect, Surface, point, rect};

/// A byte a cell costs far more than a step, so larger surfaces get a window around the view.
const WINDOW: i64 = 1024;
const OLDEST: i8 = 24;

pub struct Trail {
    surface: Surface,
    area: Rect,
    /// Generations alive if positive, generations dead if negative, 0 if never seen alive.
    ages: Vec<i8>,
    bitmap: Bitmap,
}

impl Trail {
    pub fn new(universe: &Universe, centre: Point) -> Trail {
        let surface = universe.surface().rect();
        let (width, height) = (surface.width.min(WINDOW), surface.height.min(WINDOW));
        let x = (centre.x - width / 2).min(surface.right() - width).max(surface.x);
        let y = (centre.y - height / 2).min(surface.bottom() - height).max(surface.y);
        let ages = vec![0; (width * height) as usize];
        let (surface, area) = (universe.surface(), rect(x, y, width, height));
        let mut trail = Trail { surface, area, ages, bitmap: Bitmap::default() };
        trail.record(universe);
        trail
    }

    pub fn covers(&self, cell: Point) -> bool {
        self.area.contains(cell)
    }

    /// Notes one more generation, and returns the work that took.
    pub fn record(&mut self, universe: &Universe) -> u64 {
        let width = self.area.width as usize;
        self.bitmap.reset(width, self.area.height as usize);
        universe.sample(self.area.corner(), &mut self.bitmap);
        for (y, row) in self.ages.chunks_mut(width).enumerate() {
            for (ages, &word) in row.chunks_mut(64).zip(self.bitmap.row(y)) {
                for (x, age) in ages.iter_mut().enumerate() {
                    *age = match (word >> x & 1 == 1, *age) {
                        (true, age) => (age.max(0) + 1).min(OLDEST),
                        (false, 0) => 0,
                        (false, age) => (age.min(0) - 1).max(-OLDEST),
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
        let share = u32::from(age.unsigned_abs()) * 255 / OLDEST as u32;
        match (alive, age) {
            (true, _) => blend(Ink::Accent.on(palette.dead), palette.alive, share),
            (false, 0) => palette.dead,
            (false, _) => blend(palette.dead, Ink::Warning.on(palette.dead), 100 - share / 4),
        }
    }
}
