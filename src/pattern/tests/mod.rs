//! Tests that span the readers and the writers.

#[cfg(not(target_arch = "wasm32"))]
mod cases;

use super::*;
use crate::geometry::point;
use crate::testing::{Cells, cells_of, moved};
use crate::text::Language;

/// The cells with their bounds' top-left moved to 0,0.
fn shape(pattern: &Pattern) -> Cells {
    let corner = pattern.cells.view().bounds().unwrap_or_default().corner();
    moved(&cells_of(&pattern.cells), point(0, 0) - corner)
}

/// Reads a file, with any refusal in English.
fn open(bytes: impl AsRef<[u8]>) -> Result<Pattern, String> {
    read(bytes.as_ref()).map_err(|message| message.say(Language::English))
}
