//! Mouse, pen and fingers, as one state machine. It changes nothing but itself, and says what to do.
//!
//! ```text
//!        press                     moves past the slop              release
//! Idle ---------> Waiting -------------------------------> Pan ---------------> Idle
//!   |                | tap, or moves past the slop
//!   +----------------+-----------------------------------> Stroke, Select, Carry, Outline: the tool's job
//!
//! any --- second finger ---> Pinch, which takes back what the first has begun
//! ```

use super::context::{BoardAction, InputContext};
use crate::game::display::settings::Mode;
use crate::game::editor::place_within;
use crate::game::protocol::command::PointerCommand;
use crate::game::protocol::keyword::keywords;
use render::{Camera, Pixel};
use rules::geometry::{Point, point};
use std::collections::BTreeSet;

/// In CSS pixels: a press that moves less is a tap.
const TAP_RADIUS: f64 = 8.0;
/// In milliseconds.
const DOUBLE_CLICK: f64 = 400.0;
/// A mouse that stays so long on a cell has aimed there, and is not on its way to a button.
const DWELL: f64 = 600.0;

keywords!(
    /// `touch` is a finger or a pen, and `scroller` one with which the browser may scroll the page.
    /// `secondary` is the middle or right button.
    Contact { Mouse, Touch, Scroller, Secondary }
);

#[derive(Default)]
enum Gesture {
    #[default]
    Idle,
    Waiting {
        start: Pixel,
        tap_uses_tool: bool,
        drag_uses_tool: bool,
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
    Outline {
        anchor: Point,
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
    gesture: Gesture,
    /// The last press was of a finger with which the browser may scroll.
    may_scroll: bool,
    pressed_at: f64,
    /// When the mouse came to its cell.
    hovered_at: f64,
    /// Where the last press placed a new pattern.
    placed_at: Option<Pixel>,
}

fn between(a: Pixel, b: Pixel) -> Pixel {
    Pixel { x: (a.x + b.x) / 2.0, y: (a.y + b.y) / 2.0 }
}

fn whole_pixels(from: Pixel, to: Pixel) -> Point {
    point((to.x.floor() - from.x.floor()) as i64, (to.y.floor() - from.y.floor()) as i64)
}

fn is_near(a: Pixel, b: Pixel, now: &InputContext) -> bool {
    a.distance(b) <= TAP_RADIUS * now.camera.ratio
}

fn cell_under(at: Pixel, now: &InputContext) -> Option<Point> {
    Some(now.camera.cell_at(at)).filter(|&cell| now.surface.rect().contains(cell))
}

impl Pointers {
    pub fn has_gesture(&self) -> bool {
        !matches!(self.gesture, Gesture::Idle)
    }

    pub fn may_scroll(&self) -> bool {
        self.may_scroll
    }

    pub fn is_dragging_selection(&self) -> bool {
        matches!(self.gesture, Gesture::Carry { lifted: true, .. })
    }

    pub fn drop_gesture(&mut self) {
        self.gesture = Gesture::Idle;
    }

    /// `time` is in milliseconds.
    pub fn press(
        &mut self,
        id: i32,
        at: Pixel,
        contact: Contact,
        time: f64,
        now: &InputContext,
    ) -> Vec<PointerCommand> {
        let is_finger = matches!(contact, Contact::Touch | Contact::Scroller);
        self.contacts.retain(|&(other, _)| other != id && is_finger);
        self.contacts.push((id, at));
        if self.contacts.len() > 1 {
            return take_back(std::mem::replace(&mut self.gesture, Gesture::Pinch), now);
        }
        let is_soon = time - std::mem::replace(&mut self.pressed_at, time) < DOUBLE_CLICK;
        self.gesture = Gesture::Idle;
        if self.placed_at.take().is_some_and(|placed| is_soon && is_near(placed, at, now))
            && now.board_action() != BoardAction::Carry
        {
            return Vec::new();
        }

        let mut commands =
            vec![PointerCommand::Touch, PointerCommand::PointAt(cell_under(at, now))];
        self.may_scroll = contact == Contact::Scroller;
        let waiting = |tap_uses_tool, drag_uses_tool| Gesture::Waiting {
            start: at,
            tap_uses_tool,
            drag_uses_tool,
        };
        let duty = now.board_action();
        if contact == Contact::Secondary || (duty == BoardAction::Look && now.has_active_tool()) {
            self.gesture = Gesture::Pan { before: now.camera.clone() };
        } else if duty == BoardAction::Draft {
            self.use_tool(at, now, &mut commands);
        } else if duty == BoardAction::Look {
            self.gesture = waiting(false, false);
        } else if (is_finger && now.mode != Mode::Edit && !now.has_active_tool()) || now.drag_pans()
        {
            self.gesture = waiting(true, false);
        } else if self.may_scroll {
            self.gesture = waiting(true, true);
        } else if now.is_uneditable_now && duty != BoardAction::Mark {
            // The cell that a click was aimed at has moved on, so it only pauses.
            commands.push(PointerCommand::StartEditing);
            self.gesture = waiting(false, true);
        } else {
            self.use_tool(at, now, &mut commands);
        }
        commands
    }

    fn use_tool(&mut self, at: Pixel, now: &InputContext, commands: &mut Vec<PointerCommand>) {
        let (duty, cell) = (now.board_action(), now.camera.cell_at(at));
        if !matches!(duty, BoardAction::Look | BoardAction::Mark | BoardAction::Draft) {
            commands.push(PointerCommand::StartEditing);
        }
        let held = now.editor.selection().and_then(|area| place_within(area, now.surface, cell));
        self.gesture = match (duty, now.editor.floating(), held) {
            (BoardAction::Look, ..) => Gesture::Idle,
            (BoardAction::Draft, ..) => Gesture::Outline { anchor: cell },
            (BoardAction::Paint | BoardAction::Select, ..) if now.is_uneditable_now => {
                Gesture::Idle
            }
            (BoardAction::Carry, Some(floating), _) => {
                commands.push(PointerCommand::FloatTo(cell - floating.anchor()));
                Gesture::Carry { grip: floating.anchor(), lifted: false }
            }
            (BoardAction::Select, _, Some(grip)) => {
                commands.push(PointerCommand::Lift);
                Gesture::Carry { grip, lifted: true }
            }
            (BoardAction::Select, ..) => Gesture::Select { anchor: cell, moved: false },
            _ if now.is_too_far_to_draw() => {
                commands.push(PointerCommand::AskToZoomIn);
                Gesture::Idle
            }
            _ => Gesture::Stroke { visited: BTreeSet::new(), has_begun: false },
        };
        if let Gesture::Stroke { .. } | Gesture::Outline { .. } = self.gesture {
            commands.extend(self.drag(at, at, now));
        }
    }

    /// A floating pattern follows the mouse from cell to cell.
    pub fn hover(
        &mut self,
        cell: Option<Point>,
        time: f64,
        now: &InputContext,
    ) -> Vec<PointerCommand> {
        let has_moved = cell != now.cursor.cell() || now.cursor.is_shown();
        if !has_moved || now.board_action() != BoardAction::Carry || self.has_gesture() {
            return vec![PointerCommand::PointAt(cell)];
        }
        let has_rested = time - std::mem::replace(&mut self.hovered_at, time) >= DWELL;
        vec![PointerCommand::Hover { cell, has_rested }, PointerCommand::PointAt(cell)]
    }

    pub fn move_to(
        &mut self,
        id: i32,
        to: Pixel,
        time: f64,
        now: &InputContext,
    ) -> Vec<PointerCommand> {
        let cell = cell_under(to, now);
        let Some(index) = self.contacts.iter().position(|&(other, _)| other == id) else {
            return self.hover(cell, time, now);
        };
        let (mut from, mut commands) =
            (std::mem::replace(&mut self.contacts[index].1, to), Vec::new());
        if let (Gesture::Pinch, [first, second, ..]) = (&self.gesture, &self.contacts[..]) {
            let other = if index == 0 { second.1 } else { first.1 };
            let factor = to.distance(other).max(1.0) / from.distance(other).max(1.0);
            let (before, after) = (between(from, other), between(to, other));
            return vec![
                PointerCommand::Pan(whole_pixels(before, after)),
                PointerCommand::ZoomAbout(factor, after),
            ];
        }
        if let Gesture::Waiting { start, drag_uses_tool, .. } = self.gesture
            && !is_near(start, to, now)
        {
            from = start;
            if self.may_scroll && (to.y - start.y).abs() >= (to.x - start.x).abs() {
                self.gesture = Gesture::Idle;
            } else if drag_uses_tool {
                self.use_tool(start, now, &mut commands);
            } else if now.camera.can_pan() {
                self.gesture = Gesture::Pan { before: now.camera.clone() };
            } else {
                self.gesture = Gesture::Idle;
            }
        }
        commands.extend(self.drag(from, to, now));
        // In a pan, the same cell stays under the pointer.
        commands.extend(
            (!matches!(self.gesture, Gesture::Pan { .. })).then_some(PointerCommand::PointAt(cell)),
        );
        commands
    }

    fn drag(&mut self, from: Pixel, to: Pixel, now: &InputContext) -> Option<PointerCommand> {
        let (camera, cell) = (now.camera, now.camera.cell_at(to));
        match &mut self.gesture {
            Gesture::Idle | Gesture::Waiting { .. } | Gesture::Pinch => None,
            Gesture::Pan { .. } => Some(PointerCommand::Pan(whole_pixels(from, to))),
            Gesture::Stroke { .. } if now.is_too_far_to_draw() => None,
            Gesture::Stroke { visited, has_begun } => {
                let shown = camera.visible().intersection(now.surface.rect()).unwrap_or_default();
                let mut cells = camera.cells_between(from, to);
                cells.retain(|&cell| shown.contains(cell) && visited.insert(cell));
                let begins = !std::mem::replace(has_begun, true);
                Some(if now.board_action() == BoardAction::Mark {
                    PointerCommand::Mark(cells)
                } else {
                    PointerCommand::Paint { cells, begins }
                })
            }
            Gesture::Select { anchor, moved } => {
                *moved |= cell != *anchor;
                Some(PointerCommand::Select { anchor: *anchor, end: cell })
            }
            Gesture::Outline { anchor } => {
                Some(PointerCommand::Outline { anchor: *anchor, end: cell, is_done: false })
            }
            Gesture::Carry { grip, .. } => Some(PointerCommand::FloatTo(cell - *grip)),
        }
    }

    pub fn release(&mut self, id: i32, now: &InputContext) -> Vec<PointerCommand> {
        let mut commands = Vec::new();
        let contact = self.contacts.iter().position(|&(other, _)| other == id);
        let Some((_, at)) = contact.map(|index| self.contacts.remove(index)) else {
            return commands;
        };
        if let Gesture::Waiting { start, tap_uses_tool: true, .. } = self.gesture {
            self.use_tool(start, now, &mut commands);
        }
        match std::mem::take(&mut self.gesture) {
            Gesture::Carry { lifted, .. } => {
                self.placed_at = (!lifted).then_some(at);
                commands.push(PointerCommand::Place);
            }
            Gesture::Outline { anchor } => commands.push(PointerCommand::Outline {
                anchor,
                end: now.camera.cell_at(at),
                is_done: true,
            }),
            Gesture::Select { moved: false, .. } => commands.push(PointerCommand::Deselect),
            _ => {}
        }
        commands.push(PointerCommand::PointAt(cell_under(at, now)));
        commands
    }

    pub fn cancel(&mut self, id: i32, now: &InputContext) -> Vec<PointerCommand> {
        self.contacts.retain(|&(other, _)| other != id);
        match std::mem::take(&mut self.gesture) {
            Gesture::Pan { before } => vec![PointerCommand::RestoreCamera(before)],
            // What has been drawn stays.
            Gesture::Stroke { .. } => Vec::new(),
            other => take_back(other, now),
        }
    }
}

fn take_back(gesture: Gesture, now: &InputContext) -> Vec<PointerCommand> {
    match gesture {
        Gesture::Stroke { has_begun: true, .. } if now.board_action() == BoardAction::Paint => {
            vec![PointerCommand::DiscardStroke]
        }
        Gesture::Carry { lifted: true, .. } => vec![PointerCommand::PutBack],
        _ => Vec::new(),
    }
}
