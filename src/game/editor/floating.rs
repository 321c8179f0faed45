//! A pattern that floats over the board until it is placed.

use super::SelectionAction;
use super::area::{TOO_MANY, cells_within, collect_cells, filter_map, split_at_seams};
use crate::game::board::check_fit;
use crate::game::document::{LiveBoard, convert_states};
use crate::game::protocol::GameError;
use engine::Universe;
use engine::random::{Amount, random_soup};
use patterns::{Pattern, Tree};
use rules::geometry::{Cell, Point, Rect, Size, Surface, point, rect};
use rules::{Lattice, Rule, State};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Cloning is cheap.
#[derive(Clone)]
pub struct Floating {
    /// The occupied cells, relative to the area's corner.
    pub cells: Rc<Vec<Cell>>,
    pub area: Rect,
    /// Where the cells were picked up. A stamp or a paste has no source.
    pub source: Option<Rect>,
    /// The board's cells that it was lifted from, with the states that they get when it is placed.
    lifted_cells: Rc<Vec<Cell>>,
    /// How far dead edges have pushed it aside. Turning it back undoes that.
    pushed: Point,
}

impl Floating {
    fn new(cells: Vec<Cell>, area: Rect, source: Option<Rect>) -> Floating {
        let (lifted_cells, pushed) = Default::default();
        Floating { cells: cells.into(), area, source, lifted_cells, pushed }
    }

    pub async fn lift(area: Rect, universe: &Universe) -> Result<Floating, GameError> {
        let floating = Floating::new(cells_within(area, universe).await?, area, Some(area));
        let lifted_cells = floating.board_cells(universe.surface()).await;
        let lifted_cells =
            filter_map(&lifted_cells, |cell| Some(Cell { state: 0, ..cell })).await.into();
        Ok(Floating { lifted_cells, ..floating })
    }

    /// Returns `None` for an empty pattern.
    pub async fn stamp(
        pattern: &Pattern,
        rule: &Rule,
        surface: Surface,
    ) -> Result<Option<Floating>, GameError> {
        let pattern = &convert_states(pattern.cells.clone(), pattern.rule.as_ref(), rule).await;
        let Some(area) = pattern.as_quadtree().bounds() else { return Ok(None) };
        check_fit(area, surface.rect())?;
        Ok(Some(Floating::new(relative_cells(pattern, area).await?, area, None)))
    }

    /// Replaces its cells by random ones in one state, at a density in parts per million.
    pub async fn filled(
        self,
        state: State,
        density: u32,
        seed: u64,
    ) -> Result<Floating, GameError> {
        let Rect { width, height, .. } = self.area;
        if density == 0 || state == 0 {
            return Ok(Floating { cells: Rc::default(), ..self });
        }
        if width.max(height) > (*Size::SIDES.end()).into() {
            return Err(TOO_MANY);
        }
        let soup = random_soup(width as u32, height as u32, Amount::Density(density), seed).await;
        let mut cells = relative_cells(&soup, rect(0, 0, width, height)).await?;
        cells.iter_mut().for_each(|cell| cell.state = state);
        Ok(Floating { cells: cells.into(), ..self })
    }

    /// Rotates, mirrors or flips it about its centre. Hexagons rotate by a sixth of a turn.
    pub async fn transformed(
        mut self,
        action: SelectionAction,
        lattice: Lattice,
        surface: Surface,
    ) -> Floating {
        let Rect { x, y, width, height } = self.area.translate(Point::default() - self.pushed);
        let [turn, mirror] = lattice.rotation_and_reflection();
        let moved = |cell: Point| match action {
            SelectionAction::Rotate => turn.apply(cell),
            SelectionAction::Mirror => mirror.apply(cell),
            _ => mirror.apply(cell) * -1,
        };
        let corners = [point(0, 0), point(width - 1, height - 1)].map(|at| Cell { at, state: 1 });
        // Around hexagons the area would grow with every turn, so it shrinks to the cells.
        let outline = match lattice == Lattice::Hexagonal && !self.cells.is_empty() {
            true => &self.cells[..],
            false => &corners,
        };
        let outline = filter_map(outline, |cell| Some(moved(cell.at))).await;
        let frame = Rect::from_cells(&outline).unwrap_or_default();
        drop(outline);
        self.cells = filter_map(&self.cells, |cell| {
            Some(Cell { at: moved(cell.at) - frame.corner(), ..cell })
        })
        .await
        .into();
        if action == SelectionAction::Rotate || lattice == Lattice::Hexagonal {
            let (spare_x, spare_y) = (width - frame.width, height - frame.height);
            let wanted = rect(x + spare_x / 2, y + spare_y / 2, frame.width, frame.height);
            self.area = wanted;
            self.move_to(wanted.corner(), surface);
            self.pushed = self.area.corner() - wanted.corner();
        }
        self
    }

    /// The offset at which the pointer holds it, which is its centre.
    pub fn anchor(&self) -> Point {
        self.area.centre() - self.area.corner()
    }

    /// Only a torus lets it cross an edge, so that placing it loses no cell.
    pub fn move_to(&mut self, corner: Point, surface: Surface) {
        let (area, board) = (&mut self.area, surface.rect());
        (area.x, area.y) = (corner.x, corner.y);
        self.pushed = Point::default();
        if !matches!(surface, Surface::Torus(_)) {
            area.x = area.x.min(board.right() - area.width).max(board.x);
            area.y = area.y.min(board.bottom() - area.height).max(board.y);
        }
    }

    /// Moves it to `centre`, or to the nearest place in view where it touches no live cell.
    pub fn move_near(&mut self, centre: Point, view: Rect, universe: &Universe) {
        const STEPS: [i64; 7] = [0, 1, -1, 2, -2, 3, -3];
        let (surface, corner) = (universe.surface(), centre - self.anchor());
        let view = view.intersection(surface.rect()).unwrap_or(view);
        let steps = STEPS.iter().flat_map(|&y| STEPS.iter().map(move |&x| point(x, y)));
        let Rect { width, height, .. } = self.area;
        let places = steps.map(|step| {
            rect(corner.x + step.x * (width + 3), corner.y + step.y * (height + 3), width, height)
        });
        let is_free = |place: &Rect| {
            split_at_seams(place.expand(2), surface)
                .all(|(part, _)| universe.list(part, 0).is_some())
        };
        let free = places.filter(|&place| view.covers(place)).find(is_free);
        self.move_to(free.map_or(corner, Rect::corner), surface);
    }

    /// Its cells in the board's coordinates.
    async fn board_cells(&self, surface: Surface) -> Vec<Cell> {
        let place =
            |cell: Cell| Some(Cell { at: surface.locate(self.area.corner() + cell.at)?, ..cell });
        filter_map(&self.cells, place).await
    }

    /// How many cells placing it may change.
    pub fn cell_count(&self) -> usize {
        self.cells.len() + self.lifted_cells.len()
    }

    /// Whether placing it is an edit at all.
    pub async fn changes_board(&self, universe: &Universe) -> Result<bool, GameError> {
        check_fit(self.area, universe.surface().rect())?;
        let cells = self.board_cells(universe.surface()).await;
        let covered = filter_map(&cells, |cell| covered_by(cell, universe.state(cell.at))).await;
        let position = |cell: &Cell| cell.at;
        let has_moved = !self.lifted_cells.iter().map(position).eq(cells.iter().map(position));
        Ok(!covered.is_empty() || has_moved && !self.lifted_cells.is_empty())
    }

    /// Returns what [`Self::place`] would, and leaves the board alone. This is for small pieces.
    pub async fn as_placed_on(&self, universe: &Universe) -> Floating {
        let lifted =
            BTreeMap::from_iter(self.lifted_cells.iter().map(|cell| (cell.at, cell.state)));
        let beneath = |at: Point| lifted.get(&at).copied().unwrap_or_else(|| universe.state(at));
        let cells = self.board_cells(universe.surface()).await;
        self.with_covered(filter_map(&cells, |cell| covered_by(cell, beneath(cell.at))).await)
    }

    /// The cells that placing it would change, with their new states. This is for small pieces.
    pub async fn changes(&self, universe: &Universe) -> Vec<Cell> {
        let (cells, mut states) = (self.board_cells(universe.surface()).await, BTreeMap::new());
        states.extend(self.lifted_cells.iter().chain(&cells).map(|cell| (cell.at, cell.state)));
        let all = states.into_iter().map(|(at, state)| Cell { at, state });
        all.filter(|cell| universe.state(cell.at) != cell.state).collect()
    }

    /// Adds its cells to the board's. The result lifts off again without the cells that lay beneath.
    pub async fn place(&self, live: &mut LiveBoard) -> Floating {
        live.set(&self.lifted_cells).await;
        let cells = self.board_cells(live.universe().surface()).await;
        let covered =
            filter_map(&cells, |cell| covered_by(cell, live.universe().state(cell.at))).await;
        live.set(&cells).await;
        self.with_covered(covered)
    }

    fn with_covered(&self, covered: Vec<Cell>) -> Floating {
        Floating { source: Some(self.area), lifted_cells: covered.into(), ..self.clone() }
    }
}

/// Returns the cell with the state that lies beneath it, if that is another.
fn covered_by(cell: Cell, beneath: State) -> Option<Cell> {
    (cell.state != beneath).then_some(Cell { state: beneath, ..cell })
}

/// The tree's cells within an area, relative to its corner.
async fn relative_cells(tree: &Tree, area: Rect) -> Result<Vec<Cell>, GameError> {
    let (mut cells, shift) = (Vec::new(), Point::default() - area.corner());
    collect_cells(&|part, max| tree.list_cells(part, max), area, shift, &mut cells).await?;
    Ok(cells)
}
