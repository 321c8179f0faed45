//! Editing cells: the tool, the selection, and the pattern that floats until it is placed.

mod area;
mod commands;
mod floating;
mod selection;
#[cfg(test)]
mod tests;

pub use area::{cells_within, offset_within, split_at_seams};
pub use commands::{EditorCommand, SelectionAction, float_stamp, handle, handle_selection};
pub use floating::Floating;
pub use selection::lift;

use super::history::History;
use super::protocol::keywords;
use engine::Universe;
use rules::geometry::{Cell, Point, Rect, Size, Surface};
use rules::{BuiltIn, Rule, State};

keywords!(Tool { Invert, Draw, Erase, Select, Pan });

#[derive(Default)]
pub struct Editor {
    /// This is `None` until the user has chosen one.
    chosen_tool: Option<Tool>,
    chosen_pen: Option<(State, Rule)>,
    selection: Option<Rect>,
    /// The selection's own cells, after it was moved or turned onto others.
    placed: Option<Floating>,
    floating: Option<Floating>,
    /// The centre to which the floating pattern returns when the mouse leaves the board.
    resting_place: Option<Point>,
    /// The fixed and the moving corner of a selection that is made with Shift and the arrow keys.
    keyboard_selection: Option<(Point, Point)>,
    /// The latest stroke has changed cells, and so has an undo step.
    stroke_has_undo_step: bool,
    /// Editing began with a click or a tap on the board, and nobody has asked for it since.
    pub is_implicit: bool,
    has_copied: bool,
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

    pub fn choose_tool(&mut self, tool: Option<Tool>) {
        self.chosen_tool = tool;
        if !matches!(tool, Some(Tool::Select | Tool::Pan)) {
            self.deselect();
        }
    }

    pub fn selection(&self) -> Option<Rect> {
        self.selection
    }

    pub fn floating(&self) -> Option<&Floating> {
        self.floating.as_ref()
    }

    /// Whether a selection has gone to the clipboard, so that a paste is likely to be that piece.
    pub fn has_copied(&self) -> bool {
        self.has_copied
    }

    pub fn record_copy(&mut self) {
        self.has_copied |= self.selection.is_some();
    }

    /// The state that drawing gives a cell. Until the user chooses, it is the one that is most needed.
    pub fn pen(&self, rule: &Rule) -> State {
        let built_in = if let Rule::File(file) = rule { file.built_in } else { None };
        match (&self.chosen_pen, built_in) {
            (Some((pen, _)), _) => *pen,
            (None, Some(BuiltIn::Wireworld)) => 3,
            (None, Some(BuiltIn::LangtonsAnt)) => 2,
            (None, None) => 1,
        }
    }

    /// Whoever chooses a pen wants to draw, so a tool that does not is put down.
    fn choose_pen(&mut self, pen: State, rule: &Rule) {
        self.chosen_pen = Some((pen, rule.clone()));
        self.choose_tool(self.chosen_tool.filter(|tool| matches!(tool, Tool::Invert | Tool::Draw)));
    }

    /// A pen holds only for the rule under which it was chosen.
    pub fn keep_pen_for(&mut self, rule: &Rule) {
        self.chosen_pen.take_if(|(_, own)| own != rule);
    }

    /// Returns those of the cells that the tool would change, with their new states.
    pub fn changes_to(&self, cells: Vec<Point>, universe: &Universe) -> Vec<Cell> {
        let pen = self.pen(universe.rule());
        let change = |at: Point| {
            let old = universe.state(at);
            let state = match self.chosen_tool {
                Some(Tool::Draw) => pen,
                Some(Tool::Erase) => 0,
                _ if old == pen => 0,
                _ => pen,
            };
            (state != old).then_some(Cell { at, state })
        };
        cells.into_iter().filter_map(change).collect()
    }

    /// Draws a part of a stroke. The whole stroke is one undo step.
    pub fn paint(&mut self, cells: &[Cell], begins_stroke: bool, history: &mut History) {
        if begins_stroke {
            self.stroke_has_undo_step = false;
        }
        if cells.is_empty() {
            return;
        }
        if !self.stroke_has_undo_step {
            self.stroke_has_undo_step = true;
            history.begin_undo_step();
        }
        history.set(cells);
    }

    /// Returns whether the stroke has an undo step to take back.
    pub fn forget_stroke(&mut self) -> bool {
        std::mem::take(&mut self.stroke_has_undo_step)
    }

    pub fn deselect(&mut self) {
        self.selection = None;
        self.keyboard_selection = None;
        self.placed = None;
        self.floating = None;
    }

    /// Call this when the board's cells have changed.
    pub fn forget_placed(&mut self) {
        self.placed = None;
    }

    fn select_all(&mut self, universe: &Universe) {
        self.deselect();
        self.selection = universe.surface().size().map(Size::rect).or_else(|| universe.bounds());
    }

    /// On a torus the selection may reach across the seams, but not around the board.
    pub fn select(&mut self, anchor: Point, mut end: Point, surface: Surface) {
        let board = surface.rect();
        end.x = end.x.clamp(anchor.x - board.width + 1, anchor.x + board.width - 1);
        end.y = end.y.clamp(anchor.y - board.height + 1, anchor.y + board.height - 1);
        let area = Rect::from_corners(anchor, end);
        self.placed = None;
        self.selection = match surface {
            Surface::Torus(_) => Some(area),
            _ => area.intersection(board),
        };
    }

    pub fn extend_selection(&mut self, from: Point, by: Point, surface: Surface) {
        let (anchor, end) = self.selection.and(self.keyboard_selection).unwrap_or((from, from));
        self.keyboard_selection = Some((anchor, end + by));
        self.select(anchor, end + by, surface);
    }

    /// As in a text, moving on drops the selection, unless selecting is the chosen tool.
    pub fn end_keyboard_selection(&mut self) {
        self.keyboard_selection = None;
        if self.chosen_tool != Some(Tool::Select) && self.floating.is_none() {
            self.deselect();
        }
    }

    /// Drops the floating pattern. Lifted cells stay where they came from.
    pub fn put_back(&mut self) {
        self.floating = None;
    }

    fn float(&mut self, floating: Floating) {
        self.selection = floating.source;
        self.floating = Some(floating);
    }

    fn float_new(&mut self, floating: Floating) {
        self.placed = None;
        self.resting_place = None;
        self.float(floating);
    }

    pub fn float_to(&mut self, corner: Point, surface: Surface) {
        self.resting_place = None;
        if let Some(floating) = &mut self.floating {
            floating.move_to(corner, surface);
        }
    }

    /// Lets the floating pattern follow the mouse. Without a cell it returns to where it last rested.
    pub fn hover(&mut self, cell: Option<Point>, has_rested: bool, surface: Surface) {
        let Some(floating) = &mut self.floating else { return };
        let resting_place = match self.resting_place {
            Some(place) if !has_rested => place,
            _ => floating.area.centre(),
        };
        floating.move_to(cell.unwrap_or(resting_place) - floating.anchor(), surface);
        self.resting_place = cell.and(Some(resting_place));
    }

    /// A new piece stays selected only for a user who has chosen the Select tool.
    fn set_placed(&mut self, piece: Floating, is_new: bool) {
        self.floating = None;
        self.resting_place = None;
        let stays_selected = !is_new || self.chosen_tool == Some(Tool::Select);
        self.selection = stays_selected.then_some(piece.area);
        self.placed = stays_selected.then_some(piece);
    }
}
