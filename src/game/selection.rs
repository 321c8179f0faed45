//! The selection, and patterns that float over the board until they are placed. On a torus their
//! rectangles may reach past the edge and go on at the other side.

use super::Game;
use super::starts::check_fit;
use super::values::keywords;
use crate::engine::random::{Amount, scatter};
use crate::geometry::{Point, Rect, Size, Surface, point, rect};
use crate::pattern::{self, Format, Pattern, Tree};
use crate::text::{Message, notices, status};

/// A selection is a list of cells, 16 bytes each.
const MOST_CELLS: usize = 2_000_000;

keywords!(SelectionAction {
    All = "all", None = "none", Delete = "delete", Fill = "fill", Move = "move", Place = "place",
    Rotate = "rotate", Mirror = "mirror", Flip = "flip",
});

pub struct Floating {
    /// Relative to the area's corner.
    pub cells: Vec<Point>,
    pub area: Rect,
    /// Where the cells were picked up. They stay there until they are placed.
    pub source: Option<Rect>,
}

impl Floating {
    fn transform(&mut self, action: SelectionAction) {
        let Rect { x, y, width, height } = self.area;
        for cell in &mut self.cells {
            *cell = match action {
                SelectionAction::Rotate => point(height - 1 - cell.y, cell.x),
                SelectionAction::Mirror => point(width - 1 - cell.x, cell.y),
                _ => point(cell.x, height - 1 - cell.y),
            };
        }
        if action == SelectionAction::Rotate {
            self.area = rect(x + (width - height) / 2, y + (height - width) / 2, height, width);
        }
    }
}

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

fn too_many() -> Message {
    notices::SELECTION_TOO_LARGE.message().number(MOST_CELLS as u64)
}

impl Game {
    pub(super) fn select_between(&mut self, anchor: Point, mut end: Point) {
        let board = self.surface().rect();
        end.x = end.x.clamp(anchor.x - board.width + 1, anchor.x + board.width - 1);
        end.y = end.y.clamp(anchor.y - board.height + 1, anchor.y + board.height - 1);
        let area = Rect::spanning(anchor, end);
        self.selection = if matches!(self.surface(), Surface::Torus(_)) {
            Some(area)
        } else {
            area.intersection(board)
        };
    }

    /// Where a cell lies within the selection, if it does.
    pub(super) fn place_in_selection(&self, cell: Point) -> Option<Point> {
        let (piece, offset) =
            pieces(self.selection?, self.surface()).find(|(piece, _)| piece.contains(cell))?;
        Some(cell - piece.corner() + offset)
    }

    fn cells_within(&self, area: Rect) -> Result<Vec<Point>, Message> {
        let mut cells = Vec::new();
        for (piece, offset) in pieces(area, self.surface()) {
            let found =
                self.run.universe.list(piece, MOST_CELLS - cells.len()).ok_or_else(too_many)?;
            cells.extend(found.into_iter().map(|cell| cell - piece.corner() + offset));
        }
        Ok(cells)
    }

    fn selected(&self) -> Result<Rect, Message> {
        self.selection.ok_or_else(|| notices::NOTHING_SELECTED.message())
    }

    pub(super) fn lift(&mut self) -> Result<(), Message> {
        let area = self.selected()?;
        self.floating =
            Some(Floating { cells: self.cells_within(area)?, area, source: Some(area) });
        self.input.hold_at(area.centre(), self.surface());
        Ok(())
    }

    /// Lets a pattern float, for the user to place.
    pub(super) fn stamp(&mut self, pattern: &Pattern) -> Result<(), Message> {
        let Some(bounds) = pattern.cells.view().bounds() else { return Ok(()) };
        check_fit(bounds, self.surface().rect())?;
        let mut cells = pattern.cells.view().list(bounds, MOST_CELLS).ok_or_else(too_many)?;
        cells.iter_mut().for_each(|cell| *cell = *cell - bounds.corner());
        self.enter_edit_mode();
        self.input.drop_gesture();
        (self.selection, self.floating) =
            (None, Some(Floating { cells, area: bounds, source: None }));
        let centre = self.cursor_cell();
        self.float_to(centre - point(bounds.width / 2, bounds.height / 2));
        self.announcement = Some(status::HINT_FLOATING.message());
        if let Some(rule) = pattern.rule.filter(|&rule| rule != self.run.universe.rule()) {
            self.inform(notices::OTHER_RULE.message().text(&rule.to_string()));
        }
        Ok(())
    }

    /// Dead edges hold a floating pattern back, so that placing it loses no cell.
    pub(super) fn float_to(&mut self, corner: Point) {
        let (surface, board) = (self.surface(), self.surface().rect());
        let Some(Floating { area, .. }) = &mut self.floating else { return };
        (area.x, area.y) = (corner.x, corner.y);
        if !matches!(surface, Surface::Torus(_)) {
            area.x = area.x.min(board.right() - area.width).max(board.x);
            area.y = area.y.min(board.bottom() - area.height).max(board.y);
        }
    }

    /// One undo step: empties the source, then adds the floating cells to what is there.
    pub(super) fn place(&mut self) -> Result<(), Message> {
        let Some(Floating { cells, area, source }) = self.floating.take() else { return Ok(()) };
        let surface = self.surface();
        check_fit(area, surface.rect())?;
        let on_board = |area: Rect, cell: Point| surface.locate(area.corner() + cell);
        let mut inverted = Vec::new();
        if let Some(source) = source {
            let taken = self.cells_within(source)?;
            if source == area && taken == cells {
                return Ok(());
            }
            inverted.extend(taken.into_iter().filter_map(|cell| on_board(source, cell)));
        }
        let is_emptied = |cell| {
            source.is_some_and(|source| {
                pieces(source, surface).any(|(piece, _)| piece.contains(cell))
            })
        };
        let added = cells.into_iter().filter_map(|cell| on_board(area, cell));
        inverted.extend(added.filter(|&cell| is_emptied(cell) || !self.run.universe.get(cell)));
        if !inverted.is_empty() {
            self.remember();
            self.invert(inverted);
        }
        self.selection = Some(area);
        self.announce_summary();
        Ok(())
    }

    fn replace_selection(&mut self, cells: Vec<Point>) -> Result<(), Message> {
        let area = self.selected()?;
        self.floating = Some(Floating { cells, area, source: Some(area) });
        self.place()
    }

    fn random_cells(&self, area: Rect) -> Result<Vec<Point>, Message> {
        if area.width.max(area.height) > (*Size::SIDES.end()).into() {
            return Err(too_many());
        }
        let amount = match self.amount {
            Amount::Count(count) => {
                Amount::Density((count * 1_000_000 / self.size.cells()).min(1_000_000) as u32)
            }
            density => density,
        };
        let tree = scatter(area.width as u32, area.height as u32, amount, (self.entropy)());
        tree.view().list(Rect::EVERYWHERE, MOST_CELLS).ok_or_else(too_many)
    }

    pub(super) fn act_on_selection(&mut self, action: SelectionAction) -> Result<(), Message> {
        match action {
            SelectionAction::All => {
                self.enter_edit_mode();
                self.floating = None;
                self.selection =
                    self.surface().size().map(Size::rect).or(self.run.universe.bounds());
            }
            SelectionAction::None => (self.selection, self.floating) = (None, None),
            SelectionAction::Delete => self.replace_selection(Vec::new())?,
            SelectionAction::Fill => {
                self.replace_selection(self.random_cells(self.selected()?)?)?
            }
            SelectionAction::Move => self.lift()?,
            SelectionAction::Place => self.place()?,
            SelectionAction::Rotate | SelectionAction::Mirror | SelectionAction::Flip => {
                let in_place = self.floating.is_none();
                if in_place {
                    self.lift()?;
                }
                if let Some(floating) = &mut self.floating {
                    floating.transform(action);
                    let corner = floating.area.corner();
                    self.float_to(corner);
                }
                if in_place {
                    self.place()?;
                }
            }
        }
        Ok(())
    }

    /// The selection as RLE, or the whole board if nothing is selected.
    pub fn copy(&self) -> Result<String, Message> {
        let Some(area) = self.selection else { return self.export("rle") };
        let cells = Tree::from_points(&mut self.cells_within(area)?);
        pattern::write(
            &Pattern { cells, rule: Some(self.run.universe.rule()), ..Pattern::default() },
            Format::Rle,
        )
    }
}
