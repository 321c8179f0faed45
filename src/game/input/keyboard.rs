//! The keyboard shortcuts, which work while the board has the focus.

use super::PointerCommand;
use super::context::{BoardAction, InputContext};
use crate::game::board::BoardCommand;
use crate::game::display::{DisplayCommand, Zoom};
use crate::game::editor::{EditorCommand, SelectionAction, offset_within};
use crate::game::history::HistoryCommand;
use crate::game::lesson::{LessonCommand, PredictAction};
use crate::game::mode::Mode;
use crate::game::permissions::Group;
use crate::game::playback::PlaybackCommand;
use crate::game::protocol::Command;
use crate::game::task::{TaskAction, TaskCommand};
use rules::geometry::{Point, point};

/// The key's name in lower case. On a keyboard without Latin letters, a key counts as the one in its place.
pub fn name(key: &str, code: &str) -> String {
    match (code.strip_prefix("Key"), key) {
        (_, "؟") => "?".into(),
        (Some(letter), _) if !key.is_ascii() => letter.to_ascii_lowercase(),
        _ => key.to_ascii_lowercase(),
    }
}

/// Returns no commands for a key that is not ours. `control` is Ctrl, or Cmd on a Mac.
pub fn commands(key: &str, shift: bool, control: bool, context: &InputContext) -> Vec<Command> {
    let (across, down) = (context.camera.width / 5, context.camera.height / 5);
    let commands = match (key, control) {
        ("arrowleft", false) => arrow(point(-1, 0), shift, context),
        ("arrowright", false) => arrow(point(1, 0), shift, context),
        ("arrowup", false) => arrow(point(0, -1), shift, context),
        ("arrowdown", false) => arrow(point(0, 1), shift, context),
        ("a", false) => vec![PointerCommand::Pan(point(across, 0))],
        ("d", false) => vec![PointerCommand::Pan(point(-across, 0))],
        ("w", false) => vec![PointerCommand::Pan(point(0, down))],
        ("s", false) => vec![PointerCommand::Pan(point(0, -down))],
        ("enter", false) => enter(context),
        _ => return shortcut(key, shift, control, context).into_iter().collect(),
    };
    commands.into_iter().map(Command::Pointer).collect()
}

fn shortcut(key: &str, shift: bool, control: bool, context: &InputContext) -> Option<Command> {
    let has_selection = context.editor.selection().is_some();
    let has_piece = has_selection || context.editor.floating().is_some();
    let selection = |action| Command::Editor(EditorCommand::Selection(action));
    Some(match (key, control) {
        ("z", true) if !shift => Command::History(HistoryCommand::Undo),
        ("z" | "y", true) => Command::History(HistoryCommand::Redo),
        ("a", true) => selection(SelectionAction::All),
        (_, true) => return None,
        (" ", _) => Command::Playback(PlaybackCommand::PlayOrPause),
        ("n", _) => Command::Playback(PlaybackCommand::Step(1.into())),
        ("b", _) => Command::Playback(PlaybackCommand::Back(1.into())),
        ("r", _) => Command::Board(BoardCommand::Reset),
        ("+" | "=", _) => Command::Display(DisplayCommand::Zoom(Zoom::In)),
        ("-", _) => Command::Display(DisplayCommand::Zoom(Zoom::Out)),
        ("f", _) => Command::Display(DisplayCommand::Fit),
        ("e", _) => Command::Display(DisplayCommand::Mode(Mode::Explain)),
        ("p", _) => Command::Display(DisplayCommand::Mode(Mode::Predict)),
        ("?", _) => Command::Display(DisplayCommand::Section(Group::Help)),
        ("c", _) if context.mode == Mode::Predict => {
            Command::Lesson(LessonCommand::Predict(PredictAction::Check))
        }
        ("c", _) => Command::Task(TaskCommand::Task(TaskAction::Check)),
        ("m", _) if has_selection => selection(SelectionAction::Move),
        ("t", _) if has_piece => selection(SelectionAction::Rotate),
        ("h", _) if has_piece => selection(SelectionAction::Mirror),
        ("v", _) if has_piece => selection(SelectionAction::Flip),
        ("delete" | "backspace", _) if has_selection => selection(SelectionAction::Delete),
        ("escape", _) if context.is_drafting() => Command::Pointer(PointerCommand::CancelDraft),
        ("escape", _) if has_piece || context.has_notice => selection(SelectionAction::None),
        _ => return None,
    })
}

/// An arrow key moves the cursor, and with it a draft, a floating pattern or a selection's corner.
fn arrow(by: Point, selects: bool, context: &InputContext) -> Vec<PointerCommand> {
    use PointerCommand::*;
    let from = context.cursor.position(context.camera, context.surface);
    let to = context.surface.locate(from + by).unwrap_or(from);
    let mut commands = Vec::new();
    if context.is_drafting() {
        let anchor = if selects { context.draft.anchor().unwrap_or(from) } else { to };
        commands.push(Outline { anchor, end: to, is_done: false });
    } else if let Some(floating) = context.editor.floating() {
        commands.push(FloatTo(floating.area.corner() + by));
    } else if selects {
        commands.push(ExtendSelection { from, by: if to == from { Point::default() } else { by } });
    }
    commands.extend([MoveCursor { to, selects }, Describe]);
    commands
}

/// Enter does what a click does.
fn enter(context: &InputContext) -> Vec<PointerCommand> {
    use PointerCommand::*;
    let cell = context.cursor.position(context.camera, context.surface);
    let is_selected = |area| offset_within(area, context.surface, cell).is_some();
    let mut commands = vec![ShowCursor(true)];
    commands.extend(match context.board_action() {
        BoardAction::Look => vec![Describe],
        BoardAction::Predict => vec![Predict(vec![cell]), Describe],
        BoardAction::Draft => {
            vec![Outline {
                anchor: context.draft.anchor().unwrap_or(cell),
                end: cell,
                is_done: true,
            }]
        }
        BoardAction::MoveFloating => vec![Place],
        _ if context.must_stop_first => vec![StartEditing],
        BoardAction::Select if context.editor.selection().is_some_and(is_selected) => {
            vec![StartEditing, Lift]
        }
        BoardAction::Select => vec![Deselect, Describe],
        BoardAction::Paint => {
            vec![StartEditing, Paint { cells: vec![cell], begins: true }, Describe]
        }
    });
    commands
}
