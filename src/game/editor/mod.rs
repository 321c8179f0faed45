//! The tool, the selection, and the pattern that floats.

mod area;
mod floating;

pub use area::{pieces, place_within};

use super::command::SelectionAction;
use super::history::History;
use super::refusal::Refusal;
use super::settings::Tool;
use super::starts::check_fit;
use crate::engine::Universe;
use crate::engine::random::{Amount, scatter};
use crate::geometry::{Point, Rect, Size, Surface};
use crate::pattern::{Pattern, Tree};
use crate::pausable::at_once;
use area::{MOST_CELLS, TOO_MANY, cells_within};
use floating::Floating;

pub struct Editor {
    tool: Tool,
    selection: Option<Rect>,
    floating: Option<Floating>,
    /// A selection made with Shift and the arrows: its fixed corner and its moving one.
    stretch: Option<(Point, Point)>,
    /// The latest stroke has changed cells, and so has an undo step.
    stroke_has_a_step: bool,
}

impl Default for Editor {
    fn default() -> Editor {
        Editor {
            tool: Tool::Invert,
            selection: None,
            floating: None,
            stretch: None,
            stroke_has_a_step: false,
        }
    }
}

impl Editor {
    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn selection(&self) -> Option<Rect> {
        self.selection
    }

    pub fn floating(&self) -> Option<&Floating> {
        self.floating.as_ref()
    }

    pub fn choose(&mut self, tool: Tool) {
        (self.tool, self.floating) = (tool, None);
    }

    pub fn paint(&mut self, mut cells: Vec<Point>, begins: bool, history: &mut History) {
        self.stroke_has_a_step &= !begins;
        cells.retain(|&cell| match self.tool {
            Tool::Draw => !history.universe().get(cell),
            Tool::Erase => history.universe().get(cell),
            _ => true,
        });
        if cells.is_empty() {
            return;
        }
        if !std::mem::replace(&mut self.stroke_has_a_step, true) {
            history.remember();
        }
        self.selection = None;
        history.invert(cells);
    }

    pub fn take_back_stroke(&mut self, history: &mut History) {
        if std::mem::take(&mut self.stroke_has_a_step) {
            history.retract();
        }
    }

    pub fn deselect(&mut self) {
        (self.selection, self.floating, self.stretch) = (None, None, None);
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
        self.selection = if matches!(surface, Surface::Torus(_)) {
            Some(area)
        } else {
            area.intersection(board)
        };
    }

    pub fn stretch(&mut self, from: Point, by: Point, surface: Surface) {
        let (anchor, end) =
            self.stretch.filter(|_| self.selection.is_some()).unwrap_or((from, from));
        self.stretch = Some((anchor, end + by));
        self.select(anchor, end + by, surface);
    }

    pub fn end_stretch(&mut self) {
        self.stretch = None;
    }

    pub fn lift(&mut self, universe: &Universe) -> Result<(), Refusal> {
        if let Some(area) = self.selection {
            self.floating =
                Some(Floating { cells: cells_within(area, universe)?, area, source: Some(area) });
        }
        Ok(())
    }

    pub fn put_back(&mut self) {
        self.floating = None;
    }

    /// Makes ready a pattern to float about a cell. An empty one gives nothing.
    pub fn stamp_of(
        cells: &Tree,
        centre: Point,
        surface: Surface,
    ) -> Result<Option<Floating>, Refusal> {
        let Some(area) = cells.view().bounds() else { return Ok(None) };
        check_fit(area, surface.rect())?;
        let mut cells = cells.view().list(area, MOST_CELLS).ok_or(TOO_MANY)?;
        cells.iter_mut().for_each(|cell| *cell = *cell - area.corner());
        let mut floating = Floating { cells, area, source: None };
        floating.move_to(centre - floating.grip(), surface);
        Ok(Some(floating))
    }

    pub fn float(&mut self, floating: Floating) {
        (self.selection, self.floating) = (None, Some(floating));
    }

    pub fn float_to(&mut self, corner: Point, surface: Surface) {
        if let Some(floating) = &mut self.floating {
            floating.move_to(corner, surface);
        }
    }

    /// One undo step.
    pub fn place(&mut self, history: &mut History) -> Result<(), Refusal> {
        let Some(floating) = self.floating.take() else { return Ok(()) };
        let area = floating.area;
        let inverted = floating.into_inversions(history.universe())?;
        if !inverted.is_empty() {
            history.remember();
            history.invert(inverted);
        }
        self.selection = Some(area);
        Ok(())
    }

    /// Fills the selection at random, with a density in parts per million. 0 empties it.
    pub fn fill(&mut self, density: u32, seed: u64, history: &mut History) -> Result<(), Refusal> {
        let Some(area) = self.selection else { return Ok(()) };
        let cells = match density {
            0 => Vec::new(),
            _ if area.width.max(area.height) > (*Size::SIDES.end()).into() => return Err(TOO_MANY),
            _ => {
                let tree = at_once(scatter(
                    area.width as u32,
                    area.height as u32,
                    Amount::Density(density),
                    seed,
                ));
                tree.view().list(Rect::EVERYWHERE, MOST_CELLS).ok_or(TOO_MANY)?
            }
        };
        self.floating = Some(Floating { cells, area, source: Some(area) });
        self.place(history)
    }

    /// Turns or flips what floats, or else the selection in its place.
    pub fn transform(
        &mut self,
        action: SelectionAction,
        history: &mut History,
    ) -> Result<(), Refusal> {
        let in_place = self.floating.is_none();
        if in_place {
            self.lift(history.universe())?;
        }
        if let Some(floating) = &mut self.floating {
            floating.transform(action);
            floating.move_to(floating.area.corner(), history.universe().surface());
        }
        if in_place { self.place(history) } else { Ok(()) }
    }

    pub fn selected_pattern(&self, universe: &Universe) -> Result<Option<Pattern>, Refusal> {
        let Some(area) = self.selection else { return Ok(None) };
        let cells = at_once(Tree::from_points(&mut cells_within(area, universe)?));
        Ok(Some(Pattern { cells, rule: Some(universe.rule()), ..Pattern::default() }))
    }
}
