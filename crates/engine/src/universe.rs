//! Cells, the rule that they follow and the surface that they live on. Which engine computes them
//! is nobody else's business.

use super::board::Board;
use super::density_map::Greymap;
use super::plane::Plane;
use super::step::{StepCounts, StepError, StepResult};
use patterns::{Bitmap, Leaf, Tree};
use pausable::TimeBudget;
use pausable::block_on;
use rules::geometry::{Point, Rect, Surface, point};
use rules::{Neighbourhood, Rule, Transition};

pub struct Universe {
    surface: Surface,
    engine: Engine,
}

#[allow(clippy::large_enum_variant, reason = "a game has only one")]
enum Engine {
    Board(Board),
    Plane(Plane),
}

impl Universe {
    /// Cells outside a bounded surface are dropped.
    pub async fn build(cells: &Tree, transition: Transition, surface: Surface) -> Universe {
        let engine = match surface.size() {
            Some(size) => Engine::Board(Board::new(cells, transition, size, surface).await),
            None => Engine::Plane(Plane::new(cells, transition).await),
        };
        Universe { surface, engine }
    }

    /// [`Universe::build`] without a pause.
    pub fn new(cells: &Tree, transition: impl Into<Transition>, surface: Surface) -> Universe {
        block_on(Universe::build(cells, transition.into(), surface))
    }

    pub fn surface(&self) -> Surface {
        self.surface
    }

    pub fn rule(&self) -> Rule {
        *self.transition().rule()
    }

    pub fn transition(&self) -> &Transition {
        match &self.engine {
            Engine::Board(board) => board.transition(),
            Engine::Plane(plane) => plane.cells().transition(),
        }
    }

    pub fn set_rule(&mut self, transition: Transition) {
        match &mut self.engine {
            Engine::Board(board) => board.set_rule(transition),
            Engine::Plane(plane) => plane.set_rule(transition),
        }
    }

    /// A cell and its neighbours, across the edges that the surface joins.
    pub fn neighbourhood(&self, cell: Point) -> Neighbourhood {
        self.transition().rule().lattice().sees(Neighbourhood::of(|x, y| {
            self.surface.locate(cell + point(x, y)).is_some_and(|at| self.get(at))
        }))
    }

    /// The 16x16 cells from a corner on, across the seams of a torus.
    pub fn leaf_at(&self, corner: Point, budget: &mut TimeBudget) -> Leaf {
        let (leaf, work) = match &self.engine {
            Engine::Board(board) => (board.leaf_at(corner), 80),
            Engine::Plane(plane) => (plane.cells().leaf_at(corner), 500),
        };
        budget.spend(work);
        leaf
    }

    /// The number of live cells in each row of a bounded surface. The plane has none.
    pub fn row_profile(&self) -> Vec<u16> {
        match &self.engine {
            Engine::Board(board) => board.row_profile(),
            Engine::Plane(_) => Vec::new(),
        }
    }

    /// As [`Universe::row_profile`] for the columns, modulo 256.
    pub fn column_profile(&self) -> Vec<u16> {
        match &self.engine {
            Engine::Board(board) => board.column_profile(),
            Engine::Plane(_) => Vec::new(),
        }
    }

    /// False outside the surface, also on a torus.
    pub fn get(&self, cell: Point) -> bool {
        match &self.engine {
            Engine::Board(board) => board.get(cell),
            Engine::Plane(plane) => plane.cells().get(cell),
        }
    }

    /// Does nothing outside the surface.
    pub fn set(&mut self, cell: Point, alive: bool) {
        match &mut self.engine {
            Engine::Board(board) => board.set(cell, alive),
            Engine::Plane(plane) => plane.set(cell, alive),
        }
    }

    pub fn population(&self) -> u128 {
        match &self.engine {
            Engine::Board(board) => board.population().into(),
            Engine::Plane(plane) => plane.cells().population(),
        }
    }

    /// The smallest rectangle around the live cells.
    pub fn bounds(&self) -> Option<Rect> {
        match &self.engine {
            Engine::Board(board) => board.bounds(),
            Engine::Plane(plane) => plane.cells().bounds(),
        }
    }

    pub async fn store(&self) -> Tree {
        match &self.engine {
            Engine::Board(board) => board.snapshot().await,
            Engine::Plane(plane) => plane.cells().snapshot().await,
        }
    }

    /// [`Universe::store`] without a pause.
    pub fn snapshot(&self) -> Tree {
        block_on(self.store())
    }

    /// Roughly what [`Universe::snapshot`] costs, in the units of a [`TimeBudget`].
    pub fn snapshot_work(&self) -> u64 {
        match &self.engine {
            Engine::Board(board) => board.snapshot_work(),
            Engine::Plane(plane) => plane.cells().snapshot_work(),
        }
    }

    /// The live cells in `area` by row, then column; `None` if there are more than `most`.
    pub fn list(&self, area: Rect, most: usize) -> Option<Vec<Point>> {
        match &self.engine {
            Engine::Board(board) => board.list(area, most),
            Engine::Plane(plane) => plane.cells().list(area, most),
        }
    }

    /// Marks the live cells from `corner` on.
    pub fn sample(&self, corner: Point, bitmap: &mut Bitmap) {
        match &self.engine {
            Engine::Board(board) => board.sample(corner, bitmap),
            Engine::Plane(plane) => plane.cells().sample(corner, bitmap),
        }
    }

    /// Gives each pixel the share of its square that lives, in parts of [`Greymap::FULL`] and
    /// rounded up. Squares are `side` cells wide: at least 2, and on the plane a power of two. The
    /// first starts at `corner`, and all must start on the surface.
    pub fn sample_densities(&self, corner: Point, side: u64, greymap: &mut Greymap) {
        match &self.engine {
            // Squares beyond any board's size all look the same.
            Engine::Board(board) => {
                board.sample_densities(corner, side.min(1 << 15) as usize, greymap)
            }
            Engine::Plane(plane) => plane.cells().sample_densities(corner, side.ilog2(), greymap),
        }
    }

    /// Runs one generation. `None`, only on the plane, means that the slice is over: call again.
    pub fn step(&mut self, budget: &mut TimeBudget) -> Result<Option<StepCounts>, StepError> {
        Ok(self.advance(1, budget)?.and_then(|stride| stride.changes))
    }

    /// Sets out on a way of `distance` generations, and goes one or more of them. Only the plane
    /// goes more, and it does not count them. `None` means that the slice is over: call again.
    #[inline(always)]
    pub fn advance(
        &mut self,
        distance: u64,
        budget: &mut TimeBudget,
    ) -> Result<Option<StepResult>, StepError> {
        match &mut self.engine {
            Engine::Board(board) => Ok(Some(board.step(budget).into())),
            Engine::Plane(plane) => plane.advance(distance, budget),
        }
    }

    pub fn bytes(&self) -> usize {
        match &self.engine {
            Engine::Board(board) => board.bytes(),
            Engine::Plane(plane) => plane.bytes(),
        }
    }

    /// Roughly how far a suspended jump has come.
    pub fn generations_under_way(&self) -> u64 {
        match &self.engine {
            Engine::Board(_) => 0,
            Engine::Plane(plane) => plane.cells().generations_under_way(),
        }
    }

    /// A plane stops rather than outgrow this. A board takes what its size needs.
    pub fn set_memory_cap(&mut self, bytes: usize) {
        if let Engine::Plane(plane) = &mut self.engine {
            plane.set_memory_cap(bytes);
        }
    }

    /// Frees what is only kept for speed. False means that it has not finished: call again.
    pub fn shed(&mut self) -> bool {
        match &mut self.engine {
            Engine::Board(_) => true,
            Engine::Plane(plane) => plane.shed(),
        }
    }
}
