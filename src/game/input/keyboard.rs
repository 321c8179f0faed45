//! Keys while the board has the focus.

use super::context::{BoardAction, InputContext};
use crate::game::display::settings::{Group, Mode};
use crate::game::editor::place_within;
use crate::game::protocol::command::{
    Command, PointerCommand, PredictAction, SelectionAction, TaskAction, Zoom,
};
use rules::geometry::{Point, point};

/// In lower case. On a keyboard without Latin letters, a key counts as the one in its place.
pub fn name(key: &str, code: &str) -> String {
    match (code.strip_prefix("Key"), key) {
        (_, "؟") => "?".into(),
        (Some(letter), _) if !key.is_ascii() => letter.to_ascii_lowercase(),
        _ => key.to_ascii_lowercase(),
    }
}

/// Nothing for a key that is not ours.
pub fn commands(key: &str, shift: bool, command: bool, now: &InputContext) -> Vec<Command> {
    let (across, down) = (now.camera.width / 5, now.camera.height / 5);
    let commands = match (key, command) {
        ("arrowleft", false) => arrow(point(-1, 0), shift, now),
        ("arrowright", false) => arrow(point(1, 0), shift, now),
        ("arrowup", false) => arrow(point(0, -1), shift, now),
        ("arrowdown", false) => arrow(point(0, 1), shift, now),
        ("a", false) => vec![PointerCommand::Pan(point(across, 0))],
        ("d", false) => vec![PointerCommand::Pan(point(-across, 0))],
        ("w", false) => vec![PointerCommand::Pan(point(0, down))],
        ("s", false) => vec![PointerCommand::Pan(point(0, -down))],
        ("enter", false) => enter(now),
        _ => return shortcut(key, shift, command, now).into_iter().collect(),
    };
    commands.into_iter().map(Command::PointerCommand).collect()
}

fn shortcut(key: &str, shift: bool, command: bool, now: &InputContext) -> Option<Command> {
    let has_selection = now.editor.selection().is_some();
    let has_piece = has_selection || now.editor.floating().is_some();
    Some(match (key, command) {
        ("z", true) if !shift => Command::Undo,
        ("z" | "y", true) => Command::Redo,
        ("a", true) => Command::Selection(SelectionAction::All),
        (_, true) => return None,
        (" ", _) => Command::PlayOrPause,
        ("n", _) => Command::Step(1.into()),
        ("b", _) => Command::Back(1.into()),
        ("r", _) => Command::Reset,
        ("+" | "=", _) => Command::Zoom(Zoom::In),
        ("-", _) => Command::Zoom(Zoom::Out),
        ("f", _) => Command::Fit,
        ("e", _) => Command::Mode(Mode::Explain),
        ("p", _) => Command::Mode(Mode::Predict),
        ("c", _) if now.mode == Mode::Predict => Command::Predict(PredictAction::Check),
        ("c", _) => Command::Task(TaskAction::Check),
        ("?", _) => Command::Section(Group::Help),
        ("m", _) if has_selection => Command::Selection(SelectionAction::Move),
        ("t", _) if has_piece => Command::Selection(SelectionAction::Rotate),
        ("h", _) if has_piece => Command::Selection(SelectionAction::Mirror),
        ("v", _) if has_piece => Command::Selection(SelectionAction::Flip),
        ("delete" | "backspace", _) if has_selection => Command::Selection(SelectionAction::Delete),
        ("escape", _) if now.is_drafting => PointerCommand::CancelDraft.into(),
        ("escape", _) if has_piece || now.has_notice => Command::Selection(SelectionAction::None),
        _ => return None,
    })
}

fn arrow(by: Point, selects: bool, now: &InputContext) -> Vec<PointerCommand> {
    let from = now.cursor.position(now.camera, now.surface);
    let to = now.surface.locate(from + by).unwrap_or(from);
    let carried = match now.editor.floating() {
        _ if now.is_drafting => {
            let anchor = if selects { now.anchor.unwrap_or(from) } else { to };
            Some(PointerCommand::Outline { anchor, end: to, is_done: false })
        }
        Some(floating) => Some(PointerCommand::FloatTo(floating.area.corner() + by)),
        None => selects.then_some(PointerCommand::ExtendSelection {
            from,
            by: if to == from { Point::default() } else { by },
        }),
    };
    carried
        .into_iter()
        .chain([PointerCommand::MoveCursor { to, selects }, PointerCommand::Describe])
        .collect()
}

/// Enter does what a click does.
fn enter(now: &InputContext) -> Vec<PointerCommand> {
    let cell = now.cursor.position(now.camera, now.surface);
    let is_selected = |area| place_within(area, now.surface, cell).is_some();
    let mut commands = vec![PointerCommand::ShowCursor(true)];
    commands.extend(match now.board_action() {
        BoardAction::Look => vec![PointerCommand::Describe],
        BoardAction::Mark => vec![PointerCommand::Mark(vec![cell]), PointerCommand::Describe],
        BoardAction::Draft => {
            vec![PointerCommand::Outline {
                anchor: now.anchor.unwrap_or(cell),
                end: cell,
                is_done: true,
            }]
        }
        BoardAction::Carry => vec![PointerCommand::Place],
        _ if now.is_uneditable_now => vec![PointerCommand::StartEditing],
        BoardAction::Select if now.editor.selection().is_some_and(is_selected) => {
            vec![PointerCommand::StartEditing, PointerCommand::Lift]
        }
        BoardAction::Select => vec![PointerCommand::Deselect, PointerCommand::Describe],
        BoardAction::Paint => vec![
            PointerCommand::StartEditing,
            PointerCommand::Paint { cells: vec![cell], begins: true },
            PointerCommand::Describe,
        ],
    });
    commands
}
