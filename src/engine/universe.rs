//! Cells, the rule that they follow and the surface that they live on. Which engine computes them
//! is nobody else's business.

use super::board::Board;
use super::greymap::Greymap;
use super::hashlife::HashLife;
use super::outcome::{Changes, StepError};
use crate::geometry::{Point, Rect, Surface, point};
use crate::pattern::{Bitmap, Leaf, Quadtree, Tree};
use crate::pausable::at_once;
use crate::rule::{Neighbourhood, Rule};
use crate::slice::Slice;

pub struct Universe {
    surface: Surface,
    rule: Rule,
    engine: Engine,
}

#[allow(clippy::large_enum_variant, reason = "a game has only one")]
enum Engine {
    Board(Board),
    HashLife(HashLife),
}

impl Universe {
    /// Cells outside a bounded surface are dropped.
    pub async fn build(cells: &Tree, rule: Rule, surface: Surface) -> Universe {
        let wraps = matches!(surface, Surface::Torus(_));
        let engine = match surface.size() {
            Some(size) => Engine::Board(Board::new(cells, rule, size, wraps).await),
            None => Engine::HashLife(HashLife::new(cells, rule).await),
        };
        Universe { surface, rule, engine }
    }

    /// [`Universe::build`] without a pause.
    pub fn new(cells: &Tree, rule: Rule, surface: Surface) -> Universe {
        at_once(Universe::build(cells, rule, surface))
    }

    pub fn surface(&self) -> Surface {
        self.surface
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn set_rule(&mut self, rule: Rule) {
        self.rule = rule;
        match &mut self.engine {
            Engine::Board(board) => board.set_rule(rule),
            Engine::HashLife(tree) => tree.set_rule(rule),
        }
    }

    /// A cell and its neighbours, across the edges that the surface joins.
    pub fn neighbourhood(&self, cell: Point) -> Neighbourhood {
        Neighbourhood::of(|x, y| {
            self.surface.locate(cell + point(x, y)).is_some_and(|at| self.get(at))
        })
    }

    /// The 16x16 cells from a corner on, across the seams of a torus.
    pub fn leaf_at(&self, corner: Point, slice: &mut Slice) -> Leaf {
        let (leaf, work) = match &self.engine {
            Engine::Board(board) => (board.leaf_at(corner), 80),
            Engine::HashLife(tree) => (<dyn Quadtree>::leaf_at(tree, corner), 500),
        };
        slice.spend(work);
        leaf
    }

    /// The number of live cells in each row of a bounded surface. The plane has none.
    pub fn row_profile(&self) -> Vec<u16> {
        match &self.engine {
            Engine::Board(board) => board.row_profile(),
            Engine::HashLife(_) => Vec::new(),
        }
    }

    /// As [`Universe::row_profile`] for the columns, modulo 256.
    pub fn column_profile(&self) -> Vec<u16> {
        match &self.engine {
            Engine::Board(board) => board.column_profile(),
            Engine::HashLife(_) => Vec::new(),
        }
    }

    /// False outside the surface, also on a torus.
    pub fn get(&self, cell: Point) -> bool {
        match &self.engine {
            Engine::Board(board) => board.get(cell),
            Engine::HashLife(tree) => <dyn Quadtree>::get(tree, cell),
        }
    }

    /// Does nothing outside the surface.
    pub fn set(&mut self, cell: Point, alive: bool) {
        match &mut self.engine {
            Engine::Board(board) => board.set(cell, alive),
            Engine::HashLife(tree) => tree.set(cell, alive),
        }
    }

    pub fn population(&self) -> u128 {
        match &self.engine {
            Engine::Board(board) => board.population().into(),
            Engine::HashLife(tree) => tree.population(),
        }
    }

    /// The smallest rectangle around the live cells.
    pub fn bounds(&self) -> Option<Rect> {
        match &self.engine {
            Engine::Board(board) => board.bounds(),
            Engine::HashLife(tree) => <dyn Quadtree>::bounds(tree),
        }
    }

    pub async fn store(&self) -> Tree {
        match &self.engine {
            Engine::Board(board) => board.snapshot().await,
            Engine::HashLife(tree) => tree.snapshot().await,
        }
    }

    /// [`Universe::store`] without a pause.
    pub fn snapshot(&self) -> Tree {
        at_once(self.store())
    }

    /// Roughly what [`Universe::snapshot`] costs, in the units of a [`Slice`].
    pub fn snapshot_work(&self) -> u64 {
        match &self.engine {
            Engine::Board(board) => board.snapshot_work(),
            Engine::HashLife(tree) => tree.snapshot_work(),
        }
    }

    /// The live cells in `area` by row, then column; `None` if there are more than `most`.
    pub fn list(&self, area: Rect, most: usize) -> Option<Vec<Point>> {
        match &self.engine {
            Engine::Board(board) => board.list(area, most),
            Engine::HashLife(tree) => <dyn Quadtree>::list(tree, area, most),
        }
    }

    /// Marks the live cells from `corner` on.
    pub fn sample(&self, corner: Point, bitmap: &mut Bitmap) {
        match &self.engine {
            Engine::Board(board) => board.sample(corner, bitmap),
            Engine::HashLife(tree) => tree.sample(corner, bitmap),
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
            Engine::HashLife(tree) => tree.sample_densities(corner, side.ilog2(), greymap),
        }
    }

    /// Runs one generation. `None`, only on the plane, means that the slice is over: call again.
    pub fn step(&mut self, slice: &mut Slice) -> Result<Option<Changes>, StepError> {
        match &mut self.engine {
            Engine::Board(board) => Ok(Some(board.step(slice))),
            Engine::HashLife(tree) => tree.step(slice),
        }
    }

    pub fn bytes(&self) -> usize {
        match &self.engine {
            Engine::Board(board) => board.bytes(),
            Engine::HashLife(tree) => tree.bytes(),
        }
    }

    /// Whether many generations at once are cheaper than one by one.
    pub fn can_jump(&self) -> bool {
        matches!(self.engine, Engine::HashLife(_))
    }

    /// Runs 2^exponent generations without counting them, all or none. False means that the slice
    /// is over: call again. Only for a universe that [can jump](Universe::can_jump).
    pub fn jump(&mut self, exponent: u32, slice: &mut Slice) -> Result<bool, StepError> {
        match &mut self.engine {
            Engine::Board(_) => unreachable!("a board takes single steps"),
            Engine::HashLife(tree) => tree.jump(exponent, slice),
        }
    }

    /// Roughly how far a suspended jump has come.
    pub fn jump_percent(&self) -> u32 {
        match &self.engine {
            Engine::Board(_) => 0,
            Engine::HashLife(tree) => tree.jump_percent(),
        }
    }

    /// A plane stops rather than outgrow this. A board takes what its size needs.
    pub fn set_memory_cap(&mut self, bytes: usize) {
        if let Engine::HashLife(tree) = &mut self.engine {
            tree.set_memory_cap(bytes);
        }
    }

    /// Frees what is only kept for speed. False means that it has not finished: call again.
    pub fn shed(&mut self) -> bool {
        match &mut self.engine {
            Engine::Board(_) => true,
            Engine::HashLife(tree) => tree.shed(),
        }
    }
}
