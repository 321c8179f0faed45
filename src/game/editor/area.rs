//! Areas and the cells in them. On a torus an area may reach past the edge and go on at the other side.

use crate::game::protocol::error::GameError;
use engine::Universe;
use pausable::spend;
use rules::geometry::{Point, Rect, Surface, point, rect};

/// A selection is a list of cells, 16 bytes each.
pub const MAX_CELLS: usize = 2_000_000;
pub const TOO_MANY: GameError = GameError::SelectionTooLarge { most: MAX_CELLS };
/// How many cells are handled between two chances to pause.
pub const CHUNK_SIZE: usize = 20_000;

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

/// Lists the cells of an area, or gives `None` if there are more than so many.
pub type List<'a> = &'a dyn Fn(Rect, usize) -> Option<Vec<Point>>;

/// Adds the cells of an area, moved by `shift`. It halves the area until each part is quick to list.
pub async fn gather(
    list: List<'_>,
    area: Rect,
    shift: Point,
    cells: &mut Vec<Point>,
) -> Result<(), GameError> {
    let mut parts = vec![area];
    while let Some(part @ Rect { x, y, width, height }) = parts.pop() {
        let found = list(part, CHUNK_SIZE);
        spend(30 * found.as_ref().map_or(CHUNK_SIZE, Vec::len) as u64).await;
        match found {
            Some(found) if cells.len() + found.len() > MAX_CELLS => return Err(TOO_MANY),
            Some(found) => cells.extend(found.into_iter().map(|cell| cell + shift)),
            None if height > width => parts.extend([
                rect(x, y + height / 2, width, height - height / 2),
                rect(x, y, width, height / 2),
            ]),
            None => parts.extend([
                rect(x + width / 2, y, width - width / 2, height),
                rect(x, y, width / 2, height),
            ]),
        }
    }
    Ok(())
}

/// Relative to the area's corner.
pub async fn cells_within(area: Rect, universe: &Universe) -> Result<Vec<Point>, GameError> {
    let mut cells = Vec::new();
    for (piece, offset) in pieces(area, universe.surface()) {
        gather(&|part, most| universe.list(part, most), piece, offset - piece.corner(), &mut cells)
            .await?;
    }
    Ok(cells)
}

/// What `change` makes of each cell.
pub async fn mapped(cells: &[Point], change: impl Fn(Point) -> Option<Point>) -> Vec<Point> {
    let mut changed = Vec::with_capacity(cells.len());
    for portion in cells.chunks(CHUNK_SIZE / 10) {
        changed.extend(portion.iter().filter_map(|&cell| change(cell)));
        spend(100 * portion.len() as u64).await;
    }
    changed
}

/// Where a cell lies within an area, if it does.
pub fn place_within(area: Rect, surface: Surface, cell: Point) -> Option<Point> {
    let (piece, offset) = pieces(area, surface).find(|(piece, _)| piece.contains(cell))?;
    Some(cell - piece.corner() + offset)
}
