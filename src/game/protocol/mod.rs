//! The types that cross between Rust and JavaScript as JSON. The page sends a [`Command`] or a
//! query, and gets events, messages and errors back. `./dev generate` writes their TypeScript.

mod command;
mod error;
mod event;
mod keyword;
mod message;
mod number;
mod outbox;
mod query;
#[cfg(test)]
mod tests;

pub use command::{Command, Origin};
pub use error::GameError;
pub use event::{Event, Outcome};
pub use keyword::keyword;
pub(crate) use keyword::keywords;
pub use message::{CellState, Message};
pub use number::{NumberInput, Pair, parse_size};
pub use outbox::{Notice, NoticeAction, Outbox};
pub use query::{answer, list_cells};
