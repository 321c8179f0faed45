//! Mouse, pen and fingers: from presses and moves to strokes, pans, pinches and selections.

use super::situation::Situation;
use crate::game::command::Hand;
use crate::game::editor::place_within;
use crate::game::keyword::keywords;
use crate::game::settings::{Mode, Tool};
use crate::geometry::{Point, point};
use crate::render::{Camera, Pixel};
use std::collections::BTreeSet;

/// In CSS pixels: a press that moves less is a tap.
const SLOP: f64 = 8.0;
/// Zoomed out further, one stroke would cross millions of cells that nobody can see.
const MOST_CELLS_A_PIXEL_FOR_DRAWING: i64 = 32;

keywords!(
    /// `touch` is a finger or a pen, with which the browser may also scroll. `secondary` is the
    /// middle or right button.
    Contact { Mouse, Touch, Secondary }
);

enum Gesture {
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
        visited: BTreeSet<Point>,
        has_begun: bool,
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

#[derive(Default)]
pub struct Pointers {
    contacts: Vec<(i32, Pixel)>,
    gesture: Option<Gesture>,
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

fn cell_under(at: Pixel, now: &Situation) -> Option<Point> {
    Some(now.camera.cell_at(at)).filter(|&cell| now.surface.rect().contains(cell))
}

fn is_too_far(now: &Situation) -> bool {
    now.camera.shrink > MOST_CELLS_A_PIXEL_FOR_DRAWING
}

impl Pointers {
    pub fn has_gesture(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn is_dragging_a_selection(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Carry { lifted: true, .. }))
    }

    pub fn drop_gesture(&mut self) {
        self.gesture = None;
    }

    pub fn press(&mut self, id: i32, at: Pixel, contact: Contact, now: &Situation) -> Vec<Hand> {
        self.contacts.retain(|&(other, _)| other != id && contact == Contact::Touch);
        self.contacts.push((id, at));
        if self.contacts.len() > 1 {
            // The first finger of a pinch did not mean to draw.
            return match self.gesture.replace(Gesture::Pinch) {
                Some(Gesture::Stroke { has_begun: true, .. }) if now.edits() => {
                    vec![Hand::TakeBackStroke]
                }
                Some(Gesture::Carry { lifted: true, .. }) => vec![Hand::PutBack],
                _ => Vec::new(),
            };
        }
        let mut hands = vec![Hand::Touch, Hand::PointAt(cell_under(at, now))];
        let tool = now.editor.tool();
        let may_scroll = contact == Contact::Touch && now.mode != Mode::Edit;
        let is_passive = !now.edits() && now.mode != Mode::Predict;
        let pans = tool == Tool::Pan && now.mode == Mode::Edit && now.editor.floating().is_none();
        if contact == Contact::Secondary || pans {
            self.gesture = Some(Gesture::Pan { before: now.camera.clone() });
        } else if may_scroll
            || is_passive
            || (is_too_far(now) && tool != Tool::Select)
            || now.is_surveying()
            || (now.is_running && now.camera.can_pan())
        {
            self.gesture = Some(Gesture::Undecided { start: at });
        } else {
            self.begin(at, now, &mut hands);
        }
        hands
    }

    fn begin(&mut self, at: Pixel, now: &Situation, hands: &mut Vec<Hand>) {
        self.gesture = None;
        if now.edits() {
            hands.push(Hand::StartEditing);
        }
        if now.mode != Mode::Predict && (now.is_running || !now.edits()) {
            return;
        }
        let cell = now.camera.cell_at(at);
        let selects = now.editor.tool() == Tool::Select && now.edits();
        let selection = now.editor.selection().filter(|_| selects);
        if let Some(grip) = now.editor.floating().map(|floating| floating.grip()) {
            self.gesture = Some(Gesture::Carry { grip, lifted: false });
            hands.push(Hand::FloatTo(cell - grip));
        } else if let Some(grip) = selection.and_then(|area| place_within(area, now.surface, cell))
        {
            self.gesture = Some(Gesture::Carry { grip, lifted: true });
            hands.push(Hand::Lift);
        } else if selects {
            self.gesture = Some(Gesture::Select { anchor: cell, moved: false });
        } else if is_too_far(now) {
            hands.push(Hand::AskToZoomIn);
        } else {
            self.gesture = Some(Gesture::Stroke { visited: BTreeSet::new(), has_begun: false });
            hands.extend(self.drag(at, at, now));
        }
    }

    pub fn move_to(&mut self, id: i32, to: Pixel, now: &Situation) -> Vec<Hand> {
        let cell = cell_under(to, now);
        let Some(index) = self.contacts.iter().position(|&(other, _)| other == id) else {
            // A floating pattern follows the mouse from cell to cell.
            let has_moved = cell != now.cursor.cell() || now.cursor.is_shown();
            let carried =
                cell.zip(now.editor.floating()).filter(|_| has_moved && !self.has_gesture());
            let float = carried.map(|(cell, floating)| Hand::FloatTo(cell - floating.grip()));
            return float.into_iter().chain([Hand::PointAt(cell)]).collect();
        };
        let from = std::mem::replace(&mut self.contacts[index].1, to);
        if let (Some(Gesture::Pinch), [first, second, ..]) = (&self.gesture, &self.contacts[..]) {
            let other = if index == 0 { second.1 } else { first.1 };
            let factor = distance(to, other).max(1.0) / distance(from, other).max(1.0);
            let (before, after) = (between(from, other), between(to, other));
            return vec![Hand::Pan(whole_pixels(before, after)), Hand::ZoomAbout(factor, after)];
        }
        match self.drag(from, to, now) {
            // The same cell stays under the pointer.
            Some(pan @ Hand::Pan(_)) => vec![pan],
            other => other.into_iter().chain([Hand::PointAt(cell)]).collect(),
        }
    }

    fn drag(&mut self, from: Pixel, to: Pixel, now: &Situation) -> Option<Hand> {
        let (camera, cell) = (now.camera, now.camera.cell_at(to));
        match self.gesture.as_mut()? {
            &mut Gesture::Undecided { start } if distance(start, to) > SLOP * camera.ratio => {
                self.gesture = Some(Gesture::Pan { before: camera.clone() });
                Some(Hand::Pan(whole_pixels(start, to)))
            }
            Gesture::Undecided { .. } | Gesture::Pinch => None,
            Gesture::Pan { .. } => Some(Hand::Pan(whole_pixels(from, to))),
            Gesture::Stroke { .. } if is_too_far(now) => None,
            Gesture::Stroke { visited, has_begun } => {
                let shown = camera.visible().intersection(now.surface.rect()).unwrap_or_default();
                let mut cells = camera.cells_between(from, to);
                cells.retain(|&cell| shown.contains(cell) && visited.insert(cell));
                let begins = !std::mem::replace(has_begun, true);
                Some(if now.mode == Mode::Predict {
                    Hand::Mark(cells)
                } else {
                    Hand::Paint { cells, begins }
                })
            }
            Gesture::Select { anchor, moved } => {
                *moved |= cell != *anchor;
                Some(Hand::Select { anchor: *anchor, end: cell })
            }
            Gesture::Carry { grip, .. } => Some(Hand::FloatTo(cell - *grip)),
        }
    }

    pub fn release(&mut self, id: i32, now: &Situation) -> Vec<Hand> {
        let mut hands = Vec::new();
        let contact = self.contacts.iter().position(|&(other, _)| other == id);
        let Some((_, at)) = contact.map(|index| self.contacts.remove(index)) else { return hands };
        if let Some(Gesture::Undecided { start }) = self.gesture {
            self.begin(start, now, &mut hands);
        }
        match self.gesture.take() {
            Some(Gesture::Carry { .. }) => hands.push(Hand::Place),
            Some(Gesture::Select { moved: false, .. }) => hands.push(Hand::Deselect),
            _ => {}
        }
        hands.push(Hand::PointAt(cell_under(at, now)));
        hands
    }

    pub fn cancel(&mut self, id: i32) -> Vec<Hand> {
        self.contacts.retain(|&(other, _)| other != id);
        match self.gesture.take() {
            Some(Gesture::Pan { before }) => vec![Hand::RestoreCamera(before)],
            Some(Gesture::Carry { lifted: true, .. }) => vec![Hand::PutBack],
            _ => Vec::new(),
        }
    }
}
