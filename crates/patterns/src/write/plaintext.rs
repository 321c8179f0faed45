//! Writes plaintext. The rule and the position go into comments that only our own reader uses.

use super::Writer;
use super::rows::{self, RowStyle};
use crate::WriteError;

/// Golly takes the rest of a longer line for the next row.
const MAX_WIDTH: i64 = 19_999;
/// Up to this many cells, rows are padded to the same width, which is easier to edit.
const MAX_PADDED_AREA: i64 = 1 << 20;

pub async fn write(out: &mut Writer<'_>) -> Result<(), WriteError> {
    let frame = out.frame();
    if frame.width > MAX_WIDTH {
        return Err(WriteError::TooLargeToWrite);
    }
    out.check_room(2 * frame.height as u64)?;
    out.push_name_and_comments("!Name:", "!");
    if !out.has_default_rule() {
        out.push_rule("!Rule: ", "\n");
    }
    out.push_position("!", frame);

    let is_padded = frame.width * frame.height <= MAX_PADDED_AREA;
    let min_width = if is_padded { frame.width.max(1) } else { 1 };
    rows::write(out, frame, RowStyle { dead: ".", alive: "O", min_width }).await
}
