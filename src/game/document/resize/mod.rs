//! Takes cells from one surface to another.

mod seams;
mod window;

use crate::game::document::resize::seams::{crossings, laid_flat, opened_at};
use crate::game::document::resize::window::{fullest, sample};
use engine::Universe;
use patterns::Tree;
use rules::geometry::{Point, Rect, Surface, point};

pub struct Transferred {
    pub universe: Universe,
    /// Some cells have other coordinates now.
    pub has_moved: bool,
    /// All have moved by so much, around the edges if they were on a torus.
    pub shift: Option<Point>,
    /// Cells that were near each other across a seam have been parted.
    pub is_torn: bool,
}

/// The move that centres `area` on `board`.
pub fn centring_shift(area: Rect, board: Rect) -> Point {
    point((board.width - area.width) / 2, (board.height - area.height) / 2) - area.corner()
}

/// The same cells on another surface. They keep their coordinates, unless the size is new and moving
/// them saves some or keeps together what lies across a seam.
pub async fn transfer(universe: &Universe, surface: Surface) -> Transferred {
    let (before, board) = (universe.surface(), surface.rect());
    let place = async |cells: &Tree, has_moved, shift, is_torn| {
        let universe = Universe::build(cells, *universe.transition(), surface).await;
        Transferred { universe, has_moved, shift, is_torn }
    };
    let (cells, crossings) = (universe.store().await, crossings(universe).await);
    let is_torn = crossings.iter().any(|&(_, past)| surface.locate(past) != before.locate(past));
    let mut best = place(&cells, false, None, is_torn).await;
    let is_complete =
        |carried: &Transferred| carried.universe.population() == universe.population();
    if surface.size() == before.size() || (is_complete(&best) && !is_torn) {
        return best;
    }
    if let Some(flat) = laid_flat(universe, &crossings).await {
        let shift = best_shift(&flat.cells, board).await;
        let other = place(&flat.cells.moved(shift), true, None, !flat.is_whole && is_torn).await;
        if other.universe.population() >= best.universe.population() {
            best = other;
        }
    }
    if !is_complete(&best) {
        let (cells, shift) = match before {
            Surface::Torus(_) => best_part_of_a_torus(universe, &cells, board).await,
            _ => {
                let shift = best_shift(&cells, board).await;
                (cells.moved(shift), shift)
            }
        };
        let other = place(&cells, true, Some(shift), !crossings.is_empty()).await;
        if other.universe.population() > best.universe.population() {
            best = other;
        }
    }
    best
}

/// The move after which the board holds most of the cells.
async fn best_shift(cells: &Tree, board: Rect) -> Point {
    match cells.view().bounds() {
        Some(bounds) if board.covers(bounds) => Point::default(),
        Some(bounds) if bounds.fits_in(board) => centring_shift(bounds, board),
        _ => centring_shift(fullest(sample(cells).await, board).await, board),
    }
}

/// The cells, moved so that the board holds most of them, and that move. The part may lie across the seams.
async fn best_part_of_a_torus(universe: &Universe, cells: &Tree, board: Rect) -> (Tree, Point) {
    let (torus, mut points) = (universe.surface().rect(), sample(cells).await);
    let shrinks = point((board.width < torus.width).into(), (board.height < torus.height).into());
    for lap in [point(shrinks.x * torus.width, 0), point(0, shrinks.y * torus.height)] {
        if lap != Point::default() {
            points.extend(points.clone().into_iter().map(|cell| cell + lap));
        }
    }
    let shift = centring_shift(fullest(points, board).await, board);
    let cut = point(-shift.x * shrinks.x, -shift.y * shrinks.y);
    (opened_at(universe, cut).await.moved(shift), shift)
}
