//! Turns pointers and keys on the board into commands. Nothing here changes the game.

pub mod commands;
pub mod context;
pub mod cursor;
pub mod keyboard;
pub mod pointers;
#[cfg(test)]
mod tests;

pub use crate::game::input::context::{BoardAction, InputContext};
pub use crate::game::input::cursor::Cursor;
pub use crate::game::input::pointers::{Contact, Pointers};

use crate::game::protocol::command::{Command, PointerCommand};
use crate::game::protocol::number::Pair;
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
    /// As in a `KeyboardEvent`. `command` is Ctrl, or Cmd on a Mac.
    Key {
        key: String,
        code: String,
        shift: bool,
        command: bool,
    },
    /// The keyboard has brought the focus to the board, or the focus has left.
    Focus(bool),
}

/// A canvas that is hidden during a stroke gives infinite positions, and a line to them has no end.
fn pixel(Pair(x, y): Pair) -> Pixel {
    let near = |value: Option<f64>| value.filter(|value| value.abs() < 1e5).unwrap_or(-1.0);
    Pixel { x: near(x), y: near(y) }
}

pub fn interpret(input: Input, pointers: &mut Pointers, now: &InputContext) -> Vec<Command> {
    let commands = match input {
        Input::Key { key, code, shift, command } => {
            return keyboard::commands(&keyboard::name(&key, &code), shift, command, now);
        }
        Input::Press { id, at, contact, time } => pointers.press(id, pixel(at), contact, time, now),
        Input::Move { id, to, time } => pointers.move_to(id, pixel(to), time, now),
        Input::Release(id) => pointers.release(id, now),
        Input::Cancel(id) => pointers.cancel(id, now),
        Input::Leave(time) => pointers.hover(None, time, now),
        Input::Wheel { factor, at } => vec![PointerCommand::ZoomAbout(factor, pixel(at))],
        Input::Focus(has_focus) => vec![PointerCommand::ShowCursor(has_focus)],
    };
    commands.into_iter().map(Command::PointerCommand).collect()
}
