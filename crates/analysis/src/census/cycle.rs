//! Stores one period of a repeating object, phase by phase.

use rules::geometry::{Point, Rect, Surface, point};

/// One generation. Its cells are sorted and relative to `corner`, so equal shapes are equal lists.
pub struct Phase {
    pub corner: Point,
    pub cells: Vec<Point>,
}

impl Phase {
    /// A torus is cut open where the cells leave the widest gap.
    pub fn of(mut cells: Vec<Point>, surface: Surface) -> Phase {
        let mut corner = Rect::from_cells(&cells).unwrap_or_default().corner();
        if let Surface::Torus(size) = surface {
            let x = end_of_widest_gap(cells.iter().map(|cell| cell.x), size.width);
            let y = end_of_widest_gap(cells.iter().map(|cell| cell.y), size.height);
            corner = point(x, y);
        }
        for cell in &mut cells {
            *cell = surface.locate(*cell - corner).unwrap_or(*cell - corner);
        }
        cells.sort_unstable();
        Phase { corner, cells }
    }

    pub fn bounds(&self) -> Rect {
        Rect::from_cells(&self.cells).unwrap_or_default().translate(self.corner)
    }
}

/// Returns the first occupied place after the longest empty stretch of a ring.
fn end_of_widest_gap(occupied: impl Iterator<Item = i64>, ring: u32) -> i64 {
    let mut is_occupied = vec![false; ring as usize];
    for place in occupied {
        is_occupied[place as usize] = true;
    }
    let (mut gap, mut widest_gap, mut end) = (0, 0, 0);
    // The second round finds a gap that wraps around.
    for place in (0..ring as usize).chain(0..ring as usize) {
        if is_occupied[place] && gap > widest_gap {
            widest_gap = gap;
            end = place;
        }
        gap = if is_occupied[place] { 0 } else { gap + 1 };
    }
    end as i64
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

    /// Returns the phase of a generation, which may be negative, and how far it has moved by then.
    pub fn at(&self, generation: i64) -> (&Phase, Point) {
        let period = self.phases.len() as i64;
        let phase = &self.phases[generation.rem_euclid(period) as usize];
        (phase, self.shift * generation.div_euclid(period))
    }
}
