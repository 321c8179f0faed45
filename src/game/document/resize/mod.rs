//! Transfers cells from one surface to another, and loses as few as it can.

mod seams;
mod window;

use crate::game::document::resize::seams::{crossings, cut_open, flatten_board};
use crate::game::document::resize::window::{densest_window, sample};
use engine::Universe;
use patterns::Tree;
use rules::geometry::{Point, Rect, Surface, point};

pub struct Transferred {
    pub universe: Universe,
    /// Some cells have other coordinates now.
    pub has_moved: bool,
    /// All cells have moved by this shift, around the edges if they were on a torus.
    pub shift: Option<Point>,
    /// Cells that were near each other across a seam have been parted.
    pub is_torn: bool,
}

/// The shift that centres `area` on `board`.
pub fn centring_shift(area: Rect, board: Rect) -> Point {
    point((board.width - area.width) / 2, (board.height - area.height) / 2) - area.corner()
}

/// The cells keep their coordinates, unless the size is new and moving them saves some, or keeps
/// together what lies across a seam.
pub async fn transfer(universe: &Universe, surface: Surface) -> Transferred {
    let (before, board) = (universe.surface(), surface.rect());
    let place = async |cells: &Tree, has_moved, shift, is_torn| {
        let universe = Universe::build(cells, universe.transition(), surface).await;
        Transferred { universe, has_moved, shift, is_torn }
    };
    let (cells, crossings) = (universe.to_tree().await, crossings(universe).await);
    let is_torn = crossings.iter().any(|&(_, past)| surface.locate(past) != before.locate(past));
    let mut best = place(&cells, false, None, is_torn).await;
    let is_complete = |transferred: &Transferred| {
        transferred.universe.occupied_count() == universe.occupied_count()
    };
    if surface.size() == before.size() || (is_complete(&best) && !is_torn) {
        return best;
    }
    if let Some(flat) = flatten_board(universe, &crossings).await {
        let shift = best_shift(&flat.cells, board).await;
        let other =
            place(&flat.cells.translate(shift), true, None, !flat.is_whole && is_torn).await;
        if other.universe.occupied_count() >= best.universe.occupied_count() {
            best = other;
        }
    }
    if !is_complete(&best) {
        let (cells, shift) = match before {
            Surface::Torus(_) => best_part_of_torus(universe, &cells, board).await,
            _ => {
                let shift = best_shift(&cells, board).await;
                (cells.translate(shift), shift)
            }
        };
        let other = place(&cells, true, Some(shift), !crossings.is_empty()).await;
        if other.universe.occupied_count() > best.universe.occupied_count() {
            best = other;
        }
    }
    best
}

/// The shift after which the board holds the most cells.
async fn best_shift(cells: &Tree, board: Rect) -> Point {
    match cells.as_quadtree().bounds() {
        Some(bounds) if board.covers(bounds) => Point::default(),
        Some(bounds) if bounds.fits_in(board) => centring_shift(bounds, board),
        _ => centring_shift(densest_window(sample(cells).await, board).await, board),
    }
}

/// Works like [`best_shift`], but the best part may lie across the seams. Returns the moved cells too.
async fn best_part_of_torus(universe: &Universe, cells: &Tree, board: Rect) -> (Tree, Point) {
    let (torus, mut points) = (universe.surface().rect(), sample(cells).await);
    let shrinks = point((board.width < torus.width).into(), (board.height < torus.height).into());
    for period in [point(shrinks.x * torus.width, 0), point(0, shrinks.y * torus.height)] {
        if period != Point::default() {
            points.extend(points.clone().into_iter().map(|cell| cell + period));
        }
    }
    let shift = centring_shift(densest_window(points, board).await, board);
    let cut = point(-shift.x * shrinks.x, -shift.y * shrinks.y);
    (cut_open(universe, cut).await.translate(shift), shift)
}
