//! The tool, the selection, and the pattern that floats.

pub mod area;
pub mod floating;
pub mod selection;
#[cfg(test)]
mod tests;

pub use crate::game::editor::area::{cells_within, pieces, place_within};
pub use crate::game::editor::floating::Floating;

use crate::game::display::settings::Tool;
use crate::game::history::History;
use engine::Universe;
use rules::geometry::{Point, Rect, Size, Surface};

#[derive(Default)]
pub struct Editor {
    /// Nothing until the user has chosen one.
    chosen_tool: Option<Tool>,
    selection: Option<Rect>,
    /// The selection's own cells, after it was moved or turned onto others.
    placed: Option<Floating>,
    floating: Option<Floating>,
    /// The middle to which the floating pattern returns when the mouse leaves the board.
    resting_place: Option<Point>,
    /// A selection made with Shift and the arrows: its fixed corner and its moving one.
    extend_selection: Option<(Point, Point)>,
    /// The latest stroke has changed cells, and so has an undo step.
    stroke_has_undo_step: bool,
    /// Editing began with a click or a tap on the board, and nobody has asked for it since.
    pub is_implicit: bool,
    /// A selection has gone to the clipboard, so a paste is likely to be that piece.
    pub has_copied: bool,
}

impl Editor {
    /// While there is a selection, any tool that would draw through it gives way to Select.
    pub fn tool(&self) -> Tool {
        match self.chosen_tool {
            Some(Tool::Pan) => Tool::Pan,
            _ if self.selection.is_some() => Tool::Select,
            chosen => chosen.unwrap_or(Tool::Invert),
        }
    }

    pub fn chosen_tool(&self) -> Option<Tool> {
        self.chosen_tool
    }

    pub fn selection(&self) -> Option<Rect> {
        self.selection
    }

    pub fn floating(&self) -> Option<&Floating> {
        self.floating.as_ref()
    }

    /// What floats, or else what has just landed.
    pub fn piece(&self) -> Option<&Floating> {
        self.floating.as_ref().or(self.placed.as_ref())
    }

    pub fn choose_tool(&mut self, tool: Option<Tool>) {
        self.chosen_tool = tool;
        if !matches!(tool, Some(Tool::Select | Tool::Pan)) {
            self.deselect();
        }
    }

    /// Those of the cells that the tool would invert.
    pub fn cells_to_invert(&self, mut cells: Vec<Point>, universe: &Universe) -> Vec<Point> {
        cells.retain(|&cell| match self.chosen_tool {
            Some(Tool::Draw) => !universe.get(cell),
            Some(Tool::Erase) => universe.get(cell),
            _ => true,
        });
        cells
    }

    pub fn paint(&mut self, cells: &[Point], begins: bool, history: &mut History) {
        self.stroke_has_undo_step &= !begins;
        if cells.is_empty() {
            return;
        }
        if !std::mem::replace(&mut self.stroke_has_undo_step, true) {
            history.begin_undo_step();
        }
        history.invert(cells);
    }

    /// Says whether there is an undo step to take back with it.
    pub fn forget_stroke(&mut self) -> bool {
        std::mem::take(&mut self.stroke_has_undo_step)
    }

    pub fn deselect(&mut self) {
        (self.selection, self.placed, self.floating, self.extend_selection) =
            (None, None, None, None);
    }

    /// The board's cells are others now.
    pub fn forget_placed(&mut self) {
        self.placed = None;
    }

    pub fn select_all(&mut self, universe: &Universe) {
        self.deselect();
        self.selection = universe.surface().size().map(Size::rect).or_else(|| universe.bounds());
    }

    pub fn select(&mut self, anchor: Point, mut end: Point, surface: Surface) {
        let board = surface.rect();
        end.x = end.x.clamp(anchor.x - board.width + 1, anchor.x + board.width - 1);
        end.y = end.y.clamp(anchor.y - board.height + 1, anchor.y + board.height - 1);
        let area = Rect::spanning(anchor, end);
        self.placed = None;
        self.selection = if matches!(surface, Surface::Torus(_)) {
            Some(area)
        } else {
            area.intersection(board)
        };
    }

    pub fn extend_selection(&mut self, from: Point, by: Point, surface: Surface) {
        let (anchor, end) =
            self.extend_selection.filter(|_| self.selection.is_some()).unwrap_or((from, from));
        self.extend_selection = Some((anchor, end + by));
        self.select(anchor, end + by, surface);
    }

    /// As in a text, moving on drops the selection, unless selecting is the chosen tool.
    pub fn end_keyboard_selection(&mut self) {
        self.extend_selection = None;
        if self.chosen_tool != Some(Tool::Select) && self.floating.is_none() {
            self.deselect();
        }
    }

    pub fn put_back(&mut self) {
        self.floating = None;
    }

    pub fn float(&mut self, floating: Floating) {
        self.selection = floating.source;
        self.floating = Some(floating);
    }

    pub fn float_new(&mut self, floating: Floating) {
        (self.placed, self.resting_place) = (None, None);
        self.float(floating);
    }

    pub fn float_to(&mut self, corner: Point, surface: Surface) {
        self.resting_place = None;
        if let Some(floating) = &mut self.floating {
            floating.move_to(corner, surface);
        }
    }

    /// Lets the floating pattern follow the mouse, or with no cell lets it go back to where it last rested.
    pub fn hover(&mut self, cell: Option<Point>, has_rested: bool, surface: Surface) {
        let Some(floating) = &mut self.floating else { return };
        let resting_place =
            self.resting_place.take().filter(|_| !has_rested).unwrap_or(floating.area.centre());
        floating.move_to(cell.unwrap_or(resting_place) - floating.anchor(), surface);
        self.resting_place = cell.and(Some(resting_place));
    }

    /// A new piece stays selected only for a user who is selecting.
    pub fn set_placed(&mut self, piece: Floating, is_new: bool) {
        (self.floating, self.resting_place) = (None, None);
        let stays = !is_new || self.chosen_tool == Some(Tool::Select);
        (self.selection, self.placed) = stays.then_some((piece.area, piece)).unzip();
    }
}
