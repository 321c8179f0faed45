//! Draws a pattern row by row, for the formats that spell out their dead cells.

use super::Writer;
use super::runs::Runs;
use crate::WriteError;
use rules::geometry::{Rect, point};

pub struct RowStyle {
    /// The text of a cell. A space after it separates the cells, and is left out at a row's end.
    pub dead: &'static str,
    pub alive: &'static str,
    /// Shorter rows are filled up with dead cells.
    pub min_width: i64,
}

/// The frame must hold all the cells.
pub async fn write(out: &mut Writer<'_>, frame: Rect, style: RowStyle) -> Result<(), WriteError> {
    let mut runs = Runs::new(&out.pattern.cells).await?;
    let mut cursor = point(0, 0);
    while let Some(batch) = runs.next_batch().await? {
        for run in batch {
            let start = run.start - frame.corner();
            if start.y > cursor.y {
                end_rows(out, start.y - cursor.y, cursor.x, &style).await?;
                cursor.x = 0;
            }
            repeat(out, style.dead, start.x - cursor.x);
            repeat(out, style.alive, run.length);
            cursor = start + point(run.length, 0);
        }
    }
    end_rows(out, frame.height.max(1) - cursor.y, cursor.x, &style).await
}

/// Ends `rows` rows: the current one, which has `x` cells so far, and the empty ones after it.
async fn end_rows(
    out: &mut Writer<'_>,
    rows: i64,
    x: i64,
    style: &RowStyle,
) -> Result<(), WriteError> {
    for row in 0..rows {
        repeat(out, style.dead, style.min_width - if row == 0 { x } else { 0 });
        out.text.truncate(out.text.trim_end_matches(' ').len());
        out.push("\n").pause().await?;
    }
    Ok(())
}

fn repeat(out: &mut Writer, cell: &str, count: i64) {
    out.text.extend((0..count).map(|_| cell));
}
