//! Areas and the cells in them. On a torus an area may reach past the edge and go on at the other side.

use crate::game::protocol::GameError;
use engine::Universe;
use pausable::spend;
use rules::geometry::{Cell, Point, Rect, Surface, point, rect};

/// A selection is a list of cells, of 24 bytes each.
const MAX_CELLS: usize = 2_000_000;
pub const TOO_MANY: GameError = GameError::SelectionTooLarge { max: MAX_CELLS };
/// How many cells are listed between two chances to pause.
const CHUNK_SIZE: usize = 20_000;

/// The parts of an area as they lie on the surface, each with its corner's offset within the area.
pub fn split_at_seams(area: Rect, surface: Surface) -> impl Iterator<Item = (Rect, Point)> {
    let board = surface.rect();
    let wraps = matches!(surface, Surface::Torus(_));
    let start =
        if wraps { surface.locate(area.corner()).unwrap_or_default() } else { area.corner() };
    (0..if wraps { 4 } else { 1 }).filter_map(move |copy| {
        let corner = start - point(copy % 2 * board.width, copy / 2 * board.height);
        let part = rect(corner.x, corner.y, area.width, area.height).intersection(board)?;
        Some((part, part.corner() - corner))
    })
}

/// Returns a cell's offset within an area, or `None` if it lies outside.
pub fn offset_within(area: Rect, surface: Surface, cell: Point) -> Option<Point> {
    let (part, offset) = split_at_seams(area, surface).find(|(part, _)| part.contains(cell))?;
    Some(cell - part.corner() + offset)
}

/// Adds the cells of an area to `cells`, moved by `shift`. `list` returns `None` for a part with
/// more cells than it is asked for, and that part is then halved.
pub async fn collect_cells(
    list: &dyn Fn(Rect, usize) -> Option<Vec<Cell>>,
    area: Rect,
    shift: Point,
    cells: &mut Vec<Cell>,
) -> Result<(), GameError> {
    let mut parts = vec![area];
    while let Some(part @ Rect { x, y, width, height }) = parts.pop() {
        let found = list(part, CHUNK_SIZE);
        spend(30 * found.as_ref().map_or(CHUNK_SIZE, Vec::len) as u64).await;
        match found {
            Some(found) if cells.len() + found.len() > MAX_CELLS => return Err(TOO_MANY),
            Some(found) => {
                cells.extend(found.into_iter().map(|cell| Cell { at: cell.at + shift, ..cell }))
            }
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

/// The occupied cells of an area, relative to its corner.
pub async fn cells_within(area: Rect, universe: &Universe) -> Result<Vec<Cell>, GameError> {
    let mut cells = Vec::new();
    let list = |part, max| universe.list_cells(part, max);
    for (part, offset) in split_at_seams(area, universe.surface()) {
        collect_cells(&list, part, offset - part.corner(), &mut cells).await?;
    }
    Ok(cells)
}

/// Works like `Iterator::filter_map`, with pauses.
pub async fn filter_map<T>(cells: &[Cell], change: impl Fn(Cell) -> Option<T>) -> Vec<T> {
    let mut changed = Vec::with_capacity(cells.len());
    for chunk in cells.chunks(CHUNK_SIZE / 10) {
        changed.extend(chunk.iter().filter_map(|&cell| change(cell)));
        spend(100 * chunk.len() as u64).await;
    }
    changed
}
