//! The cells in an engine, with a cache of their stored form.

use super::snapshot::Snapshot;
use super::stored_cells::StoredCells;
use engine::Universe;
use patterns::{Pattern, Tree};
use pausable::{progress, spend};
use rules::Rule;
use rules::geometry::Cell;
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
            Universe::build(board.cells.base(), &board.transition(), board.surface).await;
        for cell in board.cells.changes() {
            set(&mut universe, cell).await;
        }
        LiveBoard { universe, stored: board.cells.clone().into() }
    }

    /// Returns a copy under another rule, and how many cells have got another state for that.
    pub async fn converted(&self, rule: &Rule, generation: u64) -> (LiveBoard, u128) {
        let (old, surface) = (self.universe.rule(), self.universe.surface());
        let counts =
            (1..).zip(if old.states() > 2 { self.universe.state_counts() } else { vec![] });
        let changes =
            |&(state, _): &(usize, u64)| usize::from(rule.convert_state(state as u8, old)) != state;
        let changed = counts.filter(changes).map(|(_, count)| u128::from(count)).sum();
        let cells = convert_states(self.universe.to_tree().await, Some(old), rule).await;
        (
            LiveBoard::new(Universe::build(&cells, &rule.transition_at(generation), surface).await),
            changed,
        )
    }

    /// Like [`Self::converted`], but makes no copy where the engine can change its rule.
    pub async fn with_rule(mut self, rule: &Rule, generation: u64) -> LiveBoard {
        if self.universe.can_change_to(rule) {
            self.universe.set_rule(rule.transition_at(generation));
        } else if self.universe.rule() != rule {
            return Box::pin(self.converted(rule, generation)).await.0;
        }
        self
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
        Snapshot {
            generation,
            cells,
            rule: self.universe.rule().clone(),
            surface: self.universe.surface(),
        }
    }

    /// The board as files and links hold it, without a name or comments.
    pub async fn pattern(&self, generation: u64) -> Pattern {
        let (rule, surface) = (Some(self.universe.rule().clone()), Some(self.universe.surface()));
        Pattern {
            cells: self.universe.to_tree().await,
            rule,
            surface,
            generation,
            ..Pattern::default()
        }
    }

    /// The cells must lie on the surface.
    pub async fn set(&mut self, cells: &[Cell]) {
        for (done, &cell) in cells.iter().enumerate() {
            progress(done as u64, cells.len() as u64);
            set(&mut self.universe, cell).await;
        }
        let edited = self.stored.take().and_then(|stored| stored.edited_if_cheaper(cells));
        self.stored = edited.map_or_else(OnceCell::new, OnceCell::from);
    }
}

/// Gives a pattern's cells the states that stand for theirs under another rule.
pub async fn convert_states(cells: Tree, from: Option<&Rule>, to: &Rule) -> Tree {
    match from.filter(|&from| cells.has_states() && from != to) {
        Some(from) => Box::pin(cells.map_states(&|state| to.convert_state(state, from))).await,
        None => cells,
    }
}

async fn set(universe: &mut Universe, cell: Cell) {
    universe.set(cell.at, cell.state);
    spend(if universe.surface().is_bounded() { 30 } else { 1000 }).await;
}
