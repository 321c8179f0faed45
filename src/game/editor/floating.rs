//! A pattern that floats over the board until it is placed.

use super::area::{cells_within, place_within};
use crate::engine::Universe;
use crate::game::command::SelectionAction;
use crate::game::refusal::Refusal;
use crate::game::starts::check_fit;
use crate::geometry::{Point, Rect, Surface, point, rect};

pub struct Floating {
    /// Relative to the area's corner.
    pub cells: Vec<Point>,
    pub area: Rect,
    /// Where the cells were picked up. They stay there until they are placed.
    pub source: Option<Rect>,
}

impl Floating {
    pub fn transform(&mut self, action: SelectionAction) {
        let Rect { x, y, width, height } = self.area;
        for cell in &mut self.cells {
            *cell = match action {
                SelectionAction::Rotate => point(height - 1 - cell.y, cell.x),
                SelectionAction::Mirror => point(width - 1 - cell.x, cell.y),
                _ => point(cell.x, height - 1 - cell.y),
            };
        }
        if action == SelectionAction::Rotate {
            self.area = rect(x + (width - height) / 2, y + (height - width) / 2, height, width);
        }
    }

    /// It hangs from the pointer by its middle.
    pub fn grip(&self) -> Point {
        self.area.centre() - self.area.corner()
    }

    /// Dead edges hold it back, so that placing it loses no cell.
    pub fn move_to(&mut self, corner: Point, surface: Surface) {
        let (area, board) = (&mut self.area, surface.rect());
        (area.x, area.y) = (corner.x, corner.y);
        if !matches!(surface, Surface::Torus(_)) {
            area.x = area.x.min(board.right() - area.width).max(board.x);
            area.y = area.y.min(board.bottom() - area.height).max(board.y);
        }
    }

    /// The cells to invert in order to empty the source, and then add these to what is there.
    pub fn into_inversions(self, universe: &Universe) -> Result<Vec<Point>, Refusal> {
        let (Floating { cells, area, source }, surface) = (self, universe.surface());
        check_fit(area, surface.rect())?;
        let on_board = |area: Rect, cell: Point| surface.locate(area.corner() + cell);
        let mut inverted = Vec::new();
        if let Some(source) = source {
            let taken = cells_within(source, universe)?;
            if source == area && taken == cells {
                return Ok(inverted);
            }
            inverted.extend(taken.into_iter().filter_map(|cell| on_board(source, cell)));
        }
        let is_emptied =
            |cell| source.is_some_and(|source| place_within(source, surface, cell).is_some());
        let added = cells.into_iter().filter_map(|cell| on_board(area, cell));
        inverted.extend(added.filter(|&cell| is_emptied(cell) || !universe.get(cell)));
        Ok(inverted)
    }
}
