//! The forms in which a document is stored: for My boards, in a link, and outside WebAssembly memory.
//! docs/formats.md defines the first two.

mod autosave;
pub mod link;
pub mod record;
pub mod saved_state;
#[cfg(test)]
mod tests;
pub mod texts;

pub use autosave::{Autosave, SaveCause};
pub use record::BoardMetadata;

use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum StorageCommand {
    /// From now on, what the user makes goes to My boards.
    EnableAutosave,
    /// The user has renamed the board with this key in My boards.
    Rename { key: String, title: String },
}

pub fn handle(autosave: &mut Autosave, command: StorageCommand) {
    match command {
        StorageCommand::EnableAutosave => autosave.enable(),
        StorageCommand::Rename { key, title } => autosave.rename(&key, &title),
    }
}
