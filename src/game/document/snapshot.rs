//! A board in one generation.

use super::stored::Stored;
use crate::engine::Universe;
use crate::geometry::{Point, Rect, Surface, point};
use crate::pattern::Tree;
use crate::rule::Rule;
use serde::{Deserialize, Serialize};

/// Cloning is cheap. The cells lie on the surface.
#[derive(Clone, Serialize, Deserialize)]
pub struct Snapshot {
    pub generation: u64,
    pub cells: Stored,
    pub rule: Rule,
    pub surface: Surface,
}

impl Snapshot {
    pub fn new(cells: Tree, rule: Rule, surface: Surface, generation: u64) -> Snapshot {
        Snapshot { generation, cells: Stored::new(cells), rule, surface }
    }

    pub fn universe(&self) -> Universe {
        let mut universe = Universe::new(self.cells.base(), self.rule, self.surface);
        for cell in self.cells.inverted() {
            universe.set(cell, !universe.get(cell));
        }
        universe
    }

    /// The same cells under a rule and on a surface that may be others.
    pub fn under(&self, rule: Rule, surface: Surface) -> Snapshot {
        if surface == self.surface {
            return Snapshot { rule, ..self.clone() };
        }
        Snapshot::new(
            carried_over(&self.universe(), surface).snapshot(),
            rule,
            surface,
            self.generation,
        )
    }
}

/// The move that centres `area` on `board`.
pub fn centring(area: Rect, board: Rect) -> Point {
    point((board.width - area.width) / 2, (board.height - area.height) / 2) - area.corner()
}

/// The same cells on another surface. They keep their coordinates unless moving them saves some.
pub fn carried_over(universe: &Universe, surface: Surface) -> Universe {
    let board = surface.rect();
    let shift = match universe.bounds() {
        Some(bounds) if board.covers(bounds) => Point::default(),
        Some(bounds) if bounds.fits_in(board) || !universe.surface().is_bounded() => {
            centring(bounds, board)
        }
        _ => Point::default(),
    };
    Universe::new(&universe.snapshot().moved(shift), universe.rule(), surface)
}
