//! A pattern that floats over the board until it is placed.

use super::SelectionAction;
use super::area::{TOO_MANY, cells_within, collect_cells, filter_map, split_at_seams};
use crate::game::board::check_fit;
use crate::game::document::LiveBoard;
use crate::game::protocol::GameError;
use engine::Universe;
use engine::random::{Amount, random_soup};
use patterns::Tree;
use rules::Lattice;
use rules::geometry::{Point, Rect, Size, Surface, point, rect};
use std::collections::BTreeSet;
use std::rc::Rc;

/// Cloning is cheap.
#[derive(Clone)]
pub struct Floating {
    /// The live cells, relative to the area's corner.
    pub cells: Rc<Vec<Point>>,
    pub area: Rect,
    /// Where the cells were picked up. A stamp or a paste has no source.
    pub source: Option<Rect>,
    /// The board's cells that it was lifted from. They die when it is placed.
    lifted_cells: Rc<Vec<Point>>,
    /// How far dead edges have pushed it aside. Turning it back undoes that.
    pushed: Point,
}

impl Floating {
    fn new(cells: Vec<Point>, area: Rect, source: Option<Rect>) -> Floating {
        let (lifted_cells, pushed) = Default::default();
        Floating { cells: cells.into(), area, source, lifted_cells, pushed }
    }

    pub async fn lift(area: Rect, universe: &Universe) -> Result<Floating, GameError> {
        let floating = Floating::new(cells_within(area, universe).await?, area, Some(area));
        let lifted_cells = floating.board_cells(universe.surface()).await.into();
        Ok(Floating { lifted_cells, ..floating })
    }

    /// Returns `None` for an empty pattern.
    pub async fn stamp(pattern: &Tree, surface: Surface) -> Result<Option<Floating>, GameError> {
        let Some(area) = pattern.as_quadtree().bounds() else { return Ok(None) };
        check_fit(area, surface.rect())?;
        Ok(Some(Floating::new(relative_cells(pattern, area).await?, area, None)))
    }

    /// Replaces its cells by random ones, at a density in parts per million.
    pub async fn filled(self, density: u32, seed: u64) -> Result<Floating, GameError> {
        let Rect { width, height, .. } = self.area;
        if density == 0 {
            return Ok(Floating { cells: Rc::default(), ..self });
        }
        if width.max(height) > (*Size::SIDES.end()).into() {
            return Err(TOO_MANY);
        }
        let soup = random_soup(width as u32, height as u32, Amount::Density(density), seed).await;
        let cells = relative_cells(&soup, rect(0, 0, width, height)).await?;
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
        let corners = [point(0, 0), point(width - 1, height - 1)];
        // Around hexagons the area would grow with every turn, so it shrinks to the cells.
        let outline = match lattice == Lattice::Hexagonal && !self.cells.is_empty() {
            true => &self.cells[..],
            false => &corners,
        };
        let outline = filter_map(outline, |cell| Some(moved(cell))).await;
        let frame = Rect::from_cells(&outline).unwrap_or_default();
        drop(outline);
        self.cells =
            filter_map(&self.cells, |cell| Some(moved(cell) - frame.corner())).await.into();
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

    /// Its live cells in the board's coordinates.
    async fn board_cells(&self, surface: Surface) -> Vec<Point> {
        filter_map(&self.cells, |cell| surface.locate(self.area.corner() + cell)).await
    }

    /// How many cells placing it may change.
    pub fn cell_count(&self) -> usize {
        self.cells.len() + self.lifted_cells.len()
    }

    /// Whether placing it is an edit at all.
    pub async fn changes_board(&self, universe: &Universe) -> Result<bool, GameError> {
        check_fit(self.area, universe.surface().rect())?;
        let cells = self.board_cells(universe.surface()).await;
        let alive = filter_map(&cells, |cell| universe.get(cell).then_some(cell)).await;
        let has_moved = !self.lifted_cells.is_empty() && *self.lifted_cells != cells;
        Ok(alive.len() < cells.len() || has_moved)
    }

    /// Returns what [`Self::place`] would, and leaves the board alone. This is for small pieces.
    pub async fn as_placed_on(&self, universe: &Universe) -> Floating {
        let lifted = BTreeSet::from_iter(self.lifted_cells.iter());
        let mut added = self.board_cells(universe.surface()).await;
        added.retain(|cell| !universe.get(*cell) || lifted.contains(cell));
        self.with_added(added)
    }

    /// The cells that placing it would invert. This is for small pieces.
    pub async fn inversions(&self, universe: &Universe) -> Vec<Point> {
        let placed = self.as_placed_on(universe).await;
        let [added, lifted] =
            [&placed, self].map(|piece| BTreeSet::from_iter(piece.lifted_cells.iter().copied()));
        Vec::from_iter(&added ^ &lifted)
    }

    /// Adds its cells to the board's. The result lifts off again without the cells that lay beneath.
    pub async fn place(&self, live: &mut LiveBoard) -> Floating {
        live.invert(&self.lifted_cells).await;
        let cells = self.board_cells(live.universe().surface()).await;
        let added = filter_map(&cells, |cell| (!live.universe().get(cell)).then_some(cell)).await;
        live.invert(&added).await;
        self.with_added(added)
    }

    fn with_added(&self, added: Vec<Point>) -> Floating {
        Floating { source: Some(self.area), lifted_cells: added.into(), ..self.clone() }
    }
}

/// The tree's cells within an area, relative to its corner.
async fn relative_cells(tree: &Tree, area: Rect) -> Result<Vec<Point>, GameError> {
    let (mut cells, shift) = (Vec::new(), Point::default() - area.corner());
    collect_cells(&|part, max| tree.as_quadtree().list(part, max), area, shift, &mut cells).await?;
    Ok(cells)
}
