//! Writes plaintext. The rule and the position go into comments that only our own reader uses.

use super::Writer;
use super::runs::Runs;
use crate::WriteError;
use rules::geometry::point;

/// Golly takes the rest of a longer line for the next row.
const MAX_WIDTH: i64 = 19_999;
/// Up to this many cells, rows are padded to the same width, which is easier to edit.
const MAX_PADDED_AREA: i64 = 1 << 20;

pub async fn write(out: &mut Writer<'_>) -> Result<(), WriteError> {
    let mut runs = Runs::new(&out.pattern.cells).await?;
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
    let mut cursor = point(0, 0);
    while let Some(batch) = runs.next_batch().await? {
        for run in batch {
            let start = run.start - frame.corner();
            if start.y > cursor.y {
                end_rows(out, start.y - cursor.y, cursor.x, min_width).await?;
                cursor.x = 0;
            }
            repeat(out, '.', start.x - cursor.x);
            repeat(out, 'O', run.length);
            cursor = start + point(run.length, 0);
        }
    }
    end_rows(out, frame.height.max(1) - cursor.y, cursor.x, min_width).await
}

/// Ends `rows` rows: the current one, which has `x` cells so far, and the empty ones after it.
async fn end_rows(out: &mut Writer<'_>, rows: i64, x: i64, width: i64) -> Result<(), WriteError> {
    for row in 0..rows {
        repeat(out, '.', if row == 0 { width - x } else { width });
        out.push("\n").pause().await?;
    }
    Ok(())
}

fn repeat(out: &mut Writer, symbol: char, count: i64) {
    out.text.extend((0..count).map(|_| symbol));
}
