//! [`Engine`], the one interface behind [`crate::Universe`], and the choice of an engine for a rule.

use crate::blocks::Blocks;
use crate::board::Board;
use crate::hashlife::{ByteLeaf, HashLife};
use crate::read::ReadCells;
use crate::step::{StepError, StepResult};
use crate::tiles::Tiles;
use patterns::{Leaf, Tree};
use pausable::{BoxFuture, TimeBudget};
use rules::geometry::{Point, Size, Surface};
use rules::{Rule, State, Transition};

/// Holds cells and computes their generations. The [`crate::Universe`] methods of the same names
/// describe what is not described here. Those with a body are for what only some engines can do.
pub trait Engine: ReadCells {
    fn population(&self) -> u128;

    /// The cell must lie on the surface, and the rule must have the state.
    fn set(&mut self, cell: Point, state: State);

    /// Runs from 1 to `distance` generations. Returns `Ok(None)` if the budget ran out first.
    fn advance(
        &mut self,
        distance: u64,
        budget: &mut TimeBudget,
    ) -> Result<Option<StepResult>, StepError>;

    fn to_tree(&self) -> BoxFuture<'_, Tree>;

    fn to_tree_work(&self) -> u64;

    fn bytes(&self) -> usize;

    /// An engine that runs a [`rules::BinaryRule`] can change to another.
    fn set_binary_rule(&mut self, _: &Transition) {}

    /// An engine for the plane that computes every generation can estimate what the next one costs.
    fn step_work(&self) -> u64 {
        0
    }

    /// Returns whether such an engine has paused within a step.
    fn is_in_step(&self) -> bool {
        false
    }

    /// Returns whether the engine can skip generations.
    fn can_jump(&self) -> bool {
        false
    }

    /// Computes a jump of 2^`exponent` generations for the cache, and leaves the cells as they are.
    /// Returns `Ok(false)` if the budget ran out first.
    fn prepare_jump(&mut self, _exponent: u32, _: &mut TimeBudget) -> Result<bool, StepError> {
        Ok(true)
    }

    fn jump_progress(&self) -> u64 {
        0
    }

    fn set_memory_cap(&mut self, _bytes: usize) {}

    fn free_caches(&mut self) -> bool {
        true
    }
}

pub fn runs_on_blocks(rule: &Rule) -> bool {
    rule.as_binary().is_some() || matches!(rule, Rule::Generations(_))
}

pub async fn for_board(
    cells: &Tree,
    transition: &Transition,
    size: Size,
    surface: Surface,
) -> Box<dyn Engine> {
    if runs_on_blocks(transition.rule()) {
        return Box::new(Board::new(cells, transition, size, surface).await);
    }
    Tiles::build(cells, transition, surface, usize::MAX).await.expect("a board has no limit")
}

/// Returns the engine for the plane that computes every generation, unless it would need more than
/// `max_bytes`, or cover more than `max_chunks` of [`Blocks`] would.
pub async fn stepping(
    cells: &Tree,
    transition: &Transition,
    max_chunks: usize,
    max_bytes: usize,
) -> Option<Box<dyn Engine>> {
    if runs_on_blocks(transition.rule()) {
        return Some(Box::new(Blocks::new(cells, transition, max_chunks, max_bytes).await?));
    }
    let max_bytes = max_bytes.min(max_chunks.saturating_mul(Tiles::BYTES_PER_CHUNK));
    Tiles::build(cells, transition, Surface::Plane, max_bytes).await
}

/// Returns the engine for the plane that can jump, and that holds any pattern.
pub fn jumping<'a>(cells: &'a Tree, transition: &'a Transition) -> BoxFuture<'a, Box<dyn Engine>> {
    match transition.rule().as_binary() {
        Some(_) => {
            Box::pin(async { Box::new(HashLife::<Leaf>::new(cells, transition).await) as _ })
        }
        None => {
            Box::pin(async { Box::new(HashLife::<ByteLeaf>::new(cells, transition).await) as _ })
        }
    }
}
