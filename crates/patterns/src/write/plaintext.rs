//! Plaintext. The rule and the position go into comments that only our own reader heeds.

use super::File;
use super::runs::Runs;
use rules::geometry::point;

/// Golly takes the rest of a longer line for the next row.
const WIDEST: i64 = 19_999;
/// Up to this many cells, rows are filled to the same length, which is easier to edit.
const LARGEST_FILLED: i64 = 1 << 20;

pub async fn write(file: &mut File<'_>) -> Option<()> {
    let mut runs = Runs::of(&file.pattern.cells).await?;
    let frame = file.frame();
    (frame.width <= WIDEST).then_some(())?;
    file.room_for(2 * frame.height as u64)?;
    file.name_and_comments("!Name:", "!");
    if !file.is_plain_life() {
        file.rule("!Rule: ", "\n");
    }
    file.position("!", frame);

    let is_filled = frame.width * frame.height <= LARGEST_FILLED;
    let shortest_row = if is_filled { frame.width.max(1) } else { 1 };
    let mut at = point(0, 0);
    while let batch @ [_, ..] = runs.next().await? {
        for run in batch {
            let start = run.start - frame.corner();
            if start.y > at.y {
                end_rows(file, start.y - at.y, at.x, shortest_row).await?;
                at.x = 0;
            }
            repeat(file, '.', start.x - at.x);
            repeat(file, 'O', run.length);
            at = start + point(run.length, 0);
        }
    }
    end_rows(file, frame.height.max(1) - at.y, at.x, shortest_row).await
}

/// Ends the present row, of which `drawn` cells are written, and the empty ones that follow.
async fn end_rows(file: &mut File<'_>, rows: i64, mut drawn: i64, shortest: i64) -> Option<()> {
    for _ in 0..rows {
        repeat(file, '.', shortest - std::mem::take(&mut drawn));
        file.put("\n").book().await?;
    }
    Some(())
}

fn repeat(file: &mut File, letter: char, count: i64) {
    file.text.extend((0..count).map(|_| letter));
}
