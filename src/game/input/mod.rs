//! Pointers and keys on the board.

mod keyboard;
mod pointer;
mod viewing;

pub use keyboard::Modifiers;
pub use pointer::Contact;

use super::Game;
use super::settings::{Mode, Tool};
use crate::geometry::{Point, Surface};
use crate::render::Pixel;
use pointer::Gesture;

/// A small set of cells, by row, then column.
#[derive(Clone, Default)]
pub struct CellSet(Vec<Point>);

impl CellSet {
    pub fn contains(&self, cell: Point) -> bool {
        self.0.binary_search(&cell).is_ok()
    }

    /// Says whether the cell is new.
    pub fn insert(&mut self, cell: Point) -> bool {
        self.0.binary_search(&cell).map_err(|index| self.0.insert(index, cell)).is_err()
    }

    pub fn toggle(&mut self, cell: Point) {
        match self.0.binary_search(&cell) {
            Ok(index) => drop(self.0.remove(index)),
            Err(index) => self.0.insert(index, cell),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Point> {
        self.0.iter().copied()
    }
}

#[derive(Default)]
pub struct Input {
    /// The cell under the pointer or the keyboard's cursor, whichever moved last.
    pub cell: Option<Point>,
    /// The keyboard moved last, so the cursor is drawn.
    pub shows_cursor: bool,
    /// Where the cursor was when the pointer left, so that it does not start over.
    last_cell: Option<Point>,
    /// A selection made with Shift and the arrows: its fixed corner and its moving one.
    stretch: Option<(Point, Point)>,
    contacts: Vec<(i32, Pixel)>,
    gesture: Option<Gesture>,
}

impl Input {
    pub fn drop_gesture(&mut self) {
        (self.gesture, self.stretch) = (None, None);
    }

    pub fn forget_cells(&mut self) {
        (self.cell, self.last_cell) = (None, None);
    }

    pub fn hold_at(&mut self, position: Point, surface: Surface) {
        self.point_at(surface.locate(position));
    }

    fn point_at(&mut self, cell: Option<Point>) {
        (self.cell, self.last_cell) = (cell, cell.or(self.last_cell));
    }
}

impl Game {
    /// Whether a pattern floats and needs buttons to place it. A selection that is being dragged
    /// does not, and their bar would move the board under the pointer.
    pub(super) fn waits_for_placing(&self) -> bool {
        self.floating.is_some()
            && !matches!(self.input.gesture, Some(Gesture::Carry { lifted: true, .. }))
    }

    /// Where the keyboard acts: the last cell pointed at if it is in view, else the view's middle.
    pub(super) fn cursor_cell(&self) -> Point {
        let middle =
            self.surface().locate(self.camera.cell_at(self.camera.centre())).unwrap_or_default();
        self.input.last_cell.filter(|&cell| self.camera.visible().contains(cell)).unwrap_or(middle)
    }

    /// Marks cells or applies the drawing tool to them. `recorded` says whether this stroke has
    /// its undo step yet.
    fn touch_cells(&mut self, mut cells: Vec<Point>, recorded: &mut bool) {
        if self.mode == Mode::Predict {
            // While an answer is shown, pointing explains and does not mark.
            if self.prediction.answer.is_none() {
                cells.into_iter().for_each(|cell| self.prediction.marks.toggle(cell));
            }
            return;
        }
        cells.retain(|&cell| match self.tool {
            Tool::Draw => !self.run.universe.get(cell),
            Tool::Erase => self.run.universe.get(cell),
            _ => true,
        });
        if cells.is_empty() {
            return;
        }
        if !std::mem::replace(recorded, true) {
            self.remember();
        }
        self.selection = None;
        self.invert(cells);
    }

    pub(super) fn enter_edit_mode(&mut self) {
        self.pause();
        self.set_mode(Mode::Edit);
        // The plane must not jump under the user's hand when a bar appears and resizes the canvas.
        self.fitted = !self.camera.can_pan();
    }
}
