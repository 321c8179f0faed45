//! Pointers and keys on the board. `pointers` and `keyboard` only turn them into commands, which then
//! pass the permissions like any others.

mod commands;
mod context;
mod cursor;
mod hint;
mod keyboard;
mod pointers;
#[cfg(test)]
mod tests;

pub use commands::{PointerCommand, handle};
pub use context::BoardAction;
pub use cursor::Cursor;
pub use pointers::{Contact, Pointers};

use super::protocol::{Command, Origin, Pair};
use super::{Game, dispatch};
use render::Pixel;
use serde::Deserialize;

/// Positions are in the canvas's pixels, and times in milliseconds.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Input {
    Press {
        id: i32,
        at: Pair,
        contact: Contact,
        time: f64,
    },
    Move {
        id: i32,
        to: Pair,
        time: f64,
    },
    Release(i32),
    /// The browser has taken the pointer, usually to scroll the page.
    Cancel(i32),
    /// The mouse has left the board at this time.
    Leave(f64),
    Wheel {
        factor: f64,
        at: Pair,
    },
    /// The fields are those of a `KeyboardEvent`. `command` is Ctrl, or Cmd on a Mac.
    Key {
        key: String,
        code: String,
        shift: bool,
        command: bool,
    },
    /// The keyboard has brought the focus to the board, or the focus has left.
    Focus(bool),
}

/// Returns whether the input was meant for the board, so that the page should not act on it too.
pub fn handle_input(game: &mut Game, input: Input) -> bool {
    let is_move = matches!(input, Input::Move { .. });
    // Many commands end a gesture, but its own must not, so the game is without it meanwhile.
    let mut pointers = std::mem::take(&mut game.pointers);
    let context = &game.input_context();
    let commands = match input {
        Input::Key { key, code, shift, command } => {
            let commands =
                keyboard::commands(&keyboard::name(&key, &code), shift, command, context);
            game.pointers = pointers;
            return dispatch_all(game, commands);
        }
        Input::Press { id, at, contact, time } => {
            pointers.press(id, pixel(at), contact, time, context)
        }
        Input::Move { id, to, time } => pointers.move_to(id, pixel(to), time, context),
        Input::Release(id) => pointers.release(id, context),
        Input::Cancel(id) => pointers.cancel(id, context),
        Input::Leave(time) => pointers.hover(None, time, context),
        Input::Wheel { factor, at } => vec![PointerCommand::ZoomAbout(factor, pixel(at))],
        Input::Focus(has_focus) => vec![PointerCommand::ShowCursor(has_focus)],
    };
    let was_permitted = dispatch_all(game, commands.into_iter().map(Command::Pointer).collect());
    game.pointers = pointers;
    if is_move { game.pointers.has_gesture() } else { was_permitted }
}

/// Returns whether any of the commands was permitted.
fn dispatch_all(game: &mut Game, commands: Vec<Command>) -> bool {
    let mut was_permitted = false;
    for command in commands {
        was_permitted |= dispatch(game, command, Origin::User).unwrap_or(true);
    }
    was_permitted
}

/// A canvas that is hidden during a stroke gives infinite positions, and a line to them has no end.
fn pixel(Pair(x, y): Pair) -> Pixel {
    let finite = |value: Option<f64>| value.filter(|value| value.abs() < 1e5).unwrap_or(-1.0);
    Pixel { x: finite(x), y: finite(y) }
}
