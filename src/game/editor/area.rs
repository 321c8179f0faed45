//! Areas and the cells in them. On a torus an area may reach past the edge and go on at the other side.

use crate::engine::Universe;
use crate::game::refusal::Refusal;
use crate::geometry::{Point, Rect, Surface, point, rect};

/// A selection is a list of cells, 16 bytes each.
pub const MOST_CELLS: usize = 2_000_000;
pub const TOO_MANY: Refusal = Refusal::SelectionTooLarge { most: MOST_CELLS };

/// The parts of an area as they lie on the surface, each with its corner's place within the area.
pub fn pieces(area: Rect, surface: Surface) -> impl Iterator<Item = (Rect, Point)> {
    let board = surface.rect();
    let wraps = matches!(surface, Surface::Torus(_));
    let start =
        if wraps { surface.locate(area.corner()).unwrap_or_default() } else { area.corner() };
    (0..if wraps { 4 } else { 1 }).filter_map(move |copy| {
        let corner = start - point(copy % 2 * board.width, copy / 2 * board.height);
        let piece = rect(corner.x, corner.y, area.width, area.height).intersection(board)?;
        Some((piece, piece.corner() - corner))
    })
}

/// Relative to the area's corner.
pub fn cells_within(area: Rect, universe: &Universe) -> Result<Vec<Point>, Refusal> {
    let mut cells = Vec::new();
    for (piece, offset) in pieces(area, universe.surface()) {
        let found = universe.list(piece, MOST_CELLS - cells.len()).ok_or(TOO_MANY)?;
        cells.extend(found.into_iter().map(|cell| cell - piece.corner() + offset));
    }
    Ok(cells)
}

/// Where a cell lies within an area, if it does.
pub fn place_within(area: Rect, surface: Surface, cell: Point) -> Option<Point> {
    let (piece, offset) = pieces(area, surface).find(|(piece, _)| piece.contains(cell))?;
    Some(cell - piece.corner() + offset)
}
