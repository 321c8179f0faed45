//! A pattern that floats over the board until it is placed.

use super::area::{TOO_MANY, cells_within, gather, mapped, pieces};
use crate::game::board::new_board::check_fit;
use crate::game::document::LiveBoard;
use crate::game::protocol::command::SelectionAction;
use crate::game::protocol::error::GameError;
use engine::Universe;
use engine::random::{Amount, scatter};
use patterns::Tree;
use rules::Lattice;
use rules::geometry::{Point, Rect, Size, Surface, point, rect};
use std::collections::BTreeSet;
use std::rc::Rc;

/// Cloning is cheap.
#[derive(Clone)]
pub struct Floating {
    /// Relative to the area's corner.
    pub cells: Rc<Vec<Point>>,
    pub area: Rect,
    /// Where the cells were picked up.
    pub source: Option<Rect>,
    /// The board's cells that go when it is placed.
    taken: Rc<Vec<Point>>,
    /// How far dead edges have pushed it aside. Turning it back undoes that.
    pushed: Point,
}

impl Floating {
    pub async fn lift(area: Rect, universe: &Universe) -> Result<Floating, GameError> {
        let cells = Rc::new(cells_within(area, universe).await?);
        let (source, taken, pushed) = (Some(area), Rc::default(), Point::default());
        let floating = Floating { cells, area, source, taken, pushed };
        Ok(Floating { taken: floating.on_board(universe.surface()).await.into(), ..floating })
    }

    /// An empty pattern gives nothing.
    pub async fn stamp(pattern: &Tree, surface: Surface) -> Result<Option<Floating>, GameError> {
        let Some(area) = pattern.view().bounds() else { return Ok(None) };
        check_fit(area, surface.rect())?;
        let (cells, taken) = (listed(pattern, area).await?, Rc::default());
        Ok(Some(Floating { cells, area, source: None, taken, pushed: Point::default() }))
    }

    /// With random cells in place of its own, at a density in parts per million.
    pub async fn filled(self, density: u32, seed: u64) -> Result<Floating, GameError> {
        let Rect { width, height, .. } = self.area;
        let cells = match density {
            0 => Rc::default(),
            _ if width.max(height) > (*Size::SIDES.end()).into() => return Err(TOO_MANY),
            _ => {
                let soup =
                    scatter(width as u32, height as u32, Amount::Density(density), seed).await;
                listed(&soup, rect(0, 0, width, height)).await?
            }
        };
        Ok(Floating { cells, ..self })
    }

    /// Hexagons turn by a sixth.
    pub async fn transformed(
        mut self,
        action: SelectionAction,
        lattice: Lattice,
        surface: Surface,
    ) -> Floating {
        let Rect { x, y, width, height } = self.area.moved(Point::default() - self.pushed);
        let [turn, mirror] = lattice.turn_and_mirror();
        let moved = |cell: Point| match action {
            SelectionAction::Rotate => turn.of(cell),
            SelectionAction::Mirror => mirror.of(cell),
            _ => mirror.of(cell) * -1,
        };
        let corners = [point(0, 0), point(width - 1, height - 1)];
        // Around hexagons, the area would grow with every turn.
        let kept = match lattice == Lattice::Hexagonal && !self.cells.is_empty() {
            true => &self.cells[..],
            false => &corners,
        };
        let frame = Rect::around(&mapped(kept, |cell| Some(moved(cell))).await).unwrap_or_default();
        self.cells = mapped(&self.cells, |cell| Some(moved(cell) - frame.corner())).await.into();
        if action == SelectionAction::Rotate || lattice == Lattice::Hexagonal {
            let (spare_x, spare_y) = (width - frame.width, height - frame.height);
            let wanted = rect(x + spare_x / 2, y + spare_y / 2, frame.width, frame.height);
            self.area = wanted;
            self.move_to(wanted.corner(), surface);
            self.pushed = self.area.corner() - wanted.corner();
        }
        self
    }

    /// It hangs from the pointer by its middle.
    pub fn anchor(&self) -> Point {
        self.area.centre() - self.area.corner()
    }

    /// Dead edges hold it back, so that placing it loses no cell.
    pub fn move_to(&mut self, corner: Point, surface: Surface) {
        let (area, board) = (&mut self.area, surface.rect());
        (area.x, area.y, self.pushed) = (corner.x, corner.y, Point::default());
        if !matches!(surface, Surface::Torus(_)) {
            area.x = area.x.min(board.right() - area.width).max(board.x);
            area.y = area.y.min(board.bottom() - area.height).max(board.y);
        }
    }

    /// To `centre`, or to a place near it and in view where it touches no live cell.
    pub fn move_near(&mut self, centre: Point, view: Rect, universe: &Universe) {
        const STEPS: [i64; 7] = [0, 1, -1, 2, -2, 3, -3];
        let (surface, corner) = (universe.surface(), centre - self.anchor());
        let view = view.intersection(surface.rect()).unwrap_or(view);
        // From the middle outwards.
        let steps = STEPS.iter().flat_map(|&y| STEPS.iter().map(move |&x| point(x, y)));
        let Rect { width, height, .. } = self.area;
        let places = steps.map(|step| {
            rect(corner.x + step.x * (width + 3), corner.y + step.y * (height + 3), width, height)
        });
        let is_free = |place: &Rect| {
            pieces(place.grown(2), surface).all(|(piece, _)| universe.list(piece, 0).is_some())
        };
        let free = places.filter(|&place| view.covers(place)).find(is_free);
        self.move_to(free.map_or(corner, Rect::corner), surface);
    }

    async fn on_board(&self, surface: Surface) -> Vec<Point> {
        mapped(&self.cells, |cell| surface.locate(self.area.corner() + cell)).await
    }

    /// How many cells placing it may change.
    pub fn cell_count(&self) -> usize {
        self.cells.len() + self.taken.len()
    }

    /// Whether placing it is an edit at all.
    pub async fn changes(&self, universe: &Universe) -> Result<bool, GameError> {
        check_fit(self.area, universe.surface().rect())?;
        let cells = self.on_board(universe.surface()).await;
        let (alive, taken) =
            (mapped(&cells, |cell| universe.get(cell).then_some(cell)).await, &self.taken);
        Ok(alive.len() < cells.len() || !(taken.is_empty() || **taken == cells))
    }

    /// The cells that placing it would invert.
    pub async fn inversions(&self, universe: &Universe) -> Vec<Point> {
        let taken = BTreeSet::from_iter(self.taken.iter().copied());
        let mut added = BTreeSet::from_iter(self.on_board(universe.surface()).await);
        added.retain(|&cell| !universe.get(cell) || taken.contains(&cell));
        Vec::from_iter(&added ^ &taken)
    }

    /// Adds its cells to the board's. The result lifts off again without the cells that lay beneath.
    pub async fn place(self, live: &mut LiveBoard) -> Floating {
        live.invert(&self.taken).await;
        let cells = self.on_board(live.universe().surface()).await;
        let added = mapped(&cells, |cell| (!live.universe().get(cell)).then_some(cell)).await;
        live.invert(&added).await;
        Floating { source: Some(self.area), taken: added.into(), ..self }
    }
}

/// Relative to the area's corner.
async fn listed(tree: &Tree, area: Rect) -> Result<Rc<Vec<Point>>, GameError> {
    let mut cells = Vec::new();
    gather(
        &|part, most| tree.view().list(part, most),
        area,
        Point::default() - area.corner(),
        &mut cells,
    )
    .await?;
    Ok(cells.into())
}
