//! The cell under the pointer or the keyboard's cursor, whichever moved last.

use render::Camera;
use rules::geometry::{Point, Rect, Surface};

#[derive(Default)]
pub struct Cursor {
    cell: Option<Point>,
    /// The keyboard moved last, so the cursor is drawn.
    is_shown: bool,
    /// Where the cursor was when the pointer left, so that it does not start over.
    last_cell: Option<Point>,
}

impl Cursor {
    pub fn cell(&self) -> Option<Point> {
        self.cell
    }

    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub fn point_at(&mut self, cell: Option<Point>, is_shown: bool) {
        *self = Cursor { cell, is_shown, last_cell: cell.or(self.last_cell) };
    }

    /// Call this when the board has another surface.
    pub fn forget_cells(&mut self) {
        (self.cell, self.last_cell) = (None, None);
    }

    /// Where the keyboard acts: the last cell pointed at if it is in view, else the view's middle.
    pub fn position(&self, camera: &Camera, surface: Surface) -> Point {
        let middle = surface.locate(camera.cell_at(camera.centre())).unwrap_or_default();
        self.last_cell
            .filter(|&cell| camera.shows(Rect::from_corners(cell, cell)))
            .unwrap_or(middle)
    }
}
