//! Mouse, pen and fingers: from presses and moves to strokes, pans, pinches and selections.

use super::CellSet;
use crate::game::settings::{Mode, Tool};
use crate::game::{Event, Game};
use crate::geometry::{Point, point};
use crate::render::{Camera, Pixel};
use crate::text::{Message, notices};

/// In CSS pixels: a press that moves less is a tap.
const SLOP: f64 = 8.0;
/// Zoomed out further, one stroke would cross millions of cells that nobody can see.
const MOST_CELLS_A_PIXEL_FOR_DRAWING: i64 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Mouse,
    /// A finger or a pen, with which the browser may also scroll.
    Touch,
    /// The middle or right button.
    Secondary,
}

pub enum Gesture {
    /// A tap, unless it moves.
    Undecided {
        start: Pixel,
    },
    /// Holds the view from before, in case the browser takes the swipe for scrolling.
    Pan {
        before: Camera,
    },
    Pinch,
    Stroke {
        visited: CellSet,
        recorded: bool,
    },
    Select {
        anchor: Point,
        moved: bool,
    },
    /// Moves the floating pattern, held at this place within it.
    Carry {
        grip: Point,
        /// It began to float with this gesture.
        lifted: bool,
    },
}

fn distance(a: Pixel, b: Pixel) -> f64 {
    ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)).sqrt()
}

fn between(a: Pixel, b: Pixel) -> Pixel {
    Pixel { x: (a.x + b.x) / 2.0, y: (a.y + b.y) / 2.0 }
}

fn whole_pixels(from: Pixel, to: Pixel) -> Point {
    point((to.x.floor() - from.x.floor()) as i64, (to.y.floor() - from.y.floor()) as i64)
}

impl Game {
    pub fn press(&mut self, id: i32, at: Pixel, contact: Contact) {
        self.input.contacts.retain(|&(other, _)| other != id && contact == Contact::Touch);
        self.input.contacts.push((id, at));
        if self.input.contacts.len() > 1 {
            self.abandon_gesture();
            self.input.gesture = Some(Gesture::Pinch);
            return;
        }
        self.hover(Some(at));
        self.notice.take_if(|notice| notice.question.is_none());
        let may_scroll = contact == Contact::Touch && self.mode != Mode::Edit;
        let is_passive =
            self.mode == Mode::Explain || (self.readonly && self.mode != Mode::Predict);
        let pans = self.tool == Tool::Pan && self.mode == Mode::Edit && self.floating.is_none();
        let is_too_far =
            self.camera.shrink > MOST_CELLS_A_PIXEL_FOR_DRAWING && self.tool != Tool::Select;
        if contact == Contact::Secondary || pans {
            self.input.gesture = Some(Gesture::Pan { before: self.camera.clone() });
        } else if may_scroll
            || is_passive
            || is_too_far
            || self.is_surveying()
            || (self.is_running() && self.camera.can_pan())
        {
            self.input.gesture = Some(Gesture::Undecided { start: at });
        } else {
            self.begin_gesture(at);
        }
    }

    fn begin_gesture(&mut self, at: Pixel) {
        let cell = self.camera.cell_at(at);
        if self.mode != Mode::Predict {
            let was_running = self.is_running();
            if self.readonly || self.mode == Mode::Explain {
                return;
            }
            self.enter_edit_mode();
            if was_running {
                return;
            }
        }
        let selects = self.tool == Tool::Select && self.mode == Mode::Edit;
        if let Some(grip) = self.grip() {
            self.input.gesture = Some(Gesture::Carry { grip, lifted: false });
            self.float_to(cell - grip);
        } else if let Some(grip) = self.place_in_selection(cell).filter(|_| selects) {
            let lifted = self.lift();
            self.input.gesture =
                self.reported(lifted).ok().map(|()| Gesture::Carry { grip, lifted: true });
        } else if selects {
            self.input.gesture = Some(Gesture::Select { anchor: cell, moved: false });
        } else if self.camera.shrink > MOST_CELLS_A_PIXEL_FOR_DRAWING {
            self.inform(Message::from(&notices::ZOOM_IN_TO_DRAW));
        } else {
            self.input.gesture =
                Some(Gesture::Stroke { visited: CellSet::default(), recorded: false });
            self.drag(at, at);
        }
    }

    /// A floating pattern hangs from the pointer by its middle.
    fn grip(&self) -> Option<Point> {
        self.floating.as_ref().map(|floating| floating.area.centre() - floating.area.corner())
    }

    /// `None` when the mouse has left the board.
    pub fn hover(&mut self, at: Option<Pixel>) {
        let position = at.map(|at| self.camera.cell_at(at));
        let cell = position.filter(|&cell| self.surface().rect().contains(cell));
        if cell == self.input.cell && !self.input.shows_cursor {
            return;
        }
        self.input.point_at(cell);
        self.needs_paint |= self.mode != Mode::Watch || self.input.shows_cursor;
        self.input.shows_cursor = false;
        if let (Some(cell), Some(grip), None) = (cell, self.grip(), &self.input.gesture) {
            self.float_to(cell - grip);
        }
    }

    pub fn move_to(&mut self, id: i32, to: Pixel) {
        let Some(index) = self.input.contacts.iter().position(|&(other, _)| other == id) else {
            return self.hover(Some(to));
        };
        let from = std::mem::replace(&mut self.input.contacts[index].1, to);
        if let (Some(Gesture::Pinch), [first, second, ..]) =
            (&self.input.gesture, &self.input.contacts[..])
        {
            let other = if index == 0 { second.1 } else { first.1 };
            self.pan(whole_pixels(between(from, other), between(to, other)));
            return self.zoom(
                distance(to, other).max(1.0) / distance(from, other).max(1.0),
                between(to, other),
            );
        }
        self.drag(from, to);
        self.hover(Some(to));
    }

    fn drag(&mut self, from: Pixel, to: Pixel) {
        let Some(mut gesture) = self.input.gesture.take() else { return };
        let cell = self.camera.cell_at(to);
        self.needs_paint = true;
        match &mut gesture {
            Gesture::Undecided { start } if distance(*start, to) > SLOP * self.camera.ratio => {
                let (by, before) = (whole_pixels(*start, to), self.camera.clone());
                gesture = Gesture::Pan { before };
                self.pan(by);
            }
            Gesture::Undecided { .. } | Gesture::Pinch => {}
            Gesture::Pan { .. } => self.pan(whole_pixels(from, to)),
            Gesture::Stroke { .. } if self.camera.shrink > MOST_CELLS_A_PIXEL_FOR_DRAWING => {}
            Gesture::Stroke { visited, recorded } => {
                let shown =
                    self.camera.visible().intersection(self.surface().rect()).unwrap_or_default();
                let mut cells = self.camera.cells_between(from, to);
                cells.retain(|&cell| shown.contains(cell) && visited.insert(cell));
                self.touch_cells(cells, recorded);
            }
            Gesture::Select { anchor, moved } => {
                *moved |= cell != *anchor;
                self.select_between(*anchor, cell);
            }
            Gesture::Carry { grip, .. } => self.float_to(cell - *grip),
        }
        self.input.gesture = Some(gesture);
    }

    pub fn release(&mut self, id: i32) {
        let contact = self.input.contacts.iter().position(|&(other, _)| other == id);
        let Some((_, at)) = contact.map(|index| self.input.contacts.remove(index)) else { return };
        if let Some(Gesture::Undecided { start }) = self.input.gesture {
            self.input.gesture = None;
            self.hover(Some(start));
            self.begin_gesture(start);
        }
        match self.input.gesture.take() {
            Some(Gesture::Carry { .. }) => {
                let placed = self.place();
                let _ = self.reported(placed);
            }
            Some(Gesture::Select { moved: false, .. }) => self.selection = None,
            _ => {}
        }
        self.hover(Some(at));
        self.needs_paint = true;
    }

    /// The browser has taken the pointer, usually to scroll the page.
    pub fn cancel(&mut self, id: i32) {
        self.input.contacts.retain(|&(other, _)| other != id);
        self.needs_paint = true;
        match self.input.gesture.take() {
            Some(Gesture::Pan { before })
                if (before.width, before.height) == (self.camera.width, self.camera.height) =>
            {
                self.camera = before
            }
            Some(Gesture::Carry { lifted: true, .. }) => self.floating = None,
            _ => {}
        }
    }

    /// The first finger of a pinch did not mean to draw.
    fn abandon_gesture(&mut self) {
        match self.input.gesture.take() {
            Some(Gesture::Stroke { recorded: true, .. }) => {
                if let Some(run) = self.undo.retract() {
                    self.switch_to(run);
                    self.emit(Event::Edit);
                }
            }
            Some(Gesture::Carry { lifted: true, .. }) => self.floating = None,
            _ => {}
        }
    }
}
