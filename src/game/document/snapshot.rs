//! A board in one generation.

use super::stored_cells::StoredCells;
use patterns::Tree;
use rules::geometry::Surface;
use rules::{Rule, Transition};
use serde::{Deserialize, Serialize};

/// Cloning is cheap. All of the cells lie on the surface.
#[derive(Clone, Serialize, Deserialize)]
pub struct Snapshot {
    pub generation: u64,
    pub cells: StoredCells,
    pub rule: Rule,
    pub surface: Surface,
}

impl Snapshot {
    pub fn new(cells: Tree, rule: Rule, surface: Surface, generation: u64) -> Snapshot {
        Snapshot { generation, cells: StoredCells::new(cells), rule, surface }
    }

    pub fn transition(&self) -> Transition {
        self.rule.transition_at(self.generation)
    }
}
