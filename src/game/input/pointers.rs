//! Mouse, pen and fingers, as one state machine. It changes nothing but itself, and returns commands.
//!
//! ```text
//!        press                  moves past the tap radius           release
//! Idle ---------> Waiting -------------------------------> Pan ---------------> Idle
//!   |                | tap, or moves past the tap radius
//!   +----------------+-----------------------------------> Stroke, Select, MoveFloating, Outline
//!
//! any --- second finger ---> Pinch, which takes back what the first has begun
//! ```

use super::PointerCommand;
use super::context::{BoardAction, InputContext};
use crate::game::editor::offset_within;
use crate::game::mode::Mode;
use crate::game::protocol::keywords;
use render::{Camera, Pixel};
use rules::geometry::{Point, point};
use std::collections::BTreeSet;

/// A press that moves less, in CSS pixels, is a tap.
const TAP_RADIUS: f64 = 8.0;
const DOUBLE_CLICK_MS: f64 = 400.0;
/// A mouse that stays so long on a cell has aimed there, and is not on its way to a button.
const DWELL_MS: f64 = 600.0;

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
    MoveFloating {
        anchor: Point,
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

fn midpoint(a: Pixel, b: Pixel) -> Pixel {
    Pixel { x: (a.x + b.x) / 2.0, y: (a.y + b.y) / 2.0 }
}

fn whole_pixels(from: Pixel, to: Pixel) -> Point {
    point((to.x.floor() - from.x.floor()) as i64, (to.y.floor() - from.y.floor()) as i64)
}

fn is_near(a: Pixel, b: Pixel, context: &InputContext) -> bool {
    a.distance(b) <= TAP_RADIUS * context.camera.pixel_ratio
}

fn cell_under(at: Pixel, context: &InputContext) -> Option<Point> {
    Some(context.camera.cell_at(at)).filter(|&cell| context.surface.rect().contains(cell))
}

impl Pointers {
    pub fn has_gesture(&self) -> bool {
        !matches!(self.gesture, Gesture::Idle)
    }

    pub fn may_scroll(&self) -> bool {
        self.may_scroll
    }

    pub fn is_dragging_selection(&self) -> bool {
        matches!(self.gesture, Gesture::MoveFloating { lifted: true, .. })
    }

    pub fn drop_gesture(&mut self) {
        self.gesture = Gesture::Idle;
    }

    pub fn press(
        &mut self,
        id: i32,
        at: Pixel,
        contact: Contact,
        time: f64,
        context: &InputContext,
    ) -> Vec<PointerCommand> {
        let is_finger = matches!(contact, Contact::Touch | Contact::Scroller);
        self.contacts.retain(|&(other, _)| other != id && is_finger);
        self.contacts.push((id, at));
        if self.contacts.len() > 1 {
            return undo_gesture(std::mem::replace(&mut self.gesture, Gesture::Pinch), context);
        }
        let is_soon = time - std::mem::replace(&mut self.pressed_at, time) < DOUBLE_CLICK_MS;
        self.gesture = Gesture::Idle;
        if self.placed_at.take().is_some_and(|placed| is_soon && is_near(placed, at, context))
            && context.board_action() != BoardAction::MoveFloating
        {
            return Vec::new();
        }

        let mut commands =
            vec![PointerCommand::Press, PointerCommand::PointAt(cell_under(at, context))];
        self.may_scroll = contact == Contact::Scroller;
        let waiting = |tap_uses_tool, drag_uses_tool| Gesture::Waiting {
            start: at,
            tap_uses_tool,
            drag_uses_tool,
        };
        let action = context.board_action();
        if contact == Contact::Secondary
            || (action == BoardAction::Look && context.has_active_tool())
        {
            self.gesture = Gesture::Pan { before: context.camera.clone() };
        } else if action == BoardAction::Draft {
            self.use_tool(at, context, &mut commands);
        } else if action == BoardAction::Look {
            self.gesture = waiting(false, false);
        } else if (is_finger && context.mode != Mode::Edit && !context.has_active_tool())
            || context.drag_pans()
        {
            self.gesture = waiting(true, false);
        } else if self.may_scroll {
            self.gesture = waiting(true, true);
        } else if context.must_stop_first && action != BoardAction::Predict {
            // The cell that a click was aimed at has moved on, so it only pauses.
            commands.push(PointerCommand::StartEditing);
            self.gesture = waiting(false, true);
        } else {
            self.use_tool(at, context, &mut commands);
        }
        commands
    }

    fn use_tool(&mut self, at: Pixel, context: &InputContext, commands: &mut Vec<PointerCommand>) {
        let (action, cell) = (context.board_action(), context.camera.cell_at(at));
        if !matches!(action, BoardAction::Look | BoardAction::Predict | BoardAction::Draft) {
            commands.push(PointerCommand::StartEditing);
        }
        let offset =
            context.editor.selection().and_then(|area| offset_within(area, context.surface, cell));
        self.gesture = match (action, context.editor.floating(), offset) {
            (BoardAction::Look, ..) => Gesture::Idle,
            (BoardAction::Draft, ..) => Gesture::Outline { anchor: cell },
            (BoardAction::Paint | BoardAction::Select, ..) if context.must_stop_first => {
                Gesture::Idle
            }
            (BoardAction::MoveFloating, Some(floating), _) => {
                commands.push(PointerCommand::FloatTo(cell - floating.anchor()));
                Gesture::MoveFloating { anchor: floating.anchor(), lifted: false }
            }
            (BoardAction::Select, _, Some(anchor)) => {
                commands.push(PointerCommand::Lift);
                Gesture::MoveFloating { anchor, lifted: true }
            }
            (BoardAction::Select, ..) => Gesture::Select { anchor: cell, moved: false },
            _ if context.is_too_far_to_draw() => {
                commands.push(PointerCommand::AskToZoomIn);
                Gesture::Idle
            }
            _ => Gesture::Stroke { visited: BTreeSet::new(), has_begun: false },
        };
        if let Gesture::Stroke { .. } | Gesture::Outline { .. } = self.gesture {
            commands.extend(self.drag(at, at, context));
        }
    }

    /// A floating pattern follows the mouse from cell to cell.
    pub fn hover(
        &mut self,
        cell: Option<Point>,
        time: f64,
        context: &InputContext,
    ) -> Vec<PointerCommand> {
        let has_moved = cell != context.cursor.cell() || context.cursor.is_shown();
        if !has_moved || context.board_action() != BoardAction::MoveFloating || self.has_gesture() {
            return vec![PointerCommand::PointAt(cell)];
        }
        let has_rested = time - std::mem::replace(&mut self.hovered_at, time) >= DWELL_MS;
        vec![PointerCommand::Hover { cell, has_rested }, PointerCommand::PointAt(cell)]
    }

    pub fn move_to(
        &mut self,
        id: i32,
        to: Pixel,
        time: f64,
        context: &InputContext,
    ) -> Vec<PointerCommand> {
        let cell = cell_under(to, context);
        let Some(index) = self.contacts.iter().position(|&(other, _)| other == id) else {
            return self.hover(cell, time, context);
        };
        let (mut from, mut commands) =
            (std::mem::replace(&mut self.contacts[index].1, to), Vec::new());
        if let (Gesture::Pinch, [first, second, ..]) = (&self.gesture, &self.contacts[..]) {
            let other = if index == 0 { second.1 } else { first.1 };
            let factor = to.distance(other).max(1.0) / from.distance(other).max(1.0);
            let (before, after) = (midpoint(from, other), midpoint(to, other));
            return vec![
                PointerCommand::Pan(whole_pixels(before, after)),
                PointerCommand::ZoomAbout(factor, after),
            ];
        }
        if let Gesture::Waiting { start, drag_uses_tool, .. } = self.gesture
            && !is_near(start, to, context)
        {
            from = start;
            if self.may_scroll && (to.y - start.y).abs() >= (to.x - start.x).abs() {
                self.gesture = Gesture::Idle;
            } else if drag_uses_tool {
                self.use_tool(start, context, &mut commands);
            } else if context.camera.can_pan() {
                self.gesture = Gesture::Pan { before: context.camera.clone() };
            } else {
                self.gesture = Gesture::Idle;
            }
        }
        commands.extend(self.drag(from, to, context));
        // In a pan, the same cell stays under the pointer.
        commands.extend(
            (!matches!(self.gesture, Gesture::Pan { .. })).then_some(PointerCommand::PointAt(cell)),
        );
        commands
    }

    fn drag(&mut self, from: Pixel, to: Pixel, context: &InputContext) -> Option<PointerCommand> {
        let (camera, cell) = (context.camera, context.camera.cell_at(to));
        match &mut self.gesture {
            Gesture::Idle | Gesture::Waiting { .. } | Gesture::Pinch => None,
            Gesture::Pan { .. } => Some(PointerCommand::Pan(whole_pixels(from, to))),
            Gesture::Stroke { .. } if context.is_too_far_to_draw() => None,
            Gesture::Stroke { visited, has_begun } => {
                let shown =
                    camera.visible_area().intersection(context.surface.rect()).unwrap_or_default();
                let mut cells = camera.cells_between(from, to);
                cells.retain(|&cell| shown.contains(cell) && visited.insert(cell));
                let begins = !std::mem::replace(has_begun, true);
                Some(if context.board_action() == BoardAction::Predict {
                    PointerCommand::Predict(cells)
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
            Gesture::MoveFloating { anchor, .. } => Some(PointerCommand::FloatTo(cell - *anchor)),
        }
    }

    pub fn release(&mut self, id: i32, context: &InputContext) -> Vec<PointerCommand> {
        let mut commands = Vec::new();
        let contact = self.contacts.iter().position(|&(other, _)| other == id);
        let Some((_, at)) = contact.map(|index| self.contacts.remove(index)) else {
            return commands;
        };
        if let Gesture::Waiting { start, tap_uses_tool: true, .. } = self.gesture {
            self.use_tool(start, context, &mut commands);
        }
        match std::mem::take(&mut self.gesture) {
            Gesture::MoveFloating { lifted, .. } => {
                self.placed_at = (!lifted).then_some(at);
                commands.push(PointerCommand::Place);
            }
            Gesture::Outline { anchor } => commands.push(PointerCommand::Outline {
                anchor,
                end: context.camera.cell_at(at),
                is_done: true,
            }),
            Gesture::Select { moved: false, .. } => commands.push(PointerCommand::Deselect),
            _ => {}
        }
        commands.push(PointerCommand::PointAt(cell_under(at, context)));
        commands
    }

    pub fn cancel(&mut self, id: i32, context: &InputContext) -> Vec<PointerCommand> {
        self.contacts.retain(|&(other, _)| other != id);
        match std::mem::take(&mut self.gesture) {
            Gesture::Pan { before } => vec![PointerCommand::RestoreCamera(before)],
            // What has been drawn stays.
            Gesture::Stroke { .. } => Vec::new(),
            other => undo_gesture(other, context),
        }
    }
}

fn undo_gesture(gesture: Gesture, context: &InputContext) -> Vec<PointerCommand> {
    match gesture {
        Gesture::Stroke { has_begun: true, .. } if context.board_action() == BoardAction::Paint => {
            vec![PointerCommand::DiscardStroke]
        }
        Gesture::MoveFloating { lifted: true, .. } => vec![PointerCommand::PutBack],
        _ => Vec::new(),
    }
}
