//! The cells in an engine, with a cache of their stored form.

use super::snapshot::Snapshot;
use super::stored_cells::StoredCells;
use engine::Universe;
use patterns::Pattern;
use pausable::{progress, spend};
use rules::geometry::Point;
use std::cell::OnceCell;

pub struct LiveBoard {
    universe: Universe,
    stored: OnceCell<StoredCells>,
}

impl LiveBoard {
    pub fn new(universe: Universe) -> LiveBoard {
        LiveBoard { universe, stored: OnceCell::new() }
    }

    pub async fn of(board: &Snapshot) -> LiveBoard {
        let mut universe =
            Universe::build(board.cells.base(), board.transition(), board.surface).await;
        for cell in board.cells.inverted() {
            invert(&mut universe, cell).await;
        }
        LiveBoard { universe, stored: board.cells.clone().into() }
    }

    pub fn universe(&self) -> &Universe {
        &self.universe
    }

    /// Whoever changes its cells must call [`Self::forget_stored`].
    pub fn universe_mut(&mut self) -> &mut Universe {
        &mut self.universe
    }

    pub fn is_stored(&self) -> bool {
        self.stored.get().is_some()
    }

    pub fn forget_stored(&mut self) {
        self.stored.take();
    }

    /// Stores the cells, unless that has been done since they last changed.
    pub async fn store(&self) -> &StoredCells {
        if let Some(cells) = self.stored.get() {
            return cells;
        }
        let tree = self.universe.to_tree().await;
        self.stored.get_or_init(|| StoredCells::new(tree))
    }

    pub async fn snapshot(&self, generation: u64) -> Snapshot {
        let cells = self.store().await.clone();
        Snapshot { generation, cells, rule: self.universe.rule(), surface: self.universe.surface() }
    }

    /// The board as files and links hold it, without a name or comments.
    pub async fn pattern(&self, generation: u64) -> Pattern {
        let (rule, surface) = (Some(self.universe.rule()), Some(self.universe.surface()));
        Pattern {
            cells: self.universe.to_tree().await,
            rule,
            surface,
            generation,
            ..Pattern::default()
        }
    }

    /// The cells must lie on the surface.
    pub async fn invert(&mut self, cells: &[Point]) {
        for (done, &cell) in cells.iter().enumerate() {
            progress(done as u64, cells.len() as u64);
            invert(&mut self.universe, cell).await;
        }
        let edited = self.stored.take().and_then(|stored| stored.edited_if_cheaper(cells));
        self.stored = edited.map_or_else(OnceCell::new, OnceCell::from);
    }
}

async fn invert(universe: &mut Universe, cell: Point) {
    universe.set(cell, !universe.get(cell));
    spend(if universe.surface().is_bounded() { 30 } else { 1000 }).await;
}
