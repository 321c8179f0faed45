//! [`Universe`], the one type that other crates use.

use crate::density_map::DensityMap;
use crate::engine::{self, Engine};
use crate::hashlife::DEFAULT_MEMORY_CAP;
use crate::plane::{self, EngineSwitch};
use crate::read::{list_bits, sample_bits, states_at};
use crate::step::{StepCounts, StepError, StepResult};
use patterns::{Bitmap, Leaf, StateLeaf, Tree};
use pausable::{BoxFuture, TimeBudget, block_on};
use rules::geometry::{Cell, Point, Rect, Surface, point};
use rules::{Neighbourhood, Rule, State, Transition};
use std::rc::Rc;

/// Cells, the rule that they follow, and the surface that they live on.
///
/// A cell is *alive* if [`Rule::is_live`] says so, and *occupied* if it is not in state 0. The two
/// differ only under History and Super.
pub struct Universe {
    surface: Surface,
    transition: Transition,
    /// It is shared only with `switch`, which reads it between pauses.
    engine: Rc<dyn Engine>,
    /// Only the plane has a choice of engines.
    switch: Option<EngineSwitch>,
    memory_cap: usize,
}

impl Universe {
    /// Creates a universe from stored cells, whose states the rule must have. Those outside a bounded
    /// surface are dropped.
    pub fn build<'a>(
        cells: &'a Tree,
        transition: &Transition,
        surface: Surface,
    ) -> BoxFuture<'a, Universe> {
        let transition = transition.clone();
        Box::pin(async move {
            // Under a rule that writes rows, the engine only holds the cells.
            let writes_rows = transition.rule().writes_rows();
            let runs = if writes_rows { &Rule::LIFE.into() } else { &transition };
            let engine = match surface.size() {
                Some(size) => engine::for_board(cells, runs, size, surface).await,
                None => plane::first_engine(cells, runs).await,
            };
            let switch = (!surface.is_bounded() && !writes_rows).then(EngineSwitch::default);
            Universe {
                surface,
                transition,
                engine: engine.into(),
                switch,
                memory_cap: DEFAULT_MEMORY_CAP,
            }
        })
    }

    /// Runs [`Universe::build`] to its end without pausing.
    pub fn build_blocking(
        cells: &Tree,
        transition: impl Into<Transition>,
        surface: Surface,
    ) -> Universe {
        block_on(Universe::build(cells, &transition.into(), surface))
    }

    /// Cancels any copy of the cells, which would be out of date.
    fn engine_mut(&mut self) -> &mut dyn Engine {
        if let Some(switch) = &mut self.switch {
            switch.cancel();
        }
        Rc::get_mut(&mut self.engine).expect("only a switch shares the engine")
    }

    /// Like `engine_mut`, for a change after which the other engine may be the better one.
    fn edit(&mut self) -> &mut dyn Engine {
        if let Some(switch) = &mut self.switch {
            *switch = EngineSwitch::default();
        }
        self.engine_mut()
    }

    pub fn surface(&self) -> Surface {
        self.surface
    }

    pub fn rule(&self) -> &Rule {
        self.transition.rule()
    }

    /// Returns the rule together with the phase that it is in, which matters under B0.
    pub fn transition(&self) -> &Transition {
        &self.transition
    }

    /// Returns whether [`Universe::set_rule`] takes a rule. Any other needs a new universe.
    pub fn can_change_to(&self, rule: &Rule) -> bool {
        [self.rule(), rule].iter().all(|rule| rule.as_binary().is_some() && !rule.writes_rows())
    }

    pub fn set_rule(&mut self, transition: Transition) {
        assert!(self.can_change_to(transition.rule()));
        self.edit().set_binary_rule(&transition);
        self.transition = transition;
    }

    /// Returns a cell's state. Outside the surface that is 0, even on a torus.
    pub fn state(&self, cell: Point) -> State {
        self.engine.state(cell)
    }

    /// Like [`Universe::state`], but looks across the edges that the surface joins.
    pub fn state_across_edges(&self, position: Point) -> State {
        self.surface.locate(position).map_or(0, |cell| self.state(cell))
    }

    /// Returns whether a cell is alive.
    pub fn get(&self, cell: Point) -> bool {
        self.rule().is_live(self.state(cell))
    }

    /// Returns the state that a cell will have in the next generation.
    pub fn next_state(&self, cell: Point) -> State {
        if self.rule().writes_rows() {
            return self.state(cell)
                | State::from(self.next_row().is_ok_and(|row| row.cells.contains(&cell)));
        }
        self.transition.next_state(&|offset| self.state_across_edges(cell + offset))
    }

    /// Returns whether a cell and those next to it count as live neighbours, looking across edges.
    pub fn neighbourhood(&self, cell: Point) -> Neighbourhood {
        let counts = |state| self.rule().counts_as_neighbour(state);
        let around =
            Neighbourhood::from_fn(|x, y| counts(self.state_across_edges(cell + point(x, y))));
        self.rule().lattice().mask(around)
    }

    /// Sets one cell. A position outside the surface is ignored, and so is a state that the rule lacks.
    pub fn set(&mut self, cell: Point, state: State) {
        if self.surface.rect().contains(cell) && usize::from(state) < self.rule().states() {
            self.edit().set(cell, state);
        }
    }

    /// Returns which of the 16x16 cells from `corner` on are occupied, wrapping around a torus.
    pub fn leaf_at(&self, corner: Point, budget: &mut TimeBudget) -> Leaf {
        budget.spend(if self.surface.is_bounded() { 80 } else { 500 });
        let mut leaf = Leaf::default();
        self.for_each_copy(corner, &mut |corner| {
            leaf.iter_mut().zip(self.engine.leaf_at(corner)).for_each(|(row, part)| *row |= part);
        });
        leaf
    }

    /// Like [`Universe::leaf_at`], with states.
    pub fn states_at(&self, corner: Point, budget: &mut TimeBudget) -> StateLeaf {
        budget.spend(1000);
        let mut states = StateLeaf::default();
        self.for_each_copy(corner, &mut |corner| {
            let part = states_at(&*self.engine, corner);
            states
                .as_flattened_mut()
                .iter_mut()
                .zip(part.as_flattened())
                .for_each(|(all, it)| *all |= it);
        });
        states
    }

    /// Visits the corners of the squares of 16x16 cells that add up to the one at `corner`, since all
    /// is empty outside the board. A torus wraps around only once from left to right.
    #[inline(always)]
    fn for_each_copy(&self, corner: Point, visitor: &mut impl FnMut(Point)) {
        let Surface::Torus(size) = self.surface else { return visitor(corner) };
        let (board, corner) = (size.rect(), self.surface.locate(corner).unwrap_or(corner));
        if board.contains(corner + point(15, 15)) {
            return visitor(corner);
        }
        for y in (-15..=corner.y).rev().step_by(board.height as usize) {
            let columns = [corner.x, corner.x - board.width].into_iter();
            columns.filter(|&x| x > -16).for_each(|x| visitor(point(x, y)));
        }
    }

    /// Returns how many cells are occupied in each row of a bounded surface. On the plane it is empty.
    pub fn row_populations(&self) -> Vec<u16> {
        self.surface.size().map_or(Vec::new(), |size| self.engine.row_populations(size))
    }

    /// Like [`Universe::row_populations`], but for the columns, and perhaps modulo 256.
    pub fn column_populations(&self) -> Vec<u16> {
        self.surface.size().map_or(Vec::new(), |size| self.engine.column_populations(size))
    }

    /// Returns the number of live cells.
    #[inline(always)]
    pub fn population(&self) -> u128 {
        self.engine.population()
    }

    /// Returns the number of cells in each state from 1 on. It costs about as much as a tree does.
    pub fn state_counts(&self) -> Vec<u64> {
        self.engine.state_counts()[1..self.rule().states()].into()
    }

    /// Returns the number of occupied cells.
    pub fn occupied_count(&self) -> u128 {
        match self.rule().live_bits() {
            State::MAX => self.population(),
            _ => self.state_counts().into_iter().map(u128::from).sum(),
        }
    }

    /// Returns the smallest rectangle around the occupied cells, or `None` if there are none.
    pub fn bounds(&self) -> Option<Rect> {
        self.engine.bounds()
    }

    /// Copies the cells into a tree.
    pub fn to_tree(&self) -> BoxFuture<'_, Tree> {
        self.engine.to_tree()
    }

    /// Runs [`Universe::to_tree`] to its end without pausing.
    pub fn to_tree_blocking(&self) -> Tree {
        block_on(self.to_tree())
    }

    /// Estimates what [`Universe::to_tree`] costs, in the unit of a [`TimeBudget`].
    pub fn to_tree_work(&self) -> u64 {
        self.engine.to_tree_work()
    }

    /// Returns the occupied cells in `area` in reading order, or `None` if there are more than `max`.
    pub fn list(&self, area: Rect, max: usize) -> Option<Vec<Point>> {
        self.engine.list(area, max)
    }

    /// Like [`Universe::list`], with each cell's state.
    pub fn list_cells(&self, area: Rect, max: usize) -> Option<Vec<Cell>> {
        let has_states = self.rule().states() > 2;
        let cell = |at| Cell { at, state: if has_states { self.state(at) } else { 1 } };
        Some(self.list(area, max)?.into_iter().map(cell).collect())
    }

    /// Like [`Universe::list`], for the live cells. It also gives up among too many markings.
    pub fn list_live(&self, area: Rect, max: usize) -> Option<Vec<Point>> {
        const MAX_MARKINGS: u128 = 1 << 28;
        match self.rule().live_bits() {
            State::MAX => self.list(area, max),
            _ if self.occupied_count() > MAX_MARKINGS => None,
            bits => list_bits(&*self.engine, area, bits, max),
        }
    }

    /// Sets a pixel of `bitmap` for each live cell. Its top-left pixel is the cell at `corner`.
    pub fn sample(&self, corner: Point, bitmap: &mut Bitmap) {
        match self.rule().live_bits() {
            State::MAX => self.engine.sample(corner, bitmap),
            bits => sample_bits(&*self.engine, corner, bits, bitmap),
        }
    }

    /// Sets each pixel of `map` to the density of a square of cells, under a binary rule. The first
    /// square starts at `corner`, and all must start on the surface. Their `side` is at least 2, and
    /// on the plane a power of two.
    pub fn sample_densities(&self, corner: Point, side: u64, map: &mut DensityMap) {
        self.engine.sample_densities(corner, side, map);
    }

    /// Like [`Universe::sample_densities`], but under any rule, and the side may be 1. Each pixel gets
    /// a state that occurs in its square, and low ones are preferred. It is 0 only if all are.
    pub fn sample_states(&self, corner: Point, side: u64, map: &mut DensityMap) {
        self.engine.sample_states(corner, side, map);
    }

    /// Runs one generation. Returns `Ok(None)` if the budget ran out first; call again to continue.
    #[inline(always)]
    pub fn step(&mut self, budget: &mut TimeBudget) -> Result<Option<StepCounts>, StepError> {
        let Some(result) = self.advance(1, budget)? else { return Ok(None) };
        Ok(result.changes)
    }

    /// Like [`Universe::step`], for a caller that wants to go `distance` generations in all. The
    /// plane may then jump over many of them at once, but never past `distance`.
    #[inline(always)]
    pub fn advance(
        &mut self,
        distance: u64,
        budget: &mut TimeBudget,
    ) -> Result<Option<StepResult>, StepError> {
        let Universe { engine, switch, transition, memory_cap, .. } = self;
        let result = match switch {
            Some(switch) => switch.advance(engine, transition, *memory_cap, distance, budget)?,
            None if transition.has_phases() && transition.rule().writes_rows() => {
                if !self.surface.is_bounded() && self.bytes() > self.memory_cap {
                    return Err(StepError::OutOfMemory);
                }
                Some(self.write_row(budget)?.into())
            }
            None => Rc::get_mut(engine).expect("a board is not shared").advance(1, budget)?,
        };
        if let Some(result) = &result {
            self.transition.advance(result.generations);
        }
        Ok(result)
    }

    /// Returns the memory in use.
    pub fn bytes(&self) -> usize {
        self.engine.bytes() + self.switch.as_ref().map_or(0, EngineSwitch::bytes)
    }

    /// Estimates how many generations of an unfinished jump have been computed. It never falls.
    pub fn jump_progress(&self) -> u64 {
        self.engine.jump_progress()
    }

    /// Limits the plane's memory: past `bytes`, stepping fails. A board is limited by its size.
    pub fn set_memory_cap(&mut self, bytes: usize) {
        self.memory_cap = bytes;
    }

    /// Frees memory that is only kept for speed. Returns `false` if another call is needed.
    pub fn free_caches(&mut self) -> bool {
        self.engine_mut().free_caches()
    }

    #[cfg(test)]
    pub(crate) fn engine(&self) -> &dyn Engine {
        &*self.engine
    }

    #[cfg(test)]
    pub(crate) fn replace_engine(&mut self, engine: Box<dyn Engine>) {
        self.engine = engine.into();
    }

    #[cfg(test)]
    pub(crate) fn switch(&self) -> Option<&EngineSwitch> {
        self.switch.as_ref()
    }
}
