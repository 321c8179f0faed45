//! Cells that come back, phase by phase.

use rules::geometry::{Point, Rect, Surface, point};

/// Cells in order and counted from their corner, so that equal shapes are equal lists.
#[derive(Clone, PartialEq, Eq)]
pub struct Phase {
    pub corner: Point,
    pub cells: Vec<Point>,
}

impl Phase {
    /// A torus is cut open where the cells leave the widest gap.
    pub fn of(mut cells: Vec<Point>, surface: Surface) -> Phase {
        let mut corner = Rect::around(&cells).unwrap_or_default().corner();
        if let Surface::Torus(size) = surface {
            let x = after_the_widest_gap(cells.iter().map(|cell| cell.x).collect(), size.width);
            let y = after_the_widest_gap(cells.iter().map(|cell| cell.y).collect(), size.height);
            corner = point(x, y);
        }
        for cell in &mut cells {
            *cell = surface.locate(*cell - corner).unwrap_or(*cell - corner);
        }
        cells.sort_unstable();
        Phase { corner, cells }
    }

    pub fn bounds(&self) -> Rect {
        Rect::around(&self.cells).unwrap_or_default().moved(self.corner)
    }
}

fn after_the_widest_gap(places: Vec<i64>, ring: u32) -> i64 {
    let mut is_taken = vec![false; ring as usize];
    places.into_iter().for_each(|place| is_taken[place as usize] = true);
    let (mut gap, mut widest) = (0, (0, 0));
    for place in (0..2 * is_taken.len()).map(|place| place % is_taken.len()) {
        if is_taken[place] && gap > widest.0 {
            widest = (gap, place);
        }
        gap = if is_taken[place] { 0 } else { gap + 1 };
    }
    widest.1 as i64
}

/// One period, after which the first phase is back and has moved by `shift`.
pub struct Cycle {
    pub phases: Vec<Phase>,
    pub shift: Point,
}

impl Cycle {
    pub fn period(&self) -> u64 {
        self.phases.len() as u64
    }

    /// The phase so many generations after the first, or before it, and how far it has moved.
    pub fn at(&self, generation: i64) -> (&Phase, Point) {
        let period = self.phases.len() as i64;
        (
            &self.phases[generation.rem_euclid(period) as usize],
            self.shift * generation.div_euclid(period),
        )
    }
}
