//! [`Universe`], the one interface to all engines.

use crate::board::Board;
use crate::density_map::DensityMap;
use crate::plane::{Plane, PlaneEngine};
use crate::read::{ReadCells, SampleCells};
use crate::step::{StepCounts, StepError, StepResult};
use patterns::{Bitmap, Leaf, Tree};
use pausable::{BoxFuture, TimeBudget, block_on};
use rules::geometry::{Point, Rect, Surface, point};
use rules::{Neighbourhood, Rule, Transition};

/// Cells, the rule that they follow, and the surface that they live on.
pub struct Universe {
    surface: Surface,
    engine: Engine,
}

#[allow(clippy::large_enum_variant, reason = "a game has only one")]
enum Engine {
    Board(Board),
    Plane(Plane),
}

/// Evaluates `$call` with `$engine` bound to the engine that holds the cells. A trait object would
/// make reading one cell take about half as long again.
macro_rules! with_engine {
    ($universe:expr, $engine:ident => $call:expr) => {
        match &$universe.engine {
            Engine::Board($engine) => $call,
            Engine::Plane(plane) => match plane.engine() {
                PlaneEngine::Blocks($engine) => $call,
                PlaneEngine::HashLife($engine) => $call,
            },
        }
    };
}

impl Universe {
    /// Creates a universe from stored cells. Those outside a bounded surface are dropped.
    pub fn build(
        cells: &Tree,
        transition: Transition,
        surface: Surface,
    ) -> BoxFuture<'_, Universe> {
        Box::pin(async move {
            let engine = match surface.size() {
                Some(size) => Engine::Board(Board::new(cells, transition, size, surface).await),
                None => Engine::Plane(Plane::new(cells, transition).await),
            };
            Universe { surface, engine }
        })
    }

    /// Runs [`Universe::build`] to its end without pausing.
    pub fn build_blocking(
        cells: &Tree,
        transition: impl Into<Transition>,
        surface: Surface,
    ) -> Universe {
        block_on(Universe::build(cells, transition.into(), surface))
    }

    pub fn surface(&self) -> Surface {
        self.surface
    }

    pub fn rule(&self) -> Rule {
        *self.transition().rule()
    }

    /// Returns the rule together with the phase that it is in, which matters under B0.
    pub fn transition(&self) -> &Transition {
        with_engine!(self, engine => engine.transition())
    }

    pub fn set_rule(&mut self, transition: Transition) {
        match &mut self.engine {
            Engine::Board(board) => board.set_rule(transition),
            Engine::Plane(plane) => plane.set_rule(transition),
        }
    }

    /// Returns a cell and its neighbours, looking across the edges that the surface joins.
    pub fn neighbourhood(&self, cell: Point) -> Neighbourhood {
        self.transition().rule().lattice().mask(Neighbourhood::from_fn(|x, y| {
            self.surface.locate(cell + point(x, y)).is_some_and(|at| self.get(at))
        }))
    }

    /// Returns the 16x16 cells whose top left is `corner`, wrapping around a torus.
    pub fn leaf_at(&self, corner: Point, budget: &mut TimeBudget) -> Leaf {
        budget.spend(if self.surface.is_bounded() { 80 } else { 500 });
        with_engine!(self, engine => engine.leaf_at(corner))
    }

    /// Returns the population of each row of a bounded surface, or an empty list on the plane.
    pub fn row_populations(&self) -> Vec<u16> {
        match &self.engine {
            Engine::Board(board) => board.row_populations(),
            Engine::Plane(_) => Vec::new(),
        }
    }

    /// Like [`Universe::row_populations`], but for the columns and modulo 256.
    pub fn column_populations(&self) -> Vec<u16> {
        match &self.engine {
            Engine::Board(board) => board.column_populations(),
            Engine::Plane(_) => Vec::new(),
        }
    }

    /// Returns whether a cell is alive. Outside the surface none is, even on a torus.
    pub fn get(&self, cell: Point) -> bool {
        with_engine!(self, engine => engine.get(cell))
    }

    /// Sets one cell. A position outside the surface is ignored.
    pub fn set(&mut self, cell: Point, alive: bool) {
        match &mut self.engine {
            Engine::Board(board) => board.set(cell, alive),
            Engine::Plane(plane) => plane.set(cell, alive),
        }
    }

    #[inline(always)]
    pub fn population(&self) -> u128 {
        match &self.engine {
            Engine::Board(board) => board.population().into(),
            Engine::Plane(plane) => plane.engine().population(),
        }
    }

    /// Returns the smallest rectangle around the live cells, or `None` if there are none.
    pub fn bounds(&self) -> Option<Rect> {
        with_engine!(self, engine => engine.bounds())
    }

    /// Copies the cells into a tree.
    pub fn to_tree(&self) -> BoxFuture<'_, Tree> {
        Box::pin(async move { with_engine!(self, engine => engine.to_tree().await) })
    }

    /// Runs [`Universe::to_tree`] to its end without pausing.
    pub fn to_tree_blocking(&self) -> Tree {
        block_on(self.to_tree())
    }

    /// Estimates what [`Universe::to_tree`] costs, in the unit of a [`TimeBudget`].
    pub fn to_tree_work(&self) -> u64 {
        with_engine!(self, engine => engine.to_tree_work())
    }

    /// Returns the live cells in `area` in reading order, or `None` if there are more than `max`.
    pub fn list(&self, area: Rect, max: usize) -> Option<Vec<Point>> {
        with_engine!(self, engine => engine.list(area, max))
    }

    /// Sets a pixel of `bitmap` for each live cell. Its top-left pixel is the cell at `corner`.
    pub fn sample(&self, corner: Point, bitmap: &mut Bitmap) {
        with_engine!(self, engine => engine.sample(corner, bitmap))
    }

    /// Sets each pixel of `map` to the density of a square of cells. The first square starts at
    /// `corner`, and all must start on the surface. Their `side` is at least 2, and on the plane a
    /// power of two.
    pub fn sample_densities(&self, corner: Point, side: u64, map: &mut DensityMap) {
        with_engine!(self, engine => engine.sample_densities(corner, side, map))
    }

    /// Runs one generation. Returns `Ok(None)` if the budget ran out first; call again to continue.
    pub fn step(&mut self, budget: &mut TimeBudget) -> Result<Option<StepCounts>, StepError> {
        Ok(self.advance(1, budget)?.and_then(|result| result.changes))
    }

    /// Like [`Universe::step`], for a caller that wants to go `distance` generations in all. The
    /// plane may then jump over many of them at once, but never past `distance`.
    #[inline(always)]
    pub fn advance(
        &mut self,
        distance: u64,
        budget: &mut TimeBudget,
    ) -> Result<Option<StepResult>, StepError> {
        match &mut self.engine {
            Engine::Board(board) => Ok(board.step(budget).map(StepResult::from)),
            Engine::Plane(plane) => plane.advance(distance, budget),
        }
    }

    /// Returns the memory in use.
    pub fn bytes(&self) -> usize {
        match &self.engine {
            Engine::Board(board) => board.bytes(),
            Engine::Plane(plane) => plane.bytes(),
        }
    }

    /// Estimates how many generations of an unfinished jump have been computed.
    pub fn jump_progress(&self) -> u64 {
        match &self.engine {
            Engine::Board(_) => 0,
            Engine::Plane(plane) => plane.engine().jump_progress(),
        }
    }

    /// Limits the plane's memory: past `bytes`, stepping fails. A board has a fixed size.
    pub fn set_memory_cap(&mut self, bytes: usize) {
        if let Engine::Plane(plane) = &mut self.engine {
            plane.set_memory_cap(bytes);
        }
    }

    /// Frees memory that is only kept for speed. Returns `false` if another call is needed.
    pub fn free_caches(&mut self) -> bool {
        match &mut self.engine {
            Engine::Board(_) => true,
            Engine::Plane(plane) => plane.free_caches(),
        }
    }
}
