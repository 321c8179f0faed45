//! What a user can do. Each part owns its fields and knows nothing of `Game`, which holds the parts.
//! `router` takes commands to them, and `work` gives them time.

mod analysis;
mod annotations;
mod attributes;
mod board;
mod dispatch;
mod display;
mod document;
mod editor;
mod effects;
mod export;
mod history;
mod input;
mod jobs;
mod lesson;
mod parts;
mod permissions;
mod playback;
mod protocol;
mod storage;
mod task;
#[cfg(test)]
mod testing;

pub use dispatch::{dispatch, handle_input};
pub use display::paint::{PictureExport, letter, paint, paint_doughnut, paint_entry, set_canvas};
pub use display::view::view;
pub use jobs::memory::SharedMemory;
pub use jobs::work::{tick, work};
pub use parts::Game;
pub use protocol::command::{Command, Load, Origin};
pub use protocol::error::GameError;
pub use protocol::query::{answer, list_cells};
pub use storage::saved_state::{pack, unpack};
